import click

from lisible.advice import explain_import_failure
from lisible.cli.display.escaping import escape_controls
from lisible.cli.options import port_option
from lisible.errors import LisibleError


@click.command("doctor")
@port_option
def command(port: int) -> None:
    """Check the libraries, the models, the port and the data folder."""
    try:
        import onnxruntime

        from lisible.install.checks import all_checks
    except ImportError as error:
        _show("Libraries", explain_import_failure(error), healthy=False)
        raise click.exceptions.Exit(1) from None

    _show("Libraries", f"ONNX Runtime {onnxruntime.__version__}", healthy=True)
    healthy = True
    for subject, check in all_checks(port).items():
        try:
            _show(subject, check(), healthy=True)
        except (LisibleError, ImportError) as error:
            healthy = False
            fault = explain_import_failure(error) if isinstance(error, ImportError) else error.message
            _show(subject, fault, healthy=False)
    if not healthy:
        raise click.exceptions.Exit(1)


def _show(subject: str, finding: str, healthy: bool) -> None:
    verdict = click.style("ok   ", fg="green") if healthy else click.style("FAULT", fg="red")
    click.echo(f"{verdict} {subject}: {escape_controls(finding)}")
