"""Reads the list of sources, and gives the address of each of their files."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

_LIST = Path(__file__).with_name("sources.toml")


class Target(NamedTuple):
    """One file of the data folder."""

    path: str
    inputs: list[str]
    converter: str
    options: dict[str, Any]


class Location(NamedTuple):
    address: str
    members: str | None = None
    """For an archive, the pattern of the files that are wanted from it."""


@dataclass(frozen=True)
class Source:
    """Either a commit of a GitHub repository, or a version of an npm package with its checksum."""

    name: str
    credit: str
    licence: str
    targets: list[Target]
    repository: str = ""
    commit: str = ""
    package: str = ""
    version: str = ""
    sha256: str = ""

    def locate(self, path: str) -> Location:
        if self.package:
            address = f"https://registry.npmjs.org/{self.package}/-/{self.package}-{self.version}.tgz"
            return Location(address, f"package/{path}")
        file, _, members = path.partition("!")
        if "*" in file:
            # GitHub lists no folder at a plain address, so the whole commit has to be fetched.
            top_folder = f"{self.repository.partition('/')[2]}-{self.commit}"
            address = f"https://codeload.github.com/{self.repository}/tar.gz/{self.commit}"
            return Location(address, f"{top_folder}/{file}")
        return Location(
            f"https://raw.githubusercontent.com/{self.repository}/{self.commit}/{file}", members or None
        )


class Catalogue(NamedTuple):
    sources: list[Source]
    left_out: dict[str, str]
    """By path, why a file is not gathered and which command needs it."""


def read_catalogue() -> Catalogue:
    listed = tomllib.loads(_LIST.read_text(encoding="utf-8"))
    sources = []
    for fields in listed["source"]:
        targets = [
            Target(path, entry.pop("from"), entry.pop("as", "unchanged"), entry)
            for path, entry in fields.pop("files").items()
        ]
        sources.append(Source(targets=targets, **fields))
    return Catalogue(sources, listed["left_out"])
