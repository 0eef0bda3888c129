import random
import struct
from collections import Counter

import pytest

import lisible
from tests.files import makers
from tests.files.makers import STORY

GOOD = makers.story_files()
NOISE = random.Random(3).randbytes(4000)
DRM = '<e><CipherReference URI="book/text/part%200.xhtml"/></e>'
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def declaring_size(data, size):
    place = data.rindex(b"PK\1\2") + 24
    return data[:place] + struct.pack("<I", size) + data[place + 4 :]


BAD = {
    "blank.txt": (b" \r\n\n", "empty_file"),
    "noise.txt": (NOISE, "not_text"),
    "zeros.csv": (bytes(500), "not_text"),
    "photo.pdf": (b"\x89PNG\r\n\x1a\n" + NOISE, "unsupported_file"),
    "old.doc": (OLD_OFFICE, "unsupported_file"),
    "folder.docx": (makers.archive({"a.txt": "Il pleut."}), "unsupported_file"),
    "locked.xlsx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted_file"),
    "locked.pdf": (makers.pdf([STORY], password="secret"), "encrypted_file"),
    "locked.epub": (makers.epub({"Un": STORY}, {"META-INF/encryption.xml": DRM}), "encrypted_file"),
    "scan.pdf": (makers.pdf([[], [], []]), "scanned_pdf"),
    "pdf.docx": (GOOD["story.pdf"], "mislabelled_file"),
    "workbook.csv": (GOOD["story.xlsx"], "mislabelled_file"),
    "text.epub": (GOOD["story.txt"], "mislabelled_file"),
    "page.srt": (b"<!DOCTYPE html><p>Page not found.</p>", "mislabelled_file"),
    "cut.docx": (GOOD["story.docx"][:900], "damaged_file"),
    "cut.pdf": (GOOD["story.pdf"][:300], "damaged_file"),
    "huge.xlsx": (declaring_size(GOOD["story.xlsx"], 2**30), "too_large"),
    "deep.html": (b"<div>" * 5000 + b"Il pleut.", "too_deep"),
    "tags.html": (b"<p>a</p>" * 1_000_001, "too_large"),
    "deep.docx": (makers.archive({"word/document.xml": "<a>" * 5000 + "</a>" * 5000}), "too_deep"),
    "numbers.txt": (b"12 34\n\n56", "no_text"),
    "spanish.txt": (b"El perro come en la cocina con los hijos de mi hermano.", "other_language"),
} | {f"empty-{name}": (b"", "empty_file") for name in GOOD}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_names_its_cause(name):
    data, code = BAD[name]
    with pytest.raises(lisible.LisibleError) as caught:
        lisible.rate_bytes(data, name)
    assert caught.value.code == code


def test_a_document_cannot_pull_in_another_file(tmp_path):
    (tmp_path / "notes.txt").write_text("Mon secret.")
    address = (tmp_path / "notes.txt").as_uri()
    xml = f'<!DOCTYPE d [<!ENTITY x SYSTEM "{address}">]><d><p><t>Il pleut.&x;</t></p></d>'
    report = lisible.rate_bytes(makers.archive({"word/document.xml": xml}), "a.docx")
    assert [sentence.text for sentence in report.sentences] == ["Il pleut."]


def damaged(data, seeded):
    for _ in range(seeded.randint(1, 3)):
        start = seeded.randrange(len(data) + 1)
        junk = seeded.choice(
            [b"", b'"', b"\n", b"\r", b"<", b";", b"\0", b"9", data[start : start + 30], seeded.randbytes(2)]
        )
        data = data[:start] + junk + data[start + seeded.choice([0, 1, 20]) :]
    return data


@pytest.mark.parametrize("name", GOOD)
def test_damage_gives_a_report_or_a_message(name):
    seeded, outcomes = random.Random(name), Counter()
    for _ in range(40):
        data = damaged(GOOD[name], seeded)
        if data.startswith(b"PK") and seeded.random() < 0.7:
            members = makers.members_of(GOOD[name])
            part = seeded.choice(list(members))
            data = makers.archive(members | {part: damaged(members[part], seeded)})
        try:
            report = lisible.rate_bytes(data, name)
            outcomes["report"] += bool(lisible.as_json(report) and lisible.as_csv(report))
        except lisible.LisibleError as error:
            outcomes[error.code] += 1
    assert outcomes.total() == 40
    assert outcomes["report"]
