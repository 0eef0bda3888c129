"""Line numbers and note marks, which teachers add to a text."""

import textwrap

import pytest
from fpdf import FPDF

import lisible
from tests.files.makers import SENTENCES, STORY, column, placed_pdf, texts

LINES = textwrap.wrap(" ".join(STORY), 32)


def extract_sentences(*pages):
    return texts(lisible.rate_bytes(placed_pdf(pages), "a.pdf"))


def build_superscript_pdf(lines):
    """In each of `lines`, the text between two carets is a superscript."""
    document = FPDF(unit="pt")
    document.add_page()
    for line_index, line in enumerate(lines):
        x = 40
        for index, text in enumerate(line.split("^")):
            document.set_font("Times", size=8 if index % 2 else 12)
            document.text(x, 100 + 16 * line_index - 4 * (index % 2), text)
            x += document.get_string_width(text)
    return bytes(document.output())


@pytest.mark.parametrize("storage_order", ["interleaved", "before", "after"])
@pytest.mark.parametrize("x", [40, 63, 280], ids=["left", "close", "right"])
@pytest.mark.parametrize(
    "numbers", [range(1, len(LINES) + 1), [5, 10], [1, 5, 10], [5]], ids=["all", "fifth", "first", "single"]
)
def test_line_numbers_are_removed(numbers, x, storage_order):
    body = column("\n".join(LINES), 80)
    labels = [(x, body[number - 1][1], str(number)) for number in numbers]
    pages = {
        "interleaved": sorted(body + labels, key=lambda item: (item[1], item[0])),
        "before": labels + body,
        "after": body + labels,
    }
    assert extract_sentences(pages[storage_order]) == SENTENCES


@pytest.mark.parametrize("label_format", ["{}.", "({})"])
def test_punctuated_line_numbers_are_removed(label_format):
    body = column("\n".join(LINES), 80)
    labels = [(40, body[number - 1][1], label_format.format(number)) for number in (5, 10)]
    assert extract_sentences(sorted(body + labels, key=lambda item: (item[1], item[0]))) == SENTENCES


def test_numbered_list_keeps_its_labels():
    items = column("\n".join(["Ouvrez la porte."] * 6), 80)
    page = [piece for index, item in enumerate(items, 1) for piece in [(50, item[1], f"{index}."), item]]
    assert extract_sentences(page) == [f"{index}. Ouvrez la porte." for index in range(1, 7)]


def test_line_number_stored_inside_its_line_does_not_split_it():
    # The offset of the baseline keeps PDFium from sorting each number to the start of its line.
    page = [(80, 100, "Il dort"), (40, 96, "1"), (105, 100, ", puis il part.")]
    page += [(80, 114, "Il fait"), (40, 110, "2"), (104, 114, "beau ce matin.")]
    assert extract_sentences(page) == ["Il dort, puis il part.", "Il fait beau ce matin."]


def test_line_numbers_are_removed_from_both_columns():
    page = []
    for x, first_number, lines in [(80, 1, LINES[:6]), (330, 7, LINES[6:])]:
        for number, item in enumerate(column("\n".join(lines), x), first_number):
            page += [(x - 25, item[1], str(number)), item]
    assert extract_sentences(page) == SENTENCES


@pytest.mark.parametrize("numbers", [(1914, 1915, 1916), (250, 3, 12), (2, 2, 2)])
def test_years_and_quantities_are_kept(numbers):
    rows = zip(numbers, column("Le pain est frais.\nLa ville est calme.\nLe soir tombe.", 90), strict=True)
    page = [item for number, line in rows for item in [(40, line[1], str(number)), line]]
    words = " ".join(extract_sentences(page)).split()
    assert tuple(int(word) for word in words if word.isdigit()) == numbers


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Le berger^1^ garde son troupeau^12^.", "Le berger garde son troupeau."),
        ("Le berger^(3)^, lui, dort^*^ encore.", "Le berger, lui, dort encore."),
        ("Le berger dort encore.^4,5^", "Le berger dort encore."),
        ("Il est parti en 1789^2^ avec 3 amis.", "Il est parti en 1789 avec 3 amis."),
        ("^1^Gardien de moutons.", "Gardien de moutons."),
        ("Au XIX^e^ siècle, il vend 30 m^2^ de terre.", "Au XIXe siècle, il vend 30 m² de terre."),
        ("Il prend la route A7 vers le sud.", "Il prend la route A7 vers le sud."),
    ],
)
def test_note_marks_are_removed_and_other_superscripts_are_kept(line, expected):
    assert texts(lisible.rate_bytes(build_superscript_pdf([line]), "a.pdf")) == [expected]
