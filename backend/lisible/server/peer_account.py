"""Determines which account of this computer opened a loopback connection."""

import importlib
import os
import socket
import sys
from contextlib import suppress

type Address = tuple[str, int]

_ROOT_UID = 0
_TCP_ESTABLISHED = 1
_UNCONNECTED = ("0.0.0.0", 0)


def is_foreign_account(client: Address, server: Address) -> bool:
    """Return whether another account opened the connection, or False if the system cannot tell."""
    try:
        if sys.platform == "linux":
            return is_foreign_socket(client, server)
        return is_foreign_process(client, server)
    except OSError:
        return False


def preload_libraries() -> None:
    """Import the library that the first connection would otherwise wait for."""
    importlib.import_module("pyroute2.netlink.diag" if sys.platform == "linux" else "psutil")


def is_foreign_socket(client: Address, server: Address) -> bool:
    """Compare the client socket's uid with this process's. Linux only.

    The uid is also known for a sandboxed browser, whose process cannot be inspected. Root is not foreign,
    since it can read the data directory anyway, and container port relays run as root.
    """
    if sys.platform != "linux":
        raise OSError(f"sock_diag is unavailable on {sys.platform}")
    if peer := _find_socket(client, server):
        # A closed socket has inode 0, and its uid reads as root whoever opened it.
        return not peer["idiag_inode"] or peer["idiag_uid"] not in (os.geteuid(), _ROOT_UID)
    # With no client socket, a live connection comes from outside this kernel, as from Windows into WSL.
    # Otherwise the client sent its request and reset the connection.
    if accepted := _find_socket(server, client):
        return accepted["idiag_state"] != _TCP_ESTABLISHED
    # A kernel that does not even list the listener cannot tell.
    return _find_socket(server, _UNCONNECTED) is not None


def _find_socket(local: Address, remote: Address) -> dict[str, int] | None:
    from pyroute2.netlink.diag import DiagSocket
    from pyroute2.netlink.exceptions import NetlinkError

    with DiagSocket() as diagnostics:
        # An IPv6 socket reaches an IPv4 listener through a mapped address.
        for family, prefix in ((socket.AF_INET, ""), (socket.AF_INET6, "::ffff:")):
            try:
                sockets = diagnostics.get_sock_stats(family, sport=local[1], dport=remote[1])
            except NetlinkError as error:
                raise OSError(error.code, "sock_diag query failed") from error
            for entry in sockets:
                if (entry["idiag_src"], entry["idiag_dst"]) == (prefix + local[0], prefix + remote[0]):
                    return dict(entry)
    return None


def is_foreign_process(client: Address, server: Address) -> bool:
    """Search the processes that this account may inspect for the client socket, newest first."""
    import psutil

    username = psutil.Process().username()
    is_search_complete = True
    for process in reversed(list(psutil.process_iter(["username"]))):
        if process.info["username"] != username:
            continue
        try:
            with suppress(psutil.NoSuchProcess):
                connections = process.net_connections("tcp")
                if any(
                    entry.laddr[1] == client[1] and entry.raddr[1:] == server[1:] for entry in connections
                ):
                    return False
        except psutil.AccessDenied:
            is_search_complete = False
    return is_search_complete
