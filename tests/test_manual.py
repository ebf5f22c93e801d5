"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil

import pytest

import designer
from tests.support import ROOT, run, written

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


@each_page
def test_its_examples_run(page, tmp_path, monkeypatch):
    for folder in ("generated/explorers", "generated/rivals", "docs/examples", "tests/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(page, "sh")).splitlines():
        # These take long or need a server, and have tests of their own.
        if line.startswith("designer ") and not re.search("^designer (make|web)|--cluster", line):
            done = run(*shlex.split(line, comments=True)[1:])
            assert done.returncode == 0, (line, done.stderr)
    for code in blocks(page, "python"):
        exec(code, {})
    for text in blocks(page, "json"):
        assert designer.check(written(tmp_path, text)) == []


@each_page
def test_its_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
