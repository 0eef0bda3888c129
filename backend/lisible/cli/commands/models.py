from pathlib import Path

import click

from lisible.cli.display.escaping import echo_text, escape_controls
from lisible.languages import LANGS


@click.group("models")
def command() -> None:
    """Choose the model that rates each language and scale."""


@command.command("list")
def list_() -> None:
    """Show the models, and what each is in use for."""
    from lisible.errors import LisibleError
    from lisible.install.models import BUILT_IN, added_models, describe, slots_of
    from lisible.runtime.model_choice import MODEL_SLOTS, read_choices
    from lisible.runtime.model_folder import read_settings

    choices = read_choices()
    for name, folder in {BUILT_IN: None, **added_models()}.items():
        size = (
            f"{sum(file.stat().st_size for file in folder.iterdir()) / 1e6:.0f} MB" if folder else "built in"
        )
        click.echo(f"{click.style(escape_controls(name), bold=True)} ({size})")
        try:
            able = slots_of(read_settings(folder)) if folder else MODEL_SLOTS
        except LisibleError as error:
            echo_text(f"  {error.message}")
            continue
        for slot in able:
            click.echo(f"  {describe([slot])}{': in use' if choices.get(slot) == folder else ''}")


@command.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--name", help="What to call it, in place of the name that it came with.")
def add(folder: Path, name: str | None) -> None:
    """Check a folder made by lisible-export, and copy it in."""
    from lisible.install.models import add_model

    name = add_model(folder, name)
    echo_text(f"Added {name}. To rate with it, run `lisible models use {name}`.")


@command.command()
@click.argument("name")
@click.option("--lang", type=click.Choice(LANGS), help="Only for this language.")
@click.option("--scale", type=click.Choice(["reader", "course"]), help="Only for this scale.")
def use(name: str, lang: str | None, scale: str | None) -> None:
    """Rate with a model from now on. `default` is the built-in one."""
    from lisible.install.models import describe_use, use_model

    echo_text(describe_use(name, use_model(name, lang, scale)))


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete an added model."""
    from lisible.install.models import describe, remove_model

    freed = remove_model(name)
    echo_text(f"Removed {name}." + (f" The built-in model now rates {describe(freed)}." if freed else ""))
