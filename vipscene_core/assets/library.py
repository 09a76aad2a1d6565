"""All the furniture that a world can be made of: the built-in kinds, and the meshes that were installed or added."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from sim_export.errors import BadInputError
from sim_export.mesh_formats.surface import Surface
from sim_export.pose import Array, Vec3, vec3
from sim_export.world import Model
from vipscene_core.assets import builtin
from vipscene_core.assets.geometry.sampling import visible_samples
from vipscene_core.assets.index import Index, Record, library_folder
from vipscene_core.assets.stored import StoredMesh
from vipscene_core.assets.tinting import tinted
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.files import per_catalogue, user_digests
from vipscene_core.model.asset import Asset, Entry
from vipscene_core.model.visuals import VISUAL_TOLERANCE
from vipscene_core.runtime.cache import digest

_LARGEST_SCALE = 2.0  # past this, handles, cushions and wood grain look like a giant's
_THIN = 0.04  # metres: nobody sees how thick a rug or a picture is, so such a side stretches freely
_stored_mesh = per_catalogue(StoredMesh, most=256)  # so that a room's six chairs share one Mesh


@partial(per_catalogue, most=512)
def _builtin_points(entry: Entry, size: Vec3) -> Array:
    links = builtin.build(entry, size).links
    posed = [link.model_from_link.apply(v.vertices)[v.mesh.faces] for link in links for v in link.visuals]
    return visible_samples([Surface(np.vstack(posed))])[0]


class Library:
    """Opening it reads nothing. A mesh is prepared when it is first used, and that is cached."""

    def __init__(self, folder: Path | None = None) -> None:
        self.index = Index(folder or library_folder())

    @property
    def fingerprint(self) -> str:
        """Changes when the content does, or the user's catalogue, which says how that is built."""
        return digest((self.index.fingerprint, repr(builtin.entries()), *user_digests().items()))[:16]

    def entries(self) -> list[Entry]:
        return [*(record.entry for record in self.index.records()), *builtin.entries()]

    def entry(self, id: str) -> Entry | None:
        record = self.index.record(id)
        return record.entry if record else next((entry for entry in builtin.entries() if entry.id == id), None)

    def shortlist(self, category: str, size: Vec3, count: int) -> list[Entry]:
        """The category's `count` meshes that are nearest in size and proportions, then all its built-in entries."""
        meshes = self.index.nearest(category, size, count)
        return [*(record.entry for record in meshes), *builtin.entries_of(category)]

    def fitted_size(self, entry: Entry, size: Vec3) -> Vec3:
        """`size` if the entry may take it, or else the largest size that it may take within `size`."""
        if not categories()[entry.category].collides:  # furniture stands on the floor beneath a rug
            size = (size[0], size[1], min(size[2], VISUAL_TOLERANCE))
        if entry.parametric:
            return size
        wanted = [side / own for side, own in zip(size, entry.size, strict=True)]
        thin = min(_THIN, sorted(entry.size)[1] / 10)
        stiff = [axis for axis in range(3) if max(size[axis], entry.size[axis]) >= thin]
        least = min(wanted[axis] for axis in stiff)
        most, shrink = least * categories()[entry.category].stretch, min(1.0, _LARGEST_SCALE / least)
        allowed = [min(scale, most) * shrink if axis in stiff else scale for axis, scale in enumerate(wanted)]
        if all(map(math.isclose, allowed, wanted)):
            return size
        return vec3(np.minimum(np.multiply(allowed, entry.size), size))

    def build(self, entry: Entry, size: Vec3, *, seed: int = 0, colour: Vec3 | None = None) -> Asset:
        """The entry at exactly `size`. `colour` is its main material's. Only built-in furniture takes a seed."""
        if entry.parametric:
            return builtin.build(entry, size, seed=seed, colour=colour)
        asset = self._mesh(entry).build(vec3(size))
        kind = categories()[entry.category]
        is_furniture = kind.has_front or bool(kind.offers)  # a plant or a lamp has no one colour
        return tinted(asset, colour) if colour and is_furniture else asset

    def points(self, entry: Entry, size: Vec3) -> Array:
        """(1024, 3) evenly spread points on the visible surface, in the asset's frame and in random order."""
        if entry.parametric:
            return _builtin_points(entry, vec3(size)).copy()
        return self._mesh(entry).unit_points * size

    def look(self, entry: Entry) -> Array:
        """The colours of a mesh, to be compared by `looks.distance`."""
        return self._mesh(entry).look

    def drawn(self, entry: Entry) -> Model:
        """A mesh at its natural size, only to be looked at, which spares finding its convex parts."""
        return self._mesh(entry).drawn()

    def remove(self, ids: Sequence[str]) -> None:
        """Take meshes out of the library, or none if one of them is not there."""
        with self.index.editing():
            self.index.put([], without=[self._record(name).entry.id for name in ids])

    def _record(self, name: str) -> Record:
        record = self.index.record(name)
        if record is None:
            raise BadInputError(f"The library has no mesh {name!r}; `vipscene assets list` shows what it has.")
        return record

    def _mesh(self, entry: Entry) -> StoredMesh:
        record = self._record(entry.id)
        return _stored_mesh(record, self.index.path(record.file))
