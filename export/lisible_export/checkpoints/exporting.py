"""From a loaded classifier to a checked model folder, where the user asked for it."""

import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from lisible.address import port_argument, server_url
from lisible.errors import LisibleError
from lisible.install import background
from lisible.install.models import add_model, describe_use, use_model
from lisible.languages import Lang
from lisible.rating.levels import Scale
from lisible.runtime.model_choice import MODEL_SLOTS
from lisible.runtime.model_folder import CARD_FILE, ModelSettings
from lisible_export.checkpoints.classifier import Classifier
from lisible_export.checkpoints.comparison import compare, sample_sentences
from lisible_export.checkpoints.encoder_files import write_encoder
from lisible_export.conversion import write_model_folder
from lisible_export.corpora import Labelled
from lisible_export.evaluation.scoring import overall_table, served_scores
from lisible_export.training import progress


@dataclass(frozen=True)
class Destination:
    """Refuses at once what could not be done at the end."""

    name: str
    langs: Sequence[Lang]
    scale: Scale
    output: Path | None
    use: bool
    serve: bool
    port: int
    tolerance: float

    def __post_init__(self) -> None:
        if self.output and self.output.exists() and any(self.output.iterdir()):
            raise LisibleError("folder_in_use", f"{self.output} is not empty. Choose another --output.")
        if not any((lang, self.scale) in MODEL_SLOTS for lang in self.langs):
            raise LisibleError("unsupported_scale", "Only French has the course scale. Add --scale reader.")
        if (self.use or self.serve) and len(self.langs) > 1:
            raise LisibleError("which_language", "Say which language it is to rate: --lang fr or --lang en.")


def export(classifier: Classifier, destination: Destination, origin: str, test: Sequence[Labelled]) -> None:
    """`origin` goes in the model card, as do the figures on `test`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, sentences = Path(scratch), sample_sentences(destination.langs)
        progress.print("Converting to int8 ONNX")
        _convert(classifier, destination, folder, sentences[::8])
        comparison = compare(classifier, folder, sentences)
        click.echo(f"\n{comparison}\n")
        if not all(case.mean_gap <= destination.tolerance for case in comparison.cases.values()):
            message = (
                f"The int8 model is more than {destination.tolerance} of a level from PyTorch, so it was not "
                "kept. If the gaps above will do, raise --tolerance."
            )
            raise LisibleError("export_differs", message)
        card = [f"# {destination.name}", origin, str(comparison)]
        if test:
            scores = {destination.name: served_scores(folder, test, destination.scale)}
            card.append(overall_table(f"{len(test):,} test rows", test, scores))
            click.echo(f"{card[-1]}\n")
        (folder / CARD_FILE).write_text("\n\n".join(card) + "\n", encoding="utf-8")
        _deliver(folder, destination)


def _convert(classifier: Classifier, destination: Destination, folder: Path, references: list[str]) -> None:
    settings = ModelSettings(
        name=destination.name,
        langs=list(destination.langs),
        encoder=write_encoder(classifier.tokenizer, folder),
        max_tokens=classifier.max_tokens,
        padding_id=classifier.tokenizer.pad_token_id,
        outputs={destination.scale: list(range(len(classifier.columns)))},
    )
    try:
        write_model_folder(classifier, settings, folder, references)
    except (RuntimeError, ValueError, LisibleError) as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        kind = classifier.model.config.model_type
        raise LisibleError("not_exportable", f"This {kind} model could not be converted: {cause}") from error


def _deliver(folder: Path, destination: Destination) -> None:
    use = destination.use or destination.serve
    if destination.output:
        destination.output.mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():
            shutil.copyfile(file, destination.output / file.name)
        click.echo(f"The model is in {destination.output}.")
        if not use:
            return
    name = add_model(folder)
    if not use:
        lang = " --lang fr|en" if len(destination.langs) > 1 else ""
        click.echo(f"Added {name}. To rate with it, run `lisible models use {name}{lang}`.")
        return
    click.echo(describe_use(name, use_model(name)))
    if destination.serve:
        if not background.ask_health(destination.port):
            background.start(destination.port)
            click.echo(
                f"The server runs in the background: `lisible stop{port_argument(destination.port)}` ends it."
            )
        click.echo(f"Lisible is serving it at {server_url(destination.port)}")
