# vipscene batch examples/training/flats.yaml --out out/flats
seed: 1
count: 25
clutter: none
formats: sdf
tasks: pointnav=200,objectnav=20
jobs:
  - a studio flat
  - a one-bedroom flat
  - a two-bedroom flat
  - a two-bedroom flat with an open-plan kitchen
