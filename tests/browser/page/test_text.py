"""Which text of a page is found, and where its marks land."""

import random

from tests.browser.harness import Reply, wait_until
from tests.browser.pages import hover, open_page, painted, sent, wait_painted

MARKUP = "() => document.documentElement.outerHTML"


def test_sentences_are_painted_across_inline_markup(browser, web):
    tab = open_page(
        browser,
        web,
        """<p>Le <a href=#>vieux <em>pont</em></a>
              traverse la rivière.   Il est très   beau.</p>
        <p>Le pont date de 1850.<sup>[2]</sup> Il est fermé.</p>
        <p>La tour date de 1889.<sup><a href=#>3</a></sup> Elle est ouverte.</p>
        <p><span style="float:left;font-size:2em">L</span>a nuit tombe sur la ville.</p>
        <div style="clear:both">Nous mangeons à midi.<p>Le repas est prêt.</p>Nous dormons le soir.</div>
        <p>Le chat dort sur le lit<br><br>Le chien joue dans le jardin</p>
        <p style="display:flex">Elle lit <b>un grand livre</b> dans le train.</p>""",
    )
    wait_painted(
        tab,
        "Le vieux pont traverse la rivière.",
        "Il est très beau.",
        "Le pont date de 1850.",
        "Il est fermé.",
        "La tour date de 1889.",
        "Elle est ouverte.",
        "La nuit tombe sur la ville.",
        "Nous mangeons à midi.",
        "Le repas est prêt.",
        "Nous dormons le soir.",
        "Le chat dort sur le lit",
        "Le chien joue dans le jardin",
        "Elle lit un grand livre dans le train.",
    )


def test_any_markup_gives_the_same_sentences(browser, web):
    chance = random.Random(7)
    sentences = [f"Marie achète {count} pommes 🍎 au marché du village." for count in range(2, 26)]

    def dress(sentence):
        spaced = "".join(chance.choice([" ", "\n  ", " \t"]) if char == " " else char for char in sentence)
        start, end = sorted(chance.sample(range(len(spaced)), 2))
        tag = chance.choice(["b", "em", "span", "a"])
        return f"{spaced[:start]}<{tag}>{spaced[start:end]}</{tag}><!-- -->{spaced[end:]}"

    body = "".join(
        f"<p>{' '.join(map(dress, sentences[start : start + 3]))}</p>" for start in range(0, 24, 3)
    )
    wait_painted(open_page(browser, web, body), *sentences)


def test_editors_code_menus_and_hidden_text_are_never_sent(browser, web, wire):
    secret = "Ce texte secret ne doit jamais partir."
    wrappers = [
        "<nav><p>{}</p></nav>",
        "<div role=menu>{}</div>",
        "<button>{}</button>",
        "<pre>{}</pre>",
        "<textarea>{}</textarea>",
        "<input value='{}'>",
        "<div contenteditable><p>{}</p></div>",
        "<p hidden>{}</p>",
        "<p style='visibility:hidden'>{}</p>",
        "<div style='opacity:0'><p>{}</p></div>",
        "<p style='position:absolute;width:1px;height:1px;overflow:hidden'>{}</p>",
        "<p style='position:absolute;left:-9999px'>{}</p>",
        "<div style='max-height:0;overflow:hidden'><p>{}</p></div>",
        "<p><span style='color:transparent'>{}</span></p>",
        "<p><span style='color:#000;background:#000'>{}</span></p>",
        "<details><summary>Plus</summary>{0}<p>{0}</p></details>",
        "<ul><li><a href=#>Notre menu secret du jour</a></ul>",
        "<p>Publié le 4 mai 2015 | Par notre agent secret à Lyon</p>",
    ]
    mixed = "<p>Ouvrez le fichier <code>secret.txt</code> avant de <span hidden>secret</span>partir.</p>"
    tab = open_page(browser, web, mixed + "".join(wrapper.format(secret) for wrapper in wrappers))
    wait_painted(tab, "Ouvrez le fichier", "avant de", "partir.")
    wait_until(lambda: browser.badge(tab))
    assert "secret" not in str(sent(wire))


def test_typing_in_an_editor_is_left_alone(browser, web, wire):
    tab = open_page(
        browser, web, "<div id=editor contenteditable style='height:3em'></div><p>Il fait beau.</p>"
    )
    wait_painted(tab, "Il fait beau.")
    tab.click("#editor")
    tab.type("Je cherche un logement.")
    tab.evaluate("() => document.body.insertAdjacentHTML('beforeend', '<p>Il fait chaud.</p>')")
    wait_painted(tab, "Il fait beau.", "Il fait chaud.")
    state = tab.evaluate("() => [editor.innerHTML, getSelection().focusOffset]")
    assert state == ["Je cherche un logement.", 23]
    assert "cherche" not in str(sent(wire))


def test_turning_on_and_off_leaves_the_page_as_it_was(browser, web):
    body = "<meta charset=utf-8><html lang=fr><p style='display:flex'>Un vieux grimoire poussiéreux.</p>"
    geometry = """() => {
      const range = new Range();
      range.selectNodeContents(document.querySelector("p"));
      return JSON.stringify([...range.getClientRects()]);
    }"""
    tab = browser.open(web.serve("/flex", body))
    before = tab.evaluate(MARKUP), tab.evaluate(geometry)
    tab.evaluate("() => void CSS.highlights.set('theirs', new Highlight())")
    browser.turn_on(web.origin)
    wait_painted(tab, "Un vieux grimoire poussiéreux.")
    assert (tab.evaluate(MARKUP), tab.evaluate(geometry)) == before
    hover(tab, "grimoire")
    browser.turn_on()
    tab.wait_for("() => [...CSS.highlights.keys()].join() === 'theirs'")
    assert (tab.evaluate(MARKUP), tab.evaluate(geometry)) == before


def test_frames_are_rated_once(browser, web):
    web.serve("/inner", "<html lang=fr><meta charset=utf-8><p>Le bateau quitte le port.</p>")
    tab = open_page(
        browser,
        web,
        """<iframe id=inline srcdoc="<p>Nous partons demain matin.</p>"></iframe>
        <iframe id=loaded src=/inner></iframe>""",
    )
    wait_painted(tab, "Nous partons demain matin.", frame="#inline")
    wait_painted(tab, "Le bateau quitte le port.", frame="#loaded")
    assert painted(tab) == []


def test_each_paragraph_has_its_own_language_until_overridden(browser, web):
    french = "Nous avons visité un petit village au bord de la mer."
    english = "We visited a small village by the sea last summer."
    spanish = "El verano pasado visitamos un pequeño pueblo junto al mar."
    tab = open_page(browser, web, f"<p>{french}<p>{english}<p>{spanish}", lang="en")
    wait_painted(tab, french, english)
    browser.store(siteLanguages={web.origin: "fr"})
    wait_painted(tab, french, english, spanish)


def test_offsets_count_emoji_as_the_browser_does(browser, web):
    tab = open_page(browser, web, "<p>🙂🙂 Il pleut.</p><p>Il fait beau 🙂🙂. Nous sortons ce soir.</p>")
    wait_painted(tab, "Il pleut.", "Il fait beau 🙂🙂.", "Nous sortons ce soir.")


def test_a_strict_content_security_policy_is_no_obstacle(browser, web):
    policy = "default-src 'none'; require-trusted-types-for 'script'"
    page = Reply(
        "<html lang=fr><p>Le soleil brille sur la mer.</p>", headers={"Content-Security-Policy": policy}
    )
    browser.turn_on(web.origin)
    tab = browser.open(web.serve("/strict", page))
    wait_painted(tab, "Le soleil brille sur la mer.")
    assert hover(tab, "soleil")


def test_a_plain_text_file_wrapped_by_hand_reads_as_sentences(browser, web):
    first = "Le soir venu, les pêcheurs du village rentrent lentement au port de"
    browser.turn_on(web.origin)
    book = Reply(
        f"Chapitre 1\n\n{first}\nBrest avec leurs filets. Il fait\nfroid.", "text/plain; charset=utf-8"
    )
    wait_painted(
        browser.open(web.serve("/book", book)), f"{first} Brest avec leurs filets.", "Il fait froid."
    )
