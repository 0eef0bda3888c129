"""Where an export goes, in which format, and whether it may take the place of a file."""

import sys
from collections.abc import Collection
from pathlib import Path

import click

from lisible.cli.display.escaping import echo_data, echo_text, escape_controls

_STANDARD_OUTPUT = Path("-")

output_argument = click.argument(
    "file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), default="-"
)
force_option = click.option("--force", is_flag=True, help="Replace the output file if it exists.")


def ending_of(file: Path, endings: Collection[str]) -> str:
    """One of `endings`. A name without any, such as `-`, gets the first."""
    ending = file.suffix.lower() or next(iter(endings))
    if ending not in endings:
        raise click.UsageError(f"This cannot be written as {ending}. End the name in {' or '.join(endings)}.")
    return ending


def confirm_replacing(file: Path, force: bool) -> None:
    # An empty file holds nothing to lose: `mktemp` makes one, and so does a shell's `>`.
    if force or not file.is_file() or not file.stat().st_size:
        return
    if not _can_ask():
        raise click.ClickException(
            f"{file} already exists. Choose another name, or add --force to replace it."
        )
    click.confirm(escape_controls(f"{file} already exists. Replace it?"), abort=True, err=True)


def write_learner_data(file: Path, data: bytes, force: bool) -> None:
    from lisible.files.saving import refuse_to_overwrite, save_file
    from lisible.learner.store import store_path

    if file == _STANDARD_OUTPUT:
        echo_data(data)
        return
    refuse_to_overwrite(file, [store_path()])
    confirm_replacing(file, force)
    save_file(file, data, private=True)
    echo_text(f"Wrote {file}", err=True)


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()
