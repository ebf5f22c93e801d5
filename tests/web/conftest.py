import os
import shutil
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from designer.web.store import home
from tests.web.browsing import Visitor, free_port, serving

_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
_numbers = count()


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The Explorers sample, with no server."""
    monkeypatch.setenv(home.FOLDER_VARIABLE, str(tmp_path / "work"))
    return home.all_projects()["explorers-sample"]


@pytest.fixture(scope="module")
def chromium():
    quickest = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (quickest, "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Chromium is needed: apt-get install chromium, or set CHROMIUM to its path."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET.split())


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("web") / "work", free_port()
    with serving(folder, port):
        yield port, folder


@pytest.fixture
def visit(chromium, server):
    """Opens a page for a new visitor: on a fresh copy of a sample, or on another's project."""
    (port, folder), visitors = server, []

    def visit(page, game="explorers", beside=None, like=None, size=(1366, 1300), **device):
        own = beside.folder if beside else folder / f"project-{next(_numbers)}"
        if not beside:
            shutil.copytree(like or folder / f"{game}-sample", own)
        context = chromium.new_context(viewport={"width": size[0], "height": size[1]}, **device)
        visitors.append(Visitor(context, port, own))
        return visitors[-1].open(page)

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        ours = (f"http://localhost:{port}/", f"blob:http://localhost:{port}/", "data:")
        assert [url for url in visitor.requests if not url.startswith(ours)] == []
        assert visitor.errors == []
