"""`lisible-export evaluate texts`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(data: Path) -> None:
    """Measure the level of whole texts on the probes, and on the exam texts that DATA holds."""
    from lisible_export.texts.figures import measured_figures

    click.echo(measured_figures(data))
