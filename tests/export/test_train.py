import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.files.tables.csv_writing import write_csv
from lisible.install import background
from lisible.install.models import added_models
from lisible.rating.levels import level_of
from lisible.runtime.model_folder import CARD_FILE
from lisible_export import training
from lisible_export.checkpoints import fine_tuning
from lisible_export.checkpoints.recipes import BERT_REGRESSOR
from lisible_export.checkpoints.splitting import swapped, training_and_test
from lisible_export.corpora import Labelled
from tests.export import tiny

QUICK = ("--rate", 0.01, "--warmup", 5)
SERVE_WITHOUT_TORCH = """
import sys
sys.modules.update(torch=None, transformers=None)
from lisible.server.app import create_app
body = {"sentences": sys.argv[1:], "lang": "fr", "scale": "course"}
reply = create_app().test_client().post("/v1/sentences", json=body)
print(*(each["level"] for each in reply.json["results"]))
"""


def ends_of(rows):
    """The easiest rows and the hardest: a task that a small network learns in a second."""
    rows = sorted(rows, key=lambda row: row.level)
    return [Labelled(row.text, 1) for row in rows[:30]] + [Labelled(row.text, 6) for row in rows[-30:]]


def write_rows(path, rows):
    path.write_bytes(write_csv([("sentence", "difficulty"), *((text, level_of(at)) for text, at in rows)]))
    return path


@pytest.mark.parametrize("kind", ["flaubert", "camembert"])
def test_the_flaubert_recipe_goes_from_a_csv_to_a_served_answer(tmp_path, kind):
    tiny.checkpoint(tmp_path / "base", kind, labels=None, spread=0.02)
    rows = ends_of(tiny.FRENCH)
    printed = tiny.export(
        *("train", "flaubert", write_rows(tmp_path / "rows.csv", rows), "--base", tmp_path / "base"),
        *("--batch-size", 8, *QUICK, "--swap-parts", "--use"),
    )
    assert "base now rates French (course scale)" in printed
    assert "2 × 5 epochs" in (added_models()["base"] / CARD_FILE).read_text("utf-8")
    taught = training_and_test(rows, [])[0]
    command = [sys.executable, "-c", SERVE_WITHOUT_TORCH, taught[0].text, taught[-1].text]
    assert subprocess.check_output(command, text=True).split() == ["A1", "C2"]


def test_the_regressor_recipe_reaches_a_running_server(tmp_path, own_server):
    tiny.checkpoint(tmp_path / "base", labels=None, layers=4, spread=0.02)
    tiny.export(
        *("train", "bert-regressor", write_rows(tmp_path / "rows.csv", ends_of(tiny.ENGLISH))),
        *("--base", tmp_path / "base", "--name", "Mine", "--serve", "--port", own_server.port),
    )
    assert {"name": "mine", "lang": "en", "scale": "reader"} in background.ask_health(own_server.port)[
        "models"
    ]


def test_the_regressor_has_three_layers_and_spares_biases_and_norms_from_decay(tmp_path):
    tiny.checkpoint(tmp_path, labels=None, layers=4)
    classifier = fine_tuning.untrained(replace(BERT_REGRESSOR, base=str(tmp_path)))
    assert len(classifier.model.bert.encoder.layer) == 3
    groups = fine_tuning.optimizer_for(classifier, BERT_REGRESSOR).param_groups
    decay = {id(weights): group["weight_decay"] for group in groups for weights in group["params"]}
    for name, weights in classifier.named_parameters():
        assert decay[id(weights)] == (0 if "bias" in name or "LayerNorm" in name else 0.01), name


@pytest.mark.parametrize("stop_at", [3, 7])
def test_an_interrupted_run_ends_with_the_same_weights(tmp_path, monkeypatch, stop_at):
    tiny.checkpoint(tmp_path / "base", labels=None, spread=0.02)
    recipe = replace(BERT_REGRESSOR, base=str(tmp_path / "base"), epochs=2, rounds=2, rate=0.01)
    rows, loss, steps = ends_of(tiny.ENGLISH), fine_tuning._loss, []

    def run(folder):
        classifier = fine_tuning.untrained(recipe)
        fine_tuning.fine_tune(classifier, recipe, rows, tmp_path / folder)
        return torch.nn.utils.parameters_to_vector(classifier.parameters()).detach().numpy()

    def interrupted_loss(*arguments):
        steps.append(len(steps) + 1)
        if steps[-1] == stop_at:
            raise KeyboardInterrupt
        return loss(*arguments)

    unbroken = run("unbroken")
    monkeypatch.setattr(training, "_SECONDS_BETWEEN_SAVES", -1)
    monkeypatch.setattr(fine_tuning, "_loss", interrupted_loss)
    with pytest.raises(KeyboardInterrupt):
        run("broken")
    np.testing.assert_allclose(run("broken"), unbroken, atol=1e-6)
    assert len(steps) == 8 + 1


def test_another_job_never_resumes_from_this_one(tmp_path):
    jobs = [
        (BERT_REGRESSOR, tiny.ENGLISH),
        (BERT_REGRESSOR, tiny.ENGLISH[1:]),
        (replace(BERT_REGRESSOR, epochs=9), tiny.ENGLISH),
    ]
    assert len({fine_tuning.run_folder(tmp_path, *job) for job in jobs}) == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oui, quand il pleut, je reste à la maison.", "je reste à la maison, Oui, quand il pleut."),
        ("Il a 3,5 ans de plus !", "ans de plus Il a 3,5 !"),
        ("Bonjour !", "Bonjour !"),
    ],
)
def test_parts_are_swapped(text, expected):
    assert swapped(text) == expected


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.text("ab ,.", min_size=1, max_size=6), max_size=60))
def test_no_test_sentence_reaches_training_in_any_form(texts):
    rows = tiny.FRENCH[:20] + [Labelled(text, 1) for text in texts]
    plain, test = training_and_test(rows, [])
    augmented, same_test = training_and_test(rows, [], swap_parts=True)
    assert same_test == test
    assert not {row.text for row in test} & {row.text for row in augmented}
    assert {row.text for row in augmented} <= {
        text for row in plain for text in (row.text, swapped(row.text))
    }


def test_a_first_stage_is_learnt_before_the_rows_and_holds_none_of_them(tmp_path, monkeypatch):
    tiny.checkpoint(tmp_path / "base", labels=None)
    stages = []
    monkeypatch.setattr(fine_tuning, "_learn", lambda _model, _recipe, rows, *_: stages.append(rows))
    own, first = tiny.FRENCH[:40], tiny.FRENCH[30:]
    tiny.export(
        *("train", "bert-regressor", write_rows(tmp_path / "own.csv", own), "--lang", "fr"),
        *("--base", tmp_path / "base", "--first", write_rows(tmp_path / "first.csv", first)),
    )
    earlier, later = ({row.text for row in rows} for rows in stages)
    assert earlier == {row.text for row in first} - {row.text for row in own}
    assert later < {row.text for row in own}
    assert f"after {len(earlier)} rows of first.csv" in (added_models()["base"] / CARD_FILE).read_text(
        "utf-8"
    )
