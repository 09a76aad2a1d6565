# Food and groceries. docs/catalogue.md explains the keys.

categories:
  fruit:
    number: 130
    size: [0.08, 0.08, 0.08]
    min_size: [0.03, 0.03, 0.025]
    max_size: [0.32, 0.32, 0.32]
    mass: 0.17
    stretch: 1.12
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dining table, table, coffee table]}

  food:
    number: 131
    prompt_synonyms: [meal]
    size: [0.16, 0.2, 0.08]
    min_size: [0.03, 0.03, 0.015]
    max_size: [0.5, 0.6, 0.35]
    mass: 0.4
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [dining table, round table, table, counter, kitchen cabinet, kitchen island]}

  carton:
    number: 132
    synonyms: [cereal box]
    like: box
    size: [0.07, 0.19, 0.28]
    min_size: [0.03, 0.05, 0.06]
    max_size: [0.16, 0.32, 0.4]
    mass: 0.5
    supports: [surface, floor]

  apple:
    number: 256
    kind_of: fruit
    size: [0.076, 0.076, 0.074]
    min_size: [0.038, 0.038, 0.037]
    max_size: [0.15, 0.15, 0.15]
    mass: 0.18
    supports: [surface, floor]
    has_front: false

  banana:
    number: 257
    kind_of: fruit
    size: [0.19, 0.075, 0.035]
    min_size: [0.095, 0.037, 0.018]
    max_size: [0.38, 0.15, 0.11]
    mass: 0.13
    supports: [surface, floor]
    has_front: false

  orange:
    number: 258
    synonyms: [tangerine, mandarin, clementine]
    kind_of: fruit
    size: [0.076, 0.076, 0.073]
    min_size: [0.038, 0.038, 0.036]
    max_size: [0.15, 0.15, 0.15]
    mass: 0.19
    supports: [surface, floor]
    has_front: false

  pear:
    number: 259
    kind_of: fruit
    size: [0.066, 0.066, 0.1]
    min_size: [0.033, 0.033, 0.05]
    max_size: [0.13, 0.13, 0.2]
    mass: 0.17
    supports: [surface, floor]
    has_front: false

  lemon:
    number: 260
    kind_of: fruit
    size: [0.082, 0.057, 0.057]
    min_size: [0.041, 0.029, 0.029]
    max_size: [0.16, 0.11, 0.11]
    mass: 0.1
    supports: [surface, floor]
    has_front: false

  strawberry:
    number: 261
    kind_of: fruit
    size: [0.044, 0.034, 0.034]
    min_size: [0.022, 0.017, 0.017]
    max_size: [0.088, 0.068, 0.068]
    mass: 0.02
    supports: [surface, floor]
    has_front: false

  avocado:
    number: 262
    kind_of: fruit
    size: [0.1, 0.066, 0.064]
    min_size: [0.05, 0.033, 0.032]
    max_size: [0.2, 0.13, 0.13]
    mass: 0.19
    supports: [surface, floor]
    has_front: false

  grapes:
    number: 263
    synonyms: [bunch of grapes]
    kind_of: fruit
    size: [0.13, 0.075, 0.055]
    min_size: [0.065, 0.037, 0.028]
    max_size: [0.26, 0.15, 0.11]
    mass: 0.25
    supports: [surface, floor]
    has_front: false

  vegetable:
    number: 223
    synonyms: [veggie, produce]
    size: [0.08, 0.075, 0.07]
    min_size: [0.02, 0.019, 0.018]
    max_size: [0.32, 0.3, 0.28]
    mass: 0.15
    supports: [surface, floor]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, cutting board, dining table]}

  tomato:
    number: 264
    kind_of: vegetable
    size: [0.068, 0.068, 0.056]
    min_size: [0.034, 0.034, 0.028]
    max_size: [0.14, 0.14, 0.11]
    mass: 0.12
    supports: [surface, floor]
    has_front: false

  carrot:
    number: 265
    kind_of: vegetable
    size: [0.19, 0.032, 0.032]
    min_size: [0.095, 0.016, 0.016]
    max_size: [0.38, 0.096, 0.096]
    mass: 0.08
    supports: [surface, floor]
    has_front: false

  potato:
    number: 266
    kind_of: vegetable
    size: [0.09, 0.06, 0.048]
    min_size: [0.045, 0.03, 0.024]
    max_size: [0.18, 0.12, 0.096]
    mass: 0.16
    supports: [surface, floor]
    has_front: false

  onion:
    number: 267
    kind_of: vegetable
    size: [0.07, 0.07, 0.076]
    min_size: [0.035, 0.035, 0.038]
    max_size: [0.14, 0.14, 0.15]
    mass: 0.15
    supports: [surface, floor]
    has_front: false

  cucumber:
    number: 268
    synonyms: [courgette, zucchini]
    kind_of: vegetable
    size: [0.23, 0.042, 0.042]
    min_size: [0.12, 0.021, 0.021]
    max_size: [0.46, 0.13, 0.13]
    mass: 0.28
    supports: [surface, floor]
    has_front: false

  bell pepper:
    number: 269
    synonyms: [capsicum]
    kind_of: vegetable
    size: [0.076, 0.076, 0.095]
    min_size: [0.038, 0.038, 0.048]
    max_size: [0.15, 0.15, 0.19]
    mass: 0.16
    supports: [surface, floor]
    has_front: false

  aubergine:
    number: 270
    synonyms: [eggplant]
    kind_of: vegetable
    size: [0.19, 0.072, 0.07]
    min_size: [0.095, 0.036, 0.035]
    max_size: [0.38, 0.14, 0.14]
    mass: 0.3
    supports: [surface, floor]
    has_front: false

  mushroom:
    number: 271
    kind_of: vegetable
    size: [0.046, 0.046, 0.046]
    min_size: [0.023, 0.023, 0.023]
    max_size: [0.092, 0.092, 0.092]
    mass: 0.02
    supports: [surface, floor]
    has_front: false

  bread:
    number: 272
    synonyms: [loaf, loaf of bread]
    kind_of: food
    size: [0.26, 0.11, 0.11]
    min_size: [0.13, 0.055, 0.05]
    max_size: [0.52, 0.22, 0.22]
    mass: 0.55
    supports: [surface, floor]

  croissant:
    number: 273
    synonyms: [pastry]
    kind_of: food
    size: [0.075, 0.13, 0.045]
    min_size: [0.037, 0.065, 0.022]
    max_size: [0.15, 0.26, 0.09]
    mass: 0.06
    supports: [surface, floor]

  doughnut:
    number: 274
    synonyms: [donut]
    kind_of: food
    size: [0.08, 0.08, 0.03]
    min_size: [0.04, 0.04, 0.015]
    max_size: [0.16, 0.16, 0.06]
    mass: 0.06
    supports: [surface, floor]
    has_front: false

  muffin:
    number: 275
    synonyms: [cupcake]
    kind_of: food
    size: [0.072, 0.072, 0.066]
    min_size: [0.036, 0.036, 0.033]
    max_size: [0.14, 0.14, 0.13]
    mass: 0.1
    supports: [surface, floor]
    has_front: false

  sandwich:
    number: 276
    kind_of: food
    size: [0.11, 0.075, 0.045]
    min_size: [0.055, 0.037, 0.022]
    max_size: [0.22, 0.15, 0.09]
    mass: 0.16
    supports: [surface, floor]

  cheese:
    number: 277
    kind_of: food
    size: [0.1, 0.07, 0.045]
    min_size: [0.05, 0.035, 0.022]
    max_size: [0.2, 0.14, 0.09]
    mass: 0.25
    supports: [surface, floor]

  egg:
    number: 278
    kind_of: food
    size: [0.057, 0.043, 0.043]
    min_size: [0.029, 0.021, 0.021]
    max_size: [0.11, 0.086, 0.086]
    mass: 0.06
    supports: [surface, floor]

  cookie:
    number: 279
    synonyms: [biscuit]
    kind_of: food
    size: [0.065, 0.065, 0.011]
    min_size: [0.033, 0.033, 0.0055]
    max_size: [0.13, 0.13, 0.033]
    mass: 0.02
    supports: [surface, floor]
    has_front: false

  burger:
    number: 280
    synonyms: [hamburger]
    kind_of: food
    size: [0.1, 0.1, 0.075]
    min_size: [0.05, 0.05, 0.037]
    max_size: [0.2, 0.2, 0.15]
    mass: 0.22
    supports: [surface, floor]
    has_front: false

  cake:
    number: 281
    synonyms: [birthday cake]
    kind_of: food
    size: [0.22, 0.22, 0.11]
    min_size: [0.11, 0.11, 0.055]
    max_size: [0.44, 0.44, 0.22]
    mass: 1.1
    supports: [surface]
    has_front: false

  pizza:
    number: 282
    kind_of: food
    size: [0.3, 0.3, 0.022]
    min_size: [0.15, 0.15, 0.011]
    max_size: [0.6, 0.6, 0.066]
    mass: 0.5
    supports: [surface]
    has_front: false

  pizza box:
    number: 283
    segmented_as: box
    size: [0.34, 0.34, 0.045]
    min_size: [0.17, 0.17, 0.022]
    max_size: [0.68, 0.68, 0.14]
    mass: 0.2
    supports: [surface, floor]
    offers: [top]
    placement: {stacks: 4, rests_on: [coffee table, dining table, table, desk, counter]}

  grocery:
    number: 224
    synonyms: [packaged food, packet]
    size: [0.055, 0.11, 0.16]
    min_size: [0.014, 0.028, 0.036]
    max_size: [0.22, 0.44, 0.64]
    mass: 0.4
    supports: [surface, floor]
    placement: {rests_on: [display shelf, shelf, counter, kitchen cabinet, dining table]}

  tuna can:
    number: 284
    kind_of: grocery
    size: [0.08, 0.08, 0.034]
    min_size: [0.04, 0.04, 0.017]
    max_size: [0.16, 0.16, 0.068]
    mass: 0.17
    supports: [surface, floor]
    has_front: false

  soup can:
    number: 285
    synonyms: [canned food, tinned food]
    kind_of: grocery
    size: [0.068, 0.068, 0.102]
    min_size: [0.034, 0.034, 0.051]
    max_size: [0.14, 0.14, 0.2]
    mass: 0.36
    supports: [surface, floor]
    has_front: false

  sauce bottle:
    number: 286
    synonyms: [ketchup, mustard, ketchup bottle, mustard bottle, condiment]
    kind_of: grocery
    size: [0.052, 0.08, 0.19]
    min_size: [0.026, 0.04, 0.095]
    max_size: [0.16, 0.16, 0.38]
    mass: 0.5
    supports: [surface, floor]

  milk carton:
    number: 287
    synonyms: [milk, juice carton]
    kind_of: grocery
    size: [0.072, 0.072, 0.235]
    min_size: [0.036, 0.036, 0.12]
    max_size: [0.14, 0.14, 0.47]
    mass: 1.05
    supports: [surface, floor]

  juice box:
    number: 288
    kind_of: grocery
    size: [0.038, 0.05, 0.125]
    min_size: [0.019, 0.025, 0.062]
    max_size: [0.076, 0.1, 0.25]
    mass: 0.22
    supports: [surface, floor]

  snack bag:
    number: 289
    synonyms: [crisps, bag of chips, bag of crisps, snack]
    kind_of: grocery
    size: [0.06, 0.16, 0.22]
    min_size: [0.03, 0.08, 0.055]
    max_size: [0.22, 0.32, 0.44]
    mass: 0.16
    supports: [surface, floor]

  chocolate bar:
    number: 290
    synonyms: [candy bar, chocolate]
    kind_of: grocery
    size: [0.155, 0.072, 0.011]
    min_size: [0.077, 0.036, 0.0055]
    max_size: [0.31, 0.14, 0.033]
    mass: 0.1
    supports: [surface, floor]

  yoghurt:
    number: 291
    synonyms: [yogurt]
    kind_of: grocery
    size: [0.072, 0.072, 0.076]
    min_size: [0.036, 0.036, 0.038]
    max_size: [0.14, 0.14, 0.15]
    mass: 0.16
    supports: [surface, floor]
    has_front: false

  egg carton:
    number: 292
    synonyms: [egg box]
    kind_of: grocery
    size: [0.15, 0.1, 0.07]
    min_size: [0.075, 0.05, 0.035]
    max_size: [0.3, 0.2, 0.14]
    mass: 0.38
    supports: [surface, floor]

  spice jar:
    number: 293
    synonyms: [spice]
    kind_of: grocery
    size: [0.044, 0.044, 0.1]
    min_size: [0.022, 0.022, 0.05]
    max_size: [0.088, 0.088, 0.2]
    mass: 0.13
    supports: [surface, floor]
    has_front: false

  watermelon:
    number: 527
    synonyms: [melon]
    segmented_as: fruit
    size: [0.22, 0.28, 0.22]
    min_size: [0.15, 0.2, 0.15]
    max_size: [0.31, 0.39, 0.31]
    mass: 4
    supports: [surface, floor]
    has_front: false

  peach:
    number: 528
    synonyms: [nectarine, apricot]
    kind_of: fruit
    size: [0.07, 0.07, 0.068]
    min_size: [0.049, 0.049, 0.048]
    max_size: [0.098, 0.098, 0.095]
    mass: 0.15
    supports: [surface]
    has_front: false

  pineapple:
    number: 529
    kind_of: fruit
    size: [0.12, 0.12, 0.28]
    min_size: [0.084, 0.084, 0.2]
    max_size: [0.17, 0.17, 0.39]
    mass: 1.3
    supports: [surface]
    has_front: false

  cabbage:
    number: 530
    synonyms: [lettuce]
    kind_of: vegetable
    size: [0.15, 0.15, 0.13]
    min_size: [0.1, 0.1, 0.091]
    max_size: [0.21, 0.21, 0.18]
    mass: 0.8
    supports: [surface]
    has_front: false
