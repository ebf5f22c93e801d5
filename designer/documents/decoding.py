"""Bytes to text."""

import re
from math import inf

from charset_normalizer import CharsetMatch, from_bytes

from designer.documents.problems import ContentError, warn

# Lowest first. The library's own favourite garbles short UTF-8 with an emoji or a symbol in it.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_PADDING = "\x1a\0"
_SAVE_AS = 'Save it as UTF-8: in Excel, that is "CSV UTF-8".'


def decoded(data: bytes) -> str:
    """Text as Notepad or Excel saves it, with plain line ends."""
    reading = min(from_bytes(data, threshold=inf, cp_isolation=[*_RANKS]), key=_rank, default=None)
    text = str(reading).rstrip(_PADDING)
    if not text.strip():
        raise ContentError("The file is empty. Save it again with its content.")
    if reading is None or "\0" in text or not re.search("[\r\n -~]", text):
        raise ContentError(f"This is not text in an encoding that can be read. {_SAVE_AS}")
    if reading.encoding == "cp1252":
        warn(
            f"This is not UTF-8, so it is read as Windows-1252, which may garble names. {_SAVE_AS}"
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _rank(reading: CharsetMatch) -> tuple[bool, int]:
    return "\0" in str(reading).rstrip(_PADDING), _RANKS[reading.encoding]
