"""The compile cache never ends a job. A small function stands in for an engine."""

import os
import subprocess
import sys

import pytest

from tests.support import written

SCRIPT = """
import sys
from designer.playtesting.compiled import entry

def double(number):
    return 2 * number

double.__module__ = "designer.rivals.double"
sys.modules[double.__module__] = sys.modules[__name__]
{before}
print(entry(double)(21))
"""


def doubled(folder, before=""):
    script = folder / "double.py"
    if not script.exists():
        written(folder, SCRIPT.format(before=before), script.name)
    cache = {"NUMBA_CACHE_DIR": str(folder / "cache"), "NUMBA_DEBUG_CACHE": "1"}
    done = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, env=os.environ | cache
    )
    assert (done.stderr, done.stdout[-3:]) == ("", "42\n")
    return done.stdout


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.slow
def test_a_truncated_file_is_compiled_again_and_mended(tmp_path, pattern):
    doubled(tmp_path)
    [file] = tmp_path.rglob(pattern)
    file.write_bytes(file.read_bytes()[:40])
    assert "data saved" in doubled(tmp_path)
    assert "data loaded" in doubled(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file size limit to set")
def test_a_full_disk_is_no_obstacle(tmp_path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))"
    assert "saved" not in doubled(tmp_path, full)


def test_a_cache_that_is_no_folder_is_done_without(tmp_path):
    written(tmp_path, "", "cache")
    assert "saved" not in doubled(tmp_path)
