"""`vipscene certify`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sim_export.errors import BadInputError

if TYPE_CHECKING:
    from sim_export.certificate import Certificate

_FINDINGS_SHOWN = 10  # of each check; --json has all


def _table(certificate: Certificate) -> Iterator[str]:
    for name, check in certificate.checks.items():
        detail = check.reason or f"{check.amount(check.worst or 0)}, limit {check.amount(check.limit or 0)}"
        yield f"{name.capitalize():<10} {check.status.replace('_', ' '):<15} {detail}"
        findings = [*(("  ", each) for each in check.offenders), *(("  note: ", each) for each in check.notes)]
        for lead, finding in findings[:_FINDINGS_SHOWN]:
            amount = "" if finding.value is None else f" ({check.amount(finding.value)})"
            yield f"{lead}{' and '.join(finding.models)}: {finding.reason}{amount}"
        if len(findings) > _FINDINGS_SHOWN:
            yield f"  and {len(findings) - _FINDINGS_SHOWN} more"
    yield f"{'Certified' if certificate.certified else 'Not certified'}: {certificate.objects} objects"


def _pair(text: str) -> tuple[str, str]:
    first, _, second = (part.strip() for part in text.partition(","))
    if not first or not second:
        raise BadInputError(f"--waive takes two names with a comma between them, not {text!r}")
    return first, second


def certify(
    world: Annotated[Path, typer.Argument(help="A world folder, a layout file, or anybody's SDF or URDF.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the certificate as JSON.")] = False,
    picture: Annotated[Path | None, typer.Option(help="Write a PNG file with the offenders in red.")] = None,
    waive: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Let two models overlap; * is a wildcard. Repeatable.")
    ] = None,
    resource_path: Annotated[
        list[Path] | None, typer.Option(help="Also look here for model:// and package://. Repeatable.")
    ] = None,
    robot_radius: Annotated[float | None, typer.Option(help="Metres; by default the world's own, or 0.22.")] = None,
    robot_height: Annotated[float | None, typer.Option(help="Metres; by default the world's own, or 1.0.")] = None,
    require_access: Annotated[
        bool | None,
        typer.Option(
            "--require-access/--no-require-access",
            help="The robot must get about, and every door and drawer must have room to open.",
        ),
    ] = None,
) -> None:
    """Check a world in PyBullet. Nothing is moved or downloaded."""
    waived = [_pair(text) for text in waive or ()]

    from vipscene_core.judging import judge

    certificate = judge(
        world,
        robot_radius=robot_radius,
        robot_height=robot_height,
        require_access=require_access,
        waive=waived,
        resource_paths=resource_path or (),
        picture=picture,
    )
    typer.echo(json.dumps(certificate.as_json(), indent=1) if as_json else "\n".join(_table(certificate)))
    raise typer.Exit(0 if certificate.certified else 1)
