"""The two published recipes."""

from dataclasses import dataclass
from typing import Literal

from lisible.languages import Lang
from lisible.rating.levels import Scale
from lisible_export.languages import english, french


@dataclass(frozen=True)
class Recipe:
    base: str
    head: Literal["classes", "score"]
    layers: int | None
    """How many of the encoder's first layers are kept; None keeps all."""
    lang: Lang
    scale: Scale
    rate: float
    warmup: float
    """A share of a round's steps when below 1, otherwise a number of steps."""
    epochs: int
    rounds: int = 1
    """Each round has a new optimizer, warm-up and decay."""
    batch_size: int = 32
    max_tokens: int = 128
    weight_decay: float = 0.01


FLAUBERT = Recipe(
    "flaubert/flaubert_base_cased",
    "classes",
    None,
    french.LANG,
    "course",
    rate=5e-5,
    warmup=500,
    epochs=5,
    rounds=2,
)
BERT_REGRESSOR = Recipe(
    "google-bert/bert-base-uncased", "score", 3, english.LANG, "reader", rate=6e-5, warmup=0.1, epochs=3
)
RECIPES = {"flaubert": FLAUBERT, "bert-regressor": BERT_REGRESSOR}

_GITHUB = "https://raw.githubusercontent.com"
PUBLIC_DATA = {
    "flaubert": (
        f"{_GITHUB}/oblanc4/FrenchTextProjet/33703973086700c698fd691535ab71385e3904c3"
        "/Dataset_upgrade/training_dataUP.csv"
    ),
    "bert-regressor": (
        f"{_GITHUB}/tareknaous/readme/afab9d8400629e76320c47272192c4ea6ac191e9/dataset/en/readme_en_train.xlsx"
    ),
}
"""What each recipe trains on when it is given no file: the French course set, and English ReadMe++."""
