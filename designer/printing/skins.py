"""Finding the skin for a job: a ready one, a file, or the one that a pack carries."""

from dataclasses import replace
from functools import cache
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import NoReturn, get_args

from designer.documents.problems import ContentError, quoted, suggestion
from designer.documents.reading import read
from designer.printing.options import Printer
from designer.printing.skin import ReadySkin, Skin

READY: tuple[ReadySkin, ...] = get_args(ReadySkin)

_FOLDER = Path(__file__).parents[1] / "skins"
_PERSONAL = {"language", "cover", "text", "back"}


def skin_of(source: str | PathLike[str] | Skin | None) -> Skin:
    """As its author wrote it. A ready one's name stands for a skin that is just based on it."""
    if source is None or isinstance(source, Skin):
        return source or Skin()
    if isfile(source) or Path(source).suffix:
        return read(Path(source), [Skin], _only_json)
    name = "-".join(str(source).casefold().replace("_", " ").split())
    if name not in READY:
        raise ContentError(
            f"{quoted(source)} is no ready skin and no file. {suggestion(name, READY)}"
        )
    return Skin.model_validate({"based_on": name})


def dressed(printer: Printer, carried: Skin | None) -> Printer:
    """A skin that is asked for replaces the content's own, but for what is personal in it."""
    if printer.skin is None:
        return replace(printer, skin=carried)
    personal = Skin.model_validate(carried.model_dump(include=_PERSONAL) if carried else {})
    return replace(printer, skin=skin_of(printer.skin).over(personal))


def in_full(skin: Skin) -> Skin:
    return skin.over(ready_skin(skin.based_on or "classic").over(ready_skin("classic")))


@cache
def ready_skin(name: ReadySkin) -> Skin:
    return Skin.model_validate_json((_FOLDER / f"{name}.json").read_bytes())


def _only_json(*_: object) -> NoReturn:
    raise ContentError("A skin is a .json file. To get one to edit, run designer skin.")
