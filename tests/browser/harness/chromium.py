import atexit
import contextlib
from functools import cache

import psutil
from playwright.sync_api import Error, sync_playwright

from tests.polling import TIMEOUT_SECONDS

from .driver import WINDOW, Browser, Tab
from .programs import find_program


@cache
def playwright():
    """A thread can run only one, however many browsers it drives."""
    running = sync_playwright().start()
    atexit.register(running.stop)
    return running


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page

    def goto(self, url):
        self.page.goto(url)

    def evaluate(self, function, argument=None, *, frame=None):
        target = self.page.query_selector(frame).content_frame() if frame else self.page
        return target.evaluate(function, argument)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def move_mouse(self, x, y):
        self.page.mouse.move(x, y)

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def press(self, keys):
        self.page.keyboard.press(keys)

    def type(self, text):
        self.page.keyboard.type(text)

    def choose_file(self, selector, path):
        self.page.set_input_files(selector, path)

    def screenshot(self, path, selector=None):
        (self.page.locator(selector) if selector else self.page).screenshot(path=path)

    def close(self):
        self.page.close()


class Chromium(Browser):
    name = "chromium"

    def __init__(
        self,
        extension,
        web,
        downloads,
        *,
        profile="",
        is_new=True,
        flags=("--headless=new",),
        **context_options,
    ):
        self.context = playwright().chromium.launch_persistent_context(
            profile,
            executable_path=find_program("chromium", "chromium-browser"),
            headless=False,
            downloads_path=downloads,
            ignore_default_args=["--disable-extensions"],
            args=[
                *flags,
                f"--load-extension={extension}",
                f"--proxy-server=127.0.0.1:{web.port}",
                "--ignore-certificate-errors",
                "--autoplay-policy=no-user-gesture-required",
            ],
            **{"viewport": WINDOW, **context_options},
        )
        self.context.set_default_timeout(1000 * TIMEOUT_SECONDS)
        worker = next(iter(self.context.service_workers), None) or self.context.wait_for_event(
            "serviceworker"
        )
        self.extension_url = worker.url.split("/extension/")[0]
        super().__init__(is_new)

    def new_tab(self, *, own_window):
        return ChromiumTab(self.context.new_page())

    def find_tab(self, url):
        self.control.evaluate("() => 'Playwright learns of new tabs only while it is called'")
        return next((ChromiumTab(page) for page in self.context.pages if page.url.startswith(url)), None)

    def stop_background(self):
        session = self.context.new_cdp_session(self.control.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        session.detach()

    def update_extension(self):
        # As for a user, an unpacked extension reloads only in developer mode.
        settings = self.open("chrome://extensions")
        settings.evaluate(
            "() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })"
        )
        settings.evaluate("(id) => chrome.developerPrivate.reload(id)", self.extension_url.split("/")[2])
        settings.wait_for(
            "async () => (await chrome.developerPrivate.getExtensionsInfo())[0]?.state === 'ENABLED'"
        )
        self.open_control_page()

    def processes(self):
        session = self.context.browser.new_browser_cdp_session()
        listed = session.send("SystemInfo.getProcessInfo")["processInfo"]
        main = psutil.Process(next(each["id"] for each in listed if each["type"] == "browser"))
        return [main, *main.children(recursive=True)]

    def quit(self):
        # After a crash there may be nothing left to close.
        with contextlib.suppress(Error):
            self.context.close()
