import subprocess
import sys
from dataclasses import asdict

import pytest

import lisible
from tests.files import makers
from tests.files.makers import SENTENCES, STORY

TEXT = "\n\n".join(STORY)


def test_a_text_gets_what_the_server_gives(client):
    reply = client.post("/v1/text", json={"blocks": STORY}).json
    report = lisible.rate_text(TEXT)
    served = [sentence for block in reply["blocks"] for sentence in block["sentences"]]
    assert asdict(report.summary) == reply["summary"]
    assert [(each.score, [word.lemma for word in each.words]) for each in report.sentences] == [
        (each["score"], [word["lemma"] for word in each["words"]]) for each in served
    ]


def test_a_film_gets_what_the_server_gives_and_a_timeline(client):
    data = makers.srt(SENTENCES[:3] * 10 + SENTENCES[3:4] * 15 + ["[Musique]"] * 15 + SENTENCES[5:] * 5)
    reply = client.post("/v1/subtitles", data=data, content_type="application/octet-stream").json
    report = lisible.rate_bytes(data, "film.srt")
    assert asdict(report.summary) == reply["summary"]
    assert report.film.words_per_minute == reply["words_per_minute"]
    hardest = max(report.film.timeline, key=lambda stretch: stretch.score or 0)
    assert 120_000 <= hardest.start_ms < 180_000
    assert [each.level for each in report.film.timeline if 180_000 <= each.start_ms < 240_000] == [None, None]
    assert "réticence" in [word.lemma for word in report.words_to_learn]


def test_lists_and_the_cloud():
    report = lisible.rate_text(f"{TEXT}\n\nLes plages sont belles. {SENTENCES[3]}")
    assert report.hardest_sentences[0] == 3
    assert len(report.hardest_sentences) == len(report.sentences) - 1
    assert report.hardest_words[0].level >= "B2"
    cloud = {word.lemma: word for word in report.cloud}
    assert (cloud["plage"].count, cloud["plage"].sentence) == (2, 5)
    assert not {"le", "de", "être"} & cloud.keys()
    assert sum(report.word_shares.values()) == pytest.approx(1, abs=0.001)


def test_a_class_has_a_glossary_of_the_words_above_it(client):
    from tests.learner.wikdict import wikdict_bytes

    client.post("/v1/dictionaries/file?pair=fr-en", data=wikdict_bytes({"réticence": "reluctance"}))
    client.post("/v1/learner/words", json={"lang": "fr", "lemma": "réticence", "mark": "known"})
    report = lisible.rate_text(TEXT, class_level="A2")
    above = {word.lemma for each in report.sentences for word in each.words if word.level > "A2"}
    glossary = {word.lemma: word.meaning for word in report.for_class.glossary}
    assert glossary.keys() == above
    assert glossary["réticence"] == "reluctance"
    assert report.for_class.sentences == [n for n, each in enumerate(report.sentences) if each.level > "A2"]


def test_feedback_overrides_the_model_in_every_kind_of_file(client):
    client.post("/v1/feedback", json={"lang": "fr", "sentence": SENTENCES[0], "level": "C2"})
    for name, data in makers.story_files().items():
        first = lisible.rate_bytes(data, name).sentences[0]
        assert (first.level, first.corrected) == ("C2", True), name


def test_a_folder_is_ranked_by_level_and_then_by_fit(tmp_path, client):
    (tmp_path / "season").mkdir()
    (tmp_path / "a-hard.txt").write_text(SENTENCES[3], "utf-8")
    (tmp_path / "season" / "easy.txt").write_text("Je mange du pain. Il est bon.", "utf-8")
    for name in ("bad.pdf", ".hidden.txt", "~$lock.docx", "film.mkv"):
        (tmp_path / name).write_bytes(b"")
    ranking = lisible.rate_folder(tmp_path)
    assert [(each.name, each.fit) for each in ranking.files] == [
        ("season/easy.txt", None),
        ("a-hard.txt", None),
    ]
    assert [(each.name, each.code) for each in ranking.failures] == [("bad.pdf", "empty_file")]
    client.post("/v1/learner", json={"lang": "fr", "level": "A1"})
    assert lisible.rate_folder(tmp_path).files[1].fit == "hard"


def test_a_file_may_be_larger_than_a_request_and_shows_progress():
    steps = []
    table = "text\n" + "Il pleut.\n" * 4500
    report = lisible.rate_bytes(table.encode(), "a.csv", progress=lambda *step: steps.append(step))
    assert len(report.sentences) == 4500
    assert steps == sorted(steps)
    assert steps[0] < steps[-1] == (4500, 4500)


def test_wrong_arguments_are_named():
    with pytest.raises(lisible.LisibleError, match="lang must be one of fr, en, auto"):
        lisible.rate_text(TEXT, lang="de")
    with pytest.raises(TypeError, match="rate_text"):
        lisible.rate_sentences("Il pleut.")


def test_importing_the_package_loads_no_model_library():
    code = "import sys, lisible, lisible.cli.commands.rate, lisible.cli.commands.videos; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "onnxruntime", "rich"} & set(loaded.split())
    assert all(hasattr(lisible, name) for name in lisible.__all__)


@pytest.mark.parametrize(("lang", "said"), [("auto", "Nous partons."), ("en", "We are leaving.")])
def test_the_choice_of_language_picks_the_side_of_bilingual_subtitles(lang, said):
    rows = ["Tu as fermé la porte ?\nDid you close the door?", "Nous partons.\nWe are leaving."] * 2
    report = lisible.rate_bytes(makers.srt(rows), "a.srt", lang=lang)
    assert [each.text for each in report.sentences][1::2] == [said, said]
    assert [(each.code, each.count, each.total) for each in report.unread] == [("second_language", 4, 8)]
