"""Rates one column of a table, cell by cell."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from statistics import median

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.tables.columns import choose_column, column_names, holds_wording, text_columns
from lisible.files.tables.table import Table, plain_name
from lisible.languages import LANGS, Lang
from lisible.languages.conventions import conventions_of
from lisible.learner.word_lists.names import language_named
from lisible.rating.grammar.analysis import Analysis
from lisible.rating.grammar.expressions import FoundExpression
from lisible.rating.grammar.structures import FoundStructure
from lisible.rating.grammar.uses import Use
from lisible.rating.learner import Learner
from lisible.rating.levels import score_of
from lisible.rating.results import RatedBlock, RatedSentence
from lisible.rating.summary.texts import summarise
from lisible.report.draft import (
    Draft,
    Placed,
    hint_for,
    language_of,
    language_to_report,
    rate_units,
    summarize_sentences,
)
from lisible.report.options import Options, Progress
from lisible.report.types import RatedTable, Unit
from lisible.text.normalise import normalise
from lisible.text.sentences import split_sentences

_SENTENCES_OF_A_PASSAGE = 3
_PASSAGES_AT_ONCE = 400
_SAMPLED = 100
_COLUMNS_TRIED = 20


def draft_table(table: Table, options: Options, progress: Progress) -> Draft:
    column = _text_column(table, options)
    rows = [index for index, _ in table.records()]
    limits.refuse_above(len(rows) * table.width, limits.MAX_CELLS, "cells")
    texts = [table.cell(table.rows[index], column) for index in rows]
    limits.refuse_above(sum(map(len, texts)), limits.MAX_CHARACTERS, "characters to rate")
    unit: Unit = "passage" if _holds_passages(texts) else "sentence"
    ratings = (_rate_passages if unit == "passage" else rate_units)(texts, options, progress)
    ratings = _with_corrections(texts, ratings, options.rater.learner)
    sentences = list(map(Placed, ratings, rows, strict=False))
    names = column_names(table)
    lang = _language_of_column(ratings, names, column)
    # Passages are on the scale of whole texts already.
    summary = summarise(ratings, lang, None) if unit == "passage" else summarize_sentences(sentences, options)
    # A spreadsheet leaves the commas of a single column unquoted only where its own delimiter is `;`.
    hides_semicolons = (
        table.has_bare_commas and table.delimiter == "," and conventions_of(lang).has_decimal_comma
    )
    delimiter = ";" if hides_semicolons else table.delimiter
    rated = RatedTable(table.rows, table.header_row, delimiter, column, names, table.sheet, table.sheets)
    return Draft("table", unit, sentences, summary, table=rated)


def _text_column(table: Table, options: Options) -> int:
    """Beside its translation, the text is the column in the language asked for."""
    if options.column is not None:
        return choose_column(table, options.column)
    likely = text_columns(table)
    shorter = (
        column
        for column in range(min(table.width, _COLUMNS_TRIED))
        if column not in likely and (_named_language(table, column) or holds_wording(table, column))
    )
    sample = [row for _, row in islice(table.records(), _SAMPLED)]
    for column in chain(likely[:_COLUMNS_TRIED], shorter):
        lang = language_of([table.cell(row, column) for row in sample], _named_language(table, column))
        if lang and options.lang in (lang, "auto"):
            return column
    return likely[0]


def _named_language(table: Table, column: int) -> str | None:
    heading = plain_name(table.cell(table.header, column))
    return language_named(heading) if " " not in heading and language_named(heading) in LANGS else None


def _language_of_column(sentences: Sequence[RatedSentence], names: Sequence[str], column: int) -> Lang:
    """Says which column failed, since another may do."""
    try:
        return language_to_report(sentences)
    except LisibleError as error:
        if len(names) == 1:
            raise
        advice = f"That was the column “{names[column]}”. You can choose among: {', '.join(names[:30])}."
        raise LisibleError(error.code, f"{error.message} {advice}", error.status) from None


def _with_corrections(
    texts: Sequence[str], ratings: list[RatedSentence], learner: Learner
) -> list[RatedSentence]:
    """The user corrects a whole cell, of which the rater may only have seen parts."""
    corrections = {lang: learner.corrections(lang) for lang in LANGS}

    def corrected(text: str, rating: RatedSentence) -> RatedSentence:
        levels = corrections[rating.lang] if rating.lang else None
        level = levels.get(normalise(text)) if levels else None
        return (
            replace(rating, level=level, score=float(score_of(level)), reason=None, corrected=True)
            if level
            else rating
        )

    return list(map(corrected, texts, ratings, strict=False))


def _holds_passages(texts: Sequence[str]) -> bool:
    counts = [len(split_sentences(text[:5000])) for text in texts[:: len(texts) // _SAMPLED + 1] if text]
    return bool(counts) and median(counts) >= _SENTENCES_OF_A_PASSAGE


def _rate_passages(texts: Sequence[str], options: Options, progress: Progress) -> list[RatedSentence]:
    """Each cell gets the level of a whole text, since the model reads one sentence at a time."""
    rater, hint = options.rater, hint_for(texts, options)
    ratings: list[RatedSentence] = []
    for start in range(0, len(texts), _PASSAGES_AT_ONCE):
        batch = texts[start : start + _PASSAGES_AT_ONCE]
        blocks = rater.rate_text(batch, options.lang, options.scale, hint).blocks
        ratings += (_as_one(text, block, options) for text, block in zip(batch, blocks, strict=True))
        progress(len(ratings), len(texts))
    return ratings


def _as_one(text: str, block: RatedBlock, options: Options) -> RatedSentence:
    summary = options.rater.core.summarise(block.sentences, options.scale)
    if summary is None:
        reason = block.sentences[0].reason if block.sentences else "empty"
        return RatedSentence(None, None, None, reason, text, Analysis())
    lang = block.lang or next(each.lang for each in block.sentences if each.level)
    placed = zip(block.starts, block.sentences, strict=True)
    analysis = _joined((start, each.analysis) for start, each in placed if each.lang == lang)
    return RatedSentence(summary.level, summary.score, lang, None, text, analysis)


def _joined(parts: Iterable[tuple[int, Analysis]]) -> Analysis:
    """Each part comes with its offset in the whole."""
    starts: list[int] = []
    uses: list[Use] = []
    structures: list[FoundStructure] = []
    expressions: list[FoundExpression] = []
    for offset, part in parts:
        shifted = len(uses).__add__
        structures += (
            FoundStructure(found, tuple(map(shifted, tokens))) for found, tokens in part.structures
        )
        expressions += (
            FoundExpression(found, tuple(map(shifted, tokens))) for found, tokens in part.expressions
        )
        starts += (offset + start for start in part.starts)
        uses += part.uses
    return Analysis(starts, uses, structures, expressions)
