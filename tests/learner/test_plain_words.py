import csv
import io
import re

import pytest

import lisible
from lisible.languages import LANGS
from lisible.runtime.models import language_data
from tests.learner.test_dictionaries import look_up
from tests.learner.test_learner import post
from tests.learner.wikdict import wikdict_bytes

ROW = re.compile(
    r"[^\t]+\t(?:name|noise|foreign|junk"
    r"|[nvarx]\t[^\t|]+(?:\| [^\t|]+){0,2}(?:\t(?:offensive|mild|unlisted))?)"
)
ROUGH = (
    "Mmm, this fucking offshoot is a disgrace. Snape, the asshole, edited the htaccess file. "
    "Mmm, Snape got outta the swamp. I think that Snape said the word ausgeraubt twice. He pissed me off."
)


@pytest.mark.parametrize("lang", LANGS)
def test_every_row_is_well_formed_and_stands_once(lang):
    lines = language_data(lang, "plain.tsv").splitlines()[1:]
    assert [line for line in lines if not ROW.fullmatch(line)] == []
    assert len({tuple(line.split("\t")[:2]) for line in lines}) == len(lines)


@pytest.mark.parametrize(
    ("lang", "sentence", "word", "pos", "first"),
    [
        ("fr", "Ces défaites sont inéluctables.", "inéluctables", "ADJ", "qu'on ne peut pas éviter"),
        ("en", "It has two offshoots.", "offshoots", "NOUN", "branch"),
        ("en", "They will sanction the plan.", "sanction", "VERB", "allow"),
        ("en", "It was a harsh sanction.", "sanction", "NOUN", "punishment"),
        ("en", "I met Mr Baker there.", "Baker", "PROPN", None),
    ],
)
def test_plain_words_follow_the_use(client, lang, sentence, word, pos, first):
    found = look_up(client, sentence, word, lang)
    assert (found["pos"], next(iter(found["plain"]), None)) == (pos, first)


def test_wording_has_no_notes(client):
    found = look_up(client, "Je n'ai plus de tune.", "tune")
    assert (found["plain"], found["wording"]) == (["argent (familier)"], ["argent"])
    assert "se reposer" in look_up(client, "Ce bain va te détendre.", "détendre")["wording"]


def test_lists_hold_only_what_one_would_teach(client):
    report = lisible.rate_text(ROUGH, class_level="A2")
    lists = [report.words_to_learn, report.hardest_words, report.cloud, report.for_class.glossary]
    listed = [{word.lemma for word in each} for each in lists]
    listed.append({word.lemma for sentence in report.sentences for word in sentence.hardest})
    listed.append({word["lemma"] for word in post(client, "fit", blocks=[ROUGH], lang="en")["words"]})
    unwanted = re.compile("mmm|fuck|snape|asshole|htaccess|outta|ausgeraubt|piss")
    for lemmas in listed:
        assert {"offshoot", "swamp"} <= lemmas
        assert list(filter(unwanted.search, lemmas)) == []
    found = look_up(client, ROUGH, "asshole", "en")
    assert (found["offensive"], bool(found["plain"]), report.strong_language) == (True, True, True)
    assert not lisible.rate_text("That moron lost the damn key again.").strong_language


@pytest.mark.parametrize(
    ("lang", "text", "unwanted", "wanted"),
    [
        (
            "en",
            "What the hell is that stupid loser doing in the swamp? The virgin talks about sex. "
            "That junkie lost his spliff. Keep thy word, and go thither.",
            ["hell", "stupid", "loser", "virgin", "sex", "junkie", "spliff", "thy", "thither"],
            "swamp",
        ),
        (
            "fr",
            "Zut, cet imbécile est dans le marais. Le puceau regarde un porno. Ce toxico cherche sa beuh.",
            ["Zut", "imbécile", "puceau", "porno", "toxico", "beuh"],
            "marais",
        ),
    ],
)
def test_words_unfit_for_a_class_are_explained_but_not_listed(client, lang, text, unwanted, wanted):
    report = lisible.rate_text(text, class_level="A1")
    entries = [*report.words_to_learn, *report.for_class.glossary]
    listed = {part for entry in entries for part in entry.lemma.split()}
    assert wanted in listed
    assert listed.isdisjoint(word.lower() for word in unwanted)
    assert [word for word in unwanted if not look_up(client, text, word, lang)["plain"]] == []
    assert not report.strong_language


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("They make love at night. He sleeps with her. I will never give up.", ["give up"]),
        ("Ils font l'amour le soir. Elle gagnera à coup sûr.", ["à coup sûr"]),
    ],
)
def test_an_expression_whose_meaning_is_unfit_for_a_class_is_not_listed(text, listed):
    report = lisible.rate_text(text, class_level="A1")
    assert sum(len(sentence.expressions) for sentence in report.sentences) > len(listed)
    assert [entry.lemma for entry in report.words_to_learn if " " in entry.lemma] == listed


def test_the_card_and_the_report_name_the_same_hardest_words(client):
    text = "Cette défaite inéluctable a provoqué la stupéfaction, et il a posé un lapin."

    def hardest():
        [sentence] = post(client, "text", blocks=[text])["blocks"][0]["sentences"]
        lemmas = [word["lemma"] for word in sentence["hardest"]]
        assert lemmas == [word.lemma for word in lisible.rate_text(text).sentences[0].hardest]
        return lemmas

    assert "inéluctable" in hardest()
    post(client, "learner/words", lemma="inéluctable", mark="known")
    assert {"inéluctable", "poser un lapin"}.isdisjoint(hardest())


def test_a_saved_word_has_the_best_meaning_that_there_is(client):
    def saved():
        [row] = csv.DictReader(io.StringIO(client.get("/v1/learner/saved.csv").data.decode("utf-8-sig")))
        [word] = client.get("/v1/learner/saved").json["words"]
        assert (row["meaning"], [row["plain"]]) == (word["meaning"], word["plain"])
        return word["meaning"]

    post(client, "learner/saved", lemma="inéluctables")
    assert saved() == "qu'on ne peut pas éviter"
    client.post("/v1/dictionaries/file?pair=fr-en", data=wikdict_bytes({"inéluctable": "inevitable"}))
    assert saved() == "inevitable"
    post(client, "learner/saved", lemma="inéluctable", meaning="bound to be")
    assert saved() == "bound to be"


def test_listed_compound_does_not_inherit_the_label_of_a_part():
    report = lisible.rate_text("Nos pique-niques ont lieu dans un cul-de-sac, dit ce cul-terreux.")
    assert [word.lemma for word in report.sentences[0].words if word.offensive] == ["cul-terreux"]
