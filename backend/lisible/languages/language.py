"""What Lisible needs to know of a language."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["noun", "verb"]
Scale = Literal["reader", "course"]


@dataclass(frozen=True)
class ExpressionRules:
    """How far a sentence may stray from an expression as a dictionary lists it."""

    # Listed words that stand for any of several, such as `one's`.
    placeholders: dict[str, frozenset[str]]
    # Listed words that stand for a whole owner, with what an owner may end in: `my`, `the boy's`.
    owners: dict[str, frozenset[str]]
    # Listed prepositions that merge with the article after the expression.
    last_word_variants: dict[str, frozenset[str]]
    # What a listed negative starts with, and the words that make any verb negative.
    listed_negation: tuple[str, ...]
    negations: frozenset[str]
    # What lists of vocabulary add to an expression, as a regular expression, and may end it with.
    listed_additions: str
    listed_prepositions: frozenset[str]
    # Besides adverbs, what may stand between a verb and the rest of its expression.
    after_verb: frozenset[str]
    # What may qualify a noun straight after its verb, and the articles after which any adjective may.
    modifiers: frozenset[str]
    indefinite_articles: frozenset[str]
    # Adverbs that change what the verb means, and are never passed: `come back from` is no `come from`.
    directions: frozenset[str]
    # The only links that an object may hold, where it splits an expression.
    within_object: frozenset[str]
    # Subjects and words of time, which follow a verb without being its object.
    never_objects: frozenset[str]
    # Pronouns that stand before their verb or its auxiliary, in any number, or after it with a hyphen.
    verb_pronouns: frozenset[str] = frozenset()
    auxiliaries: frozenset[str] = frozenset()
    never_reflexive: frozenset[str] = frozenset()
    # Pronouns that are reflexive only beside the right subject, or a command with the right ending.
    subject_of_reflexive: dict[str, str] = field(default_factory=dict)
    command_endings: dict[str, tuple[str, ...]] = field(default_factory=dict)
    subjects: frozenset[str] = frozenset()
    # Particles that are plain prepositions when they govern a noun, and those that seldom do.
    particles: frozenset[str] = frozenset()
    likely_particles: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Language:
    name: str
    scales: tuple[Scale, ...]
    # Abbreviations that always lead into something, so their full stop never ends a sentence.
    titles: frozenset[str]
    # Abbreviations that may also stand last in a sentence, in lower case.
    abbreviations: frozenset[str]
    # Ordinary words that are abbreviations only before a number, in lower case.
    number_labels: frozenset[str]
    # Words that show a new sentence has begun after an abbreviation or an initial.
    openers: frozenset[str]
    # Verbs that tie a speaker's name to the quotation before it.
    speech_verbs: frozenset[str]
    # Pronouns and auxiliaries, which tell a clause from a label or a list of names.
    clause_words: frozenset[str]
    # What stays in lower case in a date or a citation, and so is no sign of prose.
    date_words: frozenset[str]
    # Words that lose their vowel and join the next one, with their full forms.
    elisions: dict[str, str]
    # Units that start like an elision and are one word all the same.
    fixed_forms: frozenset[str]
    # Pronouns that a hyphen ties to a verb or a noun without making a new word.
    clitics: frozenset[str]
    # Words that end like a clitic and are one word all the same.
    fixed_compounds: frozenset[str]
    # Regular endings, each with what stands in its place in the lemma, longest first.
    endings: dict[Role, list[tuple[str, str]]]
    one_letter_words: frozenset[str]
    # As a sentence may have them, each with the one that dictionaries put before a verb.
    reflexive_pronouns: dict[str, str]
    # In speech without punctuation, words that often start a sentence and words that never end one.
    spoken_openers: str
    dangling_words: frozenset[str]
    # Words that look real. In the vocabulary check, claims to know them show how much is guessing.
    invented_words: frozenset[str]
    # What draws videos for beginners (A), independent learners (B) and advanced ones (C).
    video_queries: dict[str, str]
    # Spellings that imitate speech or drop an apostrophe, with the usual ones.
    spoken_spellings: dict[str, str]
    spoken_endings: dict[str, str]
    # Capitals often go without accents. Where a regular expression matches, these letters may be meant.
    accents: dict[str, str]
    # Words that only their part of speech tells from an unaccented twin.
    accented_twins: dict[str, str]
    # Accepted spellings that word lists lack. Replacing one match of a pattern may give the listed one.
    spelling_variants: tuple[tuple[str, str], ...]
    # Shortened words that are written as the end of the word before them.
    contractions: tuple[str, ...]
    expression_rules: ExpressionRules


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def pairs(text: str) -> dict[str, str]:
    """From `chais>sais p'tit>petit`."""
    return dict(pair.split(">") for pair in text.split())


def endings(text: str) -> list[tuple[str, str]]:
    """From `s ies>y`, where a bare ending is simply dropped."""
    rules = [(ending, base) for ending, _, base in (rule.partition(">") for rule in text.split())]
    return sorted(rules, key=lambda rule: -len(rule[0]))
