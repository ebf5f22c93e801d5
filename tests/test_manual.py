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
            done = run(*shlex.split(line, comments=True)[1:], rough=True)
            assert done.returncode == 0, (line, done.stderr)
    for code in blocks(page, "python"):
        exec(code, {})
    for text in blocks(page, "json"):
        assert designer.check(written(tmp_path, text)) == []


@each_page
def test_its_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readmes_figures_are_the_samples():
    explorers, rivals = (
        designer.load(ROOT / "generated" / game / "report.json") for game in ("explorers", "rivals")
    )

    def values(report, id):
        return [row.figure.value for row in report.finding(id).rows]

    tiles, characters = values(explorers, "tile_spread"), values(rivals, "character_fairness")
    seats = explorers.finding("seat_fairness").worst
    off = abs(seats.figure.value - (seats.target.least + seats.target.most) / 2)
    said = " ".join((ROOT / "README.md").read_text("utf-8").split())
    for quoted in (
        f"differ by {tiles[0]:.1f}% of a score, and by {tiles[-1]:.1f}% for a newcomer",
        f"span {values(explorers, 'setup_spread')[0]:.0f}% of a score",
        f"within {values(explorers, 'card_spread')[0]:.1f} points of each other",
        f"wins {values(explorers, 'seats_as_written')[0]:.1f}% under the rules as written",
        f"within {off:.1f} points of an even share",
        f"wins {min(characters):.1f}% to {max(characters):.1f}% of the games",
    ):
        assert quoted in said
    volcano = designer.load(ROOT / "generated" / "volcano" / "report.json")
    assert explorers.verdict == rivals.verdict == volcano.verdict == "pass"
