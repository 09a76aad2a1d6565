import json
import math
import shutil
import xml.etree.ElementTree as ET

import pytest

from benchmarks.gazebo import position
from benchmarks.simulators import drifts_in_gazebo
from sim_export import certify
from sim_export.reading import read_world


def test_the_world_is_valid_runs_without_errors_and_holds_still(folder, simulator):
    assert max(drifts_in_gazebo(folder, simulator, 2).values()) < 0.002


def test_models_and_urdfs_pass_the_official_checks(folder, simulator):
    assert "Valid" in simulator.run("gz", "sdf", "-k", folder / "models/wall_cabinet/model.sdf").stdout
    for urdf in folder.rglob("*.urdf"):
        assert "Successfully Parsed" in simulator.run("check_urdf", urdf).stdout


def test_a_wall_cabinet_stays_up_while_its_door_opens_with_sensors_left_out(folder, simulator, tmp_path):
    sdf = shutil.copytree(folder, tmp_path / "w") / "world.sdf"
    root = ET.fromstring("".join(line for line in sdf.open() if "gz-sim-sensors-system" not in line))
    motor = """<plugin filename="gz-sim-joint-controller-system" name="gz::sim::systems::JointController">
        <joint_name>hinge</joint_name><initial_velocity>2</initial_velocity></plugin>"""
    root.find("world/model[@name='wall_cabinet']").append(ET.fromstring(motor))
    root[0].remove(root.find("world/model[@name='chest']"))  # its links have the same names
    ET.ElementTree(root).write(sdf)
    poses, errors = simulator.poses_after(sdf, 2)
    assert not errors and position(poses["wall_cabinet"]) == pytest.approx([0.2, 1.5, 1.4], abs=1e-6)
    assert 2 * math.asin(poses["door"]["orientation"]["z"]) > 1


def test_each_model_carries_its_class_number_as_its_label(world, folder, simulator):
    parsed = ET.fromstring(simulator.run("gz", "sdf", "-p", folder / "world.sdf").stdout)
    labels = {m.get("name"): int(m.findtext("plugin/label")) for m in parsed.iterfind("world/model")}
    assert labels == {model.name: model.label for model in world.models}


def test_a_robot_drives_by_the_map_and_its_bumper_can_tell(folder, simulator, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "w")
    (copy / "certificate.json").write_text(json.dumps(certify(copy).as_json()))
    run = simulator.drive(copy)
    assert run["arrived"] and run["metres"] > 1.5 and not run["touches"]
    into_the_crate = {"start": {"position": [1, 0.5, 0], "yaw": math.pi}, "waypoints": [[0.6, 0.5]]}
    assert simulator.drive(copy, json.dumps(into_the_crate))["touches"]


def test_our_reader_places_relative_poses_as_gazebo_does(simulator, tmp_path):
    box = "<collision name='c'><geometry><box><size>1 1 1</size></box></geometry></collision>"
    (tmp_path / "part").mkdir()
    (tmp_path / "part/model.sdf").write_text(
        f"""<sdf version='1.9'><model name='part'><static>1</static><pose>9 9 9 0 0 0</pose>
        <link name='l'>{box}</link></model></sdf>"""
    )
    (sdf := tmp_path / "w.sdf").write_text(
        f"""<sdf version='1.9'><world name='vipscene'><frame name='f'><pose degrees='true'>1 2 3 10 20 30</pose></frame>
        <model name='a'><static>1</static><pose relative_to='f' rotation_format='quat_xyzw'>1 0 0 0 0.6 0 0.8</pose>
          <link name='l'><pose>0 1 0 0.3 0 0</pose>{box}</link></model>
        <include><uri>{tmp_path}/part/model.sdf</uri><name>b</name>
          <pose relative_to='a::l'>0 0 2 0 0 1</pose></include></world></sdf>"""
    )
    poses, _ = simulator.poses_after(sdf, 1)
    ours = {model.name: model.world_from_model.xyz for model in read_world(sdf).world.models}
    assert ours == {name: pytest.approx(position(poses[name]), abs=1e-6) for name in "ab"}
