import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from openpyxl import Workbook

from lisible.errors import LisibleError
from lisible.files.tables.csv_writing import write_csv
from lisible_export.labelled import read_labelled

ROWS = [("Le café est chaud.", 1), ("- Oui, dit-elle.", 2.5), ("Nul n'est censé l'ignorer.", 6)]


@pytest.fixture
def read(tmp_path):
    def read(content, lang="fr", **columns):
        (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_labelled(str(tmp_path / "file"), lang, **columns)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "id,sentence,difficulty\n0,Le café est chaud.,A1\n"
        "1,\"- Oui, dit-elle.\",A2+\n2,Nul n'est censé l'ignorer.,C2",
        "Mes phrases\r\n\r\nNiveau;Phrase\r\n a1 ;Le café est chaud.\r\n2,5;- Oui, dit-elle.\r\n;\r\n"
        "6;Nul n’est censé l’ignorer.\r\n;Pas encore notée.\r\n".encode("cp1252"),
        "Le café est chaud.\tA1\n- Oui, dit-elle.\tA2+\nNul n'est censé l'ignorer.\tC2\n",
        write_csv([("text", "level"), *ROWS]),
        "".join(f'{{"text": "{text}", "level": {level}}}\r\n\r\n' for text, level in ROWS).encode("utf-16"),
    ],
    ids=["kaggle", "french-excel", "no-header", "formula-guard", "json-lines"],
)
def test_a_file_reads_the_same_however_it_was_saved(read, content):
    assert read(content).rows == ROWS


def test_a_workbook_is_downloaded(tmp_path):
    book = Workbook()
    book.active.append(["Domain", "Paragraph", "Context", "Sentence", "Rating"])
    for text, level in ROWS:
        book.active.append(
            ["News", f"Il était une fois. {text} Et voilà.", "Il était une fois.", text, level]
        )
    book.save(tmp_path / "train.xlsx")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        try:
            assert read_labelled(f"{address}/train.xlsx", "fr").rows == ROWS
            with pytest.raises(LisibleError, match=r"404.*give its path"):
                read_labelled(f"{address}/gone.xlsx", "fr")
        finally:
            server.shutdown()


def test_ace_cefr_keeps_its_split_and_its_fractions(read):
    found = read(
        "text,label,train or test,rater 1 label,rater 2 label\n"
        "I like tea.,1.25E+00,train,1,1.5\nWe had better leave.,3.5,Test,3,4\n",
        "en",
    )
    assert (found.rows, found.held_out) == ([("I like tea.", 1.25)], [("We had better leave.", 3.5)])


def test_the_feedback_export_is_training_data(read, client):
    for lang, sentence, level in [("fr", "Il pleut fort.", "B1"), ("en", "It is raining.", "A2")]:
        client.post("/v1/feedback", json={"lang": lang, "sentence": sentence, "level": level})
    assert read(client.get("/v1/feedback.jsonl?lang=fr").data).rows == [("Il pleut fort.", 3)]


def test_rows_in_another_language_are_left_out(read):
    found = read("text,level,Langue\nIl pleut.,1,Français\nIt rains.,1,en\nIl neige.,2,fr-CA\n")
    assert (found.rows, found.skipped) == ([("Il pleut.", 1), ("Il neige.", 2)], 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("text,label\nIl pleut.,3\nIl neige.,0\n", "Row 3 has the level “0”"),
        ('{"text": "Il pleut.", "level": 1}\n\n{"text": "Il neige.", "level": NaN}', "Line 3 has the level"),
        ('{"text": "Il pleut.", "level": 1}\n{"text": "Il', "Line 2 is not"),
        ("id,text\n1,Il pleut.\n2,Il neige.\n", "--level-column"),
        ("text,difficulty,level\nIl pleut.,A1,A2\n", "one of: difficulty, level"),
        ("text,level,split\nIl pleut.,A1,tset\n", "Write train or test"),
        ("text,level\nIl pleut.,\n", "No row"),
        ("label,split\n1,train\n2,test\n", "No column holds sentences"),
        ("", "empty"),
    ],
)
def test_a_doubtful_file_gets_its_cause(read, content, cause):
    with pytest.raises(LisibleError, match=cause):
        read(content)


def test_columns_can_be_named(read):
    content = "text,other,difficulty,level\nIl pleut.,Il neige.,A1,A2\n"
    assert read(content, text_column="Other", level_column="difficulty").rows == [("Il neige.", 1)]
