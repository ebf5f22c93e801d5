"""Exploration cards and achievement cards."""

from designer.documents.problems import quoted
from designer.explorers.art.context import ArtContext
from designer.explorers.art.diagrams import diagram
from designer.explorers.art.wording import rewards, sentence
from designer.explorers.model.achievements import Achievement, Avoid, Race
from designer.explorers.model.rules import ExplorationCard, Side
from designer.explorers.model.vocabulary import Terrain
from designer.printing.card_parts import INSET, flavour, illustrate, titled_card
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.fonts import Face
from designer.printing.frames.choice import frame_of
from designer.printing.language import sentences
from designer.printing.options import POKER_CARD, WHITE
from designer.printing.scenery.views import view

_PLATE_CORNERS = 0.3
_NOTE = 7  # The size of the small print.
_PIPS = {"easy": 1, "medium": 2, "hard": 3}
_PICTURES = (INSET, 17.5, POKER_CARD[0] - 2 * INSET, 32.5)
_EXAMPLE_TYPE = 13  # An example is printed at half size, so it leaves out names that need less.


def exploration_card(art: ArtContext, sides: ExplorationCard, is_example: bool = False) -> Drawing:
    """Each side reads upright from its own end, so the card can be turned towards a player."""
    card = art.blank(POKER_CARD if is_example else art.printer.card, art.inks.paper)
    width, height = card.width - 2 * INSET, card.height / 2 - INSET - 1
    lower, upper = (_side(art, own, width, height, is_example, str(sides)) for own in sides)
    card.place(upper, INSET, INSET, turns=2)
    card.place(lower, INSET, card.height / 2 + 1)
    frame_of(art).emblem(card, card.width / 2, card.height / 2, min(6, 0.095 * card.width))
    return card


def _side(
    art: ArtContext, terrains: Side, width: float, height: float, is_example: bool, seed: str
) -> Drawing:
    side, share = art.drawing(width, height), width / len(terrains)
    longest = max(art.fonts.width(art.say.title(own), "title", _EXAMPLE_TYPE) for own in terrains)
    for index, terrain in enumerate(terrains):
        scene = view(art.landscapes[terrain], share, height, f"{terrain} {seed}")
        if not is_example or longest < share - 4:
            _name(art, scene, terrain, with_notes=not is_example)
        side.place(scene, index * share, 0)
        side.path(rectangle(index * share, 0, share, height), stroke=art.inks.ink, width=0.4)
    return side


def _name(art: ArtContext, scene: Drawing, terrain: Terrain, with_notes: bool) -> None:
    say, inks, middle = art.say, art.inks, scene.width / 2

    def plate(text: str, top: float, height: float, size: float, face: Face) -> None:
        width = min(art.fonts.width(text, face, size) + height, scene.width - 2)
        shape = rectangle(middle - width / 2, top, width, height, height * _PLATE_CORNERS)
        scene.path(shape, inks.paper, inks.ink, 0.3)
        scene.text(text, middle, top + height / 2, size, face, inks.ink, "centre", width - 1.6)

    height = min(max(0.19 * scene.height, 5), 9)
    top = scene.height - height - 1.6
    plate(say.title(terrain), top, height, 1.8 * height, "title")
    if with_notes and (others := art.catalogue.opened_by([terrain])[1:]):
        plate(say("also {terrains}", terrains=say.every(others)), top - 5, 4.2, 8, "bold")


def achievement_card(
    art: ArtContext, achievement: Achievement, size: tuple[float, float] | None = None
) -> Drawing:
    say, look = art.say, art.look_of(achievement)
    title = say.name(look.name) if look.name else say.card_title(achievement)
    piece, card = titled_card(art, title, size)
    x, y, width, height = room = flavour(art, card, _PICTURES, look.text)
    growth, measure = max(1, card.least_type / _NOTE), achievement.measure
    if look.picture and illustrate(
        art, card, (x, y, width * 0.56, height), look.picture, quoted(title)
    ):
        room = (x + width * 0.58, y, width * 0.42, height)
    is_crossed = not isinstance(achievement.scoring, Avoid)
    shrunk = max(_PICTURES[3] / room[3], 0.75 * _PICTURES[2] / room[2], 1)
    card.fit(diagram(art, measure, is_crossed, growth * shrunk), room)
    note = say("A set is one of each.") if measure.kind == "sets" else ""
    said = sentences(sentence(say, achievement), note)
    card.label(said, (INSET + 0.5, 50.5, width - 1, 16), 9.5, "text", art.inks.ink)
    _rewards(art, card, achievement, 67)
    _foot(art, card, achievement)
    return piece


def _foot(art: ArtContext, card: Drawing, achievement: Achievement) -> None:
    say, inks, right = art.say, art.inks, card.width - INSET - 0.5
    if difficulty := achievement.difficulty:
        for pip in range(3):
            fill = inks.accent if pip < _PIPS[difficulty] else WHITE
            card.path(circle(right - 1 - (2 - pip) * 2.8, 83.6, 1), fill, inks.accent)
        word = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}[difficulty]
        right -= 10.5 + card.text(word, right - 9, 83.6, _NOTE, "text", inks.soft_ink, "right")
    is_race = isinstance(achievement.scoring, Race)
    note = say("First come, best reward") if is_race else say("Scored at the end")
    room = (INSET + 0.5, 80.3, right - INSET - 0.5, 6.6)
    card.label(note, room, _NOTE, "text", inks.soft_ink, "left")


def _rewards(art: ArtContext, card: Drawing, achievement: Achievement, top: float) -> None:
    cells, inks = rewards(art.say, achievement), art.inks
    step = min(18, (card.width - 2 * INSET + 1) / len(cells))
    for index, (condition, reward) in enumerate(cells):
        x = card.width / 2 + (index - (len(cells) - 1) / 2) * step
        card.path(rectangle(x - step / 2 + 0.5, top, step - 1, 13, 1.5), WHITE, inks.ink, 0.3)
        card.text(condition, x, top + 2.8, 7.5, "text", inks.ink, "centre", step - 2)
        points = art.say.number(reward)
        card.text(points, x, top + 8.6, 17, "title", inks.accent, "centre", step - 2.5)
