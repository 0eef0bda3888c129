"""Dictionaries that are installed, and their downloads."""

from pydantic import BaseModel

from lisible.languages import Lang
from lisible.learner import dictionaries
from lisible.learner.downloads import Downloads
from lisible.service.limits import MAX_DICTIONARY_BYTES
from lisible.service.request import Request
from lisible.service.table import Routes

routes = Routes("/v1")

_downloads = Downloads()


class Pair(BaseModel):
    pair: str


class FileQuery(BaseModel):
    pair: str | None = None
    name: str = ""


class OfferQuery(BaseModel):
    lang: Lang
    languages: str = ""


@routes.get("/dictionaries/offer")
def offer(request: Request) -> object:
    query = request.query(OfferQuery)
    return {
        "pair": dictionaries.pair_to_offer(query.lang, query.languages.split(",")),
        "has_dictionary": request.core.learner.has_dictionary(query.lang),
    }


@routes.get("/dictionaries")
def state(request: Request) -> object:
    # Downloads are read first: one that ends meanwhile then shows twice, rather than not at all.
    return {
        "downloads": _downloads.unfinished(),
        "installed": dictionaries.installed_dictionaries(),
        "targets": dictionaries.TARGETS,
        "credit": dictionaries.CREDIT,
    }


@routes.post("/dictionaries", status=202)
def download(request: Request) -> object:
    return _downloads.start(request.body(Pair).pair)


@routes.post("/dictionaries/file", most_bytes=MAX_DICTIONARY_BYTES)
async def add_file(request: Request) -> object:
    from lisible.learner.dictionary_install import install_dictionary

    query = request.query(FileQuery)
    installed = await install_dictionary(query.pair, request.data, query.name)
    _downloads.forget(installed.id)
    return installed


@routes.delete("/dictionaries/<pair>")
def remove(request: Request, pair: str) -> object:
    dictionaries.remove_dictionary(pair)
    return {"pair": pair}
