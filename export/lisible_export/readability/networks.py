"""The ranker's sentence scorers. The wide one knows French and English best, the deep one every language.

The deep one is too slow to ship, so the quick one learns to stand in for it.
"""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from lisible_export.readability.pieces import FACT_UNITS, FACTS, CodedEmbedding
from lisible_export.tiny_transformer import TokenReader

CHECKPOINT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_LAYERS = 3
_BIGRAM_SLOTS = 1_000_003
# Both were chosen on the settings slices.
_QUICK_SHARE = 0.2
_PULL_OF_HARD_SENTENCES = 0.5
_PULLING_SCORES = (-1.0, 3.0)
_SHAPE_FEATURES = len(FACTS) + 4
_NARROWING_WIDTH, _PIECE_WIDTH = 256, 64
_QUICK_WIDTH, _QUICK_LAYERS, _QUICK_POSITIONS = 128, 2, 64


class Surface(nn.Module):
    """Facts of each piece, and the shape of the whole sentence: its length, word length and rarity."""

    table: Tensor
    units: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("table", table)
        self.register_buffer("units", torch.tensor(FACT_UNITS))

    def facts(self, ids: Tensor) -> Tensor:
        return self.table[ids].float() / self.units

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        totals = ((self.facts(ids) * mask[..., None]).sum(1) + 1).log()
        length = mask.sum(1, keepdim=True).log() - 3.3
        letters, rarity, words = totals[:, :1], totals[:, 1:2], totals[:, 2:3]
        shape = [length, length**2, totals - length - 2, 3 * (letters - words), 3 * (rarity - words)]
        return torch.cat(shape, 1)


class DeepScorer(nn.Module):
    """The first layers of a multilingual encoder, whose frozen embeddings carry over to unseen languages."""

    def __init__(self, surface: Surface, embedding: CodedEmbedding) -> None:
        super().__init__()
        self.surface, self.embedding = surface, embedding
        self.encoder = AutoModel.from_pretrained(
            CHECKPOINT,
            num_hidden_layers=_LAYERS,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
        )
        self.encoder.set_input_embeddings(None)
        width = self.encoder.config.hidden_size
        self.fact_embedding = nn.Linear(len(FACTS), width, bias=False)
        self.head = nn.Linear(width + _SHAPE_FEATURES, 1, bias=False)
        nn.init.zeros_(self.fact_embedding.weight)
        nn.init.zeros_(self.head.weight)
        self.head.weight.data[0, width] = 0.8

    def read(self, input_ids: Tensor, mask: Tensor) -> Tensor:
        """A vector for each token."""
        embedded = self.embedding(input_ids) + 0.1 * self.fact_embedding(self.surface.facts(input_ids))
        hidden: Tensor = self.encoder(inputs_embeds=embedded, attention_mask=mask).last_hidden_state
        return hidden

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        mask = attention_mask.float()
        return _score_tokens(self.head, self.read(input_ids, mask), self.surface(input_ids, mask), mask)


class _NarrowedPieces(nn.Module):
    """A map of the deep scorer's embeddings, so that it also holds for pieces that training never meets."""

    def __init__(self, deep: DeepScorer) -> None:
        super().__init__()
        self.surface, self.embedding = deep.surface, deep.embedding
        self.narrow = nn.Sequential(
            nn.Linear(len(self.embedding.mean) + len(FACTS), _NARROWING_WIDTH),
            nn.GELU(),
            nn.Linear(_NARROWING_WIDTH, _PIECE_WIDTH),
        )

    def forward(self, ids: Tensor) -> Tensor:
        distinct, places = ids.unique(return_inverse=True)
        features = [self.embedding.standardised(distinct) / 2, self.surface.facts(distinct)]
        return nn.functional.embedding(places, self.narrow(torch.cat(features, 1)))


class QuickScorer(nn.Module):
    """Stands in for the deep scorer, with a twentieth of its arithmetic."""

    def __init__(self, deep: DeepScorer) -> None:
        super().__init__()
        self.surface = deep.surface
        self.pieces: nn.Module = _NarrowedPieces(deep)
        self.widen = nn.Linear(_PIECE_WIDTH, _QUICK_WIDTH, bias=False)
        self.positions = nn.Parameter(torch.randn(_QUICK_POSITIONS, _PIECE_WIDTH) * 0.02)
        self.body = TokenReader(_QUICK_WIDTH, 2 * _QUICK_WIDTH, _QUICK_LAYERS)
        self.head = nn.Linear(_QUICK_WIDTH + _SHAPE_FEATURES, 1, bias=False)
        nn.init.zeros_(self.head.weight)
        self.head.weight.data[:, _QUICK_WIDTH:] = deep.head.weight.data[:, -_SHAPE_FEATURES:]

    def tabulate_pieces(self) -> None:
        """Once it is trained, so that a piece's vector is only looked up."""
        with torch.no_grad():
            table = [self.pieces(ids) for ids in torch.arange(len(self.surface.table)).split(10_000)]
        self.pieces = nn.Embedding.from_pretrained(torch.cat(table))

    def read(self, input_ids: Tensor, mask: Tensor) -> Tensor:
        """A vector for each token."""
        places = torch.arange(input_ids.shape[1]).clamp(max=_QUICK_POSITIONS - 1)
        return self.body.read(self.widen(self.pieces(input_ids) + self.positions[places]), mask)

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        mask = attention_mask.float()
        return _score_tokens(self.head, self.read(input_ids, mask), self.surface(input_ids, mask), mask)


class WideScorer(nn.Module):
    """A weight for each piece and each two pieces in a row. It is cheap enough to learn from every pair."""

    def __init__(self, surface: Surface) -> None:
        super().__init__()
        self.surface = surface
        self.pieces = len(surface.table)
        self.grams = nn.Embedding(self.pieces + _BIGRAM_SLOTS, 1, sparse=True)
        self.head = nn.Linear(_SHAPE_FEATURES, 1, bias=False)
        nn.init.zeros_(self.grams.weight)
        nn.init.zeros_(self.head.weight)

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        mask = attention_mask.float()
        bigrams = self.pieces + (input_ids[:, :-1] * self.pieces + input_ids[:, 1:]) % _BIGRAM_SLOTS
        weights = self.grams(torch.cat([input_ids, bigrams], 1))[..., 0] * torch.cat([mask, mask[:, 1:]], 1)
        wording = weights.sum(1, keepdim=True) / mask.sum(1, keepdim=True).sqrt()
        shape = _in_full_precision(self.head, self.surface(input_ids, mask))
        scores: Tensor = wording + shape
        return scores


class Ranker(nn.Module):
    """What ships. For a sentence it gives the score, and its weight among other sentences."""

    def __init__(self, quick: QuickScorer, wide: WideScorer) -> None:
        super().__init__()
        self.quick, self.wide = quick, wide

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        quick, wide = self.quick(input_ids, attention_mask), self.wide(input_ids, attention_mask)
        score = _QUICK_SHARE * quick + (1 - _QUICK_SHARE) * wide
        # A word repeated a hundred times would otherwise outweigh a whole article.
        ceiling = _PULLING_SCORES[1]
        score = score.clamp(max=ceiling) + (score - ceiling).relu().tanh()
        pull = (_PULL_OF_HARD_SENTENCES * score.clamp(*_PULLING_SCORES)).exp()
        weight = pull * length_weight(attention_mask.float().sum(1, keepdim=True))
        return torch.cat([score, weight], 1)


def length_weight(tokens: Tensor) -> Tensor:
    return tokens.sqrt()


def _score_tokens(head: nn.Linear, tokens: Tensor, shape: Tensor, mask: Tensor) -> Tensor:
    mean = (mask[:, None, :] @ tokens)[:, 0] / mask.sum(1, keepdim=True)
    return _in_full_precision(head, torch.cat([mean, shape], 1))


def _in_full_precision(head: nn.Linear, features: Tensor) -> Tensor:
    """A matrix product would be quantized, and beside a head's large weights its small ones would vanish."""
    return (features * head.weight).sum(1, keepdim=True)
