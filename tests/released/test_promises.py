"""What users have stored keeps opening, and what they have written keeps working."""

import inspect
import json
from pathlib import Path

import pytest
from typer.main import get_command

import designer
from designer.cli import app
from designer.jobs.files import KINDS

HERE = Path(__file__).parent
STORED = sorted((HERE / "version-1").iterdir())


def surface():
    """Every public name, argument, method, command and flag."""
    names = []
    for name in designer.__all__:
        value = getattr(designer, name)
        names.append(name)
        if name == "Pencil":
            names += [f"Pencil.{member}" for member in dir(value) if member[0] != "_"]
        elif not name.startswith("Content"):
            # A model has no signature until its first use, but it always has its fields.
            arguments = getattr(value, "model_fields", None) or inspect.signature(value).parameters
            names += [f"{name}({argument})" for argument in arguments]
    for name, command in get_command(app).commands.items():
        names += [f"designer {name} {flag}" for option in command.params for flag in option.opts]
    return names


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_nothing_public_has_gone():
    assert set((HERE / "surface.txt").read_text().splitlines()) - set(surface()) == set()


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_a_stored_file_opens_whole(path):
    assert holds(
        designer.load(path).to_json(), json.loads(path.with_suffix(".json").read_text("utf-8"))
    )


def test_every_kind_has_a_stored_file():
    assert {designer.load(path).kind for path in STORED} == {kind.kind for kind in KINDS}
