"""What the learner's dictionaries say of words, as they are used."""

from collections.abc import Iterable, Sequence

from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.uses import WordUse
from lisible.rating.learner import Learner
from lisible.rating.words.plain import word_class

_MEANINGS_IN_A_LINE = 3


def verb_prefixes(lang: Lang) -> list[str]:
    """What may stand before a verb where it is listed: nothing, `se ` or `s'`."""
    pronouns = dict.fromkeys(LANGUAGES[lang].reflexive_pronouns.values())
    return ["", *(pronoun if pronoun.endswith("'") else f"{pronoun} " for pronoun in pronouns)]


def meanings_of(items: Iterable[tuple[WordUse, str]], lang: Lang, learner: Learner) -> list[list[str]]:
    """For each word or expression, given with its form, the meanings of its part of speech, best first."""
    prefixes = verb_prefixes(lang)
    wanted = [
        (word_class(word.pos), [*(prefix + word.lemma for prefix in prefixes), form, word.headword])
        for word, form in items
    ]
    found = learner.define([spelling for _, spellings in wanted for spelling in spellings], lang)
    meanings = []
    for its_class, spellings in wanted:
        listed = [found[spelling] for spelling in spellings if spelling in found]
        as_used = (each.by_class[its_class] for each in listed if its_class in each.by_class)
        # An entry without a part of speech may fit, unlike one that lists only other parts of speech.
        fallback = min(listed, key=lambda entry: bool(entry.by_class)).meanings if listed else []
        meanings.append(next(as_used, fallback))
    return meanings


def in_one_line(meanings: Sequence[str]) -> str:
    shown = meanings[:_MEANINGS_IN_A_LINE]
    return ("; " if any("," in each or " " in each for each in shown) else ", ").join(shown)
