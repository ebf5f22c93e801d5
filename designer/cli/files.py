"""The commands that check, print and convert files."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, BadParameter, Exit, Option

import designer
from designer.cli import flags
from designer.cli.terminal import complain, problem_json, say, say_json, working
from designer.documents.problems import ContentError, Problem, counted, listening
from designer.printing.options import Backs, Printer


def check(
    files: Annotated[list[Path], Argument(metavar="FILE...", readable=False)],
    as_json: flags.Json = False,
) -> None:
    """List every problem of some files, with its place and its mend."""
    found = [(file, *_checked(file)) for file in files]
    for file, problems, advice in found:
        for each in advice:
            complain(f"Warning: {each}")
        if not as_json:
            verdict = f"opens, with {counted(len(advice), 'warning')}" if advice else "fine"
            say("\n".join(map(str, problems)) or f"{file}: {verdict}.")
    if as_json:
        say_json(
            [
                {
                    "file": str(file),
                    "ok": not problems,
                    "problems": list(map(problem_json, problems)),
                    "warnings": list(map(problem_json, advice)),
                }
                for file, problems, advice in found
            ]
        )
    if any(problems for _, problems, _ in found):
        raise Exit(1)


def _checked(file: Path) -> tuple[list[Problem], list[Problem]]:
    with listening() as advice, redirect_stdout(sys.stderr):  # openpyxl prints of some damage.
        return designer.check(file), advice


def print_pdf(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A pack, a map or a tile.", readable=False)
    ],
    out: Annotated[Path, Option(metavar="OUT.pdf", help="The PDF to write.")],
    paper: flags.Paper = "a4",
    style: flags.Style = "colour",
    kit: Annotated[
        Literal["sheets", "expansion", "both", "add-on", "changes", "logbook"],
        Option(
            help="Ready maps, loose tiles or both. For an owner of the box, new tiles (add-on) or a"
            " slip of the rules that differ (changes). For Rivals, a logbook in place of the"
            " species cards."
        ),
    ] = "both",
    players: Annotated[
        int, Option(min=1, max=4, metavar="N", help="Copies of each map or tile.")
    ] = 4,
    maps: Annotated[
        int, Option(metavar="N", help="Print a booklet of this many different maps.")
    ] = 1,
    code: Annotated[
        str | None, Option(metavar="3A-5D-1D-8B", help="The set-up for the sheets.")
    ] = None,
    seed: Annotated[
        int | None, Option(min=0, metavar="N", help="Picks the maps. By default the pack's own.")
    ] = None,
    tile_mm: Annotated[float | None, Option(metavar="MM", help="The side of a tile.")] = None,
    achievements: Annotated[
        Literal["cards", "backs"], Option(help="As cards, or on the backs of the tiles.")
    ] = "cards",
    from_tile: Annotated[
        int, Option(metavar="N", help="With loose tiles alone: leave out those before this one.")
    ] = 1,
    first_number: Annotated[
        int | None, Option(metavar="N", help="The first loose tile's number. An add-on's is 9.")
    ] = None,
    backs: Annotated[
        Backs, Option(help="Fronts only, duplex by either edge, or fold and glue.")
    ] = "none",
    offset: Annotated[
        str, Option(metavar="RIGHT,DOWN", help="Millimetres to move the backs.")
    ] = "0,0",
    test_page: Annotated[
        bool, Option("--test-page", help="Start with a sheet that finds the offset.")
    ] = False,
    bleed: Annotated[
        float, Option(metavar="MM", help="For a print shop: a piece to a page, with bleed.")
    ] = 0,
    large_sheets: Annotated[
        bool, Option("--large-sheets", help="A large board on one sheet of its own size.")
    ] = False,
    font: flags.Font = None,
    card_size: flags.CardSize = None,
    language: flags.Language = None,
    skin: flags.Skin = None,
    cover: Annotated[bool, Option(help="Start with a cover page.")] = True,
    rules: flags.RulesFile = None,
    cards: flags.Cards = None,
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Print a pack, a map or a tile as a PDF."""
    try:
        printer = Printer(
            paper=paper,
            style=style,
            backs=backs,
            offset=_offset(offset),
            test_page=test_page,
            bleed=bleed,
            large_sheets=large_sheets,
            font=font,
            card_size=card_size,
            language=language,
            skin=skin,
            cover=cover,
        )
        wanted = designer.Kit(
            contents=kit,
            players=players,
            maps=maps,
            code=code,
            seed=seed,
            tile_mm=tile_mm,
            achievements=achievements,
            from_tile=from_tile,
            first_number=first_number,
        )
    except ContentError as error:
        raise BadParameter(str(error)) from None
    with working() as progress:
        designer.print_pdf(
            file,
            out,
            kit=None if wanted == designer.Kit() else wanted,
            printer=printer,
            rules=rules,
            cards=cards,
            force=force,
            workers=workers,
            progress=progress,
        )
    say(f'Wrote {out}. Print it at 100%, not "fit to page".')


def convert(
    source: Annotated[Path, Argument(metavar="IN", readable=False)],
    out: Annotated[Path, Argument(metavar="OUT")],
    piece: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help=(
                "One piece of the file, such as tiles, tile:t1, achievements or"
                " tabletop-exploration."
            ),
        ),
    ] = None,
    dpi: Annotated[float, Option(metavar="N", help="For PNG.")] = 300,
    style: flags.Style = "colour",
    font: flags.Font = None,
    card_size: flags.CardSize = None,
    language: flags.Language = None,
    skin: flags.Skin = None,
    force: flags.Force = False,
) -> None:
    """Convert a file to another format, by extension."""
    printer = Printer(style=style, font=font, card_size=card_size, language=language, skin=skin)
    for path in designer.convert(source, out, piece=piece, dpi=dpi, printer=printer, force=force):
        say(f"Wrote {path}.")


def schemas(
    out: Annotated[Path, Argument(metavar="DIR")] = Path("schemas"),
    force: flags.Force = False,
) -> None:
    """Write the JSON schema of every kind of file."""
    from designer.documents.writing import write_files
    from designer.jobs import files

    write_files({out / path: text for path, text in files.schemas().items()}, force=force)
    say(f"Wrote {out}.")


def _offset(typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.split(","))
    except ValueError:
        raise BadParameter("Give two numbers, such as 1,-0.5.", param_hint="--offset") from None
    return right, down
