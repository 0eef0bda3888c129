"""`lisible-export evaluate tagging`"""

from pathlib import Path

import click

from lisible.languages import LANGS, Lang


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", "langs", type=click.Choice(LANGS), multiple=True, help="Every language by default.")
def command(data: Path, langs: tuple[Lang, ...]) -> None:
    """Report on parts of speech, lemmas and moods, on the treebanks' dev sets."""
    from lisible_export.evaluation.tables import markdown_table
    from lisible_export.tagging.figures import tagger_figures

    for lang in langs or LANGS:
        click.echo(markdown_table("Treebank, content words", tagger_figures(data, lang)))
