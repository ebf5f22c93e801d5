"""The manual's examples run, its commands and buttons exist, and its links lead somewhere.

A test is only made for a page that has something for it to check.
"""

import re
import shlex
import shutil
from dataclasses import replace

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import designer
from designer.cli import app
from designer.explorers.generate.budget import BUDGETS
from tests.support import ROOT, written

pytestmark = pytest.mark.filterwarnings("ignore::designer.ContentWarning")

GUIDES = sorted((ROOT / "docs" / "guides").glob("*.md"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), *GUIDES]
COMMANDS = get_command(app).commands

# An example must run, but its result need not be good.
CHEAPLY = {"--effort": "quick", "--games": "100", "--seed": "1"}
LEAST_EFFORT = replace(
    BUDGETS["quick"],
    candidates=1,
    appearances=40,
    card_games=(20, 20),
    worth_games=20,
    head_start_games=100,
    confirming_games=100,
    landscapes=1,
    map_rounds=1,
)


def text_of(page):
    return page.read_text("utf-8")


def each_page_with(find, pages=PAGES):
    """Gives a test each `page` on which something is `found`."""
    cases = [
        pytest.param(page, found, id=page.relative_to(ROOT).as_posix())
        for page in pages
        if (found := find(page))
    ]
    assert cases
    return pytest.mark.parametrize(("page", "found"), cases)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.S)


def command_lines(page, language):
    lines = "".join(blocks(page, language)).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("designer ")]


def runnable(page):
    """What needs a server has tests of its own. So has `make`, which only the guides run."""
    left_out = {"web", "--cluster"} if page in GUIDES else {"web", "--cluster", "make"}
    return [words for words in command_lines(page, "sh") if left_out.isdisjoint(words)]


def mentioned(page):
    """Every command on the page, in a block or in a sentence."""
    in_sentences = re.findall(r"`designer\s+([a-z][^`]*)`", text_of(page))
    return [*command_lines(page, r"\w+"), *map(shlex.split, in_sentences)]


def flags_of(command):
    return {flag for own in COMMANDS[command].params for flag in (*own.opts, *own.secondary_opts)}


def cheap_flags(command):
    """`print` needs none: it has its pack's seed."""
    flags = set() if command == "print" else flags_of(command)
    return [f"{flag}={value}" for flag, value in CHEAPLY.items() if flag in flags]


def links(page):
    return re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A folder to work in, with the files that the examples read."""
    for folder in ("generated/explorers", "generated/rivals", "docs/examples", "tests/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@each_page_with(runnable)
def test_its_commands_run(page, found, checkout, monkeypatch):
    monkeypatch.setitem(BUDGETS, "quick", LEAST_EFFORT)
    for words in found:
        done = CliRunner().invoke(app, [*words, *cheap_flags(words[0])], catch_exceptions=False)
        assert done.exit_code == 0, (words, done.output)
        if "--out" in words:
            assert (checkout / words[words.index("--out") + 1]).exists()


@each_page_with(mentioned)
def test_its_commands_and_flags_exist(page, found):
    for command, *words in found:
        assert {word for word in words if word.startswith("--")} <= flags_of(command) | {"--help"}


@each_page_with(lambda page: blocks(page, "python"))
def test_its_python_runs(page, found, checkout):
    for code in found:
        exec(code, {})


@each_page_with(lambda page: [(form, b) for form in ("json", "csv") for b in blocks(page, form)])
def test_the_files_that_it_shows_are_sound(page, found, tmp_path):
    for form, text in found:
        assert designer.check(written(tmp_path, text, f"file.{form}")) == []


@each_page_with(lambda page: re.findall(r"\*\*(.+?)\*\*", text_of(page), re.S), GUIDES)
def test_the_buttons_that_it_names_are_the_web_apps(page, found):
    """In a guide, bold is kept for the app's own words."""
    source = " ".join(map(text_of, (ROOT / "designer" / "web").rglob("*.py")))
    labels = {" ".join(label.split()) for label in found}
    assert [label for label in labels if f'"{label}"' not in source] == []


@each_page_with(links)
def test_its_links_lead_somewhere(page, found):
    for file, anchor in found:
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), (file, anchor)


def test_the_readme_links_to_every_page():
    assert {ROOT / file for file, _ in links(ROOT / "README.md")} >= set(PAGES[1:])


def test_every_picture_is_shown():
    shown = {(page.parent / file).resolve() for page in PAGES for file, _ in links(page)}
    assert shown >= set((ROOT / "docs" / "pictures").resolve().iterdir())


def test_every_command_is_listed():
    listed = re.findall(r"^\| `(\w+) ", text_of(ROOT / "docs" / "commands.md"), re.M)
    assert sorted(listed) == sorted(COMMANDS)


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
