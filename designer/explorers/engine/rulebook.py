"""From the rules and their catalogue to the engine's look-up tables."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from designer.explorers.engine.state import (
    EXTRA_PART,
    GEM,
    NONE,
    PROVISIONS,
    TEMPLE_PART,
    Effect,
    Rulebook,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import KINDS, AnyEffect
from designer.explorers.model.parts import open_places
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_CROSSES
from designer.playtesting.records import fill


@lru_cache(128)
def rulebook_of(rules: Rules, players: int) -> Rulebook:
    """Every batch of games asks again, and copies it."""
    book, catalogue = Rulebook.new(), rules.catalogue
    book.rounds, book.turns, book.deck_size = rules.rounds, rules.turns, len(rules.deck)
    fill(book.deck, ([_opened(side, catalogue) for side in card] for card in rules.deck))
    shown = [{*one, *other} for one, other in rules.deck]
    fill(book.cards_showing, (sum(id in card for card in shown) for id in catalogue.terrains))
    for name, crosses in rules.crosses:
        setattr(book, name, crosses)
    book.scroll_not_shown = rules.scroll_terrain == "not_shown"
    book.repeats_forbidden = rules.repeat_provision == "forbidden"
    fill(book.head_starts, rules.head_starts_for(players))
    book.cards_each = rules.achievements.count
    book.slots = book.cards_each + len(catalogue.scorings)
    book.personal_cards = rules.achievements.deal == "personal"
    _write_terrains(book, catalogue)
    _write_objects(book, catalogue, players)
    _write_parts(book, rules)
    return book


def bits(ids: Iterable[str], known: Iterable[str]) -> int:
    own = set(ids)
    return sum(1 << number for number, id in enumerate(known) if id in own)


def _opened(named: Iterable[str], catalogue: Catalogue) -> int:
    return bits(catalogue.opened_by([*named]), catalogue.terrains)


def _write_terrains(book: Rulebook, catalogue: Catalogue) -> None:
    terrains = catalogue.terrains
    book.terrain_count, book.card_terrain_count = len(terrains), len(catalogue.card_terrains)
    book.passable = bits(catalogue.passable, terrains)
    fill(book.opens, (_opened([id], catalogue) for id in catalogue.card_terrains))
    fill(book.cost, (own.cost for own in terrains.values()))
    book.costly = any(own.cost > 1 for own in terrains.values())
    for crosses in range(MOST_CROSSES + 1):
        paid = (id for id, own in terrains.items() if own.cost <= crosses)
        book.affordable[crosses] = bits(paid, terrains)


def _write_objects(book: Rulebook, catalogue: Catalogue, players: int) -> None:
    ids = [*catalogue.objects]
    book.object_count, book.needs, book.most_held = len(ids), NONE, np.iinfo(np.int16).max
    for thing, own in enumerate(catalogue.objects.values()):
        book.part[thing] = TEMPLE_PART if own.id == "temple" else EXTRA_PART
        book.kinds[thing] = bits((effect.kind for effect in own.effects), KINDS)
        for effect in own.effects:
            book.with_effect[KINDS.index(effect.kind)] |= 1 << thing
            _write_effect(book.effects[thing, KINDS.index(effect.kind)], effect, catalogue, players)
        if own.needs:
            book.needs[thing] = ids.index(own.needs)
            book.needy |= 1 << thing
            book.needed |= 1 << ids.index(own.needs)


def _write_effect(row: Effect, effect: AnyEffect, catalogue: Catalogue, players: int) -> None:
    row.subject = NONE
    for field, value in effect:
        if isinstance(value, int):
            row.amount = value
        elif isinstance(value, tuple):
            fill(row.places, (value[place] for place in open_places(players)))
        elif value and field in ("terrain", "object"):
            row.subject = [
                *(catalogue.terrains if field == "terrain" else catalogue.objects)
            ].index(value)


def _write_parts(book: Rulebook, rules: Rules) -> None:
    ids = [*rules.catalogue.objects]
    for round_ in range(rules.rounds):
        column = rules.provisions.column(round_)
        book.provision_boxes[round_] = len(column)
        book.most_held[round_, PROVISIONS] = [column.count(ids[thing]) for thing in PROVISIONS]
    book.most_held[rules.rounds, PROVISIONS] = 0
    fill(book.provision_points, (0, *rules.provisions.points))
    book.gem_boxes = book.most_held[:, GEM] = len(rules.gems.track)
    fill(book.gem_points, map(rules.gems.score, range(book.gem_boxes + 1)))
    book.worst_village_only = rules.villages.score == "worst"
    fill(book.village_points, (0, *rules.villages.points))
