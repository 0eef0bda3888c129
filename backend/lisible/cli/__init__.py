"""The `lisible` command."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from types import ModuleType
from typing import Any

import click

from lisible.advice import explain_import_failure
from lisible.cli import commands
from lisible.cli.display.escaping import escape_controls
from lisible.errors import LisibleError
from lisible.home import repair_data_permissions
from lisible.version import VERSION

# Rating makes millions of objects and hardly a cycle. By default, Python looks for cycles after every 700.
# This is more than loading the models makes, so that a short job never looks.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class LazyGroup(click.Group):
    """Finds its commands in `commands/`, and turns what a user can mend into one line."""

    package: ModuleType = commands

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Windows gives redirected output a code page that lacks most of what Lisible prints.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(self.package.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{self.package.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> object:
        repair_data_permissions()
        try:
            return self._invoke_command(ctx)
        except click.ClickException as error:
            # The message may quote a file's name or content. It is changed in place to keep the error's type.
            error.message = escape_controls(error.message)  # type: ignore[misc]
            raise
        finally:
            # The command may have created the data directory as the parent of a path that the user gave.
            repair_data_permissions()

    def _invoke_command(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except LisibleError as error:
            raise click.ClickException(error.message) from None
        except ModuleNotFoundError:
            raise  # `lisible-export` names the extra that brings it.
        except ImportError as error:
            raise click.ClickException(explain_import_failure(error)) from None
        except BrokenPipeError:
            raise  # Click ends quietly when a pipe such as `| head` closes.
        except OSError as error:
            place = f": {error.filename}" if error.filename else ""
            raise click.ClickException(f"{error.strerror or error}{place}") from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="lisible")
def main() -> None:
    """See how hard French or English is, by CEFR level. New here? Run `lisible setup`."""
    # Set before numpy loads: Lisible does no large matrix work there, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Otherwise Python would search all the models for cycles as it exits.
    atexit.register(gc.freeze)
