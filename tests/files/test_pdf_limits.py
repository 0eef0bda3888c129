import http.client
import os
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import lisible
from lisible.files import limits
from tests.files.makers import SENTENCES, STORY, pdf, texts
from tests.polling import has_exited, wait_until

TEXT_PAGE = (
    b"BT /F 10 Tf 14 TL 40 760 Td" + b"(Le train de nuit arrive dans la gare avant le jour.)'" * 45 + b"ET"
)


def build_pdf(compressed_content, page_count=1, forms=()):
    """All pages share `compressed_content`. Each of `forms` is the content of the XObject `/X{index}`."""

    def build_stream(data, entries=b""):
        return b"<<%s/Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)

    names = b"".join(b"/X%d %d 0 R" % (index, 5 + index) for index in range(len(forms)))
    kids = b" ".join(b"%d 0 R" % (5 + len(forms) + index) for index in range(page_count))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (page_count, kids),
        b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<<%s>>>>" % names,
        build_stream(compressed_content),
        *(
            build_stream(zlib.compress(form), b"/Subtype/Form/BBox[0 0 9 9]/Resources 3 0 R")
            for form in forms
        ),
        *[b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources 3 0 R/Contents 4 0 R>>"] * page_count,
    ]
    data, xref = bytearray(b"%PDF-1.4\n"), [b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)]
    for number, body in enumerate(objects, 1):
        xref.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(data))
    return bytes(data) + b"".join(xref) + trailer


def build_nested_forms_pdf():
    forms = [b"/X%d Do " % (depth + 1) * 12 for depth in range(8)] + [b"BT /F 9 Tf (mot) Tj ET"]
    return build_pdf(zlib.compress(b"/X0 Do"), forms=forms)


def build_inflating_pdf():
    compressor = zlib.compressobj(1)
    return build_pdf(b"".join(compressor.compress(b" " * 2**20) for _ in range(500)) + compressor.flush())


def build_slow_pdf():
    """It is within every limit, and takes longer than the timeout of `wait_until` to parse."""
    return build_pdf(zlib.compress(TEXT_PAGE + b" q Q" * 1_000_000), page_count=5000)


def find_workers(parent_id):
    workers = []
    for child in psutil.Process(parent_id).children(recursive=True):
        try:
            if child.cmdline()[-1:] == ["lisible.files.documents.pdf_worker"]:
                workers.append(child)
        except psutil.NoSuchProcess:
            continue
    return workers


def assert_too_large(data, expected_message):
    with pytest.raises(lisible.LisibleError, match=expected_message) as caught:
        lisible.rate_bytes(data, "a.pdf")
    assert (caught.value.code, caught.value.status) == ("too_large", 413)


@pytest.mark.parametrize("build_input", [build_nested_forms_pdf, build_inflating_pdf])
def test_memory_limit_refuses_pdf_and_next_pdf_is_parsed(build_input):
    assert_too_large(build_input(), "more memory")
    assert texts(lisible.rate_bytes(pdf([STORY]), "a.pdf")) == SENTENCES


@pytest.mark.parametrize("limit_name", ["MAX_PDF_PAGE_SECONDS", "MAX_PDF_SECONDS"])
def test_time_limit_refuses_pdf(monkeypatch, limit_name):
    monkeypatch.setattr(limits, limit_name, 0.01)
    assert_too_large(build_slow_pdf(), "more time")


def test_character_limit_is_detected_from_sample(monkeypatch):
    # Counting every page would exceed this limit, which has another message.
    monkeypatch.setattr(limits, "MAX_PDF_SECONDS", 5)
    assert_too_large(build_pdf(zlib.compress(TEXT_PAGE), page_count=9000), "20,000,000 characters")


def test_concurrent_calls_get_their_own_results():
    paragraphs = STORY * 2
    with ThreadPoolExecutor(len(paragraphs)) as pool:
        reports = pool.map(lambda paragraph: lisible.rate_bytes(pdf([[paragraph]]), "a.pdf"), paragraphs)
    assert [" ".join(texts(report)) for report in reports] == paragraphs


def test_exception_in_progress_callback_kills_worker():
    def cancel_job(done, total):
        assert find_workers(os.getpid())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lisible.rate_bytes(build_slow_pdf(), "a.pdf", progress=cancel_job)
    assert find_workers(os.getpid()) == []


def test_worker_exits_when_command_is_killed(tmp_path):
    (tmp_path / "a.pdf").write_bytes(build_slow_pdf())
    with subprocess.Popen([sys.executable, "-m", "lisible", "rate", tmp_path / "a.pdf"]) as command:
        try:
            worker = wait_until(lambda: find_workers(command.pid))[-1]
            wait_until(lambda: worker.cpu_times().user > 1)
        finally:
            command.kill()
    wait_until(lambda: has_exited(worker))


@pytest.mark.parametrize("media_type", ["application/x-ndjson", "application/json"])
def test_client_disconnect_kills_worker(own_server, media_type):
    connection = http.client.HTTPConnection("127.0.0.1", own_server.port)
    connection.request("POST", "/v1/report?name=a.pdf", build_slow_pdf(), {"Accept": media_type})
    worker = wait_until(lambda: find_workers(own_server.process.pid))[-1]
    wait_until(lambda: worker.cpu_times().user > 1)
    connection.close()
    wait_until(lambda: has_exited(worker))
    assert "Error" not in own_server.log()
