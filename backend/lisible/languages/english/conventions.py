"""How English appears in word lists, spreadsheets and decks."""

from lisible.languages.conventions import Conventions
from lisible.languages.language import words

CONVENTIONS = Conventions(
    names=words("en English anglais Englisch inglés inglese Engels angielski английский"),
    list_markers=words("to a an the"),
    has_decimal_comma=False,
    has_labelled_films=True,
    offensive_note="(vulgar)",
    anki_deck_id=1_624_337_002,
)
