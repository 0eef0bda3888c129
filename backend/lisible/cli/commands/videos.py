import click

from lisible.cli.display.escaping import echo_data, harmless
from lisible.cli.display.progress import progress_bar
from lisible.languages import LANGS, Lang
from lisible.rating.levels import LEVELS, Level


def _clear_cache(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from lisible.sources.video_shelf import VideoShelf

        VideoShelf().clear()
        context.exit()


@click.command("videos", epilog="Example: lisible videos fr B1 cuisine italienne")
@click.argument("lang", type=click.Choice(LANGS, case_sensitive=False))
@click.argument("level", metavar="A1..C2", type=click.Choice(LEVELS, case_sensitive=False))
@click.argument("topic", nargs=-1)
@click.option(
    "--limit", "-n", type=click.IntRange(1), default=5, show_default=True, help="Stop at this many."
)
@click.option(
    "--format",
    "-f",
    "output_format",
    type=click.Choice(["table", "json"]),
    default="table",
    help="json gives one object a line.",
)
@click.option(
    "--clear-cache",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_clear_cache,
    help="Forget earlier searches and captions.",
)
def command(lang: Lang, level: Level, topic: tuple[str, ...], limit: int, output_format: str) -> None:
    """Find YouTube videos at a level, by rating their captions.

    Videos appear as they are rated, a few seconds apart. Needs yt-dlp. The topic is sent to YouTube.
    """
    import orjson
    from rich.text import Text

    from lisible.cli.display.style import chip, open_console
    from lisible.report.export import clock
    from lisible.report.video_search import find_videos

    with progress_bar("Searching YouTube") as progress:
        console = open_console()
        for video in find_videos(lang, level, " ".join(topic), limit, progress):
            if output_format == "json":
                echo_data(orjson.dumps(video).decode(), nl=True)
                continue
            length = video.duration_s and clock(video.duration_s * 1000)
            pace = video.words_per_minute and f"{video.words_per_minute} words a minute"
            facts = " · ".join(
                str(fact) for fact in (f"{video.score:.2f}", length, pace, video.channel) if fact
            )
            console.print(Text.assemble(chip(video.level), " ", (harmless(video.title, 100), "bold")))
            for line in filter(None, (facts, video.description)):
                console.print(Text(f"     {harmless(line, console.width - 5)}", "dim"))
            console.print(f"     {harmless(video.url)}\n")
