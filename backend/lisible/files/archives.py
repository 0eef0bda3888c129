"""The ZIP archives behind XLSX, DOCX, ODT and EPUB, opened within limits."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZipFile

from lisible.errors import LisibleError
from lisible.files import limits

# lxml ships no types.
Element = Any


@contextmanager
def naming_damage(what: str) -> Iterator[None]:
    """Parsers fail on a damaged file with every kind of exception. To the user they are all one cause."""
    try:
        yield
    except LisibleError:
        raise
    except Exception as error:
        message = f"This {what} is damaged or cut short. Save or download it again."
        raise LisibleError("damaged_file", message, 422) from error


def open_archive(data: bytes, max_unpacked_bytes: int | None = None) -> ZipFile:
    """`zipfile` never unpacks more than a member declares, so the declared sizes can be trusted."""
    with naming_damage("file"):
        archive = ZipFile(io.BytesIO(data))
    members = archive.infolist()
    limits.refuse_above(len(members), limits.MAX_ARCHIVE_MEMBERS, "parts")
    unpacked = sum(member.file_size for member in members)
    limits.refuse_above_size(
        unpacked, max_unpacked_bytes or limits.MAX_UNPACKED_BYTES, "Unpacked, this file is"
    )
    if any(member.flag_bits & 1 for member in members):
        raise encrypted("archive")
    return archive


def open_member(archive: ZipFile, name: str) -> IO[bytes]:
    size = archive.getinfo(name).file_size
    limits.refuse_above_size(size, limits.MAX_MARKUP_BYTES, "Unpacked, the text of this file is")
    return archive.open(name)


def read_member(archive: ZipFile, name: str) -> bytes:
    with open_member(archive, name) as member:
        return member.read()


def read_xml(archive: ZipFile, name: str) -> Element:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(read_member(archive, name), parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise too_deep() from None
        raise


def too_deep() -> LisibleError:
    return LisibleError("too_deep", f"This file's markup is nested over {limits.MAX_NESTING} deep.", 413)


def encrypted(what: str) -> LisibleError:
    message = f"This {what} is encrypted. Save a copy without a password, and rate that."
    return LisibleError("encrypted_file", message, 422)
