"""`lisible-export evaluate MODEL FILE`."""

from pathlib import Path

import click

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import Scale
from lisible_export.options import column_options, slot_options

_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@click.command("model")
@click.argument("model")
@click.argument("file")
@slot_options
@click.option("--against", metavar="MODEL", multiple=True, help="Another model to compare it with.")
@click.option("--train", metavar="FILE", help="Rows to fit the baselines on, in place of cross-validation.")
@click.option(
    "--embeddings",
    metavar="NAME",
    default=_ENCODER,
    show_default=True,
    help="The frozen encoder under the classic classifiers, or `none` to leave them out.",
)
@click.option(
    "--picture",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the confusion matrix goes, as a PNG.  [default: confusion-MODEL.png]",
)
@column_options
def command(
    model: str,
    file: str,
    lang: Lang | None,
    scale: Scale | None,
    against: tuple[str, ...],
    train: str | None,
    embeddings: str,
    picture: Path | None,
    text_column: str | None,
    level_column: str | None,
) -> None:
    """Score a sentence model on a labelled file, beside baselines.

    MODEL is a model folder, a name from `lisible models list`, or `default` for the built-in one.
    """
    from lisible.files.saving import save_file
    from lisible_export.corpora import without
    from lisible_export.evaluation import scoring
    from lisible_export.evaluation.baselines import FOLDS, baseline_scores
    from lisible_export.evaluation.metrics import confusion
    from lisible_export.labelled import read_labelled

    folder, lang, scale = _resolve(model, lang, scale)
    others = {other: _resolve(other, lang, scale)[0] for other in against}
    labelled = read_labelled(file, lang, text_column, level_column)
    rows, training = (labelled.held_out, labelled.rows) if labelled.held_out else (labelled.rows, [])
    if train:
        training = read_labelled(train, lang, text_column, level_column).rows
    training = without(training, rows)

    name = Path(model).resolve().name
    scores = scoring.served_scores(folder, rows, scale)
    rivals = {other: scoring.served_scores(path, rows, scale) for other, path in others.items()}
    rivals |= baseline_scores(rows, training, None if embeddings == "none" else embeddings)
    subject = f"{len(rows):,} {'test rows' if labelled.held_out else 'rows'} of {Path(file).name}"
    left_out = f" ({labelled.skipped:,} more have no text, no level or another language)"
    fitting = f"fitted on {len(training):,} other rows" if training else f"cross-validated in {FOLDS} folds"
    click.echo(f"{subject}{left_out if labelled.skipped else ''}, {LANGUAGES[lang].name}, {scale} scale.")
    click.echo(f"Brackets hold 95% bootstrap intervals. The baselines are {fitting}.\n")
    click.echo(scoring.overall_table("Model", rows, {name: scores} | rivals) + "\n")
    click.echo(scoring.difference_table(name, rows, scores, rivals) + "\n")
    click.echo(scoring.level_table(name, rows, scores) + "\n")
    picture = picture or Path(f"confusion-{name}.png")
    counts = confusion(scoring.labels_of(rows), scores)
    save_file(
        picture, scoring.confusion_picture(counts, f"{name}\n{subject}"), [Path(file), Path(train or file)]
    )
    click.echo(f"The confusion matrix is in {picture}.")


def _resolve(model: str, lang: Lang | None, scale: Scale | None) -> tuple[Path, Lang, Scale]:
    from lisible.install.models import BUILT_IN, check_model, describe, find_model, slots_of
    from lisible.runtime.model_folder import sentences_folder

    if model == BUILT_IN:
        if not lang:
            raise LisibleError("which_language", "Say which built-in model: --lang fr or --lang en.")
        folder = sentences_folder(lang)
    else:
        folder = Path(model) if Path(model).exists() else find_model(model)
    able = slots_of(check_model(folder))
    slots = [slot for slot in able if lang in (None, slot[0]) and scale in (None, slot[1])]
    if len({slot[0] for slot in slots}) != 1:
        raise LisibleError(
            "which_language", f"{model} rates {describe(able)}: choose with --lang and --scale."
        )
    return folder, *slots[0]
