"""What words add to /v1/text with 20,000 known words: python -m benchmarks.known_words FRENCH.txt ENGLISH.txt

Each file holds running text or one sentence a line, and may be gzipped. The target is 30% at most.
Two servers get the same unseen text in turn, one asked for words and the other not.
"""

import argparse
import os
import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import wordfreq

from benchmarks.measuring import THIS, print_table, read_paragraphs, running_server, seconds, take
from lisible.languages import LANGS, LANGUAGES, Lang
from lisible.learner.importing import import_word_list
from lisible.learner.knowledge import set_level
from lisible.learner.lemmas import lemma_to_keep

KNOWN_WORDS = 20_000
# Characters in a request, and how many such requests.
SIZES = {"a screenful": (3_000, 40), "a long page": (60_000, 8)}


def learn_words(lang: Lang) -> None:
    words = filter(str.isalpha, wordfreq.top_n_list(lang, 3 * KNOWN_WORDS))
    lemmas = dict.fromkeys(lemma_to_keep(word, lang) for word in words)
    set_level(lang, "A2")
    import_word_list("\n".join(list(lemmas)[:KNOWN_WORDS]).encode(), lang, columns=["1"])


def measure(home: Path, files: dict[Lang, Path]) -> Iterator[list[str]]:
    with running_server(THIS, home) as plain, running_server(THIS, home) as full:
        plain.wait_until_idle()
        full.wait_until_idle()
        for lang, path in files.items():
            paragraphs = read_paragraphs(path)
            for name, (characters, requests) in SIZES.items():
                ratios = [
                    seconds(partial(full.post, "/v1/text", blocks=text, words=True))
                    / seconds(partial(plain.post, "/v1/text", blocks=text, words=False))
                    for text in [take(paragraphs, characters) for _ in range(requests)]
                ]
                yield [f"{LANGUAGES[lang].name}, {name}", f"{statistics.median(ratios) - 1:.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs=len(LANGS), type=Path)
    files = dict(zip(LANGS, parser.parse_args().texts, strict=True))
    with tempfile.TemporaryDirectory() as home:
        os.environ["LISIBLE_HOME"] = home
        for lang in LANGS:
            learn_words(lang)
        print_table(f"With {KNOWN_WORDS:,} known words", ["Request", "Words add"], measure(Path(home), files))


if __name__ == "__main__":
    main()
