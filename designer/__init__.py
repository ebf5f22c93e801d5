"""Generate, playtest and print home-made content for exploration board games.

The names below are the public API. Each loads on first use, so that the command line starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from designer.documents.problems import ContentError, ContentWarning
    from designer.explorers.engine.pencil import Offer, Pencil
    from designer.explorers.model.brief import Brief
    from designer.explorers.model.kit import Kit
    from designer.explorers.model.map import Map
    from designer.explorers.model.pack import Pack
    from designer.explorers.model.rules import Rules
    from designer.explorers.model.tile import Tile
    from designer.jobs.adapting import adapt, price
    from designer.jobs.checking import check
    from designer.jobs.converting import convert
    from designer.jobs.editing import extend, lay_map
    from designer.jobs.files import load, save
    from designer.jobs.making import generate, make
    from designer.jobs.mapping import draw, fill
    from designer.jobs.people import played
    from designer.jobs.playing import playtest, replay
    from designer.jobs.publishing import print_pdf
    from designer.jobs.sharing import share
    from designer.jobs.tracing import trace
    from designer.jobs.varying import compare, tune
    from designer.printing.options import Printer
    from designer.printing.skin import Skin
    from designer.rivals.engine.choices import RivalsChoice
    from designer.rivals.engine.view import RivalsView

__all__ = [
    "Brief",
    "ContentError",
    "ContentWarning",
    "Kit",
    "Map",
    "Offer",
    "Pack",
    "Pencil",
    "Printer",
    "RivalsChoice",
    "RivalsView",
    "Rules",
    "Skin",
    "Tile",
    "adapt",
    "check",
    "compare",
    "convert",
    "draw",
    "extend",
    "fill",
    "generate",
    "lay_map",
    "load",
    "make",
    "played",
    "playtest",
    "price",
    "print_pdf",
    "replay",
    "save",
    "share",
    "trace",
    "tune",
]

_HOMES = {
    "documents.problems": "ContentError ContentWarning",
    "explorers.engine.pencil": "Offer Pencil",
    "explorers.model.brief": "Brief",
    "explorers.model.kit": "Kit",
    "explorers.model.map": "Map",
    "explorers.model.pack": "Pack",
    "explorers.model.rules": "Rules",
    "explorers.model.tile": "Tile",
    "jobs.converting": "convert",
    "jobs.checking": "check",
    "jobs.files": "load save",
    "jobs.editing": "extend lay_map",
    "jobs.adapting": "adapt price",
    "jobs.mapping": "draw fill",
    "jobs.people": "played",
    "jobs.sharing": "share",
    "jobs.tracing": "trace",
    "jobs.making": "generate make",
    "jobs.playing": "playtest replay",
    "jobs.varying": "compare tune",
    "jobs.publishing": "print_pdf",
    "printing.options": "Printer",
    "printing.skin": "Skin",
    "rivals.engine.choices": "RivalsChoice",
    "rivals.engine.view": "RivalsView",
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"designer.{home}"), name)
    raise AttributeError(f"module 'designer' has no attribute {name!r}")
