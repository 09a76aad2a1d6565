"""The verdict on one request of a prompt, and on them all."""

from __future__ import annotations

from dataclasses import dataclass

from vipscene_core.model.record import RequestRecord


@dataclass(frozen=True)
class RequestCheck:
    request: str
    kind: str
    """count, relation, colour, size, quality, rows, room, style or missing."""
    met: bool
    binding: bool = False
    """If it is not met, the world fails."""
    found: str | None = None

    def as_json(self) -> RequestRecord:
        record = RequestRecord(request=self.request, kind=self.kind, met=bool(self.met))
        return {**record, "found": self.found} if self.found else record

    def __str__(self) -> str:
        return f"{self.request} ({self.found})" if self.found else self.request


@dataclass(frozen=True)
class BriefCheck:
    requests: tuple[RequestCheck, ...] = ()
    matched: tuple[tuple[str, str], ...] = ()
    """Words that were taken to mean something else, each with that."""

    @property
    def is_short(self) -> bool:
        return any(request.binding and not request.met for request in self.requests)
