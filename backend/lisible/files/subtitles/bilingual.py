"""Keeps one language of subtitles that show a translation beside each line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lisible.files.subtitles.cues import Cue
from lisible.files.subtitles.repeats import blank_rows
from lisible.files.unread import Unread
from lisible.languages import LANGUAGES, Lang, lang_of_tag
from lisible.runtime.frequencies import DETECTOR
from lisible.text.detect import Evidence, judge_block, judge_sentence
from lisible.text.normalise import normalise

_SAMPLED_SCREENS = 150
# Of all screens. Many rows of a bilingual track are too short to tell, such as a name or "OK".
_LEAST_BILINGUAL_SHARE = 0.3
_LONGEST_ROW = 300
_MOST_ROWS_ON_SCREEN = 8

# The languages at the top and the bottom of a screen. None is any but French and English.
Layout = tuple[Lang | None, Lang | None]


class _Row(NamedTuple):
    cue: int
    place: int
    text: str


def in_one_language(cues: Sequence[Cue], wanted: str | None) -> tuple[list[Cue], list[Unread]]:
    """The cues without their translation. `wanted` is a language tag; by default the upper rows stay."""
    screens = list(_screens(cues))
    layout = _usual_layout(screens[:: len(screens) // _SAMPLED_SCREENS + 1])
    if layout is None:
        return list(cues), []
    kept = next(lang for lang in (lang_of_tag(wanted), *layout) if lang and lang in layout)
    evidence = _evidence([row for rows in screens for row in rows])
    dropped = [row for rows in screens for row in _translation(rows, evidence, layout, kept)]
    places: dict[int, set[int]] = {}
    for row in dropped:
        places.setdefault(row.cue, set()).add(row.place)
    unread = _unread_rows([evidence[row] for row in dropped], len(evidence), kept)
    return [blank_rows(cue, places.get(index, ())) for index, cue in enumerate(cues)], [unread]


def _screens(cues: Sequence[Cue]) -> Iterator[list[_Row]]:
    """The rows that are shown together: those of one cue, or of cues that share most of their time."""
    rows: list[_Row] = []
    for index, cue in enumerate(cues):
        if rows and not (len(rows) < _MOST_ROWS_ON_SCREEN and _coincide(cues[rows[0].cue], cue)):
            yield rows
            rows = []
        texts = [text for text in cue.text.split("\n") if text.strip()]
        rows += [_Row(index, place, text) for place, text in enumerate(texts)]
    if rows:
        yield rows


def _coincide(first: Cue, second: Cue) -> bool:
    first_end, second_end = first.end_ms or first.start_ms, second.end_ms or second.start_ms
    shared = min(first_end, second_end) - second.start_ms
    return shared * 2 >= min(first_end - first.start_ms, second_end - second.start_ms)


def _usual_layout(screens: Sequence[list[_Row]]) -> Layout | None:
    edges = [(rows[0], rows[-1]) for rows in screens if len(rows) > 1]
    evidence = _evidence([row for pair in edges for row in pair])
    weighed = ((evidence[top], evidence[bottom]) for top, bottom in edges)
    layouts = Counter((_lang(top), _lang(bottom)) for top, bottom in weighed if _plainly_differ(top, bottom))
    for (top, bottom), count in layouts.most_common():
        if top != bottom and count + layouts[bottom, top] >= max(2, len(screens) * _LEAST_BILINGUAL_SHARE):
            return top, bottom
    return None


def _plainly_differ(top: Evidence, bottom: Evidence) -> bool:
    top_code, bottom_code = judge_block([top], None), judge_block([bottom], None)
    return judge_sentence(bottom, top_code) != top_code and judge_sentence(top, bottom_code) != bottom_code


def _translation(rows: list[_Row], evidence: dict[_Row, Evidence], layout: Layout, kept: Lang) -> list[_Row]:
    """Parts a screen where most rows fall on their language's side. In doubt, as usual and in the middle."""
    if len(rows) == 1:
        lang = lang_of_tag(judge_sentence(evidence[rows[0]], kept))
        return rows if lang != kept and lang in layout else []
    langs = [_lang(evidence[row]) for row in rows]

    def merit(choice: tuple[Layout, int]) -> tuple[int, bool, int]:
        (top, bottom), cut = choice
        fitting = langs[:cut].count(top) + langs[cut:].count(bottom)
        # One short row is easily misjudged, so it does not outweigh the track's habits.
        is_usual = (top, bottom) == layout
        return fitting + is_usual - (cut in (0, len(rows))), is_usual, -abs(2 * cut - len(rows))

    orders = (layout, (layout[1], layout[0]))
    (top, _), cut = max(((order, cut) for order in orders for cut in range(len(rows) + 1)), key=merit)
    return rows[cut:] if top == kept else rows[:cut]


def _evidence(rows: Sequence[_Row]) -> dict[_Row, Evidence]:
    texts = [normalise(row.text[:_LONGEST_ROW]) for row in rows]
    return dict(zip(rows, DETECTOR.weigh_each(texts), strict=True))


def _lang(row: Evidence) -> Lang | None:
    return lang_of_tag(judge_block([row], None))


def _unread_rows(dropped: Sequence[Evidence], total: int, kept: Lang) -> Unread:
    code = judge_block(dropped[:_SAMPLED_SCREENS], None)
    other = lang_of_tag(code)
    message = f"These subtitles are in two languages. Only the {LANGUAGES[kept].name} rows were rated."
    if other:
        message += f" Choose {LANGUAGES[other].name} as the language to rate the others."
    return Unread("second_language", message, len(dropped), total, lang=code)
