"""Worlds as OpenUSD with UsdPhysics."""

from __future__ import annotations

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
from pxr import Gf, Sdf

from sim_export.inertia import principal
from sim_export.pose import Pose
from sim_export.shapes import Box, Collider, Concave, Cylinder, Hull, Material, Sphere, Visual
from sim_export.solids import outward_triangles
from sim_export.world import GRAVITY, Joint, Link, Model, World
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.usd.geometry import Geometry, put_half_sides
from sim_export.writers.usd.looks import define_daylight, define_lamp, define_material
from sim_export.writers.usd.specs import TYPES, Prim, copied, define, new_layer, place, put, quaternion, relate

_COLLIDING = ("PhysicsCollisionAPI", "MaterialBindingAPI")
_LARGE = 10.0  # metres
_LABELLED = "SemanticsLabelsAPI:class"


class _Shared:
    """Meshes and materials, each defined once."""

    def __init__(self, root: Prim, meshes: MeshFiles, prefix: str) -> None:
        self._files, self._prefix = meshes, prefix
        self.geometry, self._materials = Geometry(meshes, prefix), define(root, "_materials", "Scope")
        self._prims: dict[object, Prim] = {}

    def friction(self, friction: float) -> Prim:
        if friction not in self._prims:
            prim = define(self._materials, f"friction_{len(self._prims)}", "Material", "PhysicsMaterialAPI")
            put(prim, "physics:staticFriction", TYPES.Float, friction)
            put(prim, "physics:dynamicFriction", TYPES.Float, friction)
            self._prims[friction] = prim
        return self._prims[friction]

    def look(self, material: Material) -> Prim:
        if material not in self._prims:
            name = f"look_{len(self._prims)}"
            self._prims[material] = define_material(self._materials, name, material, self._files, self._prefix)
        return self._prims[material]


def _label(prim: Prim, name: str) -> None:
    put(prim, "semantics:labels:class", TYPES.TokenArray, [name])


def _visual(link: Prim, name: str, visual: Visual, shared: _Shared) -> None:
    prim = define(link, name, "Mesh", "MaterialBindingAPI", *[_LABELLED] * bool(visual.part))
    prim.referenceList.prependedItems = [shared.geometry.visual(visual.mesh)]
    relate(prim, "material:binding", shared.look(visual.material))
    place(prim, Pose(), visual.scale)
    if visual.part:
        _label(prim, visual.part)
    if visual.part == "ceiling":  # Omniverse draws both sides of any other mesh
        Sdf.AttributeSpec(prim, "singleSided", TYPES.Bool, declaresCustom=True).default = True


def _for_physx(collider: Collider) -> Collider:
    """A large floor as triangles. On a box of 20 m PhysX lets an upright cylinder wander, and at 12 m it does not."""
    if not isinstance(box := collider.shape, Box) or max(box.size) < _LARGE or box.size[2] > min(box.size[:2]):
        return collider
    vertices, corners = np.unique(outward_triangles(box).reshape(-1, 3), axis=0, return_inverse=True)
    return replace(collider, shape=Concave(vertices, corners.reshape(-1, 3)))


def _collider(link: Prim, name: str, collider: Collider, friction: float, shared: _Shared) -> None:
    shape, scale = collider.shape, (1.0, 1.0, 1.0)
    if isinstance(shape, Box):
        prim, scale = define(link, name, "Cube", *_COLLIDING), shape.size
        put(prim, "size", TYPES.Double, 1.0)
        put_half_sides(prim, 0.5, 0.5, 0.5)
    elif isinstance(shape, Cylinder | Sphere):
        prim = define(link, name, type(shape).__name__, *_COLLIDING)
        put(prim, "radius", TYPES.Double, float(shape.radius))
        put_half_sides(
            prim, shape.radius, shape.radius, shape.length / 2 if isinstance(shape, Cylinder) else shape.radius
        )
        if isinstance(shape, Cylinder):
            put(prim, "height", TYPES.Double, float(shape.length))
    else:
        prim = define(link, name, "Mesh", *_COLLIDING, "PhysicsMeshCollisionAPI")
        prim.referenceList.prependedItems = [shared.geometry.collider(shape)]
        put(
            prim,
            "physics:approximation",
            TYPES.Token,
            "convexHull" if isinstance(shape, Hull) else "none",
            uniform=True,
        )
    relate(prim, "material:binding:physics", shared.friction(float(collider.friction or friction)))
    put(prim, "purpose", TYPES.Token, "guide", uniform=True)
    place(prim, collider.link_from_shape, scale)


def _mass(prim: Prim, link: Link) -> None:
    moments, link_from_axes = principal(link.inertial)
    put(prim, "physics:mass", TYPES.Float, float(link.inertial.mass))
    put(prim, "physics:centerOfMass", TYPES.Point3f, Gf.Vec3f(*(round(x, 9) + 0.0 for x in link_from_axes.xyz)))
    put(prim, "physics:diagonalInertia", TYPES.Float3, Gf.Vec3f(*moments))
    put(prim, "physics:principalAxes", TYPES.Quatf, quaternion(link_from_axes))


def _link(model: Prim, link: Link, schemas: list[str], shared: _Shared) -> Prim:
    prim = define(model, link.name, "Xform", *schemas)
    place(prim, link.model_from_link)
    if schemas:
        _mass(prim, link)
    for index, collider in enumerate(link.colliders):
        _collider(prim, f"collision_{index}", collider if schemas else _for_physx(collider), link.friction, shared)
    for index, visual in enumerate(link.visuals):
        _visual(prim, f"visual_{index}", visual, shared)
    for frame in link.frames:
        place(define(prim, frame.name, "Xform"), frame.link_from_frame)
    return prim


def _frames(prim: Prim, *sides: tuple[Prim, Pose]) -> None:
    """A joint's two bodies, and the joint's frame in each."""
    for index, (body, pose) in enumerate(sides):
        relate(prim, f"physics:body{index}", body)
        put(prim, f"physics:localPos{index}", TYPES.Point3f, Gf.Vec3f(*(round(x, 9) + 0.0 for x in pose.xyz)))
        put(prim, f"physics:localRot{index}", TYPES.Quatf, quaternion(pose))


def _joint(model: Prim, joint: Joint, parent_from_child: Pose, links: dict[str, Prim]) -> None:
    """USD turns about a frame's x axis, and counts in degrees."""
    turns = joint.kind == "revolute"
    kind, drive, unit = ("Revolute", "angular", math.degrees(1)) if turns else ("Prismatic", "linear", 1.0)
    prim = define(model, joint.name, f"Physics{kind}Joint", f"PhysicsDriveAPI:{drive}")
    x, y, z = joint.axis
    child_from_joint = Pose(rpy=(0.0, -math.atan2(z, math.hypot(x, y)), math.atan2(y, x)))
    _frames(prim, (links[joint.parent], parent_from_child @ child_from_joint), (links[joint.child], child_from_joint))
    put(prim, "physics:axis", TYPES.Token, "X", uniform=True)
    put(prim, "physics:lowerLimit", TYPES.Float, joint.lower * unit)
    put(prim, "physics:upperLimit", TYPES.Float, joint.upper * unit)
    put(prim, f"drive:{drive}:physics:damping", TYPES.Float, joint.damping / unit)


def _model(root: Prim, model: Model, shared: _Shared) -> Prim:
    """At the origin."""
    labelled = bool(model.class_name) and not any(visual.part for visual in model.links[0].visuals)
    prim = define(
        root, model.name, "Xform", *["PhysicsArticulationRootAPI"] * bool(model.joints), *[_LABELLED] * labelled
    )
    if labelled:
        _label(prim, model.class_name)
    Sdf.AttributeSpec(prim, "vipscene:label", TYPES.Int, declaresCustom=True).default = model.label
    schemas = ["PhysicsRigidBodyAPI", "PhysicsMassAPI"] * bool(model.joints or not model.fixed)
    schemas += ["PhysicsFilteredPairsAPI"] * bool(model.joints)
    links = {link.name: _link(prim, link, schemas, shared) for link in model.links}
    poses, bodies = {link.name: link.model_from_link for link in model.links}, list(links.values())
    for index, body in enumerate(bodies[1:], 1):
        relate(body, "physics:filteredPairs", *bodies[:index])
    if model.fixed and model.joints:
        # To the model's own prim, which is no body: a joint to the world would not follow a clone.
        anchor = define(prim, "fixed_to_world", "PhysicsFixedJoint")
        _frames(anchor, (prim, model.links[0].model_from_link), (bodies[0], Pose()))
    for joint in model.joints:
        _joint(prim, joint, poses[joint.parent].inverse() @ poses[joint.child], links)
    return prim


def write_usd(world: World, path: Path, meshes: MeshFiles, prefix: str = "") -> None:
    """Each model is /World/NAME. Our own prims beside them start with an underscore, as no model's name does.

    What a stage needs only once is outside /World, so that a reference to the file or a clone does not repeat it.
    """
    layer = new_layer(".usda")
    with Sdf.ChangeBlock():
        root, environment = define(layer, "World", "Xform"), define(layer, "Environment", "Scope")
        layer.defaultPrim = root.name
        physics = define(environment, "physics", "PhysicsScene")
        put(physics, "physics:gravityDirection", TYPES.Vector3f, Gf.Vec3f(0, 0, -1))
        put(physics, "physics:gravityMagnitude", TYPES.Float, GRAVITY)
        define_daylight(environment, world.daylight)
        for light in world.lights:
            define_lamp(root, light)
        shared = _Shared(root, meshes, prefix)
        firsts: dict[object, Prim] = {}
        prims = []
        for model in world.models:
            first = firsts.get(model.likeness)
            prims.append(_model(root, model, shared) if first is None else copied(first, model.name))
            firsts.setdefault(model.likeness, prims[-1])
        for prim, model in zip(prims, world.models, strict=True):
            place(prim, model.world_from_model)
    shared.geometry.save()
    path.write_text(layer.ExportToString(), encoding="utf-8")
