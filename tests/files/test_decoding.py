import random

import pytest

import lisible
from lisible.files.decoding import decode_text
from lisible.files.formats import format_of, opening_of
from tests.files import makers

WORDS = ["élève", "ÉTÉ", "NuméroPhrase", "sœur", "À", "où", "5 €", "l’eau", "ÇA", "…", "«\xa0Noël\xa0»"]
SENTENCE = "Ma sœur a déjà payé 5 €."


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8", "\r"), ("utf-16", "\r\n")])
def test_a_few_words_in_any_case_are_read_as_written(encoding, line_end):
    seeded = random.Random(encoding)
    for _ in range(200):
        text = "".join(word + line_end for word in seeded.sample(WORDS, seeded.randint(1, 4)))
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("ISO-8859-15", "iso8859-15"),
        ("macintosh", "mac-roman"),
        ("iso-8859-1", "cp1252"),
        ("iso-8859-1", "utf-8"),
        ("utf-8", "cp1252"),
        ("utf-8", "utf-16"),
        ("unheard-of", "cp1252"),
    ],
)
@pytest.mark.parametrize(
    "meta", ['<meta charset="{}">', '<meta http-equiv=Content-Type content="text/html; charset={}">']
)
def test_a_page_is_read_in_its_declared_charset_unless_that_is_stale(meta, declared, encoding):
    page = f"<html><head>{meta.format(declared)}</head>\n<p>{SENTENCE}</p>".encode(encoding)
    assert lisible.rate_bytes(page, "a.html").sentences[0].text == SENTENCE


@pytest.mark.parametrize("fraction", "¼½¾")
@pytest.mark.parametrize(
    "template",
    [
        "You should eat more fruit. Add {} cup of milk.",
        "Je suis prêt. Ajoutez {} litre de lait.",
        "{} a lemon",
    ],
)
def test_windows_1252_fraction_is_not_decoded_as_a_latin_9_letter(template, fraction):
    text = template.format(fraction)
    assert decode_text(text.encode("cp1252")) == text


def test_a_chapter_of_a_book_is_read_in_its_declared_charset():
    page = f'<?xml version="1.0" encoding="ISO-8859-15"?><html><body><p>{SENTENCE}</p></body></html>'
    book = makers.epub({"Un": []}, {"book/text/part 0.xhtml": page.encode("iso8859-15")})
    assert lisible.rate_bytes(book, "a.epub").sentences[0].text == SENTENCE


def test_utf_16_that_is_cut_short_is_refused():
    with pytest.raises(lisible.LisibleError, match="Save it as UTF-8"):
        decode_text(SENTENCE.encode("utf-16")[:-1])


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n", ""])
@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("text", [SENTENCE, "Il va à Paris.", "Une école.", "I don’t agree."])
def test_single_byte_encoding_is_detected_with_any_line_ending(text, encoding, line_end):
    assert decode_text((text + line_end).encode(encoding)) == text + line_end


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("iso8859-15", "Le bœuf coûte 20 € et ma sœur en a déjà acheté."),
        ("cp850", "Mon frère a reçu une lettre à Noël, et il a répondu très vite."),
        ("utf-16-le", "Mon frère a reçu 12 lettres à Noël."),
        ("utf-16-be", "Mon frère a reçu 12 lettres à Noël."),
        ("cp1252", "It rains. " * 50_000 + "Un café."),
        ("cp1252", "mot;date;score\r\n" + "fenêtre;2024-03-15;0,48213\r\nété;2024-11-02;0,90377\r\n" * 6),
    ],
    ids=lambda value: value[:12],
)
def test_encoding_is_detected_without_a_byte_order_mark(encoding, text):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    [
        "hôtel\r\nélève\r\nforêt\r\n",
        "œuf\r\ncœur\r\n",
        "gâteau;cake\r\nchâteau;castle\r\n",
        "Voilà.",
        "She is naïve.",
        "It was 35° there.",
        "The room is £80 a night.",
    ],
)
def test_short_windows_1252_text_is_decoded(text):
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("stray_bytes", [b"\xe9", b"\x92", b"\xff\xfe"])
@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf"])
def test_utf_8_with_a_stray_byte_keeps_its_accents(prefix, stray_bytes):
    text = "Où est l’hôtel ? À côté du théâtre, près de la forêt, a dit ma sœur. "
    assert decode_text(prefix + text.encode() + b"Un caf" + stray_bytes + b" noir.").startswith(text)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("LA RÉPONSE EST DÉJÀ LÀ", "cp1252"),
        ("LA RÉPONSE EST DÉJÀ LÀ", "mac-roman"),
        ("Я живу в Москве.", "cp1251"),
    ],
)
def test_low_confidence_is_refused_with_its_cause(text, encoding):
    with pytest.raises(lisible.LisibleError, match=r"encoding cannot be identified.*Save it as UTF-8"):
        decode_text(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_long_file_is_told_by_its_opening_wherever_that_ends(encoding):
    for padding in range(6):
        track = makers.srt(["é" * padding, *["Déjà l’été 🙂"] * 500]).decode()
        assert format_of(track.encode(encoding), "a.txt") == "subtitles"


@pytest.mark.parametrize("spelling", ["DERNlÈRE PlÈCE", "NomÉlève;Note", "Lego™ bricks", "Žižek and Željko"])
def test_an_odd_spelling_is_no_sign_of_a_wrong_encoding(spelling):
    text = f"{spelling}\r\n" + f"{SENTENCE}\r\n" * 3
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("emoji", "😊😠🤣")
def test_the_opening_of_one_long_line_is_short_and_cuts_no_character(emoji, encoding):
    for padding in range(4):
        text = "a" * padding + f"é{emoji * 20} " * 2000
        opening = opening_of(f"\ufeff{text}".encode(encoding))
        assert text.startswith(opening)
        assert 1000 < len(opening) < len(text) / 2
