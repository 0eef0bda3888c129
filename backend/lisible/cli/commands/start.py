import click

from lisible.address import server_url
from lisible.cli.options import port_option


@click.command("start")
@port_option
def command(port: int) -> None:
    """Start the server in the background."""
    from lisible.install import background

    background.start(port)
    click.echo(f"Lisible is running at {server_url(port)} (`lisible stop` ends it).")
