import pytest

import lisible  # noqa: F401 (disables ONNX Runtime's telemetry before a test module imports it)
from tests.live_server import LiveServer


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has its own user-data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LISIBLE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def rater():
    from lisible.learner.rater import shared_rater

    return shared_rater()


@pytest.fixture
def app(rater):
    from lisible.server.app import create_app

    return create_app(rater)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real `lisible serve`, shared by all tests. A test that stops it must start it again."""
    with LiveServer(tmp_path_factory.mktemp("server-home")) as running:
        yield running


@pytest.fixture
def own_server(home):
    """The real `lisible serve` for one test, on that test's user-data folder."""
    with LiveServer(home) as running:
        yield running
