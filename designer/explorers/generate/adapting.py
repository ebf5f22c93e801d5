"""Fitting a pack's or a map's cards and head starts to its rules."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from designer.documents.checking import verified
from designer.documents.problems import ContentError, quoted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import BUDGETS, Budget
from designer.explorers.generate.cards import new_cards
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.maps.equipping import equipped
from designer.explorers.generate.packs import priced_in_rounds, with_head_starts
from designer.explorers.generate.pricing import Priced, polished
from designer.explorers.measures.cards import is_chore
from designer.explorers.measures.scatter import scatter_factor
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.playtesting.effort import Effort
from designer.playtesting.workers import Workers

_MOST_OFF = 0.375  # Of the card spread, either way. The rest is room for the confirming interval.


def under(content: Pack | Map, changes: Rules) -> Pack | Map:
    """With these changes to its rules, if they make a game."""
    rules = content.rules_in_play.changed(changes)
    cards = rules.achievements.as_dealt(content.achievements)
    return verified(content.with_rules(rules).model_copy(update={"achievements": cards}))


def repriced(content: Pack | Map, seed: int, effort: Effort, workers: Workers) -> Pack | Map:
    """With its worths and its cards fitted. Warns of cards that would not fit."""
    if not (content.achievements or content.elements):
        raise ContentError("The pack has no achievement cards to price. Add some (--cards).")
    warm_up(workers)
    return _Pricing(content, seed, BUDGETS[effort], workers).fitted(replacing=False)


def adapted(content: Pack | Map, seed: int, effort: Effort, workers: Workers) -> Pack | Map:
    """Repriced, and with new head starts. A generated pack gets new cards for any that fail."""
    warm_up(workers)
    content = content.with_rules(content.rules_in_play.changed({"head_starts": ()}))
    budget, is_generated = BUDGETS[effort], isinstance(content, Pack) and bool(content.brief)
    content = _Pricing(content, seed, budget, workers).fitted(replacing=is_generated)
    if isinstance(content, Map):
        brief = content.brief.model_copy(update={"achievements": 0})
        return equipped(content, brief, seed, budget, workers)
    # It is no longer meant to take the minutes that it was made for.
    untimed = content.brief and content.brief.model_copy(update={"minutes": None})
    return with_head_starts(content.model_copy(update={"brief": untimed}), seed, budget, workers)


@dataclass(frozen=True)
class _Pricing:
    content: Pack | Map
    seed: int
    budget: Budget
    workers: Workers

    def fitted(self, replacing: bool) -> Pack | Map:
        content, results = self.content, self._priced(self._rewards())
        faults = self._faults(results)
        cards = {own.card.id: own.card for own in results}
        new = self._replacements(faults) if replacing and faults else []
        for id, card in zip_longest(faults, new):
            mend = f"{quoted(card.name)} takes its place." if card else "Try another card."
            warn(f"{quoted(cards[id].name)} {faults[id]}. {mend}")
            cards[id] = card or cards[id]
        changes: dict[str, object] = {
            "achievements": tuple(cards.get(card.id, card) for card in content.achievements),
            "worths": self._table.worths,
        }
        if isinstance(content, Pack):
            changes |= content.by_no_seed | {"priced_for": content.rules.fingerprint}
        return content.model_copy(update=changes)

    @property
    def _brief(self) -> Brief:
        return self.content.brief or Brief()

    @cached_property
    def _table(self) -> Simulator:
        """With no cards, and with the elements' worths fitted."""
        plain = self.content.rules_in_play.changed({"achievements": {"count": 0}})
        table = Simulator(self.content.tiles, plain, seed=self.seed)
        table = table.on(self.content) if isinstance(self.content, Map) else table
        return replace(table, worths=fitted_worths(table, self.budget.worth_games, self.workers))

    def _rewards(self) -> Iterator[Achievement]:
        for card in self.content.achievements:
            if card.is_penalty:
                warn(f"{quoted(card.name)} is a penalty, so its points are left as they are.")
            elif not (self._table.map and self._table.map.lacks_for(card.measure)):
                yield card

    def _priced(self, cards: Iterable[Achievement]) -> list[Priced]:
        # They may start far from a fair price, so the first rounds are played twice over.
        rounds = (*self.budget.card_games[:-1], *self.budget.card_games[:-1])
        rough = priced_in_rounds(self._table, list(cards), self._brief, rounds, self.workers)
        return self._polished([own.card for own in rough])

    def _polished(self, cards: Sequence[Achievement]) -> list[Priced]:
        games = round(self.budget.card_games[-1] * scatter_factor(self._table, tiles=False))
        return polished(self._table, cards, games, self._brief.targets, self.workers)

    def _faults(self, results: Sequence[Priced]) -> dict[str, str]:
        """By the card's id."""
        faults, targets = {}, self._brief.targets
        for own in results:
            if not own.tense:
                faults[own.card.id] = "has no goal that is neither too easy nor too hard"
            elif not own.in_reach:
                faults[own.card.id] = "seldom gives a casual player anything"
            elif abs(own.miss) > _MOST_OFF * targets.card_spread:
                aim = f"where {own.worth - own.miss:.1f} was the aim"
                faults[own.card.id] = f"is worth {own.worth:.1f} points, {aim}"
        chores = [
            own.card.id for own in results if self._is_chore(own) and own.card.id not in faults
        ]
        return faults | dict.fromkeys(chores[targets.hard_counts :], "takes too long to count")

    def _is_chore(self, result: Priced) -> bool:
        return is_chore(result.card, result.usual, self._table.rules)

    def _replacements(self, faults: Collection[str]) -> list[Achievement]:
        """Up to one for each fault, from twice as many."""
        easy = self._brief.targets.model_copy(update={"hard_counts": 0})
        wish = self._brief.model_copy(update={"achievements": 2 * len(faults) + 1, "targets": easy})
        try:
            new = new_cards(self._table, wish, self.budget, self.workers, self.content.achievements)
        except ContentError:  # These rules allow too few other cards.
            return []
        tried = sorted(self._polished(new), key=lambda own: abs(own.miss))
        failing = self._faults(tried)
        good = [own.card for own in tried if own.card.id not in failing and not self._is_chore(own)]
        return good[: len(faults)]
