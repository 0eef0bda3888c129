"""Builds what the extension's engine loads: Pyodide, ONNX Runtime, compiled Python and the models.

Standard library only. The slow steps are kept in build/engine/, and run again when their inputs change.
"""

import hashlib
import json
import shutil
import sys
import tempfile
import venv
from collections.abc import Callable, Iterable
from pathlib import Path

from environment import BIN, ROOT, run

CACHE = ROOT / "build" / "engine"
STEPS = ROOT / "scripts" / "engine"
SOURCE = ROOT / "backend" / "lisible"
PYODIDE = ROOT / "node_modules" / "pyodide"
RUNTIME_FILES = {
    PYODIDE: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"],
    ROOT / "node_modules/onnxruntime-web/dist": ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"],
}
BROWSER_WHEELS = (
    *("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"),
    *("--platform", "manylinux2014_x86_64", "--ignore-requires-python"),
)
# Only the server has these.
LEFT_OUT = ("cli", "server", "install", "report", "sources", "documents", "readability-v*")
# Nothing loads the lexicon of senses yet.
UNUSED_DATA = ("lexicon",)
NOT_NEEDED = ("__pycache__", ".*", "*.md", "reference.json", "py.typed")


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
    folder = CACHE / f"{name}-{digest}"
    if not folder.exists():
        for outdated in CACHE.glob(f"{name}-*"):
            shutil.rmtree(outdated)
        unfinished = CACHE / f"{name}-unfinished"
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


def install_wheels(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as installer:
        # The system's Python may have no pip of its own.
        venv.create(installer, with_pip=True)
        run(
            *(Path(installer, BIN.name, "pip"), "install", "--quiet", "--disable-pip-version-check"),
            *("--require-hashes", "--no-deps", "--no-compile", "--only-binary", ":all:", *BROWSER_WHEELS),
            *("--target", folder, "--requirement", STEPS / "wheels.txt"),
        )


def run_step(step: str, **folders: Path) -> None:
    node = shutil.which("node") or sys.exit("Packaging needs Node.js: https://nodejs.org/")
    run(node, STEPS / "run-in-pyodide.js", step, *(f"{name}={path}" for name, path in folders.items()))


def files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def write_site(files: dict[str, Path], output: Path) -> None:
    """A library's modules are fetched as one pack, and each data file by itself, when first read."""
    index: dict[str, list[tuple[str, int]]] = {}
    for name, path in files.items():
        is_code = name.endswith((".pyc", ".so"))
        pack = f"packs/{name.partition('/')[0].removesuffix('.pyc').strip('_')}.bin" if is_code else name
        index.setdefault(pack, []).append((name, path.stat().st_size))
        (output / pack).parent.mkdir(parents=True, exist_ok=True)
        with (output / pack).open("ab") as file:
            file.write(path.read_bytes())
    (output / "index.json").write_text(json.dumps(index), encoding="utf-8")


def write_licences(wheels: Path, output: Path) -> None:
    notices = [(STEPS / "NOTICE.txt").read_bytes()]
    for name, path in files_in(wheels).items():
        if ".dist-info/" in name and any(word in name.upper() for word in ("LICEN", "NOTICE", "COPYING")):
            notices.append(f"==== {name}\n\n".encode() + path.read_bytes())
    for card in sorted(SOURCE.glob("models/*/README.md")):
        if (output / "lisible/models" / card.parent.name).exists():
            notices.append(f"==== {card.parent.name}\n\n".encode() + card.read_bytes())
    (output / "NOTICE.txt").write_bytes(b"\n\n".join(notices))


def build_engine(output: Path) -> None:
    if not PYODIDE.exists():
        sys.exit("Run `npm ci` first.")
    output.mkdir(parents=True)
    pins = [STEPS / "wheels.txt", STEPS / "pyodide_steps.py", PYODIDE / "package.json"]
    wheels = cached("wheels", pins[:1], install_wheels)
    libraries = cached("libraries", pins, lambda to: run_step("compile_libraries", wheels=wheels, output=to))
    with tempfile.TemporaryDirectory() as code_name, tempfile.TemporaryDirectory() as compiled_name:
        code, compiled = Path(code_name), Path(compiled_name)
        shutil.copytree(
            SOURCE, code / "lisible", ignore=shutil.ignore_patterns(*LEFT_OUT, *UNUSED_DATA, *NOT_NEEDED)
        )
        detector = [
            "text/detect.py",
            "runtime/frequencies.py",
            "text/pieces.py",
            "languages/__init__.py",
        ]
        tables = cached(
            "tables",
            pins + [SOURCE / name for name in detector],
            lambda to: run_step("build_tables", wheels=wheels, code=code, output=to),
        )
        shutil.copytree(tables, code / "lisible/models/frequencies")
        run_step("compile_lisible", wheels=libraries / "site", code=code, output=compiled)
        data = {name: path for name, path in files_in(code).items() if path.suffix != ".py"}
        write_site(files_in(libraries / "site") | files_in(compiled / "site") | data, output)
        shutil.copy(compiled / "health.json", output)
    shutil.copy(libraries / "python_stdlib.zip", output)
    for folder, names in RUNTIME_FILES.items():
        for name in names:
            shutil.copyfile(folder / name, output / name)
    write_licences(wheels, output)
