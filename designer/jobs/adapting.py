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
    """A pack or a map with its cards fitted by playtests.

    In Explorers those are goals and points, and in Rivals values that give the box's length.

    Args:
        pack: A pack or a map.
        cards: Cards to use instead of its own.
        rules: Keys that override its own, or the name of a ready variant. The result has them.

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
    """A pack or a map under other rules, with its cards priced and its head starts fitted afresh.

    Args:
        content: A pack or a map.
        rules: Keys that override its own, or the name of a ready variant. With none, it is fitted
            to the rules that it has, and keeps its name.
        name: What to call the variant, in place of the rules' own name.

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
