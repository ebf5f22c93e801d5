"""Giving each species of a user's list a region and a rarity. What the user states is kept."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from designer.documents.problems import counted, first_few, listed, quoted
from designer.printing.emoji import emoji_file
from designer.printing.grammar import capitalised
from designer.rivals.model.animals import Animal, animal_called
from designer.rivals.model.brief import REGION_NAMES, Brief, Regions
from designer.rivals.model.cards import Species
from designer.rivals.model.habitats import LANDSCAPES, landscape_of
from designer.rivals.model.species_list import ROOM_FOR_SPECIES, ListedSpecies, stated_rarities
from designer.rivals.model.vocabulary import RARITIES, REGIONS

_TIERS = range(1, RARITIES + 1)
_LEAST_SHARE = 6  # A region gets one in this many species, even if they would live elsewhere.
# For a region's few species. With only rare ones, or only common, no values would make it fair.
LADDERS = {1: (2,), 2: (1, 4), 3: (1, 2, 4)}
_NUMERALS = ("I", "II", "III", "IV")
_LONGEST_NAME = 40  # Of a region, so that it fits the board.


@dataclass(frozen=True)
class Settled:
    """A region has no species only if the list has fewer than four. Values are left at 0."""

    regions: Regions
    species: tuple[Species, ...]
    notes: tuple[str, ...]  # What was decided for the user.


@dataclass(eq=False)
class _Settler:
    wish: ListedSpecies
    known: Animal | None
    habitat: str  # In the first of its spellings in the list, or empty.
    rarity: int  # 0 until it has one.
    region: str = ""


def settled(brief: Brief) -> Settled:
    wishes, repeats = _distinct(brief.species)
    spellings = {_key(own.habitat): own.habitat for own in reversed(wishes) if own.habitat}
    settlers = [
        _Settler(own, _animal_of(own), spellings.get(_key(own.habitat), ""), rarity or 0)
        for own, rarity in zip(wishes, stated_rarities(wishes), strict=True)
    ]
    _house_habitats(settlers, brief.regions)
    for own in sorted(settlers, key=lambda own: not own.known):
        own.region = own.region or (own.known.region if own.known else _emptiest(settlers))
    if len(settlers) >= len(REGIONS):
        _even_out(settlers)
        _spread_over_empty_regions(settlers)
    for region in REGIONS:
        _give_rarities(_in(region, settlers))
    regions = tuple(_name_of(region, settlers, brief.regions) for region in REGIONS)
    species = sorted(map(_card, settlers), key=lambda card: card.symbol)
    return Settled(regions, tuple(species), tuple(_notes(settlers, repeats, regions)))


def _key(text: str | None) -> str:
    """The same for "River", "rivers" and "River."."""
    return _plain(text or "").rstrip(".").removesuffix("s")


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _animal_of(wish: ListedSpecies) -> Animal | None:
    is_emoji = wish.picture and emoji_file(wish.picture)
    return animal_called(wish.name) or (animal_called(wish.picture or "") if is_emoji else None)


def _distinct(species: Sequence[ListedSpecies]) -> tuple[list[ListedSpecies], list[str]]:
    """The first of each name, and the names that came again."""
    first: dict[str, ListedSpecies] = {}
    repeats = []
    for own in species:
        if (name := _plain(own.name)) in first:
            repeats.append(first[name].name)
        first.setdefault(name, own)
    return list(first.values()), list(dict.fromkeys(repeats))


def _in(region: str, settlers: Sequence[_Settler]) -> list[_Settler]:
    return [own for own in settlers if own.region == region]


def _emptiest(settlers: Sequence[_Settler]) -> str:
    return min(REGIONS, key=lambda region: len(_in(region, settlers)))


def _habitats(settlers: Sequence[_Settler]) -> list[str]:
    """The names that the user gave, which a region's letter is not."""
    own = dict.fromkeys(settler.habitat for settler in settlers)
    return [name for name in own if name.upper() not in ("", *REGIONS)]


def _house_habitats(settlers: Sequence[_Settler], names: Regions) -> None:
    """Each habitat has a landscape to itself while there is one. The rest share what suits them."""
    dwellers = {name: [s for s in settlers if s.habitat == name] for name in _habitats(settlers)}

    def fit(habitat: str, region: str) -> tuple[bool, bool, int]:
        return (
            _key(habitat) == _key(names[REGIONS.index(region)]),
            landscape_of(habitat) == region,
            sum(own.known.region == region for own in dwellers[habitat] if own.known),
        )

    homes: dict[str, str] = {}
    for habitat, region in sorted(product(dwellers, REGIONS), key=lambda p: fit(*p), reverse=True):
        if habitat not in homes and region not in homes.values():
            homes[habitat] = region
    for own in settlers:
        letter = own.habitat.upper() if own.habitat not in dwellers else ""
        own.region = homes.get(own.habitat, letter)
    for habitat in (own for own in dwellers if own not in homes):
        home = max(REGIONS, key=lambda r: (fit(habitat, r), -len(_in(r, settlers))))
        for own in dwellers[habitat]:
            own.region = home


def _even_out(settlers: Sequence[_Settler]) -> None:
    """Those with no stated habitat move, until each region has its share."""
    free = [own for own in settlers if not own.habitat]
    least = max(1, len(settlers) // _LEAST_SHARE)
    while len(_in(poorest := _emptiest(settlers), settlers)) < least:
        sizes = Counter(own.region for own in settlers)
        if not (spare := [own for own in reversed(free) if sizes[own.region] > least]):
            return
        # Animals of the water are the last to move, as they look the most out of place.
        max(spare, key=lambda own: (own.region != "D", sizes[own.region])).region = poorest


def _spread_over_empty_regions(settlers: Sequence[_Settler]) -> None:
    """Each empty region goes to the most crowded one, whose species are then dealt out."""
    crowds = {region: crowd for region in REGIONS if (crowd := _in(region, settlers))}
    lands = {region: [region] for region in crowds}
    for empty in (region for region in REGIONS if region not in crowds):
        lands[max(crowds, key=lambda own: len(crowds[own]) / (len(lands[own]) + 1))].append(empty)
    for region, crowd in crowds.items():
        for number, own in enumerate(sorted(crowd, key=lambda own: own.rarity)):
            own.region = lands[region][number % len(lands[region])]


def _give_rarities(neighbours: Sequence[_Settler]) -> None:
    """As in the wild, but no two share a rarity that was not stated while another goes unused."""
    stated = [own.rarity for own in neighbours if own.rarity]
    free = [own for own in neighbours if not own.rarity]
    ladder = () if stated else LADDERS.get(len(free), ())
    tiers = list(ladder) or [own.known.rarity for own in free if own.known]
    while len(tiers) < len(free):
        tiers.append(min(_TIERS, key=(stated + tiers).count))
    while moves := [
        (abs(old - new), old, new)
        for old, new in product(tiers, _TIERS)
        if (stated + tiers).count(old) > 1 and new not in stated + tiers
    ]:
        _, old, new = min(moves)
        tiers[tiers.index(old)] = new
    free.sort(key=lambda own: own.known.rarity if own.known else (1 + RARITIES) / 2)
    for own, tier in zip(free, sorted(tiers), strict=True):
        own.rarity = tier


def _name_of(region: str, settlers: Sequence[_Settler], names: Regions) -> str:
    """One that the brief gives comes first. Habitats that are too many to join keep the usual."""
    index, habitats = REGIONS.index(region), _habitats(_in(region, settlers))
    name = listed(map(capitalised, habitats), "&") if habitats else ""
    if names[index] != REGION_NAMES[index] or not 0 < len(name) <= _LONGEST_NAME:
        return names[index]
    parts = [own for own in REGIONS if _habitats(_in(own, settlers)) == habitats]
    return f"{name} {_NUMERALS[parts.index(region)]}" if len(parts) > 1 else name


def _card(settler: _Settler) -> Species:
    looks = settler.wish.model_dump(exclude={"habitat", "rarity"})
    return Species.model_validate(
        looks | {"symbol": f"{settler.region}{settler.rarity}", "value": 0}
    )


def _notes(settlers: Sequence[_Settler], repeats: Sequence[str], names: Regions) -> Iterator[str]:
    def some(words: Sequence[str]) -> str:
        return first_few(list(map(quoted, words)))

    if repeats:
        yield f"The list repeats {some(repeats)}. Only the first of each is used."
    for habitat in _habitats(settlers):
        homes = sorted({own.region for own in settlers if own.habitat == habitat})
        drawn = listed(LANDSCAPES[own] for own in homes)
        if len(homes) > 1:
            yield f"The island has four regions, so {quoted(habitat)} spreads over its {drawn}."
        elif landscape_of(habitat) not in (None, *homes):
            said = f"{quoted(habitat)} is drawn as {drawn}"
            yield f"{said}, since another habitat has the landscape that suits it."
    for region, name in zip(REGIONS, names, strict=True):
        if len(habitats := _habitats(_in(region, settlers))) > 1:
            yield f"The island has four regions, so {some(habitats)} share one: {quoted(name)}."
        elif habitats and not _plain(name).startswith(_key(habitats[0])):
            yield f"The habitat {some(habitats)} is the region {quoted(name)}."
    for fact in ("habitat", "rarity"):
        if lacking := [own.wish.name for own in settlers if not getattr(own.wish, fact)]:
            who = "any species" if len(lacking) == len(settlers) else some(lacking)
            how = "as in the wild where that is known, and then to even things out"
            yield f"The list gives no {fact} for {who}. It is chosen {how}."
    if missing := len(REGIONS) - len({own.region for own in settlers}):
        yield f"Each region needs a species, so the box gets {counted(missing, 'more animal')}."
    if len(settlers) > ROOM_FOR_SPECIES:
        said = f"A usual box has room for about {ROOM_FOR_SPECIES} species cards."
        yield f"{said} With {len(settlers)} there is more to cut, and many are seldom found."
