"""Which space a note's cell means, where the grid does not begin in cell A1.

People name the cell that they see. An export counts from the grid's top left, and stays so when a
title is put above it. Whichever reading puts more on villages, or at least on the map, is taken.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.documents.problems import cell_name
from designer.explorers.formats.drawn import Drawn
from designer.explorers.model.grid import positions
from designer.explorers.model.vocabulary import BOX_OBJECTS, NO_SPACE, Position

_LABEL = "label "


def counted_from_corner(drawing: Drawn, rows: Sequence[int], columns: Sequence[int]) -> Drawn:
    """With its notes' cells counted from its top left. It lies in these rows and columns."""
    cells = list(positions(drawing.terrain))
    as_seen = {cell_name(rows[r], columns[c]): (r, c) for r, c in cells}
    as_exported = {cell_name(*at): at for at in cells}
    start, notes = drawing.notes.get("start", "").upper(), dict(drawing.notes)
    labels = {
        key.removeprefix(_LABEL).upper(): notes.pop(key)
        for key in drawing.notes
        if key.startswith(_LABEL)
    }

    def fit(reading: Mapping[str, Position]) -> int:
        found = (reading[cell] for cell in (start, *labels) if cell in reading)
        shown = [drawing.objects[row][column] for row, column in found]
        return sum(2 if own == BOX_OBJECTS["village"] else own != NO_SPACE for own in shown)

    # A start that is a village as exported has always been read so.
    reading = max((as_seen, as_exported) if labels else (as_exported, as_seen), key=fit)

    def renamed(cell: str) -> str:
        return cell_name(*reading[cell]) if cell in reading else cell

    notes |= {"start": renamed(start)} if start else {}
    return replace(
        drawing, notes=notes | {_LABEL + renamed(cell): text for cell, text in labels.items()}
    )
