"""Whether a generated video is good enough to build from."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.observation import Observation
from vipscene_core.model.record import MIN_AGREEMENT
from vipscene_core.prompt.brief import Brief

_ENOUGH_SHOWN = 0.5  # of the kinds asked for. One walk misses a corner, and what is missing is added later.


@dataclass(frozen=True)
class Rating:
    faults: list[str]
    """Why another video should be tried."""
    lacks: list[dict[str, Any]]
    """What the prompt asked for and the video does not show, for scene.json."""
    agreement: float

    @property
    def badness(self) -> tuple[bool, int, float]:
        """A video that its world matches comes first, and among equally faulty ones the one that it matches best."""
        return self.agreement < MIN_AGREEMENT, len(self.faults), -self.agreement


def rate(seen: Observation, brief: Brief | None) -> Rating:
    spare = Counter(item.category for item in seen.layout.objects)
    recognisable = {kind.name for kind in label_set().objects}
    wants = [want for want in brief.wants if want.count and want.bound != "at most"] if brief else []
    lacks, shown = [], Counter[str]()
    for want in sorted(wants, key=lambda want: len(want.covers)):  # "an armchair" has the first claim, then "a chair"
        kinds, found = [want.category, *sorted(want.covers)], 0
        for kind in kinds:
            taken = min(spare[kind], want.count - found)
            spare[kind], found = spare[kind] - taken, found + taken
        if found < want.count:
            lacks.append({"category": want.category, "asked": want.count, "found": found})
        if not recognisable.isdisjoint(kinds):  # no video can be blamed for a mug, which is not looked for
            shown[want.category] += found
    # Stereo gets little depth from a plain or glossy floor, so a patch that gave only its colour counts too.
    has_floor = seen.source["floor_seen"] or seen.layout.rooms[0].floor_colour is not None
    faults = [] if has_floor else ["it shows no floor"]
    faults += ["the camera hardly travels, or cannot be followed"] if seen.source["single_viewpoint"] else []
    if len(absent := [name for name, found in shown.items() if not found]) > (1 - _ENOUGH_SHOWN) * len(shown):
        faults.append(f"it shows no {', no '.join(absent)}")
    if (agreement := seen.source["agreement"]) < MIN_AGREEMENT:
        faults.append(f"no rigid room matches it (agreement {agreement})")
    return Rating(faults, lacks, agreement)
