"""A box around a user's own list: what they state is kept, and what is decided is said."""

import re
from collections import Counter
from random import Random

import pytest
from openpyxl import Workbook
from PIL import Image

import designer
from designer.documents.problems import listening, not_repeating, warn
from designer.jobs.files import species_in
from designer.printing.options import Printer
from designer.printing.skin import Skin
from designer.rivals.art.context import ArtContext
from designer.rivals.art.species_advice import foreseen, missing_pictures
from designer.rivals.formats.jottings import as_text
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.model.brief import REGION_NAMES, Brief
from designer.rivals.model.cards import Cards, Character
from designer.rivals.model.settling import settled
from tests.support import FAULTS, ROOT, problems, with_warnings, written

PACK = ROOT / "tests" / "released" / "version-1" / "rivals-pack.json"


def read(text):
    return with_warnings(species_in, "list.csv", text.encode())


def box(text, **wishes):
    """The regions' names, each species' symbol, and the notes."""
    brief = Brief(species=read(text)[0], **wishes)
    found = wildlife(brief, Random(1))
    symbols = {card.name: card.symbol for card in found.species}
    return found.regions, symbols, " ".join(settled(brief).notes)


def test_twelve_animals_live_where_the_list_says():
    regions, symbols, notes = box((FAULTS / "animals.csv").read_text())
    assert (regions, notes) == (("Forest", "Meadow", "Hills", "River"), "")
    assert " ".join(symbols.values()) == "A1 A3 A4 B1 B2 B3 C1 C4 D1 D2 D3 D4"
    assert (symbols["Red fox"], symbols["Eagle"], symbols["Beaver"]) == ("A1", "C4", "D4")


@pytest.mark.parametrize(
    "text",
    [
        "Animal,Habitat,Rarity\nRed fox,Forest,common\nOtter,River,very rare",
        "Animals\n\nRarity\tSpecies\tRegion\n1\tRed fox\tForest\n4\tOtter\tRiver",
        "Tier;Lebensraum;Seltenheit\nRed fox;Forest;häufig\nOtter;River;Sehr selten",
        "Espèce;Milieu;Rareté\nRed fox;Forest;commune\nOtter;River;tres rare",
        "Nombre,Hábitat,Rareza\nRed fox,Forest,común\nOtter,River,legendario",
        "| **Name** | Where | How rare |\n|---|---|---|\n| Red fox | Forest | ★ |\n"
        "| Otter | River | ★★★★ |",
        "Red fox,Forest,common\nRiver,very-rare,Otter",
        "1. Red fox (Forest, common)\n2. Otter - River - epic",
        "Forest:\n- Red fox, common\nRiver:\n- Otter, 4",
    ],
)
def test_a_list_as_people_type_it(text):
    regions, symbols, _ = box(text)
    assert (regions[0], regions[3]) == ("Forest", "River") and read(text)[1] == ""
    assert (symbols["Red fox"], symbols["Otter"]) == ("A1", "D4")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Red fox\nTawny owl\nZork", "Red fox|Tawny owl|Zork"),
        ("Animal\nRed fox\n\nZork\n", "Red fox|Zork"),
        ("Red fox, Zork, Blip", "Red fox|Zork|Blip"),
        ("Forest,Hills\nFox,Goat\n,Zork", "Fox|Goat|Zork"),
        (
            'Fox (Vulpes vulpes, L.)\n"Rex, the dog"\nOwl',
            "Fox (Vulpes vulpes, L.)|Rex, the dog|Owl",
        ),
        ("Лиса\nЁж", "Лиса|Ёж"),
    ],
)
def test_just_names(text, names):
    species, said = read(text)
    assert ("|".join(own.name for own in species), said) == (names, "")
    assert read(as_text(species))[0] == species


@pytest.mark.parametrize(
    "header",
    [
        "Animal,Where it lives,Chosen by\n",
        "Animal,Lives in,Chosen by\n",
        "Favourite,Where do they live?,Child\n",
        "Tier,Wo lebt es?,Kind\n",
        "Animal,Où vit-il ?,Élève\n",
        "Animal,¿Dónde vive?,Alumno\n",
        "Animals,Class 4b\nSpring term\nAnimal,Home,Child\n",
        "Name,Habitat,Child,Bird,Fish\n",
        "",
    ],
)
@pytest.mark.parametrize("first", ["Guinea pig", "Zork"])
def test_no_species_is_taken_for_the_header(header, first):
    species, _ = read(f"{header}{first},home,Mia\nFox,forest,Tom\nBlip,home,Ben")
    homes = [(own.name, own.habitat) for own in species]
    assert homes == [(first, "home"), ("Fox", "forest"), ("Blip", "home")]


@pytest.mark.parametrize(
    "text",
    [
        "Animal,How long it lives\nFox,5\nOwl,area",
        "Fox,wildlife park\nOwl,area",
        "Child,Favourite,Habitat\nMia,Fox,wood\nTom,Owl,wood",
    ],
)
def test_other_words_hide_no_animal(text):
    assert [own.name for own in read(text)[0]] == ["Fox", "Owl"]


def test_an_animal_above_the_header_is_named():
    species, said = read("Otters\nAnimal,Habitat\nFox,wood")
    assert len(species) == 1 and 'cell A1: "Otters" is above the header' in said


def test_a_habitat_gets_a_capital_as_a_regions_name():
    regions, _, _ = box("Fox,forest\nOwl,jungle\nHare,the Downs\nGoat,hills\nDuck,étang")
    assert regions == ("Forest & Jungle", "The Downs", "Hills", "Étang")


def test_check_names_the_animals_that_have_no_picture(tmp_path):
    file = written(tmp_path, "Animal,Picture\nCheetah\nFox\nWalrus,🦭\nZork", "list.csv")
    found, said = with_warnings(designer.check, file)
    assert found == [] and 'no picture of "Cheetah" and "Zork",' in said
    assert '"picture" column' in said and "usual name" not in said


def said_at_the_start(folder, text, **printer):
    """By `make`, which is stopped at its first word of progress."""

    def stop(*_):
        raise InterruptedError

    file = written(folder, text, "list.csv")
    with listening() as heard, pytest.raises(InterruptedError):
        designer.make(cards=file, printer=Printer(**printer), workers=1, progress=stop)
    return "\n".join(map(str, heard))


def test_make_warns_before_the_long_work(tmp_path):
    text = "Hedgehog,forest\nUnicorn\nTiger\nHamster\nCheetah"
    said = said_at_the_start(tmp_path, text, language="de")
    [typed] = (own for own in said.splitlines() if "print as typed" in own)
    assert set(re.findall('"(.*?)"', typed)) == {"Unicorn", "Cheetah", "Forest"}
    assert 'no picture of "Cheetah",' in said
    skin = Skin.model_validate({"cards": {"Cheetah": {"picture": "🐆"}}})
    said = said_at_the_start(tmp_path, text, skin=skin)
    assert "as typed" not in said and "no picture" not in said


def test_what_was_foreseen_is_not_said_again_at_printing():
    brief = Brief(species=read("Zork\nCheetah\nWalrus")[0])
    [advice] = missing_pictures(ArtContext(), wildlife(brief, Random(1)).species[::-1])
    with listening() as heard, not_repeating(foreseen(brief, Printer())):
        warn(advice)
        warn("Something new.")
    assert list(map(str, heard)) == ["Something new."]


def test_a_list_in_the_language_of_the_box_is_not_warned_of(tmp_path):
    text = "Igel,Wald\nEinhorn\nTiger\nFox\nZork"
    assert "as typed" not in said_at_the_start(tmp_path, text, language="de")
    assert "as typed" in said_at_the_start(tmp_path, text, language="fr")


def test_a_rarity_one_column_early_is_no_habitat():
    [hare] = read("Name, Habitat, Rarity\nHare, rare")[0]
    assert (hare.habitat, hare.rarity) == (None, "rare")


def test_a_guess_is_named():
    species, said = read('Class 4b\nTerm: spring\n\nFox, Narnia\n"Tawny\nowl"')
    assert [(own.name, own.habitat) for own in species] == [("Fox", "Narnia"), ("Tawny owl", None)]
    assert '"Class 4b" is taken for a title' in said and 'as habitats: "Narnia"' in said


def test_one_habitat_may_be_spelt_in_several_ways():
    regions, _, notes = box("Fox,Forêt\nOwl,fore\u0302ts.\nHare,Field\nGoat,Hill\nDuck,Pond")
    assert regions == ("Forêt", "Field", "Hill", "Pond") and "share" not in notes


def test_a_workbook_with_pictures_and_a_sheet_of_notes(tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "bob.png")
    book = Workbook()
    for row in (["Name", "Rarity", "Photo", "Legs"], ["Bob", 3, "bob.png", 6]):
        book.active.append(row)
    book.create_sheet("To do").append(["buy ink"])
    book.save(tmp_path / "list.xlsx")
    species, said = with_warnings(species_in, tmp_path / "list.xlsx")
    [bob] = settled(Brief(species=species)).species
    assert bob.symbol[1] == "3" and bob.picture.startswith("data:image/")
    assert '"Legs" is left out' in said and '"To do" has no list' in said


def test_four_words_for_rarity_are_the_four_rarities():
    _, symbols, _ = box("Fox,common\nHare,rare\nGoat,very rare\nDuck,legendary")
    assert list(symbols.values()) == ["A1", "B2", "C3", "D4"]


def test_what_is_missing_is_as_in_the_wild_and_then_evened_out():
    regions, symbols, notes = box("Tiger\nSnail\nAnt\nFox\nOwl\nShark\nDuck\nZork")
    assert regions == REGION_NAMES and "no habitat for any species" in notes
    assert [symbols[own] for own in ("Tiger", "Shark", "Duck")] == ["A4", "D4", "D1"]
    assert len(set(symbols.values())) == 8 and {own[0] for own in symbols.values()} == {*"ABCD"}


def test_no_region_gets_only_the_rarest():
    assert list(box("Tiger\nSnail\nEagle\nDuck")[1].values()) == ["A2", "B2", "C2", "D2"]


def test_too_many_habitats_share_the_landscapes_that_suit_them():
    rows = "Fox,Wald\nMonkey,Jungle\nShark,Sea\nZork,Bergsee\nCamel,Desert\nGoat,Narnia"
    regions, symbols, notes = box(f"name,habitat\n{rows}")
    assert regions == ("Wald & Jungle", "Desert", "Narnia", "Sea & Bergsee")
    assert len(symbols) == 6 and '"Sea" and "Bergsee" share one' in notes


def test_too_few_habitats_spread_over_the_island():
    regions, symbols, notes = box("Forest: Fox, Owl, Badger, Deer\nSea: Crab, Seal, Shark, Whale")
    assert regions == ("Forest I", "Forest II", "Sea I", "Sea II")
    assert Counter(own[0] for own in symbols.values()) == dict.fromkeys("ABCD", 2)
    assert '"Sea" spreads over' in notes


def test_a_briefs_own_regions_keep_their_names():
    names = ("Mirkwood", "Rohan", "Mordor", "Lake-town")
    regions, symbols, _ = box("name,habitat\nFox,mordor\nOwl,Woods", regions=names)
    assert (regions, symbols["Fox"][0], symbols["Owl"][0]) == (names, "C", "A")


def test_a_short_list_is_filled_up_and_repeats_are_named():
    _, symbols, notes = box("Fox\nfox\nOwl")
    assert len(symbols) == 5 and {own[0] for own in symbols.values()} == {*"ABCD"}
    assert 'repeats "Fox"' in notes and "3 more animals" in notes


def test_a_long_list_has_a_warning_and_a_limit():
    def beasts(count):
        return "\n".join(f"Beast {number}" for number in range(count))

    _, symbols, notes = box(beasts(64))
    assert set(Counter(symbols.values()).values()) == {4} and "room for about 60" in notes
    with pytest.raises(designer.ContentError, match="121 animals, past the limit of 120"):
        read(beasts(121))


def test_every_bad_cell_is_named():
    with pytest.raises(designer.ContentError) as refusal:
        read("Animal,Rarity\nFox,raer\n,rare\nOwl,7")
    assert [own.spot for own in refusal.value.problems] == ["cell B2", "cell A3", "cell B4"]


@pytest.mark.parametrize("name", ["cards.csv", "cards.json"])
def test_a_whole_card_list_keeps_its_symbols(tmp_path, name):
    pack = designer.load(PACK)
    designer.save(pack.parts["cards"], tmp_path / name)
    species, said = with_warnings(species_in, tmp_path / name)
    kept = settled(Brief(species=species)).species
    assert {(c.name, c.symbol) for c in kept} == {(c.name, c.symbol) for c in pack.species}
    assert "values and the copies afresh" in said and "Only species are taken" in said


def test_other_commands_point_to_make(tmp_path):
    for text in ((FAULTS / "animals.csv").read_text(), "Red fox\nOwl", "Bob\nZork"):
        file = written(tmp_path, text, "list.csv")
        with pytest.raises(designer.ContentError, match=r"no symbols.*designer make --cards"):
            designer.playtest(PACK, cards=file)
        assert "designer make --cards" in str(with_warnings(problems, tmp_path, text, "list.csv"))
    assert with_warnings(designer.check, FAULTS / "animals.csv")[0] == []


def test_explorers_takes_no_list():
    with pytest.raises(designer.ContentError, match="Only a box of Rivals"):
        designer.generate(game="explorers", cards=FAULTS / "animals.csv")


def test_a_card_list_keeps_talents_flaws_and_purses(tmp_path):
    hazards = {"strength": "snake", "weakness": "fever"}
    able = Character(name="Al", talent="digs_twice", flaw="never_flies", purse=25, **hazards)
    cards = Cards(characters=(able, Character(name="Bo", **hazards)))
    designer.save(cards, tmp_path / "cards.csv")
    assert with_warnings(designer.load, tmp_path / "cards.csv") == (cards, "")


@pytest.mark.marathon
def test_a_box_is_made_around_twelve_animals():
    pack = designer.generate(cards=FAULTS / "animals.csv", seed=1, effort="quick", workers=1)
    assert [card.name for card in pack.species] == [own.name for own in pack.brief.species]
    assert len(pack.species) == 12 and pack.regions == ("Forest", "Meadow", "Hills", "River")
    assert {space.species for space in pack.board.spaces} - {None} == {
        c.symbol for c in pack.species
    }
