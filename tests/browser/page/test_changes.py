"""Pages that change, scroll and navigate, and a server that comes and goes."""

import json
import time

import pytest

from tests.browser.harness import Reply, wait_until
from tests.browser.pages import ask_page, card_title, hover, open_page, painted, sent, wait_painted

EASY = "<p>J’ai un chat. Il est noir. Il aime le lait. Ma sœur a un chien. Il est petit.</p>"
HARD = """<p>L’herméneutique contemporaine récuse l’hypothèse d’une intentionnalité souveraine, dont
l’effacement progressif corrobore paradoxalement la prééminence ontologique du texte sur ses exégètes.</p>"""


def append(tab, markup):
    tab.evaluate("(markup) => document.body.insertAdjacentHTML('beforeend', markup)", markup)


def test_a_script_keeps_control_of_its_text_nodes(browser, web):
    tab = open_page(browser, web, "<p id=p>Le train arrive bientôt.</p><script>kept = p.firstChild</script>")
    wait_painted(tab, "Le train arrive bientôt.")
    tab.evaluate("() => { window.kept.data = 'Le train est parti depuis une heure.' }")
    wait_painted(tab, "Le train est parti depuis une heure.")
    tab.evaluate("() => { p.removeChild(window.kept) }")
    wait_painted(tab)


def test_late_text_is_rated_and_earlier_text_is_not_rated_again(browser, web, wire):
    tab = open_page(browser, web, "<p>Voici le début du récit.</p>")
    wait_until(lambda: browser.badge(tab))
    wire.requests.clear()
    append(tab, "<p>Voici la suite du récit.</p>")
    wait_painted(tab, "Voici le début du récit.", "Voici la suite du récit.")
    time.sleep(1.2)
    assert sent(wire) == [["Voici la suite du récit."]]


def test_text_is_painted_once_it_is_revealed(browser, web):
    tab = open_page(
        browser,
        web,
        """<p>Il fait beau.</p><div id=folded hidden><p>La porte est ouverte.</p></div>
        <div id=faded style="opacity:0"><p>La lampe est allumée.</p></div>
        <details id=more><summary>Plus</summary><p>Le café est chaud.</p></details>""",
    )
    wait_painted(tab, "Il fait beau.")
    tab.evaluate("() => { folded.hidden = false; faded.style.opacity = 1; more.open = true }")
    wait_painted(tab, "Il fait beau.", "La porte est ouverte.", "La lampe est allumée.", "Le café est chaud.")


def test_shadow_roots_and_slots_are_followed(browser, web):
    tab = open_page(
        browser,
        web,
        """<div id=host><template shadowrootmode=open><p>La réunion est reportée.</p><p><slot></slot></p>
        </template>Le directeur est malade.</div><div id=late></div>""",
    )
    wait_painted(tab, "La réunion est reportée.", "Le directeur est malade.")
    assert hover(tab, "réunion")
    tab.evaluate("""() => {
      host.shadowRoot.querySelector("p").textContent = "La réunion est annulée.";
      late.attachShadow({ mode: "open" }).innerHTML = "<p>Nous restons à la maison.</p>";
    }""")
    wait_painted(tab, "La réunion est annulée.", "Le directeur est malade.", "Nous restons à la maison.")
    browser.turn_on()
    tab.wait_for("() => host.shadowRoot.adoptedStyleSheets.length === 0")


def test_the_open_card_causes_no_rating(browser, web, wire):
    tab = open_page(browser, web, HARD)
    wait_until(lambda: browser.badge(tab))
    before = sent(wire), painted(tab)
    level = next(name for name in tab.highlights() if len(name) == len("lisible-c1"))[-2:].upper()
    assert hover(tab, "herméneutique").startswith(level)
    time.sleep(1.2)
    assert card_title(tab)
    assert (sent(wire), painted(tab)) == before


def test_the_screen_goes_first_and_the_rest_as_it_nears(browser, web, wire):
    lines = [f"Le train numéro {number} arrive à la gare." for number in range(600)]
    paragraphs = "".join(f"<p>{line}</p>" for line in lines[:300])
    tab = open_page(browser, web, f"{paragraphs}<div>{'<br>'.join(lines[300:])}</div>")
    wait_until(lambda: browser.badge(tab))
    assert sent(wire)[0][0] == lines[0]
    assert lines[200] not in painted(tab)
    tab.evaluate("() => scrollTo(0, document.body.scrollHeight)")
    wait_until(lambda: lines[-1] in painted(tab))
    assert lines[400] not in painted(tab)
    tab.evaluate("() => scrollBy(0, -200 * 32)")
    wait_until(lambda: lines[390] in painted(tab))


def test_the_badge_follows_single_page_navigation(browser, web):
    tab = open_page(browser, web, f"<main id=view>{EASY}</main>")
    wait_until(lambda: browser.badge(tab) in ("A1", "A2"))
    tab.evaluate("(markup) => { history.pushState(null, '', '/next'); view.innerHTML = markup }", HARD)
    wait_until(lambda: browser.badge(tab) in ("B2", "C1", "C2"))
    assert len(painted(tab)) == 1


def test_the_badge_waits_for_an_article_that_loads_late(browser, web):
    tab = open_page(browser, web, f"<footer>{EASY * 15}</footer>")
    wait_until(lambda: browser.badge(tab) in ("A1", "A2"))
    append(tab, f"<article>{HARD * 20}</article>")
    wait_until(lambda: browser.badge(tab) in ("B2", "C1", "C2"))


def test_the_level_is_that_of_the_article_and_not_of_its_surroundings(browser, web, wire):
    tab = open_page(browser, web, f"<aside>{EASY * 20}</aside><article>{HARD * 5}</article>")
    wait_until(lambda: browser.badge(tab) in ("B2", "C1", "C2"))
    assert "chat" not in str(sent(wire)[-1])


CONSENT = f"{HARD * 4}<button>Tout accepter</button>"


@pytest.mark.parametrize(
    "notice",
    [
        f"<div role=dialog>{HARD * 4}</div>",
        f"<dialog open>{CONSENT}</dialog>",
        f"<div style='position:fixed;bottom:0'>{HARD * 10}<a href=#>J’accepte</a></div>",
        f"<div style='position:fixed;bottom:0'>{HARD * 4}<button>S’abonner</button></div>",
        f"<section class=site-cookie-bar>{CONSENT}</section>",
        f"<div id=cmp-root><template shadowrootmode=open><div role=dialog>{CONSENT}</div></template></div>",
    ],
    ids=["role", "dialog", "floating consent", "floating offer", "in the flow", "shadow"],
)
def test_a_notice_does_not_count_towards_the_level(browser, web, notice):
    tab = open_page(browser, web, EASY + notice)
    assert wait_until(lambda: browser.badge(tab)) in ("A1", "A2")
    assert "herméneutique" not in str(ask_page(browser, tab, "mainText", 10_000))


@pytest.mark.parametrize(
    "page",
    [
        f"<div style='position:fixed;inset:0;overflow:auto'><a href=#>Accueil</a>{HARD * 10}</div>",
        f"<div role=dialog><article>{HARD * 4}</article></div>",
        f"<div class='post tag-cookies'>{HARD * 4}<button>Imprimer</button></div>",
    ],
    ids=["scrolling pane", "article in a dialog", "recipe"],
)
def test_an_article_is_not_taken_for_a_notice(browser, web, page):
    tab = open_page(browser, web, f"{page}<footer>{EASY}</footer>")
    assert wait_until(lambda: browser.badge(tab)) in ("B2", "C1", "C2")


@pytest.mark.parametrize("closing", ["box.style.display = 'none'", "box.remove()"])
def test_a_box_stops_counting_once_it_is_closed(browser, web, closing):
    tab = open_page(browser, web, f"{EASY * 3}<div id=box>{HARD * 4}</div>")
    wait_until(lambda: browser.badge(tab) in ("B1", "B2", "C1", "C2"))
    tab.evaluate(f"() => {{ {closing} }}")
    wait_until(lambda: browser.badge(tab) in ("A1", "A2"))


def refusal(status, code):
    return Reply(json.dumps({"error": {"code": code, "message": "No."}}), "application/json", status)


@pytest.mark.parametrize(
    "reply", [refusal(400, "bad_request"), refusal(500, "internal_error")], ids=["400", "500"]
)
def test_a_block_that_is_refused_holds_up_no_other(browser, web, wire, reply):
    wire.replies["/v1/text"] = lambda body: reply if b"poison" in body else None
    # Reading the badge moves the focus in Firefox, and a tab that regains it rightly asks again.
    deaf = "<script>addEventListener('focus', (event) => event.stopImmediatePropagation(), true)</script>"
    tab = open_page(
        browser, web, f"{deaf}<p>Il fait beau.<p>Voici le poison.<p>Il fait chaud.<p>Il est midi."
    )
    wait_painted(tab, "Il fait beau.", "Il fait chaud.", "Il est midi.")
    assert wait_until(lambda: browser.badge(tab)) in ("A1", "A2")
    wire.requests.clear()
    append(tab, "<p>Il est tard.</p>")
    wait_until(lambda: "Il est tard." in painted(tab))
    assert sent(wire) == [["Il est tard."]]


def test_a_request_that_breaks_without_an_explanation_is_given_up(browser, web, wire):
    wire.replies["/v1/text"] = lambda body: Reply("Bad gateway", status=502) if b"poison" in body else None
    wait_painted(open_page(browser, web, "<p>Il fait beau.<p>Voici le poison."), "Il fait beau.")


def test_refused_text_is_asked_for_again_when_the_user_comes_back(browser, web, wire):
    wire.replies["/v1/text"] = refusal(503, "damaged_model")
    tab = open_page(browser, web, "<p>Il fait beau.</p>")
    wait_until(lambda: browser.badge(tab) == "–")
    wire.replies.clear()
    tab.evaluate("() => dispatchEvent(new Event('focus'))")
    wait_painted(tab, "Il fait beau.")
    wait_until(lambda: browser.badge(tab) in ("A1", "A2"))


def test_hidden_levels_lose_their_colour_without_a_request(browser, web, wire):
    tab = open_page(browser, web, EASY + HARD)
    wait_until(lambda: browser.badge(tab))
    wire.requests.clear()
    browser.store(hiddenLevels=["A1", "A2"])
    wait_until(lambda: len(painted(tab)) == 1)
    assert sent(wire) == []


def test_the_page_recovers_when_the_server_comes_back(browser, web, wire):
    tab = open_page(browser, web, "<p>Il fait beau.</p>")
    level = wait_until(lambda: browser.badge(tab))
    wire.cut = True
    append(tab, "<p>Il fait chaud.</p>")
    wait_until(lambda: browser.badge(tab) not in (level, ""))
    assert painted(tab) == ["Il fait beau."]
    wire.cut = False
    wait_painted(tab, "Il fait beau.", "Il fait chaud.")
    wait_until(lambda: browser.badge(tab) == level)


def test_no_line_of_a_very_long_page_is_missed(browser, web):
    lines = "".join(f"<p id=line{number}>Le bus numéro {number} est en retard.</p>" for number in range(4000))
    tab = open_page(browser, web, lines)
    wait_until(lambda: browser.badge(tab))

    def wait_for_lines(numbers):
        wait_until(
            lambda: {f"Le bus numéro {number} est en retard." for number in numbers} <= set(painted(tab))
        )

    for first in (3003, 1501, 1480, 3010):
        tab.evaluate(f"() => line{first}.scrollIntoView()")
        wait_for_lines(range(first, first + 14))
    tab.evaluate("() => document.querySelectorAll('p').forEach((p, index) => (p.hidden = index % 397 > 0))")
    wait_for_lines(range(0, 4000, 397))


def test_text_left_far_behind_is_let_go(browser, web):
    filler = "Le voyageur traverse lentement la grande plaine et regarde les montagnes au loin. " * 30
    body = "".join(f"<p style='font-size:6px'>Voici la page {number}. {filler}</p>" for number in range(90))
    tab = open_page(browser, web, body)
    for number in range(0, 90, 10):
        tab.evaluate("(number) => document.querySelectorAll('p')[number].scrollIntoView()", number)
        wait_until(lambda number=number: f"Voici la page {number + 9}." in painted(tab))
    assert "Voici la page 0." not in painted(tab)
    tab.evaluate("() => scrollTo(0, 0)")
    wait_until(lambda: "Voici la page 0." in painted(tab))


@pytest.mark.parametrize(
    ("hiding_style", "paragraph_count"),
    [("display: none", 90), ("display: none", 4), ("visibility: hidden; position: absolute", 90)],
)
def test_badge_follows_the_visible_tab_panel(browser, web, hiding_style, paragraph_count):
    style = f"<style>main:not([data-tab=b]) #b, [data-tab=b] #a {{ {hiding_style} }}</style>"
    panels = f"<div id=a>{EASY * paragraph_count}</div><div id=b>{HARD * paragraph_count}</div>"
    tab = open_page(browser, web, f"{style}<main id=tabs>{panels}</main>")
    for name in "ababa":
        tab.evaluate("(name) => { tabs.dataset.tab = name }", name)
        expected = ("A1", "A2") if name == "a" else ("B2", "C1", "C2")
        wait_until(lambda expected=expected: browser.badge(tab) in expected)
