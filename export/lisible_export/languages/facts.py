"""The facts that each language's module fills in. Every function of a path takes the data folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from lisible_export.languages.lemmatiser import Lemmatiser
from lisible_export.languages.word_lists import Judged


@dataclass(frozen=True)
class WordTraining:
    # The level of each lemma that a list has, which is what the model learns.
    listed_levels: Callable[[Path], dict[str, float]]
    # The first level whose textbooks use a lemma at all, be it once.
    first_textbook_levels: Callable[[Path], dict[str, float]]
    # The set that defines which words are complex, its name, and what a baseline's threshold is set for.
    judged: Callable[[Path], list[Judged]]
    judged_name: str
    judged_by: Literal["F1", "macro-F1"]
    # Texts with levels in `texts/`, and a corpus of sentences with levels, to count words in.
    graded_texts: str
    graded_sentences: str
    lemmatiser: type[Lemmatiser]
    # The lemmas that a form may belong to through a change of stem, given a test for known forms.
    changed_stems: Callable[[str, Callable[[str], object]], list[str]]
    # A Hugging Face checkpoint, and the name of its table of embeddings.
    encoder: tuple[str, str]
    # Languages that share words with this one. Its texts quote the first, and its learners may speak it.
    neighbours: tuple[str, ...]
    # A listed lemma has a weight of its own, which moves it this far towards its label.
    trust_in_label: float
    # The chance of being found complex at which F1 is best in cross-validation.
    best_threshold: float
    # Whether the table keeps a dictionary's plain words even where no text uses them.
    keeps_unused_words: bool
    # Words whose ratings are recorded in the model's folder, to check it against later.
    reference_words: str
    # By list, what people made of words: higher is harder.
    ratings: Callable[[Path], dict[str, dict[str, float]]] = lambda _: {}
    # Such as `Monday`: words, not names, that always have a capital.
    capitalised_headwords: Callable[[Path], set[str]] = lambda _: set()
    # By name, judged words that the model never learns from.
    held_out: dict[str, Callable[[Path], list[Judged]]] = field(default_factory=dict)


@dataclass(frozen=True)
class ReaderScale:
    """How the reader score is made from the two corpora. The second pays more heed to vocabulary."""

    # Its weight in a sentence that is unlike ReadMe++, and in one that is like it.
    second_weights: tuple[float, float]
    # Brings the second corpus to ReadMe++'s level on average; and the same for a sentence of hard words.
    second_offset: float
    hard_word_offset: float
    # Regression shuns the ends of the scale, so the first scores are stretched to the second.
    taught_scores: tuple[float, ...]
    shown_scores: tuple[float, ...]
    # A sentence is unlike ReadMe++ when its chance of coming from there is under this.
    unfamiliar_below: float
    # How far the model's label must be above people's for it to count there.
    tolerance: float
    # What a sentence gains at most when the model's label rises from the first of these to the second.
    top_lift: float
    top_labels: tuple[float, float]


@dataclass(frozen=True)
class SentenceTraining:
    # Names in `corpora.SENTENCE_FILES`: ReadMe++, then a second corpus.
    corpora: tuple[str, str]
    # A Hugging Face checkpoint, small enough to fine-tune on a CPU.
    teacher: str
    reader_scale: ReaderScale
    # What a beginner joins clauses with. A link that is listed twice is drawn twice as often.
    links: tuple[str, ...]
    # Sentences whose scores are recorded in the model's folder, to check it against later.
    reference_sentences: tuple[str, ...]
    # Whether a form of this lemma is one that only books use.
    is_literary: Callable[[str, str], bool] = lambda _form, _lemma: False
    # Files of texts, with the field that holds them, in which model-labelled sentences also stand.
    labelled_texts: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class TaggerRecipe:
    encoder: str
    teacher_epochs: int
    silver_files: int
    gold_repeats: int
    # Endings that a word takes only as some parts of speech, so that a word list hints at what it can be.
    telling_endings: tuple[str, ...]
    # After these words, the teacher takes too many subjunctives for presents that are spelt the same.
    subjunctive_cues: frozenset[str]
    reference: str


@dataclass(frozen=True)
class TextCorpus:
    # A file in `texts/`, or one of the project's two sets.
    source: str
    # How much the whole corpus counts in ordering texts, and in placing the six levels.
    weight: float
    scale_weight: float = 0
    has_cefr_levels: bool = True


MODEL_WRITTEN, MODEL_LABELLED = "model-written", "model-labelled"


@dataclass(frozen=True)
class Training:
    # What a user's file may call the language, besides its code and its English name.
    other_names: tuple[str, ...]
    # The kinds of transformers model that were pretrained on this language alone.
    model_types: tuple[str, ...]
    words: WordTraining
    sentences: SentenceTraining
    tagger: TaggerRecipe
    texts: tuple[TextCorpus, ...]
    # Files in `texts/` that nothing learns from.
    measured_texts: tuple[str, ...] = ()
