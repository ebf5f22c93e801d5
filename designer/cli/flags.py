"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from designer.documents.problems import ContentError
from designer.playtesting.effort import Effort
from designer.printing import options

PackFile = Annotated[Path, Argument(metavar="PACK", help="A pack.", readable=False)]
PackOrMap = Annotated[Path, Argument(metavar="FILE", help="A pack or a map.", readable=False)]
Out = Annotated[Path, Option(metavar="FILE", help="The file to write.")]
Seed = Annotated[
    int | None,
    Option(
        min=0, max=2**63 - 1, metavar="N", help="Repeats a run. By default one is drawn and shown."
    ),
]
Workers = Annotated[
    int | None,
    Option(
        min=1,
        max=1024,
        metavar="N",
        help="Threads to use; by default all cores. Never changes a result.",
    ),
]
Cluster = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="A Dask cluster to do the work. Never changes a result."),
]
Force = Annotated[bool, Option("--force", help="Replace files that exist.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
Efforts = Annotated[Effort, Option(help="Trades time for precision.")]
Players = Annotated[
    int | None, Option(min=1, max=6, metavar="N", help="By default 2, or 4 for Rivals.")
]
Bots = Annotated[
    str | None,
    Option(
        metavar="A,B",
        help=(
            "One bot for every seat, or one for each: random, casual, greedy (the default), "
            "planner, ignores-PART or chases-PART."
        ),
    ),
]
Games = Annotated[int | None, Option(min=1, max=10**9, metavar="N", help="How many games to play.")]
RulesFile = Annotated[
    str | None,
    Option(
        metavar="FILE", help="A rules file whose keys override the content's, or a ready variant."
    ),
]
Cards = Annotated[Path | None, Option(metavar="FILE", help="Cards to use instead of the pack's.")]
Report = Annotated[Path | None, Option(metavar="OUT.html", help="Write the report as a web page.")]
Paper = Annotated[options.Paper, Option(case_sensitive=False, help="The paper in the printer.")]
Style = Annotated[options.Style, Option(case_sensitive=False, help="How much ink to use.")]
Font = Annotated[
    Path | None,
    Option(metavar="FILE.ttf", help="A font for scripts other than Latin, Greek and Cyrillic."),
]
Pace = Annotated[
    float | None,
    Option(
        metavar="1.5",
        help="How long your table takes beside the usual one, for the estimate of minutes.",
    ),
]
VariantName = Annotated[str | None, Option(metavar="TEXT", help="What to call the variant.")]


Skin = Annotated[
    str | None,
    Option(
        metavar="NAME|FILE",
        help="classic, space, sea-chart or a skin's file. By default the pack's own, or classic.",
    ),
]


def _language(typed: str | None) -> str | None:
    try:
        return typed and str(options.Printer(language=typed).language)
    except ContentError as error:
        raise BadParameter(str(error)) from None


Language = Annotated[
    str | None,
    Option(
        metavar="CODE",
        callback=_language,
        help="en, de, fr, es or a .po file. By default the skin's, or en.",
    ),
]


def _card_size(typed: str | None) -> str | None:
    try:
        return options.Printer(card_size=typed).card_size
    except ContentError as error:
        raise BadParameter(str(error)) from None


CardSize = Annotated[
    str | None,
    Option(
        metavar="SIZE",
        callback=_card_size,
        help="poker, bridge, mini, mini-us, or millimetres such as 70x120. By default poker for"
        " Explorers, and mini for Rivals.",
    ),
]
