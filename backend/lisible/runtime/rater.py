"""The rating core on this computer's models, for callers that do not await."""

from functools import partial

from lisible.rating.captions import rate_track
from lisible.rating.learner import Learner
from lisible.rating.rater import Rater
from lisible.rating.readability.texts import Readability, rate_readability
from lisible.runtime.models import InstalledModels, installed_models
from lisible.runtime.threads import blocking


class LocalRater:
    def __init__(self, learner: Learner | None = None, models: InstalledModels | None = None) -> None:
        self.models = models or installed_models()
        self.learner = learner or Learner()
        self.core = Rater(self.models, self.learner)
        self.rate_sentences = blocking(self.core.rate_sentences)
        self.rate_text = blocking(self.core.rate_text)
        self.rate_track = blocking(partial(rate_track, self.core))

    def rate_readability(self, text: str, lang: str = "auto") -> Readability:
        return rate_readability(text, lang, self.models.readability(), self.models.detector)
