"""Printing."""

from pathlib import Path

from designer.documents.model import Document, Settings
from designer.documents.writing import ensure_extension, ensure_free, write_files
from designer.explorers.art.printout import print_tile
from designer.explorers.model.kit import Kit
from designer.explorers.model.tile import Tile
from designer.jobs.files import File, opened
from designer.jobs.games import spec_of
from designer.jobs.preparing import PLAYABLE, prepared_from
from designer.playtesting.workers import Progress, Workers
from designer.printing.options import Printer


def print_pdf(
    content: File | Document,
    out: File,
    *,
    kit: Kit | None = None,
    printer: Printer | None = None,
    rules: File | Settings | None = None,
    cards: File | Document | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> None:
    """Writes a printout. The same input gives the same bytes.

    Args:
        content: A pack, a map or a tile.
        out: The .pdf file to write.
        kit: What goes into it. By default all that it takes to play.
        printer: The paper, style, language and skin. By default A4, in colour.
        rules: Keys that override a pack's or a map's, or the name of a ready variant.
        cards: Cards to use instead of a pack's or a map's.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Raises:
        ContentError: For bad content, a kit that does not suit it, or a file that exists already or
            cannot be written.
    """
    kinds: list[type[Document]] = [*PLAYABLE, Tile]
    printer, document = printer or Printer(), opened(content, kinds)
    ensure_extension(Path(out), "A printout", ".pdf")
    ensure_free([Path(out)], force=force)
    if isinstance(document, Tile):
        pdf = print_tile(document, kit or Kit(), printer)
    else:
        seed = kit.seed if kit and kit.seed is not None else getattr(document, "seed", None) or 0
        players = spec_of(document).fewest_players
        setup = prepared_from(document, content, seed, players, None, rules, cards).setup
        pdf = setup.pdf(kit, printer, Workers(workers, progress))
    write_files({Path(out): pdf}, force=force)
