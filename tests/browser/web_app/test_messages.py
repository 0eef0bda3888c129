from tests.browser.web_app.using import EASY, drop, submit
from tests.files.makers import srt

ALERT = "[role=alert]"


def test_faults_are_worded_in_french_and_follow_the_language(app):
    app.click("#other-language")
    app.click("#rate")
    app.wait_for_text("rien à évaluer", ALERT)
    for name, content, message in (
        ("a.png", b"\x89PNG", "ne lit pas ce type de fichier"),
        ("a.docx", b"Il pleut.", "ne correspond pas"),
        ("a.csv", b"id,text\n1,Il pleut.\n2,Oui, je viens.", "La ligne 3"),
    ):
        drop(app, {name: content})
        app.wait_for_text(message, ALERT)
    app.click("#other-language")
    app.wait_for_text("Row 3 has 3 cells", ALERT)


def test_an_address_and_a_huge_file_say_what_to_do(app):
    submit(app, "https://news.test/un-article")
    app.wait_for_text("Copy the article’s text", ALERT)
    drop(app, {"book.pdf": 70_000_000})
    app.wait_for_text("up to 64 MB. Split", ALERT)


def test_what_was_not_read_is_said_in_a_ranking_and_in_a_report(app):
    pairs = [
        "Nous partons demain matin avec les enfants.\nWe are leaving tomorrow morning with the children.",
        "Je ne sais pas où il est allé.\nI do not know where he went.",
        "Tu veux encore un peu de café ?\nWould you like some more coffee?",
    ]
    app.click("#other-language")
    drop(
        app,
        {"d/film.srt": srt(pairs * 3), "d/a.txt": EASY.encode(), "d/photo.jpg": b"", "d/old.rtf": b"{\\rtf1"},
    )
    app.wait_for_text("Les lignes en anglais", ".partlyRead")
    assert "d/photo.jpg" in app.text(".skipped")
    assert "ne lit pas" in app.text(".failures")
    app.evaluate(
        "() => [...document.querySelectorAll('td button')].find((b) => b.innerText === 'd/film.srt').click()"
    )
    app.wait_for_text("Les lignes en anglais", ".unread")
