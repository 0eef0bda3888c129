"""Lisible rates French and English by CEFR level: `lisible.rate_text("Il pleut.").level`."""

import importlib
import os
from typing import TYPE_CHECKING

from lisible.errors import LisibleError
from lisible.version import VERSION

# ONNX Runtime creates a device id and queues telemetry when it is imported, unless this is already set.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = VERSION
__all__ = [
    "CsvStyle",
    "Found",
    "LisibleError",
    "Ranking",
    "Rating",
    "Report",
    "Selection",
    "as_csv",
    "as_json",
    "as_xlsx",
    "find_videos",
    "guarded_cells",
    "rate_bytes",
    "rate_file",
    "rate_folder",
    "rate_sentences",
    "rate_text",
    "rate_video",
    "select_structure",
]

if TYPE_CHECKING:
    from lisible.api import (
        CsvStyle,
        Found,
        Ranking,
        Rating,
        Report,
        Selection,
        as_csv,
        as_json,
        as_xlsx,
        find_videos,
        guarded_cells,
        rate_bytes,
        rate_file,
        rate_folder,
        rate_sentences,
        rate_text,
        rate_video,
        select_structure,
    )
else:

    def __getattr__(name: str) -> object:
        """The models' libraries take a second to load, which `lisible --help` must not pay."""
        if name not in __all__:
            raise AttributeError(f"module 'lisible' has no attribute {name!r}")
        return getattr(importlib.import_module("lisible.api"), name)

    def __dir__() -> list[str]:
        return __all__
