"""However it is started, the server keeps to this computer."""

import socket
import sys

import psutil
import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.support import ROOT, run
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
