"""The certificate for whatever a user points at: a layout file, or any world that `sim_export` reads."""

from __future__ import annotations

import hashlib
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from sim_export.certificate import Certificate, certify
from sim_export.folder import write_sdf
from vipscene_core.sources.layout_file import read_layout


def judge(path: Path, **options: Any) -> Certificate:
    """`sim_export.certify`, which also takes a layout file (.json)."""
    if path.suffix.lower() != ".json" or path.is_dir():
        return certify(path, **options)
    from vipscene_core.sources.as_given import world_as_given  # the library and the shell, which no other world needs
    from vipscene_core.sources.inputs import load_catalogue

    load_catalogue()
    world = world_as_given(read_layout(path))
    with tempfile.TemporaryDirectory() as scratch:
        write_sdf(world, Path(scratch))
        certificate = certify(scratch, **options)
    return replace(certificate, files={path.name: hashlib.sha256(path.read_bytes()).hexdigest()})
