"""Step USD files in PhysX, and print where each link ends. Runs in a Python that has ovphysx.

Its argument is the seconds, and stdin has the paths of the links by file, as JSON.
"""

import json
import sys

import numpy as np
import ovphysx
import ovstage
from ovphysx.samples.python_samples.schema_support import physx_schema_paths
from ovphysx.types import TensorType

STEP = 1 / 60  # Isaac Sim's default

seconds, links = sys.argv[1], json.load(sys.stdin)
ovphysx.PhysX.set_cpu_mode(True)
physx = ovphysx.PhysX()
ovstage.population.register_usd_schemas([*map(str, physx_schema_paths()), str(ovphysx.newton_schema_root())])
for file, paths in links.items():
    stage = ovstage.Stage("world")
    ovstage.population.open_usd(stage, file, ordinal=1, domains=ovstage.PopulationDomain.ALL)
    stage.advance_write_floor(ordinal=1).wait()
    physx.wait_task(physx.attach_ovstage(stage, read_ordinal=1))
    for _ in range(round(float(seconds) / STEP)):
        physx.step(STEP)
    physx.wait_all()
    binding = physx.create_tensor_binding(prim_paths=paths, tensor_type=TensorType.RIGID_BODY_POSE)
    binding.read(poses := np.zeros(binding.shape, np.float32))
    print("POSITIONS", json.dumps(dict(zip(binding.prim_paths, poses[:, :3].tolist(), strict=True))), flush=True)
    binding.destroy()
    physx.wait_task(physx.detach_ovstage())
    stage.destroy()
physx.destroy()
