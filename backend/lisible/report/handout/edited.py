"""The report on a text that is being edited. It is taken as typed, so that marks can be laid over it."""

from collections.abc import Sequence
from itertools import groupby

from lisible.errors import LisibleError
from lisible.files.documents.document import Document, Paragraph, Part
from lisible.report.assembly import assemble
from lisible.report.draft import Draft, Placed, rate_units, summarize_sentences
from lisible.report.options import Options, no_progress
from lisible.report.prose import draft_document
from lisible.report.types import Report

MOST_CHARACTERS = 100_000


def report_on_edited(text: str, options: Options) -> Report:
    """A line is a paragraph. In verse, an empty line ends a stanza."""
    if len(text) > MOST_CHARACTERS:
        message = f"A lesson may have up to {MOST_CHARACTERS // 1000} thousand characters. Keep an extract."
        raise LisibleError("lesson_too_long", message, 413)
    stanzas = [list(lines) for filled, lines in groupby(map(str.strip, text.split("\n")), bool) if filled]
    blocks = map("\n".join, stanzas) if options.lines else (line for lines in stanzas for line in lines)
    document = Document([Part("", list(map(Paragraph, blocks)))], by_line=bool(options.lines))
    return assemble(draft_document(document, "text", options, no_progress), "", options)


def report_on_spoken(lines: Sequence[tuple[int, int, str]], options: Options) -> Report:
    """A film's sentences with their times, as an earlier report gave them. Its level is not the film's."""
    ratings = rate_units([text for _, _, text in lines], options, no_progress)
    sentences = [
        Placed(rated, index, start_ms=start, end_ms=end)
        for index, (rated, (start, end, _)) in enumerate(zip(ratings, lines, strict=True))
    ]
    return assemble(
        Draft("film", "sentence", sentences, summarize_sentences(sentences, options)), "", options
    )
