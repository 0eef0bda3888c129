"""Parses the XML of a caption track, without resolving entities."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from lisible.files.subtitles.cues import create_damaged_track_error


def parse_xml(text: str, format_name: str) -> Element:
    try:
        root: Element = ElementTree.fromstring(text.lstrip("\ufeff \t\r\n"))
    except ParseError, DefusedXmlException:
        raise create_damaged_track_error(format_name) from None
    return root
