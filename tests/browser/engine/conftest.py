import pytest

from tests.browser.harness import BROWSERS, Engine, copy_extension, package_for


class Profile:
    """One user's browser, which keeps its data from one start to the next."""

    def __init__(self, name, package, folder, web):
        self.name, self.package, self.folder, self.web = name, package, folder, web
        self.extension, self.downloads = folder / "extension", folder / "downloads"
        self.downloads.mkdir()
        self.browser = None

    def install(self, **source):
        copy_extension(self.extension, default_port=self.web.port, **{"source": self.package} | source)

    def start(self):
        is_new = self.browser is None
        profile = self.folder / "profile"
        self.browser = BROWSERS[self.name](
            self.extension, self.web, self.downloads, profile=profile, is_new=is_new
        )
        self.engine = Engine(self.browser)
        return self.browser


@pytest.fixture(params=BROWSERS)
def profile(request, packages, tmp_path, web):
    profile = Profile(request.param, package_for(request.param, packages), tmp_path, web)
    yield profile
    if profile.browser:
        profile.browser.quit()
