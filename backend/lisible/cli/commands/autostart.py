import click

from lisible.cli.display.escaping import echo_text
from lisible.cli.options import port_option


@click.command("autostart")
@click.argument("state", type=click.Choice(["on", "off"], case_sensitive=False), required=False)
@port_option
def command(state: str | None, port: int) -> None:
    """Start the server at login, or stop doing so."""
    from lisible.install import autostart

    if state == "on":
        echo_text(f"Lisible will start at your next login, through {autostart.turn_on(port)}")
    elif state == "off":
        autostart.turn_off()
        click.echo("Lisible will not start at login. If it is running now, `lisible stop` ends it.")
    else:
        click.echo("on" if autostart.is_on() else "off")
