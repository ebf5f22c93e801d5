"""The folder that holds every project."""

import os
import time
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import RLock

from platformdirs import user_documents_path

from designer.documents.shipped import shipped
from designer.documents.writing import write_files
from designer.jobs.games import GAMES
from designer.jobs.making import Pack, new_folder
from designer.printing.options import Printer
from designer.web.store import verdicts
from designer.web.store.findings import REPORT
from designer.web.store.folder import PRINTOUT, stamp_of
from designer.web.store.project import Project
from designer.web.store.work import PARTS, Work, file_of

FOLDER_VARIABLE = "DESIGNER_FOLDER"

_PACK = file_of("pack")
_lock = RLock()
_project_in = cache(Project)


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_documents_path() / "designer").absolute()


def all_projects() -> dict[str, Project]:
    """By folder, the last changed first, removed ones too. A game with none gets its sample."""
    with _lock:
        found = [_project_in(pack.parent) for pack in folder().glob(f"[!.]*/{_PACK}")]
        games = {own.spec.name for own in found if own.cover and not removed_at(own)}
        samples = [game for game in reversed(GAMES) if game not in games]
        found += [adopt(shipped(f"generated/{game}"), game, "sample") for game in samples]
    found.sort(key=changed_at)
    return {project.name: project for project in reversed(found)}


def listed() -> list[Project]:
    return [project for project in all_projects().values() if not removed_at(project)]


def changed_at(project: Project) -> float:
    files = (project.folder.path / file_of(part) for part in PARTS)
    return max((file.stat().st_mtime for file in files if file.exists()), default=0)


def removed_at(project: Project) -> float | None:
    """A removed project stays in its folder, so that nothing on its way there is lost."""
    found = project.folder.choices.get("removed")
    return found if isinstance(found, float) else None


def remove(project: Project, removed: bool = True) -> None:
    project.folder.choose(removed=time.time() if removed else None)


def new_project(pack: Pack, tag: str) -> Project:
    return from_files({_PACK: Work({}).having(pack=pack).files["pack"]}, pack.name, tag)


def from_files(files: Mapping[str, bytes], name: str, tag: object) -> Project:
    with _lock:
        place = new_folder(folder(), name, tag)
        write_files({place / file: data for file, data in files.items()}, force=False)
        if removed_at(project := _project_in(place)):  # As the one that it came from was.
            remove(project, False)
        return project


def files_of(project: Project) -> dict[str, bytes]:
    """All that its folder holds, as at one moment."""
    with project.folder.lock:
        return _files_under(project.folder.path)


def adopt(made: Path, name: str, tag: object) -> Project:
    """A project with the files that `make` wrote."""
    with _lock:
        project = from_files(files := _files_under(made), name, tag)
        pack = project.state.work.pack
        verdicts.keep(project, REPORT, pack, files[REPORT])
        project.folder.keep(PRINTOUT, files[PRINTOUT], stamp_of(pack, None, Printer()))
    return project


def _files_under(path: Path) -> dict[str, bytes]:
    files = (file for file in sorted(path.rglob("[!.]*")) if file.is_file())
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}
