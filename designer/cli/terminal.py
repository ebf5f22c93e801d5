"""Words, progress bars and JSON on the terminal. Users' text is never read as markup."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from designer.documents.problems import ContentError, Problem


def safe(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def say(text: str = "") -> None:
    print(safe(text), flush=True)


def complain(text: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        print(safe(text), file=sys.stderr, flush=True)


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2), flush=True)


def problem_json(problem: Problem) -> dict[str, str]:
    return {
        "file": problem.file,
        "spot": problem.spot,
        "path": problem.path,
        "message": problem.message,
    }


@contextmanager
def working(as_json: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """Shows progress on standard error: a bar on a terminal, and a line for each step elsewhere."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    console, current = Console(stderr=True), ""
    columns = (
        SpinnerColumn("line"),
        TextColumn("{task.description}", markup=False),
        BarColumn(24),
        TimeElapsedColumn(),
    )
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Starting", total=None)

    def show(step: str, done: int, total: int) -> None:
        nonlocal current
        if step != current and not console.is_terminal:
            complain(f"{step}...")
        current = step
        # A bar that is ever full stops its spinner and its clock for good.
        bar.update(task, description=safe(step), completed=done, total=total + 0.01)

    if console.is_terminal:
        bar.start()
    try:
        yield show
    except ContentError as error:
        if as_json:
            say_json({"problems": [problem_json(problem) for problem in error.problems]})
        raise
    finally:
        if console.is_terminal:
            bar.stop()
