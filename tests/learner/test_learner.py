import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from lisible.cli import main
from lisible.languages import LANGS, LANGUAGES
from lisible.rating.levels import LEVELS
from lisible.runtime.models import installed_models

EASY = "Le chat mange du pain dans la cuisine avec mon frère."
ONE_HARD = "Le chien vocifère dans le jardin."
HARD = "Les thuriféraires vociféraient leurs sempiternelles billevesées."


def post(client, path, **body):
    reply = client.post(f"/v1/{path}", json={"lang": "fr", **body})
    assert reply.status_code == 200, reply.json
    return reply.json


def unknown_in(client, text):
    sentences = post(client, "text", blocks=[text])["blocks"][0]["sentences"]
    return [word["lemma"] for sentence in sentences for word in sentence["words"] if word["unknown"]]


def test_a_mark_covers_every_form_and_can_be_undone(client):
    assert unknown_in(client, ONE_HARD) == []
    post(client, "learner", level="A2")
    assert unknown_in(client, ONE_HARD) == ["vociférer"]
    marked = post(client, "learner/words", lemma="Vociféraient", mark="known")
    assert marked == {"lemma": "vociférer", "mark": "known", "previous": None}
    assert unknown_in(client, ONE_HARD) == []
    assert post(client, "learner/words", lemma="vociférer", mark=None)["previous"] == "known"
    post(client, "learner/words", lemma="chiens", mark="unknown")
    assert unknown_in(client, ONE_HARD) == ["chien", "vociférer"]
    post(client, "learner", level="own")
    assert unknown_in(client, ONE_HARD) == []


def test_marking_a_noun_leaves_the_verb_that_looks_like_it(client):
    post(client, "learner/words", lemma="été", mark="unknown")
    assert unknown_in(client, "Il a été malade tout l’été.") == ["été"]


def test_marked_words_are_searched_without_case_or_accents(client):
    for lemma, mark in [("élève", "known"), ("école", "unknown"), ("cœur", "known")]:
        post(client, "learner/words", lemma=lemma, mark=mark)

    def listed(query):
        return [word["lemma"] for word in client.get(f"/v1/learner/words?{query}").json["words"]]

    assert listed("mark=known") == ["cœur", "élève"]
    assert listed("search=ELEV") == ["élève"]
    assert listed("search=coeur") == ["cœur"]
    assert listed("limit=1&offset=1") == ["école"]
    assert listed("lang=en") == listed("search=%25") == []


def test_fit_follows_the_learner(client):
    assert post(client, "fit", blocks=[HARD])["verdict"] is None
    post(client, "learner", level="A2")
    assert post(client, "fit", blocks=[EASY])["verdict"] == "easy"
    assert post(client, "fit", blocks=[EASY, ONE_HARD], text_level="A2")["verdict"] == "good"
    fit = post(client, "fit", blocks=[HARD, f"🙂 {EASY} {ONE_HARD}"], text_level="C1")
    assert (fit["verdict"], fit["known_share"]) == ("hard", round(18 / 23, 4))
    assert (fit["words"][0]["lemma"], fit["words"][0]["count"]) == ("vociférer", 2)
    start = len(EASY) + 4
    assert fit["one_unknown"] == [{"block": 1, "start": start, "end": start + len(ONE_HARD)}]
    assert post(client, "fit", blocks=["12 34"])["lang"] is None


@pytest.mark.parametrize("lang", LANGS)
def test_the_check_finds_each_level_and_notices_guessing(client, lang):
    words = client.get(f"/v1/learner/check?lang={lang}").json["words"]
    pools = installed_models().words(lang).model.settings.check_words
    assert len(set(words)) == 70
    assert not any(map(installed_models().words(lang).model.table.get, LANGUAGES[lang].invented_words))
    known = []
    for level in LEVELS:
        known += [word for word in words if word in pools[level]]
        answers = {"known": known, "unknown": [word for word in words if word not in known]}
        assert post(client, "learner/check", lang=lang, **answers) == {"level": level, "reliable": True}
    assert post(client, "learner/check", lang=lang, known=words, unknown=[])["reliable"] is False


def test_saved_words_keep_their_sentence_when_the_meaning_is_edited(client):
    post(client, "learner/saved", lemma="chiens", meaning="dog", sentence=ONE_HARD, source="https://a.test/")
    post(client, "learner/saved", lemma="chien", meaning="=HYPERLINK(1)")
    text = client.get("/v1/learner/saved.csv").data.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["lemma"], row["meaning"], row["sentence"]) == ("chien", "'=HYPERLINK(1)", ONE_HARD)
    post(client, "learner/saved", lemma="chien", saved=False)
    assert client.get("/v1/learner/saved").json == {"total": 0, "words": []}


def test_a_second_anki_export_updates_the_same_card(client, tmp_path):
    def notes():
        archive = zipfile.ZipFile(io.BytesIO(client.get("/v1/learner/saved.apkg").data))
        with closing(sqlite3.connect(archive.extract("collection.anki2", tmp_path))) as collection:
            return collection.execute("SELECT guid, mid, flds FROM notes").fetchall()

    post(client, "learner/saved", lemma="chien", meaning="dog", sentence=ONE_HARD, source="javascript:1")
    [first] = notes()
    post(client, "learner/saved", lemma="chien", meaning="<script>\x1f")
    [second] = notes()
    assert first[:2] == second[:2]
    sentence = "Le <b>chien</b> vocifère dans le jardin."
    assert second[2].split("\x1f") == ["chien", "&lt;script&gt; ", sentence, "javascript:1"]


def test_feedback_overrides_the_model_until_it_is_removed(client):
    def level():
        return post(client, "sentences", sentences=["J'aime  le pain."])["results"][0]["level"]

    post(client, "feedback", sentence="J’aime le pain.", level="C2")
    assert level() == "C2"
    exported = json.loads(client.get("/v1/feedback.jsonl").data)
    assert exported == {"text": "J'aime le pain.", "level": 6, "lang": "fr"}
    assert CliRunner().invoke(main, ["feedback", "list"]).output == "C2\tfr\tJ'aime le pain.\n"
    assert CliRunner().invoke(main, ["feedback", "remove", "J’aime le pain."]).exit_code == 0
    assert level() in ("A1", "A2")
