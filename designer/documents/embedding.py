"""Pictures inside a document, as data URLs, so that it travels as one file."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from designer.documents import limits
from designer.documents.problems import ContentError, Place, Problem, quoted

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS = {"icon": 480, "picture": 900, "back": 1100, "cover": 2200}
"""The keys that hold pictures, and the longer side that their largest use needs."""

_URL = re.compile(r"data:image/([\w+]+);base64,")
_FILE_NAME = re.compile(r".+\.[A-Za-z]{3,4}")
_ROOM = 0.9 * limits.FILE_BYTES
_JPEG_QUALITY = 88


def is_embedded(picture: str) -> bool:
    return picture.startswith("data:")


def is_file_name(picture: str) -> bool:
    return not is_embedded(picture) and bool(_FILE_NAME.fullmatch(picture.strip()))


def is_picture(value: str) -> bool:
    return is_embedded(value) or is_file_name(value)


def embedded(data: bytes, key: str) -> str:
    """A picture's file as the value of this key: upright, and no larger than is useful."""
    from designer.documents.pictures import any_picture_in

    kind, data = compact(any_picture_in(data, PIXELS[key]))
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def compact(picture: "Image") -> tuple[str, bytes]:
    """As PNG, or as JPEG if that is smaller and nothing is transparent."""
    is_opaque = picture.getchannel("A").getextrema()[0] == 255
    files = {"png": BytesIO()} | ({"jpeg": BytesIO()} if is_opaque else {})
    for kind, file in files.items():
        (picture.convert("RGB") if is_opaque else picture).save(file, kind, quality=_JPEG_QUALITY)
    kind = min(files, key=lambda own: files[own].tell())
    return kind, files[kind].getvalue()


@lru_cache(256)
def unpacked(url: str) -> "Image":
    from designer.documents.pictures import any_picture_in

    return any_picture_in(_bytes_in(url), max(PIXELS.values()))


def pictures_in(value: Any, place: Place = ()) -> Iterator[tuple[dict[str, Any], str, Place]]:
    """For each in a JSON value: the object that holds it, its key, and its place."""
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(value, dict) and isinstance(inner, str) and _plain(step) in PIXELS:
                yield value, str(step), (*place, _plain(step))
            else:
                yield from pictures_in(inner, (*place, step))


def embed_files(value: Any, file_named: Callable[[str], bytes | None]) -> Iterator[Problem]:
    """Puts each picture in place of its file's name, and gives those that are not there.

    Raises for one that is damaged or too large.
    """
    done: dict[tuple[str, str], str] = {}
    size = 0
    for holder, key, place in pictures_in(value):
        name = holder[key].strip()
        try:
            if is_embedded(name):
                unpacked(name)
            elif (name, key) in done:
                holder[key] = done[name, key]
            elif is_file_name(name) and (data := file_named(name)) is not None:
                holder[key] = done[name, key] = embedded(data, _plain(key))
            elif is_file_name(name):
                mend = "Save it beside this file, or upload the two together."
                yield Problem(f"The picture {quoted(name)} is not there. {mend}", place)
        except ContentError as error:
            which = "" if is_embedded(name) else f"{quoted(name)}: "
            raise ContentError(Problem(f"{which}{error}", place)) from None
        if (size := size + len(holder[key])) > _ROOM:
            said = f"With this, the pictures pass the limit of {limits.FILE_BYTES // 10**6} MB."
            raise ContentError(Problem(f"{said} Use fewer.", place))


def set_beside(value: Any, file: Path) -> dict[Path, bytes]:
    """Puts a file's name in place of each picture, for a format that cannot hold one."""
    paths: dict[str, Path] = {}
    for holder, key, _ in pictures_in(value):
        if kind := _URL.match(holder[key]):
            name = f"{file.stem}-picture-{len(paths) + 1}.{kind[1].partition('+')[0]}"
            holder[key] = paths.setdefault(holder[key], file.with_name(name)).name
    return {path: _bytes_in(url) for url, path in paths.items()}


def _plain(key: str | int) -> str:
    return str(key).strip().casefold()


def _bytes_in(url: str) -> bytes:
    try:
        return b64decode(url.partition(";base64,")[2])
    except ValueError:
        raise ContentError("This picture is damaged. Name its file here instead.") from None
