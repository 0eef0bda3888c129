"""`lisible-export homographs`"""

from pathlib import Path

import click

from lisible.languages import LANGS


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(data: Path) -> None:
    """List the dictionary forms that the word models take for inflections, from the treebanks in DATA."""
    from lisible.learner.lemmas import get_homographs_path
    from lisible_export.tagging.homographs import find_homographs

    for lang in LANGS:
        path = get_homographs_path(lang)
        path.write_text("".join(f"{form}\n" for form in find_homographs(data, lang)), encoding="utf-8")
        click.echo(f"Wrote {path}")
