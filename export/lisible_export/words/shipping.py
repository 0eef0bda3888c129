"""Turns what was learnt into a word model and its folder."""

import json
import random
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np
import wordfreq
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge

from lisible.languages import LANGUAGES, Lang
from lisible.rating.levels import LEVELS, Level, level_of
from lisible.rating.words.model import WordSettings, spelling_features
from lisible.rating.words.rater import WordRater
from lisible.rating.words.table import Entry, OtherUse, pack_table
from lisible.runtime.model_folder import REFERENCE_FILE, SETTINGS_FILE, TABLE_FILE
from lisible.runtime.models import load_word_model
from lisible_export.languages import TRAINING
from lisible_export.words.learning import Learning
from lisible_export.words.misspellings import misspellings
from lisible_export.words.usage import zipf

_RARE_BELOW_ZIPF = 1.8
# A noun this much harder than the verb that looks like it is the less likely reading.
_MUCH_HARDER = 1.5
_SMALLEST_WEIGHT = 0.02
_CHECK_WORDS_PER_LEVEL = 60


def table_entries(
    learning: Learning, levels: Mapping[str, float], complexity: Mapping[str, float], capitalised: set[str]
) -> dict[str, Entry]:
    forms = learning.forms
    spelt = {word.lower(): word for word in capitalised}
    entries = {form: Entry(form, 1.0, 0.0, "name") for form in forms.usage.keys() - forms.lemma.keys()}
    for form, lemma in forms.lemma.items():
        role, second = forms.other.get(form, (None, lemma))
        if role == "verb" and levels[lemma] - levels[second] >= _MUCH_HARDER:
            role, lemma, second = "noun", second, lemma
        entries[form] = Entry(
            spelt.get(lemma, lemma),
            levels[lemma],
            complexity.get(form, complexity.get(lemma, 1.0)),
            "word" if lemma in spelt else forms.usage[form],
            OtherUse(role, second, levels[second]) if role else None,
        )
    entries |= {alias: entries[form] for alias, form in forms.aliases.items()}
    return entries | relink(entries, entries.get, {*learning.labels, *learning.everyday}, learning.lang)


def relink(
    forms: Iterable[str], entry_of: Callable[[str], Entry | None], listed: Collection[str], lang: Lang
) -> dict[str, Entry]:
    """Ties a form whose stem changes to its lemma, unless a list has it as a word of its own."""
    relinked = {}
    for form in forms:
        for base in TRAINING[lang].words.changed_stems(form, entry_of):
            own, target = entry_of(form), entry_of(base)
            stands_alone = own and own.lemma in (form, form[:-1]) and own.lemma not in listed
            if own and stands_alone and base in listed and target and target.lemma == base:
                relinked[form] = own._replace(lemma=base, score=target.score)
    return relinked


def settings_for(learning: Learning, entries: Mapping[str, Entry]) -> WordSettings:
    return WordSettings(
        name=f"Lisible {LANGUAGES[learning.lang].name} words",
        lang=learning.lang,
        spelling_weights=_spelling_weights(learning, entries),
        check_words=_check_words(learning, entries),
    )


def train(data: Path, lang: Lang, folder: Path) -> None:
    facts = TRAINING[lang].words
    judged = facts.judged(data)
    learning = Learning(data, lang)
    levels = learning.levels(learning.lemmas)
    # A form that no text uses takes its lemma's complexity.
    met = {*learning.usage.frequency, *learning.lemmas, *(each.word.lower() for each in judged)}
    complexity = learning.complexity_fitter(sorted(met & learning.forms.lemma.keys()), levels)(judged)
    entries = table_entries(learning, levels, complexity, facts.capitalised_headwords(data))
    folder.mkdir(parents=True, exist_ok=True)
    misspelt = misspellings(entries, lang)
    table = {form: entry for form, entry in entries.items() if form not in misspelt}
    (folder / TABLE_FILE).write_bytes(pack_table(table))
    settings = json.dumps(asdict(settings_for(learning, entries)), ensure_ascii=False, separators=(",", ":"))
    (folder / SETTINGS_FILE).write_text(settings, encoding="utf-8")
    rater = WordRater(load_word_model(folder))
    reference = {word: rater.rate_word(word)._asdict() for word in facts.reference_words.split()}
    (folder / REFERENCE_FILE).write_text(
        json.dumps(reference, ensure_ascii=False, indent=1), encoding="utf-8"
    )


def _spelling_weights(learning: Learning, entries: Mapping[str, Entry]) -> dict[str, tuple[float, float]]:
    """Taught by the rarest words in the table, which are the most like those outside it."""
    rare = [
        entry
        for form, entry in sorted(entries.items())
        if form == entry.lemma
        and entry.usage != "name"
        and zipf(learning.usage.frequency.get(form, 0)) < _RARE_BELOW_ZIPF
    ]
    names = DictVectorizer()
    features = names.fit_transform([dict.fromkeys(spelling_features(entry.lemma), 1) for entry in rare])
    line = Ridge(alpha=20).fit(features, [(entry.score, entry.complexity) for entry in rare])
    weights = dict(zip(names.feature_names_, line.coef_.T, strict=True))
    weights["bias"] = weights["bias"] + line.intercept_
    return {
        name: (round(float(pair[0]), 2), round(float(pair[1]), 2))
        for name, pair in weights.items()
        if np.abs(pair).max() >= _SMALLEST_WEIGHT
    }


def _check_words(learning: Learning, entries: Mapping[str, Entry]) -> dict[Level, list[str]]:
    """Plain lemmas that texts really use, and that a speaker of the nearest language could not just guess."""
    look_alikes = {word[:5] for word in wordfreq.top_n_list(learning.facts.neighbours[0], 30_000, "small")}
    candidates = [
        lemma
        for lemma in learning.lemmas
        if (entry := entries.get(lemma))
        and (entry.lemma, entry.usage, entry.other) == (lemma, "word", None)
        and lemma.isalpha()
        and len(lemma) >= 5
        and lemma in learning.labels
        and abs(learning.labels[lemma] - entry.score) < 1
        and learning.usage.lower[lemma] >= 2
        and lemma.replace("é", "e").replace("è", "e")[:5] not in look_alikes
    ]
    random.Random(0).shuffle(candidates)
    return {
        level: sorted([w for w in candidates if level_of(entries[w].score) == level][:_CHECK_WORDS_PER_LEVEL])
        for level in LEVELS
    }
