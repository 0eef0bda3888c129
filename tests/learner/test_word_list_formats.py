"""Word lists exported by other programs, and entries with verb patterns, notes or loanwords."""

import contextlib
from compression import zstd

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.learner.word_lists import read_word_list
from tests.learner.word_list_factories import (
    ANKI_MEMBERS,
    build_anki_package,
    build_archive,
    build_database,
    build_kindle_database,
)

NOTE_TYPES = {
    "Basic": [["Front", "Back"], ["the cloud", "<b>le nuage</b>[sound:a.mp3]"], ["to drink", "boire"]],
    "Cloze": [["Text", "Extra"], ["Le {{c1::loup::animal}} dort.", ""]],
}
KINDLE_ROWS = [("nuages", "nuage", "fr", 0), ("loups", None, "fr-FR", 0), ("pain", "pain", "en", 0)]
LINGQ_HEADER = "term,phrase,tag1,tag2,meaninglanguage1,meaning1,meaninglanguage2,meaning2\n"


def read_lemmas(text, lang="fr", **options):
    return read_word_list(text.encode(), lang, **options).lemmas


@pytest.mark.parametrize("columns", [(), ["term"]])
@pytest.mark.parametrize("second_language", ["en", "fr", "de"])
def test_the_language_of_a_meaning_is_not_that_of_its_row(columns, second_language):
    rows = (
        "nuages,de gros nuages noirs,Noun,,en,clouds,,\n"
        f"buvait,il buvait du lait,,,{second_language},avalait,,\n"
        "lent,un train très lent,,,en,slow,,\n"
    )
    assert read_lemmas(LINGQ_HEADER + rows, columns=columns) == ["nuage", "boire", "lent"]


@pytest.mark.parametrize(
    ("lang", "entry", "expected"),
    [
        ("fr", "plaire à [qqn]", "plaire"),
        ("fr", "offrir qch à qqn", "offrir"),
        ("fr", "renoncer à faire (qch)", "renoncer"),
        ("fr", "conseiller à quelqu'un de faire quelque chose", "conseiller"),
        ("fr", "se méfier de qqn", "méfier"),
        ("fr", "discuter avec/de qqn", "discuter"),
        ("fr", "oublier de + inf.", "oublier"),
        ("fr", "être jaloux de qqn", "jaloux"),
        ("fr", "se passer de qch", "se passer de"),
        ("fr", "quelqu'un", "quelqu'un"),
        ("fr", "les relances", "relance"),
        ("en", "to accuse sb of doing sth", "accuse"),
        ("en", "to apologise to [sb] for [sth]", "apologise"),
        ("en", "to put sth off", "put off"),
    ],
)
def test_a_verb_pattern_gives_its_head(lang, entry, expected):
    first_word = {"fr": "nuage", "en": "cloud"}[lang]
    assert read_lemmas(f"{first_word}\n{entry}", lang) == [first_word, expected]


@pytest.mark.parametrize(
    "text",
    [
        "shelf\t棚\tboard\nentrepreneur\t起業家\tfounder\nthirsty\t渇いた\t古英語\nwhistle\t笛\tblow",
        "shelf;Regal;\nentrepreneur;Unternehmer;businessman\nthirsty;durstig;altenglisch\nwhistle;Pfeife;lautmalend",
        "Word,Notes\nshelf,board\nentrepreneur,businessman\nthirsty,Durst\nwhistle,blow",
    ],
)
def test_no_row_is_taken_from_a_column_of_notes(text):
    assert read_lemmas(text, "en") == ["shelf", "entrepreneur", "thirsty", "whistle"]


@pytest.mark.parametrize(
    "text",
    [
        "nuage\nself-service\nboire\nstart-up\nwindow",
        "nuage,cloud\nself-service,cafeteria\nboire,to drink\nstart-up,new company",
    ],
)
def test_loanwords_are_kept(text):
    assert read_lemmas(text) == ["nuage", "self-service", "boire", "start-up"]


@pytest.mark.parametrize(
    "text",
    [
        "Mot",
        "Mot;Traduction\n",
        "word,translation,notes",
        "Français\tAnglais",
        "Leçon 3\nMot;Sens",
        LINGQ_HEADER,
    ],
)
def test_a_header_alone_has_no_words(text):
    assert read_lemmas(text) == []


def test_a_one_line_list_may_contain_a_column_name():
    assert read_lemmas("nuage, mot, boire") == ["nuage", "mot", "boire"]


@pytest.mark.parametrize("member", ANKI_MEMBERS)
def test_each_note_type_of_an_anki_package_has_its_own_column(member):
    word_list = read_word_list(build_anki_package(NOTE_TYPES, member), "fr")
    assert word_list.lemmas == ["nuage", "boire", "loup"]
    assert [(sheet.name, sheet.chosen) for sheet in word_list.sheets] == [("Basic", [2]), ("Cloze", [1])]
    assert [column.name for column in word_list.sheets[0].columns] == ["Front", "Back"]


def test_an_exported_anki_deck_is_imported_again(client):
    client.post("/v1/learner/saved", json={"lang": "fr", "lemma": "pont", "meaning": "bridge"})
    assert read_word_list(client.get("/v1/learner/saved.apkg").data, "fr").lemmas == ["pont"]


def test_kindle_words_are_filtered_by_language():
    word_list = read_word_list(build_kindle_database(KINDLE_ROWS), "fr")
    assert word_list.lemmas == ["nuage", "loup"]
    assert word_list.left_out["other_language"].examples == ["pain"]


def test_kindle_words_are_filtered_by_status_once_one_is_mastered():
    data = build_kindle_database([*KINDLE_ROWS, ("buvait", "boire", "fr", 100)])
    assert read_word_list(data, "fr").lemmas == ["boire"]
    assert read_word_list(data, "fr", learnt=False).lemmas == ["nuage", "loup"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (build_database("CREATE TABLE other (id)"), "unsupported_file"),
        (build_kindle_database(KINDLE_ROWS)[:4200], "damaged_file"),
        (build_archive({"collection.anki21b": b"not zstd"}), "damaged_file"),
        (build_archive({"collection.anki21b": zstd.compress(bytes(2**21))}), "too_large"),
        (
            build_archive(
                {
                    "collection.anki2": build_database(
                        "CREATE VIEW notes AS WITH RECURSIVE n(mid, flds) AS"
                        " (SELECT 1, '' UNION ALL SELECT mid, flds FROM n) SELECT * FROM n WHERE mid = 2"
                    )
                }
            ),
            "damaged_file",
        ),
    ],
    ids=["other database", "truncated", "corrupt stream", "above the limit", "endless view"],
)
def test_an_unusable_database_is_refused(monkeypatch, data, code):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 2**20)
    with pytest.raises(LisibleError) as raised:
        read_word_list(data, "fr")
    assert raised.value.code == code


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.integers(16, 8191), st.binary(min_size=1, max_size=8))
def test_a_corrupt_database_is_read_or_refused_with_a_message(offset, replacement):
    data = bytearray(build_kindle_database(KINDLE_ROWS))
    data[offset : offset + len(replacement)] = replacement
    with contextlib.suppress(LisibleError):
        assert all(read_word_list(bytes(data), "fr").lemmas)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "une boite\nle weekend\nun ognon", ["boîte", "week-end", "oignon"]),
        ("fr", "épuisé, ée\nami, ie", ["épuiser", "ami"]),
        ("en", "enjoy + -ing\navoid doing sth", ["enjoy", "avoid"]),
    ],
)
def test_entry_gives_the_lemma_that_rating_uses(lang, text, expected):
    assert read_lemmas(text, lang) == expected
