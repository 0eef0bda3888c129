"""A model folder: the files it holds and the settings that describe them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from lisible.errors import LisibleError
from lisible.languages import Lang

SHIPPED_MODELS = Path(__file__).parent.parent / "models"

NETWORK_FILE = "model.onnx"
SETTINGS_FILE = "settings.json"
CARD_FILE = "README.md"
REFERENCE_FILE = "reference.json"
CALIBRATION_FILE = "calibration.json"
TABLE_FILE = "predictions.tsv.gz"
WORD_IDS_FILE = "word-ids.tsv.gz"

READABILITY_VERSION = "2"
READABILITY_FOLDER = SHIPPED_MODELS / f"readability-v{READABILITY_VERSION}"
TEXTS_FOLDER = SHIPPED_MODELS / "texts-v1"
SPEECH_FOLDER = SHIPPED_MODELS / "speech-v1"


@dataclass(frozen=True, kw_only=True)
class ModelSettings:
    format: Literal[1] = 1
    name: str
    langs: list[str]
    encoder: Literal["words", "tokenizers", "moses", "sentencepiece"]
    max_tokens: int
    padding_id: int
    fixed_scales: bool = False
    """Whether int8 scales were set at export. If not they follow the input, so texts must run one by one."""
    outputs: dict[str, list[int]]
    """For each scale, the network's columns: one for a score, or six for the classes A1 to C2."""

    def __post_init__(self) -> None:
        if self.max_tokens <= 2:
            raise ValueError("A model must read more than its two special tokens.")


def sentences_folder(lang: Lang) -> Path:
    return SHIPPED_MODELS / f"sentences-{lang}-v1"


def words_folder(lang: Lang) -> Path:
    return SHIPPED_MODELS / f"words-{lang}-v1"


def tagger_folder(lang: Lang) -> Path:
    return SHIPPED_MODELS / f"tagger-{lang}-v1"


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Reports any failure to load a model as damage to its folder."""
    try:
        yield
    except ImportError:
        raise  # A library is at fault, and the command line says how to mend it.
    # ONNX Runtime and tokenizers raise classes of their own, with no common base.
    except Exception as error:
        fix = (
            "Install Lisible again."
            if folder.is_relative_to(SHIPPED_MODELS)
            else f"Run `lisible models remove {folder.name}`, then export or add it again."
        )
        message = f"The model in {folder} is damaged, or comes from a newer Lisible. {fix}"
        raise LisibleError("damaged_model", message, 503) from error


def read_settings(folder: Path) -> ModelSettings:
    with reading(folder):
        stored = (folder / SETTINGS_FILE).read_bytes()
        is_shipped = folder.is_relative_to(SHIPPED_MODELS)
        return ModelSettings(**json.loads(stored)) if is_shipped else checked(ModelSettings, stored)


@lru_cache(maxsize=8)
def checked[Shape](shape: type[Shape], stored: bytes) -> Shape:
    """For a user's own file. Few have one, and importing pydantic would take a tenth of a short command."""
    from pydantic import TypeAdapter

    return TypeAdapter(shape).validate_json(stored)
