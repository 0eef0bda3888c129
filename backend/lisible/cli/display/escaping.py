"""Text from a file must not move the cursor, retitle the window or reverse a line."""

import re
import sys

import click

_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Tabs and line endings lay out the output. A carriage return by itself would overwrite a line.
_CONTROL_EXCEPT_LAYOUT = re.compile(rf"(?![\t\n]|\r\n){_CONTROL.pattern}")


def harmless(text: str, longest: int | None = None) -> str:
    """The same length, unless it has to be cut."""
    clean = _CONTROL.sub(" ", text)
    return clean if longest is None or len(clean) <= longest else clean[: longest - 1].rstrip() + "…"


def escape_controls(text: str) -> str:
    """Write control characters, except tabs and line endings, as JSON escapes, so that JSON stays valid."""
    return _CONTROL_EXCEPT_LAYOUT.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def echo_text(text: str, err: bool = False) -> None:
    """Print a message that may contain text from a file, a file name, the store or the network."""
    click.echo(escape_controls(text), err=err)


def echo_data(data: bytes | str, nl: bool = False) -> None:
    """Print JSON, CSV or another export: unchanged to a file or a pipe, and escaped to a terminal."""
    if sys.stdout.isatty():
        data = escape_controls(data if isinstance(data, str) else data.decode(errors="replace"))
    click.echo(data, nl=nl)
