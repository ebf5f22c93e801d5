"""What bots found out about a pack holds for every pack that plays the same."""

import re
from typing import Any

from designer.documents.model import Document
from designer.playtesting.report import Report
from designer.playtesting.variant_rules import LABELS
from designer.web.store.folder import stamp_of

REPORT, REPORT_PAGE, TUNING = "report.json", "report.html", "tuning.json"

_WHOLE_PLAYTEST = re.compile(r"designer playtest \S+ --effort \w+ --seed \d+")
_NOT_PLAYED = (
    *LABELS,
    *("skin", "picture", "text", "gender"),
    *("plural", "icon", "colour", "difficulty", "regions", "seed", "effort", "priced_for"),
)


def is_verdict_on(report: Report, pack: Document) -> bool:
    """Whether it is a whole playtest of this very pack, as `make` and `share` write one."""
    grounds = report.evidence
    is_whole = grounds and _WHOLE_PLAYTEST.fullmatch(grounds.command or "")
    return bool(grounds and is_whole and grounds.content == pack.digest())


def play_stamp(pack: Document) -> str:
    """The same whatever things are called."""
    value = pack.to_json()
    if brief := getattr(pack, "brief", None):  # A later release may add keys, with defaults.
        value["brief"] = brief.model_dump(mode="json", exclude_defaults=True)
    seats = {own["name"]: seat for seat, own in enumerate(value.get("characters", ()))}

    def played(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(played, value))
        if not isinstance(value, dict):
            return value
        return {
            key: seats.get(own, own) if key == "character" else played(own)
            for key, own in sorted(value.items())
            if key not in _NOT_PLAYED
        }

    return stamp_of(played(value))
