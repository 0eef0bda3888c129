"""The guide to loading the extension: a page on disk, which needs neither the server nor a network."""

import shutil
from pathlib import Path

import jinja2

from lisible.address import DEFAULT_PORT, port_argument, server_url
from lisible.home import data_folder

_SOURCE = Path(__file__).parent / "guide_page"


def write_guide(extension: Path, port: int, server_is_running: bool) -> Path:
    folder = data_folder().absolute() / "guide"
    shutil.copytree(_SOURCE, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    page = folder / "index.html"
    html = jinja2.Template(page.read_text(encoding="utf-8"), autoescape=True).render(
        extension=extension,
        own_port=None if port == DEFAULT_PORT else port,
        port_argument=port_argument(port),
        server=server_url(port),
        server_is_running=server_is_running,
    )
    page.write_text(html, encoding="utf-8")
    return page
