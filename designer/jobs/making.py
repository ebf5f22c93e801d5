"""Making a whole pack from a brief, for any game."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import count
from os.path import isdir
from pathlib import Path
from typing import Any

from designer.documents.checking import verified
from designer.documents.model import Document
from designer.documents.problems import UsageError, not_repeating, warn
from designer.documents.writing import ensure_extension, ensure_free, json_bytes, write_files
from designer.explorers.model import pack as explorers
from designer.jobs.files import File, brief_of, errors_in_file, species_in
from designer.jobs.games import spec_of
from designer.jobs.preparing import prepared
from designer.jobs.repeating import evidence
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.pool import worker_pool
from designer.playtesting.report import Report
from designer.playtesting.workers import Progress, Workers
from designer.printing.art_context import ArtContext
from designer.printing.options import Printer
from designer.printing.skin import Skin
from designer.rivals.model import pack as rivals
from designer.rivals.model.brief import Brief as RivalsBrief
from designer.rivals.model.settling import settled

Pack = explorers.Pack | rivals.Pack

_PACK = "pack.json"
_MADE = (_PACK, "report.html", "report.json", "print.pdf")


@dataclass(frozen=True)
class Made:
    folder: Path
    pack: Pack
    report: Report


def make(
    brief: File | Document | None = None,
    *,
    game: str | None = None,
    cards: File | Document | None = None,
    out: File | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    printer: Printer | None = None,
    force: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Made:
    """Generates a pack, confirms it on fresh deals, and writes it with its report and printout.

    Args:
        brief: A brief, an elements file, or the name of a ready variant or expansion, such as
            "short" or "volcano". By default the basic game.
        game: "explorers" or "rivals". By default the brief's own, or Rivals if there are `cards`,
            or else Explorers.
        cards: A list of species to build a box of Rivals around, in place of any in the brief.
        out: The folder for pack.json, report.html, report.json and print.pdf. By default a new one
            under generated/.
        seed: Repeats a run. By default one is drawn, and the pack holds it.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        printer: The paper, style, language and skin. The pack keeps the skin.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The `folder`, the `pack` and its `report`. A pack that misses a target is still written, and
        the report's `verdict` says so.

    Raises:
        ContentError: For a bad or impossible brief, or a file that exists already or cannot be
            written. Then nothing is written.
    """
    ensure_effort(effort)
    wanted, seed = _wanted(brief, game, cards), seeds.chosen(seed)
    printer, maker = printer or Printer(), spec_of(wanted).game
    if out:
        if not isdir(out):
            ensure_extension(Path(out), "The folder for a pack and its printout")
        ensure_free([Path(out, name) for name in _MADE], force=force)
    # A bad font, language or skin is refused now, not after the long work.
    skin = ArtContext(printer).own_skin
    foreseen = _foreseen(wanted, replace(printer, skin=skin))
    for advice in foreseen:
        warn(advice)
    printer = replace(printer, skin=None)  # The pack carries it from here on.
    with worker_pool(workers, progress, cluster) as pool:
        with errors_in_file(brief):
            pack = maker.new_pack(wanted, seed, effort, pool)
        pack = pack.model_copy(update={"skin": skin if skin != Skin() else None})
        report = confirmed(pack, seed, effort, pool).beside({_PACK: pack})
        with not_repeating(foreseen):
            pdf = prepared(pack, seed).setup.pdf(None, printer, pool)
    folder = Path(out) if out else new_folder(Path("generated"), pack.name, seed)
    contents = json_bytes(pack), maker.report_html(report), json_bytes(report), pdf
    write_files(
        {folder / name: data for name, data in zip(_MADE, contents, strict=True)}, force=force
    )
    return Made(folder, pack, report)


def generate(
    brief: File | Document | None = None,
    *,
    game: str | None = None,
    cards: File | Document | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Pack:
    """Generates the pack that `make` would, with no report and no files.

    Args:
        brief: A brief, an elements file, or the name of a ready variant or expansion, such as
            "short" or "volcano". By default the basic game.
        game: "explorers" or "rivals". By default the brief's own, or Rivals if there are `cards`,
            or else Explorers.
        cards: A list of species to build a box of Rivals around, in place of any in the brief.
        seed: Repeats a run. By default one is drawn, and the pack holds it.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The pack, for `save`.

    Raises:
        ContentError: For a bad or impossible brief.
    """
    ensure_effort(effort)
    wanted = _wanted(brief, game, cards)
    with worker_pool(workers, progress, cluster) as pool, errors_in_file(brief):
        pack: Pack = spec_of(wanted).game.new_pack(wanted, seeds.chosen(seed), effort, pool)
    return pack


def _wanted(brief: File | Document | None, game: str | None, cards: File | Document | None) -> Any:
    """The brief with the list's species. What is decided for those is said before the long work."""
    if cards is not None and game == "explorers":
        said = "Only a box of Rivals is built around a list (--cards)."
        raise UsageError(f"{said} For Explorers, make a pack and then price your cards for it.")
    wanted = brief_of(brief, game if cards is None else game or "rivals")
    if cards is not None:
        with errors_in_file(cards):
            wanted = verified(wanted.model_copy(update={"species": species_in(cards)}))
    if isinstance(wanted, RivalsBrief) and wanted.species:
        for note in settled(wanted).notes:
            warn(note)
    return wanted


def _foreseen(wanted: Document, printer: Printer) -> list[str]:
    """What is better heard before the long work than at printing."""
    if not (isinstance(wanted, RivalsBrief) and wanted.species):
        return []
    from designer.rivals.art.species_advice import foreseen

    return foreseen(wanted, printer)


def confirmed(pack: Pack, seed: int, effort: Effort, workers: Workers) -> Report:
    """The report on deals that played no part in making the pack."""
    fresh = prepared(pack, seeds.derived(seed, "confirming") % 10**9)
    fresh.spec.game.warm_up(workers)
    report = fresh.setup.playtest(*fresh.budget(effort, workers), effort)
    return report.resting_on(evidence("playtest", fresh, pack, effort=effort))


def slug(name: str) -> str:
    """Just the letters and digits, so that no name becomes a path."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())
    return "-".join(words)[:60] or "pack"


def new_folder(parent: Path, name: str, tag: object) -> Path:
    """A folder that is not there yet."""
    stem = f"{slug(name)[:40]}-{tag}"
    folders = (parent / (stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(folder for folder in folders if not folder.exists())
