from pathlib import Path
from typing import BinaryIO

import click

from lisible.cli.output import ending_of, force_option, output_argument, write_learner_data


@click.group("data")
def command() -> None:
    """Export, import or erase your levels, words and feedback."""


@command.command()
@output_argument
@force_option
def export(file: Path, force: bool) -> None:
    """Write everything as JSON, to FILE or to standard output."""
    from lisible.learner.backup import export_everything

    ending_of(file, [".json"])
    write_learner_data(file, export_everything(), force)


@command.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--restore-deleted", is_flag=True, help="Also bring back what you have deleted since.")
def import_(file: BinaryIO, restore_deleted: bool) -> None:
    """Merge an export into what is here. Where both have a word, the newer version is kept."""
    from lisible.files.saving import read_stream
    from lisible.learner.backup import import_everything

    result = import_everything(read_stream(file), restore_deleted)
    summary = "Added: {added:,}. Updated: {updated:,}. Removed: {removed:,}. Kept as they were: {kept:,}."
    click.echo(summary.format_map(result))
    if count := result["deleted_since"]:
        click.echo(f"Deleted since this export: {count:,}. To bring them back, add --restore-deleted.")
    if result["undo_id"]:
        click.echo("To undo this, run `lisible data undo-import`.")


@command.command("undo-import")
def undo_import() -> None:
    """Undo the latest import of an export. What you have changed since then stays."""
    from lisible.learner.backup import undo_restore

    click.echo(f"Undone: {undo_restore():,}.")


@command.command()
@click.confirmation_option(
    "-y", "--yes", prompt="Erase your levels, words, feedback, lessons and video searches for good?"
)
def erase() -> None:
    """Erase everything about you. Dictionaries and models stay."""
    from lisible.learner.store import erase_store
    from lisible.report.handout.lesson_store import erase_lessons
    from lisible.sources.video_shelf import VideoShelf

    erase_store()
    erase_lessons()
    VideoShelf().clear()
    click.echo("Erased.")
