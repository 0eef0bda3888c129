"""`lisible-export evaluate sentences`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(data: Path) -> None:
    """Measure the sentence models in use on every dev set in DATA, as written and as captions."""
    from lisible_export.sentences.figures import dev_figures

    click.echo(dev_figures(data))
