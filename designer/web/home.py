"""The folder that holds every project."""

import os
from functools import cache
from pathlib import Path
from threading import RLock

from platformdirs import user_documents_path

from designer.documents.checking import verified
from designer.documents.writing import json_bytes, write_files
from designer.jobs.games import GAMES, spec_of
from designer.jobs.making import Pack, new_folder
from designer.printing.options import Printer
from designer.web.projects import (
    ORIGINAL,
    PACK,
    PRINTOUT,
    REPORT,
    REPORT_PAGE,
    Project,
    stamp_of,
)

FOLDER_VARIABLE = "DESIGNER_FOLDER"

_lock = RLock()
_project_in = cache(Project)


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_documents_path() / "designer").absolute()


def shipped(name: str) -> Path:
    """A file from the top of the checkout, which a wheel holds inside the package."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).exists() else package.parent / name


def all_projects() -> dict[str, Project]:
    """By folder, the last changed first. A game with none gets its sample."""
    with _lock:
        found = [_project_in(pack.parent) for pack in folder().glob(f"*/{PACK}")]
        games = {game_of(project) for project in found if project.cover}
        found += [_sample(game) for game in reversed(GAMES) if game not in games]
    found.sort(key=lambda project: (project.folder / PACK).stat().st_mtime_ns)
    return {project.folder.name: project for project in reversed(found)}


def game_of(project: Project) -> str:
    return spec_of(cover).name if (cover := project.cover) else next(iter(GAMES))


def new_project(pack: Pack, tag: str) -> Project:
    with _lock:
        place, data = new_folder(folder(), pack.name, tag), json_bytes(verified(pack, draft=True))
        write_files({place / ORIGINAL: data, place / PACK: data}, force=False)
        return _project_in(place)


def adopt(made: Path) -> Project:
    """Makes a project of a folder that `make` has just written."""
    with _lock:
        project = _project_in(made)
    pack = project.read(PACK).document
    write_files({made / ORIGINAL: json_bytes(pack)}, force=True)
    stamps = dict.fromkeys((REPORT, REPORT_PAGE), stamp_of(pack))
    project.choose(**stamps, **{PRINTOUT: stamp_of(pack, None, Printer())})
    return project


def _sample(game: str) -> Project:
    place, sample = new_folder(folder(), game, "sample"), shipped(f"generated/{game}")
    names = (REPORT, REPORT_PAGE, PRINTOUT, PACK)
    write_files({place / name: (sample / name).read_bytes() for name in names}, force=False)
    return adopt(place)
