"""Word frequencies, from wordfreq, and the language detector that is built on them.

Reading wordfreq's 26 lists takes longer than rating a film, so what is needed of them is worked out once and
kept in the user's cache folder. The extension's package has no wordfreq, and holds the same files.
"""

import gzip
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

import platformdirs

from lisible.languages import LANGS, Lang
from lisible.runtime.browser import IN_BROWSER
from lisible.runtime.model_folder import SHIPPED_MODELS
from lisible.text.detect import LISTED, Detector, pack_rarities
from lisible.version import VERSION

_PACKAGED = SHIPPED_MODELS / "frequencies"
_RARITIES_FILE, _COMMONEST_FILE = "rarities.gz", "commonest-{}.txt.gz"
# Other languages bring their commonest words, and rarer ones that an earlier language also has.
_RAREST_WORD_OF_OTHERS = 450
_RAREST_SHARED_WORD_OF_OTHERS = 540
_QUICK_COMPRESSION = 3


def commonest_words(lang: Lang, count: int) -> list[str]:
    return _read(_COMMONEST_FILE.format(lang)).decode().split("\n", count)[:count]


def frequency_files(lists_by_rarity: Callable[[str], list[list[str]]]) -> dict[str, bytes]:
    """By name. The function gives a language's words, in lists of equal rarity from the commonest."""
    files = {}
    rarities: dict[str, dict[str, int]] = {}
    taken: set[str] = set()
    for code in LISTED:
        lists = lists_by_rarity(code)[: None if code in LANGS else _RAREST_SHARED_WORD_OF_OTHERS]
        rarities[code] = {
            word: rarity
            for rarity, words in enumerate(lists)
            for word in words
            if code in LANGS or rarity < _RAREST_WORD_OF_OTHERS or word in taken
        }
        taken.update(rarities[code])
        if code in LANGS:
            commonest = "\n".join(chain.from_iterable(lists)).encode()
            files[_COMMONEST_FILE.format(code)] = gzip.compress(commonest, mtime=0)
    return files | {_RARITIES_FILE: gzip.compress(pack_rarities(rarities), _QUICK_COMPRESSION, mtime=0)}


def _read(name: str) -> bytes:
    """A file that is missing or damaged is made again. Rating goes on where it cannot be kept."""
    folder = _PACKAGED if IN_BROWSER else _cache_folder()
    with suppress(OSError, EOFError, zlib.error):
        if content := gzip.decompress((folder / name).read_bytes()):
            return content
    files = frequency_files(_wordfreq_lists)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for each, content in files.items():
            (folder / each).write_bytes(content)
    return gzip.decompress(files[name])


def _cache_folder() -> Path:
    recipe = repr((VERSION, LISTED, LANGS, _RAREST_WORD_OF_OTHERS, _RAREST_SHARED_WORD_OF_OTHERS)).encode()
    return platformdirs.user_cache_path("lisible", appauthor=False) / f"frequencies-{zlib.crc32(recipe):08x}"


def _wordfreq_lists(code: str) -> list[list[str]]:
    import wordfreq

    # `get_frequency_list` would keep all 26 languages' lists in memory.
    lists: list[list[str]] = wordfreq.read_cBpack(wordfreq.available_languages("small")[code])
    return lists


DETECTOR = Detector(lambda: _read(_RARITIES_FILE))
