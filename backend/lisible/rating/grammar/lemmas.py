"""The lemma of a form, once its part of speech is known."""

from collections.abc import Iterator, Mapping

WHOLE_WORD = "^"
OPEN_CLASSES = frozenset({"NOUN", "VERB", "AUX", "ADJ", "ADV"})


def rule_group(tag: str) -> str:
    """All forms of a verb share their rules, so that a wrong tense still gives the right lemma."""
    return "VERB" if tag.startswith(("VERB", "AUX")) else tag


def candidate_lemmas(rules: Mapping[str, Mapping[str, str]], form: str, tag: str) -> Iterator[str]:
    """Likeliest first. A rule such as `ies: 3y` says, for an ending, how much to cut and what to add.

    A verb's own tag holds only the forms that belong to two verbs, such as `vit` or `saw`.
    """
    marked, group = WHOLE_WORD + form, rule_group(tag)
    if group != tag and (rule := rules.get(tag.replace("AUX", "VERB"), {}).get(marked)):
        yield apply_rule(rule, form)
    by_ending = rules.get(group, {})
    for start in range(len(marked) + 1):
        if rule := by_ending.get(marked[start:]):
            yield apply_rule(rule, form)


def apply_rule(rule: str, form: str) -> str:
    added = rule.lstrip("0123456789")
    return form[: max(0, len(form) - int(rule[: len(rule) - len(added)]))] + added


def rule_for(form: str, lemma: str) -> str:
    shared = next(size for size in range(len(lemma), -1, -1) if form.startswith(lemma[:size]))
    return f"{len(form) - shared}{lemma[shared:]}"
