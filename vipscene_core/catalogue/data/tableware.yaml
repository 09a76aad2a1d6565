# Tableware, cookware and food. docs/catalogue.md explains the keys.

categories:
  mug:
    number: 113
    synonyms: [coffee mug]
    like: cup
    size: [0.085, 0.115, 0.095]
    min_size: [0.06, 0.06, 0.06]
    max_size: [0.15, 0.16, 0.15]
    mass: 0.33
    friction: 0.5
    stretch: 1.12
    supports: [surface]
    has_front: false
    perception: {order: 79, phrases: [a cup], detected_as: [cup], traits: [reliably_detected, round]}

  cup:
    number: 114
    synonyms: [teacup, coffee cup]
    like: mug
    size: [0.08, 0.08, 0.085]
    min_size: [0.05, 0.05, 0.04]
    max_size: [0.17, 0.17, 0.16]
    mass: 0.18
    friction: 0.5
    stretch: 1.12
    supports: [surface]
    has_front: false

  glass:
    number: 115
    synonyms: [wine glass, tumbler, drinking glass]
    prompt_synonyms: [goblet]
    like: cup
    size: [0.07, 0.07, 0.13]
    min_size: [0.04, 0.04, 0.05]
    max_size: [0.12, 0.12, 0.26]
    mass: 0.22
    friction: 0.5
    supports: [surface]
    has_front: false

  bottle:
    number: 116
    synonyms: [wine bottle, water bottle, shampoo]
    prompt_synonyms: [detergent, lotion, conditioner]
    size: [0.075, 0.075, 0.28]
    min_size: [0.03, 0.03, 0.08]
    max_size: [0.16, 0.16, 0.42]
    mass: 0.8
    friction: 0.5
    supports: [surface, floor]
    has_front: false
    perception: {order: 78, phrases: [a bottle], detected_as: [bottle], traits: [reliably_detected, round]}

  can:
    number: 117
    synonyms: [tin, soda can, tin can]
    prompt_synonyms: [paint can]
    like: jar
    size: [0.066, 0.066, 0.12]
    min_size: [0.045, 0.045, 0.03]
    max_size: [0.18, 0.18, 0.22]
    mass: 0.36
    friction: 0.5
    supports: [surface]
    has_front: false

  jar:
    number: 118
    synonyms: [canister, salt shaker]
    like: can
    size: [0.09, 0.09, 0.14]
    min_size: [0.04, 0.04, 0.04]
    max_size: [0.22, 0.22, 0.32]
    mass: 0.5
    friction: 0.5
    supports: [surface]
    has_front: false

  plate:
    number: 119
    synonyms: [dish, saucer]
    size: [0.25, 0.25, 0.022]
    min_size: [0.13, 0.13, 0.008]
    max_size: [0.4, 0.4, 0.06]
    mass: 0.5
    friction: 0.5
    stretch: 1.12
    supports: [surface]
    offers: [top]
    has_front: false
    placement: {rests_on: [dining table, round table, table, kitchen island, counter, kitchen cabinet], stacks: 4}

  bowl:
    number: 120
    synonyms: [fruit bowl, salad bowl]
    size: [0.17, 0.17, 0.075]
    min_size: [0.08, 0.08, 0.035]
    max_size: [0.42, 0.42, 0.22]
    mass: 0.4
    friction: 0.5
    stretch: 1.12
    supports: [surface]
    has_front: false
    perception: {order: 80, phrases: [a bowl], detected_as: [bowl], traits: [reliably_detected, round]}

  cutlery:
    number: 121
    synonyms: [fork, knife, spoon, utensil]
    prompt_synonyms: [silverware, chopsticks]
    size: [0.19, 0.028, 0.012]
    min_size: [0.012, 0.012, 0.003]
    max_size: [0.36, 0.36, 0.05]
    mass: 0.05
    friction: 0.5
    supports: [surface]
    has_front: false

  pot:
    number: 122
    synonyms: [saucepan, cooking pot, casserole]
    size: [0.23, 0.3, 0.15]
    min_size: [0.12, 0.12, 0.07]
    max_size: [0.45, 0.5, 0.35]
    mass: 1.6
    friction: 0.5
    supports: [surface]
    has_front: false
    placement: {rests_on: [stove, counter, kitchen cabinet, kitchen island]}

  pan:
    number: 123
    synonyms: [frying pan, skillet, wok]
    like: pot
    size: [0.27, 0.45, 0.055]
    min_size: [0.16, 0.16, 0.025]
    max_size: [0.55, 0.55, 0.16]
    mass: 1.1
    friction: 0.5
    supports: [surface]
    has_front: false
    placement: {rests_on: [stove, counter, kitchen cabinet, kitchen island]}

  cutting board:
    number: 128
    synonyms: [chopping board]
    like: tray
    size: [0.25, 0.37, 0.02]
    min_size: [0.14, 0.18, 0.006]
    max_size: [0.42, 0.6, 0.05]
    mass: 0.9
    supports: [surface]
    offers: [top]
    has_front: false

  tray:
    number: 129
    like: cutting board
    size: [0.3, 0.42, 0.04]
    min_size: [0.14, 0.2, 0.012]
    max_size: [0.48, 0.65, 0.12]
    mass: 0.5
    supports: [surface]
    offers: [top]
    has_front: false

  fruit:
    number: 130
    synonyms: [apple, orange, banana, pear, lemon, vegetable, tomato]
    size: [0.08, 0.08, 0.08]
    min_size: [0.03, 0.03, 0.025]
    max_size: [0.32, 0.32, 0.32]
    mass: 0.17
    stretch: 1.12
    supports: [surface]
    has_front: false

  food:
    number: 131
    synonyms: [bread, cake, pizza, cheese, sandwich]
    prompt_synonyms: [loaf, snack, meal, loaf of bread]
    size: [0.16, 0.2, 0.08]
    min_size: [0.03, 0.03, 0.015]
    max_size: [0.5, 0.6, 0.35]
    mass: 0.4
    supports: [surface]
    has_front: false

  carton:
    number: 132
    synonyms: [cereal box, milk carton, juice carton]
    like: box
    size: [0.07, 0.19, 0.28]
    min_size: [0.03, 0.05, 0.06]
    max_size: [0.16, 0.32, 0.4]
    mass: 0.5
    supports: [surface]
