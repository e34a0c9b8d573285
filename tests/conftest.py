import os

import pytest
from hypothesis import HealthCheck, settings

from tests.server import Server
from tests.support import SHARED

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

os.environ["LC_ALL"] = "C.UTF-8"  # Commands speak the system's language.


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the folder of other programs' files is not beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
