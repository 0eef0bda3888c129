"""The tables and the plot of the word report."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import wordfreq
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve

from lisible.languages import LANGUAGES, Lang
from lisible.rating.words.model import COMPLEX_FROM, WordRating
from lisible.runtime.models import installed_models
from lisible_export.evaluation.metrics import (
    CLASS_METRICS,
    Values,
    estimate,
    exact,
    macro_f1,
    precision,
    recall,
    within_one,
)
from lisible_export.evaluation.tables import markdown_table
from lisible_export.languages import TRAINING
from lisible_export.words.baselines import baseline_scores
from lisible_export.words.learning import Learning

MODEL = "Lisible"

_METRICS = {**CLASS_METRICS, "macro-F1": macro_f1}
_EXAMPLES = 5


class Contest(NamedTuple):
    name: str
    lang: Lang
    words: list[str]
    actual: Values
    ratings: list[WordRating]
    scores: dict[str, Values]
    """By baseline, and for MODEL."""


def contest(data: Path, lang: Lang, held_out: Sequence[tuple[int, WordRating]]) -> Contest:
    facts = TRAINING[lang].words
    judged = facts.judged(data)
    words, actual = [each.word for each in judged], np.array([each.complex for each in judged])
    folds, ratings = np.array([fold for fold, _ in held_out]), [rating for _, rating in held_out]
    scores = baseline_scores(words, actual, folds, lang, _METRICS[facts.judged_by])
    scores[MODEL] = np.array([rating.complexity for rating in ratings])
    return Contest(facts.judged_name, lang, words, actual, ratings, scores)


def complexity_report(contest: Contest) -> str:
    rows = {name: _figures(contest.actual, scores) for name, scores in contest.scores.items()}
    return (
        f"\n## {contest.name}: {len(contest.words):,} words, cross-validated by lemma\n\n"
        f"{markdown_table('Model', rows)}\n\n{markdown_table('Kind of word', _kinds_of_error(contest))}"
    )


def shipped_report(data: Path, lang: Lang) -> str:
    facts = TRAINING[lang].words
    sets = {f"{facts.judged_name} (trained on, so too kind)": facts.judged(data)}
    sets |= {name: read(data) for name, read in facts.held_out.items()}
    rows = {
        name: _figures(
            np.array([each.complex for each in judged]),
            np.array([installed_models().words(lang).rate_word(each.word).complexity for each in judged]),
        )
        for name, judged in sets.items()
    }
    return f"\n{markdown_table('The shipped folder', rows)}"


def level_report(data: Path, learning: Learning, scores: Mapping[str, float]) -> str:
    references = {
        "The lists": learning.labels,
        "First use in a textbook": learning.facts.first_textbook_levels(data),
    }
    rows = {}
    for name, labels in references.items():
        pairs = np.array([(labels[lemma], score) for lemma, score in scores.items() if lemma in labels])
        figures = {"exact": estimate(exact, *pairs.T), "within one": estimate(within_one, *pairs.T)}
        rows[name] = {"lemmas": f"{len(pairs):,}", **figures}
    title = f"{LANGUAGES[learning.lang].name} levels of lemmas held out of training"
    return f"\n## {title}\n\n{markdown_table('Against', rows)}"


def plot_precision_recall(contests: Sequence[Contest], path: Path) -> None:
    """A curve for each model, and a dot where its threshold stands."""
    figure = Figure(figsize=(5.5 * len(contests), 4.5), layout="constrained")
    for axes, contest in zip(figure.subplots(1, len(contests), squeeze=False)[0], contests, strict=True):
        for name, scores in contest.scores.items():
            precisions, recalls, _ = precision_recall_curve(contest.actual, scores)
            [line] = axes.plot(
                recalls[:-1], precisions[:-1], label=name, linewidth=2.5 if name == MODEL else 1
            )
            found = scores >= COMPLEX_FROM
            axes.plot(
                recall(contest.actual, found), precision(contest.actual, found), "o", color=line.get_color()
            )
        axes.set(title=contest.name, xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
        axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    figure.savefig(path, dpi=100)


def _figures(actual: Values, scores: Values) -> dict[str, object]:
    return {name: estimate(metric, actual, scores >= COMPLEX_FROM) for name, metric in _METRICS.items()}


def _kinds_of_error(contest: Contest) -> dict[str, dict[str, object]]:
    kinds: dict[str, list[int]] = defaultdict(list)
    for row, (word, rating) in enumerate(zip(contest.words, contest.ratings, strict=True)):
        kinds[_kind_of(word, rating, contest.lang)].append(row)
    scores = contest.scores[MODEL]
    found = scores >= COMPLEX_FROM
    table: dict[str, dict[str, object]] = {}
    for kind, rows in sorted(kinds.items(), key=lambda pair: -len(pair[1])):
        surest_first = sorted(rows, key=lambda row: -abs(scores[row] - COMPLEX_FROM))
        missed = [contest.words[row] for row in surest_first if contest.actual[row] and not found[row]]
        alarms = [contest.words[row] for row in surest_first if found[row] and not contest.actual[row]]
        table[kind] = {
            "words": len(rows),
            "wrong": (len(missed) + len(alarms)) / len(rows),
            "complex, but missed": _examples(missed),
            "simple, but flagged": _examples(alarms),
        }
    return table


def _examples(words: list[str]) -> str:
    return f"{len(words)}: {', '.join(list(dict.fromkeys(words))[:_EXAMPLES])}" if words else "0"


def _kind_of(word: str, rating: WordRating, lang: Lang) -> str:
    if rating.kind != "word":
        return "name or number"
    if "-" in word:
        return "compound"
    zipf = wordfreq.zipf_frequency(word, lang)
    return f"{'common' if zipf >= 4 else 'rare'}, {'long' if len(word) >= 8 else 'short'}"
