"""A table of sorted, tab-separated lines, searched without being parsed."""

import gzip
from bisect import bisect_right
from collections.abc import Mapping, Sequence

_BYTES_PER_BLOCK = 400


class SortedLines:
    """As a dictionary, half a million entries would take a second to load and 100 MB to hold."""

    def __init__(self, lines: bytes) -> None:
        self._lines = lines
        self._starts = [0]
        while (start := lines.find(b"\n", self._starts[-1] + _BYTES_PER_BLOCK, -1)) > 0:
            self._starts.append(start)
        self._firsts = [lines[start + 1 : lines.index(b"\t", start)] for start in self._starts[1:]]
        self._starts.append(len(lines))

    def get(self, key: str) -> list[str] | None:
        """The fields after the key."""
        wanted = key.encode(errors="replace")
        block = bisect_right(self._firsts, wanted)
        start = self._lines.find(b"\n%b\t" % wanted, self._starts[block], self._starts[block + 1])
        if start < 0:
            return None
        return self._lines[start + len(wanted) + 2 : self._lines.index(b"\n", start + 1)].decode().split("\t")


def pack_lines(rows: Mapping[str, Sequence[object]]) -> bytes:
    lines = ("\t".join([key, *map(str, fields)]) for key, fields in sorted(rows.items()))
    return gzip.compress("\n".join(["", *lines, ""]).encode(), mtime=0)
