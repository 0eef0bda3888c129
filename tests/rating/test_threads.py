"""Programs call Lisible from threads and processes of their own."""

import os
import subprocess
import sys

import pytest

AFTER_THE_MAIN_THREAD = """
import threading, lisible

def rate():
    threading.main_thread().join()
    print(lisible.rate_text("Le chat dort sur le lit.").level)

lisible.rate_text("Il pleut sur la ville.")
threading.Thread(target=rate).start()
"""

IN_A_FORK = """
import os, threading, lisible

lisible.rate_text("Il pleut sur la ville.")
if not os.fork():
    print(lisible.rate_text("Le chat dort sur le lit.").level, threading.active_count() > 1, flush=True)
    os._exit(0)
os.wait()
"""


def printed_by(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


def test_a_thread_can_rate_after_the_main_one_has_ended():
    assert printed_by(AFTER_THE_MAIN_THREAD) == "A1\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows cannot fork")
def test_a_forked_process_gets_threads_of_its_own():
    assert printed_by(IN_A_FORK) == "A1 True\n"
