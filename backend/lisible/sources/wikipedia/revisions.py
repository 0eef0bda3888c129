"""Fetches one revision of an article, or says why it is not one."""

import re
from dataclasses import dataclass
from typing import Any

from lisible.errors import LisibleError
from lisible.sources.wikipedia.address import Page
from lisible.sources.wikipedia.api import Api, unavailable

# `#REDIRECT` has another name in each language.
_REDIRECT = re.compile(r"\s*#[^\s\[\]:]{2,30}\s*:?\s*\[\[([^\]|]{1,255})")


@dataclass(frozen=True)
class Revision:
    lang: str
    title: str
    id: int
    parent_id: int | None
    html: str

    @property
    def url(self) -> str:
        return f"https://{self.lang}.wikipedia.org/w/index.php?oldid={self.id}"


def fetch_revision(page: Page, api: Api) -> Revision:
    try:
        return _fetch(page, api)
    except LookupError, TypeError, AttributeError, ValueError:
        raise unavailable("Wikipedia's reply is not in the form that Lisible knows.") from None


def _fetch(page: Page, api: Api) -> Revision:
    facts = _page_facts(page, api)
    title, stored = facts["title"], (facts.get("revisions") or [{}])[0]
    if facts["ns"] != 0:
        message = f"“{title}” is not an article: talk, user, category and other such pages are not scored."
        raise LisibleError("not_an_article", message)
    revision_id = int(facts["lastrevid"] if page.revision_id is None else page.revision_id)
    # The page's flags describe it as it is today, which an old revision need not share.
    today = facts if facts.get("lastrevid", revision_id) == revision_id else {}
    target = _REDIRECT.match(stored.get("slots", {}).get("main", {}).get("content", ""))
    if target or today.get("redirect"):
        advice = f"Ask for “{target[1]}”." if target else "Ask for the article that it leads to."
        raise LisibleError("redirect", f"“{title}” is a redirect. {advice}")
    _refuse_disambiguation(title, today.get("pageprops", {}))
    # `oldid` renders this very revision; `prop=extracts` would give today's text.
    parsed = _ask(api, page, action="parse", oldid=revision_id, prop="text|properties")["parse"]
    _refuse_disambiguation(title, parsed.get("properties", {}))
    return Revision(page.lang, title, revision_id, stored.get("parentid") or None, parsed["text"].strip())


def _page_facts(page: Page, api: Api) -> dict[str, Any]:
    subject = {"titles": page.title} if page.revision_id is None else {"revids": str(page.revision_id)}
    query = _ask(
        api,
        page,
        action="query",
        prop="info|pageprops|revisions",
        ppprop="disambiguation",
        rvprop="ids|content",
        rvslots="main",
        **subject,
    )["query"]
    facts: dict[str, Any] = (query.get("pages") or [{"missing": True}])[0]
    if facts.get("missing") or facts.get("invalid"):
        raise _not_found(page)
    return facts


def _ask(api: Api, page: Page, **parameters: str | int) -> dict[str, Any]:
    reply = api.call(page.lang, **parameters)
    if "error" not in reply:
        return reply
    code = reply["error"]["code"]
    if code in ("nosuchrevid", "missingtitle"):
        raise _not_found(page)
    if code == "permissiondenied":
        raise LisibleError("hidden_revision", "The text of that revision has been deleted or hidden.")
    raise unavailable(f"Wikipedia answered with the error “{code}”. Try again later.")


def _refuse_disambiguation(title: str, properties: dict[str, str]) -> None:
    # The property's value is an empty string.
    if "disambiguation" in properties:
        message = f"“{title}” is a disambiguation page. Ask for one of the articles that it lists."
        raise LisibleError("disambiguation", message)


def _not_found(page: Page) -> LisibleError:
    wiki = f"{page.lang}.wikipedia.org"
    if page.revision_id is None:
        message = f"{wiki} has no page “{page.title}”. Check its spelling, its capitals and the language."
        return LisibleError("page_not_found", message)
    message = f"{wiki} has no revision {page.revision_id}. Each language numbers its own revisions."
    return LisibleError("revision_not_found", message)
