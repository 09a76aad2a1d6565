# Kinds of room and of building. docs/catalogue.md explains the keys.

buildings:
  home:
    names: [flat, apartment, house, home, condo, bungalow, cottage, penthouse, suite, floor plan, building]
    rooms: [living room, kitchen, bedroom, bathroom]

  office:
    names: [office floor, office suite]
    rooms: [office, office, meeting room, kitchen]

rooms:
  room:
    names: [room, space, area, interior, scene, studio, attic, loft, cabin, chamber, game room, games room]
    area: 9
    floors: [wood, wood, tile, carpet]
    fallback_hosts: [side table, table, shelf, cabinet]

  bedroom:
    names: [bedroom, bed room, guest room, guestroom, hotel room, dorm, dormitory, dorm room, sleeping area,
            teenager room, teen room]
    area: 11
    floors: [wood, wood, carpet]
    contents: {bed: 1, nightstand: 2, wardrobe: 1, dresser: 0.6, desk: 0.35, chair: 0.99, bookcase: 0.35, armchair: 0.3,
               bench: 0.2, plant: 0.6, floor lamp: 0.3, rug: 0.8, picture: [1, 2], mirror: 0.5, radiator: 0.5,
               table lamp: 2}
    perception: {order: 2, signs: [bed, bunk bed, crib], exclusive: [nightstand]}

  studio:
    names: [studio apartment, studio flat, bedsit, one room flat]
    area: 26
    floors: [wood]
    meanings: {sink: kitchen sink}
    contents: {refrigerator: 1, kitchen cabinet: 2, kitchen sink: 1, stove: 1, bed: 1, nightstand: 1, wardrobe: 1,
               sofa: 1, coffee table: 1, table: 0.6, chair: 2, plant: 1, rug: 1, wall cabinet: 2, picture: [1, 2],
               table lamp: 1}

  nursery:
    names: [nursery, baby room, playroom, play room, kids room, children room, childrens room, child room]
    area: 10
    floors: [wood, carpet]
    contents: {crib: 0.7, dresser: 1, armchair: 1, shelf: 1, chest: 0.7, floor lamp: 0.6, rug: 1, picture: [1, 2],
               toy: [3, 5]}
    clutter: {shelf: [toy, toy, book, books, box], dresser: [toy, towel, book, photo frame]}

  living room:
    names: [living room, livingroom, lounge, sitting room, family room, den, tv room, parlour, parlor, living area,
            living space, seating area, home theater, home theatre, media room]
    area: 17
    floors: [wood, wood, wood, carpet, marble]
    meanings: {table: coffee table, chair: armchair}
    contents: {tv stand: 1, sofa: 1, coffee table: 1, armchair: [1, 2], side table: 0.7, bookcase: 0.8, sideboard: 0.35,
               floor lamp: 0.8, plant: [1, 2], rug: 0.9, picture: [1, 3], radiator: 0.4, clock: 0.3, tv: 1,
               table lamp: 0.6}
    perception: {order: 3, signs: [sofa, corner sofa]}

  kitchen:
    names: [kitchen, kitchenette, kitchen area, galley, break room, breakroom, canteen]
    area: 10
    floors: [tile, tile, wood, marble]
    sill: 1.15
    meanings:
      sink: kitchen sink
      basin: kitchen sink
      cabinet: kitchen cabinet
      cupboard: kitchen cabinet
      table: dining table
      stool: bar stool
    contents: {refrigerator: 1, kitchen cabinet: [3, 5], kitchen sink: 1, dishwasher: 0.7, stove: 1, dining table: 0.55,
               chair: 4, trash can: 1, shelf: 0.3, plant: 0.3, range hood: 1, wall cabinet: [3, 5], clock: 0.5,
               microwave: 0.7, kettle: 0.7, toaster: 0.5, coffee machine: 0.5}
    sizes: {rug: [0.7, 1.4, 0.01]}
    clutter: {shelf: [jar, jar, can, carton, bottle, bowl, pot], wall shelf: [jar, mug, cup, bowl]}
    perception:
      order: 4
      signs: [stove, kitchen sink, counter]
      exclusive: [stove, refrigerator, dishwasher, kitchen sink, kitchen island, range hood, counter, microwave, kettle,
                  coffee machine]
      units: {base: kitchen cabinet, upper: wall cabinet, tall: refrigerator, above: {stove: range hood}}

  bathroom:
    names: [bathroom, bath room, washroom, restroom, ensuite, en suite, shower room, powder room]
    area: 5.5
    floors: [tile, tile, marble]
    walls: [tile, tile, paint]
    windows: 1
    sill: 1.3
    contents: {bathtub: 0.6, shower: 0.99, vanity: 1, toilet: 1, shelf: 0.8, washing machine: 0.25, trash can: 0.9,
               basket: 0.6, toilet brush: 0.8, plant: 0.25, rug: 0.9, mirror: 1, towel rack: 1, toilet paper holder: 1,
               wall shelf: 0.6}
    sizes: {shelf: [0.3, 0.5, 1.4], rug: [0.5, 0.8, 0.01], plant: [0.35, 0.35, 0.7], cabinet: [0.35, 0.5, 1.1]}
    clutter:
      shelf: [towel, towel, toilet paper, bottle, jar, toiletry, candle]
      wall shelf: [bottle, jar, toiletry, cup, candle]
      cabinet: [towel, towel, toilet paper, bottle, jar, toiletry, candle]
      wall cabinet: [bottle, jar, toiletry, toilet paper]
    perception:
      order: 1
      signs: [toilet, bathtub, shower]
      exclusive: [toilet, bathtub, shower, vanity, washbasin, towel rack]

  dining room:
    names: [dining room, dining area, dining space, breakfast nook, dining nook]
    area: 13
    floors: [wood, wood, tile, marble]
    meanings: {table: dining table}
    contents: {dining table: 1, chair: [4, 6], sideboard: 1, cabinet: 0.5, plant: [1, 2], floor lamp: 0.3, rug: 0.6,
               ceiling lamp: 1, picture: [1, 3], radiator: 0.4, vase: 1}
    perception: {order: 5, signs: [dining table]}

  office:
    names: [office, study, home office, workspace, work space, work area, workroom, cubicle]
    area: 10
    floors: [carpet, wood]
    meanings: {chair: office chair}
    contents: {desk: 1, office chair: 1, bookcase: [1, 2], filing cabinet: 0.8, cabinet: 0.4, armchair: 0.3, plant: 0.9,
               trash can: 1, rug: 0.3, picture: [1, 2], whiteboard: 0.4, clock: 0.5, monitor: 1, keyboard: 1, mouse: 1,
               table lamp: 0.7, printer: 0.5}
    rows: {desk: [1.5, 0.02]}
    clutter: {bookcase: [books, books, binder, binder, book, box], cabinet: [binder, book, box]}
    perception: {order: 6, signs: [desk]}

  meeting room:
    names: [meeting room, conference room, boardroom, board room, seminar room]
    area: 18
    height: 2.8
    floors: [carpet]
    meanings: {table: conference table, chair: office chair, screen: tv, display: tv}
    contents: {conference table: 1, office chair: [6, 10], sideboard: 0.7, plant: [1, 2], water dispenser: 0.5,
               trash can: 0.8, whiteboard: 1, tv: 0.7, clock: 0.8, picture: 0.6}
    clutter: {sideboard: [cup, cup, bottle, glass, binder]}

  classroom:
    names: [classroom, class room, lecture room, lecture hall, schoolroom, training room, computer lab]
    area: 32
    height: 3
    windows: 3
    floors: [wood, tile]
    contents: {whiteboard: 1, desk: [9, 12], chair: 12, lectern: 0.6, bookcase: [1, 2], cabinet: 1, trash can: 1,
               plant: 0.6, clock: 1, picture: [1, 3]}
    sizes: {desk: [0.55, 0.9, 0.73]}
    rows: {desk: [1.25, 0.6], table: [1.3, 0.7]}
    front: whiteboard
    clutter: {desk: [book, book, pen, pen holder, tablet]}

  library:
    names: [library, reading room, archive]
    area: 20
    floors: [wood, carpet]
    contents: {bookcase: [4, 7], table: 1, chair: 4, armchair: [1, 2], floor lamp: 1, plant: 0.8, rug: 0.6,
               table lamp: 0.8}
    clutter: {table: [book, book, pen, mug]}

  lab:
    names: [lab, laboratory, cleanroom]
    area: 26
    height: 2.9
    floors: [tile, concrete]
    meanings: {bench: workbench, sink: kitchen sink, fridge: refrigerator}
    contents: {fume hood: 1, workbench: [3, 4], stool: 3, shelf: [1, 2], cabinet: 1, refrigerator: 0.7,
               kitchen sink: 0.8, cart: 0.6, gas cylinder: 0.6, trash can: 1, whiteboard: 0.7, fire extinguisher: 1,
               microscope: [1, 2], lab instrument: [1, 2]}
    rows: {workbench: [1.5, 0.02]}
    clutter:
      workbench: [beaker, beaker, beaker, bottle, jar, book, storage bin]
      shelf: [beaker, beaker, beaker, bottle, jar, book, storage bin]
      cabinet: [beaker, beaker, beaker, bottle, jar, book, storage bin]
      cart: [beaker, beaker, beaker, bottle, jar, book, storage bin]
      refrigerator: [beaker, jar, bottle]

  shop:
    names: [shop, store, supermarket, grocery, boutique, pharmacy, minimarket, bookstore, bookshop, showroom]
    area: 36
    height: 3
    floors: [tile, concrete]
    meanings: {shelf: display shelf, shelves: display shelf, shelving: display shelf, counter: checkout counter}
    contents: {display shelf: [6, 9], checkout counter: 1, refrigerator: 0.8, cart: 0.6, basket: 0.8, plant: 0.6,
               trash can: 0.7, sign: 1, cash register: 1}
    rows: {display shelf: [1.3, 0.02]}

  cafe:
    names: [cafe, coffee shop, restaurant, bistro, diner, cafeteria, bar]
    area: 30
    height: 2.9
    windows: 3
    floors: [wood, tile]
    meanings: {table: round table, stool: bar stool}
    contents: {counter: 1, round table: [3, 5], chair: 10, shelf: 0.8, plant: [1, 3], trash can: 0.8, picture: [2, 3],
               coffee machine: 1}
    sizes: {round table: [0.8, 0.8, 0.75]}
    rows: {round table: [1.9, 1.9], table: [1.9, 1.7], dining table: [1.9, 1.7]}
    clutter: {shelf: [cup, mug, jar, bottle, glass]}

  garage:
    names: [garage, workshop, shed, basement, cellar, maker space]
    area: 20
    windows: 1
    floors: [concrete]
    walls: [concrete, brick, plaster]
    meanings: {bench: workbench}
    contents: {workbench: 1, shelf: [2, 3], cabinet: 0.7, stool: 0.8, bicycle: 0.7, ladder: 0.8, barrel: 0.4,
               bucket: 0.7, crate: 0.7, trash can: 1, fire extinguisher: 0.6, toolbox: 1}
    clutter:
      shelf: [box, box, can, can, storage bin, toolbox, tool, bottle]
      cabinet: [box, box, can, can, storage bin, toolbox, tool, bottle]

  storeroom:
    names: [storeroom, store room, storage room, stockroom, pantry room, utility room, walk in closet]
    area: 7
    windows: 0
    floors: [concrete, tile]
    contents: {shelf: [2, 4], crate: 0.7, bucket: 0.6, ladder: 0.4, vacuum cleaner: 0.5}
    clutter: {shelf: [box, box, can, can, storage bin, toolbox, tool, bottle]}

  laundry:
    names: [laundry room, laundry]
    area: 6
    windows: 1
    floors: [tile]
    meanings: {sink: kitchen sink}
    contents: {washing machine: 1, dryer: 1, shelf: 1, basket: [1, 2], ironing board: 0.6, bucket: 0.6, wall shelf: 0.6}
    clutter: {shelf: [towel, towel, bottle, carton, basket], wall shelf: [bottle, carton]}

  warehouse:
    names: [warehouse, depot, factory, loading bay, distribution center, distribution centre, storage facility]
    area: 90
    height: 5
    windows: 0
    floors: [concrete]
    walls: [concrete, brick]
    meanings: {rack: pallet rack, shelving: pallet rack}
    contents: {pallet rack: [4, 6], pallet: [2, 4], workbench: 0.8, pallet jack: 0.9, barrel: [1, 3], cart: 0.8,
               traffic cone: [1, 2], ladder: 0.5, fire extinguisher: 1, sign: 1}
    rows: {pallet rack: [2.2, 0.05], shelf: [1.3, 0.02]}
    clutter: {shelf: [box, box, can, can, storage bin, toolbox, tool, bottle], workbench: [box, box, tool, binder]}

  hallway:
    names: [hallway, hall, corridor, entryway, entrance hall, foyer, entry, mudroom, passage]
    area: 8
    aspect: [2.2, 3]
    windows: 0
    floors: [wood, tile]
    contents: {console table: 0.9, shoe rack: 0.9, coat rack: 0.8, bench: 0.4, plant: 0.6, mirror: 0.8, picture: [1, 3],
               rug: 0.7}
    sizes: {rug: [0.8, 2.2, 0.01]}

  lobby:
    names: [lobby, waiting room, waiting area, reception, reception area]
    area: 20
    height: 2.9
    floors: [marble, tile, carpet]
    contents: {checkout counter: 0.8, sofa: 1, coffee table: 1, armchair: 2, plant: [2, 3], water dispenser: 0.7,
               picture: [1, 3], clock: 0.6}

  ward:
    names: [ward, hospital room, patient room, clinic, examination room]
    area: 14
    floors: [tile]
    meanings: {bed: hospital bed}
    contents: {hospital bed: 1, nightstand: 1, cabinet: 1, armchair: 0.8, washbasin: 0.7, cart: 0.7, trash can: 1,
               clock: 0.7}
    clutter: {cabinet: [towel, bottle, box], cart: [bottle, towel, tray]}

  gym:
    names: [gym, fitness room, exercise room, workout room]
    area: 18
    floors: [wood, concrete]
    contents: {treadmill: 1, exercise bike: 1, bench: 1, shelf: 1, water dispenser: 0.6, mirror: 1, clock: 0.7,
               dumbbell: [2, 4]}
    clutter: {shelf: [towel, towel, bottle, dumbbell]}

  patio:
    names: [patio, terrace, balcony, garden, backyard, yard, courtyard, deck, porch, veranda]
    area: 18
    outdoor: true
    height: 6
    floors: [paving, paving, wood]
    meanings: {table: round table}
    contents: {round table: 1, chair: 4, grill: 0.8, sun lounger: [1, 2], bench: 0.5, parasol: 0.5, planter: [1, 3],
               plant: [1, 3], side table: 0.5}
