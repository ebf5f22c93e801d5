"""The files that come with designer."""

from pathlib import Path


def shipped(name: str) -> Path:
    """A file from the top of the checkout, which a wheel holds inside the package."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).exists() else package.parent / name
