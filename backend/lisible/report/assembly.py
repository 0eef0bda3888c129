"""Completes a draft: hardest sentences, word lists, grammar, fit, and what is above a class."""

from collections.abc import Sequence

from lisible.rating.fit import fit_of
from lisible.rating.learner import Knowledge
from lisible.rating.levels import LEVELS, Level
from lisible.rating.words.counts import shares_of
from lisible.report.draft import Draft, language_to_report, nothing_to_rate
from lisible.report.grammar import grammar_of
from lisible.report.options import Options
from lisible.report.sentences import describe_sentences
from lisible.report.types import ForClass, Report, Sentence
from lisible.report.unreadable_words import find_unreadable_words
from lisible.report.vocabulary import Vocabulary

_HARDEST = 10


def assemble(draft: Draft, name: str, options: Options) -> Report:
    rated = [each.rated for each in draft.sentences]
    lang = language_to_report(rated)
    if draft.summary is None:
        raise nothing_to_rate()
    are_words_wanted = options.words_up_to is None or len(rated) <= options.words_up_to
    keep_words = are_words_wanted and (draft.kind != "table" or options.class_level is not None)
    rater = options.rater.core
    sentences = describe_sentences(draft.sentences, rater, keep_words)
    vocabulary = Vocabulary(rated, lang, rater)
    knowledge = rater.learner.knowledge(lang)
    class_level = options.class_level
    return Report(
        name=name,
        kind=draft.kind,
        unit=draft.unit,
        title=draft.title,
        lang=lang,
        summary=draft.summary,
        unread=[*draft.unread, *find_unreadable_words(rated)],
        word_count=vocabulary.words_by_level.total(),
        word_shares=shares_of(vocabulary.words_by_level),
        fit=fit_of(rated, lang, draft.summary, rater) if knowledge.level in LEVELS else None,
        hardest_sentences=_hardest(sentences),
        hardest_words=vocabulary.hardest(),
        # A teacher's own words say nothing of what the class knows.
        words_to_learn=vocabulary.to_learn(Knowledge(level=class_level) if class_level else knowledge),
        cloud=vocabulary.cloud(),
        expressions=vocabulary.expressions(),
        grammar=grammar_of(sentences, lang),
        strong_language=vocabulary.has_strong_language,
        for_class=_for_class(sentences, vocabulary, class_level) if class_level else None,
        chapters=draft.chapters,
        film=draft.film,
        table=draft.table,
        sentences=sentences,
    )


def _hardest(sentences: Sequence[Sentence]) -> list[int]:
    """A refrain counts once."""
    first = {each.text: index for index, each in reversed(list(enumerate(sentences))) if each.score}
    return sorted(first.values(), key=lambda index: (-(sentences[index].score or 0), index))[:_HARDEST]


def _for_class(sentences: Sequence[Sentence], vocabulary: Vocabulary, level: Level) -> ForClass:
    levels = {index: each.level for index, each in enumerate(sentences) if each.level}
    above = [index for index, its_level in levels.items() if its_level > level]
    shares = shares_of(vocabulary.words_by_level)
    word_share = sum(share for its_level, share in shares.items() if its_level > level)
    return ForClass(
        level, above, round(len(above) / len(levels), 4), round(word_share, 4), vocabulary.glossary(level)
    )
