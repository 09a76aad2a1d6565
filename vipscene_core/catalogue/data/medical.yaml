# Laboratories and hospitals. docs/catalogue.md explains the keys.

categories:
  fume hood:
    number: 174
    synonyms: [fume cupboard]
    size: [0.82, 1.5, 2.3]
    min_size: [0.6, 0.9, 1.9]
    max_size: [1, 2.4, 2.7]
    mass: 220
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.9}
    clutter: {top: [beaker, bottle], shelves: [beaker, beaker, bottle]}

  microscope:
    number: 175
    size: [0.27, 0.19, 0.4]
    min_size: [0.14, 0.1, 0.22]
    max_size: [0.5, 0.4, 0.6]
    mass: 4.5
    supports: [surface]
    placement: {rests_on: [workbench, desk, table], spot: centre}

  beaker:
    number: 176
    synonyms: [flask, test tube]
    like: glass
    size: [0.08, 0.08, 0.115]
    min_size: [0.03, 0.03, 0.045]
    max_size: [0.2, 0.2, 0.32]
    mass: 0.13
    friction: 0.5
    supports: [surface]
    has_front: false
    placement: {rests_on: [workbench, fume hood, shelf]}

  lab instrument:
    number: 177
    synonyms: [centrifuge, oscilloscope, scale, balance]
    size: [0.36, 0.34, 0.26]
    min_size: [0.12, 0.12, 0.06]
    max_size: [0.8, 0.9, 0.8]
    mass: 11
    supports: [surface]
    offers: [top]
    placement: {rests_on: [workbench, desk, table], spot: back}

  hospital bed:
    number: 178
    synonyms: [examination table]
    like: bed
    role: bed
    size: [2.15, 1, 0.95]
    min_size: [1.8, 0.7, 0.55]
    max_size: [2.4, 1.2, 1.5]
    mass: 120
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {place: centred}

  wheelchair:
    number: 179
    size: [1.05, 0.65, 0.92]
    min_size: [0.7, 0.5, 0.75]
    max_size: [1.25, 0.8, 1.3]
    mass: 16
    supports: [floor]
