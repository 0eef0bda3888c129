"""`lisible-export evaluate plain`"""

from collections import Counter
from pathlib import Path

import click

from lisible.languages import LANGS, Lang
from lisible_export.evaluation.tables import markdown_table


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", type=click.Choice(LANGS), help="One language only.")
@click.option("--gaps", default=0, help="Also list this many words that lack plain words, or easier ones.")
def command(data: Path, lang: Lang | None, gaps: int) -> None:
    """Report on the plain words: how many hard words have them, and how good they are."""
    from lisible.runtime.rater import LocalRater
    from lisible_export.plain import measures

    rater = LocalRater()
    for code in [lang] if lang else LANGS:
        texts = measures.running_texts(data, code)
        by_source = {source: measures.hard_words(rater, blocks, code) for source, blocks in texts}
        rows = {
            source: {
                "Running words from B1": words.total(),
                "Explained": measures.explained_share(words),
                "In easier words, from B2": measures.easier_share(rater, words, code),
            }
            for source, words in by_source.items()
            if words
        }
        click.echo(markdown_table(code, rows) + "\n")
        if (path := data / "words" / f"{code}-substitutes.jsonl").exists():
            click.echo(
                markdown_table(code, {"substitutes": measures.substitute_shares(rater, path, code)}) + "\n"
            )
        if gaps:
            words = Counter(dict(sum(by_source.values(), Counter()).most_common()))
            lacking = [f"{each.word.lemma} {each.word.pos}" for each in words if not each.plain]
            click.echo(f"Without plain words: {', '.join(lacking[:gaps])}\n")
            harder = (each for each, fails in measures.not_easier(rater, words, code).items() if fails)
            described = [f"{each.word.lemma}: {each.plain[0]}" for each in harder]
            click.echo(f"Not in easier words: {'; '.join(described[:gaps])}\n")
