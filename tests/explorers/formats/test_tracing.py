"""Our own pictures of maps, as a camera might have seen them."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

import designer
from designer.explorers.art.terrain import FRAME, SPACE
from designer.explorers.formats.tracing import WHOLE_PICTURE
from tests.support import EXAMPLES, ROOT, run

CRAYONS = {"P": "#63b84c", "W": "#4a90d9", "D": "#f5d547", "M": "#8b6242"}


def photographed(page, corners, random, file):
    """Tilted, blurred, tinted, unevenly lit and noisy. Gives where the corners went."""
    size = np.array([1300, 1100])
    seen = np.array(
        [[0.5 + (own - 0.5) * random.uniform(0.62, 0.88) for own in at] for at in WHOLE_PICTURE]
    )
    equations = [
        row
        for (x, y), (u, v) in zip(seen * size, corners, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    tilt = np.linalg.solve(equations, np.ravel(corners)).tolist()
    photo = page.transform(tuple(size), Image.PERSPECTIVE, tilt, Image.BICUBIC, fillcolor="#70553a")
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(2)), float)
    y, x = np.indices(pixels.shape[:2]) / 1200
    lamp = np.hypot(x - random.random(), y - random.random())
    light = (1 - 0.45 * lamp / lamp.max())[..., None] * [
        1,
        random.uniform(0.9, 1),
        random.uniform(0.8, 1),
    ]
    noise = np.random.default_rng(random.randrange(99)).normal(0, 4, pixels.shape)
    Image.fromarray((pixels * light + noise).clip(0, 255).astype(np.uint8)).save(file, quality=80)
    return [[own + random.uniform(-0.002, 0.002) for own in at] for at in seen]


def recovered(page, frame, terrain, seed, folder):
    width, height = page.size
    corners = [
        (frame, frame),
        (width - frame, frame),
        (width - frame, height - frame),
        (frame, height - frame),
    ]
    seen = photographed(page, corners, Random(seed), folder / "photo.jpg")
    size = {"rows": len(terrain), "columns": len(terrain[0])}
    found = designer.trace(folder / "photo.jpg", corners=seen, **size).terrain
    pairs = [own for own in zip("".join(terrain), "".join(found), strict=True) if own != ("-", "-")]
    return np.mean([one == other for one, other in pairs])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_printed_map_is_recovered(tmp_path, seed):
    sample = ROOT / "generated" / "explorers" / "pack.json"
    laid = (
        designer.lay_map(sample, seed=seed) if seed % 2 else designer.load(EXAMPLES / "heart.json")
    )
    page = Image.open(designer.convert(laid, tmp_path / "map.png", dpi=130)[0]).convert("RGB")
    frame = page.width * FRAME / (len(laid.terrain[0]) * SPACE + 2 * FRAME)
    assert recovered(page, frame, laid.terrain, seed, tmp_path) >= 0.95


@pytest.mark.parametrize(
    ("seed", "strokes", "width"), [(0, 60_000, 2), (1, 60_000, 2), (2, 9_000, 7)]
)
def test_scribbled_colours_are_recovered_and_bare_paper_is_no_space(tmp_path, seed, strokes, width):
    terrain, random = designer.load(EXAMPLES / "heart.json").terrain, Random(seed)
    pen = ImageDraw.Draw(
        page := Image.new("RGB", (50 * len(terrain[0]), 50 * len(terrain)), "white")
    )
    for _ in range(strokes):
        x, y = random.randrange(page.width), random.randrange(page.height)
        if colour := CRAYONS.get(terrain[y // 50][x // 50]):
            pen.line([(x - 4, y + 4), (x + 4, y - 4)], colour, width)
    assert recovered(page, 0, terrain, seed, tmp_path) >= 0.95


def test_the_command_traces_a_tile_and_refuses_what_frames_nothing(pack, tmp_path):
    [file] = designer.convert(pack, tmp_path / "tile.png", piece="tile:t1", dpi=100)
    done = run("trace", file, "--rows", 8, "--columns", 8, "--out", tmp_path / "map.json")
    assert done.returncode == 0 and all(row in done.stdout for row in pack.tiles[0].terrain)
    with pytest.raises(designer.ContentError, match="clockwise"):
        designer.trace(file, corners=WHOLE_PICTURE[::-1])
    Image.new("RGB", (400, 400), "#f0f0ea").save(file)
    with pytest.raises(designer.ContentError, match="blank"):
        designer.trace(file)
