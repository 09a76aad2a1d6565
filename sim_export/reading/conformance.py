"""Where Gazebo Harmonic is stricter than this reader, or than Gazebo Classic and PyBullet.

Harmonic loads nothing of a world in which its parser finds one error, even in a material.
"""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sim_export.reading.description import Description
from sim_export.reading.elements import is_true, words
from sim_export.reading.resources import Resources
from sim_export.reading.scopes import Scope

_STOCK_SCRIPT = "file://media/materials/scripts/gazebo.material"  # the one script of Classic's that Harmonic knows


def _repeated_names(link: ET.Element) -> Iterator[str]:
    names = Counter((part.tag, part.get("name")) for part in link if part.get("name"))
    yield from (f"two of its <{tag}>s are named {name!r}" for (tag, name), count in names.items() if count > 1)


def _bad_materials(link: ET.Element, file: Path, resources: Resources) -> Iterator[str]:
    scripts = link.findall("visual/material/script")
    if not all(words(script, "uri") and words(script, "name") for script in scripts):
        yield "a material's <script> needs a <uri> and a <name>"
    uris = [words(script, "uri") for script in scripts]
    for texture in link.iterfind("*/geometry/heightmap/texture"):
        uris += [words(texture, "diffuse"), words(texture, "normal")]
    yield from (resources.why_absent(u) for u in uris if u not in ("", _STOCK_SCRIPT) and not resources.exists(u, file))


def _long_poses(*owners: ET.Element | None) -> Iterator[str]:
    for pose in (pose for owner in owners if owner is not None for pose in owner.iterfind("pose")):
        if len((pose.text or "").split()) > (7 if pose.get("rotation_format") == "quat_xyzw" else 6):
            yield f"the <pose> {(pose.text or '').strip()[:80]!r} has too many numbers"


def check_conformance(scope: Scope, resources: Resources, description: Description) -> None:
    """Add to the description what Harmonic would refuse, or take otherwise, in one SDF model."""
    links = scope.element.findall("link")
    causes = [*_long_poses(scope.include, scope.element, *scope.element.findall("joint"), *links)]
    for link in links:
        causes += [*_repeated_names(link), *_bad_materials(link, scope.file, resources), *_long_poses(*link)]
        if is_true(link.findtext("kinematic")) and not scope.static:
            note = f"link {link.get('name')} is kinematic, so it is held; Harmonic's default engine lets it move"
            description.notes.append((scope.key(link), note))
        if any("," in (size.text or "") for size in link.iterfind("*/geometry/*/size")):
            description.notes.append((scope.key(link), "a <size> has commas, which Gazebo Harmonic refuses"))
    description.refusals += [(scope.full_name, cause) for cause in causes]
