import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.text.sentences import split_sentences
from lisible.text.spoken import MOST_UNPUNCTUATED_WORDS
from lisible.text.unpunctuated import split_prose


def pieces(text):
    return [text[start:end] for start, end in split_prose(text)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["j'ai une petite sœur", "elle aime les chats", "je joue avec elle"],
        ["we live in a small town", "i go to work by bus", "it's not very far"],
        ["He has a new bike", "The bike is red", "His sister has one too"] * 3,
    ],
)
def test_a_transcript_is_cut_where_its_sentences_start(sentences):
    assert pieces(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    "text",
    [
        "How we moved to the country and what we learnt in our first year there",
        "we went out, and we walked to the sea, and then we came home and we slept",
        "We went out and we walked to the sea and we swam and then we came home and we had tea and we read "
        "and we slept until the sun came up.",
    ],
)
def test_a_heading_and_a_punctuated_sentence_stay_whole(text):
    assert split_prose(text) == split_sentences(text)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["we", "the", "The", "et", "responsabilité", "chat\n", "🙂"]), max_size=120))
def test_no_word_is_lost_and_no_piece_is_long(words):
    text = " ".join(words)
    assert " ".join(pieces(text)).split() == text.split()
    assert all(len(piece.split()) <= MOST_UNPUNCTUATED_WORDS for piece in pieces(text))
