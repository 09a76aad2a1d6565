"""Authoring prims and attributes through Sdf, since a stage would recompose after every prim."""

from __future__ import annotations

import re
from typing import Any

from pxr import Gf, Sdf

from sim_export.pose import Pose, Vec3

Prim = Any
"""An `Sdf.PrimSpec`, which has no type stubs."""
TYPES = Sdf.ValueTypeNames


def _identifier(name: str) -> str:
    return re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)


def define(parent: Prim, name: str, kind: str, *schemas: str) -> Prim:
    prim = Sdf.PrimSpec(parent, _identifier(name), Sdf.SpecifierDef, kind)
    if schemas:
        prim.SetInfo("apiSchemas", Sdf.TokenListOp.Create(prependedItems=schemas))
    return prim


def copied(prim: Prim, name: str) -> Prim:
    """A sibling. Relationships within it are to its own parts."""
    path = prim.path.ReplaceName(_identifier(name))
    Sdf.CopySpec(prim.layer, prim.path, prim.layer, path)
    return prim.layer.GetPrimAtPath(path)


def put(prim: Prim, name: str, kind: Any, value: Any = None, *, uniform: bool = False) -> Any:
    attribute = Sdf.AttributeSpec(prim, name, kind, Sdf.VariabilityUniform if uniform else Sdf.VariabilityVarying)
    if value is not None:
        attribute.default = value
    return attribute


def relate(prim: Prim, name: str, *targets: Prim) -> None:
    Sdf.RelationshipSpec(prim, name, custom=False).targetPathList.explicitItems = [each.path for each in targets]


def connect(prim: Prim, name: str, kind: Any, output: Any) -> None:
    put(prim, name, kind).connectionPathList.explicitItems = [output.path]


def quaternion(pose: Pose) -> Any:
    x, y, z, w = (round(part, 9) + 0.0 for part in pose.quaternion)
    return Gf.Quatf(w, x, y, z)


def place(prim: Prim, pose: Pose, scale: Vec3 = (1.0, 1.0, 1.0)) -> None:
    """Steps that change nothing are left out."""
    order = []
    if any(pose.xyz):
        order.append(put(prim, "xformOp:translate", TYPES.Double3, Gf.Vec3d(*(round(x, 9) + 0.0 for x in pose.xyz))))
    if any(pose.rpy):
        order.append(put(prim, "xformOp:orient", TYPES.Quatf, quaternion(pose)))
    if any(factor != 1 for factor in scale):
        order.append(put(prim, "xformOp:scale", TYPES.Float3, Gf.Vec3f(*map(float, scale))))
    if order:
        put(prim, "xformOpOrder", TYPES.TokenArray, [step.name for step in order], uniform=True)


def new_layer(suffix: str) -> Any:
    layer = Sdf.Layer.CreateAnonymous(suffix)
    for key, value in {"upAxis": "Z", "metersPerUnit": 1.0, "kilogramsPerUnit": 1.0}.items():
        layer.pseudoRoot.SetInfo(key, value)
    return layer
