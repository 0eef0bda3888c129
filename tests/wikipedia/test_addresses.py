import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.errors import LisibleError
from lisible.rating.readability.languages import NAMES
from lisible.sources.wikipedia.address import Page, parse_page
from lisible.sources.wikipedia.api import Api
from lisible.sources.wikipedia.special_pages import resolve_page

INDEX = "https://fr.wikipedia.org/w/index.php?title=Chat"


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        (" Black_hole#History ", Page("en", "Black hole")),
        ("1984", Page("en", "1984")),
        ("AC/DC", Page("en", "AC/DC")),
        ("Who Are You?", Page("en", "Who Are You?")),
        ("rev:42", Page("en", revision_id=42)),
        ("1350687796", Page("en", revision_id=1350687796)),
        ("https://fr.m.wikipedia.org/wiki/%C3%89t%C3%A9#Climat", Page("fr", "Été")),
        ("simple.wikipedia.org/wiki/C++", Page("simple", "C++")),
        ("HTTPS://DE.Wikipedia.org/wiki/90210", Page("de", "90210")),
        ("https://zh.wikipedia.org/zh-tw/猫", Page("zh", "猫")),
        ("https://fr.wikipedia.org/wiki/Special:PermanentLink/7", Page("fr", revision_id=7)),
        (f"{INDEX}&oldid=7", Page("fr", revision_id=7)),
        (f"{INDEX}&diff=prev&oldid=7", Page("fr", revision_id=7)),
        (f"{INDEX}&diff=9&oldid=7", Page("fr", "", 9, Page("fr", revision_id=7))),
        (f"{INDEX}&diff=cur&oldid=7", Page("fr", "Chat", None, Page("fr", revision_id=7))),
        ("https://fr.wikipedia.org/wiki/Special:Diff/7/9", Page("fr", "", 9, Page("fr", revision_id=7))),
        ("https://fr.wikipedia.org/wiki/Sp%C3%A9cial:Diff/9", Page("fr", revision_id=9)),
        ("fr.wikipedia.org/wiki/Spécial:Diff/7/prev", Page("fr", revision_id=7)),
        ("fr.wikipedia.org/wiki/Spécial:Lien_permanent/7", Page("fr", revision_id=7)),
        ("fr.m.wikipedia.org/wiki/Spécial:MobileDiff/7...9", Page("fr", "", 9, Page("fr", revision_id=7))),
        ("de.wikipedia.org/w/index.php?title=Spezial:Diff/9", Page("de", revision_id=9)),
        ("Spécial:Diff/9", Page("en", revision_id=9)),
        ("Loose Change: 9/11", Page("en", "Loose Change: 9/11")),
    ],
)
def test_what_users_type_is_understood(typed, page):
    assert parse_page(typed, "en") == page


@pytest.mark.parametrize(
    ("typed", "lang", "code"),
    [
        ("", "en", "invalid_page"),
        ("Cat|Dog", "en", "invalid_page"),
        ("https://example.test/wiki/Cat", "en", "invalid_page"),
        ("https://en.wikipedia.org.example.test/wiki/Cat", "en", "invalid_page"),
        ("https://en.wikipedia.org@example.test/wiki/Cat", "en", "invalid_page"),
        ("Spécial:Diff/7/next", "fr", "invalid_page"),
        ("Spécial:Diff/7/cur", "fr", "invalid_page"),
        (f"{INDEX}&oldid=seven", "en", "invalid_page"),
        (f"{INDEX}&oldid=7&direction=next", "en", "invalid_page"),
        ("https://ceb.wikipedia.org/wiki/Iring", "en", "unsupported_language"),
        ("Cat", "example.test/", "unsupported_language"),
    ],
)
def test_anything_else_is_refused(typed, lang, code):
    with pytest.raises(LisibleError) as refusal:
        parse_page(typed, lang)
    assert refusal.value.code == code


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["", "https://", "https://en.wikipedia.org/", f"{INDEX}&diff="]), st.text())
def test_the_language_always_comes_from_the_list(start, rest):
    try:
        lang = parse_page(start + rest, "en").lang
    except LisibleError:
        return
    assert lang in NAMES


@pytest.mark.parametrize(
    ("title", "expected", "request_count"),
    [
        ("Especial:Diferencias/7/9", Page("es", "", 9, Page("es", revision_id=7)), 1),
        ("Special:enlace_permanente/7", Page("es", revision_id=7), 1),
        ("Especial:Registro/7", Page("es", "Especial:Registro/7"), 1),
        ("Usuaria:Diferencias/7", Page("es", "Usuaria:Diferencias/7"), 1),
        ("Especial:Diff/7", Page("es", revision_id=7), 0),
        ("Gato", Page("es", "Gato"), 0),
    ],
)
def test_localized_special_pages_are_resolved_by_the_wiki(wiki, title, expected, request_count):
    assert resolve_page(f"https://es.wikipedia.org/wiki/{title}", "en", Api()) == expected
    assert len(wiki.requests) == request_count
