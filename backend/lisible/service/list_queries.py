"""The query strings that the learner's lists and exports share."""

from pydantic import BaseModel, Field

from lisible.languages import Lang

_MOST_ROWS = 10**9


class AnyLanguage(BaseModel):
    lang: Lang | None = None


class ListQuery(AnyLanguage):
    search: str = Field("", max_length=200)
    limit: int = Field(100, ge=0, le=_MOST_ROWS)
    offset: int = Field(0, ge=0, le=_MOST_ROWS)
