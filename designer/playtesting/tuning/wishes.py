"""Goals in a few plain words, such as "shorter, and just as tense"."""

import re

from designer.documents.problems import ContentError, listed, quoted
from designer.playtesting.tuning.goals import Goal

_WISHES = {
    "shorter": ("minutes", 0.75),
    "much shorter": ("minutes", 0.5),
    "half as long": ("minutes", 0.5),
    "two thirds as long": ("minutes", 2 / 3),
    "longer": ("minutes", 1.25),
    "as long": ("minutes", 1),
    "as tense": ("comebacks", 1),
    "tenser": ("comebacks", 1.2),
    "more comebacks": ("comebacks", 1.2),
    "fewer comebacks": ("comebacks", 0.8),
    "closer": ("closeness", 0.85),
    "as close": ("closeness", 1),
    "higher scores": ("mean_score", 1.25),
    "lower scores": ("mean_score", 0.75),
    "same scores": ("mean_score", 1),
}
_FILLERS = {"a", "about", "game", "games", "just", "the"}


def goals_in(wish: str) -> dict[str, Goal]:
    goals: dict[str, Goal] = {}
    for part in re.split(r"[,;]|\b(?:and|but|with)\b", wish.casefold()):
        words = " ".join(word for word in re.findall(r"\w+", part) if word not in _FILLERS)
        if minutes := re.fullmatch(r"([1-9]\d{0,2}) ?min(?:ute)?s?", words):
            metric, goal = "minutes", Goal(value=int(minutes[1]))
        elif words in _WISHES:
            metric, goal = _WISHES[words][0], Goal(times=_WISHES[words][1])
        elif words or not (goals or wish.strip(" ,;")):
            known = listed(map(quoted, ("20 minutes", *_WISHES)), "or")
            raise ContentError(f"{quoted(part.strip())} is not a wish that we know. Use {known}.")
        else:
            continue
        if goals.setdefault(metric, goal) != goal:
            raise ContentError(f"{quoted(wish)} asks for two things of the {metric}. Keep one.")
    return goals
