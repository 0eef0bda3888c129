"""Writes caption tracks as YouTube and subtitlers do, from a list of sentences."""

import json
import re
from html import escape


def bare(text):
    """As older automatic captions have it: no capitals, no punctuation."""
    return " ".join(re.findall(r"\w+(?:['’-]\w+)*", text.lower()))


def spoken(sentences, word_ms=330, pause_ms=700, start_ms=1000):
    """Each word with its time."""
    words, now = [], start_ms
    for sentence in sentences:
        for word in sentence.split():
            words.append((now, word))
            now += round(word_ms * (len(word) + 3) / 8)
        now += pause_ms
    return words


def rows_of(words, width=6):
    """Rows end where they are full, whatever the sentence does."""
    rows = [words[at : at + width] for at in range(0, len(words), width)]
    ends = [row[0][0] for row in rows[1:]] + [words[-1][0] + 900]
    return [(row[0][0], end, row) for row, end in zip(rows, ends, strict=True)]


def cues_of(words, width=6):
    return [(start, end, " ".join(word for _, word in row)) for start, end, row in rows_of(words, width)]


def automatic_json3(words):
    rows = rows_of(words)
    events = [{"tStartMs": 0, "dDurationMs": rows[-1][1], "id": 1}]
    for index, (start, end, row) in enumerate(rows):
        shown_until = rows[min(index + 1, len(rows) - 1)][1]
        segs = [{"utf8": row[0][1]}, *({"utf8": f" {word}", "tOffsetMs": ms - start} for ms, word in row[1:])]
        events.append({"tStartMs": start, "dDurationMs": shown_until - start, "wWinId": 1, "segs": segs})
        events.append({"tStartMs": end - 10, "wWinId": 1, "aAppend": 1, "segs": [{"utf8": "\n"}]})
    return json.dumps({"wireMagic": "pb3", "events": events})


def automatic_srv3(words):
    body = "".join(
        f'<p t="{start}" d="{end - start + 1500}" w="1"><s>{escape(row[0][1])}</s>'
        + "".join(f'<s t="{ms - start}"> {escape(word)}</s>' for ms, word in row[1:])
        + f'</p><p t="{end - 10}" w="1" a="1">\n</p>'
        for start, end, row in rows_of(words)
    )
    return f'<?xml version="1.0" encoding="utf-8" ?><timedtext format="3"><body>{body}</body></timedtext>'


def automatic_vtt(words):
    blocks, above = ["WEBVTT\nKind: captions"], " "
    for start, end, row in rows_of(words):
        timed = row[0][1] + "".join(f"<{clock(ms)}><c> {word}</c>" for ms, word in row[1:])
        blocks.append(f"{clock(start)} --> {clock(end - 10)} align:start position:0%\n{above}\n{timed}")
        above = " ".join(word for _, word in row)
        blocks.append(f"{clock(end - 10)} --> {clock(end)} align:start position:0%\n{above}\n ")
    return "\n\n".join(blocks)


def json3(cues):
    events = [
        {"tStartMs": start, "dDurationMs": end - start, "segs": [{"utf8": text}]} for start, end, text in cues
    ]
    return json.dumps({"wireMagic": "pb3", "events": events})


def srv1(cues):
    rows = (
        f'<text start="{start / 1000}" dur="{(end - start) / 1000}">{escape(escape(text))}</text>'
        for start, end, text in cues
    )
    return f'<?xml version="1.0" encoding="utf-8" ?><transcript>{"".join(rows)}</transcript>'


def srv3(cues):
    rows = "".join(f'<p t="{start}" d="{end - start}">{escape(text)}</p>' for start, end, text in cues)
    return f'<timedtext format="3"><body>{rows}</body></timedtext>'


def srt(cues):
    return "".join(
        f"{number}\n{clock(start, ',')} --> {clock(end, ',')}\n{text}\n\n"
        for number, (start, end, text) in enumerate(cues, 1)
    )


def vtt(cues):
    return "WEBVTT\n\n" + "".join(f"{clock(start)} --> {clock(end)}\n{text}\n\n" for start, end, text in cues)


def ass(cues):
    fields = "Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text"
    header = f"[Script Info]\n\n[Events]\nFormat: {fields}\n"
    return header + "".join(
        f"Dialogue: 0,{clock(start)[1:-1]},{clock(end)[1:-1]},Default,,0,0,0,,"
        + text.replace("\n", "\\N")
        + "\n"
        for start, end, text in cues
    )


def sbv(cues):
    return "".join(f"{clock(start)[1:]},{clock(end)[1:]}\n{text}\n\n" for start, end, text in cues)


def ttml(cues):
    rows = "".join(
        f'<p begin="{clock(start)}" end="{clock(end)}">{escape(text).replace("\n", "<br/>")}</p>\n'
        for start, end, text in cues
    )
    return f'<?xml version="1.0"?>\n<tt xmlns="http://www.w3.org/ns/ttml"><body><div>{rows}</div></body></tt>'


def in_turn(*texts, cue_ms=2000, gap_ms=0):
    step = cue_ms + gap_ms
    return [(1000 + index * step, 1000 + index * step + cue_ms, text) for index, text in enumerate(texts)]


def clock(ms, point="."):
    return f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}{point}{ms % 1000:03}"


MANUAL_FORMATS = [json3, srv1, srv3, srt, vtt, ass, sbv, ttml]
AUTOMATIC_FORMATS = [automatic_json3, automatic_srv3, automatic_vtt]
