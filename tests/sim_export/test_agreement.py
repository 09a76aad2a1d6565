"""The benchmark that compares the certificate with Gazebo."""

from benchmarks.agreement.cases import find_cases, write_stock_models
from benchmarks.agreement.outcomes import MOVES, NOT_LOADED, STILL, in_certificate, in_gazebo
from tests.sim_export.sdf_text import model, write, write_world_sdf

STOCK = "<include><uri>model://sun</uri></include><include><uri>model://ground_plane</uri></include>"


def cases_under(tmp_path):
    return list(find_cases(tmp_path / "set", write_stock_models(tmp_path / "stock"), tmp_path / "inserted", 1))


def test_a_file_that_would_make_gazebo_download_is_no_case(tmp_path):
    remote = "<include><uri>https://fuel.invalid/1.0/me/models/crate</uri></include>"
    write(tmp_path / "set/models/shelf/model.config", "<model><sdf version='1.9'>model.sdf</sdf></model>")
    write(tmp_path / "set/models/shelf/model.sdf", f"<sdf version='1.9'>{model('shelf', inside=remote)}</sdf>")
    write_world_sdf(tmp_path / "set/direct", remote)
    write_world_sdf(tmp_path / "set/indirect", "<include><uri>model://shelf</uri></include>")
    write_world_sdf(tmp_path / "set/local", STOCK)
    assert [case.name for case in cases_under(tmp_path)] == ["set/local/w.world"]


def test_gazebo_and_the_certificate_give_each_of_the_three_verdicts(tmp_path, simulator):
    worlds = {STILL: model("a"), MOVES: model("a", "0 0 1"), NOT_LOADED: model("a", "0 0 0.1 0")}
    for verdict, content in worlds.items():
        write_world_sdf(tmp_path / "set" / verdict, STOCK, content)
    cases = cases_under(tmp_path)
    assert [in_gazebo(case, simulator.tools / "gz", tmp_path / "cache").verdict for case in cases] == sorted(worlds)
    assert [in_certificate(case).verdict for case in cases] == sorted(worlds)
