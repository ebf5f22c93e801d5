import pytest
from hypothesis import HealthCheck, settings

import designer
from designer.explorers.measures import printed_maps
from tests.support import EXAMPLES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def pack():
    return designer.load(EXAMPLES / "pack.json")


@pytest.fixture(scope="session")
def example_map():
    return designer.load(EXAMPLES / "map.json")


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """One real run of the main job, for every test that needs generated content."""
    return designer.make(out=tmp_path_factory.mktemp("made"), seed=7, effort="quick", workers=2)


@pytest.fixture(scope="module")
def rough_head_starts():
    """For tests of layout, since fitting head starts is most of the time that printing takes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(printed_maps, "_FITTING_GAMES", 200)
        patch.setattr(printed_maps, "_LOOKS", 1)
        patch.setattr(printed_maps, "_SPARE_MAPS", 1)
        yield
    printed_maps._chosen_maps.cache_clear()
    printed_maps._fit.cache_clear()
