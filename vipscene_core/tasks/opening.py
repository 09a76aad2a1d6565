"""Episodes in which a door, a drawer or a lid is pulled open by its handle, with MolmoSpaces' rule of success."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from sim_export.certificate.parts import child_of
from sim_export.certificate.room_doors import opened_doors
from sim_export.pose import Array, Pose
from sim_export.world import Frame, Joint, Model
from vipscene_core.layout import Item
from vipscene_core.tasks.episode import Episode, Goal
from vipscene_core.tasks.hand import Hand, are_clear, arm_of, can_follow, pinched, standing_spots
from vipscene_core.tasks.site import Site, episode_along, in_turns, round_robin, rounded

OPEN_SHARE = 0.2
"""Of a joint's range: what counts as success."""
_OVERSHOOT = 1.25  # times that, for which there must be room
_HANDLE_SPAN = 0.05  # metres across a handle within which it is felt for; its twin on a double door is further off
_STEADY = 3.0  # kilograms: what is lighter, and free, would come along with its handle
_SHUT = 1e-3  # radians or metres from a limit
_IN_LINE = 0.05  # metres within which two doors or drawers are at one height, or over each other
_INSET = 0.98  # of a link's size, so that the rays that stand for it do not start on its neighbours


def _shut_joints(site: Site) -> Iterator[tuple[Item, Joint]]:
    not_open = {door.name for door in opened_doors(site.world)}
    for item in (*site.items.values(), *(door for door in site.doors if door.id in not_open)):
        model = site.models[str(item.id)]
        if not item.open and (model.fixed or model.links[0].inertial.mass >= _STEADY):
            yield from ((item, joint) for joint in model.joints if min(abs(joint.lower), abs(joint.upper)) < _SHUT)


def _moved(hand: Hand, motion: Pose) -> Hand:
    approach, closing = np.array([hand.approach, hand.closing]) @ motion.rotation.T
    return replace(hand, position=motion.apply(hand.position), approach=approach, closing=closing)


def _pull(site: Site, model: Model, joint: Joint, handle: Frame, position: float) -> tuple[Hand, Array] | None:
    """The grasp, and the spots out of the link's way from which the joint can be pulled to a position."""
    link = child_of(model, joint)
    world_from_link = model.world_from_model @ link.model_from_link
    motion, frame = (
        world_from_link @ joint.motion(position) @ world_from_link.inverse(),
        world_from_link @ handle.link_from_frame,
    )
    hand = pinched(
        site, Hand(np.array(frame.xyz), -frame.rotation[:, 0], frame.rotation[:, 1]), model.name, _HANDLE_SPAN
    )
    if hand is None or not can_follow(site, hand.points, [hand.before, hand.position]):
        return None
    pulled, corners = _moved(hand, motion), world_from_link.apply(np.vstack([c.vertices for c in link.colliders]))
    moving = np.vstack([hand.position + hand.points, _INSET * corners + (1 - _INSET) * corners.mean(axis=0)])
    cargo = [name for name, item in site.items.items() if item.support == model.name and joint.kind == "prismatic"]
    is_pull = (pulled.position - hand.position) @ hand.approach < 0
    if not is_pull or not are_clear(site, moving, motion.apply(moving) - moving, [model.name, *cargo]):
        return None
    swept = shapely.MultiPoint(np.vstack([corners, motion.apply(corners)])[:, :2]).convex_hull
    spots, robot = standing_spots(site, hand.points, hand.position, hand.before), site.world.robot
    is_aside = (swept.distance(shapely.points(spots)) > robot.radius) | (corners[:, 2].min() > robot.height)
    return hand, spots[is_aside & (np.linalg.norm(spots - pulled.position[:2], axis=1) <= arm_of(robot)["reach"])]


def _part(model: Model, joint: Joint) -> str:
    """Such as "the top left drawer of ", as seen from the front. Empty for a model that is all door."""
    if len(model.joints) == 1 and joint.kind == "revolute":
        return ""
    links = {each: child_of(model, each) for each in model.joints if each.kind == joint.kind}
    middles = {each: link.model_from_link.apply(link.inertial.centre) for each, link in links.items()}
    offsets, words = np.array(list(middles.values())) - middles[joint], []
    for axis, least, most in ((2, "bottom", "top"), (1, "left", "right")):
        has_less, has_more = offsets[:, axis].min() < -_IN_LINE, offsets[:, axis].max() > _IN_LINE
        words += ["middle"] if has_less and has_more else [most] * bool(has_less) + [least] * bool(has_more)
    noun = "drawer" if joint.kind == "prismatic" else "door"
    return " ".join(["a" if "middle" in words else "the", *dict.fromkeys(words), noun, "of "])


def _opening(site: Site, item: Item, joint: Joint, rng: np.random.Generator) -> Iterator[Episode | None]:
    model, needed = site.models[str(item.id)], OPEN_SHARE * max(joint.lower, joint.upper, key=abs)
    pulls = (_pull(site, model, joint, handle, _OVERSHOOT * needed) for handle in child_of(model, joint).frames)
    hand, spots = next((pull for pull in pulls if pull and len(pull[1])), (None, None))
    if hand is None or spots is None:
        return
    goal: Goal = {
        "position": rounded(hand.position),
        "rule": f"The joint is at least {OPEN_SHARE:.0%} open.",
        "room": site.room_name(spots[0]),
        "category": item.category,
        "object": model.name,
        "grasp": hand.as_json(),
        "arm": arm_of(site.world.robot),
        "joint": joint.name,
        "joint_position": round(needed, 4),
    }
    instruction = f"Open {_part(model, joint)}the {item.category} {site.where(spots[0])}."
    field = site.roadmap.field(spots)
    while True:
        yield episode_along(path, "open", instruction, goal, rng) if (path := site.path_to(field, rng)) else None


def openings(site: Site, rng: np.random.Generator) -> Iterator[Episode | None]:
    """None for a try that failed. The categories take turns."""
    joints = in_turns(_shut_joints(site), lambda each: each[0].category, rng)
    return round_robin(_opening(site, item, joint, rng) for item, joint in joints)
