"""A sentence's score as users get it: from its words as they were meant, its grammar and its expressions."""

from collections.abc import Sequence

from lisible.rating.batches import Later
from lisible.rating.grammar.analysis import Analyser, Analysis
from lisible.rating.grammar.difficulty import with_grammar
from lisible.rating.levels import Scale
from lisible.rating.sentences.model import SentenceModel
from lisible.text.normalise import normalise
from lisible.text.triage import LONGEST_SENTENCE, Triaged


def start_scoring(
    model: SentenceModel, analyser: Analyser, sentences: Sequence[Triaged], scale: Scale
) -> Later[list[tuple[float, Analysis]]]:
    analyses, mended = analyser.start([sentence.text for sentence in sentences])
    # A model that the user chose has the last word.
    texts = [
        normalise(meant)[:LONGEST_SENTENCE] if meant and model.is_shipped else sentence.normalised
        for sentence, meant in zip(sentences, mended, strict=True)
    ]
    scores = model.start(texts, scale)

    async def scored() -> list[tuple[float, Analysis]]:
        analysed, measured = await analyses(), await scores()
        # A course score tells where a sentence comes from, not how hard it is.
        if model.is_shipped and scale == "reader":
            measured = list(map(with_grammar, measured, analysed, strict=False))
        return list(zip(measured, analysed, strict=True))

    return scored
