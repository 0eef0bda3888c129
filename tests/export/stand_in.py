"""Made-up files in each public source's format, laid out as `gather --mirror` asks for them."""

import io
import json
import sqlite3
import tarfile
import zipfile
from contextlib import closing

from openpyxl import Workbook

COURSE = [f"Le chat numéro {number} dort." for number in range(40)]
WIKI = [(f"Le félidé {number} sommeille.", f"Le chat {number} dort.") for number in range(40)]
SUBTITLES = "1\r\n00:00:01,000 --> 00:00:02,000\r\nA café, please.\r\n".encode("utf-16")
CONJUGATIONS = b'{"dormir": {"P": ["dors", "dors", "dort", "dormons", "dormez", "dorment"]}}'
WITHHELD = "Withheld."


def tar(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in files.items():
            content = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def _zip(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(name, content)
    return packed.getvalue()


def _workbook(*rows):
    book, packed = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(packed)
    return packed.getvalue()


def _efllex():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "CREATE TABLE entries (word, normalized_word, tag, cefr, level_score, total_freq, source);"
            "INSERT INTO entries VALUES ('cat', 'cat', 'NN', 'A2', 1.5, 9.99, 'EFLLex');"
        )
        return database.serialize()


def _conllu(*extra_columns):
    words = ("1\tGave\tgive\tVERB", "2\tit\tit\tPRON", "3\tup\tup\tADP")
    extras = extra_columns or [""] * len(words)
    rows = [f"{word}\t_\t_\t0\troot\t_\t_{extra}" for word, extra in zip(words, extras, strict=True)]
    return "\n".join(["# sent_id = 1", "# text = Gave it up", "1-2\tGaveit" + "\t_" * 9, *rows, "", ""])


def _story(page, licence):
    return f"# A title\n\n##\n{page}\n\n##\n* License: [{licence}]\n* Text: Somebody\n"


LEFFF = tar({"package/dist/conjugations.json": CONJUGATIONS, "package/index.js": ""})

# By the end of their path.
_FILES = {
    "movies_labels.xlsx": _workbook(
        ["id", "Movie", "Level"], [0, "Tea(1999)", "B1, B2"], [1, "Big.Cats.S01E02", "A2/A2+"]
    ),
    ".xlsx": _workbook(
        ["Domain", "Paragraph", "Sentence", "Rating"], ["News", "Oh. It rains.", "It rains.", 2]
    ),
    "training_dataUP.csv": "id,sentence,difficulty\n" + "".join(f"0,{text},B1\n" for text in COURSE),
    ("_train.txt", "_dev.txt"): 'He did n\'t say " no " .\t2\t3\n',
    "data/train.csv": ',text,label\n7,"Hello, Sam.\nHow are you?",C1\n',
    "cecrl_dataset.json": json.dumps([{"input": "evalue ce texte:  Il dit : non.", "output": "A2"}]),
    ("profile-1.5.csv", "c1c2-1.0.csv"): "headword,pos,CEFR,notes\ncolor/colour,noun,A1,\n",
    "TreeTagger.csv": "word\ttag\tA1\tA2\tB1\tB2\tC1\tC2\ttotal\nchat\tNOM\t0\t90\t1\t1\t1\t1\t94\n",
    "efllex.sqlite": _efllex(),
    "/data.tar.gz": tar(
        {
            "data/._complex_words_training.txt": "macOS keeps a file's attributes in such a twin.",
            "data/complex_words_training.txt": "WORD\tLABEL\tANNOTATORS\tSENTENCE\nfeline\t1\t9\tA feline\n",
            "data/complex_words_test_unlabeled.txt": WITHHELD,
        }
    ),
    ("_Train.tsv", "_Dev.tsv"): "ID\tA feline\t2\t8\tfeline\t10\t10\t2\t3\t1\t0.25\n",
    "lcp_single_train.tsv": "id\tcorpus\tsentence\ttoken\tcomplexity\nID\tbible\tA feline\tfeline\t0.4\n",
    "lexicon.tsv": "feline\t3.5\n",
    ".conllu": _conllu(),
    ".cupt": _conllu("\t1:VPC.full", "\t*", "\t1"),
    ".conllulex": _conllu("\t1:1\tVPC.full\tgive up", "\t_\tPRON\tit", "\t1:2\t_\t_"),
    "_Words.txt": "He hit the roof .\n",
    "_Tags.txt": "O B-IDIOM I-IDIOM I-IDIOM O\n",
    "_Candidates.txt": "hit the roof\n",
    "_Labels.txt": "1\n",
    "swipe_val.json": json.dumps([{"r_content": "Felines doze.", "s_content": "Cats sleep."}]),
    "valid.src": "felines doze .\n",
    "valid.tgt": "cats sleep .\n",
    "wivico_dataset_v2.tar.gz": tar(
        {
            "wivico.tsv": "wiki_sent\tviki_sent\twiki\tviki\tpair\n"
            + "".join(f"{hard}\t {easy}\t0\t1\t0\n" for hard, easy in WIKI)
        }
    ),
    "fra-eng.zip": _zip("fra.txt", "Go.\tVa !\nGo.\tAllez !\n"),
    "sentence-collector.txt": "One line.\nOne line.\n" + "Too long " * 41,
    ("tune.tsv", "validation.tsv"): "It rains , so I stay .\tIt rains . <::::> I stay .\n",
}
_FRENCH_FOLDERS = (
    "debats-assemblee-nationale",
    "gutenberg",
    "libretheatre",
    "wikisource/txt",
    "framabook/txt",
)
_REPOSITORIES = {
    "OneStopEnglishCorpus": {
        "Texts-SeparatedByReadingLevel/Ele-Txt/Cats-ele.txt": "Elementary\nCats sleep.\n",
        "Texts-SeparatedByReadingLevel/Adv-Txt/Cats-adv.txt": "Advanced\nFelines doze.\n",
    },
    "English-Score": {
        f"Subtitles/{title}.srt": SUBTITLES
        for title in ("Tea(1999)", "Big.Cats.S01E02", "Big Cats-Episode 3")
    },
    "commonvoice-fr": {f"CommonVoice-Data/data/{folder}/1.txt": "Il pleut.\n" for folder in _FRENCH_FOLDERS},
    "asp-source": {
        "fr/0001.md": _story("Il pleut.", "CC-BY"),
        "en/0001.md": _story("A goat ran\nhome. It slept.", "CC-BY"),
        "en/0002.md": _story("Not for sale.", "CC-BY-NC"),
    },
    "datasets-sotu": {"data/1790.txt": "We meet again. Mr. Speaker is here."},
    "FairytaleQAData": {
        "data-by-train-split/section-stories/train/fox.csv": 'section,text\n1,"A fox ran, and hid."\n',
        "data-by-train-split/section-stories/test/owl.csv": f"section,text\n1,{WITHHELD}\n",
    },
}


def published(sources):
    """What each address answers, by its host and path."""
    answers = {}
    for source in sources:
        for address, _ in (source.locate(path) for target in source.targets for path in target.inputs):
            name = source.repository.partition("/")[2]
            if source.package:
                content = LEFFF
            elif address.endswith(source.commit):
                content = tar(
                    {f"{name}-{source.commit}/{path}": c for path, c in _REPOSITORIES[name].items()}
                )
            else:
                content = next(content for end, content in _FILES.items() if address.endswith(end))
            answers[address.removeprefix("https:/")] = (
                content.encode() if isinstance(content, str) else content
            )
    return answers
