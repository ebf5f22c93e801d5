"""The command that a report shows gives its figures again."""

import html
import json
import re
import shlex
import shutil
from base64 import b64decode
from importlib.metadata import version
from zipfile import ZipFile

import pytest

import designer
from designer import Rules
from designer.rivals.model.report import Goals
from tests.support import EXAMPLES, ROOT, run


def figures(found):
    """Variants are named after their files."""
    value = {key: own for key, own in found.items() if key != "evidence"}
    return value | {"variants": [own["changes"] for own in value.get("variants", ())]}


def repeated(page, folder):
    """As a reader would: saves the files that the page holds, and runs the command in it."""
    for name, data in re.findall(r'download="(.+?)" href="data:.+?,(.+?)"', page):
        (folder / name).write_bytes(b64decode(data))
    command = html.unescape(re.search(r'<pre id="command">(.*?)</pre>', page, re.S)[1])
    done = run(*shlex.split(command)[1:], "--json", cwd=folder)
    assert done.returncode == 0, done.stderr
    return figures(json.loads(done.stdout))


@pytest.mark.parametrize(
    "job",
    [
        ("playtest", "--bots", "random", "--rules", "short", "--pace", 1.5),
        ("compare", "short", "--sweep", "head_start=0,5", "--players", 3),
        ("tune", "just as long", "--name", "Tom's $HOME"),
        ("played", "our scores.csv"),
    ],
    ids=["playtest", "compare", "tune", "played"],
)
@pytest.mark.slow
def test_a_pages_command_repeats_it(job, tmp_path):
    shutil.copy(ROOT / "generated" / "explorers" / "pack.json", tmp_path / "my pack's.json")
    shutil.copy(ROOT / "docs/examples/scores.csv", tmp_path / "our scores.csv")
    flags = ("--games", 60, "--report", "r.html", "--json")
    first = json.loads(run(job[0], "my pack's.json", *job[1:], *flags, cwd=tmp_path).stdout)
    grounds = first["evidence"]
    assert grounds["designer"] == version("designer")
    assert (len(grounds["bots"]), grounds["seed"]) == (grounds["players"], first["seed"])
    assert grounds["rules"]["kind"] == "explorers/rules"
    (tmp_path / "tuned-rules.json").unlink(missing_ok=True)
    assert repeated((tmp_path / "r.html").read_text("utf-8"), tmp_path) == figures(first)


def test_a_page_carries_what_was_no_file(pack, tmp_path):
    based = pack.with_rules(Rules(rounds=3, head_starts=((0, 9),)))
    variants = {"Even": Rules(head_starts=()), "Other": pack}
    found = designer.compare(based, variants, games=60, report=(page := tmp_path / "r.html"))
    assert repeated(page.read_text("utf-8"), tmp_path) == figures(found.to_json())


def test_no_command_is_shown_for_a_bot_of_ones_own(pack):
    def idle(pencil):
        pencil.take(pencil.offers[0])

    grounds = designer.playtest(pack, bots=[idle], players=1, games=2).evidence
    assert (grounds.bots, grounds.command) == (("idle",), None)


@pytest.mark.marathon
def test_a_shared_variant_holds_all_that_its_pages_need(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    original = designer.load(ROOT / "generated/rivals/pack.json")
    variant = designer.adapt(original, "short", name="Dash", effort="quick")
    scores = designer.load(ROOT / "docs/examples/scores.csv")
    scores = scores.model_copy(
        update={"rows": [r.model_copy(update={"parts": {}}) for r in scores.rows]}
    )
    goals = Goals(goals={"rounds": 16}, settings={"target": (480, 500)})
    designer.save(original, "pack.json")  # In the zip, that name is the variant's.
    designer.save(goals, "goals.json")
    tuning = designer.tune("pack.json", "goals.json", games=60, trials=2)
    zipped = tmp_path / "dash.zip"
    designer.share(variant, zipped, original=original, scores=scores, tuning=tuning, effort="quick")
    ZipFile(zipped).extractall(folder := tmp_path / "dash")
    assert designer.load(folder / "pack.json") == variant
    assert {"slip.pdf", "print.pdf", "README.txt"} <= {file.name for file in folder.iterdir()}
    for name in ("report", "comparison", "tuning", "played"):
        stored = designer.load(folder / f"{name}.json").to_json()
        assert stored["evidence"].get("files", {}).keys() <= {own.name for own in folder.iterdir()}
        assert repeated((folder / f"{name}.html").read_text("utf-8"), folder) == figures(stored)


def test_sharing_refuses_before_it_plays(tmp_path):
    with pytest.raises(designer.ContentError, match=r"End the name in \.zip"):
        designer.share(EXAMPLES / "pack.json", tmp_path / "a.pdf")
