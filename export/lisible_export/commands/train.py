from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from lisible.languages import Lang
from lisible.rating.levels import Scale
from lisible_export.checkpoints.recipes import PUBLIC_DATA, RECIPES
from lisible_export.options import column_options, destination_options, slot_options

_COUNT = click.IntRange(min=1)
_SETTINGS = ("base", "layers", "epochs", "rounds", "rate", "warmup", "batch_size")


@click.command("train")
@click.argument("recipe_name", metavar="{flaubert|bert-regressor}", type=click.Choice(list(RECIPES)))
@click.argument("files", metavar="[FILE]...", nargs=-1)
@slot_options
@click.option("--test", metavar="FILE", help="Rows to report on, in place of a tenth of the training rows.")
@click.option(
    "--first",
    metavar="SOURCE",
    help="Rows to learn before FILE's, such as a model's labels: a file, or a data folder for Lisible's own.",
)
@click.option("--swap-parts", is_flag=True, help="Add a copy of each training row with its parts swapped.")
@click.option("--base", metavar="NAME", help="Another pretrained encoder: a Hugging Face name or a folder.")
@click.option("--layers", type=_COUNT, metavar="N", help="Keep the encoder's first N layers.")
@click.option("--epochs", type=_COUNT, metavar="N", help="Passes over the rows in each round.")
@click.option("--rounds", type=_COUNT, metavar="N")
@click.option(
    "--rate", type=click.FloatRange(0, 1, min_open=True), metavar="X", help="The peak learning rate."
)
@click.option(
    "--warmup", type=click.FloatRange(min=0), metavar="X", help="Steps, or below 1 a share of them."
)
@click.option("--batch-size", type=_COUNT, metavar="N")
@click.option(
    "--runs",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to keep the state of training, in place of the user-data folder.",
)
@column_options
@destination_options
def command(
    recipe_name: str,
    files: tuple[str, ...],
    lang: Lang | None,
    scale: Scale | None,
    test: str | None,
    first: str | None,
    swap_parts: bool,
    runs: Path | None,
    text_column: str | None,
    level_column: str | None,
    name: str | None,
    **options: Any,
) -> None:
    """Fine-tune by a published recipe, and export the result.

    FILE is a CSV, TSV, XLSX or JSON Lines file of sentences and their levels, or its web address. Without
    one, the recipe's own public data is downloaded. After an interruption, run the same command again.
    """
    from lisible.home import data_folder
    from lisible_export.checkpoints.exporting import Destination, export
    from lisible_export.checkpoints.fine_tuning import fine_tune, run_folder, untrained
    from lisible_export.checkpoints.splitting import training_and_test
    from lisible_export.corpora import without
    from lisible_export.labelled import read_labelled
    from lisible_export.model_labelled.readers import model_labelled_sentences
    from lisible_export.training import best_device, progress

    published = RECIPES[recipe_name]
    changes = {key: value for key in _SETTINGS if (value := options.pop(key)) is not None}
    lang = lang or published.lang
    if not files and lang != published.lang:
        raise click.UsageError("This recipe's own data is in another language: give a FILE.")
    scale = scale or (published.scale if lang == published.lang else "reader")
    recipe = replace(published, lang=lang, scale=scale, **changes)
    name = name or (Path(recipe.base).name if "base" in changes else recipe_name)
    destination = Destination(name, [lang], scale, **options)

    files = files or (PUBLIC_DATA[recipe_name],)
    sets = [read_labelled(file, lang, text_column, level_column) for file in files]
    held_out = [row for each in sets for row in each.held_out]
    if test:
        test_set = read_labelled(test, lang, text_column, level_column)
        held_out = test_set.held_out or test_set.rows
    rows, held_out = training_and_test([row for each in sets for row in each.rows], held_out, swap_parts)
    if skipped := sum(each.skipped for each in sets):
        progress.print(f"Left out {skipped:,} rows with no text, no level or another language")

    earlier = []
    if first and Path(first).is_dir():
        earlier = without(model_labelled_sentences(Path(first), lang), [*rows, *held_out])
    elif first:
        earlier = without(read_labelled(first, lang, text_column, level_column).rows, [*rows, *held_out])
    if first and not earlier:
        raise click.UsageError(f"--first: {first} has no labelled sentences beyond those of FILE.")

    classifier = untrained(recipe)
    folder = run_folder(runs or data_folder() / "training", recipe, [*earlier, *rows])
    size = sum(weights.numel() for weights in classifier.parameters())
    progress.print(f"Training {size / 1e6:.1f} M parameters on {len(rows):,} rows ({best_device().type})")
    fine_tune(classifier, recipe, rows, folder, earlier)
    origin = (
        f"{Path(recipe.base).name}, fine-tuned by the {recipe_name} recipe "
        f"for {recipe.rounds} × {recipe.epochs} epochs on {len(rows):,} rows "
        f"of {', '.join(Path(file).name for file in files)}{' with swapped copies' if swap_parts else ''}"
        f"{f', after {len(earlier):,} rows of {Path(first).name}' if first else ''}. "
        "The licences of that encoder and that data apply."
    )
    export(classifier, destination, origin, held_out)
    click.echo(f"The full-precision weights are in {folder}, which you may delete.")
