"""Whether a text suits the learner, and which of its words to learn first."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from lisible.languages import Lang
from lisible.rating.learner import LearnerLevel
from lisible.rating.levels import Level, score_of
from lisible.rating.meanings import meanings_of
from lisible.rating.rater import Rater
from lisible.rating.results import RatedSentence, Summary
from lisible.rating.words.choosing import words_to_learn
from lisible.rating.words.counts import count_items

Verdict = Literal["easy", "good", "hard"]

# The share of known words from which a text is easy, and below which it is hard, by how many
# levels the text stands above the learner. The verdict must not contradict the level beside it.
_SHARES = {-1: (0.95, 0.0), 0: (0.98, 0.70), 1: (math.inf, 0.92), 2: (math.inf, 0.98)}


@dataclass(frozen=True)
class WordToLearn:
    lemma: str
    level: Level
    count: int
    meanings: list[str]
    plain: tuple[str, ...]


@dataclass(frozen=True)
class Fit:
    lang: Lang | None
    level: LearnerLevel | None = None
    """The learner's. Without one, or in their own language, there is no verdict and no share."""
    verdict: Verdict | None = None
    """Also None, beside a share, where the text is too short to tell."""
    known_share: float | None = None
    words: list[WordToLearn] = field(default_factory=list)
    one_unknown: list[int] = field(default_factory=list)
    """The indexes of the sentences that have exactly one unknown word or expression."""


def fit_of(sentences: Sequence[RatedSentence], lang: Lang, text: Summary | Level, rater: Rater) -> Fit:
    """Only the sentences in `lang` count. `text` is the summary of the whole, or a level that is sure."""
    knowledge, explainer = rater.learner.knowledge(lang), rater.models.explainer(lang)
    own = {index: sentence for index, sentence in enumerate(sentences) if sentence.lang == lang}
    unknown = {
        index: [word for _, _, word in sentence.analysis.items if knowledge.is_unknown(word)]
        for index, sentence in own.items()
    }
    one_unknown = [index for index, words in unknown.items() if len({word.lemma for word in words}) == 1]
    counts = count_items(own.items())
    best = words_to_learn(counts, knowledge, explainer)
    meanings = meanings_of([(each.word, each.form) for each in best], lang, rater.learner)
    words = [
        WordToLearn(word.lemma, word.level, times, its_meanings, explainer.explain(word, form).plain)
        for (word, times, _, form, _), its_meanings in zip(best, meanings, strict=True)
    ]
    level = knowledge.level
    if level is None or level == "own" or not counts:
        return Fit(lang, level, words=words, one_unknown=one_unknown)
    counted = {each.word.lemma for each in counts}
    unknown_items = sum(word.lemma in counted for words in unknown.values() for word in words)
    share = round(1 - unknown_items / sum(each.times for each in counts), 4)
    likely = [text] if isinstance(text, str) else [text.low, text.high] if text.thin else [text.level]
    verdicts = {_verdict(score_of(each) - score_of(level), share) for each in likely}
    return Fit(lang, level, verdicts.pop() if len(verdicts) == 1 else None, share, words, one_unknown)


def _verdict(levels_above: int, known_share: float) -> Verdict:
    easy_from, hard_below = _SHARES[min(max(_SHARES), max(min(_SHARES), levels_above))]
    return "easy" if known_share >= easy_from else "hard" if known_share < hard_below else "good"
