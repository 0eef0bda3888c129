"""What a token is, once the tagger has said how its sentence uses it."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from lisible.rating.grammar.lemmas import OPEN_CLASSES, candidate_lemmas
from lisible.rating.grammar.tagger import TaggerSettings
from lisible.rating.levels import Level
from lisible.rating.words.model import base_forms, level_of_word
from lisible.rating.words.names import MAX_INITIALISM_LENGTH
from lisible.rating.words.rater import WordRater
from lisible.rating.words.table import Entry
from lisible.text.normalise import without_accents

VERBS = ("VERB", "AUX")

_CANDIDATES_TRIED = 3
_FAR_HARDER = 1
_EVERYDAY_BELOW = 1.6
_RARE_FROM = 5


class WordUse(NamedTuple):
    lemma: str
    level: Level
    score: float
    pos: str
    headword: str
    """What a learner's mark on it is kept under."""
    bare_lemma: str
    """The lemma that its spelling has out of any sentence."""


class Spelling(NamedTuple):
    form: str
    length: int
    is_word: bool
    contraction: str
    """What is written on its end, as in `ca` and `n't`."""
    verb_form: str = ""
    """The written form, if `form` replaces it and it is also a verb: `boite` is `boîte`, or from `boiter`."""


@dataclass(slots=True)
class Use:
    """Shared between sentences, and never changed. A frozen class takes five times as long to make."""

    form: str
    lemma: str
    """Both in lower case, as patterns have them. For an obvious misspelling, of the word that was meant."""
    tag: str
    pos: str
    length: int
    word: WordUse | None
    """None for a name, a number, a mark or a contraction."""
    may_be_name: bool
    code: str
    """The token as the structures' patterns read it."""

    def as_name(self) -> Use:
        return Use(self.form, self.lemma, self.tag, self.pos, self.length, None, False, self.code)


@cache
def part_of_speech(tag: str) -> str:
    return tag.partition(".")[0]


class WordReader:
    def __init__(self, words: WordRater, settings: TaggerSettings) -> None:
        self._words = words
        self._rules = settings.lemma_rules

    def read(self, form: str, contraction: str, tag: str) -> WordUse | None:
        """`form` keeps its capitals. `contraction` is what is written on its end, as in `ca` and `n't`."""
        pos = part_of_speech(tag)
        is_shouted = form.isupper() and len(form) > MAX_INITIALISM_LENGTH and pos != "PROPN"
        entry = self._words.model.table.get(form.lower() + contraction) if contraction else None
        if not entry or entry.usage == "name":
            entry = self._words.entry(form, is_verb=pos in VERBS or is_shouted)
        # The table takes a few nouns, such as `foie`, for names.
        if not entry and form.islower() and len(form) > MAX_INITIALISM_LENGTH and pos in ("NOUN", "ADJ"):
            entry = self._words.model.table.get(form)
        if not entry:
            return None
        lemma = self.lemma(form.lower(), tag, entry)
        listed = (entry.lemma, entry.score) if lemma == entry.lemma else self._words.headword(lemma)
        headword, score = listed or (lemma, entry.score)
        # The table knows which lemmas have a capital, an accent or an `œ`.
        if headword != lemma and without_accents(headword.lower().replace("œ", "oe")) == without_accents(
            lemma
        ):
            lemma = headword
        return WordUse(lemma, level_of_word(score), score, pos, headword, entry.lemma)

    def may_be_name(self, form: str, word: WordUse) -> bool:
        """Whether only its sentence can tell this word from a name."""
        if form[0].isupper():
            return not word.lemma[0].isupper()
        return word.pos in ("NOUN", "ADJ") and not self._words.entry(form)

    def lemma(self, form: str, tag: str, entry: Entry | None = None) -> str:
        pos = part_of_speech(tag)
        if pos not in OPEN_CLASSES:
            # The table may know the preposition `entre` only as a form of `entrer`.
            return entry.lemma if entry and (pos == "PROPN" or not self._is_verbs(form, entry)) else form
        by_rules = candidate_lemmas(self._rules, form, tag)
        likeliest = next(by_rules, form)
        may_be_plural = tag == "ADJ" and likeliest == form and form.endswith("es")
        if not may_be_plural and (not entry or likeliest == entry.lemma):
            return likeliest
        candidates = [likeliest, *islice(by_rules, _CANDIDATES_TRIED - 1)]
        if may_be_plural or not entry:
            # The table, and rules learnt from it, leave some rare plurals as they are: `intrusives`.
            bases = set(base_forms(form, self._words.lang, "noun"))
            return next((each for each in candidates if each in bases and self._score_of(each)), form)
        return self._settle(form, tag, candidates, entry)

    def _settle(self, form: str, tag: str, candidates: list[str], entry: Entry) -> str:
        """Between the rules, which know the word's use, and the table, which knows more words."""
        likeliest, is_verb = candidates[0], tag.startswith(VERBS)
        if likeliest == form and tag in ("NOUN", "ADJ", "ADV"):
            # The tagger may miss a plural. Rarer ones, such as `logistics`, are words of their own.
            is_plural = tag == "NOUN" and form == f"{entry.lemma}s" and not entry.other
            return entry.lemma if is_plural and entry.score < _EVERYDAY_BELOW else form
        # A treebank's typing slip can teach the rules that `marche` is `marché`.
        if likeliest != form and without_accents(likeliest) == form == entry.lemma:
            return form
        is_regular = likeliest in base_forms(form, self._words.lang, "verb" if is_verb else "noun")
        is_inflected = entry.lemma != form
        if listed := self._score_of(likeliest):
            # Rules know nothing of an irregular form that no treebank has: `flown` is not of `flow`.
            is_far_harder = listed >= entry.score + _FAR_HARDER
            return entry.lemma if is_verb and is_inflected and is_far_harder and not is_regular else likeliest
        if is_inflected and (is_verb or entry.lemma in candidates):
            return entry.lemma
        # A listed noun is no plural of a word that the table lacks: `débris`.
        is_listed_word = entry.usage == "word" and self._score_of(form) and entry.score < _RARE_FROM
        if is_listed_word and not is_verb and not is_inflected:
            return form
        if is_regular or not (likeliest == form or self._score_of(entry.lemma)):
            return likeliest
        if is_verb:
            return next(filter(self._score_of, candidates), entry.lemma)
        return form if self._is_verbs(form, entry) else entry.lemma

    def _is_verbs(self, form: str, entry: Entry) -> bool:
        return entry.lemma == next(candidate_lemmas(self._rules, form, "VERB"), None)

    def _score_of(self, lemma: str) -> float | None:
        """None unless the table lists it as a lemma."""
        entry = self._words.model.table.get(lemma)
        if not entry or entry.usage == "name":
            return None
        readings = (entry, entry.other) if entry.other else (entry,)
        return next((reading.score for reading in readings if reading.lemma == lemma), None)
