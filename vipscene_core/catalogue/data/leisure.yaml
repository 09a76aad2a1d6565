# Toys, games, music and sport. docs/catalogue.md explains the keys.

categories:
  toy:
    number: 136
    synonyms: [teddy bear, doll, toy car, stuffed animal, board game]
    prompt_synonyms: [plush, plushie, puzzle, doll house, dollhouse]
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
    synonyms: [football, basketball]
    size: [0.22, 0.22, 0.22]
    min_size: [0.035, 0.035, 0.035]
    max_size: [0.75, 0.75, 0.75]
    mass: 0.42
    friction: 0.9
    stretch: 1.12
    supports: [floor, surface]
    has_front: false

  guitar:
    number: 142
    synonyms: [violin, cello]
    size: [0.3, 0.38, 1.02]
    min_size: [0.05, 0.18, 0.5]
    max_size: [0.55, 0.55, 1.3]
    mass: 3.2
    stretch: 1.12
    supports: [floor, wall]

  drum:
    number: 143
    synonyms: [drum kit]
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
    synonyms: [rowing machine, gym machine, weight bench]
    size: [1.1, 0.54, 1.2]
    min_size: [0.75, 0.4, 0.9]
    max_size: [2.3, 0.85, 1.8]
    mass: 36
    supports: [floor]
    placement: {place: wall}

  dumbbell:
    number: 151
    synonyms: [barbell, kettlebell]
    size: [0.12, 0.32, 0.12]
    min_size: [0.05, 0.14, 0.05]
    max_size: [0.5, 2.2, 0.5]
    mass: 8
    supports: [floor, surface]
    has_front: false

  game table:
    number: 152
    synonyms: [pool table, billiard table, foosball table, ping pong table]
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
