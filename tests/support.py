import json
import os
import subprocess
import sys
from pathlib import Path

import designer

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "tests" / "examples"


def example(name):
    return json.loads((EXAMPLES / name).read_text())


def written(folder, value, name="file.json"):
    path = folder / name
    path.write_text(value if isinstance(value, str) else json.dumps(value, indent=1), "utf-8")
    return path


def problems(folder, value, name="file.json"):
    return [str(problem) for problem in designer.check(written(folder, value, name))]


def command(*arguments):
    return [sys.executable, "-m", "designer", *map(str, arguments)]


def run(*arguments, cwd=None, **environment):
    return subprocess.run(
        command(*arguments),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | environment,
    )
