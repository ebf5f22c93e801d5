"""Which of the candidates make the best set, as a CP-SAT model."""

from collections import Counter
from math import ceil

import numpy as np
from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from designer.explorers.generate.candidates import Candidates
from designer.explorers.measures.looks import differences
from designer.explorers.model.vocabulary import Theme
from designer.playtesting.solving import Answer

_UNIT = 1000  # The cost of a spread as wide as the targets allow.
_SAME_FEATURE = _UNIT // 12
_TERRAIN_MARGIN = 1.0  # Percent inside its band that each terrain's use should stay.


def best_set(
    pool: Candidates, members: list[int], quota: Counter[Theme], times: float
) -> list[int]:
    """The quota of each theme, or with `times` above 1 a shortlist that many times as long."""
    cp = CpModel()
    chosen = {member: cp.new_bool_var("") for member in members}
    _themes_get_their_quota(cp, chosen, pool, quota, times)
    # A shortlist may well hold both of two twins, such as a tile and its mended self.
    twin = 100 * _UNIT if times == 1 else _UNIT // 20
    cp.minimize(
        _spreads(cp, chosen, pool)
        + _neglected_terrain(cp, chosen, pool)
        + twin * _twins(cp, chosen, pool)
        + _SAME_FEATURE * _repeated_features(cp, chosen, pool, ceil(times))
    )
    answer = Answer(cp, 0.4 + len(members) / 100, linearization_level=0)
    return [member for member in members if not answer.found or answer[chosen[member]]]


def _themes_get_their_quota(
    cp: CpModel, chosen: dict[int, IntVar], pool: Candidates, quota: Counter[Theme], times: float
) -> None:
    """The user's own tiles stay. The search starts from the new ones that stray least."""
    cp.add_bool_and(chosen[member] for member in range(pool.kept))
    strays, new = pool.strays(list(chosen)), list(chosen)[pool.kept :]
    for theme, count in quota.items():
        own = [member for member in new if (pool.tiles[member].theme or "mixed") == theme]
        wanted = min(len(own), round(count * times))
        cp.add(sum(chosen[member] for member in own) == wanted)
        for rank, member in enumerate(sorted(own, key=lambda member: strays[member])):
            cp.add_hint(chosen[member], rank < wanted)


def _spreads(cp: CpModel, chosen: dict[int, IntVar], pool: Candidates) -> LinearExpr:
    """The widest spread under any judge, and a little for the others."""
    strengths = np.rint(pool.strengths() * _UNIT).astype(int)
    bound, widths = int(abs(strengths).max()) + 1, []
    for row in strengths.tolist():
        low, high = cp.new_int_var(-bound, bound, ""), cp.new_int_var(-bound, bound, "")
        for member, flag in chosen.items():
            cp.add(low <= row[member]).only_enforce_if(flag)
            cp.add(high >= row[member]).only_enforce_if(flag)
        widths.append(high - low)
    widest = cp.new_int_var(0, 2 * bound, "")
    cp.add_max_equality(widest, widths)
    return widest + 0.1 * LinearExpr.sum(widths)


def _neglected_terrain(cp: CpModel, chosen: dict[int, IntVar], pool: Candidates) -> LinearExpr:
    """How far the terrains' use strays out of its band. Each percent costs half a spread."""
    targets, use = pool.brief.targets, pool.terrain_use()[list(chosen)]
    least, most = targets.terrain_band(pool.brief.catalogue, pool.brief.uneven)
    shares = [pool.brief.shares()[id] for id in pool.brief.catalogue.card_terrains]
    totals, misses = use.sum(axis=1), []
    scale = _UNIT / 2 / max(1e-9, totals.mean() * pool.brief.tiles)
    for terrain, share in zip(use.T * 100, shares, strict=True):
        for excess in (
            (least + _TERRAIN_MARGIN) * totals - terrain,
            terrain - (most - _TERRAIN_MARGIN) * totals,
        ):
            misses.append(cp.new_int_var(0, 10**7, ""))
            weights = (
                np.rint(excess * scale * (100 * share >= least * sum(shares))).astype(int).tolist()
            )
            cp.add(misses[-1] >= LinearExpr.weighted_sum(list(chosen.values()), weights))
    return LinearExpr.sum(misses)


def _twins(cp: CpModel, chosen: dict[int, IntVar], pool: Candidates) -> LinearExpr:
    """How many chosen pairs look too much alike."""
    flags, twins = list(chosen.values()), []
    alike = differences([pool.tiles[member] for member in chosen]) < pool.brief.targets.variety
    for one, other in np.argwhere(np.triu(alike, 1)).tolist():
        if other >= pool.kept:
            twins.append(cp.new_bool_var(""))
            cp.add_bool_or(~flags[one], ~flags[other], twins[-1])
    return LinearExpr.sum(twins)


def _repeated_features(
    cp: CpModel, chosen: dict[int, IntVar], pool: Candidates, allowed: int
) -> LinearExpr:
    """How many chosen tiles are known by a feature that enough others have already."""
    repeats = []
    for feature in filter(None, dict.fromkeys(pool.tiles[member].feature for member in chosen)):
        repeats.append(cp.new_int_var(0, len(chosen), ""))
        same = (flag for member, flag in chosen.items() if pool.tiles[member].feature == feature)
        cp.add(sum(same) <= allowed + repeats[-1])
    return LinearExpr.sum(repeats)
