"""How hard an article is, by section and sentence, and how two revisions differ."""

from dataclasses import dataclass
from typing import Literal

from lisible.errors import LisibleError
from lisible.languages import lang_of_tag
from lisible.learner.rater import shared_rater
from lisible.rating.levels import Level
from lisible.rating.readability.languages import MEASURED
from lisible.rating.readability.texts import GRADE_DIGITS, SCORE_DIGITS, Figures, figures
from lisible.report.wikipedia.article import Article, pooled, read_article
from lisible.report.wikipedia.changes import Change, changes_between
from lisible.sources.wikipedia.address import Page
from lisible.sources.wikipedia.api import Api
from lisible.sources.wikipedia.revisions import fetch_revision
from lisible.sources.wikipedia.special_pages import resolve_page

_HARDEST_SHOWN = 10
_DEFAULT_API = Api()


@dataclass(frozen=True)
class SectionReport:
    heading: str
    score: float
    fk_score_proxy: float
    level: Level | None
    sentence_count: int


@dataclass(frozen=True)
class SentenceReport:
    text: str
    section: str
    score: float
    fk_score_proxy: float


@dataclass(frozen=True)
class Report:
    title: str
    lang: str
    revision_id: int
    url: str
    measured: bool
    score: float
    fk_score_proxy: float
    level: Level | None
    lead: Figures | None
    sections: list[SectionReport]
    hardest: list[SentenceReport]


@dataclass(frozen=True)
class Comparison:
    before: Report
    after: Report
    easier: Literal["before", "after"] | None
    difference: float
    grade_difference: float
    changes: list[Change]


def report_on(page: str, lang: str = "en", api: Api = _DEFAULT_API) -> Report:
    return _report(read_article(fetch_revision(resolve_page(page, lang, api), api)))


def compare(before: str, after: str | None = None, lang: str = "en", api: Api = _DEFAULT_API) -> Comparison:
    """Alone, `before` is the address of a difference, or a revision to compare with the one it replaced."""
    first = resolve_page(before, lang, api)
    newer = fetch_revision(resolve_page(after, first.lang, api) if after else first, api)
    older = first if after else first.compared_with
    if older is None:
        if newer.parent_id is None:
            message = f"Revision {newer.id} is the first of “{newer.title}”. Name another to compare it with."
            raise LisibleError("revision_not_found", message)
        older = Page(newer.lang, revision_id=newer.parent_id)
    old = read_article(fetch_revision(older, api))
    new = read_article(newer, earlier=old)
    old_report, new_report = _report(old), _report(new)
    difference = round(new_report.score - old_report.score, SCORE_DIGITS)
    return Comparison(
        old_report,
        new_report,
        easier=None if difference == 0 else "after" if difference < 0 else "before",
        difference=difference,
        grade_difference=round(new_report.fk_score_proxy - old_report.fk_score_proxy, GRADE_DIGITS),
        changes=changes_between(old.sentences, new.sentences),
    )


def _report(article: Article) -> Report:
    revision = article.revision
    sections = [
        SectionReport(
            section.heading,
            **figures(pooled(sentences)),
            level=_level(section.paragraphs, revision.lang),
            sentence_count=len(sentences),
        )
        for section, sentences in article.sections
    ]
    first, first_sentences = article.sections[0]
    distinct = {sentence.text: sentence for sentence in article.sentences}.values()
    hardest = sorted(distinct, key=lambda sentence: -sentence.reading.score)[:_HARDEST_SHOWN]
    return Report(
        revision.title,
        revision.lang,
        revision.id,
        revision.url,
        measured=revision.lang in MEASURED,
        **figures(pooled(article.sentences)),
        level=_level([text for section, _ in article.sections for text in section.paragraphs], revision.lang),
        lead=None if first.heading else figures(pooled(first_sentences)),
        sections=sections,
        hardest=[SentenceReport(each.text, each.section, **figures(each.reading)) for each in hardest],
    )


def _level(paragraphs: list[str], code: str) -> Level | None:
    lang = lang_of_tag("en" if code == "simple" else code)
    summary = shared_rater().rate_text(paragraphs, lang).summary if lang else None
    return summary.level if summary else None
