"""Options that several commands share."""

import click

from lisible.address import DEFAULT_PORT

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=DEFAULT_PORT,
    show_default=True,
    help="The server's port on 127.0.0.1.",
)
