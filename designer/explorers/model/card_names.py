"""Names for cards. Each has a few, so that two packs seldom share one."""

from collections.abc import Iterator
from random import Random

from designer.explorers.model.achievements import (
    Avoid,
    Measure,
    ObjectMeasure,
    Race,
    Scoring,
    TerrainMeasure,
    subjects_of,
)
from designer.explorers.model.catalogue import Catalogue

# For each object: its collector, its race, and doing without it.
_OBJECTS = {
    "village": (
        "Welcome guest|Door to door|Travelling player",
        "Town crier|Post haste|Bearer of news",
        "Hermit|Lone wolf|Off the road",
    ),
    "temple": (
        "Pilgrim|Relic hunter|Old stones",
        "First at the gates|Dawn prayers|Temple sprint",
        "Unbeliever|Passer-by|No detours",
    ),
    "key": (
        "Locksmith|Gatekeeper|Heavy key ring",
        "Jangling keys|Open up!|Quick fingers",
        "Locked out|Empty pockets|Knock instead",
    ),
    "scroll": (
        "Librarian|Bookworm|Map collector",
        "Stop the press|Fresh ink|Speed reader",
        "Own two eyes|No directions|By the stars",
    ),
    "horse": (
        "Horse whisperer|Stable hand|Fresh mounts",
        "Derby day|Full gallop|Round-up",
        "Sturdy boots|On foot|Long walk",
    ),
    "gem": (
        "Jeweller|Magpie|Crown jewels",
        "Gem rush|Prospector|Finders keepers",
        "Light purse|Simple tastes|All that glitters",
    ),
    "apple": (
        "Apple picker|Cider press|Full barrel",
        "Early harvest|Windfall|First pie",
        "Forbidden fruit|Sour apples|Let them hang",
    ),
    "carrot": (
        "Gardener|Root cellar|Green fingers",
        "Rabbit run|First pull|Market day",
        "Fussy eater|No vegetables|Left for the hares",
    ),
    "fish": (
        "Angler|Full nets|Smokehouse",
        "Catch of the day|First bite|Early tide",
        "Dry hooks|Let them swim|Landlubber",
    ),
}
_NEW_OBJECT = (
    "{Thing} seeker|{Thing} hunter|{Thing} collector",
    "{Thing} dash|{Thing} chase|{Thing} rush",
    "No {thing:plural}|Shun the {thing:plural}|Steer clear of {thing:plural}",
)
_TERRAINS = {
    "terrain": {
        "prairie": "Grass stains|Drover|Wide open",
        "water": "Old salt|Wet feet|Sea legs",
        "desert": "Sand in the boots|Nomad|Sunburn",
        "mountain": "Mountaineer|Thin air|Rock and rope",
        "": "{Thing} trekker|{Thing} rover|{Thing} veteran",
    },
    "shore": {
        "prairie": "Hedge walker|Along the fence|Field's edge",
        "water": "Beachcomber|Towpath|Skimming stones",
        "desert": "Edge of the dunes|Last shade|Desert's doorstep",
        "mountain": "In the foothills|Base camp|Under the cliffs",
        "": "{Thing} watcher|{Thing} skirter|{Thing} fringe",
    },
    "areas": {
        "prairie": "Meadow hopper|Wild flowers|Greener grass",
        "water": "Lake spotter|A dip in each|Pond hopper",
        "desert": "Dune tourist|Sand samples|Caravan stops",
        "mountain": "Peak bagger|Summit flags|Cairn builder",
        "": "{Thing} spotter|{Thing} hopper|{Thing} survey",
    },
    "whole_areas": {
        "prairie": "Haymaker|Every blade|Clean sweep",
        "water": "Deep soundings|Shore to shore|Lake keeper",
        "desert": "Every last grain|Sand sifter|Dune warden",
        "mountain": "King of the hill|Every crag|Range finder",
        "": "{Thing} master|{Thing} warden|{Thing} keeper",
    },
}
_OTHERS = {
    "surrounded_villages": "Town planner|Ring road|Village green",
    "corners": "Far corners|Ends of the earth|Cornerstone",
    "full_lines": "Highway builder|Coast to coast|Straight through",
    "longest_line": "As the crow flies|Beeline|Ruler straight",
    "largest_square": "Land claim|Homestead|Fair and square",
    "every_tile": "Grand tour|Well travelled|Globetrotter",
    "covered_terrains": "No stone unturned|Surveyor|Completist",
    "rim": "Border patrol|Outer limits|Round the edge",
    "edges": "Compass rose|Horizon chaser|Off the chart",
    "every_terrain": "All-rounder|Any weather|Well shod",
}
_SURROUNDED = "{Thing} guard|{Thing} watch|{Thing} circle"
_PAIR = "{Thing} and {other}|{Thing} meets {other}|{Thing} with {other}"
_LARGER_SET = "Picnic basket|Square meal|Mixed bag"
_ANY_SET = "Full cargo|One of each|Mixed bag"


def card_name(measure: Measure, scoring: Scoring, catalogue: Catalogue, random: Random) -> str:
    return spelled(random.choice(name_patterns(measure, scoring)), measure, catalogue)


def name_patterns(measure: Measure, scoring: Scoring) -> list[str]:
    return _patterns(measure, scoring, next(iter(subjects_of(measure)), "")).split("|")


def any_subject_patterns(measure: Measure, scoring: Scoring) -> list[str]:
    """Those that suit an object or a terrain, whatever it is."""
    return _patterns(measure, scoring, "").split("|")


def spelled(pattern: str, measure: Measure, catalogue: Catalogue) -> str:
    """In English, as a pack's file has it."""
    entries = {**catalogue.terrains, **catalogue.objects}
    if not (things := [entries[id] for id in subjects_of(measure)]):
        return pattern
    plural = getattr(things[0], "names", "")
    return pattern.replace(":plural", "s").format(
        Thing=things[0].title, things=plural, other=things[-1].name
    )


def all_patterns() -> Iterator[str]:
    groups = [*_OBJECTS.values(), _NEW_OBJECT, *(own.values() for own in _TERRAINS.values())]
    groups += [_OTHERS.values(), (_SURROUNDED, _PAIR, _LARGER_SET, _ANY_SET)]
    return (name for group in groups for names in group for name in names.split("|"))


def _patterns(measure: Measure, scoring: Scoring, subject: str) -> str:
    if isinstance(measure, TerrainMeasure):
        return _TERRAINS[measure.kind].get(subject, _TERRAINS[measure.kind][""])
    if not isinstance(measure, ObjectMeasure):
        return _OTHERS[measure.kind]
    collector, race, without = _OBJECTS.get(subject, _NEW_OBJECT)
    larger = _LARGER_SET if subject else _ANY_SET
    return {
        "surrounded": _SURROUNDED,
        "sets": _PAIR if len(measure.objects) == 2 else larger,
        "objects": {Avoid: without, Race: race}.get(type(scoring), collector),
    }[measure.kind]
