import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import environment
from scripts.environment import DEVELOPMENT_LOCK, ROOT, RUNTIME_LOCK

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def read_locked_versions(lock):
    pins = map(Requirement, environment.read_pins(lock))
    return {pin.name: next(iter(pin.specifier)).version for pin in pins}


@pytest.mark.parametrize(
    ("macos_version", "machine", "is_supported"),
    [("", "x86_64", True), ("14.0", "arm64", True), ("13.6", "arm64", False), ("15.1", "x86_64", False)],
)
def test_mac_without_wheels_is_pointed_to_the_store_package(
    monkeypatch, macos_version, machine, is_supported
):
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos_version, (), ""))
    monkeypatch.setattr(platform, "machine", lambda: machine)
    if is_supported:
        assert environment.check_platform() is None
    else:
        with pytest.raises(SystemExit, match="store package"):
            environment.check_platform()


def test_python_version_agrees_everywhere():
    version = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
    assert PROJECT["requires-python"] == f">={version},<3.{int(version.split('.')[1]) + 1}"
    paths = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("extension/**/*.js")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    assert set(re.findall(r"--python (3\.\d+)", text)) == {version}


def test_locks_satisfy_the_declared_ranges():
    extras = [line for lines in PROJECT["optional-dependencies"].values() for line in lines]
    for lock, lines in ((RUNTIME_LOCK, []), (DEVELOPMENT_LOCK, extras)):
        versions = read_locked_versions(lock)
        for requirement in map(Requirement, PROJECT["dependencies"] + lines):
            assert versions[canonicalize_name(requirement.name)] in requirement.specifier
    assert "." in RUNTIME_LOCK.read_text(encoding="utf-8").splitlines()


def test_locks_name_no_host_or_absolute_path():
    for lock in (RUNTIME_LOCK, DEVELOPMENT_LOCK):
        assert not re.search(r"://|(?:^|\s)/", lock.read_text(encoding="utf-8"))
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Redirect `environment` to an empty checkout, and return the list of commands that it runs."""
    commands = []

    def record_command(*command):
        commands.append(list(map(str, command)))
        environment.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        environment.PYTHON.touch()

    for name in (".python-version", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for name, value in {
        "ROOT": tmp_path,
        "VENV": tmp_path / ".venv",
        "PYTHON": tmp_path / ".venv/bin/python",
        "run": record_command,
        "bootstrap_uv": lambda: "uv",
        "check_platform": lambda: None,
    }.items():
        monkeypatch.setattr(environment, name, value)
    return commands


def test_environment_from_an_earlier_release_is_rebuilt(checkout):
    environment.PYTHON.parent.mkdir(parents=True)
    environment.PYTHON.write_text("3.11")
    environment.install()
    assert [command[1] for command in checkout] == ["venv", "pip"]
    assert environment.PYTHON.read_text() == ""


def test_running_after_testing_installs_nothing(checkout):
    environment.install("export", "test")
    checkout.clear()
    environment.install()
    assert checkout == []


def test_server_encodes_with_the_runtime_locks_tokenizers(tmp_path):
    """The tests' own environment has the older tokenizers release that transformers requires."""
    from tokenizers import Tokenizer, models, pre_tokenizers, processors

    vocabulary = {"[UNK]": 0, "[SEP]": 1, "le": 2, "chat": 3, "[": 4, "SEP": 5, "]": 6}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.add_special_tokens(["[SEP]"])
    tokenizer.post_processor = processors.TemplateProcessing("$A [SEP]", special_tokens=[("[SEP]", 1)])
    tokenizer.enable_padding(length=20)
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    version = read_locked_versions(RUNTIME_LOCK)["tokenizers"]
    site = tmp_path / "site"
    install = ["pip", "install", "--quiet", "--no-deps", "--python", sys.executable, "--target", site]
    subprocess.run([sys.executable, "-m", "uv", *install, f"tokenizers=={version}"], check=True)
    code = f"""
import sys, pathlib
sys.path.insert(0, {os.fspath(site)!r})
import tokenizers
from lisible.runtime.encoders import _subword_encoder
assert tokenizers.__version__ == {version!r}
print(_subword_encoder(pathlib.Path({os.fspath(tmp_path)!r}), 5)(["le chat", "[SEP]", "le " * 9]))
"""
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert json.loads(output) == [[2, 3, 1], [4, 5, 6, 1], [2, 2, 2, 2, 1]]
