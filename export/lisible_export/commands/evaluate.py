import importlib
from pathlib import Path

import click

import lisible_export
from lisible_export.evaluation import sentence_report
from lisible_export.options import GroupWithDefault


class _Reports(GroupWithDefault):
    """Each package with a `report.py` is a report of that name."""

    default = "model"

    def list_commands(self, ctx: click.Context) -> list[str]:
        reports = Path(lisible_export.__file__).parent.glob("*/report.py")
        return [self.default, *sorted(report.parent.name for report in reports)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name == self.default:
            return sentence_report.command
        report: click.Command = importlib.import_module(f"lisible_export.{cmd_name}.report").command
        return report


@click.group("evaluate", cls=_Reports)
def command() -> None:
    """Measure a model on labelled data.

    `evaluate MODEL FILE` is short for `evaluate model MODEL FILE`.
    """
