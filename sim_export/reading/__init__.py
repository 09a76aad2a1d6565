"""Reads anybody's SDF or URDF into our world type. What it cannot read it reports by name, and never skips."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from sim_export.errors import BadInputError
from sim_export.folder import WORLD_SDF
from sim_export.reading.bodies import Reading
from sim_export.reading.elements import UnreadableError, parse
from sim_export.reading.geometry import Geometries
from sim_export.reading.resources import Resources, model_file
from sim_export.reading.sdf import read_sdf
from sim_export.reading.urdf import read_urdf

__all__ = ["Reading", "read_world"]


def read_world(
    world: str | os.PathLike[str], *, visuals: bool = False, resource_paths: Iterable[str | os.PathLike[str]] = ()
) -> Reading:
    """A world folder, a Gazebo model's folder, or an SDF or URDF file. Nothing is downloaded.

    Without `visuals` only the models that have no collision shapes, such as rugs, get theirs.
    """
    path = Path(world)
    try:
        if path.is_dir():
            found = path / WORLD_SDF if (path / WORLD_SDF).exists() else model_file(path)
            if not found.exists():
                raise UnreadableError(f"the folder holds neither {WORLD_SDF} nor a Gazebo model")
            path = found
        root, resources = parse(path), Resources(path, map(Path, resource_paths))
        if root.tag not in ("sdf", "gazebo", "robot"):
            raise UnreadableError(f"neither SDF nor URDF: its root is <{root.tag}>")
        return (read_urdf if root.tag == "robot" else read_sdf)(root, path, Geometries(resources, visuals))
    except OSError as error:
        raise BadInputError(f"{error.filename or path}: {error.strerror}") from error
    except UnreadableError as error:
        raise BadInputError(f"{path}: {error}") from error
    except RecursionError as error:
        raise BadInputError(f"{path}: nested too deeply") from error
