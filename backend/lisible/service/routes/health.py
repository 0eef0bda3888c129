"""Whether Lisible can rate, and with what."""

import os

from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.learner.store import store_problem
from lisible.runtime.model_choice import MODEL_SLOTS
from lisible.service.request import Request
from lisible.service.table import Routes
from lisible.version import API_VERSION, VERSION

routes = Routes("/v1")


@routes.get("/health")
def health(request: Request) -> object:
    models, problems = [], []
    for lang, scale in MODEL_SLOTS:
        try:
            models.append(
                {"name": request.core.models.sentences(lang, scale).name, "lang": lang, "scale": scale}
            )
        except LisibleError as error:
            problems.append({"code": error.code, "message": error.message})
    try:
        for lang in LANGS:
            request.core.models.grammar(lang)
    except LisibleError as error:
        problems.append({"code": error.code, "message": error.message})
    # Rating goes on without the learner's data.
    is_ready = not problems
    if fault := store_problem():
        problems.append({"code": fault.code, "message": fault.message})
    return {
        "ready": is_ready,
        "version": VERSION,
        "api_version": API_VERSION,
        "pid": os.getpid(),
        "models": models,
        "problems": problems,
    }
