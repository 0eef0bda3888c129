"""The lexicon of senses follows the format in docs/lexicon.md."""

import unicodedata
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pytest

from lisible.languages import LANGS, LANGUAGES
from lisible.rating.grammar.expression_patterns import PatternReader, listed_form
from lisible.rating.levels import LEVELS

pytestmark = pytest.mark.parametrize("lang", LANGS)

NOUN_CLASSES = {"fr": {"nm", "nf", "nmf"}, "en": {"n"}}
REGISTER_LABELS = {"informal", "slang", "formal", "literary", "dated", "technical", "regional"}
EXCLUSION_LABELS = {"offensive", "mild", "unlisted"}


class Sense(NamedTuple):
    lemma: str
    kind: str
    level: str
    translations: str
    plain: str = ""
    labels: str = ""
    cues: str = ""


@cache
def read_rows(lang, path):
    text = files(f"lisible.languages.{LANGUAGES[lang].name.lower()}").joinpath(path).read_text("utf-8")
    assert unicodedata.is_normalized("NFC", text)
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def read_senses(lang, name):
    return [Sense(*row) for row in read_rows(lang, f"lexicon/{name}.tsv")]


def is_valid(sense, allowed_kinds):
    translations = sense.translations.split("|")
    return (
        sense.kind in allowed_kinds
        and sense.level in LEVELS
        and len(translations) <= 3
        and all(translations)
        and (bool(sense.plain) or sense.level in ("A1", "A2"))
        and set(sense.labels.split()) <= REGISTER_LABELS | EXCLUSION_LABELS
    )


@pytest.mark.parametrize("name", ["words", "expressions"])
def test_rows_are_valid_unique_and_grouped_by_lemma(lang, name):
    senses = read_senses(lang, name)
    allowed_kinds = NOUN_CLASSES[lang] | set("varx") if name == "words" else {"L", "-"}
    assert [sense for sense in senses if not is_valid(sense, allowed_kinds)] == []
    assert [sense for sense, count in Counter(senses).items() if count > 1] == []
    group_counts = Counter(lemma for lemma, _ in groupby(sense.lemma for sense in senses))
    assert [lemma for lemma, count in group_counts.items() if count > 1] == []


def test_derivations_refer_to_another_entry(lang):
    senses = read_senses(lang, "words")
    lemmas = {sense.lemma.lower() for sense in senses}
    derivations = [
        (sense.lemma.lower(), wording[1:].lower())
        for sense in senses
        for wording in sense.plain.split("|")
        if wording.startswith("<")
    ]
    assert derivations
    assert [(lemma, base) for lemma, base in derivations if base not in lemmas or base == lemma] == []


def test_words_excluded_from_lists_keep_a_label(lang):
    labels_by_lemma = {}
    for sense in read_senses(lang, "words"):
        labels_by_lemma.setdefault(sense.lemma.lower(), set()).update(sense.labels.split())
    excluded = {row[0].lower() for row in read_rows(lang, "plain.tsv") if len(row) > 3}
    unlabelled = {lemma for lemma, labels in labels_by_lemma.items() if not labels & EXCLUSION_LABELS}
    assert excluded & unlabelled == set()


def test_expression_patterns_parse_and_include_the_released_ones(lang):
    patterns = {sense.lemma for sense in read_senses(lang, "expressions")}
    reader = PatternReader(lang)
    assert all(parsed.steps for pattern in patterns for parsed in reader.read(pattern))
    assert len(set(map(listed_form, patterns))) == len(patterns)
    # Learners' marks are stored under these.
    assert {row[0] for row in read_rows(lang, "expressions.tsv")} - patterns == set()
