"""Reads a world's physics from SDF. What it cannot read it reports by name, and never skips in silence."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import cast, get_args

import numpy as np
import shapely
from scipy.spatial import ConvexHull, QhullError

from sim_export.errors import BadInputError
from sim_export.markup import ANCHOR, TENSOR_TERMS, ours
from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull, Material, Mesh, Shape, Visual
from sim_export.world import Area, Inertial, Joint, Link, Model, Mount, Robot, World

MAX_BYTES = 500_000_000
_UNLIMITED = 1e16  # SDF's default for a joint's limits


class _UnreadableError(Exception):
    """Why one model cannot be read."""


@dataclass
class Reading:
    world: World
    unread: dict[str, str] = field(default_factory=dict)
    """The cause, by the name of each model that is not in `world`."""
    files: set[Path] = field(default_factory=set)
    """The file itself and every mesh and texture that it names."""


def _numbers(element: ET.Element, path: str, count: int, default: str | None = None) -> list[float]:
    content = (element.findtext(path) or "").strip() or default or ""
    try:
        values = [float(word) for word in content.split()]
    except ValueError:
        values = []
    if len(values) != count or np.isnan(values).any():
        raise _UnreadableError(f"<{path}> should hold {count} number(s), not {content!r}")
    return values


def _number(element: ET.Element, path: str, default: float | None = None) -> float:
    return _numbers(element, path, 1, None if default is None else str(default))[0]


def _pose(element: ET.Element) -> Pose:
    pose = element.find("pose")
    if pose is not None and pose.attrib:
        raise _UnreadableError(f"<pose {next(iter(pose.attrib))}=...> is not supported")
    values = _numbers(element, "pose", 6, "0 0 0 0 0 0")
    if not np.isfinite(values).all():
        raise _UnreadableError("a <pose> is not finite")
    return Pose(vec3(values[:3]), vec3(values[3:]))


def _inertial(link: ET.Element) -> Inertial:
    element = link.find("inertial")
    if element is None:
        element = ET.Element("inertial")
    tensor = np.empty((3, 3))
    for term, (i, j) in TENSOR_TERMS.items():
        tensor[i, j] = tensor[j, i] = _number(element, f"inertia/{term}", float(i == j))
    pose = _pose(element)
    x, y, z = pose.rotation @ tensor @ pose.rotation.T
    return Inertial(_number(element, "mass", 1.0), pose.xyz, (vec3(x), vec3(y), vec3(z)))


def _joint(element: ET.Element) -> Joint:
    kind = element.get("type")
    if kind not in ("revolute", "prismatic") or _pose(element) != Pose():
        raise _UnreadableError(f"joint {element.get('name')}: only hinges and sliders at their child's origin are read")
    lower, upper = _number(element, "axis/limit/lower", -_UNLIMITED), _number(element, "axis/limit/upper", _UNLIMITED)
    return Joint(
        element.get("name", ""),
        "revolute" if kind == "revolute" else "prismatic",
        element.findtext("parent", "").strip(),
        element.findtext("child", "").strip(),
        vec3(_numbers(element, "axis/xyz", 3, "0 0 1")),
        lower if lower > -_UNLIMITED else -np.inf,
        upper if upper < _UNLIMITED else np.inf,
        _number(element, "axis/dynamics/damping", 0.0),
        _number(element, "axis/dynamics/friction", 0.0),
    )


class _Reader:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.files = {path}
        self._triangles: dict[Path, tuple[Array, Array]] = {}
        self._hulls: dict[tuple[str, tuple[float, ...]], Hull] = {}

    def file(self, uri: str) -> Path:
        path = self.folder / uri.strip()
        if path not in self.files and not path.is_file():
            raise _UnreadableError(f"{uri} is missing")
        self.files.add(path)
        return path

    def triangles(self, mesh: ET.Element) -> tuple[Array, Array]:
        """Scaled vertices (n, 3) and faces (m, 3)."""
        import trimesh

        path = self.file(mesh.findtext("uri", ""))
        if path.suffix.lower() not in (".stl", ".obj"):
            raise _UnreadableError(f"{path.name}: only STL and OBJ meshes are read")
        if path not in self._triangles:
            try:
                loaded = trimesh.load_mesh(path, process=False, skip_materials=True)
            except Exception as error:
                raise _UnreadableError(f"{path.name} is not a readable mesh") from error
            if not len(loaded.faces) or not np.isfinite(loaded.vertices).all():
                raise _UnreadableError(f"{path.name} holds no triangles")
            self._triangles[path] = np.array(loaded.vertices), np.array(loaded.faces)
        vertices, faces = self._triangles[path]
        return vertices * _numbers(mesh, "scale", 3, "1 1 1"), faces

    def hull(self, mesh: ET.Element) -> Hull:
        key = mesh.findtext("uri", ""), tuple(_numbers(mesh, "scale", 3, "1 1 1"))
        if key not in self._hulls:
            vertices, _ = self.triangles(mesh)
            try:
                self._hulls[key] = Hull(vertices[ConvexHull(vertices).vertices])
            except QhullError as error:
                raise _UnreadableError(f"{key[0]} is flat") from error
        return self._hulls[key]

    def shape(self, collision: ET.Element) -> Shape:
        geometry = collision.find("geometry/*")
        if geometry is None or geometry.tag not in ("box", "cylinder", "mesh"):
            raise _UnreadableError(f"collision {collision.get('name')}: only boxes, cylinders and meshes are read")
        if geometry.tag == "mesh":
            return self.hull(geometry)
        is_box = geometry.tag == "box"
        sides = _numbers(geometry, "size", 3) if is_box else [_number(geometry, "radius"), _number(geometry, "length")]
        if not all(0 < side < np.inf for side in sides):
            raise _UnreadableError(f"collision {collision.get('name')} has the size {sides}")
        return Box(vec3(sides)) if is_box else Cylinder(*sides)

    def link(self, element: ET.Element, with_visuals: bool) -> Link:
        for named in (*element.iterfind("visual/geometry/mesh/uri"), *element.iterfind("visual//albedo_map")):
            self.file(named.text or "")
        visuals = []
        for visual in element.iterfind("visual") if with_visuals else ():
            if (mesh := visual.find("geometry/mesh")) is not None:
                vertices, faces = self.triangles(mesh)
                shape = Mesh(_pose(visual).apply(vertices), faces.astype(np.int64), np.zeros_like(vertices))
                visuals.append(Visual(shape, Material()))
        return Link(
            element.get("name", ""),
            _inertial(element),
            tuple(Collider(self.shape(collision), _pose(collision)) for collision in element.iterfind("collision")),
            tuple(visuals),
            _pose(element),
            _number(element, "collision/surface/friction/ode/mu", 1.0),
        )

    def model(self, element: ET.Element) -> Model:
        for tag in ("model", "include"):
            if element.find(tag) is not None:
                raise _UnreadableError(f"a nested <{tag}> is not supported")
        # Only a model that has no collision shapes, such as a rug, is judged by its looks.
        links = [self.link(link, element.find("link/collision") is None) for link in element.iterfind("link")]
        links = [link for link in links if link.name != ANCHOR]
        anchors = element.findall(f"joint[@type='fixed'][parent='{ANCHOR}']")
        joints = [_joint(joint) for joint in element.iterfind("joint") if joint not in anchors]
        children = [joint.child for joint in joints]
        roots = [link for link in links if link.name not in children]
        if len(roots) != 1 or len(links) != len(joints) + 1:
            raise _UnreadableError("its links and joints do not form one tree")
        mount = element.findtext(ours("mount"))
        if mount not in (None, *get_args(Mount)):
            raise _UnreadableError(f"its mount is {mount!r}, not wall or ceiling")
        return Model(
            element.get("name", ""),
            (*roots, *(link for link in links if link.name in children)),
            tuple(joints),
            _pose(element),
            bool(anchors) or element.findtext("static", "").strip().lower() in ("1", "true"),
            cast(Mount | None, mount),
            int(_number(element, ours("label"), 0)),
        )


def _area(room: ET.Element) -> Area:
    corners = len(room.findtext(ours("outline"), "").split()) // 2
    outline = np.reshape(_numbers(room, ours("outline"), 2 * corners), (corners, 2))
    if corners < 3 or not shapely.Polygon(outline).is_valid:
        raise _UnreadableError("a room's outline is not a simple polygon")
    doors = [_numbers(door, ".", 4) for door in room.iterfind(ours("door"))]
    return Area(
        tuple((x, y) for x, y in outline.tolist()),
        _number(room, ours("height")),
        tuple(((x0, y0), (x1, y1)) for x0, y0, x1, y1 in doors),
    )


def _robot(world: ET.Element) -> Robot:
    values = {name: _number(world, f"{ours('robot')}/{ours(name)}", float(v)) for name, v in asdict(Robot()).items()}
    return Robot(values["radius"], values["height"], values["lidar_height"], bool(values["require_access"]))


def read_sdf(path: Path) -> Reading:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
        element = ET.parse(path).getroot().find("world")
        if element is None:
            raise BadInputError(f"{path}: not an SDF world (it has no <world>)")
        areas = tuple(_area(room) for room in element.iterfind(ours("room")))
        robot = _robot(element)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except (ET.ParseError, _UnreadableError) as error:
        raise BadInputError(f"{path}: {error}") from error
    reader, models = _Reader(path), []
    unread = {
        other.get("name") or other.findtext("uri", tag): f"<{tag}> is not supported"
        for tag in ("include", "population", "actor", "state", "joint")
        for other in element.iterfind(tag)
        if not other.findtext("child", "").endswith(f"::{ANCHOR}")
    }
    uses = Counter(model.get("name", "") for model in element.iterfind("model"))
    for model in element.iterfind("model"):
        name = model.get("name", "")
        try:
            if uses[name] > 1:
                raise _UnreadableError(f"{uses[name]} models have this name")
            models.append(reader.model(model))
        except _UnreadableError as error:
            unread[name] = str(error)
    return Reading(World(tuple(models), areas, name=element.get("name", ""), robot=robot), unread, reader.files)
