"""How a game meets the shared tools for comparing and tuning."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Protocol, Self

from designer.documents.model import Document
from designer.documents.problems import ContentError, quoted, suggestion
from designer.documents.spreadsheets import Value
from designer.playtesting.comparison import Difference
from designer.playtesting.effort import Effort
from designer.playtesting.metrics import Metric
from designer.playtesting.records import Array
from designer.playtesting.report import Report
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns, Estimate, Tally, batches, tally
from designer.playtesting.workers import Workers

Settings = dict[str, Any]
"""Rules as the JSON value that their file holds."""

Dial = Sequence[Mapping[str, int | Sequence[int]]]
"""Something about the rules that a tuner may try, as the settings for each position of it."""

NoteRows = Callable[[Iterable[Sequence[Value]]], object]
"""Is given a row for each player of each game of the main table, in order."""

KeepReplay = Callable[[int, Document], object]
"""Is given the number and the replay of each game of the main table."""


class Experiment(Protocol):
    """A table of bots whose rules can be changed. A game's number fixes its deal."""

    @property
    def settings(self) -> Settings: ...

    @property
    def metrics(self) -> Mapping[str, Metric]: ...

    @property
    def batch(self) -> int: ...

    def varied(self, changes: Settings) -> Self:
        """The same table under these rules. Raises ContentError if they make no game."""

    def dials(self, aimed_at: Collection[str]) -> Sequence[Dial]:
        """What is worth trying, for goals on these metrics."""

    def observe(self, games: range) -> Columns: ...

    def differences(self, original: Self) -> Iterable[Difference]:
        """Each rule, card and drawing that is not the original's."""


class PlaytestSetup(Experiment, Protocol):
    """An experiment with all else that the jobs ask of a game's content."""

    @property
    def name(self) -> str: ...

    @property
    def bots(self) -> tuple[str, ...]:
        """The name of each seat's."""

    @property
    def header(self) -> Sequence[str]:
        """The names of the columns that `playtest` notes."""

    @property
    def parts(self) -> Sequence[str]:
        """The scoring parts that add up to a total, if people can tell them apart."""

    def scores(self, games: range) -> dict[str, Array]:
        """A row for each game and a column for each seat: "total" and each part.

        "minutes" has one column, and so has "rounds" if they vary.
        """

    def games_for(self, effort: Effort) -> int:
        """How many games at the main table give this effort's precision."""

    def playtest(
        self,
        games: int,
        sampler: Sampler,
        effort: Effort | None,
        note: NoteRows | None = None,
        keep: KeepReplay | None = None,
    ) -> Report:
        """Every measure that the effort allows or, with none, those of this table alone."""

    def record(self, number: int) -> Document: ...

    def pdf(self, kit: Any, printer: Any, workers: Workers) -> bytes: ...


def measure(workers: Workers, step: str, variants: Sequence[Experiment], games: range) -> Tally:
    """Every variant on the same deals, so that differences between them are paired."""

    def observe(numbers: range) -> Columns:
        return labelled(variant.observe(numbers) for variant in variants)

    return tally(workers, step, observe, batches(len(games), variants[0].batch, games.start))


def labelled(observed: Iterable[Columns]) -> Columns:
    """Several variants' columns as one, for `estimate`."""
    return {
        f"{n} {name}": own for n, columns in enumerate(observed) for name, own in columns.items()
    }


def estimate(means: Tally, variant: int, metric: Metric) -> Estimate:
    """From what `measure` gave. What a variant never observes, it has none of."""

    def mean(column: str) -> Estimate:
        name = f"{variant} {column}"
        return means[name] if name in means.names else means[next(iter(means.names))] * 0

    return metric.formula(mean)


def setting(settings: Settings, path: str) -> Any:
    """The value at a dotted path such as "temples.points", or "temples.points.0" for one item.

    An item with an id or a kind also goes by that, as in "elements.objects.boat.effects.pace".
    """
    value: Any = settings
    for step in path.split("."):
        if step not in (keys := _keys(value)):
            raise ContentError(f"{quoted(path)} is not a setting. {suggestion(step, keys)}")
        value = value[keys[step]]
    return value


def number_paths(settings: Any, lead: str) -> list[str]:
    """The path of every number and list of numbers under the path `lead`."""
    value = setting(settings, lead)
    if tunable(settings, lead):
        return [lead] if value != [] else []
    steps = list(_keys(value))[: len(value)] if isinstance(value, list | dict) else []
    return [path for step in steps for path in number_paths(settings, f"{lead}.{step}")]


def _keys(value: Any) -> dict[str, Any]:
    """Each step that a path may take into the value, with its key or its index."""
    if not isinstance(value, list):
        return {key: key for key in value} if isinstance(value, dict) else {}
    named = {
        str(item.get("id", item.get("kind"))): n
        for n, item in enumerate(value)
        if isinstance(item, dict)
    }
    return named | {str(index): index for index in range(len(value))}


def tunable(settings: Settings, path: str) -> bool:
    value = setting(settings, path)
    return all(type(item) is int for item in (value if isinstance(value, list) else [value]))


def with_setting(settings: Any, path: str, value: Any) -> Any:
    step, _, rest = path.partition(".")
    key = _keys(settings).get(step, step)
    changed = settings.copy()
    changed[key] = with_setting(settings[key], rest, value) if rest else value
    return changed
