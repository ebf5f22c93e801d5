"""Checks that every dependency has a wheel, on each platform and Python that designer declares.

python benchmarks/wheels.py FOLDER
"""

import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PLATFORMS = {
    ("win32", "AMD64"): ["win_amd64"],
    ("darwin", "arm64"): ["macosx_14_0_arm64"],
    ("darwin", "x86_64"): ["macosx_14_0_x86_64"],
    ("linux", "x86_64"): [
        "manylinux2014_x86_64",
        *(f"manylinux_2_{n}_x86_64" for n in range(18, 35)),
    ],
}
NOT_DECLARED = ("darwin", "x86_64"), "3.14"


def resolves(platform: tuple[str, str], python: str, folder: str) -> bool:
    """pip would judge each marker by this machine, so they are judged here."""
    there = {"sys_platform": platform[0], "platform_machine": platform[1]}
    wanted = [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, PROJECT["dependencies"])
        if not each.marker or each.marker.evaluate(there)
    ]
    flags = ["--quiet", "--only-binary=:all:", f"--python-version={python}", f"--dest={folder}"]
    flags += [f"--platform={tag}" for tag in PLATFORMS[platform]]
    return subprocess.run(["pip", "download", *flags, *wanted]).returncode == 0


if __name__ == "__main__":
    results = []
    for case in product(PLATFORMS, PYTHONS):
        if case != NOT_DECLARED:
            results.append(resolves(*case, sys.argv[1]))
            print(*case[0], case[1], "resolves" if results[-1] else "FAILS", flush=True)
    sys.exit(not all(results))
