"""The commands that list what is ready made, and write it out to edit."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say
from designer.documents.problems import ContentError, counted, listed, quoted, suggestion


def variants(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="The variant to write.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default NAME.json.")] = None,
    force: flags.Force = False,
) -> None:
    """List the ready variants and expansions, or write one as a brief to edit."""
    from designer.explorers.model.variants import VARIANTS

    if name is None:
        for key, brief in VARIANTS.items():
            rules, layout = brief.rules, brief.rules.layout
            about = (
                f"{layout.rows}×{layout.columns} of {brief.tiles} tiles of side {brief.tile_size},"
                f" {rules.rounds} rounds, {counted(rules.achievements.count, 'achievement')} dealt"
            )
            new = listed(own.name for own in brief.elements.entries) if brief.elements else ""
            say(f"{key:<13} {f'An expansion with {new}' if new else about}")
    elif name in VARIANTS:
        designer.save(VARIANTS[name], out := out or Path(f"{name}.json"), force=force)
        say(f"Wrote {out}. Edit it, then give it to designer make.")
    else:
        raise BadParameter(f"{quoted(name)} is not a variant. {suggestion(name, VARIANTS)}")


def elements(
    ids: Annotated[
        list[str] | None, Argument(metavar="[ID...]", help="The elements to write.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default elements.json.")] = None,
    force: flags.Force = False,
) -> None:
    """List the ready terrains, objects and scorings, or write some to edit."""
    from designer.explorers.art.element_text import element_rule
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
    for own in ready.entries:
        say(f"{own.id:<12} {PITCHES[own.id]}\n{'':<12} {element_rule(own, ready.catalogue())}")
