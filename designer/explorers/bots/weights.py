"""How a bot weighs what the rules offer. Every value in points comes from the rules in play."""

from designer.playtesting.records import Record


class Weights(Record):
    """A "worth" scales what crossing a goal gains, and a "lure" how it draws from afar."""

    decay: float  # What is left of a lure after one step within a terrain,
    border_decay: float  # after a step on to another terrain,
    locked_decay: float  # and again if that step is on to an object that needs another.
    pull: float
    fade: float  # With this many turns left, lures are down to half.
    cashing: float  # How much of a goal's lure is given up by crossing it.
    scroll_yield: float  # The share of what is near on a terrain that a scroll's cross may bring.
    gem_lure: float
    gem_hope: float
    provision_worth: float
    provision_hope: float
    provision_lure: float
    provision_hurry: float
    provision_later: float
    provision_waste: float
    provision_delay: float
    supply_worth: float
    supply_lure: float
    spare_supply: float
    locked_race_worth: float
    race_lure: float
    locked_lure: float
    race_hurry: float
    place_bonus_worth: float
    village_worth: float
    village_lure: float
    village_wait: float
    worst_worth: float
    worst_lag: float
    scroll_worth: float
    scroll_lure: float
    scroll_price: float
    ride_worth: float
    ride_lure: float
    spite: float
    card_worth: float
    card_lure: float
    card_travel: float
    card_pace: float
    card_hurry: float
    avoid_cost: float
    points_worth: float
    points_lure: float
    harm_worth: float
    harm_decay: float  # What is left of a lure after each point lost on the way.
    open_race_worth: float
    regret: float  # For spending a supply on less than its best use.
    bonus_worth: float
    bonus_lure: float
    pace_worth: float
    pace_lure: float
    pace_crowding: float
    reveal_worth: float
    reveal_lure: float
    cost_aversion: float  # How much of each cross beyond the first a costly terrain is charged.
    each_scoring: float  # Makes up for `card_worth` where a scoring pays for every step.


# benchmarks/tune_bot.py finds these: first those that the box's game uses, then the others.
FOR_THE_BOX = {
    "decay": 0.696,
    "border_decay": 0.672,
    "locked_decay": 0.831,
    "pull": 2.38,
    "fade": 1.075,
    "cashing": 0.68,
    "gem_lure": 1.27,
    "gem_hope": 0.585,
    "provision_worth": 0.91,
    "provision_hope": 1.039,
    "provision_lure": 0.924,
    "provision_hurry": 0.565,
    "provision_later": 0.364,
    "provision_waste": 2.808,
    "provision_delay": 0.866,
    "supply_worth": 0.315,
    "supply_lure": 0.956,
    "spare_supply": 0.66,
    "locked_race_worth": 0.31,
    "race_lure": 0.801,
    "locked_lure": 0.272,
    "race_hurry": 0.5,
    "place_bonus_worth": 2.8,
    "village_worth": 0.73,
    "village_lure": 0.78,
    "village_wait": 0.537,
    "worst_worth": 1.13,
    "worst_lag": 0.518,
    "scroll_worth": 2.901,
    "scroll_lure": 1.48,
    "scroll_price": 6.9,
    "ride_worth": 1.895,
    "ride_lure": 1.492,
    "spite": 1.0,
    "card_worth": 0.396,
    "card_lure": 0.41,
    "card_travel": 0.434,
    "card_pace": 0.886,
    "card_hurry": 0.5,
    "avoid_cost": 0.659,
}
FOR_ELEMENTS = {
    "points_worth": 0.699,
    "points_lure": 0.556,
    "harm_worth": 1.0,
    "harm_decay": 0.78,
    "open_race_worth": 0.961,
    "regret": 1.818,
    "bonus_worth": 1.152,
    "bonus_lure": 1.351,
    "pace_worth": 0.578,
    "pace_lure": 1.002,
    "pace_crowding": 0.608,
    "reveal_worth": 0.354,
    "reveal_lure": 0.557,
    "cost_aversion": 0.742,
    "each_scoring": 1.858,
}
# This buys speed, and is as low as costs next to no points.
FOR_SPEED = {"scroll_yield": 0.55}
TUNED = FOR_THE_BOX | FOR_ELEMENTS | FOR_SPEED
