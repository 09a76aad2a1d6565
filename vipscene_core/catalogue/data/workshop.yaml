# Warehouses, workshops and garages. docs/catalogue.md explains the keys.

categories:
  box:
    number: 154
    synonyms: [cardboard box, parcel, package, jewelry box, jewellery box, gift box, lunch box]
    prompt_synonyms: [moving box, shipping box, shoebox, shoe box]
    variants: {open: open box}
    size: [0.32, 0.42, 0.3]
    min_size: [0.04, 0.04, 0.025]
    max_size: [1.2, 1.2, 1.2]
    mass: 3
    stretch: 3
    supports: [floor, surface]
    offers: [top]
    has_front: false
    placement: {rests_on: [pallet rack, pallet, shelf], stacks: 2}
    perception: {order: 53, phrases: [a box], traits: [lies_on_seats, rare]}

  crate:
    number: 155
    synonyms: [wooden crate]
    like: box
    size: [0.4, 0.6, 0.32]
    min_size: [0.18, 0.22, 0.12]
    max_size: [1.25, 1.4, 1.25]
    mass: 4
    supports: [floor, surface]
    offers: [top, inside]
    has_front: false

  storage bin:
    number: 156
    synonyms: [tote, storage box, parts bin, container]
    prompt_synonyms: [plastic bin, plastic tub]
    like: crate
    size: [0.3, 0.4, 0.22]
    min_size: [0.09, 0.09, 0.06]
    max_size: [0.8, 1.2, 0.8]
    mass: 1.1
    supports: [surface, floor]
    offers: [inside]
    has_front: false

  pallet:
    number: 157
    size: [0.8, 1.2, 0.144]
    min_size: [0.55, 0.58, 0.1]
    max_size: [1.25, 1.3, 0.18]
    mass: 24
    supports: [floor, surface]
    variants: {loaded: loaded pallet}
    offers: [top]
    has_front: false
    clutter: {top: [box, box, crate]}

  pallet rack:
    number: 158
    synonyms: [racking, warehouse rack]
    prompt_synonyms: [pallet racking]
    like: shelf
    size: [1.1, 2.8, 3.6]
    min_size: [0.7, 1.3, 1.8]
    max_size: [1.4, 8.5, 9]
    mass: 190
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 1.8}
    clutter: {shelves: [box, box, box, box, crate, crate], density: 1.7}
    perception: {order: 74, phrases: [a warehouse pallet rack], traits: [rare]}

  pallet jack:
    number: 159
    synonyms: [pallet truck]
    size: [1.55, 0.55, 1.2]
    min_size: [1.1, 0.4, 0.9]
    max_size: [2, 0.75, 1.4]
    mass: 70
    supports: [floor]

  cart:
    number: 160
    synonyms: [trolley, utility cart, bar cart, serving cart, book cart, luggage cart, cleaning cart, food cart,
               tool cart]
    size: [0.85, 0.52, 0.95]
    min_size: [0.35, 0.35, 0.55]
    max_size: [1.4, 0.95, 1.8]
    mass: 16
    supports: [floor]
    offers: [top, shelves]
    clutter: {top: [box, tool, hardware, storage bin], shelves: [box, storage bin]}

  barrel:
    number: 161
    synonyms: [oil drum, keg]
    prompt_synonyms: [cask]
    size: [0.58, 0.58, 0.88]
    min_size: [0.28, 0.28, 0.35]
    max_size: [0.9, 0.9, 1.25]
    mass: 22
    stretch: 1.12
    supports: [floor, surface]
    offers: [top]
    has_front: false

  gas cylinder:
    number: 162
    synonyms: [gas bottle, oxygen tank, oxygen cylinder, gas tank]
    size: [0.24, 0.24, 1.2]
    min_size: [0.12, 0.12, 0.3]
    max_size: [0.42, 0.42, 1.7]
    mass: 35
    supports: [floor]
    has_front: false

  ladder:
    number: 163
    synonyms: [stepladder]
    size: [0.85, 0.5, 1.6]
    min_size: [0.06, 0.33, 0.55]
    max_size: [1.7, 0.85, 4]
    mass: 8
    supports: [floor]
    perception: {order: 73, phrases: [a ladder], traits: [rare]}

  toolbox:
    number: 164
    like: box
    size: [0.22, 0.46, 0.22]
    min_size: [0.12, 0.24, 0.08]
    max_size: [0.6, 1.1, 1.1]
    mass: 4.5
    supports: [surface, floor]
    offers: [top]
    placement: {rests_on: [workbench, shelf]}

  tool:
    number: 165
    size: [0.26, 0.09, 0.035]
    min_size: [0.015, 0.015, 0.008]
    max_size: [0.7, 0.7, 0.35]
    mass: 0.6
    supports: [surface, wall, floor]
    has_front: false
    placement: {rests_on: [workbench, shelf]}

  fire extinguisher:
    number: 166
    size: [0.16, 0.17, 0.52]
    min_size: [0.08, 0.08, 0.28]
    max_size: [0.32, 0.35, 0.85]
    mass: 8
    supports: [wall, floor]
    placement: {clearance: 0, mount_height: 0.95, constraints: [{relation: near, targets: [door]}]}

  traffic cone:
    number: 167
    synonyms: [cone, safety cone]
    size: [0.32, 0.32, 0.55]
    min_size: [0.18, 0.18, 0.28]
    max_size: [0.5, 0.5, 1]
    mass: 2
    friction: 0.9
    supports: [floor]
    has_front: false

  sign:
    number: 168
    synonyms: [exit sign, neon sign]
    like: picture
    size: [0.03, 0.4, 0.3]
    min_size: [0.003, 0.1, 0.08]
    max_size: [0.6, 1.6, 2.6]
    mass: 1
    stretch: 3
    supports: [wall, floor]
    backs_to_wall: true
    placement: {clearance: 0, mount_height: 1.9}

  forklift:
    number: 212
    synonyms: [forklift truck]
    size: [3.3, 1.2, 2.15]
    min_size: [2, 0.8, 1.7]
    max_size: [4.5, 1.7, 3]
    mass: 3000
    supports: [floor]
    placement: {place: middle}

  motorcycle:
    number: 213
    synonyms: [motorbike, moped]
    size: [1.95, 0.78, 1.18]
    min_size: [1.5, 0.6, 0.9]
    max_size: [2.5, 1.1, 1.5]
    mass: 150
    stretch: 1.12
    supports: [floor]

  hammer:
    number: 360
    synonyms: [claw hammer]
    kind_of: tool
    size: [0.32, 0.12, 0.032]
    min_size: [0.16, 0.06, 0.016]
    max_size: [0.64, 0.24, 0.096]
    mass: 0.62
    supports: [surface, floor]

  screwdriver:
    number: 361
    kind_of: tool
    size: [0.21, 0.028, 0.028]
    min_size: [0.095, 0.014, 0.014]
    max_size: [0.42, 0.084, 0.084]
    mass: 0.09
    supports: [surface, floor]

  wrench:
    number: 362
    synonyms: [spanner]
    kind_of: tool
    size: [0.2, 0.04, 0.009]
    min_size: [0.1, 0.02, 0.0045]
    max_size: [0.4, 0.12, 0.027]
    mass: 0.14
    friction: 0.4
    supports: [surface, floor]

  pliers:
    number: 363
    kind_of: tool
    size: [0.19, 0.056, 0.016]
    min_size: [0.095, 0.028, 0.008]
    max_size: [0.38, 0.17, 0.048]
    mass: 0.22
    supports: [surface, floor]

  drill:
    number: 364
    synonyms: [power drill, cordless drill]
    kind_of: tool
    size: [0.19, 0.075, 0.22]
    min_size: [0.095, 0.037, 0.11]
    max_size: [0.38, 0.15, 0.44]
    mass: 1.3
    supports: [surface, floor]

  saw:
    number: 365
    synonyms: [handsaw, hand saw]
    kind_of: tool
    size: [0.5, 0.13, 0.025]
    min_size: [0.25, 0.065, 0.013]
    max_size: [1, 0.39, 0.075]
    mass: 0.42
    supports: [surface, floor]

  tape measure:
    number: 366
    synonyms: [measuring tape]
    kind_of: tool
    size: [0.078, 0.038, 0.07]
    min_size: [0.039, 0.019, 0.035]
    max_size: [0.16, 0.076, 0.14]
    mass: 0.22
    supports: [surface, floor]

  spirit level:
    number: 367
    kind_of: tool
    size: [0.3, 0.022, 0.05]
    min_size: [0.15, 0.011, 0.025]
    max_size: [0.6, 0.066, 0.15]
    mass: 0.2
    supports: [surface, floor]

  paintbrush:
    number: 368
    synonyms: [paint brush]
    kind_of: tool
    size: [0.22, 0.05, 0.015]
    min_size: [0.11, 0.025, 0.0075]
    max_size: [0.44, 0.15, 0.045]
    mass: 0.06
    supports: [surface, floor]

  utility knife:
    number: 369
    synonyms: [box cutter]
    kind_of: tool
    size: [0.155, 0.032, 0.018]
    min_size: [0.077, 0.016, 0.009]
    max_size: [0.31, 0.096, 0.054]
    mass: 0.09
    supports: [surface, floor]

  clamp:
    number: 370
    kind_of: tool
    size: [0.15, 0.078, 0.022]
    min_size: [0.075, 0.039, 0.011]
    max_size: [0.3, 0.16, 0.066]
    mass: 0.35
    supports: [surface, floor]

  multimeter:
    number: 371
    kind_of: tool
    size: [0.16, 0.078, 0.036]
    min_size: [0.08, 0.039, 0.018]
    max_size: [0.32, 0.16, 0.11]
    mass: 0.3
    supports: [surface, floor]

  soldering iron:
    number: 372
    kind_of: tool
    size: [0.22, 0.024, 0.024]
    min_size: [0.11, 0.012, 0.012]
    max_size: [0.44, 0.072, 0.072]
    mass: 0.08
    supports: [surface, floor]

  hardware:
    number: 229
    synonyms: [machine part, spare part, workpiece]
    size: [0.06, 0.05, 0.03]
    min_size: [0.015, 0.013, 0.0075]
    max_size: [0.24, 0.2, 0.12]
    mass: 0.1
    friction: 0.4
    supports: [surface, floor]
    placement: {rests_on: [workbench, shelf, cart, table]}

  bolt:
    number: 373
    synonyms: [screw]
    kind_of: hardware
    size: [0.07, 0.024, 0.024]
    min_size: [0.035, 0.012, 0.012]
    max_size: [0.14, 0.048, 0.048]
    mass: 0.07
    friction: 0.4
    supports: [surface, floor]

  nut:
    number: 374
    synonyms: [hex nut]
    kind_of: hardware
    size: [0.032, 0.032, 0.016]
    min_size: [0.016, 0.016, 0.008]
    max_size: [0.064, 0.064, 0.032]
    mass: 0.06
    friction: 0.4
    supports: [surface, floor]
    has_front: false

  gear:
    number: 375
    synonyms: [cog]
    kind_of: hardware
    size: [0.07, 0.07, 0.02]
    min_size: [0.035, 0.035, 0.01]
    max_size: [0.14, 0.14, 0.06]
    mass: 0.25
    friction: 0.4
    supports: [surface, floor]
    has_front: false

  bearing:
    number: 376
    synonyms: [ball bearing]
    kind_of: hardware
    size: [0.052, 0.052, 0.015]
    min_size: [0.026, 0.026, 0.0075]
    max_size: [0.1, 0.1, 0.045]
    mass: 0.13
    friction: 0.4
    supports: [surface, floor]
    has_front: false

  padlock:
    number: 377
    kind_of: hardware
    size: [0.07, 0.044, 0.02]
    min_size: [0.035, 0.022, 0.01]
    max_size: [0.14, 0.088, 0.06]
    mass: 0.16
    supports: [surface, floor]

  duct tape:
    number: 378
    synonyms: [roll of tape, packing tape, tape]
    kind_of: hardware
    size: [0.1, 0.1, 0.048]
    min_size: [0.05, 0.05, 0.019]
    max_size: [0.2, 0.2, 0.096]
    mass: 0.2
    supports: [surface, floor]
    has_front: false

  circuit board:
    number: 379
    synonyms: [pcb]
    kind_of: hardware
    size: [0.086, 0.056, 0.018]
    min_size: [0.043, 0.028, 0.009]
    max_size: [0.17, 0.11, 0.054]
    mass: 0.045
    supports: [surface, floor]

  paint can:
    number: 380
    synonyms: [paint tin, tin of paint]
    segmented_as: can
    size: [0.17, 0.17, 0.19]
    min_size: [0.085, 0.085, 0.095]
    max_size: [0.34, 0.34, 0.38]
    mass: 3.4
    supports: [surface, floor]
    offers: [top]
    has_front: false
    placement: {stacks: 2, rests_on: [shelf, workbench]}

  spray can:
    number: 381
    synonyms: [spray paint, aerosol]
    segmented_as: can
    size: [0.066, 0.066, 0.2]
    min_size: [0.033, 0.033, 0.1]
    max_size: [0.13, 0.13, 0.4]
    mass: 0.38
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [shelf, workbench]}

  conveyor:
    number: 240
    synonyms: [conveyor belt, belt conveyor, roller conveyor]
    prompt_synonyms: [conveyor line]
    size: [0.7, 3, 0.85]
    min_size: [0.3, 0.8, 0.4]
    max_size: [1.6, 20, 1.3]
    mass: 160
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 0.8}
    clutter: {top: [box, box, storage bin]}

  hand truck:
    number: 441
    synonyms: [sack truck, dolly]
    segmented_as: cart
    size: [0.5, 0.52, 1.2]
    min_size: [0.33, 0.35, 0.8]
    max_size: [0.75, 0.78, 1.8]
    mass: 10
    supports: [floor]

  roll cage:
    number: 442
    synonyms: [roll container, cage trolley]
    segmented_as: cart
    size: [0.8, 0.72, 1.75]
    min_size: [0.53, 0.48, 1.2]
    max_size: [1.2, 1.1, 2.6]
    mass: 32
    supports: [floor]
    offers: [top]
    clutter: {top: [box, box, crate]}

  bollard:
    number: 443
    synonyms: [safety post]
    segmented_as: traffic cone
    size: [0.2, 0.2, 1]
    min_size: [0.13, 0.13, 0.67]
    max_size: [0.3, 0.3, 1.5]
    mass: 25
    supports: [floor]
    has_front: false

  safety barrier:
    number: 444
    synonyms: [barrier, guard rail, guardrail]
    prompt_synonyms: [safety fence, safety fencing, safety rail]
    segmented_as: fence
    size: [0.3, 2, 1.05]
    min_size: [0.2, 1.3, 0.7]
    max_size: [0.45, 2.6, 1.6]
    mass: 32
    supports: [floor]

  wet floor sign:
    number: 445
    synonyms: [caution sign, warning sign]
    segmented_as: sign
    size: [0.32, 0.3, 0.62]
    min_size: [0.21, 0.2, 0.41]
    max_size: [0.48, 0.45, 0.93]
    mass: 1
    supports: [floor]

  charging dock:
    number: 241
    synonyms: [charging station, docking station, robot dock, robot charger]
    prompt_synonyms: [charging point, charging bay, charging pad, charging spot]
    size: [0.35, 0.45, 0.32]
    min_size: [0.087, 0.11, 0.08]
    max_size: [1.4, 1.8, 1.3]
    mass: 6
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 1.1}

  mobile robot:
    number: 242
    synonyms: [amr, agv, delivery robot, warehouse robot]
    prompt_synonyms: [robot, turtlebot, rover]
    size: [0.7, 0.5, 0.32]
    min_size: [0.47, 0.33, 0.21]
    max_size: [1, 0.75, 0.48]
    mass: 55
    supports: [floor]
    offers: [top]

  ups:
    number: 446
    synonyms: [uninterruptible power supply, battery cabinet]
    segmented_as: server rack
    size: [0.7, 0.35, 0.9]
    min_size: [0.47, 0.23, 0.6]
    max_size: [1, 0.52, 1.4]
    mass: 110
    supports: [floor]
    offers: [top]
    backs_to_wall: true

  cooling unit:
    number: 447
    synonyms: [crac unit, precision air conditioner, ac unit]
    segmented_as: air conditioner
    size: [0.85, 1.2, 1.95]
    min_size: [0.57, 0.8, 1.3]
    max_size: [1.3, 1.8, 2.9]
    mass: 320
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 0.9}

  electrical panel:
    number: 448
    synonyms: [fuse box, breaker panel, control panel, switchboard]
    segmented_as: intercom
    size: [0.18, 0.6, 0.8]
    min_size: [0.12, 0.4, 0.53]
    max_size: [0.27, 0.9, 1.2]
    mass: 22
    supports: [wall]
    placement: {mount_height: 1.5}

  car:
    number: 600
    synonyms: [automobile, sedan, hatchback, vehicle, suv]
    size: [4.3, 1.8, 1.45]
    min_size: [2.9, 1.2, 0.97]
    max_size: [5.6, 2.7, 2.2]
    mass: 1350
    supports: [floor]
    placement: {place: middle}

  tyre:
    number: 449
    synonyms: [tire, spare tyre, spare tire, wheel]
    segmented_as: barrel
    size: [0.63, 0.63, 0.21]
    min_size: [0.42, 0.42, 0.14]
    max_size: [0.95, 0.95, 0.32]
    mass: 10
    friction: 1
    supports: [floor, surface]
    has_front: false
    placement: {stacks: 4}

  tool cabinet:
    number: 450
    synonyms: [tool chest, tool trolley, roller cabinet]
    segmented_as: cabinet
    size: [0.48, 0.75, 1]
    min_size: [0.32, 0.5, 0.67]
    max_size: [0.72, 1.1, 1.5]
    mass: 60
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {clearance: 0.7}
    clutter: {top: [tool, tool, hardware, spray can]}

  pegboard:
    number: 451
    synonyms: [tool board, tool wall, tool rack]
    segmented_as: whiteboard
    size: [0.06, 1.2, 0.8]
    min_size: [0.04, 0.8, 0.53]
    max_size: [0.09, 1.8, 1.2]
    mass: 9
    supports: [wall]
    placement: {mount_height: 1.5, clearance: 0, constraints: [{relation: above, targets: [workbench]}]}

  drill press:
    number: 452
    synonyms: [pillar drill]
    kind_of: machine
    size: [0.55, 0.38, 1.65]
    min_size: [0.37, 0.25, 1.1]
    max_size: [0.83, 0.57, 2.5]
    mass: 60
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 0.8}

  air compressor:
    number: 453
    synonyms: [compressor]
    kind_of: machine
    size: [0.4, 0.8, 0.7]
    min_size: [0.27, 0.53, 0.47]
    max_size: [0.6, 1.2, 1]
    mass: 32
    supports: [floor]

  wheelbarrow:
    number: 454
    segmented_as: cart
    size: [1.4, 0.62, 0.62]
    min_size: [0.93, 0.41, 0.41]
    max_size: [2.1, 0.93, 0.93]
    mass: 14
    supports: [floor]

  jerry can:
    number: 455
    synonyms: [fuel can, petrol can, gas can]
    segmented_as: barrel
    size: [0.17, 0.35, 0.46]
    min_size: [0.085, 0.17, 0.23]
    max_size: [0.34, 0.7, 0.92]
    mass: 4
    supports: [floor, surface]

  lathe:
    number: 473
    synonyms: [metal lathe, wood lathe]
    kind_of: machine
    size: [0.7, 1.7, 1.2]
    min_size: [0.49, 1.2, 0.84]
    max_size: [0.98, 2.4, 1.7]
    mass: 450
    supports: [floor]
    backs_to_wall: true

  band saw:
    number: 474
    synonyms: [bandsaw]
    kind_of: machine
    size: [0.6, 0.7, 1.75]
    min_size: [0.42, 0.49, 1.2]
    max_size: [0.84, 0.98, 2.4]
    mass: 90
    supports: [floor]
    backs_to_wall: true

  table saw:
    number: 475
    synonyms: [mitre saw, miter saw]
    kind_of: machine
    size: [0.8, 0.9, 0.95]
    min_size: [0.56, 0.63, 0.66]
    max_size: [1.1, 1.3, 1.3]
    mass: 70
    supports: [floor]

  welder:
    number: 476
    synonyms: [welding machine]
    segmented_as: workbench
    size: [0.6, 0.35, 0.6]
    min_size: [0.42, 0.24, 0.42]
    max_size: [0.84, 0.49, 0.84]
    mass: 35
    supports: [floor]

  generator:
    number: 477
    segmented_as: workbench
    size: [0.55, 0.7, 0.55]
    min_size: [0.39, 0.49, 0.39]
    max_size: [0.77, 0.98, 0.77]
    mass: 45
    supports: [floor]

  vise:
    number: 478
    synonyms: [vice, bench vise, bench vice]
    segmented_as: tool
    size: [0.3, 0.14, 0.16]
    min_size: [0.21, 0.098, 0.11]
    max_size: [0.42, 0.2, 0.22]
    mass: 8
    supports: [surface]

  jack:
    number: 479
    synonyms: [car jack, floor jack, trolley jack]
    segmented_as: tool
    size: [0.6, 0.25, 0.18]
    min_size: [0.42, 0.17, 0.13]
    max_size: [0.84, 0.35, 0.25]
    mass: 14
    supports: [floor, surface]

  sawhorse:
    number: 480
    synonyms: [saw horse, trestle]
    segmented_as: bench
    size: [0.5, 0.9, 0.75]
    min_size: [0.35, 0.63, 0.52]
    max_size: [0.7, 1.3, 1]
    mass: 6
    supports: [floor]

  plank:
    number: 481
    synonyms: [lumber, timber board]
    segmented_as: firewood
    size: [0.15, 1.2, 0.03]
    min_size: [0.1, 0.84, 0.021]
    max_size: [0.21, 1.7, 0.042]
    mass: 2.5
    supports: [floor, surface]
    has_front: false

  helmet:
    number: 482
    synonyms: [hard hat, safety helmet]
    segmented_as: clothes
    size: [0.28, 0.23, 0.15]
    min_size: [0.2, 0.16, 0.1]
    max_size: [0.39, 0.32, 0.21]
    mass: 0.4
    supports: [surface, floor]

  cable reel:
    number: 483
    synonyms: [cable spool, cable drum]
    segmented_as: barrel
    size: [0.35, 0.35, 0.25]
    min_size: [0.24, 0.24, 0.17]
    max_size: [0.49, 0.49, 0.35]
    mass: 5
    supports: [floor, surface]
    has_front: false

  stretch wrap:
    number: 484
    synonyms: [shrink wrap, bubble wrap]
    segmented_as: toilet paper
    size: [0.1, 0.1, 0.45]
    min_size: [0.07, 0.07, 0.32]
    max_size: [0.14, 0.14, 0.63]
    mass: 2
    supports: [surface, floor]
    has_front: false

  open box:
    number: 533
    synonyms: [open cardboard box]
    segmented_as: box
    size: [0.32, 0.42, 0.22]
    min_size: [0.22, 0.29, 0.15]
    max_size: [0.45, 0.59, 0.31]
    mass: 0.4
    supports: [floor, surface]
    offers: [inside]
    has_front: false

  pottery wheel:
    number: 542
    synonyms: [potter wheel, potters wheel]
    segmented_as: machine
    size: [0.65, 0.55, 0.55]
    min_size: [0.45, 0.39, 0.39]
    max_size: [0.91, 0.77, 0.77]
    mass: 35
    supports: [floor]

  kiln:
    number: 543
    segmented_as: oven
    size: [0.7, 0.7, 0.9]
    min_size: [0.49, 0.49, 0.63]
    max_size: [0.98, 0.98, 1.3]
    mass: 110
    supports: [floor]
    backs_to_wall: true

  anvil:
    number: 544
    segmented_as: tool
    size: [0.16, 0.5, 0.24]
    min_size: [0.11, 0.35, 0.17]
    max_size: [0.22, 0.7, 0.34]
    mass: 45
    supports: [floor, surface]
    has_front: false

  bicycle pump:
    number: 545
    synonyms: [pump, bike pump, floor pump, air pump]
    segmented_as: tool
    size: [0.16, 0.24, 0.65]
    min_size: [0.11, 0.17, 0.45]
    max_size: [0.22, 0.34, 0.91]
    mass: 1.3
    supports: [floor]

  loading dock:
    number: 560
    synonyms: [dock door, loading door, roller shutter, roller door]
    prompt_synonyms: [dock, truck dock, dock bay, loading dock door]
    size: [0.4, 3.0, 0.5]
    mass: 120
    supports: [wall]
    stretch: 1

  loaded pallet:
    number: 561
    synonyms: [pallet load, full pallet]
    segmented_as: pallet
    size: [0.8, 1.2, 1.2]
    min_size: [0.6, 0.6, 0.4]
    max_size: [1.25, 1.3, 2.2]
    mass: 350
    supports: [floor]
    has_front: false
