"""Converting a file to another format, by extension."""

from pathlib import Path

from designer.documents.model import Document
from designer.documents.problems import ContentError, quoted, suggestion
from designer.documents.writing import ensure_free, write_files
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.jobs.files import KINDS, File, blaming, opened, save
from designer.printing.options import Printer

PICTURES = (".png", ".svg")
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
    """Writes the content in the format of `out`'s extension, and gives the files written."""
    path = Path(out)
    ensure_free([path], force=force)
    if path.suffix.lower() not in PICTURES:
        with blaming(content):
            return save(_part(opened(content, KINDS, draft=True), piece), path, force=force)
    if not DPI[0] <= dpi <= DPI[1]:
        raise ContentError(f"The dpi must be from {DPI[0]} to {DPI[1]}.")
    with blaming(content):
        files = _pictures(content, path, piece, dpi, printer)
    write_files(files, force=force)
    return list(files)


def _part(whole: Document, piece: str | None) -> Document:
    """One tile or the card list of a pack, for a format that cannot hold it all."""
    if piece is None:
        return whole
    parts: dict[str, Document] = {}
    if isinstance(whole, Pack | Map):
        parts |= {f"tile:{tile.id}": tile for tile in whole.tiles}
    if isinstance(whole, Pack):
        parts |= {"achievements": Achievements(cards=whole.achievements), "rules": whole.rules}
    if piece not in parts:
        raise ContentError(f"{quoted(piece)} is not a piece here. {suggestion(piece, parts)}")
    return parts[piece]


def _pictures(
    content: File | Document, path: Path, piece: str | None, dpi: float, printer: Printer | None
) -> dict[Path, bytes]:
    from designer.explorers.art import pictures
    from designer.explorers.art.studio import Studio
    from designer.printing.pdf import png_bytes
    from designer.printing.screens import deck_sheets
    from designer.printing.svg import svg_bytes

    kinds: list[type[pictures.Drawable]] = [Pack, Map, Tile, Achievements]
    drawn = opened(content, kinds)
    studio, as_png = Studio(printer), path.suffix.lower() == ".png"
    if piece not in pictures.DECKS:
        drawing = pictures.picture(studio, drawn, piece)
        files = {path: png_bytes(drawing, dpi) if as_png else svg_bytes(drawing)}
    elif as_png:
        fronts, back = pictures.deck(studio, drawn, piece)
        files = {path.with_stem(f"{path.stem}-back"): png_bytes(back, min(dpi, 600))}
        for number, (sheet, columns, rows) in enumerate(deck_sheets(fronts, dpi), 1):
            files[path.with_stem(f"{path.stem}-{number}-{columns}x{rows}")] = sheet
    else:
        raise ContentError("Virtual tabletops take PNG. Name a .png file.")
    studio.fonts.warn_of_missing()
    return files
