import contextlib
import os
from pathlib import Path

import pytest

with contextlib.suppress(ImportError):  # test_cuda.py also runs where there is only torch, numpy and pytest
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
    settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """Keep the tests away from the user's library and caches."""
    os.environ["VIPSCENE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def shared_data():
    path = Path(__file__).parents[2] / "shared" / "data"
    if not path.is_dir():
        pytest.skip("the outside test data (../shared/data) is not here")
    return path
