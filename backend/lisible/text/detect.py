"""Tells French and English from each other and from other languages, by the frequency of their words.

Whole words settle a three-word sentence that letter sequences leave in doubt, and cost less to look up.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from lisible.languages import LANGS, Lang, primary_subtag
from lisible.text.pieces import LETTER, LOWER_CASE, KeyIndex, Pieces, listed_keys

# How rare a text's words are in each language, where 100 is a factor of ten. Several texts have a row each.
Evidence = NDArray[np.int64]

_UNLISTED = "und"
LISTED = (*LANGS, *"es pt it ca ro de nl sv nb da is fi pl cs sk sl sh hu tr lt lv id fil vi".split())  # noqa: SIM905
_CODES = (*LISTED, _UNLISTED)
_COLUMNS = {code: column for column, code in enumerate(_CODES)}

UNLISTED_RARITY = 720
_UNKNOWN_TO_OTHERS = 680
# A language without a list finds every word this rare, so it wins where most words are unknown.
_ANY_WORD_IF_UNLISTED = 520
_HANDICAP_OF_OTHERS = 100
_HINT_WEIGHT = 200
_BLOCK_WEIGHT = 500
_SENTENCES_AT_ONCE = 200

_UNKNOWN_WORD = [
    *(UNLISTED_RARITY if code in LANGS else _UNKNOWN_TO_OTHERS for code in LISTED),
    _ANY_WORD_IF_UNLISTED,
]
_FOREIGN_WORD = np.array([UNLISTED_RARITY] * len(LISTED) + [0])
_HANDICAPS = np.array([0 if code in LANGS else _HANDICAP_OF_OTHERS for code in _CODES])

# The frequency lists keep English contractions whole and cut French elisions.
_CONTRACTIONS = KeyIndex(np.sort(listed_keys("'t 's 'm 'd 're 've 'll 'hui")[0]))
_NAME_PARTICLE = re.compile(r" (?:d[aeiu]|del|v[ao]n) (?=[A-Z])")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u1f00-\u1fff\u2d00-\u2ddf\u3040-\ud7ff]")
# From Greek to Arabic, words have spaces between them. In later scripts each character counts as one.
_WORD_IN_OTHER_SCRIPT = re.compile(rf"[\u0370-\u06ff\u1f00-\u1fff]+|{_OTHER_SCRIPT.pattern}")


def pack_rarities(by_language: Mapping[str, Mapping[str, int]]) -> bytes:
    """The detector's table: the words' keys, then a row for each word, and a last one for all others."""
    keys = {code: listed_keys("\n".join(words)) for code, words in by_language.items()}
    listed = np.unique(np.concatenate([each for each, _ in keys.values()]))
    table = np.tile(np.array(_UNKNOWN_WORD, np.uint16), (len(listed) + 1, 1))
    for code, (each, lines) in keys.items():
        table[listed.searchsorted(each), _COLUMNS[code]] = np.array(list(by_language[code].values()))[lines]
    return listed.tobytes() + table.tobytes()


class Detector:
    def __init__(self, read_table: Callable[[], bytes]) -> None:
        self._read_table = read_table

    @cached_property
    def _table(self) -> tuple[KeyIndex, NDArray[np.uint16]]:
        packed = self._read_table()
        keys = np.frombuffer(packed, np.uint64, len(packed) // (8 + 2 * len(_CODES)))
        return KeyIndex(keys), np.frombuffer(packed, np.uint16, offset=keys.nbytes).reshape(-1, len(_CODES))

    def knows(self, word: str) -> bool:
        """Whether any language lists this word, which is in lower case."""
        return self._table[0].row_of(word) >= 0

    def get_rarity(self, word: str, lang: Lang) -> int:
        """Return -100 times the base-10 logarithm of the frequency of `word`, or `UNLISTED_RARITY`."""
        index, table = self._table
        return int(table[index.row_of(word.casefold()), _COLUMNS[lang]])

    def language_of_word(self, word: str) -> str:
        index, table = self._table
        return _likeliest(table[index.row_of(word.casefold()), None].astype(np.int64), [""], 0)[0]

    def weigh(self, sentence: str) -> Evidence:
        """For many, `weigh_each` is far quicker."""
        evidence: Evidence = self.weigh_each([sentence])[0]
        return evidence

    def weigh_each(self, sentences: Sequence[str]) -> Evidence:
        """The evidence in each normalised sentence."""
        evidence = np.empty((len(sentences), len(_CODES)), np.int64)
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            some = slice(start, start + _SENTENCES_AT_ONCE)
            evidence[some] = self._weigh_words(sentences[some])
        return evidence

    def _weigh_words(self, sentences: Sequence[str]) -> Evidence:
        # The lists have `ss` for `ß`.
        pieces = Pieces([_NAME_PARTICLE.sub(" ", sentence).replace("ß", "ss") for sentence in sentences])
        is_word, ends = pieces.first_kinds & LETTER > 0, pieces.ends.copy()
        hosts = _hosts_of_contractions(pieces, is_word)
        ends[hosts], is_word[hosts + 2] = ends[hosts + 2], False
        words_so_far = is_word.cumsum()
        is_first = is_word & (words_so_far == words_so_far[pieces.is_opening][pieces.texts] + 1)
        # Names belong to no language, so words with a capital count only where there is little else.
        is_plain = is_word & ~is_first & ~pieces.has_capital & (pieces.first_kinds & LOWER_CASE > 0)
        counts = is_first | is_plain | (is_word & (pieces.count_by_text(is_plain) < 2)[pieces.texts])
        index, table = self._table
        keys = pieces.spellings.keys(pieces.starts[counts], ends[counts])
        sums = np.zeros((len(keys) + 1, len(_CODES)), np.int32)
        table.take(index.rows_of(keys), axis=0).cumsum(axis=0, dtype=np.int32, out=sums[1:])
        edges = np.append(0, pieces.count_by_text(counts).cumsum())
        evidence: Evidence = (sums[edges[1:]] - sums[edges[:-1]]).astype(np.int64)
        if _OTHER_SCRIPT.search(pieces.text):
            for row, sentence in zip(evidence, sentences, strict=True):
                if len(_OTHER_SCRIPT.findall(sentence)) * 3 > len(sentence):
                    row += len(_WORD_IN_OTHER_SCRIPT.findall(sentence)) * _FOREIGN_WORD
        return evidence


def _hosts_of_contractions(pieces: Pieces, is_word: NDArray[np.bool_]) -> NDArray[np.intp]:
    [hosts] = (is_word[:-2] & (pieces.first_codes[1:-1] == ord("'")) & ~pieces.has_capital[2:]).nonzero()
    endings = pieces.spellings.keys(pieces.ends[hosts], pieces.ends[hosts + 2])
    contracted: NDArray[np.intp] = hosts[_CONTRACTIONS.rows_of(endings) >= 0]
    return contracted


def judge_block(sentences: Sequence[Evidence] | Evidence, hint: str | None) -> str:
    """The code of a block's language. The hint, a tag such as `fr-CA`, settles what is too short to tell."""
    return _likeliest(np.sum(sentences, axis=0, keepdims=True), [primary_subtag(hint)], _HINT_WEIGHT)[0]


def judge_sentence(sentence: Evidence, block: str) -> str:
    """The block's language, unless the sentence is plainly in another, as a quotation may be."""
    return _likeliest(sentence[None], [block], _BLOCK_WEIGHT)[0]


def judge_blocks(sentences: Evidence, sizes: Sequence[int], hint: str | None) -> tuple[list[str], list[str]]:
    """As the two above, for each block and each sentence. `sizes` counts the sentences of each block."""
    totals = np.add.reduceat(sentences, [0, *accumulate(sizes[:-1])])
    blocks = _likeliest(totals, [primary_subtag(hint)] * len(sizes), _HINT_WEIGHT)
    around = [block for block, size in zip(blocks, sizes, strict=True) for _ in range(size)]
    return blocks, _likeliest(sentences, around, _BLOCK_WEIGHT)


def _likeliest(evidence: Evidence, favoured: Sequence[str], weight: int) -> list[str]:
    rarities = evidence + _HANDICAPS
    if favoured[0]:
        columns = [_COLUMNS.get(code, _COLUMNS[_UNLISTED]) for code in favoured]
        rarities[np.arange(len(columns)), columns] -= weight
    return [_CODES[column] for column in rarities.argmin(axis=1).tolist()]
