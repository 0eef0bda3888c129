"""The shapes that requests are checked against."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from lisible.languages import LangChoice
from lisible.rating.levels import Scale
from lisible.service.limits import MAX_ITEMS

Strings = Annotated[list[str], Field(max_length=MAX_ITEMS, fail_fast=True)]


class Body(BaseModel):
    """The base of request bodies. Unknown fields are ignored, so that a newer client is still served."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)


class RatingOptions(Body):
    lang: LangChoice = "auto"
    scale: Scale = "reader"
    lang_hint: str | None = None
