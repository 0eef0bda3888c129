"""A yes/no vocabulary check: a rough guide to the learner's level."""

import random
from collections.abc import Collection
from dataclasses import dataclass

from lisible.errors import LisibleError
from lisible.languages import LANGUAGES
from lisible.rating.levels import LEVELS, Level
from lisible.rating.words.model import WordSettings

_WORDS_PER_LEVEL = 10
_MOST_INVENTED_CLAIMED = 0.3
# Knowing this share of the next level's words is enough to be given that level.
_ENOUGH_OF_A_LEVEL = 0.7


@dataclass(frozen=True)
class Suggestion:
    level: Level
    reliable: bool


def check_words(settings: WordSettings) -> list[str]:
    pools = [*settings.check_words.values(), sorted(LANGUAGES[settings.lang].invented_words)]
    words = [word for pool in pools for word in random.sample(pool, _WORDS_PER_LEVEL)]
    random.shuffle(words)
    return words


def suggest_level(settings: WordSettings, known: Collection[str], unknown: Collection[str]) -> Suggestion:
    asked = {*known, *unknown}

    def share_claimed(pool: Collection[str]) -> float | None:
        shown = asked.intersection(pool)
        return len(shown.intersection(known)) / len(shown) if shown else None

    shares = [share_claimed(pool) for pool in settings.check_words.values()]
    if all(share is None for share in shares):
        raise LisibleError("invalid_request", "Answer the words that GET /v1/learner/check gives.")
    guessing = share_claimed(LANGUAGES[settings.lang].invented_words) or 0.0
    levels_known = sum((share - guessing) / (1 - guessing) for share in shares if share and share > guessing)
    level = LEVELS[max(0, int(levels_known + 1 - _ENOUGH_OF_A_LEVEL + 1e-9) - 1)]
    return Suggestion(level, guessing <= _MOST_INVENTED_CLAIMED and None not in shares)
