# Shops and restaurants. docs/catalogue.md explains the keys.

categories:
  checkout counter:
    number: 169
    synonyms: [reception desk, shop counter, cash desk]
    prompt_synonyms: [checkout, front desk, cashier counter, cashier desk, checkout desk, checkout lane,
                      reception counter, information desk, circulation desk, help desk, service desk]
    like: counter
    size: [0.75, 1.8, 0.95]
    min_size: [0.5, 0.9, 0.8]
    max_size: [1.6, 3.5, 1.25]
    mass: 90
    supports: [floor]
    offers: [top, shelves]
    placement: {place: middle, clearance: 0.8, constraints: [{relation: near, targets: [door]}]}
    clutter: {top: [box, grocery, barcode scanner, pen holder, notepad]}

  cash register:
    number: 170
    synonyms: [till, register]
    prompt_synonyms: [pos terminal]
    size: [0.4, 0.38, 0.3]
    min_size: [0.2, 0.2, 0.12]
    max_size: [0.52, 0.52, 0.55]
    mass: 7
    supports: [surface]
    placement: {rests_on: [checkout counter, counter], spot: centre}

  display shelf:
    number: 171
    synonyms: [shop shelf, store shelf, gondola]
    like: shelf
    role: shelving
    prompt_synonyms: [display rack]
    size: [0.5, 1.2, 1.7]
    min_size: [0.3, 0.6, 0.9]
    max_size: [1.2, 3, 2.4]
    mass: 55
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.9}
    clutter:
      shelves: [grocery, grocery, grocery, grocery, carton, can, jar, bottle, cleaning supply, toiletry]
      density: 2

  mannequin:
    number: 172
    size: [0.36, 0.48, 1.78]
    min_size: [0.22, 0.3, 0.7]
    max_size: [0.7, 0.8, 2]
    mass: 11
    stretch: 1.12
    supports: [floor]

  shopping cart:
    number: 432
    synonyms: [shopping trolley, supermarket trolley]
    segmented_as: cart
    size: [0.95, 0.56, 1.02]
    min_size: [0.63, 0.37, 0.68]
    max_size: [1.4, 0.84, 1.5]
    mass: 17
    supports: [floor]
    offers: [inside]

  shopping basket:
    number: 433
    segmented_as: basket
    size: [0.32, 0.45, 0.24]
    min_size: [0.16, 0.23, 0.12]
    max_size: [0.64, 0.9, 0.48]
    mass: 0.8
    supports: [floor, surface]
    offers: [inside]

  display fridge:
    number: 434
    synonyms: [drinks fridge, chiller, refrigerated display, display refrigerator]
    segmented_as: refrigerator
    size: [0.75, 1.3, 2]
    min_size: [0.5, 0.87, 1.3]
    max_size: [1.1, 2, 2.6]
    mass: 190
    supports: [floor]
    offers: [shelves]
    backs_to_wall: true
    placement: {clearance: 1}
    clutter: {shelves: [milk carton, yoghurt, juice box, bottle, bottle, can, cheese], density: 2}

  produce stand:
    number: 435
    synonyms: [fruit stand, market stall, display table, produce display]
    segmented_as: display shelf
    size: [0.85, 1.3, 0.85]
    min_size: [0.57, 0.87, 0.57]
    max_size: [1.3, 2, 1.3]
    mass: 45
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 0.9}
    clutter: {top: [fruit, fruit, fruit, vegetable, vegetable, vegetable], density: 4}

  clothes rack:
    number: 436
    synonyms: [clothing rack, garment rack, clothes rail]
    segmented_as: coat rack
    prompt_synonyms: [costume rack]
    size: [0.5, 1.2, 1.6]
    min_size: [0.33, 0.8, 1.1]
    max_size: [0.75, 1.8, 2.4]
    mass: 14
    supports: [floor]
    backs_to_wall: true

  kiosk:
    number: 437
    synonyms: [self checkout, ticket machine, atm, information kiosk]
    segmented_as: vending machine
    size: [0.5, 0.6, 1.55]
    min_size: [0.33, 0.4, 1]
    max_size: [0.75, 0.9, 2.3]
    mass: 60
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 0.9}

  booth:
    number: 438
    synonyms: [booth seat, banquette, diner booth]
    segmented_as: sofa
    size: [0.65, 1.25, 1.1]
    min_size: [0.43, 0.83, 0.73]
    max_size: [0.98, 1.9, 1.7]
    mass: 40
    friction: 0.9
    supports: [floor]
    seat: shared
    backs_to_wall: true
    placement: {gap: 0.02, constraints: [{relation: at, targets: [dining table, table], per_target: 2}]}

  bar counter:
    number: 439
    synonyms: [bar top, pub counter]
    segmented_as: counter
    size: [0.65, 2.6, 1.1]
    min_size: [0.43, 1.7, 0.73]
    max_size: [0.98, 3.4, 1.7]
    mass: 130
    supports: [floor]
    offers: [top]
    placement: {place: middle, clearance: 0.8}
    clutter: {top: [glass, glass, wine glass, bottle, bottle, coaster, napkin]}

  wine rack:
    number: 440
    segmented_as: shelf
    size: [0.3, 0.55, 0.9]
    min_size: [0.2, 0.37, 0.6]
    max_size: [0.45, 0.83, 1.4]
    mass: 22
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    clutter: {top: [wine glass, bottle]}

  stanchion:
    number: 486
    synonyms: [queue post, rope barrier]
    segmented_as: traffic cone
    size: [0.32, 0.32, 0.95]
    min_size: [0.22, 0.22, 0.66]
    max_size: [0.45, 0.45, 1.3]
    mass: 9
    supports: [floor]
    has_front: false

  card reader:
    number: 487
    synonyms: [card terminal, payment terminal, card machine]
    segmented_as: phone
    size: [0.17, 0.08, 0.05]
    min_size: [0.12, 0.056, 0.035]
    max_size: [0.24, 0.11, 0.07]
    mass: 0.3
    supports: [surface]

  beer tap:
    number: 488
    synonyms: [draft tap, draught tap]
    segmented_as: soap dispenser
    size: [0.16, 0.12, 0.42]
    min_size: [0.11, 0.084, 0.29]
    max_size: [0.22, 0.17, 0.59]
    mass: 2.5
    supports: [surface]

  service bell:
    number: 554
    synonyms: [bell, desk bell, call bell, reception bell]
    segmented_as: alarm clock
    size: [0.09, 0.09, 0.06]
    min_size: [0.063, 0.063, 0.042]
    max_size: [0.13, 0.13, 0.084]
    mass: 0.15
    supports: [surface]
    has_front: false

  barber chair:
    number: 555
    synonyms: [salon chair, styling chair, hairdressing chair]
    segmented_as: armchair
    size: [0.7, 0.66, 1.05]
    min_size: [0.49, 0.46, 0.73]
    max_size: [0.98, 0.92, 1.5]
    mass: 45
    supports: [floor]
    seat: easy

  pedestal:
    number: 540
    synonyms: [plinth, display pedestal]
    segmented_as: side table
    size: [0.4, 0.4, 1]
    min_size: [0.28, 0.28, 0.7]
    max_size: [0.56, 0.56, 1.4]
    mass: 18
    supports: [floor]
    offers: [top]
    has_front: false
