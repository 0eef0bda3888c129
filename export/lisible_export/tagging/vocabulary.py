"""Chooses the tagger's ids: one for each common word and ending, and one for each kind of rarer word."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import wordfreq

from lisible.languages import Lang
from lisible.rating.grammar.tagger import FIRST_FREE_ID, LONGEST_ENDING, UNKNOWN
from lisible.rating.words.model import WordModel
from lisible.text.normalise import without_accents
from lisible_export.tagging.conjugations import Conjugations, verb_forms

_OWN_WORDS = 17_000
_LISTED_WORDS = 110_000
_ENDINGS = 2_500
_SMALLEST_KIND = 25
_TELLING_RATIO = 0.02
_TOKENS_PER_UNIT_FREQUENCY = 1e6


@dataclass(frozen=True)
class Ids:
    own: dict[str, int]
    kinds: dict[str, int]
    """By word, the id of its kind. Words with an id of their own have one too, to learn it by."""
    endings: dict[str, int]

    @property
    def count(self) -> int:
        return max(self.own.values()) + 1

    @property
    def by_word(self) -> dict[str, int]:
        return self.kinds | self.own


def choose_ids(
    forms: Iterable[str], lang: Lang, words: WordModel, conjugations: Conjugations, telling: tuple[str, ...]
) -> Ids:
    uses = Counter(form.lower() for form in forms)
    frequency = wordfreq.get_frequency_dict(lang, "large")
    listed = {*(w for w in wordfreq.top_n_list(lang, _LISTED_WORDS, "large") if w.isalpha()), *uses}
    accented = {without_accents(w): w for w in sorted(listed, key=lambda w: (frequency.get(w, 0), w))}

    def kind_of(word: str) -> tuple[object, ...]:
        entry = words.table.get(word)
        if entry and entry.usage == "name":
            return ("name",)
        least = frequency.get(word, 1e-8) * _TELLING_RATIO
        spelt = word if word in conjugations else accented.get(word, word)
        lemmas = {reading.lemma for reading in conjugations.get(spelt, ())}
        return (
            *sorted(verb_forms(conjugations, spelt)),
            entry and (entry.usage, entry.lemma == word, entry.lemma in lemmas, bool(entry.other)),
            *(ending for ending in telling if frequency.get(word + ending, 0) > least),
        )

    kinds = {
        word: kind_of(word)
        for word in sorted(listed | {w for w in accented if w not in listed and words.table.get(w)})
    }
    sizes = Counter(kinds.values())
    kind_ids = {
        kind: FIRST_FREE_ID + n
        for n, (kind, size) in enumerate(sizes.most_common())
        if size >= _SMALLEST_KIND
    }
    endings = Counter(word[-size:] for word in uses for size in range(1, min(len(word), LONGEST_ENDING) + 1))
    first = FIRST_FREE_ID + len(kind_ids)
    ending_ids = {ending: first + n for n, (ending, _) in enumerate(endings.most_common(_ENDINGS))}
    by_use = sorted(uses, key=lambda w: (-uses[w] - frequency.get(w, 0) * _TOKENS_PER_UNIT_FREQUENCY, w))
    # One name tags like another, so none needs an id of its own unless it is very common.
    own = [word for word in by_use if kinds[word] != ("name",) or uses[word] > 50][:_OWN_WORDS]
    return Ids(
        {word: first + len(ending_ids) + n for n, word in enumerate(own)},
        {word: found for word, kind in kinds.items() if (found := kind_ids.get(kind, UNKNOWN)) != UNKNOWN},
        ending_ids,
    )
