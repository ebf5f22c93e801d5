"""However it is started, the server keeps to this computer."""

import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from starlette.responses import PlainTextResponse
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from designer.web.guard import only_from_here
from tests.support import ROOT, run, written
from tests.web.browsing import Visitor, answer, free_port, serving


@pytest.mark.parametrize("by_streamlit", [False, True], ids=["designer web", "streamlit run"])
def test_it_listens_here_only_and_sends_no_statistics(by_streamlit, chromium, tmp_path):
    folder, port = tmp_path / "work", free_port()
    streamlit = [sys.executable, "-m", "streamlit", "run", ROOT / "app.py", f"--server.port={port}"]
    with serving(folder, port, streamlit if by_streamlit else None) as process:
        sockets = psutil.Process(process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert "default-src 'self'" in answer(port, "/").headers["Content-Security-Policy"]
        visitor, sessions = Visitor(chromium.new_context(), port, folder / "rivals-sample"), []

        def hear(frame):
            sessions.extend(
                filter(lambda m: m.HasField("new_session"), [ForwardMsg.FromString(frame)])
            )

        visitor.page.on("websocket", lambda socket: socket.on("framereceived", hear))
        visitor.open("").sees("bot playtests")
        assert {each.new_session.config.gather_usage_stats for each in sessions} == {False}
        visitor.page.context.close()


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("web", "--port", port, "--folder", tmp_path, "--no-browser")
    assert (done.returncode, done.stderr) == (
        1,
        f"Port {port} is taken. Choose another with --port.\n",
    )


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = run("web", "--folder", tmp_path / "file", "--no-browser")
    assert done.returncode == 1 and "is a file, not a folder" in done.stderr


MOCKED_LOOK_UP = """
import pathlib, sys
from streamlit import net_util
from designer.cli import main

net_util.get_external_ip = net_util.get_internal_ip = pathlib.Path("looked-up").touch
main()
"""
LAX = '[server]\nenableCORS = false\nbaseUrlPath = "other"\nallowedHosts = ["*"]\n'


def handshake(port, host, origin):
    """The status that a page's socket gets, if it claims this host and origin."""
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    claims = {"Host": host, "Origin": origin, "Sec-WebSocket-Key": "A" * 22 + "=="}
    with closing(connection):
        connection.request("GET", "/_stcore/stream", headers=upgrade | claims)
        return connection.getresponse().status


def test_no_flag_and_no_stray_config_lets_another_site_in(tmp_path):
    (tmp_path / ".streamlit").mkdir()
    written(tmp_path / ".streamlit", LAX, "config.toml")
    folder, port = tmp_path / "work", free_port()
    flags = ["web", "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    with serving(folder, port, [sys.executable, "-c", MOCKED_LOOK_UP, *flags]):
        ours, theirs = f"localhost:{port}", f"site.invalid:{port}"
        assert handshake(port, ours, f"http://{ours}") == 101
        assert handshake(port, theirs, f"http://{theirs}") == 403
        assert handshake(port, ours, f"http://{theirs}") == 403
        assert handshake(port, ours, "null") == 403
    assert not (tmp_path / "looked-up").exists()


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.0.2.7:8501", 200),
        (f"{socket.gethostname().partition('.')[0]}.local", 200),
        ("site.invalid", 403),
    ],
)
def test_open_to_the_network_it_answers_only_to_this_computers_names(host, status, monkeypatch):
    monkeypatch.setattr("streamlit.get_option", lambda _: ["*"])
    sent, scope = [], {"type": "http", "headers": [(b"host", host.encode())]}

    async def send(message):
        sent.append(message)

    with pytest.raises(StopIteration):  # Nothing here waits, so it needs no event loop.
        only_from_here(PlainTextResponse("app"))(scope, None, send).send(None)
    assert sent[0]["status"] == status
