import pytest


@pytest.fixture
def app(browser, live_server, learner):
    tab = browser.open(f"http://127.0.0.1:{live_server.port}/")
    tab.wait_for_text("How hard is it?")
    yield tab
    tab.evaluate("() => localStorage.clear()")
    for lesson in live_server.client.get("/v1/lessons").json()["lessons"]:
        live_server.client.post(f"/v1/lessons/{lesson['id']}/delete", json={})
    for correction in learner.get("/v1/feedback").json()["sentences"]:
        learner.post("/v1/feedback", json=correction | {"level": None})
