"""What differs between two versions of the work, thing by thing, in words and pictures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Protocol

import streamlit as st

from designer.documents.problems import counted, first_few, listed
from designer.playtesting.differences import changed_values
from designer.playtesting.head_starts import row_in_words
from designer.web import wording
from designer.web.controls import canvas, text
from designer.web.session import TabSession
from designer.web.store.places import Place
from designer.web.store.work import Work

_MOST_LISTED, _MOST_PICTURED = 40, 4
_PARTS = {"brief": "The wishes for a new pack", "goals": "The tuner's goals"}
_WHOLE = ("name", "skin")
_NOTES = ("seed", "effort", "brief", "worths", "priced_for")


class Thing(Protocol):
    """What has a picture: a tile, a map, a board or a card."""

    @property
    def title(self) -> str: ...

    @property
    def width(self) -> int:
        """In pixels, to be legible."""

    def since(self, old: Any) -> str:
        """How it differs from an older self."""

    def picture(self, other: Any) -> canvas.Picture:
        """With a mark on what differs from the other, if there is one."""


Things = Callable[[Work], Mapping[Place, Thing]]


@dataclass(frozen=True)
class Difference:
    title: str
    said: str
    places: Sequence[Place]
    before: Thing | None = None
    after: Thing | None = None


def between(before: Work, after: Work, things: Things) -> list[Difference]:
    old, new, groups = things(before), things(after), dict[Place, list[Place]]()
    successors = _successors(old, new)
    for place in before.differing(after):
        leads = (place[:length] for length in range(1, len(place) + 1))
        whole = next((lead for lead in leads if lead in old or lead in new), _setting_of(place))
        groups.setdefault(successors.get(whole, whole), []).append(place)
    predecessors = {now: was for was, now in successors.items()}
    found = []
    for whole, places in groups.items():
        was, now = old.get(predecessors.get(whole, whole)), new.get(whole)
        if either := now or was:
            said = now.since(was) if now and was else "New." if now else "Removed."
            found.append(Difference(either.title, said, places, was, now))
        else:
            found.append(Difference(*_in_words(before, after, whole), places))
    return found


def _successors(old: Mapping[Place, Thing], new: Mapping[Place, Thing]) -> dict[Place, Place]:
    """A card that is known by its name was renamed if a new one lies where it lay."""
    found: dict[Place, Place] = {}
    for deck in {place[:-1] for place in old if isinstance(place[-1], tuple)}:
        ours, theirs = ([place for place in side if place[:-1] == deck] for side in (old, new))
        pairs = zip(ours, theirs, strict=False)
        found |= {was: now for was, now in pairs if was not in new and now not in old}
    return found


def _setting_of(place: Place) -> Place:
    if place[0] != "pack" or len(place) == 1:
        return place[:1]
    return ("pack", "notes") if place[1] in _NOTES else place[: 2 if place[1] in _WHOLE else 4]


def _in_words(before: Work, after: Work, place: Place) -> tuple[str, str]:
    """A title, and what became of it."""
    match place:
        case ("locks",):
            was, now = (len(work.locks.locked) for work in (before, after))
            return "Locked spaces", f"{was} become {now}." if was != now else "Others are locked."
        case ("scores",):
            was, now = (
                len(s.games) if (s := work.part("scores")) else 0 for work in (before, after)
            )
            said = f"{counted(was, 'game')} before, and {now} now."
            return "Your table's games", said if was != now else "Their scores differ."
        case ("pack", "rules", "name" | "notes" as key):
            return f"The variant's {key}", str(after.at(place) or "Removed.")
        case ("pack", "rules", "table_pace"):
            paces = (work.pack.rules.table_pace for work in (before, after))
            return "Your table's pace", "{:g} becomes {:g}.".format(*paces)
        case ("pack", "rules", "head_starts"):
            return (
                "Head starts",
                f"{'. '.join(map(row_in_words, after.at(place) or ())) or 'None'}.",
            )
        case ("pack", "skin"):
            return "The skin", "Its names, pictures or colours differ." if after.at(
                place
            ) else "Removed."
        case ("original",):
            return "The original", "Tweak compares with another version."
        case ("pack", "notes"):
            return "The record of how it was made", "It follows from the other changes."
    if place[1:2] == ("elements",) and len(place) < 4:
        lists = after.at(place) or before.at(place)
        entries = chain(*lists.values()) if isinstance(lists, dict) else lists
        names = wording.sentence(listed(own["name"] for own in entries))
        return names, "New." if after.at(place) else "Removed."
    steps = [step for step in place[1:] if step not in ("rules", "elements")]
    if place[1:2] == ("elements",) and len(place) == 4:
        steps = [(after.at(place) or before.at(place))["name"]]
    title = _PARTS.get(str(place[0])) or wording.words(".".join(map(str, steps)))
    lines = list(_lines(before.at(place), after.at(place)))
    return title, wording.sentence(first_few(lines, 3)) + "." if lines else "Changed."


def _lines(old: object, new: object) -> Iterator[str]:
    if isinstance(old, dict) != isinstance(new, dict):
        yield "new" if new else "removed"
        return
    for path, was, now in changed_values(old, new):
        lead = f"{wording.words('.'.join(path)).lower()}: " if path else ""
        yield f"{lead}{was} becomes {now}"


def show(
    session: TabSession,
    name: str,
    differences: Sequence[Difference],
    captions: tuple[str, str] | None = None,
    beside: Callable[[Difference], object] | None = None,
) -> None:
    """With `captions` for the two sides, the first few that have pictures show them."""
    pictured = [own for own in differences if own.before or own.after][:_MOST_PICTURED]
    for number, own in enumerate(differences[:_MOST_LISTED]):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            with st.container(gap=None):
                text.plain(own.title, "label")
                text.plain(own.said, "soft")
            if beside:
                beside(own)
        if captions and own in pictured:
            _both_sides(session, f"{name}-{number}", own, captions)
    if (more := len(differences) - _MOST_LISTED) > 0:
        text.plain(f"And {counted(more, 'more change')}.", "soft")


def _both_sides(session: TabSession, name: str, own: Difference, captions: tuple[str, str]) -> None:
    """Columns, so that both shrink on a narrow screen."""
    sides = zip((own.before, own.after), (own.after, own.before), captions, strict=True)
    shown = [(one, other, caption) for one, other, caption in sides if one]
    columns = st.columns(len(shown), gap="xsmall", width=sum(one.width for one, *_ in shown))
    for column, (one, other, caption) in zip(columns, shown, strict=True):
        with column:
            picture = replace(one.picture(other), caption=caption)
            canvas.pictures(session, f"{name}-{caption}", [picture], one.width)
