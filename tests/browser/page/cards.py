"""Ways to work the card."""

from selenium.webdriver import ActionChains

from tests.browser.pages import in_card

# No driver can press a browser's shortcut, so this calls what the shortcut calls.
RUN_COMMAND = """async (id) => {
  const { runShortcut } = await import("/extension/background/shortcuts.js");
  await runShortcut("open-card", { id });
}"""


def open_card(browser, tab):
    browser.in_extension(RUN_COMMAND, browser.tab_id(tab))


def box_in_card(browser, tab, selector=".card"):
    locate = "(root, selector) => root.querySelector(selector).getBoundingClientRect().toJSON()"
    return in_card(browser, tab, locate, selector)


def enter_card(browser, tab):
    box = box_in_card(browser, tab)
    tab.move_mouse(int(box["left"] + 30), int(box["bottom"] - 4))


def double_click_in_card(browser, tab, selector):
    box = box_in_card(browser, tab, selector)
    x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
    if browser.name == "chromium":
        tab.page.mouse.dblclick(x, y)
    else:
        tab.move_mouse(x, y)
        ActionChains(tab.driver).double_click().perform()
