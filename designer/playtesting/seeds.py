"""Seeds: drawn when none is given, and split so that each step has deals of its own."""

import hashlib
import secrets

from designer.documents.problems import ContentError


def chosen(seed: int | None) -> int:
    if seed is not None and not 0 <= seed < 2**63:
        raise ContentError(f"The seed must be a whole number from 0 to {2**63 - 1}.")
    return secrets.randbelow(1_000_000) if seed is None else seed


def derived(seed: int, *purpose: object) -> int:
    digest = hashlib.sha256(repr((seed, *purpose)).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
