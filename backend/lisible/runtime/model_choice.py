"""Which model folder rates each language and scale."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from lisible.errors import LisibleError
from lisible.home import create_data_directory, data_folder
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.rating.levels import Scale
from lisible.runtime.model_folder import checked, sentences_folder

Slot = tuple[Lang, Scale]

MODEL_SLOTS: tuple[Slot, ...] = tuple((lang, scale) for lang in LANGS for scale in LANGUAGES[lang].scales)

_CHOICE_FILE = "choice.json"


@dataclass(kw_only=True)
class _Choices:
    format: Literal[1] = 1
    folders: dict[str, str] = field(default_factory=dict)
    """By slot, such as `fr/course`. A slot that is absent has the built-in model."""

    def __post_init__(self) -> None:
        if not all(re.fullmatch(r"\w[\w.@-]*", name) for name in self.folders.values()):
            raise ValueError("A choice names a folder among the models, never a path.")


def models_folder() -> Path:
    return data_folder() / "models"


def chosen_folder(lang: Lang, scale: Scale) -> Path:
    """Read anew at each call, so that a running server follows. The same path is always the same model."""
    return read_choices().get((lang, scale)) or sentences_folder(lang)


def create_models_directory() -> None:
    create_data_directory()
    models_folder().mkdir(exist_ok=True)


def read_choices() -> dict[Slot, Path]:
    """The slots that have one of the user's models."""
    models = models_folder()
    try:
        folders = checked(_Choices, (models / _CHOICE_FILE).read_bytes()).folders
    # Rating must go on where the data folder cannot be used.
    except OSError:
        return {}
    except ValueError:
        message = (
            f"{models / _CHOICE_FILE} is damaged, or comes from a newer Lisible. "
            "Run `lisible models use default`."
        )
        raise LisibleError("damaged_choice", message, 503) from None
    return {slot: models / name for slot in MODEL_SLOTS if (name := folders.get("/".join(slot)))}


def write_choices(choices: dict[Slot, Path]) -> None:
    content = _Choices(folders={"/".join(slot): folder.name for slot, folder in choices.items()})
    create_models_directory()
    # The server may read the file at any moment, so it is replaced whole.
    partial = models_folder() / f".choice-{os.getpid()}"
    partial.write_text(json.dumps(vars(content), indent=2), encoding="utf-8")
    partial.replace(models_folder() / _CHOICE_FILE)
