"""Prose that a reader could drop, break or take for something else."""

import random
import tracemalloc

import pytest

import lisible
from lisible.files import limits
from lisible.files.documents.office import read_docx
from tests.files import makers
from tests.files.makers import SENTENCES, STORY, texts

RUN = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'.format


def read(text, name):
    return texts(lisible.rate_bytes(text.encode(), name))


def word_file(body):
    return makers.archive({"word/document.xml": f'<w:document xmlns:w="w">{body}</w:document>'})


@pytest.mark.parametrize("name", ["a.txt", ""])
@pytest.mark.parametrize(
    "line", ["9:00 → 10:30 Musée", "14:00 --> 15:30", "08:15:00 -> 09:00:00", "[Events]", "00:30 → 01:00"]
)
def test_a_timetable_does_not_make_a_letter_subtitles(line, name):
    assert read(f"{SENTENCES[0]}\n\n{line}\n\n{SENTENCES[1]}", name) == [SENTENCES[0], line, SENTENCES[1]]


def test_a_whole_timetable_is_not_subtitles():
    day = "".join(f"{hour}:00 --> {hour}:45\nNous visitons le musée.\n\n" for hour in range(8, 20))
    assert lisible.rate_bytes(day.encode(), "a.txt").kind == "text"
    table = f"heure;phrase\n9:00 → 10:30;{SENTENCES[0]}"
    assert read(table, "a.csv") == SENTENCES[:1]


@pytest.mark.parametrize("header", [b"", b"Saison 2\n", b"Ce fichier vient de mon lecteur de salon.\n\n"])
def test_subtitles_are_known_under_any_name(header):
    assert lisible.rate_bytes(header + makers.srt(SENTENCES * 2), "a.txt").kind == "film"


@pytest.mark.parametrize("indent", ["\t", "    ", " " * 9])
def test_indented_markdown_is_prose_unless_it_is_code(indent):
    blocks = [
        "Je lis **un** [livre][a].",
        "Il pleut.",
        "total = add(1, 2)\nprint(total)",
        "Tu sors.",
        "sudo apt install ffmpeg",
    ]
    indented = [indent + block.replace("\n", f"\n{indent}") for block in blocks]
    source = "\n\n".join([indented[0], blocks[1], indented[2], blocks[3], indented[4], "[a]: /livre"])
    assert read(source, "a.md") == ["Je lis un livre.", "Il pleut.", "Tu sors."]


@pytest.mark.parametrize("around", [[], STORY * 3], ids=["alone", "in an article"])
def test_a_poem_in_pre_is_read_and_a_program_is_not(around):
    poem = "<pre>\n  Le vent se lève sur la mer,\n  <i>Et</i> la nuit tombe.\n\n  Je pense à toi.\n</pre>"
    programs = "<pre>for (i = 0; i < 9; i++) {\n  go(i);\n}</pre><pre><code>make the bed</code></pre>"
    page = f"<html><article>{''.join(f'<p>{text}</p>' for text in around)}{poem}{programs}</article>"
    kept = [" ".join(text.split()) for text in read(page, "a.html") if text not in SENTENCES]
    assert kept == ["Le vent se lève sur la mer, Et la nuit tombe.", "Je pense à toi."]


@pytest.mark.parametrize(
    ("letter", "rest"), [("D", "emain il pleut."), ("L’", "eau monte."), ("À ", "toi !")]
)
def test_a_drop_cap_rejoins_its_paragraph(letter, rest):
    cap = f'<w:p><w:pPr><w:framePr w:dropCap="margin"/></w:pPr>{RUN(letter)}</w:p>'
    data = word_file(f"{cap}<w:p>{RUN(rest)}</w:p><w:p>{RUN('Tu sors.')}</w:p>")
    assert texts(lisible.rate_bytes(data, "a.docx")) == [letter + rest, "Tu sors."]


def test_a_text_box_is_read_once_after_its_paragraph():
    box = f"<w:p>{RUN('Tu sors.')}</w:p>"
    data = word_file(
        f"<w:p>{RUN('Il ')}<Choice>{box}</Choice><Fallback>{box}</Fallback>{RUN('pleut.')}</w:p>"
    )
    assert texts(lisible.rate_bytes(data, "a.docx")) == ["Il pleut.", "Tu sors."]


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.pdf"])
@pytest.mark.parametrize(
    ("cut", "whole"),
    [
        ("biblio-\nthèque", "bibliothèque"),
        ("con-\ntents", "contents"),
        ("sourde-\nment", "sourdement"),
        ("gar\xad\nçon", "garçon"),
        ("peut-\nêtre", "peut-être"),
        ("a-t-\nil", "a-t-il"),
        ("grommelait-\nelle", "grommelait-elle"),
        ("Saint-\nÉtienne", "Saint-Étienne"),
    ],
)
def test_a_word_cut_at_the_end_of_a_line_is_mended(cut, whole, name):
    text = f"Nous avons écrit {cut} sur le mur."
    data = makers.placed_pdf([makers.column(text.replace("\xad", "-"))]) if name == "a.pdf" else text.encode()
    assert texts(lisible.rate_bytes(data, name)) == [f"Nous avons écrit {whole} sur le mur."]


def test_a_narrow_column_with_cut_words_is_not_verse():
    text = "Les habitants atten-\ndaient ces travaux\ndepuis très long-\ntemps dans la ville."
    assert texts(lisible.rate_text(text)) == [
        "Les habitants attendaient ces travaux depuis très longtemps dans la ville."
    ]


def test_accents_pasted_from_tex_are_mended_and_apostrophes_are_left():
    assert texts(lisible.rate_text("L’´el`eve fran¸cais conna\u02c6ıt No¨el.")) == [
        "L’élève français connaît Noël."
    ]
    assert texts(lisible.rate_text("Il boit de l´eau avec l`oncle.", lang="fr")) == [
        "Il boit de l´eau avec l`oncle."
    ]


def test_a_word_file_is_never_held_whole():
    noise = "".join(f'<w:r w:rsid="{random.Random(n).random()}"/>' for n in range(50))
    data = word_file(f"<w:p>{noise * 2000}{RUN('Il pleut.')}</w:p>")
    tracemalloc.start()
    document = read_docx(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [each.text for each in document.parts[0].paragraphs] == ["Il pleut."]
    assert peak < len(noise * 2000) / 4


@pytest.mark.parametrize(
    "name", ["story.txt", "story.md", "story.docx", "story.odt", "story.pdf", "story.epub"]
)
def test_text_past_the_limit_is_refused(name, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 300)
    monkeypatch.setattr("markdown_it.MarkdownIt.parse", None)
    with pytest.raises(lisible.LisibleError, match="more than 300 characters"):
        lisible.rate_bytes(makers.story_files()[name], name)


@pytest.mark.parametrize(
    "name", ["story.txt", "story.md", "story.html", "story.docx", "story.odt", "story.pdf", "story.epub"]
)
def test_more_sentences_than_the_limit_are_refused(name, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SENTENCES", len(makers.SENTENCES) - 1)
    with pytest.raises(lisible.LisibleError, match="more than 6 lines and sentences"):
        lisible.rate_bytes(makers.story_files()[name], name)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_more_lines_than_the_limit_are_refused(line_end):
    with pytest.raises(lisible.LisibleError, match="more than 1,000,000 lines and sentences"):
        lisible.rate_text(f"mot{line_end}" * (limits.MAX_SENTENCES + 1))


@pytest.mark.parametrize("piece", ["mot\n", "- ", "> ", "*a", "_a", "[", "<b", "a|", "`a"])
def test_markdown_with_too_many_marks_is_refused_before_it_is_parsed(piece, monkeypatch):
    monkeypatch.setattr("markdown_it.MarkdownIt.parse", None)
    with pytest.raises(lisible.LisibleError, match="more than 250,000 lines and marks"):
        lisible.rate_bytes(piece.encode() * (limits.MAX_MARKDOWN_MARKS + 1), "notes.md")
