import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.rating.replies import text_reply
from lisible.rating.words.counts import count_items
from lisible.rating.words.table import Entry, OtherUse, WordTable, pack_table
from lisible.runtime.model_folder import TABLE_FILE, words_folder
from lisible.runtime.models import installed_models, load_word_model
from lisible.runtime.rater import LocalRater
from lisible.runtime.threads import finish

EVERYDAY = {
    "fr": "pain pommes fromage chien vaches fourchette oreiller cahier gomme quatorze jeudi août "
    "quatre-vingt-dix grise été est porte suis sommes avions lit vite mois fois d'accord aujourd’hui "
    "quelqu'un l'eau soeur Ecole pleut lente vingt-et-un treizième boulangerie grand-mères selfie "
    "wifi euh ",
    "en": "dog bread strawberries spoon pillow eraser twenty-three Thursday August I me don't won't I'm "
    "you're we're it's he'd she'll they've sometimes children's o'clock went saw left playing "
    "thinking colour color twenty-one laptop email uh ",
}
FAMILIES = {
    "fr": "cheval:chevaux œil:yeux gris:grise,grises être:est,suis,étions,été écrouler:écroule,écroulèrent "
    "beau:belles aller:irons,vont mon:ma,mes vociférer:vociférait",
    "en": "child:children go:went,goes,gone run:running,ran play:playing,played mix:mixed big:bigger "
    "do:doesn't wife:wives obfuscate:obfuscated,obfuscating",
}


def rate_word(word, lang):
    return installed_models().words(lang).rate_word(word)


def lemmas(sentence, lang):
    return [rating.lemma for *_, rating in LocalRater().rate_sentences([sentence], lang)[0].analysis.words]


@pytest.mark.parametrize("lang", LANGS)
def test_everyday_words_are_easy(lang):
    ratings = {word: rate_word(word, lang) for word in EVERYDAY[lang].split()}
    assert {
        w: r for w, r in ratings.items() if r.level > "A2" or r.complexity >= 0.5 or r.kind != "word"
    } == {}


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("fr", "ubuesque atermoiement thuriféraire zorglubisation"),
        ("en", "perspicacious obsequious florbination"),
    ],
)
def test_rare_and_unlisted_words_are_hard(lang, words):
    for rating in (rate_word(word, lang) for word in words.split()):
        assert rating.level >= "C1"
        assert 0.5 <= rating.complexity <= 1


@pytest.mark.parametrize("lang", LANGS)
def test_forms_share_their_lemma_and_its_level(lang):
    for lemma, _, forms in (family.partition(":") for family in FAMILIES[lang].split()):
        for form in forms.split(","):
            assert rate_word(form, lang)[:2] == (lemma, rate_word(lemma, lang).level), form


@pytest.mark.parametrize(
    ("lang", "sentence", "expected"),
    [
        ("fr", "Lorsqu’il quitte l'usine, il s’écroule.", "lorsque il quitter le usine il se écrouler"),
        ("fr", "Aujourd’hui, quelqu’un est d’accord.", "aujourd'hui quelqu'un être d'accord"),
        ("fr", "Un cœur nai\u0308f a e\u0301te\u0301 vu.", "un cœur naïf avoir être voir"),
        ("fr", "La biblio\xadthèque ouvre, dit-il.", "le bibliothèque ouvrir dire il"),
        ("fr", "Cet été, il la porte à la porte.", "ce été il le porter à le porte"),
        ("fr", "Nous avions des avions.", "nous avoir des avion"),
        ("fr", "Kowalczyk voit M. Meunier à Aix-en-Provence au XIXe siècle.", "voir à au siècle"),
        ("fr", "Écris à a.b@c.fr ou sur lemonde.fr, 12 fois #urgent.", "écrire à ou sur fois"),
        ("fr", "Il dit : « Vociférez ! »", "il dire vociférer"),
        ("en", "Thatcher's friend met Mr. Cooper in Tuscaloosa.", "friend meet Mr in"),
        ("en", "Nevertheless, I left on Monday with my iPhone.", "nevertheless I leave on Monday with my"),
        ("en", "Did you see Thimble", "do you see"),
        ("en", "Scientists Unravel an Ancient Riddle", "scientist unravel a ancient riddle"),
    ],
)
def test_the_words_of_a_sentence(lang, sentence, expected):
    assert lemmas(sentence, lang) == expected.split()


def test_a_hard_word_that_always_has_a_capital_is_a_name():
    sentences = LocalRater().rate_sentences(["Thimble!", "Thimble, come.", "Thimble?"], "en")
    assert [each.word.lemma for each in count_items(enumerate(sentences))] == ["come"]


def test_names_numbers_and_addresses_are_never_hard(client):
    words = ["Schwarzenegger", "Ouagadougou", "1789", "3,14", "https://a.test/obscur", "x@a.test", "", "日本"]
    results = client.post("/v1/words", json={"words": words, "lang": "fr"}).json["results"]
    assert [(each["level"], each["complexity"]) for each in results] == [("A1", 0)] * len(words)
    assert [each["kind"] for each in results[:3]] == ["name", "name", "other"]


@pytest.mark.parametrize("lang", LANGS)
def test_the_model_gives_its_reference_predictions(client, lang):
    reference = json.loads((words_folder(lang) / "reference.json").read_bytes())
    results = client.post("/v1/words", json={"words": list(reference), "lang": lang}).json["results"]
    assert results == list(reference.values())


def test_the_models_keep_to_their_budget():
    assert sum(file.stat().st_size for lang in LANGS for file in words_folder(lang).iterdir()) < 5e6


def test_a_damaged_model_names_the_fix(tmp_path):
    folder = shutil.copytree(words_folder("en"), tmp_path / "words")
    (folder / TABLE_FILE).write_bytes((folder / TABLE_FILE).read_bytes()[:1000])
    with pytest.raises(LisibleError, match="damaged"):
        load_word_model(folder)


def test_the_table_finds_each_entry_and_no_other():
    entries = {
        f"é{n}s": Entry(f"é{n}", 2.5, 0.25, "both", OtherUse("verb", "x", 1.0)) for n in range(0, 999, 2)
    }
    table = WordTable(pack_table(entries))
    for form in ["", "a", "ÿ", *(f"é{n}{ending}" for n in range(999) for ending in ("", "s"))]:
        assert table.get(form) == entries.get(form)


PIECES = [
    "chat",
    "l’",
    "Été",
    "🙂",
    " ",
    " ",
    "\xa0",
    "-",
    "'",
    "«",
    ".",
    "\n",
    "e\u0301",
    "\xad",
    "n't",
    "İ",
    "ß",
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8")).map("".join), st.sampled_from(LANGS))
def test_words_are_ordered_and_never_cut_a_character(text, lang):
    units = text.encode("utf-16-le")
    last = 0
    [block] = finish(text_reply(LocalRater().core, [text], lang, "reader", None, words=True))["blocks"]
    for word in (word for describe in block["sentences"] for word in describe()["words"]):
        assert last <= word["start"] < word["end"] <= len(units) // 2
        assert units[2 * word["start"] : 2 * word["end"]].decode("utf-16-le")[0].isalpha()
        last = word["end"]
