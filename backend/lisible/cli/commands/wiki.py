import click

from lisible.cli.display.escaping import echo_data

# A person at a terminal would rather wait out Wikipedia's pause than type the command again.
_PATIENCE_SECONDS = 90


@click.command("wiki")
@click.argument("page", required=False)
@click.argument("later", required=False)
@click.option(
    "--lang", default="en", show_default=True, metavar="CODE", help="The wiki; an address has its own."
)
@click.option("--diff", is_flag=True, help="Compare PAGE with the revision before it.")
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True)
@click.option("--languages", is_flag=True, help="List the languages and stop.")
def command(page: str | None, later: str | None, lang: str, diff: bool, style: str, languages: bool) -> None:
    """Score how hard a Wikipedia article is to read, or compare two revisions.

    PAGE and LATER are each a title, an address or a revision number.

    \b
      lisible wiki "Black hole"
      lisible wiki https://de.wikipedia.org/wiki/Mond
      lisible wiki --lang fr rev:210000000 rev:215000000
    """
    import orjson

    from lisible.cli.wiki_tables import show_comparison, show_languages, show_report
    from lisible.report.wikipedia.report import Report, compare, report_on
    from lisible.sources.wikipedia.api import Api
    from lisible.sources.wikipedia.special_pages import resolve_page

    if languages:
        show_languages()
        return
    if page is None:
        raise click.UsageError("Name a page: a title, an address or a revision.")
    api = Api(_PATIENCE_SECONDS, lambda seconds: click.echo(f"Wikipedia asks to wait {seconds} s.", err=True))
    compares = later or diff or resolve_page(page, lang, api).compared_with
    result = compare(page, later, lang, api) if compares else report_on(page, lang, api)
    if style == "json":
        echo_data(orjson.dumps(result, option=orjson.OPT_INDENT_2), nl=True)
    elif isinstance(result, Report):
        show_report(result)
    else:
        show_comparison(result)
