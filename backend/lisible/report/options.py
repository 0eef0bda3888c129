"""What the user can choose about a report."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import get_args

from lisible.errors import LisibleError
from lisible.languages import LangChoice
from lisible.learner.rater import shared_rater
from lisible.rating.levels import LEVELS, Level, Scale
from lisible.runtime.rater import LocalRater

Progress = Callable[[int, int], None]
"""Called with the work done and the total, on the caller's thread. Raising from it stops the job.

While a PDF is parsed it is polled with (0, 1).
"""


@dataclass(frozen=True, kw_only=True)
class Options:
    lang: LangChoice = "auto"
    lang_hint: str | None = None
    scale: Scale = "reader"
    lines: bool | None = None
    """True rates each line by itself, as for lyrics. False never does. None decides from the text."""
    column: str | int | None = None
    sheet: str | None = None
    header: bool | None = None
    """Whether a table's first row names its columns. None decides from the table."""
    class_level: Level | None = None
    words_up_to: int | None = None
    """A report of more sentences than this leaves their `words` and `hardest` empty, which is quicker."""
    rater: LocalRater = field(default_factory=shared_rater)
    """Its learner is the only source of personal data in a report."""

    def __post_init__(self) -> None:
        allowed = {"lang": get_args(LangChoice), "scale": get_args(Scale), "class_level": (*LEVELS, None)}
        for name, choices in allowed.items():
            if getattr(self, name) not in choices:
                message = f"{name} must be one of {', '.join(filter(None, choices))}."
                raise LisibleError("invalid_request", message)


DEFAULTS = Options()


def no_progress(done: int, total: int) -> None:
    """For callers that show none."""
