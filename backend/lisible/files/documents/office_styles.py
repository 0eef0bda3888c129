"""The character formatting of DOCX and ODT that changes which text is read."""

from collections.abc import Mapping
from typing import TypedDict

_MAX_INHERITANCE_DEPTH = 20

Attributes = Mapping[str, str]


class TextFormat(TypedDict, total=False):
    """A missing key is inherited."""

    is_hidden: bool
    is_superscript: bool


class StyleSheet:
    def __init__(self) -> None:
        self._styles: dict[str, tuple[str, TextFormat]] = {}

    def add_style(self, name: str, parent_name: str) -> TextFormat:
        """Define the style `name`, and return its empty format for the caller to fill."""
        self._styles[name] = parent_name, TextFormat()
        return self._styles[name][1]

    def resolve_format(self, name: str) -> TextFormat:
        """Return the format of the style `name`, with what it inherits. Parents may form a cycle."""
        text_format = TextFormat()
        for _ in range(_MAX_INHERITANCE_DEPTH):
            if not name or name not in self._styles:
                break
            name, own_format = self._styles[name]
            text_format = own_format | text_format
        return text_format


def parse_word_property(tag: str, attributes: Attributes) -> TextFormat:
    """Parse one child of `w:rPr`."""
    if tag == "vanish":
        return {"is_hidden": get_attribute(attributes, "val") not in ("0", "false", "off")}
    if tag == "vertAlign":
        return {"is_superscript": get_attribute(attributes, "val") == "superscript"}
    return {}


def parse_opendocument_properties(attributes: Attributes) -> TextFormat:
    """Parse the attributes of `style:text-properties`."""
    text_format = TextFormat()
    if display := get_attribute(attributes, "display"):
        text_format["is_hidden"] = display == "none"
    # The value is `super`, `sub` or a percentage, such as `33% 58%` or `-33% 58%`.
    if position := get_attribute(attributes, "text-position"):
        text_format["is_superscript"] = not position.startswith(("sub", "-", "0"))
    return text_format


def get_attribute(attributes: Attributes, local_name: str) -> str:
    """Return the attribute `local_name` of any namespace, or "" if it is missing."""
    # On an lxml element, `items()` takes quadratic time in the attribute count.
    return next((attributes[name] for name in attributes if name.endswith(f"}}{local_name}")), "")
