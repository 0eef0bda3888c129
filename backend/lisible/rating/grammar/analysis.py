"""Reads sentences: their words as used there, their structures and their expressions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lisible.languages import LANGUAGES
from lisible.rating.batches import Later, batches_of, in_batches
from lisible.rating.grammar.accents import AccentRestorer
from lisible.rating.grammar.acronyms import is_acronym
from lisible.rating.grammar.expressions import ExpressionFinder, FoundExpression
from lisible.rating.grammar.lexemes import Lexemes, TaggedSentence
from lisible.rating.grammar.structures import FoundStructure, StructureFinder
from lisible.rating.grammar.tagger import TaggerSettings, TaggerVocabulary, start_tagging
from lisible.rating.grammar.uses import Spelling, Use, WordReader, WordUse, part_of_speech
from lisible.rating.network import Session
from lisible.rating.sorted_lines import SortedLines
from lisible.rating.spelling import word_meant
from lisible.rating.words.names import (
    MAX_INITIALISM_LENGTH,
    capital_marks_name,
    capitals_are_style,
)
from lisible.rating.words.rater import HARD_FROM_SCORE, WordRater
from lisible.rating.words.table import WordTable

# Start, end and word, in code points.
PlacedWord = tuple[int, int, WordUse]
Span = tuple[int, int]

MOST_LEXEMES, KEPT_LEXEMES = 45_000, 30_000
# The tagger runs on one part while the next is cut.
_CHARACTERS_TAGGED_AT_ONCE = 6000


class Analysis(NamedTuple):
    starts: Sequence[int] = ()
    uses: Sequence[Use] = ()
    structures: Sequence[FoundStructure] = ()
    expressions: Sequence[FoundExpression] = ()

    @property
    def words(self) -> list[PlacedWord]:
        """Names, numbers and addresses are left out."""
        return [
            (start, start + use.length, use.word)
            for start, use in zip(self.starts, self.uses, strict=True)
            if use.word
        ]

    @property
    def items(self) -> list[PlacedWord]:
        """What there is to know: the words, with each expression in place of those that make it."""
        if not self.expressions:
            return self.words
        placed = [(self.spans(tokens), expression.as_word) for expression, tokens in self.expressions]
        taken = {start for spans, _ in placed for start, _ in spans}
        items = [word for word in self.words if word[0] not in taken]
        return sorted(items + [(spans[0][0], spans[-1][1], word) for spans, word in placed])

    def spans(self, tokens: Sequence[int]) -> list[Span]:
        """Where these tokens are. A word and its contraction are one span."""
        return list(dict.fromkeys((self.starts[t], self.starts[t] + self.uses[t].length) for t in tokens))


@dataclass(frozen=True)
class Tagger:
    session: Session
    settings: TaggerSettings
    word_ids: SortedLines


class Analyser:
    """Safe to share between threads."""

    def __init__(
        self, tagger: Tagger, words: WordRater, structures: StructureFinder, expressions: ExpressionFinder
    ) -> None:
        self.structures, self.expressions = structures, expressions
        self._session, self._lang = tagger.session, words.lang
        self._vocabulary = TaggerVocabulary(tagger.word_ids, tagger.settings.ending_ids)
        self._reader = WordReader(words, tagger.settings)
        self._words, self._accents = words.model, AccentRestorer(words.model)
        self._resolve_variant = words.resolve_variant
        self._lexemes = Lexemes(self._lang, tagger.settings.tags, self._meet, self._use)

    async def analyse(self, sentences: Sequence[str]) -> list[Analysis]:
        return [each async for each in in_batches(lambda batch: self.start(batch)[0], sentences, len)]

    def start(self, sentences: Sequence[str]) -> tuple[Later[list[Analysis]], list[str | None]]:
        """Also gives each sentence as it was meant, if it has an obvious misspelling."""
        if len(self._lexemes) >= MOST_LEXEMES:
            self._lexemes = self._lexemes.earliest(KEPT_LEXEMES)
        parts = map(self._lexemes.cut, batches_of(sentences, len, _CHARACTERS_TAGGED_AT_ONCE))
        started = [(tokens, start_tagging(self._session, tokens.ids)) for tokens in parts]

        async def analysed() -> list[Analysis]:
            # A step is taken for all sentences before the next, so its tables stay in the processor's cache.
            read = [each for tokens, tags in started for each in tokens.read(await tags())]
            structures = list(map(self._structures, read))
            for sentence, each in zip(sentences, read, strict=True):
                _leave_out_names(sentence, each.starts, each.uses, self._words.table)
            return [
                Analysis(each.starts, each.uses, found, self.expressions.find(each.uses))
                for each, found in zip(read, structures, strict=True)
            ]

        return analysed, [each for tokens, _ in started for each in tokens.mended_sentences()]

    def _structures(self, sentence: TaggedSentence) -> list[FoundStructure]:
        """Corrects its tags first."""
        corrections, structures = self.structures.search([use.code for use in sentence.uses])
        if not corrections:
            return structures
        for token, tag in corrections.items():
            sentence.uses[token] = sentence.retagged(token, tag)
        return self.structures.search([use.code for use in sentence.uses])[1]

    def _meet(self, spelling: Spelling) -> tuple[Spelling, Sequence[int]]:
        form = self._resolve_variant(spelling.form) if spelling.is_word else spelling.form
        if form != spelling.form:
            entry = self._words.table.get(spelling.form.lower())
            if entry and entry.other and entry.other.role == "verb":
                # The tagger decides between the two, so it reads the written form.
                return spelling._replace(form=form, verb_form=spelling.form), self._vocabulary.encode(
                    spelling.form
                )
        elif spelling.is_word and not form.islower():
            form = self._accents.restored(form)
        elif spelling.is_word and not spelling.contraction:
            form = word_meant(form, self._words) or form
        meant = spelling if form == spelling.form else spelling._replace(form=form)
        return meant, self._vocabulary.encode(form)

    def _use(self, spelling: Spelling, tag: str) -> Use:
        written, length, is_word, contraction, verb_form = spelling
        if verb_form and tag.startswith("VERB"):
            written = verb_form
        form, pos = written if written.islower() else written.lower(), part_of_speech(tag)
        if written != form and (twin := LANGUAGES[self._lang].accented_twins.get(f"{form}/{pos}")):
            written, form = twin.capitalize(), twin
        word = self._reader.read(written, contraction, tag) if is_word else None
        lemma = word.lemma if word else self._reader.lemma(form, tag)
        if not lemma.islower():
            lemma = lemma.lower()
        may_be_name = bool(word and self._reader.may_be_name(written, word))
        return Use(form, lemma, tag, pos, length, word, may_be_name, self.structures.code(form, lemma, tag))


def _leave_out_names(sentence: str, starts: Sequence[int], uses: list[Use], table: WordTable) -> None:
    is_styled, is_uncased = None, sentence.islower()
    for number in [number for number, use in enumerate(uses) if use.may_be_name]:
        start, use = starts[number], uses[number]
        is_hard = bool(use.word and use.word.score >= HARD_FROM_SCORE)
        if sentence[start].islower():
            # Where nothing has a capital, as in captions, the lack of one says nothing.
            if is_uncased:
                uses[number] = use.as_name()
        elif use.length > MAX_INITIALISM_LENGTH and sentence[start : start + use.length].isupper():
            if is_hard and is_acronym(sentence, starts, uses, number, table):
                uses[number] = use.as_name()
        elif start or is_hard:
            is_styled = capitals_are_style(sentence) if is_styled is None else is_styled
            if not is_styled and capital_marks_name(
                sentence, start, start + use.length, is_hard, use.pos == "PROPN"
            ):
                uses[number] = use.as_name()
