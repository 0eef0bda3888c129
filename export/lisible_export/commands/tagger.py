"""`lisible-export tagger`"""

from pathlib import Path

import click

from lisible.languages import LANGS, Lang


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", "langs", type=click.Choice(LANGS), multiple=True, help="Every language by default.")
@click.option(
    "--runs", type=click.Path(path_type=Path), default="runs", show_default=True, help="Work in progress."
)
def command(data: Path, langs: tuple[Lang, ...], runs: Path) -> None:
    """Train the shipped taggers on the treebanks and unlabelled sentences in DATA.

    Run it again to go on after an interruption; empty the runs folder to start afresh.
    """
    from lisible.runtime.model_folder import tagger_folder
    from lisible_export.tagging.recipe import make_tagger

    for lang in langs or LANGS:
        make_tagger(data, lang, runs / "tagging", tagger_folder(lang))
        click.echo(f"Wrote {tagger_folder(lang)}")
