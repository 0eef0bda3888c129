"""`lisible-export evaluate grammar`"""

from pathlib import Path

import click

from lisible.languages import LANGS, LANGUAGES, Lang

_ROWS = {"even": slice(1, None, 2), "odd": slice(0, None, 2), "all": slice(None)}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", "langs", type=click.Choice(LANGS), multiple=True, help="Every language by default.")
@click.option(
    "--rows",
    type=click.Choice(list(_ROWS)),
    default="even",
    show_default=True,
    help="Patterns are tuned on the odd rows of each file.",
)
def command(data: Path, langs: tuple[Lang, ...], rows: str) -> None:
    """Report on structures and expressions, on the probes and on linguists' annotations."""
    from lisible_export.evaluation.tables import markdown_table
    from lisible_export.grammar.figures import grammar_figures

    table: dict[str, dict[str, object]] = {}
    for lang in langs or LANGS:
        for name, outcomes in grammar_figures(data, lang, _ROWS[rows]).items():
            share = f"{sum(outcomes) / len(outcomes):.1%} of {len(outcomes):,}" if outcomes else ""
            table.setdefault(name, {})[LANGUAGES[lang].name] = share
    click.echo(markdown_table(f"On {rows} rows", table))
