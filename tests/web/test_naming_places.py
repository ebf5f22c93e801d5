from math import dist

from playwright.sync_api import expect


def test_a_place_is_named_and_left_nameless_in_paint(visit):
    visitor = visit("paint", "rivals")
    board = visitor.saved().board
    number = min(board.of_kind("white"), key=lambda own: board.spaces[own].at)
    visitor.tool("Name a place")
    visitor.drag(visitor.space(board.spaces[number].id))
    expect(visitor.field("Name of the marked place")).to_be_focused()
    visitor.type("Name of the marked place", "Mia's <Den>").sees_drawn("<Den>")
    assert visitor.saved().board.spaces[number].name == "Mia's <Den>"
    visitor.type("Name of the marked place", "")
    assert visitor.saved().board == board


def test_a_space_fits_on_a_short_trail_and_a_symbol_that_is_painted_out_is_missed(visit):
    visitor = visit("paint", "rivals")
    board = visitor.saved().board
    places = {space.id: space.at for space in board.spaces}
    trail = min(board.trails, key=lambda own: dist(*map(places.get, own)))
    (x, y), (u, v) = map(visitor.space, trail)
    visitor.tool("Add a space")
    visitor.page.mouse.dblclick((x + u) / 2, (y + v) / 2)
    longer = visitor.settle().saved().board
    assert len(longer.spaces) == len(board.spaces) + 1 and trail not in longer.trails
    visitor.sees("No problems so far")

    symbols = [space.species for space in board.spaces]
    only = next(
        own for own in board.spaces if symbols.count(own.species) == 1 and own.species != "C3"
    )
    visitor.choose("Symbol for species spaces", "C3").drag(visitor.space(only.id))
    visitor.sees(f"No space has the symbol {only.species}")
