"""The packages, and a client for the engine that runs inside them."""

import base64
import subprocess
import sys

import httpx

from .driver import ROOT

STORES = {"chromium": "chrome", "firefox": "firefox"}

ASK = """async ({ method, path, body }) => {
  const blob = URL.createObjectURL(new Blob([Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0))]));
  const reply = await chrome.runtime.sendMessage({ type: "engine", payload: { method, path, blob } });
  URL.revokeObjectURL(blob);
  if (!reply.blob) return reply;
  const bytes = new Uint8Array(await (await fetch(reply.blob)).arrayBuffer());
  return { ...reply, file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}"""


def build_packages(folder):
    subprocess.run([sys.executable, ROOT / "scripts/package_extension.py", "--output", folder], check=True)
    return folder


def package_for(browser_name, packages):
    return packages / f"lisible-{STORES[browser_name]}"


class Engine:
    """Has the same `client` as a `Server`."""

    def __init__(self, browser):
        self.browser = browser
        self.client = httpx.Client(base_url="http://engine.test", transport=httpx.MockTransport(self._ask))

    def _ask(self, request):
        sent = {"method": request.method, "path": request.url.raw_path.decode()}
        reply = self.browser.in_extension(ASK, sent | {"body": base64.b64encode(request.content).decode()})
        assert "failure" not in reply, reply["failure"]
        content = base64.b64decode(reply["file"]) if "file" in reply else reply["text"].encode()
        return httpx.Response(reply["status"], headers={"Content-Type": reply["type"]}, content=content)

    def is_running(self):
        """A running engine holds the lock on its store."""
        return self.browser.in_extension("async () => (await navigator.locks.query()).held.length > 0")
