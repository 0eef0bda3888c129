"""Lays an expression's pattern on a sentence. No step looks more than a few tokens away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from lisible.languages import Language
from lisible.rating.grammar.expression_patterns import Guard, Pattern, Step
from lisible.rating.grammar.uses import VERBS, Use

_LONGEST_GAP = 5
_MOST_PASSED = 5
_SUBJECT_REACH = 8
_NEGATION_REACH = 3
_NOMINALS = frozenset({"NOUN", "PROPN", "PRON"})
_STARTS_OBJECT = _NOMINALS | {"DET", "NUM", "ADJ", "X", "SYM"}
_ENDS_CLAUSE = frozenset({"PUNCT", "CCONJ", "INTJ"})
_HYPHEN = Step("word", frozenset("-"))
_EDGE = Use("", "", "PUNCT", "PUNCT", 0, None, False, "")
_PAST_EITHER_END = [_EDGE] * (_SUBJECT_REACH + 1)


class SentenceMatcher:
    def __init__(self, uses: Sequence[Use], forms: list[str], lemmas: list[str], language: Language) -> None:
        self._uses, self._forms, self._lemmas = uses, forms, lemmas
        self._rules, self._dangling_words = language.expression_rules, language.dangling_words
        self._at: Callable[[int], Use] = [*uses, *_PAST_EITHER_END].__getitem__

    def matches(self, pattern: Pattern) -> list[tuple[int, ...]]:
        return [tokens for tokens in self._placings(pattern.steps) if self._fits_context(pattern, tokens)]

    def _placings(self, steps: Sequence[Step]) -> list[tuple[int, ...]]:
        placings = self._in_order(steps)
        if steps[0].kind != "pronoun":
            return placings
        if len(steps[0].options) > 1:
            placings = [tokens for tokens in placings if self._is_reflexive(tokens[0])]
        # A command puts its pronouns after the verb: `va-t'en`, `rends-toi compte`.
        if "-" in self._forms:
            verb = next(number for number, step in enumerate(steps) if step.kind != "pronoun")
            pronouns = [replace(step, kind="word") for step in steps[:verb]]
            commands = self._in_order([steps[verb], _HYPHEN, *pronouns, *steps[verb + 1 :]])
            placings += [tokens for tokens in commands if self._is_command(tokens[0])]
        return placings

    def _in_order(self, steps: Sequence[Step]) -> list[tuple[int, ...]]:
        first = steps[0]
        options = first.options
        return [
            (start, *rest)
            for start, word in enumerate(self._lemmas if first.kind == "verb" else self._forms)
            if word in options
            and self._takes(first, start)
            and (rest := self._rest(steps, 1, start + 1)) is not None
        ]

    def _rest(self, steps: Sequence[Step], number: int, place: int) -> tuple[int, ...] | None:
        """The tokens that the steps from `number` on take, at `place` or after words that may be passed."""
        if number == len(steps):
            return ()
        step, previous = steps[number], steps[number - 1]
        if step.kind == "gap":
            ends = self._object_ends(step, place)
            return next(filter(None, (self._rest(steps, number + 1, end) for end in ends)), None)
        if previous.kind == "gap" and self._at(place - 1).pos in VERBS:
            previous = steps[number - 2]
        for at in range(place, place + _MOST_PASSED + 1):
            if self._takes(step, at) and (rest := self._rest(steps, number + 1, at + 1)) is not None:
                return at, *rest
            if not (
                self._may_pass(at, previous)
                or (steps[0].kind != "word" and self._qualifies_noun(at, previous))
            ):
                break
        return self._rest(steps, number + 1, place) if step.optional else None

    def _takes(self, step: Step, place: int) -> bool:
        use = self._at(place)
        if step.kind == "verb":
            return use.lemma in step.options and use.pos in VERBS
        return use.form in step.options and (step.kind == "word" or use.pos not in ("ADP", "DET"))

    def _may_pass(self, place: int, previous: Step) -> bool:
        if previous.kind == "pronoun":
            use = self._at(place)
            is_of_verb = use.form in self._rules.verb_pronouns or use.lemma in self._rules.auxiliaries
            return is_of_verb or self._goes_with_verb(place)
        return previous.kind == "verb" and self._goes_with_verb(place)

    def _qualifies_noun(self, place: int, previous: Step) -> bool:
        """`take good care`, `make a decent living`."""
        use, rules = self._at(place), self._rules
        if self._at(place + 1).pos != "NOUN":
            return False
        if previous.kind == "verb":
            return use.form in rules.modifiers
        return use.pos == "ADJ" and not previous.options.isdisjoint(rules.indefinite_articles)

    def _goes_with_verb(self, place: int) -> bool:
        """An adverb, a negation or a subject that a question has put after the verb."""
        use, rules = self._at(place), self._rules
        if use.form == "-":
            return self._at(place + 1).form in rules.subjects
        return (
            (use.pos == "ADV" and use.form not in rules.directions)
            or use.form in rules.after_verb
            or f"{use.form} {self._at(place + 1).form}" in rules.after_verb
            or (use.form in rules.subjects and self._at(place - 1).form == "-")
        )

    def _object_ends(self, gap: Step, start: int) -> Iterator[int]:
        """Where one noun phrase that starts here could end."""
        if gap.optional:
            yield start
        has_noun = False
        for place in range(start, start + _LONGEST_GAP):
            use = self._at(place)
            if use.form in self._rules.within_object and place > start:
                has_noun = False
            elif not self._goes_with_verb(place):
                is_another = has_noun and use.pos in ("DET", "PRON")
                if is_another or not self._starts_object(use):
                    return
                has_noun = use.pos in _NOMINALS
            if use.form in gap.options if gap.options else use.form not in self._dangling_words:
                yield place + 1

    def _starts_object(self, use: Use) -> bool:
        return use.pos in _STARTS_OBJECT and use.form not in self._rules.never_objects

    def _is_reflexive(self, place: int) -> bool:
        """`je me trouve` and `vous souvenez-vous`, but not `il me trouve` or `vous trouvez`."""
        pronoun, rules = self._uses[place].form, self._rules
        subject = rules.subject_of_reflexive.get(pronoun)
        following = [self._at(at) for at in range(place + 1, place + 5)]
        verb = next((at for at, use in enumerate(following) if use.pos in VERBS), 0)
        if following[verb].lemma in rules.never_reflexive:
            return False
        if subject is None or [use.form for use in following[verb + 1 : verb + 3]] == ["-", subject]:
            return True
        is_negative = self._at(place - 1).form == rules.listed_negation[0]
        before = [self._at(place - is_negative - back) for back in range(1, _SUBJECT_REACH)]
        if following[verb].tag.endswith((".infinitive", ".gerund")):
            doer = next((u for u in before if u.form in (pronoun, *rules.subjects) or _commands(u)), _EDGE)
            return doer.form in (subject, pronoun) or (_commands(doer) and self._agrees(doer, pronoun))
        has_no_subject = before[0].pos in _ENDS_CLAUSE and (is_negative or pronoun != subject)
        return before[0].form == subject or (has_no_subject and self._agrees(following[verb], pronoun))

    def _is_command(self, verb: int) -> bool:
        """`asseyez-vous`, but not `entendez-vous ?` or `montrez-nous`."""
        use, pronoun = self._uses[verb], self._at(verb + 2).form
        if pronoun not in self._rules.subjects:
            return True
        may_be_command = _commands(use) or self._at(verb - 1).pos in _ENDS_CLAUSE
        return may_be_command and self._uses[-1].form != "?" and self._agrees(use, pronoun)

    def _agrees(self, command: Use, pronoun: str) -> bool:
        return command.form.endswith(self._rules.command_endings.get(pronoun, ()))

    def _fits_context(self, pattern: Pattern, tokens: tuple[int, ...]) -> bool:
        first, last = tokens[0], tokens[-1]
        if pattern.is_negative:
            around = self._uses[max(0, first - _NEGATION_REACH) : last + _NEGATION_REACH]
            if self._rules.negations.isdisjoint(use.form for use in around):
                return False
        following = self._at(last + 1)
        if not (_passes(self._at(first - 1), pattern.before) and _passes(following, pattern.after)):
            return False
        return not self._starts_object(following) or not (
            pattern.takes_no_object or self._ends_in_preposition(pattern, tokens)
        )

    def _ends_in_preposition(self, pattern: Pattern, tokens: tuple[int, ...]) -> bool:
        """Whether a seeming particle governs the noun after it: `ran up the hill`, `put it on the bed`."""
        use, particles = self._uses[tokens[-1]], self._rules.particles
        if len(tokens) > 2 or pattern.steps[0].kind != "verb" or use.form not in particles:
            return False
        is_separable, is_split = pattern.steps[1].kind == "gap", tokens[1] > tokens[0] + 1
        if is_separable and is_split:
            return use.pos == "ADP" and (use.tag == "ADP" or self._at(tokens[1] + 1).pos == "DET")
        # With a verb that takes an object, a likely particle is one whatever the tagger says.
        return use.tag == "ADP" and is_separable != (use.form in self._rules.likely_particles)


def _commands(use: Use) -> bool:
    return use.tag.endswith(".imperative")


def _passes(use: Use, guard: Guard | None) -> bool:
    if guard is None:
        return True
    names = (use.form, use.lemma, use.pos, use.tag.removeprefix(use.pos))
    return guard.options.isdisjoint(names) != guard.is_wanted
