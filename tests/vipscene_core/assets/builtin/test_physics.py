import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from sim_export import certify
from sim_export.folder import write_sdf, write_world
from sim_export.native import bullet
from sim_export.pose import Pose
from sim_export.world import Area, Model, World
from vipscene_core.assets.builtin import build, entries
from vipscene_core.catalogue import categories
from vipscene_core.layout import Room
from vipscene_core.model.mechanisms import estimated_handle
from vipscene_core.shell import build_shell

BY_NAME = {entry.id.removeprefix("builtin/"): entry for entry in entries()}
OPENING = [name for name, entry in BY_NAME.items() if entry.joints]


def model(name, size=None, at=(0, 0, 0), **fields):
    asset = build(BY_NAME[name], size or BY_NAME[name].size)
    links = tuple(replace(link, visuals=()) if link.colliders else link for link in asset.links)
    return Model(name.replace("/", "_"), links, asset.joints, Pose(at), **fields)


@pytest.fixture
def engine(tmp_path):
    """PyBullet with a floor, and a function that loads a model through its URDF, with no motors."""
    with bullet() as client:
        client.setGravity(0, 0, -9.81)
        client.setPhysicsEngineParameter(enableFileCaching=0)
        client.createMultiBody(0, client.createCollisionShape(client.GEOM_PLANE))

        def load(*args, yaw=0.0, **fields):
            made, folder = model(*args, **fields), tmp_path / str(client.getNumBodies())
            folder.mkdir()
            write_world(World((made,)), folder)
            path, turn = folder / "models" / made.name / "model.urdf", Pose(rpy=(0, 0, yaw)).quaternion
            body = client.loadURDF(str(path), made.world_from_model.xyz, turn, flags=client.URDF_USE_INERTIA_FROM_FILE)
            for joint in range(client.getNumJoints(body)):
                client.setJointMotorControl2(body, joint, client.VELOCITY_CONTROL, force=0)
            return body

        yield client, load


def run(client, seconds):
    for _ in range(int(240 * seconds)):
        client.stepSimulation()


def position(client, body):
    return np.array(client.getBasePositionAndOrientation(body)[0])


def test_every_entry_is_certified_on_its_usual_support(tmp_path):
    models, y = [], 0.0
    for name, entry in BY_NAME.items():
        kind, (depth, width, height) = categories()[entry.category], entry.size
        mount = kind.supports[0] if kind.supports[0] in ("wall", "ceiling") else None
        z = {None: 0, "wall": 0.2, "ceiling": 5 - height}[mount]
        at = (depth / 2 + (mount != "wall") * 0.1, y + 0.1 + width / 2, z)
        models.append(model(name, at=at, mount=mount, fixed=bool(mount) or not kind.collides))
        y += width + 0.2
    room = Room(outline=((0, 0), (6, 0), (6, y), (0, y)), height=5)
    write_sdf(World((build_shell([room], 0), *models), (Area(room.outline, room.height),)), tmp_path)
    certificate = certify(tmp_path, require_access=True)
    failed = [check for check in certificate.checks.values() if check.status != "passed"]
    assert not failed, [finding for check in failed for finding in check.offenders]


@pytest.mark.parametrize("name", OPENING)
def test_moving_parts_keep_two_millimetres_of_play_through_their_travel(engine, name):
    client, load = engine
    kind = categories()[BY_NAME[name].category]
    sizes = [None, kind.min_size, kind.max_size, (0.25, 0.3, 0.45), (0.9, 1.0, 2.1), (0.6, 5.0, 0.9)]
    for size in sizes:
        body, twin = load(name, size), load(name, size)  # PyBullet measures only between two bodies
        for joint in range(client.getNumJoints(body)):
            if client.getJointInfo(body, joint)[2] == client.JOINT_FIXED:
                continue
            for value in np.linspace(*client.getJointInfo(body, joint)[8:10], 19):
                client.resetJointState(body, joint, value)
                near = client.getClosestPoints(body, twin, 0.002, linkIndexA=joint)
                assert [(point[4], point[8]) for point in near if point[4] != joint] == [], (size, joint, value)
            client.resetJointState(body, joint, 0)


@pytest.mark.parametrize("name", ["stove/electric", "oven/built_in", "dishwasher/plain"])
def test_a_drop_down_door_stays_as_set(engine, name):
    client, load = engine
    body = load(name)
    client.resetJointState(body, 0, 0.7)
    run(client, 2)
    assert client.getJointState(body, 0)[0] == pytest.approx(0.7, abs=0.01)


@pytest.mark.parametrize("name", OPENING)
def test_each_handle_is_in_a_bar_and_a_light_pull_on_it_opens_its_front(name):
    made = model(name)
    for joint, link in zip(made.joints, made.links[1:], strict=True):
        handle = link.frames[0].link_from_frame
        assert link.frames[0].name == f"{link.name}_handle"
        assert min(math.dist(handle.xyz, each.link_from_shape.xyz) for each in link.colliders) < 1e-9
        motion = joint.axis if joint.kind == "prismatic" else np.cross(joint.axis, handle.xyz)
        assert 0.5 < joint.friction / (handle.rotation[:, 0] @ motion) < 10
        guess = estimated_handle(build(BY_NAME[name], BY_NAME[name].size).links[made.links.index(link)], joint)
        assert math.dist(guess.link_from_frame.xyz, handle.xyz) < 0.02


def test_friction_follows_the_material_unless_the_catalogue_gives_it():
    steel, wood, sofa = (model(name).links[0].friction for name in ("locker/steel", "bookcase/plain", "sofa/block"))
    assert steel < wood < sofa == categories()["sofa"].friction


def test_plain_shapes_are_certified_at_any_size(tmp_path):
    sizes = itertools.product(("ball/plain", "cube/plain", "cylinder/plain"), (0.01, 0.05, 0.3, 2.0))
    models = [
        replace(model(name, (side,) * 3, at=(2, 2 + 2.5 * index, 0)), name=f"shape_{index}")
        for index, (name, side) in enumerate(sizes)
    ]
    room = Room(outline=((0, 0), (4, 0), (4, 32), (0, 32)))
    write_sdf(World((build_shell([room], 0), *models), (Area(room.outline, room.height),)), tmp_path)
    assert certify(tmp_path).certified


def test_a_ball_rolls_when_it_is_pushed(engine):
    client, load = engine
    ball = load("ball/plain")
    client.resetBaseVelocity(ball, (1.5, 0, 0))
    run(client, 0.4)
    assert client.getBaseVelocity(ball)[1][1] > 3


def test_a_drawer_carries_a_mug_out(engine):
    client, load = engine
    dresser, mug = load("dresser/plain"), load("mug/plain", at=(0.08, 0, 0.63))
    run(client, 0.7)
    start = position(client, mug)
    client.setJointMotorControl2(dresser, 0, client.VELOCITY_CONTROL, targetVelocity=0.15, force=40)
    run(client, 2.5)
    assert position(client, mug) - start == pytest.approx((client.getJointInfo(dresser, 0)[9], 0, 0), abs=0.01)
    assert position(client, mug)[0] > BY_NAME["dresser/plain"].size[0] / 2


@pytest.mark.parametrize(
    ("name", "at", "lowest"),
    [
        ("bookcase/plain", (0, 0, 0.9), 0.7),
        ("wardrobe/plain", (0, 0, 0.8), 0.6),
        ("refrigerator/freezer_below", (0, 0, 1.2), 0.95),
        ("kitchen_sink/cabinet", (0.03, 0, 0.85), 0.7),
        ("trash_can/round", (0, 0, 0.1), 0),
        ("bathtub/plain", (0, 0, 0.2), 0.05),
    ],
)
def test_a_book_comes_to_rest_inside(engine, name, at, lowest):
    client, load = engine
    holder, book = load(name), load("book/hardback", (0.12, 0.16, 0.03), at=at)
    assert not client.getClosestPoints(holder, book, 0)
    run(client, 1)
    assert lowest < position(client, book)[2] < at[2]
    assert {point[2] for point in client.getContactPoints(book)} == {holder}


@pytest.mark.parametrize(
    "table", [n for n, e in BY_NAME.items() if e.category in ("table", "dining table", "round table", "desk")]
)
def test_a_chair_slides_under_a_table(engine, table):
    client, load = engine
    top, edge = load(table), BY_NAME[table].size[0] / 2
    for name in ("chair/slatted", "chair/upholstered", "office_chair/with_arms"):
        half = BY_NAME[name].size[0] / 2
        for tucked in (0.0, 0.1, 0.2):
            chair = load(name, at=(edge + half - tucked, -0.1 * ("drawers" in table), 0), yaw=math.pi)
            assert not client.getClosestPoints(top, chair, 0.002), (name, tucked)
