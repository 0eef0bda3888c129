import io
import re

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.report.core import report_on_bytes, report_on_text
from lisible.report.handout.content import make_handout
from lisible.report.handout.edited import report_on_edited
from lisible.report.handout.exercises import matching
from lisible.report.handout.items import cut_at
from lisible.report.handout.types import Choices, Gloss
from lisible.report.handout.word_file import as_docx
from lisible.report.options import Options
from tests.files.makers import srt
from tests.handout.texts import STORY

A2 = Options(class_level="A2")


def handout_of(text=STORY, **choices):
    return make_handout(report_on_text(text, A2), Choices(**choices))


def lines_of(section):
    return ["".join(run.text for run in each.runs).replace("\u00a0", " ") for each in section.paragraphs]


def test_the_first_line_is_the_title_and_the_glossary_is_bold_in_the_text():
    handout = handout_of()
    text, glossary = handout.sections
    assert handout.title == "The lighthouse"
    assert "\n\n".join([handout.title, *lines_of(text)]) == STORY
    assert dict(glossary.rows)["reluctant"]
    assert {"reluctant", "put up with"} <= {
        run.text for each in text.paragraphs for run in each.runs if run.bold
    }


def test_the_glossary_starts_short_and_nothing_takes_the_place_of_what_is_dropped():
    words = "abyss anguish beacon blizzard brook burrow canopy chasm cinder dusk ember fern gale grove"
    text = " ".join(f"They talked about the {word} all day." for word in words.split())
    first = [gloss.lemma for gloss in handout_of(text).glossary]
    changed = handout_of(text, drop=first[:2], gloss={first[2]: "mine", "day": None, "absent": "x"}).glossary
    assert len(first) == 12
    assert {gloss.lemma for gloss in changed} == {*first[2:], "day"}
    assert Gloss(first[2], "mine", False) in changed


def test_the_answers_fill_the_gaps_back_to_the_texts_sentences():
    handout = handout_of(exercises=["words", "expressions"], structure="passive")
    *exercises, answers = handout.sections[2:]
    assert [each.new_page for each in handout.sections] == [False, False, True, False, False, True]
    for exercise, key in zip(exercises, lines_of(answers)[1::2], strict=True):
        items = [line for line in lines_of(exercise) if "__" in line]
        for item, answer in zip(items, key.split("  ·  "), strict=True):
            number, _, words = answer.partition(" ")
            filled = re.sub(r" \(.*\)$", "", item.removeprefix(f"{number} "))
            for word in words.split(" … "):
                filled = re.sub("_+", word, filled, count=1)
            assert filled in STORY
    assert lines_of(exercises[2]) == ["1. The tower ______________ by her grandfather. (build)"]


def test_an_exercise_that_the_text_has_nothing_for_is_named():
    handout = handout_of("I like my cat. It is black.", exercises=["matching"], structure="wish")
    assert handout.left_out == ["matching", "structure"]
    assert [each.kind for each in handout.sections] == ["text"]


def test_offensive_words_are_nowhere_even_when_asked_for():
    text = f"{STORY} The fucking harbour was closed by the police."
    handout = handout_of(text, gloss={"fucking": "x", "fuck": "x"}, exercises=["words"], structure="passive")
    assert "fuck" not in str(handout)
    assert str(handout).count("by the police") == 1
    assert "The […] harbour" in lines_of(handout.sections[0])[-1]
    assert handout.masked == 1


def test_the_teachers_own_level_and_words_change_nothing(client):
    before = handout_of(exercises=["words"])
    assert client.post("/v1/learner", json={"lang": "en", "level": "C2"}).status_code == 200
    client.post("/v1/learner/words", json={"lang": "en", "lemma": "reluctant", "mark": "known"})
    assert handout_of(exercises=["words"]) == before


def test_a_film_gives_its_words_expressions_and_one_scene():
    filler = [f"We saw {number} cats in the street." for number in range(100)]
    lines = [*filler, "I cannot put up with this reluctant driver.", *filler]
    handout = make_handout(report_on_bytes(srt(lines), "Cats.srt", A2), Choices())
    words, expressions, scene = handout.sections
    assert (handout.title, words.rows[0][0], expressions.rows[0][0]) == ("Cats", "reluctant", "put up with")
    assert lines[100] in lines_of(scene)
    assert len(scene.paragraphs) <= 36
    assert sum(each.lines for each in handout.scenes) == len(lines)


def test_verse_keeps_its_lines_and_stanzas():
    verse = "The night is long\nThe moon is high\n\nWe sing a song\nUnder the sky"
    report = report_on_edited(verse, Options(class_level="A2", lines=True))
    assert lines_of(make_handout(report, Choices()).sections[0]) == verse.split("\n\n")


def test_the_docx_has_all_the_content_and_takes_any_character():
    handout = handout_of(title="A <b> & \x01c", exercises=["words", "matching"], instructions="fr")
    document = docx.Document(io.BytesIO(as_docx(handout)))
    texts = [each.text for each in document.paragraphs]
    assert texts[0] == "A <b> &  c"
    for section in handout.sections:
        assert {"".join(run.text for run in each.runs) for each in section.paragraphs} <= set(texts)
    tables = [[tuple(cell.text for cell in row.cells) for row in table.rows] for table in document.tables]
    assert [[row[0] for row in rows] for rows in tables] == [
        [row[0] for row in each.rows] for each in handout.sections if each.rows
    ]
    starts = [each.text for each in document.paragraphs if each.paragraph_format.page_break_before]
    assert starts == ["Exercice 1. Les mots", "Corrigé"]


@settings(derandomize=True, max_examples=60)
@given(
    st.lists(st.sampled_from("abcdefghijklmnop"), min_size=2, max_size=20).filter(lambda m: len(set(m)) > 1)
)
def test_matching_has_one_right_answer_that_is_never_alongside(meanings):
    task = matching([Gloss(f"w{number}", meaning, False) for number, meaning in enumerate(meanings)])
    offered = dict(right.split(". ") for _, right in task.section.rows)
    assert len(set(offered.values())) == len(offered)
    for answer, beside in zip(task.answers, offered, strict=True):
        word, letter = answer.split(" – ")
        assert offered[letter] == meanings[int(word[1:])]
        assert letter != beside


@settings(derandomize=True, max_examples=100)
@given(st.text("ab ", min_size=12), st.lists(st.tuples(st.integers(0, 8), st.integers(1, 4))))
def test_cutting_loses_nothing_even_where_spans_overlap(text, places):
    assert "".join(cut_at(text, [(start, start + length) for start, length in places])) == text


@pytest.mark.parametrize("lines", [False, True])
def test_an_edited_texts_sentences_are_found_in_it_as_typed(lines):
    text = "  Il  pleut\tsur Paris. 🙂 C'e\u0301tait l'e\u0301te\u0301 !\n\n\nelle [1] et-\nici"
    rest = text
    for sentence in report_on_edited(text, Options(class_level="A1", lines=lines)).sentences:
        skipped, found, rest = rest.partition(sentence.text)
        assert found
        assert not skipped.strip()
    assert not rest
