from pathlib import Path
from typing import Any

import click

from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import Scale
from lisible_export.options import column_options, destination_options, slot_options


@click.command("checkpoint")
@click.argument("source", metavar="NAME_OR_FOLDER")
@slot_options
@click.option("--labels", metavar="A1,A2,...", help="Each output's level, where the checkpoint does not say.")
@click.option("--range", "score_range", type=(float, float), metavar="A1 C2", help="A regressor's own scale.")
@click.option(
    "--base", metavar="NAME", help="The encoder it came from, where it has no tokenizer of its own."
)
@click.option(
    "--type-ids", type=click.Choice(["zeros", "none"]), help="The token_type_ids that FlauBERT saw."
)
@click.option(
    "--test", metavar="FILE", help="Labelled sentences to score it on. They also settle --type-ids."
)
@click.option("--max-tokens", type=click.IntRange(8, 8192), metavar="N", default=128, show_default=True)
@column_options
@destination_options
def command(
    source: str,
    lang: Lang | None,
    scale: Scale | None,
    labels: str | None,
    score_range: tuple[float, float] | None,
    base: str | None,
    type_ids: str | None,
    test: str | None,
    max_tokens: int,
    text_column: str | None,
    level_column: str | None,
    name: str | None,
    **delivery: Any,
) -> None:
    """Export a six-class classifier or a regressor to int8."""
    from lisible_export.checkpoints.comparison import sample_sentences
    from lisible_export.checkpoints.exporting import Destination, export
    from lisible_export.checkpoints.loading import load_checkpoint, refuse_other_range
    from lisible_export.checkpoints.type_ids import settle_type_ids
    from lisible_export.labelled import read_labelled

    if score_range and score_range[0] == score_range[1]:
        raise click.BadParameter("A1 and C2 must differ.", param_hint="--range")
    classifier, langs, is_on_scale = load_checkpoint(source, base, labels, max_tokens)
    with_scale = tuple(each for each in langs if scale in LANGUAGES[each].scales)
    langs = (lang,) if lang else with_scale or langs
    short_name = Path(source).resolve().name
    destination = Destination(name or short_name, langs, scale or "reader", **delivery)
    if score_range:
        classifier.score_range = score_range
    elif not is_on_scale:
        refuse_other_range(classifier, sample_sentences(langs))
    rows = []
    if test:
        if len(langs) > 1:
            raise click.UsageError("--test needs --lang.")
        labelled = read_labelled(test, langs[0], text_column, level_column)
        rows = labelled.held_out or labelled.rows
    origin = f"Exported from {short_name if Path(source).exists() else source}, whose licence applies."
    if note := settle_type_ids(classifier, type_ids, rows):
        click.echo(note)
        origin += f" {note}"
    export(classifier, destination, origin, rows)
