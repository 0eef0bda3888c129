import click

from lisible.cli.options import port_option


@click.command("stop")
@port_option
def command(port: int) -> None:
    """Stop a server that runs in the background."""
    from lisible.install import background

    if background.stop(port):
        click.echo("Lisible has stopped.")
    elif background.ask_health(port):
        raise click.ClickException(
            f"The server on port {port} was started in a terminal. Press Ctrl+C there."
        )
    else:
        click.echo(f"Lisible is not running on port {port}.")
