import random

import pytest

from lisible.files import limits
from tests.learner.dictionary_makers import stardict_files, tarred, yomitan_files, zipped
from tests.learner.test_dictionaries import FRENCH, dictionary, look_up

ARTICLES = {
    "chien": "<i>noun</i><br><ol><li>dog</li><li>hammer &amp; <b>cock</b></li></ol><script>alert(1)</script>",
    "souvenir": "<i>verb</i><ol><li>to remember</li></ol><i>noun</i><br>From Latin.<ol><li>memory</li></ol>",
    "clé": "key",
    "poids lourd": "lorry",
}
STARDICT = stardict_files(ARTICLES, synonyms={"clef": "clé"})


def part(tag, content, name=None):
    return {"tag": tag, "content": content} | ({"data": {"content": name}} if name else {})


SENSES = [
    part("div", part("details", [part("summary", "Etymology"), "From Latin."]), "preamble"),
    part("ol", [part("li", [part("div", "masc", "tags"), "dog", part("details", "Le chien dort.")])]),
    part("div", part("a", "Wiktionary"), "backlink"),
]
YOMITAN = yomitan_files(
    [
        ("chien", "n", [{"type": "structured-content", "content": SENSES}, "hammer & cock"]),
        ("souvenir", "v", [{"type": "text", "text": "to remember"}]),
        ("souvenir", "n", ["memory", {"type": "image", "path": "a.png"}]),
        ("clé", None, ["key"]),
        ("clef", "non-lemma", [["clé", ["alternative"]]]),
        ("poids lourd", "", ["lorry"]),
    ],
    sourceLanguage="fr",
    targetLanguage="en",
)


def add(client, data, query=""):
    return client.post(f"/v1/dictionaries/file?{query}", data=data).json


@pytest.mark.parametrize(
    "data",
    [
        zipped(STARDICT | {"__MACOSX/._d.ifo": b"\0"}, "Le Petit Test/"),
        *(tarred(STARDICT, compression) for compression in ("", "gz", "bz2", "xz")),
        zipped(stardict_files(ARTICLES, synonyms={"clef": "clé"}, wide=True)),
        zipped(YOMITAN),
        zipped(YOMITAN, "unpacked and packed again/"),
    ],
    ids=range(8),
)
def test_every_format_gives_the_same_meanings_as_text(client, data):
    assert add(client, data)["entries"] == 4
    assert look_up(client, "Les chiens dorment.", "chiens")["meanings"] == ["dog", "hammer & cock"]
    assert look_up(client, "C'est un bon souvenir.", "souvenir")["meanings"] == ["memory"]
    assert look_up(client, "Je me souviens de lui.", "souviens")["meanings"] == ["to remember"]
    assert look_up(client, "Voici la clef.", "clef")["meanings"] == ["key"]
    assert look_up(client, "Les poids lourds passent.", "lourds")["expression"]["meanings"] == ["lorry"]


@pytest.mark.parametrize(
    ("types", "article", "meanings"),
    [
        ("m", "chien /ʃjɛ̃/ <n, masc>\n1. Hund\nAnimal\n2. Hahn\nPièce d'une arme", ["Hund", "Hahn"]),
        ("m", "<b>Hund</b> | Köter", ["<b>Hund</b> / Köter"]),
        ("m", "chien", ["chien"]),
        ("tm", "ʃjɛ̃\0Hund", ["Hund"]),
        ("x", "<k>chien</k>\n<tr>[ʃjɛ̃]</tr>\n<dtrn>Hund</dtrn>\n<ex>mon chien</ex>", ["Hund"]),
        ("", b"W\0\0\0\3a\0bmHund\0g<b>Hahn</b>\0", ["Hund", "Hahn"]),
    ],
)
def test_each_kind_of_stardict_article(client, types, article, meanings):
    add(client, zipped(stardict_files({"chien": article}, types)))
    assert look_up(client, "Un chien.", "chien")["meanings"] == meanings


def test_dictionaries_stand_side_by_side_and_each_replaces_only_itself(client, tmp_path):
    for name, data in STARDICT.items():
        (tmp_path / name).write_bytes(data)
    add(client, FRENCH, "pair=fr-en")
    yomitan = add(client, zipped(YOMITAN))
    assert (yomitan["pair"], yomitan["title"]) == ("fr-en", "Mots")
    for arguments in ([tmp_path], [tmp_path / "d.ifo"], ["fr-ko", tmp_path / "d.dict.dz"]):
        assert "4 entries (Le Petit Test)" in dictionary("add", *arguments).output
    assert len(dictionary("list").output.splitlines()) == 3
    assert look_up(client, "Une pomme.", "pomme")["meanings"] == ["apple", "head"]
    assert client.delete(f"/v1/dictionaries/{yomitan['id']}").status_code == 200
    assert dictionary("remove", "fr-ko").exit_code == 0
    assert dictionary("list").output == "fr-en: 9 entries\n"


@pytest.mark.parametrize(
    ("data", "query", "cause"),
    [
        (b"", "", "not a dictionary"),
        (STARDICT["d.ifo"], "", "all the files"),
        (zipped({"notes.txt": b"chien"}), "", "not a dictionary"),
        (zipped({name: STARDICT[name] for name in ("d.ifo", "d.idx")}), "", "one is missing"),
        (zipped(STARDICT | {"d.idx": STARDICT["d.idx"][:-3]}), "", "cut short"),
        (zipped(STARDICT | {"e.ifo": STARDICT["d.ifo"]}), "", "one at a time"),
        (zipped(YOMITAN)[:-30], "", "cut short"),
        (zipped(YOMITAN | {"term_bank_2.json": b"[" * 100_000}), "", "damaged"),
        (zipped(yomitan_files([])), "", "no words"),
        (zipped(yomitan_files([("犬", "n", ["dog"])])), "", "not in French or English"),
        (zipped(STARDICT), "pair=en-fr", "not in English"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(client, home, data, query, cause):
    assert cause in add(client, data, query)["error"]["message"]
    assert list((home / "dictionaries").iterdir()) == []


def test_a_dictionary_that_unpacks_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 10_000)
    assert add(client, zipped(stardict_files({"chien": "a" * 20_000})))["error"]["code"] == "too_large"


@pytest.mark.parametrize("files", [STARDICT, YOMITAN], ids=["stardict", "yomitan"])
def test_random_damage_never_gives_a_server_error(client, files):
    chance = random.Random(16)
    for _ in range(40):
        name = chance.choice(list(files))
        damaged = bytearray(files[name])
        damaged[chance.randrange(len(damaged))] = chance.choice(b'\0\xff"[{1a')
        assert client.post("/v1/dictionaries/file", data=zipped(files | {name: damaged})).status_code < 500


def test_a_run_of_small_words_is_no_expression(client):
    add(client, zipped(stardict_files(ARTICLES | {"de la": "of the"})))
    assert look_up(client, "Voici la clé de la porte.", "de")["expression"] is None
