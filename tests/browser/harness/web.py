"""The whole web as the test browsers see it. It is their proxy, and forwards nothing."""

import mimetypes
import ssl
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import trustme


@dataclass
class Reply:
    body: str | bytes = b""
    type: str = "text/html; charset=utf-8"
    status: int = 200
    headers: dict = field(default_factory=dict)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, reply):
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        for name, value in {"Content-Type": reply.type, "Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


class LoopbackServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """Browsers drop connections all the time."""

    def close(self):
        self.shutdown()
        self.server_close()


class WebHandler(Handler):
    scheme = "http"

    def do_CONNECT(self):
        if self.path.split(":")[0] not in {urlsplit(url).hostname for url in list(self.server.routes)}:
            self.send_error(404)
            return
        self.send_response(200)
        self.end_headers()
        with self.server.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            TunnelHandler(tunnel, self.client_address, self.server)

    def do_GET(self):
        url = f"{self.scheme}://{self.headers['Host']}{self.path}" if self.path[0] == "/" else self.path
        content = self.server.routes.get(url.split("?")[0], Reply(status=404))
        if callable(content):
            content = content(url)
        if isinstance(content, Path):
            kind = mimetypes.guess_type(content)[0] or "application/octet-stream"
            content = Reply(content.read_bytes(), f"{kind}; charset=utf-8")
        self.reply(content if isinstance(content, Reply) else Reply(content))


class TunnelHandler(WebHandler):
    scheme = "https"


class Web(LoopbackServer):
    def __init__(self):
        self.routes = {}
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert("lisible.test").configure_cert(self.tls)
        super().__init__(WebHandler)
        self.origin = f"http://127.0.0.1:{self.port}"

    def serve(self, address, content):
        """Serve HTML, a Path, a Reply or a function from the URL to one of them, and return the URL.

        The address is a path on `self.origin`, or a whole URL on any host.
        """
        url = self.origin + address if address.startswith("/") else address
        self.routes[url.split("?")[0]] = content
        return url
