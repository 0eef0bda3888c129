"""The database formats need sqlite3 and compression.zstd, which the packages' Python must keep."""

from tests.learner.word_list_factories import ANKI_MEMBERS, build_anki_package, build_kindle_database


def test_anki_packages_and_kindle_databases_are_read(learner):
    files = [build_anki_package({"Basic": [["Front"], ["les loups"]]}, member) for member in ANKI_MEMBERS]
    for content in [*files, build_kindle_database([("loups", "loup", "fr", 0)])]:
        response = learner.post("/v1/learner/words/import?lang=fr&preview=true", content=content)
        assert response.json()["sheets"][0]["first_words"] == ["loup"]
