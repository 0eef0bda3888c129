import json

import pytest
from click.testing import CliRunner

import lisible
from lisible.cli import main

SENTENCES = [
    "Il faut qu'elle parte.",
    "Il m'a posé un lapin.",
    "Elle a enfin fini et il a mangé.",
    "Il pleut.",
]
TEXT = " ".join(SENTENCES)


def rate(*options):
    return CliRunner().invoke(main, ["rate", "-", *options], input=TEXT)


def test_a_report_lists_its_grammar_by_level_and_its_expressions():
    report = lisible.rate_text(TEXT, class_level="A2")
    listed = [(entry.id, entry.count, entry.sentences) for entry in report.grammar]
    assert listed == [("passe-compose", 3, [1, 2]), ("subjonctif-present", 1, [0])]
    assert report.grammar[0].examples == [2, 1]
    sentence = report.sentences[1]
    [expression] = sentence.expressions
    assert [sentence.text[start:end] for start, end in expression.words] == ["posé", "un", "lapin"]
    assert [word.pos for word in sentence.words][-2:] == ["DET", "NOUN"]
    [entry] = report.for_class.glossary
    assert (entry.lemma, entry.pos, entry.plain) == ("poser un lapin", None, (expression.meaning,))
    assert report.expressions == report.words_to_learn == [entry]


def test_the_command_shows_them():
    output = rate().stdout
    assert all(part in output for part in ("Grammar", "subjonctif-present", "poser un lapin", "rendez-vous"))


@pytest.mark.parametrize("output_format", ["table", "csv", "json"])
def test_only_the_sentences_with_a_structure_are_given(output_format):
    output = rate("--structure", "passe-compose", "--format", output_format).stdout
    assert [sentence in output for sentence in SENTENCES] == [False, True, True, False]


def test_a_structure_that_is_absent_is_told_from_one_that_does_not_exist():
    assert json.loads(rate("--structure", "dont", "-f", "json").stdout)["sentences"] == []
    refused = rate("--structure", "past-perfect")
    assert (refused.exit_code, "passe-compose" in refused.output) == (1, True)
