"""Patterns over a sentence's tokens, in the notation that docs/grammar-patterns.md explains.

A token becomes four characters, for its tag, lemma, form and ending, and a pattern a regular expression.
"""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

_FIELDS = _TAG, _LEMMA, _FORM, _ENDING = range(4)
_WIDTH = len(_FIELDS)
# Each field has its own range of characters. The first stands for whatever no pattern names.
_FIRST_CODES = (0x100, 0x200, 0x1000, 0x800)
_UNNAMED = tuple(map(chr, _FIRST_CODES))
_ANY_TAG = f"[{chr(_FIRST_CODES[_TAG])}-{chr(_FIRST_CODES[_LEMMA] - 1)}]"
_PART = re.compile(r"@([\w-]+)(?::([^\s()]+))?")
_ITEM = re.compile(r'\(\?<?[!=]|\{\d+,\d+\}|[()/?<>^$]|(?:"[^"]+"|[^\s(){}/?<>"])+')
_NAMED_ENDING = re.compile(r"\*(\w+)")
_MOST_NEEDS = 5
_SYNTAX = {"(": "(?:", "/": "|", "<": "(", ">": ")"}

# Whether it is negated, and the characters that pass, by field.
_Test = tuple[bool, list[str]]
# Some token must pass all these tests. Each says whether it is negated, and which characters it names.
Need = tuple[tuple[bool, str], ...]


@dataclass(frozen=True, eq=False)
class TokenPattern:
    source: str
    needs: list[Need]
    """Most sentences do not meet them all, and are never searched."""

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        # Compiling all at the start would take longer than rating a page.
        return re.compile(self.source)

    def marked_tokens(self, code: str) -> list[tuple[int, ...]]:
        return [
            tuple([token for start, end in match.regs[1:] for token in range(start // _WIDTH, end // _WIDTH)])
            for match in self._compiled.finditer(code)
        ]


class TokenPatterns:
    """Patterns that share one way to write tokens."""

    def __init__(self, texts: Iterable[str], parts: Mapping[str, str], tags: Sequence[str]) -> None:
        self._codes: list[dict[str, str]] = [{} for _ in _FIELDS]
        self._tags_named: dict[str, str] = {}
        self._tests: dict[str, _Test] = {}
        for tag in tags:
            pos, dot, detail = tag.partition(".")
            for name in {tag, pos, dot + detail}:
                self._tags_named[name] = self._tags_named.get(name, "") + self._code_of(_TAG, tag)
        whole = {text: _with_parts(text, parts) for text in texts}
        endings = {ending for text in whole.values() for ending in _NAMED_ENDING.findall(text)}
        self._endings = tuple(sorted(endings, key=lambda ending: (-len(ending), ending)))
        self.by_text = {text: self._translate(written_out) for text, written_out in whole.items()}

    def code(self, form: str, lemma: str, tag: str) -> str:
        ending = next(filter(form.endswith, self._endings)) if form.endswith(self._endings) else ""
        # Most words are named by no pattern, and so share a few codes.
        return sys.intern(
            "".join(map(dict.get, self._codes, (tag, lemma, form, ending), _UNNAMED, strict=False))
        )

    def _code_of(self, field: int, value: str) -> str:
        codes = self._codes[field]
        return codes.setdefault(value, chr(_FIRST_CODES[field] + 1 + len(codes)))

    def _translate(self, text: str) -> TokenPattern:
        items = _ITEM.findall(text)
        source = []
        # For each open bracket: the bracket, and the needs of each of its choices so far.
        groups: list[tuple[str, list[list[Need]]]] = [("(", [[]])]
        for item, following in zip([*items, ")"], [*items[1:], "", ""], strict=True):
            needs: list[Need] = []
            if item[0] in "(<":
                groups.append((item, [[]]))
            elif item == "/":
                groups[-1][1].append([])
            elif item in ")>":
                bracket, choices = groups.pop()
                needs = [] if bracket.endswith("!") else _needs_of_choices(choices)
            elif item[0] not in "{?^$":
                tests = [self._test(test) for test in item.split("+") if test != "_"]
                needs = [tuple((negated, "".join(passing)) for negated, passing in tests)]
                item = _token_source(tests)
            if groups:
                source.append(_SYNTAX.get(item, item))
                if not following.startswith(("?", "{0")):
                    groups[-1][1][-1] += filter(_named_by, needs)
        if not needs or "<" not in items:
            raise ValueError(f"A pattern needs a marked word, and a word that is always there: {text}")
        return TokenPattern("".join(source), sorted(dict.fromkeys(needs), key=_breadth)[:_MOST_NEEDS])

    def _test(self, text: str) -> _Test:
        if text not in self._tests:
            passing = [""] * _WIDTH
            for field, codes in map(self._choice, text.removeprefix("!").split("|")):
                passing[field] += codes
            self._tests[text] = text[0] == "!", passing
        return self._tests[text]

    def _choice(self, text: str) -> tuple[int, str]:
        if text[0] == "[":
            return _LEMMA, self._code_of(_LEMMA, text[1:-1])
        if text[0] == "*":
            return _ENDING, "".join(self._code_of(_ENDING, e) for e in self._endings if e.endswith(text[1:]))
        if text[0] == "." or text[0].isupper():
            if text not in self._tags_named:
                raise ValueError(f"The tagger has no tag {text}.")
            return _TAG, self._tags_named[text]
        return _FORM, self._code_of(_FORM, text.strip('"'))


def _needs_of_choices(choices: list[list[Need]]) -> list[Need]:
    if len(choices) == 1:
        return choices[0]
    narrowest = [_named_by(min(needs, key=_breadth)) for needs in choices if needs]
    return [((False, "".join(narrowest)),)] if len(narrowest) == len(choices) else []


def _named_by(need: Need) -> str:
    """The characters of its narrowest test that is not negated."""
    return min((named for negated, named in need if not negated), key=_count_tags_first, default="")


def _breadth(need: Need) -> tuple[int, int]:
    return _count_tags_first(_named_by(need))


@cache
def _count_tags_first(characters: str) -> tuple[int, int]:
    return sum(ord(each) < _FIRST_CODES[_LEMMA] for each in characters), len(characters)


def _with_parts(text: str, parts: Mapping[str, str]) -> str:
    while "@" in text:
        text = _PART.sub(lambda part: parts[part[1]].strip().replace("%", part[2] or ""), text)
    return text


def _token_source(tests: list[_Test]) -> str:
    """The characters of one token that passes every test."""
    fields: dict[int, str] = {}
    ahead = ""
    for negated, passing in tests:
        used = {field: f"[{codes}]" for field, codes in enumerate(passing) if codes}
        if len(used) == 1 and not negated and fields.keys().isdisjoint(used):
            fields |= used
        else:
            choices = "|".join("." * field + codes for field, codes in used.items())
            ahead += f"(?{'!' if negated else '='}{choices})"
    fields.setdefault(_TAG, _ANY_TAG)
    return f"(?:{ahead}{''.join(fields.get(field, '.') for field in _FIELDS)})"
