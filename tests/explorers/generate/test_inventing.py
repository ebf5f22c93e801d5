"""Ready elements, invented ones, and the measures that prove them."""

import json
import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import designer
from designer.documents.checking import verified
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.language import Wording
from designer.explorers.bots.one_track import OneTrack
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.inventing.drafting import drafted
from designer.explorers.generate.inventing.inventions import with_inventions
from designer.explorers.generate.inventing.mechanics import composed, mechanic_of
from designer.explorers.generate.inventing.proving import ProvingGround
from designer.explorers.generate.inventing.scattering import scattered
from designer.explorers.generate.tiles import new_tile
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import areas, find, on_rim, steps
from designer.explorers.model.library import PITCHES, ready_elements
from designer.explorers.model.removing import without
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.workers import Workers
from designer.printing.emoji import emoji_file
from tests.support import EXAMPLES, problems, run, written


def brief_with(**keys):
    return {"kind": "explorers/brief", "version": 1} | keys


def treasure(*effects):
    return ObjectEntry(id="chest", name="chest", letter="X", effects=effects)


def points(amount):
    return {"kind": "points", "points": amount}


@pytest.fixture(scope="module")
def ground(pack):
    return ProvingGround(Simulator(pack.tiles, pack.rules), designer.Brief(), 600, Workers())


def test_the_command_lists_every_ready_element_and_writes_some_for_make(tmp_path):
    listed = run("elements").stdout
    assert len(PITCHES) >= 12 and all(pitch in listed for pitch in PITCHES.values())
    assert run("elements", "Daredevil", "cave", "--out", tmp_path / "mine.json").returncode == 0
    assert [own.id for own in designer.load(tmp_path / "mine.json").entries] == [
        "lava",
        "cave",
        "daredevil",
    ]
    refused = run("elements", "lavva")
    assert refused.returncode == 2 and 'Did you mean "lava"' in refused.stderr
    designer.save(everything := ready_elements(PITCHES), tmp_path / "all.json")
    assert designer.check(tmp_path / "all.json") == []
    assert all(emoji_file(own.icon) for own in everything.objects)


def test_a_brief_names_ready_elements_by_their_ids(tmp_path):
    named = brief_with(elements=[" Crystal", "jungle"], objects={"pickaxe": 3})
    brief = designer.load(written(tmp_path, named))
    assert [brief.count(id) for id in ("pickaxe", "crystal")] == [3, 1]
    assert (len(brief.rules_in_play.deck), brief.rules_in_play.turns) == (12, 7)
    [wrong] = problems(tmp_path, brief_with(elements=["cave", "lavva"]))
    assert "elements[1]" in wrong and 'Did you mean "lava"' in wrong
    assert "invent" in problems(tmp_path, brief_with(invent=4))[0]


def test_tiles_show_elements_as_landscape():
    brief = designer.Brief(elements=["lava", "cave", "bear"])
    for tile in (new_tile(brief, "mixed", seed) for seed in range(3)):
        lava = find(tile.terrain, "L")
        assert not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= set(lava) for r, c in lava)
        assert len(lava) >= 5 and sum(own[0] in lava for own in areas(tile.terrain)) == 1
        assert steps(*find(tile.objects, "O")) >= 5
        [village] = find(tile.objects, "V")
        assert [steps(village, at) for at in find(tile.objects, "Z")].count(1) == 1
    jungle = new_tile(designer.Brief(elements=["jungle"]), "mixed", 1).terrain
    mass = max((own for own in areas(jungle) if own[0] in find(jungle, "J")), key=len)
    assert len(mass) >= 10 and any(on_rim(at, 8) for at in mass)


def test_ideas_differ_and_each_is_a_sound_element_in_two_short_sentences():
    seen, known = set(), [mechanic_of(own) for own in ready_elements(["cave"]).entries]
    for seed in range(12):
        families = ["object"] * 8 + ["scoring"] * 3 + ["terrain"]
        ideas = composed(families, known, random := Random(seed))
        assert len(set(ideas)) == len(families) and not set(ideas) & set(known)
        for idea in ideas:
            entry = drafted(idea, others := ready_elements(["cave", "lava"]), random)
            elements = verified(others | Elements.of([entry]))
            assert mechanic_of(entry) == idea and not list(elements.doubts())
            sentences = re.split(r"(?<=\.) ", element_rule(Wording(elements.catalogue()), entry))
            assert len(sentences) <= 2 and max(len(own.split()) for own in sentences) <= 22
        seen.update(ideas)
    assert len(seen) >= 40


def test_a_bot_that_ignores_an_element_plays_beside_one_that_knows_it(pack):
    elements = Elements.of([chest := treasure(points(6))])
    tiles = scattered(pack.tiles, chest, elements.catalogue(), 1)
    table = Simulator(tiles, pack.rules.holding(elements))

    def extras(*bots):
        return table.seated(*bots).play(range(100)).points("extras").mean(axis=0)

    blind, knowing = extras(OneTrack("ignores", "chest"), "greedy")
    assert knowing > blind + 6
    alone = table.seated(OneTrack("ignores", "chest")).play(range(20)).points()
    assert (
        alone == replace(table, worths={"chest": 0}).seated("greedy").play(range(20)).points()
    ).all()
    chasing = table.seated(OneTrack("chases", "chest"), "greedy").play(range(100))
    assert chasing.points("extras")[:, 0].mean() > 22 and chasing.wins[:, 0].mean() < 0.1


def test_play_tells_the_ignored_and_the_automatic_from_a_real_choice(ground):
    flaws = [ground.trial(treasure(*own)).flaw for own in ([], [points(2)], [points(9)])]
    assert flaws == ["ignored", None, "automatic"]


def test_numbers_are_moved_until_the_element_is_a_choice(ground):
    proof = ground.fitted(treasure(points(5)))
    assert proof.flaw is None and proof.entry.effects[0].points < 5
    assert all("X" in "".join(tile.objects) for tile in proof.simulator.tiles)


@pytest.mark.slow
def test_inventions_join_the_brief_and_differ_from_each_other():
    brief = with_inventions(designer.Brief(invent=2), 2, BUDGETS["quick"], Workers())
    assert brief.invent == 0 and len(verified(brief).elements.entries) == 2
    for one, other in combinations(map(mechanic_of, brief.elements.entries), 2):
        assert one.isdisjoint(other)


def test_a_report_names_an_element_that_is_no_choice(pack):
    elements = Elements.of([chest := treasure(points(30))])
    rich = pack.model_copy(
        update={
            "elements": elements,
            "tiles": scattered(pack.tiles, chest, elements.catalogue(), 1),
        }
    )
    report = designer.playtest(rich, players=2, games=300, seed=1)
    assert report.finding("new_objects").verdict == "fail"
    assert report.finding("part_shares").worst.label == "Extras"


@pytest.mark.parametrize("id", ["lava", "cave", "boat", "daredevil"])
def test_an_element_leaves_a_pack_with_all_that_names_it(id):
    pack = designer.load(EXAMPLES / "volcano-pack.json")
    [gone] = (own for own in pack.elements.entries if own.id == id)
    left = verified(without(pack, gone))
    assert f'"{id}"' not in json.dumps(left.to_json())
    assert {"cave", "boat"} - {id} <= left.catalogue.objects.keys()


@pytest.mark.marathon
@pytest.mark.parametrize("name", [name for name, own in VARIANTS.items() if own.elements])
def test_the_elements_of_a_ready_expansion_meet_their_targets(name, tmp_path):
    report = designer.make(name, out=tmp_path, seed=1).report
    for id in ("new_objects", "elements_matter", "elements_take_over", "part_shares"):
        assert report.finding(id).verdict == "pass"
