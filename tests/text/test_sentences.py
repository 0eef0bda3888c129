import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.text.sentences import split_sentences

# ⏐ marks each boundary.
CASES = [
    "«\u00a0Tu viens\u202f?\u00a0» demande-t-elle. ⏐Il refuse.",
    "M. Martin lit J. Verne. ⏐Il aime ça.",
    "Le pont date de 1850.[2] ⏐Il est fermé.",
    "Le pont date de 1850.[2][note 3]⏐Il est fermé.",
    "Le pont date de 1850[2]. ⏐Il est fermé.",
    "Mme. Durand et le Dr. Petit arrivent. ⏐MM. Roux et J.-P. Sartre aussi.",
    "Il a payé 3.50 €, soit 1,5 % de plus. ⏐Voir p. 12 et l'art. 4 du code.",
    "J'aime l'art. ⏐Paul aussi.",
    "Il mourut en 44 av. J.-C. à Rome. ⏐Il naquit en 100 av. J.-C. ⏐Son père était préteur.",
    "Des pommes, des poires, etc. ⏐Marie les vend, etc. et rentre.",
    "— Tu viens ? ⏐— Non. ⏐— Pourquoi ? demanda-t-il.",
    "— Tu viens\n⏐— Non",
    "Il dit : « Je pars. ⏐Je reviens demain. » ⏐Elle sourit.",
    "« Viens ! » ⏐Il sortit.",
    "« Viens ! », dit-il.",
    '" Viens ! " ⏐Il sortit. ⏐" Non. "',
    "Ah ! je vois. ⏐Eh bien… tant pis… ⏐Partons !",
    "Quoi ?! ⏐Déjà ? ⏐Oui.",
    "Il est\nfermé.",
    "Titre\n\n⏐Le texte commence.",
    "Il pleut.⏐Je reste ici.",
    "Je vis à Nice.⏐J’adore la mer.⏐Lucie nage bien!⏐Toi,tu cours?⏐C'est bon.⏐il fait beau.",
    "I like tea.⏐It's hot.⏐Peter likes coffee.⏐Do you?⏐Yes, in 2020.⏐We met.",
    "Use React.Component or java.lang.String, as Mr.Smith and M.Dupont do on example.it now.",
    "Per section 17-5.C, he left.",
    "Prends un fruit (pomme, poire, ... ?) pour la route. ⏐On part.",
    "She left (nobody knows why. Perhaps for work) in May. ⏐He stayed.",
    "(Il pleut. ⏐Je rentre.) ⏐Le soir tombe.",
    "Il pleut :( dommage. ⏐Je rentre :) ce soir.",
    "Il vit au moulin.3 ⏐Sa fille aussi.",
    "Il a dit Â«Â\xa0non.Â\xa0Â» ⏐Ã‰lise attendâ€¦ ⏐Elle part.",
    "Voir lemonde.fr ou www.example.org/a.Html pour lire.",
    "Il consulte www.MonSite.fr ou www.Example.Com pour lire.",
    "Il prend de la vitamine C. ⏐Elle aussi.",
    "Il y en a. ⏐Paul le sait.",
    "1. Ouvrez la porte. ⏐2. Entrez.",
    "Il est né en 1850. ⏐1914 fut une autre époque.",
    "Il écrit […] Paris (sic !) Lyon.",
    "Il part. ⏐(Elle reste.) ⏐Ils pleurent.",
    "C'est super ! 🙂 ⏐On y va.",
    "Mr. Smith met Prof. J. R. R. Tolkien at 3 p.m. on Friday. ⏐They talked.",
    "She moved to the U.S. ⏐It was cold. ⏐The U.S. Army left.",
    "No. ⏐See No. 5, e.g. The Raven.",
    '"Are you coming?" Mary asked. ⏐"Yes!" he said. ⏐"Good." ⏐She left.',
    "Apple Inc. makes phones. ⏐St. Paul is near.",
    "So do I. ⏐The rest agree.",
    "i tried it. ⏐didn't work. ⏐any idea? ⏐thanks",
    "It weighs approx. ten kilos.",
    "今日は雨です。⏐明日は晴れです。",
]


def sentences_of(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize("marked", CASES)
def test_splits_where_a_reader_would(marked):
    assert sentences_of(marked.replace("⏐", "")) == [part.strip() for part in marked.split("⏐")]


def test_white_space_holds_no_sentence():
    assert split_sentences("") == split_sentences(" \n\n\u00a0") == []


PIECES = st.sampled_from(
    [*'.!?…«»"()—-\n \u00a0🙂\u0301\u200d。', "M.", "[2]", "Il", "mot", "1", "etc.", ". "]
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(PIECES | st.characters(), max_size=40).map("".join))
def test_spans_are_ordered_and_lose_no_text(text):
    edges = [edge for span in split_sentences(text) for edge in span]
    assert edges == sorted(edges)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences_of(text))
    assert "".join("".join(sentences_of(text)).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Je ne sais pas où il est. Pierre le cherche dans le jardin.", 2),
        ("She is a nice chap. Peter thinks so, and he is right.", 2),
        ("Il est né le 3 sept. 1950 dans la ville de Lyon.", 1),
        ("The cost is est. Twenty dollars for the lot, and it is fair.", 1),
    ],
)
def test_an_abbreviation_counts_only_in_its_own_language(text, count):
    assert len(split_sentences(text)) == count
