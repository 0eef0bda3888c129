"""The server tells extensions apart by headers that only a real browser sets."""

import json

import httpx
import pytest

from tests.browser.harness import BROWSERS, copy_extension

SENTENCE = "Le chat dort sur le canapé."
CALL_SERVER = """async ({ url, sentence }) => {
  const post = (path, body, options) =>
    fetch(url + path, { method: "POST", body: JSON.stringify({ lang: "fr", ...body }), ...options });
  const headers = { "Content-Type": "application/json" };
  const rating = await post("/v1/sentences", { sentences: [sentence] }, { headers });
  const backup = await fetch(`${url}/v1/learner/backup`).catch(() => null);
  for (const options of [{ headers }, {}, { mode: "no-cors" }]) {
    await post("/v1/feedback", { sentence, level: null }, options).catch(() => null);
  }
  return { isCorrected: (await rating.text()).includes('"C2"'), readsBackup: Boolean(backup?.ok) };
}"""


@pytest.mark.parametrize("has_permission", [True, False])
@pytest.mark.parametrize("browser_name", BROWSERS)
def test_only_an_extension_with_host_permission_reaches_personal_data(
    browser_name, has_permission, own_server, web, tmp_path
):
    extension = copy_extension(tmp_path / "extension", hosts=[], default_port=web.port)
    if not has_permission:
        manifest = json.loads((extension / "manifest.json").read_text(encoding="utf-8"))
        manifest["host_permissions"] = []
        (extension / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    with httpx.Client(base_url=own_server.url, trust_env=False) as owner:
        owner.post(
            "/v1/feedback", json={"lang": "fr", "sentence": SENTENCE, "level": "C2"}
        ).raise_for_status()
        browser = BROWSERS[browser_name](extension, web, tmp_path)
        try:
            result = browser.in_extension(CALL_SERVER, {"url": own_server.url, "sentence": SENTENCE})
        finally:
            browser.quit()
        assert result == {"isCorrected": has_permission, "readsBackup": has_permission}
        is_deleted = SENTENCE not in owner.get("/v1/feedback").text
        assert is_deleted == has_permission
