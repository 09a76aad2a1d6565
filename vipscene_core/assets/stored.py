"""A mesh of the library. Each thing that is derived from it is made when first asked for, and cached."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from sim_export.errors import CannotRunError, ModelError
from sim_export.pose import Array, Vec3
from sim_export.world import Model
from vipscene_core.assets import looks, prepared
from vipscene_core.assets.formats import sh3f
from vipscene_core.assets.geometry.sampling import visible_samples
from vipscene_core.assets.geometry.surfaces import Piece
from vipscene_core.assets.index import Record
from vipscene_core.assets.store import is_intact
from vipscene_core.catalogue import categories
from vipscene_core.model.asset import Asset
from vipscene_core.runtime.cache import Arrays, cached_arrays, unpack

_VERSION = 10  # raise it when any step of the preparation changes


class StoredMesh:
    def __init__(self, record: Record, file: Path) -> None:
        self._record, self._file, self._entry = record, file, record.entry

    def _cached(self, step: str, make: Callable[[], Arrays], *settings: object) -> Arrays:
        key = _VERSION, step, self._record.file, self._record.recipe, self._entry.size, settings
        return cached_arrays("assets", key, make)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ModelError) as error:
            raise self._unreadable(error) from error
        except CannotRunError:
            raise
        except Exception:  # a damaged archive makes its readers raise anything
            self._check_file()
            raise

    def _unreadable(self, cause: object) -> CannotRunError:
        mend = "install" if self._record.recipe else "add"
        return CannotRunError(
            f"The library's copy of {self._entry.id} ({self._file}) cannot be read: {cause}. "
            f"`vipscene assets {mend}` restores it, and `vipscene assets remove` takes it out."
        )

    def _check_file(self) -> None:
        if not is_intact(self._file):
            raise self._unreadable("it is damaged or missing")

    def _from_archive(self) -> tuple[Piece, ...]:
        return sh3f.read_model(self._file, self._record.recipe, self._entry.size)

    def _arrays(self) -> Arrays:
        with self._reading():
            if not self._record.recipe:
                self._check_file()
                return unpack(self._file.read_bytes())
            return self._cached(
                "appearance", lambda: prepared.appearance_arrays(self._from_archive(), self._entry.size)
            )

    @property
    def appearance(self) -> prepared.Appearance:
        """With every triangle of its file."""
        return prepared.read_appearance(self._arrays())

    @cached_property
    def _shown(self) -> prepared.Appearance:
        return prepared.read_appearance(
            self._cached("fewer triangles", lambda: prepared.simplified_arrays(self._arrays()))
        )

    @cached_property
    def _solid(self) -> Arrays | None:
        category = categories()[self._entry.category]
        if not category.collides:
            return None
        if not self._entry.joints and prepared.is_slight(self._entry.size, category):
            return prepared.box_arrays(self._shown.size)
        settings = category.offers, category.supports
        return self._cached("solid", lambda: prepared.solid_arrays(self.appearance, category), *settings)

    def build(self, size: Vec3) -> Asset:
        return prepared.assemble(self._entry, self._shown, self._solid, size)

    def drawn(self) -> Model:
        return Model("drawn", prepared.assemble(self._entry, self._shown, None, self._entry.size).links)

    @cached_property
    def _descriptors(self) -> Arrays:
        """Surface samples and colours for retrieval, made without the costly visuals and convex parts."""

        def make() -> Arrays:
            with self._reading():
                surfaces = self._from_archive()[0].surfaces if self._record.recipe else self.appearance.surfaces
                points, pixels = visible_samples(surfaces)
            size = self._entry.size if self._record.recipe else self._shown.size
            return {"points": points / size, "look": looks.describe([pixels])}

        return self._cached("descriptors", make)

    @property
    def unit_points(self) -> Array:
        """(1024, 3), for a size of 1 m each way."""
        return self._descriptors["points"]

    @property
    def look(self) -> Array:
        return self._descriptors["look"]
