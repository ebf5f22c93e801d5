"""Converting a file to another format, by extension."""

from pathlib import Path

from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, quoted, suggestion
from designer.documents.writing import ensure_free, write_files
from designer.jobs.files import KINDS, File, errors_in_file, opened, save
from designer.jobs.games import GAMES, spec_of
from designer.printing.options import Printer

PICTURES, ARCHIVE = (".png", ".svg"), ".zip"
DPI = (10, 2400)


def convert(
    content: File | Document,
    out: File,
    *,
    piece: str | None = None,
    dpi: float = 300,
    printer: Printer | None = None,
    force: bool = False,
) -> list[Path]:
    """Writes some content in another format, or as pictures.

    Args:
        content: A file or a model of any kind. It may be unfinished, unless it is to be drawn.
        out: The file to write, whose extension gives the format. A .png or .svg shows one `piece`,
            and a .zip holds them all, for a virtual tabletop.
        piece: One part, such as "achievements" or "tile:t1". By default the whole content or, in a
            picture, its first piece.
        dpi: The dots per inch of a PNG, from 10 to 2,400.
        printer: The style, language and skin of pictures.
        force: Whether to replace files that exist.

    Returns:
        The files written: `out` and any that go with it, such as a tileset. A deck for a tabletop
        has sheets that are named after `out` instead.

    Raises:
        ContentError: For bad content, an unknown piece, a format that cannot hold it, or a file
            that exists already or cannot be written.
    """
    path = Path(out)
    ensure_free([path], force=force)
    if path.suffix.lower() == ".pdf":
        raise ContentError(Problem("A PDF is a printout. Use designer print.", file=str(path)))
    if path.suffix.lower() not in (*PICTURES, ARCHIVE):
        with errors_in_file(content):
            return save(_part(opened(content, KINDS, draft=True), piece), path, force=force)
    if not DPI[0] <= dpi <= DPI[1]:
        raise ContentError(f"The dpi must be from {DPI[0]} to {DPI[1]}.")
    with errors_in_file(content):
        files = _pictures(content, path, piece, dpi, printer)
    write_files(files, force=force)
    return list(files)


def _part(whole: Document, piece: str | None) -> Document:
    """One part of a pack, for a format that cannot hold it all."""
    if piece is None:
        return whole
    parts = whole.parts
    if piece not in parts:
        raise ContentError(f"{quoted(piece)} is not a piece here. {suggestion(piece, parts)}")
    return parts[piece]


def _pictures(
    content: File | Document, path: Path, piece: str | None, dpi: float, printer: Printer | None
) -> dict[Path, bytes]:
    from designer.printing.archive import archive_bytes
    from designer.printing.screens import picture_files

    drawn = opened(content, [kind for spec in GAMES.values() for kind in spec.drawable])
    art, pieces = spec_of(drawn).game.pieces(drawn, printer or Printer())
    if path.suffix.lower() != ARCHIVE:
        files = picture_files(pieces, piece, path, dpi)
    elif piece:
        raise ContentError("A zip holds every piece. For just one, name a .png or .svg file.")
    else:
        files = {path: archive_bytes(pieces, dpi)}
    art.warn_of_gaps()
    return files
