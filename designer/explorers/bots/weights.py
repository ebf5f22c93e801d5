"""How a bot weighs what the rules offer. Every value in points comes from the rules in play."""

from designer.playtesting.records import Record


class Weights(Record):
    """A "worth" scales what crossing a goal gains, and a "lure" how it draws from afar."""

    decay: float  # What is left of a lure after one step within a terrain,
    border_decay: float  # after a step on to another terrain,
    temple_decay: float  # and again if that step is on to a temple.
    pull: float
    fade: float  # With this many turns left, lures are down to half.
    cashing: float  # How much of a goal's lure is given up by crossing it.
    room: float  # The worth of each new space that a cross comes to lie beside.
    gem_lure: float
    gem_hope: float
    provision_worth: float
    provision_hope: float
    provision_lure: float
    provision_hurry: float
    provision_later: float
    provision_waste: float
    provision_delay: float
    key_worth: float
    key_lure: float
    spare_key: float
    temple_worth: float
    temple_lure: float
    locked_lure: float
    temple_hurry: float
    bonus_worth: float
    village_worth: float
    village_lure: float
    village_wait: float
    worst_worth: float
    worst_lag: float
    scroll_worth: float
    scroll_lure: float
    scroll_price: float
    horse_worth: float
    horse_lure: float
    spite: float
    card_worth: float
    card_lure: float
    card_travel: float
    card_pace: float
    card_hurry: float
    avoid_cost: float


# benchmarks/tune_bot.py finds these.
TUNED = {
    "decay": 0.75,
    "border_decay": 0.6,
    "temple_decay": 0.7,
    "pull": 1.0,
    "fade": 1.5,
    "cashing": 0.2,
    "room": 0.05,
    "gem_lure": 1.0,
    "gem_hope": 0.5,
    "provision_worth": 1.0,
    "provision_hope": 0.8,
    "provision_lure": 1.0,
    "provision_hurry": 0.5,
    "provision_later": 0.5,
    "provision_waste": 0.7,
    "provision_delay": 0.7,
    "key_worth": 0.5,
    "key_lure": 0.6,
    "spare_key": 0.6,
    "temple_worth": 0.7,
    "temple_lure": 0.7,
    "locked_lure": 0.3,
    "temple_hurry": 0.5,
    "bonus_worth": 1.5,
    "village_worth": 0.8,
    "village_lure": 0.7,
    "village_wait": 0.3,
    "worst_worth": 1.0,
    "worst_lag": 0.5,
    "scroll_worth": 1.5,
    "scroll_lure": 1.5,
    "scroll_price": 3.0,
    "horse_worth": 1.8,
    "horse_lure": 1.5,
    "spite": 1.0,
    "card_worth": 0.8,
    "card_lure": 0.8,
    "card_travel": 0.5,
    "card_pace": 0.8,
    "card_hurry": 0.5,
    "avoid_cost": 0.6,
}
