from lisible.runtime.models import installed_models
from lisible.runtime.threads import finish


def analyser(lang):
    return installed_models().grammar(lang)


def analyse(sentence, lang):
    return finish(analyser(lang).analyse([sentence]))[0]


def marked(sentence, lang, kind):
    """The words of each of the sentence's `structures` or `expressions`, by id or lemma."""
    analysis = analyse(sentence, lang)
    return {
        getattr(found, "id", None) or found.lemma: " ".join(sentence[a:b] for a, b in analysis.spans(tokens))
        for found, tokens in getattr(analysis, kind)
    }
