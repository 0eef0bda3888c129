"""The ways in which a model folder turns text into ids."""

from functools import partial
from pathlib import Path
from typing import Any

from lisible.rating.network import Encode
from lisible.rating.sentences.vocabulary import SentenceVocabulary
from lisible.runtime.model_folder import ModelSettings

VOCABULARY_FILE = "vocabulary.json"
TOKENIZER_FILE = "tokenizer.json"
MOSES_FILE = "moses.json"
SENTENCEPIECE_FILE = "sentencepiece.model"
ENCODER_FILES = {
    "words": VOCABULARY_FILE,
    "tokenizers": TOKENIZER_FILE,
    "moses": MOSES_FILE,
    "sentencepiece": SENTENCEPIECE_FILE,
}


def load_encoder(folder: Path, settings: ModelSettings) -> Encode:
    if settings.encoder == "words":
        return SentenceVocabulary((folder / VOCABULARY_FILE).read_bytes()).encode
    if settings.encoder == "moses":
        return _moses_encoder(folder, settings.max_tokens)
    if settings.encoder == "sentencepiece":
        return _sentencepiece_encoder(folder)
    return _subword_encoder(folder, settings.max_tokens)


def _sentencepiece_encoder(folder: Path) -> Encode:
    from sentencepiece import SentencePieceProcessor

    processor = SentencePieceProcessor(model_proto=(folder / SENTENCEPIECE_FILE).read_bytes())
    return lambda texts: [processor.encode(text, add_bos=True, add_eos=True) for text in texts]


def _moses_encoder(folder: Path, max_tokens: int) -> Encode:
    from lisible.runtime.moses_encoder import MosesEncoder, MosesVocabulary

    encoder = MosesEncoder(
        MosesVocabulary.model_validate_json((folder / MOSES_FILE).read_bytes()), max_tokens
    )
    return lambda texts: list(map(encoder.encode, texts))


def _subword_encoder(folder: Path, max_tokens: int) -> Encode:
    """Return an encoder that truncates to `max_tokens`, does not pad, and treats a typed `</s>` as text."""
    import tokenizers

    tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    if not tokenizers.__version__.startswith("0."):
        encode = partial(
            tokenizer.compile().encode,
            encode_special_tokens=True,
            padding=None,
            truncation=tokenizers.Truncation(max_tokens),
        )
        return lambda texts: [encode(text).ids for text in texts]
    # transformers requires tokenizers 0.x, so an environment with the export tools has this older API.
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    tokenizer.encode_special_tokens = True
    return lambda texts: [tokenizer.encode(text).ids for text in texts]
