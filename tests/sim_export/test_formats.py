"""Every format, reloaded in its real consumer and compared with the world that was written."""

import ctypes
import math
import shutil
from dataclasses import replace

import mujoco
import numpy as np
import pytest
import trimesh
import urchin
from PIL import Image
from pxr import Gf, Usd, UsdGeom, UsdPhysics, UsdSemantics, UsdShade, UsdUtils
from pytest import approx

from benchmarks.engines.usd import cloned, failures
from benchmarks.simulators import drifts_in_mujoco, drifts_in_pybullet
from sim_export import certify
from sim_export.drawing.preview import write_preview
from sim_export.folder import write_world
from sim_export.formats import FORMATS
from sim_export.native import bullet
from sim_export.pose import Pose
from sim_export.reading import read_world
from sim_export.writers.sdf_contacts import with_fewer_contacts
from tests.sim_export.worlds import furnished, room, thing


def span(points):
    return np.r_[np.min(points, axis=0), np.max(points, axis=0)]


def extent(model):
    return span(np.vstack(model.collider_vertices))


def as_in_sdf(model):
    return replace(model, links=with_fewer_contacts(model))


def test_our_reader_gets_back_what_was_written(world, folder):
    read = read_world(folder, visuals=True).world
    assert (read.areas, read.robot) == (world.areas, world.robot)
    for before, after in zip(world.models, read.models, strict=True):
        assert replace(after, links=()) == replace(before, links=())
        assert span(after.visual_vertices()) == approx(span(before.visual_vertices()), abs=1e-4)
        for one, other in zip(as_in_sdf(before).collider_vertices, after.collider_vertices, strict=True):
            assert span(other) == approx(span(one), abs=1e-6)
        for one, other in zip(before.links, after.links, strict=True):
            assert other.name == one.name and (other.friction == one.friction or not one.colliders)
            assert other.inertial.mass == one.inertial.mass
            assert np.array(other.inertial.tensor) == approx(np.array(one.inertial.tensor), abs=1e-4)
            assert [bool(v.material.texture) for v in other.visuals] == [bool(v.material.texture) for v in one.visuals]


def test_plain_pybullet_has_every_body_holds_the_fixed_and_moves_their_doors(world, folder):
    assert max(drifts_in_pybullet(folder).values()) < 0.005
    with bullet() as client:
        client.setGravity(0, 0, -9.81)
        bodies = {client.getBodyInfo(body)[1].decode(): body for body in client.loadSDF(str(folder / "world.sdf"))}
        for model in world.models:
            links = range(-1, client.getNumJoints(bodies[model.name]))
            assert sum(len(client.getCollisionShapeData(bodies[model.name], k)) for k in links) == len(
                as_in_sdf(model).colliders()
            )
        hung = bodies["wall_cabinet"]
        (hinge,) = (k for k in range(client.getNumJoints(hung)) if client.getJointInfo(hung, k)[1] == b"hinge")
        client.setJointMotorControl2(hung, hinge, client.POSITION_CONTROL, 1.0, force=5)
        for _ in range(240):
            client.stepSimulation()
        assert client.getJointState(hung, hinge)[0] == approx(1.0, abs=0.01)
        assert client.getBasePositionAndOrientation(hung)[0] == approx((0.2, 1.5, 1.4))


def test_urchin_reads_each_urdf_with_its_shapes_in_place(world, folder):
    for model in (model for model in world.models if model.colliders()):
        robot = urchin.URDF.load(str(folder / "models" / model.name / "model.urdf"))
        assert [(j.name, j.limit.upper) for j in robot.actuated_joints] == [(j.name, j.upper) for j in model.joints]
        assert [link.inertial.mass for link in robot.links[: len(model.links)]] == [
            link.inertial.mass for link in model.links
        ]
        points = np.vstack([m.copy().apply_transform(at).vertices for m, at in robot.collision_trimesh_fk().items()])
        assert span(points) == approx(extent(replace(model, world_from_model=Pose())), abs=1e-3)
    snapshot = urchin.URDF.load(str(folder / "world.urdf"))
    for model in world.models:
        assert snapshot.link_fk(link=model.name)[:3, 3] == approx(model.world_from_model.xyz)
        assert len(snapshot.link_map[model.name].collisions) == len(model.colliders())
    assert certify(folder / "world.urdf").objects == len(world.models) - 1


def test_a_urdf_of_500_objects_loads_in_pybullet(tmp_path):
    places = [(0.2 + 0.14 * (n % 25), 0.15 + 0.14 * (n // 25), 0) for n in range(500)]
    write_world(room(*(thing(f"box_{n}", at, (0.1, 0.1, 0.1)) for n, at in enumerate(places))), tmp_path, ["urdf"])
    with bullet() as client:
        client.loadURDF(str(tmp_path / "world.urdf"))
        hits = client.rayTestBatch([(x, y, 1) for x, y, _ in places], places)
    assert [hit[3][2] for hit in hits] == approx([0.1] * 500, abs=2e-3)


def reach(model, geom):
    """From its centre to its furthest corner."""
    if (mesh := model.geom_dataid[geom]) < 0:
        return model.geom_rbound[geom]
    return np.linalg.norm(model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]], axis=1).max()


def test_mujoco_has_the_same_bodies_shapes_and_joints(world, folder):
    model = mujoco.MjModel.from_xml_path(str(folder / "world.xml"))
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    assert model.ntex == 2  # the rug's, and the sky
    for ours in world.models:
        assert (model.body(ours.name).dofnum[0] == 0) == ours.fixed
        for link in ours.links:
            body = model.body(ours.name if link is ours.links[0] else f"{ours.name}.{link.name}")
            pose, axes = ours.world_from_model @ link.model_from_link, data.ximat[body.id].reshape(3, 3)
            assert (body.mass[0], *data.xipos[body.id]) == approx(
                (link.inertial.mass, *pose.apply(link.inertial.centre))
            )
            tensor = pose.rotation @ link.inertial.tensor @ pose.rotation.T
            assert axes * body.inertia @ axes.T == approx(tensor, rel=1e-5, abs=1e-6)
            geoms = np.flatnonzero((model.geom_bodyid == body.id) & (model.geom_contype > 0))
            for geom, collider in zip(geoms, link.colliders, strict=True):
                assert data.geom_xpos[geom] == approx(pose.apply(collider.vertices).mean(axis=0), abs=1e-5)
                assert reach(model, geom) == approx(np.linalg.norm(collider.shape.vertices[0]), abs=1e-5)
                assert model.geom_friction[geom, 0] == link.friction
        for joint in ours.joints:
            theirs = model.joint(f"{ours.name}.{joint.name}")
            assert (*theirs.range, *theirs.axis) == approx((joint.lower, joint.upper, *joint.axis))
    assert max(drifts_in_mujoco(folder).values()) < 0.002


@pytest.mark.parametrize("setting", ["meshdir", "assetdir"])
def test_mujoco_takes_an_included_robot_with_a_mesh_folder_of_its_own(folder, tmp_path, monkeypatch, setting):
    copy = shutil.copytree(folder, tmp_path / "w")
    (copy / "parts").mkdir()
    trimesh.creation.box((0.2, 0.2, 0.2)).export(copy / "parts/hull.stl")
    (copy / "robot.xml").write_text(
        f"""<mujoco><compiler {setting}="parts"/><asset><mesh file="hull.stl"/></asset><worldbody>
        <body name="robot" pos="2 1 0.3"><freejoint/><geom type="mesh" mesh="hull"/></body></worldbody></mujoco>"""
    )
    (copy / "world.xml").write_text(
        (copy / "world.xml").read_text().replace("</mujoco>", '<include file="robot.xml"/></mujoco>')
    )
    monkeypatch.chdir(tmp_path)
    model = mujoco.MjModel.from_xml_path("w/world.xml")
    mujoco.mj_step(model, data := mujoco.MjData(model), 1000)
    assert data.body("robot").xpos[2] == approx(0.1, abs=0.005)
    assert data.tree_asleep[model.body_treeid[model.body("can").id]] >= 0


def test_loading_the_world_in_pybullet_prints_nothing(folder, capfd):
    with bullet() as client:
        client.loadSDF(str(folder / "world.sdf"))
        ctypes.CDLL(None).fflush(None)
    assert "b3Warning" not in capfd.readouterr().out


def test_the_usd_passes_nvidias_validator_and_has_semantic_labels(folder):
    assert failures(folder / "world.usda") == []
    stage = Usd.Stage.Open(str(folder / "world.usda"))
    assert UsdSemantics.LabelsAPI(stage.GetPrimAtPath("/World/table"), "class").GetLabelsAttr().Get() == ["table"]


def test_a_cloned_usd_holds_its_fixed_furniture_in_the_clone(folder, tmp_path):
    stage = Usd.Stage.Open(str(cloned(shutil.copytree(folder, tmp_path / "w") / "world.usda")))
    joint = UsdPhysics.Joint(stage.GetPrimAtPath("/World/env_1/wall_cabinet/fixed_to_world"))
    assert joint.GetBody0Rel().GetTargets() == ["/World/env_1/wall_cabinet"]
    assert sum(prim.IsA(UsdPhysics.Scene) for prim in stage.Traverse()) == 1


def test_usd_physics_has_the_same_bodies_shapes_and_joints(world, folder):
    stage = Usd.Stage.Open(str(folder / "world.usda"))
    assert (UsdGeom.GetStageUpAxis(stage), UsdGeom.GetStageMetersPerUnit(stage)) == ("Z", 1.0)
    _, textures, unresolved = UsdUtils.ComputeAllDependencies(str(folder / "world.usda"))
    assert len(textures) == 1 and not unresolved
    parsed = {kind: each[1] for kind, each in UsdPhysics.UsdPhysicsLoadStageFromPrimRange(stage, ["/World"]).items()}
    kinds = UsdPhysics.ObjectType
    assert all(each.isValid for descriptions in parsed.values() for each in descriptions)
    shapes = [each for kind in (kinds.CubeShape, kinds.CylinderShape, kinds.MeshShape) for each in parsed[kind]]
    assert len(shapes) == sum(len(model.colliders()) for model in world.models) and all(s.materials for s in shapes)
    assert (len(parsed[kinds.RigidBody]), len(parsed[kinds.Articulation]), len(parsed[kinds.FixedJoint])) == (9, 2, 1)
    assert [each.limit.upper for each in parsed[kinds.RevoluteJoint]] == approx([math.degrees(1.5)] * 2)
    assert [each.limit.upper for each in parsed[kinds.PrismaticJoint]] == approx([0.25] * 2)

    boxes, frames = UsdGeom.BBoxCache(0, ["default", "guide"]), UsdGeom.XformCache()
    for model in world.models:
        for link in model.links:
            prim = stage.GetPrimAtPath(f"/World/{model.name}/{link.name}")
            pose = model.world_from_model @ link.model_from_link
            mass = None if model.fixed and not model.joints else approx(link.inertial.mass)
            assert UsdPhysics.MassAPI(prim).GetMassAttr().Get() == mass
            for stem, parts in (("collision", link.colliders), ("visual", link.visuals)):
                for index, part in enumerate(parts):
                    box = boxes.ComputeWorldBound(prim.GetChild(f"{stem}_{index}")).ComputeAlignedRange()
                    assert [*box.min, *box.max] == approx(span(pose.apply(part.vertices)), abs=1e-4)
            assert UsdShade.MaterialBindingAPI(prim.GetChild("visual_0")).ComputeBoundMaterial()[0]
    for hinge in parsed[kinds.RevoluteJoint]:
        ends = (hinge.body0, hinge.localPose0Position), (hinge.body1, hinge.localPose1Position)
        first, second = (frames.GetLocalToWorldTransform(stage.GetPrimAtPath(b)).Transform(at) for b, at in ends)
        assert list(first) == approx(list(second), abs=1e-5)
        assert list(hinge.localPose1Orientation.Transform(Gf.Vec3f(1, 0, 0))) == approx([0, 0, 1], abs=1e-6)


def test_a_handle_is_a_named_frame_in_every_format(world, folder):
    chest = next(model for model in world.models if model.name == "chest")
    (handle,) = chest.links[1].frames
    in_model = chest.links[1].model_from_link @ handle.link_from_frame
    in_world = approx((chest.world_from_model @ in_model).xyz, abs=1e-6)
    assert next(m for m in read_world(folder).world.models if m.name == "chest").links[1].frames == (handle,)
    assert urchin.URDF.load(str(folder / "models/chest/model.urdf")).link_fk(link="door_handle")[:3, 3] == approx(
        in_model.xyz
    )
    assert urchin.URDF.load(str(folder / "world.urdf")).link_fk(link="chest_door_handle")[:3, 3] == in_world
    model = mujoco.MjModel.from_xml_path(str(folder / "world.xml"))
    mujoco.mj_forward(model, data := mujoco.MjData(model))
    assert data.site("chest.door_handle").xpos == in_world
    stage = Usd.Stage.Open(str(folder / "world.usda"))
    prim = stage.GetPrimAtPath("/World/chest/door/door_handle")
    assert list(UsdGeom.XformCache().GetLocalToWorldTransform(prim).ExtractTranslation()) == in_world


def test_the_same_world_gives_the_same_bytes(folder, tmp_path):
    write_world(furnished(), tmp_path, FORMATS)
    files = {path.relative_to(tmp_path): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("marked", [(), ("table",)])
def test_the_preview_shows_offenders_in_red(world, tmp_path, marked):
    write_preview(world, tmp_path / "p.png", marked)
    red, green, blue = np.moveaxis(np.array(Image.open(tmp_path / "p.png"), int), 2, 0)
    reddish = (red > green + 60) & (red > blue + 30)
    assert (reddish[:, :960].any(), reddish[:, 960:].any()) == (bool(marked),) * 2
