"""Taking an element out of a game, with all that names it."""

from collections.abc import Collection
from typing import Any, TypeVar

from designer.explorers.model.achievements import subjects_of
from designer.explorers.model.brief import Brief
from designer.explorers.model.elements import Elements, WithElements
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.vocabulary import BOX_TERRAINS, NO_OBJECT

D = TypeVar("D", bound=WithElements)


def without(document: D, gone: Entry) -> D:
    """Its spaces become plain ones. A card or a scoring that counts it goes with it."""
    kept = Elements.of(
        _unlinked(own, gone.id) for own in document.elements.entries if not _rests_on(own, gone.id)
    )
    ids, changes = {own.id for own in kept.entries}, dict[str, Any]()
    if isinstance(document, Pack | Map):
        cards = (own for own in document.achievements if gone.id not in subjects_of(own.measure))
        changes = {"achievements": tuple(cards), "worths": _among(document.worths, ids)}
    if isinstance(document, Pack) and document.brief:
        changes["brief"] = without(document.brief, gone)
    if isinstance(document, Brief):
        grounds = {k: tuple(t for t in own if t != gone.id) for k, own in document.lies_on.items()}
        changes = {
            "terrain": {k: own for k, own in document.terrain.items() if k != gone.id},
            "objects": {k: own for k, own in document.objects.items() if k != gone.id},
            "lies_on": {k: own for k, own in grounds.items() if own and k != gone.id},
        }
    return _erased(document, gone).model_copy(update=changes).holding(kept)


def _erased(document: D, gone: Entry) -> D:
    if isinstance(gone, TerrainEntry):
        like = next((own for own in gone.counts_as if own in BOX_TERRAINS), "prairie")
        return document.relettered({gone.letter: BOX_TERRAINS[like]}, {})
    return document.relettered(
        {}, {gone.letter: NO_OBJECT} if isinstance(gone, ObjectEntry) else {}
    )


def _rests_on(entry: Entry, id: str) -> bool:
    return entry.id == id or (isinstance(entry, ScoringEntry) and id in subjects_of(entry.measure))


def _unlinked(entry: Entry, id: str) -> Entry:
    if not isinstance(entry, ObjectEntry):
        return entry
    needs = None if entry.needs == id else entry.needs
    lies_on = tuple(own for own in entry.lies_on if own != id)
    return entry.model_copy(update={"needs": needs, "lies_on": lies_on})


def _among(worths: dict[str, float], ids: Collection[str]) -> dict[str, float]:
    return {id: worth for id, worth in worths.items() if id in ids}
