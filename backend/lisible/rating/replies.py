"""The replies that browsers and programs get, whichever door they come by. Offsets count UTF-16 units."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any

from lisible.errors import LisibleError
from lisible.languages import LANGS, Lang, LangChoice
from lisible.rating.captions import rate_track
from lisible.rating.fit import Fit, fit_of
from lisible.rating.learner import Knowledge
from lisible.rating.levels import Level, Scale
from lisible.rating.lookup import Lookup, look_up
from lisible.rating.rater import Rater
from lisible.rating.results import RatedSentence, main_language
from lisible.rating.words.choosing import hardest_words
from lisible.text.offsets import utf16_converter
from lisible.text.sentences import SENTENCE_MARKS, iter_sentences
from lisible.text.spoken import Track

Reply = dict[str, Any]

MAX_SENTENCES_IN_TEXT = 250_000
_LONGEST_PLACE = 200


def writable(part: object) -> object:
    """The `default` of a JSON writer. Described any sooner, a novel's words would fill memory."""
    return part() if callable(part) else vars(part)


async def sentences_reply(
    rater: Rater, sentences: Sequence[str], lang: LangChoice, scale: Scale, lang_hint: str | None
) -> Reply:
    rated = await rater.rate_sentences(sentences, lang, scale, lang_hint)
    return {"results": [sentence.rating() for sentence in rated]}


def words_reply(rater: Rater, words: Sequence[str], lang: Lang) -> Reply:
    return {"results": [rater.models.words(lang).rate_word(word)._asdict() for word in words]}


def grammar_reply(rater: Rater, lang: Lang) -> Reply:
    fields = ("id", "level", "name", "explanation", "example")
    structures = sorted(rater.models.grammar(lang).structures.structures, key=lambda each: each.level)
    return {"structures": [{name: getattr(each, name) for name in fields} for each in structures]}


async def text_reply(
    rater: Rater, blocks: Sequence[str], lang: LangChoice, scale: Scale, lang_hint: str | None, words: bool
) -> Reply:
    _refuse_too_many_sentences(blocks)
    rated = await rater.rate_text(blocks, lang, scale, lang_hint)
    knowledge = {each: rater.learner.knowledge(each) for each in LANGS} if words else {}

    def describe(sentence: RatedSentence, start: int, to_utf16: Callable[[int], int]) -> Reply:
        place = _place(sentence, start, to_utf16)
        return place | _rating(sentence) | _contents(rater, sentence, place["start"], knowledge)

    described = []
    for text, block in zip(blocks, rated.blocks, strict=True):
        to_utf16 = utf16_converter(text) or int
        placed = zip(block.sentences, block.starts, strict=True)
        sentences = [partial(describe, sentence, start, to_utf16) for sentence, start in placed]
        described.append({"lang": block.lang, "sentences": sentences})
    return {"blocks": described, "summary": rated.summary}


async def fit_reply(
    rater: Rater, blocks: Sequence[str], lang: LangChoice, lang_hint: str | None, text_level: Level | None
) -> Reply:
    _refuse_too_many_sentences(blocks)
    # A learner's level is on the reader scale, whichever scale they have chosen to see.
    rated = await rater.rate_text(blocks, lang, "reader", lang_hint)
    sentences = rated.sentences
    main = main_language(sentences)
    if not main or not rated.summary:
        return vars(Fit(None))
    fit = fit_of(sentences, main, text_level or rated.summary, rater)
    converters = [utf16_converter(block) or int for block in blocks]
    places = [
        {"block": index, **_place(sentence, start, converters[index])}
        for index, block in enumerate(rated.blocks)
        for sentence, start in zip(block.sentences, block.starts, strict=True)
    ]
    return vars(fit) | {"one_unknown": [places[index] for index in fit.one_unknown]}


async def track_reply(
    rater: Rater, track: Track, lang: LangChoice, scale: Scale, lang_hint: str | None, words: bool
) -> Reply:
    rated = await rate_track(rater, track, lang, scale, lang_hint)
    pairs = list(zip(rated.sentences, track.sentences, strict=True))
    sentences = [_rating(sentence) | vars(spoken) for sentence, spoken in pairs]
    reply = vars(track) | {"sentences": sentences, "lang": rated.lang, "summary": rated.summary}
    if words:
        knowledge = {each: rater.learner.knowledge(each) for each in LANGS}
        for described, sentence in zip(sentences, rated.sentences, strict=True):
            described |= _contents(rater, sentence, 0, knowledge)
        summary = rated.summary
        reply["fit"] = fit_of(rated.sentences, rated.lang, summary, rater) if rated.lang and summary else None
    return reply


async def lookup_reply(rater: Rater, sentence: str, start: int, end: int, lang: Lang) -> Lookup:
    units = sentence.encode("utf-16-le")
    if not 0 <= start < end <= min(len(units) // 2, start + _LONGEST_PLACE):
        raise LisibleError("invalid_request", "`start` and `end` must mark a word in `sentence`.")
    first, last = (len(units[: 2 * place].decode("utf-16-le", "ignore")) for place in (start, end))
    return await look_up(rater, sentence, first, last, lang)


def _place(sentence: RatedSentence, start: int, to_utf16: Callable[[int], int]) -> Reply:
    return {"start": to_utf16(start), "end": to_utf16(start + len(sentence.text))}


def _rating(sentence: RatedSentence) -> Reply:
    return {
        "level": sentence.level,
        "score": sentence.score,
        "lang": sentence.lang,
        "reason": sentence.reason,
        "corrected": sentence.corrected,
    }


def _contents(rater: Rater, sentence: RatedSentence, offset: int, known: Mapping[Lang, Knowledge]) -> Reply:
    """What is in a sentence, placed from `offset`. Where nothing is `known`, none of it is wanted."""
    if not known or not sentence.lang:
        return {"words": [], "grammar": [], "expressions": [], "hardest": []}
    analysis, knowledge = sentence.analysis, known[sentence.lang]
    explainer, above = rater.models.explainer(sentence.lang), knowledge.levels_above
    words: list[Reply] = [
        {
            "start": (start := offset + first),
            "end": start + use.length,
            "lemma": word.lemma,
            "pos": use.pos,
            "level": (level := word.level),
            "unknown": level in above,
        }
        for first, use in zip(analysis.starts, analysis.uses, strict=True)
        if (word := use.word)
    ]
    to_utf16 = utf16_converter(sentence.text)
    if to_utf16:
        for described in words:
            described |= {edge: offset + to_utf16(described[edge] - offset) for edge in ("start", "end")}

    def place(tokens: Sequence[int]) -> Reply:
        placed = analysis.spans(tokens)
        if to_utf16:
            placed = [(to_utf16(start), to_utf16(end)) for start, end in placed]
        spans = [(offset + start, offset + end) for start, end in placed]
        return {"start": spans[0][0], "end": spans[-1][1], "words": spans}

    grammar = [
        {"id": found.id, "level": found.level, **place(tokens)} for found, tokens in analysis.structures
    ]
    expressions = [
        {
            "lemma": found.lemma,
            "level": found.level,
            "unknown": found.level in above,
            "meaning": found.meaning,
            "literal": found.may_be_literal,
            "offensive": explainer.explain_expression(found).offensive,
            **place(tokens),
        }
        for found, tokens in analysis.expressions
    ]
    if knowledge.exceptions:
        items = [use.word for use in analysis.uses if use.word]
        items += [found.as_word for found, _ in analysis.expressions]
        for described, item in zip(words + expressions, items, strict=True):
            if (unknown := knowledge.marked_unknown(item)) is not None:
                described |= {"unknown": True} if unknown else {"unknown": False, "known": True}
    hardest = hardest_words(sentence, knowledge, explainer)
    return {"words": words, "grammar": grammar, "expressions": expressions, "hardest": hardest}


def _refuse_too_many_sentences(blocks: Sequence[str]) -> None:
    most = MAX_SENTENCES_IN_TEXT
    # Counting marks is far quicker than splitting, and clears any real text.
    if len(blocks) + sum(block.count(mark) for block in blocks for mark in SENTENCE_MARKS) <= most:
        return
    if next(islice(chain.from_iterable(map(iter_sentences, blocks)), most, None), None):
        message = f"A request may hold up to {most:,} sentences. Send the text in parts."
        raise LisibleError("too_many_sentences", message, 413)
