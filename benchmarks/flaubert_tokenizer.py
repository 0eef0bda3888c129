"""Compares the server's FlauBERT encoder with that of transformers: ids, and time.

Usage: python -m benchmarks.flaubert_tokenizer DATA
"""

import random
import sys
import tempfile
import time
from pathlib import Path

from lisible.runtime.encoders import load_encoder
from lisible.runtime.model_folder import ModelSettings
from lisible_export.checkpoints.encoder_files import write_encoder
from lisible_export.corpora import read_lines
from tests.export.tiny import flaubert_tokenizer

SENTENCES_PER_SOURCE = 300


def main(data: Path) -> None:
    sources = [read_lines(path) for path in sorted((data / "unlabelled").glob("fr-*.txt.gz"))]
    rng = random.Random(0)
    # As written, not normalised, so that every step of the tokenizer has work to do.
    sentences = [line for lines in sources for line in rng.sample(lines, SENTENCES_PER_SOURCE)]
    with tempfile.TemporaryDirectory() as scratch:
        theirs = flaubert_tokenizer(Path(scratch), sentences[::2], size=8000)
        encoder = write_encoder(theirs, Path(scratch))
        settings = ModelSettings(name="", langs=[], encoder=encoder, max_tokens=128, padding_id=2, outputs={})
        ours = load_encoder(Path(scratch), settings)
    started = time.process_time()
    expected = theirs(sentences, truncation=True, max_length=settings.max_tokens).input_ids
    halfway = time.process_time()
    found = ours(sentences)
    ratio = (halfway - started) / (time.process_time() - halfway)
    same = sum(a == b for a, b in zip(expected, found, strict=True))
    print(f"Identical ids: {same:,} of {len(sentences):,} sentences from {len(sources)} sources")
    print(f"Speed: {ratio:.1f} times that of FlaubertTokenizer")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
