"""Names for a board's places, to suit what and where each is."""

from collections.abc import Iterator
from random import Random

# By a kind of space or, for a dead end, by its region.
_NAMES = {
    "village": "Port Fortune, Landfall, New Haven, Safe Harbour",
    "prison": "Fort Sorrow, Castle Grim, The Old Keep",
    "boat": "Pearl Quay, Gull Landing, Spice Wharf, Turtle Bay, Coral Cove, Driftwood Pier",
    "anchor": "Smugglers' Cove, Shipwreck Beach, Lonely Sands",
    "rail": "Last Halt, Copper Mine, Timber Camp",
    "parachute": "Lost Valley, Hidden Plateau, Windy Clearing",
    "A": "Overgrown Temple, Orchid Hollow, Giant's Tree, Whispering Grove",
    "B": "Dry Well, Sun Stones, Lion Rock, Old Watering Hole",
    "C": "Eagle's Nest, Echo Gorge, Crystal Cave, Thunder Peak",
    "D": "Sunken Ruins, Heron Point, Misty Mire, Firefly Pool",
}


def place_names(random: Random) -> dict[str, Iterator[str]]:
    """Each sort's names, in a new order."""
    listed = {sort: own.split(", ") for sort, own in _NAMES.items()}
    return {sort: iter(random.sample(own, len(own))) for sort, own in listed.items()}


def names() -> list[str]:
    """For a translator."""
    return [name for own in _NAMES.values() for name in own.split(", ")]
