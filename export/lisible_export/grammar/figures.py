"""Each figure is a list of outcomes, one for each sentence, expression or word that it counts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, cast

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analysis, Span
from lisible.rating.levels import Level, score_of
from lisible.runtime.rater import LocalRater
from lisible_export.corpora import (
    as_captioned,
    detokenise,
    read_json_lines,
    read_lines,
    unlabelled_sentences,
)
from lisible_export.tagging.figures import analyse

_PROBES = Path(__file__).parent.parent / "probes"
_HARD_FROM: Level = "B2"
_ORDINARY_SOURCES = ("news", "dialogue", "wikipedia", "wikipedia-long")
_ORDINARY_SENTENCES = 1000
# PARSEME's and STREUSLE's names for idioms, and for pronominal and phrasal verbs.
_KINDS = ("VID", "IRV", "V.VID", "V.VPC.full", "V.VPC.semi")
_TOO_PLAIN = ("il falloir", "il y avoir")
_NOT_COMPARED = re.compile(
    r"\b(?:some(?:one|body|thing)|one)(?:'s)? |^(?:être|be|the|an?) | (?:à|de|que|of|to|on|in|with)$"
)
_FURTHEST_SKIP = 3


class Probe(NamedTuple):
    name: str
    """A structure's id or an expression's lemma."""
    level: Level | None
    is_there: bool
    text: str


class Annotated(NamedTuple):
    text: str
    words: list[Span]


def grammar_figures(data: Path, lang: Lang, rows: slice) -> dict[str, list[bool]]:
    structures, expressions = (read_probes(kind, lang)[rows] for kind in ("structures", "expressions"))
    captioned = [probe._replace(text=as_captioned(probe.text)) for probe in structures]
    found, plain = probe_outcomes(expressions, lang)
    return {
        **dict(zip(("Structures found", "Look-alikes taken"), probe_outcomes(structures, lang), strict=True)),
        **dict(zip(("Found as captions", "Taken as captions"), probe_outcomes(captioned, lang), strict=True)),
        "Common expressions found": found,
        "Plain uses taken": plain,
        "The same, with no warning that it may be literal": _taken_unwarned(expressions, lang),
        "Hard structure, rated within a level": _rated_near(structures, lang),
        "Hard expression, rated within a level": _rated_near(expressions, lang),
        **{
            f"Linguists' expressions found, {path.name.split('.')[0].partition('-')[2]}": annotated_outcomes(
                [each for row in read_json_lines(path)[rows] for each in _annotated(row)], lang
            )
            for path in sorted((data / "expressions").glob(f"{lang}-*"))
        },
        "Words of ordinary text in an expression": _covered(data, lang),
    }


def read_probes(kind: str, lang: Lang) -> list[Probe]:
    rows = (line.split("\t") for line in read_lines(_PROBES / f"{kind}-{lang}.tsv"))
    return [
        Probe(name, cast(Level, level[0]) if level else None, said == "yes", text)
        for name, *level, said, text in rows
    ]


def probe_outcomes(probes: Sequence[Probe], lang: Lang) -> tuple[list[bool], list[bool]]:
    """Whether each was found, among those that are there and among the look-alikes."""
    outcomes: dict[bool, list[bool]] = {True: [], False: []}
    for probe, analysis in zip(probes, analyse([probe.text for probe in probes], lang), strict=True):
        outcomes[probe.is_there].append(is_found(probe, analysis))
    return outcomes[True], outcomes[False]


def is_found(probe: Probe, analysis: Analysis) -> bool:
    if probe.level is None:
        return any(structure.id == probe.name for structure, _ in analysis.structures)
    return any(_core(expression.lemma) == _core(probe.name) for expression, _ in analysis.expressions)


def annotated_outcomes(annotated: Sequence[Annotated], lang: Lang) -> list[bool]:
    """An expression counts as found when one of Lisible's holds at least two of its words."""
    return [
        any(len({*analysis.spans(tokens)} & {*each.words}) >= 2 for _, tokens in analysis.expressions)
        for each, analysis in zip(annotated, analyse([each.text for each in annotated], lang), strict=True)
    ]


def _core(lemma: str) -> str:
    """Dictionaries differ on a placeholder, a first `be` and a last preposition."""
    core = _NOT_COMPARED.sub("", lemma.lower())
    return core if " " in core or "'" in core else lemma.lower()


def _taken_unwarned(probes: Sequence[Probe], lang: Lang) -> list[bool]:
    plain = [probe for probe in probes if not probe.is_there]
    return [
        any(
            not found.may_be_literal and _core(found.lemma) == _core(probe.name)
            for found, _ in each.expressions
        )
        for probe, each in zip(plain, analyse([probe.text for probe in plain], lang), strict=True)
    ]


def _rated_near(probes: Sequence[Probe], lang: Lang) -> list[bool]:
    rater = LocalRater()
    levels = {each.id: each.level for each in rater.models.grammar(lang).structures.structures}
    wanted = {probe.text: probe.level or levels[probe.name] for probe in probes if probe.is_there}
    hard = {text: level for text, level in wanted.items() if level >= _HARD_FROM}
    return [
        bool(rated.level and abs(score_of(rated.level) - score_of(hard[rated.text])) <= 1)
        for rated in rater.rate_sentences(list(hard), lang)
    ]


def _annotated(row: dict[str, Any]) -> Iterator[Annotated]:
    text, spans, end = detokenise(row["text"]), [], 0
    for token in row["tokens"]:
        # A token that the text lacks, such as the `le` of `au`, gets no place.
        start = text.find(token, end, end + len(token) + _FURTHEST_SKIP)
        start, end = (start, start + len(token)) if start >= 0 else (end, end)
        spans.append((start, end))
    for marked in row["mwes"]:
        is_counted = marked.get("idiomatic") or marked.get("kind") in _KINDS
        if is_counted and marked["lemma"] not in _TOO_PLAIN:
            yield Annotated(text, [spans[token] for token in marked["tokens"]])


def _covered(data: Path, lang: Lang) -> list[bool]:
    sources = unlabelled_sentences(data, lang)
    texts = [text for name in _ORDINARY_SOURCES for text in sources.get(name, [])[:_ORDINARY_SENTENCES]]
    outcomes = []
    for analysis in analyse(texts, lang):
        inside = {token for _, tokens in analysis.expressions for token in tokens}
        outcomes += [token in inside for token, use in enumerate(analysis.uses) if use.pos != "PUNCT"]
    return outcomes
