"""The cards: their names, and how many of each at what value."""

from collections.abc import Iterator, Mapping, Sequence

from ortools.sat.python.cp_model import CpModel

from designer.documents import limits
from designer.documents.problems import ContentError
from designer.playtesting.solving import Answer
from designer.rivals.model.brief import Brief, Level
from designer.rivals.model.cards import Action, Artifact, Species
from designer.rivals.model.vocabulary import MOST_PLAYERS, REGIONS, SYMBOLS, Effect, Mishap

_VALUES, _COPIES = (30, 50, 80, 120), (3, 2, 2, 1)  # By rarity, before any playtest.
_SPARE = 1.06  # The last few cards can be slow to find.
_ARTIFACTS = (
    ("Gold nugget", 30, 5),
    ("Large nugget", 45, 3),
    ("Rough diamond", 60, 3),
    ("Clay relic", 40, 3),
    ("Jade relic", 75, 2),
    ("Star diamond", 110, 1),
)
_KIND: dict[Effect, tuple[str, int]] = {
    "train": ("Train ticket", 4),
    "airplane": ("Airplane ticket", 4),
    "boat": ("Boat ticket", 4),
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
_HAZARDS: dict[str, tuple[tuple[str, Mishap], ...]] = {
    "snake": (("Snake bite", "lose_turn"), ("Snake in the tent", "lose_card")),
    "bandits": (("Ambush", "lose_card"), ("Held for ransom", "go_to_prison")),
    "fever": (("Swamp fever", "lose_turn"), ("Night sweats", "lose_turn")),
    "rockfall": (("Blocked path", "lose_turn"), ("Loose scree", "lose_card")),
    "river": (("Capsized canoe", "lose_card"), ("Flash flood", "lose_card")),
    "storm": (("Cloudburst", "lose_turn"), ("Sudden gale", "lose_card")),
}
_LEVELS: dict[Level, float] = {"low": 0.5, "normal": 1, "high": 1.75}


def names() -> Iterator[str]:
    """For a translator: every card's and hazard's."""
    yield from (name for name, _, _ in _ARTIFACTS)
    yield from (name for name, _ in (_KIND | _MEAN).values())
    for hazard, cards in _HAZARDS.items():
        yield from (hazard.capitalize(), *(name for name, _ in cards))


def finds(
    wild: Sequence[Species], scale: float, richness: Sequence[float], target: int
) -> tuple[tuple[Species, ...], tuple[Artifact, ...]]:
    """Values near those wished for that rise with rarity, in enough copies for a full table."""
    step = 5 if scale >= 0.4 else 1
    wished = [
        _VALUES[int(symbol[1]) - 1] * scale * richness[REGIONS.index(symbol[0])] * share / step
        for symbol in SYMBOLS
        for share in (0.92, 1.08)
    ]
    values = [step * units for units in _rising(wished)] + [
        step * max(1, round(v * scale / step)) for _, v, _ in _ARTIFACTS
    ]
    usual = [_COPIES[int(symbol[1]) - 1] for symbol in SYMBOLS for _ in range(2)] + [
        c for *_, c in _ARTIFACTS
    ]
    copies = _enough_copies(values, usual, value_needed(MOST_PLAYERS, target))
    labels = [(own.name, own.symbol) for own in wild]
    species = zip(labels, values, copies, strict=False)
    artifacts = zip(_ARTIFACTS, values[len(labels) :], copies[len(labels) :], strict=True)
    return (
        tuple(
            Species(name=name, symbol=symbol, value=v, copies=c) for (name, symbol), v, c in species
        ),
        tuple(Artifact(name=name, value=v, copies=c) for (name, *_), v, c in artifacts),
    )


def value_needed(players: int, target: int) -> int:
    return round(players * target * _SPARE)


def _rising(wished: Sequence[float]) -> list[int]:
    """Whole numbers near these, where every card of a rarity is worth more than any of the last."""
    cp, top = CpModel(), round(2 * max(wished)) + 10
    values, misses = ([cp.new_int_var(least, 100 * top, "") for _ in wished] for least in (1, 0))
    rarities = [int(symbol[1]) for symbol in SYMBOLS for _ in range(2)]
    steps = [cp.new_int_var(0, top, "") for _ in range(len(_VALUES) + 1)]
    for value, miss, wish, rarity in zip(values, misses, wished, rarities, strict=True):
        cp.add_abs_equality(miss, 10 * value - round(10 * wish))
        cp.add(value > steps[rarity - 1])
        cp.add(value <= steps[rarity])
    cp.minimize(sum(misses))
    answer = Answer(cp, 2)
    return [answer[value] for value in values]


def _enough_copies(values: Sequence[int], usual: Sequence[int], needed: int) -> list[int]:
    """With that much on the board, someone at a full table must get to the target."""
    worth = sum(value * count for value, count in zip(values, usual, strict=True))
    copies = [int(count * max(1, needed / worth)) for count in usual]
    for card in sorted(range(len(values)), key=lambda card: (-usual[card], card % 2)):
        copies[card] += sum(v * c for v, c in zip(values, copies, strict=True)) < needed
    if sum(copies) > limits.CARDS // 2:
        raise ContentError('So long a game takes too many cards. Ask for fewer rounds ("length").')
    return copies


def actions(brief: Brief, more: Mapping[Effect, int]) -> tuple[Action, ...]:
    """`more` are copies that playtests have asked for, of cards that were used too seldom."""
    mean = {
        effect: (name, max(1, round(count * _LEVELS[brief.meanness])))
        for effect, (name, count) in _MEAN.items()
    }
    cards = [
        Action(name=name, effect=effect, copies=count + more.get(effect, 0))
        for effect, (name, count) in (_KIND | mean).items()
    ]
    for hazard, own in _HAZARDS.items():
        for name, effect in own[: 1 if brief.danger == "low" else None]:
            cards.append(
                Action(name=name, effect=effect, hazard=hazard, copies=1 + (brief.danger == "high"))
            )
    return tuple(cards)
