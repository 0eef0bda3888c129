from functools import partial

import pytest

from lisible.runtime.frequencies import DETECTOR
from lisible.text.triage import triage as triage_with

triage = partial(triage_with, detector=DETECTOR)


def verdict(text, hint=None, lang="auto"):
    sentence = triage([text], lang, hint)[1][0]
    return sentence.reason or sentence.lang


@pytest.mark.parametrize("hint", [None, "fr", "en-GB", "es"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Il pleut.", "fr"),
        ("Oui, je viens.", "fr"),
        ("C'est Jean Dupont.", "fr"),
        ("Paul habite à Paris", "fr"),
        ("LE TRAIN ARRIVE BIENTÔT EN GARE.", "fr"),
        ("Les étudiant(e)s inscrit(e)s viendront.", "fr"),
        ("Le mot Москва désigne la capitale de la Russie.", "fr"),
        ("I don't know.", "en"),
        ("She met Jean-Luc de La Fontaine in Aix.", "en"),
        ("Call print() when you want to see the result.", "en"),
        ("El tren llega pronto a la estación.", "other_language"),
        ("Der Zug kommt gleich an.", "other_language"),
        ("Il treno arriva presto alla stazione.", "other_language"),
        ("Habari za asubuhi, rafiki yangu.", "other_language"),
        ("今日は雨です。", "other_language"),
        ("Привет, как дела?", "other_language"),
        ("const total = items.map(item => item.price);", "code"),
        ("for (let i = 0; i < n; i++) {", "code"),
        ("def add(a, b): return a + b", "code"),
        ("import numpy as np", "code"),
        ("$ git commit -m 'fix the bug'", "code"),
        ("SELECT name FROM users WHERE id > 3", "code"),
        ("https://example.org/le-train-arrive", "code"),
        ("12 345,67 €", "numbers"),
        ("→ … ★", "empty"),
        ("", "empty"),
    ],
)
def test_clear_cases_do_not_depend_on_the_hint(text, hint, expected):
    assert verdict(text, hint) == expected


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Accueil", "fr"),
        ("Sign in", "en"),
        ("par Florence Audier, le 15 septembre 2009", "fr"),
        ("Retrieved 23 March 2011.", "en"),
        ("The New York Times.", "en"),
    ],
)
def test_menus_bylines_and_citations_are_fragments(text, hint):
    assert verdict(text, hint) == "fragment"


@pytest.mark.parametrize("text", ["Impossible !", "Six minutes.", "OK."])
def test_the_hint_settles_what_is_too_short_to_tell(text):
    assert [verdict(text, hint) for hint in ("fr-CA", "EN")] == ["fr", "en"]


@pytest.mark.parametrize("text", ["Accueil", "x = f(y)", "El tren llega pronto."])
def test_an_explicit_language_is_trusted(text):
    assert verdict(text, lang="fr") == "fr"


def test_a_quotation_keeps_its_own_language_and_short_sentences_follow_the_block():
    block = [
        "Le président a répondu en anglais devant les journalistes qui attendaient depuis le matin.",
        "We will never give up on this fight.",
        "No vamos a rendirnos nunca, dijo ella.",
        "Impossible.",
        "La salle a longuement applaudi.",
    ]
    lang, sentences = triage(block, "auto", "en")
    assert lang == "fr"
    assert [sentence.lang for sentence in sentences] == ["fr", "en", None, "fr", "fr"]


def test_a_few_words_in_another_alphabet_do_not_outweigh_a_french_paragraph():
    block = ["Il pleut depuis ce matin sur la ville.", "Привет, друзья!", "Nous resterons donc à la maison."]
    lang, sentences = triage(block, "auto", None)
    assert (lang, [each.reason for each in sentences]) == ("fr", [None, "other_language", None])
