"""Remembers what has been met between spaces, so that a sentence costs little more than its new words."""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lisible.languages import Lang
from lisible.rating.grammar.tagger import GAP, IDS_PER_TOKEN, PADDING
from lisible.rating.grammar.uses import Spelling, Use
from lisible.text.tokens import cut_chunk, find_chunks, is_plain_word, peel
from lisible.text.words import LONGEST_WORD

# A token's row has the tagger's ids, its lexeme's number, how far on the next row starts, and whether
# it is misspelt. What lies between tokens has a row too, so that rows can be laid end to end.
_LEXEME, _STEP, _MISSPELT = range(IDS_PER_TOKEN, IDS_PER_TOKEN + 3)
_ROW = struct.Struct(f"{_MISSPELT + 1}i")
_BLANK, _GAP = -2, -1
# Further than a model reads. Each mend copies its sentence, and one sentence can be a whole text.
_FURTHEST_MENDED = 4000


def _no_token(kind: int, step: int) -> bytes:
    return _ROW.pack(*[PADDING] * IDS_PER_TOKEN, kind, step, False)


_SPACE, _BETWEEN_SENTENCES = _no_token(_BLANK, 1), _no_token(_GAP, 0) * GAP


class TaggedSentence(NamedTuple):
    starts: Sequence[int]
    uses: list[Use]
    keys: Sequence[int]
    source: _Uses

    def retagged(self, token: int, tag: int) -> Use:
        key = self.keys[token]
        return self.source[key - key % len(self.source.tags) + tag]


class Tokens(NamedTuple):
    """Those of several sentences, end to end."""

    sentences: Sequence[str]
    rows: NDArray[np.intc]
    """With the tagger's gap after each sentence."""
    starts: NDArray[np.intp]
    """Each counts from the start of its own sentence."""
    ends_of_sentences: NDArray[np.intp]
    spellings: Sequence[Spelling]
    uses: _Uses

    @property
    def ids(self) -> NDArray[np.intc]:
        return self.rows[:, :IDS_PER_TOKEN]

    @property
    def lexemes(self) -> NDArray[np.intc]:
        """Negative in a gap."""
        return self.rows[:, _LEXEME]

    def read(self, tag_numbers: NDArray[np.intp]) -> Iterator[TaggedSentence]:
        keys = (self.lexemes * len(self.uses.tags) + tag_numbers).tolist()
        starts = tuple(self.starts.tolist())
        first = 0
        for last in self.ends_of_sentences.tolist():
            own = keys[first:last]
            yield TaggedSentence(starts[first:last], list(map(self.uses.__getitem__, own)), own, self.uses)
            first = last + GAP

    def mended_sentences(self) -> list[str | None]:
        """None for one that has no obvious misspelling."""
        mended: list[str | None] = [None] * len(self.sentences)
        for token in (self.rows[:, _MISSPELT] & (self.starts < _FURTHEST_MENDED)).nonzero()[0][::-1]:
            number, start = int(self.ends_of_sentences.searchsorted(token)), self.starts[token]
            text, meant = mended[number] or self.sentences[number], self.spellings[self.lexemes[token]]
            mended[number] = text[:start] + meant.form + text[start + meant.length :]
        return mended


class _Chunks(dict[str, bytes]):
    """The rows of each chunk."""

    def __init__(self, lang: Lang, meet: Callable[[Spelling], tuple[Spelling, Sequence[int]]]) -> None:
        self.spellings: list[Spelling] = []
        self._lang, self._meet = lang, meet
        # The rows of tokens that are not chunks of their own.
        self._others: dict[Spelling, bytes] = {}

    def __missing__(self, chunk: str) -> bytes:
        if is_plain_word(chunk, self._lang):
            learnt = self._learn(Spelling(chunk, len(chunk), True, ""))
        else:
            parts = peel(chunk)
            learnt = b"".join(map(self.__getitem__, parts) if parts else self._cut(chunk))
        if len(chunk) <= LONGEST_WORD:
            self[chunk] = learnt
        return learnt

    def _cut(self, chunk: str) -> Iterator[bytes]:
        tokens, place = cut_chunk(chunk, self._lang), 0
        for (start, end, form, kind), following in zip_longest(tokens, tokens[1:]):
            if start != place:
                yield _no_token(_BLANK, start - place)
            contraction = following.form if following and following.kind == "contraction" else ""
            written = Spelling(form, end - start, kind == "word", contraction)
            if written == Spelling(form, len(form), True, "") and is_plain_word(form, self._lang):
                yield self[form]
            else:
                yield self._others.get(written) or self._others.setdefault(written, self._learn(written))
            place = start if contraction else end
        if place != len(chunk):
            yield _no_token(_BLANK, len(chunk) - place)

    def _learn(self, written: Spelling) -> bytes:
        meant, ids = self._meet(written)
        known = len(self.spellings)
        self.spellings.append(meant)
        # Another thread may have added one too.
        number = self.spellings.index(meant, known)
        step = 0 if written.contraction else written.length
        return _ROW.pack(*ids, number, step, meant is not written and not written.form[0].isupper())


class _Uses(dict[int, Use]):
    """By the number of a lexeme times the number of tags, plus the number of a tag."""

    def __init__(
        self, spellings: Sequence[Spelling], tags: Sequence[str], read: Callable[[Spelling, str], Use]
    ):
        self._spellings, self.tags, self._read = spellings, tags, read

    def __missing__(self, key: int) -> Use:
        lexeme, tag = divmod(key, len(self.tags))
        use = self[key] = self._read(self._spellings[lexeme], self.tags[tag])
        return use


class Lexemes:
    """Safe to share between threads. It only grows, so once it is large its owner keeps the `earliest`.

    `meet` gives the spelling that was meant, with the tagger's ids. `read` says what it is under a tag.
    """

    def __init__(
        self,
        lang: Lang,
        tags: Sequence[str],
        meet: Callable[[Spelling], tuple[Spelling, Sequence[int]]],
        read: Callable[[Spelling, str], Use],
    ) -> None:
        self._empty = partial(Lexemes, lang, tags, meet, read)
        self._chunks = _Chunks(lang, meet)
        self._uses = _Uses(self._chunks.spellings, tags, read)

    def __len__(self) -> int:
        return max(len(self._chunks), len(self._chunks.spellings))

    def earliest(self, count: int) -> Lexemes:
        """A copy with only the chunks that were met first, which tend to be the commonest."""
        kept = self._empty()
        # Other threads may add lexemes meanwhile, so this snapshot bounds all that is copied after it.
        kept._chunks.spellings += self._chunks.spellings[:count]
        lexeme_count = len(kept._chunks.spellings)
        for chunk, rows in islice(self._chunks.copy().items(), count):
            if all(row[_LEXEME] < lexeme_count for row in _ROW.iter_unpack(rows)):
                kept._chunks[chunk] = rows
        limit = lexeme_count * len(self._uses.tags)
        kept._uses.update({key: use for key, use in self._uses.copy().items() if key < limit})
        return kept

    def cut(self, sentences: Sequence[str]) -> Tokens:
        rows_of = self._chunks.__getitem__
        packed = [_SPACE.join(map(rows_of, find_chunks(sentence))) for sentence in sentences]
        rows = np.frombuffer(_BETWEEN_SENTENCES.join([*packed, b""]), np.intc).reshape(-1, _MISSPELT + 1)
        places = rows[:, _STEP].cumsum() - rows[:, _STEP]
        [kept] = (rows[:, _LEXEME] != _BLANK).nonzero()
        rows, places = rows.take(kept, axis=0), places[kept]
        ends = (rows[:, _LEXEME] == _GAP).nonzero()[0][::GAP]
        offsets = np.append(0, places[ends[:-1]]).repeat(np.diff(ends, prepend=-GAP))
        return Tokens(sentences, rows, places - offsets, ends, self._chunks.spellings, self._uses)
