"""Files are written whole, together, in the format of their names, and never over work."""

import csv
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

import designer
from designer.documents.writing import batch, write_files
from tests.support import EXAMPLES, command, run, written

PACK = EXAMPLES / "pack.json"
not_on_windows = pytest.mark.skipif(os.name == "nt", reason="It needs links, modes or /dev/full")


def script(folder, body):
    setting = (
        f"import designer, os, resource; pack = designer.load({str(EXAMPLES / 'pack.json')!r})\n"
    )
    return subprocess.run(
        [sys.executable, "-c", setting + body], cwd=folder, capture_output=True, text=True
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file size limit to set")
def test_a_full_disk_leaves_earlier_work_whole(tmp_path):
    mine = written(tmp_path, "mine", "pack.json")
    done = script(
        tmp_path,
        "resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))\ndesigner.save(pack, 'pack.json',"
        " force=True)",
    )
    assert "ContentError: pack.json: This cannot be written" in done.stderr
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
def test_a_kill_in_mid_write_leaves_earlier_work_whole(tmp_path):
    mine = written(tmp_path, "mine", "pack.json")
    done = script(
        tmp_path,
        "os.fsync = lambda _: os.kill(os.getpid(), 9)\ndesigner.save(pack, 'pack.json',"
        " force=True)",
    )
    assert (done.returncode, mine.read_text()) == (-9, "mine")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no read-only folders")
def test_a_read_only_folder_is_named(tmp_path):
    tmp_path.chmod(0o555)
    # The folder's mode does not bind root, so root writes as someone else.
    done = script(
        tmp_path,
        "save = designer.save\nif os.getuid() == 0: os.setuid(65534)\nsave(pack, 'pack.json')",
    )
    assert "ContentError: pack.json: " in done.stderr and "hoose another place" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_files_of_one_job_appear_together_or_not_at_all(tmp_path):
    with pytest.raises(KeyboardInterrupt), batch(force=False) as files:
        files.write(tmp_path / "new" / "a.json", b"1")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_paths_with_spaces_and_accents_work_on_an_ascii_terminal(tmp_path):
    out = tmp_path / "mes cartes" / "île ß.csv"
    done = run("convert", EXAMPLES / "tile.json", out, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.strip()[-8:]) == (0, "e ?.csv.")
    assert designer.load(out) == designer.load(EXAMPLES / "tile.json")


def test_a_file_that_is_open_elsewhere_leaves_all_as_they_were(tmp_path, monkeypatch):
    before = {written(tmp_path, "old", name) for name in ("stale.json", "pack.json", "print.pdf")}
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "print.pdf":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with (
        pytest.raises(designer.ContentError, match=r"print\.pdf: .* close it"),
        batch(force=True) as files,
    ):
        files.remove(tmp_path / "stale.json")
        for name in ("pack.json", "new/report.html", "print.pdf"):
            files.write(tmp_path / name, b"new")
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(before, "old")


@not_on_windows
def test_force_keeps_a_files_mode_and_follows_its_link(tmp_path):
    (real := written(tmp_path, "old", "real.json")).chmod(0o600)
    (link := tmp_path / "link.json").symlink_to(real)
    write_files({link: b"new"}, force=True)
    assert (link.is_symlink(), real.read_text()) == (True, "new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    assert set(tmp_path.iterdir()) == {real, link}


@not_on_windows
@pytest.mark.parametrize("name", ["loop.json", "loop.json/a.json", "x" * 300 + ".json", "\0.json"])
def test_a_path_that_leads_nowhere_is_named(tmp_path, pack, name):
    (tmp_path / "loop.json").symlink_to(tmp_path / "loop.json")
    with pytest.raises(designer.ContentError, match="cannot be written"):
        designer.save(pack, tmp_path / name, force=True)
    assert "cannot be read" in str(*designer.check(tmp_path / name))


def test_a_missing_drive_is_named(tmp_path, pack, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(designer.ContentError, match="no drive"):
        patch.setattr(os.path, "exists", lambda _: False)
        designer.save(pack, tmp_path / "pack.json")


@not_on_windows
@pytest.mark.parametrize("arguments", [["--help"], ["check", PACK], ["check", PACK, "--json"]])
def test_a_full_standard_output_is_named(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command(*arguments), stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "The output cannot be used: No space left on device.\n"


def test_a_table_has_the_format_of_its_name(tmp_path, pack):
    cards = [card.model_copy(update={"id": f"={card.id}"}) for card in pack.achievements]
    pack = pack.model_copy(update={"achievements": tuple(cards)})
    for suffix in ("csv", "tsv", "xlsx"):
        asked = {"players": 2, "games": 3, "seed": 1, "rules": "expert"}
        designer.playtest(pack, **asked, table=tmp_path / f"t.{suffix}")
    commas, tabs = (
        list(csv.reader((tmp_path / f"t.{suffix}").read_text().splitlines(), delimiter=between))
        for suffix, between in (("csv", ","), ("tsv", "\t"))
    )
    cells = list(load_workbook(tmp_path / "t.xlsx").active.iter_rows())
    assert commas == tabs and len(commas) == 7
    assert [[str(c.value) for c in row] for row in cells] == [
        [v.lstrip("'") for v in r] for r in commas
    ]
    assert (cells[1][3].data_type, cells[1][6].data_type) == ("n", "s")
    with pytest.raises(designer.ContentError, match="past Excel's limit"):
        designer.playtest(pack, players=2, games=600_000, table=tmp_path / "large.xlsx")


@pytest.mark.parametrize(
    "job",
    [
        lambda: designer.playtest(PACK, table="a.json"),
        lambda: designer.playtest(PACK, report="a.pdf"),
        lambda: designer.playtest(PACK, replays="a.json"),
        lambda: designer.compare(PACK, ["expert"], report="a.csv"),
        lambda: designer.tune(PACK, EXAMPLES.parents[1] / "docs/examples/goals.json", out="a.xlsx"),
        lambda: designer.print_pdf(PACK, "a.png"),
        lambda: designer.make(out="a.pdf"),
    ],
)
def test_an_extension_that_cannot_be_obeyed_is_refused(job, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(designer.ContentError, match=r"a\.\w+: .* cannot be \."):
        job()
    assert list(tmp_path.iterdir()) == []


def test_a_replay_folder_never_mixes_two_runs(tmp_path):
    asked = {"players": 1, "replays": tmp_path}
    written(tmp_path, "mine", "game-notes.json")
    designer.playtest(PACK, games=11, **asked)
    with pytest.raises(designer.ContentError, match="holds replays already"):
        designer.playtest(PACK, games=2, **asked)
    designer.playtest(PACK, games=2, force=True, **asked)
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["game-0", "game-1", "game-notes"]
