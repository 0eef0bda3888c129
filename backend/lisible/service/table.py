"""The table of routes, and what a handler may answer."""

import importlib
import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache

from lisible.service import routes
from lisible.service.limits import MAX_BODY_BYTES
from lisible.service.request import Request


@dataclass(frozen=True)
class File:
    """A download. Any other answer is written as JSON."""

    data: bytes
    name: str
    """Our own, never the user's text."""
    mimetype: str


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    """`<name>` stands for one part."""
    handler: Callable[..., object]
    """Takes the request, then the parts of the path by name. It may be async."""
    status: int
    most_bytes: int

    async def answer(self, request: Request, **parts: str) -> object:
        answer = self.handler(request, **parts)
        return await answer if isinstance(answer, Awaitable) else answer


class Routes(list[Route]):
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get[Handler: Callable[..., object]](self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("GET", path)

    def post[Handler: Callable[..., object]](
        self, path: str, *, status: int = 200, most_bytes: int = MAX_BODY_BYTES
    ) -> Callable[[Handler], Handler]:
        return self._adding("POST", path, status, most_bytes)

    def delete[Handler: Callable[..., object]](self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("DELETE", path)

    def _adding[Handler: Callable[..., object]](
        self, method: str, path: str, status: int = 200, most_bytes: int = MAX_BODY_BYTES
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, self._prefix + path, handler, status, most_bytes))
            return handler

        return add


@cache
def all_routes() -> list[Route]:
    names = (f"{routes.__name__}.{found.name}" for found in pkgutil.iter_modules(routes.__path__))
    return [route for name in names for route in importlib.import_module(name).routes]
