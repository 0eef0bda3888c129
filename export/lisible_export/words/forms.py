"""Decides which forms the model's table holds, the lemma of each, and which are names."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from lisible.languages import LANGUAGES, Lang
from lisible.rating.words import table as word_table
from lisible.rating.words.model import CONTRACTION, is_word
from lisible.text.normalise import without_accents
from lisible_export.languages import TRAINING
from lisible_export.languages.lemmatiser import Lemmatiser, Other, Usage
from lisible_export.languages.word_lists import own_list
from lisible_export.words.usage import zipf

_UNCHECKED_FROM_ZIPF = 2.0
_UNSEEN_IS_NAME_FROM_ZIPF = 3.0
_OFTEN_TYPED_FROM_ZIPF = 2.5
_FOREIGN_FROM_RATIO = 15


@dataclass(frozen=True)
class Forms:
    lemma: dict[str, str]
    other: dict[str, Other]
    usage: dict[str, word_table.Usage]
    """Names are here, and have no lemma."""
    aliases: dict[str, str]
    """Spellings without accents or `œ`, and the form that each stands for."""

    def families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for form, lemma in self.lemma.items():
            families[lemma].append(form)
        for form, (_, lemma) in self.other.items():
            if lemma not in families:
                families[lemma].append(form)
        return dict(families)


def find_forms(data: Path, lang: Lang, usage: Usage) -> Forms:
    facts = TRAINING[lang].words
    dictionary = dict(DefaultDictionaryFactory().get_dictionary(lang))
    lemmatiser = facts.lemmatiser(data, usage, dictionary, facts.listed_levels(data))
    abroad = wordfreq.get_frequency_dict(facts.neighbours[0], "small")
    known = {*lemmatiser.given, *lemmatiser.taught, *LANGUAGES[lang].fixed_compounds}
    met = {form for form, value in usage.frequency.items() if zipf(value) >= _UNCHECKED_FROM_ZIPF}
    met = {form for form in met | usage.lower.keys() | usage.capitalised.keys() if form.isalpha()}
    aliases = _aliases(lemmatiser)
    lemma: dict[str, str] = {}
    other: dict[str, Other] = {}
    kinds: dict[str, word_table.Usage] = {}
    for form in sorted((known | met) - aliases.keys()):
        if is_word(form, lang) and not CONTRACTION.search(form):
            lemma[form], reading = lemmatiser.readings(form)
            kinds[form] = _usage_of(form, lemma[form], form in known, abroad.get(form, 0), lemmatiser)
            if reading:
                other[form] = reading
    for headword, corrected in own_list("lemmas", lang).items():
        for form, _, second in (each.partition(":") for each in corrected):
            lemma[form], kinds[form] = headword, "both" if kinds.get(form) == "both" else "word"
            aliases.pop(form, None)
            other.pop(form, None)
            if second:
                other[form] = ("verb" if second in lemmatiser.verbs and form != second else "noun", second)
    _drop_unneeded(lemma, kinds, lemmatiser)
    _settle(lemma, other, aliases)
    kinds |= {form: "word" for form in lemma if kinds.get(form, "name") == "name"}
    return Forms(lemma, other, kinds, {alias: form for alias, form in aliases.items() if form in lemma})


def _usage_of(
    form: str, lemma: str, in_dictionary: bool, frequency_abroad: float, lemmatiser: Lemmatiser
) -> word_table.Usage:
    lower, capitalised = lemmatiser.usage.lower[form], lemmatiser.usage.capitalised[form]
    if form in lemmatiser.everyday:
        return "word"
    # The `of` in a French text belongs to an English title, and is no word to learn.
    is_foreign = frequency_abroad > _FOREIGN_FROM_RATIO * lemmatiser.frequency(form)
    if is_foreign and lemmatiser.taught.get(lemma, 6) > 4 and (not in_dictionary or len(form) <= 3):
        return "name"
    if (
        lemma in lemmatiser.taught
        and (form == lemma or capitalised <= 10 * lower or lower > 2)
        and (in_dictionary or lower)
    ):
        is_common = zipf(lemmatiser.frequency(lemma)) > 4.8
        return "both" if capitalised > max(2, lower / 2) and not is_common else "word"
    if (
        capitalised > 10 * lower
        and (capitalised > 2 or not in_dictionary)
        and not (in_dictionary and lower > 2)
    ):
        return "name"
    if in_dictionary:
        return "both" if capitalised > lower / 3 or (form in lemmatiser.proper and lower < 5) else "word"
    if not lower and zipf(lemmatiser.frequency(form)) >= _UNSEEN_IS_NAME_FROM_ZIPF:
        return "name"
    return "word" if lower > 2 * capitalised + 1 else "both"


def _drop_unneeded(lemma: dict[str, str], kinds: dict[str, word_table.Usage], lemmatiser: Lemmatiser) -> None:
    """Names need no lemma; and what no text uses, or is just its parts, can be judged when it is met."""
    used = {lemma[form] for form in lemma if form in lemmatiser.usage.frequency} | lemmatiser.taught.keys()
    numbers = set(own_list("everyday", lemmatiser.lang)["A1"]) | {"et", "vingts"}
    keeps_unused = TRAINING[lemmatiser.lang].words.keeps_unused_words
    for form in list(lemma):
        is_plain = "-" in form and form not in lemmatiser.everyday and numbers.issuperset(form.split("-"))
        if kinds[form] == "name":
            del lemma[form]
        elif is_plain or (lemma[form] not in used and ("-" in form or not keeps_unused)):
            del lemma[form], kinds[form]


def _settle(lemma: dict[str, str], other: dict[str, Other], aliases: dict[str, str]) -> None:
    """Makes each lemma a form of itself, so that marking it covers the forms that lead to it."""
    for form in list(lemma):
        headword = aliases.get(lemma[form], lemma[form])
        path = [form]
        while lemma.setdefault(headword, headword) != headword and headword not in path:
            if form == f"{headword}s":
                other.setdefault(headword, ("noun", headword))
            if other.get(headword, ("", ""))[1] == headword:
                break
            path.append(headword)
            headword = aliases.get(lemma[headword], lemma[headword])
        lemma[form] = headword
    for form, (_, second) in list(other.items()):
        is_lemma = lemma.get(second) == second or other.get(second, ("", ""))[1] == second
        if form not in lemma or second == lemma[form] or not is_lemma:
            del other[form]


def _aliases(lemmatiser: Lemmatiser) -> dict[str, str]:
    """Capitals often go without their accents, and `œ` is often typed as two letters."""
    aliases: dict[str, str] = {}
    for form in sorted({*lemmatiser.given, *lemmatiser.taught}, key=lambda w: (lemmatiser.frequency(w), w)):
        if "œ" in form:
            aliases[form.replace("œ", "oe")] = form
        if not form.isascii() and zipf(lemmatiser.frequency(form)) >= _OFTEN_TYPED_FROM_ZIPF:
            for alias in (
                without_accents(form),
                without_accents(form[0]) + form[1:],
                form.replace("î", "i").replace("û", "u"),
            ):
                is_rare = lemmatiser.frequency(alias) < lemmatiser.frequency(form)
                if is_rare and alias not in lemmatiser.given and len(alias) > 1:
                    aliases[alias] = form
    return aliases
