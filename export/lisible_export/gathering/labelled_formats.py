"""Converts the sources that carry labels: levels, word lists, expressions, pairs and films."""

import csv
import io
import json
import re
import sqlite3
import tarfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

from lisible.files.tables.reading import read_table
from lisible.rating.levels import LEVELS, score_of
from lisible_export.corpora import Split, fold_of
from lisible_export.gathering.downloads import File

_SCORE_OF_NAME = {str(level): score_of(level) for level in LEVELS}
_FOLDS_FOR_DEV = 10
_FOLDS_FOR_WIVICO_PAIRS = 8
_ONESTOP_HEADING = re.compile(r"\A\s*(?:Elementary|Advanced) *\n")
# The site that a file came from may stand before the name of its series.
_EPISODE = re.compile(r"(?:\S+\.com\b)?(.*?)(?:S\d+ ?E\d+|\b\d+x\d\d\b|\bEpisode \d)", re.IGNORECASE)


def unchanged(files: Sequence[File]) -> bytes:
    [file] = files
    return file.content


def levelled_table(files: Sequence[File], part: Split | None = None) -> bytes:
    """With `part`, a tenth of the rows are `dev`, and the rest are `train`."""
    rows = [
        {"text": text, "level": _level(level)}
        for file in files
        for text, level in columns(file, ("sentence", "text"), ("rating", "difficulty", "label"))
        if text.strip() and level.strip()
    ]
    if part:
        rows = [row for row in rows if (fold_of(str(row["text"]), _FOLDS_FOR_DEV) == 0) == (part == "dev")]
    return _json_lines(rows)


def rated_twice(files: Sequence[File]) -> bytes:
    """Lines of a sentence and two teachers' levels."""
    rows = (line.rsplit("\t", 2) for file in files for line in file.lines)
    return _json_lines({"text": text, "level": (_level(one) + _level(two)) / 2} for text, one, two in rows)


def levelled_prompts(files: Sequence[File]) -> bytes:
    """Requests to a chat model, each an instruction, a colon and a passage, with the level as the answer."""
    return _json_lines(
        {"text": row["input"].split(":", 1)[1].strip(), "level": _level(row["output"])}
        for file in files
        for row in json.loads(file.text)
    )


def efllex(files: Sequence[File]) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(unchanged(files))
        query = "SELECT word, tag, cefr, level_score, total_freq FROM entries ORDER BY word, tag"
        rows = [("word", "tag", "first_level", "freq_at_first_level", "total_freq"), *database.execute(query)]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows).encode()


def parseme(files: Sequence[File]) -> bytes:
    """CoNLL-U with an eleventh column, which reads `1:VID` where an expression starts and `1` further on."""
    rows = []
    for text, words in treebank(files):
        found: dict[str, dict[str, Any]] = defaultdict(lambda: {"tokens": []})
        for place, word in enumerate(words):
            for number, kind in re.findall(r"(\d+)(?::([^;]+))?", word[10]):
                found[number]["tokens"].append(place)
                found[number].setdefault("kind", kind)
        for expression in found.values():
            expression["lemma"] = " ".join(words[place][2] for place in expression["tokens"])
        rows.append({"text": text, "tokens": [word[1] for word in words], "mwes": list(found.values())})
    return _json_lines(rows)


def streusle(files: Sequence[File]) -> bytes:
    """CoNLL-U, then a word's expression and place in it (`1:2`), and on its first word its kind and lemma."""
    rows = []
    for text, words in treebank(files):
        found: dict[str, dict[str, Any]] = {}
        for place, (mark, kind, lemma) in enumerate(word[10:13] for word in words):
            if mark != "_":
                first = {"tokens": [], "kind": kind, "lemma": lemma}
                found.setdefault(mark.partition(":")[0], first)["tokens"].append(place)
        rows.append({"text": text, "tokens": [word[1] for word in words], "mwes": list(found.values())})
    return _json_lines(rows)


def epie(files: Sequence[File]) -> bytes:
    """Four files, line by line: the sentence, its words' tags, the idiom, and 1 if it is meant as one."""
    rows = []
    for text, tags, lemma, label in zip(*(file.lines for file in files), strict=True):
        places = [place for place, tag in enumerate(tags.split()) if tag != "O"]
        expression = {"tokens": places, "lemma": lemma.strip(), "idiomatic": bool(int(label))}
        rows.append({"text": text.strip(), "tokens": text.split(), "mwes": [expression]})
    return _json_lines(rows)


def swipe(files: Sequence[File]) -> bytes:
    return _pairs((row["s_content"], row["r_content"]) for file in files for row in json.loads(file.text))


def aligned_lines(files: Sequence[File]) -> bytes:
    easy, hard = files
    return _pairs(zip(easy.lines, hard.lines, strict=True))


def onestop(files: Sequence[File]) -> bytes:
    """Each article is in `TITLE-ele.txt` and `TITLE-adv.txt`."""
    texts = {file.name: _ONESTOP_HEADING.sub("", file.text) for file in files}
    titles = [name.removesuffix("-ele.txt") for name in texts if name.endswith("-ele.txt")]
    return _pairs((texts[f"{title}-ele.txt"], texts.get(f"{title}-adv.txt", "")) for title in titles)


def wivico_pairs(files: Sequence[File]) -> bytes:
    return _pairs((row["easy"], row["hard"]) for row in wivico_rows(files, paired=True))


def wivico_rows(files: Sequence[File], paired: bool) -> Iterator[dict[str, str]]:
    """An eighth of the rows are kept as pairs. Only the others give unlabelled sentences."""
    for file in files:
        header, *rows = (line.split("\t") for line in file.lines)
        if header[:2] == ["wiki_sent", "viki_sent"]:
            for hard, easy, *_ in rows:
                if (fold_of(easy.strip(), _FOLDS_FOR_WIVICO_PAIRS) == 0) == paired:
                    yield {"easy": easy, "hard": hard}


def film_levels(files: Sequence[File]) -> bytes:
    """From a workbook of titles and levels, and the subtitle files that are named after those titles."""
    workbook, *subtitles = files
    levels = defaultdict(list)
    for title, level in columns(workbook, ("movie",), ("level",)):
        levels[f"{title}.srt"].append(level)
    table = io.StringIO()
    rows = [
        (file.name, " | ".join(dict.fromkeys(levels[file.name])), _series(file.name)) for file in subtitles
    ]
    csv.writer(table).writerows([("file", "level", "series"), *rows])
    return table.getvalue().encode()


def film_archive(files: Sequence[File]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:xz") as archive:
        for file in files:
            member = tarfile.TarInfo(file.name)
            member.size = len(file.content)
            archive.addfile(member, io.BytesIO(file.content))
    return packed.getvalue()


def columns(file: File, *wanted: Sequence[str]) -> Iterator[list[str]]:
    """The cells of a table's wanted columns, each of which may go by several names."""
    table = read_table(file.content, header=True)
    places = []
    for names in wanted:
        if (place := table.find_column(*names)) is None:
            raise ValueError(f"{file.name} has no column named {' or '.join(names)}")
        places.append(place)
    return ([table.cell(row, place) for place in places] for _, row in table.records())


def treebank(files: Sequence[File]) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sentence's text, and the columns of its words."""
    for block in (block for file in files for block in file.text.split("\n\n")):
        if text := re.search(r"^# text = (.*)", block, re.MULTILINE):
            rows = (line.split("\t") for line in block.split("\n"))
            yield text[1], [row for row in rows if row[0].isdigit()]


def _level(cell: str) -> float:
    level = _SCORE_OF_NAME.get(cell.strip()) or float(cell)
    if not 1 <= level <= len(LEVELS):
        raise ValueError(f"{cell} is not a level")
    return float(level)


def _series(name: str) -> str:
    """What comes before an episode's number, which files of one series punctuate in different ways."""
    episode = _EPISODE.match(name)
    return " ".join(re.findall(r"[^\W_]+", episode[1])).title() if episode else ""


def _pairs(pairs: Iterable[tuple[str, str]]) -> bytes:
    distinct = dict.fromkeys((easy.strip(), hard.strip()) for easy, hard in pairs)
    return _json_lines(
        {"easy": easy, "hard": hard} for easy, hard in distinct if easy and hard and easy != hard
    )


def _json_lines(rows: Iterable[dict[str, Any]]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
