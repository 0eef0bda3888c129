"""The build's steps that run under Pyodide: bytecode must come from the Python that will run it."""

import gzip
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WHEELS, CODE, OUTPUT = Path("/wheels"), Path("/code"), Path("/output")
BUILD_ONLY = ("wordfreq/", "msgpack/", "bin/")
LIBRARY_DATA = "chardet/models/*.bin"
NEVER_IMPORTED = (
    *("_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/", "pydoc.py", "pdb.py", "doctest.py", "pydantic/v1/"),
    *(f"numpy/{name}/" for name in ("f2py", "fft", "random", "testing", "polynomial", "_pyinstaller")),
)


def _bytecode(source: bytes, path: str) -> bytes:
    """Without docstrings, and with a header that ties it to no source file or date."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(name: str, content: bytes) -> None:
    (OUTPUT / name).parent.mkdir(parents=True, exist_ok=True)
    (OUTPUT / name).write_bytes(content)


async def compile_libraries() -> None:
    [library] = (path for path in sys.path if path.endswith(".zip"))
    # Not compressed, since the package is, and inflating each module would slow the start.
    with ZipFile(library) as source, ZipFile(OUTPUT / "python_stdlib.zip", "w") as compiled:
        for name in sorted(source.namelist()):
            if name.endswith(".py") and not name.startswith(NEVER_IMPORTED):
                compiled.writestr(ZipInfo(f"{name}c"), _bytecode(source.read(name), name))
    for path in WHEELS.rglob("*"):
        name = path.relative_to(WHEELS).as_posix()
        if name.startswith(BUILD_ONLY + NEVER_IMPORTED) or "tests/" in name or "_tests." in name:
            continue
        if name.endswith(".py"):
            _write(f"site/{name}c", _bytecode(path.read_bytes(), name))
        elif name.endswith("-emscripten.so") or path.match(LIBRARY_DATA):
            _write(f"site/{name}", path.read_bytes())


async def build_tables() -> None:
    import msgpack

    from lisible.runtime.frequencies import frequency_files

    def frequency_lists(code: str) -> list[list[str]]:
        # wordfreq itself cannot be imported here: it needs the regex module.
        packed = (WHEELS / f"wordfreq/data/small_{code}.msgpack.gz").read_bytes()
        return list(msgpack.unpackb(gzip.decompress(packed))[1:])

    for name, content in frequency_files(frequency_lists).items():
        _write(name, content)


async def compile_lisible() -> None:
    from lisible.engine import answer

    health = json.loads((await answer("GET", "/v1/health", b"")).body)
    if not health["ready"]:
        raise RuntimeError(health["problems"])
    del health["pid"]
    _write("health.json", json.dumps(health).encode())
    for path in CODE.rglob("*.py"):
        name = path.relative_to(CODE).as_posix()
        _write(f"site/{name}c", _bytecode(path.read_bytes(), name))
