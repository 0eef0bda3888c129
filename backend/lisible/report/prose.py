"""Rates running text by sentence, and lyrics by line."""

from bisect import bisect_left
from itertools import accumulate, pairwise

from lisible.files.documents.document import Document, Paragraph
from lisible.rating.results import Summary
from lisible.report.draft import Draft, Placed, hint_for, rate_units, summarize_sentences
from lisible.report.options import Options, Progress
from lisible.report.types import Chapter, Kind, Unit

_CHARACTERS_BETWEEN_REPORTS = 5000


def draft_document(document: Document, kind: Kind, options: Options, progress: Progress) -> Draft:
    paragraphs = [paragraph for part in document.parts for paragraph in part.paragraphs]
    unit: Unit = "sentence"
    sentences: list[Placed] = []
    summary = None
    if not document.by_line:
        sentences, summary = _rate_prose(paragraphs, document.lang_hint, options, progress)
    # A word or a phrase by itself is no sentence, but it is all that the user gave.
    if document.by_line or (summary is None and any(each.rated.reason == "fragment" for each in sentences)):
        unit, sentences = "line", _rate_lines(paragraphs, options, progress)
        summary = summarize_sentences(sentences, options)
    chapters = _chapters(document, sentences, options)
    return Draft(kind, unit, sentences, summary, document.title, chapters, unread=document.unread)


def _rate_prose(
    paragraphs: list[Paragraph], declared_lang: str | None, options: Options, progress: Progress
) -> tuple[list[Placed], Summary | None]:
    blocks = [paragraph.text for paragraph in paragraphs]
    size = sum(map(len, blocks))
    reported = 0

    def report(done: int) -> None:
        nonlocal reported
        if done - reported >= _CHARACTERS_BETWEEN_REPORTS:
            reported = done
            progress(done, size)

    hint = hint_for([block[:500] for block in blocks], options, declared_lang)
    rated = options.rater.rate_text(blocks, options.lang, options.scale, hint, report)
    progress(size, size)
    return [
        Placed(sentence, index, paragraphs[index].heading > 0)
        for index, block in enumerate(rated.blocks)
        for sentence in block.sentences
    ], rated.summary


def _rate_lines(paragraphs: list[Paragraph], options: Options, progress: Progress) -> list[Placed]:
    lines = [(index, line) for index, each in enumerate(paragraphs) for line in each.text.splitlines()]
    ratings = rate_units([line for _, line in lines], options, progress)
    return [Placed(rated, index) for (index, _), rated in zip(lines, ratings, strict=True)]


def _chapters(document: Document, sentences: list[Placed], options: Options) -> list[Chapter]:
    if len(document.parts) < 2:
        return []
    first_paragraphs = [0, *accumulate(len(part.paragraphs) for part in document.parts)]
    starts = [bisect_left(sentences, first, key=lambda each: each.paragraph) for first in first_paragraphs]
    return [
        Chapter(part.title, start, end, summarize_sentences(sentences[start:end], options))
        for part, (start, end) in zip(document.parts, pairwise(starts), strict=True)
        if start < end
    ]
