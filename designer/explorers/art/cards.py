"""Exploration cards, achievement cards, and the backs of cards and tiles."""

from designer.explorers.art.diagrams import diagram
from designer.explorers.art.studio import SIDE, Studio
from designer.explorers.art.wording import number, rewards, sentence
from designer.explorers.model.achievements import Achievement, Avoid, Race
from designer.explorers.model.rules import ExplorationCard, Side
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.options import MOST_BLEED, POKER_CARD, WHITE

_INSET = 3.5  # Art stays this far inside the cut.
_PIPS = {"easy": 1, "medium": 2, "hard": 3}


def exploration_card(studio: Studio, sides: ExplorationCard) -> Drawing:
    """Each side reads upright from its own end, so the card can be turned towards a player."""
    card = _blank(studio, POKER_CARD, studio.palette.paper)
    width, height = card.width - 2 * _INSET, card.height / 2 - _INSET - 1
    card.place(_side(studio, sides[1], width, height), _INSET, _INSET, turns=2)
    card.place(_side(studio, sides[0], width, height), _INSET, card.height / 2 + 1)
    compass(studio, card, card.width / 2, card.height / 2, 6)
    return card


def _side(studio: Studio, terrains: Side, width: float, height: float) -> Drawing:
    side, palette, share = studio.drawing(width, height), studio.palette, width / len(terrains)
    for index, terrain in enumerate(terrains):
        scene, step = studio.drawing(share, height), width / 4
        scene.path(rectangle(0, 0, share, height), palette.ground[terrain])
        for row in range(2):
            for column in range(-1, 4):
                x = (column + 0.5 * (row == 0 and len(terrains) == 1)) * step
                if 0 <= x <= share - step + 0.1:
                    scene.place(
                        studio.textures[terrain][(row + column) % 2], x, 3 + row * 12.5, step / SIDE
                    )
        scene.path(rectangle(1.5, height - 10, share - 3, 8, 4), WHITE, palette.ink)
        scene.text(
            terrain.capitalize(),
            share * 0.5,
            height - 6,
            13,
            "title",
            palette.ink,
            "centre",
            share - 6,
        )
        side.place(scene, index * share, 0)
        side.path(rectangle(index * share, 0, share, height), stroke=palette.ink, width=0.4)
    return side


def achievement_card(
    studio: Studio, achievement: Achievement, size: tuple[float, float] = POKER_CARD
) -> Drawing:
    palette, card = studio.palette, studio.drawing(*POKER_CARD)
    width = card.width - 2 * _INSET
    card.path(rectangle(_INSET, _INSET, width, 12, 1.5), palette.band, palette.ink, 0.3)
    card.label(
        achievement.name, (_INSET + 2, _INSET + 0.8, width - 4, 10.4), 13, "title", palette.on_band
    )
    picture = diagram(studio, achievement.measure, not isinstance(achievement.scoring, Avoid))
    card.fit(picture, (_INSET, 18, width, 32))
    card.label(sentence(achievement), (_INSET + 1, 51.5, width - 2, 14.5), 9.5, "text", palette.ink)
    _rewards(studio, card, achievement, 67)
    note = (
        "First come, best reward" if isinstance(achievement.scoring, Race) else "Scored at the end"
    )
    card.text(note, _INSET + 0.5, 83.6, 7, "text", palette.soft_ink)
    if achievement.difficulty:
        right = card.width - _INSET - 1.5
        for pip in range(3):
            filled = pip < _PIPS[achievement.difficulty]
            card.path(
                circle(right - (2 - pip) * 2.8, 83.6, 1),
                palette.accent if filled else WHITE,
                palette.accent,
            )
        card.text(
            achievement.difficulty.capitalize(),
            right - 8,
            83.6,
            7,
            "text",
            palette.soft_ink,
            "right",
        )
    piece = _blank(studio, size, palette.paper)
    piece.fit(card, (0, 0, *size))
    return piece


def _rewards(studio: Studio, card: Drawing, achievement: Achievement, top: float) -> None:
    cells, palette = rewards(achievement), studio.palette
    step = min(18, (card.width - 2 * _INSET + 1) / len(cells))
    for index, (condition, reward) in enumerate(cells):
        x = card.width / 2 + (index - (len(cells) - 1) / 2) * step
        card.path(rectangle(x - step / 2 + 0.5, top, step - 1, 13, 1.5), WHITE, palette.ink, 0.3)
        card.text(condition, x, top + 2.8, 7.5, "text", palette.ink, "centre", step - 2.5)
        card.text(number(reward), x, top + 8.6, 17, "title", palette.accent, "centre", step - 2.5)


def back(studio: Studio, title: str, pack: str, size: tuple[float, float] = POKER_CARD) -> Drawing:
    """Nothing runs near the edge, so a back that is printed a little off still looks right."""
    palette = studio.palette
    drawing = _blank(studio, size, palette.band)
    width, height = size
    compass(studio, drawing, width / 2, height * 0.42, min(size) * 0.25)
    drawing.label(
        title, (6, height * 0.69, width - 12, height * 0.11), 15, "title", palette.on_band
    )
    drawing.label(pack, (6, height * 0.8, width - 12, height * 0.08), 8.5, "text", palette.on_band)
    return drawing


def _blank(studio: Studio, size: tuple[float, float], colour: str) -> Drawing:
    drawing = studio.drawing(*size)
    drawing.path(
        rectangle(-MOST_BLEED, -MOST_BLEED, size[0] + 2 * MOST_BLEED, size[1] + 2 * MOST_BLEED),
        colour,
    )
    return drawing


def compass(studio: Studio, drawing: Drawing, x: float, y: float, radius: float) -> None:
    palette = studio.palette
    drawing.path(circle(x, y, radius), palette.paper, palette.ink, 0.35)
    drawing.path(circle(x, y, radius * 0.66), stroke=palette.soft_ink, width=0.2)
    for reach, ways in (
        (0.44, ((1, 1), (1, -1), (-1, 1), (-1, -1))),
        (0.92, ((0, 1), (1, 0), (0, -1), (-1, 0))),
    ):
        for dx, dy in ways:
            tip, waist = (x + dx * reach * radius, y + dy * reach * radius), 0.17 * reach * radius
            for hand, colour in ((1, palette.accent), (-1, WHITE)):
                flank = (x + (dx - hand * dy) * waist, y + (dy + hand * dx) * waist)
                drawing.path(line((x, y), flank, tip) + "Z", colour, palette.ink, 0.15)
