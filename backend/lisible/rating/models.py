"""The models that the core is handed."""

from typing import Protocol

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analyser
from lisible.rating.levels import Scale
from lisible.rating.sentences.model import SentenceModel
from lisible.rating.summary.speech import SpeechCalibration
from lisible.rating.summary.texts import TextCalibration
from lisible.rating.words.plain import Explainer
from lisible.rating.words.rater import WordRater
from lisible.text.detect import Detector


class Models(Protocol):
    @property
    def detector(self) -> Detector: ...

    def sentences(self, lang: Lang, scale: Scale) -> SentenceModel: ...

    def words(self, lang: Lang) -> WordRater: ...

    def grammar(self, lang: Lang) -> Analyser: ...

    def explainer(self, lang: Lang) -> Explainer: ...

    def texts(self, lang: Lang) -> TextCalibration: ...

    def speech(self) -> SpeechCalibration: ...
