import pytest

from lisible.runtime.models import installed_models
from tests.grammar.reading import analyse

CASES = {
    "fr": """Le guide montre le château.|montre|montrer
        Il doit de grosses sommes.|sommes|somme
        Il a plu toute la nuit.|plu|pleuvoir
        Il s'est tu.|tu|taire
        Décris ta maison.|Décris|décrire
        Des niches fiscales.|niches|niche
        La fusée décolle.|fusée|fusée
        Ce sont des mesures intrusives.|intrusives|intrusif
        Elle a couru.|couru|courir
        Ma sœur porte une robe.|porte|porter
        Je connais ce livre.|connais|connaître
        Vous saurez tout.|saurez|savoir
        Il rentrait tard.|rentrait|rentrer
        Il a mal au foie.|foie|foie
        Attention à la marche !|marche|marche
        Chais pas.|Chais|savoir
        Viens, mon p'tit chat.|p'tit|petit
        LES ELEVES ARRIVENT|ELEVES|élève
        Il reste des débris.|débris|débris
        Les ours dorment.|ours|ours
        Ce chien boite depuis hier.|boite|boiter
        C'est un vrai SCANDALE.|SCANDALE|scandale
        Ne FRÔLE pas le mur.|FRÔLE|frôler
        Les primes augmentent.|primes|prime
        Nos avis diffèrent.|diffèrent|différer
        Etes-vous là ?|Etes|être
        A demain !|A|à""",
    "en": """My uncle lives in Leeds.|lives|live
        The train left at noon.|left|leave
        Prices rose.|rose|rise
        We are coping with it.|coping|cope
        What's happenin' here?|happenin'|happen
        Here is an unpaid bill.|unpaid|unpaid
        The birds have flown.|flown|fly
        She was gulping water.|gulping|gulp
        Chase them!|Chase|chase
        I stayed becuase it rained.|becuase|because""",
}


def word_of(written, sentence, lang):
    return {sentence[start:end]: word for start, end, word in analyse(sentence, lang).words}.get(written)


@pytest.mark.parametrize(
    ("lang", "case"), [(lang, case.strip()) for lang, cases in CASES.items() for case in cases.splitlines()]
)
def test_a_lemma_follows_the_words_use(lang, case):
    sentence, written, lemma = case.split("|")
    assert word_of(written, sentence, lang).lemma == lemma


@pytest.mark.parametrize(
    ("sentence", "written", "lemma"),
    [("Vous saurez tout.", "saurez", "savoir"), ("LES ELEVES ARRIVENT", "ELEVES", "élève")],
)
def test_a_level_follows_the_lemma(sentence, written, lemma):
    assert word_of(written, sentence, "fr").level == installed_models().words("fr").rate_word(lemma).level


def test_only_a_misspelling_is_mended():
    sentences = ["My freind Freind likes quinces.", "My friend does not.", "A freind, another freind."]
    _, mended = installed_models().grammar("en").start(sentences)
    assert mended == ["My friend Freind likes quinces.", None, "A friend, another friend."]


def test_a_name_gets_no_accent():
    assert [use.form for use in analyse("Eric voit Emma.", "fr").uses][::2] == ["eric", "emma"]


def test_a_name_in_captions_without_capitals_is_no_word():
    assert word_of("marty", "so i told marty about the car", "en") is None


@pytest.mark.parametrize(
    ("lang", "sentence", "acronym"),
    [
        ("fr", "Le rapport de l'AERES est sévère.", "AERES"),
        ("fr", "Une agence (AERES) évalue les laboratoires.", "AERES"),
        ("fr", "AERES publie un rapport.", "AERES"),
        ("fr", "Selon l'ANSES, ce produit est dangereux.", "ANSES"),
        ("en", "Few girls choose STEM subjects.", "STEM"),
        ("en", "Save the picture as a JPEG.", "JPEG"),
    ],
)
def test_acronym_is_not_rated_as_the_word_it_spells(lang, sentence, acronym):
    assert word_of(acronym, sentence, lang) is None


@pytest.mark.parametrize(
    ("lang", "sentence", "written", "lemma"),
    [
        ("fr", "Hier, le BARON est venu.", "BARON", "baron"),
        ("fr", "Il me faut un CLOU pour le mur.", "CLOU", "clou"),
        ("en", "That man is a LIAR, you know.", "LIAR", "liar"),
        ("en", "It is nothing but GREED.", "GREED", "greed"),
        ("fr", "La maison est très-grande.", "très-grande", "très-grand"),
    ],
)
def test_emphasized_word_keeps_its_lemma(lang, sentence, written, lemma):
    assert word_of(written, sentence, lang).lemma == lemma
