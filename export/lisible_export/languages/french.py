"""French, as training sees it."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

from lisible.rating.levels import LEVELS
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
from lisible_export.languages.word_lists import cwi_words, list_rows, spelling

LANG: Final = "fr"

# The past historic and the imperfect subjunctive, which only books use.
_LITERARY = re.compile(
    r"(?:[âîû]n?(?:mes|tes|t)|[èiu]rent|inrent|[au]ss(?:e|es|ent|ions|iez))$|^(?:fu|eu|fi)(?:t|s|rent)$"
)

# The uses per million by which textbooks from A1 to C1 teach a word and no longer just mention it.
# These give each level about as many words as the English lists have.
_TEACHING_RATES = np.array([14.0, 9.0, 5.0, 3.0, 2.0])
_PARTICIPLE_ENDINGS = tuple(vowel + ending for vowel in "éiu" for ending in ("", "e", "s", "es"))
_GRAVE_ACCENT = re.compile(r"(.+)è([^aeiouy]{1,2})(?:e|es|ent)")


def _textbook_uses(data: Path) -> dict[tuple[str, str], NDArray[np.float64]]:
    """FLELex: uses per million words at each level, by lemma and part of speech."""
    uses: dict[tuple[str, str], NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(LEVELS)))
    for word, tag, *counts in list_rows(data, "fr-flelex.tsv")[1:]:
        uses[spelling(word), tag] += np.array(counts[: len(LEVELS)], float)
    return dict(uses)


def _uses_by_lemma(data: Path) -> dict[str, NDArray[np.float64]]:
    by_lemma: dict[str, NDArray[np.float64]] = {}
    for (word, _), counts in _textbook_uses(data).items():
        by_lemma[word] = by_lemma.get(word, 0) + counts
    return by_lemma


def _taught_levels(data: Path) -> dict[str, float]:
    """The level by which textbooks have taught a word."""
    return {
        word: 1 + float(np.exp(-np.cumsum(counts[:-1]) / _TEACHING_RATES).sum())
        for word, counts in _uses_by_lemma(data).items()
    }


def _first_textbook_levels(data: Path) -> dict[str, float]:
    return {word: 1.0 + float(np.argmax(counts > 0)) for word, counts in _uses_by_lemma(data).items()}


def _changed_stems(form: str, _: Callable[[str], object]) -> list[str]:
    """`vocifère` is a form of `vociférer`."""
    found = _GRAVE_ACCENT.fullmatch(form)
    return [f"{found[1]}{vowel}{found[2]}er" for vowel in "ée"] if found else []


class _Lemmatiser(Lemmatiser):
    lang = LANG
    verb_form_endings = ("ait", "ez")
    infinitive_endings = ("er", "ir", "re")

    @cached_property
    def _uses(self) -> dict[tuple[str, str], float]:
        return {key: sum(counts) for key, counts in _textbook_uses(self.data).items()}

    def is_real(self, word: str) -> bool:
        """FLELex was made by a tagger, and holds its slips."""
        return (word in self.given or self.usage.lower[word] > 0) and super().is_real(word)

    def might_be_noun(self, form: str) -> bool:
        return form.endswith("e") and not form.endswith("ée")

    def inflects_to(self, base: str, form: str) -> bool:
        if form not in (f"{base}s", f"{base}x"):
            return (base, "ADJ") in self._uses and self.frequency(base) * 10 > self.frequency(form)
        return self.given.get(form) != form and super().inflects_to(base, form)

    def untaught_noun_wins(self, form: str, noun: str, verb: str, given: str) -> bool:
        return self.is_too_common(form, verb) or (given == noun and form[-1] in "es")

    def taught_noun_wins(self, form: str, noun: str, verb: str, given: str) -> bool:
        as_verb = self._uses.get((verb, "VER"), 0)
        as_other = sum(self._uses.get((noun, tag), 0) for tag in ("NOM", "ADJ", "ADV", "PRP"))
        if form.endswith(_PARTICIPLE_ENDINGS) and (noun, "NOM") not in self._uses:
            return as_other > as_verb
        return self.is_too_common(form, verb) or as_other > as_verb * (1 if given == verb else 0.3)


def _is_literary(form: str, lemma: str) -> bool:
    ending = _LITERARY.search(form)
    if not ending or form == lemma or not lemma.endswith(("er", "ir", "re")):
        return False
    # In `passe` and `tirent` the letters belong to the stem.
    return not lemma.replace("é", "è").startswith(form[: ending.start() + 2])


TRAINING = Training(
    other_names=("fra", "fre", "francais"),
    model_types=("flaubert", "camembert"),
    words=WordTraining(
        listed_levels=_taught_levels,
        first_textbook_levels=_first_textbook_levels,
        judged=lambda data: cwi_words(data, "fr-cwi2018.tsv"),
        judged_name="French CWI 2018",
        judged_by="macro-F1",
        graded_texts="fr-graded-passages.jsonl",
        graded_sentences="fr-course",
        lemmatiser=_Lemmatiser,
        changed_stems=_changed_stems,
        encoder=("FacebookAI/xlm-roberta-base", "roberta.embeddings.word_embeddings.weight"),
        neighbours=("en", "es", "de"),
        trust_in_label=0.5,
        best_threshold=0.38,
        keeps_unused_words=True,
        reference_words=(
            "pain chevaux grise s'écroule aujourd'hui néanmoins ubuesque Marseille 1789 déconfinable"
        ),
    ),
    sentences=SentenceTraining(
        corpora=("readme-fr", "fr-course"),
        teacher="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        reader_scale=ReaderScale(
            second_weights=(0.1, 0.1),
            second_offset=-0.8,
            hard_word_offset=-0.8,
            taught_scores=(1.0, 1.5, 2.0, 4.6, 5.7),
            shown_scores=(0.9, 1.35, 1.88, 4.52, 5.8),
            unfamiliar_below=0.1,
            tolerance=0.7,
            top_lift=1.0,
            top_labels=(4.1, 4.9),
        ),
        links=(" et ", " et ", ", ", ", ", ", mais ", " et puis ", " parce que ", ", alors ", " et après "),
        reference_sentences=(
            "Le chat dort sur le lit.",
            "Si j'avais su qu'il pleuvrait, j'aurais pris mon parapluie.",
            "La révision du traité suppose un accord préalable des États membres sur ses modalités.",
        ),
        is_literary=_is_literary,
    ),
    tagger=TaggerRecipe(
        encoder="FacebookAI/xlm-roberta-base",
        teacher_epochs=2,
        silver_files=18,
        gold_repeats=2,
        telling_endings=("s", "e", "ment"),
        subjunctive_cues=frozenset({"que", "quoique"}),
        reference="Il faut que le guide montre la porte avant qu'elle ne ferme.",
    ),
    texts=(
        TextCorpus(MODEL_WRITTEN, 1, scale_weight=1),
        TextCorpus(MODEL_LABELLED, 1, scale_weight=0.2),
        TextCorpus("fr-iread4skills.jsonl", 0.3, has_cefr_levels=False),
        TextCorpus("fr-graded-passages.jsonl", 0.1, has_cefr_levels=False),
    ),
    measured_texts=("fr-tcf-reading.jsonl", "fr-tcf-listening.jsonl", "fr-delf-b2.jsonl"),
)
