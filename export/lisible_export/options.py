"""What several commands share: their options, and a group with a default command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from lisible.cli.options import port_option
from lisible.languages import LANGS

Command = Callable[..., Any]


class GroupWithDefault(click.Group):
    """Hands its arguments to `default` when the first of them names no command."""

    default: str

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.list_commands(ctx), *ctx.help_option_names, "--version"):
            args = [self.default, *args]
        return super().parse_args(ctx, args)


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


slot_options = _together(
    click.option("--lang", type=click.Choice(LANGS), help="The language of the sentences."),
    click.option("--scale", type=click.Choice(["reader", "course"]), help="The scale of the levels."),
)
column_options = _together(
    click.option("--text-column", metavar="NAME", help="Where a labelled file has its sentences."),
    click.option("--level-column", metavar="NAME", help="Where a labelled file has its levels."),
)
destination_options = _together(
    click.option("--name", help="What `lisible models` and the popup call it."),
    click.option(
        "--output",
        "-o",
        type=click.Path(file_okay=False, path_type=Path),
        help="Write the model to this new folder, instead of adding it to Lisible.",
    ),
    click.option("--use", is_flag=True, help="Rate with it from now on."),
    click.option("--serve", is_flag=True, help="As --use, and start the server unless it is running."),
    port_option,
    click.option(
        "--tolerance",
        type=click.FloatRange(min=0),
        metavar="LEVELS",
        default=0.25,
        show_default=True,
        help="The largest mean gap from PyTorch that passes.",
    ),
)
