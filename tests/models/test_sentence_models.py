import json
import random
import re
import shutil
from statistics import mean

import numpy as np
import pytest

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES
from lisible.rating.levels import level_of
from lisible.rating.sentences.model import scores_from
from lisible.runtime.model_folder import (
    CARD_FILE,
    NETWORK_FILE,
    REFERENCE_FILE,
    SETTINGS_FILE,
    SHIPPED_MODELS,
)
from lisible.runtime.models import load_sentence_model, score_sentences
from lisible.runtime.network import Network
from lisible.runtime.threads import finish
from lisible_export.model_labelled.readers import written_sentences
from tests.models import probes


@pytest.fixture(scope="module", params=["fr", "en"])
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def folder(lang):
    return SHIPPED_MODELS / f"sentences-{lang}-v1"


@pytest.fixture(scope="module")
def all_probes(lang):
    kinds = (probes.SHORT_AND_RARE, probes.LONG_AND_EASY, probes.FIRST_LESSON, probes.DENSE)
    return [sentence for kind in kinds for sentence in kind[lang]]


def test_the_model_gives_its_reference_predictions(folder):
    reference = json.loads((folder / REFERENCE_FILE).read_text("utf-8"))
    assert Network(folder).run(list(reference)) == pytest.approx(np.array(list(reference.values())), abs=0.02)
    assert (folder / CARD_FILE).is_file()


def test_no_probe_is_a_training_example(lang, all_probes):
    assert not {row.text for row in written_sentences(lang)} & set(all_probes)


def test_rare_words_outweigh_length(folder, lang):
    rare = score_sentences(folder, probes.SHORT_AND_RARE[lang], "reader")
    easy = score_sentences(folder, probes.LONG_AND_EASY[lang], "reader")
    assert mean(short > long for short in rare for long in easy) >= 0.95
    assert mean(rare) - mean(easy) >= 1.5


def test_the_scale_is_used_to_its_ends(folder, lang):
    assert {level_of(score) for score in score_sentences(folder, probes.FIRST_LESSON[lang], "reader")} == {
        "A1"
    }
    assert {level_of(score) for score in score_sentences(folder, probes.DENSE[lang], "reader")} == {"C2"}


def test_a_rare_name_is_no_harder_than_a_common_one(folder, lang):
    for scale in LANGUAGES[lang].scales:
        for frame in probes.NAME_FRAMES[lang]:
            names = probes.COMMON_NAMES[lang] + probes.RARE_NAMES
            scores = score_sentences(
                folder, [frame.format(person=person, place=place) for person, place in names], scale
            )
            assert max(scores) - min(scores) <= 0.25, (frame, scale)


def test_missing_capitals_and_punctuation_change_little(folder, lang):
    written = [*f"{probes.STORIES[lang]} {probes.NEWS[lang]}".split(". "), *probes.LONG_AND_EASY[lang]]
    written = [f"{sentence.removesuffix('.')}." for sentence in written]
    spoken = [re.sub(r"[^\w' -]", "", sentence.lower()) for sentence in written]
    shifts = np.subtract(
        score_sentences(folder, spoken, "reader"), score_sentences(folder, written, "reader")
    )
    assert abs(shifts.mean()) <= 0.05
    assert np.abs(shifts).mean() <= 0.12


def test_a_score_does_not_depend_on_the_batch(folder, lang, all_probes):
    rng = random.Random(0)
    words = " ".join(all_probes).split()
    sentences = [" ".join(rng.choices(words, k=rng.randint(1, 150))) for _ in range(200)]
    for scale in LANGUAGES[lang].scales:
        model = load_sentence_model(folder)
        alone = [finish(model.score([sentence], scale))[0] for sentence in sentences]
        assert score_sentences(folder, sentences, scale) == pytest.approx(alone, abs=0.002)


def test_a_classifiers_score_rounds_to_its_likeliest_level():
    logits = np.random.default_rng(0).normal(scale=2, size=(2000, 6)).astype(np.float32)
    assert np.array_equal(np.round(scores_from(logits)), logits.argmax(axis=1) + 1)


@pytest.mark.parametrize("file", [NETWORK_FILE, SETTINGS_FILE, "vocabulary.json"])
def test_a_file_cut_short_names_the_fix(folder, file, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "mine")
    (copy / file).write_bytes((copy / file).read_bytes()[:100])
    with pytest.raises(LisibleError, match="lisible models remove mine"):
        load_sentence_model(copy)
