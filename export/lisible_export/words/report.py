"""`lisible-export evaluate words`"""

from pathlib import Path

import click

from lisible.languages import LANGS, Lang


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(LANGS), help="One language only.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    default="words-precision-recall.png",
    show_default=True,
    help="Where to draw precision against recall.",
)
def command(data: Path, lang: Lang | None, plot: Path) -> None:
    """Report on the word models: complex words beside five baselines, kinds of error, and levels."""
    from lisible_export.words import evaluation
    from lisible_export.words.held_out import held_out_complexity, held_out_levels
    from lisible_export.words.learning import Learning

    contests = []
    for code in [lang] if lang else LANGS:
        learning = Learning(data, code)
        contests.append(evaluation.contest(data, code, held_out_complexity(data, learning)))
        click.echo(evaluation.complexity_report(contests[-1]))
        click.echo(evaluation.shipped_report(data, code))
        click.echo(evaluation.level_report(data, learning, held_out_levels(learning)))
    evaluation.plot_precision_recall(contests, plot)
    click.echo(f"Wrote {plot}")
