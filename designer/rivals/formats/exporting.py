"""All of a game's cards as one list, by the file's extension."""

from collections.abc import Iterator
from pathlib import Path

from designer.documents.lists import list_bytes
from designer.rivals.formats.importing import COLUMNS
from designer.rivals.model.cards import Cards


def exported(content: Cards, path: Path) -> dict[Path, bytes]:
    return {path: list_bytes("Cards", list(_rows(content)), path.suffix)}


def _rows(cards: Cards) -> Iterator[list[str]]:
    yield list(COLUMNS)
    for deck in cards.model_dump().values():
        for card in deck:
            card |= {f"special {key}": value for key, value in card.get("special", {}).items()}
            card["how many"] = card.get("amount", "")
            yield [str(card.get(column, "")) for column in COLUMNS]
