"""The board as a map: where things lie, and then how they are painted."""
