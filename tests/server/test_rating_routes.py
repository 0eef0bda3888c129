import json
import unicodedata

import httpx
import pytest

from lisible.learner.feedback import set_feedback
from lisible.rating.levels import level_of

EASY = "Le chat est sur la table."
HARD = (
    "Nonobstant les atermoiements du législateur, la jurisprudence a progressivement consacré "
    "l'imprescriptibilité de ces prérogatives, quitte à en infléchir la portée."
)


def rate(client, sentences, **options):
    return client.post("/v1/sentences", json={"sentences": sentences, **options}).json["results"]


def rate_text(client, blocks, **options):
    return client.post("/v1/text", json={"blocks": blocks, **options}).json


def test_the_real_server_is_ready_and_names_its_models(server):
    health = httpx.get(f"{server.url}/v1/health", trust_env=False).json()
    assert health["ready"] is True
    assert health["api_version"] == 1
    assert {("fr", "reader"), ("en", "reader")} <= {
        (each["lang"], each["scale"]) for each in health["models"]
    }


def test_results_come_in_order_with_a_level_or_a_reason(client):
    easy, number, hard, english = rate(client, [EASY, "42", HARD, "The cat is on the table."])
    assert easy["score"] + 1.5 < hard["score"]
    assert [each["lang"] for each in (easy, hard, english)] == ["fr", "fr", "en"]
    assert all(each["level"] == level_of(each["score"]) for each in (easy, hard, english))
    assert (number["level"], number["reason"]) == (None, "numbers")


@pytest.mark.parametrize(
    "variant",
    [
        "Lorsqu’il quitte l’usine, la bibliothèque a été fermée.",
        "Lorsqu'il quitte l'usine, la biblio\u00adthèque a été fermée.",
        "Lorsqu'il quitte l'usine, la bibliothèque a été fermée.[2]",
        unicodedata.normalize("NFD", "Lorsqu'il quitte l'usine, la bibliothèque a été fermée."),
    ],
)
def test_spelling_variants_score_the_same(client, variant):
    plain, varied = rate(client, ["Lorsqu'il quitte l'usine, la bibliothèque a été fermée.", variant])
    assert plain["level"]
    assert varied == plain


def test_each_block_of_a_mixed_page_has_its_own_language(client):
    blocks = ["Le train arrive bientôt.", "The train will be here soon.", "El tren llega pronto."]
    french, english, spanish = rate_text(client, blocks, lang_hint="en")["blocks"]
    assert [french["lang"], english["lang"], spanish["lang"]] == ["fr", "en", None]
    assert [each["reason"] for each in spanish["sentences"]] == ["other_language"]
    assert rate_text(client, blocks[2:], lang="fr")["blocks"][0]["sentences"][0]["level"]


def test_offsets_count_utf16_units(client):
    first, second = rate_text(client, ["🙂🙂 Il pleut. Je reste 🙂 ici."], lang="fr")["blocks"][0][
        "sentences"
    ]
    assert [first["start"], first["end"], second["start"], second["end"]] == [0, 14, 15, 31]


def test_words_are_placed_in_their_block_after_emoji(client):
    block = "🙂🙂 Il pleut. Lorsqu’il quitte 🙂 l'usine, il s’écroule."
    first, second = rate_text(client, [block])["blocks"][0]["sentences"]
    units = block.encode("utf-16-le")
    marked = {
        word["lemma"]: units[2 * word["start"] : 2 * word["end"]].decode("utf-16-le")
        for word in second["words"]
    }
    assert first["words"][0]["start"] == 5
    assert (marked["usine"], marked["écrouler"]) == ("usine", "écroule")
    left_out = {name: [] for name in ("words", "grammar", "expressions", "hardest")}
    assert rate_text(client, [block], words=False)["blocks"][0]["sentences"][1] == second | left_out


def test_feedback_overrules_the_model_until_it_is_removed(client):
    [before] = rate(client, [EASY])
    set_feedback("fr", EASY, "C2")
    [sentence] = rate_text(client, [EASY])["blocks"][0]["sentences"]
    assert (sentence["level"], sentence["score"], sentence["corrected"]) == ("C2", 6, True)
    set_feedback("fr", EASY, None)
    assert rate(client, [EASY]) == [before]


def test_half_an_emoji_keeps_its_place(client):
    body = json.dumps({"blocks": ["\ud83d Il pleut. \0Je reste ici."], "lang": "fr"})
    sentences = client.post("/v1/text", data=body).json["blocks"][0]["sentences"]
    assert [(each["start"], each["end"]) for each in sentences] == [(0, 11), (12, 26)]


def test_both_routes_agree_and_the_summary_covers_rated_sentences(client):
    reply = rate_text(client, [f"{EASY} {HARD}", "", "2024"])
    scores = [each["score"] for each in reply["blocks"][0]["sentences"]]
    assert scores == [each["score"] for each in rate(client, [EASY, HARD])]
    assert sorted(reply["summary"]["shares"].values())[-2:] == [0.5, 0.5]
    assert rate_text(client, ["2024"])["summary"] is None


def test_the_course_scale_is_french_only(client):
    english = ["The cat is on the table."]
    assert rate(client, [HARD], scale="course") != rate(client, [HARD])
    assert rate(client, english, scale="course") == rate(client, english)
    reply = client.post("/v1/sentences", json={"sentences": english, "lang": "en", "scale": "course"})
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "unsupported_scale")


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        pytest.param(b"", 400, "invalid_json", id="empty"),
        pytest.param(b"{not json", 400, "invalid_json", id="not JSON"),
        pytest.param(b'{"blocks": ["\xff"]}', 400, "invalid_json", id="not UTF-8"),
        pytest.param(b"[" * 100_000, 400, "invalid_json", id="deep"),
        pytest.param(b"[]", 400, "invalid_request", id="array"),
        pytest.param(b"{}", 400, "invalid_request", id="no blocks"),
        pytest.param(b'{"blocks": "Il pleut."}', 400, "invalid_request", id="string"),
        pytest.param(b'{"blocks": [1]}', 400, "invalid_request", id="number"),
        pytest.param(b'{"blocks": [], "lang": "de"}', 400, "invalid_request", id="language"),
        pytest.param(json.dumps({"blocks": ["a"] * 2001}), 413, "too_many_items", id="many"),
        pytest.param(json.dumps({"blocks": ["a" * 5_300_000]}), 413, "too_large", id="large"),
    ],
)
def test_bad_input_gets_a_json_error(client, body, status, code):
    reply = client.post("/v1/text", data=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    assert reply.json["error"]["message"]


def test_unknown_routes_and_methods_get_json_errors(client):
    assert client.get("/v1/nothing").json["error"]["code"] == "not_found"
    assert client.get("/v1/text").json["error"]["code"] == "method_not_allowed"
