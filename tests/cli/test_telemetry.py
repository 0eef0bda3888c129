"""ONNX Runtime must create no device id, queue no event and attempt no connection."""

import os
import shutil
import subprocess
import sys

import pytest

RATE_SENTENCE = "import lisible; assert lisible.rate_text('Le chat dort sur le canapé.').level"
ENTRY_POINTS = {
    "rating": RATE_SENTENCE,
    "doctor": "import lisible.cli.commands.doctor, onnxruntime",
    "export": "import lisible_export, onnxruntime",
    "benchmarks": "import benchmarks.peers",
}
# In an empty network namespace, every connection or DNS query to another host increments OutNoRoutes, and
# one to a resolver on loopback increments OutRequests.
PRINT_PACKET_COUNT = """
names, values = (line.split() for line in open("/proc/self/net/snmp") if line.startswith("Ip:"))
print(sum(int(values[names.index(name)]) for name in ("OutNoRoutes", "OutRequests")))
"""


def run_python(code, user_directory, prefix=()):
    """Run `code` as a user who has not opted out. ONNX Runtime also turns telemetry off under CI."""
    inherited_names = ("PATH", "PYTHONPATH", "SYSTEMROOT", "LISIBLE_HOME")
    environment = {name: os.environ[name] for name in inherited_names if name in os.environ}
    environment |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"), str(user_directory))
    return subprocess.check_output([*prefix, sys.executable, "-c", code], env=environment, text=True)


@pytest.mark.parametrize("entry_point", ENTRY_POINTS)
def test_no_telemetry_file_is_created(tmp_path, entry_point):
    run_python(ENTRY_POINTS[entry_point], tmp_path)
    files = [path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()]
    # Lisible's own cache holds word frequencies.
    assert [path for path in files if "lisible" not in path.parts] == []


def test_rating_attempts_no_connection(tmp_path):
    unshare = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"], capture_output=True).returncode:
        pytest.skip("network namespaces are unavailable")
    assert run_python(RATE_SENTENCE + PRINT_PACKET_COUNT, tmp_path, unshare).strip() == "0"
