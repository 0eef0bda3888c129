"""What a mark covers: a new one its word, and one that was made without a sentence its spellings too."""

import json
import sqlite3
from contextlib import closing

import pytest

from lisible.learner import store
from lisible.learner.backup import export_everything, import_everything
from tests.learner.test_dictionaries import look_up
from tests.learner.test_learner import post, unknown_in
from tests.learner.test_store import FORMAT_1

NOUN, VERB = "Il ferme la porte.", "Ma sœur porte une robe."
OLD_MARK = {"lang": "fr", "lemma": "porte", "mark": "unknown"}


def old_file(client):
    with closing(sqlite3.connect(store.store_path())) as database:
        database.executescript(FORMAT_1 + "INSERT INTO marks VALUES ('fr', 'porte', 'unknown')")


def migrated_file(client):
    old_file(client)
    post(client, "learner", level="B2")


def old_backup(client):
    tables = {"levels": [], "marks": [OLD_MARK], "saved": [], "feedback": []}
    import_everything(json.dumps({"kind": "lisible-learner", "format": 1, **tables}).encode())


def imported_list(client):
    client.post("/v1/learner/words/import?lang=fr&mark=unknown", data=b"porte")


def restore_a_backup():
    backup = export_everything()
    store.erase_store()
    import_everything(backup)


def covered(client):
    """The card must say what the underline shows."""
    underlined = [bool(unknown_in(client, sentence)) for sentence in (NOUN, VERB)]
    assert [
        look_up(client, sentence, "porte")["mark"] == "unknown" for sentence in (NOUN, VERB)
    ] == underlined
    return underlined


@pytest.mark.parametrize("mark_by_spelling", [old_file, migrated_file, old_backup, imported_list])
def test_a_mark_made_without_a_sentence_covers_every_use_until_one_is_unmarked(client, mark_by_spelling):
    mark_by_spelling(client)
    assert covered(client) == [True, True]
    previous = post(client, "learner/words", lemma="porte", mark=None)["previous"]
    assert covered(client) == [False, False]
    post(client, "learner/words", lemma="porte", mark=previous)
    restore_a_backup()
    assert covered(client) == [True, True]
    post(client, "learner/words", lemma=look_up(client, VERB, "porte")["lemma"], mark=None)
    assert covered(client) == [True, False]
    restore_a_backup()
    assert covered(client) == [True, False]
    assert client.get("/v1/learner/words?search=porte").json["words"] == [OLD_MARK | {"level": "A1"}]


def test_a_new_mark_on_the_noun_leaves_the_verb(client):
    post(client, "learner/words", **OLD_MARK)
    assert covered(client) == [True, False]
    restore_a_backup()
    assert covered(client) == [True, False]


def test_an_undone_import_covers_nothing(client):
    imported_list(client)
    client.post("/v1/learner/words/import/undo")
    assert covered(client) == [False, False]


def unknown_expressions(client, text, lang="fr"):
    sentences = post(client, "text", blocks=[text], lang=lang)["blocks"][0]["sentences"]
    return [each["lemma"] for sentence in sentences for each in sentence["expressions"] if each["unknown"]]


def test_an_expression_is_marked_saved_and_counted_as_one_item(client):
    text = "Les poids lourds passent."
    post(client, "learner", level="A2")
    found = look_up(client, text, "lourds")
    lemma, level = found["expression"]["lemma"], found["expression"]["level"]
    assert (found["lemma"], lemma, unknown_expressions(client, text)) == ("lourd", "poids lourd", [lemma])
    fit = post(client, "fit", blocks=[text])
    assert ([word["lemma"] for word in fit["words"]], fit["known_share"]) == ([lemma], round(2 / 3, 4))

    post(client, "learner/saved", lemma=lemma, sentence=text)
    post(client, "learner/words", lemma="Poids lourds", mark="known")
    found = look_up(client, text, "lourds")
    assert (found["expression"]["mark"], found["expression"]["saved"]) == ("known", True)
    assert (found["mark"], found["saved"], unknown_expressions(client, text)) == (None, False, [])
    [saved] = client.get("/v1/learner/saved").json["words"]
    assert (saved["lemma"], saved["level"], "camion" in saved["meaning"]) == (lemma, level, True)
    assert client.get("/v1/learner/words").json["words"][0]["level"] == level


@pytest.mark.parametrize(
    ("lang", "listed", "text"),
    [
        ("fr", "1. poser un lapin (à qqn)\nse rendre compte de", "Il m'a posé un lapin et s'en rend compte."),
        ("fr", "s’avérer", "Cela s'avère faux."),
        ("en", "to put sth off\nspill the beans", "She put it off and spilled the beans."),
    ],
)
def test_expressions_are_imported(client, lang, listed, text):
    post(client, "learner", lang=lang, level="A1")
    assert len(unknown_expressions(client, text, lang)) == len(listed.splitlines())
    assert client.post(f"/v1/learner/words/import?lang={lang}", data=listed.encode()).json["skipped"] == 0
    assert unknown_expressions(client, text, lang) == []


def test_health_names_a_damaged_file_and_stays_ready(client):
    post(client, "learner", level="A2")
    assert client.get("/v1/health").json["problems"] == []
    store.store_path().write_bytes(b"not a database " * 500)
    health = client.get("/v1/health").json
    assert (health["ready"], [problem["code"] for problem in health["problems"]]) == (True, ["damaged_data"])
