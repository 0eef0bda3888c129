"""The learner's level, the vocabulary check, and the words that they mark."""

from pydantic import BaseModel

from lisible.languages import Lang
from lisible.learner.knowledge import learner_levels, set_level, set_mark
from lisible.learner.lemmas import get_headword, level_of_lemma, resolve_lemma
from lisible.learner.listing import list_rows
from lisible.rating.check import check_words, suggest_level
from lisible.rating.learner import LearnerLevel, Mark
from lisible.service.limits import MAX_UPLOAD_BYTES
from lisible.service.list_queries import ListQuery
from lisible.service.request import Request
from lisible.service.shapes import Body, Strings
from lisible.service.table import Routes

routes = Routes("/v1/learner")


class LevelRequest(Body):
    lang: Lang
    level: LearnerLevel | None


class CheckAnswers(Body):
    lang: Lang
    known: Strings
    unknown: Strings


class MarkRequest(Body):
    lang: Lang
    lemma: str
    mark: Mark | None
    exact: bool = False


class MarksQuery(ListQuery):
    mark: Mark | None = None


class LanguageQuery(BaseModel):
    lang: Lang


class ImportQuery(LanguageQuery):
    mark: Mark = "known"
    preview: bool = False


@routes.get("")
def levels(request: Request) -> object:
    return {"levels": learner_levels()}


@routes.post("")
def change_level(request: Request) -> object:
    body = request.body(LevelRequest)
    set_level(body.lang, body.level)
    return levels(request)


@routes.get("/check")
def start_check(request: Request) -> object:
    lang = request.query(LanguageQuery).lang
    return {"words": check_words(request.core.models.words(lang).model.settings)}


@routes.post("/check")
def finish_check(request: Request) -> object:
    body = request.body(CheckAnswers)
    settings = request.core.models.words(body.lang).model.settings
    return suggest_level(settings, body.known, body.unknown)


@routes.get("/words")
def marked_words(request: Request) -> object:
    total, rows = list_rows("marks", **request.query(MarksQuery).model_dump())
    words = [row | {"level": level_of_lemma(row["lemma"], row["lang"])} for row in rows]
    return {"total": total, "words": words}


@routes.post("/words")
def mark_word(request: Request) -> object:
    body = request.body(MarkRequest)
    lemma = resolve_lemma(body.lemma, body.lang, body.exact)
    previous = set_mark(body.lang, lemma, body.mark, get_headword(lemma, body.lang))
    return {"lemma": lemma, "mark": body.mark, "previous": previous}


@routes.post("/words/import", most_bytes=MAX_UPLOAD_BYTES)
def import_words(request: Request) -> object:
    from lisible.learner.importing import import_word_list

    query = request.query(ImportQuery)
    columns = request.values("column")
    return import_word_list(request.data, query.lang, query.mark, columns, query.preview)


@routes.post("/words/import/undo")
def undo_last_import(request: Request) -> object:
    from lisible.learner.importing import undo_import

    return {"undone": undo_import(next(iter(request.values("id")), None))}
