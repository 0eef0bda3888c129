"""The labelled films and the model-written talks, as features."""

import csv
import re
import tarfile
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from lisible.errors import LisibleError
from lisible.files.subtitles import read_subtitles
from lisible.languages import LANGS, Lang
from lisible.rating.levels import HIGHEST_SCORE, score_of
from lisible.rating.summary.scale import ceiling_of, scores_of
from lisible.rating.summary.speech import (
    CALIBRATED_LANG,
    FEWEST_WORDS_OF_A_FILM,
    speech_features,
    spoken_words,
)
from lisible.runtime.rater import LocalRater
from lisible.runtime.threads import finish
from lisible.text.spoken import Track
from lisible_export.model_labelled.readers import scenes, written_texts

_LEVEL = re.compile("[ABC][12]")


class Example(NamedTuple):
    features: dict[str, float]
    lang: Lang
    level: float
    """Halfway where the expert named two."""
    series: str = ""
    ceiling: float = HIGHEST_SCORE
    """The most that its sentences let it score."""


def read_films(folder: Path, rater: LocalRater) -> tuple[list[Example], list[Example]]:
    """The films that an expert labelled, and the model-labelled scenes."""
    with (folder / "films.csv").open(encoding="utf-8", newline="") as table:
        rows = {row["file"]: row for row in csv.DictReader(table) if row["level"]}
    labelled_scenes = scenes()
    films, scene_examples = [], []
    for name, track in _tracks(folder):
        for scene in (each for each in labelled_scenes if each.file == name):
            lines = (each.text for each in track.sentences if scene.start_ms <= each.start_ms < scene.end_ms)
            features = _features(spoken_words(lines), None, CALIBRATED_LANG, rater)
            scene_examples.append(Example(features, CALIBRATED_LANG, scene.level))
        lines = (sentence.text for sentence in track.sentences)
        # Some files only translate an episode's few foreign lines.
        if name in rows and len(words := spoken_words(lines)) >= FEWEST_WORDS_OF_A_FILM:
            features = _features(words, track.words_per_minute, CALIBRATED_LANG, rater)
            level = mean(map(score_of, set(_LEVEL.findall(rows[name]["level"]))))
            rated = rater.rate_sentences([sentence.text for sentence in track.sentences], CALIBRATED_LANG)
            ceiling = ceiling_of(scores_of(rated))
            films.append(Example(features, CALIBRATED_LANG, level, rows[name]["series"], ceiling))
    return films, scene_examples


def _tracks(folder: Path) -> Iterator[tuple[str, Track]]:
    with tarfile.open(folder / "subtitles.tar.xz") as archive:
        for member in archive:
            if file := archive.extractfile(member):
                # A file that holds no speech has no level to teach.
                with suppress(LisibleError):
                    yield Path(member.name).name, read_subtitles(file.read())


def read_matched(rater: LocalRater) -> dict[Lang, list[Example]]:
    """Texts with the same genres and levels in each language, read as if spoken."""
    return {
        lang: [
            Example(_features(spoken_words([text]), None, lang, rater), lang, level)
            for text, level in written_texts(lang)
        ]
        for lang in LANGS
    }


def read_anchors(rater: LocalRater) -> dict[Lang, list[Example]]:
    """The same talks, in the same order, for each language."""
    talks = tomllib.loads(Path(__file__).with_name("anchors.toml").read_text(encoding="utf-8"))["talk"]
    return {
        lang: [
            Example(
                _features(spoken_words([talk[lang]]), talk["words_per_minute"], lang, rater),
                lang,
                talk["level"],
            )
            for talk in talks
        ]
        for lang in LANGS
    }


def _features(
    words: list[str], words_per_minute: int | None, lang: Lang, rater: LocalRater
) -> dict[str, float]:
    models = rater.models
    return finish(
        speech_features(words, words_per_minute, models.sentences(lang, "reader"), models.grammar(lang))
    )
