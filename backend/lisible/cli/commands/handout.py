import re
import sys
from pathlib import Path
from typing import Any, get_args

import click

from lisible.cli.display.escaping import harmless
from lisible.cli.output import confirm_replacing, ending_of, force_option
from lisible.languages import LANGS, LangChoice
from lisible.rating.levels import LEVELS, Level
from lisible.report.handout.types import Choices, Exercise, Handout, Times

_TIME = r"(?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)"
_EXAMPLES = """\b
Examples:
  lisible handout article.pdf --class-level B1 -o lesson.docx
  lisible handout story.txt --class-level A2 -o story.docx --exercise words --structure imparfait
  lisible handout film.srt --class-level B1 -o film.docx --scene 12:30-14:00"""


def _read_scenes(_: click.Context, __: click.Parameter, scenes: tuple[str, ...]) -> list[Times] | None:
    times = []
    for scene in scenes:
        if not (found := re.fullmatch(f"{_TIME}-{_TIME}", scene)):
            raise click.BadParameter("Write a scene as 12:30-14:00 or 1:02:30-1:04:00.")
        numbers = [int(each) for each in found.groups("0")]
        start, end = (1000 * (3600 * h + 60 * m + s) for h, m, s in (numbers[:3], numbers[3:]))
        times.append((start, end + 999))
    return times or None


def _read_glosses(_: click.Context, __: click.Parameter, glosses: tuple[str, ...]) -> dict[str, str | None]:
    parts = (gloss.partition("=") for gloss in glosses)
    return {lemma.strip(): meaning.strip() if given else None for lemma, given, meaning in parts}


@click.command("handout", epilog=_EXAMPLES)
@click.argument("source", metavar="FILE|-", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The DOCX to write.",
)
@force_option
@click.option(
    "--class-level",
    required=True,
    type=click.Choice(LEVELS, case_sensitive=False),
    metavar="A1..C2",
    help="The glossary explains what is above this level.",
)
@click.option(
    "--lang",
    type=click.Choice(["auto", *LANGS], case_sensitive=False),
    default="auto",
    help="Normally detected.",
)
@click.option("--title", help="By default the text's own, or one derived from the file's name.")
@click.option(
    "--instructions",
    type=click.Choice(LANGS, case_sensitive=False),
    help="The language of headings and instructions. By default the text's.",
)
@click.option(
    "--gloss",
    multiple=True,
    metavar="WORD[=MEANING]",
    callback=_read_glosses,
    help="Add a word or expression to the glossary, as a dictionary lists it. Can be repeated.",
)
@click.option("--drop", multiple=True, metavar="WORD", help="Take it out of the glossary. Can be repeated.")
@click.option(
    "--exercise",
    "exercises",
    multiple=True,
    type=click.Choice(get_args(Exercise), case_sensitive=False),
    help="A gap-fill on the glossary's words or expressions, or matching. Can be repeated.",
)
@click.option("--structure", metavar="ID", help="A gap-fill on this structure, such as passive.")
@click.option(
    "--swap-item",
    "swap_items",
    multiple=True,
    metavar="ID",
    help="Replace this gap-fill item with another. The command lists the ids. Can be repeated.",
)
@click.option(
    "--remove-item", "remove_items", multiple=True, metavar="ID", help="Remove this item. Can be repeated."
)
@click.option(
    "--unmask", multiple=True, metavar="WORD", help="Print this offensive word as written. Can be repeated."
)
@click.option(
    "--scene",
    "scenes",
    multiple=True,
    metavar="FROM-TO",
    callback=_read_scenes,
    help="Of a film. By default the one with most of the glossary. Can be repeated.",
)
@click.option("--text/--no-text", "with_text", default=True, help="Whether to print the text or scenes.")
@click.option("--glossary/--no-glossary", "with_glossary", default=True, help="Whether to print it.")
def command(
    source: Path, output: Path, force: bool, class_level: Level, lang: LangChoice, **chosen: Any
) -> None:
    """Make a class's handout from a text or subtitles, as DOCX."""
    from lisible.files.saving import read_file, read_stream, refuse_to_overwrite, save_file
    from lisible.report.core import report_on_bytes
    from lisible.report.handout.content import list_offensive_words, make_handout
    from lisible.report.handout.word_file import as_docx
    from lisible.report.options import Options

    ending_of(output, [".docx"])
    name = "" if source == Path("-") else source.name
    refuse_to_overwrite(output, [source if name else Path("/dev/stdin")])
    confirm_replacing(output, force)
    data = read_file(source) if name else read_stream(sys.stdin.buffer)
    report = report_on_bytes(data, name, Options(lang=lang, class_level=class_level))
    choices = Choices(**chosen)
    handout = make_handout(report, choices)
    _refuse_unused(choices, handout)
    save_file(output, as_docx(handout))
    remarks = [f"Read in part: {part.message}" for part in report.unread]
    remarks += [
        f"Left out, since the text has nothing for it: the {each} exercise." for each in handout.left_out
    ]
    if handout.masked:
        remarks.append(f"Offensive words replaced by […]: {handout.masked}. Restore one with --unmask WORD.")
        words = list_offensive_words(report, choices, handout)
        remarks += [f"  {word.text}: {word.sentence}" for word in words if word.masked]
    if items := [item for item in handout.items if not item.removed]:
        remarks.append("Gap-fill items, with the ids for --swap-item and --remove-item:")
        remarks += [f"  {item.id}  {item.text}" for item in items]
    remarks.append(f"Glossary: {', '.join(gloss.lemma for gloss in handout.glossary) or 'empty'}.")
    for remark in [*remarks, f"Wrote {output}"]:
        click.echo(harmless(remark), err=True)


def _refuse_unused(choices: Choices, handout: Handout) -> None:
    if choices.scenes and not handout.scenes:
        raise click.UsageError("--scene is for subtitles.")
    item_ids = {item.id for item in handout.items}
    if invalid_ids := set(choices.remove_items) - item_ids:
        raise click.UsageError(harmless(f"--remove-item: no item has the id {min(invalid_ids)}."))
    if invalid_ids := set(choices.swap_items) & item_ids:
        raise click.UsageError(f"--swap-item: no sentence can replace {min(invalid_ids)}. Use --remove-item.")
    if invalid_ids := set(choices.swap_items).difference(handout.swapped_items):
        raise click.UsageError(harmless(f"--swap-item: no item has the id {min(invalid_ids)}."))
    if missing := set(choices.gloss).difference(choices.drop, (gloss.lemma for gloss in handout.glossary)):
        raise click.UsageError(
            harmless(f"Cannot gloss {', '.join(sorted(missing))}. ")
            + "Give a word of the text that is not offensive, as a dictionary lists it."
        )
