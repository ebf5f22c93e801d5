"""From a draft to a map that meets its targets, and from a flawed map to a mended one."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from designer.documents.problems import ContentError, counted
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.maps import freedom as freedoms
from designer.explorers.generate.maps.freedom import Freedom
from designer.explorers.generate.maps.joining import joined
from designer.explorers.generate.maps.landscape import landscape
from designer.explorers.generate.maps.search import GOOD_ENOUGH, Search, Tried
from designer.explorers.generate.maps.stocking import is_bare, shortfall, stocked, with_outposts
from designer.explorers.measures import map_findings
from designer.explorers.measures.map_play import LONELY, USUAL_SPACES, par
from designer.explorers.model import reach
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find, lettering, positions, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.painting import redrawn_spaces, with_spaces
from designer.explorers.model.vocabulary import NO_SPACE, SMALLEST_TILE, Position
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers

_SKETCH_GAMES = 200
_ATTEMPTS = 3
_TOLL = 0.03


def completed(draft: Map, brief: Brief, seed: int, budget: Budget, workers: Workers) -> Map:
    """Keeps all that is drawn. Parts that lie apart are joined by sea."""
    _ensure_room(draft)
    draft = joined(draft, find(draft.terrain, NO_SPACE))
    freedom = freedoms.in_draft(draft, brief)

    def sketch(number: int) -> Map:
        laid = landscape(draft, brief, freedom, derived(seed, "landscape", number))
        return stocked(
            laid, brief, freedom, shortfall(laid, brief), derived(seed, "objects", number)
        )

    sketches = list(workers.map("Laying out the land", sketch, range(budget.landscapes)))
    search = _search(sketches[0], brief, freedom, seed, budget, workers)
    results: list[Tried] = []
    for first in sorted(search.tried(sketches, _SKETCH_GAMES, "sketches"), key=_miss)[:_ATTEMPTS]:
        last = search.improved(first, budget.map_rounds, len(results))[-1]
        results.append(last if last.miss <= GOOD_ENOUGH else search.surely(last.play.map))
        if not map_findings.faults(results[-1].play) and results[-1].miss < 1:
            break
    return _dressed(draft, _with_outposts(min(results, key=_miss), search), search)


def _with_outposts(best: Tried, search: Search) -> Tried:
    """Play draws objects towards the start. A far arm of the map gets a gem or two for the bold."""
    laid, brief = best.play.map, search.brief
    lonely = sum(best.play.visits[at] < 2 * LONELY for at in best.play.objects)
    spare = best.play.most_lonely - lonely - 1 if brief.count("gem") else 0
    if (dotted := with_outposts(laid, brief, search.freedom, spare)) == laid:
        return best
    tried = search.excusing(map_findings.LONELY_OBJECTS.id).surely(dotted, "outposts")
    is_sound = not map_findings.faults(tried.play) and tried.miss <= max(best.miss, 2 * GOOD_ENOUGH)
    return tried if is_sound else best


def mended(
    laid: Map,
    brief: Brief,
    locked: Collection[Position],
    only: str | None,
    seed: int,
    budget: Budget,
    workers: Workers,
) -> Map:
    """With few changes, and none to a locked space. `only` is the id of the one fault to mend."""
    _ensure_room(laid)
    whole = _playable(laid, brief, locked, seed)
    freedom = freedoms.for_mending(whole, brief, locked)
    search = replace(_search(whole, brief, freedom, seed, budget, workers), toll=_TOLL)
    first = search.surely(whole)
    if not [own for own in map_findings.faults(first.play) if only in (None, own.id)]:
        return _dressed(laid, first, search)
    if only:
        search = search.excusing_all_but(only, first)
    steps = search.improved(search.surely(whole), 2 * budget.map_rounds, "mending")
    return _dressed(laid, _pruned(steps, search), search)


def _ensure_room(laid: Map) -> None:
    if (spaces := len(spaces_of(laid.terrain))) < (fewest := SMALLEST_TILE**2):
        said = f"This map has {counted(spaces, 'space')}, which is too few to play on."
        raise ContentError(f"{said} Draw {fewest} or more. A usual map has {USUAL_SPACES}.")


def _playable(laid: Map, brief: Brief, locked: Collection[Position], seed: int) -> Map:
    """With a start, a way to every space, what its objects need and, if it is bare, objects."""
    laid = joined(laid, [at for at in positions(laid.terrain) if at not in locked])
    lacking, letters = shortfall(laid, brief), lettering(laid.objects).values()
    there = [letter for letter in letters if letter in laid.catalogue.object_of]
    if not is_bare(laid, brief):
        unmet = reach.never_crossed(there, laid.catalogue)
        lacking = {own.needs or "": there.count(own.letter) for own in unmet}
    freedom = freedoms.for_mending(laid, brief, locked)
    return stocked(laid, brief, freedom, lacking, derived(seed, "objects"))


def _pruned(steps: list[Tried], search: Search) -> Tried:
    """Takes back each step that the map can do without."""
    last = search.surely(steps[-1].play.map, "pruning")
    enough = max(0.6, last.miss)
    for before, after in reversed(list(pairwise(steps))):
        old, now = before.play.map, last.play.map
        changed = redrawn_spaces(old, after.play.map)
        if old.start != now.start or changed.keys() & redrawn_spaces(after.play.map, now).keys():
            continue
        back = ({at: grid[at[0]][at[1]] for at in changed} for grid in (old.terrain, old.objects))
        [without] = search.tried([with_spaces(now, *back)], 750, "pruning")
        last = without if without.miss <= enough else last
    return last


def _search(
    laid: Map, brief: Brief, freedom: Freedom, seed: int, budget: Budget, workers: Workers
) -> Search:
    """Cards are left out of it, since they are priced for the finished map."""
    warm_up(workers)
    rules = brief.rules_in_play.changed({"achievements": {"count": 0}, "head_starts": ()})
    simulator = Simulator((), rules, seed=seed)
    worths = laid.worths or fitted_worths(simulator.on(laid), budget.worth_games, workers)
    simulator = replace(simulator, worths=worths)
    return Search(simulator, brief, par(simulator, brief.difficulty, workers), freedom, workers)


def _dressed(original: Map, result: Tried, search: Search) -> Map:
    """The result's drawing, with all else that the original holds."""
    laid = result.play.map
    drawing = {
        key: getattr(laid, key) for key in ("tiles", "layout", "whole_terrain", "whole_objects")
    }
    if not redrawn_spaces(original, laid):
        return original
    own = {"start": laid.start, "code": None, "worths": search.simulator.worths}
    return original.model_copy(update=drawing | own)


def _miss(tried: Tried) -> float:
    return tried.miss
