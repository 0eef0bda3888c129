from pathlib import Path
from typing import TYPE_CHECKING

import click

from lisible.cli.display.escaping import echo_text, harmless

if TYPE_CHECKING:
    from lisible.learner.dictionaries import Installed


@click.group("dictionary")
def command() -> None:
    """Install dictionaries, for meanings offline in your own language."""


@command.command()
@click.argument("pair", metavar="PAIR|FILE")
@click.argument("file", type=click.Path(exists=True, path_type=Path), required=False)
def add(pair: str, file: Path | None) -> None:
    """Download a WikDict dictionary, or add a WikDict, StarDict or Yomitan one from a FILE.

    PAIR names the language that you learn, then that of the meanings: fr-en, en-es. A file needs
    no PAIR, unless it is from WikDict and was renamed. For StarDict, give the archive, the folder
    or the .ifo file.
    """
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    from lisible.learner.dictionaries import CREDIT
    from lisible.learner.dictionary_install import install_dictionary
    from lisible.learner.downloads import download_dictionary
    from lisible.runtime.threads import blocking

    if file:
        installed = blocking(install_dictionary)(pair, file, file.name)
    elif Path(pair).suffix or Path(pair).is_dir():
        click.Path(exists=True)(pair)
        installed = blocking(install_dictionary)(None, Path(pair), Path(pair).name)
    else:
        console = Console(stderr=True)
        with Progress(BarColumn(), DownloadColumn(), console=console, disable=not console.is_terminal) as bar:
            task = bar.add_task(pair, total=None)
            installed = blocking(download_dictionary)(
                pair, lambda done, total: bar.update(task, completed=done, total=total)
            )
    click.echo(f"Installed {_describe(installed)}." + f" {CREDIT}" * (installed.title is None))


def _describe(dictionary: Installed) -> str:
    title = f" ({harmless(dictionary.title)})" if dictionary.title else ""
    return f"{dictionary.id}: {dictionary.entries:,} entries{title}"


@command.command("list")
def list_() -> None:
    """Show the installed dictionaries."""
    from lisible.learner.dictionaries import installed_dictionaries

    lines = map(_describe, installed_dictionaries())
    click.echo("\n".join(lines) or "No dictionary yet. Try `lisible dictionary add fr-en`.")


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a dictionary, by the NAME that `list` shows."""
    from lisible.learner.dictionaries import remove_dictionary

    remove_dictionary(name)
    echo_text(f"Removed {name}.")
