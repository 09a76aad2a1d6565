"""Gazebo's entities and components, in the text form in which the `gz` command takes and gives them."""

from __future__ import annotations

import re
import struct
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from vipscene_ros.placement import Placement

_FREEDOMS = {
    b"1": 3,
    b"2": 1,
    b"5": 1,
    b"6": 1,
}  # by sdformat's number for a joint's type: ball, and those with one axis
_DRIVES = re.compile(
    rb"systems::(?:DiffDrive|MecanumDrive|AckermannSteering|VelocityControl)(.*?)(?=systems::|$)", re.S
)
_VELOCITIES = ("LinearVelocityCmd", "AngularVelocityCmd")


def quoted(data: str | bytes) -> str:
    """As a string of protobuf's text format."""
    raw = data.encode() if isinstance(data, str) else data
    return '"' + re.sub(rb"[^\w/.-]", lambda byte: b"\\%03o" % byte[0][0], raw).decode() + '"'


def unquoted(text: str) -> bytes:
    """The content of such a string."""
    return text.encode().decode("unicode_escape").encode("latin-1")


def _type(component: str) -> int:
    """The 64-bit FNV-1a hash of its registered name."""
    number = 0xCBF29CE484222325
    for byte in f"gz_sim_components.{component}".encode():
        number = (number ^ byte) * 0x100000001B3 % 2**64
    return number


def _component(name: str, data: str | bytes, *, remove: bool = False) -> str:
    return f"components {{type: {_type(name)} component: {quoted(data)} remove: {str(remove).lower()}}}"


def _zeros(count: int) -> bytes:
    """A gz.msgs.Double_V."""
    return b"\n" + bytes([8 * count]) + struct.pack(f"<{count}d", *[0.0] * count)


@dataclass(frozen=True)
class State:
    components: Mapping[str, Mapping[int, bytes]]
    """By a component's name and then by entity."""
    seconds: float
    """The simulation's time."""

    @classmethod
    def parsed(cls, text: str) -> State:
        """Of a gz.msgs.SerializedStepMap, what putting models at rest and actors back needs."""
        names = {str(_type(name)): name for name in ("ParentEntity", "JointType", "SystemPluginInfo", "Name", "Actor")}
        found: dict[str, dict[int, bytes]] = {name: {} for name in names.values()}
        pattern, entity = rf'^      id: (\d+)$|type: ({"|".join(names)})\n +component: "(.*)"$', 0
        for number, kind, data in re.findall(pattern, text, re.MULTILINE):
            if number:
                entity = int(number)
            else:
                found[names[kind]][entity] = unquoted(data)
        time = re.search(r"sim_time {\s*(?:sec: (\d+))?\s*(?:nsec: (\d+))?", text)
        return cls(found, int(time[1] or 0) + int(time[2] or 0) / 1e9 if time else 0.0)

    @property
    def actors(self) -> dict[str, int]:
        """Their entities by name. Gazebo's list of the scene leaves them out."""
        return {self.components["Name"][entity].decode(): entity for entity in self.components["Actor"]}

    def _joints(self, models: Collection[int]) -> Iterator[tuple[int, int, int]]:
        """Each joint of theirs that moves, with its model and its degrees of freedom."""
        parents = {entity: int(parent) for entity, parent in self.components["ParentEntity"].items()}
        for joint, kind in self.components["JointType"].items():
            model = parents.get(joint)
            while model is not None and model not in models:  # it may be a nested one's
                model = parents.get(model)
            if model is not None and kind in _FREEDOMS:
                yield joint, model, _FREEDOMS[kind]

    def at_rest(self, placements: Mapping[int, Placement], posed: Collection[int]) -> Iterator[str]:
        """The changes that stop these models at those placements. The joints of those that are `posed` go back to 0."""
        still = " ".join(_component(name, "0 0 0") for name in _VELOCITIES)
        yield from moved(placements)
        yield from (f"entities {{id: {model} {still}}}" for model in placements)
        for joint, model, freedoms in self._joints(placements):
            resets = ("JointVelocityReset", *["JointPositionReset"] * (model in posed))
            yield f"entities {{id: {joint} {' '.join(_component(name, _zeros(freedoms)) for name in resets)}}}"

    def drive_topics(self, model: int, name: str) -> list[str]:
        """Those on which Gazebo's own drives take the model's velocity, which they keep until they get another."""
        settings = _DRIVES.findall(self.components["SystemPluginInfo"].get(model, b""))
        topics = (re.search(rb"<topic>\s*(.*?)\s*</topic>", each, re.S) for each in settings)
        return [f"/{topic[1].decode().lstrip('/')}" if topic else f"/model/{name}/cmd_vel" for topic in topics]


def removed(entities: Iterable[int]) -> Iterator[str]:
    return (f"entities {{id: {entity} remove: true}}" for entity in entities)


def moved(placements: Mapping[int, Placement]) -> Iterator[str]:
    return (f"entities {{id: {model} {_component('WorldPoseCmd', str(at))}}}" for model, at in placements.items())


def released(models: Collection[int]) -> Iterator[str]:
    """The changes that let them move again: Harmonic holds a model to a velocity command while it has one."""
    removals = " ".join(_component(name, "0 0 0", remove=True) for name in _VELOCITIES)
    return (f"entities {{id: {model} {removals}}}" for model in models)
