"""Naming the few wishes that cannot all come true."""

from designer.documents.problems import ContentError
from designer.explorers.generate.variables import TileModel
from designer.playtesting.solving import Answer

PATIENCE = 8.0
OUT_OF_TIME = (
    "The solver ran out of time. It found no tile, but no proof that there is none. "
    "Loosen the brief: allow a wider range of area sizes, or ask for fewer objects or less spacing."
)
_GLANCE = 0.4


def explain(tile: TileModel, subject: str) -> None:
    """Raises the clash if the model has one that can be proved in time."""
    wishes = list(tile.wishes)
    objects_only = [wish for wish in wishes if "(areas." not in wish]
    # Most clashes need no reasoning about areas, which is the slow part.
    core = _core(tile, objects_only, PATIENCE / 4) or _core(tile, wishes, PATIENCE / 2)
    if not core:
        return
    for wish in list(core):
        if wish in core:
            core = _core(tile, [other for other in core if other != wish], _GLANCE) or core
    lines = "".join(f"\n  - {wish}" for wish in core)
    raise ContentError(
        f"No tile fits {subject}. On {tile.size}×{tile.size} spaces, these cannot all hold:{lines}\n"
        "Change one of them, or use a larger tile_size."
    )


def _core(tile: TileModel, wishes: list[str], work: float) -> list[str]:
    """Those of the wishes that the solver needed for its proof; none if it has no proof."""
    tile.cp.clear_assumptions()
    tile.cp.add_assumptions(tile.wishes[wish] for wish in wishes)
    answer = Answer(
        tile.cp, work / 2, linearization_level=0, cp_model_probing_level=0, symmetry_level=0
    )
    if answer.impossible:
        needed = set(answer.solver.sufficient_assumptions_for_infeasibility())
        return [wish for wish in wishes if tile.wishes[wish].index in needed]
    if answer.found:
        return []
    # Packing arguments need linear reasoning, which only bites with the switches fixed.
    fixed = tile.cp.clone()
    fixed.clear_assumptions()
    for wish, switch in tile.wishes.items():
        fixed.add(fixed.get_bool_var_from_proto_index(switch.index) == (wish in wishes))
    return wishes if Answer(fixed, work / 2, linearization_level=2).impossible else []
