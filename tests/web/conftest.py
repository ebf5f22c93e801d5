import os
import shutil
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from designer.web.store import home
from designer.web.store.folder import Folder
from tests.web.browsing import Visitor, free_port, serving

_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
_numbers = count()


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The Explorers sample, with no server."""
    monkeypatch.setenv(home.FOLDER_VARIABLE, str(tmp_path / "work"))
    return home.all_projects()["explorers-sample"]


@pytest.fixture(scope="session")
def launch_options():
    quickest = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (quickest, "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Chromium is needed: apt-get install chromium, or set CHROMIUM to its path."
        )
    return {"executable_path": path, "args": _QUIET.split()}


@pytest.fixture(scope="module")
def launcher():
    """It keeps an event loop running, so it must not outlast the module."""
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="module")
def chromium(launch_options, launcher):
    """For a visitor who shares nothing with the others."""
    return launcher.launch(**launch_options)


@pytest.fixture(scope="module")
def profile(launch_options, launcher, tmp_path_factory):
    """A browser that keeps Streamlit's scripts, compiled, from one test to the next."""
    folder = tmp_path_factory.getbasetemp() / "profile"
    with launcher.launch_persistent_context(folder, **launch_options) as context:
        yield context


@pytest.fixture(scope="session")
def server(launch_options, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("web") / "work", free_port()
    with serving(folder, port):
        yield port, folder


@pytest.fixture
def visit(request, server, profile):
    """Opens a page for a new visitor: on a fresh copy of a sample, or on another's project."""
    (port, folder), visitors = server, []

    def visit(page, game="explorers", beside=None, like=None, size=(1366, 1300), **device):
        own = beside.folder if beside else folder / f"project-{next(_numbers)}"
        if not beside:
            shutil.copytree(like or folder / f"{game}-sample", own)
        if not beside and not like:
            Folder(own).choose(deals=500)  # The fewest, since Tweak plays them after each edit.
        context = request.getfixturevalue("chromium").new_context(**device) if device else profile
        visitors.append(visitor := Visitor(context, port, own))
        visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
        return visitor.open(page)

    yield visit
    for visitor in visitors:
        visitor.page.close()
    # Each page lists every project. The folders stay, so that no name is used twice.
    for pack in folder.glob("*/pack.json"):
        if not pack.parent.name.endswith("-sample"):
            pack.unlink()
    for visitor in visitors:
        ours = (f"http://localhost:{port}/", f"blob:http://localhost:{port}/", "data:")
        assert [url for url in visitor.requests if not url.startswith(ours)] == []
        assert visitor.errors == []
