"""Decides which words that are labelled offensive are masked in a handout."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from lisible.report.handout.items import Item, hash_sentence, is_offensive, items_of
from lisible.report.handout.types import OffensiveWord
from lisible.report.types import Sentence

_FRENCH_POSSESSIVE = r"(?:la|le|les|sa|son|ses|ma|mon|mes|ta|ton|tes|votre|vos|leurs?)"
# Model-written. Phrases in which a word that is labelled offensive has only its inoffensive sense.
_INOFFENSIVE_PHRASES = {
    "fr": (
        r"culs?[- ](?:de[- ](?:sac|lampe|jatte|four|poule|basse-fosse|(?:la )?bouteille)|sec|blancs?)",
        rf"bais\w+ (?:\w+ment )?{_FRENCH_POSSESSIVE} (?:mains?|front|joues?|pieds?|sol|terre|anneau|croix)",
        r"bais\w+ (?:au|sur le) front|baise-mains?",
        rf"band\w+ (?:un|une|{_FRENCH_POSSESSIVE}) (?:yeux|arc|plaies?|blessures?|muscles|chevilles?|bras)",
        r"yeux bandés|chiens? bâtards?|pâte bâtarde|tapettes? à (?:mouches?|souris)",
    ),
    "en": (
        r"cocks? (?:(?:had|has|was|were|began to|will) )?(?:crow(?:s|ed|ing)?|crew|pheasants?|robins?)",
        r"cocks? and (?:the |a |his )?hens?|hens? and (?:the |a )?cocks?|(?:weather|fighting)[- ]cocks?",
        r"cock[- ]and[- ]bull|cock-a-(?:doodle-doo|hoop)|cocked (?:hat|(?:his|her|its) (?:head|gun|ears?))",
        r"(?:blue|coal|marsh|crested|long-tailed) tits?|tit[- ]for[- ]tat|pussy[- ](?:cats?|willows?)",
        r"(?:ox|oxen) and (?:the |an )?ass(?:es)?|ass(?:es)? bray(?:s|ed)?|wild ass(?:es)?",
        r"cum laude|\w+-cum-\w+|chinks? (?:of light|in)|pin[- ]?pricks?|prick of conscience",
        r"slag[- ]heaps?|spick?[- ]and[- ]span|maine coons?|homo (?:sapiens|erectus)|gypsy moths?",
    ),
}
_INOFFENSIVE_PATTERNS = {
    lang: re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.I) for lang, phrases in _INOFFENSIVE_PHRASES.items()
}


def find_offensive_words(sentence: Sentence, unmask: Collection[str]) -> Iterator[tuple[Item, OffensiveWord]]:
    """Yield the offensive items of `sentence`. `unmask` holds ids, lemmas or forms, in any case."""
    for item in items_of(sentence):
        if item.offensive and not _is_in_inoffensive_phrase(item, sentence):
            text = sentence.text[item.spans[0][0] : item.spans[-1][1]]
            word_id = f"{hash_sentence(sentence.text)}-{item.spans[0][0]}"
            is_masked = {word_id, item.lemma.lower(), text.lower()}.isdisjoint(map(str.lower, unmask))
            yield item, OffensiveWord(word_id, text, item.lemma, sentence.text, is_masked)


def apply_unmasking(sentence: Sentence, unmask: Collection[str]) -> Sentence:
    """Return `sentence` with `offensive` set only on the words and expressions that are masked."""
    if not is_offensive(sentence):
        return sentence
    masked = {
        (item.spans[0][0], item.is_expression)
        for item, word in find_offensive_words(sentence, unmask)
        if word.masked
    }
    return replace(
        sentence,
        words=tuple(replace(word, offensive=(word.start, False) in masked) for word in sentence.words),
        expressions=tuple(
            replace(expression, offensive=(expression.start, True) in masked)
            for expression in sentence.expressions
        ),
    )


def _is_in_inoffensive_phrase(item: Item, sentence: Sentence) -> bool:
    pattern = _INOFFENSIVE_PATTERNS.get(sentence.lang or "")
    matches = pattern.finditer(sentence.text) if pattern else ()
    return any(match.start() <= item.spans[0][0] and item.spans[-1][1] <= match.end() for match in matches)
