import pytest

from tests.browser.pages import Learner


@pytest.fixture
def learner(browser, backend):
    learner = Learner(browser, backend.client)
    yield learner
    learner.forget()
