"""The models that the user has added: adding, choosing and removing them."""

import json
import re
import secrets
import shutil
import tempfile
from itertools import count
from pathlib import Path

import numpy as np

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES
from lisible.rating.levels import LEVELS
from lisible.runtime.encoders import ENCODER_FILES
from lisible.runtime.model_choice import (
    MODEL_SLOTS,
    Slot,
    create_models_directory,
    models_folder,
    read_choices,
    write_choices,
)
from lisible.runtime.model_folder import (
    CARD_FILE,
    NETWORK_FILE,
    REFERENCE_FILE,
    SETTINGS_FILE,
    ModelSettings,
    read_settings,
)
from lisible.runtime.network import Network

BUILT_IN = "default"

# int8 results differ a little from one kind of processor to another.
_REFERENCE_TOLERANCE = 0.3


def added_models() -> dict[str, Path]:
    """By name. A folder is `NAME@MARK`: the mark tells a model from an earlier one of that name."""
    return {_name_of(folder.name): folder for folder in sorted(models_folder().glob("*@*"))}


def find_model(name: str) -> Path:
    if folder := added_models().get(_name_of(name)):
        return folder
    raise LisibleError("unknown_model", f"No added model is named {name}. `lisible models list` shows them.")


def slots_of(settings: ModelSettings) -> list[Slot]:
    return [
        (lang, scale) for lang, scale in MODEL_SLOTS if lang in settings.langs and scale in settings.outputs
    ]


def describe(slots: list[Slot]) -> str:
    return ", ".join(f"{LANGUAGES[lang].name} ({scale} scale)" for lang, scale in slots)


def describe_use(name: str, slots: list[Slot]) -> str:
    unseen = all(scale == "course" for _, scale in slots)
    advice = " To see its levels, choose the course scale in the extension's options." if unseen else ""
    return f"{name} now rates {describe(slots)}.{advice}"


def add_model(source: Path, name: str | None = None) -> str:
    """Copies a model folder in, and returns its name. A taken name gets a number: none is replaced."""
    settings = check_model(source)
    name = _free_name(name or settings.name)
    create_models_directory()
    with tempfile.TemporaryDirectory(prefix=".", dir=models_folder()) as scratch:
        copy = Path(scratch) / "model"
        copy.mkdir()
        for file in (NETWORK_FILE, ENCODER_FILES[settings.encoder], REFERENCE_FILE, CARD_FILE):
            if (source / file).exists():
                shutil.copyfile(source / file, copy / file)
        renamed = vars(settings) | {"name": name}
        (copy / SETTINGS_FILE).write_text(json.dumps(renamed, indent=2), encoding="utf-8")
        copy.rename(models_folder() / f"{name}@{secrets.token_hex(4)}")
    return name


def check_model(folder: Path) -> ModelSettings:
    """Refuses all but a sentence model that gives the outputs recorded at its export."""
    if not (folder / SETTINGS_FILE).is_file():
        message = f"{folder} is not a model folder. `lisible-export` makes one from a checkpoint."
        raise LisibleError("not_a_model", message)
    try:
        network = Network(folder)
        reference = json.loads((folder / REFERENCE_FILE).read_bytes())
        outputs = network.run(list(reference))
        error = np.abs(outputs - list(reference.values())).mean()
        widths = {outputs[:, columns].shape[1] for columns in network.settings.outputs.values()}
    except LisibleError, OSError, ValueError, LookupError, TypeError, AttributeError:
        message = (
            f"{folder} is damaged, is no sentence model, or comes from a newer Lisible. Export it again."
        )
        raise LisibleError("not_a_model", message) from None
    if not slots_of(network.settings) or not widths <= {1, len(LEVELS)}:
        raise LisibleError("not_a_model", f"The model in {folder} does not rate French or English sentences.")
    if not error <= _REFERENCE_TOLERANCE:
        message = (
            f"The model in {folder} no longer gives the results recorded at its export. Export it again."
        )
        raise LisibleError("not_a_model", message)
    return network.settings


def use_model(name: str, lang: str | None = None, scale: str | None = None) -> list[Slot]:
    """Has the model rate all that it can of `lang` and `scale`, and returns what that is."""
    folder = None if _name_of(name) == BUILT_IN else find_model(name)
    able = slots_of(read_settings(folder)) if folder else list(MODEL_SLOTS)
    slots = [slot for slot in able if lang in (None, slot[0]) and scale in (None, slot[1])]
    if not slots:
        raise LisibleError("unsupported_scale", f"{name} rates only {describe(able)}.")
    if not folder:
        # Going back for every slot reads nothing, so it also mends a damaged file.
        choices = {} if slots == able else read_choices()
        write_choices({slot: chosen for slot, chosen in choices.items() if slot not in slots})
        return slots
    if len({slot[0] for slot in slots}) > 1:
        raise LisibleError(
            "which_language", f"Say which language {name} is to rate: `--lang fr` or `--lang en`."
        )
    check_model(folder)
    write_choices(read_choices() | dict.fromkeys(slots, folder))
    return slots


def remove_model(name: str) -> list[Slot]:
    """Returns the slots that go back to the built-in model."""
    if _name_of(name) == BUILT_IN:
        raise LisibleError("built_in_model", "The built-in models cannot be removed.")
    choices = read_choices()
    freed = [slot for slot, folder in choices.items() if _name_of(folder.name) == _name_of(name)]
    # A model that was deleted by hand may still be chosen.
    folder = added_models().get(_name_of(name)) if freed else find_model(name)
    write_choices({slot: chosen for slot, chosen in choices.items() if slot not in freed})
    if folder:
        shutil.rmtree(folder)
    return freed


def _name_of(folder_name: str) -> str:
    return folder_name.partition("@")[0].lower()


def _free_name(wanted: str) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", wanted.lower()))[:60] or "model"
    taken = {BUILT_IN, *added_models()}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
