import pytest

from tests.browser.harness import wait_until
from tests.browser.pages import painted, underlined
from tests.browser.youtube import box_in_part, click_in_part, in_part, part_text, second, seek
from tests.browser.youtube.talks import EASY, HARD, LAST
from tests.subtitles.tracks import automatic_json3, in_turn, json3, spoken

ROWS = "(root) => [...root.querySelectorAll('li p')].map((row) => row.textContent)"
CURRENT_ROW = "(root) => root.querySelector('[aria-current] p')?.textContent"
HEIGHTS = "(root) => [...root.querySelectorAll('i')].map((bar) => bar.offsetHeight)"


def test_the_chip_the_strip_and_the_transcript(youtube):
    tab = youtube.watch()
    status = youtube.status(tab)
    assert part_text(tab, "chip").split() == [
        status["summary"]["level"],
        str(status["wordsPerMinute"]),
        "words/min",
    ]
    heights = in_part(tab, "strip", HEIGHTS)
    assert heights[50] > heights[20] > heights[110] == 0

    click_in_part(tab, "chip", "#chip")
    assert wait_until(lambda: in_part(tab, "panel", ROWS)) == [EASY, HARD, LAST]
    wait_until(lambda: painted(tab) == sorted([EASY, HARD, LAST]))
    click_in_part(tab, "panel", "ol li:nth-child(2) p")
    assert second(tab) == pytest.approx(3, abs=0.05)
    seek(tab, 8)
    wait_until(lambda: in_part(tab, "panel", CURRENT_ROW) == LAST)
    assert tab.evaluate("() => standIn.received") == []


def test_a_long_transcript_opens_at_the_sentence_that_is_spoken(youtube):
    lines = [f"Voici la phrase {number}{', qui est plus longue' * (number % 9)}." for number in range(200)]
    words = spoken(lines, word_ms=100)
    youtube.tracks["long"] = automatic_json3(words)
    tab = youtube.watch("/watch?v=long&seconds=900")
    seek(tab, next(ms for ms, word in words if word == "153.") / 1000)
    tab.press("x")
    wait_until(lambda: painted(tab).count(lines[153]) and lines[154] in painted(tab))
    rows, row = (box_in_part(tab, "panel", selector) for selector in ("ol", "li[aria-current]"))
    assert rows["top"] <= row["top"] < row["bottom"] <= rows["bottom"]


def test_the_panel_moves_into_the_player_in_full_screen(youtube):
    tab = youtube.watch()
    tab.press("x")
    parent = "() => document.querySelector('[data-lisible=video-panel]')?.parentElement.id"
    wait_until(lambda: tab.evaluate(parent) == "secondary")
    tab.evaluate("() => { standIn.button.onclick = () => standIn.player.requestFullscreen() }")
    tab.click(".ytp-subtitles-button")
    wait_until(lambda: tab.evaluate(parent) == "movie_player")
    seek(tab, 8)
    wait_until(lambda: painted(tab).count(LAST) == 2)
    tab.evaluate("() => document.exitFullscreen()")


def test_caption_text_stays_text(youtube):
    text = "Il écrit <img src=x onerror sur la page de son ami."
    youtube.tracks["markup"] = json3(in_turn(text))
    tab = youtube.watch("/watch?v=markup")
    tab.press("x")
    assert wait_until(lambda: in_part(tab, "panel", ROWS)) == [text]


def test_keys_move_by_sentences_but_not_while_typing(youtube):
    tab = youtube.watch()
    seek(tab, 6)
    for key, start in [("h", 7), ("g", 3), ("g", 1), ("g", 1)]:
        tab.press(key)
        assert second(tab) == pytest.approx(start, abs=0.05)
    seek(tab, 6)
    tab.evaluate("() => { standIn.video.onplay = () => standIn.video.pause() }")
    tab.press("r")
    assert 3 <= second(tab) < 4
    assert tab.evaluate("() => standIn.received") == []
    tab.click("#search")
    tab.type("ghrx")
    assert tab.evaluate("() => search.value") == "ghrx"


def test_it_pauses_once_after_a_hard_sentence(youtube, browser):
    browser.store(pauseAbove="A2")
    tab = youtube.watch()
    tab.evaluate("() => { standIn.video.playbackRate = 2; return standIn.video.play() }")
    tab.wait_for("() => standIn.video.paused")
    assert 6.9 <= second(tab) < 9
    tab.evaluate("() => standIn.video.play()")
    tab.wait_for("() => standIn.video.ended")


def test_it_slows_down_and_gives_the_users_speed_back(youtube, browser):
    tab = youtube.watch()
    tab.evaluate("() => { standIn.video.playbackRate = 2 }")

    def wait_for_speed(speed):
        tab.wait_for("(speed) => standIn.video.playbackRate === speed", speed)

    seek(tab, 4)
    wait_for_speed(2)
    browser.store(slowAbove="A2")
    wait_for_speed(1.5)
    seek(tab, 8)
    wait_for_speed(2)
    seek(tab, 4)
    wait_for_speed(1.5)
    browser.turn_on()
    wait_for_speed(2)


def test_a_speed_chosen_while_slowed_down_is_kept(youtube, browser):
    browser.store(slowAbove="A2")
    tab = youtube.watch()
    seek(tab, 4)
    tab.wait_for("() => standIn.video.playbackRate < 1")
    tab.evaluate("() => { standIn.video.playbackRate = 1.25 }")
    for time in (5, 8):
        seek(tab, time)
        assert tab.evaluate("() => standIn.video.playbackRate") == 1.25


def test_captions_follow_the_learner(youtube, viewer):
    tab = youtube.watch()
    seek(tab, 4)
    wait_until(lambda: "éboulements" in underlined(tab))
    assert "Hard for you (A1)" in part_text(tab, "chip")
    viewer.write("/v1/learner/words", lemma="éboulement", mark="known")
    wait_until(lambda: "éboulements" not in underlined(tab))
    viewer.set_level("own")
    wait_until(lambda: not painted(tab) and not part_text(tab, "chip"))


def test_space_pauses_after_a_click_on_any_of_our_controls(youtube, viewer):
    tab = youtube.watch("/watch?v=manual")
    controls = ["#next", "#previous", "li:last-child button", "ol p", "summary", "#close"]
    for part, selector in [("chip", "#chip"), *(("panel", control) for control in controls)]:
        click_in_part(tab, part, selector)
        tab.evaluate("() => standIn.video.play()")
        tab.press("Space")
        assert tab.evaluate("() => standIn.video.paused"), selector
    assert not part_text(tab, "panel")


def test_space_presses_a_control_that_the_keyboard_has_reached(youtube):
    tab = youtube.watch()
    in_part(tab, "chip", "(root) => root.querySelector('#chip').focus()")
    tab.press("Space")
    wait_until(lambda: part_text(tab, "panel"))
    assert tab.evaluate("() => standIn.received") == []


@pytest.mark.parametrize("address", ["/watch?v=manual", "/shorts/manual"], ids=["miniplayer", "shorts"])
def test_the_panel_keeps_off_a_small_picture(youtube, address):
    tab = youtube.watch(address)
    tab.press("x")
    if "watch" in address:
        tab.evaluate("() => standIn.minimise()")
    tab.wait_for("() => document.querySelector('body > [data-lisible=video-panel]') !== null")
    panel = box_in_part(tab, "panel", ".panel")
    player = tab.evaluate("() => standIn.player.getBoundingClientRect().toJSON()")
    assert panel["bottom"] <= player["top"] or panel["right"] <= player["left"]
    assert min(panel["top"], panel["left"]) >= 0
    click_in_part(tab, "panel", "ol li:nth-child(2) p")
    assert second(tab) == pytest.approx(3, abs=0.05)


def test_an_embeds_controls_cover_none_of_ours(youtube):
    tab = youtube.watch("/embed/manual")
    opacity = "(root) => getComputedStyle(root.querySelector('#chip')).opacity"
    tab.evaluate("() => standIn.video.play()")
    wait_until(lambda: in_part(tab, "chip", opacity) == "0")
    tab.evaluate("() => standIn.video.pause()")
    wait_until(lambda: in_part(tab, "chip", opacity) == "1")
    click_in_part(tab, "chip", "#chip")
    click_in_part(tab, "panel", "ol li:nth-child(2) p")
    assert second(tab) == pytest.approx(3, abs=0.05)
    assert tab.evaluate("() => standIn.received") == []


def test_strip_ignores_the_progress_bar_left_by_the_miniplayer(youtube):
    tab = youtube.watch()
    tab.evaluate("""() => {
      const stray = Object.assign(document.createElement("div"), { className: "ytp-progress-bar-container" });
      standIn.player.prepend(stray);
      dispatchEvent(new Event("resize"));
    }""")
    assert tab.evaluate("() => document.querySelectorAll('.ytp-chrome-bottom [data-lisible]').length") == 1


def test_time_button_seeks_while_text_is_selected(youtube):
    tab = youtube.watch()
    tab.press("x")
    box_in_part(tab, "panel", "ol li")
    seek(tab, 8)
    assert tab.evaluate("""() => {
      const title = Object.assign(document.createElement("p"), { textContent: "Titre" });
      getSelection().selectAllChildren(document.querySelector("#primary").appendChild(title));
      return getSelection().toString();
    }""")
    click_in_part(tab, "panel", "ol li:nth-child(2) button")
    assert second(tab) == pytest.approx(3, abs=0.05)


IS_CURRENT_ROW_IN_VIEW = """(root) => {
  const [list, row] = ["ol", "li[aria-current]"].map((s) => root.querySelector(s)?.getBoundingClientRect());
  return Boolean(row) && list.top <= row.top && row.bottom <= list.bottom;
}"""
MOVE_COLUMN = "() => document.querySelector('#primary').after(document.querySelector('#secondary'))"


@pytest.fixture
def paused_tab(youtube):
    """A video paused far into a long transcript, with the panel open and an English translation."""
    french = [f"Voici la phrase {number}{', qui est longue' * (number % 7)}." for number in range(150)]
    english = [f"This is sentence {number}{', which is long' * (number % 5)}." for number in range(150)]
    youtube.tracks["long"] = json3(in_turn(*french))
    youtube.tracks["long", "en"] = json3(in_turn(*english))
    tab = youtube.watch("/watch?v=long&seconds=900")
    seek(tab, 200)
    tab.press("x")
    wait_until(lambda: in_part(tab, "panel", IS_CURRENT_ROW_IN_VIEW))
    return tab


def test_paused_transcript_keeps_the_current_row_in_view(paused_tab):
    for change in (MOVE_COLUMN, "() => { document.querySelector('#secondary').style.width = '310px' }"):
        paused_tab.evaluate(change)
        wait_until(lambda: in_part(paused_tab, "panel", IS_CURRENT_ROW_IN_VIEW))
    for choice, prefix in [({"lang": "fr", "tlang": "en"}, "This"), ({"lang": "fr"}, "Voici")]:
        paused_tab.evaluate("(choice) => standIn.showTrack(choice)", choice)
        wait_until(lambda prefix=prefix: (in_part(paused_tab, "panel", CURRENT_ROW) or "").startswith(prefix))
        wait_until(lambda: in_part(paused_tab, "panel", IS_CURRENT_ROW_IN_VIEW))


def test_paused_transcript_keeps_the_users_scroll_position_until_a_seek(paused_tab):
    in_part(paused_tab, "panel", "(root) => root.querySelector('li:nth-child(20)').scrollIntoView()")
    wait_until(lambda: any(text.startswith("Voici la phrase 19,") for text in painted(paused_tab)))
    paused_tab.evaluate(MOVE_COLUMN)
    wait_until(lambda: in_part(paused_tab, "panel", "(root) => root.querySelector('ol').scrollTop"))
    assert not in_part(paused_tab, "panel", IS_CURRENT_ROW_IN_VIEW)
    seek(paused_tab, 200)
    wait_until(lambda: in_part(paused_tab, "panel", IS_CURRENT_ROW_IN_VIEW))
