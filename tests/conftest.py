from contextlib import contextmanager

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

USUAL_FITTING = {name: getattr(printed_maps, name) for name in rough.SETTINGS}


@pytest.fixture(scope="session")
def pack():
    return designer.load(EXAMPLES / "pack.json")


@pytest.fixture(scope="session")
def example_map():
    return designer.load(EXAMPLES / "map.json")


@contextmanager
def fitting_head_starts(settings):
    def forget():
        printed_maps._chosen_maps.cache_clear()
        printed_maps._fit.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        for name, value in settings.items():
            patch.setattr(printed_maps, name, value)
        forget()
        yield
    forget()


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """One real run of the main job, for every test that needs generated content."""
    with fitting_head_starts(USUAL_FITTING):  # Whichever test happens to ask first.
        return designer.make(out=tmp_path_factory.mktemp("made"), seed=7, effort="quick", workers=2)


@pytest.fixture(scope="module")
def rough_head_starts():
    with fitting_head_starts(rough.SETTINGS):
        yield
