"""Whether a deck can do its job: goals that a map allows, and cards for every player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from designer.documents.problems import Problem, counted, from_to, quoted
from designer.explorers.model.achievements import (
    Achievement,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import Grid, find
from designer.explorers.model.rules import AchievementRules
from designer.explorers.model.vocabulary import BOX_OBJECTS, LONGEST_SIDE, MOST_PLAYERS, UNSETTLED


@dataclass(frozen=True)
class Land:
    """What a map is made of: `laid` of these pieces. With none, it may be any map at all."""

    catalogue: Catalogue
    height: int = LONGEST_SIDE
    width: int = LONGEST_SIDE
    terrains: Sequence[Grid] = ()
    objects: Sequence[Grid] = ()
    laid: int = 1

    def most(self, measure: Measure) -> int:
        """No game's measure is higher, though few reach this."""
        height, width, catalogue = self.height, self.width, self.catalogue
        if isinstance(measure, ObjectMeasure):
            letters = [catalogue.objects[id].letter for id in measure.objects]
            groups = letters if measure.kind == "sets" else ["".join(letters)]
            return min(self._most_of(self.objects, group) for group in groups)
        if isinstance(measure, TerrainMeasure):
            spaces = self._most_of(self.terrains, catalogue.terrains[measure.terrain].letter)
            return min(height * width, 4 * spaces if measure.kind == "shore" else spaces)
        return {
            "corners": 4,
            "edges": 4,
            "full_lines": height + width,
            "longest_line": max(height, width),
            "largest_square": min(height, width),
            "covered_terrains": len(catalogue.terrains),
            "surrounded_villages": self._most_of(self.objects, BOX_OBJECTS["village"]),
        }.get(measure.kind, height * width)

    def _most_of(self, pieces: Sequence[Grid], letters: str) -> int:
        counts = sorted(len(find(piece, letters + UNSETTLED)) for piece in pieces)
        return sum(counts[-self.laid :]) if pieces else self.height * self.width


def goal_doubts(cards: Sequence[Achievement], land: Land, field: str) -> Iterator[Problem]:
    for index, card in enumerate(cards):
        scoring = card.scoring
        goal = scoring.tiers[-1][0] if isinstance(scoring, Tiers) else 0
        goal = scoring.at_least if isinstance(scoring, Race) else goal
        if goal and goal > (most := land.most(card.measure)):
            said = (
                f"The goal of {goal} on {quoted(card.name)} can never be reached:"
                f' "{card.measure.kind}" is at most {most}. Lower the goal.'
            )
            yield Problem(said, (field, index, "scoring", "at_least"), is_advice=True)


def dealing_doubts(dealing: AchievementRules, cards: int) -> Iterator[Problem]:
    if 0 < (most := dealing.most_players(cards)) < MOST_PLAYERS:
        said = (
            f"Only {from_to(1, most, 'player')} can play: each is dealt {dealing.count} of"
            f" {counted(cards, 'achievement card')}. For {MOST_PLAYERS} players, add"
            f' {dealing.needed(MOST_PLAYERS) - cards}, or deal them "shared".'
        )
        yield Problem(said, ("achievements",), is_advice=True)
