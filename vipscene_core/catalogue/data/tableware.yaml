# Tableware and cookware. docs/catalogue.md explains the keys.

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
    supports: [surface, floor]
    has_front: false

  glass:
    number: 115
    synonyms: [tumbler, drinking glass]
    prompt_synonyms: [pint glass, beer glass, shot glass]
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
    synonyms: [wine bottle, water bottle]
    prompt_synonyms: [lotion, beer bottle, soda bottle, bottle of wine, bottle of water]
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
    prompt_synonyms: [coke can, beer can, drink can]
    like: jar
    size: [0.066, 0.066, 0.12]
    min_size: [0.045, 0.045, 0.03]
    max_size: [0.18, 0.18, 0.22]
    mass: 0.36
    friction: 0.5
    supports: [surface, floor]
    has_front: false

  jar:
    number: 118
    synonyms: [canister]
    like: can
    size: [0.09, 0.09, 0.14]
    min_size: [0.04, 0.04, 0.04]
    max_size: [0.22, 0.22, 0.32]
    mass: 0.5
    friction: 0.5
    supports: [surface, floor]
    has_front: false

  plate:
    number: 119
    synonyms: [dish, saucer]
    prompt_synonyms: [platter, dinner plate]
    size: [0.25, 0.25, 0.022]
    min_size: [0.13, 0.13, 0.008]
    max_size: [0.4, 0.4, 0.06]
    mass: 0.5
    friction: 0.5
    stretch: 1.12
    supports: [surface, floor]
    offers: [top]
    has_front: false
    placement: {rests_on: [dining table, round table, table, kitchen island, counter, kitchen cabinet], stacks: 4}

  bowl:
    number: 120
    synonyms: [fruit bowl, salad bowl, pet bowl, dog bowl, food bowl, water bowl, colander]
    prompt_synonyms: [tureen, mixing bowl, cereal bowl]
    size: [0.17, 0.17, 0.075]
    min_size: [0.08, 0.08, 0.035]
    max_size: [0.42, 0.42, 0.22]
    mass: 0.4
    friction: 0.5
    stretch: 1.12
    supports: [surface]
    offers: [inside]
    has_front: false
    perception: {order: 80, phrases: [a bowl], detected_as: [bowl], traits: [reliably_detected, round]}

  cutlery:
    number: 121
    prompt_synonyms: [silverware, flatware]
    size: [0.19, 0.028, 0.012]
    min_size: [0.012, 0.012, 0.003]
    max_size: [0.36, 0.36, 0.05]
    mass: 0.05
    friction: 0.5
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [dining table, round table, table, counter, kitchen cabinet]}

  pot:
    number: 122
    synonyms: [saucepan, cooking pot, casserole]
    prompt_synonyms: [stockpot, stock pot, dutch oven]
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
    synonyms: [baking tray, baking sheet, serving tray, food tray]
    like: cutting board
    size: [0.3, 0.42, 0.04]
    min_size: [0.14, 0.2, 0.012]
    max_size: [0.48, 0.65, 0.12]
    mass: 0.5
    supports: [surface]
    offers: [top]
    has_front: false

  fork:
    number: 294
    kind_of: cutlery
    size: [0.19, 0.026, 0.014]
    min_size: [0.095, 0.013, 0.007]
    max_size: [0.38, 0.078, 0.042]
    mass: 0.04
    friction: 0.4
    supports: [surface, floor]

  knife:
    number: 295
    synonyms: [table knife, butter knife]
    kind_of: cutlery
    size: [0.215, 0.02, 0.008]
    min_size: [0.11, 0.01, 0.004]
    max_size: [0.43, 0.06, 0.024]
    mass: 0.06
    friction: 0.4
    supports: [surface, floor]

  spoon:
    number: 296
    synonyms: [teaspoon, tablespoon]
    kind_of: cutlery
    size: [0.18, 0.04, 0.016]
    min_size: [0.09, 0.02, 0.008]
    max_size: [0.36, 0.12, 0.048]
    mass: 0.045
    friction: 0.4
    supports: [surface, floor]

  chopsticks:
    number: 297
    kind_of: cutlery
    size: [0.23, 0.022, 0.007]
    min_size: [0.12, 0.011, 0.0035]
    max_size: [0.46, 0.066, 0.021]
    mass: 0.012
    supports: [surface, floor]

  kitchen utensil:
    number: 225
    synonyms: [utensil, cooking utensil]
    size: [0.28, 0.06, 0.025]
    min_size: [0.07, 0.015, 0.0063]
    max_size: [1.1, 0.24, 0.21]
    mass: 0.08
    supports: [surface, floor]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island]}

  spatula:
    number: 298
    synonyms: [turner]
    kind_of: kitchen utensil
    size: [0.3, 0.076, 0.025]
    min_size: [0.15, 0.038, 0.013]
    max_size: [0.6, 0.23, 0.075]
    mass: 0.08
    supports: [surface, floor]

  ladle:
    number: 299
    kind_of: kitchen utensil
    size: [0.29, 0.078, 0.045]
    min_size: [0.14, 0.039, 0.022]
    max_size: [0.58, 0.23, 0.14]
    mass: 0.12
    supports: [surface, floor]

  whisk:
    number: 300
    kind_of: kitchen utensil
    size: [0.27, 0.06, 0.06]
    min_size: [0.14, 0.03, 0.03]
    max_size: [0.54, 0.18, 0.18]
    mass: 0.08
    supports: [surface, floor]

  rolling pin:
    number: 301
    kind_of: kitchen utensil
    size: [0.35, 0.055, 0.055]
    min_size: [0.17, 0.028, 0.028]
    max_size: [0.7, 0.17, 0.17]
    mass: 0.42
    supports: [surface, floor]

  kitchen knife:
    number: 302
    synonyms: [chef knife, bread knife]
    kind_of: kitchen utensil
    size: [0.31, 0.045, 0.02]
    min_size: [0.15, 0.022, 0.01]
    max_size: [0.62, 0.14, 0.06]
    mass: 0.17
    supports: [surface, floor]

  wine glass:
    number: 303
    synonyms: [goblet]
    prompt_synonyms: [champagne flute, champagne glass]
    segmented_as: glass
    size: [0.076, 0.076, 0.2]
    min_size: [0.038, 0.038, 0.1]
    max_size: [0.15, 0.15, 0.4]
    mass: 0.16
    supports: [surface]
    has_front: false

  thermos:
    number: 304
    synonyms: [vacuum flask, travel mug]
    segmented_as: bottle
    size: [0.074, 0.074, 0.26]
    min_size: [0.037, 0.037, 0.13]
    max_size: [0.22, 0.22, 0.52]
    mass: 0.45
    supports: [surface, floor]
    has_front: false

  teapot:
    number: 305
    synonyms: [coffee pot]
    segmented_as: kettle
    size: [0.14, 0.23, 0.14]
    min_size: [0.07, 0.12, 0.07]
    max_size: [0.28, 0.46, 0.28]
    mass: 0.7
    supports: [surface]
    placement: {rests_on: [dining table, coffee table, table, counter, kitchen cabinet]}

  salt shaker:
    number: 306
    synonyms: [pepper shaker]
    kind_of: kitchen utensil
    size: [0.042, 0.042, 0.09]
    min_size: [0.021, 0.021, 0.045]
    max_size: [0.084, 0.084, 0.18]
    mass: 0.11
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [dining table, round table, table, counter]}

  pepper mill:
    number: 307
    synonyms: [pepper grinder]
    kind_of: kitchen utensil
    size: [0.054, 0.054, 0.17]
    min_size: [0.027, 0.027, 0.085]
    max_size: [0.11, 0.11, 0.34]
    mass: 0.17
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [dining table, round table, table, counter]}

  napkin:
    number: 308
    synonyms: [serviette]
    segmented_as: towel
    size: [0.16, 0.08, 0.008]
    min_size: [0.08, 0.04, 0.004]
    max_size: [0.32, 0.16, 0.024]
    mass: 0.02
    friction: 0.8
    supports: [surface, floor]
    placement: {stacks: 4, rests_on: [dining table, round table, table]}

  coaster:
    number: 309
    segmented_as: plate
    size: [0.095, 0.095, 0.006]
    min_size: [0.048, 0.048, 0.003]
    max_size: [0.19, 0.19, 0.018]
    mass: 0.025
    supports: [surface]
    offers: [top]
    has_front: false
    placement: {stacks: 4, rests_on: [coffee table, side table, desk, table]}

  dish rack:
    number: 310
    synonyms: [drainer]
    segmented_as: tray
    size: [0.32, 0.42, 0.13]
    min_size: [0.16, 0.21, 0.065]
    max_size: [0.64, 0.84, 0.26]
    mass: 0.9
    supports: [surface]
    offers: [inside]
    placement: {rests_on: [counter, kitchen cabinet, dishwasher], spot: back}

  placemat:
    number: 523
    synonyms: [place mat, table mat]
    segmented_as: tray
    size: [0.3, 0.42, 0.005]
    min_size: [0.21, 0.29, 0.0035]
    max_size: [0.42, 0.59, 0.007]
    mass: 0.1
    supports: [surface]
    has_front: false

  menu:
    number: 524
    synonyms: [menu card]
    segmented_as: book
    size: [0.3, 0.21, 0.008]
    min_size: [0.21, 0.15, 0.0056]
    max_size: [0.42, 0.29, 0.011]
    mass: 0.1
    supports: [surface]
    has_front: false

  napkin holder:
    number: 525
    synonyms: [napkin dispenser]
    segmented_as: pen holder
    size: [0.1, 0.12, 0.14]
    min_size: [0.07, 0.084, 0.098]
    max_size: [0.14, 0.17, 0.2]
    mass: 0.35
    supports: [surface]
