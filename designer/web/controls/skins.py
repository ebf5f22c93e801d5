"""What a game tells the Skin page, and how that page changes the pack's skin."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from designer.documents.checking import checked
from designer.printing.skin import Ground, Skin
from designer.web.controls import decks
from designer.web.session import TabSession
from designer.web.store.work import Work


@dataclass(frozen=True)
class Skinnable:
    """The usual name of each thing, by its group in a skin and its id there."""

    groups: Mapping[str, Mapping[str, str]]
    previews: Mapping[str, Sequence[str]]  # Pieces, by the group that they show. "" is for any.
    new_terrains: Mapping[str, Ground] = field(default_factory=dict)
    new_things: Collection[str] = ()  # Those that a user may have named already.


def own_skin(work: Work) -> Skin:
    return work.pack.skin or Skin()


def change(session: TabSession, label: str, path: Sequence[str], value: Any) -> None:
    """Sets one of the skin's keys. None puts back what the ready skin has."""

    def changed(work: Work) -> Work:
        skin = checked(_with(own_skin(work).to_json(), path, value), [Skin])
        return work.with_pack(skin=None if skin == Skin() else skin)

    with decks.about_one_card():
        session.do(label, changed)


def _with(old: dict[str, Any], path: Sequence[str], value: Any) -> dict[str, Any]:
    key, *rest = path
    new = _with(old.get(key, {}), rest, value) if rest else value
    stale = ("plural",) if key == "name" else ()
    return {k: own for k, own in (old | {key: new}).items() if own and k not in stale}
