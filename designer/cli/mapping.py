"""The commands that make a map of one's own."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

import designer
from designer.cli import flags
from designer.cli.making import ready
from designer.cli.terminal import say, working

BriefFile = Annotated[
    str | None,
    Option(metavar="FILE", help="The brief or ready variant to meet. By default, basic."),
]
_SHAPES = "island, archipelago, river-valley, ring, heart, star, crescent, twin-isles"


def draw(
    out: flags.Out,
    shape: Annotated[str | None, Option(metavar="NAME", help=f"{_SHAPES}, or an emoji.")] = None,
    text: Annotated[str | None, Option(metavar="WORD", help="A word or an initial.")] = None,
    picture: Annotated[
        Path | None, Option(metavar="FILE", help="A shape on plain paper.", readable=False)
    ] = None,
    brief: BriefFile = None,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Make a whole map in a shape, playtested until its targets hold."""
    seed = ready(designer.Map, out, force, seed)
    with working() as progress:
        laid = designer.draw(
            shape=shape,
            text=text,
            picture=picture,
            brief=brief,
            seed=seed,
            effort=effort,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    _save(laid, out, force)
    say(f"Wrote {out}, seed {seed}. Run designer print on it for the sheets, cards and rules.")


def fill(
    file: Annotated[Path, Argument(metavar="FILE", help="A tile or a map.", readable=False)],
    out: flags.Out,
    brief: BriefFile = None,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    force: flags.Force = False,
) -> None:
    """Complete a half-drawn tile or map, or mend a finished one."""
    seed = ready(designer.Tile, out, force, seed)
    with working() as progress:
        filled = designer.fill(
            file,
            brief=brief,
            seed=seed,
            effort=effort,
            workers=workers,
            cluster=cluster,
            progress=progress,
        )
    _save(filled.content, out, force)
    for change in filled.changes:
        say(change)
    say(f"Wrote {out}, seed {seed}.")


def trace(
    picture: Annotated[
        Path, Argument(metavar="PICTURE", help="A photo or a scan of a map.", readable=False)
    ],
    out: flags.Out,
    rows: Annotated[int, Option(metavar="N", help="Of the grid to lay over it.")] = 16,
    columns: Annotated[int, Option(metavar="N", help="Likewise.")] = 16,
    corners: Annotated[
        str,
        Option(
            metavar="'X,Y X,Y X,Y X,Y'",
            help="The grid's, clockwise from its top left, in percent across and down.",
        ),
    ] = "0,0 100,0 100,100 0,100",
    brief: BriefFile = None,
    force: flags.Force = False,
) -> None:
    """Guess a map's terrain from the colours of a picture."""
    ready(designer.Map, out, force, None)
    numbers = [float(own) / 100 for own in re.findall(r"-?\d+(?:\.\d+)?", corners)]
    if len(numbers) != 8:
        raise BadParameter(
            "Give four corners, such as '8,5 93,7 95,90 4,92'.", param_hint="--corners"
        )
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    _save(
        designer.trace(picture, rows=rows, columns=columns, corners=points, brief=brief), out, force
    )
    say(f"Wrote {out}. Correct it, then add the objects or run designer fill on it.")


def _save(drawing: "designer.Tile | designer.Map", out: Path, force: bool) -> None:
    designer.save(drawing, out, force=force)
    title = f"Tile {drawing.id}" if isinstance(drawing, designer.Tile) else drawing.name or "Map"
    say("\n".join([title, *map("  {}  {}".format, drawing.terrain, drawing.objects)]))
