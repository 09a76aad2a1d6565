import os

import pytest

from benchmarks.gazebo import find_gz, gazebo
from sim_export.folder import write_world
from sim_export.formats import FORMATS
from tests.sim_export.worlds import furnished


@pytest.fixture(scope="session")
def world():
    return furnished()


@pytest.fixture(scope="session")
def folder(world, tmp_path_factory):
    """In every format, and moved since it was written."""
    written = tmp_path_factory.mktemp("formats") / "first"
    write_world(world, written, FORMATS)
    return written.rename(written.with_name("moved é & co"))


@pytest.fixture
def simulator():
    if (gz := find_gz()) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no Gazebo: tools/setup-gazebo.sh .gazebo")
    with gazebo(gz) as running:
        yield running
