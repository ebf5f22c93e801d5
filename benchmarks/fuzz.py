"""Feeds one reader damaged files, and keeps each that gives anything but a result or a clear error.

python -m benchmarks.fuzz json|grid|cards|rivals|xlsx|ods|tiled SECONDS FOLDER
"""

import re
import shutil
import sys
import time
import traceback
import warnings
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import designer
from tests.support import EXAMPLES, FAULTS, SAVED

SEEDS = {
    "json": [
        f"{name} json"
        for name in ("map", "rules", "achievements", "brief", "pack", "replays/legal-05")
    ],
    "grid": ["tile csv", "tile txt", "map tsv", "map txt"],
    "cards": ["achievements csv", "achievements tsv"],
    "rivals": [
        f"../released/version-1/rivals-{name}" for name in ("cards csv", "pack json", "replay json")
    ],
    "xlsx": ["tile xlsx", "achievements xlsx", "pack xlsx"],
    "ods": [],
    "tiled": ["tile tmx", "tile tmj", "map tmx", "map tmj"],
}
AS_SAVED = {  # Seeds that other programs wrote.
    "grid": ["name-note-moved.csv"],
    "cards": ["impossible-cards.csv", "windows-1251.csv"],
    "rivals": ["amount-and-copies.csv", "euros.csv", "misspelt-header.csv", "hidden-space.json"],
    "xlsx": ["*.xlsx"],
    "ods": ["*.ods"],
    "tiled": ["*.tm[jx]", "*.tj"],
}
_READ = r"xl/|content|styles"
PIECES = [
    *(bytes([byte]) for byte in b"\"',;\t\n \\{}[]<>?=\0\xff"),
    *b'-1 0 1e999 2.5 99999999999999999999 null true [] {} ""'.split(),
    *b"W PK gem tile \\ud800 \xc2\xb2".split(),
]


def damaged(data: bytes, random: Random) -> bytes:
    if data.startswith(b"PK\3\4") and random.random() < 0.95:
        source, file = ZipFile(BytesIO(data)), BytesIO()
        victim = random.choice([name for name in source.namelist() if re.match(_READ, name)])
        with ZipFile(file, "w") as target:
            for name in source.namelist():
                target.writestr(
                    name,
                    damaged(source.read(name), random) if name == victim else source.read(name),
                )
        return file.getvalue()
    words = re.findall(rb'"\w*"|[\w.]+|[^\w.]', data)
    for _ in range(random.choice([1, 1, 2, 3, 8])):
        values = [index for index, word in enumerate(words) if re.search(rb"\w", word)]
        at = (
            random.choice(values)
            if values and random.random() < 0.7
            else random.randrange(len(words))
        )
        other = random.choice(words)
        options = [
            [random.choice(PIECES)],
            [other],
            [b""],
            [words[at], other],
            words[at : at + 40] * 2,
        ]
        words[at : at + random.choice([1, 1, 1, 1, 30])] = random.choice(options)
    return b"".join(words)


def main(reader: str, seconds: float, folder: Path) -> None:
    warnings.simplefilter("ignore")
    seeds = []
    for number, (name, suffix) in enumerate(map(str.split, SEEDS[reader])):
        path = folder / f"{reader}-{number}.{suffix}"
        designer.convert(EXAMPLES / f"{name}.json", path, force=True)
        seeds.append((path, path.read_bytes()))
    for source in (FAULTS, SAVED):
        for pattern in (*AS_SAVED.get(reader, ()), "*.tsj"):
            copies = [Path(shutil.copy(file, folder)) for file in source.glob(pattern)]
            seeds += [(copy, copy.read_bytes()) for copy in copies if pattern != "*.tsj"]
    random, end, tried, faults = Random(0), time.monotonic() + seconds, 0, set()
    slowest = 0.0
    while time.monotonic() < end:
        path, data = random.choice(seeds)
        path.write_bytes(damaged(data, random))
        tried, started = tried + 1, time.monotonic()
        try:
            designer.load(folder / "by-tiled-template.tmx" if path.suffix == ".tj" else path)
        except designer.ContentError:
            pass
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            if (
                fault := f"{type(error).__name__} at {where.filename}:{where.lineno}"
            ) not in faults:
                faults.add(fault)
                print(
                    fault, path.rename(path.with_stem(f"fault-{reader}-{len(faults)}")), flush=True
                )
        slowest = max(slowest, time.monotonic() - started)
        path.write_bytes(data)  # Another seed may name it.
    print(f"{reader}: {tried:,} files, {len(faults)} kinds of fault, slowest {slowest:.1f} s")


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]), Path(sys.argv[3]))
