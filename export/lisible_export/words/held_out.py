"""Predictions for words that the model was not trained on. All forms of a lemma share a fold."""

from pathlib import Path

from lisible.rating.words.model import WordModel, WordRating
from lisible.rating.words.rater import WordRater
from lisible.rating.words.table import WordTable, pack_table
from lisible.text.words import find_words
from lisible_export.corpora import fold_of
from lisible_export.words.learning import Learning
from lisible_export.words.shipping import settings_for, table_entries

FOLDS = 5


def held_out_levels(learning: Learning) -> dict[str, float]:
    scores: dict[str, float] = {}
    for fold in range(FOLDS):
        held_out = {lemma for lemma in learning.lemmas if fold_of(lemma, FOLDS) == fold}
        scores |= learning.levels(sorted(held_out & learning.labels.keys()), held_out)
    return scores


def held_out_complexity(data: Path, learning: Learning) -> list[tuple[int, WordRating]]:
    """The fold and rating of each judged word, through the code that serves them, names and all."""
    lemma_of = learning.forms.lemma
    judged = learning.facts.judged(data)
    folds = [fold_of(lemma_of.get(each.word.lower(), each.word.lower()), FOLDS) for each in judged]
    met = {word.form.lower() for each in judged for word in find_words(each.word, learning.lang)}
    met |= {part for form in met for part in form.split("-")} | {each.word.lower() for each in judged}
    levels = learning.levels(learning.lemmas)
    entries = table_entries(learning, levels, {}, learning.facts.capitalised_headwords(data))
    settings = settings_for(learning, entries)
    fit = learning.complexity_fitter(sorted(met & lemma_of.keys()), levels)
    raters = []
    for fold in range(FOLDS):
        complexity = fit(each for each, other in zip(judged, folds, strict=True) if other != fold)
        table = {
            form: entries[form]._replace(complexity=complexity.get(form, entries[form].complexity))
            for form in met & entries.keys()
        }
        raters.append(WordRater(WordModel(settings, WordTable(pack_table(table)))))
    return [(fold, raters[fold].rate_word(each.word)) for each, fold in zip(judged, folds, strict=True)]
