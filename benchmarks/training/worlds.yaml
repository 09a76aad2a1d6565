# vipscene batch benchmarks/training/worlds.yaml --out out/bench
seed: 20
count: 2
people: 10
formats: mjcf
tasks: pointnav=13,objectnav=12,pick=4,place=4,open=4
jobs:
  - a one-bedroom flat
  - a two-bedroom flat
  - a three-bedroom flat
  - a house with a kitchen, a dining room, a living room and a study
  - an open-plan office with twelve desks
  - a cafe
  - a classroom
  - a hospital ward with six beds
  - a laboratory
  - a 20 x 15 m warehouse
