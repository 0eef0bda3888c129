import contextlib
import io

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.cli import main
from lisible.errors import LisibleError
from lisible.learner.importing import import_word_list
from lisible.learner.knowledge import knowledge_of, set_mark
from lisible.learner.word_lists import read_word_list

WORDS = {"cheval", "école", "manger", "cœur"}
PLAIN = "cheval\nécole\nmanger\ncœur\n"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"```text\n{PLAIN}```\n",
        "Mot;Vu\ncheval;3\nécole;1\nmanger;2\ncœur;2\nTotal;8",
        f"{PLAIN}Total : 4 mots",
        "headword,pos,CEFR\ncheval,noun,A2\nécole,noun,A1\nmanger,verb,A1\ncœur,noun,A2",
        "Entrée;Nature;CECRL\ncheval;nom;A2\nécole;nom;A1\nmanger;verbe;A1\ncœur;nom;A2",
        "CHEVAUX\r\n\r\n Écoles \r\nmangeons\r\ncoeur",
        "cheval, école, manger, cœur",
        "cheval école manger cœur",
        "cheval;école\nmanger;cœur",
        "cheval, école, manger\ncœur",
        f"Mes mots connus\n\nMot\n{PLAIN}",
        "1. le cheval (m.)\n2. l’école\n3. manger\n4. un cœur",
        "- cheval - horse\n- école = school\n- manger : to eat, to feed\n- cœur – heart",
        "cheval,horse\nécole,school\nmanger,eat\ncœur,heart",
        "word, translation\ncheval, horse\nécole, school\nmanger, eat\ncœur, heart",
        "cheval, horse\nécole, school\nmanger, eat\ncœur, heart",
        "cheval, école\nmanger, cœur",
        "horse\tcheval\nschool\técole\nto eat\tmanger\nheart\tcœur",
        "Vocabulaire\n;\nEnglish;Français\nhorse;cheval\nschool;école\neat;manger\nheart;cœur",
        "1,cheval,nom\n2,école,nom\n3,manger,verbe\n4,cœur,nom",
        "lemma,lang\ncheval,fr\nécole,fr\nmanger,fr\ncœur,fr\npain,en",
        "#separator:tab\n#html:true\n<b>cheval</b>\thorse\nécole&nbsp;\tschool\nmanger[sound:m.mp3]\teat\ncœur\theart",
        "#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        '"#a1";Basique;ferme;cheval;horse;bête\nb2;Inversé;ville;école;school;lieu\n'
        "c3;Texte;four;Il faut {{c1::manger::verbe}}.;;action\nd4;Image;corps;<i>c</i>œur;heart;organe",
        "Leçon\tcheval\thorse\nLeçon\técole\tschool\nLeçon\tmanger\teat\nLeçon\tcœur\theart",
        "Anglais,Français,horse,cheval\nFrançais,Anglais,école,school\nEspagnol,Anglais,mesa,table\n"
        "Anglais,Français,eat,manger\nFrançais,Espagnol,cœur,corazón",
        "cheval,horse\nschool,école\nmanger,eat\nheart,cœur",
        "Term,Meaning\nhorse,le cheval\nschool,l'école\nto eat,manger\nheart,le cœur",
        "horse - cheval\nschool - école\nto eat - manger\nheart - cœur",
        "le;cheval;horse\nl';école;school\n;manger;eat\nle;cœur;heart",
        "nom,cheval\nnom,école\nverbe,manger\nnom,cœur",
        "Le cheval court vite.\tcheval\nÀ l'école.\técole\nIl faut manger.\tmanger\nMon cœur bat.\tcœur",
        "#,Mot,Synonyme\n1,cheval,monture\n2,école,collège\n3,manger,dîner\n4,cœur,centre",
        "caballo,cheval\nescuela,école\ncomer,manger\ncorazón,cœur",
        "лошадь\tcheval\nшкола\técole\nесть\tmanger\nсердце\tcœur",
        "cheval, -aux\nécole n.f.\nmanger v. tr.\ncœur, nm",
        "cheval /ʃəval/\nécole [ekɔl]\nmanger qqch\ncœur m",
        "# Semaine 1\ncheval\nécole\n# Semaine 2\nmanger\nwindow\ncœur",
    ],
)
def test_a_list_gives_the_same_words_however_it_was_typed(text):
    assert import_word_list(text.encode(), "fr").added == 4
    assert set(knowledge_of("fr").exceptions) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    import_word_list(PLAIN.encode(encoding), "fr")
    assert set(knowledge_of("fr").exceptions) == WORDS


def test_a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Word", "Seen"], *([word, 3] for word in WORDS)]:
        book.active.append(row)
    book.save(file)
    import_word_list(file.getvalue(), "fr")
    assert set(knowledge_of("fr").exceptions) == WORDS


def test_the_reply_counts_what_was_new_and_what_was_not_a_word(client):
    client.post("/v1/learner/words/import?lang=fr", data="cheval")
    reply = client.post("/v1/learner/words/import?lang=fr", data=f"{PLAIN}il fait beau\n")
    assert [reply.json[name] for name in ("added", "already", "skipped")] == [3, 1, 1]


@pytest.mark.parametrize("data", [b"", b"1\n2\n3", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_without_words_is_refused(client, home, data):
    assert 400 <= client.post("/v1/learner/words/import?lang=fr", data=data).status_code < 500
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("lang", "text", "lemmas"),
    [
        ("fr", "curieux, -euse\ndirecteur/trice\nfacture n.f.", "curieux directeur facture"),
        ("fr", "curieux, -euse\nsportif, -ive\nléger, -ère", "curieux sportif léger"),
        ("fr", "chanteur, euse\nétudiant·e\nun(e) ami(e)\nle/la juge", "chanteur étudiant ami juge"),
        ("fr", "le bras\nla main\nmot\nfront\nla jambe", "bras main mot front jambe"),
        ("fr", "front\nbras\nfrançais", "front bras français"),
        ("fr", "front,forehead\nbras,arm", "front bras"),
        ("fr", "le\nde\nun\net\nnom", "le de un et nom"),
        ("fr", "bread,pain\nhand,main\ncorner,coin\noven,four", "pain main coin four"),
        ("fr", "English,French,pain,douleur\nFrench,English,pain,bread", "douleur pain"),
        ("fr", "Animaux\nchien,dog\nloup,wolf", "chien loup"),
        ("fr", "la pomme du voisin\ngrimoire\nvociférer", "grimoire vociférer"),
        ("fr", "chien", "chien"),
        ("fr", "Item,Gloss\nchien,dog\nrue,street", "chien rue"),
        ("fr", "Le chien,The dog\nLe chien,The dog\nLa rue,The street", "chien rue"),
        ("fr", "Leçon,,Détail\nMot,Sens,Vu\nchien,dog,1\nrue,street,2", "chien rue"),
        ("fr", "Front,Back\ndog,chien\nstreet,rue\nboire,to drink", "chien rue boire"),
        ("fr", "chien,French\npain,English\nrue,French", "chien rue"),
        ("fr", "英語,仏語,dog,chien\n仏語,英語,maison,house\n英語,仏語,street,rue", "chien maison rue"),
        ("fr", "blanc/che\nlong/ue\ngros/se", "blanc long gros"),
        ("fr", "dog,chien", "chien"),
        ("en", "chat,cat\ntable,table\nmanger,to eat\npain,bread", "cat table eat bread"),
        ("en", "Mot,Traduction\nhibou,an owl\ndette,debt n.", "owl debt"),
        ("en", "go, went, gone\nsee, saw, seen\neat, ate, eaten", "go see saw eat"),
    ],
)
def test_each_word_is_found_and_nothing_else(lang, text, lemmas):
    assert set(read_word_list(text.encode(), lang).lemmas) == set(lemmas.split())


LUTE = (
    "term,parent,translation,language,tags,status\n"
    "loups,loup,wolves,Français,,99\npresqu\u200b'\u200bîle,,,Français,,5\nnuage,,cloud,Français,,2\n"
    "Marcel,,,Français,,98\npain,,douleur,English,,99\nsol,,sun,Spanish,,W\n"
)


def test_lutes_language_and_status_are_honoured_and_each_row_is_counted():
    found = read_word_list(LUTE.encode(), "fr")
    assert found.lemmas == ["loup", "presqu'île"]
    assert {why: left.count for why, left in found.left_out.items()} == {"status": 2, "other_language": 2}
    assert read_word_list(LUTE.encode(), "fr", learnt=False).lemmas == ["nuage"]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def test_every_sheet_is_read_by_its_own_column():
    data = workbook(
        Animaux=[["Mot", "Sens"], ["chien", "dog"], [None, "wolf"]],
        Ville=[["street", "la rue"], ["bridge", "le pont"]],
        Spanish=[["perro"], ["casa"], ["agua"]],
    )
    found = read_word_list(data, "fr")
    assert found.lemmas == ["chien", "rue", "pont"]
    assert [sheet.chosen for sheet in found.sheets] == [[1], [2], []]
    assert sum(left.count for left in found.left_out.values()) == 4
    assert read_word_list(data, "fr", ["", "1"]).lemmas == ["chien", "street", "bridge"]


def learner(*arguments, **options):
    return CliRunner().invoke(main, ["learner", *arguments], catch_exceptions=False, **options)


@pytest.mark.parametrize("column", ["2", "contraire", "B"])
def test_the_command_shows_its_column_and_takes_another(column):
    text = "Mot,Contraire\ngrand,petit\nchaud,froid\n"
    assert (
        "Column 1 “Mot”: grand, chaud" in learner("import-words", "fr", "-", "--preview", input=text).output
    )
    assert "2: Contraire" in learner("import-words", "fr", "-", "--column", "7", input=text).stderr
    assert knowledge_of("fr").exceptions == {}
    learner("import-words", "fr", "-", "--column", column, input=text)
    assert set(knowledge_of("fr").exceptions) == {"petit", "froid"}
    assert learner("undo-import").output == "Undone: 2.\n"
    assert learner("undo-import").exit_code == 1


def test_undoing_restores_earlier_marks_and_spares_later_ones(client):
    set_mark("fr", "cheval", "known")
    set_mark("fr", "école", "unknown")
    for _ in range(2):
        client.post("/v1/learner/words/import?lang=fr", data=PLAIN)
    set_mark("fr", "manger", "unknown")
    assert client.post("/v1/learner/words/import/undo").json == {"undone": 2}
    assert knowledge_of("fr").exceptions == {"cheval": False, "école": True, "manger": True}


@pytest.mark.parametrize("name", ["words.csv", "words.xlsx"])
def test_saved_words_come_back_from_their_own_export(client, tmp_path, name):
    for lang, lemma in (("fr", "pont"), ("en", "pain")):
        client.post("/v1/learner/saved", json={"lang": lang, "lemma": lemma, "meaning": "bridge"})
    learner("export-saved", str(tmp_path / name))
    data = (tmp_path / name).read_bytes()
    assert data.startswith(b"PK") == name.endswith("xlsx")
    assert read_word_list(data, "fr").lemmas == ["pont"]


PAIRS = {
    "chien": "dog",
    "maison": "house",
    "rue": "street",
    "nuage": "cloud",
    "boire": "drink",
    "lent": "slow",
}


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.lists(st.sampled_from(list(PAIRS)), min_size=3, unique=True),
    st.permutations(["{word}", "{meaning}", "Révision", "{number}", "nf"]),
    st.sampled_from("\t;,|"),
)
def test_the_order_of_columns_makes_no_difference(words, columns, delimiter):
    row = delimiter.join(columns)
    text = "\n".join(row.format(word=word, meaning=PAIRS[word], number=n) for n, word in enumerate(words))
    assert read_word_list(text.encode(), "fr").lemmas == words


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(st.sampled_from([*'\n\n\t,;"#:/(<- ', "#separator:", "#columns:", "French", "mot", "chien"])))
def test_any_text_is_read_or_refused_with_a_message(pieces):
    with contextlib.suppress(LisibleError):
        assert all(read_word_list("".join(pieces).encode(), "fr").lemmas)
