import json
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from lisible.install.models import added_models
from lisible.rating.levels import LEVELS
from lisible.runtime.network import Network
from lisible_export import conversion
from tests.export import tiny

TEXTS = tiny.TEXTS[::20]


def logits(model, tokenizer, **options):
    with torch.no_grad():
        return model(**tokenizer(TEXTS, padding=True, return_tensors="pt", **options)).logits.numpy()


def gap(folder, expected):
    return np.abs(Network(folder).run(TEXTS) - expected).mean()


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


class Payload:
    """Creates a file when unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("kind", ["bert", "xlm-roberta", "camembert"])
def test_outputs_are_put_in_the_order_of_the_levels(tmp_path, kind):
    labels = ["c2", "LEVEL_A1", "B2", "A2", "C1", "B1"]
    model, tokenizer = tiny.checkpoint(tmp_path / "in", kind, labels)
    printed = tiny.export(tmp_path / "in", "--output", tmp_path / "out")
    assert gap(tmp_path / "out", logits(model, tokenizer)[:, [1, 3, 5, 2, 4, 0]]) < 0.1
    assert gap(tmp_path / "out", logits(model, tokenizer)) > 0.3
    for fact in ("-128 tokens", "batches of 8", "MB", "sentences a CPU-second"):
        assert fact in printed


def test_unnamed_labels_are_never_guessed(tmp_path):
    model, tokenizer = tiny.checkpoint(tmp_path / "in", labels=[f"LABEL_{n}" for n in range(6)])
    assert "--labels A1,A2" in tiny.export(tmp_path / "in", status=1)
    assert "once" in tiny.export(tmp_path / "in", "--labels", "A1,A1,B1,B2,C1,C2", status=1)
    assert not added_models()
    tiny.export(tmp_path / "in", "--labels", ",".join(reversed(LEVELS)))
    assert gap(added_models()["in"], logits(model, tokenizer)[:, ::-1]) < 0.1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"label2id": dict(zip(reversed(LEVELS), range(6), strict=True))}, "disagree"),
        ({"labels": ["no", "yes"]}, "has 2 outputs"),
        ({"labels": None}, "lisible-export train"),
    ],
)
def test_other_checkpoints_are_refused(tmp_path, options, cause):
    tiny.checkpoint(tmp_path, **options)
    assert cause in tiny.export(tmp_path, status=1)


def test_a_regressor_on_another_scale_needs_its_range(tmp_path):
    model, tokenizer = tiny.checkpoint(tmp_path / "in", labels=["score"])
    model.classifier.bias.data -= float(logits(model, tokenizer).mean())
    model.save_pretrained(tmp_path / "in")
    assert "--range 0 5" in tiny.export(tmp_path / "in", status=1)
    tiny.export(tmp_path / "in", "--range", -5, 5, "--output", tmp_path / "out")
    assert gap(tmp_path / "out", 3.5 + logits(model, tokenizer) / 2) < 0.05


@pytest.mark.parametrize(
    ("release", "option", "zeros"),
    [("4.38.0", [], True), ("5.1.0", [], False), ("4.38.0", ["--type-ids", "none"], False)],
)
def test_flaubert_gets_the_type_ids_that_it_was_trained_with(tmp_path, release, option, zeros):
    model, tokenizer = tiny.checkpoint(tmp_path / "in", "flaubert")
    edit_json(tmp_path / "in" / "config.json", transformers_version=release)
    tiny.export(tmp_path / "in", "--output", tmp_path / "out", *option)
    assert gap(tmp_path / "out", logits(model, tokenizer, return_token_type_ids=zeros)) < 0.1
    assert gap(tmp_path / "out", logits(model, tokenizer, return_token_type_ids=not zeros)) > 0.2


def test_labelled_rows_settle_the_type_ids(tmp_path):
    model, tokenizer = tiny.checkpoint(tmp_path / "in", "flaubert")
    levels = torch.tensor(logits(model, tokenizer, return_token_type_ids=False)).softmax(1) @ torch.arange(
        1.0, 7
    )
    rows = [json.dumps({"text": t, "level": level}) for t, level in zip(TEXTS, levels.tolist(), strict=True)]
    (tmp_path / "test.jsonl").write_text("\n".join(rows))
    assert "token_type_ids are none" in tiny.export(tmp_path / "in", "--test", tmp_path / "test.jsonl")


def test_a_conversion_that_differs_is_not_kept(tmp_path, monkeypatch):
    def convert_wrongly(network, path, convert=conversion.export_onnx):
        network.columns.reverse()
        convert(network, path)
        network.columns.reverse()

    monkeypatch.setattr(conversion, "export_onnx", convert_wrongly)
    tiny.checkpoint(tmp_path / "in")
    assert "not kept" in tiny.export(tmp_path / "in", "--output", tmp_path / "out", status=1)
    assert not (tmp_path / "out").exists()


def test_code_in_a_checkpoint_never_runs(tmp_path):
    folder, trace = tmp_path / "in", tmp_path / "ran"
    tiny.checkpoint(folder)
    (folder / "own.py").write_text(f"open({str(trace)!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    edit_json(folder / "config.json", model_type="own", auto_map=classes)
    assert "never runs a checkpoint's code" in tiny.export(folder, status=1)

    edit_json(folder / "config.json", model_type="bert")
    (folder / "model.safetensors").unlink()
    torch.save({"weight": Payload(trace)}, folder / "pytorch_model.bin")
    assert "tensors only" in tiny.export(folder, status=1)
    assert "tensors only" in tiny.export(folder / "pytorch_model.bin", status=1)
    assert not trace.exists()


@pytest.fixture
def bare(tmp_path):
    """A regressor's weights as an author's own module names them, and a function that exports them."""
    model, tokenizer = tiny.checkpoint(tmp_path / "base", labels=["score"], layers=3)
    state = {name.replace("classifier.", "regressor."): each for name, each in model.state_dict().items()}
    (tmp_path / "in").mkdir()

    def export(state, status=0):
        torch.save(state, tmp_path / "in" / "pytorch_model.bin")
        return tiny.export(tmp_path / "in", "--base", tmp_path / "base", status=status)

    return state, export, logits(model, tokenizer)


def test_a_bare_state_dict_is_exported(bare, tmp_path):
    state, export, expected = bare
    (tmp_path / "in" / "config.json").write_text('{"model_type": "bert", "architectures": ["OwnRegressor"]}')
    export(state | {"bert.embeddings.position_ids": torch.arange(512)})
    assert gap(added_models()["in"], expected) < 0.1
    assert Network(added_models()["in"]).settings.langs == ["en"]


def test_names_and_shapes_in_a_bare_state_dict_are_checked(bare):
    state, export, _ = bare
    assert "[6, 32], not [1, 32]" in export(state | {"regressor.weight": torch.zeros(6, 32)}, 1)
    assert "unexpected: hidden.weight" in export(state | {"hidden.weight": torch.zeros(1, 32)}, 1)
    assert "missing: bert.pooler" in export({k: v for k, v in state.items() if "pooler" not in k}, 1)
    assert "not a bare state dict" in export({"epoch": 3, "model": state}, 1)


def test_a_folder_with_files_is_never_written_over(tmp_path):
    tiny.checkpoint(tmp_path)
    assert "not empty" in tiny.export(tmp_path, "--output", tmp_path, status=1)


def test_missing_export_tools_get_one_line(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "lisible_export.checkpoints.comparison", raising=False)
    monkeypatch.delitem(sys.modules, "lisible_export.checkpoints.classifier", raising=False)
    monkeypatch.setitem(sys.modules, "torch", None)
    [line] = tiny.export(tmp_path, status=1).splitlines()
    assert 'pip install ".[export]"' in line
