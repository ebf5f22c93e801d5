import json
import os
import signal
import subprocess
import sys
import tomllib

import pytest

import designer
from designer.jobs.files import schemas
from tests.support import EXAMPLES, ROOT, command, example, run, written

PACK = EXAMPLES / "pack.json"


def test_help_and_check_load_nothing_heavy():
    script = "import sys, designer.cli, designer; designer.check(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, PACK], text=True).split()
    assert not {"numba", "numpy", "ortools", "reportlab", "scipy"} & set(loaded)


def test_exit_status_tells_done_from_bad_content_from_bad_usage(tmp_path):
    bad = written(tmp_path, example("tile.json") | {"terain": []})
    assert run("check", PACK, EXAMPLES / "map.json").returncode == 0
    assert run("check", PACK, bad).returncode == 1
    assert run("playtest", bad).returncode == 1
    assert run("playtest", PACK, "--players", 5).returncode == 2
    assert run("playtest", PACK, "--bots", "gredy").returncode == 2
    assert run("playtest", PACK, "--bots", "greedy,random", "--players", 3).returncode == 2


def test_json_is_the_only_thing_on_standard_output():
    report = json.loads(run("playtest", PACK, "--games", 20, "--players", 1, "--json").stdout)
    assert report["games"] == 20 and report["moves"] > 1000
    name = "replays/legal-03.json"
    assert json.loads(run("replay", EXAMPLES / name, "--json").stdout) == example(name)["result"]
    compared = json.loads(
        run("compare", PACK, EXAMPLES / "expert.json", "--games", 50, "--json").stdout
    )
    assert len(compared["variants"]) == 2
    [checked] = json.loads(run("check", EXAMPLES / "replays/illegal-no-key.json", "--json").stdout)
    assert not checked["ok"] and "no key" in checked["problems"][0]["message"]


def test_a_drawn_seed_is_shown_and_repeats_the_run():
    first = run("playtest", PACK, "--games", 20, "--players", 2).stdout
    seed = first.splitlines()[0].rpartition(" ")[2]
    assert run("playtest", PACK, "--games", 20, "--players", 2, "--seed", seed).stdout == first


def test_nothing_is_overwritten_without_force(tmp_path):
    out = written(tmp_path, "mine", "map.json")
    refused = run("map", PACK, "--out", out)
    assert (refused.returncode, out.read_text()) == (1, "mine")
    assert "--force" in refused.stderr
    assert run("map", PACK, "--out", out, "--force").returncode == 0
    assert json.loads(out.read_text())["kind"] == "explorers/map"


@pytest.mark.slow
def test_make_keeps_a_hostile_name_out_of_paths_and_pages(tmp_path):
    name = "../<script>[red]Île\x1b[2J"
    brief = {
        "kind": "explorers/brief",
        "version": 1,
        "name": name,
        "tiles": 4,
        "tile_size": 5,
        "achievements": 1,
    }
    done = run(
        "make",
        written(tmp_path, brief),
        "--effort",
        "quick",
        "--seed",
        1,
        cwd=tmp_path,
        PYTHONIOENCODING="ascii",
        rough=True,
    )
    [folder] = (tmp_path / "generated").iterdir()
    assert folder.name == "script-red-île-2j-1"
    assert done.stdout.startswith("../<script>[red]?le [2J: 4 tiles")
    page = (folder / "report.html").read_text("utf-8")
    assert "../&lt;script&gt;" in page and "../<script>" not in page
    assert "src=" not in page and 'href="http' not in page


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
@pytest.mark.parametrize(
    ("step", "name"),
    [("Loading the engine", "SIGINT"), ("Playing", "SIGINT"), ("Playing", "SIGTERM")],
)
def test_ctrl_c_or_a_kill_stops_and_leaves_no_file(tmp_path, step, name):
    arguments = command("playtest", PACK, "--games", 10**8, "--table", tmp_path / "new" / "t.csv")
    cache = {"NUMBA_CACHE_DIR": str(tmp_path.parent / "cold")} if "Loading" in step else {}
    with subprocess.Popen(
        arguments,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | cache,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if line.startswith(step))
        process.send_signal(signal.Signals[name])
        assert process.stderr.read().strip() == "Stopped. Nothing was left half-written."
    assert process.returncode == 128 + signal.Signals[name]
    assert list(tmp_path.iterdir()) == []


def test_a_ready_variant_is_a_brief_to_edit(tmp_path):
    assert "children" in run("variants").stdout
    assert run("variants", "children", cwd=tmp_path).returncode == 0
    assert json.loads((tmp_path / "children.json").read_text())["tile_size"] == 6
    assert run("check", tmp_path / "children.json").returncode == 0


def test_the_schemas_are_current_and_describe_every_field():
    folder = ROOT / "schemas"
    stored = {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json")}
    assert stored == schemas(), "run: ./run schemas --force"
    for schema in map(json.loads, stored.values()):
        for part in (schema, *schema.get("$defs", {}).values()):
            assert all("description" in field for field in part.get("properties", {}).values())


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert run("--version").stdout == f"designer {project['version']}\n"


@pytest.mark.parametrize(
    ("call", "meant"),
    [
        (lambda: designer.Printer(backs="long_edge"), "long-edge"),
        (lambda: designer.Printer(paper="A4"), "a4"),
        (lambda: designer.Printer(style="color"), "colour"),
        (lambda: designer.Kit(contents="sheet"), "sheets"),
        (lambda: designer.Kit(achievements="back"), "backs"),
        (lambda: designer.make(effort="quik"), "quick"),
        (lambda: designer.generate(effort="Normal"), "normal"),
        (lambda: designer.extend(PACK, 1, effort="through"), "thorough"),
        (lambda: designer.price(PACK, effort="quik"), "quick"),
        (lambda: designer.lay_map(PACK, wish="hard"), "hardest"),
        (lambda: designer.playtest(PACK, measures="ALL"), "all"),
    ],
)
def test_python_gets_a_suggestion_for_a_wrong_word(call, meant):
    with pytest.raises(designer.ContentError, match=f'Did you mean "{meant}"'):
        call()
