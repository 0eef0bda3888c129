"""The core must run where a network answers later, as it does in a browser."""

import asyncio
import json

from lisible.rating import replies
from lisible.rating.learner import Knowledge, Learner
from lisible.rating.rater import Rater
from lisible.runtime import network
from lisible.runtime.models import InstalledModels

BLOCKS = ["🙂 Il pleut. Nous resterons néanmoins au jardin.", "The train will be here soon."]


class Beginner(Learner):
    def knowledge(self, lang):
        return Knowledge("A1")


def test_the_core_gives_the_servers_reply_when_its_networks_suspend_it(client, monkeypatch):
    for lang in ("fr", "en"):
        client.post("/v1/learner", json={"lang": lang, "level": "A1"})
    expected = client.post("/v1/text", json={"blocks": BLOCKS}).json
    models, waits = InstalledModels(), []
    for lang in ("fr", "en"):
        models.sentences(lang, "reader")

    def start_later(work):
        async def result():
            waits.append(await asyncio.sleep(0))
            return work()

        return result

    monkeypatch.setattr(network, "beside", start_later)
    reply = asyncio.run(replies.text_reply(Rater(models, Beginner()), BLOCKS, "auto", "reader", None, True))
    assert waits
    assert json.loads(json.dumps(reply, default=replies.writable)) == expected
