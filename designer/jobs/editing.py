"""Working on Explorers content: more tiles, and set-ups."""

from typing import get_args

from designer.documents.problems import ContentError, ensure_known, quoted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate import packs
from designer.explorers.measures import setups, surveys
from designer.explorers.measures.playtest import GAMES
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.card_limits import goal_doubts
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.targets import Targets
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
    """Adds tiles to an Explorers pack, which match its own in strength and differ in looks.

    Args:
        pack: Its brief guides the new tiles or, if it has none, its own tiles do.
        tiles: How many to add.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The larger pack, for `save`. If it had head starts, they are fitted afresh.

    Raises:
        ContentError: For bad content, fewer than 1 tile, or a brief that no tile fits.
    """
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
    """Lays out one map from an Explorers pack: by a code, to a wish, or else at random.

    Args:
        pack: The pack whose tiles are laid.
        code: A set-up code, such as "3A-5D-1D-8B".
        wish: "easiest", "hardest" or "typical". Bots play many set-ups to find it.
        seed: Repeats a run. By default one is drawn.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The map, for `save`, with the pack's name, elements, rules, cards, targets and skin. It
        has no head starts, since printing fits those to the map itself. A card that this map cannot
        reward is left out, with a `ContentWarning`.

    Raises:
        ContentError: For bad content, a code that does not fit the pack, or both a code and a wish.
    """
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
    laid = own.equipping(laid)
    targets = own.brief.targets if own.brief and own.brief.targets != Targets() else None
    return laid.model_copy(
        update={"name": own.name, "achievements": _cards_on(laid, own), "targets": targets}
    )


def _cards_on(laid: Map, pack: Pack) -> tuple[Achievement, ...]:
    """A map has only some of the tiles, which may put a card's goal out of reach."""
    cards, land = [], laid.land
    for card in pack.achievements:
        if any(goal_doubts([card], land, "achievements")):
            warn(f"{quoted(card.name)} asks for more than this map has, so it is left out.")
        else:
            cards.append(card)
    if cards and pack.cards_made_for != pack.rules_in_play.fingerprint:
        # A map does not note what its cards were priced for, so printing it could not say this.
        warn("The achievement cards were priced for other rules. Fit them afresh (designer adapt).")
    return tuple(cards)
