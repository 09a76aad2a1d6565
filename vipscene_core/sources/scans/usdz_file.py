"""RoomPlan's USDZ: a prim for each element, named by its category, in groups whose names end in `_grp`."""

from __future__ import annotations

import posixpath
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pxr import Sdf, Tf, Usd, UsdGeom

from sim_export.native import quiet
from sim_export.pose import Array, vec3
from vipscene_core.sources.scans.capture import WALL, Capture, Element, Section, element, z_up

MAX_BYTES = 200_000_000
"""Unpacked."""
_EXPORTS = ("Parametric_grp", "Mesh_grp", "Model_grp")  # one file may hold several; the first has the plainest boxes
_SECTIONS = "Section_grp"
_LAYERS = (".usd", ".usda", ".usdc")


def _check_package(path: Path) -> None:
    """It must hold all that it refers to, so that opening it reads no other file."""
    with zipfile.ZipFile(path) as archive:
        names, size = set(archive.namelist()), sum(member.file_size for member in archive.infolist())
    if size > MAX_BYTES:
        raise ValueError(f"larger than the limit of {MAX_BYTES // 10**6} MB")
    for name in sorted(name for name in names if name.lower().endswith(_LAYERS)):
        layer = Sdf.Layer.OpenAsAnonymous(f"{path}[{name}]")
        for asset in layer.GetCompositionAssetDependencies() if layer else ():
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), asset))
            if target not in names or not target.lower().endswith(_LAYERS):
                raise ValueError(f"it refers to {asset!r:.80}, which is no layer in it")


def _members(group: Usd.Prim) -> Iterator[Usd.Prim]:
    for child in group.GetChildren():
        if "_grp" in child.GetName():
            yield from _members(child)
        elif child.IsA(UsdGeom.Xformable):
            yield child


def _category(prim: Usd.Prim) -> str:
    return re.sub(r"[\d_]+$", "", prim.GetName())


def _transform(prim: Usd.Prim) -> Array:
    """(4, 4), to metres with y up, whatever another program has saved the stage as."""
    stage = prim.GetStage()
    matrix = np.array(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(Usd.TimeCode.Default())).T
    if UsdGeom.GetStageUpAxis(stage) == UsdGeom.Tokens.z:
        matrix[:3] = z_up(np.eye(3)) @ matrix[:3]
    matrix[:3] *= UsdGeom.GetStageMetersPerUnit(stage) if UsdGeom.StageHasAuthoredMetersPerUnit(stage) else 1
    return matrix


def _is_shut(prim: Usd.Prim) -> bool:
    """Its own layer says so. On the stage, a door shares its parent with its wall, whose category hides the door's."""
    specs = (each for spec in prim.GetPrimStack() for each in (spec, spec.nameParent) if each)
    return any("isopen: false" in str(spec.customData.get("Category", "")).lower() for spec in specs)


def _elements(group: Usd.Prim) -> Iterator[Element]:
    bounds = UsdGeom.BBoxCache(Usd.TimeCode.Default(), [UsdGeom.Tokens.default_], False, True)
    for member in _members(group):
        shapes = [prim for prim in Usd.PrimRange(member) if prim.IsA(UsdGeom.Gprim)]
        prim = shapes[0] if len(shapes) == 1 else member
        box = bounds.ComputeUntransformedBound(prim).ComputeAlignedRange()
        if box.IsEmpty():
            continue
        transform, middle, name = _transform(prim), np.array(box.GetMidpoint()), _category(member)
        if name.lower() == WALL:  # a mesh gives it a thickness behind the face that was scanned
            middle[2] = 0
        transform[:3, 3] += transform[:3, :3] @ middle
        scales = np.linalg.norm(transform[:3, :3], axis=0)
        x, y = (transform[:3, axis] / max(scales[axis], 1e-9) for axis in (0, 1))
        transform[:3, :3] = np.column_stack([x, y, np.cross(x, y)])
        yield element(name, np.array(box.GetSize()) * scales, transform, frozenset({"shut"} if _is_shut(prim) else ()))


def capture_of_usdz(path: Path) -> Capture:
    try:
        with quiet():  # USD warns of older files
            _check_package(path)
            stage = Usd.Stage.Open(str(path))
    except (zipfile.BadZipFile, Tf.ErrorException) as error:
        raise ValueError("not a USDZ file, or a damaged one") from error
    groups = {prim.GetName(): prim for prim in reversed(list(stage.Traverse()))}
    export = next((groups[name] for name in _EXPORTS if name in groups), None)
    if export is None:
        raise ValueError(f"not a RoomPlan scan, which has a {' or '.join(_EXPORTS)}")
    sections = []
    for member in _members(groups[_SECTIONS]) if _SECTIONS in groups else ():
        marker = [prim for prim in Usd.PrimRange(member) if prim.IsA(UsdGeom.Xformable)][-1]
        sections.append(Section(_category(member), vec3(z_up(_transform(marker)[:3, 3]))))
    return Capture(tuple(_elements(export)), tuple(sections))
