import csv
import hashlib
import re
import tarfile
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from lisible_export.cli import main
from lisible_export.corpora import labelled_sentences, read_json_lines, read_lines, unlabelled_sentences
from lisible_export.gathering import sources
from lisible_export.languages import TRAINING
from lisible_export.readability.pairs import Pair, training_pairs
from tests.export import stand_in

CATALOGUE = sources.read_catalogue()
TARGETS = [target for source in CATALOGUE.sources for target in source.targets]
ANSWERS = stand_in.published(CATALOGUE.sources)


class Mirror(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.answers, self.asked, self.cut_short = dict(ANSWERS), [], set()

    def address_of(self, end):
        return next(path for path in self.answers if path.endswith(end))

    def gather(self, data, status=0):
        self.asked.clear()
        return run("gather", data, "--mirror", f"http://127.0.0.1:{self.server_port}", status=status)


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.answers.get(self.path, b"")
        self.send_response(200 if content else 404)
        self.send_header("Content-Length", len(content))
        self.end_headers()
        self.wfile.write(content[:5] if self.path in self.server.cut_short else content)

    def log_message(self, *_):
        pass


def run(*arguments, status):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture(scope="module")
def mirror():
    """The made-up package has a checksum of its own."""
    checksum = hashlib.sha256(stand_in.LEFFF).hexdigest()
    pinned = [replace(source, sha256=checksum) if source.package else source for source in CATALOGUE.sources]
    with Mirror() as server, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "read_catalogue", lambda: CATALOGUE._replace(sources=pinned))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def data(mirror, tmp_path_factory):
    folder = tmp_path_factory.mktemp("gathered") / "data"
    mirror.gather(folder)
    return folder


def test_every_source_is_pinned_and_none_is_a_test_split_or_an_exam():
    for source in CATALOGUE.sources:
        assert re.fullmatch(
            "[0-9a-f]{64}" if source.package else "[0-9a-f]{40}", source.sha256 or source.commit
        )
    for target in TARGETS:
        assert not re.search(
            "test|tcf|delf|cambridge", " ".join([target.path, *target.inputs]), re.IGNORECASE
        )


def test_the_folder_holds_the_listed_files_and_nothing_else(data):
    files = [path for path in data.rglob("*") if path.is_file()]
    assert {path.relative_to(data).as_posix() for path in files} == {target.path for target in TARGETS}
    assert not [path for path in files if path.suffix != ".xz" and stand_in.WITHHELD in str(read_lines(path))]


def test_sentences_and_texts_keep_their_levels(data):
    assert labelled_sentences(data, "readme-en", "dev") == [("It rains.", 2)]
    assert labelled_sentences(data, "cefr-sp", "train") == [('He didn\'t say " no ".', 2.5)] * 2
    train, dev = (labelled_sentences(data, "fr-course", split) for split in ("train", "dev"))
    assert 0 < len(dev) < len(train)
    assert sorted(train + dev) == sorted((text, 3) for text in stand_in.COURSE)
    web, passages = data / "texts/en-levelled-web.jsonl.gz", data / "texts/fr-graded-passages.jsonl"
    assert read_json_lines(web) == [{"text": "Hello, Sam.\nHow are you?", "level": 5}]
    assert read_json_lines(passages) == [{"text": "Il dit : non.", "level": 2}]


def test_the_word_models_read_the_lists(data):
    french, english = TRAINING["fr"].words, TRAINING["en"].words
    assert english.listed_levels(data) == {"color": 1, "colour": 1}
    assert english.first_textbook_levels(data) == {"cat": 2}
    assert french.first_textbook_levels(data) == {"chat": 2}
    assert english.judged(data) == [("feline", True, 1)]
    ratings = english.ratings(data)
    assert [ratings[name]["feline"] for name in ("lexicon", "complex", "cwi")] == [3.5, 0.4, 0.5]
    assert (data / "words/fr-lefff-conjugations.json").read_bytes() == stand_in.CONJUGATIONS


def test_expressions_point_at_their_words(data):
    expected = {"tokens": [0, 2], "kind": "VPC.full", "lemma": "give up"}
    for name in ("fr-parseme", "en-streusle"):
        [row] = read_json_lines(data / f"expressions/{name}.jsonl.gz")
        assert row == {"text": "Gave it up", "tokens": ["Gave", "it", "up"], "mwes": [expected]}
    [row] = read_json_lines(data / "expressions/en-epie.jsonl.gz")
    assert row["mwes"] == [{"tokens": [1, 2, 3], "lemma": "hit the roof", "idiomatic": True}]


def test_pairs_put_the_easy_text_first_and_stay_out_of_the_unlabelled_sentences(data):
    corpora = training_pairs(data)
    assert corpora["en-onestop"] == [Pair("Cats sleep.", "Felines doze.")]
    assert read_json_lines(data / "pairs/en-swipe.jsonl.gz") == [
        {"easy": "Cats sleep.", "hard": "Felines doze."}
    ]
    assert corpora["en-dwikipedia"] == [Pair("Cats Sleep.", "Felines Doze.")]
    paired = [row["easy"] for row in read_json_lines(data / "pairs/fr-wivico.jsonl.gz")]
    unpaired = unlabelled_sentences(data, "fr")["vikidia"]
    assert sorted(paired + unpaired) == sorted(easy for _, easy in stand_in.WIKI)


def test_unlabelled_files_hold_each_sentence_once(data):
    english = {source: sorted(lines) for source, lines in unlabelled_sentences(data, "en").items()}
    assert english == {
        "commonvoice": ["One line."],
        "fairytales": ["A fox ran, and hid."],
        "state-of-the-union": ["Mr. Speaker is here.", "We meet again."],
        "storybooks": ["A goat ran home.", "It slept."],
        "tatoeba": ["Go."],
        "ud-ewt": ["Gave it up"],
        "ud-gum": ["Gave it up"],
        "wikipedia-long": ["It rains, so I stay."],
        "wikipedia-short": ["I stay.", "It rains."],
    }


def test_films_keep_their_bytes_their_level_and_their_series(data):
    with (data / "films/films.csv").open(encoding="utf-8", newline="") as table:
        assert list(csv.reader(table)) == [
            ["file", "level", "series"],
            ["Big Cats-Episode 3.srt", "", "Big Cats"],
            ["Big.Cats.S01E02.srt", "A2/A2+", "Big Cats"],
            ["Tea(1999).srt", "B1, B2", ""],
        ]
    with tarfile.open(data / "films/subtitles.tar.xz") as archive:
        assert archive.extractfile("Tea(1999).srt").read() == stand_in.SUBTITLES


def test_each_failure_is_named_and_a_second_run_fetches_only_what_is_missing(mirror, tmp_path, monkeypatch):
    gone, cut = mirror.address_of("lexicon.tsv"), mirror.address_of("swipe_val.json")
    changed, unpinned = mirror.address_of("data/train.csv"), mirror.address_of(".tgz")
    damaged = mirror.address_of("fra-eng.zip")
    faults = {gone: b"", changed: b"a,b\n1,2\n", unpinned: stand_in.tar({}), damaged: b"<html>"}
    with monkeypatch.context() as patch:
        patch.setattr(mirror, "answers", ANSWERS | faults)
        patch.setattr(mirror, "cut_short", {cut})
        said = mirror.gather(tmp_path, status=1)
    for line in (
        "en-complexity-lexicon.tsv: .* answered 404",
        "en-swipe.jsonl.gz: Could not download",
        "en-levelled-web.jsonl.gz: .* no column named sentence or text",
        "fr-lefff-conjugations.json: .* SHA-256",
        "fr-tatoeba.txt.gz: .* not in the format expected",
    ):
        assert re.search(line, said)

    assert "words/fr-cwi2018.tsv: It was published only as a test split" in mirror.gather(tmp_path)
    assert sorted(mirror.asked) == sorted([cut, *faults])


def test_a_command_names_the_file_that_it_lacks(data, tmp_path):
    said = run("words", data, "--lang", "fr", "--output", tmp_path, status=1)
    assert re.search(r"fr-cwi2018\.tsv is missing.*docs/data\.md", said)


def test_the_docs_name_every_file_that_is_left_out():
    page = (Path(__file__).parents[2] / "docs/data.md").read_text(encoding="utf-8")
    assert [path for path in CATALOGUE.left_out if path not in page] == []
