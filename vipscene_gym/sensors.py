"""A planar lidar and a pinhole camera, by ray casting. Both see people."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim_export.drawing.albedo import CLEAR, Albedo
from sim_export.grid import Indices
from sim_export.people import BODY_RADIUS, PERSON_CLASS
from sim_export.people.figure import figure, figure_mesh
from sim_export.pose import Array, Pose
from sim_export.reading import read_world
from sim_export.shapes import Material, Mesh
from sim_export.triangles import Triangles
from sim_export.world import BUILDING_CLASSES, World
from vipscene_gym.stage import Stage

_TEXELS = 64  # each way, of a texture as the camera has it
_SKY = (200, 220, 240)
_AMBIENT = 0.55  # the share of the light that falls on every face; the rest comes from the camera


@cache
def _figure() -> Triangles:
    mesh = figure_mesh()
    return Triangles(mesh.vertices[mesh.faces])


def _turned(vectors: Array, yaw: Array | float) -> Array:
    """(n, 3) vectors, about z."""
    flat = (vectors[:, 0] + 1j * vectors[:, 1]) * np.exp(1j * yaw)
    return np.stack([flat.real, flat.imag, vectors[:, 2]], axis=1)


def _cast_at_people(origin: Array, ways: Array, people: Array) -> tuple[Indices, Indices, dict[str, NDArray]]:
    """Of the (n, 3) rays that meet somebody: which ray, which person, and Embree's record in the figure's frame."""
    offsets = people[:, :2] - origin[:2]
    ahead = (ways[:, :2] / np.hypot(ways[:, :1], ways[:, 1:2])) @ offsets.T
    tangents = (offsets**2).sum(axis=1) - BODY_RADIUS**2  # their squared lengths, negative from within
    ray, person = np.nonzero(ahead > np.where(tangents > 0, np.sqrt(np.abs(tangents)), -np.inf))
    origins = _turned(np.c_[-offsets, np.full(len(people), origin[2])], -people[:, 2])
    hits = _figure().cast(origins[person], _turned(ways[ray], -people[person, 2]))
    met = hits["primID"] >= 0
    return ray[met], person[met], {name: values[met] for name, values in hits.items()}


class Lidar:
    """Ray 0 points ahead, and the rest follow counter-clockwise."""

    def __init__(self, rays: int, reach: float) -> None:
        angles = np.linspace(0, 2 * np.pi, rays, endpoint=False)
        self._ways, self._reach = np.c_[np.cos(angles), np.sin(angles), np.zeros(rays)], np.float32(reach)

    def scan(self, stage: Stage, position: Array, yaw: float, people: Array) -> NDArray[np.float32]:
        cos, sin = np.cos(yaw), np.sin(yaw)
        ways = self._ways @ ((cos, sin, 0), (-sin, cos, 0), (0, 0, 1))
        ranges = np.minimum(stage.outlines.distances(position, ways), self._reach)
        if len(people):
            ray, _, hits = _cast_at_people(np.append(position, stage.robot.lidar_height), ways, people)
            np.minimum.at(ranges, ray, hits["tfar"])
        return ranges


def _surfaces(world: World) -> Iterator[tuple[Mesh, Material, int]]:
    """Each opaque visual in the world's frame, with its class number."""
    for model in world.models:
        for link in model.links:
            pose = model.world_from_model @ link.model_from_link
            for visual in (each for each in link.visuals if each.material.colour[3] >= CLEAR):
                label = BUILDING_CLASSES[visual.part] if visual.part else model.label
                yield visual.moved(pose).mesh, visual.material, label


class Scenery:
    """A world's visuals. After its own faces come those of the figure, once for each person."""

    def __init__(self, folder: Path) -> None:
        world = read_world(folder, visuals=True).world
        people = [(figure_mesh(), figure(person.name).material, PERSON_CLASS) for person in world.people]
        meshes, materials, classes = zip(*_surfaces(world), *people, strict=True)
        whole, counts = Mesh.joined(meshes), [len(mesh.faces) for mesh in meshes]
        self._own_faces = len(whole.faces) - len(people) * len(figure_mesh().faces)
        self._triangles = Triangles(whole.vertices.astype(np.float32)[whole.faces[: self._own_faces]])
        self._faces, self._uv = whole.faces.astype(np.int32), np.asarray(whole.uv, np.float32)
        self._classes = np.repeat(np.array([*classes, 0], np.int32), [*counts, 1])  # the last is for a miss
        self._materials = np.arange(len(materials), dtype=np.int32).repeat(counts)
        self._albedo = Albedo(materials, _TEXELS)

    def _cast(self, origin: Array, ways: Array, people: Array) -> dict[str, NDArray]:
        hits = self._triangles.cast(origin, ways)
        ray, person, theirs = _cast_at_people(origin, ways, people)
        theirs["primID"] = theirs["primID"] + self._own_faces + person * len(figure_mesh().faces)
        theirs["Ng"] = _turned(theirs["Ng"], people[person, 2])
        np.minimum.at(hits["tfar"], ray, theirs["tfar"])
        first = hits["tfar"][ray] == theirs["tfar"]
        for name in ("primID", "u", "v", "Ng"):
            hits[name][ray[first]] = theirs[name][first]
        return hits

    def _colours(self, hits: dict[str, NDArray], ways: Array) -> NDArray[np.uint8]:
        face, weights = hits["primID"], np.stack([1 - hits["u"] - hits["v"], hits["u"], hits["v"]], axis=1)
        u, v = np.einsum("nc,ncd->dn", weights, self._uv[self._faces[face]])
        lengths = np.linalg.norm(hits["Ng"], axis=1) * np.linalg.norm(ways, axis=1)
        facing = np.abs(np.einsum("nd,nd->n", hits["Ng"], ways)) / np.maximum(lengths, 1e-20)
        lit = self._albedo.at(self._materials[face], u, v) * (_AMBIENT + (1 - _AMBIENT) * facing[:, None])
        return np.where(face[:, None] < 0, _SKY, lit).astype(np.uint8)

    def images(self, camera: Camera, pose: Pose, people: Array) -> dict[str, NDArray]:
        """By the name of each of the camera's sensors, (height, width, channels)."""
        ways = camera.ways @ pose.rotation.T
        hits = self._cast(np.array(pose.xyz), ways, people)
        pixels = {
            "depth": np.minimum(hits["tfar"], np.float32(camera.reach)),
            "semantic": self._classes[hits["primID"]],
        }
        if "rgb" in camera.sensors:
            pixels["rgb"] = self._colours(hits, ways)
        return {name: pixels[name].reshape(*camera.size, -1) for name in camera.sensors}


class Camera:
    """Level, looking along +x, and 90 degrees wide. Its rays advance 1 along its axis, so a hit's is the depth."""

    def __init__(self, sensors: list[str], size: tuple[int, int], reach: float) -> None:
        self.sensors, self.size, self.reach = sensors, size, reach
        up, left = np.meshgrid(*((count / 2 - 0.5 - np.arange(count)) / (size[1] / 2) for count in size), indexing="ij")
        self.ways = np.c_[np.ones(up.size), left.ravel(), up.ravel()]
