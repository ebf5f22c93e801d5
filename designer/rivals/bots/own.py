"""Bots that users write in plain Python."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from designer.documents.problems import ContentError, counted
from designer.rivals.bots.match import Match
from designer.rivals.engine.choices import RivalsChoice
from designer.rivals.engine.view import RivalsView

OwnBot = Callable[[RivalsView], RivalsChoice] | type[Any]
"""Gives one of a view's choices. A class has an instance, which does so, for each seat and game."""


def named(bots: Sequence[Any], taken: Sequence[str]) -> list[str]:
    """Two bots have one name only if they are one bot, and none has a name that is taken."""
    names: list[str] = []
    for seat, bot in enumerate(bots):
        name = getattr(bot, "__name__", type(bot).__name__) if callable(bot) else bot
        if (first := bots.index(bot)) < seat:
            name = names[first]
        elif callable(bot) and name in (*taken, *names):
            name = f"{name} {seat + 1}"
        names.append(name)
    return names


class SeatedBot:
    """One user's bot, in one seat of one game."""

    def __init__(self, name: str, bot: OwnBot, seed: int) -> None:
        self._name, self._random = name, Random(seed)
        self._choose: Callable[[RivalsView], object] = bot() if isinstance(bot, type) else bot
        if not callable(self._choose):
            raise ContentError(f"The bot {name} cannot be called. Give it __call__(self, view).")

    def choose(self, match: Match) -> None:
        view = replace(match.view(match.mover), random=self._random)
        choice = self._choose(view)
        if not (isinstance(choice, RivalsChoice) and choice in view.choices):
            what = (
                f"a {choice.kind} that is not open now" if isinstance(choice, RivalsChoice) else ""
            )
            when = f"after rolling {sum(view.dice)}" if view.dice else "before the dice"
            raise ContentError(
                f"Round {view.round}, {when}: the bot {self._name} gave {what or repr(choice)}."
                f" Return one of view.choices, which has {counted(len(view.choices), 'choice')}."
            )
        match.choose(choice)
