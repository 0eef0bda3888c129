"""Small checkpoints with random weights, built on the spot."""

import json
from collections import Counter

import torch
from click.testing import CliRunner
from sacremoses import MosesTokenizer
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForSequenceClassification,
    BertTokenizerFast,
    FlaubertTokenizer,
    PreTrainedTokenizerFast,
)

from lisible.rating.levels import LEVELS
from lisible_export.cli import main
from lisible_export.model_labelled.readers import written_sentences

FRENCH, ENGLISH = written_sentences("fr"), written_sentences("en")
TEXTS = [row.text for row in FRENCH + ENGLISH]
_FLAUBERT_SPECIALS = ["<s>", "</s>", "<pad>", "<unk>", *(f"<special{n}>" for n in range(10))]


def export(*arguments, status=0):
    """Runs `lisible-export`, and gives what it printed."""
    result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def flaubert_tokenizer(folder, texts=TEXTS, size=900, **options):
    """As in the real vocabulary, some pieces that merges make have no id."""
    moses, learner = MosesTokenizer("fr"), Tokenizer(models.BPE())
    learner.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    lines = [moses.tokenize(text, escape=False, return_str=True) for text in texts]
    trainer = trainers.BpeTrainer(vocab_size=size, end_of_word_suffix="</w>", show_progress=False)
    learner.train_from_iterator(lines, trainer)
    used = Counter(piece for encoded in learner.encode_batch(lines) for piece in encoded.tokens)
    pieces = [*_FLAUBERT_SPECIALS, *sorted(used)]
    merges = json.loads(learner.to_str())["model"]["merges"]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "vocab.json").write_text(json.dumps({piece: at for at, piece in enumerate(pieces)}))
    (folder / "merges.txt").write_text("".join(f"{a} {b} 1\n" for a, b in merges), encoding="utf-8")
    return FlaubertTokenizer(folder / "vocab.json", folder / "merges.txt", **options)


def _bert_tokenizer(folder):
    letters = sorted(set("".join(TEXTS).lower()) - {" "})
    words = sorted({word for text in TEXTS for word in text.lower().split() if word.isalpha()} - {*letters})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters), *words]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "vocab.txt").write_text("\n".join(pieces), encoding="utf-8")
    return BertTokenizerFast(str(folder / "vocab.txt"))


def _roberta_tokenizer(_folder):
    learner = Tokenizer(models.BPE(unk_token="<unk>"))
    learner.pre_tokenizer = pre_tokenizers.Metaspace()
    specials = ["<s>", "<pad>", "</s>", "<unk>"]
    trainer = trainers.BpeTrainer(vocab_size=900, special_tokens=specials, show_progress=False)
    learner.train_from_iterator(TEXTS, trainer)
    learner.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    return PreTrainedTokenizerFast(tokenizer_object=learner, pad_token="<pad>", unk_token="<unk>")


def checkpoint(folder, kind="bert", labels=LEVELS, layers=1, spread=0.2, **settings):
    """With `labels=None`, an encoder with no head. The wide `spread` makes outputs depend on the text."""
    torch.manual_seed(0)
    if kind == "flaubert":
        tokenizer = flaubert_tokenizer(folder)
        shape = {"emb_dim": 32, "n_layers": layers, "n_heads": 2, "init_std": spread}
    else:
        tokenizer = (_bert_tokenizer if kind == "bert" else _roberta_tokenizer)(folder)
        shape = {"hidden_size": 32, "num_hidden_layers": layers, "num_attention_heads": 2}
        shape |= {"intermediate_size": 64, "initializer_range": spread}
    if labels:
        shape["id2label"] = dict(enumerate(labels))
    config = AutoConfig.for_model(kind, vocab_size=len(tokenizer), **shape | settings)
    model = (AutoModelForSequenceClassification if labels else AutoModel).from_config(config).eval()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model, tokenizer
