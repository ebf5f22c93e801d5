"""Every piece of a game as a picture, in one zip, for virtual tabletops."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from designer.documents.archives import zipped
from designer.printing.drawing import Drawing, credits_in
from designer.printing.pdf import png_bytes
from designer.printing.screens import fitting_dpi, grid, picture_files, tabletop_decks

_READ_ME = """Each piece is a PNG of its own. Its size on paper and its number of copies are below.

decks/ holds each deck as sheets for Tabletop Simulator and the like, with every copy of each card.
A sheet's name ends in its columns and rows, and its last slot is the back.

"""


def archive_bytes(pieces: Mapping[str, Callable[[], Drawing]], dpi: float) -> bytes:
    """Pieces that only show others side by side are left out."""
    kinds = {name.partition(":")[0] for name in pieces if ":" in name}
    overviews = {f"{kind}{ending}" for kind in kinds for ending in ("s", "-cards")}
    named: dict[Drawing, list[str]] = {}
    for name in (name for name in pieces if name not in overviews):
        named.setdefault(pieces[name](), []).append(name)
    files: dict[str, bytes] = {}
    lines = []
    for drawing, names in named.items():
        path, whole = _free_path(names[0], files), grid([drawing], 1)
        files[path] = png_bytes(whole, fitting_dpi(whole, dpi))
        copies = f", {len(names)} copies" if names[1:] else ""
        lines.append(f"{path}: {drawing.width:.0f} x {drawing.height:.0f} mm{copies}")
    for deck, kind in tabletop_decks(pieces).items():
        sheets = picture_files(pieces, deck, Path(f"{kind}.png"), dpi)
        files |= {f"decks/{path.name}": data for path, data in sheets.items()}
    read_me = _READ_ME + "\n".join([*lines, "", credits_in(*named)]).strip() + "\n"
    return zipped({"README.txt": read_me.encode()} | files)


def _free_path(piece: str, taken: Mapping[str, bytes]) -> str:
    """An id is a user's, so only its letters and digits become a file's name."""
    stem = "/".join(re.sub(r"\W+", "-", own)[:60].casefold() for own in piece.split(":", 1))
    return f"{stem}-{len(taken)}.png" if f"{stem}.png" in taken else f"{stem}.png"
