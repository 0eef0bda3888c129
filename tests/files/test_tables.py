import codecs
import csv
import datetime
import io
import random

import openpyxl
import pytest
from openpyxl.styles import Font

import lisible
from lisible.files import limits
from lisible.files.tables.csv_writing import unguarded, write_csv
from lisible.files.tables.reading import read_table
from lisible.learner.feedback import set_feedback
from tests.files import makers
from tests.files.makers import SENTENCES, STORY

TWO = ["Oui, je viens.", "Ma sœur a déjà payé 5 €…"]


def rate(text, encoding="utf-8", name="a.csv", **choices):
    return lisible.rate_bytes(text.encode(encoding), name, **choices)


def texts(report):
    return [sentence.text for sentence in report.sentences]


def rows_of(report, delimiter=","):
    data = lisible.as_csv(report)
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_excel_semicolons_and_byte_order_mark():
    report = rate("\ufeffsentence;id\nOui, je viens.;7")
    (only,) = report.sentences
    assert rows_of(report, ";") == [
        ["sentence", "id", "level", "score"],
        [TWO[0], "7", only.level, str(only.score)],
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "layout",
    [
        'id,text\n1,"{}"\n2,{}\n',
        "id\tPHRASE \r\n1\t{}\r\n2\t{}",
        "sep=;\nn;énoncé\n1;{}\n2;{}",
        "Phrases;;\n;;\nn°;Phrase;note\n1;{};3,5\n;;\n\n2;{};4,5\n;;\n",
        "Liste, classe de 3e\nClasse;3B\n\nid;exemple;note\n1;{};2\n2;{};3",
        'id, sentence\n1, "{}"\n2, "{}"',
        ',sentence\n0,"{}"\n1,{}',
        "sentence\n{}\n{}",
        'exemple\n"{}"\n{}',
        "{}\n{}",
        "1;{}\n2;{}",
        "phrase;2025;Avez-vous compris ?\n{};1;oui\n{};2;non",
        "n;exemple;genre\n1;{};phrase\n2;{};texte",
        "sentence_id|text|url\na|{}|https://a.test/le/chat\nb|{}|https://a.test/",
    ],
)
def test_tables_as_people_save_them(layout, encoding):
    assert texts(rate(layout.format(*TWO), encoding)) == TWO


def test_any_cells_come_back_unchanged():
    seeded = random.Random(2)
    cells = ["007", "", " a ", "-5", "1,5", "a;b", 'dit "oui"', "deux\nlignes", "NA", "1e5", "🙂", "a\tb"]
    for _ in range(60):
        delimiter = seeded.choice(",;\t")
        rows = [["code", "text", "note"]]
        rows += [
            [seeded.choice(cells), seeded.choice(SENTENCES), seeded.choice(cells)]
            for _ in range(seeded.randint(1, 6))
        ]
        content = io.StringIO()
        csv.writer(content, delimiter=delimiter).writerows(rows)
        assert [row[:3] for row in rows_of(rate(content.getvalue()), delimiter)] == rows


def test_titles_empty_rows_and_the_users_own_level_column_are_kept():
    rows = rows_of(rate("Devoir\n\ntext,level\nIl pleut.,C2\n,\n,B1\nTu sors."))
    assert rows[:3] == [["Devoir"], [], ["text", "level", "lisible_level", "lisible_score"]]
    assert (rows[3][:2], rows[4], rows[5], rows[6][:2]) == (
        ["Il pleut.", "C2"],
        ["", ""],
        ["", "B1", "", ""],
        ["Tu sors.", ""],
    )


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "- Bonjour."])
def test_no_cell_runs_as_a_formula(cell):
    assert rows_of(rate(f'text,"{cell}"\nIl pleut.,"{cell}"'))[-1][1] == f"'{cell}"
    assert unguarded(write_csv([[cell]]).decode("utf-8-sig").removesuffix("\r\n")) == cell


def test_stray_quotes_are_text():
    report = rate('text\tid\n"Viens", dit-il.\t1\n"Il pleut.\t2\nTu sors.\t3', name="a.tsv")
    assert texts(report) == ['"Viens", dit-il.', '"Il pleut.', "Tu sors."]


def test_the_column_follows_the_language_or_the_users_choice():
    table = "english;français\nThe cat sleeps on the bed.;Le chat dort sur le lit."
    assert rate(table).lang == "en"
    for choices in ({"lang": "fr"}, {"column": "FRANCAIS"}, {"column": "2"}, {"column": 2}, {"column": "b"}):
        assert texts(rate(table, **choices)) == ["Le chat dort sur le lit."]
    with pytest.raises(lisible.LisibleError, match="columns are: english, français"):
        rate(table, column="texte")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("id,text\n1,Il pleut.\n2,Oui, je viens.", "Row 3 has 3 cells"),
        ("a,b\n1,2\n3,4", "no column of text"),
        ("id,text\n", "no column of text"),
    ],
)
def test_a_doubtful_table_names_the_cause(table, cause):
    with pytest.raises(lisible.LisibleError, match=cause):
        rate(table)


def test_a_column_of_passages_is_rated_as_whole_texts():
    passages = [STORY[0], f"{STORY[1]} {STORY[2]}"]
    report = rate("id;texte\n1;{}\n2;{}".format(*passages))
    assert report.unit == "passage"
    assert [each.score for each in report.sentences] == [lisible.rate_text(text).score for text in passages]


def test_a_table_without_a_name_is_recognised():
    assert rate("id,sentence\n1,Il pleut.", name="").kind == "table"
    assert rate("Le texte, dit-il\n\nIl pleut.", name="").kind == "text"


@pytest.fixture
def gradebook():
    rows = [
        ["Devoir"],
        [],
        ["code", "phrase", "date", "note"],
        [7, TWO[0], datetime.date(2026, 3, 4), 0.1 + 0.2],
        ["012", TWO[1], None, "x"],
    ]
    book = makers.workbook(Notes=[["Les notes de la classe"]], Phrases=rows)
    sheet = book["Phrases"]
    sheet["A4"].number_format = "000"
    sheet["D3"].font = sheet["E4"].font = Font(bold=True)
    sheet["D5"] = "=1+1"
    sheet["D5"].data_type = "s"
    return makers.saved(book)


def test_a_workbook_reads_as_excel_shows_it(gradebook):
    report = lisible.rate_bytes(gradebook, "a.xlsx")
    assert [row[:4] for row in rows_of(report)[3:]] == [
        ["007", TWO[0], "2026-03-04", "0.3"],
        ["012", TWO[1], "", "'=1+1"],
    ]
    assert texts(lisible.rate_bytes(gradebook, "a.xlsx", sheet="notes")) == ["Les notes de la classe"]


def test_a_workbook_comes_back_whole_with_two_more_columns(gradebook):
    report = lisible.rate_bytes(gradebook, "a.xlsx")
    book = openpyxl.load_workbook(io.BytesIO(lisible.as_xlsx(report, gradebook)))
    sheet, first = book["Phrases"], report.sentences[0]
    assert book.sheetnames == ["Notes", "Phrases"]
    assert [sheet[place].value for place in ("E3", "F3", "E4", "F4")] == [
        "level",
        "score",
        first.level,
        first.score,
    ]
    assert (sheet["A4"].number_format, sheet["E3"].font.bold, sheet["D5"].data_type) == ("000", True, "s")


def test_a_formula_gives_its_result_or_else_its_text():
    members = makers.members_of(makers.xlsx([["text", "n"], [TWO[0], "=1+1"], [TWO[1], "=2+2"]]))
    path = "xl/worksheets/sheet1.xml"
    members[path] = (
        members[path]
        .replace(b"1+1</f><v></v>", b"1+1</f><v>2</v>")
        .replace(b"1+1</f><v/>", b"1+1</f><v>2</v>")
    )
    assert [row[1] for row in rows_of(lisible.rate_bytes(makers.archive(members), "a.xlsx"))] == [
        "n",
        "2",
        "'=2+2",
    ]


def sheet_of(data):
    return openpyxl.load_workbook(io.BytesIO(data)).worksheets[0]


@pytest.mark.parametrize("formula", [b'<f>IF(B2&lt;10,"revoir","")</f>', b'<f t="shared" si="0"/>', b""])
def test_a_last_column_of_formulas_that_show_nothing_is_kept(formula):
    members = makers.members_of(makers.xlsx([["phrase", "note"], [TWO[0], 12]]))
    path, cell = "xl/worksheets/sheet1.xml", b'<c r="C2" t="str">' + formula + b"<v></v></c>"
    members[path] = members[path].replace(b"</row></sheetData>", cell + b"</row></sheetData>")
    data = makers.archive(members)
    saved = lisible.as_xlsx(lisible.rate_bytes(data, "a.xlsx"), data)
    assert b'<c r="C2" t="str">' + formula in makers.members_of(saved)[path]
    assert [each.value for each in sheet_of(saved)[1]] == ["phrase", "note", None, "level", "score"]


@pytest.mark.parametrize(
    ("table", "header_row"),
    [
        ("Prénom;Où passes-tu tes vacances ?\nInès;Je vais à la mer.\nTom;Je reste ici.", 0),
        ("Nom de famille;Décris ta ville.\nPetit;Ma ville est belle.\nRoux;Elle est grande.", 0),
        ("Quand,Why do you learn French?\n3/9/2026 10:02:11,I like it.\n3/9/2026 10:04:50,For work.", 0),
        ("Qui;Raconte ta journée.\na@b.test;Je dors.\nc@d.test;Je lis.", 0),
        ("terme;définition\nlit;meuble pour dormir\npain;aliment", 0),
        ("Front,Back\nPomme,Apple\nPoire,Pear", 0),
        ("English word\tMot français\napple\tpomme\npear\tpoire", 0),
        ("Fruit;Couleur\npomme;rouge\npoire;verte\nprune;violette", 0),
        ("Mots\npomme\npoire", 0),
        ("Classe;3B\n\nÉlève;Réponse\nInès;Je vais à la mer.\nTom;Je reste ici.", 2),
        ("Inès;Où est la gare ?\nTom;Je reste ici.", None),
        ("pomme;apple\npoire;pear\nphrase;sentence\nprune;plum", None),
        ("Pomme;Apple\nPoire;Pear\nPrune;Plum\nFigue;Fig", None),
        ("élève;schoolboy\ncahier;notebook\nstylo;pen", None),
        ("pomme;nom\nmanger;verbe\nrouge;adjectif", None),
        ("Q1;Je vais à la mer.\nQ2;Je reste ici.", None),
        ("fr;Je vais à la mer.\nen;I stay here.", None),
        ("Il pleut.\nTu sors.\n\nLeçon 2\nIl neige.\nTu rentres.", None),
    ],
)
def test_a_header_is_told_from_a_first_row(table, header_row):
    assert read_table(table.encode()).header_row == header_row


def test_the_user_says_whether_there_is_a_header():
    question = "Où vas-tu ?\nJe vais à la mer."
    for data in (question.encode(), makers.xlsx([[line] for line in question.splitlines()])):
        assert [read_table(data, header=header).header_row for header in (None, True)] == [None, 0]
    assert [read_table(b"mot;word\npomme;apple", header=header).header_row for header in (None, False)] == [
        0,
        None,
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Il neige ; nous restons au chaud.", "Tu chantes ; elle danse."],
        ["Il neige\u202f; Paul reste au chaud.", "Viens\xa0; il est tard !", "Elle dort."],
        ["It snows; we stay in.", "You sing; I dance; they watch."],
        ["Il neige, hélas ; nous restons.", "Tu chantes, toi ; elle danse."],
        ["il neige ; nous restons tous au chaud"],
        ["Question, réponse, tout y passe.", "Oui, je viens."],
    ],
)
@pytest.mark.parametrize("header", [[], ["Phrase"], ["Mes idées"]])
def test_punctuation_does_not_cut_a_single_column(header, lines):
    assert read_table("\n".join(header + lines).encode()).rows == [[line] for line in header + lines]


@pytest.mark.parametrize(
    "table",
    [
        "la pomme ; the apple\nla poire ; the pear",
        "Il neige. ; It snows.\nTu chantes. ; You sing.",
        "Inès Petit; Je vais à la mer.\nTom Roux; Je reste ici.",
        "1; il neige sur la ville.\n2; tu chantes bien.",
    ],
)
def test_semicolons_typed_with_spaces_still_part_cells(table):
    assert read_table(table.encode()).width == 2


GERMAN = ["Ich esse jeden Morgen einen roten Apfel.", "Mein Bruder fährt mit dem Fahrrad zur Schule."]


@pytest.mark.parametrize("lang", ["auto", "fr"])
@pytest.mark.parametrize(
    ("header", "words"), [("", ["la pomme", "le vélo"]), ("Allemand;Français\n", ["Pomme", "Vélo"])]
)
def test_a_wordier_column_in_another_language_is_passed_over(header, words, lang):
    table = header + "\n".join(map(";".join, zip(GERMAN, words, strict=True)))
    assert texts(rate(table, lang=lang)) == words


def test_names_are_not_rated_in_place_of_a_foreign_text():
    with pytest.raises(lisible.LisibleError, match=r"column “Réponse”.*among: Nom, Réponse"):
        rate("Nom;Réponse\nFrançois;{}\nHélène;{}".format(*GERMAN))


def test_any_table_is_saved_as_xlsx_with_every_cell_intact():
    seeded = random.Random(3)
    cells = ["- Salut", "+33 1 23", "=1+1", "@x", "007", "1,5", " a ", "a\r\nb", "<&>", "🙂", "#N/A", "TRUE"]
    rows = [["a", "texte", "b"]]
    rows += [[seeded.choice(cells), seeded.choice(SENTENCES), cell] for cell in [*cells, "_x0041_", "a\x0bb"]]
    content = io.StringIO()
    csv.writer(content, delimiter=";").writerows(rows)
    report = rate(content.getvalue())
    saved = lisible.as_xlsx(report, content.getvalue().encode())
    assert [row[:3] for row in read_table(saved).rows] == rows
    sheet = sheet_of(saved)
    assert [[cell.value for cell in row[:3]] for row in sheet[1 : len(cells)]] == rows[: len(cells)]
    assert {(cell.data_type, cell.number_format) for cell in sheet["C"]} == {("s", "@")}
    assert sheet["E2"].value == report.sentences[0].score
    assert (
        lisible.guarded_cells(report)
        == sum(cell.startswith("'") for row in rows_of(report, ";") for cell in row)
        > 0
    )


def test_a_cell_too_long_for_excel_is_refused_and_not_cut():
    with pytest.raises(lisible.LisibleError, match="Save this as CSV"):
        lisible.as_xlsx(rate(f"texte;n\nIl pleut.;{'1' * 40_000}"))


@pytest.mark.parametrize("others", [[STORY[1]], TWO])
def test_a_correction_applies_to_a_row_of_several_sentences(others):
    long_row = " ".join(STORY * 12)[:2500].strip()
    table = "\n".join(["texte", long_row, *others])
    set_feedback("fr", long_row, "C2")
    first, *rest = rate(table, name="a.tsv").sentences
    assert (first.level, first.corrected, rest[0].corrected) == ("C2", True, False)


def test_a_translation_or_an_instruction_gives_way_to_the_text_beside_it():
    assert texts(rate("Translation;Mot\napple;pomme\nwindow;fenêtre")) == ["pomme", "fenêtre"]
    assert texts(rate("Consigne;Réponse\nDécris ta ville.;Elle est belle.")) == ["Elle est belle."]


def test_a_short_table_comes_before_its_cover_sheet():
    book = makers.workbook(Cover=[["Made by us"], ["Made in May"]], Data=[["phrase"], TWO[:1], TWO[1:]])
    assert texts(lisible.rate_bytes(makers.saved(book), "a.xlsx")) == TWO


def test_a_column_with_more_text_than_a_document_may_hold_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 300)
    with pytest.raises(lisible.LisibleError, match="more than 300 characters to rate"):
        rate("phrase\n" + "Le chat dort sur la table.\n" * 20)


@pytest.mark.parametrize("total", ["Total;;27", "TOTAL :;;27,5 €", ";Total général;27", "Total;;"])
def test_a_total_is_kept_and_not_rated(total):
    report = rate(f"id;phrase;note\n1;{TWO[0]};12\n2;{TWO[1]};15\n\n{total}\n")
    assert texts(report) == TWO
    assert rows_of(report, ";")[-1] == total.split(";")


def test_a_sentence_about_a_total_is_rated():
    assert texts(rate(f"phrase;note\n{TWO[0]};12\nTotal silence dans la salle.;15"))[-1].startswith("Total")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_table_copied_with_its_code_fence(line_end):
    assert texts(rate(line_end.join(["```csv", "id;phrase", f"1;{TWO[0]}", f"2;{TWO[1]}", "```"]))) == TWO


@pytest.mark.parametrize(
    ("cell", "name", "delimiter"),
    [
        ("Oui, je viens demain.", "a.csv", ";"),
        ('"Oui, je viens demain."', "a.csv", ","),
        ("Yes, I will come tomorrow.", "a.csv", ","),
        ("Oui, je viens demain.", "a.tsv", "\t"),
    ],
)
def test_one_column_comes_back_with_the_separator_of_the_spreadsheet_that_saved_it(cell, name, delimiter):
    header, row = rows_of(rate(f"Phrase\r\n{cell}\r\n", name=name), delimiter)
    assert (header, row[0]) == (["Phrase", "level", "score"], cell.strip('"'))


def test_a_passage_has_the_words_grammar_and_expressions_of_its_sentences():
    def contents(report):
        return [
            (sentence.text[each.start : each.end], each.level)
            for kind in ("words", "grammar", "expressions")
            for sentence in report.sentences
            for each in getattr(sentence, kind)
        ]

    passage = f"{STORY[1]} Il faut que tu viennes. Elle lui a posé un lapin."
    as_text = lisible.rate_text(passage, class_level="A2")
    assert as_text.expressions
    assert contents(rate(f"id;texte\n1;{passage}", class_level="A2")) == contents(as_text)


@pytest.mark.parametrize(("limit", "size", "what"), [("MAX_ROWS", 40, "rows"), ("MAX_CELLS", 82, "cells")])
def test_a_workbook_past_a_limit_is_refused_before_its_cells_are_read(limit, size, what, monkeypatch):
    workbook = makers.xlsx([["id", "phrase"], *enumerate(TWO * 20)])
    monkeypatch.setattr("lisible.files.tables.sheets._CHUNK_BYTES", 500)
    monkeypatch.setattr(limits, limit, size)
    assert len(lisible.rate_bytes(workbook, "a.xlsx").sentences) == 40
    monkeypatch.setattr(limits, limit, size - 1)
    monkeypatch.setattr("lisible.files.tables.sheets.Workbook.filled_rows", None)
    with pytest.raises(lisible.LisibleError, match=f"more than {size - 1} {what}"):
        lisible.rate_bytes(workbook, "a.xlsx", sheet="Feuil1")
