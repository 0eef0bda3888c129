from pathlib import Path

import click

from lisible.cli.display.escaping import echo_text
from lisible.cli.output import ending_of, force_option, output_argument, write_learner_data
from lisible.languages import LANGS, Lang

_lang_option = click.option(
    "--lang", type=click.Choice(LANGS, case_sensitive=False), help="One language only."
)


@click.group("feedback")
def command() -> None:
    """List, remove or export the levels that you gave to sentences."""


@command.command("list")
@_lang_option
def list_(lang: Lang | None) -> None:
    """Show them, newest first."""
    from lisible.learner.listing import list_rows

    for row in list_rows("feedback", lang=lang).rows:
        echo_text(f"{row['level']}\t{row['lang']}\t{row['sentence']}")


@command.command()
@click.argument("sentence")
@_lang_option
def remove(sentence: str, lang: Lang | None) -> None:
    """Give a sentence back to the model."""
    from lisible.learner.feedback import set_feedback

    removed = [set_feedback(code, sentence, None) for code in ([lang] if lang else LANGS)]
    if not any(removed):
        raise click.ClickException("You gave no level to this sentence. See `lisible feedback list`.")
    click.echo("Removed.")


@command.command()
@output_argument
@_lang_option
@force_option
def export(file: Path, lang: Lang | None, force: bool) -> None:
    """Write them as JSON Lines, which `lisible-export train` reads."""
    from lisible.learner.feedback import feedback_for_training

    ending_of(file, [".jsonl"])
    write_learner_data(file, feedback_for_training(lang), force)
