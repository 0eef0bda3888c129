import contextlib

import click

from lisible.address import claim_port
from lisible.cli.options import port_option


@click.command("serve")
@port_option
@click.option("--background", is_flag=True, hidden=True, help="Let `lisible stop` end this server.")
def command(port: int, background: bool) -> None:
    """Start the local server for the extension and the web app."""
    listener = claim_port(port)
    if background:
        from lisible.install.background import record_process

        # A full disk must not keep the server from rating.
        with contextlib.suppress(OSError):
            record_process(port)
    from lisible.server.listen import serve

    serve(listener, lambda url: click.echo(f"Lisible is running at {url} (Ctrl+C stops it)."))
