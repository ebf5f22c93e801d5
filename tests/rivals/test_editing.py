from designer.rivals.model import editing
from designer.rivals.model.board import Board, Space

LINE = Board(
    spaces=[
        Space(id=id, kind=kind, at=(10 + 20 * place, 10))
        for place, (id, kind) in enumerate({"s3": "village", "b": "white", "c": "white"}.items())
    ],
    trails=[("s3", "b"), ("b", "c")],
)


def test_a_new_village_takes_the_place_of_the_old():
    moved = editing.with_kind(LINE, "c", "village", None)
    assert [space.kind for space in moved.spaces] == ["white", "white", "village"]


def test_a_new_space_has_an_id_of_its_own_and_a_trail_to_the_nearest():
    longer = editing.with_new_space(LINE, (70, 10))
    assert longer.trails == (*LINE.trails, ("c", "s4"))


def test_a_space_that_is_added_on_a_trail_joins_it_once():
    longer = editing.with_new_space(LINE, (38, 12))
    assert longer.trails == (("s3", "b"), ("b", "s4"), ("c", "s4"))
    assert editing.with_new_space(longer, (38, 12)) == longer
    assert editing.with_new_space(LINE, (38, 25)).trails == (*LINE.trails, ("b", "s4"))


def test_a_trail_closes_up_over_a_removed_space_but_is_never_doubled():
    assert editing.without_space(LINE, "b").trails == (("s3", "c"),)
    ring = editing.with_trail(editing.with_trail(LINE, "s3", "c"), "c", "s3")
    assert len(ring.trails) == 3
    assert editing.without_space(ring, "b").trails == (("c", "s3"),)
