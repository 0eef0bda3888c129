"""Decides, for each sentence of a block, the language to rate it in or the reason not to."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from lisible.languages import Lang, LangChoice, lang_of_tag
from lisible.text.detect import Detector, judge_blocks
from lisible.text.normalise import normalise
from lisible.text.reasons import Reason, shape_reason, wordless_reason

# Far more than a model reads of one sentence; it keeps a text without full stops cheap.
LONGEST_SENTENCE = 2000
_MAY_BE_PROSE = (None, "fragment")


class Triaged(NamedTuple):
    text: str
    normalised: str
    lang: Lang | None
    reason: Reason | None


TriagedBlock = tuple[Lang | None, list[Triaged]]


def triage(sentences: Sequence[str], lang: LangChoice, hint: str | None, detector: Detector) -> TriagedBlock:
    """The block's language, and its sentences. A sentence without a reason always has a language."""
    return triage_each([sentences], lang, hint, detector)[0]


def triage_each(
    blocks: Sequence[Sequence[str]], lang: LangChoice, hint: str | None, detector: Detector
) -> list[TriagedBlock]:
    """No block bears on another."""
    normalised = [[(text, normalise(text)[:LONGEST_SENTENCE]) for text in block] for block in blocks]
    if lang != "auto":
        return [
            (lang, [Triaged(*pair, lang, wordless_reason(pair[1])) for pair in block]) for block in normalised
        ]

    shaped = [[(text, plain, shape_reason(plain)) for text, plain in block] for block in normalised]
    prose = [[plain for _, plain, reason in block if reason in _MAY_BE_PROSE] for block in shaped]
    evidence = detector.weigh_each(list(chain.from_iterable(prose)))
    sizes = [len(each) for each in prose if each]
    block_codes, sentence_codes = map(iter, judge_blocks(evidence, sizes, hint) if sizes else ([], []))
    triaged: list[TriagedBlock] = []
    for block, weighed in zip(shaped, prose, strict=True):
        block_lang = lang_of_tag(next(block_codes)) if weighed else None
        sentences = []
        for text, plain, reason in block:
            if reason in _MAY_BE_PROSE:
                found = lang_of_tag(next(sentence_codes))
                sentences.append(Triaged(text, plain, found, reason if found else "other_language"))
            else:
                sentences.append(Triaged(text, plain, None, reason))
        triaged.append((block_lang, sentences))
    return triaged
