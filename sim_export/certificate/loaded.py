"""The check Loaded: every model was read whole, and has masses and links that can be simulated."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Sized
from dataclasses import replace

from sim_export.certificate.engine_models import stays_fixed
from sim_export.certificate.verdict import Check, Finding
from sim_export.inertia import inertia_fault
from sim_export.world import World

MAX_LINKS = 128  # PyBullet crashes on more


def load_faults(world: World) -> dict[str, str]:
    """By model, why it cannot be set in motion."""
    found = {}
    for model in world.models:
        moving = model.links[1:] if stays_fixed(model, world) else model.links
        faults = [f"link {link.name}: {fault}" for link in moving if (fault := inertia_fault(link.inertial))]
        if len(model.links) > MAX_LINKS:
            found[model.name] = f"it has more than {MAX_LINKS} moving links"
        elif faults:
            found[model.name] = "; ".join(faults)
    return found


def less_the_held(check: Check, held: Sequence[str], measured: Sized) -> Check:
    """A check of motion that names the models held still for failing Loaded, and does not apply if that is all."""
    if held and not measured and not check.offenders:
        return Check.skipped("all that it would measure failed Loaded")
    notes = (Finding((name,), "failed Loaded, so it was held still") for name in held)
    return replace(check, notes=(*check.notes, *notes))


def check_loaded(faults: Mapping[str, str], notes: Mapping[str, str]) -> Check:
    offenders, noted = ([Finding((name,), why) for name, why in each.items()] for each in (faults, notes))
    return Check.from_findings(offenders, 0, [len(faults)], "models", noted)
