import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.cli import main
from lisible.rating.readability.model import Graded
from lisible.report.wikipedia.article import Sentence, pooled
from lisible.report.wikipedia.changes import changes_between

LEAD = "The cat is a small animal. Many people keep cats as pets."
HARD = (
    "As obligate carnivores whose physiology has evolved to metabolise animal protein efficiently, "
    "felids exhibit a markedly diminished capacity for digesting plant-derived carbohydrates."
)
EASY = "Cats need to eat meat."
PREDICT = "/v1/models/readability:predict"


@pytest.fixture(autouse=True)
def cat(wiki):
    wiki.add("en", "Cat", 101, f"<p>{LEAD}</p><h2>Diet [/b]</h2><p>{HARD} They like fish.</p>")
    wiki.add("en", "Cat", 102, f"<p>{LEAD}</p><h2>Diet [/b]</h2><p>{EASY} They like fish.</p>")


def figures_of(client, text):
    reply = client.post("/v1/readability", json={"text": text, "lang": "en"}).json
    return {"score": reply["score"], "fk_score_proxy": reply["fk_score_proxy"]}


def test_predict_scores_the_lead_in_wikimedias_shape(client):
    assert client.post(PREDICT, json={"rev_id": 101, "lang": "en"}).json == {
        "model_name": "readability",
        "model_version": "2",
        "wiki_db": "enwiki",
        "revision_id": 101,
        "output": figures_of(client, LEAD),
        "scope": "lead",
    }


def test_an_old_revision_is_scored_on_its_own_text(client):
    reply = client.post(PREDICT, json={"rev_id": 101, "lang": "en", "scope": "article"}).json
    assert reply["output"] == figures_of(client, f"{LEAD} {HARD} They like fish.")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"lang": "en"}, "invalid_request"),
        ({"rev_id": 101}, "invalid_request"),
        ({"rev_id": True, "lang": "en"}, "invalid_request"),
        ({"rev_id": 101, "lang": "xx"}, "unsupported_language"),
        ({"rev_id": 101, "lang": "fr"}, "revision_not_found"),
        ({"rev_id": 5, "lang": "en"}, "no_text"),
    ],
)
def test_predict_answers_400_as_wikimedia_does(client, wiki, body, code):
    wiki.add("en", "List of cats", 5, "<ul><li>Tom</li></ul>")
    reply = client.post(PREDICT, json=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (400, code)


def test_an_article_is_reported_by_section_and_sentence(client):
    report = client.post("/v1/wikipedia/article", json={"page": "rev:101"}).json
    lead, diet = report["sections"]
    assert (lead["heading"], diet["heading"], diet["sentence_count"]) == ("", "Diet [/b]", 2)
    assert lead["score"] < report["score"] < diet["score"]
    assert report["lead"] == figures_of(client, LEAD)
    assert report["hardest"][0]["text"] == HARD
    assert report["level"] is not None


def test_other_languages_get_a_rough_grade_and_no_level(client, wiki):
    wiki.add("es", "Gato", 1, "<p>El gato es un animal.</p>")
    report = client.post("/v1/wikipedia/article", json={"page": "es.wikipedia.org/wiki/Gato"}).json
    assert (report["lang"], report["measured"], report["level"]) == ("es", False, None)


@pytest.mark.parametrize(
    "body",
    [
        {"before": "rev:101", "after": "Cat"},
        {"before": "Cat"},
        {"before": "https://en.wikipedia.org/w/index.php?diff=102&oldid=101", "lang": "fr"},
    ],
)
def test_a_comparison_names_the_sentence_that_made_the_difference(client, body):
    comparison = client.post("/v1/wikipedia/compare", json=body).json
    [change] = comparison["changes"]
    assert (comparison["easier"], change["before"], change["after"]) == ("after", [HARD], [EASY])
    assert change["grade_effect"] == pytest.approx(comparison["grade_difference"], abs=0.002)


def test_a_revision_is_as_hard_as_itself(client):
    comparison = client.post("/v1/wikipedia/compare", json={"before": "Cat", "after": "rev:102"}).json
    assert (comparison["easier"], comparison["changes"]) == (None, [])


SENTENCES = st.lists(
    st.integers(0, 9).map(lambda n: Sentence(str(n), str(n % 2), Graded(n, 2 * n + 3, 1 + n % 3))),
    min_size=1,
)


@settings(derandomize=True, deadline=None)
@given(SENTENCES, SENTENCES)
def test_effects_add_up_and_moves_have_none(before, after):
    total = sum(change.grade_effect for change in changes_between(before, after))
    assert total == pytest.approx(pooled(after).grade - pooled(before).grade, abs=0.01)
    assert changes_between(before, before[::-1]) == []


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [
        (["rev:101"], 0, ["Cat (English, revision 101)", "Diet [/b]", "As obligate"]),
        (["rev:101", "rev:102"], 0, ["Revision 102 (after) is easier", "As obligate"]),
        (["rev:102", "rev:101"], 0, ["Revision 102 (before) is easier"]),
        (["Cat", "--diff"], 0, ["Before: Cat (English, revision 101)"]),
        (["rev:101", "--diff"], 1, ["is the first"]),
        (["Dog"], 1, ["en.wikipedia.org has no page “Dog”"]),
        (["--languages"], 0, ["de German*", "sw Swahili"]),
    ],
)
def test_the_command(arguments, status, shown):
    result = CliRunner().invoke(main, ["wiki", *arguments])
    assert result.exit_code == status
    assert [text for text in shown if text not in result.output] == []


def test_the_command_and_the_route_agree(client):
    printed = CliRunner().invoke(main, ["wiki", "Cat", "--format", "json"]).output
    assert json.loads(printed) == client.post("/v1/wikipedia/article", json={"page": "Cat"}).json
