"""Finds and looks up the words of many texts at once, with no step of Python for each word.

A spelling is known by a 64-bit key, so that a list of words takes eight bytes each.
"""

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Places = NDArray[np.intp]

LETTER, CAPITAL, LOWER_CASE, DIGIT = 1, 2, 4, 8

# A key is the sum of each character times a power of this. Being odd, it has an inverse.
_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 2**64)
_PAST_ALL_LETTERS = 0x34000
_SPACE, _NEW_LINE = map(ord, " \n")


def _character_kinds() -> NDArray[np.uint8]:
    characters = np.arange(_PAST_ALL_LETTERS + 1, dtype=np.uint32).view("U1")
    [places] = np.strings.isalnum(characters).nonzero()
    alphanumeric, kinds = characters[places], np.zeros(len(characters), np.uint8)
    case = CAPITAL * np.strings.isupper(alphanumeric) + LOWER_CASE * np.strings.islower(alphanumeric)
    letter = LETTER * ~np.strings.isdecimal(alphanumeric)
    kinds[places] = letter + case + DIGIT * np.strings.isdigit(alphanumeric)
    return kinds


_KINDS = _character_kinds()


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _powers(base: int, count: int) -> Keys:
    return np.full(count, base, np.uint64).cumprod(dtype=np.uint64)


class Spellings:
    """Gives the key of any stretch of a text."""

    def __init__(self, codes: NDArray[np.uint32]) -> None:
        self._sums = np.zeros(len(codes) + 1, np.uint64)
        np.cumsum(codes * _powers(_BASE, len(codes)), out=self._sums[1:])
        self._shifts = _powers(_INVERSE, len(codes) + 1) * np.uint64(_BASE)

    def keys(self, starts: Places, ends: Places) -> Keys:
        return (self._sums[ends] - self._sums[starts]) * self._shifts[starts]


def listed_keys(listing: str) -> tuple[Keys, Places]:
    """For the words between spaces and line ends: their keys, and the numbers of their lines."""
    codes = code_points(f"{listing}\n")
    [ends] = ((codes == _SPACE) | (codes == _NEW_LINE)).nonzero()
    starts = np.append(0, ends[:-1] + 1)
    lines = np.append(0, (codes[ends[:-1]] == _NEW_LINE).cumsum())
    is_word = starts < ends
    return Spellings(codes).keys(starts[is_word], ends[is_word]), lines[is_word]


class KeyIndex:
    """Finds many keys among sorted ones. Halving would wait on memory at every step, for each in turn."""

    def __init__(self, listed: Keys) -> None:
        self._listed = np.append(listed, ~np.uint64(0))
        bits = len(listed).bit_length() + 1
        self._shift = np.uint64(64 - bits)
        counts = np.bincount((listed >> self._shift).astype(np.intp), minlength=1 << bits)
        self._first_by_prefix = (counts.cumsum() - counts).astype(np.int32)

    def rows_of(self, keys: Keys) -> Places:
        """One that is missing has -1."""
        rows = self._first_by_prefix.take((keys >> self._shift).astype(np.intp)).astype(np.intp)
        while (is_further := (found := self._listed.take(rows)) < keys).any():
            rows += is_further
        return np.where(found == keys, rows, -1)

    def row_of(self, spelling: str) -> int:
        key = code_points(spelling) @ _powers(_BASE, len(spelling))
        row = int(self._listed.searchsorted(key))
        return row if self._listed[row] == key else -1


class Pieces:
    """Each run of letters, and each other character but a space. Every text opens with a piece of its own."""

    def __init__(self, texts: list[str]) -> None:
        # `İ` alone grows longer in lower case.
        self.text = "".join(["\n" + text.replace("\n", " ") for text in texts]).replace("İ", "I")
        codes = code_points(self.text)
        kinds = _KINDS.take(codes, mode="clip")
        is_edge = np.ones(len(codes) + 1, np.bool_)
        is_edge[1:-1] = kinds[1:] & kinds[:-1] & LETTER == 0
        [edges] = is_edge.nonzero()
        [kept] = (codes[edges[:-1]] != _SPACE).nonzero()
        self.starts, self.ends = edges[kept], edges[kept + 1]
        self.first_codes, self.first_kinds = codes[self.starts], kinds[self.starts]
        self.has_capital = np.bitwise_or.reduceat(kinds, self.starts) & CAPITAL > 0
        self.spellings = Spellings(code_points(self.text.lower()))
        self.is_opening = self.first_codes == _NEW_LINE
        self.texts = self.is_opening.cumsum() - 1
        """The number of each piece's text."""

    def keys(self) -> Keys:
        """Of each piece in lower case."""
        return self.spellings.keys(self.starts, self.ends)

    def count_by_text(self, chosen: NDArray[np.bool_]) -> Places:
        return np.bincount(self.texts[chosen], minlength=self.texts[-1] + 1)
