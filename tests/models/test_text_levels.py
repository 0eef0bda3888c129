import random
from dataclasses import replace

import pytest

from lisible.rating.levels import level_of
from lisible.rating.summary.texts import text_features
from lisible_export.corpora import as_captioned
from tests.models import probes


@pytest.fixture(params=["fr", "en"])
def lang(request):
    return request.param


def test_a_childrens_story_is_for_beginners(rater, lang):
    assert rater.rate_text([probes.STORIES[lang]]).summary.level in ("A1", "A2")


def test_a_news_report_is_for_independent_readers(rater, lang):
    assert rater.rate_text([probes.NEWS[lang]]).summary.level in ("B2", "C1")


def test_one_sentence_keeps_its_own_score(rater, lang):
    for sentence in probes.SHORT_AND_RARE[lang] + probes.LONG_AND_EASY[lang]:
        rated = rater.rate_text([sentence], lang)
        assert rated.summary.score == rated.sentences[0].score


def test_more_of_the_same_text_is_no_harder(rater, lang):
    once, often = (rater.rate_text([probes.NEWS[lang]] * copies).summary.score for copies in (1, 30))
    assert often <= once + 0.25


def test_one_dense_sentence_does_not_make_a_story_advanced(rater, lang):
    assert rater.rate_text([probes.STORIES[lang], probes.DENSE[lang][0]]).summary.score < 3.5


def test_how_far_one_sentence_strays_does_not_move_a_text(rater, lang):
    [news] = rater.rate_text([probes.NEWS[lang]]).sentences[:1]
    usual = [replace(news, score=2 + step / 10) for step in range(10)]
    near, far = (text_features([*usual, replace(news, score=score)]) for score in (4.5, 6.0))
    assert near == far


def test_a_summary_is_never_below_every_sentence_and_its_shares_add_up(rater, lang):
    rng = random.Random(0)
    texts = [*probes.FIRST_LESSON[lang], *probes.SHORT_AND_RARE[lang], "12 345", "…", "Zz"]
    rated = rater.rate_sentences(texts, lang)
    for _ in range(200):
        scored = [
            replace(rng.choice(rated), level="B1", score=rng.uniform(1, 6)) for _ in range(rng.randint(1, 30))
        ]
        summary = rater.core.summarise(scored, "reader")
        assert min(sentence.score for sentence in scored) - 0.001 <= summary.score <= 6
        assert sum(summary.shares.values()) == pytest.approx(1, abs=0.001)


def test_a_level_is_reached_by_a_twentieth_of_the_sentences(rater, lang):
    rng = random.Random(0)
    rated = rater.rate_sentences([*probes.DENSE[lang], *probes.SHORT_AND_RARE[lang]], lang)
    for _ in range(200):
        top = rng.uniform(1, 6)
        scored = [replace(rng.choice(rated), score=rng.uniform(1, top)) for _ in range(rng.randint(1, 70))]
        summary = rater.core.summarise(scored, "reader")
        assert summary.low <= summary.level <= summary.high
        assert sum(level_of(each.score) >= summary.level for each in scored) * 20 >= len(scored)


def test_only_a_short_text_gets_a_range(rater, lang):
    short, long = (
        rater.rate_text(blocks).summary
        for blocks in ([probes.FIRST_LESSON[lang][0], probes.DENSE[lang][0]], probes.DENSE[lang] * 3)
    )
    assert (short.thin, short.low < short.high) == (True, True)
    assert (long.thin, long.low, long.high) == (False, long.level, long.level)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The cat is on the bed. I have a dog.", None),
        ("The obdurate zealot recanted. Perfidy begets opprobrium.", "vocabulary"),
        ("If I had seen him, I would have told you. Had I known, I would have come.", "grammar"),
        ("I can't put up with him. He let the cat out of the bag.", "expressions"),
        (" ".join(probes.LONG_AND_EASY["en"][:3]), "length"),
    ],
)
def test_the_summary_says_what_made_the_level(rater, text, cause):
    assert rater.rate_text([text], "en").summary.cause == cause


@pytest.mark.parametrize("texts", [probes.STORIES, probes.NEWS], ids=["story", "news"])
def test_a_text_keeps_its_level_without_its_punctuation(rater, lang, texts):
    written, bare = (rater.rate_text([text]).summary for text in (texts[lang], as_captioned(texts[lang])))
    assert bare.score == pytest.approx(written.score, abs=0.75)
