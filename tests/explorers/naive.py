"""A slow, plain referee on the JSON of a replay. It shares no code with the engine."""

from itertools import product

THINGS = dict(
    zip(
        "VTKSHGACF",
        ["village", "temple", "key", "scroll", "horse", "gem", "apple", "carrot", "fish"],
        strict=True,
    )
)
GROUNDS = dict(zip("PWDM", ["prairie", "water", "desert", "mountain"], strict=True))


def beside(at):
    return {(at[0] + r, at[1] + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def patches(spaces):
    left, found = set(spaces), []
    while left:
        patch = {left.pop()}
        while more := {n for at in patch for n in beside(at)} & left:
            patch |= more
            left -= more
        found.append(patch)
    return found


def tiled(laid):
    tiles, size = {tile["id"]: tile for tile in laid["tiles"]}, len(laid["tiles"][0]["terrain"])
    for row, column in product(
        range(size * len(laid["layout"])), range(size * len(laid["layout"][0]))
    ):
        place = laid["layout"][row // size][column // size]
        r, c, tile = row % size, column % size, tiles[place["tile"]]
        for _ in range(place["turns"]):
            r, c = size - 1 - c, r
        yield (
            (row, column),
            (row // size, column // size),
            tile["terrain"][r][c],
            tile["objects"][r][c],
        )


def drawn(laid):
    for r, row in enumerate(laid["terrain"]):
        yield from (
            ((r, c), None, own, laid["objects"][r][c]) for c, own in enumerate(row) if own != "-"
        )


class Land:
    def __init__(self, laid, elements=None):
        elements = elements or {}
        self.terrains = {own["id"]: own for own in elements.get("terrains", [])}
        self.objects = {own["id"]: own for own in elements.get("objects", [])}
        grounds = GROUNDS | {own["letter"]: id for id, own in self.terrains.items()}
        things = THINGS | {own["letter"]: id for id, own in self.objects.items()}
        self.passable = [
            t for t in grounds.values() if self.terrains.get(t, {}).get("passable", True)
        ]
        self.ground, self.thing, self.tile = {}, {}, {}
        for at, tile, ground, thing in tiled(laid) if "tiles" in laid else drawn(laid):
            self.ground[at], self.thing[at], self.tile[at] = (
                grounds[ground],
                things.get(thing),
                tile,
            )
        self.height, self.width = (max(axis) + 1 for axis in zip(*self.ground, strict=True))

    def effects(self, at):
        return {own["kind"]: own for own in self.objects.get(self.thing[at], {}).get("effects", [])}

    def showing(self, *things):
        return {at for at, thing in self.thing.items() if thing in things}

    def on(self, terrain):
        return {at for at, ground in self.ground.items() if ground == terrain}

    def measure(self, measure, crossed):
        spaces, things = set(self.ground), measure.get("objects", ["village"])
        rows = [{(r, c) for c in range(self.width)} for r in range(self.height)]
        columns = [{(r, c) for r in range(self.height)} for c in range(self.width)]
        edges = [rows[0], rows[-1], columns[0], columns[-1]]
        own = self.on(measure.get("terrain"))

        def run(at, step):
            return 1 + run((at[0] + step[0], at[1] + step[1]), step) if at in crossed else 0

        def square(at, side=1):
            whole = all(
                (at[0] + r, at[1] + c) in crossed for r, c in product(range(side), repeat=2)
            )
            return square(at, side + 1) if whole else side - 1

        def surrounded():
            return sum(beside(at) <= crossed for at in self.showing(*things))

        return {
            "objects": lambda: len(self.showing(*things) & crossed),
            "sets": lambda: min(len(self.showing(thing) & crossed) for thing in things),
            "surrounded": surrounded,
            "surrounded_villages": surrounded,
            "corners": lambda: sum(sum(at in edge for edge in edges) == 2 for at in crossed),
            "rim": lambda: sum(len(beside(at) & spaces) < 4 for at in crossed),
            "edges": lambda: sum(bool(edge & crossed) for edge in edges),
            "full_lines": lambda: sum(line <= crossed for line in rows + columns),
            "longest_line": lambda: max(
                run(at, step) for at in crossed for step in ((0, 1), (1, 0), (1, 1), (1, -1))
            ),
            "largest_square": lambda: max(map(square, crossed)),
            "every_tile": lambda: min(
                sum(self.tile[at] == t for at in crossed) for t in set(self.tile.values())
            ),
            "every_terrain": lambda: min(len(self.on(t) & crossed) for t in self.passable),
            "covered_terrains": lambda: sum(
                all(p & crossed for p in patches(self.on(t))) for t in set(self.ground.values())
            ),
            "terrain": lambda: len(own & crossed),
            "shore": lambda: sum(bool(beside(at) & own) for at in (spaces - own) & crossed),
            "areas": lambda: sum(bool(patch & crossed) for patch in patches(own)),
            "whole_areas": lambda: sum(patch <= crossed for patch in patches(own)),
        }[measure["kind"]]()


class Player:
    def __init__(self, start, cards):
        self.crossed, self.cards, self.races = {start}, cards, {}
        self.keys = self.scrolls = self.spent = self.gems = 0
        self.marked, self.tools, self.paces = [], [], []
        self.score = dict.fromkeys(
            ["provisions", "gems", "temples", "villages", "achievements", "extras"], 0
        )


class Game:
    def __init__(self, replay):
        elements = replay.get("elements", {})
        self.scorings, self.has_extras = elements.get("scorings", []), any(elements.values())
        self.rules, self.land, self.round = replay["rules"], Land(replay["map"], elements), 0
        count, start = replay["players"], tuple(replay["map"]["start"])
        middle = {
            at: abs(2 * at[0] - self.land.height + 1) + abs(2 * at[1] - self.land.width + 1)
            for at in self.land.showing("village")
        }
        assert middle[start] == min(middle.values()) or "terrain" in replay["map"]
        cards = replay["achievements"] + self.scorings
        self.players = [
            Player(start, [c for c in cards if c.get("owner", s) == s]) for s in range(count)
        ]
        temples = self.rules["temples"]

        def track(points, bonuses):
            struck = {2: (1, 3), 3: (1,)}.get(count, ())
            return [p for i, p in enumerate(zip(points, bonuses, strict=True)) if i not in struck]

        self.tracks = {
            at: track(temples["points"], temples["bonus_crosses"])
            for at in self.land.showing("temple")
        }
        for at in self.land.thing:
            if race := self.land.effects(at).get("race"):
                self.tracks[at] = track(race["points"], [0] * 4)
        self.prizes = {
            c["id"]: list(c["scoring"]["points"]) for c in cards if c["scoring"]["kind"] == "race"
        }

    def marks(self, player, kind):
        rule = self.rules["provisions"]
        if rule["collect"] == "different":
            return kind not in player.marked
        wanted = rule["kinds"][self.round % len(rule["kinds"])]
        return kind == wanted and len(player.marked) < len(rule["points"])

    def place(self, player, crosses, terrains, allowed, arrivals, bonuses):
        land, rides = self.land, 0
        for at in map(tuple, crosses):
            assert land.ground.get(at) in land.passable and at not in player.crossed
            linked = land.showing(land.thing[at]) if "link" in land.effects(at) else set()
            assert (beside(at) | linked) & player.crossed
            if rides:
                rides -= 1
            else:
                ground = land.terrains.get(land.ground[at], {})
                assert {land.ground[at], *ground.get("counts_as", [])} & set(terrains)
                allowed -= ground.get("cost", 1)
                assert allowed >= 0
            player.crossed.add(at)
            self.take(player, at, arrivals, bonuses)
            rides += (land.thing[at] == "horse") + land.effects(at).get("ride", {}).get(
                "crosses", 0
            )

    def take(self, player, at, arrivals, bonuses):
        thing, effects = self.land.thing[at], self.land.effects(at)
        need = "key" if thing == "temple" else self.land.objects.get(thing, {}).get("needs")
        if need == "key":
            player.keys -= 1
            assert player.keys >= 0
        elif need:
            assert need in player.tools
            player.tools.remove(need)
        gain = effects.get("gain", {"object": None})
        for found in [thing] + [gain["object"]] * gain.get("count", 1):
            player.keys += found == "key"
            player.scrolls += found == "scroll"
            player.gems += found == "gem"
        player.tools.append(thing)
        if at in self.tracks:
            arrivals.append(at)
            points, bonus = [*self.tracks[at], (0, 0)][0]
            player.score["temples" if thing == "temple" else "extras"] += points
            bonuses += [{"crosses": bonus}] if thing == "temple" else []
        if thing in ("apple", "carrot", "fish"):
            if self.marks(player, thing):
                player.marked.append(thing)
            else:
                assert self.rules["repeat_provision"] == "wasted"
        player.score["extras"] += effects.get("points", {}).get("points", 0)
        bonuses += [effects["bonus"]] if "bonus" in effects else []
        player.paces += [effects["pace"]] if "pace" in effects else []
        for near in beside(at) if "reveal" in effects else ():
            if self.land.ground.get(near) in self.land.passable and not self.land.thing[near]:
                player.crossed.add(near)

    def offer(self, seat, move, turn, number):
        crosses, count, player = self.rules["crosses"], len(self.players), self.players[seat]
        if turn is None:
            return [move["terrain"]], crosses["opening"]
        card = self.rules["deck"][turn["card"]]
        if "scroll" in move:
            assert player.scrolls > 0
            assert self.rules["scroll_terrain"] == "any" or move["scroll"] not in card[0] + card[1]
            player.scrolls -= 1
            player.spent += 1
            return [move["scroll"]], crosses["scroll"]
        turns, same = (
            len(self.rules["deck"]) - self.rules["discarded"],
            move["side"] == turn["side"],
        )
        if count == 3 and number >= turns - turns % 3:
            assert turn["side"] is None
            role = "active"
        elif count == 1:
            role = "active" if same else "same_side"
        elif seat == (self.round + number) % count:
            assert same
            role = "active"
        else:
            role = "same_side" if same else "other_side"
        side = card[move["side"]]
        return side, crosses[role] + sum(p["crosses"] for p in player.paces if p["terrain"] in side)

    def turn(self, moves, turn=None, number=0):
        arrivals, finishers = [], []
        for seat, (player, move) in enumerate(zip(self.players, moves, strict=True)):
            earned = []
            self.place(
                player, move["crosses"], *self.offer(seat, move, turn, number), arrivals, earned
            )
            for bonus in move.get("bonus", []):
                while bonus["crosses"] and not earned[0]["crosses"]:
                    del earned[0]
                due = earned.pop(0)
                assert (
                    due.get("terrain", bonus["terrain"]) == bonus["terrain"] or not bonus["crosses"]
                )
                self.place(
                    player, bonus["crosses"], [bonus["terrain"]], due["crosses"], arrivals, earned
                )
            for card in self.racing(player):
                if (
                    self.land.measure(card["measure"], player.crossed)
                    >= card["scoring"]["at_least"]
                ):
                    player.races[card["id"]] = [*self.prizes[card["id"]], 0][0]
                    finishers.append(card["id"])
        for track in [self.tracks[at] for at in arrivals] + [self.prizes[id] for id in finishers]:
            del track[:1]

    def racing(self, player):
        return [c for c in player.cards if c["id"] in self.prizes and c["id"] not in player.races]

    def end_round(self):
        track = self.rules["gems"]["track"]
        for player in self.players:
            player.score["provisions"] += [0, *self.rules["provisions"]["points"]][
                len(player.marked)
            ]
            player.score["gems"] += sum(
                box for i, box in enumerate(track) if (box > 0) == (i < player.gems)
            )
            player.marked = []
            each_round = (card for card in self.scorings if card.get("when") == "round")
            player.score["extras"] += sum(self.points(player, card) for card in each_round)
        self.round += 1
        if len(self.players) == 1:
            for temple in self.tracks.keys() - self.players[0].crossed:
                del self.tracks[temple][:1]
            for card in self.racing(self.players[0]):
                del self.prizes[card["id"]][:1]

    def final(self, player):
        rule = self.rules["villages"]
        counts = [len(beside(at) & player.crossed) for at in self.land.showing("village")]
        counts = counts if rule["score"] == "each" else [min(counts)]
        player.score["villages"] = sum([0, *rule["points"]][count] for count in counts)
        for card in player.cards:
            if card.get("when") != "round":
                player.score["extras" if card in self.scorings else "achievements"] += self.points(
                    player, card
                )
        parts = {
            part: own for part, own in player.score.items() if part != "extras" or self.has_extras
        }
        return parts | {"total": sum(player.score.values())}

    def points(self, player, card):
        value, scoring = self.land.measure(card["measure"], player.crossed), card["scoring"]
        if scoring["kind"] == "race":
            return player.races.get(card["id"], 0)
        if scoring["kind"] == "tiers":
            return [0, *(points for least, points in scoring["tiers"] if value >= least)][-1]
        return scoring["points"] * (value if scoring["kind"] == "each" else value == 0)


def result(replay):
    """Asserts that every move is legal, and gives the result."""
    game = Game(replay)
    game.turn(replay["opening"])
    assert len(replay["rounds"]) == game.rules["rounds"]
    for turns in replay["rounds"]:
        assert (
            len({turn["card"] for turn in turns})
            == len(game.rules["deck"]) - game.rules["discarded"]
        )
        for number, turn in enumerate(turns):
            game.turn(turn["moves"], turn, number)
        game.end_round()
    scores = [game.final(player) for player in game.players]
    standings = [[score["total"], -p.spent] for score, p in zip(scores, game.players, strict=True)]
    standings[-1][0] += game.rules.get("head_start", 0)
    for row in game.rules.get("head_starts", []):
        if len(row) == len(standings) and not game.rules.get("head_start"):
            standings = [[own[0] + more, own[1]] for own, more in zip(standings, row, strict=True)]
    return {
        "scores": scores,
        "winners": [s for s, own in enumerate(standings) if own == max(standings)],
    }
