# Laboratories and hospitals. docs/catalogue.md explains the keys.

categories:
  fume hood:
    number: 174
    synonyms: [fume cupboard]
    prompt_synonyms: [biosafety cabinet]
    size: [0.82, 1.5, 2.3]
    min_size: [0.6, 0.9, 1.9]
    max_size: [1, 2.4, 2.7]
    mass: 220
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.9}
    clutter: {top: [beaker, labware, labware], shelves: [beaker, labware, labware]}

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
    synonyms: [spectrometer, thermal cycler, pcr machine, water bath, vortex mixer, power supply]
    size: [0.36, 0.34, 0.26]
    min_size: [0.12, 0.12, 0.06]
    max_size: [0.8, 0.9, 0.8]
    mass: 11
    supports: [surface]
    offers: [top]
    placement: {rests_on: [workbench, desk, table], spot: back}

  hospital bed:
    number: 178
    synonyms: [patient bed, medical bed]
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

  medical supply:
    number: 233
    size: [0.08, 0.05, 0.04]
    min_size: [0.02, 0.013, 0.01]
    max_size: [0.32, 0.2, 0.16]
    mass: 0.06
    supports: [surface, floor]
    placement: {rests_on: [medical cart, overbed table, cart, nightstand, cabinet, table]}

  pill bottle:
    number: 396
    synonyms: [pills, pill, medicine, medication, medicine bottle]
    kind_of: medical supply
    size: [0.042, 0.042, 0.078]
    min_size: [0.021, 0.021, 0.039]
    max_size: [0.084, 0.084, 0.16]
    mass: 0.05
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [nightstand, overbed table, medical cart, dining table, table, vanity]}

  pill box:
    number: 397
    synonyms: [pill organizer, pill organiser, blister pack]
    kind_of: medical supply
    size: [0.16, 0.036, 0.022]
    min_size: [0.08, 0.018, 0.011]
    max_size: [0.32, 0.11, 0.066]
    mass: 0.04
    supports: [surface, floor]

  syringe:
    number: 398
    kind_of: medical supply
    size: [0.13, 0.028, 0.018]
    min_size: [0.065, 0.014, 0.009]
    max_size: [0.26, 0.084, 0.054]
    mass: 0.012
    supports: [surface, floor]

  thermometer:
    number: 399
    kind_of: medical supply
    size: [0.13, 0.02, 0.011]
    min_size: [0.065, 0.01, 0.0055]
    max_size: [0.26, 0.06, 0.033]
    mass: 0.014
    supports: [surface, floor]

  bandage:
    number: 400
    synonyms: [gauze]
    kind_of: medical supply
    size: [0.052, 0.052, 0.075]
    min_size: [0.026, 0.026, 0.037]
    max_size: [0.1, 0.1, 0.15]
    mass: 0.03
    friction: 0.9
    supports: [surface, floor]
    has_front: false

  inhaler:
    number: 401
    kind_of: medical supply
    size: [0.045, 0.027, 0.085]
    min_size: [0.022, 0.013, 0.043]
    max_size: [0.09, 0.054, 0.17]
    mass: 0.035
    supports: [surface, floor]

  scalpel:
    number: 402
    synonyms: [surgical instrument]
    kind_of: medical supply
    size: [0.15, 0.012, 0.005]
    min_size: [0.075, 0.006, 0.0025]
    max_size: [0.3, 0.036, 0.015]
    mass: 0.025
    friction: 0.4
    supports: [surface, floor]

  stethoscope:
    number: 403
    kind_of: medical supply
    size: [0.28, 0.13, 0.02]
    min_size: [0.14, 0.065, 0.01]
    max_size: [0.56, 0.26, 0.06]
    mass: 0.17
    supports: [surface, floor]

  kidney dish:
    number: 404
    kind_of: medical supply
    size: [0.11, 0.22, 0.04]
    min_size: [0.055, 0.11, 0.02]
    max_size: [0.22, 0.44, 0.12]
    mass: 0.14
    friction: 0.4
    supports: [surface]

  glove box:
    number: 405
    synonyms: [gloves, box of gloves]
    kind_of: medical supply
    size: [0.12, 0.23, 0.085]
    min_size: [0.06, 0.12, 0.043]
    max_size: [0.24, 0.46, 0.17]
    mass: 0.45
    supports: [surface, floor]

  hand sanitiser:
    number: 406
    synonyms: [hand sanitizer, sanitiser, sanitizer, disinfectant]
    kind_of: medical supply
    size: [0.06, 0.06, 0.17]
    min_size: [0.03, 0.03, 0.085]
    max_size: [0.12, 0.12, 0.34]
    mass: 0.34
    supports: [surface, floor]

  first aid kit:
    number: 407
    synonyms: [first aid box]
    kind_of: medical supply
    size: [0.09, 0.26, 0.19]
    min_size: [0.045, 0.13, 0.095]
    max_size: [0.18, 0.52, 0.38]
    mass: 0.9
    supports: [surface, wall, floor]

  labware:
    number: 234
    synonyms: [glassware, lab glassware]
    size: [0.06, 0.06, 0.12]
    min_size: [0.015, 0.015, 0.03]
    max_size: [0.24, 0.24, 0.48]
    mass: 0.1
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [workbench, fume hood, shelf, table]}

  flask:
    number: 408
    synonyms: [conical flask, erlenmeyer flask]
    kind_of: labware
    size: [0.08, 0.08, 0.135]
    min_size: [0.04, 0.04, 0.068]
    max_size: [0.16, 0.16, 0.27]
    mass: 0.12
    supports: [surface, floor]
    has_front: false

  test tube:
    number: 409
    synonyms: [sample tube, centrifuge tube]
    kind_of: labware
    size: [0.12, 0.017, 0.017]
    min_size: [0.06, 0.0085, 0.0085]
    max_size: [0.24, 0.051, 0.051]
    mass: 0.014
    supports: [surface, floor]
    has_front: false

  test tube rack:
    number: 410
    synonyms: [tube rack]
    kind_of: labware
    size: [0.07, 0.19, 0.125]
    min_size: [0.035, 0.095, 0.062]
    max_size: [0.14, 0.38, 0.25]
    mass: 0.25
    supports: [surface, floor]
    has_front: false

  petri dish:
    number: 411
    kind_of: labware
    size: [0.062, 0.062, 0.015]
    min_size: [0.031, 0.031, 0.0075]
    max_size: [0.12, 0.12, 0.045]
    mass: 0.02
    supports: [surface, floor]
    has_front: false
    placement: {stacks: 4}

  pipette:
    number: 412
    synonyms: [micropipette]
    kind_of: labware
    size: [0.24, 0.045, 0.026]
    min_size: [0.12, 0.022, 0.013]
    max_size: [0.48, 0.14, 0.078]
    mass: 0.09
    supports: [surface, floor]
    has_front: false

  vial:
    number: 413
    synonyms: [ampoule]
    kind_of: labware
    size: [0.024, 0.024, 0.055]
    min_size: [0.012, 0.012, 0.028]
    max_size: [0.048, 0.048, 0.11]
    mass: 0.025
    supports: [surface, floor]
    has_front: false

  measuring cylinder:
    number: 414
    synonyms: [graduated cylinder]
    kind_of: labware
    size: [0.065, 0.065, 0.24]
    min_size: [0.033, 0.033, 0.12]
    max_size: [0.2, 0.2, 0.48]
    mass: 0.13
    supports: [surface, floor]
    has_front: false

  bunsen burner:
    number: 415
    kind_of: labware
    size: [0.078, 0.078, 0.15]
    min_size: [0.039, 0.039, 0.075]
    max_size: [0.16, 0.16, 0.3]
    mass: 0.3
    supports: [surface, floor]
    has_front: false

  well plate:
    number: 416
    synonyms: [microplate]
    kind_of: labware
    size: [0.128, 0.08, 0.015]
    min_size: [0.064, 0.04, 0.0075]
    max_size: [0.26, 0.16, 0.045]
    mass: 0.05
    supports: [surface, floor]
    has_front: false
    placement: {stacks: 4}

  medical equipment:
    number: 235
    synonyms: [ventilator, medical device, dialysis machine, ultrasound machine]
    size: [0.5, 0.5, 1.3]
    min_size: [0.33, 0.33, 0.87]
    max_size: [0.75, 0.75, 2]
    mass: 30
    supports: [floor]
    placement: {gap: 0.15, constraints: [{relation: beside, targets: [operating table, hospital bed]}]}

  walker:
    number: 236
    synonyms: [walking frame, zimmer frame, rollator]
    size: [0.5, 0.58, 0.86]
    min_size: [0.33, 0.39, 0.57]
    max_size: [0.75, 0.87, 1.3]
    mass: 2.8
    supports: [floor]
    placement: {gap: 0.12, constraints: [{relation: beside, targets: [bed, hospital bed, armchair]}]}

  iv stand:
    number: 417
    synonyms: [iv pole, drip stand, infusion stand, drip]
    kind_of: medical equipment
    size: [0.5, 0.5, 1.9]
    min_size: [0.33, 0.33, 1.3]
    max_size: [0.75, 0.75, 2.8]
    mass: 6
    supports: [floor]
    has_front: false
    placement: {gap: 0.08, constraints: [{relation: beside, targets: [hospital bed, operating table, stretcher, bed]}]}

  nurses station:
    number: 237
    synonyms: [nurse station, nursing station, nurses desk, nurse desk]
    size: [0.85, 2.6, 1.12]
    min_size: [0.57, 1.7, 0.75]
    max_size: [1.3, 3.4, 1.7]
    mass: 140
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 1}
    clutter: {top: [clipboard, clipboard, binder, phone, paper, pen holder, hand sanitiser, medical supply, mug]}

  operating table:
    number: 418
    synonyms: [surgical table, operating bed]
    segmented_as: hospital bed
    role: bed
    size: [2.05, 0.6, 0.9]
    min_size: [1.4, 0.4, 0.6]
    max_size: [2.7, 0.9, 1.4]
    mass: 190
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 0.6}

  examination table:
    number: 419
    synonyms: [exam table, examination couch, treatment table, massage table]
    segmented_as: hospital bed
    role: bed
    size: [1.85, 0.68, 0.85]
    min_size: [1.2, 0.45, 0.57]
    max_size: [2.8, 1, 1.3]
    mass: 70
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {place: centred}

  stretcher:
    number: 420
    synonyms: [gurney, hospital trolley]
    segmented_as: hospital bed
    size: [2.05, 0.72, 0.92]
    min_size: [1.4, 0.48, 0.61]
    max_size: [2.7, 1.1, 1.4]
    mass: 65
    supports: [floor]
    offers: [top]

  surgical light:
    number: 421
    synonyms: [operating light, surgical lamp, operating lamp]
    segmented_as: ceiling lamp
    size: [0.7, 1.3, 0.65]
    min_size: [0.47, 0.87, 0.43]
    max_size: [1, 2, 0.98]
    mass: 38
    supports: [ceiling]
    placement: {place: middle, constraints: [{relation: above, targets: [operating table, examination table]}]}

  patient monitor:
    number: 422
    synonyms: [vital signs monitor, heart monitor, ecg monitor, monitoring equipment, bedside monitor]
    kind_of: medical equipment
    size: [0.45, 0.45, 1.45]
    min_size: [0.3, 0.3, 0.97]
    max_size: [0.68, 0.68, 2.2]
    mass: 14
    supports: [floor]
    placement: {gap: 0.1, constraints: [{relation: beside, targets: [hospital bed, operating table]}]}

  anaesthesia machine:
    number: 423
    synonyms: [anesthesia machine]
    kind_of: medical equipment
    size: [0.72, 0.8, 1.5]
    min_size: [0.48, 0.53, 1]
    max_size: [1.1, 1.2, 2.2]
    mass: 130
    supports: [floor]
    offers: [top]
    placement: {gap: 0.4, constraints: [{relation: near, targets: [operating table]}]}

  medical cart:
    number: 424
    synonyms: [crash cart, medication cart, medicine cart, medicine trolley, instrument trolley, instrument table]
    segmented_as: cart
    size: [0.52, 0.7, 1]
    min_size: [0.35, 0.47, 0.67]
    max_size: [0.78, 1, 1.5]
    mass: 45
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    clutter: {top: [medical supply, medical supply, medical supply, pill bottle, syringe], density: 1.5}

  overbed table:
    number: 425
    synonyms: [over bed table, bed table]
    segmented_as: side table
    size: [0.4, 0.8, 0.9]
    min_size: [0.27, 0.53, 0.6]
    max_size: [0.6, 1.2, 1.4]
    mass: 11
    supports: [floor]
    offers: [top]
    placement: {gap: 0.1, constraints: [{relation: beside, targets: [hospital bed, bed]}]}
    clutter: {top: [cup, pill bottle, glass, tissue box, yoghurt]}

  privacy screen:
    number: 426
    synonyms: [hospital screen, cubicle curtain, privacy curtain, medical screen]
    segmented_as: room divider
    size: [0.45, 1.7, 1.75]
    min_size: [0.3, 1.1, 1.2]
    max_size: [0.68, 2.5, 2.6]
    mass: 12
    supports: [floor]

  ct scanner:
    number: 427
    synonyms: [mri scanner, mri machine, ct machine]
    kind_of: medical equipment
    size: [2.9, 2.1, 1.95]
    min_size: [1.9, 1.4, 1.3]
    max_size: [3.8, 2.7, 2.9]
    mass: 1900
    supports: [floor]
    backs_to_wall: true
    placement: {place: centred, clearance: 0.9}

  centrifuge:
    number: 428
    segmented_as: lab instrument
    size: [0.4, 0.34, 0.26]
    min_size: [0.2, 0.17, 0.13]
    max_size: [0.8, 0.68, 0.52]
    mass: 16
    supports: [surface]

  scale:
    number: 429
    synonyms: [balance, weighing scale, kitchen scale, bathroom scale]
    segmented_as: lab instrument
    size: [0.26, 0.2, 0.07]
    min_size: [0.13, 0.1, 0.035]
    max_size: [0.52, 0.4, 0.21]
    mass: 1.6
    supports: [surface, floor]
    offers: [top]

  oscilloscope:
    number: 430
    segmented_as: lab instrument
    size: [0.14, 0.34, 0.17]
    min_size: [0.07, 0.17, 0.085]
    max_size: [0.28, 0.68, 0.34]
    mass: 3
    supports: [surface]

  machine:
    number: 238
    synonyms: [laser cutter, cnc machine, milling machine, industrial machine, machinery]
    size: [0.8, 1.2, 1.6]
    min_size: [0.53, 0.8, 1.1]
    max_size: [1.2, 1.8, 2.4]
    mass: 450
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 1}

  robot arm:
    number: 239
    synonyms: [robotic arm, manipulator, cobot]
    size: [0.62, 0.2, 0.68]
    min_size: [0.41, 0.13, 0.45]
    max_size: [0.93, 0.3, 1]
    mass: 19
    supports: [surface, floor]
    placement: {rests_on: [workbench, table, desk], spot: back}

  3d printer:
    number: 431
    segmented_as: printer
    size: [0.42, 0.44, 0.48]
    min_size: [0.21, 0.22, 0.24]
    max_size: [0.84, 0.88, 0.96]
    mass: 8
    supports: [surface, floor]
    placement: {rests_on: [workbench, desk, table], spot: back}

  incubator:
    number: 492
    synonyms: [lab incubator]
    segmented_as: lab instrument
    size: [0.6, 0.65, 1.1]
    min_size: [0.42, 0.45, 0.77]
    max_size: [0.84, 0.91, 1.5]
    mass: 65
    supports: [floor, surface]
    backs_to_wall: true

  autoclave:
    number: 493
    synonyms: [steriliser, sterilizer]
    segmented_as: lab instrument
    size: [0.6, 0.46, 0.42]
    min_size: [0.42, 0.32, 0.29]
    max_size: [0.84, 0.64, 0.59]
    mass: 45
    supports: [surface, floor]

  sharps bin:
    number: 494
    synonyms: [sharps container, sharps box]
    segmented_as: box
    size: [0.14, 0.22, 0.26]
    min_size: [0.098, 0.15, 0.18]
    max_size: [0.2, 0.31, 0.36]
    mass: 0.4
    supports: [surface, wall]

  defibrillator:
    number: 495
    synonyms: [aed]
    kind_of: medical equipment
    size: [0.12, 0.28, 0.3]
    min_size: [0.084, 0.2, 0.21]
    max_size: [0.17, 0.39, 0.42]
    mass: 2.5
    supports: [surface, wall]

  x ray machine:
    number: 496
    synonyms: [xray machine]
    kind_of: medical equipment
    size: [1.2, 0.7, 1.9]
    min_size: [0.84, 0.49, 1.3]
    max_size: [1.7, 0.98, 2.7]
    mass: 250
    supports: [floor]
    backs_to_wall: true

  dental chair:
    number: 497
    synonyms: [dentist chair]
    segmented_as: hospital bed
    size: [1.8, 0.7, 1.1]
    min_size: [1.3, 0.49, 0.77]
    max_size: [2.5, 0.98, 1.5]
    mass: 150
    supports: [floor]
    placement: {place: middle}

  grab bar:
    number: 498
    synonyms: [grab rail, handrail]
    segmented_as: towel rack
    size: [0.08, 0.6, 0.08]
    min_size: [0.056, 0.42, 0.056]
    max_size: [0.11, 0.84, 0.11]
    mass: 1
    supports: [wall]
    placement: {mount_height: 1}

  eyewash station:
    number: 499
    synonyms: [eye wash station, eyewash]
    segmented_as: washbasin
    size: [0.3, 0.35, 0.25]
    min_size: [0.21, 0.24, 0.17]
    max_size: [0.42, 0.49, 0.35]
    mass: 4
    supports: [wall]
    placement: {mount_height: 1}
