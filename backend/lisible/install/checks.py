"""What `lisible doctor` looks at. A check returns its finding, or raises an error that names the fix."""

import tempfile
from collections.abc import Callable
from functools import partial

from lisible.address import claim_port, server_url
from lisible.errors import LisibleError
from lisible.home import create_data_directory, data_folder
from lisible.install import autostart
from lisible.install.background import ask_health
from lisible.install.extension import extension_source, lasting_folder
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.learner.rater import shared_rater
from lisible.learner.store import check_store
from lisible.rating.levels import Scale
from lisible.runtime.model_choice import MODEL_SLOTS
from lisible.version import VERSION


def all_checks(port: int) -> dict[str, Callable[[], str]]:
    return {
        **{
            f"{LANGUAGES[lang].name} model, {scale} scale": partial(_check_model, lang, scale)
            for lang, scale in MODEL_SLOTS
        },
        **{f"{LANGUAGES[lang].name} model, words": partial(_check_word_model, lang) for lang in LANGS},
        "Grammar, text, speech and readability models": _check_other_models,
        "Data folder": _check_data_folder,
        "Port": partial(_check_port, port),
        "Extension": _check_extension,
        "Start at login": lambda: "on" if autostart.is_on() else "off (`lisible autostart on` turns it on)",
    }


def _check_model(lang: Lang, scale: Scale) -> str:
    # Loading a model also runs it once.
    return shared_rater().models.sentences(lang, scale).name


def _check_word_model(lang: Lang) -> str:
    return shared_rater().models.words(lang).model.name


def _check_other_models() -> str:
    models = shared_rater().models
    for lang in LANGS:
        models.grammar(lang)
        models.texts(lang)
    models.speech()
    models.readability()
    return "they load"


def _check_data_folder() -> str:
    folder = data_folder()
    try:
        create_data_directory()
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(bytes(4096))
    except OSError as error:
        message = f"{folder} cannot be written ({error.strerror}). Mend that, or set LISIBLE_HOME to another."
        raise LisibleError("unwritable_folder", message) from None
    check_store()
    return str(folder)


def _check_port(port: int) -> str:
    health = ask_health(port)
    if not health:
        claim_port(port).close()
        return f"{port} is free, so the server is not running (`lisible serve` starts it)"
    if health.get("version") != VERSION:
        message = f"Lisible {health.get('version')} is still running. Stop it, then run `lisible setup`."
        raise LisibleError("old_server", message)
    if not health.get("ready"):
        message = "The running server could not load a model. Mend the models above, or start it again."
        raise LisibleError("not_ready", message)
    return f"Lisible {VERSION} is running at {server_url(port)}"


def _check_extension() -> str:
    written = lasting_folder() / "manifest.json"
    if not written.exists():
        return "not in the data folder (`lisible setup` puts it there)"
    if written.read_bytes() != (extension_source() / "manifest.json").read_bytes():
        message = "It is from another release. Run `lisible setup`, then reload it in the browser."
        raise LisibleError("old_extension", message)
    return str(written.parent)
