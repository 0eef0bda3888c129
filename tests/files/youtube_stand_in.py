"""Answers yt-dlp's requests in process, so that its real extractors build the results that Lisible reads."""

import io
import json
from urllib.parse import parse_qs, urlsplit

import yt_dlp
from yt_dlp.networking import Response
from yt_dlp.networking.exceptions import HTTPError, TransportError

from lisible.sources import youtube_client


class YouTube:
    def __init__(self, monkeypatch):
        self.videos, self.requests = {}, []
        self.offline = False
        self.caption_status = 200
        self.requires_po_token = False
        monkeypatch.setattr(yt_dlp.YoutubeDL, "urlopen", lambda _, request: self._answer(request))
        monkeypatch.setattr(youtube_client, "SECONDS_BETWEEN_CAPTIONS", 0)
        monkeypatch.setattr(youtube_client, "SECONDS_BETWEEN_REQUESTS", 0)

    def add(self, name, tracks, refusal=None, audio=()):
        """`tracks` maps ".fr" (written) or "a.fr" (automatic) to sentences. `audio[0]` is original."""
        identifier = name.ljust(11, "_")
        self.videos[identifier] = {"tracks": tracks, "refusal": refusal, "audio": audio}
        return f"https://www.youtube.com/watch?v={identifier}"

    def _answer(self, request):
        url = getattr(request, "url", request)
        self.requests.append(url)
        if self.offline:
            raise TransportError("Temporary failure in name resolution")
        path, query = urlsplit(url).path, parse_qs(urlsplit(url).query)
        body = "<html></html>"
        if path.endswith("/search"):
            body = json.dumps(self._results())
        elif path.endswith("/player"):
            body = json.dumps(self._player(json.loads(request.data)["videoId"]))
        elif path.endswith("/next"):
            body = '{"contents": {"twoColumnWatchNextResults": {}}}'
        elif path.endswith("/timedtext"):
            if self.caption_status != 200:
                raise HTTPError(Response(io.BytesIO(), url, {}, self.caption_status))
            assert "tlang" not in query
            body = _json3(self.videos[query["v"][0]]["tracks"][query["track"][0]])
        return Response(io.BytesIO(body.encode()), url, {"Content-Type": "text/plain; charset=utf-8"})

    def _results(self):
        cards = [{"videoRenderer": {"videoId": each, "title": {"simpleText": each}}} for each in self.videos]
        sections = {"sectionListRenderer": {"contents": [{"itemSectionRenderer": {"contents": cards}}]}}
        return {"contents": {"twoColumnSearchResultsRenderer": {"primaryContents": sections}}}

    def _player(self, identifier):
        video = self.videos[identifier]
        details = {
            "videoId": identifier,
            "title": f"Titre {identifier}",
            "lengthSeconds": "300",
            "shortDescription": "Une vidéo.",
            "author": "Chaîne",
        }
        if video["refusal"]:
            return {
                "videoDetails": details,
                "playabilityStatus": {"status": "LOGIN_REQUIRED", "reason": video["refusal"]},
            }
        tracks = [
            {
                "baseUrl": f"https://www.youtube.com/api/timedtext?v={identifier}&lang={name[-2:]}&track={name}"
                + ("&exp=xpe" if self.requires_po_token else ""),
                "name": {"simpleText": name},
                "vssId": name,
                "languageCode": name[-2:],
                "isTranslatable": True,
                **({"kind": "asr"} if name.startswith("a.") else {}),
            }
            for name in video["tracks"]
        ]
        targets = [
            {"languageCode": code, "languageName": {"simpleText": code}} for code in ("fr", "en", "es")
        ]
        stream = {"itag": 140, "url": "https://media.test/a", "mimeType": 'audio/mp4; codecs="mp4a.40.2"'}
        dubs = [
            stream
            | {"audioTrack": {"id": f"{code}.4", "displayName": f"{code} {'dubbed' if n else 'original'}"}}
            for n, code in enumerate(video["audio"])
        ]
        return {
            "videoDetails": details,
            "playabilityStatus": {"status": "OK"},
            "streamingData": {"adaptiveFormats": dubs or [stream]},
            "captions": {
                "playerCaptionsTracklistRenderer": {"captionTracks": tracks, "translationLanguages": targets}
            },
        }


def _json3(sentences):
    events = [
        {"tStartMs": n * 5000, "dDurationMs": 4500, "segs": [{"utf8": text}]}
        for n, text in enumerate(sentences)
    ]
    return json.dumps({"wireMagic": "pb3", "events": events}) if events else ""
