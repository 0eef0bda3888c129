"""`lisible-export texts`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(data: Path) -> None:
    """Fit the level of whole texts on the graded texts in DATA.

    Run it after the sentence or word models change. It prints cross-validated figures.
    """
    from lisible.runtime.model_folder import CALIBRATION_FILE, TEXTS_FOLDER
    from lisible_export.texts.calibration import calibrate

    click.echo(calibrate(data, TEXTS_FOLDER / CALIBRATION_FILE))
