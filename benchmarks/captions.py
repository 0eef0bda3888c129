"""Time captions, and see what punctuation does to a level: python -m benchmarks.captions [TRACKS]"""

import argparse
import json
import random
import re
import tempfile
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import wordfreq

from benchmarks.measuring import print_table
from benchmarks.pages import running_extension
from lisible.files.decoding import decode_text
from lisible.files.subtitles import read_subtitles, subtitle_format
from lisible.files.subtitles.formats import READERS
from lisible.runtime.rater import LocalRater
from tests.browser.harness import Server, wait_until
from tests.browser.youtube import RECORD, YouTube, part_text, seek
from tests.subtitles.tracks import automatic_json3, spoken

HOUR_MS = 3_600_000
# The time from each change of the captions to the end of the observers that it wakes, ours among them.
TIME_CHANGES = """() => {
  window.costs = [];
  const draw = standIn.layer.draw.bind(standIn.layer);
  let start;
  standIn.layer.draw = (...values) => { draw(...values); start = performance.now(); };
  new MutationObserver(() => start && costs.push(performance.now() - start) && (start = 0))
    .observe(standIn.layer.container, { childList: true, subtree: true });
}"""


def one_hour(seed: int) -> str:
    """No sentence comes twice, so that the server's cache is no help."""
    chance, words = random.Random(seed), wordfreq.top_n_list("fr", 8000)
    weights = [wordfreq.word_frequency(word, "fr") for word in words]
    drawn = iter(chance.choices(words, weights, k=40_000))
    sentences = [
        " ".join(next(drawn) for _ in range(chance.randint(3, 22))).capitalize() + "." for _ in range(1500)
    ]
    return str(automatic_json3([word for word in spoken(sentences) if word[0] < HOUR_MS]))


def time_server() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home))
        try:
            for seed, name in enumerate(["first request", "later request"]):
                track, start = one_hour(seed), time.perf_counter()
                reply = server.client.post("/v1/subtitles?words=true", content=track).raise_for_status()
                seconds = time.perf_counter() - start
                yield (
                    f"An hour's track, {len(reply.json()['sentences'])} sentences, {name}",
                    f"{seconds:.2f} s",
                )
        finally:
            server.kill()


def time_player() -> Iterator[tuple[str, str]]:
    with running_extension() as (browser, web):
        youtube = YouTube(browser, web)
        youtube.tracks["hour"] = one_hour(2)
        tab = youtube.open("/watch?v=hour&seconds=3600")
        wait_until(lambda: part_text(tab, "chip"))
        seek(tab, 1800)
        tab.evaluate(TIME_CHANGES)
        frames = tab.evaluate(RECORD, [1820, 2])
        late = sum(any(level is None for word, level in frame if len(word) > 1) for frame in frames)
        costs = sorted(tab.evaluate("() => costs"))
        yield "Frames with a word not yet coloured", f"{late} of {len(frames)}"
        yield "Colouring one change of the captions, median", f"{costs[len(costs) // 2]:.1f} ms"


def without_punctuation(text: str) -> bytes:
    """The same cues, with no capitals, and no punctuation but the brackets around sounds."""
    events = []
    for cue in filter(None, READERS[subtitle_format(text) or "srt"](text)):
        plain = re.sub(r"[^\w\s'’()\[\]]", " ", cue.text.lower())
        offsets = [0, *(offset for offset, _ in cue.onsets), len(plain)]
        delays = [None, *(ms - cue.start_ms for _, ms in cue.onsets)]
        pieces = zip(offsets, offsets[1:], delays, strict=False)
        segments = [{"utf8": plain[start:end], "tOffsetMs": delay} for start, end, delay in pieces]
        duration = cue.end_ms and cue.end_ms - cue.start_ms
        events.append({"tStartMs": cue.start_ms, "dDurationMs": duration, "segs": segments})
    return json.dumps(events).encode()


def compare_punctuation(folder: Path) -> Iterator[tuple[str, str]]:
    rater, shifts = LocalRater(), []
    for path in sorted(folder.iterdir()):
        data = path.read_bytes()
        if not subtitle_format(text := decode_text(data)):
            continue
        rated, stripped = (
            rater.rate_track(read_subtitles(each)) for each in (data, without_punctuation(text))
        )
        if read_subtitles(data).punctuated and rated.summary and stripped.summary:
            shifts.append(abs(stripped.summary.score - rated.summary.score))
    yield f"The most that a level moves without punctuation, of {len(shifts)} tracks", f"{max(shifts):.3f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", type=Path, nargs="?")
    folder = parser.parse_args().tracks
    rows = chain(time_server(), time_player(), compare_punctuation(folder) if folder else ())
    print_table("Captions", ["Measure", "Result"], rows)
