"""Loads the models that are installed on this computer, each once and on first use."""

import gzip
import json
import threading
import tomllib
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.analysis import Analyser, Tagger
from lisible.rating.grammar.expressions import ExpressionFinder, read_lexicon
from lisible.rating.grammar.structures import StructureFinder
from lisible.rating.grammar.tagger import TaggerSettings
from lisible.rating.levels import Scale
from lisible.rating.readability.model import Calibration, ReadabilityModel
from lisible.rating.sentences.model import SentenceModel
from lisible.rating.sorted_lines import SortedLines
from lisible.rating.summary.speech import SpeechCalibration
from lisible.rating.summary.texts import TextCalibration
from lisible.rating.words.model import WordModel, WordSettings
from lisible.rating.words.plain import Explainer
from lisible.rating.words.rater import WordRater
from lisible.rating.words.table import WordTable
from lisible.runtime import model_folder
from lisible.runtime.frequencies import DETECTOR
from lisible.runtime.model_choice import Slot, chosen_folder
from lisible.runtime.model_folder import CALIBRATION_FILE, SETTINGS_FILE, TABLE_FILE, WORD_IDS_FILE, reading
from lisible.runtime.network import Network, open_session
from lisible.runtime.threads import finish

_LANGUAGES_FOLDER = Path(__file__).parent.parent / "languages"


class InstalledModels:
    """Thread-safe."""

    def __init__(self) -> None:
        self.detector = DETECTOR
        self._loaded: dict[Hashable, Any] = {}
        self._chosen: dict[Slot, tuple[Path, SentenceModel]] = {}
        self._loading = threading.RLock()

    def sentences(self, lang: Lang, scale: Scale) -> SentenceModel:
        """Follows the user's choice of model, and lets go of the one that it replaces."""
        folder = chosen_folder(lang, scale)
        chosen = self._chosen.get((lang, scale))
        if chosen and chosen[0] == folder:
            return chosen[1]
        with self._loading:
            model = dict(self._chosen.values()).get(folder) or load_sentence_model(folder)
            self._chosen[lang, scale] = folder, model
            return model

    def words(self, lang: Lang) -> WordRater:
        return self._once(
            ("words", lang), lambda: WordRater(load_word_model(model_folder.words_folder(lang)))
        )

    def grammar(self, lang: Lang) -> Analyser:
        return self._once(
            ("grammar", lang), lambda: load_analyser(model_folder.tagger_folder(lang), self.words(lang))
        )

    def explainer(self, lang: Lang) -> Explainer:
        def load() -> Explainer:
            lexicon = self.grammar(lang).expressions.by_lemma.values()
            return Explainer(language_data(lang, "plain.tsv"), self.words(lang), lexicon, self.detector)

        return self._once(("explainer", lang), load)

    def texts(self, lang: Lang) -> TextCalibration:
        folder = model_folder.TEXTS_FOLDER
        return self._once(
            ("texts", lang),
            lambda: _read_calibration(folder, lambda **by_lang: TextCalibration(**by_lang[lang])),
        )

    def speech(self) -> SpeechCalibration:
        return self._once("speech", lambda: _read_calibration(model_folder.SPEECH_FOLDER, SpeechCalibration))

    def readability(self) -> ReadabilityModel:
        return self._once("readability", lambda: load_readability_model(model_folder.READABILITY_FOLDER))

    def _once[Loaded](self, key: Hashable, load: Callable[[], Loaded]) -> Loaded:
        if key not in self._loaded:
            with self._loading:
                if key not in self._loaded:
                    self._loaded[key] = load()
        loaded: Loaded = self._loaded[key]
        return loaded


@cache
def installed_models() -> InstalledModels:
    """One for the whole process, so that each model is in memory once."""
    return InstalledModels()


def load_sentence_model(folder: Path) -> SentenceModel:
    network = Network(folder)
    return SentenceModel(
        network.settings.name,
        network.for_core,
        network.settings.outputs,
        is_shipped=folder.is_relative_to(model_folder.SHIPPED_MODELS),
    )


def score_sentences(folder: Path, sentences: Sequence[str], scale: Scale) -> list[float]:
    """By one model folder alone, whether or not it is in use."""
    return finish(load_sentence_model(folder).score(sentences, scale))


def load_word_model(folder: Path) -> WordModel:
    with reading(folder):
        settings = WordSettings(**json.loads((folder / SETTINGS_FILE).read_bytes()))
        return WordModel(settings, WordTable((folder / TABLE_FILE).read_bytes()))


def load_analyser(folder: Path, words: WordRater) -> Analyser:
    with reading(folder):
        settings = TaggerSettings(**json.loads((folder / SETTINGS_FILE).read_bytes()))
        word_ids = SortedLines(gzip.decompress((folder / WORD_IDS_FILE).read_bytes()))
        tagger = Tagger(open_session(folder), settings, word_ids)
    structures = StructureFinder(tomllib.loads(language_data(words.lang, "structures.toml")), settings.tags)
    expressions = ExpressionFinder(read_lexicon(language_data(words.lang, "expressions.tsv")), words.lang)
    return Analyser(tagger, words, structures, expressions)


def language_data(lang: Lang, name: str) -> str:
    return (_LANGUAGES_FOLDER / LANGUAGES[lang].name.lower() / name).read_text(encoding="utf-8")


def load_readability_model(folder: Path, calibration: Calibration | None = None) -> ReadabilityModel:
    return ReadabilityModel(Network(folder).run, calibration or _read_calibration(folder, Calibration))


def _read_calibration[Loaded](folder: Path, build: Callable[..., Loaded]) -> Loaded:
    with reading(folder):
        return build(**json.loads((folder / CALIBRATION_FILE).read_bytes()))
