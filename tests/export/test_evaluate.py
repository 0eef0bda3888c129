import re

import numpy as np
import pytest
from PIL import Image
from scipy import stats
from sklearn import metrics as reference

from lisible.files.tables.csv_writing import write_csv
from lisible_export.corpora import Labelled
from lisible_export.evaluation import metrics
from lisible_export.evaluation.baselines import baseline_scores
from tests.export import tiny


def test_metrics_agree_with_scikit_learn_and_scipy():
    rng = np.random.default_rng(0)
    labels = rng.integers(1, 7, 300)
    scores = (labels + rng.normal(size=300)).clip(1, 6)
    levels = scores.round()
    assert metrics.exact(labels, scores) == pytest.approx(reference.accuracy_score(labels, levels))
    assert metrics.mse(labels, scores) == pytest.approx(reference.mean_squared_error(labels, scores))
    assert metrics.mae(labels, scores) == pytest.approx(reference.mean_absolute_error(labels, scores))
    assert metrics.pearson(labels, scores) == pytest.approx(stats.pearsonr(labels, scores)[0])
    assert metrics.spearman(labels, scores) == pytest.approx(stats.spearmanr(labels, scores)[0])
    assert metrics.macro_f1(labels, levels) == pytest.approx(
        reference.f1_score(labels, levels, average="macro")
    )
    assert (metrics.confusion(labels, scores) == reference.confusion_matrix(labels, levels)).all()
    by_level = [
        [each(labels == at, levels == at) for at in range(1, 7)] for each in metrics.CLASS_METRICS.values()
    ]
    np.testing.assert_allclose(by_level, reference.precision_recall_fscore_support(labels, levels)[:3])


def test_halves_round_up_as_they_do_for_users():
    assert metrics.whole_levels([0.2, 2.5, 3.5, 9]).tolist() == [1, 3, 4, 6]
    assert metrics.within_one(np.array([1, 1]), np.array([2.49, 2.5])) == 0.5


def test_an_interval_is_as_wide_as_theory_says():
    value, low, high = metrics.estimate(np.mean, np.arange(400) % 2)
    assert (value, high - low) == (0.5, pytest.approx(2 * 1.96 * 0.025, abs=0.01))
    assert str(metrics.estimate(metrics.pearson, [1, 2], [3, 3])) == "-"


def test_baselines_never_see_the_rows_that_they_predict(tmp_path):
    tiny.checkpoint(tmp_path, labels=None)
    rng = np.random.default_rng(0)
    noise = [Labelled(text, rng.integers(1, 7)) for text in tiny.TEXTS[:100]]
    for name, scores in baseline_scores(noise, [], str(tmp_path)).items():
        assert metrics.exact(np.array([row.level for row in noise]), scores) < 0.35, name


def test_the_report_has_the_figures_that_users_get(tmp_path, exported, rater, monkeypatch):
    monkeypatch.setattr(metrics, "RESAMPLES", 20)
    tiny.checkpoint(tmp_path / "encoder", labels=None)
    rows = [(*row, "test" if at % 2 else "train") for at, row in enumerate(tiny.FRENCH)]
    (tmp_path / "rows.csv").write_bytes(write_csv([("text", "level", "split"), *rows]))
    printed = tiny.export(
        *("evaluate", "default", tmp_path / "rows.csv", "--lang", "fr", "--against", exported),
        *("--embeddings", tmp_path / "encoder", "--picture", tmp_path / "confusion.png"),
    )
    test = tiny.FRENCH[1::2]
    ratings = rater.rate_sentences([row.text for row in test], "fr")
    error = np.mean([(rating.score - row.level) ** 2 for rating, row in zip(ratings, test, strict=True)])
    assert re.search(rf"\| default +\|.*\|.*\| {error:.3f} \[", printed)
    for name in ("length alone", "logistic regression", "SVM", "random forest", "MLP", "precision", "C2"):
        assert f"| {name}" in printed
    assert Image.open(tmp_path / "confusion.png").width > 400


def test_a_model_is_not_scored_on_a_scale_that_it_lacks(exported):
    assert "French (reader scale)" in tiny.export(
        "evaluate", exported, "x.csv", "--scale", "course", status=1
    )
