import pytest

from tests.browser.pages import Learner
from tests.browser.youtube import YouTube
from tests.browser.youtube.talks import AUTOMATIC, MANUAL, TRANSLATED


@pytest.fixture
def youtube(browser, web):
    youtube = YouTube(browser, web)
    youtube.tracks = {
        "manual": MANUAL,
        "auto": AUTOMATIC,
        "english": TRANSLATED,
        ("manual", "en"): TRANSLATED,
    }
    return youtube


@pytest.fixture
def viewer(browser, backend):
    """A learner at A1."""
    viewer = Learner(browser, backend.client)
    viewer.set_level("A1")
    yield viewer
    viewer.forget()
