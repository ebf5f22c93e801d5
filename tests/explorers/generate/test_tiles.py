import pytest
from hypothesis import given, settings

import designer
from designer import Brief
from designer.explorers.generate import clashes, tiles
from designer.playtesting.workers import Workers
from tests.explorers.generate.checker import faults
from tests.explorers.strategies import OBJECTS, TERRAINS, randoms


def random_brief(random):
    options = {
        "tile_size": random.randint(5, 9),
        "terrain": {random.choice(TERRAINS): random.choice([0, 15, 34, 45])},
        "objects": {thing: random.randint(1, 3) for thing in random.sample(OBJECTS, 2)},
        "lies_on": {random.choice(OBJECTS): random.sample(TERRAINS, 2)},
        "areas": {
            "smallest": random.randint(1, 5),
            "largest": random.randint(8, 20),
            "per_terrain": random.randint(1, 2),
        },
        "spacing": {"landmarks": random.randint(1, 5), "same_kind": random.randint(1, 4)},
        "village_on_rim": True,
        "themes": [random.choice(["islands", "river", "pass", "oasis"])],
    }
    return {key: value for key, value in options.items() if random.random() < 0.5}


def clash(brief):
    with pytest.raises(designer.ContentError, match="No tile fits this brief") as caught:
        designer.generate(Brief(**brief))
    return [line.removeprefix("  - ") for line in str(caught.value).splitlines()[1:-1]]


@settings(max_examples=20)
@given(randoms)
@pytest.mark.slow
def test_a_random_brief_gets_a_tile_that_meets_it_or_the_wishes_that_clash(random):
    wishes = random_brief(random)
    brief = Brief(**wishes)
    try:
        tiles.ensure_possible(brief, Workers())
    except designer.ContentError:
        reasons = clash(wishes)
        assert 1 <= len(reasons) <= 8
        keys = {reason.rpartition("(")[2].strip('")').split(".")[0] for reason in reasons}
        # The wishes that were not named can go, and the clash stays.
        assert clash(
            {k: v for k, v in wishes.items() if k in {*keys, "tile_size", "themes", "terrain"}}
        )
    else:
        assert faults(tiles.new_tile(brief, brief.themes[0], random.randrange(99)), wishes) == []


@pytest.mark.parametrize("theme", ["islands", "river", "pass", "oasis"])
@pytest.mark.parametrize("size", [5, 8, 10])
def test_every_theme_shows_at_every_size(theme, size):
    tile = tiles.new_tile(Brief(tile_size=size, themes=[theme]), theme, 1)
    assert tile.theme == theme
    assert faults(tile, {"tile_size": size}) == []


def test_the_checker_finds_faults(pack):
    assert "ground of fish" in faults(pack.tiles[0], {})
    assert "theme" in faults(pack.tiles[0].model_copy(update={"theme": "oasis"}), {})


@pytest.mark.parametrize(
    ("brief", "reasons"),
    [
        ({"tile_size": 6, "objects": {"gem": 30}}, ["30 gems", "gems 2 steps apart"]),
        ({"objects": {"gem": 33}}, ["33 gems", "gems 2 steps apart"]),
        ({"terrain": {"water": 0}}, ["0% water", "1 fish", "fish only on water"]),
        ({"areas": {"smallest": 9}}, ["at least 2 areas", "areas of at least 9"]),
        ({"objects": {"temple": 14}}, ["14 temples", "temples, keys and villages 3 steps apart"]),
    ],
)
def test_an_impossible_brief_names_just_the_wishes_that_clash(brief, reasons):
    found = clash(brief)
    assert len(found) == len(reasons), found
    assert all(line.startswith(reason) for line, reason in zip(found, reasons, strict=True))


@pytest.mark.slow
def test_running_out_of_time_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(tiles, "_WORK", 0)
    monkeypatch.setattr(clashes, "PATIENCE", 0)
    with pytest.raises(designer.ContentError, match="ran out of time"):
        designer.generate(Brief())


def test_a_half_drawn_tile_is_completed_around_what_is_drawn(made):
    whole = made.pack.tiles[0]
    half = whole.model_copy(
        update={
            layer: getattr(whole, layer)[:4] + ("?" * 8,) * 4 for layer in ("terrain", "objects")
        }
    )
    tile = designer.fill(half, seed=1).content
    assert (tile.id, tile.terrain[:4], tile.objects[:4]) == (
        whole.id,
        whole.terrain[:4],
        whole.objects[:4],
    )
    assert faults(tile, {}) == []


def test_a_drawing_that_cannot_be_completed_names_its_spaces():
    drawing = designer.Tile(
        id="t", terrain=["WP??????", "P???????", *["?" * 8] * 6], objects=["?" * 8] * 8
    )
    with pytest.raises(designer.ContentError) as caught:
        designer.fill(drawing)
    assert all(
        wish in str(caught.value)
        for wish in ("water at A1", "prairie at B1", "prairie at A2", "at least 3 spaces")
    )


def test_a_finished_tile_is_mended_with_the_fewest_changes(made):
    sound = made.pack.tiles[0]
    assert designer.fill(sound).changes == ()
    no_horse = sound.model_copy(
        update={"objects": tuple(row.replace("H", ".") for row in sound.objects)}
    )
    [change] = designer.fill(no_horse).changes
    assert change.endswith(": horse added")
