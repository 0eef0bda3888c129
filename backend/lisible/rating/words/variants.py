"""Finds the listed spelling of a word that is written as an accepted variant or has damaged characters."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product

from lisible.languages import LANGUAGES
from lisible.rating.words.model import WordModel
from lisible.rating.words.table import Entry
from lisible.text.words import LOST_CHARACTERS

# The table rates a variant as a rare word, so its listed spelling is far easier.
_MIN_SCORE_GAIN = 0.7
_CIRCUMFLEX = re.compile("[îû]")
_MAX_DAMAGED_CHARACTERS = 2
# A lost character, or the `I` that OCR reads for `l`.
_DAMAGED_CHARACTER = re.compile(rf"([{LOST_CHARACTERS}]|I(?<=[a-zà-ÿ].)(?![A-Z]))")
_LOST_STRINGS = ("", *"éèêàâçîïôùûœ'", "fi", "fl", "ff", "ffi", "ti", "tt")


class VariantResolver:
    def __init__(self, model: WordModel) -> None:
        self._get_entry = model.table.get
        variants = LANGUAGES[model.settings.lang].spelling_variants
        self._rules = [(re.compile(pattern), replacement) for pattern, replacement in variants]
        self._infix_rules = [rule for rule in self._rules if not rule[0].pattern.startswith("^")]
        # Most rules are anchored and seldom apply, so one match at offset 0 rules them all out.
        self._any_prefix = _compile_union(pattern for pattern, _ in variants if pattern.startswith("^"))
        self._any_infix = _compile_union(pattern.pattern for pattern, _ in self._infix_rules)

    def resolve(self, form: str) -> str:
        """Return the listed spelling of the normalised `form` in the same case, or else `form` itself."""
        if not (form.isalpha() and form.islower()) and _DAMAGED_CHARACTER.search(form):
            return self._repair_characters(form)
        lowercase = form.lower()
        entry = self._get_entry(lowercase)
        entry = entry if entry and entry.usage != "name" else None
        # A capitalised form that the table lacks is a name.
        may_be_variant = _may_be_variant(lowercase, entry) if entry else form == lowercase
        listed = self._find_listed_spelling(lowercase, entry) if may_be_variant else None
        if listed is None:
            return form
        return listed if form == lowercase else listed.upper() if form.isupper() else listed.capitalize()

    def _repair_characters(self, form: str) -> str:
        parts = _DAMAGED_CHARACTER.split(form)
        if len(parts) // 2 > _MAX_DAMAGED_CHARACTERS:
            return form
        choices = [
            (part,) if index % 2 == 0 else ("l",) if part == "I" else _LOST_STRINGS
            for index, part in enumerate(parts)
        ]
        listed = [
            (entry.score, -len(candidate), candidate)
            for candidate in map("".join, product(*choices))
            if (entry := self._get_entry(candidate.lower())) and entry.usage != "name"
        ]
        return min(listed)[-1] if listed else form

    def _find_listed_spelling(self, form: str, entry: Entry | None) -> str | None:
        has_prefix = self._any_prefix.match(form)
        if not has_prefix and not self._any_infix.search(form):
            return None
        for candidate, end in _iter_candidates(form, self._rules if has_prefix else self._infix_rules):
            listed = self._get_entry(candidate)
            if not listed and not entry and "-" in candidate:
                # The table lacks the plural of many compounds.
                listed = self._get_entry(candidate.removesuffix("s"))
            if not listed or listed.usage == "name":
                continue
            # A circumflex must belong to the stem, or `connut` would become the subjunctive `connût`.
            if _CIRCUMFLEX.match(candidate, end - 1) and not listed.lemma.startswith(candidate[:end]):
                continue
            if not entry or listed.lemma == entry.lemma or listed.score <= entry.score - _MIN_SCORE_GAIN:
                return candidate
        return None


def _compile_union(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")


def _iter_candidates(form: str, rules: Iterable[tuple[re.Pattern[str], str]]) -> Iterator[tuple[str, int]]:
    """Yield each spelling that one replacement gives, with the offset at which the replacement ends."""
    for pattern, replacement in rules:
        for match in pattern.finditer(form):
            prefix = unicodedata.normalize("NFC", form[: match.start()] + match.expand(replacement))
            yield prefix + form[match.end() :], len(prefix)


def _may_be_variant(form: str, entry: Entry) -> bool:
    """The table lists a variant as a rare lemma of its own, or under a lemma with a circumflex."""
    is_rare_lemma = entry.score >= 1 + _MIN_SCORE_GAIN and form.startswith(entry.lemma)
    return is_rare_lemma or "î" in entry.lemma or "û" in entry.lemma
