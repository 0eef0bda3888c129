"""What a table of conjugations, such as the Lefff, says that each verb form can be."""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

_FORM_OF_CODE = {
    "P": "present",
    "I": "imperfect",
    "F": "future",
    "J": "past",
    "C": "conditional",
    "S": "subjunctive",
    "T": "past-subjunctive",
    "Y": "imperative",
    "W": "infinitive",
    "G": "gerund",
    "K": "participle",
}


class Conjugated(NamedTuple):
    lemma: str
    verb_form: str
    person: int


Conjugations = dict[str, list[Conjugated]]


def read_conjugations(data: Path, lang: str) -> Conjugations:
    """By form. Empty for a language that has no such table."""
    readings = defaultdict(list)
    for path in (data / "words").glob(f"{lang}-*-conjugations.json"):
        for lemma, tenses in json.loads(path.read_bytes()).items():
            for code in sorted(tenses.keys() & _FORM_OF_CODE.keys()):
                for person, form in enumerate(tenses[code]):
                    if form and form != "NA":
                        readings[form].append(Conjugated(lemma, _FORM_OF_CODE[code], person))
    return dict(readings)


def verb_forms(conjugations: Conjugations, form: str) -> frozenset[str]:
    return frozenset(reading.verb_form for reading in conjugations.get(form.lower(), ()))
