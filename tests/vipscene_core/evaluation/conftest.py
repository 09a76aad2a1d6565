import json

import pytest
from typer.testing import CliRunner

from sim_export.folder import write_sdf
from tests.sim_export.worlds import furnished, room, thing
from vipscene_core.cli import app


@pytest.fixture(scope="session")
def worlds(tmp_path_factory):
    """Folders, from the most furnished to the least."""
    made = {"full": furnished(), "sparse": room(thing("crate", (3, 1.5, 0), (0.5, 0.5, 0.5))), "bare": room()}
    folders = {name: tmp_path_factory.mktemp(name) for name in made}
    for name, world in made.items():
        write_sdf(world, folders[name])
    return folders


@pytest.fixture(scope="session")
def run():
    """What the command prints, parsed if that is JSON. Its errors are raised."""

    def invoke(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return invoke
