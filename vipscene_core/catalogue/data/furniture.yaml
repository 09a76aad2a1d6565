# Beds, seats, tables and storage furniture. docs/catalogue.md explains the keys.

categories:
  object:
    number: 2
    synonyms: [obstacle, thing]
    size: [0.5, 0.5, 0.5]
    min_size: [0.01, 0.01, 0.002]
    max_size: [6, 6, 4]
    mass: 10
    supports: [floor, surface]
    offers: [top]
    has_front: false

  bed:
    number: 3
    synonyms: [double bed, single bed, twin bed, queen bed, king bed, daybed, mattress]
    prompt_synonyms: [bed frame, four poster, cot bed, platform bed, canopy bed, sleigh bed, murphy bed, trundle bed,
                      four poster bed, toddler bed, full bed, bunk]
    role: bed
    size: [2.05, 1.6, 0.95]
    min_size: [1.5, 0.7, 0.3]
    max_size: [2.4, 2.25, 1.6]
    mass: 65
    friction: 0.9
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement:
      place: centred
      clearance: 0.55
      side_clearance: 0.45
      sizes:
        single: [2, 0.95, 0.85]
        twin: [2, 0.95, 0.85]
        small: [2, 0.95, 0.85]
        double: [2.05, 1.45, 0.95]
        queen: [2.1, 1.6, 1.05]
        king: [2.1, 1.95, 1.15]
        daybed: [2, 0.95, 0.75]
    perception:
      order: 1
      phrases: [a bed, a bed with a duvet and pillows]
      detected_as: [bed]
      traits: [reliably_detected, high_backed, freestanding, upholstered, one_per_room, like_backrest, bulky]
      parts: [bed, cushion, cloth, headboard]

  bunk bed:
    number: 4
    synonyms: [loft bed]
    like: bed
    role: bed
    size: [2.05, 1, 1.7]
    min_size: [1.8, 0.8, 1.3]
    max_size: [2.3, 1.6, 2.1]
    mass: 75
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {place: corner, clearance: 0.5}
    perception:
      order: 2
      phrases: [a bunk bed]
      detected_as: [bed]
      traits: [see_through, reliably_detected, upholstered, rare, like_backrest]

  crib:
    number: 5
    synonyms: [cot, baby bed, cradle]
    prompt_synonyms: [bassinet]
    like: bed
    role: bed
    size: [0.7, 1.3, 0.95]
    min_size: [0.45, 0.8, 0.6]
    max_size: [0.9, 1.5, 1.3]
    mass: 22
    supports: [floor]
    backs_to_wall: true
    placement: {place: wall}
    perception: {order: 3, phrases: [a baby crib], traits: [see_through, rare, like_backrest]}

  sofa:
    number: 6
    synonyms: [couch, loveseat, settee, futon, sofa bed]
    prompt_synonyms: [multi seat sofa, chesterfield, davenport, divan, seater, sleeper, chaise sofa]
    role: sofa
    size: [0.9, 2, 0.85]
    min_size: [0.65, 1.2, 0.55]
    max_size: [1.3, 3.4, 1.2]
    mass: 50
    friction: 0.9
    supports: [floor]
    seat: shared
    backs_to_wall: true
    placement:
      place: centred
      clearance: 0.38
      sizes: {loveseat: [0.88, 1.45, 0.85], two: [0.88, 1.55, 0.85], three: [0.92, 2.15, 0.85]}
      constraints:
        - {relation: facing, targets: [tv stand, tv, fireplace]}
        - {relation: around, targets: [coffee table], per_target: 3}
    clutter: {top: [pillow]}
    perception:
      order: 4
      phrases: [a sofa]
      detected_as: [couch]
      traits: [reliably_detected, high_backed, freestanding, upholstered, one_per_room, like_backrest, bulky]
      parts: [sofa, corner sofa, cushion, cloth]

  corner sofa:
    number: 7
    synonyms: [sectional, sectional sofa, l-shaped sofa]
    prompt_synonyms: [l sofa, l couch, l shaped couch, sectional couch, corner couch, modular sofa, u shaped sofa]
    like: sofa
    role: sofa
    size: [1.7, 2.5, 0.85]
    min_size: [1.3, 1.6, 0.55]
    max_size: [3.2, 3.8, 1.2]
    mass: 85
    friction: 0.9
    supports: [floor]
    seat: shared
    backs_to_wall: true
    placement:
      place: centred
      clearance: 0.38
      constraints:
        - {relation: facing, targets: [tv stand, tv, fireplace]}
        - {relation: around, targets: [coffee table], per_target: 3}
    clutter: {top: [pillow]}
    perception:
      order: 5
      phrases: [an L-shaped sectional sofa]
      detected_as: [couch]
      traits: [reliably_detected, hollow, high_backed, upholstered]

  armchair:
    number: 8
    synonyms: [easy chair, recliner, lounge chair, accent chair, rocking chair]
    prompt_synonyms: [wingback, wingback chair, club chair, reading chair, rocker, lounger, glider, tub chair,
                      barrel chair, egg chair, papasan, fauteuil, nursing chair, lounge seat]
    like: chair
    size: [0.85, 0.85, 0.88]
    min_size: [0.55, 0.55, 0.6]
    max_size: [1.2, 1.2, 1.25]
    mass: 22
    friction: 0.9
    supports: [floor]
    seat: easy
    placement:
      place: corner
      clearance: 0.38
      gap: 0.45
      constraints:
        - {relation: around, targets: [coffee table], per_target: 2}
        - {relation: facing, targets: [fireplace], per_target: 2}
    perception:
      order: 6
      phrases: [an armchair]
      detected_as: [couch, chair]
      traits: [reliably_detected, high_backed, freestanding]

  chair:
    number: 9
    synonyms: [dining chair, kitchen chair, folding chair, garden chair, seat]
    prompt_synonyms: [seating, side chair, guest chair, visitor chair, windsor chair, student chair, waiting chair,
                      patient chair, armless chair, accent seat]
    role: chair
    size: [0.5, 0.46, 0.88]
    min_size: [0.36, 0.35, 0.65]
    max_size: [0.75, 0.7, 1.2]
    mass: 5.5
    supports: [floor]
    seat: upright
    placement:
      place: wall
      dependent: true
      gap: -0.1
      constraints:
        - {relation: around, targets: [dining table, round table, conference table, table], per_target: 14}
        - {relation: at, targets: [desk, workbench, console table]}
    perception:
      order: 7
      phrases: [a chair]
      detected_as: [chair]
      traits: [reliably_detected, high_backed, freestanding]
      neighbours: [dining table]

  office chair:
    number: 10
    synonyms: [desk chair, swivel chair, gaming chair]
    prompt_synonyms: [task chair, ergonomic chair, computer chair, executive chair, rolling chair, conference chair,
                      meeting chair]
    like: chair
    role: chair
    size: [0.62, 0.62, 1.05]
    min_size: [0.48, 0.48, 0.75]
    max_size: [0.8, 0.8, 1.4]
    mass: 13
    supports: [floor]
    seat: upright
    placement:
      place: wall
      dependent: true
      gap: -0.04
      constraints:
        - {relation: at, targets: [desk, workbench]}
        - {relation: around, targets: [conference table, table, dining table, round table], per_target: 20}
    perception:
      order: 8
      phrases: [an office chair]
      detected_as: [chair]
      traits: [reliably_detected, high_backed]
      neighbours: [desk]

  stool:
    number: 11
    synonyms: [step stool, chair stool, shower stool, shower chair, piano stool, lab stool]
    role: stool
    size: [0.38, 0.38, 0.46]
    min_size: [0.26, 0.26, 0.25]
    max_size: [0.55, 0.55, 0.7]
    mass: 3.5
    supports: [floor]
    offers: [top]
    seat: backless
    has_front: false
    placement:
      place: wall
      dependent: true
      gap: 0.03
      constraints:
        - {relation: at, targets: [piano, console table, dressing table]}
        - {relation: at, targets: [workbench], per_target: 2}
        - {relation: at, targets: [kitchen island], per_target: 4}
        - {relation: around, targets: [table, round table, dining table], per_target: 8}
    perception: {order: 9, phrases: [a stool], detected_as: [chair], traits: [freestanding, rare, round]}

  bar stool:
    number: 12
    synonyms: [counter stool]
    like: stool
    role: stool
    size: [0.4, 0.4, 0.76]
    min_size: [0.3, 0.3, 0.6]
    max_size: [0.6, 0.6, 1.2]
    mass: 6
    supports: [floor]
    offers: [top]
    seat: backless
    has_front: false
    placement:
      place: wall
      dependent: true
      gap: 0.03
      constraints:
        - {relation: at, targets: [kitchen island, counter, checkout counter, bar counter], per_target: 4}
        - {relation: at, targets: [workbench], per_target: 2}
        - {relation: around, targets: [round table, table], per_target: 4}
    perception: {order: 10, phrases: [a bar stool], detected_as: [chair], traits: [freestanding, round]}

  bench:
    number: 13
    synonyms: [garden bench, park bench, church pew, changing bench]
    prompt_synonyms: [pew, window seat, piano bench, bench seat]
    like: stool
    size: [0.42, 1.3, 0.46]
    min_size: [0.28, 0.7, 0.35]
    max_size: [0.8, 2.6, 1.1]
    mass: 16
    stretch: 1.5
    supports: [floor]
    offers: [top]
    seat: flat
    placement: {place: wall, gap: 0.05, constraints: [{relation: in_front_of, targets: [bed]}]}
    perception: {order: 11, phrases: [a bench], detected_as: [bench], traits: [hollow, freestanding, like_backrest]}

  ottoman:
    number: 14
    synonyms: [pouf, pouffe, footstool, footrest]
    prompt_synonyms: [hassock, tuffet, floor cushion]
    like: stool
    size: [0.55, 0.55, 0.42]
    min_size: [0.3, 0.3, 0.22]
    max_size: [1, 1.3, 0.55]
    mass: 8
    friction: 0.9
    supports: [floor]
    offers: [top]
    seat: flat
    has_front: false
    placement:
      gap: 0.2
      constraints:
        - {relation: in_front_of, targets: [armchair]}
        - {relation: around, targets: [coffee table], per_target: 2}
    perception: {order: 12, phrases: [an ottoman pouf]}

  table:
    number: 15
    prompt_synonyms: [trestle table, folding table, card table, activity table, play table, craft table, reading table,
                      study table]
    role: table
    variants: {round: round table}
    size: [0.8, 1.3, 0.75]
    min_size: [0.4, 0.45, 0.35]
    max_size: [1.6, 3.2, 1.1]
    mass: 24
    stretch: 1.5
    supports: [floor]
    offers: [top]
    has_front: false
    placement: {place: middle}
    clutter: {top: [vase, bowl, fruit, fruit, candle, bottle, mug, jar, book, food, salt shaker, pepper mill, game]}

  dining table:
    number: 16
    synonyms: [kitchen table, garden table, picnic table]
    prompt_synonyms: [dinner table, breakfast table, banquet table, patio table, dinette]
    like: table
    role: table
    variants: {round: round table}
    size: [0.92, 1.7, 0.75]
    min_size: [0.65, 0.7, 0.68]
    max_size: [1.5, 3.6, 0.85]
    mass: 34
    stretch: 1.5
    supports: [floor]
    offers: [top]
    has_front: false
    placement: {place: middle}
    clutter:
      top: [vase, bowl, fruit, fruit, food, candle, bottle, jar, salt shaker, pepper mill, sauce bottle, teapot]
      place_setting: [[plate, 0.16, 0], [glass, 0.32, 0.19], [knife, 0.14, 0.17], [fork, 0.14, -0.17]]
    perception:
      order: 13
      phrases: [a dining table]
      detected_as: [dining table, bench]
      traits: [hollow, freestanding, one_per_room, sat_at]
      standard_height: 0.76
      neighbours: [chair]

  round table:
    number: 17
    synonyms: [bistro table, cafe table, bar table]
    like: table
    role: table
    size: [1.05, 1.05, 0.75]
    min_size: [0.4, 0.4, 0.4]
    max_size: [1.8, 1.8, 1.1]
    mass: 22
    supports: [floor]
    offers: [top]
    has_front: false
    placement: {place: middle}
    clutter:
      top: [vase, bowl, fruit, fruit, food, candle, bottle, jar, salt shaker, pepper mill, sauce bottle, teapot]
      place_setting: [[plate, 0.16, 0], [glass, 0.32, 0.19], [knife, 0.14, 0.17], [fork, 0.14, -0.17]]

  coffee table:
    number: 18
    synonyms: [low table, cocktail table]
    prompt_synonyms: [tea table, center table, centre table, lounge table]
    like: table
    size: [0.6, 1.1, 0.42]
    min_size: [0.4, 0.45, 0.2]
    max_size: [1.3, 1.7, 0.58]
    mass: 15
    stretch: 1.5
    supports: [floor]
    offers: [top, shelves]
    has_front: false
    placement: {place: middle, gap: 0.42, constraints: [{relation: in_front_of, targets: [sofa, corner sofa]}]}
    clutter:
      top: [book, mug, remote control, game controller, candle, bowl, vase, glass, phone, fruit, game, coaster,
            snack bag]
      shelves: [book, board game, box, paper]
    perception: {order: 14, phrases: [a coffee table], detected_as: [dining table], traits: [hollow, one_per_room]}

  side table:
    number: 19
    synonyms: [end table, accent table, plant stand]
    prompt_synonyms: [corner table, occasional table, lamp table, corner side table, round end table]
    like: table
    size: [0.45, 0.45, 0.55]
    min_size: [0.28, 0.28, 0.35]
    max_size: [0.75, 0.8, 0.8]
    mass: 6
    supports: [floor]
    offers: [top, shelves]
    has_front: false
    placement:
      gap: 0.05
      constraints:
        - {relation: beside, targets: [sofa, corner sofa], per_target: 2}
        - {relation: beside, targets: [armchair, bed, sun lounger]}
    clutter:
      top: [book, mug, photo frame, glass, vase, succulent, eyeglasses, tissue box, gadget]
      shelves: [book, game]
    perception:
      order: 15
      phrases: [a side table]
      detected_as: [dining table]
      traits: [hollow]
      neighbours: [sofa, table lamp]
      renamed: {beside: bed, to: nightstand}

  console table:
    number: 20
    synonyms: [hall table]
    prompt_synonyms: [console, sofa table, entry table, entryway table]
    like: table
    size: [0.36, 1.15, 0.8]
    min_size: [0.22, 0.6, 0.65]
    max_size: [0.55, 2, 1]
    mass: 14
    stretch: 1.5
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    clutter:
      top: [vase, bowl, photo frame, candle, sculpture, keys, wallet, umbrella, succulent]
      shelves: [basket, box, book]
    perception:
      order: 55
      phrases: [a narrow console table]
      detected_as: [dining table]
      traits: [hollow, rare, like_backrest]

  conference table:
    number: 21
    synonyms: [meeting table]
    prompt_synonyms: [boardroom table]
    like: dining table
    role: table
    variants: {round: round table}
    size: [1.2, 2.8, 0.75]
    min_size: [0.9, 1.6, 0.7]
    max_size: [2, 6, 0.8]
    mass: 75
    stretch: 1.5
    supports: [floor]
    offers: [top]
    has_front: false
    placement: {place: middle}
    clutter: {top: [laptop, mug, cup, glass, bottle, notepad, pen, marker, paper, binder, phone]}
    perception:
      order: 84
      phrases: [a long conference table in a meeting room]
      detected_as: [dining table]
      traits: [hollow, freestanding, sat_at, rare]
      neighbours: [office chair]
      standard_height: 0.76

  desk:
    number: 22
    synonyms: [writing desk, computer desk, office desk, school desk, workstation]
    prompt_synonyms: [escritoire, secretaire, student desk, standing desk, teacher desk, study desk, work desk,
                      gaming desk, executive desk, drafting table, computer table, carrel, writing table, office table]
    like: table
    size: [0.68, 1.35, 0.75]
    min_size: [0.4, 0.7, 0.62]
    max_size: [1.1, 2.4, 0.95]
    mass: 28
    stretch: 1.5
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.8}
    clutter:
      top: [book, mug, pen holder, pen, stationery, stationery, stapler, binder, phone, photo frame, gadget, headphones]
      inside: [pen, stationery, stationery, gadget, stapler]
    perception:
      order: 16
      phrases: [a desk]
      detected_as: [dining table, bench]
      traits: [hollow, sat_at]
      standard_height: 0.76
      neighbours: [monitor, office chair, keyboard]

  workbench:
    number: 23
    synonyms: [work table, lab bench, packing table]
    prompt_synonyms: [laboratory bench, work bench, packing bench, assembly table,
                      lab table, prep table, prep station]
    like: desk
    size: [0.72, 1.6, 0.9]
    min_size: [0.5, 0.9, 0.75]
    max_size: [1.1, 3, 1.1]
    mass: 55
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.8}
    clutter:
      top: [tool, tool, tool, hardware, hardware, toolbox, spray can, box, storage bin]
      shelves: [box, toolbox, paint can, storage bin, tool]

  nightstand:
    number: 24
    synonyms: [bedside table, bedside cabinet, night table]
    prompt_synonyms: [bed side table, bedside stand, bedside unit, bedside drawers]
    like: cabinet
    size: [0.42, 0.48, 0.55]
    min_size: [0.26, 0.28, 0.35]
    max_size: [0.62, 0.8, 0.8]
    mass: 13
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement:
      dependent: true
      clearance: 0.4
      gap: 0.04
      constraints:
        - {relation: flanks, targets: [bed], per_target: 2}
        - {relation: beside, targets: [bunk bed, hospital bed]}
    clutter:
      top: [book, alarm clock, glass, phone, photo frame, eyeglasses, watch, pill bottle, tissue box]
      shelves: [book, gadget]
      inside: [book, gadget, pen, toiletry, pill box]
    perception:
      order: 17
      phrases: [a nightstand, a small bedside chest with drawers]
      traits: [bulky]
      neighbours: [bed]

  wardrobe:
    number: 25
    synonyms: [closet, armoire]
    prompt_synonyms: [clothes cabinet]
    like: cabinet
    size: [0.6, 1.2, 2.05]
    min_size: [0.4, 0.6, 1.5]
    max_size: [0.8, 3.2, 2.6]
    mass: 80
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {place: corner, clearance: 0.7}
    clutter: {inside: [clothes, towel, box, shoes, hat, blanket]}
    perception: {order: 18, phrases: [a wardrobe, a tall wooden closet, an armoire], traits: [bulky]}

  dresser:
    number: 26
    synonyms: [chest of drawers, drawers, drawer unit, commode, bureau]
    prompt_synonyms: [tallboy, drawer chest, chiffonier, highboy]
    like: cabinet
    size: [0.48, 1.1, 0.85]
    min_size: [0.3, 0.4, 0.55]
    max_size: [0.65, 2, 1.5]
    mass: 42
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {clearance: 0.6}
    clutter:
      top: [photo frame, vase, book, candle, perfume, sculpture, toiletry, toiletry, wallet, watch]
      inside: [towel, clothes, toiletry, gadget]
    perception: {order: 19, phrases: [a chest of drawers], traits: [like_backrest, bulky]}

  cabinet:
    number: 27
    synonyms: [cupboard, storage cabinet, display cabinet, hutch, pantry]
    prompt_synonyms: [china cabinet, storage unit, curio, linen cabinet, vitrine, locker cabinet, supply cabinet,
                      children cabinet, wine cabinet, display case, showcase, trophy case, curio cabinet]
    size: [0.45, 0.85, 0.9]
    min_size: [0.25, 0.3, 0.4]
    max_size: [0.75, 2.4, 2.3]
    mass: 34
    supports: [floor, wall]
    offers: [top, inside]
    backs_to_wall: true
    placement: {clearance: 0.6}
    clutter:
      top: [vase, photo frame, book, bowl, sculpture, succulent, trophy]
      inside: [book, box, bowl, jar, binder, game, gadget]
    perception: {order: 20, phrases: [a storage cabinet], traits: [fitted, like_backrest, bulky]}

  sideboard:
    number: 28
    synonyms: [credenza, buffet]
    prompt_synonyms: [buffet table, bar cabinet]
    like: cabinet
    size: [0.45, 1.6, 0.8]
    min_size: [0.32, 0.9, 0.55]
    max_size: [0.6, 2.6, 1.1]
    mass: 52
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {place: centred, clearance: 0.6}
    clutter:
      top: [vase, bowl, bottle, candle, photo frame, wine glass, sculpture, fruit]
      inside: [plate, bowl, glass, wine glass, cup, bottle, cutlery]
    perception: {order: 21, phrases: [a sideboard], traits: [like_backrest, bulky]}

  tv stand:
    number: 29
    synonyms: [tv unit, tv cabinet, media console, tv bench, entertainment center]
    prompt_synonyms: [media unit, media cabinet, entertainment unit, entertainment centre, tv console, television stand,
                      tv table, media center, media centre, media stand, television cabinet]
    like: cabinet
    size: [0.42, 1.5, 0.48]
    min_size: [0.28, 0.7, 0.25]
    max_size: [0.7, 3, 0.8]
    mass: 28
    supports: [floor, wall]
    offers: [top, shelves, inside]
    backs_to_wall: true
    placement: {place: centred, clearance: 0.6, mount_height: 0.5}
    clutter:
      top: [remote control, photo frame, game controller, succulent, gadget]
      shelves: [game console, book, game, router]
      inside: [game, gadget, remote control]
    perception: {order: 22, phrases: [a low tv stand], traits: [one_per_room, bulky], neighbours: [tv]}

  filing cabinet:
    number: 30
    synonyms: [file cabinet]
    like: dresser
    size: [0.58, 0.44, 1]
    min_size: [0.38, 0.34, 0.5]
    max_size: [0.75, 1, 1.5]
    mass: 32
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {clearance: 0.6, constraints: [{relation: beside, targets: [desk]}]}
    clutter: {top: [binder, book, box], inside: [book, binder]}
    perception: {order: 57, phrases: [a filing cabinet]}

  locker:
    number: 31
    like: wardrobe
    size: [0.5, 0.4, 1.8]
    min_size: [0.3, 0.28, 0.9]
    max_size: [0.6, 1.8, 2.1]
    mass: 30
    supports: [floor]
    offers: [top, inside]
    backs_to_wall: true
    placement: {run: lockers, clearance: 0.6}
    clutter: {inside: [bag, book, bottle, shoes]}

  bookcase:
    number: 32
    synonyms: [bookshelf]
    prompt_synonyms: [book shelf, etagere, book rack, cubby, bookstand]
    like: shelf
    role: shelving
    size: [0.32, 0.85, 1.9]
    min_size: [0.16, 0.35, 0.7]
    max_size: [0.5, 3, 2.6]
    mass: 36
    stretch: 1.5
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    clutter:
      shelves: [books, books, books, books, book, vase, photo frame, sculpture, box, game, succulent, trophy, hourglass]
    perception: {order: 23, phrases: [a bookcase], traits: [freestanding, cluttered, bulky]}

  shelf:
    number: 33
    synonyms: [shelving, shelving unit, shelf unit, storage rack, rack]
    prompt_synonyms: [shelving rack, storage shelf, dumbbell rack, weight rack, magazine rack]
    like: bookcase
    role: shelving
    size: [0.38, 0.9, 1.5]
    min_size: [0.18, 0.35, 0.45]
    max_size: [0.7, 3, 2.5]
    mass: 22
    stretch: 1.5
    supports: [floor, wall]
    offers: [top, shelves]
    backs_to_wall: true
    clutter: {top: [box, book], shelves: [box, books, book, basket, jar, vase, storage bin, bowl, game, gadget]}
    perception: {order: 24, phrases: [a shelving rack], traits: [see_through]}

  wall shelf:
    number: 34
    synonyms: [floating shelf]
    like: shelf
    size: [0.24, 0.8, 0.16]
    min_size: [0.1, 0.25, 0.02]
    max_size: [0.42, 2.2, 1]
    mass: 3
    stretch: 1.5
    supports: [wall]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {mount_height: 1.45}
    clutter:
      top: [book, photo frame, candle, jar, vase, succulent, sculpture]
      shelves: [book, photo frame, succulent, jar]
    perception: {order: 25, phrases: [a floating wall shelf], board_of: shelf}

  shoe rack:
    number: 35
    synonyms: [shoe cabinet]
    like: shelf
    size: [0.3, 0.8, 0.55]
    min_size: [0.2, 0.4, 0.25]
    max_size: [0.42, 1.3, 1.2]
    mass: 6
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.4, constraints: [{relation: near, targets: [door]}]}
    clutter: {top: [shoes, bowl], shelves: [shoes]}
    perception: {order: 58, phrases: [a shoe rack], traits: [rare]}

  coat rack:
    number: 36
    synonyms: [coat stand, hat stand]
    prompt_synonyms: [hall tree, coat tree, hat rack]
    size: [0.45, 0.45, 1.75]
    min_size: [0.25, 0.25, 1.3]
    max_size: [0.7, 1.6, 2]
    mass: 6
    supports: [floor]
    has_front: false
    placement: {place: corner, constraints: [{relation: near, targets: [door]}]}
    perception: {order: 59, phrases: [a coat stand], traits: [rare]}

  chest:
    number: 37
    synonyms: [trunk, toy box, blanket box]
    prompt_synonyms: [footlocker, coffer, hope chest, toy chest, storage chest, treasure chest, toy storage]
    like: crate
    size: [0.48, 0.9, 0.5]
    min_size: [0.3, 0.45, 0.28]
    max_size: [0.7, 1.4, 0.8]
    mass: 18
    supports: [floor]
    offers: [top]
    placement: {place: wall, gap: 0.05, constraints: [{relation: in_front_of, targets: [bed]}]}
    clutter: {top: [book, towel, toy]}

  piano:
    number: 57
    synonyms: [upright piano, grand piano, digital piano]
    size: [0.55, 1.45, 1.15]
    min_size: [0.3, 1.1, 0.7]
    max_size: [2.3, 1.65, 1.9]
    mass: 150
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {clearance: 0.8}
    clutter: {top: [photo frame, vase, book]}
    perception: {order: 40, phrases: [a piano], traits: [high_backed, one_per_room, rare]}

  room divider:
    number: 86
    synonyms: [partition, folding screen]
    prompt_synonyms: [divider, shoji screen]
    size: [0.3, 1.6, 1.75]
    min_size: [0.03, 0.6, 1]
    max_size: [0.8, 3, 2.2]
    mass: 14
    supports: [floor]

  pet bed:
    number: 190
    synonyms: [dog bed, cat bed, kennel]
    size: [0.55, 0.7, 0.2]
    min_size: [0.3, 0.35, 0.08]
    max_size: [1.3, 1.4, 1.7]
    mass: 2.2
    supports: [floor]

  baby chair:
    number: 198
    synonyms: [high chair]
    like: bar stool
    size: [0.62, 0.56, 1]
    min_size: [0.4, 0.4, 0.7]
    max_size: [0.85, 0.7, 1.2]
    mass: 7
    supports: [floor]
    seat: backless
    placement:
      place: wall
      dependent: true
      gap: 0.03
      constraints:
        - {relation: around, targets: [dining table, round table, conference table, table], per_target: 14}
        - {relation: at, targets: [desk, workbench, console table]}

  changing table:
    number: 466
    synonyms: [baby changing table]
    segmented_as: dresser
    size: [0.6, 0.85, 0.95]
    min_size: [0.4, 0.57, 0.63]
    max_size: [0.9, 1.3, 1.4]
    mass: 24
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    clutter: {top: [towel, toiletry], shelves: [towel, towel, basket, toy]}

  dressing table:
    number: 467
    synonyms: [vanity table, makeup table]
    segmented_as: console table
    prompt_synonyms: [makeup station]
    size: [0.45, 1, 1.45]
    min_size: [0.3, 0.67, 0.97]
    max_size: [0.68, 1.5, 2.2]
    mass: 28
    supports: [floor]
    offers: [top]
    backs_to_wall: true
    placement: {clearance: 0.7}
    clutter: {top: [perfume, lipstick, hairbrush, toiletry, toiletry]}

  umbrella stand:
    number: 468
    segmented_as: coat rack
    size: [0.24, 0.24, 0.85]
    min_size: [0.16, 0.16, 0.57]
    max_size: [0.36, 0.36, 1.3]
    mass: 3
    supports: [floor]
    has_front: false
    placement: {place: corner, constraints: [{relation: near, targets: [door]}]}

  drying rack:
    number: 469
    synonyms: [clothes airer, clothes horse, airer]
    segmented_as: ironing board
    size: [0.58, 1.1, 1]
    min_size: [0.39, 0.73, 0.67]
    max_size: [0.87, 1.7, 1.5]
    mass: 3
    supports: [floor]

  hammock:
    number: 470
    segmented_as: sun lounger
    size: [1, 2.9, 1.1]
    min_size: [0.67, 1.9, 0.73]
    max_size: [1.5, 3.8, 1.7]
    mass: 22
    supports: [floor]

  projector screen:
    number: 471
    synonyms: [projection screen]
    segmented_as: whiteboard
    size: [0.1, 2.2, 1.5]
    min_size: [0.067, 1.5, 1]
    max_size: [0.15, 2.9, 2.2]
    mass: 9
    supports: [wall]
    placement: {place: centred, mount_height: 1.65, clearance: 0}

  sewing machine:
    number: 472
    segmented_as: kitchen appliance
    size: [0.19, 0.41, 0.3]
    min_size: [0.095, 0.2, 0.15]
    max_size: [0.38, 0.82, 0.6]
    mass: 6.5
    supports: [surface]
    placement: {rests_on: [table, desk, workbench], spot: centre}

  luggage rack:
    number: 508
    synonyms: [luggage stand, suitcase stand]
    segmented_as: bench
    size: [0.45, 0.7, 0.5]
    min_size: [0.32, 0.49, 0.35]
    max_size: [0.63, 0.98, 0.7]
    mass: 4
    supports: [floor]
    offers: [top]
    backs_to_wall: true
