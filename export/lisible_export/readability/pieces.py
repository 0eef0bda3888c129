"""What the ranker knows of each piece of its vocabulary, in few enough bytes to keep every script."""

import unicodedata

import regex
import torch
from sentencepiece import SentencePieceProcessor
from sklearn.cluster import KMeans
from torch import Tensor, nn

_WORD_START = "▁"
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_SYLLABLE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Ethiopic}]")
_VALUES_PER_CODE = 4
_CODES = 256
_KMEANS_SAMPLES = 50_000

FACTS = ("letters", "rarity", "starts_word", "capital", "digit", "punctuation")
FACT_UNITS = (5.0, 100.0, 1.0, 1.0, 1.0, 1.0)


def piece_facts(vocabulary: SentencePieceProcessor) -> Tensor:
    """A byte for each of `FACTS`. They mean much the same in every language."""
    rows = []
    for piece_id in range(len(vocabulary)):
        piece = vocabulary.id_to_piece(piece_id)
        text = "" if vocabulary.is_control(piece_id) else piece.removeprefix(_WORD_START)
        rows.append(
            (
                len(text) + len(_SYLLABLE.findall(text)),
                round(-10 * vocabulary.get_score(piece_id)),
                piece.startswith(_WORD_START) or bool(_UNSPACED.match(text)),
                text[:1].isupper(),
                text[:1].isdigit(),
                bool(text) and unicodedata.category(text[0]).startswith("P"),
            )
        )
    return torch.tensor(rows).clamp(0, 255).to(torch.uint8)


class CodedEmbedding(nn.Module):
    """Product quantization: one byte stands for four values, a sixteenth of their size."""

    codes: Tensor
    codebook: Tensor
    mean: Tensor
    spread: Tensor

    def __init__(self, coded: dict[str, Tensor]) -> None:
        super().__init__()
        for name, tensor in coded.items():
            self.register_buffer(name, tensor)

    def standardised(self, ids: Tensor) -> Tensor:
        return self.codebook[self.codes[ids].long()].flatten(-2)

    def forward(self, ids: Tensor) -> Tensor:
        return self.standardised(ids) * self.spread + self.mean


def code_embeddings(table: Tensor) -> dict[str, Tensor]:
    mean, spread = table.mean(0), table.std(0)
    parts = ((table - mean) / spread).reshape(-1, _VALUES_PER_CODE).numpy()
    sample = torch.randint(len(parts), (_KMEANS_SAMPLES,), generator=torch.Generator().manual_seed(0))
    clusters = KMeans(_CODES, max_iter=40, random_state=0).fit(parts[sample.numpy()])
    codes = torch.from_numpy(clusters.predict(parts)).to(torch.uint8).reshape(len(table), -1)
    codebook = torch.from_numpy(clusters.cluster_centers_)
    return {"codes": codes, "codebook": codebook, "mean": mean, "spread": spread}
