"""The real server, and a wire in front of it that tests can watch, slow down and cut."""

import contextlib
import threading
import time
from typing import NamedTuple

import httpx

from tests.live_server import LiveServer

from .web import Handler, LoopbackServer, Reply

# The server tells the owner's extension from a guest by `Sec-Fetch-Site`.
FORWARDED_HEADERS = ("Content-Type", "Origin", "Sec-Fetch-Site")


class Server(LiveServer):
    """Starts at once, and has an HTTP client."""

    def __init__(self, home, env=None):
        super().__init__(home, env=env)
        self.start()
        self.client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    kill = LiveServer.stop


class Request(NamedTuple):
    method: str
    path: str
    body: bytes


class WireHandler(Handler):
    def forward(self):
        wire = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if wire.cut:
            return
        wire.requests.append(Request(self.command, self.path, body))
        time.sleep(wire.delay)
        wire.forwarding.wait()
        if not wire.answering.is_set():
            wire.answering.wait()
            return
        canned = wire.replies.get(self.path)
        if reply := canned(body) if callable(canned) else canned:
            self.reply(reply)
            return
        headers = {name: self.headers[name] for name in FORWARDED_HEADERS if name in self.headers}
        answer = wire.upstream.client.request(self.command, self.path, content=body, headers=headers)
        self.reply(Reply(answer.content, answer.headers.get("Content-Type", ""), answer.status_code))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward


class Wire(LoopbackServer):
    """`replies` holds, by path, a Reply or a function from a request's body to one. None forwards it."""

    def __init__(self, upstream):
        self.upstream = upstream
        self.answering = threading.Event()
        self.forwarding = threading.Event()
        self.forwarding.set()
        self.reset()
        super().__init__(WireHandler)

    def reset(self):
        self.requests = []
        self.replies = {}
        self.delay = 0
        self.cut = False
        self.resume()

    @contextlib.contextmanager
    def defer_requests(self):
        """Block all requests inside the context, and forward them on exit, as a starting engine does."""
        self.forwarding.clear()
        try:
            yield
        finally:
            self.forwarding.set()

    def hang(self):
        """Take requests and answer none, until `resume` drops them."""
        self.answering.clear()

    def resume(self):
        self.answering.set()
