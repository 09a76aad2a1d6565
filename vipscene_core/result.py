"""What a request came to. Needs only the standard library, so that the worker's clients can hold one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim_export.formats import FORMATS
from vipscene_core.model.record import MIN_AGREEMENT, ObjectRecord, SceneRecord

_FAR = 0.3  # metres: more than a scan's error, or than a nudge
_MUCH, _SLIGHT = 0.2, 0.1  # a side is much changed if by more than this share, and more than these metres


def _differs(given: Sequence[float], final: Sequence[float]) -> bool:
    """Whichever way the two boxes face."""
    sides = zip((*sorted(given[:2]), given[2]), (*sorted(final[:2]), final[2]), strict=True)
    return any(abs(before - after) > max(_MUCH * before, _SLIGHT) for before, after in sides)


@dataclass(frozen=True)
class Result:
    folder: Path
    scene: SceneRecord
    """The content of scene.json."""
    certificate: dict[str, Any]
    """The content of certificate.json."""

    @property
    def certified(self) -> bool:
        return bool(self.certificate["certified"])

    @property
    def seed(self) -> int:
        return self.scene["seed"]

    @property
    def objects(self) -> list[ObjectRecord]:
        return list(self.scene["objects"])

    @property
    def dropped(self) -> list[str]:
        return [dropped["id"] for dropped in self.scene["dropped"]]

    @property
    def unmet(self) -> list[str]:
        """What the prompt asked for and the world lacks, in words."""
        return list(self.scene["unmet"])

    @property
    def start_pose(self) -> dict[str, Any] | None:
        """The `position` and `yaw` at which the robot is free to start."""
        return self.certificate["start_pose"]

    @property
    def map_yaml(self) -> Path:
        return self.folder / FORMATS["map"].file

    @property
    def world_sdf(self) -> Path:
        return self.folder / FORMATS["sdf"].file

    @property
    def world_urdf(self) -> Path:
        return self.folder / FORMATS["urdf"].file

    @property
    def exit_status(self) -> int:
        is_as_asked = self.matches_footage and not self.scene["short"]
        return 0 if self.certified and is_as_asked and (self.objects or not self.dropped) else 1

    @property
    def agreement(self) -> float | None:
        """From 0 to 1: how well it matches its footage. None if it has none, or was made before that was measured."""
        return self.scene["source"].get("agreement")

    @property
    def matches_footage(self) -> bool:
        return self.agreement is None or self.agreement >= MIN_AGREEMENT

    @property
    def partial(self) -> str | None:
        """Why the world holds only a part of the room in its footage, if it does."""
        return self.scene["source"].get("partial")

    @property
    def message(self) -> str:
        """One line: the verdict, and all in which the world differs much from what was asked, filmed or given."""
        partial = [f"Only part of the room: {self.partial}"] if self.partial else []
        unmet = [f"{len(self.unmet)} request{'s' * (len(self.unmet) > 1)} unmet"] if self.unmet else []
        agreement = f"agreement {self.agreement}, where {MIN_AGREEMENT} is needed"
        mismatch = [] if self.matches_footage else [f"Does not match the footage ({agreement})"]
        return ". ".join([*mismatch, ", ".join([self._verdict, *self._changes, *unmet]), *partial, *self._shortfalls])

    @property
    def _shortfalls(self) -> list[str]:
        tallies = {"people": self.scene["people"]} if "people" in self.scene else {}
        tallies |= {f"{kind} episodes": tally for kind, tally in self.scene.get("tasks", {}).items()}
        short = {what: tally for what, tally in tallies.items() if "reason" in tally}
        return [f"Only {each['made']} of {each['asked']} {what}: {each['reason']}" for what, each in short.items()]

    @property
    def _changes(self) -> list[str]:
        """To a layout or footage. What the prior placed had no place that the user chose."""
        if self.scene["source"].get("kind") == "layout prior":
            return []
        if "edits" in self.scene:
            return [f"{len({each['id'] for each in self.scene['edits']})} changed"]
        added = {each["id"] for each in self.scene["added"]}
        sizes = {item["id"]: item["size"] for item in self.objects if item["id"] not in added}
        adjusted = [each for each in self.scene["adjusted"] if each["id"] in sizes]
        shifts = [each["shift"] for each in adjusted if each.get("shift", 0) > _FAR]
        resized = sum("given_size" in each and _differs(each["given_size"], sizes[each["id"]]) for each in adjusted)
        moved = [f"{len(shifts)} moved by up to {max(shifts):.1f} m"] if shifts else []
        return moved + [f"{resized} resized by over {_MUCH:.0%}"] * bool(resized)

    @property
    def _verdict(self) -> str:
        kept = f"{len(self.objects)} of {len(self.objects) + len(self.dropped)} objects kept"
        failed = [name for name, check in self.certificate["checks"].items() if check["status"] == "failed"]
        if failed:
            return f"Not certified, failing {', '.join(failed)}: {kept}"
        if self.scene["short"]:
            return f"Short of what the prompt asked for ({'; '.join(self.unmet)}): {kept}"
        return f"Certified: {kept}" if self.objects or not self.dropped else f"Nothing fits the room: {kept}"
