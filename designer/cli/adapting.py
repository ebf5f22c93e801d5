"""The commands that fit content to its rules."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument

import designer
from designer.cli import flags
from designer.cli.terminal import say, working
from designer.playtesting import seeds


def price(
    pack: flags.PackOrMap,
    out: flags.Out,
    cards: flags.Cards = None,
    rules: flags.RulesFile = None,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Fit the cards' goals, points or values, and what bots make of each element, by playtests."""
    seed = _ready(pack, out, force, seed)
    with working() as progress:
        priced = designer.price(
            pack,
            cards=cards,
            rules=rules,
            seed=seed,
            effort=effort,
            workers=workers,
            progress=progress,
        )
    _save(priced, out, force, seed)


def adapt(
    file: flags.PackOrMap,
    rules: Annotated[str, Argument(metavar="RULES", help="A rules file, or a ready variant.")],
    out: flags.Out,
    name: flags.VariantName = None,
    seed: flags.Seed = None,
    effort: flags.Efforts = "normal",
    workers: flags.Workers = None,
    force: flags.Force = False,
) -> None:
    """Save a pack under other rules, with its cards priced and its head starts fitted afresh."""
    seed = _ready(file, out, force, seed)
    with working() as progress:
        adapted = designer.adapt(
            file, rules, name=name, seed=seed, effort=effort, workers=workers, progress=progress
        )
    say(f"{adapted.name}")
    _save(adapted, out, force, seed)
    say("Then print it, or just its slip (--kit changes), or give it to designer share.")


def _ready(source: Path, out: Path, force: bool, seed: int | None) -> int:
    from designer.documents.problems import listening
    from designer.jobs.files import ensure_saveable, opened
    from designer.jobs.preparing import PLAYABLE

    with listening():  # The job gives the file's warnings.
        ensure_saveable(type(opened(source, PLAYABLE, draft=True)), out, force=force)
    return seeds.chosen(seed)


def _save(content: Any, out: Path, force: bool, seed: int) -> None:
    from designer.explorers.art.language import Wording
    from designer.explorers.art.wording import rewards, sentence

    designer.save(content, out, force=force)
    for card in getattr(content, "achievements", ()):
        english = Wording(content.catalogue)
        pay = ", ".join(f"{condition}: {points}" for condition, points in rewards(english, card))
        say(f"{card.name} ({card.difficulty}). {sentence(english, card)} [{pay}]")
    if values := [card.value for card in getattr(content, "finds", ())]:
        say(f"{len(values)} finds, worth ${min(values):,} to ${max(values):,} each.")
    say(f"Wrote {out}, seed {seed}. Run designer playtest on it to confirm.")
