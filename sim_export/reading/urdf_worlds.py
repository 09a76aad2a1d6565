"""Splitting a URDF into models, since the format has no worlds.

A file whose root link is a part of a building, or only a frame for several links, is a world: the root is fixed,
and each link that is fixed to it or to another part of the building is a model. Any other file is one model.
A floating joint always begins a free model.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from sim_export.building import is_building
from sim_export.errors import ModelError
from sim_export.reading.description import WORLD, Description, ParsedJoint
from sim_export.world import Link, Model


def split_urdf(description: Description, loaded: Mapping[str, Link]) -> Description:
    """Give each link to its model. Links come parents first, as `urdf_as_model` lists them."""
    holders = {joint.child: joint for joint in description.joints}
    roots = [link for link in description.links if link.key not in holders]
    if len(roots) > 1:
        raise ModelError("its links and joints do not form one tree")
    root = roots[0].key if roots else WORLD
    grounds = {key for key, link in loaded.items() if link.name == WORLD or is_building(Model(link.name, (link,)))}
    hung = [joint for joint in description.joints if joint.parent == root and joint.kind in ("fixed", "floating")]
    is_frame = not roots or not loaded[root].colliders
    is_world = not roots or root in grounds or (is_frame and (len(hung) > 1 or bool(grounds)))
    building, owners = {root} if is_world else set(), dict[str, Model]()
    split = replace(description, is_world=is_world, links=[], joints=[])
    for link in description.links:
        joint = holders.get(link.key) or (ParsedJoint(link.name, "fixed", WORLD, link.key) if is_world else None)
        if joint is None:
            owners[link.key] = link.owner
        elif joint.kind == "floating" or (joint.kind == "fixed" and joint.parent in (WORLD, *building)):
            owners[link.key] = Model(link.name, (), world_from_model=link.world_from_link)
            if joint.kind == "fixed":
                building |= {link.key} & grounds
                split.joints.append(replace(joint, parent=WORLD))
        else:
            owners[link.key] = owners.get(joint.parent, link.owner)
            split.joints.append(joint)
        split.links.append(replace(link, owner=owners[link.key]))
    if is_world and is_frame and not any(joint.parent == root for joint in split.joints):
        split.links = [link for link in split.links if link.key != root]
        split.joints = [joint for joint in split.joints if joint.child != root]
    return split
