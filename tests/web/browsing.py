"""The real server, and a visitor in real Chromium."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import URLError
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Locator, expect

from designer.jobs.files import KINDS, opened
from tests.printing.paper import texts
from tests.support import command

PATIENCE = 120  # Seconds. The first run compiles the engine.
expect.set_options(timeout=PATIENCE * 1000)
# While a page waits for the server, drawing its spinners would take a third of a core.
_STILL = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets.push(sheet);
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def until(condition):
    """Waits for the condition to give something true, and gives that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def words_in(pdf):
    return " ".join(texts(pdf)[:4])


def answer(port, path="/_stcore/health"):
    try:
        return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}", timeout=5)
    except (URLError, TimeoutError, ConnectionError):
        return None


@contextmanager
def serving(folder, port, arguments=None):
    usual = command("web", "--port", port, "--folder", folder, "--no-browser", rough=True)
    environment = os.environ | {"DESIGNER_FOLDER": str(folder)}
    with subprocess.Popen(arguments or usual, cwd=folder.parent, env=environment) as process:
        try:
            until(lambda: process.poll() is not None or answer(port))
            assert process.poll() is None
            yield process
        finally:
            process.kill()


class Visitor:
    def __init__(self, context, port, folder):
        self.page, self.port, self.folder = context.new_page(), port, folder
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.add_init_script(_STILL)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, page):
        self.page.goto(f"http://localhost:{self.port}/{page}?project={self.folder.name}")
        self.page.wait_for_selector(".st-key-bar")
        return self.settle()

    def settle(self):
        """Waits until the server has had its say."""
        self.page.wait_for_timeout(150)
        expect(self.page.locator("[aria-busy=true].view")).to_have_count(0)
        self.page.wait_for_selector("[data-test-script-state=notRunning]")
        assert self.page.get_by_test_id("stException").all_inner_texts() == []
        return self

    def button(self, name):
        found = (self.page.get_by_role(role, name=name, exact=True) for role in ("button", "radio"))
        return Locator.or_(*found).last

    def turn_to(self, page):
        self.page.get_by_role("link", name=page, exact=True).click()
        self.page.wait_for_selector("body:not([data-leaving])", state="attached")
        return self.settle()

    def press(self, name):
        self.button(name).click()
        return self.settle()

    def undo(self):
        self.page.locator("[class*=st-key-again-undo] button").first.click()
        return self.settle()

    def tool(self, name):
        self.page.locator(f'.palette [aria-label="{name}"]').click()

    def type(self, label, text):
        field = self.field(label)
        field.fill(str(text))
        field.press("Enter")
        return self.settle()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).first

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).first.click()
        self.page.get_by_role("option", name=option).first.click()
        return self.settle()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def sees_drawn(self, text):
        """In a picture, where text may be stored once and shown by reference."""
        expect(self.page.locator("svg", has_text=text).filter(visible=True).first).to_be_visible()

    def sees_no(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)

    def upload(self, *files):
        self.page.locator("input[type=file]").first.set_input_files(files)

    def download(self, name):
        with self.page.expect_download() as started:
            self.button(name).click()
        started.value.save_as(file := self.folder.parent / started.value.suggested_filename)
        return file

    def point(self, x, y):
        """Where a point of the canvas's art, in its millimetres, lies on the screen."""
        script = """(glass, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(glass.getScreenCTM());
            return [point.x, point.y];
        }"""
        return self.page.locator(".glass").evaluate(script, [x, y])

    def cell(self, row, column):
        return self.point(10 + 10 * column, 10 + 10 * row)

    def space(self, id):
        ring = self.page.locator(f'[data-id="{id}"]')
        return self.point(*(float(ring.get_attribute(axis)) for axis in ("cx", "cy")))

    def drag(self, first, *rest, lift=True):
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        if lift:
            self.page.mouse.up()
            self.settle()

    def follow(self):
        """To the project that the address now names."""
        self.folder = self.folder.parent / parse_qs(urlsplit(self.page.url).query)["project"][0]
        return self

    def saved(self, name="pack.json"):
        """As a draft, since work in progress need not be playable."""
        return opened(self.folder / name, KINDS, draft=True)
