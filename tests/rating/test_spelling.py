import pytest

from lisible.rating.spelling import word_meant
from lisible_export.model_labelled.readers import written_texts


def meant(rater, form, lang):
    return word_meant(form, rater.models.words(lang).model)


@pytest.mark.parametrize(
    ("lang", "slips"),
    [
        ("en", "scool>school hapy>happy tomorow>tomorrow breakast>breakfast freind>friend"),
        ("fr", "ecoles>écoles famile>famille maizon>maison chocola>chocolat beacoup>beaucoup"),
    ],
)
def test_a_slip_is_read_as_the_word_meant(rater, lang, slips):
    wanted = dict(pair.split(">") for pair in slips.split())
    assert {form: meant(rater, form, lang) for form in wanted} == wanted


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "fiend hose tabla manse wether gonna scowl telecommunications mooter xyzzyq"),
        ("fr", "poison maçon livrée meuf avent cens connais paraissez hait est mange tabler xyzzyq"),
    ],
)
def test_a_rare_word_is_left_alone(rater, lang, words):
    assert [form for form in words.split() if meant(rater, form, lang)] == []


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        (
            "My freind is realy hapy becuase she has a beautifull dog. We go to scool tomorow.",
            "My friend is really happy because she has a beautiful dog. We go to school tomorrow.",
        ),
        (
            "Je m'apelle Léa. J'aime beacoup ma famile et le chocola. Ma maizon est toujour propre.",
            "Je m'appelle Léa. J'aime beaucoup ma famille et le chocolat. Ma maison est toujours propre.",
        ),
    ],
)
def test_a_pupils_slips_change_neither_the_level_nor_the_words(rater, written, wanted):
    def reading(text):
        rated = rater.rate_text([text])
        lemmas = [word.lemma for each in rated.sentences for *_, word in each.analysis.words]
        return rated.summary.level, [each.score for each in rated.sentences], lemmas

    assert reading(written) == reading(wanted)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_clean_modern_text_has_no_misspelling(rater, lang):
    advanced = [text for text, level in written_texts(lang) if level == 5]
    _, mended = rater.models.grammar(lang).start(advanced)
    assert mended == [None] * len(advanced)
