"""StarDict: an `.ifo` description, an `.idx` of headwords, a `.dict` of articles, maybe a `.syn`."""

import gzip
import io
import re
from collections.abc import Iterator, Mapping
from itertools import chain, count

from lisible.files import limits
from lisible.learner.dictionary_formats.articles import (
    MAX_ARTICLE_LENGTH,
    Alias,
    Article,
    Contents,
    Line,
    articles_of,
    invalid,
    text_lines,
)
from lisible.learner.dictionary_formats.markup import parse_markup

ENDINGS = (".ifo", ".idx", ".idx.gz", ".dict", ".dict.dz", ".syn", ".syn.dz")

_TEXT_TYPES = "mlyw"
_MARKUP_TYPES = "hgxk"
_FREEDICT_TITLE = re.compile("freedict|wikdict", re.I)
_LONGEST_HEADWORD = 256
_MOST_ENTRIES = 5_000_000


def read_stardict(files: Mapping[str, bytes], stem: str) -> Contents:
    lines = files[f"{stem}.ifo"].decode("utf-8-sig", "replace").splitlines()
    about = {name.strip(): value.strip() for name, _, value in (line.partition("=") for line in lines)}
    index, data = _part(files, f"{stem}.idx"), _part(files, f"{stem}.dict")
    if index is None or data is None:
        raise invalid(
            "A StarDict dictionary needs its .ifo, .idx and .dict files together, and one is missing."
        )
    width = 8 if about.get("idxoffsetbits") == "64" else 4
    places = [
        (word, int.from_bytes(numbers[:width]), int.from_bytes(numbers[width:]))
        for word, numbers in _records(index, width + 4)
    ]
    if int(about.get("idxfilesize", 0)) > len(index) or any(at + size > len(data) for _, at, size in places):
        raise EOFError
    # Any number of headwords may point at one long article.
    read = sum(min(size, MAX_ARTICLE_LENGTH) for _, _, size in places)
    limits.refuse_above_size(read, limits.MAX_UNPACKED_BYTES, "Unpacked, this dictionary is")

    def articles() -> Iterator[Article]:
        view, types = memoryview(data), about.get("sametypesequence", "")
        is_freedict = bool(_FREEDICT_TITLE.search(about.get("bookname", "")))
        for word, at, size in places:
            yield from articles_of(word, _lines(view[at : at + size], types, is_freedict))

    aliases = (
        Alias(word, places[int.from_bytes(number)][0])
        for word, number in _records(_part(files, f"{stem}.syn") or b"", 4)
    )
    return Contents(about.get("bookname") or stem.rpartition("/")[2], chain(articles(), aliases))


def _part(files: Mapping[str, bytes], name: str) -> bytes | None:
    packed = files.get(f"{name}.dz") or files.get(f"{name}.gz")
    if name in files or not packed:
        return files.get(name)
    with gzip.open(io.BytesIO(packed)) as stream:
        data = stream.read(limits.MAX_UNPACKED_BYTES + 1)
    limits.refuse_above_size(len(data), limits.MAX_UNPACKED_BYTES, "Unpacked, this dictionary is")
    return data


def _records(data: bytes, size: int) -> Iterator[tuple[str, bytes]]:
    """Each is a word, a zero, and `size` bytes."""
    record, place = re.compile(rb"([^\0]{0,%d})\0(.{%d})" % (_LONGEST_HEADWORD * 4, size), re.DOTALL), 0
    for number in count(1):
        if place == len(data):
            return
        if not (found := record.match(data, place)):
            raise EOFError
        limits.refuse_above(number, _MOST_ENTRIES, "entries")
        place = found.end()
        yield found[1].decode(errors="replace"), found[2]


def _lines(article: memoryview, types: str, is_freedict: bool) -> list[Line]:
    """Without `types`, each field starts with its own. Only text and markup are read."""
    lines, place = [], 0
    for number in range(len(types) or MAX_ARTICLE_LENGTH):
        if place >= len(article):
            break
        kind, place = (types[number], place) if types else (chr(article[place]), place + 1)
        if kind.isupper():
            place += 4 + int.from_bytes(article[place : place + 4])
            continue
        field = bytes(article[place : place + MAX_ARTICLE_LENGTH]).partition(b"\0")[0]
        text = field.decode(errors="replace")
        if kind in _TEXT_TYPES:
            lines += text_lines(text)
        elif kind in _MARKUP_TYPES:
            lines += parse_markup(text if kind == "h" else text.replace("\n", "<br>"), is_freedict)
        if len(field) == MAX_ARTICLE_LENGTH:
            break
        place += len(field) + 1
    return lines
