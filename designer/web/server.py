"""The server: its settings, its fonts, and what it lets a page load."""

import errno
import os
import socket
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, get_args

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from designer.documents.problems import ContentError
from designer.documents.shipped import shipped
from designer.printing.fonts import Face, font_file
from designer.web.controls import engines
from designer.web.guard import only_from_here
from designer.web.site import main as main
from designer.web.store import home

_PORTS = range(8501, 8601)
_ONLY_OURS = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"


async def _load_only_ours(request: Request, onward: RequestResponseEndpoint) -> Response:
    response = await onward(request)
    response.headers["Content-Security-Policy"] = _ONLY_OURS
    return response


async def _font(face: Face, _: Request) -> Response:
    return FileResponse(font_file(face))


@asynccontextmanager
async def _lifespan(_: object) -> AsyncIterator[None]:
    engines.warm_up()
    yield


SETUP: dict[str, Any] = {
    "routes": [Route(f"/fonts/{face}.ttf", partial(_font, face)) for face in get_args(Face)],
    "middleware": [
        Middleware(only_from_here),
        Middleware(BaseHTTPMiddleware, dispatch=_load_only_ours),
    ],
    "lifespan": _lifespan,
}


def serve(
    folder: Path | None,
    host: str | None,
    port: int | None,
    browser: bool,
    say: Callable[[str], None],
) -> None:
    """Runs until Ctrl-C."""
    if folder:
        os.environ[home.FOLDER_VARIABLE] = str(folder.absolute())
    home.all_projects()  # A folder that cannot be written is refused now.
    settings = dict(_flat(tomllib.loads(shipped(".streamlit/config.toml").read_text())))
    if host:
        # Streamlit cannot list every address of this computer. `only_from_here` checks those.
        names = [*settings["server.allowedHosts"], "*" if host == "0.0.0.0" else host]
        settings |= {"server.address": host, "server.allowedHosts": names}
    port = _free_port(settings["server.address"], [port] if port else _PORTS)
    url = f"http://{'localhost' if host in (None, '0.0.0.0') else host}:{port}"
    say(f"designer is at {url}, and saves your work in {home.folder()}. Ctrl-C stops it.")
    if browser:
        threading.Timer(1.5, webbrowser.open, [url]).start()
    settings |= {"server.port": port, "logger.hideWelcomeMessage": True, "logger.level": "warning"}
    st.App(main, **SETUP).run(config=settings)


def _flat(table: dict[str, Any], lead: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from (
            _flat(value, f"{lead}{key}.") if isinstance(value, dict) else [(lead + key, value)]
        )


def _free_port(host: str, ports: Iterable[int]) -> int:
    for port in ports:
        try:
            with socket.create_server((host, port)):
                return port
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise ContentError(f"This computer has no address {host}. Mend --host.") from None
    raise ContentError(f"Port {port} is taken. Choose another with --port.")
