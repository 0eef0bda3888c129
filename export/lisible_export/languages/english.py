"""English, as training sees it."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Final

import numpy as np

from lisible.rating.levels import LEVELS
from lisible.rating.words.model import base_forms
from lisible_export.languages.facts import (
    MODEL_LABELLED,
    MODEL_WRITTEN,
    ReaderScale,
    SentenceTraining,
    TaggerRecipe,
    TextCorpus,
    Training,
    WordTraining,
)
from lisible_export.languages.lemmatiser import Lemmatiser
from lisible_export.languages.word_lists import Judged, cwi_words, list_rows, mean_ratings, spelling

LANG: Final = "en"

_COMPARISON = re.compile(r"(.{2,}([bdgmnt]))\2(?:er|est)")


def _lowest_listed_levels(data: Path) -> dict[str, float]:
    levels: dict[str, float] = {}
    for headword, _, level, *_ in (
        list_rows(data, "en-cefrj.csv")[1:] + list_rows(data, "en-octanove.csv")[1:]
    ):
        for word in map(spelling, headword.split("/")):
            levels[word] = min(levels.get(word, len(LEVELS)), LEVELS.index(level) + 1)
    return levels


def _first_textbook_levels(data: Path) -> dict[str, float]:
    rows = sorted(list_rows(data, "en-efllex.tsv")[1:], key=lambda row: row[2], reverse=True)
    return {spelling(word): LEVELS.index(level) + 1 for word, _, level, *_ in rows}


def _capitalised_headwords(data: Path) -> set[str]:
    words = {word for row in list_rows(data, "en-cefrj.csv")[1:] for word in row[0].split("/")}
    return {word for word in words if not word.islower() and word.lower() not in words}


def _ratings(data: Path) -> dict[str, dict[str, float]]:
    uses: dict[str, float] = defaultdict(float)
    for word, *_, total in list_rows(data, "en-efllex.tsv")[1:]:
        uses[spelling(word)] += float(total)
    lexicon, in_context = (
        list_rows(data, "en-complexity-lexicon.tsv"),
        list_rows(data, "en-complex-lcp.tsv")[1:],
    )
    judged = cwi_words(data, "en-cwi2018-*-train.tsv.gz")
    return {
        "lexicon": mean_ratings((word, float(rating)) for word, rating in lexicon),
        "complex": mean_ratings((row[3], float(row[4])) for row in in_context),
        "cwi": mean_ratings((word, share**0.5) for word, _, share in judged),
        "efllex level": _first_textbook_levels(data),
        "efllex rarity": {word: -float(np.log10(total + 0.01)) for word, total in uses.items()},
    }


def _penn_words(data: Path) -> list[Judged]:
    rows = list_rows(data, "en-penn-train.tsv")[1:]
    return [Judged(word, label == "1", min(1, int(votes) / 9)) for word, label, votes, *_ in rows]


def _changed_stems(form: str, is_known: Callable[[str], object]) -> list[str]:
    """`bigger` is a form of `big`."""
    found = _COMPARISON.fullmatch(form)
    # Only an adjective has both endings: there is a `stopper`, but no `stoppest`.
    is_adjective = found and all(is_known(f"{found[1]}{found[2]}{ending}") for ending in ("er", "est"))
    return [found[1]] if found and is_adjective else []


class _Lemmatiser(Lemmatiser):
    lang = LANG
    verb_form_endings = ("ed", "ing")
    infinitive_endings = ("",)

    def possible_verbs(self, form: str, given: str, bases: list[str]) -> list[str]:
        # `seed` is not the past of `see`.
        if given == form and (len(form) < 6 or form.endswith(("eed", "s"))):
            return []
        # The doubled consonant of `running`.
        bases = bases + [base[:-1] for base in bases if base[-1] == base[-2] and form[-1] != "s"]
        verbs = super().possible_verbs(form, given, bases)
        if given in verbs:
            verbs += [base for base in [*bases, *base_forms(form, LANG, "noun")] if base in self.taught]
        return verbs

    def taught_noun_wins(self, form: str, noun: str, verb: str, given: str) -> bool:
        head_start = 2 if given == form else 0
        return self.is_too_common(form, verb) or self.taught[noun] < self.taught[verb] + head_start


TRAINING = Training(
    other_names=("eng", "anglais"),
    model_types=(),
    words=WordTraining(
        listed_levels=_lowest_listed_levels,
        first_textbook_levels=_first_textbook_levels,
        judged=_penn_words,
        judged_name="Penn",
        judged_by="F1",
        graded_texts="en-levelled-web.jsonl.gz",
        graded_sentences="cefr-sp",
        lemmatiser=_Lemmatiser,
        changed_stems=_changed_stems,
        encoder=("google-bert/bert-base-uncased", "bert.embeddings.word_embeddings.weight"),
        neighbours=("fr", "es", "de"),
        trust_in_label=0.65,
        best_threshold=0.41,
        keeps_unused_words=False,
        reference_words=(
            "dog children don't running nevertheless ubiquitous well-meant London 1789 unfriendable"
        ),
        ratings=_ratings,
        capitalised_headwords=_capitalised_headwords,
        held_out={
            "English CWI 2018, dev (other sentences)": lambda data: cwi_words(data, "en-cwi2018-*-dev.tsv.gz")
        },
    ),
    sentences=SentenceTraining(
        corpora=("readme-en", "cefr-sp"),
        teacher="sentence-transformers/all-MiniLM-L6-v2",
        reader_scale=ReaderScale(
            second_weights=(0.7, 0.3),
            second_offset=-0.2,
            hard_word_offset=0.1,
            taught_scores=(1.0, 1.6, 2.1, 4.6, 5.5),
            shown_scores=(0.9, 1.45, 2.05, 4.65, 6.0),
            unfamiliar_below=0.25,
            tolerance=0.15,
            top_lift=1.0,
            top_labels=(4.6, 5.3),
        ),
        links=(" and ", " and ", ", ", ", ", ", but ", " and then ", " because ", ", so ", ", then "),
        reference_sentences=(
            "The cat is on the bed.",
            "If I had known that it would rain, I would have taken my umbrella.",
            "Revising the treaty presupposes a prior agreement among member states on its terms.",
        ),
        labelled_texts=(("texts/en-clear.jsonl.gz", "Excerpt"),),
    ),
    tagger=TaggerRecipe(
        encoder="FacebookAI/roberta-base",
        teacher_epochs=1,
        silver_files=16,
        gold_repeats=2,
        telling_endings=("s", "ly", "ed", "d", "ness"),
        subjunctive_cues=frozenset(),
        reference="She's left the lives that they put off living.",
    ),
    texts=(
        TextCorpus(MODEL_WRITTEN, 1, scale_weight=1),
        TextCorpus("en-cambridge.jsonl", 1, scale_weight=1.5),
        TextCorpus(MODEL_LABELLED, 0.3),
        TextCorpus("en-elg.jsonl", 0.1),
        TextCorpus("en-levelled-web.jsonl.gz", 0.1),
    ),
)
