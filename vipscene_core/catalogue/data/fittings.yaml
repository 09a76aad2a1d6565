# Lamps, decoration, and what is fixed to a building. docs/catalogue.md explains the keys.

categories:
  floor lamp:
    number: 40
    synonyms: [standing lamp, standard lamp]
    prompt_synonyms: [torchiere, arc lamp, standing light]
    like: table lamp
    size: [0.38, 0.38, 1.6]
    min_size: [0.2, 0.2, 1.05]
    max_size: [0.9, 0.9, 2.15]
    mass: 6
    supports: [floor]
    has_front: false
    placement: {place: corner, gap: 0.08, constraints: [{relation: beside, targets: [armchair, sofa, corner sofa]}]}
    perception:
      order: 29
      phrases: [a floor lamp, the shade of a standing lamp]
      traits: [hollow, thin_stemmed, round]

  table lamp:
    number: 41
    synonyms: [lamp, desk lamp, bedside lamp, reading lamp]
    prompt_synonyms: [night light, nightlight, light fixture, task lamp, task light, desk light, reading light,
                      lava lamp, bedside light]
    like: floor lamp
    size: [0.26, 0.26, 0.48]
    min_size: [0.1, 0.1, 0.2]
    max_size: [0.55, 0.55, 0.85]
    mass: 1.8
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [nightstand, side table, desk, console table, sideboard, dresser], spot: back}
    perception: {order: 30, phrases: [a table lamp], traits: [thin_stemmed, round]}

  ceiling lamp:
    number: 42
    synonyms: [pendant lamp, pendant light, chandelier, ceiling light, hanging lamp]
    prompt_synonyms: [pendant, overhead light, light fitting, ceiling fixture, downlight, hanging light,
                      pendant fixture, overhead lamp]
    size: [0.42, 0.42, 0.45]
    min_size: [0.08, 0.08, 0.03]
    max_size: [1.3, 1.5, 1.3]
    mass: 2.5
    supports: [ceiling]
    has_front: false
    placement:
      place: middle
      constraints:
        - {relation: above, targets: [dining table, round table, table, kitchen island, conference table], per_target: 3}
    perception: {order: 31, phrases: [a ceiling lamp], traits: [freestanding, round]}

  wall lamp:
    number: 43
    synonyms: [sconce, wall light]
    prompt_synonyms: [wall sconce, vanity light]
    size: [0.16, 0.2, 0.26]
    min_size: [0.05, 0.06, 0.06]
    max_size: [0.5, 0.7, 0.6]
    mass: 1
    supports: [wall]
    backs_to_wall: true
    placement:
      clearance: 0
      gap: 0.2
      mount_height: 1.7
      constraints: [{relation: flanks, targets: [bed, mirror], per_target: 2}]
    perception: {order: 67, phrases: [a wall sconce], traits: [rare]}

  ceiling fan:
    number: 44
    like: ceiling lamp
    size: [1.1, 1.1, 0.38]
    min_size: [0.7, 0.7, 0.2]
    max_size: [1.6, 1.6, 0.7]
    mass: 7
    stretch: 1.12
    supports: [ceiling]
    has_front: false
    placement: {place: middle}

  plant:
    number: 45
    synonyms: [potted plant, houseplant, pot plant, indoor plant, cactus]
    prompt_synonyms: [fern, palm, ficus, monstera, orchid, bonsai, herb, greenery, yucca, aloe, philodendron,
                      snake plant, fiddle leaf fig, bamboo, ivy, pothos]
    size: [0.5, 0.5, 1]
    min_size: [0.1, 0.1, 0.12]
    max_size: [1.4, 1.4, 2.6]
    mass: 8
    supports: [floor, surface]
    has_front: false
    placement: {place: corner, rests_on: [side table, sideboard, console table, dresser, desk, cabinet]}
    perception:
      order: 32
      phrases: [a potted plant]
      detected_as: [potted plant]
      traits: [reliably_detected, freestanding, round]

  vase:
    number: 46
    synonyms: [urn, flower vase]
    prompt_synonyms: [amphora]
    size: [0.16, 0.16, 0.32]
    min_size: [0.06, 0.06, 0.1]
    max_size: [0.55, 0.55, 1.1]
    mass: 1.2
    friction: 0.5
    supports: [surface, floor]
    has_front: false
    placement:
      rests_on: [dining table, round table, coffee table, console table, sideboard, dresser, table]
      spot: centre
    perception: {order: 33, phrases: [a vase], detected_as: [vase], traits: [reliably_detected, round]}

  rug:
    number: 47
    synonyms: [carpet, mat, doormat, bath mat, area rug]
    prompt_synonyms: [runner rug, bathmat, kilim, tatami, tatami mat, floor mat, welcome mat]
    size: [1.6, 2.3, 0.01]
    min_size: [0.35, 0.5, 0.002]
    max_size: [5, 6, 0.04]
    mass: 7
    friction: 0.9
    stretch: 3
    supports: [floor]
    has_front: false
    collides: false
    placement:
      place: middle
      sizes: {mat: [0.5, 0.8, 0.01], doormat: [0.5, 0.8, 0.01], runner: [0.7, 2.2, 0.01]}
      constraints:
        - {relation: under, targets: [coffee table, bed, dining table, round table]}
        - {relation: in_front_of, targets: [bathtub, shower, vanity, sofa]}
    perception: {order: 34, phrases: [a rug], traits: [freestanding]}

  fireplace:
    number: 48
    synonyms: [hearth, wood stove, mantelpiece]
    prompt_synonyms: [mantle, wood burner]
    size: [0.42, 1.35, 1.12]
    min_size: [0.2, 0.6, 0.55]
    max_size: [0.9, 2.3, 2.6]
    mass: 120
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {place: centred, clearance: 0.9}
    clutter: {top: [candle, photo frame, vase, sculpture, hourglass]}
    perception: {order: 35, phrases: [a fireplace], traits: [cluttered, one_per_room]}

  radiator:
    number: 49
    synonyms: [heater, towel radiator, space heater]
    size: [0.1, 0.8, 0.58]
    min_size: [0.05, 0.3, 0.25]
    max_size: [0.28, 2.2, 1.9]
    mass: 18
    stretch: 1.5
    supports: [wall, floor]
    offers: [top]
    backs_to_wall: true
    placement: {clearance: 0, mount_height: 0.42, constraints: [{relation: under, targets: [window]}]}
    perception: {order: 36, phrases: [a radiator], traits: [like_backrest]}

  mirror:
    number: 50
    synonyms: [wall mirror]
    like: picture
    size: [0.03, 0.6, 0.9]
    min_size: [0.002, 0.2, 0.25]
    max_size: [0.5, 2.2, 2.2]
    mass: 6
    stretch: 3
    supports: [wall, floor]
    backs_to_wall: true
    placement:
      clearance: 0
      mount_height: 1.55
      size: [0.03, 0.6, 0.8]
      sizes: {length: [0.03, 0.55, 1.6]}
      constraints: [{relation: above, targets: [vanity, washbasin, dresser, console table, fireplace]}]
    perception: {order: 37, phrases: [a mirror], traits: [rare], neighbours: [vanity, washbasin]}

  picture:
    number: 51
    synonyms: [painting, poster, artwork, wall art, print, canvas]
    prompt_synonyms: [art, art piece, piece of art, piece of artwork, work of art, photograph, portrait, map, tapestry,
                      framed photo, wall hanging, mural, drawing, sketch, diploma, certificate, wall decor,
                      wall decoration, wall painting, lithograph, watercolour, world map, art print]
    size: [0.03, 0.7, 0.55]
    min_size: [0.002, 0.15, 0.15]
    max_size: [0.1, 2.4, 1.8]
    mass: 2
    stretch: 3
    supports: [wall]
    backs_to_wall: true
    placement:
      clearance: 0
      mount_height: 1.6
      constraints: [{relation: above, targets: [bed, sofa, corner sofa, sideboard, fireplace, console table]}]
    perception: {order: 38, phrases: [a framed picture], traits: [freestanding]}

  photo frame:
    number: 52
    synonyms: [picture frame, photo, standing picture frame]
    size: [0.08, 0.16, 0.2]
    min_size: [0.03, 0.08, 0.08]
    max_size: [0.2, 0.35, 0.4]
    mass: 0.35
    supports: [surface]
    placement: {rests_on: [dresser, sideboard, console table, nightstand, desk, fireplace], spot: back}

  clock:
    number: 53
    synonyms: [wall clock]
    size: [0.05, 0.32, 0.32]
    min_size: [0.02, 0.12, 0.12]
    max_size: [0.4, 0.9, 2.2]
    mass: 0.9
    stretch: 1.12
    supports: [wall, surface, floor]
    backs_to_wall: true
    placement: {clearance: 0, mount_height: 1.95}
    perception: {order: 39, phrases: [a wall clock], detected_as: [clock], traits: [reliably_detected, freestanding]}

  alarm clock:
    number: 54
    like: clock
    size: [0.07, 0.12, 0.11]
    min_size: [0.04, 0.06, 0.04]
    max_size: [0.15, 0.25, 0.22]
    mass: 0.25
    supports: [surface]
    placement: {rests_on: [nightstand, dresser]}

  curtain:
    number: 55
    synonyms: [drapes, blind]
    prompt_synonyms: [drape, drapery, window shade]
    size: [0.12, 1.4, 2.1]
    min_size: [0.02, 0.3, 0.5]
    max_size: [0.3, 5, 3.2]
    mass: 3
    stretch: 3
    supports: [wall]
    backs_to_wall: true
    placement:
      clearance: 0
      mount_height: 1.3
      size: [0.1, 1.7, 2.1]
      constraints: [{relation: covers, targets: [window]}]

  whiteboard:
    number: 56
    synonyms: [blackboard, chalkboard, notice board, bulletin board, dry erase board]
    prompt_synonyms: [corkboard, cork board, pinboard, pin board, smartboard, smart board, menu board]
    like: picture
    size: [0.04, 1.6, 1.05]
    min_size: [0.01, 0.5, 0.4]
    max_size: [0.7, 4, 2.1]
    mass: 10
    stretch: 3
    supports: [wall, floor]
    backs_to_wall: true
    placement: {place: centred, clearance: 0, mount_height: 1.45}
    perception: {order: 68, phrases: [a whiteboard], traits: [rare]}

  door:
    number: 85
    synonyms: [room door]
    size: [0.06, 0.9, 2.05]
    min_size: [0.03, 0.55, 1.7]
    max_size: [0.35, 2, 2.6]
    mass: 24
    supports: [wall]
    backs_to_wall: true

  air conditioner:
    number: 87
    size: [0.22, 0.85, 0.3]
    min_size: [0.15, 0.3, 0.2]
    max_size: [0.5, 1.3, 1]
    mass: 11
    supports: [wall, floor]
    backs_to_wall: true
    placement: {clearance: 0, mount_height: 2.2}

  fan:
    number: 88
    prompt_synonyms: [desk fan]
    size: [0.32, 0.4, 1.1]
    min_size: [0.12, 0.15, 0.2]
    max_size: [0.55, 0.6, 1.5]
    mass: 4
    stretch: 1.12
    supports: [floor, surface]
    perception: {order: 69, phrases: [an electric fan], traits: [rare]}

  aquarium:
    number: 89
    synonyms: [fish tank]
    size: [0.36, 0.8, 0.48]
    min_size: [0.18, 0.25, 0.18]
    max_size: [0.7, 2, 1.6]
    mass: 60
    supports: [surface, floor]
    backs_to_wall: true
    placement: {rests_on: [sideboard, cabinet, console table], spot: centre}

  candle:
    number: 133
    synonyms: [candlestick, candle holder]
    prompt_synonyms: [candelabra, tealight, tea light, votive]
    size: [0.07, 0.07, 0.16]
    min_size: [0.02, 0.02, 0.03]
    max_size: [0.35, 0.45, 0.65]
    mass: 0.3
    supports: [surface]
    has_front: false

  sculpture:
    number: 134
    synonyms: [statue, figurine, ornament, bust]
    prompt_synonyms: [decoration, decor item, knick knack, souvenir, trinket, statuette, carving, decorative object,
                      decorative item, decorative piece, bibelot]
    size: [0.18, 0.18, 0.34]
    min_size: [0.04, 0.04, 0.05]
    max_size: [1, 1, 2.2]
    mass: 2.2
    stretch: 1.12
    supports: [surface, floor]

  pillow:
    number: 255
    synonyms: [cushion, throw pillow]
    prompt_synonyms: [bolster, scatter cushion]
    size: [0.4, 0.55, 0.14]
    min_size: [0.1, 0.25, 0.06]
    max_size: [0.7, 0.9, 0.6]
    mass: 0.7
    friction: 0.9
    supports: [surface, floor]
    has_front: false
    placement: {size: [0.36, 0.38, 0.13], rests_on: [sofa, corner sofa, bed, armchair, bench], spot: back}

  water heater:
    number: 194
    synonyms: [boiler]
    size: [0.46, 0.46, 0.9]
    min_size: [0.25, 0.3, 0.4]
    max_size: [0.8, 0.8, 1.9]
    mass: 35
    supports: [wall, floor]
    backs_to_wall: true

  coat hooks:
    number: 200
    synonyms: [coat hook, wall hook, hooks]
    size: [0.07, 0.5, 0.09]
    min_size: [0.03, 0.15, 0.04]
    max_size: [0.16, 1.2, 0.3]
    mass: 0.8
    supports: [wall]
    placement: {clearance: 0, mount_height: 1.7, constraints: [{relation: near, targets: [door]}]}

  smoke detector:
    number: 207
    synonyms: [smoke alarm]
    size: [0.03, 0.11, 0.11]
    min_size: [0.015, 0.08, 0.08]
    max_size: [0.06, 0.16, 0.16]
    mass: 0.15
    supports: [wall]

  intercom:
    number: 208
    synonyms: [entry phone]
    size: [0.05, 0.14, 0.3]
    min_size: [0.015, 0.07, 0.12]
    max_size: [0.1, 0.3, 0.45]
    mass: 0.6
    supports: [wall]

  wall socket:
    number: 209
    synonyms: [power outlet]
    size: [0.012, 0.085, 0.085]
    min_size: [0.005, 0.06, 0.06]
    max_size: [0.03, 0.25, 0.14]
    mass: 0.08
    supports: [wall]

  christmas tree:
    number: 210
    like: plant
    size: [1.15, 1.15, 1.9]
    min_size: [0.2, 0.2, 0.3]
    max_size: [2, 2, 3]
    mass: 12
    supports: [floor, surface]
    has_front: false
    perception:
      order: 75
      phrases: [a christmas tree]
      detected_as: [potted plant]
      traits: [one_per_room, rare, round]

  firewood:
    number: 211
    synonyms: [logs]
    size: [0.5, 0.45, 0.32]
    min_size: [0.25, 0.25, 0.15]
    max_size: [1.2, 2, 1.5]
    mass: 18
    supports: [floor]
    has_front: false

  trophy:
    number: 330
    synonyms: [award]
    segmented_as: sculpture
    size: [0.075, 0.12, 0.2]
    min_size: [0.037, 0.06, 0.1]
    max_size: [0.15, 0.24, 0.4]
    mass: 0.45
    supports: [surface, floor]

  hourglass:
    number: 331
    synonyms: [sand timer]
    segmented_as: sculpture
    size: [0.07, 0.07, 0.14]
    min_size: [0.035, 0.035, 0.07]
    max_size: [0.14, 0.14, 0.28]
    mass: 0.2
    supports: [surface, floor]
    has_front: false

  globe:
    number: 332
    segmented_as: sculpture
    size: [0.25, 0.25, 0.36]
    min_size: [0.12, 0.12, 0.18]
    max_size: [0.5, 0.5, 0.72]
    mass: 0.9
    supports: [surface, floor]
    placement: {rests_on: [desk, bookcase, sideboard, cabinet]}

  lantern:
    number: 333
    segmented_as: candle
    size: [0.14, 0.14, 0.3]
    min_size: [0.07, 0.07, 0.15]
    max_size: [0.28, 0.28, 0.6]
    mass: 0.7
    supports: [surface, floor]
    has_front: false

  flowers:
    number: 334
    synonyms: [flower, bouquet, bunch of flowers, vase of flowers]
    prompt_synonyms: [tulip, rose, lily, daisy, sunflower, floral arrangement, flower arrangement]
    segmented_as: plant
    size: [0.22, 0.22, 0.42]
    min_size: [0.11, 0.11, 0.21]
    max_size: [0.44, 0.44, 0.84]
    mass: 0.9
    supports: [surface, floor]
    has_front: false
    placement:
      rests_on: [dining table, round table, coffee table, console table, sideboard, side table, table]
      spot: centre

  succulent:
    number: 335
    synonyms: [small cactus]
    segmented_as: plant
    size: [0.075, 0.075, 0.11]
    min_size: [0.037, 0.037, 0.055]
    max_size: [0.15, 0.15, 0.22]
    mass: 0.25
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [desk, side table, wall shelf, bookcase, sideboard]}

  light bulb:
    number: 336
    synonyms: [lightbulb, spare bulb]
    segmented_as: gadget
    size: [0.108, 0.06, 0.06]
    min_size: [0.054, 0.03, 0.03]
    max_size: [0.22, 0.12, 0.12]
    mass: 0.035
    supports: [surface, floor]

  bare bulb:
    number: 337
    synonyms: [bulb, hanging bulb, naked bulb]
    segmented_as: ceiling lamp
    size: [0.08, 0.08, 0.45]
    min_size: [0.04, 0.04, 0.23]
    max_size: [0.24, 0.24, 0.9]
    mass: 0.15
    supports: [ceiling]
    has_front: false
    placement: {place: middle}

  pillar:
    number: 485
    synonyms: [column, support column]
    segmented_as: room divider
    size: [0.35, 0.35, 2.3]
    min_size: [0.24, 0.24, 1.6]
    max_size: [0.49, 0.49, 3.2]
    mass: 400
    supports: [floor]
    has_front: false
    placement: {place: middle}

  hand dryer:
    number: 500
    segmented_as: soap dispenser
    size: [0.17, 0.28, 0.3]
    min_size: [0.12, 0.2, 0.21]
    max_size: [0.24, 0.39, 0.42]
    mass: 4
    supports: [wall]

  towel dispenser:
    number: 501
    synonyms: [paper towel dispenser]
    segmented_as: soap dispenser
    size: [0.13, 0.3, 0.38]
    min_size: [0.091, 0.21, 0.27]
    max_size: [0.18, 0.42, 0.53]
    mass: 2
    supports: [wall]

  thermostat:
    number: 502
    segmented_as: intercom
    size: [0.03, 0.1, 0.1]
    min_size: [0.021, 0.07, 0.07]
    max_size: [0.042, 0.14, 0.14]
    mass: 0.15
    supports: [wall]

  light switch:
    number: 503
    segmented_as: wall socket
    size: [0.015, 0.085, 0.085]
    min_size: [0.01, 0.059, 0.059]
    max_size: [0.021, 0.12, 0.12]
    mass: 0.08
    supports: [wall]
    placement: {mount_height: 1}
