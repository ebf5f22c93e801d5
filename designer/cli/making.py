"""The commands that make content."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say, working
from designer.playtesting import seeds
from designer.printing.options import Printer


def make(
    brief: Annotated[
        str | None,
        Argument(metavar="[BRIEF]", help="A brief, or a ready variant. By default, basic."),
    ] = None,
    game: Annotated[
        Literal["explorers", "rivals"] | None, Option(help="By default the brief's, or explorers.")
    ] = None,
    cards: Annotated[
        Path | None,
        Option(
            metavar="LIST",
            help="Your own species for a box of Rivals: names, and perhaps habitats and rarities.",
        ),
    ] = None,
    seed: flags.Seed = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="By default, a new folder under generated/.")
    ] = None,
    effort: flags.Efforts = "normal",
    paper: flags.Paper = "a4",
    style: flags.Style = "colour",
    font: flags.Font = None,
    card_size: flags.CardSize = None,
    language: flags.Language = None,
    skin: flags.Skin = None,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Generate an expansion or a whole game, playtest it and print it."""
    from designer.cli.summaries import show_verdict

    printer = Printer(
        paper=paper, style=style, font=font, card_size=card_size, language=language, skin=skin
    )
    with working() as progress:
        made = designer.make(
            brief,
            game=game,
            cards=cards,
            out=out,
            seed=seed,
            effort=effort,
            printer=printer,
            force=force,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    say(f"{made.pack.name}: {made.pack.contents}, seed {made.pack.seed}.")
    show_verdict(made.report)
    say(
        f"\nPrint {made.folder / 'print.pdf'} at 100%. The evidence is in"
        f" {made.folder / 'report.html'}."
    )


def lay_map(
    pack: flags.PackFile,
    out: flags.Out,
    code: Annotated[
        str | None, Option(metavar="3A-5D-1D-8B", help="The set-up code from a sheet.")
    ] = None,
    wish: Annotated[
        Literal["easiest", "hardest", "typical"] | None, Option(help="Have bots find such a map.")
    ] = None,
    seed: flags.Seed = None,
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Lay out one map: at random, by its code, or to a wish."""
    seed = ready(designer.Map, out, force, seed)
    with working() as progress:
        laid = designer.lay_map(
            pack, code=code, wish=wish, seed=seed, workers=workers, progress=progress
        )
    designer.save(laid, out, force=force)
    say(f"Wrote set-up {laid.code} to {out}{'' if code else f', seed {seed}'}.")
    say("It has the pack's rules and any cards. Printing it fits head starts of its own.")


def extend(
    pack: flags.PackFile,
    out: flags.Out,
    tiles: Annotated[int, Option(min=1, metavar="N", help="How many tiles to add.")] = 4,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Add tiles that match a pack's own in strength."""
    seed = ready(designer.Pack, out, force, seed)
    with working() as progress:
        larger = designer.extend(
            pack, tiles, seed=seed, effort=effort, workers=workers, progress=progress
        )
    designer.save(larger, out, force=force)
    say(f"Added {', '.join(tile.title for tile in larger.tiles[-tiles:])}.")
    say(f"Wrote {out}, seed {seed}. Run designer playtest on it to confirm.")


def ready(
    kind: "type[designer.Map | designer.Tile | designer.Pack]",
    out: Path,
    force: bool,
    seed: int | None,
) -> int:
    """Refuses a file that could not be written before the work starts, and settles the seed."""
    from designer.jobs.files import ensure_saveable

    ensure_saveable(kind, out, force=force)
    return seeds.chosen(seed)
