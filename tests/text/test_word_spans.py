import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.text.words import find_words


@pytest.mark.parametrize(
    ("text", "lang", "forms"),
    [
        ("Lorsqu’il quitte l'usine, il s’écroule.", "fr", "lorsque il quitte le usine il se écroule"),
        ("Aujourd’hui, quelqu’un est d’accord.", "fr", "Aujourd'hui quelqu'un est d'accord"),
        ("Jusqu’aujourd’hui, s’il veut.", "fr", "jusque aujourd'hui si il veut"),
        ("Un cœur naïf a été ému.", "fr", "Un cœur naïf a été ému"),
        ("Viens-tu ? demande-t-elle.", "fr", "Viens tu demande elle"),
        ("Qu’est-ce qu’un arc-en-ciel ?", "fr", "que est ce que un arc-en-ciel"),
        ("Donne-m’en, c’est-à-dire un rendez-vous.", "fr", "Donne me en c'est-à-dire un rendez-vous"),
        ("Le 3e pont[note 2] de 1850², mp3 compris¹.", "fr", "Le pont de compris"),
        ("Write to me@example.org or https://example.org/page now.", "en", "Write to or now"),
        ("I don’t like John's 'well-known' song.", "en", "I don't like John's well-known song"),
    ],
)
def test_finds_the_forms_to_look_up(text, lang, forms):
    assert [word.form for word in find_words(text, lang)] == forms.split()


def test_decomposed_words_are_marked_whole():
    text = unicodedata.normalize("NFD", "Un cœur naïf a été ému.")
    words = find_words(text, "fr")
    assert [text[word.start : word.end] for word in words] == text[:-1].split()
    assert words[4].form == "été"


def test_a_soft_hyphen_stays_inside_its_word():
    assert find_words("La biblio\u00adthèque ferme.", "fr")[1] == (3, 16, "bibliothèque")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"l'’ʼ-te \u0301\u00ad¹", "qu", "il", "[2]"]) | st.characters()).map("".join)
)
def test_words_are_ordered_and_never_cut_a_character(text):
    words = find_words(text, "fr")
    edges = [0, *(edge for word in words for edge in (word.start, word.end)), len(text)]
    assert edges == sorted(edges)
    for word in words:
        assert word.start < word.end
        assert word.form
        assert not any(map(unicodedata.combining, text[word.end : word.end + 1]))
