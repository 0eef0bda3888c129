"""Chooses a form's lemma. The dictionary gives one a form and often a wrong one (`grise`, `griser`),
so it is weighed against regular endings, frequencies and what textbooks teach.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lisible.languages import Lang
from lisible.rating.words.model import LATIN_WORD, base_forms, is_word
from lisible.rating.words.table import Role
from lisible_export.languages.word_lists import everyday_levels

Other = tuple[Role, str]

# A form used this many times more than a verb's infinitive is mostly not that verb.
_TOO_COMMON_FOR_VERB = 2.5
_TRUST_IN_DICTIONARY = 30


@dataclass(frozen=True)
class Usage:
    """How often texts use each form."""

    frequency: dict[str, float]
    by_genre: dict[str, Counter[str]]
    lower: Counter[str]
    capitalised: Counter[str]
    """Only where no sentence begins."""

    def count(self, form: str) -> int:
        return self.lower[form] + self.capitalised[form]


class Lemmatiser(ABC):
    """Each language's module has a subclass, with the rules that hold only there."""

    lang: Lang
    # The dictionary gives no parts of speech, so a verb is a lemma with these endings on it and on a form.
    verb_form_endings: tuple[str, ...]
    infinitive_endings: tuple[str, ...]

    def __init__(
        self, data: Path, usage: Usage, entries: Mapping[str, str], levels: Mapping[str, float]
    ) -> None:
        """`entries` is the dictionary's lemma for each form, and `levels` is what textbooks teach."""
        self.data, self.usage = data, usage
        self.proper = {form.lower() for form in entries if not form.islower()}
        self.given = {
            form: lemma.lower() if LATIN_WORD.fullmatch(lemma.lower()) else form
            for form, lemma in entries.items()
            if LATIN_WORD.fullmatch(form)
        }
        self.everyday = everyday_levels(self.lang)
        self.taught = {word: level for word, level in levels.items() if self.is_real(word)} | self.everyday
        self.verbs = {
            lemma
            for form, lemma in self.given.items()
            if form != lemma
            and form.endswith(self.verb_form_endings)
            and lemma.endswith(self.infinitive_endings)
        }

    def frequency(self, form: str) -> float:
        return self.usage.frequency.get(form, 1e-9)

    def readings(self, form: str) -> tuple[str, Other | None]:
        """The likelier lemma, and another that the sentence may call for."""
        given = self.given.get(form, form)
        verb = self._verb_of(form, given)
        noun = self._noun_of(form, given, verb)
        if not verb or not noun or verb == noun:
            return verb or noun or given, None
        if self._is_mostly_noun(form, noun, verb, given):
            return noun, ("verb", verb) if verb in self.taught else None
        return verb, ("noun", noun) if noun in self.taught else None

    def is_real(self, word: str) -> bool:
        """Whether a list's entry is to be believed."""
        return is_word(word, self.lang)

    def possible_verbs(self, form: str, given: str, bases: list[str]) -> list[str]:
        """`given` is the dictionary's lemma, and `bases` are what regular endings leave."""
        return [base for base in [given, *bases] if base != form and base in self.verbs]

    def might_be_noun(self, form: str) -> bool:
        """By its spelling alone."""
        return False

    def inflects_to(self, base: str, form: str) -> bool:
        if len(base) < 3 or form.endswith("ss"):
            return False
        return base in self.taught or self.given.get(base) == base

    def is_too_common(self, form: str, verb: str) -> bool:
        return self.frequency(form) > _TOO_COMMON_FOR_VERB * self.frequency(verb)

    def untaught_noun_wins(self, form: str, noun: str, verb: str, given: str) -> bool:
        """Whether the form is mostly the noun, where textbooks teach neither it nor the verb."""
        return self.is_too_common(form, verb)

    @abstractmethod
    def taught_noun_wins(self, form: str, noun: str, verb: str, given: str) -> bool:
        """The same, where they teach both."""

    def _verb_of(self, form: str, given: str) -> str | None:
        def likelihood(verb: str) -> tuple[bool, bool, float]:
            trust = _TRUST_IN_DICTIONARY if verb == given else 1
            return verb in self.taught, verb in self.taught and verb == given, self.frequency(verb) * trust

        verbs = self.possible_verbs(form, given, list(base_forms(form, self.lang, "verb")))
        return max(verbs, key=likelihood, default=None)

    def _noun_of(self, form: str, given: str, verb: str | None) -> str | None:
        """The lemma as any part of speech but a verb."""
        if form in self.everyday:
            return form
        says_noun = form in self.given and (given == form or given not in self.verbs)
        if says_noun and (given in self.taught or (given != form and form not in self.taught and not verb)):
            return given
        if form in self.taught:
            return form
        bases = [base for base in base_forms(form, self.lang, "noun") if self.inflects_to(base, form)]
        last_resort = given if says_noun else form if self.might_be_noun(form) else None
        return max(bases, key=self.frequency, default=last_resort)

    def _is_mostly_noun(self, form: str, noun: str, verb: str, given: str) -> bool:
        if noun in self.everyday or (noun in self.taught) != (verb in self.taught):
            return noun in self.taught
        noun_wins = self.taught_noun_wins if noun in self.taught else self.untaught_noun_wins
        return noun_wins(form, noun, verb, given)
