"""The small encoder behind the shipped models, kept to few operations so that it runs fast in ONNX."""

import torch
from torch import Tensor, nn

_HEAD_WIDTH = 64
_MASKED = -1e4


class _Layer(nn.Module):
    def __init__(self, width: int, inner_width: int) -> None:
        super().__init__()
        self.heads = max(1, width // _HEAD_WIDTH)
        self.attention_norm = nn.LayerNorm(width)
        self.query, self.key, self.value = (nn.Linear(width, width, bias=False) for _ in range(3))
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, inner_width), nn.ReLU(), nn.Linear(inner_width, width)
        )

    def forward(self, hidden: Tensor, padding: Tensor) -> Tensor:
        normed = self.attention_norm(hidden)
        query, key, value = (
            project(normed).unflatten(2, (self.heads, self.query.in_features // self.heads)).transpose(1, 2)
            for project in (self.query, self.key, self.value)
        )
        attention = (query @ key.transpose(2, 3) * _HEAD_WIDTH**-0.5 + padding[:, None, None, :]).softmax(-1)
        hidden = hidden + (attention @ value).transpose(1, 2).flatten(2)
        output: Tensor = hidden + self.feed_forward(hidden)
        return output


class TokenReader(nn.Module):
    """Puts embedded tokens in context. Word order comes from mixing each token with its neighbours."""

    def __init__(self, width: int, inner_width: int, layers: int) -> None:
        super().__init__()
        self.before, self.after = (nn.Parameter(torch.randn(width) * 0.3) for _ in range(2))
        self.layers = nn.ModuleList(_Layer(width, inner_width) for _ in range(layers))

    def read(self, embedded: Tensor, mask: Tensor) -> Tensor:
        padding = (1 - mask) * _MASKED
        hidden = embedded * mask[..., None]
        edge = hidden[:, :1] * 0
        previous, following = torch.cat([edge, hidden[:, :-1]], 1), torch.cat([hidden[:, 1:], edge], 1)
        hidden = hidden + previous * self.before + following * self.after
        for layer in self.layers:
            hidden = layer(hidden, padding)
        return hidden


class TinyTransformer(TokenReader):
    """From embedded tokens to a few outputs."""

    def __init__(self, width: int, inner_width: int, layers: int, outputs: int) -> None:
        super().__init__(width, inner_width, layers)
        self.length = nn.Parameter(torch.randn(width) * 0.3)
        self.head = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, outputs))

    def forward(self, embedded: Tensor, attention_mask: Tensor) -> Tensor:
        mask = attention_mask.to(embedded.dtype)
        hidden, padding = self.read(embedded, mask), (1 - mask) * _MASKED
        count = mask.sum(1, keepdim=True)
        mean = (mask[:, None, :] @ hidden)[:, 0] / count + (count.log() - 2.5) * self.length
        outputs: Tensor = self.head(torch.cat([mean, (hidden + padding[..., None]).amax(1)], 1))
        return outputs
