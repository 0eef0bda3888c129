"""Where the server listens."""

import errno
import socket

from lisible.errors import LisibleError

HOST = "127.0.0.1"
DEFAULT_PORT = 23370


def port_argument(port: int) -> str:
    """What a command that we suggest needs in order to use this port."""
    return "" if port == DEFAULT_PORT else f" --port {port}"


def claim_port(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise LisibleError(
            "port_unavailable",
            f"Port {port} {cause}: if Lisible is not running already, start it with `lisible serve --port N` "
            "and set the same port in the extension's options.",
        ) from None


def server_url(port: int) -> str:
    return f"http://{HOST}:{port}"
