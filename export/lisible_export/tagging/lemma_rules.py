"""Learns which change turns a form into its lemma, by the form's ending."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

import wordfreq

from lisible.languages import Lang
from lisible.languages.language import Role
from lisible.rating.grammar.lemmas import OPEN_CLASSES, WHOLE_WORD, rule_for, rule_group
from lisible.rating.words.model import WordModel, base_forms
from lisible.text.normalise import without_accents
from lisible_export.tagging.conjugations import Conjugations
from lisible_export.tagging.treebanks import Tagged

Rules = dict[str, dict[str, str]]

# Where no treebank has a form, the commoner verb wins, and a treebank's word counts for more than either.
_WEIGHT_OF_A_LISTING = 0.1
_SEEN_VERB_ZIPF = 2.0
_COMMON_VERB_ZIPF = 3.0
# For each tag of an inflected word, the tag of its lemma and whose regular endings it takes.
_BASE_TAGS: dict[str, tuple[str, Role]] = {
    "VERB": ("VERB.infinitive", "verb"),
    "NOUN.plural": ("NOUN", "noun"),
    "ADJ": ("ADJ", "noun"),
    "ADJ.comparative": ("ADJ", "noun"),
}


def learn_rules(
    gold: Iterable[Tagged], silver: Iterable[Tagged], conjugations: Conjugations, words: WordModel
) -> Rules:
    lang = words.settings.lang
    uses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for form, tag, lemma, weight in chain(
        _evidence(gold, conjugations, lang), _guesses(silver, conjugations, words)
    ):
        uses[tag.replace("AUX", "VERB"), form][lemma] += weight  # type: ignore[assignment]
    by_group: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for (tag, form), lemmas in uses.items():
        by_group[rule_group(tag)][form].update(lemmas)
    rules: Rules = defaultdict(dict)
    for group, forms in by_group.items():
        rules[group] = _by_ending(
            {WHOLE_WORD + f: rule_for(f, _commonest(lemmas)) for f, lemmas in forms.items()}
        )
    for (tag, form), lemmas in uses.items():
        lemma = _commonest(lemmas)
        # A rare verb's reading would mostly be reached through a wrong tense: `saurez` for `saurer`.
        is_likely = wordfreq.zipf_frequency(lemma, lang) >= _COMMON_VERB_ZIPF
        if is_likely and lemma != _commonest(by_group[rule_group(tag)][form]):
            rules[tag][WHOLE_WORD + form] = rule_for(form, lemma)
    return dict(rules)


def _evidence(
    tokens: Iterable[Tagged], conjugations: Conjugations, lang: Lang
) -> Iterator[tuple[str, str, str, float]]:
    for (form, tag, lemma), count in Counter(tokens).items():
        if not tag or not lemma or not lemma.isalpha() or tag.partition(".")[0] not in OPEN_CLASSES:
            continue
        form, lemma = form.lower(), lemma.lower()
        listed = (
            {reading.lemma for reading in conjugations.get(form, ())} if rule_group(tag) == "VERB" else None
        )
        if not listed or lemma in listed:
            yield form, tag, lemma, count
    for form, readings in conjugations.items():
        for lemma, verb_form, _ in readings:
            zipf = wordfreq.zipf_frequency(lemma, lang)
            if zipf >= _SEEN_VERB_ZIPF or form in wordfreq.get_frequency_dict(lang, "large"):
                yield form, f"VERB.{verb_form}", lemma, _WEIGHT_OF_A_LISTING * 10 ** (zipf - 6)
                if verb_form == "participle" and (bare := without_accents(form)) not in conjugations:
                    yield bare, f"VERB.{verb_form}", without_accents(lemma), 1e-9


def _guesses(
    silver: Iterable[Tagged], conjugations: Conjugations, words: WordModel
) -> Iterator[tuple[str, str, str, float]]:
    """Tagged text has no lemmas, but shows which of a form's possible bases is a real word of its kind."""
    seen = Counter((form, tag) for form, tag, _ in silver if tag and form.isalpha() and form.islower())
    for form, tag in seen:
        group = rule_group(tag)
        entry = words.table.get(form)
        if not entry or (group == "VERB" and conjugations):
            continue
        if tag in ("NOUN", "VERB.infinitive", "ADV"):
            lemma = form if seen[form, tag] > 1 and entry.lemma == form else None
        elif group in _BASE_TAGS:
            base_tag, role = _BASE_TAGS[group]
            regular = [base for base in base_forms(form, words.settings.lang, role) if seen[base, base_tag]]
            is_listed_base = entry.lemma != form and seen[entry.lemma, base_tag]
            bases = [entry.lemma] * bool(is_listed_base) + regular
            if tag == "ADJ":
                # `fiscales` leads to `fiscale`, and on to `fiscal`. `faux` leads nowhere.
                lemma = min(bases, key=len, default=form if entry.lemma == form else None)
            else:
                lemma = max(bases, key=lambda base: seen[base, base_tag], default=None)
        else:
            continue
        if lemma:
            yield form, tag, lemma, _WEIGHT_OF_A_LISTING


def _commonest(counts: Counter[str]) -> str:
    return counts.most_common(1)[0][0]


def _by_ending(rule_of: Mapping[str, str], size: int = 0, inherited: str | None = None) -> dict[str, str]:
    """Each ending gets its words' commonest rule, and is kept only where a shorter ending says otherwise."""
    some = next(iter(rule_of))
    ending = some[len(some) - size :]
    # A rule that cuts more than this ending belongs to a longer one.
    fitting = Counter(rule for rule in rule_of.values() if _cut(rule) <= size)
    best = _commonest(fitting) if fitting else inherited
    if inherited and fitting[inherited] >= fitting[best or ""]:
        best = inherited
    # One word alone makes no rule for others.
    if len(rule_of) == 1:
        return {} if rule_of[some] == inherited else dict(rule_of)
    rules = {ending: best} if best and best != inherited else {}
    if any(rule != best for rule in rule_of.values()):
        longer: dict[str, dict[str, str]] = defaultdict(dict)
        for form, rule in rule_of.items():
            longer[form[-size - 1 :]][form] = rule
        for words in longer.values():
            rules |= _by_ending(words, size + 1, best)
    return rules


def _cut(rule: str) -> int:
    return int("".join(filter(str.isdigit, rule[:2])))
