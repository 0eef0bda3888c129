from pathlib import Path

import pytest

from lisible.languages import LANGS
from lisible.rating.grammar.token_patterns import TokenPatterns
from tests.grammar.reading import analyser, marked

INTERFACE = {
    "fr": "passe-compose imparfait futur-simple plus-que-parfait conditionnel-present subjonctif-present "
    "gerondif passif dont ne-que double-pronom faire-causatif si-irreel conditionnel-passe futur-anterieur "
    "subjonctif-passe relatif-compose passe-simple inversion-stylistique subjonctif-imparfait",
    "en": "past-continuous present-perfect present-perfect-continuous past-perfect passive used-to "
    "second-conditional question-tag third-conditional modal-perfect future-perfect wish causative "
    "whose-whom participle-clause cleft comparative-correlative negative-inversion conditional-inversion "
    "subjunctive",
}


@pytest.mark.parametrize("lang", LANGS)
def test_each_structure_is_described_and_found_in_its_own_example(lang):
    structures = {each.id: each for each in analyser(lang).structures.structures}
    assert {*INTERFACE[lang].split()} <= structures.keys()
    for structure in structures.values():
        assert structure.name.keys() == structure.explanation.keys() == {"en", "fr"}
        assert {*structure.part_of} <= structures.keys()
        assert structure.id in marked(structure.example, lang, "structures")


@pytest.mark.parametrize("lang", LANGS)
def test_structures_are_told_from_their_look_alikes(lang):
    lines = (Path(__file__).parent / f"structures-{lang}.tsv").read_text(encoding="utf-8").splitlines()
    wrong = [
        (name, sentence)
        for name, said, sentence in (line.split("\t") for line in lines)
        if (name in marked(sentence, lang, "structures")) != (said == "yes")
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("lang", "sentence", "expected"),
    [
        ("fr", "Elle a enfin fini.", {"passe-compose": "a fini"}),
        ("fr", "Je serais venu.", {"conditionnel-passe": "serais venu"}),
        ("fr", "Le pont fut construit.", {"passe-simple": "fut", "passif": "fut construit"}),
        ("fr", "Il chante en marchant.", {"gerondif": "en marchant"}),
        ("en", "She's never seen it.", {"present-perfect": "She's seen"}),
        ("en", "I have been waiting.", {"present-perfect-continuous": "have been waiting"}),
    ],
)
def test_only_a_structures_own_words_are_marked_and_tenses_exclude_each_other(lang, sentence, expected):
    assert marked(sentence, lang, "structures") == expected


def matches(pattern, sentence):
    patterns = TokenPatterns([pattern], {"be": "[be]+%"}, ["NOUN", "VERB.past", "VERB.present"])
    code = "".join(patterns.code(*token.split("/")) for token in sentence.split())
    return list(patterns.by_text[pattern].marked_tokens(code))


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("<NOUN>", [(0,), (2,)]),
        ("<cats> _ <*ing>", [(0, 2)]),
        ("<@be:.past>", [(1,)]),
        ("<@be:.present>", []),
        ("<*s+!cats>", [(1,)]),
        ("<*g> / <*ing> NOUN NOUN", [(2,)]),
        ("(?<! VERB ) <NOUN>", [(0,)]),
        ("^ ( NOUN|VERB ){1,2} <[king]> $", [(2,)]),
    ],
)
def test_the_notation(pattern, expected):
    assert matches(pattern, "cats/cat/NOUN was/be/VERB.past king/king/NOUN") == expected


@pytest.mark.parametrize(("pattern", "message"), [("<NOON>", "no tag NOON"), ("NOUN", "a marked word")])
def test_a_faulty_pattern_is_named(pattern, message):
    with pytest.raises(ValueError, match=message):
        matches(pattern, "")


@pytest.mark.parametrize("lang", LANGS)
def test_the_page_for_learners_lists_each_structure_at_its_level(lang):
    page = (Path(__file__).parents[2] / "docs" / "grammar.md").read_text(encoding="utf-8")
    rows = (line.split() for line in page.splitlines() if line.startswith("|"))
    listed = {(cells[-2].strip("`"), cells[1]) for cells in rows}
    assert {(each.id, each.level) for each in analyser(lang).structures.structures} <= listed
