"""The sizes past which input is refused."""

from designer.documents.problems import ContentError

FILE_BYTES = 20_000_000
NESTING = 50
CARDS = 2_000
NAME_LENGTH = 200
PIXELS = 60_000_000
CELLS = 100_000
PROBLEMS_LISTED = 200


def too_large(what: str) -> ContentError:
    return ContentError(f"{what} is past the limit of {FILE_BYTES // 10**6} MB. Make it smaller.")


def too_deep() -> ContentError:
    return ContentError(f"The file is nested past the limit of {NESTING} levels. Flatten it.")
