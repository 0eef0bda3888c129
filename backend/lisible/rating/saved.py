"""What Lisible can say of the words that a learner has saved, each as its own sentence uses it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analysis, Span
from lisible.rating.grammar.uses import WordUse
from lisible.rating.levels import Level
from lisible.rating.meanings import meanings_of
from lisible.rating.rater import Rater
from lisible.rating.words.counts import form_at


class Explained(NamedTuple):
    level: Level
    plain: tuple[str, ...]
    meanings: list[str]
    spans: list[Span]
    """Where its words are in the sentence, in code points."""


class _Use(NamedTuple):
    word: WordUse
    form: str
    spans: list[Span]


async def explain_saved(rater: Rater, saved: Sequence[tuple[str, str]], lang: Lang) -> list[Explained]:
    """For each lemma, given with its sentence, which may be empty."""
    if not saved:
        return []
    analyses = await rater.models.grammar(lang).analyse([text for _, text in saved])
    uses = [
        _in_sentence(lemma, sentence, analysis) or _by_itself(lemma, sentence, rater, lang)
        for (lemma, sentence), analysis in zip(saved, analyses, strict=True)
    ]
    meanings = meanings_of([(use.word, use.form) for use in uses], lang, rater.learner)
    explainer = rater.models.explainer(lang)
    return [
        Explained(word.level, explainer.explain(word, form).plain, its_meanings, spans)
        for (word, form, spans), its_meanings in zip(uses, meanings, strict=True)
    ]


def _in_sentence(lemma: str, sentence: str, analysis: Analysis) -> _Use | None:
    for expression, tokens in analysis.expressions:
        if expression.lemma == lemma:
            return _Use(expression.as_word, lemma, analysis.spans(tokens))
    uses = [
        _Use(word, form_at(sentence, start, end), [(start, end)])
        for start, end, word in analysis.words
        if lemma in (word.lemma, word.headword, word.bare_lemma)
    ]
    return min(uses, key=lambda use: use.word.headword != lemma, default=None)


def _by_itself(lemma: str, sentence: str, rater: Rater, lang: Lang) -> _Use:
    written = re.search(rf"(?<!\w){re.escape(lemma)}(?!\w)", sentence.replace("’", "'"), re.IGNORECASE)
    spans = [written.span()] if written else []
    if expression := rater.models.grammar(lang).expressions.by_lemma.get(lemma):
        return _Use(expression.as_word, lemma, spans)
    _, level, score, *_ = rater.models.words(lang).rate_word(lemma)
    return _Use(WordUse(lemma, level, score, "X", lemma, lemma), lemma, spans)
