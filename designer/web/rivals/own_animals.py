"""The user's own species under Generate: typed or uploaded, and shown where they will live."""

from functools import partial

import streamlit as st

from designer.documents.problems import ContentError, counted, first_few
from designer.jobs.files import species_in
from designer.rivals.formats.jottings import as_text
from designer.rivals.model.animals import emoji_for
from designer.rivals.model.brief import Brief
from designer.rivals.model.settling import settled
from designer.rivals.model.species_list import ListedSpecies
from designer.rivals.model.vocabulary import REGIONS
from designer.web.controls import inputs, text
from designer.web.controls.uploads import PICTURES, on_disk, received
from designer.web.session import TabSession
from designer.web.store.work import Work

_EXAMPLE = "Red fox, Forest, common\nOtter, River, rare\nEagle"
_HELP = (
    "One on each line, and after it its habitat and its rarity if you like: common, uncommon, rare"
    " or very rare. Bots fit the values and the copies. With none, we choose the animals."
)


def show(session: TabSession, brief: Brief) -> None:
    typed, looks = as_text(brief.species), {"placeholder": _EXAMPLE, "help": _HELP, "height": 140}
    inputs.field(
        session, "Your own animals", "own-animals", typed, partial(take_text, session), **looks
    )
    st.file_uploader(
        "Or upload a list, with any pictures that it names",
        accept_multiple_files=True,
        **received(session, "own-animals", partial(take_files, session)),
    )
    if brief.species:
        _show_homes(brief)
        forget = partial(session.do, "Remove your own animals", partial(_having, ()))
        inputs.button(session, "Let designer choose the animals", forget, icon="delete")


def _show_homes(brief: Brief) -> None:
    found = settled(brief)
    homes = (
        f"{name}: {', '.join(own)}"
        for letter, name in zip(REGIONS, found.regions, strict=True)
        if (own := [card.name for card in found.species if card.symbol[0] == letter])
    )
    text.note(f"The box will have your {counted(len(found.species), 'animal')}.", "pass", homes)
    notes = list(found.notes)
    if plain := [own.name for own in found.species if not (own.picture or emoji_for(own.name))]:
        said = f"We have no picture of {first_few(plain)}."
        notes.append(f"{said} Put an emoji in the name, or add a picture later under Tweak.")
    if notes:
        text.note("Good to know", "info", notes)


def take_text(session: TabSession, typed: str) -> None:
    """Pictures and flavour, which the text does not show, stay with their names."""
    new = species_in("Your animals", f"{typed}\n".encode()) if typed.strip() else ()

    def changed(work: Work) -> Work:
        old = {own.name: own.model_dump(include={"picture", "text"}) for own in work.brief.species}
        kept = (ListedSpecies(**old.get(own.name, {}) | own.model_dump()) for own in new)
        return _having(tuple(kept), work)

    session.do("Change your own animals", changed)


def take_files(session: TabSession, files: dict[str, bytes]) -> None:
    with on_disk(files) as paths:
        lists = [path for path in paths if path.suffix.lower() not in PICTURES]
        if len(lists) != 1:
            raise ContentError(
                "Choose one list of animals, together with any pictures that it names."
            )
        species = species_in(lists[0])
    session.do(f"Upload {lists[0].name}", partial(_having, species))


def _having(species: tuple[ListedSpecies, ...], work: Work) -> Work:
    return work.having(brief=work.brief.model_copy(update={"species": species}))
