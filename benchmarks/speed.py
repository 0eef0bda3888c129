"""Time /v1/text against the full-size architectures: python -m benchmarks.speed FRENCH.txt ENGLISH.txt

Each file holds running text or one sentence a line, and may be gzipped. Lisible's time is the whole
HTTP path, with every field, on a new server and text that it has not seen. The peer's is bare inference.
"""

import os
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

from benchmarks.measuring import (
    Checkout,
    RunningServer,
    idle_servers,
    parser_with_baseline,
    print_table,
    read_paragraphs,
    take,
)
from benchmarks.peers import Peer, token_count

PEERS = {"French": "flaubert-base", "English": "bert-regressor"}
REQUEST_CHARACTERS = {"a screen": 3_000, "an article": 20_000, "ten articles": 200_000}
ROUNDS = 5
PEER_SENTENCES = 80


def time_server(server: RunningServer, blocks: list[str]) -> tuple[float, list[int]]:
    """The seconds taken, and the tokens in each sentence that was rated."""
    start = perf_counter()
    reply = server.post("/v1/text", blocks=blocks, lang="auto")
    return perf_counter() - start, [
        token_count(block.encode("utf-16-le")[2 * each["start"] : 2 * each["end"]].decode("utf-16-le"))
        for block, rated in zip(blocks, reply.json()["blocks"], strict=True)
        for each in rated["sentences"]
        if each["level"]
    ]


def time_peer(peer: Peer, counts: list[int]) -> float:
    """The slow peer runs whole batches spread over the sorted request, and is charged by the token."""
    counts = sorted(counts)
    stride = 8 * max(1, len(counts) // PEER_SENTENCES)
    sample = [count for at in range(0, len(counts), stride) for count in counts[at : at + 8]]
    return peer.seconds(sample) * sum(counts) / sum(sample)


def speeds(peer: Peer, servers: Sequence[RunningServer], blocks: list[str]) -> list[float]:
    """Sentences a second, for the peer and then for each server."""
    times, (counts, *_) = zip(*(time_server(server, blocks) for server in servers), strict=True)
    return [len(counts) / time for time in (time_peer(peer, counts), *times)]


def measure(language: str, path: Path, checkouts: Sequence[Checkout]) -> Iterator[list[str]]:
    peer, paragraphs = Peer(PEERS[language], threads=os.cpu_count() or 1), read_paragraphs(path)
    with idle_servers(checkouts) as servers:
        speeds(peer, servers, take(paragraphs, 1))
        for size, characters in REQUEST_CHARACTERS.items():
            rounds = [speeds(peer, servers, take(paragraphs, characters)) for _ in range(ROUNDS)]
            theirs, *ours = map(statistics.median, zip(*rounds, strict=True))
            ratios = (f"{speed / theirs:.0f}×" for speed in ours)
            yield [f"{language}, {size}", f"{ours[0]:,.0f}", f"{theirs:,.0f}", *ratios]


def main() -> None:
    parser = parser_with_baseline(__doc__)
    for language in PEERS:
        parser.add_argument(language, type=Path)
    arguments = parser.parse_args()
    checkouts = arguments.checkouts
    print_table(
        "Against the full-size models",
        ["Request", "Sentences a second", "The peer's", *(checkout.name for checkout in checkouts)],
        (row for language in PEERS for row in measure(language, getattr(arguments, language), checkouts)),
    )


if __name__ == "__main__":
    main()
