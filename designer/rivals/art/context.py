"""One job's inks, with the skin's words and signs for the spaces of Rivals."""

from designer.documents.problems import quoted
from designer.printing import art_context
from designer.printing.drawing import Drawing
from designer.printing.options import Printer
from designer.printing.skin import Thing
from designer.rivals.art.icons import SIGNS
from designer.rivals.model.brief import REGION_NAMES
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import DROP_OF

NAMED_SPACES = (
    *("village", "prison", "diamond", "skull", "patrol", "dead_end"),
    *DROP_OF,
    *DROP_OF.values(),
)
_SPACE_OF = {"go_to_prison": "prison", "go_to_village": "village"}


class ArtContext(art_context.ArtContext):
    def __init__(self, printer: Printer | None = None) -> None:
        super().__init__(printer)
        for kind in NAMED_SPACES:
            word = self.skin.spaces.get(kind, Thing())
            self.say.learn(kind, word.model_copy(update={"name": word.name or english(kind)}))

    def sign(self, name: str, rim: float, weight: float) -> Drawing:
        """For a kind of space, or a card's effect."""
        kind = _SPACE_OF.get(name, name)
        icon = self.skin.spaces.get(kind, Thing()).icon
        own = icon and self.picture(icon, quoted(english(kind)), True, rim, weight)
        return own or self.icon(SIGNS[name], rim, weight)

    def region_names(self, pack: Pack) -> list[str]:
        skinned = (own.name for id, own in self.skin.regions.items() if id != "sea")
        return [
            self.say.name(new if new and old == usual else old)
            for old, usual, new in zip(pack.regions, REGION_NAMES, skinned, strict=True)
        ]

    def card_name(self, name: str) -> str:
        look = self.skin.cards.get(name)
        return self.say.name(look.name if look and look.name else name)


def english(kind: str) -> str:
    return kind.replace("_", " ")
