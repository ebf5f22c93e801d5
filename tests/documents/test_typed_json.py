import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import designer
from designer.documents import json_text
from tests.support import EXAMPLES, example, problems, written

TILE = (EXAMPLES / "tile.json").read_text().replace("Heron Flats", "Héron // Flats, ]")


def loaded(folder, data, name="file.json"):
    (folder / name).write_bytes(data)
    return designer.load(folder / name)


@pytest.mark.parametrize(
    "saved",
    [
        *(
            TILE.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        TILE.replace("\n", "\r\n").encode(),
        ("// mine\n" + TILE).replace("\n", "\r").encode(),
        (
            "/* a\n block */" + TILE.replace('"t1",', '"t1", // an id with a " in the comment')
        ).encode(),
        TILE.replace('"\n  ]', '",\n  ]').replace('"\n}', '", // last\n}').encode(),
        TILE.replace("WWWDDPPP", " wwwDDppp ")
        .replace('"terrain"', '"Terrain"')
        .replace("explorers/", "Explorers/")
        .encode(),
        TILE.replace("  ", "\xa0\xa0")
        .replace('"version": 1', '"version": 1.0, "$schema": "x"')
        .encode(),
    ],
)
def test_json_as_people_save_it_reads_like_a_clean_file(tmp_path, saved):
    assert loaded(tmp_path, saved) == loaded(tmp_path, TILE.encode(), "notepad.json.txt")


def test_words_may_be_in_any_case(tmp_path):
    typed = json.dumps(
        example("pack.json") | {"rules": {"gems": "b", "Scroll_Terrain": "Not_Shown"}}
    )
    pack = loaded(
        tmp_path, typed.replace('"horse"', '"Horse"').replace('"race"', '"RACE"').encode()
    )
    assert pack.achievements == designer.load(EXAMPLES / "pack.json").achievements
    assert pack.rules == designer.Rules(gems="B", scroll_terrain="not_shown")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"a": 1,\n "b": {"c": 1,\n   "c": 2}}', 'line 3, column 4: The key "c" is repeated'),
        ('{"a": 1\n "b": 2}', "line 2, column 2: A comma"),
        ('{"a": [1,, 2]}', "line 1, column 10: A value belongs here"),
        ('{"a": [,]}', "line 1, column 8: A value belongs here"),
        ("{“a”: 1}", "line 1, column 2: A key in straight double quotes"),
        ('{"a": [1', "ends too early"),
        ('{"a": 1} /* open', "line 1, column 10"),
        ("", "empty"),
        ("[1]", "must be keys and values"),
        ('{"kind": "explorers/rules", "version": 1, "rounds": NaN}', "Write a whole number"),
        ('{"kind": "explorers/rules", "version": 1, "rounds": 2, "Rounds": 3}', "is repeated"),
        ('{"kind": "explorers/rules", "version": 2, "new": 1}', "version 2 of explorers/rules"),
        ('{"kind": "explorers/rule", "version": 1}', 'Did you mean "explorers/rules"'),
        ('{"kind": "explorers/rules"}', 'The key "version" is missing'),
        ('{"kind": "explorers/brief", "version": 1, "name": "\\ud800"}', "name"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, said):
    [problem] = problems(tmp_path, text)
    assert problem.startswith(str(tmp_path / "file.json")) and said in problem


def test_every_problem_is_listed_at_once_with_its_line_and_mend(tmp_path):
    pack = example("pack.json")
    pack["tiles"][0]["terrain"][4] = "PWXPPMDD"
    pack["tiles"][1]["objects"][2] = "..."
    pack["achievements"][0]["measure"]["objects"] = ["hose"]
    pack["achievements"][1]["scoring"]["kind"] = "avod"
    pack["rules"] = {"rounds": 0, "vilages": "B", "gems": "C"}
    found = problems(tmp_path, pack)
    expected = [
        'line 13, tiles[0].terrain[4]: "X" in cell C5 is not a terrain. Use P (prairie)',
        "tiles[1].objects[2]: Row 3 has 3 spaces, but a tile is square. Give it 8.",
        'achievements[0].measure.objects[0]: "hose" is not allowed here. Did you mean "horse"?',
        'achievements[1].scoring.kind: "avod" is not a known kind. Did you mean "avoid"?',
        "rules.rounds: 0 is too small. Use 1 or more.",
        'rules.vilages: "vilages" is not a known key here. Did you mean "villages"?',
        'rules.gems: "C" is not allowed here. Use "A" or "B".',
    ]
    assert len(found) == len(expected)
    assert all(said in problem for said, problem in zip(expected, found, strict=True)), found


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("pack.json", lambda p: p["tiles"][1].update(id="t1"), 'The id "t1" is repeated'),
        ("pack.json", lambda p: p["tiles"][1].update(id="my tile"), '"my-tile"'),
        ("pack.json", lambda p: p.update(tiles=p["tiles"][:3]), "lays 4 tiles, and the pack has 3"),
        (
            "pack.json",
            lambda p: p["achievements"][4]["scoring"]["tiers"].reverse(),
            "from the lowest",
        ),
        ("map.json", lambda m: m["layout"][0][0].update(tile="t33"), 'Did you mean "t3"'),
        ("map.json", lambda m: m["layout"][1].pop(), "not as long as the first"),
        ("map.json", lambda m: [t.update(objects=["." * 8] * 8) for t in m["tiles"]], "no village"),
        ("tile.json", lambda t: t.update(objects=["?" * 8] * 8), "(designer fill)"),
        ("rules.json", lambda r: r.update(discarded=8), "Discard 7 or fewer"),
        ("brief.json", lambda b: b["terrain"].update(water=80), "add up to 146%"),
        ("brief.json", lambda b: b["objects"].update(gems=2), 'Did you mean "gem"'),
        ("brief.json", lambda b: b["objects"].update(gem=40), "No tile fits this brief"),
    ],
)
def test_what_a_schema_cannot_say_is_checked_too(tmp_path, name, change, said):
    value = example(name)
    change(value)
    [problem] = problems(tmp_path, value)
    assert said in problem


def test_a_model_made_in_python_gets_the_same_checks(pack):
    ragged = pack.tiles[0].model_copy(update={"terrain": ("PP",) * 8})
    with pytest.raises(designer.ContentError, match="Row 1 has 2 spaces"):
        designer.playtest(pack.model_copy(update={"tiles": (ragged, *pack.tiles[1:])}))


@pytest.mark.parametrize(
    "name", ["rules.json", "map.json", "achievements.json", "replays/legal-06.json"]
)
def test_files_are_written_as_the_examples_are(tmp_path, name):
    designer.save(designer.load(EXAMPLES / name), tmp_path / "out.json")
    ours = (tmp_path / "out.json").read_text().replace('"layout": {"rows": 2, "columns": 2},', "")
    assert json.loads(ours) == example(name)
    assert ('"PPPPPWWW",\n' in ours) == (name == "map.json")


leaves = st.none() | st.booleans() | st.integers() | st.text()
values = st.recursive(
    leaves, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=20
)


@given(values)
def test_any_value_survives_writing_and_a_comment(value):
    assert json_text.parse(json_text.dumps(value) + "// the end") == value


@given(st.data())
def test_any_wrong_value_anywhere_is_a_problem_and_never_a_crash(tmp_path_factory, data):
    document = example(
        data.draw(st.sampled_from(["pack.json", "map.json", "rules.json", "replays/legal-06.json"]))
    )
    holder, key = document, data.draw(st.sampled_from(list(document)))
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 4)):
        holder, key = (
            inner,
            data.draw(
                st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner)))
            ),
        )
    holder[key] = {"nonsense": data.draw(values)}
    assert designer.check(written(tmp_path_factory.mktemp("wrong"), document))
