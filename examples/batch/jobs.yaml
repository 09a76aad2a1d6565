# vipscene batch examples/batch/jobs.yaml --out out/training
seed: 1
count: 10
robot_radius: 0.25
jobs:
  - a bedroom with a double bed and a wardrobe
  - name: messy
    prompt: a living room with a sofa
    clutter: dense
    count: 20
