"""`lisible-export words`"""

from pathlib import Path

import click

from lisible.languages import LANGS, Lang


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(LANGS), help="One language only.")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write the model folders, in place of over the shipped ones.",
)
def command(data: Path, lang: Lang | None, output: Path | None) -> None:
    """Train the word models on the lists in DATA."""
    from lisible.runtime.model_folder import words_folder
    from lisible_export.words.shipping import train

    for code in [lang] if lang else LANGS:
        shipped = words_folder(code)
        folder = output / shipped.name if output else shipped
        train(data, code, folder)
        click.echo(f"Wrote {folder}")
