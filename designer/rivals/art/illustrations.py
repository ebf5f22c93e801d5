"""The picture that a card gets from its name, when neither it nor the skin gives one."""

from collections import Counter
from itertools import chain
from random import Random
from typing import NamedTuple

from designer.documents.problems import quoted
from designer.printing.colours import blended, lightness
from designer.printing.drawing import Drawing, Shape, circle, rectangle
from designer.printing.figures import flattened, oval
from designer.printing.frames.choice import frame_of
from designer.printing.icons import SIDE
from designer.printing.options import WHITE
from designer.printing.scenery.motifs import VARIANTS, Landscape, Plant, plant_all
from designer.printing.scenery.tones import is_lavish
from designer.rivals.art.context import ArtContext
from designer.rivals.art.wording import hazard_name
from designer.rivals.model.animals import emoji_for, plain_words
from designer.rivals.model.cards import Action, Artifact, Species
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF

_RIM, _WEIGHT = 5, 2.4
_FEET = 96
_SWIMMERS = "🐟🐠🐡🦈🐬🐳🐋🐙🦑🦐🦞🪼🪸🫍🦪🐚\ue000\ue006\ue007\ue008"  # OpenMoji's own come last.
_SKY, _WATER = "#d6ecf7", "#8fd0f0"


class _Part(NamedTuple):
    prop: str
    x: float = 50  # Of its middle, on a square of side 100.
    y: float = 50
    side: float = 100
    tilt: float = 0


_HAZARDS = {
    "snake": "🐍",
    "bandits": "bandit",
    "fever": "🤒",
    "rockfall": "falling rocks",
    "river": "🌊",
    "storm": "⛈️",
}
_SCENES: dict[str, tuple[_Part, ...]] = {
    "Second wind": (_Part("💨", 18, 62, 44), _Part("🥾", 64, 48, 76, -14)),
    "Trusty guide": (_Part("🐕", 44, 54, 92), _Part("🧭", 92, 22, 36)),
    "Signal fire": (_Part("logs", 50, 84, 72), _Part("🔥", 50, 42, 84)),
    "Light fingers": (_Part("💰", 42, 66, 66), _Part("🫳", 62, 22, 70)),
    "Open cage": (_Part("cage", 38, 55, 90), _Part("🕊️", 92, 24, 48)),
    "False trail": (_Part("fingerpost", 60), _Part("👣", 10, 76, 42, 20)),
    "Tip-off": (_Part("🤫", 24, 60, 62), _Part("👮", 80, 48, 78)),
    "Snake in the tent": (_Part("⛺", 36, 46, 90), _Part("🐍", 80, 68, 62)),
    "Ambush": (_Part("bandit", 50, 42, 84), _Part("🌿", 20, 74, 54, -40), _Part("🌿", 80, 76, 50)),
    "Held for ransom": (_Part("bandit", 36, 50, 96), _Part("💰", 86, 72, 50)),
    "Swamp fever": (_Part("🤒", 42, 58, 80), _Part("🦟", 92, 22, 42, -30)),
    "Night sweats": (_Part("🌙", 94, 22, 42), _Part("🤒", 50, 58, 78), _Part("💦", 2, 76, 30)),
    "Blocked path": (_Part("boulders", 58), _Part("🚧", 16, 78, 48)),
    "Capsized canoe": (_Part("🌊", 36, 58, 82), _Part("🛶", 74, 34, 78, 150)),
    "Sudden gale": (_Part("🌬️", 34, 48, 84), _Part("🍂", 94, 62, 46)),
}
_ARTIFACTS = {  # The first of these words that is in the name.
    "large nugget": "nuggets",
    "nugget": "nugget",
    "rough diamond": "rough gem",
    "diamond": "cut gem",
    "jade relic": "idol",
    **dict.fromkeys(("idol", "mask"), "idol"),
    **dict.fromkeys(("relic", "urn", "vase", "pot"), "urn"),
    **dict.fromkeys(("coin", "doubloon"), "coin"),
    **dict.fromkeys(("fossil", "bone"), "🦴"),
    **dict.fromkeys(("dagger", "sword"), "🗡️"),
    "crown": "👑",
    "ring": "💍",
    "key": "🗝️",
    "scroll": "📜",
    "map": "🗺️",
    "shell": "🐚",
}


def animal(art: ArtContext, card: Species) -> Drawing:
    """A blank notebook stands for one that we have no picture of."""
    return art.prop(_emoji(art, card) or "notebook", _RIM)


def likeness(art: ArtContext, card: Species) -> Drawing:
    """The card's own picture or the skin's, or else its animal."""
    own = art.look_of(card).picture
    return (own and art.picture(own, quoted(art.card_name(card.name)), True, 0)) or animal(
        art, card
    )


def animals_on_spaces(art: ArtContext, pack: Pack) -> dict[str, Drawing]:
    """For those who cannot read, by symbol: each picture that can mean only that symbol's cards."""
    if not pack.rules.no_reading:
        return {}
    on_board = {space.species for space in pack.board.spaces}
    symbols = Counter(own.symbol for own in pack.species)
    pictures = Counter(_picture(art, own) for own in pack.species)
    return {
        own.symbol: likeness(art, own)
        for own in pack.species
        if own.symbol in on_board
        and (picture := _picture(art, own))
        and symbols[own.symbol] == pictures[picture] == 1
    }


def standing(art: ArtContext, card: Species) -> Drawing:
    """A low animal is moved down, to where a tall one has its feet."""
    picture, lowered = animal(art, card), art.drawing(SIDE, SIDE)
    outlines = (flattened(own.path) for own in picture.items if isinstance(own, Shape))
    feet = max((point.imag for point in chain(*chain(*outlines))), default=_FEET)
    lowered.place(picture, 0, _FEET - feet)
    return lowered


def _picture(art: ArtContext, card: Species) -> str | None:
    return art.look_of(card).picture or _emoji(art, card)


def _emoji(art: ArtContext, card: Species) -> str | None:
    return emoji_for(art.renamed(card.name))


def habitat(
    art: ArtContext, card: Species, land: Landscape, width: float, height: float
) -> Drawing:
    """The region's scenery under its sky, with a clearing or a pool for the animal."""
    scene, random, tones = art.drawing(width, height), Random(card.name), land.tones
    horizon, emoji = height * 0.42, _picture(art, card)
    if is_lavish(tones):
        _sky(art, scene, random)
    crest = width * random.uniform(0.2, 0.8)
    hill = oval(crest, horizon + height - 2, width * 1.9, height)
    scene.path(hill, tones["ground"], tones["line"], 0.3)
    far = [complex(width * n / 5, horizon + random.uniform(-1, 3)) for n in range(6)]
    near = [complex(x, height * random.uniform(0.62, 0.8)) for x in (2, width - 2)]
    small = [complex(width * x, height * random.uniform(0.9, 0.96)) for x in (0.1, 0.9)]
    rows = ((far, 2.1, True), (near, 2.5, True), (small, 2.0, False))
    plant_all(
        scene,
        (
            Plant(land, at, scale, random.randrange(VARIANTS), is_feature)
            for row, scale, is_feature in rows
            for at in row
        ),
    )
    if emoji and emoji in _SWIMMERS:
        water = _WATER if is_lavish(tones) else WHITE
        scene.path(
            oval(width / 2, height * 0.86, width * 0.75, height * 0.46), water, tones["line"], 0.3
        )
        ripples = "".join(
            oval(width / 2, height * 0.8, width * own, height * own / 3) for own in (0.32, 0.44)
        )
        scene.path(ripples, None, WHITE if is_lavish(tones) else tones["line"], 0.4)
    else:
        scene.path(oval(width / 2, height * 0.85, width * 0.32, height * 0.06), tones["shade"])
    return scene


def _sky(art: ArtContext, scene: Drawing, random: Random) -> None:
    sea = art.skin.regions["sea"].colour or _SKY
    is_night = lightness(sea) < 0.4
    scene.path(
        rectangle(0, 0, scene.width, scene.height), sea if is_night else blended(sea, WHITE, 0.68)
    )
    if is_night:
        frame_of(art).backdrop(scene, sea, scene.width / 2, scene.height)
    scene.path(circle(scene.width * random.choice((0.14, 0.86)), 7.5, 4.2), "#fff6c4")


def artifact(art: ArtContext, card: Artifact) -> Drawing:
    words = {
        form for own in plain_words(art.renamed(card.name)) for form in (own, own.removesuffix("s"))
    }
    named = (prop for name, prop in _ARTIFACTS.items() if words.issuperset(name.split()))
    return art.prop(next(named, "chest"), _RIM, 1.8)


def action(art: ArtContext, card: Action) -> Drawing:
    if card.effect in DROP_OF:
        parts: tuple[_Part, ...] = (
            _Part("ticket", side=118, tilt=-8),
            _Part(card.effect, side=54, tilt=-8),
        )
    elif not (parts := _SCENES.get(art.renamed(card.name), ())):
        return (
            hazard(art, card.hazard, _RIM) if card.hazard else art.prop(card.effect, _RIM, _WEIGHT)
        )
    scene, margin = art.drawing(SIDE * 1.3, SIDE), SIDE * 0.15
    for prop, x, y, side, tilt in parts:
        drawing = art.prop(prop, _RIM, _WEIGHT)
        scene.place(drawing, margin + x - side / 2, y - side / 2, side / SIDE, tilt=tilt)
    return scene


def hazard(art: ArtContext, name: str, rim: float = 0) -> Drawing:
    """The same on a character as on its bad luck. An unknown one is a warning with its initials."""
    if prop := _HAZARDS.get(name.casefold()) or emoji_for(name):
        return art.prop(prop, rim, _WEIGHT)
    sign = art.drawing(SIDE, SIDE)
    sign.place(art.prop("warning", rim), 0, 0)
    sign.text(
        hazard_name(art.say, name)[:2].capitalize(), 50, 66, 110, "bold", art.inks.ink, "centre"
    )
    return sign
