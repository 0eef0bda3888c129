"""How many hard words are explained, how easily, and how often as people would."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from lisible.files.documents.reading import read_document
from lisible.languages import Lang
from lisible.rating.grammar.uses import WordUse
from lisible.rating.words.counts import form_at
from lisible.rating.words.plain import wording
from lisible.runtime.rater import LocalRater
from lisible.runtime.threads import finish
from lisible.text.normalise import normalise
from lisible_export.corpora import read_json_lines, read_lines

_SENTENCES_A_SOURCE = 4000
_SOURCES = ("news", "wikipedia", "wikipedia-long", "dialogue")


class HardWord(NamedTuple):
    word: WordUse
    plain: tuple[str, ...]


def running_texts(data: Path, lang: Lang) -> Iterator[tuple[str, list[str]]]:
    """By source. Of a corpus, an even sample."""
    for source in _SOURCES:
        if (path := data / "unlabelled" / f"{lang}-{source}.txt.gz").exists():
            lines = read_lines(path)
            yield source, list(map(normalise, lines[:: len(lines) // _SENTENCES_A_SOURCE + 1]))
    pages = (read_document(path.read_bytes(), "html") for path in sorted(data.glob(f"pages/{lang}-*.html")))
    if paragraphs := [each.text for page in pages for part in page.parts for each in part.paragraphs]:
        yield "pages", paragraphs


def hard_words(rater: LocalRater, blocks: Sequence[str], lang: Lang) -> Counter[HardWord]:
    """The running words of B1 and above, each as a look-up would explain it."""
    explain = rater.models.explainer(lang).explain
    return Counter(
        HardWord(word, explain(word, form_at(sentence.text, start, end)).plain)
        for sentence in rater.rate_text(blocks, "auto", "reader", lang).sentences
        if sentence.lang == lang
        for start, end, word in sentence.analysis.words
        if word.level >= "B1"
    )


def explained_share(words: Counter[HardWord]) -> float:
    return sum(times for each, times in words.items() if each.plain) / words.total()


def not_easier(rater: LocalRater, words: Iterable[HardWord], lang: Lang) -> dict[HardWord, bool]:
    """For explained words of B2 and above, whether the first explanation has a word of that level or more."""
    explained = [each for each in words if each.plain and each.word.level >= "B2"]
    analyses = finish(rater.models.grammar(lang).analyse([each.plain[0] for each in explained]))
    return {
        each: any(used.level >= each.word.level for _, _, used in analysis.words)
        for each, analysis in zip(explained, analyses, strict=True)
    }


def easier_share(rater: LocalRater, words: Counter[HardWord], lang: Lang) -> float:
    """Each different word counts once."""
    return 1 - fmean(not_easier(rater, words, lang).values())


def substitute_shares(rater: LocalRater, path: Path, lang: Lang) -> dict[str, object]:
    """People gave substitutes in the form that the sentence needs, so their lemmas count too."""
    rows, words, explain = (
        read_json_lines(path),
        rater.models.words(lang),
        rater.models.explainer(lang).explain,
    )
    analyses = finish(rater.models.grammar(lang).analyse([row["text"] for row in rows]))
    hits: list[list[bool]] = []
    exact: list[bool] = []
    for row, analysis in zip(rows, analyses, strict=True):
        target = row["target"].lower()
        uses = (word for start, end, word in analysis.words if form_at(row["text"], start, end) == target)
        offered = wording(next((explain(word, target).plain for word in uses), ()))
        given = {substitute.lower() for substitute in row["substitutes"]} - {target}
        lemmas = {words.rate_word(each).lemma for each in given if " " not in each}
        hits.append([each in given | lemmas for each in offered])
        exact.append(not given.isdisjoint(offered))
    return {
        "Words": len(rows),
        "Explained": fmean(map(bool, hits)),
        "Any is a person's": fmean(map(any, hits)),
        "The first is": fmean(any(each[:1]) for each in hits),
        "Any, in the same form": fmean(exact),
    }
