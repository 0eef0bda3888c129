import re
import sys
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.languages import LANGS
from lisible.rating.grammar import analysis as analysis_module
from lisible.runtime.models import InstalledModels, installed_models, language_data
from lisible.runtime.threads import finish
from lisible.text.tokens import find_tokens
from tests.grammar.reading import analyse, analyser

WORDS = {
    "fr": "il ne s'en est pas rendu compte qu'elle a mis le plan en place si j'avais va-t'en ELEVES A œil",
    "en": "if she'd put the meeting off I wouldn't have been pulling Tom's leg what it was that happenin'",
}
ODD = ["🙂", ",", "?", "-", "'", "\xa0", "e\u0301", "ß", "İ", "1,5", "a.fr", "[1]", ""]


def sentences(lang):
    return st.lists(st.sampled_from(WORDS[lang].split() + ODD), max_size=25).map(" ".join) | st.text(
        max_size=20
    )


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.data())
def test_what_is_found_lies_in_its_sentence_whatever_the_batch(lang, data):
    batch = data.draw(st.lists(sentences(lang), min_size=1, max_size=4))
    for sentence, analysis in zip(batch, finish(analyser(lang).analyse(batch)), strict=True):
        assert analysis == analyse(sentence, lang)
        for _, tokens in (*analysis.structures, *analysis.expressions):
            assert list(tokens) == sorted(set(tokens))
            assert all(0 <= start < end <= len(sentence) for start, end in analysis.spans(tokens))
        taken = [token for _, tokens in analysis.expressions for token in tokens]
        assert len(taken) == len(set(taken))


def calls_to_analyse(sentence, lang):
    calls = []
    analyse(sentence, lang)
    sys.setprofile(lambda *_: calls.append(None))
    try:
        analyse(sentence, lang)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize(
    ("lang", "piece"), [*WORDS.items(), ("fr", "se en y le met"), ("fr", "-vous"), ("en", "put it all up")]
)
def test_work_grows_with_the_text_and_no_faster(lang, piece):
    short, long = (calls_to_analyse(f"{piece} " * times, lang) for times in (20, 160))
    assert long < 10 * short


@pytest.mark.parametrize("lang", LANGS)
def test_no_pattern_reaches_further_than_a_few_words(lang):
    """A search is linear only because the notation has no open-ended repeat."""
    described = tomllib.loads(language_data(lang, "structures.toml"))
    assert max(map(int, re.findall(r"\{\d+,(\d+)\}", str(described)))) <= 30
    assert not re.search(r"\{\d+,\}|\) ?[*+] ", str(described))


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.data())
def test_sentences_are_cut_as_they_were_for_training(lang, data):
    sentence = data.draw(
        st.lists(st.sampled_from([*WORDS[lang].split(), *ODD, *'  (".)']), max_size=12).map("".join)
    )
    analysis = analyse(sentence, lang)
    spans = [(start, start + use.length) for start, use in zip(analysis.starts, analysis.uses, strict=True)]
    assert spans == [token[:2] for token in find_tokens(sentence, lang)]


@pytest.mark.parametrize("lang", LANGS)
def test_forgetting_words_changes_no_analysis(lang, monkeypatch):
    words = WORDS[lang].split()
    batch = [" ".join(words[at:] + words[:at]) + "." for at in range(len(words))]
    expected = [analyse(sentence, lang) for sentence in batch]
    monkeypatch.setattr(analysis_module, "MOST_LEXEMES", 12)
    monkeypatch.setattr(analysis_module, "KEPT_LEXEMES", 8)
    forgetful = InstalledModels().grammar(lang)
    for sentence, wanted in zip(batch, expected, strict=True):
        [found] = finish(forgetful.analyse([sentence]))
        assert found[:2] == wanted[:2]
    assert len(forgetful._lexemes.earliest(8)) == 8


@pytest.mark.parametrize("lang", LANGS)
def test_no_pattern_that_matches_is_passed_over(lang):
    finder = analyser(lang).structures
    for structure in finder.structures:
        codes = [use.code for use in analyse(structure.example, lang).uses]
        tried = finder._sieve.worth_trying(codes)
        matching = [n for n, (_, each) in enumerate(finder._patterns) if each.marked_tokens("".join(codes))]
        assert matching
        assert all(tried >> number & 1 for number in matching), structure.id


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.data())
def test_a_sentence_gets_the_same_ids_in_any_batch(lang, data):
    encode = installed_models().sentences(lang, "reader")._network.encode
    batch = data.draw(st.lists(sentences(lang), min_size=1, max_size=4))
    assert encode(batch) == [encode([sentence])[0] for sentence in batch]
