"""Small files of each format, made by other libraries than those that read them."""

import io
import zipfile

STORY = [
    "Le petit garçon regarde par la fenêtre de la cuisine. Il attend son père, qui rentre tard ce soir. "
    "Sa sœur a déjà mangé.",
    "Nonobstant les réticences de la municipalité, la bibliothèque a entrepris une rénovation ambitieuse. "
    "Les travaux dureront deux ans.",
    "Nous irons à la plage demain matin avec nos amis. Il fera beau et chaud.",
]
SENTENCES = [f"{sentence.rstrip('.')}." for paragraph in STORY for sentence in paragraph.split(". ")]


def texts(report):
    return [sentence.text for sentence in report.sentences]


def archive(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in members.items():
            packed.writestr(name, data, zipfile.ZIP_STORED if name == "mimetype" else None)
    return content.getvalue()


def members_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def docx(paragraphs):
    """A paragraph that starts with `# ` is a heading."""
    from docx import Document

    document = Document()
    for text in paragraphs:
        document.add_paragraph(text.removeprefix("# "), "Heading 1" if text.startswith("# ") else None)
    return saved(document)


def odt(paragraphs):
    body = "".join(f"<t:p>{text}</t:p>" for text in paragraphs)
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:text:1.0">{body}</d>',
        }
    )


def epub(chapters, extra=None):
    """`chapters` maps titles to paragraphs. The files are stored against their reading order."""
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="c{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    links = "".join(
        f'<li><a href="text/part%20{n}.xhtml#top">{title}</a></li>' for n, title in enumerate(chapters)
    )
    pages = {
        f"book/text/part {n}.xhtml": '<?xml version="1.0" encoding="utf-8"?><html><head><title/></head><body>'
        + "".join(f"<p>{text}</p>" for text in paragraphs)
        + "</body></html>"
        for n, paragraphs in reversed(list(enumerate(chapters.values())))
    }
    return archive(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="book/package.opf"/></container>',
            "book/package.opf": '<package xmlns="http://www.idpf.org/2007/opf"><metadata><title>Un</title>'
            '</metadata><manifest><item id="nav" href="nav.xhtml" properties="nav"/>'
            f'{items}</manifest><spine><itemref idref="nav"/>{spine}</spine></package>',
            "book/nav.xhtml": f"<html><body><nav><ol>{links}</ol></nav></body></html>",
            **pages,
            **(extra or {}),
        }
    )


def pdf(pages, password=None, bookmarks=()):
    """Each page is a list of paragraphs, and gets a running head and a number."""
    from fpdf import FPDF

    document = FPDF(format=(110, 297))
    document.core_fonts_encoding = "cp1252"
    document.set_font("Helvetica", size=11)
    for number, paragraphs in enumerate(pages, 1):
        document.add_page()
        if bookmarks:
            document.start_section(bookmarks[number - 1])
        for text in ["Revue du quartier"] * (len(pages) > 1) + paragraphs + [str(number)]:
            document.multi_cell(0, 5, text, new_x="LMARGIN", align="L")
    if password:
        document.set_encryption(password, password)
    return bytes(document.output())


def column(text, x=40, y=100):
    return [(x, y + 14 * row, line) for row, line in enumerate(text.splitlines())]


def placed_pdf(pages):
    """Each page lists `(x, y, text)` in the order of storage, and `"picture"` for one that fills it."""
    from fpdf import FPDF
    from PIL import Image

    document = FPDF(unit="pt")
    document.core_fonts_encoding = "cp1252"
    document.set_font("Helvetica", size=10)
    for items in pages:
        document.add_page()
        for item in items:
            if item == "picture":
                document.image(Image.new("L", (8, 8)), 0, 0, document.w, document.h)
            else:
                document.text(*item)
    return bytes(document.output())


def workbook(**sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def xlsx(rows):
    return saved(workbook(Feuil1=rows))


def srt(sentences, seconds=4):
    def clock(time):
        return f"{time // 3600:02}:{time // 60 % 60:02}:{time % 60:02},000"

    cues = (
        f"{n + 1}\n{clock(n * seconds)} --> {clock((n + 1) * seconds - 1)}\n{text}\n"
        for n, text in enumerate(sentences)
    )
    return "\n".join(cues).encode()


def story_files():
    return {
        "story.txt": "\n\n".join(STORY).encode(),
        "story.md": "\n\n".join(STORY).replace("petit", "**petit**").encode(),
        "story.html": f"<nav>Accueil</nav><p>{'</p><p>'.join(STORY)}</p>".encode(),
        "story.docx": docx(STORY),
        "story.odt": odt(STORY),
        "story.epub": epub({"Un": STORY[:1], "Deux": STORY[1:]}),
        "story.pdf": pdf([STORY[:1], STORY[1:]]),
        "story.csv": "\n".join(["id;phrase", *(f"{n};{text}" for n, text in enumerate(SENTENCES))]).encode(),
        "story.xlsx": xlsx([["id", "phrase"], *enumerate(SENTENCES)]),
        "story.srt": srt(SENTENCES),
    }
