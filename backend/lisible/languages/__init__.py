"""The languages that Lisible rates. Each has a folder here; docs/languages.md says how to add one."""

from typing import Literal, get_args

from lisible.languages.english import ENGLISH
from lisible.languages.french import FRENCH
from lisible.languages.language import Language as Language

Lang = Literal["fr", "en"]
LangChoice = Literal[Lang, "auto"]

LANGS: tuple[Lang, ...] = get_args(Lang)
LANGUAGES: dict[Lang, Language] = {"fr": FRENCH, "en": ENGLISH}

_LANG_OF_CODE: dict[str, Lang] = {lang: lang for lang in LANGS}


def primary_subtag(tag: str | None) -> str:
    """`fr` for `fr-CA`, `en` for `EN_us`."""
    return (tag or "").strip().lower().replace("_", "-").partition("-")[0]


def lang_of_tag(tag: str | None) -> Lang | None:
    """The language that a tag names, if Lisible rates it."""
    return _LANG_OF_CODE.get(primary_subtag(tag))
