"""The first page: a title, a picture of the pack, and which pages a first game needs."""

from collections.abc import Sequence

from designer.printing.art_context import ArtContext
from designer.printing.drawing import Drawing
from designer.printing.frames import banner
from designer.printing.layout import page_size


def cover_page(
    art: ArtContext, name: str, facts: Sequence[str], first_game: str, scene: Drawing
) -> Drawing:
    """`scene` shows the pack, unless the skin has a picture of the user's."""
    page, inks = art.drawing(*page_size(art.printer)), art.inks
    width, height = page.width, page.height
    banner(art, page, (0, 0, width, 44))
    page.label(name, (8, 4, width - 16, 26), 40, "title", inks.on_band)
    page.label(" · ".join(facts), (8, 30, width - 16, 11), 12, "text", inks.on_band)
    own = art.skin.cover and art.picture(art.skin.cover, "the cover")
    page.fit(own or scene, (0, 50, width, height - 90))
    page.label(art.skin.text or "", (12, height - 38, width - 24, 24), 16, "italic", inks.ink)
    page.label(first_game, (12, height - 12, width - 24, 10), 12, "bold", inks.ink)
    return page
