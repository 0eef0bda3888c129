import random

import pytest
import torch
from transformers import BertConfig, BertModel

from lisible_export.readability import networks
from lisible_export.readability.distillation import distil
from lisible_export.readability.pieces import FACTS, CodedEmbedding
from lisible_export.readability.ranking import sentence_scores

PIECES, WIDTH = 40, 48


@pytest.fixture
def deep(monkeypatch):
    """Untrained, and its score ignores the sentence's shape, which the quick scorer would merely copy."""
    torch.manual_seed(0)
    encoder = BertModel(
        BertConfig(
            vocab_size=PIECES,
            hidden_size=WIDTH,
            num_hidden_layers=1,
            num_attention_heads=1,
            intermediate_size=WIDTH,
        )
    )
    monkeypatch.setattr(networks.AutoModel, "from_pretrained", lambda *_, **__: encoder)
    coded = {
        "codes": torch.randint(256, (PIECES, WIDTH // 4)),
        "codebook": torch.randn(256, 4),
        "mean": torch.zeros(WIDTH),
        "spread": torch.ones(WIDTH),
    }
    scorer = networks.DeepScorer(networks.Surface(torch.ones(PIECES, len(FACTS))), CodedEmbedding(coded))
    scorer.head.weight.data[0, :WIDTH] = torch.randn(WIDTH) / WIDTH**0.5
    scorer.head.weight.data[0, WIDTH:] = 0
    return scorer


def test_the_quick_scorer_follows_the_deep_one_on_new_sentences_and_resumes(deep, tmp_path):
    rng = random.Random(0)
    sentences = [rng.choices(range(PIECES), k=rng.randint(3, 8)) for _ in range(420)]
    taught, unseen = sentences[:320], sentences[320:]
    quick, resumed = (distil(deep, taught, tmp_path) for _ in range(2))
    wanted, given, again = (sentence_scores(scorer, unseen, 8).detach() for scorer in (deep, quick, resumed))
    assert (given - wanted).std() < wanted.std() / 3
    assert torch.equal(given, again)
