"""Time /v1/readability against int8 XLM-RoBERTa-base: python -m benchmarks.readability TEXT.txt

The file holds running text or one sentence a line, and may be gzipped. Lisible's time is the whole HTTP
path. The peer's is bare inference on every core, in the quicker of two ways: sentences, or 512-token windows.
"""

import os
import statistics
from collections.abc import Iterator
from functools import partial
from math import ceil
from pathlib import Path

from sentencepiece import SentencePieceProcessor

from benchmarks.measuring import (
    Checkout,
    idle_servers,
    parser_with_baseline,
    print_comparison,
    read_paragraphs,
    seconds,
)
from benchmarks.peers import Peer
from lisible.rating.readability.sentences import sentences_of
from lisible.runtime.encoders import SENTENCEPIECE_FILE
from lisible.runtime.model_folder import READABILITY_FOLDER

TOKENS = 1500
WINDOW = 512
ROUNDS = 7
LONG_ROUNDS = 3


def take_tokens(
    sentences: Iterator[str], vocabulary: SentencePieceProcessor, tokens: int = TOKENS
) -> tuple[str, list[int]]:
    """A text, and the tokens in each of its sentences. The peer has the same vocabulary."""
    taken: list[str] = []
    counts: list[int] = []
    while sum(counts) < tokens:
        taken.append(next(sentences))
        counts.append(len(vocabulary.encode(taken[-1])))
    return "\n\n".join(taken), counts


def measure(
    texts: list[str], long_texts: list[str], lang: str, peer_seconds: float, checkout: Checkout
) -> dict[str, str]:
    with idle_servers([checkout]) as [server]:

        def median_seconds(texts: list[str], lang: str = lang) -> float:
            return statistics.median(
                seconds(partial(server.post, "/v1/readability", text=text, lang=lang)) for text in texts
            )

        before = server.megabytes()
        first, usual = median_seconds(["A cat."]), median_seconds(texts)
        added = server.megabytes() - before
        return {
            f"{TOKENS:,} tokens": f"{usual * 1000:.0f} ms",
            "Times as fast as int8 XLM-RoBERTa-base": f"{peer_seconds / usual:.0f}×",
            "The same, with the language left to guess": f"{median_seconds(texts, 'auto') * 1000:.0f} ms",
            f"{10 * TOKENS:,} tokens, which are sampled": f"{median_seconds(long_texts) * 1000:.0f} ms",
            "The first call, which loads the model": f"{first:.2f} s",
            "Memory that the model adds": f"{added:.0f} MB",
        }


def time_peer(peer: Peer, counts: list[int]) -> float:
    windows = ceil(sum(counts) / WINDOW)
    return min(
        peer.seconds([count + 2 for count in counts]), peer.seconds([sum(counts) // windows] * windows)
    )


def main() -> None:
    parser = parser_with_baseline(__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--lang", default="en")
    arguments = parser.parse_args()
    sentences = (
        each for text in read_paragraphs(arguments.text) for each in sentences_of(text, arguments.lang)
    )
    vocabulary = SentencePieceProcessor(str(READABILITY_FOLDER / SENTENCEPIECE_FILE))
    peer = Peer("xlm-roberta-base", threads=os.cpu_count() or 1)
    samples = [take_tokens(sentences, vocabulary) for _ in range(ROUNDS)]
    peer_seconds = statistics.median(time_peer(peer, counts) for _, counts in samples)
    texts = [text for text, _ in samples]
    long_texts = [take_tokens(sentences, vocabulary, 10 * TOKENS)[0] for _ in range(LONG_ROUNDS)]
    print_comparison(
        "Readability", arguments.checkouts, partial(measure, texts, long_texts, arguments.lang, peer_seconds)
    )


if __name__ == "__main__":
    main()
