def test_a_place_is_named_and_left_nameless_in_paint(visit):
    visitor = visit("paint", "rivals")
    board = visitor.saved().board
    number = min(board.of_kind("white"), key=lambda own: board.spaces[own].at)
    visitor.tool("Name a place")
    visitor.drag(visitor.space(board.spaces[number].id))
    visitor.type("Name of the marked place", "Mia's <Den>").sees_drawn("<Den>")
    assert visitor.saved().board.spaces[number].name == "Mia's <Den>"
    visitor.type("Name of the marked place", "")
    assert visitor.saved().board == board
