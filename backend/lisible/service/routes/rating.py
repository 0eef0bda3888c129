"""The doors to the rating core: sentences, text, words, fit, look-up and captions."""

from lisible.languages import Lang
from lisible.rating import replies
from lisible.rating.levels import Level
from lisible.service.request import Request
from lisible.service.shapes import Body, RatingOptions, Strings
from lisible.service.table import Routes

routes = Routes("/v1")


class SentencesRequest(RatingOptions):
    sentences: Strings


class TextRequest(RatingOptions):
    blocks: Strings
    words: bool = True


class WordsRequest(Body):
    words: Strings
    lang: Lang


class GrammarQuery(Body):
    lang: Lang


class FitRequest(RatingOptions):
    blocks: Strings
    text_level: Level | None = None


class LookupRequest(Body):
    lang: Lang
    sentence: str
    start: int
    end: int


class SubtitlesQuery(RatingOptions):
    words: bool = False


@routes.post("/sentences")
async def rate_sentences(request: Request) -> object:
    body, core = request.body(SentencesRequest), request.core
    return await replies.sentences_reply(core, body.sentences, body.lang, body.scale, body.lang_hint)


@routes.post("/text")
async def rate_text(request: Request) -> object:
    body, core = request.body(TextRequest), request.core
    return await replies.text_reply(core, body.blocks, body.lang, body.scale, body.lang_hint, body.words)


@routes.post("/words")
def rate_words(request: Request) -> object:
    body = request.body(WordsRequest)
    return replies.words_reply(request.core, body.words, body.lang)


@routes.get("/grammar")
def list_structures(request: Request) -> object:
    return replies.grammar_reply(request.core, request.query(GrammarQuery).lang)


@routes.post("/fit")
async def fit(request: Request) -> object:
    body, core = request.body(FitRequest), request.core
    return await replies.fit_reply(core, body.blocks, body.lang, body.lang_hint, body.text_level)


@routes.post("/lookup")
async def look_up(request: Request) -> object:
    body, core = request.body(LookupRequest), request.core
    return await replies.lookup_reply(core, body.sentence, body.start, body.end, body.lang)


@routes.post("/subtitles")
async def rate_track(request: Request) -> object:
    from lisible.files.subtitles import read_subtitles

    query, core = request.query(SubtitlesQuery), request.core
    track = read_subtitles(request.data, query.lang, query.lang_hint)
    return await replies.track_reply(core, track, query.lang, query.scale, query.lang_hint, query.words)
