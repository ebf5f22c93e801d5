import pytest
from hypothesis import HealthCheck, settings

import designer
from designer.explorers.measures import printed_maps
from tests import rough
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
    with pytest.MonkeyPatch.context() as patch:
        for name, value in rough.SETTINGS.items():
            patch.setattr(printed_maps, name, value)
        yield
    printed_maps._chosen_maps.cache_clear()
    printed_maps._fit.cache_clear()
