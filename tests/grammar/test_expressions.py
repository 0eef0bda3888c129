import re

import pytest

from lisible.languages import LANGS, LANGUAGES
from lisible.rating.grammar.expression_matching import SentenceMatcher
from lisible.rating.grammar.expression_patterns import PatternReader
from lisible.rating.grammar.expressions import read_lexicon
from lisible.rating.grammar.uses import Use
from lisible.runtime.models import language_data
from tests.grammar.reading import analyser, marked


def lexicon(lang):
    return read_lexicon(language_data(lang, "expressions.tsv"))


@pytest.mark.parametrize("lang", LANGS)
def test_each_row_has_a_lemma_of_its_own_a_level_and_a_meaning(lang):
    rows = lexicon(lang)
    assert len(analyser(lang).expressions.by_lemma) == len(rows) > 2500
    is_sound = re.compile(r"[a-zà-ÿœ]+(?:(?:[ '-]|' )[a-zà-ÿœ]+)+").fullmatch
    assert [r.pattern for r in rows if not (is_sound(r.lemma) and re.fullmatch("[ABC][12]", r.level))] == []
    assert [row.pattern for row in rows if not row.meaning.strip()] == []


@pytest.mark.parametrize("lang", LANGS)
def test_each_row_matches_its_dictionary_form(lang):
    reader, language = PatternReader(lang), LANGUAGES[lang]
    unmatched = []
    for row in lexicon(lang):
        pattern = reader.read(row.pattern)[0]._replace(before=None, after=None)
        # The lemma leaves out an object that the pattern needs.
        chunks = row.pattern.split(" / ")[0].replace(" _ ", " thing ").replace("someone's", "my")
        written = type(row)(chunks, row.level, False, "").lemma.split()
        verbs = {lemma for step in pattern.steps if step.kind == "verb" for lemma in step.options}
        words = [word for each in written for word in ([each] if each == "one's" else reader.words(each))]
        tags = ["VERB" if word in verbs else "PRON" for word in words]
        uses = [Use(w, w, tag, tag, 1, None, False, "") for w, tag in zip(words, tags, strict=True)]
        if not any(SentenceMatcher(uses, words, words, language).matches(pattern)):
            unmatched.append(row.pattern)
    assert unmatched == []


@pytest.mark.parametrize(
    ("lang", "typed", "lemma"),
    [
        ("fr", "se rendre compte de", "se rendre compte"),
        ("fr", "Poids lourds", "poids lourd"),
        ("fr", "poser un lapin à qqn", "poser un lapin"),
        ("fr", "avoir besoin de quelque chose", "avoir besoin"),
        ("fr", "un coup d’oeil", "coup d'œil"),
        ("fr", "Ne pas en revenir (fam.)", "ne pas en revenir"),
        ("fr", "grand chat", None),
        ("en", "to put off", "put off"),
        ("en", "put sth off", "put off"),
        ("en", "pull sb's leg", "pull someone's leg"),
        ("en", "change your mind", "change one's mind"),
        ("en", "to be fed up with", "fed up"),
        ("en", "to put", None),
        ("en", "", None),
    ],
)
def test_what_a_user_types_becomes_the_lemma(lang, typed, lemma):
    assert analyser(lang).expressions.lemma_of(typed) == lemma


@pytest.mark.parametrize(
    ("lang", "sentence", "lemma", "words"),
    [
        ("fr", "Il ne s'en est pas rendu compte.", "se rendre compte", "s' rendu compte"),
        ("fr", "Il m'a posé un lapin.", "poser un lapin", "posé un lapin"),
        ("fr", "Nous mettrons le nouveau plan en place.", "mettre en place", "mettrons en place"),
        ("fr", "Vous souvenez-vous de lui ?", "se souvenir", "Vous souvenez"),
        ("fr", "Asseyez-vous.", "s'asseoir", "Asseyez - vous"),
        ("fr", "Va-t'en !", "s'en aller", "Va - t' en"),
        ("fr", "Ne t'inquiète pas.", "s'inquiéter", "t' inquiète"),
        ("fr", "j'en reviens pas", "ne pas en revenir", "en reviens"),
        ("fr", "Elle m'en veut.", "en vouloir à", "en veut"),
        ("fr", "Jette un coup d'oeil.", "jeter un coup d'œil", "Jette un coup d' oeil"),
        ("fr", "Il lit des bandes dessinées.", "bande dessinée", "bandes dessinées"),
        ("fr", "D'autant qu'il pleut.", "d'autant que", "D' autant qu'"),
        ("fr", "Il rit grâce aux enfants.", "grâce à", "grâce aux"),
        ("fr", "GRACE A TOI", "grâce à", "GRACE A"),
        ("en", "She put the meeting off.", "put off", "put off"),
        ("en", "I can't put up with him.", "put up with", "put up with"),
        ("en", "You are pulling my sister's leg.", "pull someone's leg", "pulling leg"),
        ("en", "They changed their mind.", "change one's mind", "changed their mind"),
        ("en", "We took great care of it.", "take care of", "took care of"),
        ("en", "He made a big mistake.", "make a mistake", "made a mistake"),
        ("en", "You'd better leave.", "had better", "You'd better"),
    ],
)
def test_an_expression_is_found_inflected_and_split(lang, sentence, lemma, words):
    assert marked(sentence, lang, "expressions") == {lemma: words}


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("fr", "Il me trouve drôle."),
        ("fr", "Vous trouvez le chemin."),
        ("fr", "Entendez-vous ce bruit ?"),
        ("fr", "Je te remercie de m'avoir appelé."),
        ("fr", "Je sais bien que tu dors."),
        ("fr", "Elle vient de Lyon."),
        ("fr", "Il chante en finissant son travail."),
        ("en", "She ran up the hill."),
        ("en", "He looked up at the sky."),
        ("en", "Put the book on the table."),
        ("en", "Let's go."),
        ("en", "You make it sound easy."),
    ],
)
def test_the_same_words_used_plainly_are_no_expression(lang, sentence):
    assert marked(sentence, lang, "expressions") == {}
