"""Printing."""

from pathlib import Path

from designer.documents.writing import ensure_free, write_files
from designer.explorers.art.printout import print_table, print_tile
from designer.explorers.bots.table import warm_up
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.jobs.files import File, opened
from designer.jobs.seating import seats, subject
from designer.playtesting import seeds
from designer.playtesting.workers import Progress, Workers
from designer.printing.options import Printer


def print_pdf(
    content: File | Pack | Map | Tile,
    out: File,
    *,
    kit: Kit | None = None,
    printer: Printer | None = None,
    rules: File | Rules | None = None,
    cards: File | Achievements | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> None:
    """Writes the printout of a pack, a map or a tile. The same input gives the same bytes."""
    kit, printer, pool = kit or Kit(), printer or Printer(), Workers(workers, progress)
    kinds: list[type[Pack | Map | Tile]] = [Pack, Map, Tile]
    document = opened(content, kinds)
    ensure_free([Path(out)], force=force)
    if isinstance(document, Tile):
        pdf = print_tile(document, kit, printer)
    else:
        own = document.seed if isinstance(document, Pack) else None
        seed = seeds.chosen((own or 0) if kit.seed is None else kit.seed)
        printed = subject(
            document if isinstance(content, Tile) else content, seed, seats(1, None), rules, cards
        )
        warm_up(pool)
        pdf = print_table(printed.name, printed.table, kit, printer, pool)
    write_files({Path(out): pdf}, force=force)
