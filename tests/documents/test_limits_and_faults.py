import base64
import os
import subprocess
import sys
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import designer
from designer.documents.writing import batch
from tests.support import EXAMPLES, example, problems, run, written

RULES = {"kind": "explorers/rules", "version": 1}
CARD = "a,corners,each,1\n"


def tmx(layer):
    tileset = '<tileset firstgid="1" name="designer-explorers"/>'
    return f'<?xml version="1.0"?><map tilewidth="1" tileheight="1">{tileset}{layer}</map>'


BOMB = base64.b64encode(zlib.compress(bytes(21_000_000))).decode()
PAST_A_LIMIT = {
    "large.json": (lambda: " " * 20_000_001, "20 MB"),
    "deep.json": (lambda: "[" * 51 + "]" * 51, "50 levels"),
    "deeper.json": (lambda: "[" * 200_000, "50 levels"),
    "tiles.json": (lambda: example("pack.json") | {"tiles": [{}] * 501}, "limit of 500"),
    "cards.json": (lambda: example("pack.json") | {"achievements": [{}] * 2001}, "limit of 2,000"),
    "rounds.json": (lambda: RULES | {"rounds": 21}, "20 or less"),
    "deck.json": (lambda: RULES | {"deck": [[["water"], ["desert"]]] * 41}, "limit of 40"),
    "name.json": (lambda: example("tile.json") | {"name": "x" * 201}, "limit of 200"),
    "cards.csv": (lambda: "name,measure,scoring,points\n" + CARD * 2001, "limit of 2,000"),
    "copies.csv": (
        lambda: "name,measure,scoring,points,qty\na,corners,each,1,999999999",
        "limit of 2,000",
    ),
    "name.csv": (lambda: "name,measure,scoring,points\n" + "x" * 200 + CARD, "limit of 200"),
    "cells.csv": (lambda: "W,W,W\n" * 40_000, "100,000 cells"),
    "wide.txt": (lambda: ("W " * 31 + "\n") * 5, "limit of 30"),
    "deep.tmx": (lambda: tmx("<group>" * 60 + "</group>" * 60), "50 levels"),
    "huge.tmx": (
        lambda: tmx('<layer width="99999" height="99999"><data encoding="csv">1</data></layer>'),
        "100,000 cells",
    ),
    "bomb.tmx": (
        lambda: tmx(
            '<layer width="8" height="8"><data encoding="base64"'
            f' compression="zlib">{BOMB}</data></layer>'
        ),
        "20 MB",
    ),
    "laughs.tmx": (
        lambda: '<?xml version="1.0"?><!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>',
        "entities",
    ),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name(tmp_path, name):
    content, said = PAST_A_LIMIT[name]
    [problem] = problems(tmp_path, content(), name)
    assert said in problem


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"</sheetData>", b"</sheetData>" + b" " * 20_000_000, "20 MB"),
        (
            b"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="A20:XFD99999"/></mergeCells>',
            "100,000 cells",
        ),
        (
            b"</sheetData>",
            b'<row r="999999999"><c r="A999999999"/></row></sheetData>',
            "100,000 cells",
        ),
        (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aa">]><worksheet', "not a workbook"),
    ],
    ids=["padding", "merge", "far row", "entities"],
)
def test_a_workbook_that_expands_is_refused(tmp_path, old, new, said):
    designer.convert(EXAMPLES / "tile.json", tmp_path / "plain.xlsx")
    with (
        ZipFile(tmp_path / "plain.xlsx") as plain,
        ZipFile(tmp_path / "bad.xlsx", "w", ZIP_DEFLATED) as bad,
    ):
        for name in plain.namelist():
            bad.writestr(name, plain.read(name).replace(old, new))
    [problem] = designer.check(tmp_path / "bad.xlsx")
    assert said in str(problem)


def test_a_missing_file_and_a_folder_are_problems(tmp_path):
    assert "no such file" in str(designer.check(tmp_path / "none.json")[0])
    assert "cannot be read" in str(designer.check(tmp_path)[0])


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
