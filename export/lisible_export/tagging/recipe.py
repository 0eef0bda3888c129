"""From treebanks and plain text to a shipped tagger, step by step."""

import gzip
import random
import tempfile
from dataclasses import asdict
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.tagger import GAP, PADDING, UNKNOWN, TaggerSettings, TaggerVocabulary
from lisible.rating.sorted_lines import SortedLines, pack_lines
from lisible.runtime.model_folder import (
    NETWORK_FILE,
    REFERENCE_FILE,
    SETTINGS_FILE,
    WORD_IDS_FILE,
    words_folder,
)
from lisible.runtime.models import installed_models, load_analyser, load_word_model
from lisible.runtime.threads import finish
from lisible_export.conversion import export_onnx, write_json
from lisible_export.languages import TRAINING
from lisible_export.quantization import quantize_with_fixed_scales
from lisible_export.tagging.conjugations import read_conjugations
from lisible_export.tagging.lemma_rules import learn_rules
from lisible_export.tagging.silver import silver_sentences, tag_set
from lisible_export.tagging.student import UNLABELLED, ServedStudent, Student
from lisible_export.tagging.treebanks import read_treebanks
from lisible_export.tagging.variations import mended, restyled, with_rare_tenses
from lisible_export.tagging.vocabulary import choose_ids
from lisible_export.words.features import main_meanings

_PASSES = 6
_COMMONEST_WORDS = 300
_CALIBRATION_SENTENCES = 500


def make_tagger(data: Path, lang: Lang, work: Path, folder: Path) -> None:
    torch.manual_seed(0)
    recipe, conjugations = TRAINING[lang].tagger, read_conjugations(data, lang)
    treebanks = read_treebanks(data, lang, "train").values()
    gold = [tagged for sentences in treebanks for sentence in sentences if (tagged := sentence.tagged(lang))]
    tags = tag_set(gold, conjugations)
    silver = silver_sentences(data, lang, gold, conjugations, recipe, work)
    words = load_word_model(words_folder(lang))
    gold, silver = mended(gold, conjugations, words), mended(silver, conjugations, words)
    forms = (token.form for sentence in gold + silver for token in sentence)
    ids = choose_ids(forms, lang, words, conjugations, recipe.telling_endings)
    word_ids = pack_lines({word: [number] for word, number in ids.by_word.items()})
    encode = cache(TaggerVocabulary(SortedLines(gzip.decompress(word_ids)), ids.endings).encode)

    lessons = gold * recipe.gold_repeats + list(
        with_rare_tenses(silver, conjugations, recipe.subjunctive_cues, lang)
    )
    numbers = {tag: number for number, tag in enumerate(tags)}
    gap = [(PADDING, PADDING, PADDING, UNLABELLED)] * GAP
    rng = random.Random(0)
    # Each pass sees other sentences restyled, so half the passes are laid out and run twice.
    rows = [
        np.array([(*encode(t.form), numbers.get(t.tag or "", UNLABELLED)) for t in sentence] + gap, np.int64)
        for _ in range(_PASSES // 2)
        for sentence in restyled(lessons, rng)
    ]
    kind_ids = np.arange(ids.count)
    kind_ids[list(ids.own.values())] = [ids.kinds.get(word, UNKNOWN) for word in ids.own]
    known = main_meanings(list(ids.own), lang)
    meanings = np.vstack([np.zeros((ids.count - len(known), known.shape[1]), np.float32), known])
    student = Student(kind_ids, meanings, len(tags), first_rare_id=min(ids.own.values()) + _COMMONEST_WORDS)
    student.learn(rows, 2, work / f"{lang}-tagger.pt")

    folder.mkdir(parents=True, exist_ok=True)
    (folder / WORD_IDS_FILE).write_bytes(word_ids)
    with tempfile.TemporaryDirectory() as scratch:
        export_onnx(ServedStudent(student), Path(scratch) / NETWORK_FILE)
        samples = [row[:, :-1].T for row in rng.sample(rows, _CALIBRATION_SENTENCES)]
        quantize_with_fixed_scales(Path(scratch) / NETWORK_FILE, folder / NETWORK_FILE, samples)
    settings = TaggerSettings(
        name=f"Lisible {LANGUAGES[lang].name} tagger",
        tags=tags,
        ending_ids=ids.endings,
        lemma_rules=learn_rules(chain.from_iterable(gold), chain.from_iterable(silver), conjugations, words),
    )
    write_json(folder / SETTINGS_FILE, asdict(settings))
    write_reference(folder, lang, recipe.reference)


def write_reference(folder: Path, lang: Lang, sentence: str) -> None:
    [analysis] = finish(load_analyser(folder, installed_models().words(lang)).analyse([sentence]))
    write_json(folder / REFERENCE_FILE, {sentence: [f"{use.lemma} {use.tag}" for use in analysis.uses]})
