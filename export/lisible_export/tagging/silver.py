"""Has the teacher tag unlabelled sentences, and keeps its work so that a run can be resumed."""

import json
import random
from collections import Counter
from functools import cache
from pathlib import Path

from lisible.languages import Lang
from lisible.text.tokens import find_tokens
from lisible_export.corpora import read_json_lines, unlabelled_sentences
from lisible_export.languages.facts import TaggerRecipe
from lisible_export.tagging.conjugations import Conjugations
from lisible_export.tagging.teacher import Teacher
from lisible_export.tagging.treebanks import Tagged
from lisible_export.training import progress

_SENTENCES_A_FILE = 5000
# A sentence teaches little once each of its words has been seen this often.
_ENOUGH_USES = 12
_SHARE_KEPT_ANYWAY = 0.12


def tag_set(gold: list[list[Tagged]], conjugations: Conjugations) -> list[str]:
    counts = Counter(token.tag for sentence in gold for token in sentence if token.tag)
    verb_forms = {reading.verb_form for readings in conjugations.values() for reading in readings}
    listed = {f"{pos}.{form}" for pos in ("VERB", "AUX") for form in verb_forms}
    return sorted({tag for tag, count in counts.items() if count >= 10} | listed)


def silver_sentences(
    data: Path,
    lang: Lang,
    gold: list[list[Tagged]],
    conjugations: Conjugations,
    recipe: TaggerRecipe,
    work: Path,
) -> list[list[Tagged]]:
    @cache
    def teacher() -> Teacher:
        model = Teacher(recipe.encoder, tag_set(gold, conjugations), conjugations)
        model.learn(gold, recipe.teacher_epochs, work / f"{lang}-teacher.pt")
        return model

    work.mkdir(parents=True, exist_ok=True)
    pool = cache(lambda: _varied_sentences(data, lang))
    paths = [work / f"{lang}-silver-{number}.jsonl" for number in range(recipe.silver_files)]
    for number, path in enumerate(paths):
        if not path.exists():
            texts = pool()[number * _SENTENCES_A_FILE :][:_SENTENCES_A_FILE]
            forms = [[token.form for token in find_tokens(text, lang)] for text in texts]
            rows = [{"forms": f, "tags": tags} for f, tags in zip(forms, teacher().tag(forms), strict=True)]
            path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
            progress.print(f"{path.stem}: tagged {sum(map(len, forms))} tokens")
    rows = [row for path in paths for row in read_json_lines(path)]
    return [list(map(Tagged, row["forms"], row["tags"], strict=False)) for row in rows]


def _varied_sentences(data: Path, lang: Lang) -> list[str]:
    # The treebanks' own text is left out, since it holds their dev sentences.
    sources = unlabelled_sentences(data, lang)
    texts = [text for source, texts in sources.items() if not source.startswith("ud-") for text in texts]
    rng = random.Random(0)
    rng.shuffle(texts)
    uses = Counter[str]()
    kept = []
    for text in texts:
        words = [word for word in text.split() if word.isalpha() and word.islower()]
        if words and (min(uses[word] for word in words) < _ENOUGH_USES or rng.random() < _SHARE_KEPT_ANYWAY):
            uses.update(words)
            kept.append(text)
    return kept
