"""From the corpora to the readability model's folder."""

import shutil
from dataclasses import asdict
from functools import partial
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from sentencepiece import SentencePieceProcessor

from lisible.rating.readability.languages import NAMES
from lisible.runtime.encoders import SENTENCEPIECE_FILE
from lisible.runtime.model_folder import CALIBRATION_FILE, ModelSettings
from lisible_export.conversion import write_json, write_model_folder
from lisible_export.readability.calibration import fit_calibration
from lisible_export.readability.distillation import distil
from lisible_export.readability.exercises import draw_exercises
from lisible_export.readability.networks import CHECKPOINT, DeepScorer, Ranker, Surface, WideScorer
from lisible_export.readability.pairs import training_pairs
from lisible_export.readability.pieces import CodedEmbedding, code_embeddings, piece_facts
from lisible_export.readability.ranking import encode, fit_deep, fit_wide

_SENTENCES_FOR_SCALES = 400
_MOST_TOKENS = 512
_REFERENCE_TEXTS = (
    "The cat sleeps on the bed.",
    "Despite its ostensible neutrality, the tribunal's jurisprudence entrenched existing hierarchies.",
    "Le soleil est une étoile.",
    "Die Photosynthese ist ein physiologischer Prozess zur Erzeugung energiereicher Biomoleküle.",
    "Кошка спит на диване.",
    "القمر يدور حول الأرض.",
    "बिल्ली दूध पीती है।",
    "猫は小さな動物です。",
)


def make_readability_model(data: Path, declarations: Path, runs: Path, folder: Path) -> None:
    torch.manual_seed(0)
    vocabulary_file = hf_hub_download(CHECKPOINT, "sentencepiece.bpe.model")
    vocabulary = SentencePieceProcessor(vocabulary_file)
    pairs, ids_of = training_pairs(data), partial(encode, vocabulary)
    corpora = {
        name: [both for easy, hard in corpus if all(both := (ids_of(easy), ids_of(hard)))]
        for name, corpus in pairs.items()
    }
    surface, embedding = _pieces(vocabulary, runs / "pieces.pt")
    deep, wide = DeepScorer(surface, embedding), WideScorer(surface)
    fit_deep(deep, corpora, runs / "deep.pt")
    fit_wide(wide, corpora, runs / "wide.pt")
    exercises = draw_exercises(vocabulary, corpora, data, declarations)
    ranker = Ranker(distil(deep, exercises, runs), wide)

    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(vocabulary_file, folder / SENTENCEPIECE_FILE)
    settings = ModelSettings(
        name=folder.name,
        langs=list(NAMES),
        encoder="sentencepiece",
        max_tokens=_MOST_TOKENS,
        padding_id=0,
        fixed_scales=True,
        outputs={"score": [0], "weight": [1]},
    )
    for_scales = vocabulary.decode(exercises[:_SENTENCES_FOR_SCALES])
    write_model_folder(ranker, settings, folder, _REFERENCE_TEXTS, for_scales)
    english_texts = [text for pair in pairs["en-swipe"] for text in pair]
    write_json(folder / CALIBRATION_FILE, asdict(fit_calibration(folder, english_texts, data, declarations)))


def _pieces(vocabulary: SentencePieceProcessor, saved: Path) -> tuple[Surface, CodedEmbedding]:
    if not saved.exists():
        weights = load_file(hf_hub_download(CHECKPOINT, "model.safetensors"))
        # The checkpoint numbers its rows one higher than SentencePiece, and its special pieces otherwise.
        rows = [3, 0, 2, *range(4, len(vocabulary) + 1)]
        table = weights["embeddings.word_embeddings.weight"][rows]
        saved.parent.mkdir(parents=True, exist_ok=True)
        torch.save({"facts": piece_facts(vocabulary), "coded": code_embeddings(table)}, saved)
    pieces = torch.load(saved, weights_only=True)
    return Surface(pieces["facts"]), CodedEmbedding(pieces["coded"])
