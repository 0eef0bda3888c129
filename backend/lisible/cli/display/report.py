"""A report in the terminal: the answer first, then what makes it so."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from lisible.cli.display import SHOWN_WHOLE
from lisible.cli.display.escaping import harmless
from lisible.cli.display.lists import INTERFACE, grammar_list, sentence_list, word_list
from lisible.cli.display.style import HUES, bar, chip, grid, tint
from lisible.languages import LANGUAGES
from lisible.languages.conventions import conventions_of
from lisible.rating.levels import LEVELS
from lisible.report.export import clock
from lisible.report.ranking import Ranking
from lisible.report.types import Film, Report, Selection, Sentence

_LEVEL_NAMES = ("Beginner", "Elementary", "Intermediate", "Upper intermediate", "Advanced", "Proficient")
_VERDICTS: dict[str | None, str] = {"easy": "Easy", "good": "A good fit", "hard": "Hard"}
_CAUSES = {
    "vocabulary": "its vocabulary",
    "grammar": "its grammar",
    "expressions": "its expressions",
    "length": "its long sentences",
    "speed": "the speed of speech",
}
_HEIGHTS = "▁▂▃▄▅▆▇█"
_HARDEST_SHOWN = 5
_SKIPPED_SHOWN = 5
_EXPRESSIONS_SHOWN = 10
_CARRIED_OVER = " The calibration comes from English films."

Section = tuple[str, RenderableType]


def show_report(console: Console, report: Report, everything: bool) -> None:
    if name := report.title or report.name:
        console.print(Text(harmless(name, 200), "bold"))
    console.print(*_headline(report), sep="\n")
    for title, body in _sections(report, everything, console.is_terminal):
        console.print(Text(f"\n{harmless(title)}", "bold"))
        console.print(Padding(body, (0, 0, 0, 2), expand=False))


def show_selection(console: Console, selection: Selection) -> None:
    entry = selection.structure
    count = f" · {_count(len(selection.sentences), 'sentence')}"
    console.print(Text.assemble(chip(entry.level), (f" {entry.name[INTERFACE]}", "bold"), count))
    console.print(Text(entry.explanation[INTERFACE], "dim"))
    if selection.sentences:
        console.print(Padding(sentence_list(selection.sentences, None, entry.id), (1, 0, 0, 2), expand=False))


def show_ranking(console: Console, ranking: Ranking) -> None:
    has_fit = any(entry.fit for entry in ranking.files)
    more = ("Fit", "Known") if has_fit else ()
    table = grid("Level", "Score", "Lang", "Words", "A minute", *more, "File", right=(1, 3, 4))
    for entry in ranking.files:
        known = "" if entry.known_share is None else f"{entry.known_share:.0%}"
        facts = f"{entry.score:.2f}", entry.lang, f"{entry.word_count:,}", str(entry.words_per_minute or "")
        fit = (entry.fit or "", known) if has_fit else ()
        table.add_row(chip(entry.level), *facts, *fit, harmless(entry.name))
    console.print(table)
    for name, unread in ranking.unread.items():
        for each in unread:
            console.print(Text(harmless(f"{name}: {each.message}"), "yellow"))
    if skipped := ranking.skipped:
        names = ", ".join(skipped[:_SKIPPED_SHOWN]) + "…" * (len(skipped) > _SKIPPED_SHOWN)
        console.print(Text(harmless(f"Skipped {_count(len(skipped), 'other file')}: {names}"), "dim"))


def _headline(report: Report) -> Iterator[Text]:
    name = _LEVEL_NAMES[LEVELS.index(report.level)]
    yield Text.assemble(
        chip(report.level), (f" {name}", "bold"), f" · {report.score:.2f} on a scale of 1 to 6"
    )
    unit = "row" if report.table else report.unit
    facts = [
        LANGUAGES[report.lang].name,
        _count(len(report.sentences), unit),
        _count(report.word_count, "word"),
    ]
    if unrated := sum(not sentence.level for sentence in report.sentences):
        facts[1] += f" ({unrated:,} not rated)"
    if table := report.table:
        facts += [f"column “{table.columns[table.column]}”"] + [f"sheet “{table.sheet}”"] * (
            len(table.sheets) > 1
        )
    if film := report.film:
        facts += [clock(film.duration_ms)] + [f"{film.words_per_minute} words a minute"] * bool(
            film.words_per_minute
        )
    yield Text(harmless(" · ".join(facts)), "dim")
    for unread in report.unread:
        yield Text(harmless(unread.message), "yellow")
    summary = report.summary
    likely = summary.low if summary.low == summary.high else f"{summary.low} to {summary.high}"
    if film:
        carried = "" if conventions_of(report.lang).has_labelled_films else _CARRIED_OVER
        yield Text(f"Likely {likely}; {film.confidence} confidence.{carried}")
    elif summary.low != summary.high:
        yield Text(f"Likely {likely}: the text is too short to be sure.")
    if summary.cause:
        yield Text(f"Mostly because of {_CAUSES[summary.cause]}.")
    if report.strong_language:
        yield Text("It has strong language, which the lists leave out.", "yellow")
    if (fit := report.fit) and fit.known_share is not None:
        verdict = f"{_VERDICTS[fit.verdict]} for you" if fit.verdict else "Too short to tell if it suits you"
        yield Text(f"{verdict} at {fit.level}: you probably know {fit.known_share:.0%} of the words.")
    if above := report.for_class:
        shares = f"{above.sentence_share:.0%} of the {unit}s and {above.word_share:.0%} of the words"
        yield Text(f"Above a class at {above.level}: {shares}.")


def _sections(report: Report, everything: bool, in_colour: bool) -> Iterator[Section]:
    is_whole = everything or len(report.sentences) <= SHOWN_WHOLE
    if is_whole:
        is_prose = in_colour and report.unit == "sentence" and report.kind in ("text", "document")
        yield "Text", _coloured_text(report) if is_prose else sentence_list(report.sentences, None)
    if len(report.sentences) > 1:
        chart = grid("", f"{'row' if report.table else report.unit}s".capitalize(), "Words")
        for level in LEVELS:
            chart.add_row(
                chip(level), bar(report.summary.shares[level], level), bar(report.word_shares[level], level)
            )
        yield "Levels", chart
    if report.film and len(report.film.timeline) > 1:
        yield "Along the timeline", _timeline(report.film)
    if report.chapters:
        chapters = grid("", "", "", right=(1,))
        for number, chapter in enumerate(report.chapters, 1):
            if summary := chapter.summary:
                title = harmless(chapter.title, 80) or f"Part {number}"
                chapters.add_row(chip(summary.level), f"{summary.score:.2f}", title)
        yield "Chapters", chapters
    if not is_whole:
        hardest = [report.sentences[index] for index in report.hardest_sentences[:_HARDEST_SHOWN]]
        yield f"Hardest {report.unit}s", sentence_list(hardest, 280)
    if report.grammar:
        yield "Grammar", grammar_list(report)
    if report.for_class:
        title, words = f"Glossary: words above {report.for_class.level}", report.for_class.glossary
    elif report.film or report.fit:
        title, words = "Words to learn" + " before watching" * bool(report.film), report.words_to_learn
    else:
        title, words = "Hardest words", [word for word in report.hardest_words[:12] if word.level > "A1"]
    if words:
        yield title, word_list(words)
    if report.for_class:
        return
    if others := [each for each in report.expressions if each not in words and each.level > "A2"]:
        yield "Expressions", word_list(others if everything else others[:_EXPRESSIONS_SHOWN])


def _coloured_text(report: Report) -> Text:
    paragraphs = groupby(report.sentences, key=lambda sentence: sentence.paragraph)
    return Text("\n\n").join(Text(" ").join(map(_coloured, group)) for _, group in paragraphs)


def _coloured(sentence: Sentence) -> Text:
    text = Text(harmless(sentence.text), tint(sentence.level) + " bold" * sentence.heading)
    unknown = {(word.start, word.end): word.unknown for word in sentence.words}
    unknown |= {span: each.unknown for each in sentence.expressions for span in each.words}
    for span in filter(unknown.get, unknown):
        text.stylize("underline", *span)
    return text


def _timeline(film: Film) -> Text:
    rated = [stretch for stretch in film.timeline if stretch.score]
    hardest = max(rated, key=lambda stretch: stretch.score or 0)
    lowest = min(stretch.score or 0 for stretch in rated)
    # At least one level from bottom to top, so that an even film looks even.
    span = max((hardest.score or 0) - lowest, 1)
    strip = Text()
    for stretch in film.timeline:
        height = round(((stretch.score or lowest) - lowest) / span * (len(_HEIGHTS) - 1))
        strip.append(_HEIGHTS[height] * 2 if stretch.level else "  ", HUES.get(stretch.level or "", ""))
    peak = f"\nHardest from {clock(hardest.start_ms)} to {clock(hardest.end_ms)} ({hardest.level})."
    return Text.assemble(("0:00:00 ", "dim"), strip, (f" {clock(film.timeline[-1].end_ms)}", "dim"), peak)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
