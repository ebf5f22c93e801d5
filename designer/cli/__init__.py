"""The command line. Each command imports its job when it runs, so that --help answers at once."""

import atexit
import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable
from io import TextIOWrapper
from typing import Annotated

import typer

from designer.cli import adapting, files, library, looks, making, mapping, playing, serving, sharing
from designer.cli.terminal import complain, say
from designer.documents.problems import ContentError, ContentWarning, UsageError

_BY_SIGNAL = 128  # The exit status is this plus the signal's number.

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
    "played": sharing.played,
    "share": sharing.share,
    "map": making.lay_map,
    "draw": mapping.draw,
    "fill": mapping.fill,
    "trace": mapping.trace,
    "extend": making.extend,
    "price": adapting.price,
    "adapt": adapting.adapt,
    "print": files.print_pdf,
    "convert": files.convert,
    "web": serving.web,
    "variants": library.variants,
    "elements": library.elements,
    "skin": looks.skin,
    "language": looks.language,
    "schemas": files.schemas,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"designer {version('designer')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    # Imports and the compiler make millions of objects that last, and each collection visits them.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    warnings.simplefilter("default", ContentWarning)
    warnings.showwarning = lambda message, *_, **__: complain(f"Warning: {message}")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _stop)
    try:
        app(prog_name="designer")
    except ContentError as error:
        complain(str(error))
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:  # Such as standard output on a full disk.
        complain(f"{error.filename or 'The output'} cannot be used: {error.strerror or error}.")
        os._exit(1)  # An ordinary exit would try that output again.
    except SystemExit as leaving:
        if not isinstance(leaving.code, int) or leaving.code <= _BY_SIGNAL:
            raise
        complain("Stopped. Nothing was left half-written.")
        os._exit(leaving.code)  # A worker may be deep in a compile, and is not worth waiting for.


def _stop(number: int, _: object) -> None:
    """Unwinds as Ctrl-C does, so that drafts are deleted."""
    sys.exit(_BY_SIGNAL + number)
