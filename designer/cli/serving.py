"""The command that opens the web app."""

from pathlib import Path
from typing import Annotated

from typer import Option

from designer.cli.terminal import say


def web(
    port: Annotated[
        int | None, Option(min=1, max=65535, metavar="N", help="By default 8501, or the next free.")
    ] = None,
    folder: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where work is saved. By default Documents/designer."),
    ] = None,
    host: Annotated[
        str | None,
        Option(
            metavar="ADDRESS", help="0.0.0.0 lets in everyone on your network, with no password."
        ),
    ] = None,
    browser: Annotated[bool, Option(help="Whether to open a browser.")] = True,
) -> None:
    """Open the web app: generate, paint, tweak, play and print."""
    from designer.web.server import serve

    serve(folder, host, port, browser, say)
