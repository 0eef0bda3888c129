"""The `lisible-export` command."""

import os

import click

from lisible.cli import LazyGroup
from lisible.version import VERSION
from lisible_export import commands
from lisible_export.options import GroupWithDefault


class _ExportGroup(GroupWithDefault, LazyGroup):
    package = commands
    default = "checkpoint"

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            fix = 'run `pip install ".[export]"` in Lisible\'s folder'
            raise click.ClickException(f"This needs {error.name}, one of the export tools: {fix}.") from None


@click.group(cls=_ExportGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="lisible-export")
def main() -> None:
    """Train, export and evaluate models for Lisible.

    `lisible-export NAME_OR_FOLDER` is short for `lisible-export checkpoint NAME_OR_FOLDER`.
    """
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # Otherwise transformers asks the hub to open a pull request on a checkpoint in the older format.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "true")
