"""Keeps other web sites out, whatever Streamlit's settings say."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".localdomain")
_REFUSAL = "Open designer at this computer's address, or give the name that you use to --host."


def only_from_here(app: ASGIApp) -> ASGIApp:
    """Streamlit would ask the internet for this computer's address before it refused an origin."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        onward = app
        if scope["type"] != "lifespan" and not _is_ours(Headers(scope=scope)):
            is_page = scope["type"] == "http"
            onward = PlainTextResponse(_REFUSAL, 403) if is_page else WebSocketClose(1008)
        await onward(scope, receive, send)

    return guarded


def _is_ours(headers: Headers) -> bool:
    """A site can point its own name at this computer, but cannot pose as a bare address."""
    host, origin = headers.get("host", ""), headers.get("origin")
    own = socket.gethostname().lower().partition(".")[0]
    listed = [name.lower() for name in st.get_option("server.allowedHosts")]
    names = {"localhost", *listed, *(own + domain for domain in _HOME_DOMAINS)} - {"*"}
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        if origin is None or urlsplit(origin).netloc == host:
            return name.rstrip(".") in names or bool(ip_address(name))
    return False
