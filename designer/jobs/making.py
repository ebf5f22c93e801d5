"""Making content: packs, more tiles, card prices, maps and filled-in drawings."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from designer.documents.checking import verified
from designer.documents.problems import ContentError, quoted, warn
from designer.documents.writing import ensure_free, json_bytes, write_files
from designer.explorers.art.printout import print_table
from designer.explorers.art.report_page import report_html
from designer.explorers.bots.table import warm_up
from designer.explorers.generate import packs
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.filling import filled
from designer.explorers.measures import setups
from designer.explorers.measures.playtest import GAMES, Playtest, scatter_factor
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.brief import Brief
from designer.explorers.model.kit import Kit, Wish
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.report import Report
from designer.explorers.model.tile import Tile
from designer.jobs.files import File, blaming, brief_of, opened
from designer.jobs.seating import seats, subject
from designer.playtesting import seeds
from designer.playtesting.effort import Effort
from designer.playtesting.workers import Progress, Workers
from designer.printing.fonts import Fonts
from designer.printing.options import Printer

_MADE = ("pack.json", "report.html", "report.json", "print.pdf")


@dataclass(frozen=True)
class Made:
    folder: Path
    pack: Pack
    report: Report


@dataclass(frozen=True)
class Filled:
    content: Tile | Map
    changes: tuple[str, ...]


def make(
    brief: File | Brief | None = None,
    *,
    out: File | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    printer: Printer | None = None,
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Made:
    """Generates a pack, confirms it on fresh deals, and writes it with its report and printout.

    `brief` may name a ready variant. `out` is a folder, by default a new one under generated/.
    """
    wanted, seed, pool = brief_of(brief), seeds.chosen(seed), Workers(workers, progress)
    printer, budget = printer or Printer(), BUDGETS[effort]
    folder = Path(out) if out else _new_folder(wanted.name, seed)
    ensure_free([folder / name for name in _MADE], force=force)
    Fonts(printer.font)  # A bad font is refused now, not after the long work.
    with blaming(brief):
        pack = packs.new_pack(wanted, seed, effort, pool)
    table = subject(pack, seeds.derived(seed, "confirming") % 10**9, seats(2, None)).table
    games = round(budget.confirming_games * scatter_factor(table))
    report = Playtest(
        pack.name, table, wanted, games, pool, with_planner=budget.with_planner
    ).report()
    pdf = print_table(pack.name, replace(table, seed=seed), Kit(), printer, pool)
    contents = json_bytes(pack), report_html(report), json_bytes(report), pdf
    write_files(
        {folder / name: data for name, data in zip(_MADE, contents, strict=True)}, force=force
    )
    return Made(folder, pack, report)


def generate(
    brief: File | Brief | None = None,
    *,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack that `make` would write, with no report and no files."""
    with blaming(brief):
        return packs.new_pack(
            brief_of(brief), seeds.chosen(seed), effort, Workers(workers, progress)
        )


def extend(
    pack: File | Pack,
    tiles: int,
    *,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack with this many more tiles, which match its own in strength and differ in looks."""
    if tiles < 1:
        raise ContentError("Ask for 1 or more new tiles.")
    with blaming(pack):
        own = opened(pack, [Pack], draft=True)
        return packs.extended(own, tiles, seeds.chosen(seed), effort, Workers(workers, progress))


def price(
    pack: File | Pack,
    *,
    cards: File | Achievements | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack with its cards, or `cards` instead, given goals and points by playtests."""
    own = opened(pack, [Pack])
    if cards is not None:
        own = own.model_copy(update={"achievements": opened(cards, [Achievements]).cards})
    with blaming(pack):
        return packs.repriced(verified(own), seeds.chosen(seed), effort, Workers(workers, progress))


def lay_map(
    pack: File | Pack,
    *,
    code: str | None = None,
    wish: Wish | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Map:
    """One map from the pack: by its set-up code, to a wish, or else at random."""
    if code and wish:
        raise ContentError("A set-up code leaves nothing to wish for. Give one or the other.")
    laid_from = subject(pack, seeds.chosen(seed), seats(2, None))
    table, pool = laid_from.table, Workers(workers, progress)
    if table.map:
        raise ContentError(f"{quoted(laid_from.name)} is a map already. Give a pack.")
    if code:
        laid = setups.map_from_code(table.tiles, table.rules.layout, code)
    elif wish:
        warm_up(pool)
        laid = setups.rated_setups(table.with_cards(), [wish], 2 * GAMES, pool)[0].map
    else:
        [laid] = setups.random_maps(table.tiles, table.rules.layout, 1, table.seed)
    return laid.model_copy(update={"name": laid_from.name})


def fill(
    drawing: File | Tile | Map,
    *,
    brief: File | Brief | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Filled:
    """Completes the spaces marked ?. With none, meets the brief with the fewest changes."""
    kinds: list[type[Tile | Map]] = [Tile, Map]
    content = opened(drawing, kinds, draft=True)
    tiles = content.tiles if isinstance(content, Map) else (content,)
    wanted, seed = brief_of(brief), seeds.chosen(seed)
    todo = [tile for tile in tiles if tile.undrawn] or list(tiles)
    with blaming(drawing):
        pool = Workers(workers, progress)
        results = list(
            pool.map("Filling", lambda t: filled(t, wanted, seeds.derived(seed, t.id)), todo)
        )
    if not all(result.fewest for result in results):
        warn("The solver ran out of time to prove that no fewer changes would do.")
    if isinstance(content, Tile):
        return Filled(results[0].tile, results[0].changes)
    done = {result.tile.id: result.tile for result in results}
    laid = content.model_copy(
        update={"tiles": tuple(done.get(t.id, t) for t in tiles), "code": None}
    )
    if laid.start not in laid.starts:
        laid = laid.model_copy(update={"start": None})
    return Filled(
        laid, tuple(f"Tile {r.tile.id}, {change}" for r in results for change in r.changes)
    )


def _new_folder(name: str, seed: int) -> Path:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())
    stem = f"{'-'.join(words)[:40] or 'pack'}-{seed}"
    folders = (Path("generated", stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(folder for folder in folders if not folder.exists())
