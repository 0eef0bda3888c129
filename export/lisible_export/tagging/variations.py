"""More lessons from the same sentences: rare tenses, captions, headlines and shouting."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import wordfreq

from lisible.languages import Lang
from lisible.rating.words.model import WordModel
from lisible.text.normalise import without_accents
from lisible_export.tagging.conjugations import Conjugations, verb_forms
from lisible_export.tagging.treebanks import Tagged

Sentence = list[Tagged]

_CUE_REACH = 9
_COMMON_VERB_ZIPF = 3.2
_MOOD_COPIES = 4
_HOMOGRAPH_COPIES = 8
# From one tense to another that fits the same places, and how often.
_TENSE_SWAPS = {
    "subjunctive": ("past-subjunctive", 0.7),
    "imperfect": ("past", 0.25),
    "past": ("past", 0.3),
    "future": ("conditional", 0.3),
    "imperative": ("imperative", 1.0),
    "participle": ("participle", 0.15),
    "present": ("present", 0.06),
}
_AS_CAPTION, _AS_SHOUT, _AS_HEADLINE = 0.13, 0.025, 0.015


def mended(sentences: Sequence[Sentence], conjugations: Conjugations, words: WordModel) -> list[Sentence]:
    """Some treebanks mark neither a noun's number nor a participle's tense, and the teacher copies them."""
    seen = Counter(token[:2] for sentence in sentences for token in sentence)

    @cache
    def mend(token: Tagged) -> Tagged:
        form, tag, _ = token
        pos, _, verb_form = (tag or "").partition(".")
        possible = verb_forms(conjugations, form)
        if pos in ("VERB", "AUX") and possible and verb_form not in possible and form.islower():
            return token._replace(tag=f"{pos}.{min(possible)}" if len(possible) == 1 else None)
        entry = words.table.get(form) if tag == "NOUN" else None
        if entry and entry.lemma == form[:-1] and (seen[form, "NOUN.plural"] or seen[entry.lemma, "NOUN"]):
            is_plural = (
                form.endswith(("s", "x"))
                and seen[form, "NOUN"] <= seen[form, "NOUN.plural"] + seen[entry.lemma, "NOUN"]
            )
            return token._replace(tag="NOUN.plural") if is_plural else token
        return token

    return [list(map(mend, sentence)) for sentence in sentences]


def with_rare_tenses(
    silver: Sequence[Sentence], conjugations: Conjugations, cues: frozenset[str], lang: Lang
) -> Iterator[Sentence]:
    """A verb that shows its mood (`qu'il parte`) is swapped for ones that may hide it (`qu'il mange`)."""
    rng = random.Random(0)
    others = Counter(
        t.form for sentence in silver for t in sentence if not str(t.tag).startswith(("VERB", "AUX"))
    )
    common: dict[tuple[str, int], list[str]] = defaultdict(list)
    for form, readings in conjugations.items():
        for lemma, verb_form, person in readings:
            if wordfreq.zipf_frequency(lemma, lang) >= _COMMON_VERB_ZIPF:
                # A verb spelt like another word, such as `tu` or `ferme`, needs more lessons.
                is_past_too = verb_form == "present" and "past" in verb_forms(conjugations, form)
                common[verb_form, person] += [form] * (
                    1 + min(_HOMOGRAPH_COPIES, others[form] // 10 + 3 * is_past_too)
                )

    def swapped(sentence: Sentence, place: int, old: str, new: str) -> Sentence:
        form = sentence[place].form
        persons = [each.person for each in conjugations[form.lower()] if each.verb_form == old]
        other = rng.choice(common[new, rng.choice(persons)])
        swap = Tagged(other if form.islower() else other.capitalize(), f"VERB.{new}")
        return [*sentence[:place], swap, *sentence[place + 1 :]]

    for original in silver:
        sentence = list(original)
        swaps = []
        for place, (form, tag, _) in enumerate(original):
            pos, _, verb_form = (tag or "").partition(".")
            possible = verb_forms(conjugations, form)
            if pos != "VERB" or verb_form not in possible:
                continue
            follows_cue = any(t.form.lower() in cues for t in original[max(0, place - _CUE_REACH) : place])
            hides_mood = {"present", "subjunctive"} <= possible
            if follows_cue and hides_mood and verb_form == "present":
                sentence[place] = Tagged(form, None)
            elif follows_cue and not hides_mood and verb_form in ("present", "subjunctive"):
                swaps += [(place, verb_form, verb_form)] * _MOOD_COPIES
            new, chance = _TENSE_SWAPS.get(verb_form, ("", 0))
            # After a cue, a present that is swapped in might be a subjunctive.
            if rng.random() < chance and not (follows_cue and hides_mood):
                swaps.append((place, verb_form, new))
        yield sentence
        for place, old, new in swaps:
            copy = swapped(sentence, place, old, new)
            # `il finit` is a past only in a sentence that was in the past already.
            if old == new or "present" not in verb_forms(conjugations, copy[place].form):
                yield copy


def restyled(sentences: Sequence[Sentence], rng: random.Random) -> Iterator[Sentence]:
    for sentence in sentences:
        draw = rng.random()
        if draw < _AS_CAPTION:
            # Captions run on from one sentence into the next.
            following = rng.choice(sentences)[: rng.choice((0, 0, 3, 8))]
            words = [t for t in [*sentence, *following] if t.form[-1].isalnum() or t.form == "-"]
            yield [token._replace(form=token.form.lower()) for token in words] or sentence
        elif draw < _AS_CAPTION + _AS_SHOUT:
            keeps_accents = rng.random() < 0.3
            yield [
                t._replace(form=(t.form if keeps_accents else without_accents(t.form) or t.form).upper())
                for t in sentence
            ]
        elif draw < _AS_CAPTION + _AS_SHOUT + _AS_HEADLINE:
            yield [
                t._replace(form=t.form.capitalize()) if len(t.form) > 3 else t for t in sentence[:-1]
            ] or sentence
        else:
            yield sentence
