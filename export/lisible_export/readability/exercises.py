"""The sentences on which the quick scorer learns from the deep one. Their labels are not used."""

import math
import random
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path

import wordfreq
from sentencepiece import SentencePieceProcessor

from lisible_export.readability.declarations import read_declarations
from lisible_export.readability.pairs import RATED_LANGS, rated_sentences
from lisible_export.readability.ranking import Encoded, EncodedPair, encode

_MOST_SENTENCES_A_SOURCE = 6_000

_WORD_JUMBLES_A_LANGUAGE = 250
_WORDS_A_JUMBLE = (4, 30)
_SHARE_OF_NAMES = 0.12
_UNSPACED_LANGS = ("ja", "zh")

_PIECE_JUMBLES = 4_000
_PIECES_A_JUMBLE = (5, 40)
_FEWEST_PIECES_OF_A_SCRIPT = 500
_SPECIAL_PIECES = 3


def draw_exercises(
    vocabulary: SentencePieceProcessor,
    corpora: Mapping[str, list[EncodedPair]],
    data: Path,
    declarations: Path,
) -> Encoded:
    """Distinct and shuffled, with no source drowning the others."""
    sources = {
        name: [ids for pair in corpus for text in pair for ids in text] for name, corpus in corpora.items()
    }
    # The pairs of ReadMe++ leave out most of its sentences.
    sources["readme"] = [
        ids
        for lang in RATED_LANGS
        for row in rated_sentences(data, lang, "train")
        for ids in encode(vocabulary, row["text"], lang)
    ]
    sources["words"] = encode(vocabulary, "\n\n".join(_word_jumbles()))
    # Every other article is kept back, to show how well the languages line up on unseen text.
    sources["declarations"] = [
        ids
        for lang, articles in read_declarations(declarations).items()
        for ids in encode(vocabulary, "\n\n".join(articles[::2]), lang)
    ]
    sources["pieces"] = vocabulary.encode(list(_piece_jumbles(vocabulary)), add_bos=True, add_eos=True)
    rng = random.Random(0)
    drawn: Encoded = []
    for source in sources.values():
        distinct = list(dict.fromkeys(map(tuple, source)))
        drawn += map(list, rng.sample(distinct, min(len(distinct), _MOST_SENTENCES_A_SOURCE)))
    return rng.sample(drawn, len(drawn))


def _word_jumbles() -> Iterator[str]:
    """Words drawn by frequency, in some forty languages. The corpora would teach few of their pieces."""
    rng = random.Random(0)
    for lang in sorted(wordfreq.available_languages("small")):
        frequencies = wordfreq.get_frequency_dict(lang, "small")
        words, weights = list(frequencies), list(accumulate(frequencies.values()))
        for _ in range(_WORD_JUMBLES_A_LANGUAGE):
            first, *rest = rng.choices(words, cum_weights=weights, k=rng.randint(*_WORDS_A_JUMBLE))
            rest = [word.capitalize() if rng.random() < _SHARE_OF_NAMES else word for word in rest]
            yield ("" if lang in _UNSPACED_LANGS else " ").join([first.capitalize(), *rest]) + "."


def _piece_jumbles(vocabulary: SentencePieceProcessor) -> Iterator[str]:
    """Pieces of one script, for the languages without a list of words. Square roots favour the rare ones."""
    by_script = defaultdict(list)
    for piece in range(_SPECIAL_PIECES, len(vocabulary)):
        by_script[unicodedata.name(vocabulary.id_to_piece(piece)[-1], "").partition(" ")[0]].append(piece)
    scripts = [
        (pieces, list(accumulate(math.exp(vocabulary.get_score(piece) / 2) for piece in pieces)))
        for pieces in by_script.values()
        if len(pieces) > _FEWEST_PIECES_OF_A_SCRIPT
    ]
    rng = random.Random(1)
    for pieces, weights in rng.choices(scripts, [len(each) ** 0.5 for each, _ in scripts], k=_PIECE_JUMBLES):
        jumble = rng.choices(pieces, cum_weights=weights, k=rng.randint(*_PIECES_A_JUMBLE))
        yield vocabulary.decode(jumble) + "."
