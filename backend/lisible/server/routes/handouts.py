"""A teacher's lesson: the report on a text as it is being edited, and its handout, and its stored copy."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal
from uuid import UUID

from flask import Blueprint, Response, jsonify
from pydantic import ConfigDict, Field, field_validator

from lisible.languages import Lang
from lisible.rating.levels import Level
from lisible.report.handout import lesson_store
from lisible.report.handout.types import Choices
from lisible.server.exchange import current_rater, file_reply, json_reply, read_body
from lisible.service.shapes import Body, RatingOptions

if TYPE_CHECKING:
    from lisible.report.types import Report

blueprint = Blueprint("handouts", __name__, url_prefix="/v1")

_MOST_SPOKEN = 20_000
_MAX_SAFE_INTEGER = 2**53 - 1
_TimeMs = Annotated[int, Field(ge=-_MAX_SAFE_INTEGER, le=_MAX_SAFE_INTEGER)]
_Spoken = tuple[_TimeMs, _TimeMs, Annotated[str, Field(pattern=r"\S")]]


class LessonRequest(RatingOptions):
    # JSON has no tuples or dataclasses, which a strict check would ask for.
    model_config = ConfigDict(strict=False)

    class_level: Level
    text: str = ""
    lines: bool = False
    spoken: list[_Spoken] = Field([], max_length=_MOST_SPOKEN)
    """In place of `text`, a film's sentences: start, end and text."""


class HandoutRequest(LessonRequest):
    name: str = ""
    choices: Choices = Choices()
    format: Literal["json", "docx"] = "json"

    @field_validator("choices")
    @classmethod
    def check_scene_times(cls, choices: Choices) -> Choices:
        if any(abs(time) > _MAX_SAFE_INTEGER for times in choices.scenes or () for time in times):
            raise ValueError(f"the times in scenes must not exceed {_MAX_SAFE_INTEGER}")
        return choices


class StoredLesson(Body):
    """The fields that the list of lessons needs. The web app's other fields are stored as they are."""

    model_config = ConfigDict(extra="allow")

    revision: int = Field(ge=1, le=_MAX_SAFE_INTEGER)
    title: str
    lang: Lang
    class_level: Level


@blueprint.post("/lesson")
def lesson() -> Response:
    return json_reply(_report_on(read_body(LessonRequest)))


@blueprint.post("/handout")
def handout() -> Response:
    from lisible.report.handout.content import list_offensive_words, make_handout

    body = read_body(HandoutRequest)
    report = replace(_report_on(body), name=body.name)
    made = make_handout(report, body.choices)
    if body.format == "json":
        offered = {
            "above": report.for_class and report.for_class.glossary,
            "grammar": report.grammar,
            "offensive_words": list_offensive_words(report, body.choices, made),
        }
        return json_reply(vars(made) | offered)
    from lisible.report.handout.word_file import MEDIA_TYPE, as_docx

    return file_reply(as_docx(made), "handout.docx", MEDIA_TYPE)


@blueprint.get("/lessons")
def list_lessons() -> Response:
    return json_reply({"lessons": lesson_store.list_lessons()})


@blueprint.get("/lessons/<uuid:lesson_id>")
def load_lesson(lesson_id: UUID) -> Response:
    # Unchecked fields may hold integers that `json_reply` cannot serialize.
    return jsonify(lesson_store.load_lesson(lesson_id))


@blueprint.post("/lessons/<uuid:lesson_id>")
def save_lesson(lesson_id: UUID) -> Response:
    body = read_body(StoredLesson)
    lesson_store.save_lesson(lesson_id, body.model_dump())
    return json_reply({"id": lesson_id, "revision": body.revision})


@blueprint.post("/lessons/<uuid:lesson_id>/delete")
def delete_lesson(lesson_id: UUID) -> Response:
    lesson_store.delete_lesson(lesson_id)
    return json_reply({"id": lesson_id})


def _report_on(body: LessonRequest) -> Report:
    from lisible.report.handout.edited import report_on_edited, report_on_spoken
    from lisible.report.options import Options

    choices = body.model_dump(include={"lang", "lang_hint", "scale", "lines", "class_level"})
    options = Options(**choices, rater=current_rater())
    return report_on_spoken(body.spoken, options) if body.spoken else report_on_edited(body.text, options)
