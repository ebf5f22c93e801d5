"""Choosing who does a job's work."""

from collections.abc import Iterator
from contextlib import contextmanager

from designer.playtesting.workers import Progress, Workers


@contextmanager
def worker_pool(
    count: int | None, progress: Progress | None, cluster: str | None
) -> Iterator[Workers]:
    """This machine's threads or, given its address, a Dask cluster's."""
    if cluster is None:
        yield Workers(count, progress)
        return
    from designer.playtesting.cluster import connected

    with connected(cluster) as (backend, threads):
        yield Workers(count or threads, progress, backend)
