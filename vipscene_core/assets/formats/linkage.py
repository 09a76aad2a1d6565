"""From a simulator's links and joints to the rigid pieces of a piece of furniture."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from transforms3d.axangles import axangle2aff

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import Surface, affine, matrix_of
from sim_export.pose import Array, vec3
from sim_export.reading.description import WORLD, Description, ParsedJoint
from sim_export.world import Joint
from vipscene_core.assets.geometry.surfaces import Piece, all_triangles

MAX_JOINTS = 100  # PyBullet takes 128 links in a body
_MOVING = ("revolute", "continuous", "prismatic")
_LEVEL = 0.02  # the sine of a slider's slope past which it would run down by itself


def _joint(parsed: ParsedJoint, frame: Array, parent: str, child: str) -> tuple[Joint | None, Array]:
    """The joint at (4, 4) `frame` if it moves, and the (4, 4) motion that brings its child within the limits."""
    if parsed.kind not in _MOVING:
        return None, np.eye(4)
    (given,), slides = parsed.axes, parsed.kind == "prismatic"
    axis = frame[:3, :3] @ given.direction
    most = 1.0 if slides else math.pi if given.upper - given.lower > 4 * math.pi else 4 * math.pi
    lower, upper = np.clip([given.lower, given.upper], -most, most).tolist()
    if lower >= upper:
        return None, np.eye(4)
    rest = min(max(0.0, lower), upper)
    if slides and abs(axis[2]) > _LEVEL:
        rest = lower if axis[2] > 0 else upper
    motion = affine(np.eye(3), rest * axis) if slides else axangle2aff(axis, rest, frame[:3, 3])
    kind = "prismatic" if slides else "revolute"
    return Joint(f"{child}_joint", kind, parent, child, vec3(axis), lower - rest, upper - rest), motion  # type: ignore[arg-type]


def _identifier(name: str, taken: set[str]) -> str:
    stem = re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_")[:40]
    stem = stem if stem[:1].isalpha() else f"part_{stem}"
    chosen = next(c for n in range(len(taken) + 1) if (c := f"{stem}_{n + 1}" if n else stem) not in taken)
    taken.add(chosen)
    return chosen


def articulate(description: Description, surfaces: Mapping[str, Sequence[Surface]]) -> tuple[Piece, ...]:
    """`surfaces` has each link's, in the model's frame. Links that cannot move against each other become one."""
    joints = [joint for joint in description.joints if joint.parent != WORLD]
    names, children = {link.key: link.name for link in description.links}, {joint.child for joint in joints}
    pieces, taken = {"base": Piece(())}, {"base", "world"}
    waiting = [(key, "base", np.eye(4)) for key in names if key not in children]
    for link, owner, moved in waiting:
        own = (surface.moved(moved) for surface in surfaces[link])
        pieces[owner] = replace(pieces[owner], surfaces=(*pieces[owner].surfaces, *own))
        for parsed in (joint for joint in joints if joint.parent == link):
            name, frame = _identifier(names[parsed.child], taken), moved @ matrix_of(parsed.world_from_joint)
            joint, motion = _joint(parsed, frame, owner, name)
            if joint is not None:
                joint = replace(joint, name=_identifier(parsed.name, taken))
                pieces[name] = Piece((), name, joint, vec3(frame[:3, 3]))
            waiting.append((parsed.child, name if joint else owner, motion @ moved))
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
