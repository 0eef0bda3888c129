"""Time each feature through HTTP, the command line and Python: python -m benchmarks.features DATA

DATA is the folder that docs/data.md describes. The films and the dictionary are real, and the rest is made
of French sentences, drawn anew for each --seed. A command or a Python call is a new process, whose start
counts. Requests go to one server that is already running, and has not seen their text.
"""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import DICTIONARY_FILE, Inputs, body, french_sentences
from benchmarks.measuring import (
    THIS,
    Checkout,
    RunningServer,
    parser_with_baseline,
    print_table,
    running_server,
)
from benchmarks.processes import Cost, run_python

# Rating one sentence or one film runs this often, and the median counts. Any other job runs once.
RUNS_OF_SMALLEST = 5


class Feature(NamedTuple):
    """In a door, `{}` stands for the input. A door that is empty does not offer the feature."""

    size: int
    """The usual one. What comes singly is not tried at ten times that."""
    unit: str
    make: Callable[[Inputs], bytes | list[bytes]]
    """Several inputs are several requests, or a folder."""
    ending: str
    http: str
    command: str = ""
    python: str = ""
    prepare: str = ""
    """A command to run beforehand."""


def report(size: int, make: Callable[[Inputs], bytes], ending: str, saved: str = "") -> Feature:
    query, output = (f"&format={saved}", f" -o rated.{saved}") if saved else ("", "")
    doors = f"POST report?name={{}}{query}", f"rate {{}}{output}", "rate_file('{}')"
    return Feature(size, "sentences", make, ending, *doors)


def stored(http: str, command: str = "") -> Feature:
    return Feature(3000, "words", Inputs.backup, ".json", http, command, prepare="data import {}")


DICTIONARY = "dictionary add {dictionary}"
FEATURES = {
    "sentence": report(1, Inputs.text, ".txt")._replace(unit="sentence"),
    "sentences": Feature(
        200,
        "sentences",
        lambda inputs: body(sentences=inputs.sentences),
        ".json",
        "POST sentences",
        python="rate_sentences(json.load(open('{}'))['sentences'])",
    ),
    "words": Feature(200, "words", lambda inputs: body(words=[*inputs.words]), ".json", "POST words"),
    "fit": Feature(
        200,
        "sentences",
        lambda inputs: body(blocks=inputs.paragraphs),
        ".json",
        "POST fit",
        prepare="learner level fr B1",
    ),
    "look-up": Feature(20, "look-ups", Inputs.look_ups, ".json", "POST lookup", prepare=DICTIONARY),
    "subtitles": Feature(1000, "sentences", Inputs.srt, ".srt", "POST subtitles?words=true"),
    "film": report(1, lambda inputs: inputs.films()[0], ".srt")._replace(unit="real film"),
    "srt": report(1000, Inputs.srt, ".srt"),
    "article": report(200, Inputs.text, ".txt"),
    "book": report(3000, Inputs.text, ".txt"),
    "markdown": report(300, Inputs.text, ".md"),
    "html": report(300, Inputs.html, ".html"),
    "docx": report(300, Inputs.docx, ".docx"),
    "epub": report(300, Inputs.epub, ".epub"),
    "pdf": report(300, Inputs.pdf, ".pdf"),
    "csv": report(1000, Inputs.csv, ".csv", "csv"),
    "xlsx": report(1000, Inputs.xlsx, ".xlsx", "xlsx"),
    "essays": report(500, Inputs.essays, ".csv", "csv"),
    "ranking": Feature(
        2, "files", Inputs.films, ".srt", "POST report?name={}&format=entry", "rate {}", "rate_folder('{}')"
    ),
    "glossary": Feature(
        200,
        "sentences",
        Inputs.text,
        ".txt",
        "POST report?name={}&class_level=A2",
        "rate {} --class-level A2",
        "rate_file('{}', class_level='A2')",
        DICTIONARY,
    ),
    "lesson": Feature(
        60,
        "sentences",
        lambda inputs: body(text=inputs.text().decode(), class_level="A2"),
        ".json",
        "POST lesson",
    ),
    "handout": Feature(
        60,
        "sentences",
        lambda inputs: body(
            text=inputs.text().decode(), class_level="A2", format="docx", choices={"exercises": ["words"]}
        ),
        ".json",
        "POST handout",
    ),
    "handout-of-file": Feature(
        60, "sentences", Inputs.text, ".txt", "", "handout {} --class-level A2 --exercise words -o made.docx"
    ),
    "import-words": Feature(
        3000,
        "words",
        Inputs.word_list,
        ".csv",
        "POST learner/words/import?lang=fr",
        "learner import-words fr {}",
    ),
    "known-words": stored("GET learner/words?search=er"),
    "saved-words": stored("GET learner/saved"),
    "anki": stored("GET learner/saved.apkg", "learner export-saved words.apkg"),
    "backup": stored("GET learner/backup", "data export backup.json"),
    "restore": stored("POST learner/backup", "data import {}")._replace(prepare=""),
    "dictionary": Feature(
        1, "real one", Inputs.dictionary, ".tar.gz", "POST dictionaries/file?name={}", "dictionary add {}"
    ),
}


DOORS = ("http", "command", "python")


class Doors:
    """The three ways into one checkout. They share a data folder, which is made anew for each job."""

    def __init__(self, checkout: Checkout, stack: ExitStack, dictionary: Path) -> None:
        self.checkout, self._stack, self._dictionary = checkout, stack, dictionary
        self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._home = self._folder / "home"
        self._prepared: dict[tuple[str, ...], Path] = {}

    @cached_property
    def _server(self) -> RunningServer:
        server = self._stack.enter_context(running_server(self.checkout, self._home))
        server.wait_until_idle()
        return server

    def prepare(self, command: str, path: Path) -> None:
        """Each command runs once, and its outcome is copied from then on."""
        arguments = self._arguments(command, path)
        if arguments not in self._prepared:
            home = Path(tempfile.mkdtemp(dir=self._folder))
            if arguments:
                run_python(self.checkout, ["-m", "lisible", *arguments], home)
            self._prepared[arguments] = home
        shutil.rmtree(self._home, ignore_errors=True)
        shutil.copytree(self._prepared[arguments], self._home)

    def http(self, request: str, path: Path) -> Cost:
        (method, route), client, start = request.split(), self._server.http, time.perf_counter()
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            reply = client.request(
                method,
                f"/v1/{route.format(file.name)}",
                content=file.read_bytes() if method == "POST" else None,
                headers={
                    "Content-Type": f"application/{'json' if file.suffix == '.json' else 'octet-stream'}"
                },
            )
            if reply.is_error:
                raise ChildProcessError(f"{request}: {reply.text}")
        return Cost(time.perf_counter() - start)

    def command(self, command: str, path: Path) -> Cost:
        return run_python(self.checkout, ["-m", "lisible", *self._arguments(command, path)], self._home)

    def python(self, call: str, path: Path) -> Cost:
        program = f"import json, lisible; lisible.{call.format(path.as_posix())}"
        return run_python(self.checkout, ["-c", program], self._home)

    def _arguments(self, command: str, path: Path) -> tuple[str, ...]:
        return tuple(each.format(path, dictionary=self._dictionary) for each in command.split())


def measure(doors: Doors, door: str, feature: Feature, path: Path) -> str:
    """Empty where the door or the baseline lacks the feature."""
    if not getattr(feature, door):
        return ""
    costs: list[Cost] = []
    # The server would have seen the text by a second run.
    for _ in range(RUNS_OF_SMALLEST if feature.size == 1 and feature.python and door != "http" else 1):
        try:
            doors.prepare(feature.prepare, path)
            costs.append(getattr(doors, door)(getattr(feature, door), path))
        except ChildProcessError:
            if doors.checkout is THIS:
                raise
            return ""
    seconds, _, megabytes = map(statistics.median, zip(*costs, strict=True))
    return f"{seconds:.2f} s" + f", {megabytes:.0f} MB" * (door == "command")


def written(content: bytes | list[bytes], ending: str, folder: Path) -> Path:
    if isinstance(content, bytes):
        (folder / f"input{ending}").write_bytes(content)
        return folder / f"input{ending}"
    (folder / "input").mkdir()
    for number, each in enumerate(content):
        (folder / f"input/{number}{ending}").write_bytes(each)
    return folder / "input"


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tenfold", action="store_true", help="also at ten times the usual size")
    parser.add_argument("--only", nargs="+", choices=FEATURES, default=FEATURES, metavar="FEATURE")
    parser.add_argument("--doors", nargs="+", choices=DOORS, default=DOORS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pool = french_sentences(options.data, options.seed)

    def rows(columns: list[tuple[Doors, str]]) -> Iterator[Sequence[str]]:
        for name in options.only:
            feature = FEATURES[name]
            for size in (feature.size, feature.size * 10)[: 1 + (options.tenfold and feature.size > 1)]:
                with tempfile.TemporaryDirectory() as folder:
                    content = feature.make(Inputs(options.data, pool, size))
                    path = written(content, feature.ending, Path(folder))
                    times = [measure(doors, door, feature, path) for doors, door in columns]
                yield [name, f"{size:,} {feature.unit}", *times]

    with ExitStack() as stack:
        ways_in = [Doors(each, stack, options.data.resolve() / DICTIONARY_FILE) for each in options.checkouts]
        columns = [(doors, door) for doors in ways_in for door in options.doors]
        names = (f"{doors.checkout.name}: {door}" for doors, door in columns)
        print_table("Features", ["Feature", "Size", *names], rows(columns))


if __name__ == "__main__":
    main()
