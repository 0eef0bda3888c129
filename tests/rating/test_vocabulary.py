from lisible.rating.sentences.vocabulary import (
    FIRST_WORD_ID,
    MARK_IDS,
    NAME,
    NUMBER,
    START,
    UNKNOWN,
    SentenceVocabulary,
    pack_vocabulary,
)

AT, WAKE, ROSE, THATCHER = range(FIRST_WORD_ID, FIRST_WORD_ID + 4)
IDS = MARK_IDS | {"at": AT, "wake": WAKE, "rose": ROSE, "thatcher": THATCHER}
VOCABULARY = SentenceVocabulary(pack_vocabulary(IDS, ["rose"], first_rare_id=THATCHER))


def test_the_marks_inside_a_number_are_not_the_punctuation_of_a_caption():
    encoded = VOCABULARY.encode(["wake at 8", "wake at 8:45", "wake at 8.5"])
    assert encoded == [[START, WAKE, AT, NUMBER]] * 3


def test_a_capital_makes_a_name_of_a_rare_word_only_inside_a_sentence():
    words = ["Wake", "Rose", "rose", "Thatcher", "Zork", "zork", "8:45"]
    inside, first = (VOCABULARY.word_ids(words, [is_inside] * len(words)) for is_inside in (True, False))
    assert inside.tolist() == [WAKE, NAME, ROSE, NAME, NAME, UNKNOWN, NUMBER]
    assert first.tolist() == [WAKE, NAME, ROSE, THATCHER, NAME, UNKNOWN, NUMBER]
