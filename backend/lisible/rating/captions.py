"""Rates each sentence of a caption track, and the track as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from lisible.languages import Lang, LangChoice
from lisible.rating.levels import Scale
from lisible.rating.rater import Rater
from lisible.rating.results import RatedSentence
from lisible.rating.summary.speech import SpeechSummary, speech_features, spoken_words
from lisible.text.reasons import wordless_reason
from lisible.text.spoken import Track
from lisible.text.triage import Triaged, triage


@dataclass(frozen=True)
class RatedTrack:
    sentences: list[RatedSentence]
    """One for each of the track's."""
    lang: Lang | None
    summary: SpeechSummary | None


async def rate_track(
    rater: Rater,
    track: Track,
    lang: LangChoice = "auto",
    scale: Scale = "reader",
    lang_hint: str | None = None,
) -> RatedTrack:
    texts = [sentence.text for sentence in track.sentences]
    track_lang, triaged = triage(texts, lang, lang_hint, rater.models.detector)
    spoken = (_as_speech(sentence, track_lang) for sentence in triaged)
    sentences = [sentence async for sentence in rater.rate_triaged(spoken, lang, scale)]
    own = [sentence for sentence in sentences if sentence.level and sentence.lang == track_lang]
    summary = await _summarise(rater, own, track_lang, track.words_per_minute) if track_lang else None
    return RatedTrack(sentences, track_lang, summary)


def _as_speech(sentence: Triaged, track_lang: Lang | None) -> Triaged:
    """Speech is never a menu or code, so all that is in a rated language is rated, however short."""
    if track_lang is None:
        return sentence._replace(lang=None, reason=sentence.reason or "other_language")
    if lang := sentence.lang or (track_lang if sentence.reason == "code" else None):
        return sentence._replace(lang=lang, reason=wordless_reason(sentence.normalised))
    return sentence


async def _summarise(
    rater: Rater, sentences: Sequence[RatedSentence], lang: Lang, words_per_minute: int | None
) -> SpeechSummary | None:
    words = spoken_words(sentence.text for sentence in sentences)
    if not words:
        return None
    models = rater.models
    features = await speech_features(
        words, words_per_minute, models.sentences(lang, "reader"), models.grammar(lang)
    )
    return models.speech().summary(features, lang, sentences, words_per_minute)
