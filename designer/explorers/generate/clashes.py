"""Naming the few wishes that cannot all come true."""

from designer.documents.problems import ContentError, quoted
from designer.explorers.generate import wishes
from designer.explorers.generate.variables import TileModel
from designer.explorers.model.brief import Brief
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import Theme
from designer.playtesting.solving import Answer

PATIENCE = 6.0
OUT_OF_TIME = (
    "The solver ran out of time. It found no tile, but no proof that there is none. "
    "Loosen the brief: allow a wider range of area sizes, or ask for fewer objects or less spacing."
)
_GLANCE = 0.1


def explain(brief: Brief, theme: Theme, drawing: Tile | None = None) -> None:
    """Raises the clash, if there is one that can be proved in time."""
    # Most clashes need no reasoning about the shapes of areas, which is the slow part.
    for build in (wishes.rough_model, wishes.tile_model):
        tile = build(brief, theme, explaining=True)
        if drawing:
            wishes.what_is_drawn_stays(tile, drawing)
        by_counting = build is wishes.rough_model
        if (proof := _solved(tile, list(tile.wishes), PATIENCE / 4, by_counting)).impossible:
            work = _GLANCE + 2 * proof.solver.deterministic_time
            lines = "".join(f"\n  - {wish}" for wish in _fewest(tile, work, by_counting))
            subject = f"what is drawn on {_named(drawing)}" if drawing else "this brief"
            other = "erase a space" if drawing else 'use another size of tile ("tile_size")'
            raise ContentError(
                f"No tile fits {subject}. On {tile.size}×{tile.size} spaces, these cannot all "
                f"hold:{lines}\nChange one of them, or {other}."
            )


def _named(tile: Tile) -> str:
    return quoted(tile.name) if tile.name else f"this tile ({quoted(tile.id)})"


def _fewest(tile: TileModel, work: float, by_counting: bool) -> list[str]:
    """The solver's own core, less each stretch of it that a proof can do without."""
    tile.cp.add_assumptions(tile.wishes.values())
    answer = Answer(tile.cp, 3 * _GLANCE, linearization_level=0, cp_model_probing_level=0)
    tile.cp.clear_assumptions()
    needed = answer.solver.sufficient_assumptions_for_infeasibility() if answer.impossible else []
    core = [wish for wish, on in tile.wishes.items() if on.index in needed] or list(tile.wishes)
    stretch = len(core)
    while stretch > 1:
        stretch = -(-stretch // 4)
        for dropped in [core[first : first + stretch] for first in range(0, len(core), stretch)]:
            rest = [wish for wish in core if wish not in dropped]
            core = rest if _solved(tile, rest, work, by_counting).impossible else core
    return core


def _solved(tile: TileModel, wanted: list[str], work: float, by_counting: bool) -> Answer:
    """Counting and packing arguments are linear, and only bite with the switches fixed."""
    fixed = tile.cp.clone()
    for wish, switch in tile.wishes.items():
        fixed.add(fixed.get_bool_var_from_proto_index(switch.index) == (wish in wanted))
    lean = {"cp_model_probing_level": 0, "symmetry_level": 0, "max_presolve_iterations": 1}
    return Answer(fixed, work, linearization_level=2 * by_counting, **lean)
