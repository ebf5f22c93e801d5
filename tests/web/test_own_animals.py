"""A list of animals under Generate."""

import pytest

from designer import ContentError
from designer.rivals.formats.jottings import as_text
from designer.web.rivals import own_animals
from designer.web.store import home
from tests.web.tabs import new_tab


def test_an_uploaded_list_can_be_edited_and_keeps_its_pictures(project):
    session = new_tab(home.all_projects()["rivals-sample"])
    own_animals.take_files(session, {"mine.csv": "Name,Rarity,Picture\nBob,rare,🦄".encode()})
    session.look()
    own_animals.take_text(session, as_text(session.work.brief.species) + "\nOwl, Forest")
    session.look()
    with pytest.raises(ContentError, match='"raer" is not a known rarity'):
        own_animals.take_text(session, "Name, Rarity\nFox, raer")
    assert [own.model_dump() for own in session.work.brief.species] == [
        {"name": "Bob", "picture": "🦄", "rarity": "rare"},
        {"name": "Owl", "habitat": "Forest"},
    ]
    own_animals.take_text(session, " ")
    assert not session.work.brief.species
