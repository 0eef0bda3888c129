"""A report's sentences, each with its words, grammar and expressions."""

from collections.abc import Sequence
from typing import Any

from lisible.languages import LANGS
from lisible.rating.learner import Knowledge
from lisible.rating.rater import Rater
from lisible.rating.words.choosing import hardest_words
from lisible.rating.words.counts import form_at
from lisible.rating.words.plain import Explainer
from lisible.report.draft import Placed
from lisible.report.types import Expression, Grammar, Sentence, Word


def describe_sentences(sentences: Sequence[Placed], rater: Rater, keep_words: bool) -> list[Sentence]:
    knowledge = {lang: rater.learner.knowledge(lang) for lang in LANGS}
    return [
        _with_contents(placed, knowledge[lang], rater.models.explainer(lang), keep_words)
        if (lang := placed.rated.lang)
        else _sentence(placed)
        for placed in sentences
    ]


def _with_contents(placed: Placed, knowledge: Knowledge, explainer: Explainer, keep_words: bool) -> Sentence:
    analysis = placed.rated.analysis
    words = (
        Word(start, end, word.lemma, word.level, knowledge.is_unknown(word), word.pos, offensive)
        for start, end, word in (analysis.words if keep_words else ())
        for offensive in [explainer.explain(word, form_at(placed.rated.text, start, end)).offensive]
    )
    grammar = (
        Grammar(found.id, found.level, spans[0][0], spans[-1][1], spans)
        for found, tokens in analysis.structures
        for spans in [analysis.spans(tokens)]
    )
    expressions = (
        Expression(
            found.lemma,
            found.level,
            spans[0][0],
            spans[-1][1],
            spans,
            knowledge.is_unknown(found.as_word),
            found.meaning,
            found.may_be_literal,
            explainer.explain_expression(found).offensive,
        )
        for found, tokens in analysis.expressions
        for spans in [analysis.spans(tokens)]
    )
    hardest = hardest_words(placed.rated, knowledge, explainer) if keep_words else ()
    return _sentence(placed, tuple(words), tuple(hardest), tuple(grammar), tuple(expressions))


def _sentence(placed: Placed, *contents: tuple[Any, ...]) -> Sentence:
    rated = placed.rated
    rating = rated.level, rated.score, rated.lang, rated.reason, rated.corrected
    return Sentence(rated.text, *rating, *placed[1:], *contents)
