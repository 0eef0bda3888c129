"""Tells what a file is from its content and its name, and names the cause when it cannot be rated."""

import re
from pathlib import PurePath
from typing import Literal

from lisible.errors import LisibleError
from lisible.files.archives import encrypted, open_archive
from lisible.files.decoding import decode_page, decode_text

FileFormat = Literal["text", "markdown", "html", "csv", "subtitles", "pdf", "docx", "odt", "epub", "xlsx"]

_SUFFIXES: dict[FileFormat, tuple[str, ...]] = {
    "text": (".txt", ".text", ".lrc"),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm", ".xhtml"),
    "csv": (".csv", ".tsv", ".tab"),
    "subtitles": (
        ".srt",
        ".vtt",
        ".ass",
        ".ssa",
        ".sbv",
        ".ttml",
        ".dfxp",
        ".itt",
        ".json3",
        ".srv1",
        ".srv3",
    ),
    "pdf": (".pdf",),
    "docx": (".docx",),
    "odt": (".odt",),
    "epub": (".epub",),
    "xlsx": (".xlsx",),
}
FORMAT_OF_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes}
# Documents in other formats. In a folder they are tried all the same, so that each gets its advice.
OTHER_DOCUMENT_SUFFIXES = frozenset(
    {".doc", ".docm", ".dotx", ".rtf", ".wps", ".pages", ".xls", ".xlsm", ".xlsb", ".ods", ".numbers"}
    | {".ppt", ".pptx", ".pps", ".ppsx", ".odp", ".mobi", ".azw", ".azw3", ".djvu"}
)
_DESCRIPTIONS: dict[FileFormat, str] = {
    "text": "plain text",
    "html": "a web page",
    "subtitles": "a subtitle file",
    "pdf": "a PDF",
    "docx": "a Word document",
    "odt": "an OpenDocument text",
    "epub": "an EPUB book",
    "xlsx": "an Excel workbook",
}
_MEMBERS: dict[str, FileFormat] = {
    "word/document.xml": "docx",
    "word/document2.xml": "docx",
    "xl/workbook.xml": "xlsx",
    "META-INF/container.xml": "epub",
}
_IMPORT_ADVICE = "import it as a word list, in the options or with `lisible learner import-words`"
_UNSUPPORTED = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP": "an image. Lisible needs text",
    rb"ID3[\0-\x04]|OggS\0|fLaC|RIFF.{4}(?:WAVE|AVI )|\0.{3}ftyp|\x1aE\xdf\xa3": (
        "sound or video. Rate its subtitle file"
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "a compressed archive. Unpack it first",
    rb"\xd0\xcf\x11\xe0": "in an old Word, Excel or PowerPoint format. Save it as DOCX, XLSX or PDF",
    rb"\{\\rtf": "an RTF document. Save it as DOCX",
    rb"SQLite format 3\0": f"a SQLite database. If it is Kindle's vocab.db, {_IMPORT_ADVICE}",
    rb".{60}BOOKMOBI": "a Kindle book. Convert it to EPUB",
}
_ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")
_OPENING_BYTES = 16_384
# A space or a line's end, but not such a byte within a surrogate pair of UTF-16.
_GAP = re.compile(rb"[ \n](?![\xdc-\xdf])")
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,1024}%PDF-")
_WEB_PAGE = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.{0,500}?-->\s*+)?<(?:!doctype html|html)", re.I | re.S
)


def packed_format(data: bytes) -> FileFormat | None:
    """The format of a file that is not plain text. Refuses those that Lisible cannot read."""
    if _PDF.match(data):
        return "pdf"
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        return _archive_format(data)
    if data.startswith(b"\xd0\xcf\x11\xe0") and _ENCRYPTED_OFFICE in data:
        raise encrypted("Office file")
    for signature, cause in _UNSUPPORTED.items():
        if re.match(signature, data, re.S):
            raise _unsupported(cause)
    return None


def text_of(data: bytes) -> str:
    """The content of a file that has to be text."""
    if packed := packed_format(data):
        raise LisibleError("mislabelled_file", f"This is {_DESCRIPTIONS[packed]}, not plain text.", 415)
    text = decode_text(data)
    if not text or text.isspace():
        raise LisibleError("empty_file", "This file is empty.", 422)
    return text


def opening_of(data: bytes) -> str:
    """Enough of a text file to tell what it is, however large it is."""
    # At an even offset, so that no character is cut in UTF-16.
    gap = _GAP.search(data, _OPENING_BYTES)
    opening = decode_page(data[: gap.start() + gap.start() % 2] if gap else data)
    return opening if opening.strip() else text_of(data)


def format_of(data: bytes, name: str) -> FileFormat:
    """Content decides where the name says nothing. Where the two disagree, the user is told."""
    suffix = PurePath(name).suffix.lower()
    named = FORMAT_OF_SUFFIX.get(suffix)
    packed = packed_format(data)
    found = packed or _text_format(opening_of(data))
    if named in (None, found) or (not packed and named == "text"):
        return found
    if (
        named
        and not packed
        and (named == "markdown" or (found == "text" and named in ("html", "csv", "subtitles")))
    ):
        return named
    message = (
        f"This file is named {suffix} but is {_DESCRIPTIONS[found]}. Rename it to {_SUFFIXES[found][0]}."
    )
    raise LisibleError("mislabelled_file", message, 415)


def _text_format(text: str) -> FileFormat:
    from lisible.files.subtitles.formats import is_subtitles

    return "html" if _WEB_PAGE.match(text) else "subtitles" if is_subtitles(text) else "text"


def _archive_format(data: bytes) -> FileFormat:
    names = set(open_archive(data).namelist())
    for member, kind in _MEMBERS.items():
        if member in names:
            return kind
    # OpenDocument stores its media type first, uncompressed.
    if b"opendocument.text" in data[:200]:
        return "odt"
    if b"opendocument.spreadsheet" in data[:200]:
        raise _unsupported("an OpenDocument spreadsheet. Save it as XLSX or CSV")
    if "ppt/presentation.xml" in names or b"opendocument.presentation" in data[:200]:
        raise _unsupported("a presentation. Export it as PDF")
    if any(name.startswith("collection.anki2") for name in names):
        raise _unsupported(f"an Anki deck. To add its words, {_IMPORT_ADVICE}")
    if "Index/Document.iwa" in names:
        raise _unsupported("from Pages, Numbers or Keynote. Export it as DOCX, XLSX or PDF")
    raise _unsupported("a ZIP archive that is not DOCX, ODT, XLSX or EPUB. Unpack it first")


def _unsupported(cause: str) -> LisibleError:
    return LisibleError("unsupported_file", f"This file is {cause}.", 415)
