"""Builds every gap-fill item that a text offers, as candidates for the exercises."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from lisible.rating.grammar.analysis import Span
from lisible.report.handout.items import cut_at, hash_sentence, is_offensive, items_of, normalize_words
from lisible.report.handout.quotations import find_balanced_span
from lisible.report.types import Sentence

_GAP = "_" * 14
_MIN_WORD_COUNT = 4
_APOSTROPHES = ("'", "’", "ʼ")
_CONTRACTION = re.compile(r"(?<![\w'’ʼ])\w++(?:['’ʼ]\w++)+")


@dataclass(frozen=True)
class Source:
    """A sentence that can be printed as an item."""

    id: str
    index: int
    sentence: Sentence
    span: Span
    """The part of `sentence.text` that is printed."""

    @cached_property
    def lemmas(self) -> frozenset[str]:
        words, expressions = self.sentence.words, self.sentence.expressions
        return frozenset([word.lemma for word in words] + [expression.lemma for expression in expressions])


@dataclass(frozen=True)
class GapItem:
    exercise: str
    source: Source
    pieces: list[str]
    """The printed text, split so that the pieces at odd indexes are the gaps."""
    hint: str = ""
    lemma: str | None = None
    """The glossary entry that is tested. None in an exercise on a structure."""

    @property
    def answer(self) -> str:
        return " … ".join(self.pieces[1::2])

    @property
    def prompt(self) -> str:
        return _GAP.join(self.pieces[::2]) + (f" ({self.hint})" if self.hint else "")

    def reveals(self, other: GapItem) -> bool:
        """Return whether this item prints, or also asks for, the answer of `other`."""
        if self.source.id == other.source.id or other.lemma in self.source.lemmas:
            return True
        # Without a lemma or a hint, the answer consists of function words, which any sentence may have.
        return bool(other.lemma or other.hint) and any(
            answer in self._visible_words for answer in other._answer_words
        )

    @cached_property
    def _visible_words(self) -> str:
        return f" {' | '.join(map(normalize_words, self.pieces[::2]))} "

    @cached_property
    def _answer_words(self) -> list[str]:
        gaps = [normalize_words(gap) for gap in self.pieces[1::2]]
        # One word of an answer in several parts, such as an auxiliary, does not reveal the answer.
        return [f" {gap} " for gap in gaps if len(gaps) == 1 or " " in gap]


def find_sources(sentences: Sequence[Sentence], title: str) -> list[Source]:
    """Return the usable sentences. A repeated one counts once, and one that is also `title` never."""
    sources, seen_ids = [], {hash_sentence(title)}
    for index, sentence in enumerate(sentences):
        source_id = hash_sentence(sentence.text)
        is_too_short = len(sentence.text.split()) < _MIN_WORD_COUNT
        if source_id in seen_ids or is_too_short or sentence.heading or is_offensive(sentence):
            continue
        if span := find_balanced_span(sentence.text):
            seen_ids.add(source_id)
            sources.append(Source(source_id, index, sentence, span))
    return sources


def build_lemma_items(exercise: str, sources: Sequence[Source], lemmas: Collection[str]) -> Iterator[GapItem]:
    """Yield an item for each sentence that has one of `lemmas` exactly once."""
    for source in sources:
        items = [item for item in items_of(source.sentence) if item.lemma in lemmas]
        for item in items:
            if [other.lemma for other in items].count(item.lemma) == 1:
                pieces, attached_words = _cut_gaps(source, item.spans)
                # The word box lists a word as it is in the gap, and an expression by its lemma.
                hint = ", ".join(attached_words) if item.is_expression else ""
                yield GapItem(exercise, source, pieces, hint, item.lemma)


def build_structure_items(sources: Sequence[Source], structure_id: str) -> Iterator[GapItem]:
    for source in sources:
        if uses := [use.words for use in source.sentence.grammar if use.id == structure_id]:
            pieces, _ = _cut_gaps(source, [span for spans in uses for span in spans])
            hints = (
                ", ".join([*_cut_gaps(source, spans)[1], *_find_verbs(source.sentence, spans)])
                for spans in uses
            )
            yield GapItem("structure", source, pieces, "; ".join(filter(None, hints)))


def _cut_gaps(source: Source, spans: Sequence[Span]) -> tuple[list[str], list[str]]:
    """Return the pieces of `source`, and the other words that the gaps hide along with `spans`.

    A gap never splits an elision: the spans of `n'` and `pas` give the gap `n'est pas`, and the word `est`.
    """
    text, (start, end) = source.sentence.text, source.span
    contractions = [match.span() for match in _CONTRACTION.finditer(text) if _overlaps(match.span(), spans)]
    attached_words = []
    for word in source.sentence.words:
        span, form = (word.start, word.end), text[word.start : word.end]
        if not _overlaps(span, contractions):
            continue
        if not _overlaps(span, spans):
            attached_words.append(word.lemma if form.endswith(_APOSTROPHES) else form)
        elif word.pos == "PRON" and _CONTRACTION.fullmatch(form):
            # `we've` is one word, so the gap hides the subject along with the auxiliary.
            attached_words.append(word.lemma)
    gaps = [(max(first, start) - start, last - start) for first, last in (*spans, *contractions)]
    return cut_at(text[start:end], gaps), attached_words


def _overlaps(span: Span, others: Sequence[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _find_verbs(sentence: Sentence, spans: Sequence[Span]) -> list[str]:
    """Return the lemmas to conjugate. An auxiliary is part of the answer, unless it is the only verb."""
    starts = {start for start, _ in spans}
    words = [word for word in sentence.words if word.start in starts]
    verbs = [word.lemma for word in words if word.pos in ("VERB", "ADJ")]
    return verbs or [word.lemma for word in words if word.pos == "AUX"][-1:]
