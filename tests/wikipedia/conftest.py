import pytest

from tests.wikipedia.stand_in import StandIn


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setattr("lisible.sources.wikipedia.api._quiet_until", {})
    monkeypatch.delenv("LISIBLE_CONTACT", raising=False)
    with StandIn() as running:
        monkeypatch.setenv("LISIBLE_WIKIPEDIA_API", running.api)
        yield running
