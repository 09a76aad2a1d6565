"""What URDF and SDF share: shapes on links, and links on joints."""

from __future__ import annotations

import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image
from transforms3d.axangles import axangle2aff

from sim_export.pose import Array, vec3
from sim_export.solids import area_vectors
from sim_export.world import Joint
from vipscene_core.assets.formats.meshes import READERS, read_mesh
from vipscene_core.assets.formats.references import References, read_bytes
from vipscene_core.assets.geometry.surfaces import (
    PLAIN,
    WHITE,
    Colour,
    ModelError,
    Piece,
    Surface,
    affine,
    all_triangles,
)

MAX_JOINTS = 100  # PyBullet takes 128 links in a body
_MOVING = ("revolute", "continuous", "prismatic")
_LEVEL = 0.02  # the sine of a slider's slope past which it would run down by itself


@dataclass(frozen=True, eq=False)
class Connection:
    """A joint of any type, at (4, 4) `frame` in the model and with its `axis` in that frame."""

    name: str
    kind: str
    parent: str
    child: str
    frame: Array
    axis: Array
    lower: float
    upper: float


def numbers(text: str | None, default: str) -> Array:
    """As many as the default has. Simulators pass over commas and spare numbers, so files have them."""
    count, words = len(default.split()), (text or "").replace(",", " ").split() or default.split()
    try:
        values = np.array(words[:count], float).reshape(count)
    except ValueError:
        raise ModelError(f"{text!r} should be {count} number(s)") from None
    return values


def parse(file: Path, references: References) -> ET.Element:
    """Every mesh that it names counts as used, so that no part or collision shape is taken for a model of its own."""
    root = ET.fromstring(read_bytes(file).lstrip())
    for name in {mesh.get("filename") or mesh.findtext("uri", "") for mesh in root.iter("mesh")}:
        references.find(name, file, READERS)
    return root


def shape(
    geometry: ET.Element, value: Callable[[str], str | None], file: Path, references: References
) -> list[Surface]:
    """The child of a <geometry>, whose parameters are looked up by `value`."""
    import trimesh

    if geometry.tag == "mesh":
        name = value("filename") or value("uri") or ""
        if (path := references.find(name, file, READERS)) is None:
            raise ModelError(f"its mesh {name} is missing, outside the model's folder, or of a format that is not read")
        scale = affine(np.diag(numbers(value("scale"), "1 1 1")))
        return [surface.moved(scale) for surface in read_mesh(path, references).pieces[0].surfaces]
    (radius,), (length,) = numbers(value("radius"), "1"), numbers(value("length"), "1")
    makers = {
        "box": lambda: trimesh.creation.box(numbers(value("size"), "1 1 1")),
        "cylinder": lambda: trimesh.creation.cylinder(radius, length),
        "sphere": lambda: trimesh.creation.icosphere(2, radius),
        "capsule": lambda: trimesh.creation.capsule(length, radius),
        "ellipsoid": lambda: trimesh.creation.icosphere(2).apply_scale(numbers(value("radii"), "1 1 1")),
    }
    if geometry.tag not in makers:
        raise ModelError(f"it has a <{geometry.tag}>, which is not read")
    return [Surface(np.array(makers[geometry.tag]().triangles))]


def painted(surface: Surface, colour: str | None, texture: Image.Image | None) -> Surface:
    """With the link's material, unless the mesh brought its own."""
    if texture is not None and surface.texture is None:
        return replace(
            surface, colour=WHITE, texture=texture, uv=_projected(surface) if surface.uv is None else surface.uv
        )
    if not colour or surface.texture is not None or surface.colour != PLAIN:
        return surface
    red, green, blue, alpha = numbers(" ".join([*colour.split(), "1"][:4]), "1 1 1 1")
    rgba: Colour = (red, green, blue, alpha)
    return replace(surface, colour=rgba)


def _projected(surface: Surface) -> Array:
    """Texture coordinates that put the whole picture on each side of the surface's box."""
    triangles = surface.triangles
    unit = (triangles - triangles.min(axis=(0, 1))) / np.maximum(np.ptp(triangles, axis=(0, 1)), 1e-9)
    facing = np.abs(area_vectors(unit)).argmax(axis=1)
    return np.take_along_axis(unit, np.array([(1, 2), (0, 2), (0, 1)])[facing][:, None], axis=2)


def _joint(connection: Connection, parent: str, child: str) -> tuple[Joint | None, Array]:
    """The joint if it moves, and the (4, 4) motion that brings its child within the limits."""
    axis = connection.frame[:3, :3] @ connection.axis
    if connection.kind not in _MOVING:
        return None, np.eye(4)
    if not (np.isfinite(axis).all() and axis.any()) or np.isnan([connection.lower, connection.upper]).any():
        raise ModelError(f"its joint {connection.name} has no usable axis or limits")
    axis, slides = axis / np.linalg.norm(axis), connection.kind == "prismatic"
    most = 1.0 if slides else math.pi if connection.upper - connection.lower > 4 * math.pi else 4 * math.pi
    lower, upper = np.clip([connection.lower, connection.upper], -most, most).tolist()
    if lower >= upper:
        return None, np.eye(4)
    rest = min(max(0.0, lower), upper)
    if slides and abs(axis[2]) > _LEVEL:
        rest = lower if axis[2] > 0 else upper
    motion = affine(np.eye(3), rest * axis) if slides else axangle2aff(axis, rest, connection.frame[:3, 3])
    kind = "prismatic" if slides else "revolute"
    return Joint(f"{child}_joint", kind, parent, child, vec3(axis), lower - rest, upper - rest), motion  # type: ignore[arg-type]


def _identifier(name: str, taken: set[str]) -> str:
    stem = re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_")[:40]
    stem = stem if stem[:1].isalpha() else f"part_{stem}"
    chosen = next(c for n in range(len(taken) + 1) if (c := f"{stem}_{n + 1}" if n else stem) not in taken)
    taken.add(chosen)
    return chosen


def articulate(links: Mapping[str, Sequence[Surface]], connections: Sequence[Connection]) -> tuple[Piece, ...]:
    """From links whose surfaces are in the model's frame. Those that cannot move against each other become one."""
    connections = [each for each in connections if each.parent != "world" or "world" in links]
    children = [each.child for each in connections]
    for each in connections:
        if each.parent not in links or each.child not in links or children.count(each.child) > 1:
            raise ModelError(f"its joint {each.name} does not join two links of a tree")
    pieces, taken, reached = {"base": Piece(())}, {"base", "world"}, 0
    waiting = [(name, "base", np.eye(4)) for name in links if name not in children]
    while waiting:
        link, owner, moved = waiting.pop(0)
        reached += 1
        surfaces = (*pieces[owner].surfaces, *(surface.moved(moved) for surface in links[link]))
        pieces[owner] = replace(pieces[owner], surfaces=surfaces)
        for each in (replace(each, frame=moved @ each.frame) for each in connections if each.parent == link):
            name = _identifier(each.child, taken)
            joint, motion = _joint(each, owner, name)
            if joint is not None:
                joint = replace(joint, name=_identifier(each.name, taken))
                pieces[name] = Piece((), name, joint, vec3(each.frame[:3, 3]))
            waiting.append((each.child, name if joint else owner, motion @ moved))
    if reached < len(links):
        raise ModelError("its joints form a loop")
    if len(pieces) > MAX_JOINTS + 1:
        raise ModelError(f"it has more than the limit of {MAX_JOINTS} joints")
    return _without_empty(list(pieces.values()))


def _without_empty(pieces: list[Piece]) -> tuple[Piece, ...]:
    """A link with nothing to show cannot be simulated, so what hangs on it hangs on its parent."""
    kept: list[Piece] = []
    stand_in: dict[str, str] = {}
    for piece in pieces:
        parent = stand_in.get(piece.joint.parent, piece.joint.parent) if piece.joint else ""
        if not len(all_triangles([piece])):
            stand_in[piece.name] = parent
        elif not kept:
            kept.append(Piece(piece.surfaces, piece.name))
        elif piece.joint:
            kept.append(replace(piece, joint=replace(piece.joint, parent=parent or kept[0].name)))
    return tuple(kept)
