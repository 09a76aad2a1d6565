# Toys, games, music and sport. docs/catalogue.md explains the keys.

categories:
  toy:
    number: 136
    prompt_synonyms: [plush, plushie, plaything]
    size: [0.18, 0.2, 0.2]
    min_size: [0.03, 0.03, 0.02]
    max_size: [1, 1.1, 1]
    mass: 0.35
    stretch: 1.12
    supports: [surface, floor]
    perception:
      order: 83
      phrases: [a stuffed toy]
      detected_as: [teddy bear]
      traits: [reliably_detected, lies_on_seats]

  ball:
    number: 137
    synonyms: [football, basketball, sphere]
    prompt_synonyms: [exercise ball, medicine ball, soccer ball, tennis ball]
    size: [0.22, 0.22, 0.22]
    min_size: [0.01, 0.01, 0.01]
    max_size: [5, 5, 5]
    mass: 0.42
    friction: 0.9
    stretch: 1
    supports: [floor, surface]
    has_front: false
    placement: {surface_size: [0.07, 0.07, 0.07]}

  guitar:
    number: 142
    prompt_synonyms: [ukulele, banjo, bass guitar]
    size: [0.3, 0.38, 1.02]
    min_size: [0.05, 0.18, 0.5]
    max_size: [0.55, 0.55, 1.3]
    mass: 3.2
    stretch: 1.12
    supports: [floor, wall]

  drum:
    number: 143
    synonyms: [drum kit]
    prompt_synonyms: [drum set]
    size: [0.5, 0.5, 0.6]
    min_size: [0.2, 0.2, 0.12]
    max_size: [1.8, 2.2, 1.5]
    mass: 6
    supports: [floor]

  treadmill:
    number: 149
    size: [1.75, 0.8, 1.35]
    min_size: [1.2, 0.55, 1]
    max_size: [2.3, 1.05, 1.75]
    mass: 80
    supports: [floor]
    placement: {place: wall, clearance: 0.6}
    perception: {order: 71, phrases: [a treadmill], traits: [rare]}

  exercise bike:
    number: 150
    synonyms: [gym machine]
    prompt_synonyms: [stationary bike, spin bike, elliptical, cross trainer, rower]
    size: [1.1, 0.54, 1.2]
    min_size: [0.75, 0.4, 0.9]
    max_size: [2.3, 0.85, 1.8]
    mass: 36
    supports: [floor]
    placement: {place: wall}

  dumbbell:
    number: 151
    synonyms: [barbell]
    prompt_synonyms: [weights, free weights, hand weight]
    size: [0.12, 0.32, 0.12]
    min_size: [0.05, 0.14, 0.05]
    max_size: [0.5, 2.2, 0.5]
    mass: 8
    supports: [floor, surface]
    has_front: false

  game table:
    number: 152
    synonyms: [pool table, billiard table]
    prompt_synonyms: [snooker table, billiards table, air hockey table, poker table, chess table]
    like: table
    size: [1.3, 2.3, 0.82]
    min_size: [0.6, 1, 0.65]
    max_size: [1.9, 3.7, 1.1]
    mass: 110
    supports: [floor]
    offers: [top]
    has_front: false
    placement: {place: middle}
    perception:
      order: 56
      phrases: [a foosball table, a pool table]
      detected_as: [dining table]
      traits: [hollow, rare]

  bicycle:
    number: 153
    synonyms: [bike, scooter, tricycle]
    prompt_synonyms: [mountain bike]
    size: [1.72, 0.58, 1.02]
    min_size: [0.7, 0.3, 0.5]
    max_size: [2, 0.8, 1.25]
    mass: 13
    stretch: 1.12
    supports: [floor]
    perception: {order: 72, phrases: [a bicycle], detected_as: [bicycle], traits: [reliably_detected, rare]}

  racket:
    number: 205
    synonyms: [tennis racket, table tennis bat]
    size: [0.6, 0.24, 0.03]
    min_size: [0.22, 0.13, 0.01]
    max_size: [0.74, 0.32, 0.06]
    mass: 0.3
    supports: [surface, floor]
    has_front: false

  dartboard:
    number: 206
    size: [0.06, 0.45, 0.45]
    min_size: [0.02, 0.3, 0.3]
    max_size: [0.18, 0.6, 0.6]
    mass: 4
    stretch: 1.12
    supports: [wall]

  teddy bear:
    number: 382
    synonyms: [teddy, stuffed animal, plush toy, soft toy]
    kind_of: toy
    size: [0.16, 0.22, 0.28]
    min_size: [0.08, 0.11, 0.14]
    max_size: [0.32, 0.44, 0.56]
    mass: 0.25
    friction: 0.9
    supports: [surface, floor]

  toy car:
    number: 383
    synonyms: [toy truck]
    kind_of: toy
    size: [0.11, 0.052, 0.042]
    min_size: [0.055, 0.026, 0.021]
    max_size: [0.22, 0.1, 0.084]
    mass: 0.07
    supports: [surface, floor]

  toy block:
    number: 384
    synonyms: [building block, wooden block, lego, lego brick]
    kind_of: toy
    size: [0.04, 0.04, 0.04]
    min_size: [0.02, 0.02, 0.02]
    max_size: [0.08, 0.09, 0.08]
    mass: 0.035
    supports: [surface, floor]
    placement: {stacks: 4}

  rubber duck:
    number: 385
    kind_of: toy
    size: [0.08, 0.062, 0.07]
    min_size: [0.04, 0.031, 0.035]
    max_size: [0.16, 0.12, 0.14]
    mass: 0.035
    friction: 0.9
    supports: [surface, floor]

  doll:
    number: 386
    synonyms: [action figure]
    kind_of: toy
    size: [0.26, 0.11, 0.05]
    min_size: [0.13, 0.055, 0.025]
    max_size: [0.52, 0.22, 0.15]
    mass: 0.16
    supports: [surface, floor]

  toy robot:
    number: 387
    kind_of: toy
    size: [0.05, 0.09, 0.14]
    min_size: [0.025, 0.045, 0.07]
    max_size: [0.1, 0.18, 0.28]
    mass: 0.14
    supports: [surface, floor]

  toy train:
    number: 388
    kind_of: toy
    size: [0.13, 0.05, 0.07]
    min_size: [0.065, 0.025, 0.035]
    max_size: [0.26, 0.1, 0.14]
    mass: 0.12
    supports: [surface, floor]

  toy plane:
    number: 389
    synonyms: [toy airplane]
    kind_of: toy
    size: [0.14, 0.15, 0.05]
    min_size: [0.07, 0.075, 0.025]
    max_size: [0.28, 0.3, 0.1]
    mass: 0.07
    supports: [surface, floor]

  toy dinosaur:
    number: 390
    synonyms: [dinosaur, toy animal]
    kind_of: toy
    size: [0.18, 0.05, 0.11]
    min_size: [0.09, 0.025, 0.055]
    max_size: [0.36, 0.15, 0.22]
    mass: 0.1
    supports: [surface, floor]

  game:
    number: 230
    synonyms: [game piece]
    size: [0.057, 0.057, 0.057]
    min_size: [0.014, 0.014, 0.008]
    max_size: [0.23, 0.23, 0.23]
    mass: 0.09
    supports: [surface, floor]
    placement: {rests_on: [table, coffee table, dining table, game table, shelf]}

  dice:
    number: 391
    kind_of: game
    size: [0.02, 0.02, 0.02]
    min_size: [0.01, 0.01, 0.01]
    max_size: [0.04, 0.04, 0.04]
    mass: 0.01
    supports: [surface, floor]

  playing cards:
    number: 392
    synonyms: [deck of cards, pack of cards, cards]
    kind_of: game
    size: [0.09, 0.064, 0.018]
    min_size: [0.045, 0.032, 0.009]
    max_size: [0.18, 0.13, 0.054]
    mass: 0.09
    supports: [surface, floor]

  chess piece:
    number: 393
    kind_of: game
    size: [0.034, 0.034, 0.075]
    min_size: [0.017, 0.017, 0.037]
    max_size: [0.068, 0.068, 0.15]
    mass: 0.03
    supports: [surface, floor]
    has_front: false

  board game:
    number: 394
    synonyms: [jigsaw, puzzle, jigsaw puzzle]
    kind_of: game
    size: [0.27, 0.27, 0.06]
    min_size: [0.14, 0.14, 0.03]
    max_size: [0.54, 0.54, 0.18]
    mass: 0.9
    supports: [surface, floor]
    offers: [top]
    placement: {stacks: 3}

  chessboard:
    number: 395
    synonyms: [chess set, checkerboard]
    kind_of: game
    size: [0.36, 0.36, 0.02]
    min_size: [0.18, 0.18, 0.01]
    max_size: [0.72, 0.72, 0.06]
    mass: 0.9
    supports: [surface, floor]
    offers: [top]

  cube:
    number: 231
    synonyms: [block, cuboid]
    size: [0.3, 0.3, 0.3]
    min_size: [0.005, 0.005, 0.005]
    max_size: [10, 10, 10]
    mass: 4
    stretch: 1
    supports: [floor, surface]
    offers: [top]
    has_front: false
    placement: {place: middle, surface_size: [0.05, 0.05, 0.05], stacks: 4}

  cylinder:
    number: 232
    size: [0.3, 0.3, 0.5]
    min_size: [0.005, 0.005, 0.005]
    max_size: [10, 10, 10]
    mass: 5
    stretch: 1
    supports: [floor, surface]
    offers: [top]
    has_front: false
    placement: {place: middle, surface_size: [0.05, 0.05, 0.1]}

  bean bag:
    number: 456
    synonyms: [beanbag, bean bag chair]
    segmented_as: ottoman
    size: [0.85, 0.85, 0.65]
    min_size: [0.57, 0.57, 0.43]
    max_size: [1.3, 1.3, 0.98]
    mass: 4.5
    friction: 0.9
    supports: [floor]
    placement: {place: corner}

  arcade machine:
    number: 457
    synonyms: [arcade cabinet, arcade game, slot machine, pinball machine]
    segmented_as: vending machine
    size: [0.82, 0.66, 1.78]
    min_size: [0.55, 0.44, 1.2]
    max_size: [1.2, 0.99, 2.7]
    mass: 110
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 0.9}

  foosball table:
    number: 458
    synonyms: [table football, football table]
    segmented_as: game table
    size: [1.1, 1.4, 0.9]
    min_size: [0.73, 0.93, 0.6]
    max_size: [1.7, 2.1, 1.4]
    mass: 55
    supports: [floor]
    placement: {place: middle, clearance: 0.7}

  ping pong table:
    number: 459
    synonyms: [table tennis table]
    segmented_as: game table
    size: [1.525, 2.74, 0.91]
    min_size: [1, 1.8, 0.61]
    max_size: [2.3, 3.6, 1.4]
    mass: 75
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 0.6}

  rocking horse:
    number: 460
    size: [0.8, 0.3, 0.65]
    min_size: [0.53, 0.2, 0.43]
    max_size: [1.2, 0.45, 0.98]
    mass: 4
    supports: [floor]

  dollhouse:
    number: 461
    synonyms: [dolls house, doll house]
    size: [0.32, 0.6, 0.65]
    min_size: [0.21, 0.4, 0.43]
    max_size: [0.48, 0.9, 0.98]
    mass: 5
    supports: [floor, surface]
    backs_to_wall: true

  easel:
    number: 462
    synonyms: [flip chart, flipchart]
    segmented_as: whiteboard
    size: [0.6, 0.65, 1.65]
    min_size: [0.4, 0.43, 1.1]
    max_size: [0.9, 0.98, 2.5]
    mass: 5
    supports: [floor]

  yoga mat:
    number: 463
    synonyms: [exercise mat, gym mat, play mat]
    segmented_as: rug
    size: [1.8, 0.61, 0.006]
    min_size: [1.2, 0.41, 0.004]
    max_size: [2.7, 0.92, 0.009]
    mass: 1.1
    supports: [floor]
    has_front: false
    collides: false
    placement: {place: middle}

  weight bench:
    number: 464
    synonyms: [bench press]
    segmented_as: exercise bike
    size: [1.3, 1.5, 1.15]
    min_size: [0.87, 1, 0.77]
    max_size: [2, 2.2, 1.7]
    mass: 65
    supports: [floor]
    placement: {place: wall, clearance: 0.6}

  music stand:
    number: 465
    segmented_as: lectern
    size: [0.45, 0.5, 1.25]
    min_size: [0.3, 0.33, 0.83]
    max_size: [0.68, 0.75, 1.9]
    mass: 1.6
    supports: [floor]

  jukebox:
    number: 489
    segmented_as: vending machine
    size: [0.6, 0.75, 1.45]
    min_size: [0.42, 0.52, 1]
    max_size: [0.84, 1, 2]
    mass: 110
    supports: [floor]
    backs_to_wall: true

  telescope:
    number: 507
    segmented_as: coat rack
    size: [0.9, 0.55, 1.4]
    min_size: [0.63, 0.39, 0.98]
    max_size: [1.3, 0.77, 2]
    mass: 9
    supports: [floor]

  guitar stand:
    number: 509
    segmented_as: coat rack
    size: [0.35, 0.35, 0.7]
    min_size: [0.24, 0.24, 0.49]
    max_size: [0.49, 0.49, 0.98]
    mass: 1.2
    supports: [floor]

  microphone stand:
    number: 510
    synonyms: [mic stand]
    segmented_as: coat rack
    size: [0.3, 0.3, 1.5]
    min_size: [0.21, 0.21, 1]
    max_size: [0.42, 0.42, 2.1]
    mass: 3
    supports: [floor]
    has_front: false

  synthesizer:
    number: 511
    synonyms: [synthesiser, midi keyboard, electric keyboard]
    segmented_as: keyboard
    size: [0.3, 0.95, 0.09]
    min_size: [0.21, 0.66, 0.063]
    max_size: [0.42, 1.3, 0.13]
    mass: 6
    supports: [surface]

  metronome:
    number: 512
    segmented_as: alarm clock
    size: [0.11, 0.11, 0.22]
    min_size: [0.077, 0.077, 0.15]
    max_size: [0.15, 0.15, 0.31]
    mass: 0.4
    supports: [surface]

  punching bag:
    number: 513
    synonyms: [punch bag, heavy bag]
    segmented_as: exercise bike
    size: [0.55, 0.55, 1.7]
    min_size: [0.39, 0.39, 1.2]
    max_size: [0.77, 0.77, 2.4]
    mass: 70
    supports: [floor]
    has_front: false

  squat rack:
    number: 514
    synonyms: [power rack, squat stand]
    segmented_as: exercise bike
    size: [1.1, 1.2, 2.1]
    min_size: [0.77, 0.84, 1.5]
    max_size: [1.5, 1.7, 2.9]
    mass: 90
    supports: [floor]
    backs_to_wall: true

  skateboard:
    number: 515
    segmented_as: toy
    size: [0.21, 0.8, 0.1]
    min_size: [0.15, 0.56, 0.07]
    max_size: [0.29, 1.1, 0.14]
    mass: 2.5
    supports: [floor, surface]
    has_front: false

  violin:
    number: 534
    synonyms: [viola, fiddle]
    segmented_as: guitar
    size: [0.21, 0.59, 0.07]
    min_size: [0.15, 0.41, 0.049]
    max_size: [0.29, 0.83, 0.098]
    mass: 0.5
    supports: [surface]
    has_front: false

  cello:
    number: 535
    synonyms: [double bass]
    segmented_as: guitar
    size: [0.25, 0.45, 1.25]
    min_size: [0.17, 0.32, 0.88]
    max_size: [0.35, 0.63, 1.8]
    mass: 3.5
    supports: [floor]
    backs_to_wall: true

  record player:
    number: 536
    synonyms: [turntable]
    segmented_as: radio
    size: [0.35, 0.44, 0.12]
    min_size: [0.24, 0.31, 0.084]
    max_size: [0.49, 0.62, 0.17]
    mass: 5
    supports: [surface]

  rowing machine:
    number: 537
    synonyms: [rower]
    segmented_as: exercise bike
    size: [2.1, 0.55, 0.6]
    min_size: [1.5, 0.39, 0.42]
    max_size: [2.9, 0.77, 0.84]
    mass: 28
    supports: [floor]

  kettlebell:
    number: 538
    segmented_as: dumbbell
    size: [0.18, 0.18, 0.26]
    min_size: [0.13, 0.13, 0.18]
    max_size: [0.25, 0.25, 0.36]
    mass: 12
    supports: [floor, surface]
    has_front: false

  basketball hoop:
    number: 539
    synonyms: [basketball stand, basketball goal]
    segmented_as: exercise bike
    size: [1.1, 1.1, 2.3]
    min_size: [0.77, 0.77, 1.6]
    max_size: [1.5, 1.5, 3.2]
    mass: 45
    supports: [floor]
    backs_to_wall: true

  surfboard:
    number: 541
    segmented_as: toy
    size: [0.12, 0.54, 2]
    min_size: [0.084, 0.38, 1.4]
    max_size: [0.17, 0.76, 2.8]
    mass: 5
    supports: [floor]
    backs_to_wall: true
