"""Puts back the accents that capitals often go without: `LES ELEVES`, `Ecole`."""

import re
from itertools import islice, product

from lisible.languages import LANGUAGES
from lisible.rating.words.model import WordModel

_MOST_SPELLINGS = 100


class AccentRestorer:
    def __init__(self, model: WordModel) -> None:
        self._table = model.table
        accents = LANGUAGES[model.settings.lang].accents
        self._accents = [(re.compile(place), letters) for place, letters in accents.items()]

    def restored(self, form: str) -> str:
        """The easiest word that `form` can stand for, in the same capitals. A name stays as it is."""
        if not (self._accents and form[0].isupper() and form.isascii() and len(form) > 1):
            return form
        lower, is_all_capitals = form.lower(), form.isupper()
        if not is_all_capitals and not self._accented(lower, 0):
            return form
        choices = [
            letter + (self._accented(lower, place) if is_all_capitals or not place else "")
            for place, letter in enumerate(lower)
        ]
        spellings = map("".join, islice(product(*choices), _MOST_SPELLINGS))
        listed = {spelling: entry for spelling in spellings if (entry := self._table.get(spelling))}
        if not listed or (lower in listed and listed[lower].usage == "name"):
            return form
        # The table also lists common slips, such as `eleves`, under lemmas that have the accent.
        best = min(listed, key=lambda each: (listed[each].score, _lacks_accent(each, listed[each].lemma)))
        return best.upper() if is_all_capitals else best[0].upper() + form[1:]

    def _accented(self, word: str, place: int) -> str:
        return next((letters for where, letters in self._accents if where.match(word, place)), "")


def _lacks_accent(form: str, lemma: str) -> int:
    return sum(ours.isascii() and not theirs.isascii() for ours, theirs in zip(form, lemma, strict=False))
