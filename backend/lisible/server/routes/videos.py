"""Finds videos by level. This route reaches YouTube, so its client loads on first use."""

from flask import Blueprint, Response
from pydantic import Field

from lisible.languages import Lang
from lisible.rating.levels import Level
from lisible.server.exchange import json_reply, read_body
from lisible.server.streaming import stream_reply, wants_stream
from lisible.service.shapes import Body

blueprint = Blueprint("videos", __name__)


class VideosRequest(Body):
    lang: Lang
    level: Level
    topic: str = ""
    limit: int = Field(5, ge=1, le=24)


@blueprint.post("/v1/videos")
def videos() -> Response:
    from lisible.report.video_search import find_videos

    wanted = read_body(VideosRequest).model_dump()
    if wants_stream():
        return stream_reply(lambda progress: find_videos(**wanted, progress=progress))
    return json_reply({"videos": list(find_videos(**wanted))})
