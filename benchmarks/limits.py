"""Time `lisible rate` on files just past each limit, or just under: python -m benchmarks.limits DATA

DATA is the folder that docs/data.md describes, whose French sentences fill the files. A file that is under
the limits takes minutes, so those are rated only with --under.
"""

import argparse
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import as_csv, french_sentences
from benchmarks.measuring import THIS, print_table, take
from benchmarks.processes import run_python
from lisible.files import limits
from lisible.files.subtitles import reader as subtitles
from tests.files import makers

UNDER, PAST = 0.98, 1.02
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

Pool = Iterator[str]


def paragraphs(pool: Pool, characters: int, sentences: int = 5) -> list[str]:
    return take(iter(lambda: " ".join(islice(pool, sentences)), ""), characters)


def text(pool: Pool, characters: int) -> bytes:
    return "\n\n".join(paragraphs(pool, characters)).encode()


def words(pool: Pool, count: int, bullet: str = "") -> bytes:
    found = (word for line in pool for word in re.findall(r"[^\W\d_]+", line))
    return "".join(f"{bullet}{word}\n" for word in islice(found, count)).encode()


def markdown_list(pool: Pool, marks: int) -> bytes:
    """Each item counts twice: for its line, and for its dash."""
    return words(pool, marks // 2, "- ")


def web_page(pool: Pool, characters: int) -> bytes:
    return "".join(f"<p>{escape(each)}</p>" for each in paragraphs(pool, characters)).encode()


def docx(pool: Pool, characters: int) -> bytes:
    body = "".join(
        f"<w:p><w:r><w:t>{escape(each)}</w:t></w:r></w:p>" for each in paragraphs(pool, characters)
    )
    document = f'<w:document xmlns:w="urn:word"><w:body>{body}</w:body></w:document>'
    return bytes(makers.archive({"word/document.xml": document}))


def epub(pool: Pool, characters: int) -> bytes:
    chapters = {f"Chapitre {n}": list(map(escape, paragraphs(pool, characters // 100))) for n in range(100)}
    return bytes(makers.epub(chapters))


def srt(pool: Pool, characters: int) -> bytes:
    return bytes(makers.srt(paragraphs(pool, characters, 1)))


def rows(pool: Pool, count: int, width: int) -> Iterator[list[str]]:
    """The text is cut so that the limits on rows and on characters are reached together."""
    yield ["text", *(f"mark {column}" for column in range(1, width))]
    for number, line in enumerate(islice(pool, count - 1)):
        marks = (str((number + column) % 100) for column in range(1, width))
        yield [line[: limits.MAX_CHARACTERS // limits.MAX_ROWS], *marks]


def csv(pool: Pool, count: int) -> bytes:
    return as_csv(rows(pool, count, limits.MAX_CELLS // limits.MAX_ROWS))


def xlsx(pool: Pool, count: int) -> bytes:
    """Written by hand, since openpyxl would take minutes."""
    body = "".join(
        f'<row><c t="inlineStr"><is><t>{escape(first)}</t></is></c><c><v>{number}</v></c></row>'
        for number, (first,) in enumerate(rows(pool, count, 1))
    )
    sheet = f'<worksheet xmlns="{_MAIN}"><sheetData>{body}</sheetData></worksheet>'
    return bytes(makers.archive(makers.members_of(makers.xlsx([])) | {"xl/worksheets/sheet1.xml": sheet}))


class Limit(NamedTuple):
    size: int
    unit: str
    make: Callable[[Pool, int], bytes]
    output: str = ""
    """The file that the report is saved as, if it is not shown."""


LIMITS = {
    "text.txt": Limit(limits.MAX_CHARACTERS, "characters", text),
    "every-word.txt": Limit(limits.MAX_CHARACTERS, "characters", text, "rated.json"),
    "words.txt": Limit(limits.MAX_SENTENCES, "lines", words),
    "text.md": Limit(limits.MAX_CHARACTERS, "characters", text),
    "list.md": Limit(limits.MAX_MARKDOWN_MARKS, "lines and marks", markdown_list),
    "text.html": Limit(limits.MAX_CHARACTERS, "characters", web_page),
    "text.docx": Limit(limits.MAX_CHARACTERS, "characters", docx),
    "text.epub": Limit(limits.MAX_CHARACTERS, "characters", epub),
    "film.srt": Limit(subtitles.MAX_CHARACTERS, "characters", srt),
    "table.csv": Limit(limits.MAX_ROWS, "rows", csv, "rated.csv"),
    "table.xlsx": Limit(limits.MAX_ROWS, "rows", xlsx, "rated.xlsx"),
}


def measure(name: str, share: float, pool: Pool) -> Sequence[str]:
    limit = LIMITS[name]
    size = round(limit.size * share)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(limit.make(pool, size))
        arguments = ["-m", "lisible", "rate", name, *["-o", limit.output] * bool(limit.output)]
        seconds, processor, megabytes = run_python(THIS, arguments, Path(folder), "Split" * (share > 1))
    return [
        f"`{name}`, {size:,} {limit.unit}" + f", saved as `{limit.output}`" * bool(limit.output),
        f"{seconds:.1f} s",
        f"{processor:.1f} s",
        f"{megabytes:,.0f} MB",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--under", action="store_true", help="also rate files just under the limits")
    parser.add_argument("--only", nargs="+", choices=LIMITS, default=LIMITS, metavar="FILE")
    options = parser.parse_args()
    pool, header = french_sentences(options.data), ["File", "Time", "Processor time", "Peak memory"]
    print_table("Refusing a file past a limit", header, (measure(name, PAST, pool) for name in options.only))
    if options.under:
        print_table("Just under a limit", header, (measure(name, UNDER, pool) for name in options.only))


if __name__ == "__main__":
    main()
