"""A real Dask cluster of two worker processes gives what this machine's threads give."""

import os
import signal
import socket
import time
import warnings
from contextlib import contextmanager

import pytest
from distributed import Client, LocalCluster

import designer
from designer.playtesting import cluster as clusters
from tests.support import EXAMPLES, ROOT, run

RIVALS = ROOT / "generated" / "rivals" / "pack.json"


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def jobs_done(cluster):
    return sum(prefix.state_counts["memory"] for prefix in cluster.scheduler.task_prefixes.values())


@pytest.mark.parametrize(
    "job",
    [
        lambda **on: designer.playtest(EXAMPLES / "pack.json", games=300, seed=3, **on),
        lambda **on: designer.playtest(RIVALS, games=300, seed=3, **on),
        lambda **on: designer.compare(EXAMPLES / "pack.json", ["expert"], games=600, seed=3, **on),
        lambda **on: designer.tune(
            EXAMPLES / "pack.json",
            ROOT / "docs" / "examples" / "goals.json",
            games=100,
            trials=4,
            seed=3,
            **on,
        ),
    ],
    ids=["playtest", "rivals", "compare", "tune"],
)
def test_a_job_gives_the_same_result(cluster, job):
    before = jobs_done(cluster)
    assert job(workers=2) == job(cluster=cluster.scheduler_address)
    assert jobs_done(cluster) > before


@pytest.mark.marathon
def test_a_map_is_drawn_and_an_element_invented_alike(cluster):
    wish = {"text": "I", "brief": designer.Brief(invent=1), "seed": 3, "effort": "quick"}
    before = jobs_done(cluster)
    with warnings.catch_warnings(action="ignore"):  # So quick a map may miss a target.
        here = designer.draw(**wish, workers=2)
        assert here == designer.draw(**wish, cluster=cluster.scheduler_address)
    assert here.elements and jobs_done(cluster) > before


@pytest.mark.marathon
def test_make_writes_the_same_files(cluster, made, tmp_path):
    flags = ("--seed", 7, "--effort", "quick", "--cluster", cluster.scheduler_address)
    done = run("make", *flags, "--out", tmp_path, rough=True)
    assert done.returncode == 0, done.stderr
    for file in made.folder.iterdir():
        assert (tmp_path / file.name).read_bytes() == file.read_bytes(), file.name


@pytest.mark.marathon
def test_a_worker_that_is_killed_midway_changes_nothing(cluster, pack):
    with Client(cluster, set_as_default=False) as client:
        client.wait_for_workers(2)
        victims = [min(client.run(os.getpid).values())]

    def kill_one(step, done, total):
        if step.startswith("Playing") and total // 3 <= done < total and victims:
            os.kill(victims.pop(), signal.SIGKILL)

    asked = {"players": 2, "games": 12_000, "seed": 5}
    found = designer.playtest(pack, **asked, cluster=cluster.scheduler_address, progress=kill_one)
    assert not victims
    assert found == designer.playtest(pack, **asked)


def test_an_impossible_wish_keeps_its_message(cluster):
    brief = designer.Brief(tile_size=6, objects={"gem": 30})
    with pytest.raises(designer.ContentError, match="No tile fits this brief"):
        designer.generate(brief, cluster=cluster.scheduler_address)


@contextmanager
def claiming(cluster, **edition):
    """Makes one worker say that it runs something else, and gives its address."""

    def claim(changes):
        clusters._edition.cache_clear()
        clusters._edition().update(changes)

    with Client(cluster, set_as_default=False) as client:
        client.wait_for_workers(2)
        address = min(client.nthreads())
        try:
            yield address, lambda: client.run(claim, edition, workers=[address])
        finally:
            client.run(claim, {})


@pytest.mark.parametrize("odd", [{"Python": "3.9"}, {"designer": "0123"}, {"ortools": "9.0"}])
def test_a_worker_that_runs_something_else_is_refused_by_name(cluster, pack, odd):
    [(name, theirs)] = odd.items()
    with claiming(cluster, **odd) as (address, change):
        change()
        with pytest.raises(designer.ContentError, match=f"{address} .* has {name} {theirs}, not"):
            designer.playtest(pack, games=10, cluster=cluster.scheduler_address)


def test_so_is_one_that_turns_up_after_the_start(cluster, pack):
    with claiming(cluster, designer="0123") as (address, change):

        def midway(step, done, total):
            if step.startswith("Playing"):
                change()

        with pytest.raises(designer.ContentError, match=f"{address} could give other results"):
            designer.playtest(pack, players=2, cluster=cluster.scheduler_address, progress=midway)


def test_a_slow_scheduler_is_not_a_dead_one(cluster, pack, impatient):
    naps = [4]

    def stall(step, done, total):
        if step.startswith("Playing") and naps:
            cluster.scheduler.loop.add_callback(time.sleep, naps.pop())

    asked = {"players": 2, "games": 500, "seed": 5}
    found = designer.playtest(pack, **asked, cluster=cluster.scheduler_address, progress=stall)
    assert not naps and found == designer.playtest(pack, **asked)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(clusters, "_PATIENCE", 1)


@pytest.mark.parametrize("listening", [False, True], ids=["closed", "silent"])
def test_a_cluster_that_does_not_answer_is_named(listening, pack, impatient):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        address = f"tcp://127.0.0.1:{port.getsockname()[1]}"
        with pytest.raises(designer.ContentError, match=f'"{address}" does not answer'):
            designer.playtest(pack, cluster=address)


@pytest.mark.parametrize("address", ["", "no address", "bogus://127.0.0.1:1", "127.0.0.1:port"])
def test_what_is_no_address_gets_the_same_message(address, pack, impatient):
    with pytest.raises(designer.ContentError, match="does not answer"):
        designer.playtest(pack, cluster=address)


def test_a_cluster_with_no_workers_is_named(pack, impatient):
    with local_cluster(0) as empty, pytest.raises(designer.ContentError, match="has no workers"):
        designer.playtest(pack, cluster=empty.scheduler_address)


@pytest.mark.slow
def test_a_cluster_that_goes_away_midway_leaves_no_file(pack, tmp_path):
    with local_cluster(1) as brief:

        def close(step, done, total):
            if step.startswith("Playing") and done:
                brief.close()

        with pytest.raises(designer.ContentError, match="stopped answering"):
            designer.playtest(
                pack,
                players=2,
                table=tmp_path / "games.csv",
                cluster=brief.scheduler_address,
                progress=close,
            )
    assert list(tmp_path.iterdir()) == []
