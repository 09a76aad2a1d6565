import sys

import pytest

from sim_export import certify
from sim_export.errors import CannotRunError
from sim_export.folder import write_sdf
from tests.sim_export.worlds import room, table
from vipscene_core.output.formats import check_formats, write_outputs

MAPS = {"map.yaml", "map.pgm", "keepout.yaml", "keepout.pgm"}


@pytest.mark.parametrize(
    ("formats", "files"),
    [
        (None, {"world.urdf", "world.xml", "world.usda", "preview.png", "report.html", *MAPS}),
        (("sdf",), set()),
        (("map", "mjcf"), {"world.xml", *MAPS}),
    ],
)
def test_only_the_formats_asked_for_are_written(tmp_path, formats, files):
    world = room(table("table", (2, 1, 0)))
    meshes = write_sdf(world, tmp_path)
    certificate = certify(tmp_path)
    write_outputs(
        tmp_path, world=world, meshes=meshes, certificate=certificate, record={"objects": []}, formats=formats
    )
    assert {path.name for path in tmp_path.iterdir()} == {"world.sdf", "models", *files}
    assert certify(tmp_path) == certificate


def test_a_missing_extra_is_left_out_unless_its_format_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pxr", None)
    assert "usd" not in check_formats(None) and "mjcf" in check_formats(None)
    with pytest.raises(CannotRunError, match=r"vipscene\[usd\]"):
        check_formats(["usd"])
