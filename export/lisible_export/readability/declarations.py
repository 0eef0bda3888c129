"""The Universal Declaration of Human Rights: one text in nearly every language that gets a score."""

from pathlib import Path

import lxml.html

from lisible.errors import LisibleError
from lisible.rating.readability.languages import supported_code

_ARTICLES = 30
_DECLARED_AS = {"als": "sq", "zlm-Latn": "ms"}


def read_declarations(folder: Path) -> dict[str, list[str]]:
    """The articles in each language, from the version with the plainest tag."""
    files = sorted(folder.glob("[a-z]*.html"))
    pages = [lxml.html.fromstring(file.read_text(encoding="utf-8")) for file in files]
    declarations: dict[str, list[str]] = {}
    for page in sorted(pages, key=lambda page: (len(page.get("lang")), "Cyrl" in page.get("lang"))):
        articles = ["\n\n".join(p.text_content() for p in each.iter("p")) for each in page.iter("article")]
        try:
            lang = supported_code(_DECLARED_AS.get(page.get("lang"), page.get("lang")))
        except LisibleError:
            continue
        if len(articles) == _ARTICLES and all(articles):
            declarations.setdefault(lang, articles)
    return declarations
