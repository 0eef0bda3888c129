"""The lemma under which a word or an expression that the learner gives is kept."""

from functools import cache
from pathlib import Path

from lisible.languages import Lang
from lisible.learner.records import find_record
from lisible.learner.store import reading
from lisible.rating.grammar.expressions import Expression
from lisible.rating.levels import Level
from lisible.rating.words.model import base_forms
from lisible.runtime.model_folder import reading as reading_model
from lisible.runtime.model_folder import words_folder
from lisible.runtime.models import installed_models
from lisible.text.normalise import normalise


def lemma_to_keep(text: str, lang: Lang, is_noun: bool = False) -> str:
    """Return the lemma of `text`. A dictionary form is its own lemma, even if it is also an inflection.

    With `is_noun`, as after an article, `text` is never taken for a verb: `relances` gives `relance`.
    """
    lemma = installed_models().words(lang).lemma_to_keep(text)
    if expression := expression_named(text, lang):
        return expression.lemma
    form = normalise(text).lower()
    if form in _load_homographs(lang):
        return form
    if is_noun and lemma in set(base_forms(form, lang, "verb")).difference(base_forms(form, lang, "noun")):
        singular = form.removesuffix("s")
        return singular if installed_models().words(lang).model.table.get(singular) else form
    return lemma


def get_homographs_path(lang: Lang) -> Path:
    """Return the list of dictionary forms that the word table has only as inflections of other lemmas."""
    return words_folder(lang) / "homographs.txt"


@cache
def _load_homographs(lang: Lang) -> frozenset[str]:
    with reading_model(words_folder(lang)):
        return frozenset(get_homographs_path(lang).read_text(encoding="utf-8").split())


def resolve_lemma(text: str, lang: Lang, is_exact: bool = False) -> str:
    """Return the lemma that a request names. With `is_exact`, `text` is a lemma and is only normalised.

    So is a lemma that the store has or had, which can then be removed or brought back under the same key.
    """
    lemma = lemma_to_keep(text, lang)
    if lemma == text:
        return lemma
    with reading() as database:
        if find_record(database, "marks", lang, text) or find_record(database, "saved", lang, text):
            return text
    return normalise(text) if is_exact else lemma


async def is_lemma_in_sentence(text: str, sentence: str, lang: Lang) -> bool:
    [analysis] = await installed_models().grammar(lang).analyse([sentence])
    return any(word.lemma == text for _, _, word in analysis.words)


def get_headword(lemma: str, lang: Lang) -> str | None:
    """Return the lemma that the word table lists `lemma` under: `nicher` for `niche`."""
    listing = installed_models().words(lang).headword(lemma)
    return listing[0] if listing else None


def expression_named(text: str, lang: Lang) -> Expression | None:
    """The lexicon's, for `poser un lapin à qqn` or `to put sth off`."""
    if " " not in text and "'" not in normalise(text):
        return None
    lexicon = installed_models().grammar(lang).expressions
    return lexicon.by_lemma.get(lexicon.lemma_of(text) or "")


def belonging(form: str, lang: Lang) -> float:
    """1 for a plain word of the language, 0 for a name or a foreign word, and 0.5 if it may be either."""
    entry = installed_models().words(lang).model.table.get(form)
    return {"word": 1.0, "both": 0.5, "name": 0.0}[entry.usage] if entry else 0.0


def lemmas_of_form(form: str, lang: Lang) -> list[str]:
    entry = installed_models().words(lang).model.table.get(form)
    return [reading.lemma for reading in (entry, entry and entry.other) if reading]


def level_of_lemma(lemma: str, lang: Lang) -> Level:
    return (expression_named(lemma, lang) or installed_models().words(lang).rate_word(lemma)).level
