"""The commands that start a skin or a language of one's own."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import designer
from designer.cli import flags
from designer.cli.terminal import say


def skin(
    base: Annotated[
        str, Argument(metavar="[SKIN]", help="classic, space, sea-chart or a skin's file.")
    ] = "classic",
    into: Annotated[
        Path | None,
        Option(metavar="PACK", help="Write a copy of this pack or map that carries the skin."),
    ] = None,
    out: Annotated[Path, Option(metavar="FILE", help="The file to write.")] = Path("skin.json"),
    force: flags.Force = False,
) -> None:
    """Write a skin to edit, or put one into a pack, so that the two travel as one file."""
    from designer.jobs.skinning import skin_to_edit, wearing

    if into:
        designer.save(wearing(into, base), out, force=force)
        say(f"Wrote {out}, with the skin and its pictures inside.")
    else:
        designer.save(skin_to_edit(base), out, force=force)
        say(f"Wrote {out}. Edit it, then print with --skin {out}.")


def language(
    code: Annotated[str, Argument(metavar="CODE", help="The language's code, such as nl.")],
    out: Annotated[Path | None, Option(metavar="FILE.po", help="By default CODE.po.")] = None,
    force: Annotated[
        bool, Option("--force", help="Bring the file up to date, and keep its translations.")
    ] = False,
) -> None:
    """Write every printed word into a file to translate."""
    from designer.jobs.translating import write_catalogue

    done, messages = write_catalogue(code, out := out or Path(f"{code}.po"), force=force)
    say(f"Wrote {out}, with {done:,} of its {messages:,} messages translated.")
    say(f"Edit it, then print with --language {out}.")
