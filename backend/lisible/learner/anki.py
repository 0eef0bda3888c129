"""Saved words as an Anki deck. Every id is fixed, so that a second export updates the same cards."""

import io
import itertools
import sqlite3
import time
import zipfile
from contextlib import closing
from html import escape

import genanki

from lisible.languages import LANGS, LANGUAGES
from lisible.languages.conventions import conventions_of
from lisible.learner.saved import MeaningSource, SavedWord
from lisible.rating.meanings import in_one_line

# Anki keeps whichever is newer, so the note type and undated words carry a date before any edit.
_LONG_AGO = 1_600_000_000
# A meaning that Lisible has filled in replaces a poorer one in Anki, and is still older than any edit there.
_SECONDS_NEWER: dict[MeaningSource | None, int] = {"plain": 1, "dictionary": 2}
_NOTE_TYPE = genanki.Model(
    1_624_337_000,
    "Lisible word",
    fields=[{"name": name} for name in ("Word", "Meaning", "Sentence", "Source")],
    templates=[
        {
            "name": "Recognise",
            "qfmt": "<h1>{{Word}}</h1><p>{{Sentence}}</p>",
            "afmt": '{{FrontSide}}<hr id="answer"><p>{{Meaning}}</p><small>{{Source}}</small>',
        }
    ],
    css=".card { font: 20px/1.5 sans-serif; text-align: center; }",
)


def as_anki(words: list[SavedWord]) -> bytes:
    decks, stamps = [], []
    for lang in LANGS:
        deck = genanki.Deck(conventions_of(lang).anki_deck_id, f"Lisible::{LANGUAGES[lang].name}")
        for word in (each for each in words if each.lang == lang):
            note = _note(word)
            deck.add_note(note)
            stamps.append(
                (max(word.changed, _LONG_AGO) + _SECONDS_NEWER.get(word.meaning_from, 0), note.guid)
            )
        decks.append(deck)
    package = genanki.Package([deck for deck in decks if deck.notes] or decks)
    archive = io.BytesIO()
    # Built in memory, because genanki's own `write_to_file` leaves a copy in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as collection, zipfile.ZipFile(archive, "w") as files:
        package.write_to_db(collection.cursor(), _LONG_AGO, itertools.count(time.time_ns() // 10**6))
        ids = dict(collection.execute("SELECT guid, id FROM notes"))
        collection.executemany(
            "UPDATE notes SET mod = ? WHERE id = ?", [(at, ids[guid]) for at, guid in stamps]
        )
        collection.commit()
        files.writestr("collection.anki2", collection.serialize())
        files.writestr("media", "{}")
    return archive.getvalue()


def _note(word: SavedWord) -> genanki.Note:
    fields = [_text(word.lemma), _meaning(word), _sentence(word), _source(word)]
    guid = genanki.guid_for("lisible", word.lang, word.lemma)
    return genanki.Note(_NOTE_TYPE, fields, guid=guid, tags=[word.level])


def _meaning(word: SavedWord) -> str:
    """Plain words share its field, since Anki does not update the notes of a type that has gained one."""
    plain = in_one_line(word.plain)
    return _text(word.meaning) + (f"<br><i>{_text(plain)}</i>" if plain not in word.meaning else "")


def _text(text: str) -> str:
    """Anki reads fields as HTML, separates them with U+001F, and plays `[sound:…]`."""
    return escape(text).replace("\x1f", " ").replace("\0", "").replace("[", "&#91;").replace("\n", "<br>")


def _sentence(word: SavedWord) -> str:
    edges = [0, *(edge for span in word.spans for edge in span), None]
    pieces = (_text(word.sentence[start:end]) for start, end in itertools.pairwise(edges))
    marked = "".join(f"<b>{piece}</b>" if number % 2 else piece for number, piece in enumerate(pieces))
    return marked.replace("</b> <b>", " ").replace("</b><b>", "")


def _source(word: SavedWord) -> str:
    label = _text(word.title or word.source)
    is_link = word.source.startswith(("http://", "https://"))
    return f'<a href="{_text(word.source)}">{label}</a>' if is_link else label
