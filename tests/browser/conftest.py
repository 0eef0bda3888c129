"""A test that asks for `browser` runs in Chromium and in Firefox, against the real server.

One that also asks for `backend` or `learner` runs again in the packages, against their engine, unless it
needs `live_server` or the `wire` in front of it.
"""

import pytest

from tests.browser.harness import (
    BROWSERS,
    Engine,
    Server,
    Web,
    Wire,
    build_packages,
    copy_extension,
    package_for,
)


def pytest_generate_tests(metafunc):
    needs = metafunc.fixturenames
    if "running_browser" in needs:
        kinds = ["", "-engine"] if "backend" in needs and "live_server" not in needs else [""]
        # Always in this order, so that pytest starts each browser once.
        names = [name + kind for kind in kinds for name in BROWSERS]
        metafunc.parametrize("running_browser", names, indirect=True, scope="session")


@pytest.fixture(scope="session")
def live_server(tmp_path_factory, web):
    server = Server(tmp_path_factory.mktemp("home"), {"LISIBLE_DICTIONARY_URL": f"{web.origin}/wikdict/"})
    yield server
    server.kill()


@pytest.fixture(scope="session")
def wire(live_server):
    wire = Wire(live_server)
    yield wire
    wire.close()


@pytest.fixture(scope="session")
def web():
    web = Web()
    yield web
    web.close()


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    return build_packages(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def running_browser(request, tmp_path_factory, web, downloads):
    name, _, engine = request.param.partition("-")
    source = {"source": package_for(name, request.getfixturevalue("packages"))} if engine else {}
    extension = copy_extension(tmp_path_factory.mktemp("extension"), default_port=web.port, **source)
    browser = BROWSERS[name](extension, web, downloads)
    yield browser
    browser.quit()


@pytest.fixture
def browser(running_browser, request):
    wire = request.getfixturevalue("wire")
    wire.reset()
    running_browser.store(port=wire.port)
    wire.cut = running_browser.stored("runsIn") == "browser"
    yield running_browser
    running_browser.reset()


@pytest.fixture
def backend(browser, request):
    """The server or the engine: whichever this browser uses."""
    return (
        Engine(browser) if browser.stored("runsIn") == "browser" else request.getfixturevalue("live_server")
    )


@pytest.fixture
def learner(backend):
    """The back end's client, for a test that writes to the learner's data: this clears up after it."""
    client = backend.client
    yield client
    for lang in ("fr", "en"):
        client.post("/v1/learner", json={"lang": lang, "level": None})
    for path, removal in (("/v1/learner/words", {"mark": None}), ("/v1/learner/saved", {"saved": False})):
        while words := client.get(path).json()["words"]:
            for word in words:
                reply = client.post(path, json={"lang": word["lang"], "lemma": word["lemma"], **removal})
                reply.raise_for_status()
    for dictionary in client.get("/v1/dictionaries").json()["installed"]:
        client.delete(f"/v1/dictionaries/{dictionary['pair']}")
