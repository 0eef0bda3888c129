from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal

import click

from lisible.cli.display.escaping import harmless
from lisible.cli.output import ending_of, force_option, write_learner_data
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.rating.levels import LEVELS

if TYPE_CHECKING:
    from lisible.learner.word_lists.reading import SheetPreview
    from lisible.rating.learner import LearnerLevel

_LANG = click.Choice(LANGS, case_sensitive=False)
_REASONS = {
    "not_a_word": "Not words or known expressions",
    "other_language": "Another language",
    "status": "Another status",
}


@click.group("learner")
def command() -> None:
    """Set your level, import known words, export saved words."""


@command.command()
@click.argument("lang", type=_LANG, required=False)
@click.argument("level", type=click.Choice([*LEVELS, "own", "none"], case_sensitive=False), required=False)
def level(lang: Lang | None, level: LearnerLevel | Literal["none"] | None) -> None:
    """Show or set your level. `own` marks a language as yours, to be left alone."""
    from lisible.learner.knowledge import learner_levels, set_level

    if lang and level:
        set_level(lang, None if level == "none" else level)
    for code, current in learner_levels().items():
        if lang in (None, code):
            click.echo(f"{LANGUAGES[code].name}: {current or 'not set'}")


@command.command("import-words")
@click.argument("lang", type=_LANG)
@click.argument("file", type=click.File("rb"))
@click.option("--unknown", is_flag=True, help="Make these words count as unknown instead.")
@click.option(
    "--column",
    "columns",
    metavar="NAME|NUMBER",
    multiple=True,
    help="The column of words, if not the one found. Repeat it to give one for each sheet.",
)
@click.option("--preview", is_flag=True, help="Show what would be imported, and change nothing.")
def import_words(lang: Lang, file: BinaryIO, unknown: bool, columns: tuple[str, ...], preview: bool) -> None:
    """Mark the words of a list as known: text, CSV, XLSX, an Anki deck or Kindle's vocab.db.

    Exports of Lute, LingQ and Google Translate are read too.
    """
    from lisible.files.saving import read_stream
    from lisible.learner.importing import import_word_list

    done = import_word_list(read_stream(file), lang, "unknown" if unknown else "known", columns, preview)
    for sheet in done.sheets:
        click.echo(harmless(_describe(sheet)))
    added = "Would add" if preview else "Added"
    click.echo(f"{added}: {done.added:,}. Already there: {done.already:,}. Left out: {done.skipped:,}.")
    for reason, left in done.left_out.items():
        click.echo(harmless(f"  {_REASONS[reason]}: {left.count:,} ({'; '.join(left.examples)})"))
    if done.added and not preview:
        click.echo("If these are the wrong words, run `lisible learner undo-import`, then choose a --column.")


def _describe(sheet: SheetPreview) -> str:
    names = {column.number: f" “{column.name}”" for column in sheet.columns if column.name}
    columns = " and ".join(f"{number}{names.get(number, '')}" for number in sheet.chosen)
    words = f"Column {columns}: {', '.join(sheet.first_words)}" if sheet.first_words else "No words."
    return f"Sheet “{sheet.name}”. {words}" if sheet.name else words


@command.command("undo-import")
def undo() -> None:
    """Take back the latest import of a list."""
    from lisible.learner.importing import undo_import

    click.echo(f"Undone: {undo_import():,}.")


@command.command("export-saved")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--lang", type=_LANG, help="One language only.")
@force_option
def export_saved(file: Path, lang: Lang | None, force: bool) -> None:
    """Write your saved words: FILE ends in .csv, .xlsx, or .apkg for an Anki deck."""
    from lisible.learner.anki import as_anki
    from lisible.learner.rater import shared_rater
    from lisible.learner.saved import as_csv, as_xlsx, saved_words
    from lisible.runtime.threads import finish

    writers = {".csv": as_csv, ".xlsx": as_xlsx, ".apkg": as_anki}
    write = writers[ending_of(file, writers)]
    write_learner_data(file, write(finish(saved_words(shared_rater().core, lang))), force)
