"""Runs the app under Waitress, on loopback only."""

import contextlib
import gc
import logging
import socket
import sys
import threading
from collections.abc import Callable, Iterator

import waitress

from lisible.address import server_url
from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.learner.rater import shared_rater
from lisible.rating.batches import batches_of
from lisible.rating.words.table import WordTable
from lisible.runtime.frequencies import commonest_words
from lisible.runtime.threads import finish
from lisible.server.app import create_app
from lisible.server.channel import Channel
from lisible.server.memory import share_memory_between_threads
from lisible.server.peer_account import preload_libraries
from lisible.service.limits import MAX_LARGE_REQUESTS

_THREADS = MAX_LARGE_REQUESTS + 8
# A small request or a network gives up the interpreter many times, and waits this long to get it back.
_SWITCH_SECONDS = 0.0002
_COMMON_WORDS = 20_000
_OFTEN_CAPITALISED = 3000
_CHARACTERS_AT_ONCE = 5000
# Rating an article makes thousands of objects, and hardly any that only the collector could free.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def serve(listener: socket.socket, announce: Callable[[str], None]) -> None:
    """Serves until interrupted. `announce` is given the address once requests can be answered."""
    share_memory_between_threads()
    server = waitress.create_server(
        create_app(),
        sockets=[listener],
        threads=_THREADS,
        ident="Lisible",
        # Waitress then keeps reading the socket, so that a job can tell that its client has disconnected.
        channel_request_lookahead=1,
        recv_bytes=256 * 1024,
        # A reply may hold the user's text, and must not spill to a file.
        outbuf_overflow=sys.maxsize,
    )
    server.channel_class = Channel
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    _load_models()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    announce(server_url(listener.getsockname()[1]))
    threading.Thread(target=_meet_common_words, daemon=True).start()
    server.run()


def _load_models() -> None:
    # A damaged model must not stop the server, whose replies are what tells the user of it.
    with contextlib.suppress(LisibleError):
        shared_rater().rate_text(["Le train arrive bientôt.", "The train will be here soon."])
    # What is loaded by now stays for good, so the collector need not pause to look through it again.
    gc.freeze()


def _meet_common_words() -> None:
    """The first pages then find them remembered."""
    preload_libraries()
    models = shared_rater().models
    with contextlib.suppress(LisibleError):
        for lang in LANGS:
            models.explainer(lang)
            analyser, table = models.grammar(lang), models.words(lang).model.table
            analyser.structures.compile_patterns()
            words = _as_written(commonest_words(lang, _COMMON_WORDS), table)
            for batch in batches_of(words, len, _CHARACTERS_AT_ONCE):
                finish(analyser.analyse(batch))
    gc.freeze()


def _as_written(words: list[str], table: WordTable) -> Iterator[str]:
    for rank, word in enumerate(words):
        usage = entry.usage if (entry := table.get(word)) else "name"
        if usage != "name":
            yield word
        if usage != "word" or rank < _OFTEN_CAPITALISED:
            yield word.capitalize()
