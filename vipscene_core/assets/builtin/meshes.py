"""Small meshes to draw with. Texture coordinates are in metres, except on a `panel`."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_export.pose import Array, unit
from sim_export.shapes import Mesh

Profile = tuple[tuple[float, float], ...]
"""(radius, height) pairs from 0 to 1, which run up the outside and then down the inside."""

_CREASE = 0.7  # the cosine below which a profile's corner is shaded as an edge
_SOFT = 0.02  # metres: a smaller radius looks round with a single bevel
_AXES = {"x": [2, 0, 1], "y": [1, 2, 0], "z": [0, 1, 2]}


@cache
def _grid(rows: int, columns: int) -> NDArray[np.int64]:
    """Triangles over row-major points, facing along the cross product of the row and column steps."""
    first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1, 1)
    return (first + np.array([[0, columns, columns + 1], [0, columns + 1, 1]])).reshape(-1, 3)


@cache
def _cube(bevels: int) -> tuple[Array, Array, NDArray[np.int64], NDArray[np.int64]]:
    """Each vertex's corner, its normal and the two axes of its side; and the faces."""
    slopes = np.tan(np.linspace(0, np.pi / 4, bevels + 1))
    steps = [(-1, -slope) for slope in slopes[::-1]] + [(1, slope) for slope in slopes]
    corners, normals, axes = [], [], []
    for axis, side in itertools.product(range(3), (1, -1)):
        u, v = ((axis + 1) % 3, (axis + 2) % 3)[::side]
        order = np.argsort([axis, u, v])
        for along, across in itertools.product(steps, steps):
            corners.append(np.array([side, along[0], across[0]], float)[order])
            normals.append(np.array([side, along[1], across[1]])[order])
            axes.append((u, v))
    faces = np.vstack([_grid(len(steps), len(steps)) + side * len(steps) ** 2 for side in range(6)])
    return np.array(corners), unit(np.array(normals)), np.array(axes), faces


def box(low: Array, high: Array, radius: float = 0.0) -> Mesh:
    """Its edges are rounded by `radius`, and the grain runs along each side's length."""
    half = (high - low) / 2
    radius = min(radius, 0.95 * half.min())
    corners, normals, axes, faces = _cube(0 if radius == 0 else 1 if radius < _SOFT else 2)
    vertices = low + half + corners * (half - radius) + normals * radius
    axes = np.where(half[axes[:, :1]] >= half[axes[:, 1:]], axes, axes[:, ::-1])
    return Mesh(vertices, faces, normals, vertices[np.arange(len(axes))[:, None], axes])


@lru_cache(maxsize=512)
def turned(profile: Profile, sides: int, squareness: float = 2.0) -> Mesh:
    """In the unit cube about the origin."""
    points = np.array(profile, float)
    edges = unit(np.diff(points, axis=0))[:, ::-1] * (1, -1)
    rows, faces = [(*points[0], *edges[0])], []
    for point, edge, following in zip(points[1:], edges, [*edges[1:], edges[-1]], strict=True):
        faces.append(_grid(2, sides + 1) + (len(rows) - 1) * (sides + 1))
        normals = [edge, following] if edge @ following < _CREASE else [unit(edge + following)]
        rows += [(*point, *normal) for normal in normals]
    turn = np.linspace(0, -2 * np.pi, sides + 1)
    circle = np.c_[np.cos(turn), np.sin(turn)]
    outline = circle / np.linalg.norm(circle, squareness, axis=1, keepdims=True)
    outward = unit(np.sign(circle) * np.abs(circle) ** (squareness - 1))
    radius, height, out, up = np.repeat(rows, sides + 1, axis=0).T
    vertices = np.c_[np.tile(outline, (len(rows), 1)) * radius[:, None] / 2, height - 0.5]
    normal = np.c_[np.tile(outward, (len(rows), 1)) * out[:, None], up / 2]
    triangles = np.vstack(faces)
    spans = vertices[triangles[:, 1:]] - vertices[triangles[:, :1]]
    triangles = triangles[np.linalg.norm(np.cross(spans[:, 0], spans[:, 1]), axis=1) > 1e-12]
    return Mesh(vertices, triangles, normal, np.c_[vertices[:, 0] + vertices[:, 2], vertices[:, 1]])


def cone(bottom: float, top: float) -> Profile:
    """A solid with flat ends of these radii."""
    return (0, 0), (bottom, 0), (top, 1), (0, 1)


def fitted(mesh: Mesh, low: Array, high: Array, axis: str = "z") -> Mesh:
    """A mesh made in the unit cube about the origin, with its z along `axis`, stretched to fill a box."""
    order, size = _AXES[axis], high - low
    uv = None if mesh.uv is None else mesh.uv * size.max()
    return Mesh(mesh.vertices[:, order] * size + (low + high) / 2, mesh.faces, mesh.normals[:, order] / size, uv)


def lathe(low: Array, high: Array, profile: Profile, axis: str = "z", squareness: float = 2.0) -> Mesh:
    """A turned shape that fills a box. Its section is a superellipse: round at 2, and squarer above."""
    across = np.delete(high - low, "xyz".index(axis)).max()
    sides = 32 if across > 0.2 or squareness > 2 else 20 if across > 0.05 else 12
    return fitted(turned(profile, sides, squareness), low, high, axis)


def rod(start: ArrayLike, end: ArrayLike, radius: float, taper: float = 1.0) -> Mesh:
    """A round bar, whose radius at `start` is `taper` times that at `end`."""
    first, last = np.asarray(start, float), np.asarray(end, float)
    x, y, z = unit(last - first).tolist()
    a, b, c = unit(np.array([z, 0, -x] if abs(y) < 0.9 else [y, -x, 0])).tolist()
    turn = np.array([[a, b, c], [y * c - z * b, z * a - x * c, x * b - y * a], [x, y, z]])
    mesh, length = turned(cone(taper, 1), 8, 2.0), last - first
    local = mesh.vertices * (2 * radius, 2 * radius, np.sqrt(length @ length))
    return Mesh(local @ turn + (first + last) / 2, mesh.faces, mesh.normals @ turn, local[:, [2, 0]])


def sheet(points: Array) -> Mesh:
    """Smooth surfaces through (..., rows, columns, 3) points, seen from one side."""
    normals = unit(np.cross(np.gradient(points, axis=-3), np.gradient(points, axis=-2)))
    rows, columns = points.shape[-3:-1]
    vertices = points.reshape(-1, 3)
    faces = _grid(rows, columns) + np.arange(0, len(vertices), rows * columns)[:, None, None]
    longest = np.sort(np.argsort(np.ptp(vertices, axis=0))[1:])
    return Mesh(vertices, faces.reshape(-1, 3), normals.reshape(-1, 3), vertices[:, longest])


def two_sided(mesh: Mesh) -> Mesh:
    return merged([mesh, Mesh(mesh.vertices, mesh.faces[:, ::-1], -mesh.normals, mesh.uv)])


@cache
def pillow() -> Mesh:
    """In the unit cube: plump in the middle, with a seam that draws in between the corners."""
    u, v = np.meshgrid(*[np.sin(np.linspace(-np.pi / 2, np.pi / 2, 9))] * 2, indexing="ij")
    height = np.clip((1 - u**2) * (1 - v**2), 0, 1) ** 0.42
    top = np.stack([u * (0.93 + 0.07 * v**2), v * (0.93 + 0.07 * u**2), height], axis=-1) / 2
    return merged([sheet(top), sheet(top[::-1] * (1, 1, -1))])


def panel(low: Array, high: Array, axis: str = "x") -> Mesh:
    """The side of a box that faces along `axis`, showing its texture once, upright to one who stands in front."""
    uv = np.array([(0, 0), (0, 1), (1, 0), (1, 1)], float)
    square = Mesh(np.c_[uv - 0.5, np.full(4, 0.5)], _grid(2, 2), np.tile((0.0, 0.0, 1.0), (4, 1)))
    placed = fitted(square, low, high, axis)
    return Mesh(placed.vertices, placed.faces, placed.normals, np.c_[uv[:, 1], 1 - uv[:, 0]] if axis == "z" else uv)


def leaned(mesh: Mesh, angle: float) -> Mesh:
    """Sheared back (towards -x) by `angle` radians, and narrowed to stay in the box that it had."""
    low, size = mesh.vertices.min(axis=0), np.ptp(mesh.vertices, axis=0)
    shift = float(np.clip(np.tan(angle) * size[2], -0.9 * size[0], 0.9 * size[0]))
    shear = np.array([[1 - abs(shift) / size[0], 0, 0], [0, 1, 0], [-shift / size[2], 0, 1]])
    vertices = (mesh.vertices - low) @ shear + low + (max(shift, 0), 0, 0)
    return Mesh(vertices, mesh.faces, mesh.normals @ np.linalg.inv(shear).T, mesh.uv)


def merged(meshes: Sequence[Mesh], tile: float = 1.0) -> Mesh:
    """One mesh, whose texture repeats every `tile` metres."""
    whole = Mesh.joined([replace(mesh, uv=mesh.vertices[:, :2]) if mesh.uv is None else mesh for mesh in meshes])
    return Mesh(whole.vertices, whole.faces, unit(whole.normals), np.asarray(whole.uv) / tile)
