import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.rating.readability import texts as readability
from lisible.rating.readability.model import windows_of
from lisible.rating.readability.sentences import sentences_of
from lisible.runtime.model_folder import CARD_FILE, READABILITY_FOLDER, REFERENCE_FILE
from lisible.runtime.models import installed_models
from lisible.runtime.rater import LocalRater
from tests.readability.samples import PAIRS

EASY, HARD = PAIRS["en"]

rate_readability = LocalRater().rate_readability


def post(client, **body):
    return client.post("/v1/readability", json=body)


def test_the_shipped_model_gives_its_reference_predictions():
    reference = json.loads((READABILITY_FOLDER / REFERENCE_FILE).read_bytes())
    readings = np.array(list(installed_models().readability().read(reference, "en").values()))
    # Int8 sums differ a little between kinds of CPU.
    assert readings[:, 0] == pytest.approx([row[0] for row in reference.values()], abs=0.03)
    assert np.corrcoef(readings[:, 0], readings[:, 1])[0, 1] == pytest.approx(1)


def test_a_sentence_scores_the_same_whatever_is_read_beside_it():
    model = installed_models().readability()
    sentences = [each for lang, pair in PAIRS.items() for each in sentences_of(" ".join(pair), lang)]
    sentences.insert(3, f"{EASY} {HARD} " * 5)
    together = model.read(sentences, "en")
    for sentence in sentences:
        assert together[sentence] == pytest.approx(model.read([sentence], "en")[sentence], abs=1e-4)
    assert model.read([], "en") == {}


@pytest.mark.parametrize(("length", "starts"), [(1, [0]), (500, [0]), (501, [0, 1]), (1200, [0, 350, 700])])
def test_a_long_sentence_is_read_in_full_windows_from_end_to_end(length, starts):
    sentence = "".join(chr(0x4E00 + place) for place in range(length))
    assert windows_of(sentence) == [sentence[start : start + 500] for start in starts]


def test_the_folder_has_a_card_and_fits_its_budget():
    assert (READABILITY_FOLDER / CARD_FILE).exists()
    assert sum(file.stat().st_size for file in READABILITY_FOLDER.iterdir()) <= 45_000_000


@pytest.mark.parametrize("lang", PAIRS)
def test_the_hard_text_scores_higher_in_every_script(lang):
    easy, hard = (rate_readability(text, lang) for text in PAIRS[lang])
    assert easy.score < hard.score
    assert easy.fk_score_proxy + 3 < hard.fk_score_proxy


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.sampled_from([*sentences_of(EASY, "en"), HARD]), min_size=1), st.integers(2, 50))
def test_repeats_and_order_change_nothing(sentences, copies):
    once = rate_readability(" ".join(sentences), "en").score
    assert rate_readability(" ".join(sentences[::-1] * copies), "en").score == pytest.approx(once, abs=2e-4)


@pytest.mark.parametrize("stop", [".", ""])
def test_the_end_of_a_text_of_1500_tokens_is_read(stop):
    start = " ".join(f"Tom has {number} cats and he likes them{stop}" for number in range(200))
    easy, hard = (rate_readability(f"{start} {end}", "en") for end in (EASY.replace(".", stop), HARD))
    assert easy.score < hard.score
    assert not hard.sampled


def test_a_long_text_is_sampled_throughout(monkeypatch):
    monkeypatch.setattr(readability, "SAMPLE_CHARACTERS", 2000)
    easy = " ".join(f"Tom has {number} cats." for number in range(300))
    hard = " ".join(f"In {number}, {HARD}" for number in range(300))
    both = rate_readability(f"{easy} {hard}", "en")
    assert both.sampled
    assert both.score == rate_readability(f"{hard} {easy}", "en").score
    assert rate_readability(easy, "en").score < both.score < rate_readability(hard, "en").score


@pytest.mark.parametrize(
    ("lang", "text", "count"),
    [
        ("de", "Er kam am 3. Oktober im 20. Jahrhundert. Es waren ca. 30 Leute da.", 2),
        ("en", "He came on May 3. Nobody saw him. 1234.", 2),
        ("hi", PAIRS["hi"][0], 3),
        ("zh", PAIRS["zh"][0], 3),
        ("ur", "یہ بلی ہے۔ وہ کہاں ہے؟ وہ گھر میں ہے۔", 3),
        ("th", PAIRS["th"][0], 2),
    ],
)
def test_sentences_are_found_in_other_languages(lang, text, count):
    assert len(sentences_of(text, lang)) == count


@pytest.mark.parametrize(
    ("sample", "lang", "used", "measured"),
    [
        ("de", "de", "de", True),
        ("en", "simple", "simple", True),
        ("es", "ES-mx", "es", False),
        ("de", "nb", "no", False),
        ("de", "auto", "de", True),
        ("ja", "auto", "ja", False),
        ("zh", "auto", "zh", False),
        ("ru", "auto", None, False),
    ],
)
def test_the_reply_says_which_language_and_whether_it_was_measured(client, sample, lang, used, measured):
    reply = post(client, text=" ".join(PAIRS[sample]), lang=lang).json
    assert (reply["lang"], reply["measured"]) == (used, measured)


@pytest.mark.parametrize(
    ("text", "lang", "status", "code"),
    [
        ("Bawo ni.", "yo", 400, "unsupported_language"),
        ("ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ", "auto", 400, "unsupported_language"),
        (" 12, 13… ", "en", 400, "no_text"),
        ("", "auto", 400, "no_text"),
        (None, "en", 400, "invalid_request"),
        pytest.param("a " * 500_001, "en", 413, "too_large", id="too large"),
    ],
)
def test_what_cannot_be_scored_is_refused(client, text, lang, status, code):
    reply = post(client, text=text, lang=lang)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


def test_languages_are_listed(client):
    languages = client.get("/v1/readability/languages").json["languages"]
    assert len(languages) == 94
    assert {"code": "simple", "name": "Simple English", "measured": True} in languages


def test_the_model_is_not_loaded_with_the_server():
    script = (
        "import sys; from lisible.runtime.rater import LocalRater; from lisible.server.app import create_app;"
        "create_app(LocalRater()); sys.exit('sentencepiece' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
