"""Selection, swapping and removal of gap-fill items, masking, and film titles."""

import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.report.core import report_on_bytes
from lisible.report.handout.content import list_offensive_words, make_handout
from lisible.report.handout.edited import report_on_edited
from lisible.report.handout.film_title import derive_film_title
from lisible.report.handout.quotations import find_balanced_span
from lisible.report.handout.types import Choices
from lisible.report.options import Options
from tests.files.makers import srt
from tests.handout.test_content import handout_of, lines_of
from tests.handout.test_doors import content_of, run

SENTENCES = [
    "The beacon was repaired by a reluctant sailor.",
    "The harbour was closed, so they had to put up with the blizzard.",
    "Nobody could see the beacon from the ship.",
    "Her reluctant brother stayed at home all week.",
    "The letters were written by the captain.",
    "We cannot put up with the noise any more.",
    "A blizzard came from the north that night.",
    "The meeting was called off by the teacher.",
    "They climbed up to the beacon at last.",
    "“Nobody could see the beacon from the ship”",
]
ARTICLE = " ".join(SENTENCES[:-1])
ALL_EXERCISES = {"exercises": ["words", "expressions"], "structure": "passive"}


def get_printed_items(handout):
    lines = (line for section in handout.sections if section.kind == "gaps" for line in lines_of(section))
    return [line.partition(" ")[2] for line in lines if "__" in line]


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.lists(st.sampled_from(SENTENCES), min_size=4, max_size=12), st.lists(st.integers(0, 9), max_size=3))
def test_no_item_prints_the_answer_of_another_even_after_swaps(sentences, swap_indexes):
    text, swap_ids = "\n\n".join(sentences), []
    handout = handout_of(text, **ALL_EXERCISES)
    for index in swap_indexes if handout.items else ():
        swap_ids.append(handout.items[index % len(handout.items)].id)
        handout = handout_of(text, swap_items=swap_ids, **ALL_EXERCISES)
    assert get_printed_items(handout) == [item.text for item in handout.items]
    for item, other in itertools.permutations(handout.items, 2):
        assert item.id != other.id
        assert item.answer not in other.text


def test_every_exercise_gets_a_share_of_the_sentences():
    assert handout_of(ARTICLE, **ALL_EXERCISES).left_out == []


def test_removing_or_swapping_an_item_changes_no_other():
    items = handout_of(ARTICLE, **ALL_EXERCISES).items
    assert any(item.can_swap for item in items)
    for item in items:
        other_texts = {other.text for other in items} - {item.text}
        pruned = handout_of(ARTICLE, remove_items=[item.id], **ALL_EXERCISES)
        assert set(get_printed_items(pruned)) == other_texts
        swapped = handout_of(ARTICLE, swap_items=[item.id], **ALL_EXERCISES)
        [replacement] = set(get_printed_items(swapped)) - other_texts
        assert (replacement != item.text) == item.can_swap == bool(swapped.swapped_items)


@pytest.mark.parametrize(
    ("text", "choices", "expected_text", "expected_answer"),
    [
        ("Il n'a que deux amis ici.", {"structure": "ne-que"}, "Il _ deux amis ici. (a)", "n'a que"),
        ("Hier, j’ai vu un film.", {"structure": "passe-compose"}, "Hier, _ un film. (je, voir)", "j’ai vu"),
        ("We've seen this film.", {"structure": "present-perfect"}, "_ this film. (we, see)", "We've seen"),
        ("Il a peur de l'avalanche.", {"exercises": ["words"]}, "Il a peur de _.", "l'avalanche"),
        (
            "Tous sont là, à l'exception d'un ami.",
            {"exercises": ["expressions"]},
            "Tous sont là, _ ami. (un)",
            "à l'exception d'un",
        ),
    ],
)
def test_a_gap_never_splits_an_elision(text, choices, expected_text, expected_answer):
    [item] = handout_of(text, **choices).items
    assert (re.sub("_+", "_", item.text), item.answer) == (expected_text, expected_answer)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("« Nous partons demain.", "Nous partons demain."),
        ("Nous partons demain.\u00a0»", "Nous partons demain."),
        ('We leave today."', "We leave today."),
        ("‘We don’t leave today.", "We don’t leave today."),
        ("We leave today.')", "We leave today."),
        ('"We leave," she said.', '"We leave," she said.'),
        ('Il dit " oui " et part.', 'Il dit " oui " et part.'),
        ("The girls' bags aren't here.", "The girls' bags aren't here."),
        ('We leave," she said.', None),
        ('We leave," she said, "so hurry.', None),
        ("Il a dit : « Nous partons.", None),
    ],
)
def test_unpaired_quotation_marks_are_trimmed_or_the_sentence_is_unusable(text, expected):
    span = find_balanced_span(text)
    assert (span and text[slice(*span)]) == expected


def test_an_item_from_a_long_quotation_has_no_quotation_mark():
    text = "“The blizzard came at night. We all stayed in. The beacon went out,” she said."
    assert get_printed_items(handout_of(text, exercises=["words"])) == [f"The {'_' * 14} came at night."]


def test_fixed_suggestions_are_not_refilled():
    handout = handout_of(ARTICLE, suggestions=["beacon", "absent", "blizzard"], drop=["blizzard"])
    assert [gloss.lemma for gloss in handout.glossary] == ["beacon"]


@pytest.mark.parametrize(
    ("text", "masked_count"),
    [
        ("Elle habite dans un cul-de-sac.", 0),
        ("Il lui baisa la main et partit.", 0),
        ("On lui a bandé les yeux pour le jeu.", 0),
        ("The cock crowed three times.", 0),
        ("A blue tit sat on the wall.", 0),
        ("The cock crowed, and the bastard woke up.", 1),
        ("Il est tombé sur le cul dans le sac.", 1),
    ],
)
def test_an_inoffensive_phrase_is_not_masked(text, masked_count):
    assert handout_of(text).masked == masked_count


def test_a_masked_word_is_restored_by_occurrence_or_by_lemma():
    report = report_on_edited("The bitch fed her puppies. He called her a bitch.", Options(class_level="A2"))
    first, _ = list_offensive_words(report, Choices(), make_handout(report, Choices()))
    choices = Choices(unmask=[first.id])
    handout = make_handout(report, choices)
    assert lines_of(handout.sections[0]) == ["The bitch fed her puppies. He called her a […]."]
    assert [word.masked for word in list_offensive_words(report, choices, handout)] == [False, True]
    assert make_handout(report, Choices(unmask=["Bitch"])).masked == 0


def test_the_command_lists_what_it_can_edit_and_matches_the_route(client, tmp_path):
    text, source, output = f"{ARTICLE} The bitch fed her puppies.", tmp_path / "a.txt", tmp_path / "a.docx"
    source.write_text(text)
    body = {"text": text, "name": "a.txt", "class_level": "A2", "choices": {"exercises": ["words"]}}
    response = client.post("/v1/handout", json=body).json
    assert [word["text"] for word in response["offensive_words"]] == ["bitch"]
    swap_id = next(item["id"] for item in response["items"] if item["can_swap"])
    remove_id = next(item["id"] for item in response["items"] if item["id"] != swap_id)
    arguments = [source, "-o", output, "--force", "--exercise", "words"]
    listing = run(*arguments).output
    assert all(part in listing for part in (swap_id, remove_id, "bitch: The bitch fed her puppies."))

    result = run(*arguments, "--swap-item", swap_id, "--remove-item", remove_id, "--unmask", "bitch")
    assert result.exit_code == 0
    body["choices"] |= {"swap_items": [swap_id], "remove_items": [remove_id], "unmask": ["bitch"]}
    document = client.post("/v1/handout", json=body | {"format": "docx"}).data
    assert content_of(document) == content_of(output.read_bytes())
    for option in ("--swap-item", "--remove-item"):
        assert "no item has the id 1234" in run(*arguments, option, "1234").output


@pytest.mark.parametrize(
    ("file_name", "expected"),
    [
        ("The.Long.Road.1998.720p.BluRay.x264-GROUP.en.srt", "The Long Road"),
        ("Le_grand_voyage(2004).fr.forced.vtt", "Le grand voyage"),
        ("[Group] Harbour.Lights.S02E03.HDTV.XviD.ass", "Harbour Lights S02E03"),
        ("Un été à Brest [a1B2c3D4e5F].fr-orig.vtt", "Un été à Brest"),
        ("Mr. Smith and the Web.srt", "Mr. Smith and the Web"),
        ("1968.2011.DVDRip.srt", "1968"),
        ("Station 2099.srt", "Station 2099"),
        ("Speak English.srt", "Speak English"),
    ],
)
def test_a_film_title_omits_release_and_language_tags(file_name, expected):
    assert derive_film_title(file_name) == expected
    report = report_on_bytes(srt(["We like the sea."]), f"{file_name[:-4]}.srt", Options(class_level="A2"))
    assert make_handout(report, Choices()).title == expected
