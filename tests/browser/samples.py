"""Pages for the tests of the toolbar, the popup and the options."""

from tests.browser.harness import Reply
from tests.learner.wikdict import wikdict_bytes

FRENCH_ARTICLE = """<!doctype html><html lang="fr"><title>Le pain</title><article>
<p>J’aime le pain. Le matin, je vais à la boulangerie avec ma fille. Nous achetons deux croissants.</p>
<p>Depuis que le boulanger a changé sa recette, les clients font la queue devant la porte.
Ce succès s’explique en partie par une fermentation lente, qui développe les arômes.</p>
<p>L’essor de la panification industrielle a néanmoins fragilisé un savoir-faire artisanal dont la
transmission reposait sur l’apprentissage. Mon père a un vieux grimoire. Ma sœur mange une pomme.
Le chat dort sous la charmille.</p></article>"""

GERMAN_ARTICLE = """<!doctype html><html lang="de"><title>Brot</title><article>
<p>Seit der Bäcker sein Rezept geändert hat, stehen die Kunden jeden Morgen vor der Tür Schlange.
Dieser Erfolg erklärt sich zum Teil durch eine langsame Gärung, die den Geschmack verbessert.</p>
<p>Der Aufstieg der industriellen Brotherstellung hat jedoch ein Handwerk geschwächt, dessen Weitergabe
auf der Lehre beruhte. Viele kleine Betriebe mussten in den letzten Jahren schließen.</p></article>"""

ITALIAN_ARTICLE = """<!doctype html><html lang="it"><title>Pane</title><article>
<p>Da quando il fornaio ha cambiato la sua ricetta, i clienti fanno la fila davanti alla porta.
Questo successo si spiega in parte con una lievitazione lenta, che sviluppa gli aromi.</p></article>"""


def serve_dictionary(web, pair, entries):
    """Where the test server looks, and at WikDict's own address, which the browser asks of the stand-in."""
    for folder in ("/wikdict", "https://download.wikdict.com/dictionaries/sqlite/2"):
        web.serve(f"{folder}/{pair}.sqlite3", Reply(wikdict_bytes(entries), "application/octet-stream"))
