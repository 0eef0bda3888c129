"""Colours and underlines that fit the learner."""

import random

from tests.browser.harness import wait_until
from tests.browser.pages import ask_page, card_title, open_page, painted, underlined, wait_painted

LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"]
EASY = ["J’ai un chat.", "Il est noir.", "Il aime le lait.", "Ma sœur a un chien.", "Il est petit."]
HARD = (
    "L’herméneutique contemporaine récuse l’hypothèse d’une intentionnalité souveraine, dont l’effacement"
    " progressif corrobore paradoxalement la prééminence ontologique du texte sur ses exégètes."
)
GRADED = [
    "Depuis vingt ans, elle conduit le petit bateau qui relie les deux rives du village.",
    "Les habitants espèrent que la mairie trouvera rapidement une solution à ce problème.",
    "Le projet a été repoussé plusieurs fois parce que la commune manquait d’argent.",
    "Il faudrait que chacun accepte de changer ses habitudes pour protéger la rivière.",
    HARD,
    HARD.replace("contemporaine", "postmoderne"),
]


def paragraphs(sentences):
    return "".join(f"<p>{sentence}</p>" for sentence in sentences)


def status(browser, tab):
    return ask_page(browser, tab, "repeatStatus", None)


def test_setting_a_level_changes_open_tabs_through_the_three_views(browser, web, learner):
    tab = open_page(browser, web, paragraphs([*EASY, HARD]))
    wait_painted(tab, *EASY, HARD)
    assert underlined(tab) == []
    learner.set_level("B1")
    wait_painted(tab, HARD)
    wait_until(lambda: "exégètes" in underlined(tab))
    assert "chat" not in underlined(tab)
    browser.store(view="words")
    wait_painted(tab)
    assert "exégètes" in underlined(tab)
    browser.store(view="all")
    wait_painted(tab, *EASY, HARD)


def test_a_text_far_above_the_learner_has_only_its_hardest_third_tinted(browser, web, learner):
    learner.set_level("A1")
    tab = open_page(browser, web, paragraphs(GRADED))
    wait_painted(tab, *GRADED[-2:])
    assert status(browser, tab)["hardestThirdOnly"]
    browser.store(view="all")
    wait_painted(tab, *GRADED)
    assert not status(browser, tab)["hardestThirdOnly"]


def test_no_sentence_at_or_below_the_learners_level_is_ever_tinted(browser):
    chance = random.Random(11)
    cases = [
        {
            "learner": chance.choice(LEVELS),
            "textLevel": chance.choice(LEVELS),
            "scores": [chance.triangular(1, 6, chance.uniform(1, 6)) for _ in range(chance.randint(1, 30))],
        }
        for _ in range(300)
    ]
    tinted = browser.in_extension(
        """async ([cases, LEVELS]) => {
          const { Lens } = await import(`${location.origin}/extension/reading/lens.js`);
          return cases.map(({ learner, textLevel, scores }) => {
            const sentences = scores.map((score) => (
              { score, level: LEVELS[Math.round(score) - 1], lang: "fr", words: [], expressions: [] }
            ));
            const text = { summary: { level: textLevel }, lang: "fr", sentences };
            const lens = new Lens({ levels: { fr: learner }, view: null, hiddenLevels: [], text });
            return lens.marksOf({ sentences }).map(({ style }) => style);
          });
        }""",
        [cases, LEVELS],
    )
    for case, levels in zip(cases, tinted, strict=True):
        assert all(level > case["learner"] for level in levels)
        assert bool(levels) == (LEVELS[round(max(case["scores"])) - 1] > case["learner"])


def test_the_learners_own_language_is_left_alone(browser, web, learner):
    english = "We visited a small village by the sea last summer."
    tab = open_page(browser, web, paragraphs([HARD, english]))
    wait_painted(tab, HARD, english)
    learner.set_level("own")
    wait_painted(tab, english)
    assert underlined(tab) == []


def test_stepping_visits_the_sentences_with_one_unknown_word(browser, web, learner):
    learner.set_level("B1")
    far_apart = ["Le chat dort sur un grimoire.", HARD, *EASY * 40, "Mon frère a un alambic dans sa maison."]
    tab = open_page(browser, web, paragraphs(far_apart))
    wait_until(lambda: painted(tab))
    for direction, index, word in [
        (1, 0, "grimoire"),
        (1, 1, "alambic"),
        (1, 0, "grimoire"),
        (-1, 1, "alambic"),
    ]:
        assert ask_page(browser, tab, "stepSentence", direction) == {"index": index, "count": 2}
        assert tab.highlights()["lisible-focus"] == [word]
        assert card_title(tab)
        assert tab.evaluate("() => scrollY > 1000") == bool(index)


def test_the_main_text_is_handed_over_without_its_surroundings(browser, web):
    article = f"<article><h1>Le dernier bac de la Loire</h1>{paragraphs(GRADED)}</article>"
    tab = open_page(browser, web, f"<div>{paragraphs(EASY)}</div>{article}<footer>{HARD}</footer>")
    wait_until(lambda: painted(tab))
    assert ask_page(browser, tab, "mainText", 10_000) == ["Le dernier bac de la Loire", *GRADED]
    assert 1 < len(ask_page(browser, tab, "mainText", 300)) < len(GRADED)
