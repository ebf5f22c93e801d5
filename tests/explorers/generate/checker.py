"""Checks a tile against a brief's JSON by the manual's words, sharing no code with the solver."""

from itertools import combinations

from tests.explorers.naive import GROUNDS, THINGS, Land, beside, patches


def faults(tile, brief):
    land = Land({"tiles": [tile.to_json()], "layout": [[{"tile": tile.id, "turns": 0}]]})
    size, found = brief.get("tile_size", 8), []

    def expect(holds, what):
        if not holds:
            found.append(what)

    def apart(spaces):
        return min(
            (abs(a - c) + abs(b - d) for (a, b), (c, d) in combinations(spaces, 2)), default=99
        )

    expect(land.height == size, "size")
    named, sizes = brief.get("terrain", {}), brief.get("areas", {})
    for terrain in GROUNDS.values():
        share = named.get(terrain, (100 - sum(named.values())) / (4 - len(named) or 1))
        if named or tile.theme is None:
            expect(
                abs(len(land.on(terrain)) - share * size * size / 100) <= 1.5, f"share of {terrain}"
            )
        areas, sea = patches(land.on(terrain)), tile.theme == "islands" and terrain == "water"
        fewest = sizes.get("per_terrain", 2 if size > 6 else 1)
        expect(len(areas) >= fewest or sea or not share, f"number of {terrain} areas")
        expect(all(len(area) >= sizes.get("smallest", 3) for area in areas), f"small {terrain}")
        expect(
            sea or all(len(area) <= sizes.get("largest", 12) for area in areas), f"large {terrain}"
        )
    lies_on = {"fish": ["water"], "village": ["prairie", "desert", "mountain"]} | brief.get(
        "lies_on", {}
    )
    spacing = {"same_kind": 2, "landmarks": 3} | brief.get("spacing", {})
    for thing in THINGS.values():
        spaces = land.showing(thing)
        expect(
            len(spaces) == ({"gem": 4} | brief.get("objects", {})).get(thing, 1),
            f"count of {thing}",
        )
        expect(
            all(land.ground[at] in lies_on.get(thing, GROUNDS.values()) for at in spaces),
            f"ground of {thing}",
        )
        expect(apart(spaces) >= spacing["same_kind"], f"spacing of {thing}")
    expect(apart(land.showing("village", "temple", "key")) >= spacing["landmarks"], "landmarks")
    inland = all(beside(at) <= land.ground.keys() for at in land.showing("village"))
    expect(inland or brief.get("village_on_rim"), "village on the rim")
    expect(tile.theme is None or shows(tile.theme, land), "theme")
    return found


def shows(theme, land):
    water, last = land.on("water"), land.height - 1

    def ringed(patch, ring):
        return {n for at in patch for n in beside(at)} - patch <= ring

    def reaches(patch, axis, end):
        return any(at[axis] == end for at in patch)

    if theme == "islands":
        return any(ringed(patch, water) for patch in patches(land.ground.keys() - water))
    if theme == "oasis":
        return any(ringed(patch, land.on("desert")) for patch in patches(water))
    if theme == "river":
        return any(
            reaches(p, axis, 0) and reaches(p, axis, last)
            for p in patches(water)
            for axis in (0, 1)
        )
    rock = land.on("mountain")
    lines = [[(i, j) for j in range(last + 1)] for i in range(last + 1)]
    lines += [[(j, i) for i, j in line] for line in lines]
    return any(
        line[0] in rock and line[-1] in rock and len(set(line) - rock) == 1 for line in lines
    )
