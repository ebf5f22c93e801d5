"""Every printed word can be translated, and the ready translations are whole and agree."""

import re
from io import BytesIO
from itertools import cycle, product
from random import Random
from string import ascii_lowercase

import pytest
from babel.messages.pofile import write_po

import designer
from designer import Kit, Printer, Rules, Skin
from designer.documents.translations import FOLDER, messages_in, ready_languages
from designer.explorers.art.language import Wording
from designer.explorers.art.wording import sentence
from designer.explorers.formats.cards import MEASURES
from designer.explorers.generate.names import named_tiles, pack_title, village_names
from designer.explorers.model.achievements import (
    Achievement,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
)
from designer.explorers.model.card_names import card_name
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import Elements
from designer.explorers.model.library import PITCHES, ready_elements
from designer.explorers.model.map import Label
from designer.jobs.translating import write_catalogue
from designer.printing.grammar import GAP
from designer.printing.language import Language
from designer.printing.skin import Word
from designer.printing.skins import READY, in_full, skin_of
from designer.rivals.art.context import NAMED_SPACES
from designer.rivals.model.cards import Action, Special
from designer.rivals.model.vocabulary import EFFECTS, MISHAPS
from tests.printing.paper import assert_margins_are_clear, collisions, pages_of, texts
from tests.support import EXAMPLES, ROOT, problems, run, with_warnings, written

TRANSLATED = ready_languages()[1:]
# Each is about as wide as the letter that it stands for.
FOREIGN = "áþçďéŧğĥíĵķĺṁñóþğŕšţúνŵχýž"
DISGUISE = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), FOREIGN + FOREIGN.upper())
PROPER_NAMES = (
    "Explorers|Phil Walker-Harding|Ravensburger|Rivals of Discovery|OpenMoji|openmoji.org|CC BY-SA"
    "|--offset"
)


def made_up(english):
    """With no English letter but in its gaps, and 40% longer."""
    parts = re.split(r"(\{.*?\})", english)
    words = len(re.findall("[A-Za-z]+", " ".join(parts[::2])))
    length = len("".join(parts[::2]))
    extras = iter([(round(0.4 * length) + n) // words for n in range(words)])

    def longer(word):
        return (word[0] + (word[0].lower() * 9)[: next(extras)]).translate(DISGUISE)

    parts[::2] = (re.sub("[A-Za-z]+", longer, part) for part in parts[::2])
    return "".join(parts)


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    """Made as a translator would: from the file that `designer language` writes."""
    write_catalogue("eo", path := tmp_path_factory.mktemp("language") / "eo.po")
    messages = messages_in(path)
    for message in filter(lambda own: own.id, messages):
        if message.context == "grammar":
            message.string = "plural = {noun}š\na = á {noun}"
        else:
            own = message.id
            message.string = tuple(map(made_up, own)) if message.pluralizable else made_up(own)
    write_po(data := BytesIO(), messages)
    path.write_bytes(data.getvalue())
    return path


@pytest.fixture(scope="module")
def everything(pack):
    """Every ready element and an invented one, and every measure with two of the scorings."""
    bonuses = [{"kind": "bonus", "crosses": 3, "terrain": "jungle"}, {"kind": "ride", "crosses": 1}]
    camp = {"id": "camp", "name": "golden camp", "letter": "J", "icon": "⛺", "effects": bonuses}
    elements = ready_elements(PITCHES) | Elements.model_validate({"objects": [camp]})
    scorings = cycle(
        [
            {"kind": "tiers", "tiers": [[1, 2], [2, 4], [3, 7]]},
            {"kind": "race", "at_least": 2, "points": [9, 6, 4, 3]},
            {"kind": "each", "points": 2},
            {"kind": "avoid", "points": 12},
            {"kind": "each", "points": -1},
        ]
    )
    cards, grades = [], cycle(["easy", "medium", "hard"])
    for n, (kind, _) in enumerate(product(MEASURES, range(2))):
        measure = {"kind": kind}
        if kind in kinds_of(ObjectMeasure):
            measure["objects"] = ["horse", "geyser"]
        if kind in kinds_of(TerrainMeasure):
            measure["terrain"] = "lava" if kind == "shore" and n % 2 else "mountain"
        card = Achievement(id=f"c{n}", name="?", measure=measure, scoring=next(scorings))
        name = card_name(card.measure, card.scoring, elements.catalogue(), Random(n))
        cards.append(card.model_copy(update={"name": name, "difficulty": next(grades)}))
    letters = "".join(own.letter for own in elements.objects)
    rows = letters[:8], letters[8:].ljust(8, ".")
    tiles = [
        tile.model_copy(
            update={
                "terrain": (*tile.terrain[:7], "LLJJIIRR"),
                "objects": (*tile.objects[:5], *rows, "." * 8),
            }
        )
        for tile in named_tiles(pack.tiles, (), 1)
    ]
    rules = Rules(head_starts=[[0, 1], [0, 0.5, 1], [0, 0.5, 1, 1.5]])
    own = {"name": pack_title(1), "elements": elements, "rules": rules}
    return pack.model_copy(update=own | {"tiles": tuple(tiles), "achievements": tuple(cards)})


@pytest.fixture(scope="module")
def every_rivals_card():
    pack = designer.load(ROOT / "generated" / "rivals" / "pack.json")
    special = Special(character=pack.characters[0].name, effect="lose_turn")
    actions = [Action(name="Second wind", effect=own, amount=2) for own in EFFECTS]
    actions += [
        Action(name="Ambush", effect=own, hazard="snake", special=special) for own in MISHAPS
    ]
    single = [card.model_copy(update={"copies": 1}) for card in pack.actions]
    return pack.model_copy(update={"actions": (*single, *actions)})


def assert_foreign_and_fitting(path, said):
    assert "6 pt" not in said and "English" not in said and "No font" not in said
    printed = re.sub(PROPER_NAMES, "", " ".join(texts(path)))
    assert set(re.findall("[A-Za-z]?[a-z]+", printed)) == set()
    assert_margins_are_clear(path)
    covers = pages_of(path, made_up("Cover"))  # Their cards lie fanned, one over another.
    flat = (n for n in range(len(texts(path))) if n not in covers)
    assert [own for n in flat for own in collisions(path, n)] == []


ODD_RULES = {
    **dict.fromkeys(("provisions", "gems", "temples", "villages"), "B"),
    "name": "Expert game",
    "rounds": 3,
    "discarded": 0,
    "crosses": {"opening": 2, "active": 4, "same_side": 1, "other_side": 2, "scroll": 5},
    "scroll_terrain": "not_shown",
    "repeat_provision": "forbidden",
    "achievements": {"count": 2, "deal": "personal"},
    "table_pace": 1.5,
}


@pytest.mark.parametrize(
    ("kit", "rules", "printer"),
    [
        ({}, None, {"backs": "long-edge", "test_page": True}),
        (
            {"achievements": "backs"},
            ODD_RULES,
            {"skin": "space", "backs": "fold", "paper": "letter"},
        ),
        ({"contents": "add-on"}, None, {"skin": "sea-chart", "style": "black-and-white"}),
        ({"contents": "changes"}, ODD_RULES | {"temples": {"points": [9, 8, 7, 1]}}, {}),
    ],
)
@pytest.mark.slow
def test_explorers_prints_in_a_made_up_language(
    everything, language, kit, rules, printer, tmp_path
):
    options = {"kit": Kit(players=1, **kit), "printer": Printer(language=language, **printer)}
    options["rules"] = rules and Rules.model_validate(rules)
    _, said = with_warnings(designer.print_pdf, everything, tmp_path / "a.pdf", **options)
    assert_foreign_and_fitting(tmp_path / "a.pdf", said)


def test_a_whole_map_prints_in_a_made_up_language(language, tmp_path):
    laid = designer.load(EXAMPLES / "heart.json")
    [village] = village_names(["water"], Random(1))
    own = {"name": "Gull Heart", "labels": (Label(at=laid.first_space, text=village),)}
    options = {"kit": Kit(players=1), "printer": Printer(language=language)}
    _, said = with_warnings(
        designer.print_pdf, laid.model_copy(update=own), tmp_path / "a.pdf", **options
    )
    assert_foreign_and_fitting(tmp_path / "a.pdf", said)


@pytest.mark.parametrize(("skin", "kit"), [("classic", None), ("space", Kit(contents="changes"))])
@pytest.mark.slow
def test_rivals_prints_in_a_made_up_language(every_rivals_card, language, skin, kit, tmp_path):
    rules = type(every_rivals_card.rules)(
        dice=1, prison_turns=2, stop_on_station=True, head_start=5
    )
    options = {"kit": kit, "rules": rules, "printer": Printer(language=language, skin=skin)}
    _, said = with_warnings(designer.print_pdf, every_rivals_card, tmp_path / "a.pdf", **options)
    assert_foreign_and_fitting(tmp_path / "a.pdf", said)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_ready_catalogue_is_whole_and_up_to_date(code, tmp_path):
    """If not: designer language CODE --out designer/languages/CODE.po --force, and translate."""
    done, messages = write_catalogue(code, tmp_path / "new.po")
    assert done == messages
    assert (tmp_path / "new.po").read_bytes() == (FOLDER / f"{code}.po").read_bytes()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_keeps_its_gaps_and_can_be_filled(code):
    say = Wording(Catalogue(), code)
    for kind in NAMED_SPACES:
        say.learn(kind, Word(name=kind.replace("_", " ")))
    for message in messages_in(FOLDER / f"{code}.po"):
        if not message.id or message.context not in (None, "name"):
            continue
        english, own = (
            texts if message.pluralizable else [texts] for texts in (message.id, message.string)
        )
        wanted, kept = ({key.lower() for key, _ in GAP.findall(t[-1])} for t in (english, own))
        assert wanted <= kept, message.id
        for pattern in own:
            assert "{" not in say(pattern, **dict.fromkeys(wanted, say.things["gem"])), pattern
            assert pattern.count("*") == english[0].count("*"), pattern


@pytest.mark.parametrize(("code", "skin"), list(product(TRANSLATED, READY)))
def test_no_two_things_share_a_name(code, skin):
    say = Wording(ready_elements(PITCHES).catalogue(), code, in_full(skin_of(skin)))
    assert len({own.name for own in say.things.values()}) == len(say.things)


@pytest.mark.parametrize(
    ("code", "thing", "said"),
    [
        ("de", "temple", "für jeden Tempel"),
        ("de", "carrot", "für jede Karotte"),
        ("de", "horse", "für jedes Pferd"),
        ("fr", "horse", "par cheval"),
        ("es", "carrot", "cada zanahoria"),
    ],
)
def test_a_sentence_agrees_with_its_noun(code, thing, said):
    measure = {"kind": "surrounded", "objects": [thing]}
    card = Achievement(id="a", name="a", measure=measure, scoring={"kind": "each", "points": 1})
    assert said in sentence(Wording(Catalogue(), code), card)


def test_a_users_noun_takes_its_gender_or_gets_a_warning(pack, tmp_path):
    def printed(**word):
        skin = Skin(objects={"temple": {"name": "Burg {n}", "plural": "Burgen", **word}})
        printer, kit = Printer(language="de", skin=skin), Kit(contents="expansion", players=1)
        said = with_warnings(
            designer.print_pdf,
            pack,
            path := tmp_path / f"{len(word)}.pdf",
            kit=kit,
            printer=printer,
        )[1]
        return " ".join(texts(path)), said

    rules, said = printed(gender="f")
    assert "eine Burg {n}" in rules and "Burgen" in rules and "Tempel" not in rules
    assert "gender" not in said and 'No gender is given for "Burg {n}"' in printed()[1]


def test_a_name_that_a_user_typed_stays_as_it_is():
    say = Language("de")
    assert say.name("Omas Insel: {kurz}") == "Omas Insel: {kurz}"
    assert say.name("Volcano Isle: Mittagspause") == f"{say.name('Volcano Isle')}: Mittagspause"
    assert say.name("Volcano Isle") != "Volcano Isle" and "Mia" in say.name("The Land of Mia")


def test_a_language_with_three_plurals_needs_no_code(tmp_path):
    write_catalogue("pl", path := tmp_path / "pl.po")
    empty = 'msgid_plural "{n} points"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    forms = empty.replace('""', '"{n} punkt"', 1).replace('""', '"{n} punkty"', 1)
    path.write_text(path.read_text().replace(empty, forms.replace('""', '"{n} punktów"')), "utf-8")
    write_catalogue("pl", path, force=True)
    say = Wording(Catalogue(), path)
    assert [say.points(n) for n in (1, 2, 5, 22)] == [
        "1 punkt",
        "2 punkty",
        "5 punktów",
        "22 punkty",
    ]
    assert say.crosses(2) == "2 crosses"
    assert 'prints in English: "{n} cross"' in with_warnings(say.warn_of_gaps)[1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('msgid "Tiles"\nmsgstr "{Tegels}"', "Nothing fills {Tegels}"),
        ('msgid "Tiles"\nmsgstr "{gem:dative}"', 'no form "dative"'),
        ('msgid "Tiles"\nTegels', "line 2: This is not a line"),
        ("", "The file is empty"),
    ],
)
def test_a_faulty_catalogue_is_named_with_its_fault(pack, text, said, tmp_path):
    printer = Printer(language=written(tmp_path, text, "nl.po"))
    with pytest.raises(designer.ContentError, match=rf"nl\.po.*{said}"):
        designer.print_pdf(pack.tiles[0], tmp_path / "a.pdf", printer=printer)
    assert not (tmp_path / "a.pdf").exists()


def test_a_pack_prints_in_its_skins_language_unless_another_is_asked_for(pack, tmp_path):
    gift = pack.model_copy(update={"skin": Skin(language="de")})
    designer.save(gift, file := tmp_path / "gift.json")
    for n, (asked, said) in enumerate(
        [({}, "Seite"), ({"skin": "space"}, "Seite"), ({"language": "en"}, "page")]
    ):
        options = {"kit": Kit(contents="add-on", players=1), "printer": Printer(**asked)}
        designer.print_pdf(file, path := tmp_path / f"{n}.pdf", **options)
        assert f"· {said} 1" in texts(path)[0]
    [said] = problems(tmp_path, {"kind": "skin", "version": 1, "language": "nl.po"})
    assert "is not a language here. Use en, de, es or fr" in said


def test_an_unknown_language_is_bad_usage(tmp_path):
    done = run("print", EXAMPLES / "tile.json", "--out", tmp_path / "a.pdf", "--language", "xx")
    assert done.returncode == 2 and "Use en, de, es or fr" in done.stderr
