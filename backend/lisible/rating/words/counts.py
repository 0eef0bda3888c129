"""How often a text uses each word and expression."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lisible.rating.grammar.uses import WordUse
from lisible.rating.levels import LEVELS, Level
from lisible.rating.results import RatedSentence
from lisible.rating.words.rater import HARD_FROM_SCORE

_ALWAYS_CAPITAL_IS_NAME_FROM = 3


class WordCount(NamedTuple):
    word: WordUse
    """Its commonest use in this text."""
    times: int
    first_sentence: int
    form: str
    """How that use was first written."""
    is_always_capital: bool


def form_at(text: str, start: int, end: int) -> str:
    return text[start:end].lower().replace("’", "'")


def count_items(sentences: Iterable[tuple[int, RatedSentence]]) -> list[WordCount]:
    """By lemma, commonest first. A hard word that keeps coming, always with a capital, is someone's name."""
    uses = Counter[WordUse]()
    first: dict[str, int] = {}
    forms: dict[WordUse, str] = {}
    in_lower_case = set()
    for index, sentence in sentences:
        for start, end, word in sentence.analysis.items:
            uses[word] += 1
            if word not in forms:
                forms[word] = form_at(sentence.text, start, end)
                first.setdefault(word.lemma, index)
            if not sentence.text[start:end].istitle():
                in_lower_case.add(word.lemma)
    times = Counter[str]()
    commonest: dict[str, WordUse] = {}
    for word, count in uses.most_common():
        times[word.lemma] += count
        commonest.setdefault(word.lemma, word)
    return [
        WordCount(commonest[lemma], count, first[lemma], forms[commonest[lemma]], lemma not in in_lower_case)
        for lemma, count in times.most_common()
        if lemma in in_lower_case
        or commonest[lemma].score < HARD_FROM_SCORE
        or count < _ALWAYS_CAPITAL_IS_NAME_FROM
    ]


def words_by_level(sentences: Iterable[RatedSentence]) -> Counter[Level]:
    return Counter(word.level for sentence in sentences for _, _, word in sentence.analysis.words)


def shares_of(counts: Counter[Level]) -> dict[Level, float]:
    return {level: round(counts[level] / (counts.total() or 1), 4) for level in LEVELS}
