"""Decks are imported by Anki's own library, with its default options."""

import tempfile
import time

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from lisible.learner.anki import as_anki
from lisible.learner.backup import export_everything, import_everything
from lisible.learner.rater import shared_rater
from lisible.learner.saved import remove_saved_word, save_word, saved_words
from lisible.learner.store import erase_store
from lisible.runtime.threads import finish
from tests.learner.wikdict import wikdict_bytes


def deck():
    return as_anki(finish(saved_words(shared_rater().core)))


@pytest.fixture
def collection(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


@pytest.fixture
def import_deck(collection, tmp_path):
    def import_deck():
        (tmp_path / "words.apkg").write_bytes(deck())
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(tmp_path / "words.apkg")))
        return {note["Word"]: note for note in map(collection.get_note, collection.find_notes(""))}

    return import_deck


@pytest.fixture
def edited(collection, import_deck, monkeypatch):
    """Two words are in Anki, one of them edited there. For Lisible, an hour has passed since."""
    save_word("fr", "chien", meaning="dog", sentence="Le chien dort.")
    save_word("fr", "pont", meaning="bridge")
    note = import_deck()["chien"]
    note["Meaning"] = "my own words"
    note.add_tag("animals")
    collection.update_note(note)
    note_type = note.note_type()
    note_type["tmpls"][0]["qfmt"] += "<p>mine</p>"
    collection.models.update_dict(note_type)
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)


def restore_a_backup():
    backup = export_everything()
    erase_store()
    import_everything(backup)


@pytest.mark.parametrize(
    "harmless",
    [
        lambda: None,
        lambda: save_word("fr", "chien", meaning="dog"),
        lambda: save_word(**remove_saved_word("fr", "chien")),
        restore_a_backup,
    ],
)
@pytest.mark.usefixtures("edited")
def test_a_second_import_brings_what_changed_and_keeps_the_users_edits(collection, import_deck, harmless):
    harmless()
    save_word("fr", "pont", meaning="deck")
    save_word("en", "owl", meaning="hibou")
    notes = import_deck()
    meanings = {word: note["Meaning"].partition("<br>")[0] for word, note in notes.items()}
    assert meanings == {"chien": "my own words", "pont": "deck", "owl": "hibou"}
    assert "animals" in notes["chien"].tags
    collection.models._clear_cache()
    assert "mine" in notes["owl"].note_type()["tmpls"][0]["qfmt"]
    assert collection.card_count() == 3


def test_a_change_within_the_same_second_still_counts(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 2e9)
    save_word("fr", "pont", meaning="bridge")
    save_word("fr", "pont", meaning="deck")
    assert finish(saved_words(shared_rater().core))[0].changed > 2e9


def test_an_export_leaves_nothing_in_the_temporary_folder(tmp_path, monkeypatch):
    save_word("fr", "chien", sentence="Le chien dort.")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert deck()
    assert list(tmp_path.iterdir()) == []


def test_a_meaning_that_comes_later_reaches_anki_and_spares_an_edit(
    client, collection, import_deck, monkeypatch
):
    earlier = time.time() - 86400
    with monkeypatch.context() as yesterday:
        yesterday.setattr(time, "time", lambda: earlier)
        for lemma in ("pomme", "pierre", "inéluctable"):
            save_word("fr", lemma)
    note = import_deck()["pierre"]
    note["Meaning"] = "my own words"
    collection.update_note(note)
    meanings = {"pomme": "apple", "pierre": "stone", "inéluctable": "inevitable"}
    client.post("/v1/dictionaries/file?pair=fr-en", data=wikdict_bytes(meanings))
    assert {word: note["Meaning"] for word, note in import_deck().items()} == {
        "pomme": "apple",
        "pierre": "my own words",
        "inéluctable": "inevitable<br><i>qu&#x27;on ne peut pas éviter</i>",
    }


def test_the_words_of_a_split_expression_are_in_bold(import_deck):
    save_word("en", "put off", sentence="She put the <meeting> aside, then put the trip off.")
    save_word("fr", "poser un lapin", sentence="Il m’a posé un lapin.")
    notes = import_deck()
    assert notes["put off"]["Sentence"].endswith(
        "&lt;meeting&gt; aside, then <b>put</b> the trip <b>off</b>."
    )
    assert notes["poser un lapin"]["Sentence"] == "Il m’a <b>posé un lapin</b>."
    assert "rendez-vous" in notes["poser un lapin"]["Meaning"]
