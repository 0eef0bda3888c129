"""What each language's models learn: one output for each corpus, so that their scales do not fight."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lisible.languages import Lang
from lisible_export.corpora import (
    Labelled,
    as_captioned,
    labelled_sentences,
    unlabelled_sentences,
)
from lisible_export.languages import TRAINING
from lisible_export.languages.facts import SentenceTraining
from lisible_export.model_labelled.readers import model_labelled_sentences
from lisible_export.sentences.lexicon import Lexicon, build_lexicon
from lisible_export.words.features import main_meanings

FOLDS = 6


@dataclass(frozen=True)
class Task:
    lang: Lang
    data: Path
    runs: Path
    """Where each finished step is kept, so that an interrupted run goes on from there."""

    @property
    def facts(self) -> SentenceTraining:
        return TRAINING[self.lang].sentences

    def file(self, name: str) -> Path:
        self.runs.mkdir(parents=True, exist_ok=True)
        return self.runs / f"{self.lang}-{name}"

    @cached_property
    def gold(self) -> list[list[Labelled]]:
        """The training rows of ReadMe++, then those of the language's second corpus."""
        return [labelled_sentences(self.data, corpus, "train") for corpus in self.facts.corpora]

    @cached_property
    def unlabelled(self) -> dict[str, list[str]]:
        return unlabelled_sentences(self.data, self.lang)

    @cached_property
    def lexicon(self) -> Lexicon:
        labelled = [row.text for rows in self.gold for row in rows]
        return self.kept(
            "lexicon",
            lambda: build_lexicon(self.data, self.lang, chain(labelled, *self.unlabelled.values()), labelled),
        )

    @cached_property
    def meanings(self) -> NDArray[np.float32]:
        return self.kept("meanings", lambda: main_meanings(self.lexicon.spellings, self.lang))

    @cached_property
    def model_labelled(self) -> list[Labelled]:
        """Without the sentences that people have labelled too, in any split."""
        rows = self.kept("model-labelled", lambda: model_labelled_sentences(self.data, self.lang))
        by_people = {
            _words_of(row.text)
            for corpus in self.facts.corpora
            for split in ("train", "dev")
            for row in labelled_sentences(self.data, corpus, split)
        }
        return [row for row in rows if _words_of(row.text) not in by_people]

    def kept[Result](self, step: str, work: Callable[[], Result]) -> Result:
        path = self.file(f"{step}.pickle")
        if not path.exists():
            partial = path.with_suffix(".partial")
            partial.write_bytes(pickle.dumps(work()))
            partial.replace(path)
        result: Result = pickle.loads(path.read_bytes())
        return result


def _words_of(sentence: str) -> tuple[str, ...]:
    return tuple(as_captioned(sentence).split())
