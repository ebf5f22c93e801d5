"""The targets of one map. Advice names each place as the user sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from math import sqrt

from designer.documents.problems import cell_name, counted, first_few
from designer.explorers.measures import play, setups
from designer.explorers.measures.map_play import BEATEN, LONELY, MapPlay
from designer.explorers.model.grid import find
from designer.explorers.model.vocabulary import Position
from designer.playtesting.findings import Topic
from designer.playtesting.report import Figure, Finding, Row, Target, row

REACH = Topic(
    "reach", "varied", "Reach", "%", "The passable spaces that can be reached, with any need met."
)
SCORE = Topic(
    "map_score", "hard", "Difficulty", "points", "The mean score, against what was asked for."
)
TEMPLES = Topic(
    "temple_visits",
    "varied",
    "Temples within reach",
    "%",
    "How often a player reaches the least-visited temple.",
)
LONELY_OBJECTS = Topic(
    "lonely_objects",
    "varied",
    "Objects in play",
    "",
    f"The objects that under {LONELY}% of players cross.",
)
ROUTES = Topic(
    "beaten_track", "varied", "Many routes", "", f"The spaces that over {BEATEN}% of players cross."
)
_Z = 1.96


@dataclass(frozen=True)
class Fault:
    id: str  # Its finding's.
    said: str
    spaces: Sequence[Position]
    severity: float  # By how much it misses its target, as a share of that.


def findings(played: MapPlay) -> Iterator[Finding]:
    """Those that only a single map has."""

    def finding(topic: Topic, own: Row) -> Finding:
        basis = "this map" if topic is REACH else played.study.basis
        return topic.finding(basis, [own], lambda failed: _fault(played, topic, failed).said)

    return starmap(finding, _rows(played))


def faults(played: MapPlay) -> list[Fault]:
    """Each target that the figures miss, however sure that is, and the worst first."""
    study, standards = played.study, played.standards
    open_enough = Target(least=played.brief.targets.open_setups)
    rows = [
        *_rows(played),
        (setups.OPEN, row("Start", Figure.exact(100 * setups.opens(study.simulator)), open_enough)),
        *((play.TERRAIN, own) for own in play.terrain_finding(study, standards).rows),
        *((play.BLOCKED, own) for own in play.blocked_finding(study, standards).rows),
    ]
    found = [_fault(played, topic, own) for topic, own in rows if own.miss > 0]
    # While something is out of reach, the other figures say little.
    return [own for own in found if own.id == REACH.id] or sorted(
        found, key=lambda own: -own.severity
    )


def _rows(played: MapPlay) -> Iterator[tuple[Topic, Row]]:
    visits, targets, games = played.visits, played.brief.targets, played.study.games
    share = 100 - 100 * len(_out_of_reach(played)) / len(visits)
    yield REACH, row("Spaces", Figure.exact(share), Target(least=100))
    par, leeway = played.par, targets.map_score / 100
    band = Target(least=par - abs(par) * leeway, most=par + abs(par) * leeway) if par else None
    yield SCORE, row("Mean score", played.study.means["score"].figure(), band)
    if played.temples:
        least = Target(least=targets.temple_visits)
        label = f"Temple at {cell_name(*played.temples[0])}"
        yield TEMPLES, row(label, _share(visits[played.temples[0]], games), least)
    lonely = _count([100 - visits[at] for at in played.objects], 100 - LONELY, games)
    yield LONELY_OBJECTS, row("Hardly ever crossed", lonely, Target(most=played.most_lonely))
    beaten = _count(list(visits.values()), BEATEN, games)
    yield ROUTES, row("Nearly always crossed", beaten, Target(most=played.most_beaten))


def _share(percent: float, games: int) -> Figure:
    """Wilson's interval. It takes a game's players to move as one, so it errs on the wide side."""
    share, spread = percent / 100, _Z * _Z / games
    middle = (share + spread / 2) / (1 + spread)
    margin = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
    return Figure.of(percent, 100 * (middle - margin), 100 * (middle + margin))


def _count(percents: Sequence[float], above: float, games: int) -> Figure:
    """From those that are surely above, to those that may be."""
    shares = [_share(own, games) for own in percents]
    ends = zip(*((own.value, own.low or 0, own.high or 0) for own in shares), strict=True)
    return Figure.of(*(sum(own > above for own in end) for end in ends))


def _out_of_reach(played: MapPlay) -> list[Position]:
    shut = (at for at, own in played.objects.items() if own in played.unmet)
    return sorted({*played.walled_off, *shut})


def _fault(played: MapPlay, topic: Topic, own: Row) -> Fault:
    said, spaces = _WORDINGS[topic.id](played, own)
    target = own.target or Target()
    width = (target.most or 0) - (target.least or 0) if topic is SCORE else 0
    return Fault(topic.id, said, spaces, own.miss / (2 * width or target.least or target.most or 1))


Wording = tuple[str, Sequence[Position]]


def _cells(spaces: Sequence[Position]) -> str:
    return first_few([cell_name(*at) for at in spaces])


def _unreached(played: MapPlay, _: Row) -> Wording:
    for own in played.unmet:
        spaces, need = (
            find(played.map.objects, own.letter),
            played.map.catalogue.objects[own.needs or ""],
        )
        said = f"No {own.name} can be opened ({_cells(spaces)}), since no {need.name} can be had."
        return f"{said} Add {need.names}.", spaces
    spaces = played.walled_off
    said = f"Nobody can reach {counted(len(spaces), 'space')}: {_cells(spaces)}."
    return f"{said} Draw a way there.", spaces


def _off_par(played: MapPlay, own: Row) -> Wording:
    said = f"Bots score {own.figure.value:.0f}, where {played.par or 0:.0f} is the aim."
    if own.is_low:
        return f"It is too hard. {said} Add objects, or move them nearer the start.", ()
    return f"It is too easy. {said} Take objects away, or spread them out.", ()


def _far_temple(played: MapPlay, own: Row) -> Wording:
    at = played.temples[0]
    said = f"Only {own.figure.value:.0f}% of players reach the temple at {cell_name(*at)}."
    return f"{said} Move it or a key nearer, or add a key.", [at]


def _lonely(played: MapPlay, _: Row) -> Wording:
    spaces = [at for at in played.objects if played.visits[at] < LONELY]
    said = f"Hardly anyone reaches {counted(len(spaces), 'object')}: {_cells(spaces)}."
    return f"{said} Move them nearer the others.", spaces


def _beaten(played: MapPlay, _: Row) -> Wording:
    spaces = [at for at, share in played.visits.items() if share > BEATEN]
    start = cell_name(*played.map.first_space)
    said = f"Nearly everyone crosses the same {counted(len(spaces), 'space')}, from {start} on."
    return f"{said} Spread the objects out, or widen the map.", spaces


def _unused(played: MapPlay, own: Row) -> Wording:
    said = f"{own.label} takes only {own.figure.value:.0f}% of the crosses."
    return f"{said} Give it more spaces or objects near the start.", ()


def _blocked(played: MapPlay, own: Row) -> Wording:
    said = f"In {own.figure.value:.0f}% of turns, players have no room for their crosses."
    if missing := played.standards.missing_terrains:
        return f"{said} The cards show {missing[0]}, and there is none.", ()
    return f"{said} Draw smaller areas, so that every terrain is near.", ()


def _cramped(played: MapPlay, _: Row) -> Wording:
    start = played.map.first_space
    said = f"The start at {cell_name(*start)} leaves no choice of opening."
    return f"{said} Let areas of two terrains meet there.", [start]


_WORDINGS = {
    setups.OPEN.id: _cramped,
    REACH.id: _unreached,
    SCORE.id: _off_par,
    TEMPLES.id: _far_temple,
    LONELY_OBJECTS.id: _lonely,
    ROUTES.id: _beaten,
    play.TERRAIN.id: _unused,
    play.BLOCKED.id: _blocked,
}
