"""How much assets look like what was filmed, by the embeddings of the recogniser's image-text model."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from sim_export.pose import Array
from sim_export.world import Model
from vipscene_core.assets.library import Library
from vipscene_core.model.asset import Entry
from vipscene_core.model.detections import Embedder
from vipscene_core.runtime.cache import Arrays, cached_arrays
from vipscene_core.runtime.progress import Progress

_VERSION = 2  # of the cached embeddings: raise it when the model or the portrait changes
_SIDE = 176  # pixels, as many as the model gets of a crop


def asset_embeddings(library: Library, device: str, progress: Progress) -> Callable[[Entry], Array]:
    """Each asset is rendered and embedded once for the library. The model is loaded only if one is still missing."""
    fingerprint = cache(lambda: library.fingerprint)

    @cache
    def embedder() -> Embedder:
        from vipscene_core.networks.adapters import siglip

        return siglip.loaded(device, progress)

    @cache
    def embedding(entry: Entry) -> Array:
        def make() -> Arrays:
            from sim_export.render import portrait

            progress("retrieve", 0.4)
            model = Model("drawn", library.build(entry, entry.size).links) if entry.parametric else library.drawn(entry)
            return {"embedding": embedder().embed(portrait(model, _SIDE).rgb)}

        return cached_arrays("embeddings", (_VERSION, fingerprint(), entry.id), make)["embedding"]

    return embedding
