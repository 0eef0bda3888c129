import gzip
import json
import shutil

import pytest

from lisible.errors import LisibleError
from lisible.languages import LANGS
from lisible.rating.grammar.lemmas import candidate_lemmas
from lisible.runtime.model_folder import (
    CARD_FILE,
    NETWORK_FILE,
    REFERENCE_FILE,
    SETTINGS_FILE,
    WORD_IDS_FILE,
    tagger_folder,
)
from lisible.runtime.models import installed_models, load_analyser
from lisible_export.tagging.conjugations import Conjugated
from lisible_export.tagging.lemma_rules import learn_rules
from lisible_export.tagging.treebanks import Tagged, read_treebanks
from lisible_export.tagging.variations import mended

TREEBANK = """# text = She's put the well-known cats off.
1-2 She's _ _ _ _ _ _ _ _
1 She she PRON PRP _ 3 nsubj _ _
2 's have AUX VBZ _ 3 aux _ _
3 put put VERB VBN _ 0 root _ _
4 the the DET DT _ 8 det _ _
5 well well ADV RB _ 7 advmod _ _
6 - - PUNCT HYPH _ 7 punct _ _
7 known known ADJ JJ _ 8 amod _ _
8 cats cat NOUN NNS Number=Plur 3 obj _ _
9 off off ADP RP _ 3 compound:prt _ _
10 . . PUNCT . _ 3 punct _ _
"""


@pytest.mark.parametrize("lang", LANGS)
def test_the_tagger_gives_its_reference_predictions(rater, lang):
    [(sentence, expected)] = json.loads((tagger_folder(lang) / REFERENCE_FILE).read_bytes()).items()
    [rated] = rater.rate_sentences([sentence], lang)
    assert [f"{use.lemma} {use.tag}" for use in rated.analysis.uses] == expected
    assert (tagger_folder(lang) / CARD_FILE).is_file()


def test_the_taggers_keep_to_their_budget():
    assert sum(file.stat().st_size for lang in LANGS for file in tagger_folder(lang).iterdir()) < 7e6


@pytest.mark.parametrize("file", [NETWORK_FILE, SETTINGS_FILE, WORD_IDS_FILE])
def test_a_file_cut_short_names_the_damage(file, tmp_path):
    folder = shutil.copytree(tagger_folder("en"), tmp_path / "tagger")
    (folder / file).write_bytes((folder / file).read_bytes()[:100])
    with pytest.raises(LisibleError, match="damaged"):
        load_analyser(folder, installed_models().words("en"))


def test_a_treebanks_labels_land_on_our_own_tokens(tmp_path):
    title, *rows = TREEBANK.splitlines()
    (tmp_path / "treebanks").mkdir()
    text = "\n".join([title, *("\t".join(row.split()) for row in rows)])
    (tmp_path / "treebanks" / "en-tiny-train.conllu.gz").write_bytes(gzip.compress(text.encode()))
    [sentence] = read_treebanks(tmp_path, "en", "train")["tiny"]
    assert [f"{token.form}/{token.tag}" for token in sentence.tagged("en")] == [
        *("She/PRON", "'s/AUX.has", "put/VERB.participle", "the/DET", "well-known/ADJ"),
        *("cats/NOUN.plural", "off/ADP.particle", "./PUNCT"),
    ]


def test_lemma_rules_keep_what_they_saw_and_carry_over():
    pairs = "cities>city ladies>lady babies>baby movies>movie cats>cat dogs>dog cups>cup mice>mouse"
    seen = dict(pair.split(">") for pair in pairs.split())
    gold = [Tagged(form, "NOUN.plural", lemma) for form, lemma in seen.items()]
    rules = learn_rules(gold, [], {}, installed_models().words("en").model)
    for form, lemma in (seen | {"ponies": "pony", "hens": "hen"}).items():
        assert next(candidate_lemmas(rules, form, "NOUN.plural")) == lemma


def test_labels_that_spelling_rules_out_are_mended():
    sentence = [Tagged("disant", "VERB.participle"), Tagged("assiette", "NOUN"), Tagged("assiettes", "NOUN")]
    conjugations = {"disant": [Conjugated("dire", "gerund", 0)]}
    [tokens] = mended([sentence], conjugations, installed_models().words("fr").model)
    assert [token.tag for token in tokens] == ["VERB.gerund", "NOUN", "NOUN.plural"]
