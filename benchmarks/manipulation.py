"""Three things that a robot does with furniture, in a generated world after a plain `pybullet.loadSDF`.

python benchmarks/manipulation.py
"""

from __future__ import annotations

import json
import math
import sys
import tempfile
from pathlib import Path

import vipscene_core
from sim_export.native import bullet, quiet

OBJECTS = [
    {"id": "dresser", "category": "dresser", "size": [0.5, 1.0, 0.85], "position": [0.25, 1, 0], "yaw": 0},
    {"id": "mug", "category": "mug", "size": [0.08, 0.11, 0.09], "position": [0.25, 0.8, 0.35], "support": "dresser"},
    {"id": "bookcase", "category": "bookcase", "size": [0.32, 0.85, 1.9], "position": [0.16, 3, 0], "yaw": 0},
    {"id": "book", "category": "book", "size": [0.15, 0.22, 0.03], "position": [0.18, 3, 0.9], "support": "bookcase"},
    {"id": "table", "category": "dining table", "size": [0.9, 1.7, 0.75], "position": [3, 2, 0], "yaw": 0},
    {"id": "chair", "category": "chair", "size": [0.45, 0.45, 0.88], "position": [2.2, 2, 0], "yaw": 0},
]


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, bullet() as client:
        layout = {"format": 1, "rooms": [{"outline": [[0, 0], [5, 0], [5, 4], [0, 4]]}], "objects": OBJECTS}
        (source := Path(scratch) / "layout.json").write_text(json.dumps(layout))
        result = vipscene_core.generate(source=source, out=Path(scratch) / "world", seed=0, formats="sdf")
        with quiet():
            bodies = {client.getBodyInfo(body)[1].decode(): body for body in client.loadSDF(str(result.world_sdf))}
        client.setGravity(0, 0, -9.81)

        def where(name: str) -> tuple[float, float, float]:
            return client.getBasePositionAndOrientation(bodies[name])[0]

        start = {name: where(name) for name in ("mug", "book", "chair")}
        for _ in range(60):
            client.stepSimulation()
        drawer = client.getContactPoints(bodies["dresser"], bodies["mug"])[0][3]
        client.setJointMotorControl2(
            bodies["dresser"], drawer, client.POSITION_CONTROL, 0.25, force=40, maxVelocity=0.2
        )
        arrived = False
        for _ in range(720):
            arrived = arrived or bool(client.getContactPoints(bodies["chair"], bodies["table"]))
            x, y, _ = where("chair")
            speed = client.getBaseVelocity(bodies["chair"])[0][0]
            client.applyExternalForce(
                bodies["chair"], -1, (40 * (speed < 0.2 and not arrived), 0, 0), (x, y, 0.05), client.WORLD_FRAME
            )
            client.stepSimulation()
        carried, drift = where("mug")[0] - start["mug"][0], math.dist(where("book"), start["book"])
        under = 2.2 + where("chair")[0] - start["chair"][0] + 0.45 / 2 - (3 - 0.9 / 2)
    assets = {each["id"]: each["asset"] for each in result.objects}
    print(result.message)
    print(f"A drawer of {assets['dresser']}, pulled 25 cm, carried the mug {carried * 100:.0f} cm.")
    print(f"The book, {start['book'][2]:.2f} m up in {assets['bookcase']}, moved {drift * 1000:.1f} mm.")
    print(f"{assets['chair']} slid {under * 100:.0f} cm under {assets['table']}.")
    return (
        0
        if result.certified and carried > 0.2 and drift < 0.005 and 0.3 < start["book"][2] < 1.6 and under > 0.1
        else 1
    )


if __name__ == "__main__":
    sys.exit(main())
