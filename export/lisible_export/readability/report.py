"""`lisible-export evaluate readability`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", type=click.Path(exists=True, path_type=Path), help="A model folder to measure.")
def command(data: Path, model: Path | None) -> None:
    """Measure how often the readability model puts held-out pairs in DATA in the right order."""
    from lisible.runtime.model_folder import READABILITY_FOLDER
    from lisible_export.readability.measures import Measures

    click.echo(Measures(data, model or READABILITY_FOLDER).report())
