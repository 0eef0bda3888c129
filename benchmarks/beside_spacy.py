"""Time /v1/text beside spaCy, on one core: python -m benchmarks.beside_spacy PYTHON FRENCH.txt ENGLISH.txt

PYTHON is the interpreter of an environment with spaCy and the pipelines named below. spaCy only tags and
lemmatises, in its own process. Lisible's time is the whole HTTP path, with every field. Not for macOS,
which cannot hold a process to one core.
"""

import argparse
import json
import statistics
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import psutil

from benchmarks.measuring import THIS, idle_servers, print_table, read_paragraphs, seconds, take
from benchmarks.speed import REQUEST_CHARACTERS, ROUNDS

PIPELINES = {"French": "fr_core_news_md", "English": "en_core_web_sm"}
TIME_SPACY = """
import json, sys, time, spacy
nlp = spacy.load(sys.argv[1], exclude=["parser", "senter", "ner"])
print(f"spaCy {spacy.__version__}, `{sys.argv[1]}` {nlp.meta['version']}", flush=True)
for blocks in map(json.loads, sys.stdin):
    start = time.perf_counter()
    assert all(len(doc) for doc in nlp.pipe(blocks))
    print(time.perf_counter() - start, flush=True)
"""


def measure(python: Path, pipeline: str, path: Path) -> Iterator[list[str]]:
    paragraphs, command = read_paragraphs(path), [str(python), "-c", TIME_SPACY, pipeline]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as spacy,
        idle_servers([THIS]) as [server],
    ):
        assert spacy.stdout
        answers = spacy.stdout
        name = answers.readline().strip()

        def compare(characters: int) -> tuple[float, float]:
            blocks = take(paragraphs, characters)
            print(json.dumps(blocks), file=spacy.stdin, flush=True)
            theirs = float(answers.readline())
            return seconds(partial(server.post, "/v1/text", blocks=blocks)), theirs

        compare(1)
        for size, characters in REQUEST_CHARACTERS.items():
            ours, theirs = map(statistics.median, zip(*map(compare, [characters] * ROUNDS), strict=True))
            yield [
                name,
                size.capitalize(),
                f"{ours * 1000:,.0f} ms",
                f"{theirs * 1000:,.0f} ms",
                f"{theirs / ours:.1f}×",
            ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path)
    for language in PIPELINES:
        parser.add_argument(language, type=Path)
    arguments = parser.parse_args()
    # The server and spaCy inherit this.
    psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[:1])
    rows = (
        row
        for language, pipeline in PIPELINES.items()
        for row in measure(arguments.python, pipeline, getattr(arguments, language))
    )
    print_table("Beside spaCy, on one core", ["Pipeline", "Request", "Lisible", "spaCy", "Ratio"], rows)


if __name__ == "__main__":
    main()
