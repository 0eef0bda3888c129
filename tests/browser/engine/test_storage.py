"""The engine in private windows, and when its storage is refused or full."""

import json

import pytest

from tests.browser.engine.test_life import lemmas_in, open_article, save
from tests.browser.harness import BROWSERS, wait_until
from tests.browser.pages import painted
from tests.browser.samples import FRENCH_ARTICLE
from tests.learner.wikdict import wikdict_bytes

SENTENCE = "Le chien dort dans sa niche."
LOOKUP = {"lang": "fr", "sentence": SENTENCE, "start": 22, "end": 27}
GRANT_PRIVATE_BROWSING = """
  const { ExtensionPermissions } = ChromeUtils.importESModule(
    "resource://gre/modules/ExtensionPermissions.sys.mjs",
  );
  const permissions = ["internal:privateBrowsingAllowed"];
  return ExtensionPermissions.add(arguments[0], { permissions, origins: [] });
"""
SAVE_AND_CORRECT = """async ([url, sentence]) => {
  const tab = (await chrome.tabs.query({ status: "complete" })).find((candidate) => candidate.url === url);
  if (!tab) return null;
  const [{ result }] = await chrome.scripting.executeScript({
    target: { tabId: tab.id },
    args: [sentence],
    func: async (sentence) => {
      const send = (path, json) => chrome.runtime.sendMessage({ type: "server", payload: { path, json } });
      const page = { sentence, source: location.href, title: "A private page" };
      await send("/v1/learner/saved", { lang: "fr", lemma: "niche", exact: true, ...page });
      return send("/v1/feedback", { lang: "fr", sentence, level: "C1" });
    },
  });
  return { incognito: tab.incognito, ...result };
}"""


def set_permanent_private_browsing(profile, is_enabled):
    """Set Firefox's "Never remember history" for the next start."""
    directory = profile.folder / "profile"
    directory.mkdir(exist_ok=True)
    preferences = {
        "browser.privatebrowsing.autostart": is_enabled,
        # Otherwise Firefox deletes a temporary add-on's storage when it quits.
        "extensions.webextensions.keepStorageOnUninstall": True,
        "extensions.webextensions.keepUuidOnUninstall": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (directory / "user.js").write_text("".join(lines))


@pytest.fixture(autouse=True)
def allow_private_browsing(monkeypatch):
    """Grant Firefox's "Run in Private Windows" first, since a later grant reloads the add-on."""
    install = BROWSERS["firefox"].install

    def grant_and_install(browser):
        manifest = json.loads((browser.extension / "manifest.json").read_text(encoding="utf-8"))
        with browser.driver.context("chrome"):
            browser.driver.execute_script(
                GRANT_PRIVATE_BROWSING, manifest["browser_specific_settings"]["gecko"]["id"]
            )
        install(browser)

    monkeypatch.setattr(BROWSERS["firefox"], "install", grant_and_install)


def patch_extension(profile, path, old, new):
    file = profile.extension / "extension" / path
    source = file.read_text(encoding="utf-8")
    assert old in source
    file.write_text(source.replace(old, new), encoding="utf-8")


def test_private_window_stores_only_the_word(profile, web):
    profile.install()
    url = web.serve("/private-article", FRENCH_ARTICLE)
    if profile.name == "firefox":
        set_permanent_private_browsing(profile, True)
        browser = profile.start()
        browser.open(url)
    else:
        browser = profile.start()
        browser.open("chrome://extensions").evaluate(
            """async (extensionId) => {
              const api = chrome.developerPrivate;
              await api.updateProfileConfiguration({ inDeveloperMode: true });
              await api.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
            }""",
            browser.extension_url.split("/")[2],
        )
        browser.update_extension()
        browser.in_extension("(url) => chrome.windows.create({ url, incognito: true })", url)
    response = wait_until(lambda: browser.in_extension(SAVE_AND_CORRECT, [url, SENTENCE]))
    assert (response["incognito"], response["error"]["code"]) == (True, "private_window")
    backup = profile.engine.client.get("/v1/learner/backup").json()
    [word] = backup["saved"]
    assert [word[field] for field in ("lemma", "sentence", "source", "title")] == ["niche", "", "", ""]
    assert backup["feedback"] == []


@pytest.mark.parametrize("profile", ["firefox"], indirect=True)
def test_never_remember_history_rates_and_keeps_words_until_it_is_turned_off(profile, web):
    def restart_browser(is_private):
        profile.browser.quit()
        set_permanent_private_browsing(profile, is_private)
        profile.start()
        return profile.engine.client

    profile.install()
    set_permanent_private_browsing(profile, False)
    profile.start()
    save(profile.engine.client, "falaise")

    client = restart_browser(is_private=True)
    article = open_article(profile.browser, web)
    wait_until(lambda: painted(article))
    save(client, "ruisseau")
    client.post(
        "/v1/dictionaries/file?pair=fr-en", content=wikdict_bytes({"niche": "kennel"})
    ).raise_for_status()
    profile.browser.open_extension("options").wait_for_text("ruisseau", "#words")

    client = restart_browser(is_private=True)
    assert "ruisseau" in lemmas_in(client, "saved")
    assert client.post("/v1/lookup", json=LOOKUP).json()["meanings"] == ["kennel"]

    client = restart_browser(is_private=False)
    assert lemmas_in(client, "saved") == {"falaise", "ruisseau"}
    assert client.post("/v1/lookup", json=LOOKUP).json()["meanings"] == ["kennel"]
    assert profile.browser.stored("file:/home/lisible/learner.sqlite3") is None


def test_failed_commit_is_rolled_back_and_rating_continues(profile):
    profile.install()
    # Simulates a disk that has no room for a file above 100 KB.
    statement = "const transaction = database.transaction(FILES"
    failure = """if (changedFiles.some((file) => file.content.length > 1e5))
      throw new DOMException("", "QuotaExceededError");"""
    patch_extension(profile, "engine/indexed-db.js", statement, failure + statement)
    profile.start()
    client = profile.engine.client
    save(client, "falaise")
    details = dict.fromkeys(("meaning", "sentence", "source", "title"), "字" * 9000)
    response = client.post("/v1/learner/saved", json={"lang": "fr", "lemma": "niche", **details})
    assert (response.status_code, response.json()["error"]["code"]) == (507, "disk_full")
    assert client.get("/v1/health").json()["ready"]
    assert client.post("/v1/lookup", json=LOOKUP).json()["saved"] is False
    save(client, "ruisseau")
    assert lemmas_in(client, "saved") == {"falaise", "ruisseau"}


def test_pages_are_rated_when_no_storage_opens(profile, web):
    profile.install()
    patch_extension(profile, "engine/indexed-db.js", '"lisible", 1', '"lisible", 0')
    patch_extension(profile, "engine/fallback-storage.js", "local.getKeys", "local.missingFunction")
    article = open_article(profile.start(), web)
    wait_until(lambda: painted(article))
    response = profile.engine.client.post("/v1/learner", json={"lang": "fr", "level": "B1"})
    assert (response.status_code, response.json()["error"]["code"]) == (507, "storage_failed")
