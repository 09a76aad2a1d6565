# Bathroom, laundry, cleaning and personal things. docs/catalogue.md explains the keys.

categories:
  washing machine:
    number: 69
    synonyms: [washer]
    size: [0.6, 0.6, 0.85]
    min_size: [0.42, 0.4, 0.65]
    max_size: [0.8, 0.75, 1.1]
    mass: 66
    supports: [floor, surface]
    offers: [top]
    backs_to_wall: true
    placement: {run: laundry, clearance: 0.7}
    clutter: {top: [detergent, cleaning supply, towel, basket]}
    perception: {order: 45, phrases: [a washing machine], traits: [freestanding]}

  dryer:
    number: 70
    synonyms: [tumble dryer, clothes dryer]
    like: washing machine
    size: [0.6, 0.6, 0.85]
    min_size: [0.48, 0.5, 0.65]
    max_size: [0.8, 0.75, 1.1]
    mass: 38
    supports: [floor, surface]
    offers: [top]
    backs_to_wall: true
    placement: {run: laundry, clearance: 0.7}
    clutter: {top: [towel, basket]}

  toilet:
    number: 72
    synonyms: [wc, lavatory]
    size: [0.68, 0.38, 0.78]
    min_size: [0.45, 0.32, 0.36]
    max_size: [0.85, 0.55, 1.05]
    mass: 34
    friction: 0.5
    supports: [floor, wall]
    backs_to_wall: true
    placement: {clearance: 0.6, mount_height: 0.5}
    perception:
      order: 48
      phrases: [a toilet]
      detected_as: [toilet]
      traits: [reliably_detected, high_backed, one_per_room]

  bidet:
    number: 73
    like: toilet
    size: [0.55, 0.37, 0.42]
    min_size: [0.45, 0.3, 0.25]
    max_size: [0.7, 0.45, 0.6]
    mass: 22
    supports: [floor, wall]
    backs_to_wall: true
    placement: {gap: 0.25, mount_height: 0.35, constraints: [{relation: beside, targets: [toilet]}]}

  urinal:
    number: 74
    size: [0.34, 0.38, 0.62]
    min_size: [0.25, 0.28, 0.4]
    max_size: [0.5, 0.55, 1.2]
    mass: 16
    supports: [wall]
    backs_to_wall: true
    placement: {mount_height: 0.85}

  bathtub:
    number: 75
    synonyms: [bath, tub]
    prompt_synonyms: [soaking tub, clawfoot tub]
    role: bath
    size: [0.75, 1.7, 0.58]
    min_size: [0.62, 1.15, 0.4]
    max_size: [1.6, 2.1, 0.9]
    mass: 48
    friction: 0.5
    supports: [floor]
    backs_to_wall: true
    placement: {place: corner, clearance: 0.6}
    perception: {order: 49, phrases: [a bathtub], traits: [see_through, one_per_room]}

  shower:
    number: 76
    synonyms: [shower cabin, shower stall, shower enclosure]
    role: bath
    size: [0.9, 0.9, 2.05]
    min_size: [0.7, 0.7, 1.8]
    max_size: [1.3, 1.8, 2.4]
    mass: 55
    supports: [floor]
    backs_to_wall: true
    placement: {place: corner, clearance: 0.6}
    perception: {order: 65, phrases: [a shower cabin], traits: [see_through, one_per_room]}

  washbasin:
    number: 77
    synonyms: [sink, basin, bathroom sink, pedestal sink]
    prompt_synonyms: [hand basin, handwash sink]
    like: vanity
    role: basin
    size: [0.45, 0.56, 0.95]
    min_size: [0.25, 0.32, 0.12]
    max_size: [0.65, 1.3, 1.15]
    mass: 22
    friction: 0.5
    supports: [floor, wall, surface]
    backs_to_wall: true
    placement: {clearance: 0.6, mount_height: 0.55}
    perception: {order: 50, phrases: [a washbasin], detected_as: [sink]}

  vanity:
    number: 78
    synonyms: [bathroom vanity, vanity unit, bathroom cabinet]
    like: washbasin
    role: basin
    size: [0.48, 0.8, 0.97]
    min_size: [0.35, 0.4, 0.7]
    max_size: [0.68, 1.9, 1.15]
    mass: 38
    supports: [floor, wall]
    offers: [top, inside]
    backs_to_wall: true
    placement: {clearance: 0.65, mount_height: 0.65}
    clutter:
      top: [soap dispenser, cup, toiletry, toiletry, toiletry]
      inside: [towel, toilet paper, cleaning supply, toiletry]
    perception: {order: 64, phrases: [a bathroom vanity with a sink], detected_as: [sink], traits: [bulky]}

  towel rack:
    number: 79
    synonyms: [towel rail, towel bar, towel holder]
    size: [0.1, 0.6, 0.45]
    min_size: [0.04, 0.2, 0.03]
    max_size: [0.45, 1.1, 1.3]
    mass: 1.5
    supports: [wall, floor]
    backs_to_wall: true
    placement:
      clearance: 0
      mount_height: 1.15
      constraints: [{relation: near, targets: [shower, bathtub, vanity, washbasin]}]
    perception: {order: 66, phrases: [a towel on a rail], traits: [rare]}

  towel:
    number: 80
    synonyms: [hand towel, bath towel]
    prompt_synonyms: [dishcloth, tea towel, dish towel, washcloth, flannel, rag]
    size: [0.22, 0.32, 0.06]
    min_size: [0.02, 0.14, 0.02]
    max_size: [0.5, 0.8, 1.2]
    mass: 0.4
    friction: 0.9
    supports: [surface, wall, floor]
    has_front: false
    placement: {mount_height: 1.1, rests_on: [shelf, vanity, cabinet, washing machine, bench, stool], stacks: 3}

  toilet paper:
    number: 81
    synonyms: [toilet roll, paper towel]
    size: [0.11, 0.11, 0.1]
    min_size: [0.08, 0.08, 0.08]
    max_size: [0.2, 0.25, 0.3]
    mass: 0.15
    supports: [surface, floor, wall]
    has_front: false

  soap dispenser:
    number: 82
    like: bottle
    size: [0.07, 0.07, 0.17]
    min_size: [0.04, 0.04, 0.08]
    max_size: [0.14, 0.14, 0.3]
    mass: 0.3
    supports: [surface, wall]
    has_front: false
    placement: {rests_on: [vanity, kitchen sink, shelf], spot: back}

  trash can:
    number: 83
    synonyms: [bin, trash bin, waste bin, wastebasket, garbage can, dustbin, recycling bin, trash, garbage, diaper pail,
               nappy bin, compost bin]
    prompt_synonyms: [garbage bin, rubbish bin, litter bin, wastepaper basket, waste paper basket, recycle bin,
                      recycling, wheelie bin, dumpster]
    size: [0.3, 0.3, 0.42]
    min_size: [0.16, 0.16, 0.2]
    max_size: [0.85, 0.8, 1.2]
    mass: 2
    supports: [floor]
    has_front: false
    placement:
      place: corner
      gap: 0.06
      constraints: [{relation: beside, targets: [desk, vanity, washbasin, workbench]}]
    perception:
      order: 51
      phrases: [a trash can, a waste bin]
      traits: [freestanding, round]
      mistaken_for: [mug, bowl]

  basket:
    number: 84
    synonyms: [laundry basket, hamper, fruit basket, bread basket]
    prompt_synonyms: [laundry hamper, laundry bin]
    like: storage bin
    size: [0.36, 0.46, 0.34]
    min_size: [0.12, 0.12, 0.06]
    max_size: [0.65, 0.8, 0.85]
    mass: 1.2
    supports: [floor, surface]
    offers: [inside]
    has_front: false
    perception: {order: 52, phrases: [a basket], traits: [lies_on_seats, rare]}

  shoes:
    number: 138
    synonyms: [shoe, boots, slippers, sneakers]
    prompt_synonyms: [trainers, sandals, heels, footwear]
    size: [0.28, 0.21, 0.11]
    min_size: [0.14, 0.07, 0.04]
    max_size: [0.38, 0.36, 0.48]
    mass: 0.8
    friction: 0.9
    supports: [floor, surface]

  clothes:
    number: 139
    synonyms: [shirt, jacket, lab coat, apron, vest, uniform, scarf, gown]
    prompt_synonyms: [coat, sweater, robe, bathrobe, clothing, garment, t shirt, tshirt, sock, jeans, trousers, pants,
                      dress, hoodie, jumper, dirty laundry]
    size: [0.28, 0.34, 0.08]
    min_size: [0.03, 0.12, 0.02]
    max_size: [0.65, 0.8, 1.5]
    mass: 0.6
    friction: 0.9
    supports: [surface, floor, wall]
    has_front: false

  bag:
    number: 140
    synonyms: [backpack, handbag, briefcase]
    prompt_synonyms: [rucksack, satchel, tote bag, gym bag, duffel bag, school bag, shopping bag, grocery bag, sack]
    size: [0.2, 0.34, 0.42]
    min_size: [0.07, 0.14, 0.12]
    max_size: [0.5, 0.75, 0.7]
    mass: 1.6
    friction: 0.9
    supports: [floor, surface]
    perception: {order: 76, phrases: [a backpack], detected_as: [backpack], traits: [lies_on_seats]}

  suitcase:
    number: 141
    synonyms: [luggage]
    size: [0.26, 0.45, 0.68]
    min_size: [0.14, 0.28, 0.16]
    max_size: [0.6, 0.85, 1.1]
    mass: 5
    supports: [floor, surface]
    perception:
      order: 54
      phrases: [a suitcase]
      detected_as: [suitcase]
      traits: [reliably_detected, lies_on_seats, rare]

  vacuum cleaner:
    number: 144
    synonyms: [hoover, vacuum, robot vacuum, shop vac]
    size: [0.34, 0.3, 1.05]
    min_size: [0.2, 0.2, 0.07]
    max_size: [0.9, 0.7, 1.3]
    mass: 5.5
    supports: [floor]

  ironing board:
    number: 145
    size: [0.38, 1.3, 0.88]
    min_size: [0.3, 0.9, 0.7]
    max_size: [0.55, 1.65, 1.1]
    mass: 5.5
    supports: [floor]
    offers: [top]
    has_front: false

  iron:
    number: 146
    size: [0.26, 0.12, 0.15]
    min_size: [0.1, 0.09, 0.1]
    max_size: [0.33, 0.3, 0.3]
    mass: 1.2
    supports: [surface]

  bucket:
    number: 147
    synonyms: [pail, mop bucket, ice bucket, washtub]
    like: trash can
    size: [0.29, 0.29, 0.28]
    min_size: [0.15, 0.15, 0.14]
    max_size: [0.6, 0.6, 0.5]
    mass: 0.7
    supports: [floor, surface]
    has_front: false

  broom:
    number: 148
    synonyms: [mop, rake, shovel]
    size: [0.1, 0.3, 1.3]
    min_size: [0.04, 0.1, 0.8]
    max_size: [0.4, 0.6, 1.7]
    mass: 0.7
    supports: [wall, floor]

  toilet paper holder:
    number: 191
    synonyms: [toilet roll holder, toilet paper dispenser]
    size: [0.13, 0.18, 0.16]
    min_size: [0.06, 0.1, 0.08]
    max_size: [0.22, 0.3, 0.3]
    mass: 0.4
    supports: [wall]
    placement:
      dependent: true
      clearance: 0
      gap: 0.15
      mount_height: 0.7
      constraints: [{relation: beside, targets: [toilet]}]

  toilet brush:
    number: 192
    size: [0.12, 0.11, 0.39]
    min_size: [0.07, 0.07, 0.28]
    max_size: [0.18, 0.18, 0.55]
    mass: 0.5
    supports: [floor]
    has_front: false
    placement: {dependent: true, gap: 0.06, constraints: [{relation: beside, targets: [toilet]}]}

  toiletry:
    number: 193
    synonyms: [cosmetics]
    prompt_synonyms: [toiletries]
    size: [0.05, 0.12, 0.04]
    min_size: [0.015, 0.015, 0.003]
    max_size: [0.25, 0.25, 0.2]
    mass: 0.06
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [vanity, dressing table, wall shelf, shelf, dresser]}

  stroller:
    number: 199
    synonyms: [pram, pushchair]
    size: [0.85, 0.52, 1]
    min_size: [0.6, 0.4, 0.8]
    max_size: [1.2, 0.8, 1.25]
    mass: 9
    supports: [floor]

  eyeglasses:
    number: 202
    synonyms: [sunglasses, spectacles, goggles, safety goggles, safety glasses]
    prompt_synonyms: [pair of glasses, reading glasses]
    size: [0.14, 0.145, 0.04]
    min_size: [0.03, 0.11, 0.02]
    max_size: [0.18, 0.17, 0.06]
    mass: 0.03
    supports: [surface]

  watch:
    number: 203
    synonyms: [wristwatch]
    size: [0.2, 0.04, 0.015]
    min_size: [0.04, 0.03, 0.006]
    max_size: [0.27, 0.09, 0.09]
    mass: 0.07
    supports: [surface]
    has_front: false

  keys:
    number: 204
    synonyms: [key ring]
    size: [0.09, 0.08, 0.02]
    min_size: [0.03, 0.02, 0.003]
    max_size: [0.15, 0.15, 0.04]
    mass: 0.06
    supports: [surface, floor]
    has_front: false

  toothbrush:
    number: 311
    kind_of: toiletry
    size: [0.19, 0.014, 0.018]
    min_size: [0.03, 0.007, 0.009]
    max_size: [0.38, 0.042, 0.22]
    mass: 0.018
    supports: [surface, floor]

  toothpaste:
    number: 312
    kind_of: toiletry
    size: [0.17, 0.045, 0.03]
    min_size: [0.085, 0.022, 0.015]
    max_size: [0.34, 0.14, 0.09]
    mass: 0.12
    supports: [surface, floor]

  hairbrush:
    number: 313
    kind_of: toiletry
    size: [0.22, 0.062, 0.036]
    min_size: [0.11, 0.031, 0.018]
    max_size: [0.44, 0.19, 0.11]
    mass: 0.09
    supports: [surface, floor]

  comb:
    number: 314
    kind_of: toiletry
    size: [0.16, 0.034, 0.005]
    min_size: [0.08, 0.017, 0.0025]
    max_size: [0.32, 0.1, 0.015]
    mass: 0.012
    supports: [surface, floor]

  lipstick:
    number: 315
    kind_of: toiletry
    size: [0.021, 0.021, 0.07]
    min_size: [0.011, 0.011, 0.035]
    max_size: [0.042, 0.042, 0.14]
    mass: 0.025
    supports: [surface, floor]
    has_front: false

  razor:
    number: 316
    synonyms: [shaver]
    kind_of: toiletry
    size: [0.135, 0.042, 0.018]
    min_size: [0.068, 0.021, 0.009]
    max_size: [0.27, 0.084, 0.054]
    mass: 0.03
    supports: [surface, floor]

  deodorant:
    number: 317
    kind_of: toiletry
    size: [0.046, 0.046, 0.15]
    min_size: [0.023, 0.023, 0.075]
    max_size: [0.092, 0.092, 0.3]
    mass: 0.14
    supports: [surface, floor]
    has_front: false

  shampoo:
    number: 318
    synonyms: [shampoo bottle, shower gel, conditioner]
    kind_of: toiletry
    size: [0.044, 0.075, 0.2]
    min_size: [0.022, 0.037, 0.1]
    max_size: [0.13, 0.15, 0.4]
    mass: 0.42
    supports: [surface, floor]

  perfume:
    number: 319
    synonyms: [perfume bottle, cologne]
    kind_of: toiletry
    size: [0.032, 0.06, 0.1]
    min_size: [0.016, 0.03, 0.05]
    max_size: [0.064, 0.12, 0.2]
    mass: 0.2
    supports: [surface, floor]

  soap:
    number: 320
    synonyms: [bar of soap, soap bar]
    kind_of: toiletry
    size: [0.088, 0.056, 0.028]
    min_size: [0.044, 0.028, 0.014]
    max_size: [0.18, 0.11, 0.056]
    mass: 0.1
    friction: 0.3
    supports: [surface, floor]

  tissue box:
    number: 321
    synonyms: [tissues, box of tissues]
    segmented_as: carton
    size: [0.12, 0.23, 0.12]
    min_size: [0.06, 0.12, 0.06]
    max_size: [0.24, 0.46, 0.24]
    mass: 0.18
    supports: [surface, floor]
    placement: {rests_on: [nightstand, side table, coffee table, desk, vanity]}

  cleaning supply:
    number: 226
    synonyms: [cleaning product, cleaner]
    size: [0.06, 0.09, 0.24]
    min_size: [0.015, 0.022, 0.06]
    max_size: [0.24, 0.36, 0.96]
    mass: 0.6
    supports: [surface, floor]
    placement: {rests_on: [shelf, kitchen sink, washing machine, counter]}

  sponge:
    number: 322
    kind_of: cleaning supply
    size: [0.1, 0.066, 0.034]
    min_size: [0.05, 0.033, 0.017]
    max_size: [0.2, 0.13, 0.068]
    mass: 0.012
    friction: 1
    supports: [surface, floor]

  spray bottle:
    number: 323
    kind_of: cleaning supply
    size: [0.062, 0.1, 0.26]
    min_size: [0.031, 0.05, 0.13]
    max_size: [0.19, 0.2, 0.52]
    mass: 0.56
    supports: [surface, floor]

  scrub brush:
    number: 324
    synonyms: [brush]
    kind_of: cleaning supply
    size: [0.15, 0.056, 0.05]
    min_size: [0.075, 0.028, 0.025]
    max_size: [0.3, 0.11, 0.1]
    mass: 0.1
    supports: [surface, floor]

  detergent:
    number: 325
    synonyms: [laundry detergent, bleach]
    kind_of: cleaning supply
    size: [0.08, 0.16, 0.27]
    min_size: [0.04, 0.08, 0.14]
    max_size: [0.24, 0.32, 0.54]
    mass: 1.4
    supports: [surface, floor]

  wallet:
    number: 326
    synonyms: [purse]
    segmented_as: bag
    size: [0.11, 0.08, 0.018]
    min_size: [0.055, 0.04, 0.009]
    max_size: [0.22, 0.16, 0.054]
    mass: 0.09
    supports: [surface, floor]
    placement: {rests_on: [console table, nightstand, dresser, desk]}

  hat:
    number: 327
    synonyms: [cap, sun hat]
    segmented_as: clothes
    size: [0.27, 0.25, 0.11]
    min_size: [0.14, 0.12, 0.055]
    max_size: [0.54, 0.5, 0.22]
    mass: 0.1
    supports: [surface, floor]

  blanket:
    number: 328
    synonyms: [throw, throw blanket, quilt]
    segmented_as: clothes
    size: [0.36, 0.46, 0.1]
    min_size: [0.18, 0.23, 0.05]
    max_size: [0.72, 0.92, 0.3]
    mass: 1.2
    friction: 0.9
    supports: [surface, floor]
    placement: {stacks: 3, rests_on: [bed, sofa, corner sofa, armchair, chest, bench]}

  umbrella:
    number: 329
    size: [0.3, 0.055, 0.055]
    min_size: [0.15, 0.028, 0.028]
    max_size: [0.6, 0.17, 0.17]
    mass: 0.32
    supports: [surface, floor]
    placement: {rests_on: [console table, shoe rack, bench]}

  playpen:
    number: 516
    synonyms: [play pen]
    segmented_as: crib
    size: [0.9, 0.9, 0.7]
    min_size: [0.63, 0.63, 0.49]
    max_size: [1.3, 1.3, 0.98]
    mass: 10
    supports: [floor]
    has_front: false

  litter box:
    number: 517
    synonyms: [litter tray]
    segmented_as: storage bin
    size: [0.5, 0.38, 0.15]
    min_size: [0.35, 0.27, 0.1]
    max_size: [0.7, 0.53, 0.21]
    mass: 4
    supports: [floor]
    has_front: false

  birdcage:
    number: 518
    synonyms: [bird cage]
    segmented_as: aquarium
    size: [0.35, 0.35, 0.55]
    min_size: [0.24, 0.24, 0.39]
    max_size: [0.49, 0.49, 0.77]
    mass: 3
    supports: [surface, floor]
    has_front: false

  air purifier:
    number: 519
    synonyms: [humidifier, dehumidifier]
    segmented_as: fan
    size: [0.26, 0.26, 0.55]
    min_size: [0.18, 0.18, 0.39]
    max_size: [0.36, 0.36, 0.77]
    mass: 5
    supports: [floor, surface]
    has_front: false

  hair dryer:
    number: 520
    synonyms: [hairdryer, blow dryer]
    segmented_as: toiletry
    size: [0.22, 0.24, 0.08]
    min_size: [0.15, 0.17, 0.056]
    max_size: [0.31, 0.34, 0.11]
    mass: 0.5
    supports: [surface]
    has_front: false

  plunger:
    number: 521
    segmented_as: toilet brush
    size: [0.14, 0.14, 0.5]
    min_size: [0.098, 0.098, 0.35]
    max_size: [0.2, 0.2, 0.7]
    mass: 0.4
    supports: [floor]
    has_front: false

  dustpan:
    number: 522
    segmented_as: broom
    size: [0.32, 0.24, 0.06]
    min_size: [0.22, 0.17, 0.042]
    max_size: [0.45, 0.34, 0.084]
    mass: 0.2
    supports: [floor, surface]

  cat tree:
    number: 548
    synonyms: [scratching post, cat tower]
    segmented_as: pet bed
    size: [0.5, 0.5, 1.2]
    min_size: [0.35, 0.35, 0.84]
    max_size: [0.7, 0.7, 1.7]
    mass: 12
    supports: [floor]
    has_front: false

  pet carrier:
    number: 549
    synonyms: [cat carrier, dog carrier, pet crate, dog crate]
    segmented_as: box
    size: [0.5, 0.33, 0.32]
    min_size: [0.35, 0.23, 0.22]
    max_size: [0.7, 0.46, 0.45]
    mass: 2
    supports: [floor, surface]

  grandfather clock:
    number: 550
    synonyms: [floor clock]
    segmented_as: cabinet
    size: [0.3, 0.5, 2]
    min_size: [0.21, 0.35, 1.4]
    max_size: [0.42, 0.7, 2.8]
    mass: 40
    supports: [floor]
    backs_to_wall: true
