"""`lisible-export sentences`"""

from pathlib import Path

import click

from lisible.languages import LANGS, Lang


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", "langs", type=click.Choice(LANGS), multiple=True, help="Both by default.")
@click.option(
    "--out", type=click.Path(path_type=Path), help="Where model folders go; the package by default."
)
@click.option(
    "--runs", type=click.Path(path_type=Path), default="runs", show_default=True, help="Work in progress."
)
def command(data: Path, langs: tuple[Lang, ...], out: Path | None, runs: Path) -> None:
    """Train the shipped sentence models on the corpora in DATA.

    Run it again to go on after an interruption; empty the runs folder to start afresh.
    """
    from lisible.runtime.model_folder import SHIPPED_MODELS
    from lisible_export.sentences.recipe import make_sentence_model
    from lisible_export.sentences.tasks import Task

    for lang in langs or LANGS:
        folder = (out or SHIPPED_MODELS) / f"sentences-{lang}-v1"
        make_sentence_model(Task(lang, data, runs), folder)
        click.echo(f"Wrote {folder}")
