"""One job's inks, with the skin's words and signs for the spaces of Rivals."""

from dataclasses import replace
from typing import cast

from designer.documents.problems import quoted
from designer.printing import art_context
from designer.printing.drawing import Drawing
from designer.printing.icons import SIDE
from designer.printing.options import Printer
from designer.printing.skin import Ground, Region, Thing
from designer.rivals.art.icons import SIGNS
from designer.rivals.art.props import PROPS
from designer.rivals.model.brief import REGION_NAMES
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF, REGIONS

NAMED_SPACES = (
    *("village", "prison", "diamond", "skull", "patrol", "dead_end"),
    *DROP_OF,
    *DROP_OF.values(),
)
_SPACE_OF = {"go_to_prison": "prison", "go_to_village": "village"}


class ArtContext(art_context.ArtContext):
    def __init__(self, printer: Printer | None = None) -> None:
        printer = printer or Printer()
        # Letter paper takes only 12 of the European size, and 18 of the American.
        mini = "mini-us" if printer.paper == "letter" else "mini"
        super().__init__(replace(printer, card_size=printer.card_size or mini))
        self._props: dict[tuple[str, float, float], Drawing] = {}
        for kind in NAMED_SPACES:
            word = self.skin.spaces.get(kind, Thing())
            self.say.learn(kind, word.model_copy(update={"name": word.name or english(kind)}))

    def sign(self, name: str, rim: float, weight: float) -> Drawing:
        """For a kind of space, or a card's effect."""
        kind = _SPACE_OF.get(name, name)
        icon = self.skin.spaces.get(kind, Thing()).icon
        own = icon and self.picture(icon, quoted(english(kind)), True, rim, weight)
        return own or self.icon(SIGNS[name], rim, weight)

    def prop(self, name: str, rim: float = 0, weight: float = 3) -> Drawing:
        """One of our drawings, a sign or an emoji."""
        if (key := (name, rim, weight)) not in self._props:
            if name in PROPS:
                self._props[key] = self.icon(PROPS[name], rim, weight)
            elif name in SIGNS:
                self._props[key] = self.sign(name, rim, weight)
            else:
                found = self.picture(name, quoted(name), False, rim, weight)
                self._props[key] = found or self.drawing(SIDE, SIDE)
        return self._props[key]

    def region_names(self, pack: Pack) -> list[str]:
        """A user's skin comes first, then a name that the user gave in the pack."""
        names = []
        for id, name, usual in zip(REGIONS, pack.regions, REGION_NAMES, strict=True):
            skin = self.skin if name == usual else self.own_skin
            names.append(self.say.name(skin.regions.get(cast(Region, id), Ground()).name or name))
        return names

    def renamed(self, name: str) -> str:
        """A card's name in the skin, before it is translated."""
        look = self.skin.cards.get(name)
        return look.name if look and look.name else name

    def card_name(self, name: str) -> str:
        return self.say.name(self.renamed(name))


def usual_names(pack: Pack) -> dict[str, dict[str, str]]:
    """By each of a skin's groups, and by the id that it has there."""
    cards = (*pack.species, *pack.artifacts, *pack.actions, *pack.characters)
    return {
        "regions": dict(zip(REGIONS, pack.regions, strict=True)) | {"sea": "sea"},
        "spaces": {kind: english(kind) for kind in NAMED_SPACES},
        "cards": {card.name: card.name for card in cards},
    }


def english(kind: str) -> str:
    return kind.replace("_", " ")
