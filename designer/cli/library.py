"""The commands that list what is ready made, and write it out to edit."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, BadParameter, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say
from designer.documents.problems import ContentError, counted, listed, quoted, suggestion


def variants(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The variant to write.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default NAME.json.")] = None,
    game: Annotated[Literal["explorers", "rivals"], Option(help="Whose.")] = "explorers",
    force: flags.Force = False,
) -> None:
    """List the ready variants and expansions, or write one as a brief to edit."""
    from designer.jobs.games import GAMES

    ready = GAMES[game].variants
    if name is None:
        for key, brief in ready.items():
            say(f"{key:<13} {_about(brief)}")
    elif name in ready:
        designer.save(ready[name], out := out or Path(f"{name}.json"), force=force)
        say(f"Wrote {out}. Edit it, then give it to designer make.")
    else:
        raise BadParameter(f"{quoted(name)} is not a variant. {suggestion(name, ready)}")


def _about(brief: Any) -> str:
    rules = brief.rules
    if not isinstance(brief, designer.Brief):
        return f"A race to ${rules.target:,}, in about {brief.rounds} rounds"
    if brief.elements:
        return f"An expansion with {listed(own.name for own in brief.elements.entries)}"
    return (
        f"{rules.layout.rows}×{rules.layout.columns} of {brief.tiles} tiles of side"
        f" {brief.tile_size}, {rules.rounds} rounds of {rules.turns} turns,"
        f" {counted(rules.achievements.count, 'achievement')} dealt"
    )


def elements(
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID...]", help="The elements to write.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default elements.json.")] = None,
    force: flags.Force = False,
) -> None:
    """List the ready terrains, objects and scorings, or write some to edit."""
    from designer.explorers.art.element_text import element_rule
    from designer.explorers.art.language import Wording
    from designer.explorers.model.library import PITCHES, ready_elements

    try:
        ready = ready_elements(" ".join(ids or PITCHES).replace(",", " ").split())
    except ContentError as error:
        raise BadParameter(str(error)) from None
    if ids or out:
        designer.save(ready, out := out or Path("elements.json"), force=force)
        say(f"Wrote {out}, with {listed(own.id for own in ready.entries)}.")
        say("Edit it, then give it to designer make.")
        return
    english = Wording(ready.catalogue())
    for own in ready.entries:
        say(f"{own.id:<12} {PITCHES[own.id]}\n{'':<12} {element_rule(english, own)}")
