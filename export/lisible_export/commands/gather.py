"""`lisible-export gather`"""

from pathlib import Path

import click


@click.command()
@click.argument("data", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--mirror", metavar="ADDRESS", help="Fetch ADDRESS/HOST/PATH in place of each https://HOST/PATH."
)
def command(data: Path, mirror: str | None) -> None:
    """Download the public training data into the folder DATA.

    Files that are already there are kept, so run it again to go on after an interruption.
    """
    from lisible_export.gathering.folder import gather
    from lisible_export.gathering.sources import read_catalogue

    sources, left_out = read_catalogue()
    failures = gather(sources, data, mirror, click.echo)
    if absent := {path: why for path, why in left_out.items() if not (data / path).exists()}:
        click.echo(
            f"\nThese files are never downloaded. docs/data.md says how to add them.{_listed(absent)}\n"
        )
    if failures:
        raise click.ClickException(
            f"Some files could not be made. Run the command again to try only those.{_listed(failures)}"
        )
    click.echo(f"The data is in {data}.")


def _listed(reasons: dict[str, str]) -> str:
    return "".join(f"\n  {path}: {reason}" for path, reason in reasons.items())
