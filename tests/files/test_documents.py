import random
import textwrap
from itertools import product

import pytest

import lisible
from tests.files import makers
from tests.files.makers import SENTENCES, STORY, texts

LYRICS = "[Couplet]\nJe marche dans la nuit\nsans savoir où je vais\nLa lune\n\nLe vent me suit\nLa lune\n"


@pytest.mark.parametrize(
    ("name", "data"), makers.story_files().items(), ids=lambda value: str(value)[:10] * isinstance(value, str)
)
def test_every_format_gives_the_same_sentences_and_scores(name, data, rater):
    report = lisible.rate_bytes(data, name)
    assert texts(report) == SENTENCES
    assert [each.score for each in report.sentences] == [
        each.score for each in rater.rate_sentences(SENTENCES)
    ]


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        *product(["utf-8", "utf-8-sig", "utf-16"], ["\n", "\r\n", "\r"]),
        *product(["cp1252"], ["\n", "\r\n"]),
        ("mac-roman", "\r"),
    ],
)
def test_encodings_and_line_ends(encoding, line_end):
    sentences = ["Ma sœur a déjà payé 5 €…", "Où est ma clé ?"]
    assert texts(lisible.rate_bytes(line_end.join(sentences).encode(encoding), "a.TXT")) == sentences


def test_hard_wrapping_at_any_width_changes_nothing():
    seeded = random.Random(1)
    for width in range(36, 110, 3):
        paragraphs = seeded.choices(STORY, k=4)
        wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
        assert texts(lisible.rate_text(wrapped)) == texts(lisible.rate_text("\n\n".join(paragraphs))), width


def test_wrapping_before_a_name_and_double_spacing():
    lines = [
        "Hier soir nous sommes allés voir notre vieil ami",
        "Pierre, qui habite depuis longtemps dans la",
        "maison au bout de la rue.",
    ]
    assert texts(lisible.rate_text("\n".join(lines))) == [" ".join(lines)]
    assert texts(lisible.rate_text("\n\n".join(lines[1:]))) == [" ".join(lines[1:])]


def test_lyrics_are_rated_by_line_and_keep_their_stanzas():
    report = lisible.rate_text(LYRICS)
    assert report.unit == "line"
    assert texts(report) == [line for line in LYRICS.splitlines()[1:] if line]
    assert [each.paragraph for each in report.sentences] == [0, 0, 0, 1, 1]
    assert all(each.level for each in report.sentences)


def test_even_lyrics_in_lower_case_are_not_wrapped_prose():
    lines = ["i have been walking down this road all night", "and i still cannot find my way back home"] * 3
    assert texts(lisible.rate_text("\n".join(lines))) == lines


@pytest.mark.parametrize(
    "song",
    [
        "Je marche dans la nuit,\nJe ne sais où je vais.\nLe vent me poursuit,\nEt toi tu te tais.",
        "i have been walking down this road all night\nand i still cannot find my way\n"
        "nobody ever told me what was right\nso tell me why i cannot stay?",
    ],
)
def test_punctuated_lyrics_are_still_lyrics(song):
    assert texts(lisible.rate_text(song)) == song.splitlines()


def test_the_user_can_choose_lines_or_prose():
    assert lisible.rate_text(LYRICS, lines=False).unit == "sentence"
    assert texts(lisible.rate_text("Il pleut. Je sors.\nTu restes.", lines=True)) == [
        "Il pleut. Je sors.",
        "Tu restes.",
    ]
    assert texts(lisible.rate_bytes(b"[ar:Moi]\n[00:01.20]Je marche dans la nuit", "a.lrc")) == [
        "Je marche dans la nuit"
    ]


def test_a_phrase_by_itself_is_rated():
    assert lisible.rate_text("la bibliothèque").lang == "fr"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.epub", makers.epub({"Chapitre 1": STORY[:1], "Chapitre 2": STORY[1:2]})),
        ("a.docx", makers.docx(["# Chapitre 1", STORY[0], "# Chapitre 2", STORY[1]])),
        ("a.md", f"# Titre\n\n## Chapitre 1\n{STORY[0]}\n\n## Chapitre 2\n{STORY[1]}".encode()),
        ("a.txt", f"Chapitre 1\n\n{STORY[0]}\n\nChapitre 2\n\n{STORY[1]}".encode()),
        ("a.pdf", makers.pdf([STORY[:1], STORY[1:2]], bookmarks=["Chapitre 1", "Chapitre 2"])),
    ],
    ids=["epub", "docx", "md", "txt", "pdf"],
)
def test_chapters_have_their_own_level(name, data):
    report = lisible.rate_bytes(data, name)
    easy, hard = report.chapters
    assert (easy.title, hard.title) == ("Chapitre 1", "Chapitre 2")
    assert texts(report)[hard.start : hard.end][-2:] == SENTENCES[3:5]
    assert easy.summary.score < hard.summary.score


def test_markdown_leaves_out_what_is_not_prose():
    source = "---\ntitle: Essai\n---\nJe lis [un livre](https://a.test/x).[^1]"
    source += "\n\n```\nprint(1)\n```\n\n- Il pleut.\n- Tu sors."
    assert texts(lisible.rate_bytes(source.encode(), "a.md")) == ["Je lis un livre.", "Il pleut.", "Tu sors."]


def test_a_web_page_gives_its_article():
    menu = "".join(
        f'<li><a href="/{n}">Voir toutes nos offres du rayon numéro {n}</a></li>' for n in range(20)
    )
    article = "".join(f"<p>{text}<sup>1</sup></p>" for text in STORY)
    page = (
        f'<!doctype html><title>Le quartier</title><div class="menu"><ul>{menu}</ul></div><article>{article}'
        "<script>alert('Il pleut ce soir.')</script><p hidden>Ce texte est caché aux lecteurs de la page.</p>"
        "</article><footer>Tous les droits sont réservés.</footer>"
    )
    report = lisible.rate_bytes(page.encode(), "a.html")
    assert (report.title, texts(report)) == ("Le quartier", SENTENCES)


def test_word_tables_and_tracked_changes():
    run = "<w:r><w:t>{}</w:t></w:r>".format
    body = (
        f"<w:p>{run('Je mange ')}<w:del>{run('deux')}</w:del>"
        f"<w:ins>{run('une')}</w:ins>{run(' pomme.')}</w:p>"
        f"<w:tbl><w:tr><w:tc><w:p>{run('Il pleut.')}</w:p></w:tc></w:tr></w:tbl>"
    )
    data = makers.archive({"word/document.xml": f'<w:document xmlns:w="w">{body}</w:document>'})
    assert texts(lisible.rate_bytes(data, "a.docx")) == ["Je mange une pomme.", "Il pleut."]


def test_pdf_words_cut_at_the_end_of_a_line_are_mended():
    data = makers.pdf(
        [["Nous irons dans la grande biblio-\nthèque de la ville, et nous verrons peut-\nêtre nos amis."]]
    )
    assert texts(lisible.rate_bytes(data, "a.pdf")) == [
        "Nous irons dans la grande bibliothèque de la ville, et nous verrons peut-être nos amis."
    ]
