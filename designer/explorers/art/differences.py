"""In words, what one line-up changes in another: rules, cards and drawings."""

from collections.abc import Iterator

from designer.documents.problems import counted
from designer.explorers.art.language import Wording
from designer.explorers.art.wording import rewards, sentence
from designer.explorers.bots.lineup import Lineup
from designer.explorers.model.achievements import Achievement, Race, Tiers
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import Grid
from designer.playtesting.comparison import Difference
from designer.playtesting.differences import named_differences, rule_differences


def differences(before: Lineup, after: Lineup) -> Iterator[Difference]:
    yield from rule_differences(before.rules, after.rules)
    yield from named_differences("Card", _cards(before), _cards(after))
    old, new = _drawings(before), _drawings(after)
    for name in old | new:
        if old.get(name) != new.get(name):
            was = "as drawn" if name in old else "none"
            yield Difference(what=name, before=was, after=_redrawn(old.get(name), new.get(name)))


def _cards(lineup: Lineup) -> dict[str, str]:
    return {card.name: card_in_words(card, lineup.rules.catalogue) for card in lineup.cards}


def card_in_words(card: Achievement, catalogue: Catalogue) -> str:
    say = Wording(catalogue)
    paid = ", ".join(f"{points} for {goal}" for goal, points in rewards(say, card))
    has_steps = isinstance(card.scoring, Tiers | Race)
    return sentence(say, card) + (f" Points: {paid}." if has_steps else "")


def _drawings(lineup: Lineup) -> dict[str, tuple[Grid, Grid]]:
    if lineup.map:
        return {"The map": (lineup.map.terrain, lineup.map.objects)}
    return {f"Tile {n}": (own.terrain, own.objects) for n, own in enumerate(lineup.tiles, 1)}


def _redrawn(old: tuple[Grid, Grid] | None, new: tuple[Grid, Grid] | None) -> str:
    if not new:
        return "none"
    if not old or list(map(len, old[0])) != list(map(len, new[0])):
        return "a new drawing"
    was, now = (zip(*map("".join, layers), strict=True) for layers in (old, new))
    return f"{counted(sum(a != b for a, b in zip(was, now, strict=True)), 'space')} redrawn"
