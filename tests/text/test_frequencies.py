import platformdirs
import pytest
import wordfreq

from lisible.runtime.frequencies import commonest_words

COMMONEST = ["de", "la", "le"]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def test_frequencies_are_kept_and_made_again_when_damaged(cache, monkeypatch):
    assert commonest_words("fr", 3) == COMMONEST
    [kept] = cache.glob("*/commonest-fr*")
    kept.write_bytes(kept.read_bytes()[:1000])
    assert commonest_words("fr", 3) == COMMONEST
    monkeypatch.delattr(wordfreq, "read_cBpack")
    assert commonest_words("fr", 3) == COMMONEST


def test_frequencies_need_no_cache_folder(cache):
    cache.write_text("A file stands where the folder should.")
    assert commonest_words("fr", 3) == COMMONEST
