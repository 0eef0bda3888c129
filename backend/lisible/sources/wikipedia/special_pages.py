"""Resolves revision links whose special page has a localized name, such as `Especial:Diferencias/7`."""

import re

from lisible.sources.wikipedia.address import Page, parse_page, parse_title
from lisible.sources.wikipedia.api import Api, unavailable

_NUMBERED_SUBPAGE = re.compile(r"([^:/]+:[^ :/][^:/]*)/([0-9]+(?:/\w+)?)")
_REVISION_PAGES = ("Diff", "MobileDiff", "PermanentLink")
_SPECIAL_NAMESPACE_ID = -1


def resolve_page(text: str, lang: str, api: Api) -> Page:
    """Parse `text`. If its title has the form `Namespace:Name/number`, look it up in the wiki's aliases."""
    page = parse_page(text, lang)
    match = _NUMBERED_SUBPAGE.fullmatch(page.title)
    name = match and _fetch_aliases(page.lang, api).get(match[1].casefold())
    return parse_title(page.lang, f"Special:{name}/{match[2]}") if match and name else page


def _fetch_aliases(lang: str, api: Api) -> dict[str, str]:
    """Map each case-folded `namespace:alias` title to its canonical name in `_REVISION_PAGES`."""
    response = api.call(
        lang, action="query", meta="siteinfo", siprop="namespaces|namespacealiases|specialpagealiases"
    )
    try:
        site_info = response["query"]
        namespaces = [
            "Special",
            site_info["namespaces"][str(_SPECIAL_NAMESPACE_ID)]["name"],
            *(row["alias"] for row in site_info["namespacealiases"] if row["id"] == _SPECIAL_NAMESPACE_ID),
        ]
        return {
            f"{namespace}:{alias}".replace("_", " ").casefold(): special_page["realname"]
            for special_page in site_info["specialpagealiases"]
            if special_page["realname"] in _REVISION_PAGES
            for alias in special_page["aliases"]
            for namespace in namespaces
        }
    except LookupError, TypeError:
        raise unavailable("Wikipedia's response does not list its special page aliases.") from None
