"""Each reader returns the text that the document displays."""

import pytest
from docx import Document
from docx.enum.style import WD_STYLE_TYPE

import lisible
from tests.files import makers
from tests.files.makers import SENTENCES, STORY, texts

EXPECTED = ["La neige tombe sur le village de Marie.", "Tout est blanc."]
SVG_CONTENTS = {
    "text": '<text y="9">La neige tombe sur le village de</text><text y="30">Marie. Tout est blanc.</text>',
    "tspan": '<text><tspan y="0">La nei</tspan><tspan x="40" y="0">ge tombe sur le village de</tspan>'
    '<tspan x="0" dy="1.2em">Marie. Tout est blanc.</tspan></text>',
    "words": "".join(f'<text y="9">{word}</text>' for word in " ".join(EXPECTED).split()),
    "foreignObject": f"<foreignObject><p>{EXPECTED[0]}</p><p>{EXPECTED[1]}</p></foreignObject>",
}


def extract_sentences(data, name, **options):
    return texts(lisible.rate_bytes(data, name, **options))


def test_docx_hidden_runs_styles_and_note_marks_are_skipped():
    document = Document()
    answer = document.styles.add_style("Answer", WD_STYLE_TYPE.PARAGRAPH)
    answer.font.hidden = True
    document.styles.add_style("Long answer", WD_STYLE_TYPE.PARAGRAPH).base_style = answer
    document.styles.add_style("Hint", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("La neige")
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run(" (sujet)\n").font.hidden = True
    paragraph.add_run(" (verbe)", "Hint")
    paragraph.add_run(" tombe sur le village de Marie.")
    document.add_paragraph("Voici le barème. ", "Long answer").add_run("Tout est blanc.").font.hidden = False
    assert extract_sentences(makers.saved(document), "a.docx") == EXPECTED


def test_docx_hidden_paragraph_mark_and_tracked_format_do_not_hide_text():
    run = "<r><rPr><rPrChange><rPr><vanish/></rPr></rPrChange></rPr><t>Tout est blanc.</t></r>"
    data = makers.archive({"word/document.xml": f"<d><p><pPr><rPr><vanish/></rPr></pPr>{run}</p></d>"})
    assert extract_sentences(data, "a.docx") == ["Tout est blanc."]


def test_odt_hidden_text_and_note_marks_are_skipped():
    members = makers.members_of(
        makers.odt(
            [
                'La neige<t:span t:style-name="Mark">1</t:span> tombe sur le village de Marie.',
                'Tout est <t:span t:style-name="Hint">vraiment </t:span>blanc.',
            ]
        )
    )
    members["styles.xml"] = (
        '<d xmlns:s="urn:style"><s:style s:name="Hidden"><s:text-properties s:display="none"/></s:style>'
        '<s:style s:name="Hint" s:parent-style-name="Hidden"/>'
        '<s:style s:name="Mark"><s:text-properties s:text-position="super 58%"/></s:style></d>'
    )
    assert extract_sentences(makers.archive(members), "a.odt") == EXPECTED


@pytest.mark.parametrize("embedding", ["inline", "image", "spine"])
@pytest.mark.parametrize("layout", SVG_CONTENTS)
def test_epub_svg_text_is_read(layout, embedding):
    hidden = '<title>Une image</title><style>a{}</style><g display="none"><text>Un calque.</text></g>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg">{hidden}{SVG_CONTENTS[layout]}</svg>'
    body = svg if embedding == "inline" else '<img src="../page.svg"/>'
    members = makers.members_of(makers.epub({"Un": [body]}, {"book/page.svg": svg}))
    if embedding == "spine":
        members["book/package.opf"] = members["book/package.opf"].replace(
            b'"text/part%200.xhtml" media-type="application/xhtml+xml"',
            b'"page.svg" media-type="image/svg+xml"',
        )
    assert extract_sentences(makers.archive(members), "a.epub") == EXPECTED


@pytest.mark.parametrize(
    ("hyphenated", "expected"),
    [
        ("chauve-\nsouris", "chauve-souris"),
        ("tire-\nbouchons", "tire-bouchons"),
        ("arc-\nen-ciel", "arc-en-ciel"),
        ("arc-en-\nciel", "arc-en-ciel"),
        ("grand-mè-\nre", "grand-mère"),
        ("est-\nce", "est-ce"),
        ("avez-\nvous", "avez-vous"),
        ("porte-\nfeuille", "portefeuille"),
        ("cha-\nleur", "chaleur"),
        ("jail-\nlit", "jaillit"),
    ],
)
def test_compound_keeps_hyphen_at_line_end(hyphenated, expected):
    data = f"Nous avons écrit {hyphenated} sur le mur.".encode()
    assert extract_sentences(data, "a.txt") == [f"Nous avons écrit {expected} sur le mur."]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8"])
@pytest.mark.parametrize(
    "header", [[], ["Numéro\tExemple\tRemarque"], ["Semaine 3\t\t", "Nom\tRéponse\tNote"]]
)
def test_tab_separated_txt_is_table(header, encoding):
    rows = [f"{index}\t{sentence}\t{'vu' * (index % 2)}" for index, sentence in enumerate(SENTENCES)]
    report = lisible.rate_bytes("\r\n".join(header + rows).encode(encoding), "Classeur1.txt")
    assert (report.kind, report.table.delimiter, texts(report)) == ("table", "\t", SENTENCES)


@pytest.mark.parametrize("prefix", ["\t", "1.\t", "•\t", "Anne :\t", "0:12\t"])
def test_prose_with_tabs_is_not_table(prefix):
    data = "\n".join(prefix + paragraph for paragraph in STORY).encode()
    assert lisible.rate_bytes(data, "a.txt").kind == "text"


def test_prose_option_overrides_tab_detection():
    data = "\n".join(f"{index}\t{sentence}" for index, sentence in enumerate(SENTENCES)).encode()
    assert lisible.rate_bytes(data, "a.txt", lines=False).kind == "text"


def test_html_with_many_siblings_is_read():
    page = f"<p>{STORY[0]}</p>{'<button>Lire</button> <nav>Menu</nav>' * 30_000}<p>{STORY[1]}</p>"
    assert extract_sentences(page.encode(), "a.html") == SENTENCES[:5]


@pytest.mark.parametrize("name", ["a.html", "a.md", "a.epub"])
def test_tag_with_too_many_attributes_is_refused(name):
    page = f"<div {' '.join(f'a{index}' for index in range(30_000))}>Il pleut.</div>"
    data = makers.epub({"Un": [page]}) if name == "a.epub" else page.encode()
    with pytest.raises(lisible.LisibleError, match="attributes") as caught:
        lisible.rate_bytes(data, name)
    assert caught.value.code == "too_large"


@pytest.mark.parametrize(
    "data", [makers.archive({"collection.anki21b": ""}), b"SQLite format 3\0" + bytes(90)]
)
def test_word_list_file_gets_import_advice(data):
    with pytest.raises(lisible.LisibleError, match="import-words"):
        lisible.rate_bytes(data)
