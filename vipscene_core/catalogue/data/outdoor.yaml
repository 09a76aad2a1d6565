# Gardens and streets. docs/catalogue.md explains the keys.

categories:
  sun lounger:
    number: 180
    synonyms: [deck chair, chaise longue]
    prompt_synonyms: [chaise, chaise lounge, sunbed]
    like: bench
    size: [1.9, 0.66, 0.6]
    min_size: [1, 0.5, 0.25]
    max_size: [2.2, 1, 1.1]
    mass: 13
    supports: [floor]
    seat: reclining
    placement: {place: wall, clearance: 0.3}

  parasol:
    number: 181
    synonyms: [patio umbrella, sunshade]
    prompt_synonyms: [sun umbrella]
    size: [2.4, 2.4, 2.35]
    min_size: [1.3, 1.3, 1.7]
    max_size: [4, 4, 3.1]
    mass: 26
    supports: [floor]
    has_front: false
    placement: {place: corner}

  grill:
    number: 182
    synonyms: [barbecue, bbq]
    size: [0.58, 1.1, 1.1]
    min_size: [0.35, 0.35, 0.4]
    max_size: [0.9, 1.8, 2.3]
    mass: 32
    supports: [floor]

  planter:
    number: 183
    synonyms: [flower pot, flower box, raised bed]
    prompt_synonyms: [window box]
    like: plant
    size: [0.38, 0.8, 0.4]
    min_size: [0.12, 0.12, 0.1]
    max_size: [1.3, 2.4, 1.1]
    mass: 22
    supports: [floor, surface]
    has_front: false

  tree:
    number: 184
    synonyms: [palm tree]
    like: plant
    size: [2.4, 2.4, 3.8]
    min_size: [0.6, 0.6, 1.2]
    max_size: [9, 9, 14]
    mass: 260
    supports: [floor]
    has_front: false
    placement: {place: corner, size: [1.5, 1.5, 2.4]}

  bush:
    number: 185
    synonyms: [shrub, hedge]
    like: plant
    size: [0.95, 0.95, 0.95]
    min_size: [0.25, 0.25, 0.2]
    max_size: [2.6, 4, 2.6]
    mass: 26
    supports: [floor]
    has_front: false

  fence:
    number: 186
    synonyms: [gate, railing, trellis]
    size: [0.08, 1.8, 1.1]
    min_size: [0.02, 0.4, 0.3]
    max_size: [0.35, 6, 2.4]
    mass: 24
    stretch: 1.5
    supports: [floor]

  street lamp:
    number: 187
    synonyms: [lamp post, garden light]
    like: floor lamp
    size: [0.4, 0.4, 3]
    min_size: [0.08, 0.08, 0.35]
    max_size: [1.6, 1.6, 7]
    mass: 45
    supports: [floor]
    has_front: false

  swing:
    number: 188
    synonyms: [swing set]
    size: [1.7, 2.2, 2.1]
    min_size: [0.8, 0.9, 1.2]
    max_size: [3.6, 4.5, 3.2]
    mass: 55
    supports: [floor]

  fountain:
    number: 189
    synonyms: [bird bath]
    size: [1.2, 1.2, 1.3]
    min_size: [0.35, 0.35, 0.4]
    max_size: [4, 4, 3.2]
    mass: 240
    supports: [floor]
    has_front: false
    placement: {place: middle}

  lawn mower:
    number: 214
    synonyms: [mower]
    size: [1.1, 0.52, 1]
    min_size: [0.7, 0.35, 0.7]
    max_size: [1.8, 0.8, 1.25]
    mass: 22
    supports: [floor]

  rock:
    number: 215
    synonyms: [boulder]
    size: [0.5, 0.62, 0.42]
    min_size: [0.1, 0.1, 0.08]
    max_size: [2.5, 2.5, 2]
    mass: 140
    stretch: 1.5
    supports: [floor]
    has_front: false

  mailbox:
    number: 216
    synonyms: [letterbox]
    size: [0.42, 0.2, 1]
    min_size: [0.1, 0.14, 0.25]
    max_size: [0.6, 0.55, 1.5]
    mass: 9
    supports: [floor]

  fire hydrant:
    number: 217
    synonyms: [hydrant]
    size: [0.32, 0.38, 0.76]
    min_size: [0.2, 0.2, 0.5]
    max_size: [0.5, 0.55, 1.1]
    mass: 70
    supports: [floor]

  tent:
    number: 218
    size: [2.3, 2.4, 1.4]
    min_size: [1.2, 1.2, 0.9]
    max_size: [5, 6, 3.5]
    mass: 8
    supports: [floor]

  shed:
    number: 219
    synonyms: [garden shed, garden hut]
    size: [1.9, 1.9, 2.1]
    min_size: [1, 1, 1.6]
    max_size: [4.5, 5, 3.2]
    mass: 220
    supports: [floor]

  hot tub:
    number: 220
    synonyms: [jacuzzi]
    size: [2.1, 2.1, 0.92]
    min_size: [1.4, 1.4, 0.6]
    max_size: [2.6, 2.6, 1.15]
    mass: 320
    supports: [floor]
    has_front: false

  trampoline:
    number: 221
    size: [3, 3, 0.6]
    min_size: [0.9, 0.9, 0.2]
    max_size: [4.9, 4.9, 2.9]
    mass: 45
    supports: [floor]
    has_front: false

  playground:
    number: 222
    synonyms: [slide, seesaw, climbing frame, sandpit]
    size: [2.4, 3.2, 2.2]
    min_size: [0.3, 0.4, 0.2]
    max_size: [6, 6, 4]
    mass: 160
    supports: [floor]

  fire pit:
    number: 531
    synonyms: [firepit]
    segmented_as: grill
    size: [0.8, 0.8, 0.38]
    min_size: [0.56, 0.56, 0.27]
    max_size: [1.1, 1.1, 0.53]
    mass: 25
    supports: [floor]
    has_front: false
    placement: {place: middle}

  bike rack:
    number: 532
    synonyms: [bicycle rack]
    segmented_as: fence
    size: [0.45, 1.3, 0.75]
    min_size: [0.32, 0.91, 0.52]
    max_size: [0.63, 1.8, 1]
    mass: 18
    supports: [floor]

  watering can:
    number: 546
    segmented_as: bucket
    size: [0.18, 0.44, 0.28]
    min_size: [0.13, 0.31, 0.2]
    max_size: [0.25, 0.62, 0.39]
    mass: 0.6
    supports: [floor, surface]
    has_front: false

  hose reel:
    number: 547
    synonyms: [hose, garden hose]
    segmented_as: tool
    size: [0.45, 0.45, 0.5]
    min_size: [0.32, 0.32, 0.35]
    max_size: [0.63, 0.63, 0.7]
    mass: 7
    supports: [floor]
