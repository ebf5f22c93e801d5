"""Exploration cards and achievement cards."""

from designer.documents.problems import listed
from designer.explorers.art.context import ArtContext
from designer.explorers.art.diagrams import diagram
from designer.explorers.art.wording import number, rewards, sentence
from designer.explorers.model.achievements import Achievement, Avoid, Race
from designer.explorers.model.rules import ExplorationCard, Side
from designer.printing.art_context import SIDE
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.options import POKER_CARD, WHITE

_INSET = 3.5  # Art stays this far inside the cut.
_NOTE = 7  # The size of the small print.
_PIPS = {"easy": 1, "medium": 2, "hard": 3}


def exploration_card(art: ArtContext, sides: ExplorationCard, is_example: bool = False) -> Drawing:
    """Each side reads upright from its own end, so the card can be turned towards a player."""
    card = art.blank(POKER_CARD if is_example else art.printer.card, art.inks.paper)
    with_notes = not is_example
    width, height = card.width - 2 * _INSET, card.height / 2 - _INSET - 1
    card.place(_side(art, sides[1], width, height, with_notes), _INSET, _INSET, turns=2)
    card.place(_side(art, sides[0], width, height, with_notes), _INSET, card.height / 2 + 1)
    art.compass(card, card.width / 2, card.height / 2, 6)
    return card


def _side(
    art: ArtContext, terrains: Side, width: float, height: float, with_notes: bool
) -> Drawing:
    side, palette, share = art.drawing(width, height), art.palette, width / len(terrains)
    for index, terrain in enumerate(terrains):
        scene, step = art.drawing(share, height), width / 4
        scene.path(rectangle(0, 0, share, height), palette.ground[terrain])
        for row in range(max(1, int((height - 8) // (0.885 * step)))):
            for column in range(-1, 4):
                x = (column + 0.5 * (row == 0 and len(terrains) == 1)) * step
                if 0 <= x <= share - step + 0.1:
                    scene.place(
                        art.textures[terrain][(row + column) % 2],
                        x,
                        3 + row * 0.885 * step,
                        step / SIDE,
                    )
        scene.path(rectangle(1.5, height - 10, share - 3, 8, 4), WHITE, art.inks.ink)
        scene.text(
            art.catalogue.terrains[terrain].title,
            share * 0.5,
            height - 6,
            13,
            "title",
            art.inks.ink,
            "centre",
            share - 6,
        )
        if with_notes and (others := art.catalogue.names(art.catalogue.opened_by([terrain])[1:])):
            said = f"also {listed(others)}"
            width_needed = min(art.fonts.width(said, "bold", 8) + 4, share - 3)
            scene.path(
                rectangle((share - width_needed) / 2, height - 15.2, width_needed, 4.4, 2.2),
                WHITE,
                art.inks.ink,
            )
            scene.text(said, share / 2, height - 13, 8, "bold", art.inks.ink, "centre", share - 6)
        side.place(scene, index * share, 0)
        side.path(rectangle(index * share, 0, share, height), stroke=art.inks.ink, width=0.4)
    return side


def achievement_card(
    art: ArtContext, achievement: Achievement, size: tuple[float, float] | None = None
) -> Drawing:
    piece, card = art.card_face(size)
    width = card.width - 2 * _INSET
    card.path(rectangle(_INSET, _INSET, width, 12, 1.5), art.inks.band, art.inks.ink, 0.3)
    card.label(
        achievement.name,
        (_INSET + 2, _INSET + 0.8, width - 4, 10.4),
        13,
        "title",
        art.inks.on_band,
    )
    growth = max(1, card.least_type / _NOTE)
    picture = diagram(art, achievement.measure, not isinstance(achievement.scoring, Avoid), growth)
    card.fit(picture, (_INSET, 18, width, 32))
    said = sentence(achievement, art.catalogue)
    if achievement.measure.kind == "sets":
        said += " A set is one of each."
    card.label(said, (_INSET + 1, 51.5, width - 2, 14.5), 9.5, "text", art.inks.ink)
    _rewards(art, card, achievement, 67)
    note = (
        "First come, best reward" if isinstance(achievement.scoring, Race) else "Scored at the end"
    )
    card.text(note, _INSET + 0.5, 83.6, _NOTE, "text", art.inks.soft_ink)
    if achievement.difficulty:
        right = card.width - _INSET - 1.5
        for pip in range(3):
            filled = pip < _PIPS[achievement.difficulty]
            card.path(
                circle(right - (2 - pip) * 2.8, 83.6, 1),
                art.inks.accent if filled else WHITE,
                art.inks.accent,
            )
        card.text(
            achievement.difficulty.capitalize(),
            right - 8,
            83.6,
            _NOTE,
            "text",
            art.inks.soft_ink,
            "right",
        )
    return piece


def _rewards(art: ArtContext, card: Drawing, achievement: Achievement, top: float) -> None:
    cells = rewards(achievement)
    step = min(18, (card.width - 2 * _INSET + 1) / len(cells))
    for index, (condition, reward) in enumerate(cells):
        x = card.width / 2 + (index - (len(cells) - 1) / 2) * step
        card.path(rectangle(x - step / 2 + 0.5, top, step - 1, 13, 1.5), WHITE, art.inks.ink, 0.3)
        card.text(condition, x, top + 2.8, 7.5, "text", art.inks.ink, "centre", step - 2.5)
        card.text(number(reward), x, top + 8.6, 17, "title", art.inks.accent, "centre", step - 2.5)
