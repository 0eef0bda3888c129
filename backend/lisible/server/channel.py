"""The Waitress connection class, which identifies the client's account and bounds the request buffer.

Waitress reads a whole body before the app sees its request. By default a large body, which is page text,
would spill to a file, and a web page's would fill memory.
A body that will be refused is still read to its end, since only then does its sender read the refusal.
"""

import io
from functools import cached_property
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

from lisible.server.guard import FOREIGN_ACCOUNT_KEY, is_known_origin, lacks_host_permission
from lisible.server.peer_account import is_foreign_account
from lisible.service.limits import MAX_DICTIONARY_BYTES, MAX_UPLOAD_BYTES


class _BodyBuffer:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._size = 0
        self._buffer = io.BytesIO()

    def __len__(self) -> int:
        return self._size

    def append(self, data: bytes) -> None:
        self._size += len(data)
        if self._size <= self._capacity:
            self._buffer.write(data)

    def getfile(self) -> io.BytesIO:
        self._buffer.seek(0)
        return self._buffer

    def close(self) -> None:
        self._buffer.close()


class _Parser(HTTPRequestParser):  # type: ignore[misc]
    def __init__(self, adjustments: object, channel: Channel) -> None:
        super().__init__(adjustments)
        self._channel = channel

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            origin = self.headers.get("ORIGIN")
            is_origin_allowed = origin is None or is_known_origin(origin, self.headers.get("HOST", ""))
            max_bytes = MAX_DICTIONARY_BYTES if self._is_owner_dictionary_upload() else MAX_UPLOAD_BYTES
            is_buffered = is_origin_allowed and self.content_length <= max_bytes
            self.body_rcv.buf = _BodyBuffer(max_bytes if is_buffered else 0)

    def _is_owner_dictionary_upload(self) -> bool:
        """Return whether the request gets the larger limit. The guard refuses this route to anyone else."""
        host = self.headers.get("HOST", "")
        origin, fetch_site = self.headers.get("ORIGIN", ""), self.headers.get("SEC_FETCH_SITE", "")
        return (
            (self.command, self.path) == ("POST", "/v1/dictionaries/file")
            and is_known_origin(f"http://{host}", host)
            and not lacks_host_permission(origin, fetch_site)
            and not self._channel.has_foreign_client
        )


class _Task(WSGITask):  # type: ignore[misc]
    def get_environment(self) -> dict[str, Any]:
        environ: dict[str, Any] = super().get_environment()
        environ[FOREIGN_ACCOUNT_KEY] = self.channel.has_foreign_client
        return environ


class Channel(HTTPChannel):  # type: ignore[misc]
    task_class = _Task

    def parser_class(self, adjustments: object) -> _Parser:
        """Waitress calls this attribute to create the parser of each request."""
        return _Parser(adjustments, self)

    @cached_property
    def has_foreign_client(self) -> bool:
        return is_foreign_account(self.addr, self.server.socket.getsockname())
