"""The videos that the stand-in plays."""

from tests.subtitles.tracks import automatic_json3, in_turn, json3, spoken

EASY = "Il fait beau et je mange une pomme."
HARD = "La fonte du pergélisol engendre des éboulements dont l’ampleur contraint les autorités à légiférer."
LAST = "Tu aimes le chocolat ?"
ENGLISH = "My cat is on the table and I am happy."

# The easy sentence lasts from 1 s to 3 s, the hard one from 3 s to 7 s, and the last from 7 s to 9 s.
MANUAL = json3(
    in_turn(
        "Il fait beau et\nje mange une pomme.",
        "La fonte du pergélisol engendre\ndes éboulements dont l’ampleur",
        "[Musique] contraint les autorités à légiférer.",
        "- Tu aimes le chocolat ?",
    )
)
TRANSLATED = json3(in_turn(ENGLISH, cue_ms=8000))
AUTOMATIC = automatic_json3(spoken([EASY, HARD, LAST]))


def levels_by_word(client, *sentences, lang="fr"):
    """Each word with the level of its whole sentence, as the server gives it."""
    results = client.post("/v1/sentences", json={"sentences": sentences, "lang": lang}).json()["results"]
    return [
        (word, result["level"])
        for sentence, result in zip(sentences, results, strict=True)
        for word in sentence.split()
    ]
