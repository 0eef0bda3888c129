"""Saved words, and their exports."""

from typing import Annotated

from pydantic import AfterValidator

from lisible.languages import Lang
from lisible.learner.feedback import LONGEST_SENTENCE
from lisible.learner.lemmas import is_lemma_in_sentence, resolve_lemma
from lisible.learner.listing import list_rows
from lisible.learner.saved import (
    DETAILS,
    SavedWord,
    Timestamp,
    as_csv,
    as_xlsx,
    explained,
    remove_saved_word,
    save_word,
    saved_words,
)
from lisible.service.list_queries import AnyLanguage, ListQuery
from lisible.service.request import Request
from lisible.service.shapes import Body
from lisible.service.table import File, Routes

routes = Routes("/v1/learner")

# A page's address or title can be of any length, which is no reason to refuse its word.
Detail = Annotated[str, AfterValidator(lambda text: text[:LONGEST_SENTENCE])]


class SaveRequest(Body):
    lang: Lang
    lemma: str
    exact: bool = False
    saved: bool = True
    meaning: Detail | None = None
    sentence: Detail | None = None
    source: Detail | None = None
    title: Detail | None = None
    changed: Timestamp | None = None


@routes.get("/saved")
async def list_saved(request: Request) -> object:
    total, rows = list_rows("saved", **request.query(ListQuery).model_dump())
    return {"total": total, "words": await explained(rows, request.core)}


@routes.post("/saved")
async def save(request: Request) -> object:
    body = request.body(SaveRequest)
    lemma = resolve_lemma(body.lemma, body.lang, body.exact)
    if (
        lemma != body.lemma
        and body.sentence
        and await is_lemma_in_sentence(body.lemma, body.sentence, body.lang)
    ):
        lemma = body.lemma
    if not body.saved:
        return {"lemma": lemma, "saved": False, "previous": remove_saved_word(body.lang, lemma)}
    save_word(body.lang, lemma, **body.model_dump(include={*DETAILS, "changed"}))
    return {"lemma": lemma, "saved": True}


@routes.get("/saved.csv")
async def export_csv(request: Request) -> object:
    return File(as_csv(await _words_asked_for(request)), "lisible-words.csv", "text/csv")


@routes.get("/saved.xlsx")
async def export_workbook(request: Request) -> object:
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    return File(as_xlsx(await _words_asked_for(request)), "lisible-words.xlsx", kind)


@routes.get("/saved.apkg")
async def export_deck(request: Request) -> object:
    from lisible.learner.anki import as_anki

    return File(as_anki(await _words_asked_for(request)), "lisible-words.apkg", "application/octet-stream")


async def _words_asked_for(request: Request) -> list[SavedWord]:
    return await saved_words(request.core, request.query(AnyLanguage).lang)
