import random
import textwrap

import pytest

import lisible
from tests.files.makers import SENTENCES, STORY, column, placed_pdf, texts

SCAN = "picture"
TYPED = column(textwrap.fill(STORY[0], 70))


def rate(*pages):
    return lisible.rate_bytes(placed_pdf(pages), "a.pdf")


@pytest.mark.parametrize("order", ["by row", "by column"])
@pytest.mark.parametrize("count", [2, 3])
def test_columns_are_read_one_after_the_other(count, order):
    seeded = random.Random(count)
    title = (
        "Voici toutes les nouvelles de notre quartier, pour les petits et pour les grands, en ce mois de mai."
    )
    for _ in range(8):
        paragraphs, width, drop = seeded.sample(STORY, count), seeded.randint(28, 33), seeded.choice([0, 5])
        lines = [
            line
            for n, text in enumerate(paragraphs)
            for line in column(textwrap.fill(text, width), 40 + 180 * n, 100 + drop * n)
        ]
        if order == "by row":
            lines.sort(key=lambda line: line[1])
        found = texts(rate([(40, 60, title), *lines, (290, 800, "1")]))
        assert found == [title, *texts(lisible.rate_text("\n\n".join(paragraphs)))]


def test_a_word_cut_in_a_column_rejoins_its_own_half():
    left = column("Nous irons dans la grande biblio-\nthèque de la ville avec nos\namis de la classe.")
    right = column("Ils sont vraiment tous très con-\ntents de cette belle sortie\ndu mois de mai.", 300)
    assert texts(rate(sorted(left + right, key=lambda line: line[1]))) == [
        "Nous irons dans la grande bibliothèque de la ville avec nos amis de la classe.",
        "Ils sont vraiment tous très contents de cette belle sortie du mois de mai.",
    ]


def test_names_beside_a_dialogue_stay_with_their_lines():
    names, lines = (
        ["Anne :", "Paul :", "Anne :"],
        ["Tu viens ce soir ?", "Non, je suis malade.", "Alors je reste ici."],
    )
    page = sorted(column("\n".join(names)) + column("\n".join(lines), 150), key=lambda line: line[1])
    assert " ".join(texts(rate(page))) == " ".join(map(" ".join, zip(names, lines, strict=True)))


def test_an_accent_set_over_a_letter_joins_it():
    page = [(42, 97, "´"), (40, 100, "Elodie mange chez sa mere."), (148, 100, "`")]
    assert texts(rate(page)) == ["Élodie mange chez sa mère."]


@pytest.mark.parametrize(
    "pages",
    [
        [TYPED, [SCAN], [SCAN], [SCAN]],
        [[SCAN, (400, 800, "Numérisé avec mon téléphone")]],
        [[SCAN, (40, 800, f"Téléchargé le 3 mai, page {n}. Tous droits réservés.")] for n in range(3)],
    ],
    ids=["cover", "watermark", "stamp"],
)
def test_a_pdf_that_is_mostly_scanned_is_refused(pages):
    with pytest.raises(lisible.LisibleError) as caught:
        rate(*pages)
    assert caught.value.code == "scanned_pdf"


def test_scanned_pages_are_counted_and_blank_ones_are_not():
    report = rate(TYPED, [SCAN, (400, 800, "Scanned with my phone")], [], [SCAN])
    assert texts(report) == SENTENCES[:3]
    (unread,) = report.unread
    assert (unread.code, unread.count, unread.total, unread.pages) == ("scanned_pages", 2, 4, [2, 4])
    assert rate(TYPED, []).unread == []


def test_a_picture_book_is_read():
    assert texts(rate(*([SCAN, (40, 800, text)] for text in SENTENCES[:3]))) == SENTENCES[:3]


def test_a_folder_says_what_it_did_not_read(tmp_path):
    from rich.console import Console

    from lisible.cli.display.report import show_ranking
    from tests.files.makers import archive

    files = {
        "part.pdf": placed_pdf([TYPED, [SCAN]]),
        "old.DOC": b"\xd0\xcf\x11\xe0" + bytes(500),
        "letter.rtf": b"{\\rtf1 Il pleut.}",
        "slides.pptx": archive({"ppt/presentation.xml": ""}),
        "film.mkv": b"",
        ".DS_Store": b"",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    ranking = lisible.rate_folder(tmp_path)
    assert {each.name: each.code for each in ranking.failures} == dict.fromkeys(
        ["old.DOC", "letter.rtf", "slides.pptx"], "unsupported_file"
    )
    assert (ranking.unread["part.pdf"][0].pages, ranking.skipped) == ([2], ["film.mkv"])
    console = Console(record=True, width=200)
    show_ranking(console, ranking)
    shown = console.export_text()
    assert "part.pdf: Scans or pictures fill 1 of 2 pages" in shown
    assert "Skipped 1 other file: film.mkv" in shown
