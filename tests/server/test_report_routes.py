import json
import re

import pytest

import lisible
from lisible.files.tables.reading import read_table
from lisible.report.export import as_json
from tests.files.makers import srt, xlsx
from tests.files.youtube_stand_in import YouTube

STREAM = {"Accept": "application/x-ndjson"}
EASY = ["J'ai un petit chat noir.", "Il aime le lait et le poisson.", "Nous jouons dans le jardin."]
HARD = [
    "La municipalité envisage d'en confier la rénovation à un consortium d'investisseurs étrangers.",
    "Nonobstant les récriminations des insulaires, la délibération fut entérinée sans autre forme de procès.",
]


def lines_of(reply):
    return [json.loads(line) for line in reply.data.splitlines()]


def test_a_report_is_the_same_through_python_plain_and_streamed(client):
    text = " ".join(EASY + HARD)
    expected = json.loads(as_json(lisible.rate_text(text)))
    assert client.post("/v1/report", data=text).json == expected
    assert lines_of(client.post("/v1/report", data=text, headers=STREAM))[-1] == {"result": expected}


def test_a_long_text_reports_its_progress_and_passes_the_limit_on_blocks(client):
    text = "\n\n".join(f"Il a vu {number} chats dans la rue." for number in range(2500))
    *progress, last = lines_of(client.post("/v1/report", data=text, headers=STREAM))
    shares = [line["progress"] for line in progress]
    assert shares
    assert shares == sorted(shares)
    assert len(last["result"]["sentences"]) == 2500


def test_a_stream_ends_with_the_cause_of_its_failure(client):
    reply = client.post("/v1/report?name=a.pdf", data=b"", headers=STREAM)
    assert lines_of(reply)[-1]["error"]["code"] == "empty_file"


def test_a_table_comes_back_with_its_cells_and_delimiter(client):
    table = "id;sentence\n007;Ma sœur a déjà payé.\n".encode("cp1252")
    rows = client.post("/v1/report?name=a.csv&format=csv", data=table).data.decode().splitlines()
    assert rows[0] == "\ufeffid;sentence;level;score"
    assert rows[1].startswith("007;Ma sœur a déjà payé.;A")


def test_files_are_ranked_easiest_first(client):
    entries = [
        client.post(f"/v1/report?name={name}&format=entry", data=srt(sentences)).json
        for name, sentences in (("hard.srt", HARD), ("easy.srt", EASY))
    ]
    ranked = client.post("/v1/ranking", json={"files": entries}).json
    assert [entry["name"] for entry in ranked["files"]] == ["easy.srt", "hard.srt"]


@pytest.mark.parametrize("change", [{"level": "Z9"}, {"fit": "so-so"}, {"score": None}])
def test_a_forged_entry_is_refused(client, change):
    entry = client.post("/v1/report?format=entry", data=EASY[0]).json | change
    assert client.post("/v1/ranking", json={"files": [entry]}).status_code == 400


def test_a_folder_offers_only_what_can_be_rated(client):
    paths = ["films/a.srt", "films/a.mkv", "films/.hidden/b.srt", "chosen.mkv"]
    assert client.post("/v1/readable", json={"paths": paths}).json == {
        "readable": ["films/a.srt", "chosen.mkv"],
        "skipped": ["films/a.mkv"],
    }


def test_videos_are_streamed_and_an_address_is_rated(client, monkeypatch):
    url = YouTube(monkeypatch).add("chat", {"a.fr": EASY * 5})
    report = client.post("/v1/report", data=url).json
    wanted = {"lang": "fr", "level": report["summary"]["level"]}
    lines = lines_of(client.post("/v1/videos", json=wanted, headers=STREAM))
    assert report["kind"] == "film"
    assert [line["result"]["url"] for line in lines if "result" in line] == [url]


def test_the_web_app_is_served_under_a_strict_policy_and_nothing_else_is(client):
    with client.get("/") as reply:
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    for path in ("/app/../app.py", "/extension/../pyproject.toml", "/app/%2e%2e/app.py"):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    ("table", "spreadsheet", "ending"),
    [
        ("phrase\nIl pleut.", "", r",A1,1\.\d+"),
        ("phrase\nOui, il pleut.", "", r";A1;1\.\d+"),
        ("phrase\nIl pleut.", "en", r",A1,1\.\d+"),
        ("phrase\nIl pleut.", "fr", r";A1;1,\d+"),
        ("phrase\nOui, il pleut.", "en", r";A1;1,\d+"),
        ('phrase\n"Oui, il pleut."', "en", r",A1,1\.\d+"),
        ("phrase;note\nIl pleut.;12", "en", r";12;A1;1,\d+"),
        ("phrase;note\nIl pleut.;12.5", "fr", r";12\.5;A1;1\.\d+"),
        ("phrase,code\nIl pleut.,1.2", "fr", r";1\.2;A1;1,\d+"),
        ("phrase\tnote\nIl pleut.\t12", "en", r",12,A1,1\.\d+"),
        (xlsx([["phrase", "note", "code"], ["Il pleut.", -12.5, "1.2"]]), "fr", r";-12,5;1\.2;A1;1,\d+"),
    ],
    ids=lambda value: "workbook" if isinstance(value, bytes) else None,
)
def test_csv_suits_the_spreadsheet_only_when_asked(client, table, spreadsheet, ending):
    name = "a.xlsx" if isinstance(table, bytes) else "a.csv"
    reply = client.post(f"/v1/report?name={name}&format=csv&spreadsheet={spreadsheet}", data=table)
    assert re.search(f"{ending}$", reply.text.splitlines()[1])


def test_guarded_cells_are_counted_and_a_text_or_ranking_is_saved_as_xlsx(client):
    text = "- Bonjour, où est la gare ?"
    assert client.post("/v1/report?format=csv", data=text).headers["Lisible-Guarded-Cells"] == "1"
    assert read_table(client.post("/v1/report?format=xlsx", data=text).data).rows[1][0] == text
    entry = client.post("/v1/report?format=entry&name==a.txt", data=text).json
    saved = client.post("/v1/ranking", json={"files": [entry], "format": "xlsx"})
    assert read_table(saved.data).rows[1][0] == "=a.txt"


def test_a_table_that_cannot_be_rated_still_gives_its_columns(client):
    assert client.post("/v1/table?header=true", data="a;b\n1;2").json["columns"] == ["a", "b"]
    assert client.post("/v1/table?header=false", data="a;b\n1;2").json["columns"] == ["1", "2"]


@pytest.mark.parametrize("address", ["https://news.test/un-article", " www.news.test\n", "news.test/a?b=1"])
def test_a_pasted_address_says_what_to_do(client, address):
    assert client.post("/v1/report?lang=fr", data=address).json["error"]["code"] == "web_address"
