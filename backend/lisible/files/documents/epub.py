"""EPUB 2 and 3, by chapter, in reading order."""

import posixpath
from urllib.parse import unquote, urldefrag
from zipfile import ZipFile

from lxml import etree

from lisible.errors import LisibleError
from lisible.files import limits
from lisible.files.archives import Element, naming_damage, open_archive, read_member, read_xml
from lisible.files.decoding import decode_page
from lisible.files.documents.document import Document, Part, parts_by_heading, single_spaced
from lisible.files.documents.markup import paragraphs_of, parse_html
from lisible.files.documents.svg import extract_svg_paragraphs

_FEWEST_CHAPTER_FILES = 2
_SVG_TAGS = ("svg", "svg:svg")


def read_epub(data: bytes) -> Document:
    with naming_damage("EPUB book"):
        archive = open_archive(data)
        package_path = read_xml(archive, "META-INF/container.xml").find(".//{*}rootfile").get("full-path")
        package = read_xml(archive, package_path)
        items = {item.get("id"): item for item in package.iter("{*}item")}
        paths = {key: _resolve(package_path, item.get("href")) for key, item in items.items()}
        spine = [
            paths[key]
            for entry in package.iter("{*}itemref")
            if entry.get("linear") != "no" and _is_chapter(items[key := entry.get("idref")])
        ]
        _refuse_drm(archive, spine)
        titles = _chapter_titles(archive, {paths[key]: item for key, item in items.items()})
        parts = _read_parts(archive, list(dict.fromkeys(spine)), titles)
        title = single_spaced(package.findtext(".//{*}title") or "") or None
        return Document(parts, title, package.findtext(".//{*}language"))


def _read_parts(archive: ZipFile, spine: list[str], titles: dict[str, str]) -> list[Part]:
    parts: list[Part] = []
    characters = 0
    unread_images = {name for name in archive.namelist() if name.lower().endswith(".svg")}.difference(spine)
    for path in spine:
        page = _read_page(archive, path)
        _replace_svg_with_text(page, archive, path, unread_images)
        paragraphs = paragraphs_of(page)
        characters += sum(len(paragraph.text) for paragraph in paragraphs)
        limits.refuse_above(characters, limits.MAX_CHARACTERS, "characters")
        heading = paragraphs[0].text if paragraphs and paragraphs[0].heading else ""
        if parts and titles and path not in titles and not heading:
            parts[-1].paragraphs.extend(paragraphs)  # A long chapter, cut into several files.
        else:
            parts.append(Part(titles.get(path) or heading, paragraphs))
    parts = [part for part in parts if part.paragraphs]
    if len(parts) < _FEWEST_CHAPTER_FILES:
        return parts_by_heading([paragraph for part in parts for paragraph in part.paragraphs])
    return parts


def _replace_svg_with_text(page: Element, archive: ZipFile, path: str, unread_images: set[str]) -> None:
    """Replace inline and linked SVG images with paragraphs. Each of `unread_images` is read only once."""
    for element in list(page.iter(*_SVG_TAGS, "img", "object")):
        if next(element.iterancestors(*_SVG_TAGS), None) is not None:
            continue
        if element.tag in ("img", "object"):
            image_path = _resolve(path, element.get("src") or element.get("data") or "")
            if image_path not in unread_images:
                continue
            unread_images.remove(image_path)
            texts = extract_svg_paragraphs(_read_page(archive, image_path))
        else:
            texts = extract_svg_paragraphs(element)
        if texts:
            element.clear(keep_tail=True)
            element.tag = "div"
            for text in texts:
                etree.SubElement(element, "p").text = text


def _chapter_titles(archive: ZipFile, items: dict[str, Element]) -> dict[str, str]:
    """From the table of contents, by file. A file's first entry names it."""
    entries: list[tuple[str, str]] = []
    for path, item in items.items():
        if entries or path not in archive.NameToInfo:
            continue
        if _is_contents(item):
            links = _read_page(archive, path).xpath("(//nav)[1]//a[@href]")
            entries = [(_resolve(path, link.get("href")), link.text_content()) for link in links]
        elif item.get("media-type") == "application/x-dtbncx+xml":
            entries = [
                (_resolve(path, point.find("{*}content").get("src")), point.findtext(".//{*}text") or "")
                for point in read_xml(archive, path).iter("{*}navPoint")
            ]
    return {path: single_spaced(title) for path, title in reversed(entries)}


def _refuse_drm(archive: ZipFile, spine: list[str]) -> None:
    """Fonts are often encrypted in free books, so only the chapters count."""
    if "META-INF/encryption.xml" not in archive.namelist():
        return
    references = read_xml(archive, "META-INF/encryption.xml").iter("{*}CipherReference")
    if not {unquote(reference.get("URI", "")) for reference in references}.isdisjoint(spine):
        raise LisibleError("encrypted_file", "This book is encrypted (DRM), so its text cannot be read.", 422)


def _read_page(archive: ZipFile, path: str) -> Element:
    return parse_html(decode_page(read_member(archive, path)))


def _is_contents(item: Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _is_chapter(item: Element) -> bool:
    media_type = item.get("media-type", "html")
    return ("html" in media_type or media_type == "image/svg+xml") and not _is_contents(item)


def _resolve(base: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(urldefrag(address).url)))
