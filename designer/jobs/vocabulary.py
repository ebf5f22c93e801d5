"""What a language needs besides sentences: nouns, generated names and spreadsheets' words."""

from collections.abc import Iterator

from designer.documents.translations import NOUN, SPREADSHEET
from designer.explorers.art.language import PROVISION
from designer.explorers.formats import cards as achievement_lists
from designer.explorers.generate import names
from designer.explorers.generate.inventing import drafting
from designer.explorers.generate.maps import drafts
from designer.explorers.measures.printed_maps import RANKS
from designer.explorers.model import card_names, variants
from designer.explorers.model.library import PITCHES, ready_elements
from designer.explorers.model.vocabulary import PARTS
from designer.jobs.games import GAMES
from designer.playtesting.people import score_sheets
from designer.printing.language import NAME
from designer.printing.skins import READY, ready_skin
from designer.rivals.art.context import NAMED_SPACES, english
from designer.rivals.formats import importing as rivals_lists
from designer.rivals.formats import species_lists
from designer.rivals.generate import decks, wildlife
from designer.rivals.model.brief import Brief

Words = Iterator[tuple[str, str]]
"""Each with its context in a catalogue."""


def words_and_names() -> Words:
    catalogue = ready_elements(PITCHES).catalogue()
    things = [*catalogue.terrains.values(), *catalogue.objects.values()]
    nouns = [*(own.name for own in things), PROVISION, *map(english, NAMED_SPACES)]
    yield from ((NOUN, own) for own in (*nouns, *drafting.nouns()))
    yield from _of_skins()
    yield from ((NAME, own) for own in _names())
    yield from ((NAME, own.title) for own in catalogue.scorings)
    yield from (("place", own) for own in (*names.places(), *drafts.places()))
    yield from (("creature", own) for own in wildlife.creatures())
    lists = achievement_lists, rivals_lists, species_lists, score_sheets
    typed = [word for own in lists for word in own.TYPED_WORDS]
    yield from (
        (SPREADSHEET, own) for own in (*typed, *PARTS, "achievement points", "extras", "sum")
    )


def _names() -> Iterator[str]:
    yield from RANKS
    for spec in GAMES.values():
        yield from (brief.name for brief in spec.variants.values())
    yield from (f"{own} game".capitalize() for own in variants.VARIANTS if own != "basic")
    yield from card_names.all_patterns()
    yield from names.patterns()
    yield from drafts.TITLES
    yield from (*Brief().regions, *Brief().characters, *decks.names(), *wildlife.names())


def _of_skins() -> Words:
    for skin in map(ready_skin, READY):
        words = [*skin.terrains.values(), *skin.objects.values(), *skin.spaces.values()]
        yield from ((NOUN, own.name) for own in words if own.name)
        names = [own.name for own in skin.regions.values()] + [c.name for c in skin.cards.values()]
        yield from ((NAME, own) for own in names if own)
