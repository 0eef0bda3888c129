"""The release, and the version of the HTTP interface that the extension must match."""

VERSION = "0.3.0"
API_VERSION = 1
