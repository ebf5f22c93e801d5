import os
import pickle
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

import designer
from designer.explorers.measures import printed_maps
from tests import rough
from tests.support import EXAMPLES, ROOT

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
TESTS = ROOT / "tests"
SLOW_FIXTURES = {"launch_options", "made", "cluster"}
LONGEST_FIRST = ("web", "test_manual.py", "printing", "rivals", "cli", "playtesting", "explorers")


@pytest.hookimpl(tryfirst=True)  # Before -m chooses.
def pytest_collection_modifyitems(items):
    """Short files come last, so that the workers finish together."""
    for item in items:
        if item.get_closest_marker("marathon") or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
    places = {name: place for place, name in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get(item.path.relative_to(TESTS).parts[0], len(places)))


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


@pytest.fixture(scope="session", autouse=True)
def rough_head_starts():
    """Fitting a printed map's head starts takes half a minute, and few tests are about them."""
    with fitting_head_starts(rough.SETTINGS):
        yield


@pytest.fixture
def usual_head_starts():
    with fitting_head_starts(USUAL_FITTING):
        yield


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    """One real run of the main job, for every test and worker that needs generated content."""
    own = tmp_path_factory.getbasetemp()
    shared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "made.pickle"
    if not shared.exists():
        found = designer.make(out=own / "made", seed=7, effort="quick", workers=2)
        (draft := own / "made.draft").write_bytes(pickle.dumps(found))
        draft.replace(shared)  # So that no worker reads half of it.
    return pickle.loads(shared.read_bytes())
