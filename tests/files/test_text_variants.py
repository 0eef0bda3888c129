"""Text as people type, copy and save it is rated like its clean form."""

import pytest

import lisible
from tests.files import makers

VARIANTS = [
    ("Il disparait dans l'ile avec sa boite.", "Il disparaît dans l'île avec sa boîte."),
    ("Ma sœur connait cet évènement du weekend.", "Ma sœur connaît cet événement du week-end."),
    ("Elle a un portemonnaie et un ognon.", "Elle a un porte-monnaie et un oignon."),
    ("Tu préfèreras une voix aigüe.", "Tu préféreras une voix aiguë."),
    ("She had _never_ seen a _truly wretched_ place.", "She had never seen a truly wretched place."),
    ("_Il lit_ l'_histoire_ du **chevalier**.", "Il lit l'histoire du chevalier."),
    ("Le berger1 prend sa houlette2,3 et son chien.4", "Le berger prend sa houlette et son chien."),
    ("CeƩe soluƟon est praƟque et eﬃcace.", "Cette solution est pratique et efficace."),
    ("We oŌen \uf001nd the plaƞorm Ɵring.", "We often find the platform tiring."),
    ("Mon frÃ¨re va Ã  lâ€™Ã©glise.", "Mon frère va à l’église."),
    ("Un \ufffdl\ufffdve pose une ques\ufffdon sur la tabIe.", "Un élève pose une question sur la table."),
    ("Les piqueniques du rondpoint sont longs.", "Les pique-niques du rond-point sont longs."),
    ("0:00\nMy brother has\n0:04\nsold his car.", "My brother has sold his car."),
]
# These are repaired when a document is read, or hold several sentences.
DOCUMENT_VARIANTS = [
    (
        "The ﬁ rst staﬀ room is diﬀ erent, so turn oﬀ the ﬂ ame.",
        "The first staff room is different, so turn off the flame.",
    ),
    ("Our na\0on has an e(cid:14)cient army.", "Our nation has an efficient army."),
    ("The crop was poor.12,13 The farmer left.", "The crop was poor. The farmer left."),
]


def get_ratings(report):
    return [
        (
            sentence.score,
            [(word.lemma, word.level) for word in sentence.words],
            [structure.id for structure in sentence.grammar],
        )
        for sentence in report.sentences
    ]


@pytest.mark.parametrize(("variant", "clean"), VARIANTS + DOCUMENT_VARIANTS)
def test_variant_is_rated_like_its_clean_form(variant, clean):
    report = lisible.rate_text(variant)
    assert get_ratings(report) == get_ratings(lisible.rate_text(clean))
    assert report.unread == []


@pytest.mark.parametrize(("variant", "clean"), VARIANTS)
def test_server_rates_a_pasted_variant_like_its_clean_form(client, variant, clean):
    blocks = client.post("/v1/text", json={"blocks": [variant, clean]}).json["blocks"]
    [variant_sentence], [clean_sentence] = (block["sentences"] for block in blocks)
    assert variant_sentence["score"] == clean_sentence["score"]
    assert [word["lemma"] for word in variant_sentence["words"]] == [
        word["lemma"] for word in clean_sentence["words"]
    ]


def test_word_offsets_refer_to_the_original_text(client):
    text = "Mon _frÃ¨re_ aime le cafÃ© du berger1."
    [sentence] = client.post("/v1/text", json={"blocks": [text]}).json["blocks"][0]["sentences"]
    spans = [text[word["start"] : word["end"]] for word in sentence["words"]]
    assert spans == ["Mon", "frÃ¨re", "aime", "le", "cafÃ©", "du", "berger"]


def test_unreadable_words_are_counted_and_listed():
    report = lisible.rate_text(
        "Le jardin de ma tante a des cerisƊers, des p0mmes et une br\ufffd\ufffd\ufffdtte."
    )
    [unread] = report.unread
    assert (unread.code, unread.count, unread.total) == ("unreadable_words", 3, report.word_count + 3)
    assert unread.examples == ["cerisƊers", "p0mmes", "br\ufffd\ufffd\ufffdtte"]


def test_names_units_and_urls_are_not_unreadable():
    text = "Ceaușescu a un iPhone de 80 μm, un mp3 et le site exemple.fr/a1b0c. " + makers.SENTENCES[0]
    assert lisible.rate_text(text).unread == []
