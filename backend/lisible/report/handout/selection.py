"""Selects the items of all gap-fill exercises together, so that none reveals the answer of another."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from lisible.files.documents.plain_text import ends_sentence
from lisible.report.handout.gaps import GapItem

_MAX_LEMMA_ITEMS = 12
_MAX_STRUCTURE_ITEMS = 8
_PREFERRED_LENGTH = 90


class ItemSelection:
    """Deterministic: the same `candidates`, by exercise name, always give the same items."""

    def __init__(self, candidates: Mapping[str, Sequence[GapItem]]) -> None:
        lemma_counts = Counter(item.lemma for items in candidates.values() for item in items if item.lemma)

        def get_cost(item: GapItem) -> tuple[bool, int, int, int]:
            text = item.source.sentence.text
            # Each other glossary entry that the sentence prints can no longer be tested.
            printed_count = len(item.source.lemmas.intersection(lemma_counts))
            length_cost = abs(len(text) - _PREFERRED_LENGTH)
            return not ends_sentence(text), printed_count, lemma_counts[item.lemma or ""], length_cost

        self._candidates = {name: sorted(items, key=get_cost) for name, items in candidates.items()}
        self._swapped_ids: set[str] = set()
        self._items: list[GapItem] = []
        self._select_round_robin()

    def get_items(self, exercise: str) -> list[GapItem]:
        """Return the items of `exercise` in the order of the text."""
        items = (item for item in self._items if item.exercise == exercise)
        return sorted(items, key=lambda item: item.source.index)

    def find_replacement(self, item: GapItem) -> GapItem | None:
        """Return an item on an unused sentence, preferably for the same lemma."""
        candidates = sorted(self._candidates[item.exercise], key=lambda other: other.lemma != item.lemma)
        excluded_ids = {item.source.id, *self._swapped_ids}
        return _find_compatible(
            (candidate for candidate in candidates if candidate.source.id not in excluded_ids),
            [other for other in self._items if other is not item],
        )

    def swap_item(self, item_id: str) -> bool:
        """Replace only the item with `item_id`. Return False if there is none, or it has no replacement."""
        self._swapped_ids.add(item_id)
        for index, item in enumerate(self._items):
            if item.source.id == item_id and (replacement := self.find_replacement(item)):
                self._items[index] = replacement
                return True
        return False

    def _select_round_robin(self) -> None:
        """Each exercise takes one item in a round. The one with the fewest candidates goes first."""
        names = sorted(self._candidates, key=lambda name: (len(self._candidates[name]), name))
        remaining = {name: iter(self._candidates[name]) for name in names}
        for round_index in range(_MAX_LEMMA_ITEMS):
            for name in names:
                is_full = name == "structure" and round_index >= _MAX_STRUCTURE_ITEMS
                if not is_full and (item := _find_compatible(remaining[name], self._items)):
                    self._items.append(item)


def _find_compatible(candidates: Iterable[GapItem], selected: Sequence[GapItem]) -> GapItem | None:
    for candidate in candidates:
        if not any(candidate.reveals(item) or item.reveals(candidate) for item in selected):
            return candidate
    return None
