"""Reports on texts, files and videos. The readers are heavy, so they load on first use."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, Literal

import orjson
from flask import Blueprint, Response, request
from pydantic import Field, TypeAdapter, ValidationError

from lisible.errors import LisibleError
from lisible.languages import Lang
from lisible.rating.levels import Level
from lisible.runtime.rater import LocalRater
from lisible.server.exchange import current_rater, file_reply, json_reply, read_body, read_query
from lisible.server.streaming import create_disconnect_check, stream_reply, wants_stream
from lisible.service.limits import MAX_ITEMS, MAX_UPLOAD_BYTES
from lisible.service.shapes import Body, RatingOptions

if TYPE_CHECKING:
    from lisible.report.ranking import Ranking
    from lisible.report.types import Report

blueprint = Blueprint("reports", __name__)

_WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WEB_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|(?:[a-z0-9-]+\.)+[a-z]{2,}/\S*", re.I)


class ReportQuery(RatingOptions):
    name: str | None = None
    """A file's name. Without one, the body is pasted text or a YouTube address."""
    format: Literal["json", "csv", "xlsx", "entry"] = "json"
    lines: bool | None = None
    column: str | None = None
    sheet: str | None = None
    header: bool | None = None
    class_level: Level | None = None
    spreadsheet: Lang | None = None
    """The language of the spreadsheet that will open the CSV."""


class RankingRequest(Body):
    files: list[dict[str, Any]] = Field(max_length=MAX_ITEMS)
    failures: list[dict[str, Any]] = Field([], max_length=MAX_ITEMS)
    unread: dict[str, Any] = Field({})
    skipped: list[str] = Field([])
    format: Literal["json", "csv", "xlsx"] = "json"
    spreadsheet: Lang | None = None


class PathsRequest(Body):
    paths: list[str]


@blueprint.post("/v1/report")
def report() -> Response:
    from lisible.report.ranking import entry_of

    request.max_content_length = MAX_UPLOAD_BYTES
    query, data, rater = read_query(ReportQuery), request.get_data(), current_rater()
    if query.format == "json" and wants_stream():
        return stream_reply(lambda progress: [_report_on(data, query, rater, progress)])
    rated = _report_on(data, query, rater, create_disconnect_check())
    if query.format in ("csv", "xlsx"):
        return _download(rated, query.format, query.spreadsheet, data)
    if query.format == "entry":
        return json_reply(asdict(entry_of(rated)) | {"unread": rated.unread})
    return json_reply(rated)


@blueprint.post("/v1/table")
def table() -> Response:
    """What there is to choose from in a table, even one that could not be rated."""
    from lisible.files.tables.columns import column_names
    from lisible.files.tables.reading import read_table

    request.max_content_length = MAX_UPLOAD_BYTES
    query = read_query(ReportQuery)
    read = read_table(request.get_data(), query.sheet, header=query.header)
    return json_reply(
        {
            "columns": column_names(read),
            "header_row": read.header_row,
            "sheet": read.sheet,
            "sheets": read.sheets,
        }
    )


@blueprint.post("/v1/ranking")
def ranking() -> Response:
    from lisible.report.ranking import Ranking, rank

    body = read_body(RankingRequest)
    try:
        given = TypeAdapter(Ranking).validate_python(body.model_dump(exclude={"format", "spreadsheet"}))
        # The dataclasses declare no bounds. This rejects any integer that JSON or a spreadsheet cannot hold.
        orjson.dumps(given, option=orjson.OPT_STRICT_INTEGER)
    except ValidationError, orjson.JSONEncodeError:
        raise LisibleError(
            "invalid_request", "`files` must hold replies of /v1/report?format=entry."
        ) from None
    ranked = replace(given, files=rank(given.files))
    return json_reply(ranked) if body.format == "json" else _download(ranked, body.format, body.spreadsheet)


@blueprint.post("/v1/readable")
def readable() -> Response:
    """Which of these files to rate. One that was chosen by itself always is, so that its fault is shown."""
    from lisible.report.ranking import is_hidden, is_listed

    given = read_body(PathsRequest).paths
    paths = [path for path in given if "/" not in path or is_listed(PurePosixPath(path))]
    if not paths:
        raise LisibleError("no_files", "This folder has no texts, tables, documents or subtitles.", 422)
    if len(paths) > MAX_ITEMS:
        raise LisibleError(
            "too_many_items", f"For more than {MAX_ITEMS:,} files, use `lisible rate FOLDER`.", 413
        )
    skipped = [path for path in sorted(set(given).difference(paths)) if not is_hidden(PurePosixPath(path))]
    return json_reply({"readable": paths, "skipped": skipped})


def _download(result: Report | Ranking, kind: str, spreadsheet: Lang | None, data: bytes = b"") -> Response:
    from lisible.report.export import as_csv, as_xlsx, guarded_cells, spreadsheet_style

    if kind == "xlsx":
        return file_reply(as_xlsx(result, data), "lisible.xlsx", _WORKBOOK_TYPE)
    style = spreadsheet_style(result, spreadsheet) if spreadsheet else None
    reply = file_reply(as_csv(result, style), "lisible.csv", "text/csv")
    reply.headers["Lisible-Guarded-Cells"] = str(guarded_cells(result))
    return reply


def _report_on(
    data: bytes, query: ReportQuery, rater: LocalRater, progress: Callable[[int, int], None]
) -> Report:
    from lisible.files.formats import text_of
    from lisible.report.core import report_on_bytes, report_on_text
    from lisible.report.options import Options
    from lisible.report.videos import report_on_video
    from lisible.sources.youtube import video_id

    choices = query.model_dump(exclude={"name", "format", "spreadsheet"})
    options = Options(**choices, rater=rater, words_up_to=None if query.format == "json" else 0)
    if query.name is not None:
        return report_on_bytes(data, query.name, options, progress)
    text = text_of(data)
    if video_id(text.strip()):
        return report_on_video(text.strip(), options, progress)
    if _WEB_ADDRESS.fullmatch(text.strip()):
        message = (
            "Lisible does not fetch web pages. Paste the page's text, or the address of one YouTube video."
        )
        raise LisibleError("web_address", message, 422)
    return report_on_text(text, options, progress)
