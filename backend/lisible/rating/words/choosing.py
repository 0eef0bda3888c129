"""Which words and expressions to put before a learner."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lisible.rating.grammar.uses import WordUse
from lisible.rating.learner import Knowledge
from lisible.rating.levels import LEVELS, Level
from lisible.rating.results import RatedSentence
from lisible.rating.words.counts import WordCount, form_at
from lisible.rating.words.plain import Explainer
from lisible.rating.words.rater import HARD_FROM_SCORE

_HARDEST_IN_SENTENCE = 5
# Words far easier than their sentence explain nothing.
_EASIEST_WORTH_NAMING = {level: max("B1", LEVELS[max(0, place - 1)]) for place, level in enumerate(LEVELS)}
_LEVEL_IF_UNSET: Level = "A2"
# Each is how many times a word's count must double to make up for it.
_FOR_EACH_LEVEL = 1.0
_FOR_BEING_RARE = 2.0
_FOR_MAYBE_LITERAL = 1.0


@dataclass(frozen=True)
class HardWord:
    lemma: str
    level: Level
    plain: tuple[str, ...]


def hardest_words(sentence: RatedSentence, knowledge: Knowledge, explainer: Explainer) -> list[HardWord]:
    """Those that explain a sentence's level, hardest first. Its expressions are named apart from them."""
    easiest = _EASIEST_WORTH_NAMING[sentence.level or "A1"]
    analysis = sentence.analysis
    hard = [
        (-word.score, start, use.length, word)
        for start, use in zip(analysis.starts, analysis.uses, strict=True)
        if (word := use.word) and word.level >= easiest
    ]
    taken = {analysis.starts[token] for _, tokens in analysis.expressions for token in tokens}
    found: dict[str, HardWord] = {}
    for _, start, length, word in sorted(hard):
        if start in taken or word.lemma in found or knowledge.marked_unknown(word) is False:
            continue
        form = form_at(sentence.text, start, start + length)
        if explainer.is_teachable(word, form) and not (
            sentence.text[start : start + length].istitle() and _is_rare(word, form, explainer)
        ):
            found[word.lemma] = HardWord(word.lemma, word.level, explainer.explain(word, form).plain)
            if len(found) == _HARDEST_IN_SENTENCE:
                break
    return list(found.values())


def teachable(counts: Sequence[WordCount], explainer: Explainer) -> list[WordCount]:
    """A hard word that has no plain words, and never came without a capital, is probably a name."""
    return [
        each
        for each in counts
        if explainer.is_teachable(each.word, each.form)
        and not (each.is_always_capital and _is_rare(each.word, each.form, explainer))
    ]


def words_to_learn(
    counts: Sequence[WordCount], knowledge: Knowledge, explainer: Explainer, limit: int = 10
) -> list[WordCount]:
    """Unknown words that are frequent here, useful elsewhere, and next above the learner's level."""
    if knowledge.level is None:
        knowledge = replace(knowledge, level=_LEVEL_IF_UNSET)

    def worth(each: WordCount) -> float:
        expression = explainer.expression(each.word)
        return (
            math.log2(each.times)
            - _FOR_EACH_LEVEL * each.word.score
            - _FOR_BEING_RARE * _is_rare(each.word, each.form, explainer)
            - _FOR_MAYBE_LITERAL * bool(expression and expression.may_be_literal)
        )

    unknown = [each for each in counts if knowledge.is_unknown(each.word)]
    return sorted(teachable(unknown, explainer), key=worth, reverse=True)[:limit]


def _is_rare(word: WordUse, form: str, explainer: Explainer) -> bool:
    """The commonest hard words all have plain words."""
    return word.score >= HARD_FROM_SCORE and not explainer.explain(word, form).plain
