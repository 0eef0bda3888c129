"""How a language appears in word lists, spreadsheets and decks. Each folder has its own `conventions.py`."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

from lisible.languages import LANGUAGES, Lang


@dataclass(frozen=True, kw_only=True)
class Conventions:
    # What the language is called at the head of a column, in any language.
    names: frozenset[str]
    # What a word list puts before a word to show its gender or its kind.
    list_markers: frozenset[str]
    # What a word list may put after a word to show its other forms, as a regular expression.
    listed_endings: str | None = None
    # Those of them that make no real word when a hyphen joins them.
    hyphenated_endings: str | None = None
    # Whether its spreadsheets have a decimal comma, and so semicolons between columns.
    has_decimal_comma: bool
    # Whether the level of speech was calibrated on its own films.
    has_labelled_films: bool
    # The note that ends the meaning of an offensive expression in the lexicon.
    offensive_note: str
    # Never to be changed, or Anki would make a second deck.
    anki_deck_id: int


@cache
def conventions_of(lang: Lang) -> Conventions:
    module = import_module(f"lisible.languages.{LANGUAGES[lang].name.lower()}.conventions")
    conventions: Conventions = module.CONVENTIONS
    return conventions
