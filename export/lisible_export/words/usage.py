"""How often each form is used: at large, and by kind of text and case in the unlabelled sentences."""

import math
import re
from collections import Counter
from pathlib import Path

import wordfreq

from lisible.languages import Lang
from lisible.rating.words.model import LATIN_WORD
from lisible_export.corpora import data_files, labelled_sentences, read_json_lines, unlabelled_sentences
from lisible_export.languages import TRAINING
from lisible_export.languages.lemmatiser import Usage

_TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*(?:'(?:hui|un|t)\b)?")
# A capital says nothing after punctuation that may open a sentence.
_CLAUSE_BREAK = re.compile(r"[.!?:«\"“—–]")
_GENRES = {
    "tatoeba": ("tatoeba",),
    "children": ("storybooks", "fairytales", "vikidia"),
    "talk": ("dialogue", "commonvoice", "ud-parisstories", "ud-rhapsodie", "ud-ewt", "ud-gum", "ud-fqb"),
    "reference": ("wikipedia", "news", "ud-gsd", "ud-pud", "ud-sequoia"),
    "politics": ("parliament", "state-of-the-union"),
    "novels": ("gutenberg", "theatre", "wikisource", "framabook"),
}


def zipf(frequency: float) -> float:
    return math.log10(frequency + 3e-9) + 9


def read_usage(data: Path, lang: Lang) -> Usage:
    by_genre: dict[str, Counter[str]] = {genre: Counter() for genre in _GENRES}
    inside = Counter[str]()
    for source, sentences in unlabelled_sentences(data, lang).items():
        genre = next(genre for genre, sources in _GENRES.items() if source.startswith(sources))
        text = ".".join(sentences)
        by_genre[genre].update(_TOKEN.findall(text.lower()))
        for clause in _CLAUSE_BREAK.split(text):
            inside.update(_TOKEN.findall(clause)[1:])
    for genre, texts in _graded_texts(data, lang).items():
        by_genre[genre] = Counter(_TOKEN.findall(" ".join(texts).lower()))
    lower, capitalised = Counter[str](), Counter[str]()
    for token, count in inside.items():
        (lower if token.islower() else capitalised)[token.lower()] += count
    listed = wordfreq.get_frequency_dict(lang, "large")
    frequency = {form: value for form, value in listed.items() if LATIN_WORD.fullmatch(form)}
    # The frequency lists cut compounds at the hyphen.
    total = inside.total()
    frequency |= {form: count / total for form, count in lower.items() if "-" in form}
    return Usage(frequency, by_genre, lower, capitalised)


def _graded_texts(data: Path, lang: Lang) -> dict[str, list[str]]:
    """Texts written for learners, by band; and easy and hard versions of the same articles."""
    facts = TRAINING[lang].words
    rows = read_json_lines(data / "texts" / facts.graded_texts)
    graded = [(row["text"], float(row["level"])) for row in rows]
    graded += labelled_sentences(data, facts.graded_sentences, "train")
    pairs = [row for path in data_files(data / "pairs", f"{lang}-*") for row in read_json_lines(path)]
    return {
        **{band: [text for text, level in graded if "ABC"[int(level - 0.5) // 2] == band] for band in "ABC"},
        **{side: [row[side] for row in pairs] for side in ("easy", "hard")},
    }
