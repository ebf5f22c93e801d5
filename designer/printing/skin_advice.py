"""What would make a user's skin hard to play with, or leave part of it unused."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from designer.documents.problems import listed, quoted, suggestion
from designer.printing.colours import lightness
from designer.printing.grammar import capitalised
from designer.printing.skin import Ground, Skin
from designer.printing.skins import in_full

LEAST_GREY_STEP = 20 / 255
LEAST_DIFFERENCE = 10  # In CIEDE2000, where 2 can just be seen side by side.
_DARKEST_FOR_A_PENCIL = 0.45
_LEAST_CONTRAST = 3  # As WCAG measures it.
_EYES = {"protan": "red-green", "deutan": "red-green", "tritan": "blue-yellow"}
_TEXT_ON = (("ink", "paper"), ("soft_ink", "paper"), ("accent", "paper"), ("on_band", "band"))


def confusions(one: str, other: str) -> list[str]:
    """Where two colours would look alike."""
    from coloraide import Color

    def is_alike(eye: str) -> bool:
        seen = [Color(own).filter(eye) for own in (one, other)]
        return seen[0].delta_e(seen[1], method="2000") < LEAST_DIFFERENCE

    kinds = dict.fromkeys(kind for eye, kind in _EYES.items() if is_alike(eye))
    in_grey = ["in grey"] if abs(lightness(one) - lightness(other)) < LEAST_GREY_STEP else []
    return in_grey + ([f"to the {listed(kinds)} colour-blind"] if kinds else [])


def colour_advice(skin: Skin, others: Mapping[str, Ground] | None = None) -> Iterator[str]:
    """On the colours that its author chose. `others` are a pack's new terrains."""
    full, base = in_full(skin), in_full(Skin(based_on=skin.based_on))
    terrains = full.over(Skin(terrains=dict(others or {}))).terrains
    regions = {f"region {id}": own for id, own in full.regions.items() if id != "sea"}
    usual = {own.colour for own in (*base.terrains.values(), *base.regions.values())}
    usual |= {own.colour for own in (others or {}).values()}
    for grounds in (terrains, regions):
        colours = {own.name or id: own.colour for id, own in grounds.items() if own.colour}
        for (name, colour), (other, theirs) in combinations(colours.items(), 2):
            if not {colour, theirs} <= usual and (where := confusions(colour, theirs)):
                said = f"{capitalised(name)} and {other} would look alike {listed(where)}."
                yield f"{said} Make one of them lighter or darker."
    for id, own in terrains.items():
        if own.colour and own.colour not in usual and lightness(own.colour) < _DARKEST_FOR_A_PENCIL:
            yield f"A pencil would hardly show on {own.name or id}. Make it lighter."
    yield from _faint_text(skin, full)


def unused(skin: Skin, known: Mapping[str, Collection[str]]) -> Iterator[str]:
    """`known` holds what the game has, for each of the skin's groups that it reads."""
    for group, ids in known.items():
        for id in (id for id in getattr(skin, group) if id not in ids):
            said = f'The skin has {quoted(id)} among its "{group}", and this game has none.'
            yield f"{said} {suggestion(id, ids)}"


def _faint_text(skin: Skin, full: Skin) -> Iterator[str]:
    for keys in _TEXT_ON:
        if any(getattr(skin.colours, key) for key in keys):
            from coloraide import Color

            text, ground = (getattr(full.colours, key) for key in keys)
            if Color(text).contrast(ground) < _LEAST_CONTRAST:
                said = 'Text in "{}" would be hard to read on "{}".'.format(*keys)
                yield f"{said} Make one darker, and the other lighter."
