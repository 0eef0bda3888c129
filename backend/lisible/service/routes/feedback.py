"""The levels that the user gives to sentences."""

from lisible.languages import Lang
from lisible.learner.feedback import feedback_for_training, set_feedback
from lisible.learner.listing import list_rows
from lisible.rating.levels import Level
from lisible.service.list_queries import AnyLanguage, ListQuery
from lisible.service.request import Request
from lisible.service.shapes import Body
from lisible.service.table import File, Routes

routes = Routes("/v1")


class FeedbackRequest(Body):
    lang: Lang
    sentence: str
    level: Level | None


@routes.get("/feedback")
def corrections(request: Request) -> object:
    total, rows = list_rows("feedback", **request.query(ListQuery).model_dump())
    return {"total": total, "sentences": rows}


@routes.post("/feedback")
def correct(request: Request) -> object:
    body = request.body(FeedbackRequest)
    set_feedback(body.lang, body.sentence, body.level)
    return {"level": body.level}


@routes.get("/feedback.jsonl")
def for_training(request: Request) -> object:
    lines = feedback_for_training(request.query(AnyLanguage).lang)
    return File(lines, "lisible-feedback.jsonl", "application/jsonl")
