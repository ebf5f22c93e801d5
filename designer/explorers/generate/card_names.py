"""Names for cards. Each has a few, so that two packs seldom share one."""

from random import Random

from designer.explorers.model.achievements import (
    Avoid,
    Measure,
    ObjectMeasure,
    Race,
    Scoring,
    TerrainMeasure,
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
    "{one} seeker|{one} hunter|{one} collector",
    "{one} dash|{one} chase|{one} rush",
    "No {many}|Shun the {many}|Steer clear of {many}",
)
_TERRAINS = {
    "terrain": {
        "prairie": "Grass stains|Drover|Wide open",
        "water": "Old salt|Wet feet|Sea legs",
        "desert": "Sand in the boots|Nomad|Sunburn",
        "mountain": "Mountaineer|Thin air|Rock and rope",
        "": "{} trekker|{} rover|{} veteran",
    },
    "shore": {
        "prairie": "Hedge walker|Along the fence|Field's edge",
        "water": "Beachcomber|Towpath|Skimming stones",
        "desert": "Edge of the dunes|Last shade|Desert's doorstep",
        "mountain": "In the foothills|Base camp|Under the cliffs",
        "": "{} watcher|{} skirter|{} fringe",
    },
    "areas": {
        "prairie": "Meadow hopper|Wild flowers|Greener grass",
        "water": "Lake spotter|A dip in each|Pond hopper",
        "desert": "Dune tourist|Sand samples|Caravan stops",
        "mountain": "Peak bagger|Summit flags|Cairn builder",
        "": "{} spotter|{} hopper|{} survey",
    },
    "whole_areas": {
        "prairie": "Haymaker|Every blade|Clean sweep",
        "water": "Deep soundings|Shore to shore|Lake keeper",
        "desert": "Every last grain|Sand sifter|Dune warden",
        "mountain": "King of the hill|Every crag|Range finder",
        "": "{} master|{} warden|{} keeper",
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
_SURROUNDED = "{one} guard|{one} watch|{one} circle"
_PAIR = "{one} and {other}|{one} meets {other}|{one} with {other}"
_LARGER_SET = "Picnic basket|Square meal|Mixed bag"


def card_name(measure: Measure, scoring: Scoring, catalogue: Catalogue, random: Random) -> str:
    def one_of(names: str) -> str:
        return random.choice(names.split("|"))

    if isinstance(measure, TerrainMeasure):
        names = _TERRAINS[measure.kind]
        title = catalogue.terrains[measure.terrain].title
        return one_of(names.get(measure.terrain, names[""])).format(title)
    if not isinstance(measure, ObjectMeasure):
        return one_of(_OTHERS[measure.kind])
    first, *others = (catalogue.objects[thing] for thing in measure.objects)
    collector, race, without = _OBJECTS.get(first.id, _NEW_OBJECT)
    options = {
        "surrounded": _SURROUNDED,
        "sets": _PAIR if len(others) == 1 else _LARGER_SET,
        "objects": {Avoid: without, Race: race}.get(type(scoring), collector),
    }[measure.kind]
    other = others[0].name if others else ""
    return one_of(options).format(one=first.title, many=first.names, other=other)
