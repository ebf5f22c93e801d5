"""Files from the browser, as files on disk that go by their own names in messages."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from designer.documents.reading import confined
from designer.documents.writing import write_files
from designer.web.controls.callbacks import sent_by
from designer.web.session import TabSession

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff", ".heic")


def received(
    session: TabSession, name: str, take: Callable[[dict[str, bytes]], object]
) -> dict[str, Any]:
    """An uploader's arguments. It empties once `take` has had the files, each once."""
    taken = session.widgets.setdefault(f"{name}-uploads", set())
    key = session.key(f"{name}-upload-{len(taken)}")

    def changed() -> None:
        sent = sent_by(key)
        uploads = sent if isinstance(sent, list) else ([sent] if sent else [])
        if new := [each for each in uploads if each.file_id not in taken]:
            taken.update(each.file_id for each in new)
            files = {harmless(each.name): each.getvalue() for each in new}
            session.tab.clicked.append(partial(take, files))

    return {"key": key, "on_change": changed}


@contextmanager
def on_disk(files: Mapping[str, bytes]) -> Iterator[list[Path]]:
    """Side by side, where they can name each other and nothing else."""
    with TemporaryDirectory() as scratch, confined():
        paths = {Path(scratch, harmless(name)): data for name, data in files.items()}
        write_files(paths, force=True)
        yield list(paths)


def harmless(name: str) -> str:
    """Without its folders, and without what some disk would read as more than a letter."""
    bare = re.sub(r'[\x00-\x1f<>:"|?*]', "_", PureWindowsPath(name).name).strip(". ")
    return bare.encode()[-200:].decode(errors="ignore") or "upload"
