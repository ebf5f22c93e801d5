"""Working with colours that are written as #rrggbb."""

_LUMA = (0.299, 0.587, 0.114)


def blended(colour: str, other: str, share: float) -> str:
    """The colour with this share of the other in it."""
    pairs = zip(_parts(colour), _parts(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def lightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    return sum(weight * part for weight, part in zip(_LUMA, _parts(colour), strict=True)) / 255


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
