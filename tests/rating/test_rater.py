from lisible.rating.network import TextNetwork
from lisible.rating.sentences import model
from lisible.runtime.models import InstalledModels
from lisible.runtime.rater import LocalRater

SENTENCES = [f"Nous avons vu {count} oiseaux{' et des arbres' * (count % 9)}." for count in range(300)]


def fresh_rater():
    return LocalRater(models=InstalledModels())


def test_a_big_job_scores_as_single_sentences_do():
    together = fresh_rater().rate_sentences(SENTENCES, "fr")
    fresh = fresh_rater()
    assert [each.score for each in together[::13]] == [
        fresh.rate_sentences([each], "fr")[0].score for each in SENTENCES[::13]
    ]


def test_the_cache_spares_the_model_and_stays_bounded(monkeypatch):
    monkeypatch.setattr(model, "CACHED_SCORES", 10)
    rater = fresh_rater()
    scored, start = [], TextNetwork.start
    monkeypatch.setattr(TextNetwork, "start", lambda self, texts: scored.extend(texts) or start(self, texts))
    for batch in (SENTENCES[:1] * 2, SENTENCES[:1], SENTENCES[1:11], SENTENCES[:1]):
        rater.rate_sentences(batch, "fr")
    assert scored.count(SENTENCES[0]) == 2


def test_sentences_are_slices_of_their_block(rater):
    block = "🙂 Il pleut. Je reste ici."
    [rated] = rater.rate_text([block]).blocks
    assert [each.text for each in rated.sentences] == ["🙂 Il pleut.", "Je reste ici."]
    assert rated.starts == [0, 12]
