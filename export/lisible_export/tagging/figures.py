"""The taggers' figures on treebanks, through the path that users get."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from lisible.languages import Lang
from lisible.rating.grammar.analysis import Analysis
from lisible.rating.grammar.uses import WordUse
from lisible.runtime.models import installed_models
from lisible.runtime.threads import finish
from lisible_export.corpora import as_captioned
from lisible_export.tagging.treebanks import TreebankSentence, TreebankWord, read_treebanks

_CONTENT = ("NOUN", "VERB", "ADJ", "ADV")
_HARD_FORMS = {"subjunctive": "subjunctive", "conditional": "conditional", "simple past": ".past"}


def tagger_figures(data: Path, lang: Lang) -> dict[str, dict[str, object]]:
    rows: dict[str, dict[str, object]] = {}
    treebanks = read_treebanks(data, lang, "dev")
    for name, sentences in {**treebanks, "all": [s for each in treebanks.values() for s in each]}.items():
        written = analyse([sentence.text for sentence in sentences], lang)
        spoken = analyse([as_captioned(sentence.text) for sentence in sentences], lang)
        pairs = list(content_words(sentences, written))
        rows[f"{lang} {name}, {len(pairs):,}"] = {
            "Part of speech": _pos_accuracy(pairs),
            "The same, as captions": _pos_accuracy(list(content_words(sentences, spoken))),
            "Lemma": fmean(bool(word and same_lemma(word.lemma, gold.lemma)) for gold, word in pairs),
            **{f"F1, {label}": _f1(sentences, written, ending) for label, ending in _HARD_FORMS.items()},
        }
    return rows


def analyse(texts: Sequence[str], lang: Lang) -> list[Analysis]:
    return finish(installed_models().grammar(lang).analyse(texts))


def content_words(
    sentences: Sequence[TreebankSentence], analyses: Sequence[Analysis]
) -> Iterator[tuple[TreebankWord, WordUse | None]]:
    """Lower-case words that stand alone. One that Lisible leaves out, as a name, counts as an error."""
    for sentence, analysis in zip(sentences, analyses, strict=True):
        found = {(start, end): word for start, end, word in analysis.words}
        tokens = {
            (start, start + use.length) for start, use in zip(analysis.starts, analysis.uses, strict=True)
        }
        for gold in sentence.words:
            form = sentence.text[gold.start : gold.end]
            if gold.tag.startswith(_CONTENT) and form.isalpha() and form.islower() and gold[:2] in tokens:
                yield gold, found.get((gold.start, gold.end))


def same_lemma(ours: str, theirs: str) -> bool:
    return ours.lower().replace("œ", "oe") == theirs.lower().replace("œ", "oe")


def _pos_accuracy(pairs: Sequence[tuple[TreebankWord, WordUse | None]]) -> float:
    return fmean(bool(word and gold.tag.partition(".")[0] == word.pos) for gold, word in pairs)


def _f1(sentences: Sequence[TreebankSentence], analyses: Sequence[Analysis], ending: str) -> str:
    """By sentence, with the number of sentences that have the form."""
    true = [any(word.tag.endswith(ending) for word in sentence.words) for sentence in sentences]
    found = [any(use.tag.endswith(ending) for use in analysis.uses) for analysis in analyses]
    both = sum(map(min, true, found, strict=False))
    return f"{2 * both / (sum(true) + sum(found)):.2f} ({sum(true)})" if any(true) else ""
