"""`vipscene certify`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sim_export.certificate import Certificate

_FINDINGS_SHOWN = 10  # of each check; --json has all


def _table(certificate: Certificate) -> Iterator[str]:
    for name, check in certificate.checks.items():
        detail = check.reason or f"worst {check.worst:.3g} {check.unit}, limit {check.limit:g}"
        yield f"{name.capitalize():<10} {check.status.replace('_', ' '):<15} {detail}"
        findings = [*(("  ", each) for each in check.offenders), *(("  note: ", each) for each in check.notes)]
        for lead, finding in findings[:_FINDINGS_SHOWN]:
            amount = "" if finding.value is None else f" ({finding.value:.3g} {check.unit})"
            yield f"{lead}{' and '.join(finding.models)}: {finding.reason}{amount}"
        if len(findings) > _FINDINGS_SHOWN:
            yield f"  and {len(findings) - _FINDINGS_SHOWN} more"
    yield f"{'Certified' if certificate.certified else 'Not certified'}: {certificate.objects} objects"


def certify(
    world: Annotated[Path, typer.Argument(help="A world folder or its world.sdf.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the certificate as JSON.")] = False,
    require_access: Annotated[
        bool, typer.Option("--require-access", help="Demand that every door and drawer has room to open.")
    ] = False,
) -> None:
    """Judge a world in PyBullet. Nothing is moved or written."""
    import sim_export

    certificate = sim_export.certify(world, require_access=require_access or None)
    typer.echo(json.dumps(certificate.as_json(), indent=1) if as_json else "\n".join(_table(certificate)))
    raise typer.Exit(0 if certificate.certified else 1)
