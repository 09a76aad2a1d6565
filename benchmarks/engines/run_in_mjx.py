"""Load world.xml files in MJX and MuJoCo Warp, and step them in Warp. Runs in a Python that has both.

pip install mujoco-mjx mujoco-warp jax
python benchmarks/engines/run_in_mjx.py WORLD/world.xml ...
"""

import sys

import mujoco
import mujoco_warp
import numpy as np
from mujoco import mjx

STEPS = 50

for file in sys.argv[1:]:
    model = mujoco.MjModel.from_xml_path(file)
    mujoco.mj_step(model, data := mujoco.MjData(model), 10)
    mjx.put_model(model)
    on_device = mujoco_warp.put_model(model)
    state = mujoco_warp.put_data(model, data, nconmax=4 * data.ncon + 48, njmax=4 * data.nefc + 64)
    for _ in range(STEPS):
        mujoco_warp.step(on_device, state)
    drift = np.abs(state.qpos.numpy()[0] - model.qpos0).max()
    print(f"{file}: loads in both; {data.ncon} contacts; in {STEPS} steps of Warp no coordinate moves over {drift:.4f}")
