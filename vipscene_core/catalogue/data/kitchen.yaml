# Kitchen units and appliances. docs/catalogue.md explains the keys.

categories:
  kitchen cabinet:
    number: 58
    synonyms: [base cabinet, kitchen unit, base unit, lower cabinet]
    prompt_synonyms: [cabinetry]
    like: cabinet
    size: [0.6, 0.6, 0.9]
    min_size: [0.35, 0.25, 0.7]
    max_size: [0.9, 1.3, 1.25]
    mass: 32
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 0.6, 0.9]}
    clutter:
      top: [jar, bowl, bottle, fruit, vegetable, food, cutting board, mug, knife block, grocery, grocery,
            kitchen utensil, pot]
      inside: [pot, plate, bowl, grocery, grocery, cutlery, kitchen utensil]

  wall cabinet:
    number: 59
    synonyms: [upper cabinet, wall unit, medicine cabinet, wall cupboard]
    like: cabinet
    size: [0.34, 0.6, 0.72]
    min_size: [0.15, 0.25, 0.3]
    max_size: [0.55, 2.6, 1.1]
    mass: 17
    supports: [wall]
    offers: [top, inside]
    backs_to_wall: true
    placement:
      dependent: true
      clearance: 0.5
      mount_height: 1.85
      size: [0.34, 0.6, 0.72]
      constraints: [{relation: above, targets: [kitchen cabinet, dishwasher, counter, washing machine, toilet]}]
    clutter: {inside: [plate, bowl, cup, mug, glass, jar, grocery, grocery, spice jar]}
    perception:
      order: 42
      phrases: [upper kitchen cabinets]
      traits: [fitted]
      neighbours: [counter, stove, kitchen sink, refrigerator, range hood]

  counter:
    number: 60
    synonyms: [kitchen counter, countertop, worktop]
    prompt_synonyms: [work surface, kitchen worktop, service counter, serving counter, prep counter]
    like: kitchen cabinet
    size: [0.62, 2.4, 0.9]
    min_size: [0.4, 0.6, 0.75]
    max_size: [0.9, 6, 1.2]
    mass: 115
    stretch: 1.5
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 1.5, 0.9]}
    clutter:
      top: [jar, bowl, bottle, fruit, vegetable, food, cutting board, mug, knife block, grocery, grocery,
            kitchen utensil, pot]
      inside: [pot, plate, bowl, grocery, grocery, cutlery, kitchen utensil]
    perception:
      order: 41
      phrases: [a kitchen counter with cabinets]
      traits: [fitted, cluttered, bulky]
      standard_height: 0.9
      neighbours: [stove, kitchen sink, refrigerator, wall cabinet, dishwasher]

  kitchen island:
    number: 61
    synonyms: [island, breakfast bar]
    like: counter
    size: [0.95, 1.7, 0.92]
    min_size: [0.6, 0.8, 0.8]
    max_size: [1.4, 3.4, 1.15]
    mass: 110
    supports: [floor]
    offers: [top, inside]
    placement: {place: middle, clearance: 0.7}
    clutter:
      top: [bowl, fruit, vegetable, food, cutting board, bottle, glass, kitchen utensil, plate]
      inside: [pot, bowl, plate, grocery, kitchen utensil]
    perception:
      order: 60
      phrases: [a kitchen island]
      detected_as: [dining table]
      traits: [sat_at, rare]
      standard_height: 0.9

  kitchen sink:
    number: 62
    synonyms: [sink cabinet, sink unit]
    like: kitchen cabinet
    size: [0.62, 1, 1.1]
    min_size: [0.45, 0.45, 0.8]
    max_size: [0.8, 1.8, 1.35]
    mass: 42
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 0.9, 1.1]}
    clutter: {top: [soap dispenser, sponge, cup], inside: [cleaning supply, cleaning supply, spray can]}
    perception:
      order: 61
      phrases: [a kitchen sink unit]
      detected_as: [sink]
      standard_height: 0.9
      built_in: [kitchen sink]

  stove:
    number: 63
    synonyms: [cooker, range, kitchen stove]
    prompt_synonyms: [stovetop, gas range, range cooker, gas stove]
    like: oven
    role: cooker
    size: [0.62, 0.6, 0.9]
    min_size: [0.5, 0.45, 0.8]
    max_size: [0.8, 1.25, 1.25]
    mass: 52
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 0.6, 0.9]}
    clutter: {top: [pot, pan]}
    perception:
      order: 43
      phrases: [a kitchen stove]
      detected_as: [oven]
      traits: [one_per_room, bulky]
      standard_height: 0.9
      built_in: [stove, dishwasher]

  cooktop:
    number: 64
    synonyms: [hob, hot plate]
    role: cooker
    size: [0.51, 0.58, 0.04]
    min_size: [0.28, 0.28, 0.005]
    max_size: [0.62, 0.95, 0.14]
    mass: 9
    supports: [surface]
    placement:
      size: [0.48, 0.54, 0.03]
      rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet]
      spot: centre

  oven:
    number: 65
    synonyms: [built-in oven]
    like: stove
    role: cooker
    size: [0.58, 0.6, 0.6]
    min_size: [0.35, 0.42, 0.3]
    max_size: [0.72, 0.92, 1.5]
    mass: 34
    supports: [floor, surface]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 0.6, 0.9]}

  range hood:
    number: 66
    synonyms: [extractor hood, cooker hood, hood]
    size: [0.48, 0.6, 0.6]
    min_size: [0.28, 0.48, 0.08]
    max_size: [0.65, 1.25, 1.3]
    mass: 12
    supports: [wall, ceiling]
    backs_to_wall: true
    placement: {dependent: true, mount_height: 1.9, constraints: [{relation: above, targets: [stove, oven]}]}
    perception: {order: 63, phrases: [a range hood], neighbours: [stove]}

  refrigerator:
    number: 67
    synonyms: [fridge, freezer, fridge freezer, minifridge]
    prompt_synonyms: [icebox, minibar, mini bar, wine fridge, wine cooler]
    size: [0.68, 0.65, 1.8]
    min_size: [0.45, 0.45, 0.5]
    max_size: [0.92, 1.25, 2.15]
    mass: 70
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {place: corner, run: kitchen, clearance: 0.9}
    clutter: {inside: [bottle, milk carton, jar, can, fruit, vegetable, vegetable, food, yoghurt, sauce bottle]}
    perception:
      order: 44
      phrases: [a refrigerator]
      detected_as: [refrigerator]
      traits: [reliably_detected, freestanding, one_per_room, bulky]

  dishwasher:
    number: 68
    size: [0.6, 0.6, 0.85]
    min_size: [0.52, 0.44, 0.78]
    max_size: [0.68, 0.65, 0.92]
    mass: 42
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: kitchen, clearance: 0.85, size: [0.6, 0.6, 0.9]}
    clutter: {top: [jar, bowl, mug, grocery, kitchen utensil], inside: [plate, bowl, cup, cutlery]}
    perception: {order: 62, phrases: [a dishwasher], traits: [rare], built_in: [dishwasher]}

  microwave:
    number: 71
    synonyms: [microwave oven]
    size: [0.38, 0.5, 0.29]
    min_size: [0.28, 0.4, 0.22]
    max_size: [0.55, 0.8, 0.45]
    mass: 12
    supports: [surface, wall]
    offers: [top, inside]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}
    perception: {order: 46, phrases: [a microwave], detected_as: [microwave], traits: [reliably_detected]}

  kettle:
    number: 124
    synonyms: [jug, pitcher]
    prompt_synonyms: [carafe, decanter, ewer, tea kettle]
    size: [0.16, 0.22, 0.23]
    min_size: [0.12, 0.12, 0.11]
    max_size: [0.3, 0.3, 0.33]
    mass: 1.1
    supports: [surface]
    has_front: false
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}
    perception: {order: 81, phrases: [a kettle], traits: [rare]}

  toaster:
    number: 125
    size: [0.18, 0.29, 0.19]
    min_size: [0.12, 0.14, 0.13]
    max_size: [0.36, 0.45, 0.28]
    mass: 1.7
    supports: [surface]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}

  coffee machine:
    number: 126
    synonyms: [coffee maker, espresso machine]
    prompt_synonyms: [percolator]
    size: [0.32, 0.22, 0.35]
    min_size: [0.15, 0.12, 0.2]
    max_size: [0.55, 0.75, 0.6]
    mass: 4.5
    supports: [surface]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}
    perception: {order: 47, phrases: [a coffee machine]}

  blender:
    number: 127
    synonyms: [mixer, food processor]
    prompt_synonyms: [juicer, stand mixer]
    size: [0.18, 0.18, 0.39]
    min_size: [0.1, 0.1, 0.2]
    max_size: [0.4, 0.4, 0.52]
    mass: 2.8
    supports: [surface]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}

  chest freezer:
    number: 195
    synonyms: [deep freezer]
    like: refrigerator
    size: [0.62, 1, 0.8]
    min_size: [0.5, 0.5, 0.55]
    max_size: [0.85, 1.9, 1]
    mass: 40
    supports: [floor]
    offers: [top]
    backs_to_wall: true

  kitchen appliance:
    number: 196
    synonyms: [rice cooker, deep fryer, air fryer, sandwich maker, slow cooker, waffle maker, pressure cooker,
               coffee grinder]
    size: [0.3, 0.27, 0.22]
    min_size: [0.12, 0.12, 0.02]
    max_size: [0.6, 0.5, 0.45]
    mass: 2.5
    supports: [surface]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}

  knife block:
    number: 197
    synonyms: [utensil holder, spice rack]
    size: [0.22, 0.11, 0.25]
    min_size: [0.08, 0.07, 0.15]
    max_size: [0.32, 0.25, 0.42]
    mass: 1.5
    supports: [surface]
    placement: {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}

  ice machine:
    number: 490
    synonyms: [ice maker]
    segmented_as: dishwasher
    size: [0.6, 0.56, 0.9]
    min_size: [0.42, 0.39, 0.63]
    max_size: [0.84, 0.78, 1.3]
    mass: 45
    supports: [floor]
    backs_to_wall: true

  fryer:
    number: 491
    synonyms: [commercial fryer, deep fat fryer]
    segmented_as: stove
    size: [0.7, 0.42, 1.05]
    min_size: [0.49, 0.29, 0.73]
    max_size: [0.98, 0.59, 1.5]
    mass: 55
    supports: [floor]
    backs_to_wall: true

  bread box:
    number: 526
    synonyms: [bread bin, breadbox]
    segmented_as: storage bin
    size: [0.24, 0.38, 0.19]
    min_size: [0.17, 0.27, 0.13]
    max_size: [0.34, 0.53, 0.27]
    mass: 1.5
    supports: [surface]
