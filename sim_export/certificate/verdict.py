"""The certificate as a value."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sim_export.pose import Pose

FORMAT = 1
TOLERANCE = 0.001
"""Metres by which shapes may penetrate each other or leave the rooms."""


@dataclass(frozen=True)
class Finding:
    """What is wrong with one model or one pair, and by how much."""

    models: tuple[str, ...]
    reason: str
    value: float | None = None

    def as_json(self) -> dict[str, Any]:
        return {"models": list(self.models), "reason": self.reason, "value": _rounded(self.value)}


@dataclass(frozen=True)
class Check:
    status: Literal["passed", "failed", "not_applicable"]
    limit: float | None = None
    worst: float | None = None
    unit: str | None = None
    offenders: tuple[Finding, ...] = ()
    notes: tuple[Finding, ...] = ()
    """Reported, without failing the check."""
    reason: str | None = None
    """Why the check does not apply."""

    @classmethod
    def from_findings(
        cls,
        offenders: Iterable[Finding],
        limit: float,
        values: Iterable[float],
        unit: str,
        notes: Iterable[Finding] = (),
    ) -> Check:
        found = tuple(offenders)
        return cls("failed" if found else "passed", limit, max([0.0, *values]), unit, found, tuple(notes))

    @classmethod
    def measuring(cls, amounts: Mapping[tuple[str, ...], float], limit: float, reason: str) -> Check:
        """Fails on each model or pair whose amount, in metres, is over the limit."""
        offenders = (Finding(models, reason, amount) for models, amount in amounts.items() if amount > limit)
        return cls.from_findings(offenders, limit, amounts.values(), "m")

    @classmethod
    def skipped(cls, reason: str) -> Check:
        return cls("not_applicable", reason=reason)

    def amount(self, value: float) -> str:
        """A value of this check's, as people read it."""
        if self.unit == "m":
            return f"{value * 1000:.1f} mm" if value < 1 else f"{value:.2f} m"
        return f"{value:.0%} {self.unit}" if self.unit == "of the floor" else f"{round(value, 3):g} {self.unit}"

    def as_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            **({"reason": self.reason} if self.reason else {}),
            "limit": self.limit,
            "worst": _rounded(self.worst),
            "unit": self.unit,
            "offenders": [finding.as_json() for finding in self.offenders],
            **({"notes": [finding.as_json() for finding in self.notes]} if self.notes else {}),
        }


@dataclass(frozen=True)
class Certificate:
    checks: Mapping[str, Check]
    objects: int
    """How many models were checked, the building aside. An empty room passes every check."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each file checked, by its path from the world's folder."""
    engine: str = ""
    start_pose: Pose | None = None
    """Where the robot is free to start."""

    @property
    def failed(self) -> list[str]:
        return [name for name, check in self.checks.items() if check.status == "failed"]

    @property
    def offenders(self) -> set[str]:
        """The names of all models that fail a check."""
        return {name for check in self.checks.values() for finding in check.offenders for name in finding.models}

    @property
    def certified(self) -> bool:
        return not self.failed

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "certified": self.certified,
            "objects": self.objects,
            "engine": self.engine,
            "start_pose": self.start_pose and {"position": list(self.start_pose.xyz), "yaw": self.start_pose.rpy[2]},
            "checks": {name: check.as_json() for name, check in self.checks.items()},
            "files": dict(self.files),
        }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), 6) + 0.0
