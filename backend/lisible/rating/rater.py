"""From text to rated sentences, for every door."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from lisible.errors import LisibleError
from lisible.languages import LANGS, LANGUAGES, Lang, LangChoice
from lisible.rating.batches import Later, batches_of, in_batches
from lisible.rating.grammar.analysis import Analysis
from lisible.rating.learner import Learner
from lisible.rating.levels import Level, Scale, level_of, score_of
from lisible.rating.models import Models
from lisible.rating.results import RatedBlock, RatedSentence, RatedText, Summary, main_language
from lisible.rating.sentences.scoring import start_scoring
from lisible.rating.summary.texts import summarise
from lisible.text.triage import Triaged, triage_each
from lisible.text.unpunctuated import split_prose

# Told how many characters have been rated. What it raises stops the job.
Progress = Callable[[int], None]


class Rater:
    """Safe to share between threads. Limits on size are left to callers."""

    def __init__(self, models: Models, learner: Learner) -> None:
        self.models = models
        self.learner = learner

    async def rate_sentences(
        self,
        sentences: Sequence[str],
        lang: LangChoice = "auto",
        scale: Scale = "reader",
        lang_hint: str | None = None,
        *,
        however_short: bool = False,
    ) -> list[RatedSentence]:
        """Rates each string as one sentence, without regard to the others."""
        alone = (
            triaged
            for batch in batches_of(sentences, len)
            for _, [triaged] in triage_each([[each] for each in batch], lang, lang_hint, self.models.detector)
        )
        if however_short:
            alone = (each._replace(reason=None) if each.reason == "fragment" else each for each in alone)
        return [rated async for rated in self.rate_triaged(alone, lang, scale)]

    async def rate_text(
        self,
        blocks: Sequence[str],
        lang: LangChoice = "auto",
        scale: Scale = "reader",
        lang_hint: str | None = None,
        progress: Progress = lambda _: None,
    ) -> RatedText:
        """Splits each block (a paragraph, a caption) into sentences, and rates them and the whole."""
        rated_blocks: list[RatedBlock] = []
        block_of_sentence: list[RatedBlock] = []

        def find_sentences() -> Iterator[Triaged]:
            for batch in batches_of(blocks, len):
                spans = list(map(split_prose, batch))
                texts = [
                    [text[start:end] for start, end in own] for text, own in zip(batch, spans, strict=True)
                ]
                triaged = triage_each(texts, lang, lang_hint, self.models.detector)
                for own, (block_lang, sentences) in zip(spans, triaged, strict=True):
                    rated_blocks.append(RatedBlock(block_lang, [], [start for start, _ in own]))
                    block_of_sentence.extend(rated_blocks[-1:] * len(own))
                    yield from sentences

        rated: list[RatedSentence] = []
        characters = 0
        async for sentence in self.rate_triaged(find_sentences(), lang, scale):
            block_of_sentence[len(rated)].sentences.append(sentence)
            rated.append(sentence)
            characters += len(sentence.text)
            progress(characters)
        return RatedText(rated_blocks, self.summarise(rated, scale))

    def summarise(self, sentences: Sequence[RatedSentence], scale: Scale) -> Summary | None:
        lang = main_language(sentences)
        if lang is None:
            return None
        # A course score already stands for the level of a whole text.
        calibration = self.models.texts(lang) if scale_in(lang, scale) == "reader" else None
        return summarise(sentences, lang, calibration)

    def rate_triaged(
        self, sentences: Iterable[Triaged], choice: LangChoice, scale: Scale
    ) -> AsyncIterator[RatedSentence]:
        if choice != "auto" and scale_in(choice, scale) != scale:
            message = f"{LANGUAGES[choice].name} has no {scale} scale. Use the reader scale."
            raise LisibleError("unsupported_scale", message)
        corrections = {lang: self.learner.corrections(lang) for lang in LANGS}
        return in_batches(partial(self._start, scale, corrections), sentences, lambda each: len(each.text))

    def _start(
        self, scale: Scale, corrections: dict[Lang, Mapping[str, Level]], sentences: list[Triaged]
    ) -> Later[list[RatedSentence]]:
        started = {}
        for lang, given in corrections.items():
            own = [s for s in sentences if s.lang == lang and (not s.reason or s.normalised in given)]
            if own := list(dict.fromkeys(own)):
                its_scale = scale_in(lang, scale)
                model, analyser = self.models.sentences(lang, its_scale), self.models.grammar(lang)
                started[lang] = own, start_scoring(model, analyser, own, its_scale)

        async def rated() -> list[RatedSentence]:
            results: dict[Triaged, RatedSentence] = {}
            for lang, (own, scored) in started.items():
                for sentence, (measured, analysis) in zip(own, await scored(), strict=True):
                    level = corrections[lang].get(sentence.normalised)
                    score = float(score_of(level)) if level else measured
                    results[sentence] = RatedSentence(
                        level_of(score), score, lang, None, sentence.text, analysis, corrected=bool(level)
                    )
            return [
                results.get(s) or RatedSentence(None, None, s.lang, s.reason, s.text, Analysis())
                for s in sentences
            ]

        return rated


def scale_in(lang: Lang, scale: Scale) -> Scale:
    """English met by chance in a request for the French course scale is rated all the same."""
    return scale if scale in LANGUAGES[lang].scales else "reader"
