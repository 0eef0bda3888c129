import sys

import click

from lisible.address import port_argument
from lisible.cli.display.escaping import echo_text
from lisible.cli.options import port_option
from lisible.home import create_data_directory


@click.command("setup")
@click.option("--autostart/--no-autostart", "at_login", default=None, help="Answer the question in advance.")
@click.option("--open/--no-open", "open_guide", default=True, help="Open the guide in the browser.")
@port_option
def command(at_login: bool | None, open_guide: bool, port: int) -> None:
    """Prepare the extension and the server, and open a guide."""
    import webbrowser

    from lisible.install import autostart, background
    from lisible.install.extension import lasting_folder, write_extension
    from lisible.install.guide import write_guide

    create_data_directory()
    write_extension(lasting_folder())
    echo_text(f"The extension is in {lasting_folder()}")
    if _ask_about_login() if at_login is None else at_login:
        background.stop(port)  # After an upgrade, the old release is still running.
        background.start(port)
        autostart.turn_on(port)
        click.echo("The server is running, and will start at each login. You can close this terminal.")
    elif at_login is False:
        autostart.turn_off()
    running = background.ask_health(port) is not None
    if not running:
        click.echo(f"Start the server with `lisible serve{port_argument(port)}` whenever you want to read.")
    guide = write_guide(lasting_folder(), port, running).as_uri()
    click.echo(f"To add the extension to your browser, follow {guide}")
    if open_guide:
        webbrowser.open(guide)


def _ask_about_login() -> bool:
    try:
        return click.confirm("Start Lisible now, and whenever you log in?", default=True)
    except click.Abort:
        if sys.stdin.isatty():
            raise
        click.echo()
        return False  # A script with no answer to give has not agreed.
