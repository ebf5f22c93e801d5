"""Fitting content to other rules, for any game."""

from typing import Any

from designer.documents import limits
from designer.documents.checking import checked
from designer.documents.model import VERSION, Document, Settings
from designer.jobs.files import File, errors_in_file, opened, rules_of
from designer.jobs.games import spec_of
from designer.jobs.preparing import PLAYABLE
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.workers import Progress, Workers


def price(
    pack: File | Document,
    *,
    cards: File | Document | None = None,
    rules: File | Settings | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Any:
    """Fits the numbers on a pack's or a map's cards by playtests.

    In Explorers those are goals and points, and a card that no numbers suit gets a
    `ContentWarning`. In Rivals they are values that give the box's length.

    Args:
        pack: A pack or a map.
        cards: Cards to use instead of its own.
        rules: Keys that override its own, or the name of a ready variant. The result has them.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The pack or the map with its new numbers, for `save`.

    Raises:
        ContentError: For bad content, or if there is nothing to price.
    """
    ensure_effort(effort)
    own: Any = opened(pack, PLAYABLE, draft=True)
    spec, pool = spec_of(own), Workers(workers, progress)
    own = own if cards is None else own.with_cards(opened(cards, [spec.cards], outer=own))
    changes = spec.rules() if rules is None else rules_of(rules, spec, own)
    with errors_in_file(rules or pack):
        return spec.game.repriced(own, changes, seeds.chosen(seed), effort, pool)


def adapt(
    content: File | Document,
    rules: File | Settings | None = None,
    *,
    name: str | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Any:
    """Puts a pack or a map under other rules, and fits its cards and head starts to them.

    Args:
        content: A pack or a map. Its tiles or its board stay as they are.
        rules: Keys that override its own, or the name of a ready variant. With none, it is fitted
            to the rules that it has.
        name: What to call the variant, in place of the rules' own name.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The pack or the map, for `save`. Given `rules` or a `name`, its name ends in the variant's,
        as in "The Unmapped Isle: Lunch break".

    Raises:
        ContentError: For bad content, or rules that make no game of it.
    """
    ensure_effort(effort)
    own: Any = opened(content, PLAYABLE, draft=True)
    spec, pool = spec_of(own), Workers(workers, progress)
    changes = spec.rules() if rules is None else rules_of(rules, spec, own)
    if name is not None:
        checked({"kind": spec.rules.kind, "version": VERSION, "name": name}, [spec.rules])
        changes = changes.model_copy(update={"name": name})
    with errors_in_file(rules or content):
        fitted = spec.game.adapted(own, changes, seeds.chosen(seed), effort, pool)
    if rules is None and name is None:
        return fitted
    # It takes the variant's name with it, and none that an earlier variant had.
    called = changes.name or "Variant"
    title = f"{(own.name or 'Map').removesuffix(f': {own.rules_in_play.name}')}: {called}"
    named = fitted.rules.model_copy(update={"name": called})
    return fitted.model_copy(update={"name": title[-limits.NAME_LENGTH :], "rules": named})
