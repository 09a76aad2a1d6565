"""The one table of the formats that a world folder can hold. Needs only the standard library."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    file: str
    """Its main file in the folder."""
    usual_bytes: int
    """What it adds to a furnished room, from `benchmarks/batch.py cost`."""
    writer: str | None = None
    """The "module:function" that takes a world, its folder and its `MeshFiles`. None if it needs the certificate."""
    needs: str | None = None
    """A module that only the extra of the format's name installs."""


FORMATS = {
    "sdf": Format("world.sdf", 0, "sim_export.folder:write_model_sdfs"),
    "urdf": Format("world.urdf", 820_000, "sim_export.folder:write_urdfs"),
    "mjcf": Format("world.xml", 60_000, "sim_export.folder:write_mjcf"),
    "usd": Format("world.usda", 1_030_000, "sim_export.folder:write_usda", needs="pxr"),
    "map": Format("map.yaml", 30_000, "sim_export.folder:write_map"),
    "preview": Format("preview.png", 260_000),
    "report": Format("report.html", 630_000),
}
