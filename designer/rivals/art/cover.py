"""The picture of a box on its cover."""

from designer.printing.drawing import Drawing
from designer.rivals.art.board import board_face
from designer.rivals.art.context import ArtContext
from designer.rivals.model.pack import Pack


def cover_scene(art: ArtContext, pack: Pack) -> Drawing:
    board = board_face(art, pack)
    scene = art.drawing(board.width, board.height - 62)
    scene.place(board, 0, 0, clip=(0, 0, scene.width, scene.height))
    return scene
