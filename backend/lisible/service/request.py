"""A request, whichever way it came, and the checking of its body and query."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from lisible.errors import LisibleError
from lisible.rating.rater import Rater


@dataclass(frozen=True)
class Request:
    core: Rater
    arguments: Sequence[tuple[str, str]]
    """The query's names and values, in order."""
    read: Callable[[], bytes]

    @property
    def data(self) -> bytes:
        return self.read()

    def body[BodyT: BaseModel](self, shape: type[BodyT]) -> BodyT:
        return _validate(shape, _read_object(self.data), strict=None)

    def query[BodyT: BaseModel](self, shape: type[BodyT]) -> BodyT:
        """Numbers and booleans are read from their text, and an empty value counts as absent."""
        firsts = dict(reversed(self.arguments))
        return _validate(shape, {name: value for name, value in firsts.items() if value}, strict=False)

    def values(self, name: str) -> list[str]:
        """For a name that the query may repeat."""
        return [value for given, value in self.arguments if given == name]


def _validate[BodyT: BaseModel](shape: type[BodyT], fields: object, strict: bool | None) -> BodyT:
    try:
        return shape.model_validate(fields, strict=strict)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = ".".join(map(str, fault["loc"]))
        if fault["type"] == "too_long":
            message = f"`{field}` may hold up to {fault['ctx']['max_length']:,} items. Send them in parts."
            raise LisibleError("too_many_items", message, 413) from None
        raise LisibleError("invalid_request", f"`{field or 'body'}`: {fault['msg']}.") from None


def _read_object(data: bytes) -> object:
    try:
        body = _read_json(data)
    except ValueError:
        body = _read_json_with_lone_surrogates(data)
    if not isinstance(body, dict):
        raise LisibleError("invalid_request", "The body must be a JSON object.")
    return body


def _read_json(data: bytes | str) -> object:
    # The parser's cache would keep pieces of the user's text.
    return from_json(data, allow_inf_nan=False, cache_strings=False)


def _read_json_with_lone_surrogates(data: bytes) -> object:
    """A page can hold half an emoji. It becomes U+FFFD, which is as long and can be stored and sent."""
    try:
        text = json.dumps(json.loads(data), ensure_ascii=False)
        return _read_json(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    except ValueError, RecursionError:
        raise LisibleError("invalid_json", "The body is not valid JSON, or is nested too deeply.") from None
