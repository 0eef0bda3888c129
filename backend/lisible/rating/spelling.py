"""Reads an obvious misspelling as the word meant, so that a slip does not count as a rare word."""

from collections.abc import Callable, Iterator

from lisible.rating.words.model import WordModel, base_forms, is_word
from lisible.rating.words.table import Entry
from lisible.text.normalise import without_accents

Lookup = Callable[[str], Entry | None]

_LENGTHS = range(4, 20)
# A short word is one slip away from many others, so it is only taken for a very common one.
_LONG_FROM = 7
_HARDEST_SHORT_WORD, _HARDEST_LONG_WORD = 2.4, 3.4
_ANY_SLIP_FROM = 5
_VOWELS = "aeiouy"
_OFTEN_LEFT_OUT = "aeiouhcfgkmnprstwdl"
_SOUND_ALIKE = (
    ("e", "é", "è", "ê"),
    ("s", "ss", "c", "ç", "z"),
    ("c", "k", "ck", "qu"),
    ("f", "ph"),
    ("w", "wh"),
    ("o", "au", "eau"),
    ("é", "è", "ai", "ei"),
    ("an", "en"),
    ("in", "ain", "ein"),
    ("ee", "ea", "ie"),
    ("sion", "tion"),
)


def word_meant(form: str, model: WordModel) -> str | None:
    """For a normalised form in lower case. None for a word that is spelt right, or that may be."""
    listed, lang = model.table.get, model.settings.lang
    if entry := listed(form):
        return _with_accents(form, entry.lemma, listed) if form.isascii() else None
    if not is_word(form, lang):
        return None
    meant = nearest_common_word(form, listed)
    # A rare word's regular form may be missing from the table.
    bases = (base for role in ("noun", "verb") for base in base_forms(form, lang, role))
    is_inflection = meant and any(_is_rare_word(listed(base)) for base in bases)
    return None if is_inflection else meant


def nearest_common_word(form: str, listed: Lookup) -> str | None:
    """The easiest word that the likeliest kind of slip turns into `form`."""
    if len(form) not in _LENGTHS or not form.isalpha():
        return None
    hardest = _HARDEST_LONG_WORD if len(form) >= _LONG_FROM else _HARDEST_SHORT_WORD
    for mend in (_doubled_or_swapped, _sounding_alike, _one_letter_off):
        found = [
            (entry.score, _with_accents(word, entry.lemma, listed) or word)
            for word in set(mend(form)) - {form}
            if (entry := listed(word)) and entry.usage != "name" and entry.score <= hardest
        ]
        if found:
            return min(found)[1]
    return None


def _is_rare_word(entry: Entry | None) -> bool:
    """The table also lists some slips, such as `apeller`, but seldom as plain words."""
    return bool(entry and entry.usage == "word" and entry.score > _HARDEST_LONG_WORD)


def _with_accents(form: str, lemma: str, listed: Lookup) -> str | None:
    """The table lists `ecoles` under `école`. The circumflex of `connaître` is not in every form."""
    spelt = lemma.replace("î", "i").replace("û", "u").replace("ï", "i")
    if spelt.isascii():
        return None
    bare = without_accents(spelt)
    shared = next(count for count in range(len(bare), -1, -1) if form.startswith(bare[:count]))
    accented = spelt[:shared] + form[shared:]
    entry = listed(accented) if accented != form else None
    return accented if entry and entry.lemma == lemma else None


def _doubled_or_swapped(form: str) -> Iterator[str]:
    for at in range(1, len(form)):
        yield form[: at + 1] + form[at:]
        if form[at] == form[at - 1]:
            yield form[:at] + form[at + 1 :]
        yield form[:at] + form[at + 1 : at + 2] + form[at] + form[at + 2 :]


def _sounding_alike(form: str) -> Iterator[str]:
    for at in range(len(form)):
        for spellings in _SOUND_ALIKE:
            for written in spellings:
                if form.startswith(written, at):
                    yield from (form[:at] + other + form[at + len(written) :] for other in spellings)


def _one_letter_off(form: str) -> Iterator[str]:
    """The first letter is seldom wrong, and another last vowel more often makes a foreign word."""
    if len(form) < _ANY_SLIP_FROM:
        return
    for at in range(1, len(form) + 1):
        head, tail = form[:at], form[at:]
        yield from (head + letter + tail for letter in _OFTEN_LEFT_OUT)
        if len(form) > _ANY_SLIP_FROM and tail[1:] and tail[0] in _VOWELS:
            yield from (head + vowel + tail[1:] for vowel in ("", *_VOWELS))
