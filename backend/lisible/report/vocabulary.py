"""A report's lists of words and expressions."""

from collections.abc import Sequence
from functools import cache

from lisible.files.tables.table import plain_name
from lisible.languages import Lang
from lisible.rating.learner import Knowledge
from lisible.rating.levels import Level
from lisible.rating.meanings import in_one_line, meanings_of
from lisible.rating.rater import Rater
from lisible.rating.results import RatedSentence
from lisible.rating.words.choosing import teachable, words_to_learn
from lisible.rating.words.counts import WordCount, count_items, words_by_level
from lisible.report.types import WordEntry
from lisible.runtime.frequencies import commonest_words

_LISTED = 20
_IN_CLOUD = 80
_COMMONEST_WORDS = 130


class Vocabulary:
    """Lists hold what one would teach of the main language."""

    def __init__(self, sentences: Sequence[RatedSentence], lang: Lang, rater: Rater) -> None:
        self._lang, self._learner, self._explainer = lang, rater.learner, rater.models.explainer(lang)
        own = {index: each for index, each in enumerate(sentences) if each.lang == lang}
        counts = count_items(own.items())
        self._counts = teachable(counts, self._explainer)
        self.words_by_level = words_by_level(own.values())
        self.has_strong_language = any(self._explainer.explain(e.word, e.form).is_strong for e in counts)

    def hardest(self) -> list[WordEntry]:
        return self._entries(sorted(self._counts, key=lambda each: -each.word.score)[:_LISTED])

    def to_learn(self, knowledge: Knowledge) -> list[WordEntry]:
        return self._entries(words_to_learn(self._counts, knowledge, self._explainer, _LISTED))

    def expressions(self) -> list[WordEntry]:
        return self._entries([each for each in self._counts if self._explainer.expression(each.word)])

    def cloud(self) -> list[WordEntry]:
        """The commonest words, without those that every text has. A harder word wins a tie."""
        common = _commonest(self._lang)
        telling = [
            each for each in self._counts if len(each.word.lemma) > 2 and each.word.lemma not in common
        ]
        return self._entries(sorted(telling, key=lambda each: (-each.times, -each.word.score))[:_IN_CLOUD])

    def glossary(self, level: Level) -> list[WordEntry]:
        above = (each for each in self._counts if each.word.level > level)
        return self._entries(sorted(above, key=lambda each: plain_name(each.word.lemma)))

    def _entries(self, counts: Sequence[WordCount]) -> list[WordEntry]:
        meanings = meanings_of([(each.word, each.form) for each in counts], self._lang, self._learner)
        return [
            WordEntry(
                word.lemma,
                self._lang,
                word.level,
                times,
                first_sentence,
                in_one_line(its_meanings) or None,
                self._explainer.explain(word, form).plain,
                None if self._explainer.expression(word) else word.pos,
            )
            for (word, times, first_sentence, form, _), its_meanings in zip(counts, meanings, strict=True)
        ]


@cache
def _commonest(lang: Lang) -> frozenset[str]:
    return frozenset(commonest_words(lang, _COMMONEST_WORDS))
