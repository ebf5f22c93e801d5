"""Working on Explorers content: more tiles, and set-ups."""

from typing import get_args

from designer.documents.problems import ContentError, ensure_known
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate import packs
from designer.explorers.measures import setups, surveys
from designer.explorers.measures.playtest import GAMES
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.jobs.files import File, errors_in_file, opened
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.workers import Progress, Workers


def extend(
    pack: File | Pack,
    tiles: int,
    *,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack with this many more tiles, which match its own in strength and differ in looks."""
    ensure_effort(effort)
    if tiles < 1:
        raise ContentError("Ask for 1 or more new tiles.")
    with errors_in_file(pack):
        own = opened(pack, [Pack], draft=True)
        return packs.extended(own, tiles, seeds.chosen(seed), effort, Workers(workers, progress))


def lay_map(
    pack: File | Pack,
    *,
    code: str | None = None,
    wish: Wish | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Map:
    """One map from the pack: by its set-up code, to a wish, or else at random."""
    ensure_known(wish or "typical", get_args(Wish), "wish")
    if code and wish:
        raise ContentError("A set-up code leaves nothing to wish for. Give one or the other.")
    own, pool = opened(pack, [Pack]), Workers(workers, progress)
    simulator = Simulator(
        own.tiles,
        own.rules_in_play,
        own.achievements,
        ("greedy",),
        seeds.chosen(seed),
        worths=own.worths,
    )
    if code:
        laid = setups.map_from_code(simulator.tiles, simulator.rules.layout, code)
    elif wish:
        warm_up(pool)
        survey = surveys.screened(simulator.all_greedy(), GAMES, pool)
        laid = surveys.wished(survey, wish, GAMES // 20, pool)
    else:
        [laid] = setups.random_maps(simulator.tiles, simulator.rules.layout, 1, simulator.seed)
    return own.equipping(laid).model_copy(update={"name": own.name})
