from pathlib import Path

import click

from lisible.cli.display.escaping import echo_text


@click.command("extension")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the unpacked browser extension to DIR."""
    from lisible.install.extension import write_extension

    write_extension(folder)
    echo_text(f"The extension is in {folder.resolve()}. Load that folder in your browser.")
