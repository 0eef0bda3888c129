"""A revision cut into sentences, each read by the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lisible.errors import LisibleError
from lisible.rating.readability.model import Graded, pool
from lisible.rating.readability.sentences import sentences_of
from lisible.rating.readability.texts import refuse_too_long
from lisible.runtime.models import installed_models
from lisible.sources.wikipedia.prose import Section, sections_of
from lisible.sources.wikipedia.revisions import Revision


class Sentence(NamedTuple):
    text: str
    section: str
    reading: Graded


@dataclass(frozen=True)
class Article:
    revision: Revision
    sections: list[tuple[Section, list[Sentence]]]
    """Only those that have prose."""

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for _, sentences in self.sections for sentence in sentences]


def read_article(revision: Revision, lead_only: bool = False, earlier: Article | None = None) -> Article:
    """Sentences shared with `earlier` are not read again. Without a lead, the first section stands for it."""
    sections = sections_of(revision.html)
    refuse_too_long(sum(len(paragraph) for section in sections for paragraph in section.paragraphs))
    split = [
        (section, texts)
        for section in sections
        if (texts := sentences_of("\n\n".join(section.paragraphs), revision.lang))
    ][: 1 if lead_only else None]
    if not split:
        raise LisibleError("no_text", f"Revision {revision.id} of “{revision.title}” has no running text.")
    known = earlier.sentences if earlier and earlier.revision.lang == revision.lang else []
    readings = {sentence.text: sentence.reading for sentence in known}
    unread = [text for _, texts in split for text in texts if text not in readings]
    readings |= installed_models().readability().read(unread, revision.lang)
    return Article(
        revision,
        [(part, [Sentence(text, part.heading, readings[text]) for text in texts]) for part, texts in split],
    )


def pooled(sentences: Sequence[Sentence]) -> Graded:
    return pool([sentence.reading for sentence in sentences])
