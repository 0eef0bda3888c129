"""From the text of one cell to the lemmas that it holds."""

import html
import re
from collections.abc import Iterable

from lisible.languages import LANGUAGES, Lang
from lisible.languages.conventions import conventions_of
from lisible.learner.lemmas import belonging, expression_named, lemma_to_keep, lemmas_of_form
from lisible.rating.meanings import verb_prefixes
from lisible.runtime.frequencies import DETECTOR
from lisible.text.detect import judge_blocks
from lisible.text.normalise import normalise
from lisible.text.words import find_words

# How well a word that no list has belongs to a language. Anything lower points to another language.
UNLISTED = 0.4

_LONGEST_CELL = 1000
_LONGEST_ENTRY = 200
_LAST_LATIN_LETTER = "\u024f"
_SHORT_LABEL = (
    r"(?:[nv]?[mf]|n|v|vb|vt|vi|vtr|vpr|tr|intr|pr|adj|adv|pl|[mf]pl|n[mf]pl|sg|masc|fém|fem|inv|irr|irreg"
    r"|prep|prép|conj|pron|fam|qqn|qqch|qn|qch|sb|sth)\b"
)
_LONG_LABEL = r"(?:nom|noun|verbe?|adjecti(?:f|ve)|adverbe?|masculine?|f[ée]minine?|pluriel|plural)\b"
_LABELS = re.compile(rf"(?:(?:{_SHORT_LABEL}|{_LONG_LABEL})[\s./]*+)++", re.I)
_LABELS_AFTER = re.compile(rf"(?<=\w)\s++(?:{_SHORT_LABEL}[\s./]*+)++$", re.I)
_OTHER_ARTICLE = re.compile(r"\b(?:le|un) ?[/,] ?(?=(?:la|une) \w)", re.I)
_AROUND_WORDS = re.compile(r"^[\W\d]+|[\s.!?…]+$")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)")
_LINE_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.I)
_TAG = re.compile(r"<[^<>]*>")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<=\s)/[^/\s][^/]*/(?!\w)")
_BEFORE_MEANING = re.compile(r"(?<=\S)(?:\s+[-–—]+\s|\s*(?:[=:→–—]|->))")
# What stands for any verb after a preposition, as in `hésiter à faire` and `insist on doing`.
_VERB_PLACEHOLDERS = frozenset({"faire", "do"})
# These need no preposition: `enjoy doing` and `avoid + -ing`.
_GERUND_PLACEHOLDERS = frozenset({"doing", "ing"})
_BETWEEN_WORDS = re.compile(r"[,;\t|/\r\n]")


def plain_text(cell: str) -> str:
    """Without markup, or notes in brackets. Of an Anki cloze, the hidden words."""
    text = cell[:_LONGEST_CELL]
    text = "\n".join(_CLOZE.findall(text)) or text
    return _ASIDE.sub(" ", html.unescape(_TAG.sub("", _LINE_BREAK.sub("\n", text)))).strip()


def split_meaning(cell: str) -> list[str]:
    """`le chat - cat` gives two parts, and a cell without a meaning one."""
    return _BEFORE_MEANING.split(plain_text(cell), maxsplit=1)


def entries_in(cell: str, lang: Lang) -> list[str]:
    """Each word or phrase that the cell lists, without its meaning, grammar labels and other endings."""
    text = _OTHER_ARTICLE.sub("", split_meaning(cell)[0])
    pieces = [entry for piece in _BETWEEN_WORDS.split(text) if (entry := normalise(piece[:_LONGEST_ENTRY]))]
    kept = pieces[:1] + [piece for piece in pieces[1:] if not _is_remark(piece, lang)]
    if len(kept) > 1 and _is_complement(_forms(kept[0], lang)[-1:], lang):
        # In `parler à/de qqn`, the second piece is another preposition of the same verb.
        kept[1:] = [piece for piece in kept[1:] if not _is_complement(_find_bare_forms(piece, lang), lang)]
    return [_LABELS_AFTER.sub("", _without_joined_ending(entry, lang)) for entry in kept]


def is_annotation(entry: str, lang: Lang) -> bool:
    """An article, a label or an ending. A column of these describes the words of another."""
    return entry.lower().removesuffix("'") in {*conventions_of(lang).list_markers, "l"} or _is_remark(
        entry, lang
    )


def lemma_of(entry: str, lang: Lang) -> str | None:
    """`l'eau`, `3. chats` and `to put sth off` each hold one. A title or a sentence holds none."""
    # `de plus` is no `plus` with its article. `se lever` is its verb, whose mark covers both.
    expression = expression_named(_AROUND_WORDS.sub("", entry), lang)
    if expression and not _is_reflexive_verb(expression.lemma, lang):
        return expression.lemma
    forms = _find_head_forms(entry, lang)
    if len(forms) != 1:
        return None
    first_form = next(iter(find_words(entry, lang))).form.lower()
    has_article = first_form != forms[0] and first_form in conventions_of(lang).list_markers - {"to", "se"}
    return lemma_to_keep(forms[0], lang, is_noun=has_article)


def nativeness(entries: Iterable[str], lang: Lang) -> dict[str, float]:
    """For each, from 0 to 1: whether the language has its words, and whether another uses them more."""
    forms = {entry: _find_head_forms(entry, lang) for entry in dict.fromkeys(entries)}
    found = dict.fromkeys(forms, 0.0)
    if latin := [entry for entry, own in forms.items() if own and max(own)[0] <= _LAST_LATIN_LETTER]:
        evidence = DETECTOR.weigh_each([entry.lower() for entry in latin])
        for entry, code in zip(latin, judge_blocks(evidence, [1] * len(latin), None)[0], strict=True):
            listed = sum(belonging(form, lang) for form in forms[entry]) / len(forms[entry])
            found[entry] = listed * (1 - UNLISTED) + (code in (lang, "und")) * UNLISTED
            # The word table lacks many compounds, and the detector judges `baby-foot` by its foreign parts.
            if any("-" in form and not lemmas_of_form(form, lang) for form in forms[entry]):
                found[entry] = max(found[entry], UNLISTED)
    return found


def _is_reflexive_verb(lemma: str, lang: Lang) -> bool:
    return lemma.startswith(tuple(verb_prefixes(lang)[1:])) and len(_forms(lemma, lang)) == 1


def _find_head_forms(entry: str, lang: Lang) -> list[str]:
    """Return the forms of `entry`, or only its head if the rest is a pattern, as in `obéir à qqn`."""
    forms = _forms(entry, lang)
    if len(forms) < 2:
        return forms
    bare_forms = _find_bare_forms(entry, lang)
    head, complement = bare_forms[:1], bare_forms[1:]
    return head if not _is_complement(head, lang) and _is_complement(complement, lang) else forms


def _find_bare_forms(entry: str, lang: Lang) -> list[str]:
    """Return the forms of `entry` without placeholders such as `qqn` and `sth`."""
    return _forms(re.sub(LANGUAGES[lang].expression_rules.listed_additions, " ", entry.lower()), lang)


def _is_complement(forms: list[str], lang: Lang) -> bool:
    """Return whether `forms` holds only prepositions, and verb placeholders after them."""
    prepositions = LANGUAGES[lang].expression_rules.listed_prepositions
    return all(
        form in prepositions or form in _GERUND_PLACEHOLDERS or (index > 0 and form in _VERB_PLACEHOLDERS)
        for index, form in enumerate(forms)
    )


def _forms(entry: str, lang: Lang) -> list[str]:
    forms = [word.form.lower() for word in find_words(entry, lang)]
    while len(forms) > 1 and forms[0] in conventions_of(lang).list_markers:
        del forms[0]
    return forms


def _is_remark(piece: str, lang: Lang) -> bool:
    """A label, or `-euse` after `heureux`."""
    endings = conventions_of(lang).listed_endings
    return bool(_LABELS.fullmatch(piece) or (endings and re.fullmatch(rf"[-–~]\w+|{endings}", piece, re.I)))


def _without_joined_ending(entry: str, lang: Lang) -> str:
    """For `étudiant·e`, `étudiant.e.s` and `ami-e`."""
    conventions = conventions_of(lang)
    if not conventions.listed_endings:
        return entry
    joined = rf"[·•.](?:{conventions.listed_endings})|-(?:{conventions.hyphenated_endings})"
    return re.sub(rf"(?<=\w\w)(?:{joined})(?:[·•.-]s)?\b", "", entry, flags=re.I)
