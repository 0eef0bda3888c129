"""Finds the row that names a table's columns: by what it says, or by how it differs from the rows below."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from lisible.files.tables.table import Table, is_filled, plain_name

_TEXT_NAME = re.compile(
    r"(?:\w+ )?(?:sentence|phrase|texte?|enonce|contenu|content|passage|paragraphe?|extrait|excerpt)s?"
    r"(?: (?!id|no|num)\w+)?"
)
# What French and English headers are made of, without accents or a plural's s.
_NAME_WORDS = """
    id n no numero number code nom name prenom surname eleve etudiant apprenant student pupil learner
    participant auteur author classe class groupe group date horodateur horodatage timestamp email mail
    courriel note grade mark score niveau level cefr cecr cecrl difficulte difficulty titre title sujet theme
    topic lecon lesson unite unit chapitre chapter categorie category type genre gender nature tag label
    question q reponse answer response consigne prompt instruction exercice exercise redaction essay
    production commentaire comment remarque avis description message exemple example citation quote
    mot word headword terme term expression vocabulaire vocabulary lemme lemma entree entry item pos
    verbe verb noun adjectif adjective adverbe adverb infinitif infinitive traduction translation definition
    sen meaning signification synonyme synonym prononciation pronunciation contexte context recto verso
    front back source cible target original colonne column phrase sentence texte text langue language lang
    fr en es de it pt francai french anglai english espagnol spanish espanol allemand german deutsch italien
    italian italiano portugai portuguese portugue neerlandai dutch arabe arabic chinoi chinese japonai
    japanese russe russian polonai polish turc turkish
"""
_NAMES = frozenset(_NAME_WORDS.split())
_LINKS = frozenset("d de du des l le la en et of in the and first last full famille adresse e".split())  # noqa: SIM905
_DELIMITER = re.compile(r"[,;|\t]")
_NUMBER = re.compile(r"\W*+\d[\W\d]*+")
# A mark, a date, a code such as B1, or an e-mail address.
_DATUM = re.compile(r"\W*+\d[\W\d]*+|\S*[\d@]\S*|\d.*\d:\d\d.*")
_ROWS_SEARCHED = 30

Rows = Sequence[Sequence[str]]


def names_text(row: Sequence[str]) -> bool:
    """Whether this row is a header that says where the text is."""
    names = (plain_name(cell) for cell in row if _is_label(cell) and not _DELIMITER.search(cell))
    has_sentence = any(" " in cell and cell.rstrip().endswith(".") and len(cell) > 12 for cell in row)
    return not has_sentence and any(map(_TEXT_NAME.fullmatch, names))


def find_header(rows: Rows, has_header: bool | None = None) -> int | None:
    """`has_header` is the user's word on the matter. Titles above the header are passed over either way."""
    top = list(islice((index for index, row in enumerate(rows) if is_filled(row)), _ROWS_SEARCHED))
    if not top or has_header is False:
        return None
    filled = {index: sum(bool(cell.strip()) for cell in rows[index]) for index in top}
    named = {index: sum(map(_is_name, rows[index])) for index in top}
    usual = max(Counter(filled.values()).items(), key=lambda pair: (pair[1] * pair[0], pair[0]))[0]
    first_full = next(index for index in top if filled[index] >= usual)

    def is_header(index: int) -> bool:
        row, body = rows[index], [rows[other] for other in top if other > index]
        is_named = names_text(row) or named[index] == filled[index] > 1
        if index <= first_full:
            return is_named or (index == first_full and _differs_from_body(row, body))
        # Further down, "phrase" is more likely one more word of a list.
        return is_named and (index - 1 not in top or _differs_in_kind(row, body))

    # A title may be a word such as "Phrases", but it fills fewer cells than the header.
    return max(
        filter(is_header, top),
        key=lambda index: (filled[index], named[index]),
        default=first_full if has_header else None,
    )


def _is_label(cell: str) -> bool:
    text = cell.strip()
    is_sentence = text.endswith((".", "!", "…", "?")) and " " in text
    return len(text) <= 60 and not is_sentence and not _NUMBER.fullmatch(text)


def _is_name(cell: str) -> bool:
    """`Nom`, `Question 2` or `Réponse de l'élève`."""
    if not _is_label(cell) or cell.rstrip().endswith((".", "!", "?")):
        return False
    words = re.findall(r"[^\W\d]+", plain_name(cell))
    known = [word in _NAMES or word.removesuffix("s") in _NAMES for word in words]
    is_noun_phrase = any(known) and words[0] not in ("l", "le", "la", "the")
    return is_noun_phrase and all(
        is_known or word in _LINKS for word, is_known in zip(words, known, strict=True)
    )


def _columns(row: Sequence[str], body: Rows) -> list[tuple[str, list[str]]]:
    """Each label of the row, with the filled cells below it."""
    return [
        (name.strip(), below)
        for column, name in enumerate(row)
        if name.strip() and _is_label(name)
        if (below := [text[:200] for other in body if (text := Table.cell(other, column).strip())])
    ]


def _differs_from_body(row: Sequence[str], body: Rows) -> bool:
    if _NUMBER.fullmatch(row[0][:60]):
        return False
    columns = _columns(row, body)
    is_all_names = all(_is_name(cell) for cell in row if cell.strip())
    for name, below in columns:
        # A column may hold such names itself (nom, verbe), and a list of words may begin with one.
        is_one_of_many = sum(map(_is_name, below)) * 2 >= len(below)
        is_in_a_list = name.islower() and all(map(str.islower, below)) and not is_all_names
        if _is_name(name) and not is_one_of_many and not is_in_a_list:
            return True
    has_capitals = [name[0].isupper() and all(text[0].islower() for text in below) for name, below in columns]
    is_in_capitals = len(body) > 2 and len(columns) == len(row) > 1 and all(has_capitals)
    return is_in_capitals or _differs_in_kind(row, body)


def _differs_in_kind(row: Sequence[str], body: Rows) -> bool:
    """A word above numbers or codes, or a short label above sentences."""
    for name, below in _columns(row, body):
        if all(map(_NUMBER.fullmatch, below)):
            return True
        if not _DATUM.fullmatch(name) and len(below) > 1 and all(map(_DATUM.fullmatch, below)):
            return True
        is_short = len(name.split()) <= 3 and not name.endswith((".", "!", "?"))
        is_above_sentences = sum(" " in text and not _is_label(text) for text in below) * 2 > len(below)
        if is_short and is_above_sentences and all(map(_is_label, row)):
            return True
    return False
