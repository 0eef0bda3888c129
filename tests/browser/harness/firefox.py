import contextlib
import json
import re
import uuid

import psutil
from selenium import webdriver
from selenium.common import NoSuchWindowException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from .driver import WINDOW, Browser, Tab, wait_until
from .programs import find_program

CALL = """const [argument, done] = arguments;
Promise.resolve()
  .then(() => (%s)(argument))
  .then((value) => done({ value }), (error) => done({ error: `${error}` }));"""

IS_READY = """(selector) => {
  const node = document.querySelector(selector);
  return node?.checkVisibility() && !node.closest("[inert], :disabled");
}"""


def selenium_key(name):
    return name if len(name) == 1 else getattr(Keys, re.sub(r"(?<=.)(?=[A-Z])", "_", name).upper())


class FirefoxTab(Tab):
    def __init__(self, browser):
        self.browser = browser
        self.handle = browser.current = browser.driver.current_window_handle

    @property
    def driver(self):
        """The driver, turned to this tab."""
        if self.browser.current != self.handle:
            self.browser.driver.switch_to.window(self.handle)
            self.browser.current = self.handle
        return self.browser.driver

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, function, argument=None, *, frame=None):
        if frame:
            self.driver.switch_to.frame(self.find(frame))
        try:
            result = self.driver.execute_async_script(CALL % function, argument)
        finally:
            if frame:
                self.driver.switch_to.default_content()
        assert "error" not in result, result["error"]
        return result.get("value")

    def click(self, selector):
        """Waits as Playwright does: for a control that is shown and enabled, and is not being redrawn."""

        def press():
            self.wait_for(IS_READY, selector)
            with contextlib.suppress(StaleElementReferenceException):
                self.find(selector).click()
                return True
            return False

        wait_until(press)

    def move_mouse(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        actions.perform()

    def click_at(self, x, y):
        self.move_mouse(x, y)
        ActionChains(self.driver).click().perform()

    def press(self, keys):
        actions = ActionChains(self.driver)
        chord = [selenium_key(name) for name in keys.split("+")]
        for key in chord:
            actions.key_down(key)
        for key in reversed(chord):
            actions.key_up(key)
        actions.perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def choose_file(self, selector, path):
        self.find(selector).send_keys(str(path))

    def screenshot(self, path, selector=None):
        if selector:
            self.find(selector).screenshot(str(path))
        else:
            self.driver.save_screenshot(str(path))

    def close(self):
        if self.handle in self.browser.driver.window_handles:
            self.driver.close()


class Firefox(Browser):
    name = "firefox"

    def __init__(self, extension, web, downloads, *, profile=None, is_new=True):
        manifest = json.loads((extension / "manifest.json").read_text(encoding="utf-8"))
        self.extension = extension
        host = str(uuid.uuid5(uuid.NAMESPACE_URL, str(extension)))
        self.extension_url = f"moz-extension://{host}"
        options = webdriver.FirefoxOptions()
        options.binary_location = find_program("firefox", "firefox-esr")
        options.accept_insecure_certs = True
        options.add_argument("--headless")
        if profile:
            profile.mkdir(exist_ok=True)
            options.add_argument("--profile")
            options.add_argument(str(profile))
        preferences = {
            "extensions.webextensions.uuids": json.dumps(
                {manifest["browser_specific_settings"]["gecko"]["id"]: host}
            ),
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": web.port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": web.port,
            "extensions.webextOptionalPermissionPrompts": False,
            "media.autoplay.default": 0,
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "dom.ipc.processPrelaunch.enabled": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        # The flag lets the driver open the extension's own pages.
        service = webdriver.FirefoxService(
            find_program("geckodriver"), service_args=["--allow-system-access"]
        )
        self.driver = webdriver.Firefox(options, service)
        self.driver.set_window_size(WINDOW["width"], WINDOW["height"] + 85)
        self.home = FirefoxTab(self)
        self.install()
        # The driver would take the first-run page for a window of its own that opens at the same moment.
        wait_until(lambda: not is_new or len(self.driver.window_handles) > 1)
        super().__init__(is_new)

    def install(self):
        # Selenium's own method would first zip the whole package.
        self.home.driver.execute("INSTALL_ADDON", {"path": str(self.extension), "temporary": True})

    def new_tab(self, *, own_window):
        self.home.driver.switch_to.new_window("window" if own_window else "tab")
        return FirefoxTab(self)

    def find_tab(self, url):
        for handle in set(self.driver.window_handles) - {tab.handle for tab in self.tabs}:
            with contextlib.suppress(NoSuchWindowException):
                self.driver.switch_to.window(handle)
                tab = FirefoxTab(self)
                if self.driver.current_url.startswith(url):
                    return tab
        return None

    def stop_background(self):
        with self.home.driver.context("chrome"):
            self.driver.execute_script(
                "return WebExtensionPolicy.getByHostname(arguments[0]).extension.terminateBackground("
                "{ ignoreDevToolsAttached: true, disableResetIdleForTest: true })",
                self.extension_url.split("/")[2],
            )

    def update_extension(self):
        self.control.close()
        self.install()
        self.open_control_page()

    def processes(self):
        main = psutil.Process(self.driver.capabilities["moz:processID"])
        return [main, *main.children(recursive=True)]

    def quit(self):
        self.driver.quit()
