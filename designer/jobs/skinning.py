"""Skins as files, and inside packs."""

from designer.documents.model import Document
from designer.jobs.files import File, opened
from designer.jobs.preparing import PLAYABLE
from designer.printing.options import Printer
from designer.printing.skin import Skin
from designer.printing.skins import dressed, in_full, skin_of


def skin_to_edit(base: File) -> Skin:
    """With every name and colour spelled out but the cards', which differ from pack to pack."""
    own = skin_of(base)
    return in_full(own).model_copy(update={"cards": own.cards})


def wearing(content: File, skin: File) -> Document:
    found = opened(content, PLAYABLE, draft=True)
    worn = dressed(Printer(skin=skin), getattr(found, "skin", None)).skin
    return found.model_copy(update={"skin": worn})
