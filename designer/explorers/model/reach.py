"""Whether all that is drawn can come into play: each terrain, each need and each space."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from designer.documents.problems import Place, Problem, cell_name, counted, first_few
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import LinkEffect
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import Grid, areas, edges, find, neighbours
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_SPACE, Position


def terrain_doubts(letters: Collection[str], rules: Rules) -> Iterator[Problem]:
    """For the terrains with these letters. The rules hold the elements."""
    catalogue = rules.catalogue
    offered = catalogue.opened_by([id for card in rules.deck for side in card for id in side])
    longest = max(crosses for _, crosses in rules.crosses)
    for own in catalogue.terrains.values():
        if own.letter in letters and own.passable and own.id not in offered:
            message = f"No exploration card offers {own.name}, so it is hardly ever crossed."
            [shown] = catalogue.names((own.counts_as or [own.id])[:1])
            mend = f'Add cards that show {shown} to the rules\' deck ("deck")'
            other = (
                ', or let it count as another terrain ("counts_as")'
                if own in catalogue.new_terrains and own.stands_alone
                else ""
            )
            yield Problem(f"{message} {mend}{other}.", ("rules",))
        if own.letter in letters and own.cost > max(1, longest):
            message = (
                f"{own.title} costs {own.cost} crosses, and no move gives more than {longest}."
            )
            yield Problem(f"{message} Lower its cost.", ("elements", "terrains"))


def need_doubts(letters: Collection[str], catalogue: Catalogue, place: Place) -> Iterator[Problem]:
    """For the objects with these letters."""
    for own in never_crossed(letters, catalogue):
        need = catalogue.objects[own.needs or ""]
        fault = (
            f"no {need.name} can be reached first" if need.letter in letters else "there is none"
        )
        message = f"Every {own.name} needs one {need.name}, and {fault}, so none is ever crossed."
        yield Problem(f"{message} Add {need.names}, or take the {own.names} off.", place)


def walled_off(
    terrain: Grid, objects: Grid, start: Position, catalogue: Catalogue
) -> list[Position]:
    """The passable spaces to which no way leads. A need that nothing supplies is no wall."""
    excused = never_crossed(set("".join(objects)), catalogue)
    unreached, waiting, met = set(passable(terrain, catalogue)), {start}, set[str]()
    while ready := {at for at in waiting if _is_open(objects, at, catalogue, met, excused)}:
        unreached -= ready
        for at in ready:
            waiting.update(neighbours(at, len(terrain), len(terrain[0])))
            own = catalogue.object_of.get(objects[at[0]][at[1]])
            if own and own.id not in met:
                met.add(own.id)
                waiting.update(find(objects, own.letter) if own.effect(LinkEffect) else ())
        waiting &= unreached
    return sorted(unreached)


def pockets(tile: Tile, catalogue: Catalogue) -> list[Position]:
    """What is walled off when the tile lies in a corner of the map, under some turn."""
    last, found = tile.size - 1, []
    links = "".join(own.letter for own in catalogue.new_objects if own.effect(LinkEffect))
    for patch in patches(tile.terrain, catalogue):
        opposite = any({0, last} <= set(axis) for axis in zip(*patch, strict=True))
        if not opposite and not set(patch) & set(find(tile.objects, links)):
            found += patch
    return sorted(found)


def always_join(tiles: Sequence[Grid], catalogue: Catalogue) -> bool:
    """Whether these tiles' terrain makes one patch on every set-up, for a simple reason.

    Each tile is one patch, and no two edges have enough impassable spaces to block each other.
    """
    size, blocked = len(tiles[0]), []
    for terrain in tiles:
        if len(found := patches(terrain, catalogue)) != 1:
            return False
        blocked.append(max(len(set(edge) - set(found[0])) for edge in edges(size)))
    return sum(sorted(blocked)[-2:]) < size


def patches(terrain: Grid, catalogue: Catalogue) -> list[list[Position]]:
    """The groups of passable spaces that are joined by their edges."""
    ground = set(passable(terrain, catalogue))
    plain = tuple(
        "".join("." if (r, c) in ground else NO_SPACE for c in range(len(row)))
        for r, row in enumerate(terrain)
    )
    return [area for area in areas(plain) if area[0] in ground]


def walled_doubt(spaces: Sequence[Position], where: str, place: Place) -> Problem:
    cells = first_few([cell_name(*at) for at in spaces])
    message = f"Nobody can reach {counted(len(spaces), 'space')}{where}: {cells}."
    return Problem(f"{message} Draw a way there, or put a linking object on both sides.", place)


def passable(terrain: Grid, catalogue: Catalogue) -> list[Position]:
    return find(terrain, "".join(catalogue.terrains[id].letter for id in catalogue.passable))


def _is_met(thing: ObjectEntry, crossed: Iterable[str], catalogue: Catalogue) -> bool:
    return not thing.needs or any(own.id in crossed for own in catalogue.supplying(thing.needs))


def _is_open(
    objects: Grid, at: Position, catalogue: Catalogue, met: set[str], excused: list[ObjectEntry]
) -> bool:
    own = catalogue.object_of.get(objects[at[0]][at[1]])
    return not own or own in excused or _is_met(own, met, catalogue)


def never_crossed(letters: Collection[str], catalogue: Catalogue) -> list[ObjectEntry]:
    """Of the objects with these letters, those whose need can never be met."""
    waiting, met = [own for own in catalogue.objects.values() if own.letter in letters], set[str]()
    while ready := [own for own in waiting if _is_met(own, met, catalogue)]:
        met |= {own.id for own in ready}
        waiting = [own for own in waiting if own not in ready]
    return waiting
