"""Seeds: drawn when none is given, and split so that each step has deals of its own."""

import hashlib
import secrets


def chosen(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def derived(seed: int, *purpose: object) -> int:
    digest = hashlib.sha256(repr((seed, *purpose)).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
