"""Rivals' cards, its logbook and its box for children, read back from paper."""

import re
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

import designer
from designer import Kit, Printer
from designer.printing.legibility import legible
from designer.printing.pdf import png_bytes
from designer.rivals.art import cards, illustrations
from designer.rivals.art.context import ArtContext
from designer.rivals.art.portraits import portrait
from designer.rivals.generate import decks
from designer.rivals.model.board import Board
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Action, Artifact, Character, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import FLAWS, TALENTS
from tests.printing import paper
from tests.support import EXAMPLES, with_warnings

KINDS = ["village", "yellow", "white", "red", "yellow", "boat", "diamond", "white", "boat"]
CAST = list(zip(Brief().characters, TALENTS, FLAWS, strict=True))


@pytest.fixture(scope="module")
def box():
    """A ring with boats alone and two rarities, and the most cards that a medium box has."""
    spaces = [
        {"id": f"s{n}", "kind": kind, "at": (np.cos(n * 0.7), np.sin(n * 0.7))}
        | ({"species": {1: "A1", 4: "D3"}[n]} if kind == "yellow" else {})
        for n, kind in enumerate(KINDS)
    ]
    trails = [(f"s{n}", f"s{(n + 1) % len(KINDS)}") for n in range(len(KINDS))]
    return Pack(
        name="Ring",
        board=Board(spaces=spaces, trails=trails),
        species=[
            Species(name="Tiger", symbol="A1", value=1, copies=30),
            Species(name="Parrot", symbol="A1", value=2, copies=10),
            Species(name="Snark", symbol="D3", value=4, copies=24),
        ],
        artifacts=[Artifact(name="Gold nugget", value=3, copies=10)],
        actions=[
            Action(name="Boat ticket", effect="boat", copies=10),
            Action(name="Light fingers", effect="steal", copies=10),
            Action(name="Snake bite", effect="lose_turn", hazard="snake", copies=10),
            Action(name="Sudden gale", effect="lose_card", hazard="storm", copies=10),
        ],
        characters=[
            Character(name=name, strength="snake", weakness="storm", talent=t, flaw=f, purse=n)
            for n, (name, t, f) in enumerate(CAST)
        ],
        rules=Rules(target=20),
    )


def printed(pack, path, **named):
    return with_warnings(designer.print_pdf, pack, path, workers=1, **named)[1]


def section(path, title):
    return " ".join(paper.texts(path)[number] for number in paper.pages_of(path, title))


def look(drawing):
    return png_bytes(drawing, 8)


@pytest.mark.parametrize(("size", "card"), [("a4", (44, 68)), ("letter", (41, 63))])
def test_a_full_box_leaves_four_of_sixteen_pages_for_its_board(box, size, card, tmp_path):
    printed(box, path := tmp_path / "a.pdf", printer=Printer(paper=size))
    assert box.card_count + len(box.characters) == 120
    assert len(paper.texts(path)) - len(paper.pages_of(path, "Board")) <= 12
    left, top, right, bottom = paper.cut_out(path, paper.pages_of(path, "Cards")[0])[0]
    assert sorted((right - left, bottom - top)) == pytest.approx(card, abs=0.2)
    assert paper.pages_of(path, "Pawns") == paper.pages_of(path, "Cards")[-1:]


def test_the_cards_and_the_leaflet_tell_of_this_box_alone(box, tmp_path):
    said = printed(box, path := tmp_path / "a.pdf", rules=Rules(dice=3, sides=4))
    [advice] = (own for own in said.splitlines() if "no picture" in own)
    assert '"Snark"' in advice and "Tiger" not in advice and "emoji" in advice
    faces, leaflet = section(path, "Cards"), paper.leaflet(path)
    for words in ("roll 3 or 4,", "roll 10 or more,", "Start with $5 banked", "OpenMoji"):
        assert words in faces
    assert "$0" not in faces
    for words in ("symbols: 1 and 3.", "Boat. A matching ticket takes you from", "hidden"):
        assert words in leaflet
    assert not re.search("Train|Airplane|anchor|shield|Skull|logbook", leaflet)


def test_the_leaflet_answers_only_the_questions_that_its_box_raises(box, tmp_path):
    printed(box, path := tmp_path / "a.pdf")
    leaflet = paper.leaflet(path)
    [careless] = (own.name for own in box.characters if own.flaw == "drops_finds")
    assert f"{careless} has bad luck?" in leaflet and "You miss a turn?" in leaflet
    assert not re.search("patrol|prison|is made to lose", leaflet)
    assert section(path, "Cards").split().count("Ticket") == 10
    assert "Start" in section(path, "Board").split()


def test_a_space_shows_children_its_animal_if_that_can_mean_no_other(box, tmp_path):
    def symbols_on_the_board(*species, no_reading=True):
        listed = tuple(Species(name=name, symbol=own, value=2, copies=9) for name, own in species)
        pack = box.model_copy(update={"species": listed}).with_rules(Rules(no_reading=no_reading))
        return {"A1", "D3"} - illustrations.animals_on_spaces(ArtContext(), pack).keys()

    tiger, whale = ("Tiger", "A1"), ("Whale", "D3")
    assert symbols_on_the_board(tiger, whale) == set()
    assert symbols_on_the_board(tiger, whale, no_reading=False) == {"A1", "D3"}
    assert symbols_on_the_board(tiger, ("Parrot", "A1"), whale) == {"A1"}
    assert symbols_on_the_board(tiger, ("Snark", "D3")) == {"D3"}
    assert symbols_on_the_board(tiger, ("Bengal tiger", "D3")) == {"A1", "D3"}

    pack = box.model_copy(update={"species": (box.species[0], box.species[2])})
    printed(pack, path := tmp_path / "a.pdf", rules=Rules(no_reading=True))
    on_board = section(path, "Board")
    assert "D3" in on_board and "Take this animal" in on_board
    assert on_board.count("A1") == 1  # As the key's example of a symbol.


@pytest.mark.parametrize("size", ["mini-us", "poker", "30x30"])
def test_every_player_has_a_pawn_at_any_size_of_card(box, size):
    art = ArtContext(Printer(card_size=size))
    pieces = list(cards.pawn_cards(art, box))
    assert sum(hasattr(item, "drawing") for own in pieces for item in own.items) == 6
    assert with_warnings(legible, pieces)[1] == ""


def test_a_species_shows_its_own_animal_or_none():
    def shown(name, art=None):
        card = Species(name=name, symbol="A1", value=1)
        return look(illustrations.animal(art or ArtContext(), card))

    assert shown("Bengal tiger") == shown("🐅") != shown("Parrot") != shown("Snark")
    assert shown("Snark") == shown("Boojum") != shown("Tiger")
    renamed = ArtContext(Printer(skin=designer.Skin(cards={"Tiger": {"name": "Parrot"}})))
    assert shown("Tiger", renamed) == shown("Parrot")


def test_no_two_action_cards_or_artifacts_look_alike():
    art = ArtContext()
    actions = designer.load(EXAMPLES.parent / "released/version-1/rivals-pack.json").actions
    assert len({look(illustrations.action(art, own)) for own in actions}) == len(actions)
    names = [own for own in decks.names() if re.search("nugget|diamond|relic", own)]
    looks = {look(illustrations.artifact(art, Artifact(name=own, value=1))) for own in names}
    assert len(looks) == len(names) > 3


@pytest.mark.parametrize("frame", ["plain", "console", "chart"])
def test_faces_differ_in_more_than_colour(frame):
    outlines = [{path for path, _ in portrait(frame, n, "#ffffff")} for n in range(6)]
    assert min(len(one ^ other) for one, other in combinations(outlines, 2)) >= 10


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_any_talent_and_flaw_fit_the_smallest_usual_card(box, language):
    art = ArtContext(Printer(paper="letter", language=language))
    faces = [
        cards.character_card(
            art, box.characters[5].model_copy(update={"talent": t, "flaw": f}), 0, box.rules
        )
        for t, f in product(TALENTS, FLAWS)
    ]
    assert with_warnings(legible, faces)[1] == ""


def test_a_logbook_holds_every_species_in_a_shuffled_order(box, tmp_path):
    orders = []
    for seed in (1, 2):
        printed(box, path := tmp_path / f"{seed}.pdf", kit=Kit(contents="logbook", seed=seed))
        boxes = re.findall(r"\$(\d) (Tiger|Parrot|Snark)", section(path, "Field guide"))
        assert Counter(boxes) == {(str(own.value), own.name): own.copies for own in box.species}
        orders.append(boxes)
    assert orders[0] != orders[1]
    assert "Tiger" not in section(path, "Cards") and "Gold nugget" in section(path, "Cards")
    assert section(path, "Logbooks").count("Banked at the start") == 6
    leaflet = paper.leaflet(path)
    assert all(own in leaflet for own in ("Carrying.", "Banking.", "Theft.", "Loss."))
    assert "Species go face up" not in leaflet


def test_children_get_coins_pictures_and_purses(box, tmp_path):
    rules = Rules(no_reading=True, open_hands=True)
    assert "too large" not in printed(box, path := tmp_path / "a.pdf", rules=rules)
    assert "$" not in " ".join(paper.texts(path))
    assert "20 coins" in paper.leaflet(path) and "face up before you" in paper.leaflet(path)
    assert section(path, "Rucksacks and purses").split().count("20") == 6
    assert len(paper.pages_of(path, "Rules in pictures")) == 1
    art = ArtContext()
    coin = art.prop("coin", weight=4)

    def coins_on(drawing):
        placed = (own.drawing for own in drawing.items if hasattr(own, "drawing"))
        return 1 if drawing is coin else sum(map(coins_on, placed))

    small = box.with_rules(box.rules.changed(rules))
    assert [coins_on(cards.find_card(art, small, own)) for own in box.species] == [1, 2, 4]


def test_a_slip_gives_the_talents_that_other_dice_change(box, tmp_path):
    rules = Rules(dice=1, open_hands=True)
    printed(box, path := tmp_path / "a.pdf", rules=rules, kit=Kit(contents="changes"))
    [slip] = paper.texts(path)
    assert (
        "The Navigator: If you roll 1," in slip
        and "The Mountaineer: If you roll 5 or more," in slip
    )
    assert "face up" in slip and slip.count("The Doctor") == 1
    assert "The Doctor: Start with $2 banked." in slip  # The box's target is not the usual one.


def test_a_logbook_is_refused_where_it_cannot_serve(box, tmp_path):
    for content, kit, rules, said in (
        (EXAMPLES / "pack.json", Kit(contents="logbook"), None, "Only Rivals"),
        (box, Kit(contents="logbook"), Rules(no_reading=True), "cannot read"),
        (box, Kit(contents="logbook", maps=2), None, "Leave out the other flags"),
    ):
        with pytest.raises(designer.ContentError, match=said):
            designer.print_pdf(content, tmp_path / "a.pdf", kit=kit, rules=rules)
