"""Understands what a user types to name a page: a title, an address or a revision."""

import re
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, unquote, urlsplit

from lisible.errors import LisibleError
from lisible.rating.readability.languages import listed_code

_ADDRESS = re.compile(r"(?:https?:)?//|(?=[\w.-]*wikipedia\.org/)", re.IGNORECASE)
_HOST = re.compile(r"([a-z-]+)(?:\.m)?\.wikipedia\.org")
# Chinese and Serbian addresses may name a script in place of `wiki`.
_TITLE_PATH = re.compile(r"/(?:wiki|(?:zh|sr)(?:-\w+)?)/(.+)")
# Shorter numbers are taken for titles, since years have articles.
_REVISION = re.compile(r"rev: ?([0-9]{1,12})|([0-9]{5,12})", re.IGNORECASE)
# `Special` has another name in each language, so any namespace is accepted before these page names.
_LINK_TO_REVISION = re.compile(r"[^:/]+:(?:Perma(?:nent)?Link|Lien ?permanent)/([0-9]+)", re.IGNORECASE)
_LINK_TO_DIFF = re.compile(
    r"[^:/]+:(?:Mobile)?Diff/(?:([0-9]+)(?:/|\.\.\.))?([0-9]+|prev|next|cur)", re.IGNORECASE
)
_NUMBER = re.compile(r"[1-9][0-9]{0,11}")
_TITLE = re.compile(r"[^|<>\[\]{}\x00-\x1f\ud800-\udfff]{1,255}")


@dataclass(frozen=True)
class Page:
    """A revision if `revision_id` is set, otherwise the latest under `title`."""

    lang: str
    title: str = ""
    revision_id: int | None = None
    compared_with: Page | None = None
    """The older side, where an address names both sides of a difference."""


def parse_page(typed: str, lang: str) -> Page:
    """An address brings its own language."""
    typed = typed.strip()
    if start := _ADDRESS.match(typed):
        return _parse_address("//" + typed[start.end() :])
    lang = listed_code(lang.strip().lower())
    if revision := _REVISION.fullmatch(typed):
        return Page(lang, revision_id=int(revision[1] or revision[2]))
    return parse_title(lang, typed.partition("#")[0])


def _parse_address(address: str) -> Page:
    try:
        parts = urlsplit(address)
    except ValueError:
        raise _invalid("That address cannot be read.") from None
    host = _HOST.fullmatch(parts.hostname or "")
    if not host or host[1] == "www":
        raise _invalid("That is not the address of a Wikipedia article.")
    lang, query = listed_code(host[1]), dict(parse_qsl(parts.query))
    path = _TITLE_PATH.fullmatch(unquote(parts.path))
    if "direction" in query:
        raise _create_relative_revision_error()
    title = path[1] if path else query.get("title", "")
    return parse_title(lang, title, query.get("oldid", ""), query.get("diff", ""))


def parse_title(lang: str, title: str, old: str = "", new: str = "") -> Page:
    """Parse `title` and the URL parameters `oldid` (`old`) and `diff` (`new`)."""
    title = title.replace("_", " ").strip()
    if link := _LINK_TO_REVISION.fullmatch(title):
        title, old = "", link[1]
    elif link := _LINK_TO_DIFF.fullmatch(title):
        title, old, new = "", link[1] or "", link[2].lower()
    if new == "next" or (new in ("cur", "0") and not title):
        raise _create_relative_revision_error()
    older = _numbered(lang, old) if old else None
    if new in ("", "prev"):
        return older or _titled(lang, title)
    newer = _titled(lang, title) if new in ("cur", "0") else _numbered(lang, new)
    return replace(newer, compared_with=older)


def _numbered(lang: str, number: str) -> Page:
    if not _NUMBER.fullmatch(number):
        raise _invalid("The revision in that address is not a number.")
    return Page(lang, revision_id=int(number))


def _titled(lang: str, title: str) -> Page:
    if not _TITLE.fullmatch(title):
        raise _invalid("That is no title that a page can have.")
    return Page(lang, title)


def _create_relative_revision_error() -> LisibleError:
    return _invalid("That address names a revision relative to another. Use the revision's permanent link.")


def _invalid(cause: str) -> LisibleError:
    return LisibleError("invalid_page", f"{cause} Give a title, an article's address, or rev:NUMBER.")
