"""Reads Universal Dependencies treebanks, and lays their labels on Lisible's own tokens."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from lisible.languages import Lang
from lisible.text.tokens import Token, find_tokens
from lisible_export.corpora import Split, data_files, read_lines

# Penn tags say more of an English word than its features do. Other treebanks have none.
_FORM_OF_PENN_TAG = {
    "VB": "infinitive",
    "VBP": "present",
    "VBZ": "present",
    "VBD": "past",
    "VBG": "gerund",
    "VBN": "participle",
    "MD": "modal",
}
_FORM_OF_FEATURES = (
    ({"VerbForm=Inf"}, "infinitive"),
    ({"VerbForm=Part", "Tense=Pres"}, "gerund"),
    ({"VerbForm=Part"}, "participle"),
    ({"Mood=Cnd"}, "conditional"),
    ({"Mood=Imp"}, "imperative"),
    ({"Mood=Sub", "Tense=Imp"}, "past-subjunctive"),
    ({"Mood=Sub", "Tense=Past"}, "past-subjunctive"),
    ({"Mood=Sub"}, "subjunctive"),
    ({"Tense=Imp"}, "imperfect"),
    ({"Tense=Fut"}, "future"),
    ({"Tense=Past"}, "past"),
)
_FURTHEST_SKIP = 12
_IRREGULAR = re.compile("Typo=Yes|Abbr=Yes|Style=Expr")


class TreebankWord(NamedTuple):
    start: int
    end: int
    lemma: str
    tag: str
    number: int
    head: int
    is_regular: bool
    """Treebanks mend a slip or spell out an abbreviation in its lemma, which is no rule of the language."""


class Tagged(NamedTuple):
    """One token's form, with its labels where they are known."""

    form: str
    tag: str | None
    lemma: str | None = None


class TreebankSentence(NamedTuple):
    text: str
    words: list[TreebankWord]

    def tagged(self, lang: Lang) -> list[Tagged]:
        tokens = find_tokens(self.text, lang)
        return [self._label(token, following) for token, following in zip_longest(tokens, tokens[1:])]

    def _label(self, token: Token, following: Token | None) -> Tagged:
        inside = [word for word in self.words if word.start < token.end and word.end > token.start]
        if not inside:
            return Tagged(token.form, None)
        if token.kind == "contraction":
            word = inside[-1] if len(inside) > 1 else None
            return Tagged(token.form, word and word.tag, word and word.lemma)
        if (following and following.kind == "contraction") or inside[0].end == inside[-1].end:
            is_whole = (
                (inside[0].is_regular or len(inside) > 1)
                and inside[0].start == token.start
                and inside[0].end <= token.end
            )
            if token.kind == "other" and not token.form.isalnum() and inside[0].end - inside[0].start > 1:
                return Tagged(token.form, "PUNCT")
            return Tagged(token.form, inside[0].tag, inside[0].lemma if is_whole else None)
        # A compound that the treebank cuts up takes the tag of its head.
        numbers = {word.number for word in inside}
        return Tagged(token.form, [word for word in inside if word.head not in numbers][-1].tag)


def read_treebanks(data: Path, lang: Lang, split: Split) -> dict[str, list[TreebankSentence]]:
    return {
        path.name.split("-")[1]: list(_sentences(read_lines(path)))
        for path in data_files(data / "treebanks", f"{lang}-*-{split}.conllu.gz")
    }


def _sentences(lines: list[str]) -> Iterator[TreebankSentence]:
    sentence = TreebankSentence("", [])
    start = end = shared_until = 0
    for line in lines:
        if line.startswith("# text = "):
            if sentence.words:
                yield sentence
            sentence, end, shared_until = TreebankSentence(line.removeprefix("# text = "), []), 0, 0
        elif line[0].isdigit() and "." not in line.partition("\t")[0]:
            number, form, lemma, pos, penn, features, head, relation, *_ = line.split("\t")
            first, _, last = number.partition("-")
            if int(first) > shared_until:
                start = sentence.text.find(form, end, end + len(form) + _FURTHEST_SKIP)
                start, end = (start, start + len(form)) if start >= 0 else (end, end)
            if last:
                shared_until = int(last)
            else:
                tag = _tag(form, lemma, pos, penn, set(features.split("|")), relation)
                sentence.words.append(
                    TreebankWord(
                        start, end, lemma, tag, int(number), int(head), not _IRREGULAR.search(features)
                    )
                )
    yield sentence


def _tag(form: str, lemma: str, pos: str, penn: str, features: set[str], relation: str) -> str:
    if pos in ("VERB", "AUX"):
        # Only the sentence tells `'s` for `has` from `'s` for `is`.
        if lemma == "have" and form[1:].lower() == "s":
            return "AUX.has"
        named = (name for needed, name in _FORM_OF_FEATURES if needed <= features)
        return f"{pos}.{_FORM_OF_PENN_TAG.get(penn) or next(named, 'present')}"
    if pos == "NOUN" and "Number=Plur" in features:
        return "NOUN.plural"
    if pos == "ADP" and relation == "compound:prt":
        return "ADP.particle"
    return f"{pos}.comparative" if penn in ("JJR", "RBR") and pos in ("ADJ", "ADV") else pos
