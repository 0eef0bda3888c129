"""The readability of Wikipedia articles. These routes reach Wikipedia, so their client loads on first use."""

from typing import Literal

from flask import Blueprint, Response
from pydantic import Field

from lisible.server.exchange import json_reply, read_body
from lisible.service.shapes import Body

blueprint = Blueprint("wikipedia", __name__)


class PredictRequest(Body):
    rev_id: int = Field(gt=0, lt=2**63)
    lang: str
    scope: Literal["lead", "article"] = "lead"


class ArticleRequest(Body):
    page: str
    lang: str = "en"


class CompareRequest(Body):
    before: str
    after: str | None = None
    lang: str = "en"


@blueprint.post("/v1/models/readability:predict")
def predict() -> Response:
    """Answers as Wikimedia's service does, so that its clients need only a new address."""
    from lisible.rating.readability.texts import figures
    from lisible.report.wikipedia.article import pooled, read_article
    from lisible.runtime.model_folder import READABILITY_VERSION
    from lisible.sources.wikipedia.address import Page
    from lisible.sources.wikipedia.api import Api
    from lisible.sources.wikipedia.revisions import fetch_revision

    body = read_body(PredictRequest)
    revision = fetch_revision(Page(body.lang, revision_id=body.rev_id), Api())
    article = read_article(revision, lead_only=body.scope == "lead")
    return json_reply(
        {
            "model_name": "readability",
            "model_version": READABILITY_VERSION,
            "wiki_db": f"{body.lang}wiki",
            "revision_id": body.rev_id,
            "output": figures(pooled(article.sentences)),
            "scope": body.scope,
        }
    )


@blueprint.post("/v1/wikipedia/article")
def report_on_article() -> Response:
    from lisible.report.wikipedia.report import report_on

    body = read_body(ArticleRequest)
    return json_reply(report_on(body.page, body.lang))


@blueprint.post("/v1/wikipedia/compare")
def compare_revisions() -> Response:
    from lisible.report.wikipedia.report import compare

    body = read_body(CompareRequest)
    return json_reply(compare(body.before, body.after, body.lang))
