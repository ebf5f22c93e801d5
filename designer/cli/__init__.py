"""The command line. Each command imports its job when it runs, so that --help answers at once."""

import atexit
import gc
import os
import sys
import warnings
from collections.abc import Callable
from io import TextIOWrapper

import typer

from designer.cli import files, making, playing, serving
from designer.cli.terminal import complain
from designer.documents.problems import ContentError, ContentWarning, UsageError

_INTERRUPTED = 130

app = typer.Typer(
    help="Generate, playtest and print home-made content for Explorers and Rivals of Discovery.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "make": making.make,
    "check": files.check,
    "playtest": playing.playtest,
    "replay": playing.replay,
    "compare": playing.compare,
    "tune": playing.tune,
    "map": making.lay_map,
    "fill": making.fill,
    "extend": making.extend,
    "price": making.price,
    "print": files.print_pdf,
    "convert": files.convert,
    "web": serving.web,
    "variants": files.variants,
    "schemas": files.schemas,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


def main() -> None:
    # Imports and the compiler make millions of objects that last, and each collection visits them.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    warnings.simplefilter("default", ContentWarning)
    warnings.showwarning = lambda message, *_, **__: complain(f"Warning: {message}")
    try:
        app(prog_name="designer")
    except ContentError as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except SystemExit as leaving:
        if leaving.code != _INTERRUPTED:
            raise
        complain("Stopped. Nothing was left half-written.")
        os._exit(_INTERRUPTED)  # A worker may be deep in a compile, and is not worth waiting for.
