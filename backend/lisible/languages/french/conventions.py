"""How French appears in word lists, spreadsheets and decks."""

from lisible.languages.conventions import Conventions
from lisible.languages.language import words

CONVENTIONS = Conventions(
    names=words("fr French français Französisch francés francese Frans francuski французский"),
    list_markers=words("le la les un une des du de se"),
    listed_endings=(
        r"e|s|x|es|s?se|[nltv]e|e?tte|euse|eure|t?rice|i?ère|ive|i?enne|onne|elle|esse|ale|aux|che|[gq]?ue"
        r"|ée|ie"
    ),
    hyphenated_endings=r"e|es|euse|t?rice",
    has_decimal_comma=True,
    has_labelled_films=False,
    offensive_note="(vulgaire)",
    anki_deck_id=1_624_337_001,
)
