"""Worlds as OpenUSD with UsdPhysics. Written through Sdf, since a stage would recompose after every prim."""

from __future__ import annotations

import math
import re
from pathlib import Path
from typing import Any

import numpy as np
from pxr import Gf, Sdf, Vt

from sim_export.inertia import principal
from sim_export.pose import Array, Pose, Vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull, Material, Mesh, Sphere
from sim_export.solids import outward_triangles
from sim_export.world import GRAVITY, Joint, Link, Model, World
from sim_export.writers.meshfiles import MeshFiles

Prim = Any
"""An `Sdf.PrimSpec`, which has no type stubs."""
_T = Sdf.ValueTypeNames
_COLLIDING = ("PhysicsCollisionAPI", "MaterialBindingAPI")
_LIGHT_INTENSITY, _LIGHT_RADIUS = 30_000.0, 0.1


def _prim(parent: Prim, name: str, kind: str, *schemas: str) -> Prim:
    prim = Sdf.PrimSpec(parent, re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII), Sdf.SpecifierDef, kind)
    if schemas:
        prim.SetInfo("apiSchemas", Sdf.TokenListOp.Create(prependedItems=schemas))
    return prim


def _set(prim: Prim, name: str, kind: Any, value: Any = None, *, uniform: bool = False) -> Any:
    attribute = Sdf.AttributeSpec(prim, name, kind, Sdf.VariabilityUniform if uniform else Sdf.VariabilityVarying)
    if value is not None:
        attribute.default = value
    return attribute


def _relate(prim: Prim, name: str, *targets: Prim) -> None:
    Sdf.RelationshipSpec(prim, name, custom=False).targetPathList.explicitItems = [each.path for each in targets]


def _connect(prim: Prim, name: str, kind: Any, output: Any) -> None:
    _set(prim, name, kind).connectionPathList.explicitItems = [output.path]


def _quaternion(pose: Pose) -> Any:
    x, y, z, w = (round(part, 9) + 0.0 for part in pose.quaternion)
    return Gf.Quatf(w, x, y, z)


def _place(prim: Prim, pose: Pose, scale: Vec3 = (1.0, 1.0, 1.0)) -> None:
    """Steps that change nothing are left out."""
    order = []
    if any(pose.xyz):
        order.append(_set(prim, "xformOp:translate", _T.Double3, Gf.Vec3d(*(round(x, 9) + 0.0 for x in pose.xyz))))
    if any(pose.rpy):
        order.append(_set(prim, "xformOp:orient", _T.Quatf, _quaternion(pose)))
    if any(factor != 1 for factor in scale):
        order.append(_set(prim, "xformOp:scale", _T.Float3, Gf.Vec3f(*map(float, scale))))
    if order:
        _set(prim, "xformOpOrder", _T.TokenArray, [step.name for step in order], uniform=True)


def _vectors(values: Array, digits: int) -> Any:
    kind = Vt.Vec3fArray if values.shape[1] == 3 else Vt.Vec2fArray
    return kind.FromNumpy((values.round(digits) + 0.0).astype(np.float32))


def _triangles(prim: Prim, vertices: Array, faces: Any) -> None:
    _set(prim, "points", _T.Point3fArray, _vectors(vertices, 6))
    _set(prim, "faceVertexCounts", _T.IntArray, Vt.IntArray.FromNumpy(np.full(len(faces), 3, np.int32)))
    _set(prim, "faceVertexIndices", _T.IntArray, Vt.IntArray.FromNumpy(faces.astype(np.int32).ravel()))
    _set(prim, "subdivisionScheme", _T.Token, "none", uniform=True)


class _Shared:
    """Meshes and materials, each defined once."""

    def __init__(self, root: Prim, meshes: MeshFiles, prefix: str) -> None:
        self._files, self._prefix = meshes, prefix
        self._meshes = Sdf.PrimSpec(root, "_meshes", Sdf.SpecifierClass)
        self._materials = _prim(root, "_materials", "Scope")
        self._prims: dict[object, Prim] = {}

    def mesh(self, mesh: Mesh) -> Prim:
        if (key := self._files.identity(mesh)) not in self._prims:
            prim = self._prims[key] = _prim(self._meshes, f"mesh_{len(self._prims)}", "Mesh")
            _triangles(prim, mesh.vertices, mesh.faces)
            _set(prim, "normals", _T.Normal3fArray, _vectors(mesh.normals, 3)).SetInfo("interpolation", "vertex")
            if mesh.uv is not None:
                _set(prim, "primvars:st", _T.TexCoord2fArray, _vectors(mesh.uv, 4)).SetInfo("interpolation", "vertex")
        return self._prims[key]

    def friction(self, friction: float) -> Prim:
        if friction not in self._prims:
            prim = _prim(self._materials, f"friction_{len(self._prims)}", "Material", "PhysicsMaterialAPI")
            _set(prim, "physics:staticFriction", _T.Float, friction)
            _set(prim, "physics:dynamicFriction", _T.Float, friction)
            self._prims[friction] = prim
        return self._prims[friction]

    def look(self, material: Material) -> Prim:
        if material in self._prims:
            return self._prims[material]
        prim = self._prims[material] = _prim(self._materials, f"look_{len(self._prims)}", "Material")

        def shader(name: str, kind: str) -> Prim:
            made = _prim(prim, name, "Shader")
            _set(made, "info:id", _T.Token, kind, uniform=True)
            return made

        surface, colour = shader("surface", "UsdPreviewSurface"), [float(share) for share in material.colour]
        _connect(prim, "outputs:surface", _T.Token, _set(surface, "outputs:surface", _T.Token))
        _set(surface, "inputs:roughness", _T.Float, 0.8)
        _set(surface, "inputs:opacity", _T.Float, colour[3])
        if material.texture is None:
            _set(surface, "inputs:diffuseColor", _T.Color3f, Gf.Vec3f(*colour[:3]))
            return prim
        reader, texture = shader("uv", "UsdPrimvarReader_float2"), shader("texture", "UsdUVTexture")
        _set(reader, "inputs:varname", _T.String, "st")
        _connect(texture, "inputs:st", _T.Float2, _set(reader, "outputs:result", _T.Float2))
        _set(texture, "inputs:file", _T.Asset, f"./{self._prefix}{self._files.texture(material.texture)}")
        _set(texture, "inputs:scale", _T.Float4, Gf.Vec4f(*colour))
        for wrap in ("inputs:wrapS", "inputs:wrapT"):
            _set(texture, wrap, _T.Token, "repeat")
        _connect(surface, "inputs:diffuseColor", _T.Color3f, _set(texture, "outputs:rgb", _T.Float3))
        return prim


def _collider(link: Prim, name: str, collider: Collider, friction: Prim) -> None:
    shape, scale = collider.shape, (1.0, 1.0, 1.0)
    if isinstance(shape, Box):
        prim, scale = _prim(link, name, "Cube", *_COLLIDING), shape.size
        _set(prim, "size", _T.Double, 1.0)
    elif isinstance(shape, Cylinder | Sphere):
        prim = _prim(link, name, type(shape).__name__, *_COLLIDING)
        _set(prim, "radius", _T.Double, float(shape.radius))
        if isinstance(shape, Cylinder):
            _set(prim, "height", _T.Double, float(shape.length))
    else:
        prim = _prim(link, name, "Mesh", *_COLLIDING, "PhysicsMeshCollisionAPI")
        points, corners = np.unique(outward_triangles(shape).reshape(-1, 3), axis=0, return_inverse=True)
        _triangles(prim, points, corners.reshape(-1, 3))
        _set(prim, "physics:approximation", _T.Token, "convexHull" if isinstance(shape, Hull) else "none", uniform=True)
    _relate(prim, "material:binding:physics", friction)
    _set(prim, "purpose", _T.Token, "guide", uniform=True)
    _place(prim, collider.link_from_shape, scale)


def _link(model: Prim, link: Link, schemas: list[str], shared: _Shared) -> Prim:
    prim = _prim(model, link.name, "Xform", "PhysicsMassAPI", *schemas)
    _place(prim, link.model_from_link)
    moments, link_from_axes = principal(link.inertial)
    _set(prim, "physics:mass", _T.Float, float(link.inertial.mass))
    _set(prim, "physics:centerOfMass", _T.Point3f, Gf.Vec3f(*(round(x, 9) + 0.0 for x in link_from_axes.xyz)))
    _set(prim, "physics:diagonalInertia", _T.Float3, Gf.Vec3f(*moments))
    _set(prim, "physics:principalAxes", _T.Quatf, _quaternion(link_from_axes))
    for index, collider in enumerate(link.colliders):
        _collider(prim, f"collision_{index}", collider, shared.friction(float(collider.friction or link.friction)))
    for index, visual in enumerate(link.visuals):
        look = _prim(prim, f"visual_{index}", "Mesh", "MaterialBindingAPI")
        look.referenceList.prependedItems = [Sdf.Reference(primPath=shared.mesh(visual.mesh).path)]
        _relate(look, "material:binding", shared.look(visual.material))
        _place(look, Pose(), visual.scale)
    for frame in link.frames:
        _place(_prim(prim, frame.name, "Xform"), frame.link_from_frame)
    return prim


def _frames(prim: Prim, *sides: tuple[Prim | None, Pose]) -> None:
    """A joint's two bodies, of which None is the world, and the joint's frame in each."""
    for index, (body, pose) in enumerate(sides):
        if body is not None:
            _relate(prim, f"physics:body{index}", body)
        _set(prim, f"physics:localPos{index}", _T.Point3f, Gf.Vec3f(*(round(x, 9) + 0.0 for x in pose.xyz)))
        _set(prim, f"physics:localRot{index}", _T.Quatf, _quaternion(pose))


def _joint(model: Prim, joint: Joint, parent_from_child: Pose, links: dict[str, Prim]) -> None:
    """USD turns about a frame's x axis, and counts in degrees."""
    turns = joint.kind == "revolute"
    kind, drive, unit = ("Revolute", "angular", math.degrees(1)) if turns else ("Prismatic", "linear", 1.0)
    prim = _prim(model, joint.name, f"Physics{kind}Joint", f"PhysicsDriveAPI:{drive}")
    x, y, z = joint.axis
    child_from_joint = Pose(rpy=(0.0, -math.atan2(z, math.hypot(x, y)), math.atan2(y, x)))
    _frames(prim, (links[joint.parent], parent_from_child @ child_from_joint), (links[joint.child], child_from_joint))
    _set(prim, "physics:axis", _T.Token, "X", uniform=True)
    _set(prim, "physics:lowerLimit", _T.Float, joint.lower * unit)
    _set(prim, "physics:upperLimit", _T.Float, joint.upper * unit)
    _set(prim, f"drive:{drive}:physics:damping", _T.Float, joint.damping / unit)


def _model(root: Prim, model: Model, shared: _Shared) -> None:
    prim = _prim(root, model.name, "Xform", *["PhysicsArticulationRootAPI"] * bool(model.joints))
    _place(prim, model.world_from_model)
    Sdf.AttributeSpec(prim, "vipscene:label", _T.Int, declaresCustom=True).default = model.label
    schemas = ["PhysicsRigidBodyAPI"] * bool(model.joints or not model.fixed)
    schemas += ["PhysicsFilteredPairsAPI"] * bool(model.joints)
    links = {link.name: _link(prim, link, schemas, shared) for link in model.links}
    poses, bodies = {link.name: link.model_from_link for link in model.links}, list(links.values())
    for index, body in enumerate(bodies[1:], 1):
        _relate(body, "physics:filteredPairs", *bodies[:index])
    if model.fixed and model.joints:
        world_from_base = model.world_from_model @ model.links[0].model_from_link
        _frames(_prim(prim, "fixed_to_world", "PhysicsFixedJoint"), (None, world_from_base), (bodies[0], Pose()))
    for joint in model.joints:
        _joint(prim, joint, poses[joint.parent].inverse() @ poses[joint.child], links)


def write_usd(world: World, path: Path, meshes: MeshFiles, prefix: str = "") -> None:
    """Each model is /World/NAME. Our own prims beside them start with an underscore, as no model's name does."""
    layer = Sdf.Layer.CreateAnonymous(".usda")
    with Sdf.ChangeBlock():
        root = _prim(layer, "World", "Xform")
        layer.defaultPrim = root.name
        for key, value in {"upAxis": "Z", "metersPerUnit": 1.0, "kilogramsPerUnit": 1.0}.items():
            layer.pseudoRoot.SetInfo(key, value)
        physics = _prim(root, "_physics", "PhysicsScene")
        _set(physics, "physics:gravityDirection", _T.Vector3f, Gf.Vec3f(0, 0, -1))
        _set(physics, "physics:gravityMagnitude", _T.Float, GRAVITY)
        for light in world.lights:
            prim = _prim(root, f"_{light.name}", "SphereLight")
            _place(prim, Pose(light.position))
            _set(prim, "inputs:color", _T.Color3f, Gf.Vec3f(*map(float, light.colour)))
            _set(prim, "inputs:intensity", _T.Float, _LIGHT_INTENSITY)
            _set(prim, "inputs:radius", _T.Float, _LIGHT_RADIUS)
        shared = _Shared(root, meshes, prefix)
        for model in world.models:
            _model(root, model, shared)
    path.write_text(layer.ExportToString(), encoding="utf-8")
