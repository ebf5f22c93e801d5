"""The commands that play games."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say_json, working
from designer.playtesting.effort import Effort


def playtest(
    file: flags.PackOrMap,
    players: flags.Players = None,
    bots: flags.Bots = None,
    games: flags.Games = None,
    seed: flags.Seed = None,
    rules: flags.RulesFile = None,
    cards: flags.Cards = None,
    pace: flags.Pace = None,
    measures: Annotated[
        Literal["all", "table"] | None,
        Option(help="Every measure, or those of one table. With --players or --bots, one table."),
    ] = None,
    effort: Annotated[
        Effort | None, Option(help="Play as make does at this effort, which is quicker.")
    ] = None,
    table: Annotated[
        Path | None,
        Option(
            metavar="OUT.csv", help="Write a row for each player of each game: .csv, .tsv or .xlsx."
        ),
    ] = None,
    replays: Annotated[
        Path | None, Option(metavar="DIR", help="Write every game as a replay.")
    ] = None,
    report: flags.Report = None,
    as_json: flags.Json = False,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Have bots play a pack or a map, and say how balanced it is."""
    from designer.cli.summaries import show_report

    with working(as_json) as progress:
        found = designer.playtest(
            file,
            players=players,
            bots=_bots(bots),
            games=games,
            seed=seed,
            rules=rules,
            cards=cards,
            pace=pace,
            measures=measures,
            effort=effort,
            table=table,
            replays=replays,
            report=report,
            force=force,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    if as_json:
        say_json(found.to_json())
    else:
        show_report(found)


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A recorded game.", readable=False)],
    as_json: flags.Json = False,
) -> None:
    """Referee a recorded game and print its result."""
    from designer.cli.summaries import show_result

    with working(as_json) as progress:
        result = designer.replay(file, progress=progress)
    if as_json:
        say_json(result.model_dump())
    else:
        show_result(result)


def compare(
    file: flags.PackOrMap,
    variants: Annotated[
        list[str] | None,
        Argument(metavar="[RULES]...", help="Rules files, ready variants, card lists or packs."),
    ] = None,
    sweep: Annotated[
        str | None,
        Option(
            metavar="SETTING=A,B", help="Try each value of a setting, as in crosses.scroll=3,4,5."
        ),
    ] = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    games: flags.Games = None,
    seed: flags.Seed = None,
    rules: flags.RulesFile = None,
    cards: flags.Cards = None,
    pace: flags.Pace = None,
    report: flags.Report = None,
    as_json: flags.Json = False,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Play variants on the same deals, and show what changes."""
    from designer.cli.summaries import show_comparison

    if not variants and not sweep:
        raise BadParameter("Name a rules file or a ready variant, or give --sweep.")
    with working(as_json) as progress:
        found = designer.compare(
            file,
            variants or (),
            sweep=_sweep(sweep) if sweep else None,
            players=players,
            bots=_bots(bots),
            games=games,
            seed=seed,
            rules=rules,
            cards=cards,
            pace=pace,
            report=report,
            force=force,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    if as_json:
        say_json(found.to_json())
    else:
        show_comparison(found)


def tune(
    file: flags.PackOrMap,
    goals: Annotated[
        str,
        Argument(
            metavar="GOALS", help='A goals file, or a wish such as "shorter, and just as tense".'
        ),
    ],
    out: flags.Out = Path("tuned-rules.json"),
    name: flags.VariantName = None,
    report: flags.Report = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    games: flags.Games = None,
    trials: Annotated[
        int | None, Option(min=1, metavar="N", help="Variants to try, if the goals name settings.")
    ] = None,
    seed: flags.Seed = None,
    rules: flags.RulesFile = None,
    cards: flags.Cards = None,
    pace: flags.Pace = None,
    as_json: flags.Json = False,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Search the rules' numbers for a variant that meets some goals."""
    from designer.cli.summaries import show_tuning
    from designer.jobs.varying import save_alternatives

    with working(as_json) as progress:
        found = designer.tune(
            file,
            goals,
            players=players,
            bots=_bots(bots),
            games=games,
            trials=trials,
            seed=seed,
            rules=rules,
            cards=cards,
            pace=pace,
            name=name,
            out=out,
            report=report,
            force=force,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    files = [out, *save_alternatives(found, out)]
    if as_json:
        say_json(found.to_json())
    else:
        show_tuning(found, files)


def _bots(typed: str | None) -> list[str] | None:
    return None if typed is None else [name.strip().casefold() for name in typed.split(",")]


def _sweep(typed: str) -> tuple[str, list[Any]]:
    path, _, listed = typed.partition("=")
    if not listed.strip():
        raise BadParameter(
            "Give a setting and its values, as in rounds=3,4,5.", param_hint="--sweep"
        )
    try:
        return path.strip(), json.loads(f"[{listed}]", parse_constant=str)
    except (ValueError, RecursionError):
        return path.strip(), [word.strip() for word in listed.split(",")]
