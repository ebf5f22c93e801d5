"""The commands that take a variant to a real table, and to other people."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say, say_json, working
from designer.printing.options import Printer


def played(
    file: flags.PackOrMap,
    scores: Annotated[
        Path,
        Argument(
            metavar="SCORES",
            help="A spreadsheet with the columns game, player and total, and optionally each"
            " scoring part, minutes, date and notes.",
            readable=False,
        ),
    ],
    games: flags.Games = None,
    seed: flags.Seed = None,
    rules: flags.RulesFile = None,
    pace: flags.Pace = None,
    report: flags.Report = None,
    as_json: flags.Json = False,
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Set people's real games beside the bots'."""
    from designer.cli.summaries import show_played

    with working(as_json) as progress:
        found = designer.played(
            file,
            scores,
            games=games,
            seed=seed,
            rules=rules,
            pace=pace,
            report=report,
            force=force,
            workers=workers,
            progress=progress,
        )
    if as_json:
        say_json(found.to_json())
    else:
        show_played(found)


def share(
    pack: flags.PackFile,
    out: Annotated[Path, Option(metavar="OUT.zip", help="The file to write.")],
    original: Annotated[
        Path | None, Option(metavar="PACK", help="The pack that it is a variant of, to compare.")
    ] = None,
    scores: Annotated[
        Path | None, Option(metavar="FILE", help="Games that people have played with it.")
    ] = None,
    tuning: Annotated[
        Path | None, Option(metavar="FILE", help="What designer tune --json printed.")
    ] = None,
    paper: flags.Paper = "a4",
    style: flags.Style = "colour",
    font: flags.Font = None,
    card_size: flags.CardSize = None,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Zip a variant with its slip, its printout and the evidence, for others to play and change."""
    from designer.cli.summaries import show_verdict

    with working() as progress:
        report = designer.share(
            pack,
            out,
            original=original,
            scores=scores,
            tuning=tuning,
            printer=Printer(paper=paper, style=style, font=font, card_size=card_size),
            seed=seed,
            effort=effort,
            force=force,
            workers=workers,
            progress=progress,
        )
    show_verdict(report)
    say(f"\nWrote {out}. Whoever gets it can print from it, or upload it in the web app.")
