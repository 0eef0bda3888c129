"""The structures that a text or film uses."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nsmallest

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES, Lang
from lisible.rating.grammar.structures import Structure
from lisible.report.types import Report, Selection, Sentence, StructureEntry
from lisible.runtime.models import installed_models

_EXAMPLES = 3
# Long enough to stand by itself, and short enough for the structure to stand out.
_BEST_EXAMPLE_LENGTH = 60


def grammar_of(sentences: Sequence[Sentence], lang: Lang) -> list[StructureEntry]:
    """By level, and within a level commonest first."""
    uses = defaultdict[str, list[int]](list)
    for index, sentence in enumerate(sentences):
        for found in sentence.grammar if sentence.lang == lang else ():
            uses[found.id].append(index)
    entries = [_entry(each, uses[each.id], sentences) for each in _structures(lang) if each.id in uses]
    return sorted(entries, key=lambda entry: (entry.level, -entry.count))


def select_structure(report: Report, structure: str) -> Selection:
    """The sentences that have the structure with this id, such as `subjonctif-present`."""
    known = {each.id: each for each in _structures(report.lang)}
    if structure not in known:
        name = LANGUAGES[report.lang].name
        message = f"{name} has no structure “{structure}”. Choose among: {', '.join(known)}."
        raise LisibleError("unknown_structure", message)
    used = (each for each in report.grammar if each.id == structure)
    entry = next(used, None) or _entry(known[structure], [], [])
    return Selection(entry, [report.sentences[index] for index in entry.sentences])


def _structures(lang: Lang) -> list[Structure]:
    return installed_models().grammar(lang).structures.structures


def _entry(structure: Structure, uses: list[int], sentences: Sequence[Sentence]) -> StructureEntry:
    indexes = list(dict.fromkeys(uses))
    different = {sentences[index].text: index for index in reversed(indexes)}
    examples = nsmallest(_EXAMPLES, different, key=lambda text: abs(len(text) - _BEST_EXAMPLE_LENGTH))
    described = structure.id, structure.level, structure.name, structure.explanation
    return StructureEntry(*described, len(uses), indexes, [different[text] for text in examples])
