"""Whole numbers as people type them: 3, 3.0, 2x, $1,200, 1.200 € or 1 200."""

import re
import unicodedata
from contextlib import suppress

from babel.numbers import NumberFormatError, parse_decimal

_LARGEST = 10**15


def whole_numbers(typed: str, *, is_number: bool = False) -> list[int]:
    """What it could mean: nothing, one number, or two for such as 2.000.

    With `is_number`, a spreadsheet wrote it, so a full stop is a decimal point.
    """
    signs = [letter for letter in typed[:50] if unicodedata.category(letter) == "Sc"]
    bare = "".join(letter for letter in typed[:50] if letter not in signs).replace("−", "-")
    bare = re.sub(r"(?i)^(?:[x×]|eur|usd)|(?:[x×]|eur|usd|[.,][-–])$", "", bare.strip()).strip()
    bare = re.sub(r"^\+\s*|\s*\+$", "", bare)
    bare = re.sub(r"(?<=\d)(?:\s+|['’])(?=\d{3})", "," if "," not in bare else ".", bare)
    found = set()
    for locale in ("en",) if is_number else ("en", "de"):
        with suppress(NumberFormatError, ArithmeticError):
            number = parse_decimal(bare, locale, strict=True)
            if " " not in bare and abs(number) < _LARGEST and number == int(number):
                found.add(int(number))
    # Nobody gives money three decimals, and "2,000" has always been two thousand.
    return sorted(found, key=abs)[-1:] if signs or "," in bare else sorted(found, key=abs)
