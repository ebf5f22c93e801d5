"""The cards: their names, and how many of each at what value."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product

import numpy as np
from ortools.sat.python.cp_model import CpModel

from designer.documents import limits
from designer.documents.problems import ContentError
from designer.playtesting.solving import Answer
from designer.rivals.generate import place_names
from designer.rivals.model.brief import Brief, Level
from designer.rivals.model.cards import Action, Artifact, Species
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import (
    MOST_PLAYERS,
    RARITIES,
    REGIONS,
    Effect,
    Mishap,
    Transport,
    nearest_symbol,
)

_VALUES, _COPIES = (30, 50, 80, 130), (4, 4, 3, 2)  # For a region, by rarity, before playtests.
_DEARER = 0.4  # The part of a region's richness that goes into values.
_FLATTER = 0.6
_UNLIKE = 0.16  # How far apart the values of one symbol's species lie.
_SPARE = 1.03  # The last few cards can be slow to find.
_ARTIFACTS = (
    ("Gold nugget", 30, 4),
    ("Large nugget", 45, 3),
    ("Rough diamond", 60, 3),
    ("Clay relic", 40, 3),
    ("Jade relic", 75, 2),
    ("Star diamond", 110, 1),
)
_TICKETS: dict[Transport, str] = {
    "train": "Train ticket",
    "airplane": "Airplane ticket",
    "boat": "Boat ticket",
}
_MOST_TICKETS = 4  # Of one line.
_KIND: dict[Effect, tuple[str, int]] = {
    "roll_again": ("Second wind", 3),
    "shield": ("Trusty guide", 3),
    "go_to_village": ("Signal fire", 2),
}
_MEAN: dict[Effect, tuple[str, int]] = {
    "steal": ("Light fingers", 4),
    "lose_card": ("Open cage", 2),
    "lose_turn": ("False trail", 2),
    "go_to_prison": ("Tip-off", 2),
}
# In the order of the characters whose strength each is.
HAZARDS: dict[str, tuple[tuple[str, Mishap], ...]] = {
    "snake": (("Snake bite", "lose_turn"), ("Snake in the tent", "lose_card")),
    "bandits": (("Ambush", "lose_card"), ("Held for ransom", "go_to_prison")),
    "fever": (("Swamp fever", "lose_turn"), ("Night sweats", "lose_turn")),
    "rockfall": (("Blocked path", "lose_turn"), ("Loose scree", "lose_card")),
    "river": (("Capsized canoe", "lose_card"), ("Flash flood", "lose_card")),
    "storm": (("Cloudburst", "lose_turn"), ("Sudden gale", "lose_card")),
}
_LEVELS: dict[Level, float] = {"low": 0.5, "normal": 1, "high": 1.75}


def names() -> Iterator[str]:
    """For a translator: every card's, hazard's and place's."""
    yield from (name for name, _, _ in _ARTIFACTS)
    yield from (*_TICKETS.values(), *place_names.names())
    yield from (name for name, _ in (_KIND | _MEAN).values())
    for hazard, cards in HAZARDS.items():
        yield from (hazard.capitalize(), *(name for name, _ in cards))


def finds(
    wild: Sequence[Species], scale: float, richness: Sequence[float], rules: Rules
) -> tuple[tuple[Species, ...], tuple[Artifact, ...]]:
    """Values near those wished for that rise with rarity, in enough copies for a full table. A
    richer region has both dearer cards and more of them."""
    step, rarities = 5 if scale >= 0.4 else 1, [int(own.symbol[1]) for own in wild]
    wished, usual = np.transpose(list(_usual_species(wild)))
    rich = np.array([richness[REGIONS.index(own.symbol[0])] for own in wild])
    worths = np.array([*wished * rich**_DEARER, *(value for _, value, _ in _ARTIFACTS)])
    if rules.no_reading:  # No card should have too many coins to count.
        worths = _VALUES[1] * (worths / _VALUES[1]) ** _FLATTER
    worths *= scale / step
    units = _rising(worths[: len(wild)].tolist(), rarities)
    units += [max(1, round(own)) for own in worths[len(wild) :].tolist()]
    values = [step * own for own in units]
    weights = [*usual * rich ** (1 - _DEARER), *(copies for *_, copies in _ARTIFACTS)]
    copies = _enough_copies(values, weights, value_needed(MOST_PLAYERS, rules.target))
    species = zip(wild, values, copies, strict=False)
    artifacts = zip(_ARTIFACTS, values[len(wild) :], copies[len(wild) :], strict=True)
    return (
        tuple(own.model_copy(update={"value": v, "copies": c}) for own, v, c in species),
        tuple(Artifact(name=name, value=v, copies=c) for (name, *_), v, c in artifacts),
    )


def _usual_species(wild: Sequence[Species]) -> Iterator[tuple[float, float]]:
    """The value and the copies of each. Those of one symbol share its cards, the dearer fewer."""
    sharing, cards, seen = Counter(own.symbol for own in wild), Counter[str](), Counter[str]()
    for region, rarity in product(REGIONS, range(1, RARITIES + 1)):
        cards[nearest_symbol(region, rarity, sharing)] += _COPIES[rarity - 1]
    for symbol in (own.symbol for own in wild):
        count, place = sharing[symbol], seen[symbol]
        seen[symbol] += 1
        dearer = 1 + (_UNLIKE * (place / (count - 1) - 0.5) if count > 1 else 0)
        yield _VALUES[int(symbol[1]) - 1] * dearer, cards[symbol] / count / dearer


def value_needed(players: int, target: int) -> int:
    return round(players * target * _SPARE)


def _rising(wished: Sequence[float], rarities: Sequence[int]) -> list[int]:
    """Whole numbers near these, where every card of a rarity is worth more than any of the last."""
    cp, top = CpModel(), round(2 * max(wished)) + 10
    values, misses = ([cp.new_int_var(least, 100 * top, "") for _ in wished] for least in (1, 0))
    steps = [cp.new_int_var(0, top, "") for _ in range(RARITIES + 1)]
    for lower, higher in pairwise(steps):
        cp.add(lower <= higher)
    for value, miss, wish, rarity in zip(values, misses, wished, rarities, strict=True):
        cp.add_abs_equality(miss, 10 * value - round(10 * wish))
        cp.add(value > steps[rarity - 1])
        cp.add(value <= steps[rarity])
    cp.minimize(sum(misses))
    answer = Answer(cp, 2)
    return [answer[value] for value in values]


def _enough_copies(values: Sequence[int], weights: Sequence[float], needed: int) -> list[int]:
    """In proportion, and just so many that someone at a full table must get to the target."""
    copies = [1] * len(values)
    while np.dot(values, copies) < needed:
        copies[int(np.argmax(np.divide(weights, np.add(copies, 0.5))))] += 1
        if sum(copies) > limits.CARDS // 2:
            mend = 'Ask for fewer rounds ("length").'
            raise ContentError(f"So long a game takes too many cards. {mend}")
    return copies


def actions(
    brief: Brief, lines: Sequence[Transport], more: Mapping[Effect, int]
) -> tuple[Action, ...]:
    """`more` are copies that playtests have asked for, of cards that were used too seldom. Tickets
    only fill their share of the stack, and the first lines get any that are left over."""
    mean = {
        effect: (name, max(1, round(count * _LEVELS[brief.meanness])))
        for effect, (name, count) in _MEAN.items()
    }
    cards = [
        Action(name=name, effect=effect, copies=count + more.get(effect, 0))
        for effect, (name, count) in (_KIND | mean).items()
    ]
    for hazard, own in HAZARDS.items():
        for name, effect in own[: 1 if brief.danger == "low" else None]:
            cards.append(
                Action(name=name, effect=effect, hazard=hazard, copies=1 + (brief.danger == "high"))
            )
    share, others = brief.targets.ticket_share, sum(card.copies for card in cards)
    room = int(others * share / max(1, 100 - share))
    counts = {line: len(range(place, room, len(lines))) for place, line in enumerate(lines)}
    tickets = (
        Action(name=name, effect=line, copies=min(max(1, counts[line]), _MOST_TICKETS))
        for line, name in _TICKETS.items()
        if line in counts
    )
    return (*tickets, *cards)
