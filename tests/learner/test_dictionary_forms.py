"""A dictionary form is stored as itself, even when it is also an inflection of another word."""

import pytest

from lisible.learner.lemmas import lemma_to_keep
from tests.learner.test_dictionaries import look_up
from tests.learner.test_learner import post


@pytest.mark.parametrize(
    ("lemma", "sentence"),
    [
        ("niche", "Le chien dort dans sa niche."),
        ("relance", "Le ministre annonce une relance."),
        ("traite", "La traite des vaches commence."),
        ("entrave", "Cette loi est une entrave."),
        ("débris", "Il ramasse un débris."),
    ],
)
def test_lemma_of_a_lookup_is_saved_marked_and_imported_unchanged(client, lemma, sentence):
    assert look_up(client, sentence, lemma)["lemma"] == lemma
    client.post("/v1/learner/words/import?lang=fr", data=lemma.encode())
    assert [word["lemma"] for word in client.get("/v1/learner/words").json["words"]] == [lemma]
    assert post(client, "learner/words", lemma=lemma, mark="unknown")["previous"] == "known"
    assert post(client, "learner/saved", lemma=lemma)["lemma"] == lemma
    result = look_up(client, sentence, lemma)
    assert (result["mark"], result["saved"]) == ("unknown", True)


@pytest.mark.parametrize(
    ("form", "is_noun", "expected"),
    [
        ("mange", False, "manger"),
        ("relancez", False, "relancer"),
        ("traites", True, "traite"),
        ("grimpe", True, "grimpe"),
        ("chevaux", True, "cheval"),
    ],
)
def test_inflections_are_still_lemmatized(form, is_noun, expected):
    assert lemma_to_keep(form, "fr", is_noun) == expected


def test_unlisted_homograph_is_kept_when_it_is_exact_or_in_its_sentence(client):
    assert [lemma_to_keep(form, "fr") for form in ("grimpe", "gagne")] == ["grimper", "gagner"]
    assert post(client, "learner/words", lemma="grimpe", mark="known", exact=True)["lemma"] == "grimpe"
    assert post(client, "learner/words", lemma="grimpe", mark=None)["previous"] == "known"
    assert post(client, "learner/saved", lemma="gagne", sentence="Il aime la gagne.")["lemma"] == "gagne"
    assert post(client, "learner/saved", lemma="mange", sentence="Il mange du pain.")["lemma"] == "manger"


def test_mark_under_the_verb_covers_the_noun_until_the_noun_is_unmarked(client):
    def get_marks():
        sentences = ("Le chien dort dans sa niche.", "Cet oiseau niche dans les arbres.")
        return [look_up(client, sentence, "niche")["mark"] for sentence in sentences]

    post(client, "learner/words", lemma="nicher", mark="known")
    assert get_marks() == ["known", "known"]
    post(client, "learner/words", lemma="niche", mark=None)
    assert get_marks() == [None, "known"]
    post(client, "learner/words", lemma="niche", mark="unknown")
    assert get_marks() == ["unknown", "known"]
