"""What lists call their columns and languages, without case or accents."""

import re

from lisible.files.tables.table import plain_name
from lisible.languages import LANGS, Lang
from lisible.languages.conventions import conventions_of


def _names(text: str) -> frozenset[str]:
    return frozenset(map(plain_name, text.split()))


WORD_COLUMNS = _names(
    "word words headword headwords mot mots lemma lemme term terms terme termes vocabulary vocabulaire vocab"
)
LANGUAGE_COLUMNS = _names("lang language langue")
_MEANING_COLUMNS = _names("translation translations traduction traductions meaning definition")
# These are ordinary words too, as `front` is, so one of them alone does not make a header.
_LESSER_COLUMNS = _names(
    "front back recto verso question answer réponse source target cible expression sens example exemple "
    "sentence phrase note notes tags type genre gender level niveau cefr cecr cecrl pos nature date status id"
)
_MEANING_PREFIXES = re.compile(r"meaning|transl|tradu|defini|hint|gloss|native|\bsens\b")

_LANGUAGES: dict[str, frozenset[str]] = {
    **{lang: frozenset(map(plain_name, conventions_of(lang).names)) for lang in LANGS},
    "other": _names(
        "Spanish espagnol español German allemand Deutsch Italian italien italiano Portuguese portugais "
        "português Dutch néerlandais Nederlands Polish polonais polski Russian russe русский Chinese chinois "
        "Japanese japonais Korean coréen Arabic arabe Turkish turc Ukrainian ukrainien Swedish suédois"
    ),
}


def language_named(cell: str) -> str | None:
    """`fr` for `French`, `Français (Canada)` or `fr-FR`; `other` for one that Lisible does not rate."""
    first = plain_name(cell).partition(" ")[0]
    return next((code for code, names in _LANGUAGES.items() if first in names), None)


def is_header(row: list[str]) -> bool:
    cells = [cell for cell in row if cell.strip()]
    names = [_without_language(plain_name(cell)) for cell in cells]
    # Alone and in lower case, `français` or `en` is a word to learn.
    languages = [cell for cell in cells if language_named(cell) and " " not in plain_name(cell)]
    return (
        not (WORD_COLUMNS | _MEANING_COLUMNS).isdisjoint(names)
        or sum(name in _LESSER_COLUMNS for name in names) + len(languages) > 1
        or any(cell.strip()[0].isupper() for cell in languages)
    )


def is_lone_header(row: list[str]) -> bool:
    """Return whether `row`, which has no rows below it, is a header rather than a one-line list."""
    is_column_name = [
        _without_language(plain_name(cell)) in {"", *WORD_COLUMNS, *_MEANING_COLUMNS, *_LESSER_COLUMNS}
        for cell in row
        if any(map(str.isalpha, cell))
    ]
    return is_header(row) and (is_column_name[0] or sum(is_column_name) * 2 >= len(is_column_name))


def is_about_meaning(column_name: str) -> bool:
    """Return whether a column describes the translation, as LingQ's `meaninglanguage1` does."""
    return bool(_MEANING_PREFIXES.search(plain_name(column_name)))


def _without_language(name: str) -> str:
    """`mot` for `mot francais`."""
    return " ".join(word for word in name.split() if not language_named(word))


def header_weight(name: str, lang: Lang) -> float:
    """A name only tips the balance, since the column headed `Word` is often the learner's own language."""
    if lang in map(language_named, name.split()):
        return 3
    return 1.3 if name in WORD_COLUMNS else 1
