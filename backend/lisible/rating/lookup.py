"""All that is known of the word at one place in a sentence, and of the expression that it is part of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.analysis import Analysis
from lisible.rating.grammar.expressions import Expression
from lisible.rating.grammar.uses import WordUse
from lisible.rating.learner import Mark
from lisible.rating.levels import Level
from lisible.rating.meanings import meanings_of
from lisible.rating.rater import Rater
from lisible.rating.words.counts import form_at
from lisible.rating.words.model import WordModel
from lisible.rating.words.plain import Explanation, wording
from lisible.text.normalise import normalise
from lisible.text.words import Word, find_words

_LONGEST_EXPRESSION = 7
_REACH = 120
_SMALL_WORDS = frozenset({"ADP", "AUX", "DET", "PART", "PRON"})


@dataclass(frozen=True, kw_only=True)
class ExpressionLookup:
    text: str
    lemma: str
    level: Level | None
    """None for one that only a dictionary has. Lisible cannot find that in a text, so it takes no mark."""
    meaning: str | None
    literal: bool
    mark: Mark | None
    saved: bool
    meanings: list[str]
    plain: tuple[str, ...]
    wording: list[str]
    offensive: bool


@dataclass(frozen=True, kw_only=True)
class Lookup:
    lemma: str
    pos: str
    level: Level
    mark: Mark | None
    saved: bool
    meanings: list[str]
    plain: tuple[str, ...]
    wording: list[str]
    offensive: bool
    expression: ExpressionLookup | None
    has_dictionary: bool


async def look_up(rater: Rater, sentence: str, start: int, end: int, lang: Lang) -> Lookup:
    learner = rater.learner
    [analysis] = await rater.models.grammar(lang).analyse([sentence])
    in_place = next((each for each in analysis.words if each[0] <= start < each[1]), None)
    if in_place:
        word, form = in_place[2], form_at(sentence, *in_place[:2])
        explanation = rater.models.explainer(lang).explain(word, form)
    else:
        lemma, level, score, _, kind = rater.models.words(lang).rate_word(sentence[start:end])
        word = WordUse(lemma, level, score, "X" if kind == "other" else "PROPN", lemma, lemma)
        form, explanation = form_at(sentence, start, end), Explanation()
    return Lookup(
        lemma=word.lemma,
        pos=word.pos,
        level=word.level,
        mark=learner.knowledge(lang).mark(word),
        saved=any(learner.has_saved(lang, each) for each in {word.lemma, word.headword}),
        meanings=meanings_of([(word, form)], lang, learner)[0],
        plain=explanation.plain,
        wording=wording(explanation.plain),
        offensive=explanation.offensive,
        expression=_expression_at(rater, sentence, analysis, start, end, lang),
        has_dictionary=learner.has_dictionary(lang),
    )


def _expression_at(
    rater: Rater, sentence: str, analysis: Analysis, start: int, end: int, lang: Lang
) -> ExpressionLookup | None:
    """The lexicon's, which is found even when split. Failing that, the longest that a dictionary has."""
    learner = rater.learner
    for found, tokens in analysis.expressions:
        if any(first <= start < last for first, last in analysis.spans(tokens)):
            listed = learner.define([found.lemma], lang).get(found.lemma)
            text, meanings = (listed.text, listed.meanings) if listed else (found.lemma, [])
            return _describe(rater, text, meanings, found, found.may_be_literal, lang)
    if not learner.has_dictionary(lang):
        return None
    runs = _runs_around(sentence, analysis, start, end, rater.models.words(lang).model)
    definitions = learner.define(runs, lang)
    listed = next((definitions[spelling] for spelling in runs if spelling in definitions), None)
    if not listed:
        return None
    # If the lexicon has it and passed it over, the grammar suggests that these words are used plainly.
    passed_over = rater.models.grammar(lang).expressions.by_lemma.get(normalise(listed.text).lower())
    return _describe(rater, listed.text, listed.meanings, passed_over, bool(passed_over), lang)


def _describe(
    rater: Rater, text: str, meanings: list[str], found: Expression | None, literal: bool, lang: Lang
) -> ExpressionLookup:
    lemma = found.lemma if found else normalise(text).lower()
    explanation = rater.models.explainer(lang).explain_expression(found) if found else Explanation()
    return ExpressionLookup(
        text=text,
        lemma=lemma,
        level=found.level if found else None,
        meaning=found.meaning if found else None,
        literal=literal,
        mark=rater.learner.knowledge(lang).mark(found.as_word) if found else None,
        saved=rater.learner.has_saved(lang, lemma),
        meanings=meanings,
        plain=explanation.plain,
        wording=wording(explanation.plain),
        offensive=explanation.offensive,
    )


def _runs_around(sentence: str, analysis: Analysis, start: int, end: int, model: WordModel) -> list[str]:
    """How a dictionary might list several words that cover this place, longest first: `pomme de terre`."""
    first = max(0, start - _REACH)
    text = sentence[first : end + _REACH]
    words = find_words(text, model.settings.lang)
    # A large dictionary also lists `de la` and `of the`, which would hide the word that was asked about.
    small = {place - first for place, _, word in analysis.words if word.pos in _SMALL_WORDS}
    runs = [
        words[low:high]
        for low in range(len(words))
        for high in range(low + 2, min(len(words), low + _LONGEST_EXPRESSION) + 1)
        if words[low].start <= start - first < words[high - 1].end
        and not small.issuperset(word.start for word in words[low:high])
    ]
    runs.sort(key=len, reverse=True)
    return [spelling for run in runs for spelling in _spellings(text, run, model)]


def _spellings(text: str, run: Sequence[Word], model: WordModel) -> Iterator[str]:
    """The run as written, then with lemmas for its first two words, which are the ones that inflect."""
    gaps = ["", *(text[before.end : after.start] for before, after in pairwise(run))]
    written = [normalise(text[word.start : word.end]).lower() for word in run]
    choices = [_forms(word, model) if place < 2 else [word] for place, word in enumerate(written)]
    for forms in product(*choices):
        yield "".join(gap + form for gap, form in zip(gaps, forms, strict=True))


def _forms(written: str, model: WordModel) -> list[str]:
    if pronoun := LANGUAGES[model.settings.lang].reflexive_pronouns.get(written):
        return [written, pronoun]
    entry = model.entry(written)
    lemmas = [reading.lemma for reading in (entry, entry and entry.other) if reading]
    return list(dict.fromkeys([written, *lemmas]))
