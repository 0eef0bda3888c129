import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.runtime.frequencies import DETECTOR
from lisible.text.normalise import normalise
from lisible.text.pieces import KeyIndex, Pieces, listed_keys

seeded = settings(max_examples=150, derandomize=True, deadline=None)
texts = st.text("aAbéÉœßİΣя中 '’-.,1²_\n\xa0🙂\u0301[]`", max_size=30) | st.text(max_size=10)
words = st.lists(st.text("abé'🙂", min_size=1, max_size=6), unique=True, min_size=1)


@seeded
@given(st.lists(texts, min_size=1, max_size=4))
def test_pieces_are_runs_of_letters_and_single_marks(batch):
    pieces = Pieces(batch)
    found = [[] for _ in batch]
    for text, start, end in zip(pieces.texts, pieces.starts, pieces.ends, strict=True):
        found[text].append(pieces.text[start:end])
    expected = [["\n", *re.findall(r"[^\W\d_]+|[^ \n]", text.replace("İ", "I"))] for text in batch]
    assert found == expected


@seeded
@given(words, words)
def test_an_index_finds_just_the_words_that_it_lists(listed, sought):
    keys, _ = listed_keys(" ".join(listed))
    index, in_order = KeyIndex(np.sort(keys)), [listed[row] for row in keys.argsort()]
    expected = [in_order.index(word) if word in listed else -1 for word in sought]
    assert index.rows_of(listed_keys("\n".join(sought))[0]).tolist() == expected
    assert list(map(index.row_of, sought)) == expected


@seeded
@given(st.lists(st.sampled_from(["Il pleut", "don't", "d'", "'s", "Paris", "the"]) | texts, max_size=6))
def test_a_sentence_weighs_the_same_in_any_batch(batch):
    assert DETECTOR.weigh_each(batch).tolist() == [DETECTOR.weigh(text).tolist() for text in batch]


@seeded
@given(texts)
def test_the_short_cut_of_normalising_changes_nothing(text):
    assert normalise(text) == normalise(f"\u200b{text}")
