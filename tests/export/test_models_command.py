import json
import shutil

import pytest
from click.testing import CliRunner

from lisible.cli import main
from lisible.install.models import added_models
from lisible.runtime.model_folder import NETWORK_FILE, REFERENCE_FILE, SETTINGS_FILE
from lisible.runtime.models import score_sentences

SENTENCE = "Le chat dort sur le lit."


def models(*arguments, status=0):
    result = CliRunner().invoke(main, ["models", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def rate(client, scale="reader"):
    """The sentence's score, and the reply's mark of the models in use."""
    reply = client.post("/v1/text", json={"blocks": [SENTENCE], "lang": "fr", "scale": scale})
    return reply.json["blocks"][0]["sentences"][0]["score"], reply.headers["Lisible-Models"]


def changed_copy(source, target, **settings):
    shutil.copytree(source, target)
    (target / SETTINGS_FILE).write_text(
        json.dumps(json.loads((source / SETTINGS_FILE).read_text()) | settings)
    )
    return target


def test_a_running_server_follows_each_change(client, exported):
    built_in, course = rate(client), rate(client, "course")[0]
    models("add", exported)
    assert rate(client) == built_in
    models("use", "Mine")
    score, mark = rate(client)
    assert score == score_sentences(exported, [SENTENCE], "reader")[0] != built_in[0]
    assert mark != built_in[1]
    assert rate(client, "course")[0] == course
    assert client.get("/v1/health").json["models"][0]["name"] == "mine"
    assert models("list").endswith("MB)\n  French (reader scale): in use\n")
    models("use", "default", "--lang", "fr")
    assert rate(client) == built_in
    models("use", "mine")
    assert "built-in model now rates French" in models("remove", "mine")
    assert (rate(client), added_models()) == (built_in, {})


def test_a_new_model_with_an_old_name_gets_no_old_results(client, exported, tmp_path):
    other = changed_copy(exported, tmp_path / "other", outputs={"reader": [5, 4, 3, 2, 1, 0]})
    results = []
    for folder in (exported, other):
        models("add", folder)
        models("use", "mine")
        results.append(rate(client))
        models("remove", "mine")
    assert results[0][0] + results[1][0] == pytest.approx(7, abs=0.002)
    assert results[0][1] != results[1][1]


def test_adding_replaces_nothing_and_stays_in_its_folder(exported):
    for name in ("mine", "mine", "default", "../Mon modèle"):
        models("add", exported, "--name", name)
    assert set(added_models()) == {"mine", "mine-2", "default-2", "mon-mod-le"}
    assert "No added model" in models("remove", "..", status=1)
    assert "cannot be removed" in models("remove", "default", status=1)


def test_a_model_rates_only_what_it_was_made_for(exported, tmp_path):
    models("add", changed_copy(exported, tmp_path / "both", langs=["fr", "en"]))
    assert "--lang" in models("use", "mine", status=1)
    assert "rates only" in models("use", "mine", "--scale", "course", status=1)
    assert "English (reader scale)" in models("use", "mine", "--lang", "en")


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / NETWORK_FILE).write_bytes(b"half"),
        lambda folder: (folder / SETTINGS_FILE).unlink(),
        lambda folder: (folder / SETTINGS_FILE).write_text('{"format": 2}'),
        lambda folder: (folder / REFERENCE_FILE).write_text('{"Il pleut.": [9, 9, 9, 9, 9, 9]}'),
    ],
)
def test_a_damaged_folder_is_not_added(exported, tmp_path, damage):
    damage(changed_copy(exported, tmp_path / "copy"))
    assert "export" in models("add", tmp_path / "copy", status=1).lower()
    assert not added_models()


def test_the_advice_for_damage_mends_it(client, exported, home):
    models("add", exported)
    models("use", "mine")
    shutil.rmtree(added_models()["mine"])
    for _ in range(2):
        advice = client.get("/v1/health").json["problems"][0]["message"]
        models(*advice.split("`")[1].split()[2:])
        assert client.get("/v1/health").json["ready"]
        (home / "models" / "choice.json").write_text("{")
