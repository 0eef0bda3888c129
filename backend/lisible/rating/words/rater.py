"""Rates words by their spelling alone. Names, numbers and addresses get no rating."""

from lisible.errors import LisibleError
from lisible.rating.words.model import WordModel, WordRating, never_hard, rating_of
from lisible.rating.words.table import Entry
from lisible.rating.words.variants import VariantResolver
from lisible.text.normalise import normalise
from lisible.text.tokens import is_address
from lisible.text.words import LONGEST_WORD, find_words

HARD_FROM_SCORE = 2.5


class WordRater:
    def __init__(self, model: WordModel) -> None:
        self.model = model
        self.lang = model.settings.lang
        self.resolve_variant = VariantResolver(model).resolve

    def entry(self, form: str, is_verb: bool = False) -> Entry | None:
        """For a normalised form in its own case. None for a name, which a verb never is."""
        if form.islower() or is_verb:
            entry = self.model.entry(form.lower())
            return entry if entry and entry.usage != "name" else None
        if form.isalpha() and not form.isupper() and not form.istitle():
            return None  # iPhone, McCoy
        # A word with a capital that the table lacks is a name, so there is nothing to guess.
        entry = (self.model.table.get if form.isalpha() else self.model.entry)(form.lower())
        return entry if entry and entry.usage == "word" else None

    def rate_word(self, text: str) -> WordRating:
        """A word by itself. Of several, as in `l'usine` or `dit-il`, the hardest answers."""
        text = text.strip()
        words = [
            word for chunk in text.split() if not is_address(chunk) for word in find_words(chunk, self.lang)
        ]
        rated = [
            (entry.score, end - start, entry)
            for start, end, form in words
            if (entry := self.entry(self.resolve_variant(form)))
        ]
        if rated:
            lemma, score, complexity, *_ = max(rated, key=lambda each: each[:2])[-1]
            return rating_of(lemma, score, complexity)
        return never_hard(text, "name" if any(len(word.form) > 1 for word in words) else "other")

    def headword(self, lemma: str) -> tuple[str, float] | None:
        """The lemma and score under which a lower-case lemma is listed: `excite` for `excited`."""
        entry = self.entry(lemma)
        if entry and entry.other and entry.other.lemma == lemma:
            return lemma, entry.other.score
        return entry and (entry.lemma, entry.score)

    def lemma_to_keep(self, word: str) -> str:
        """`Chevaux` gives `cheval`. A lemma stays as it is, `été` included, and so does an expression."""
        form = normalise(word).lower()
        if len(form) > LONGEST_WORD or not any(map(str.isalpha, form)):
            raise LisibleError("invalid_request", f"Give a word of up to {LONGEST_WORD} letters.")
        if " " in form:
            return form
        form = self.resolve_variant(form)
        listed = self.headword(form) if form.isalpha() else None
        return listed[0] if listed else self.rate_word(form).lemma
