"""`lisible-export films`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(data: Path) -> None:
    """Fit the level of videos and films on the labelled subtitles in DATA/films.

    Run it after the sentence or word models change. It prints cross-validated figures.
    """
    from lisible.runtime.model_folder import CALIBRATION_FILE, SPEECH_FOLDER
    from lisible_export.films.calibration import calibrate

    click.echo(calibrate(data / "films", SPEECH_FOLDER / CALIBRATION_FILE))
