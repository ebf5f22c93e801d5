import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import designer
from designer.documents.problems import listening

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "tests" / "examples"
FAULTS = ROOT / "tests" / "faults"
SAVED = ROOT / "tests" / "explorers" / "formats" / "saved"  # By LibreOffice and Tiled.


def example(name):
    return json.loads((EXAMPLES / name).read_text())


def written(folder, value, name="file.json"):
    path = folder / name
    if not isinstance(value, str | bytes):
        value = json.dumps(value, indent=1)
    path.write_bytes(value if isinstance(value, bytes) else value.encode())
    return path


def with_warnings(job, *arguments, **named):
    """What the job gives, and all that it warns of as one text."""
    with listening() as heard:
        return job(*arguments, **named), "\n".join(map(str, heard))


def repacked(path, change):
    """The bytes of a workbook, with a change made to each file in it."""
    with ZipFile(path) as source, ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, change(source.read(name)))
    return data.getvalue()


def problems(folder, value, name="file.json"):
    return [str(problem) for problem in designer.check(written(folder, value, name))]


def command(*arguments, rough=False):
    program = ["-P", str(ROOT / "tests" / "rough.py")] if rough else ["-m", "designer"]
    return [sys.executable, *program, *map(str, arguments)]


def run(*arguments, cwd=None, rough=False, **environment):
    return subprocess.run(
        command(*arguments, rough=rough),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | environment,
    )
