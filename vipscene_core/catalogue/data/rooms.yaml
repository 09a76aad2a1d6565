# Kinds of room. docs/catalogue.md explains the keys.

rooms:
  room:
    names: [room, space, area, interior, scene, studio, attic, loft, cabin, chamber]
    area: 9
    floors: [wood, wood, tile, carpet]
    fallback_hosts: [side table, table, shelf, cabinet]

  bedroom:
    names: [bedroom, bed room, guest room, guestroom, hotel room, dorm, dormitory, dorm room, sleeping area, sleeping room,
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
    circulation: true
    floors: [wood]
    meanings: {sink: kitchen sink}
    contents: {refrigerator: 1, kitchen cabinet: 2, kitchen sink: 1, stove: 1, bed: 1, nightstand: 1, wardrobe: 1,
               sofa: 1, coffee table: 1, table: 0.6, chair: 2, plant: 1, rug: 1, wall cabinet: 2, picture: [1, 2],
               table lamp: 1}

  nursery:
    names: [nursery, baby room, kids room, children room, childrens room, child room]
    area: 10
    floors: [wood, carpet]
    contents: {crib: 0.7, dresser: 1, armchair: 1, shelf: 1, chest: 0.7, floor lamp: 0.6, rug: 1, picture: [1, 2],
               toy: [3, 5], changing table: 0.6, teddy bear: 1}
    clutter: {shelf: [toy, toy, toy, book, books, box], dresser: [toy, towel, toiletry, photo frame]}

  living room:
    names: [living room, drawing room, livingroom, lounge, sitting room, family room, den, tv room, parlour, parlor, living area,
            living space, seating area, home theater, home theatre, media room]
    area: 17
    circulation: true
    floors: [wood, wood, wood, carpet, marble]
    meanings: {table: coffee table, chair: armchair}
    contents: {tv stand: 1, sofa: 1, coffee table: 1, armchair: [1, 2], side table: 0.7, bookcase: 0.8, sideboard: 0.35,
               floor lamp: 0.8, plant: [1, 2], rug: 0.9, picture: [1, 3], radiator: 0.4, clock: 0.3, tv: 1,
               table lamp: 0.6}
    perception: {order: 3, signs: [sofa, corner sofa]}

  kitchen:
    names: [kitchen, kitchen diner, kitchenette, kitchen area, galley]
    area: 10
    opens_off: [living room, dining room, cafe, bar]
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
    clutter:
      shelf: [jar, grocery, grocery, carton, bottle, bowl, pot, vegetable]
      wall shelf: [jar, mug, cup, bowl, spice jar]
    perception:
      order: 4
      signs: [stove, kitchen sink, counter]
      exclusive: [stove, refrigerator, dishwasher, kitchen sink, kitchen island, range hood, counter, microwave, kettle,
                  coffee machine]
      units: {base: kitchen cabinet, upper: wall cabinet, tall: refrigerator, above: {stove: range hood}}

  bathroom:
    names: [bathroom, bath room, washroom, ensuite, en suite, shower room, powder room]
    area: 5.5
    opens_off: [bedroom, ward, studio]
    floors: [tile, tile, marble]
    walls: [tile, tile, paint]
    windows: 1
    sill: 1.3
    contents: {bathtub: 0.6, shower: 0.99, vanity: 1, toilet: 1, shelf: 0.8, washing machine: 0.25, trash can: 0.9,
               basket: 0.6, toilet brush: 0.8, plant: 0.25, rug: 0.9, mirror: 1, towel rack: 1, toilet paper holder: 1,
               wall shelf: 0.6}
    sizes: {shelf: [0.3, 0.5, 1.4], rug: [0.5, 0.8, 0.01], plant: [0.35, 0.35, 0.7], cabinet: [0.35, 0.5, 1.1]}
    clutter:
      shelf: [towel, towel, toilet paper, toiletry, toiletry, toiletry, cleaning supply]
      wall shelf: [toiletry, toiletry, cup, candle]
      cabinet: [towel, towel, toilet paper, toiletry, toiletry, toiletry, cleaning supply]
      wall cabinet: [toiletry, toiletry, pill bottle, toilet paper]
    perception:
      order: 1
      signs: [toilet, bathtub, shower]
      exclusive: [toilet, bathtub, shower, vanity, washbasin, towel rack]

  dining room:
    names: [dining room, dining area, dining space, breakfast nook, dining nook]
    area: 13
    opens_off: [kitchen, living room]
    circulation: true
    floors: [wood, wood, tile, marble]
    meanings: {table: dining table}
    contents: {dining table: 1, chair: [4, 6], sideboard: 1, cabinet: 0.5, plant: [1, 2], floor lamp: 0.3, rug: 0.6,
               ceiling lamp: 1, picture: [1, 3], radiator: 0.4, vase: 1}
    perception: {order: 5, signs: [dining table]}

  office:
    names: [office, study, home office, workspace, work space, work area, workroom, cubicle, open plan office, open office,
            call centre, call center]
    area: 10
    floors: [carpet, wood]
    meanings: {chair: office chair}
    contents: {desk: 1, office chair: 1, bookcase: [1, 2], filing cabinet: 0.8, cabinet: 0.4, armchair: 0.3, plant: 0.9,
               trash can: 1, rug: 0.3, picture: [1, 2], whiteboard: 0.4, clock: 0.5, monitor: 1, keyboard: 1, mouse: 1,
               table lamp: 0.7, printer: 0.5}
    rows: {desk: [1.5, 0.02]}
    clutter:
      bookcase: [books, books, binder, binder, book, box, stationery]
      cabinet: [binder, paper, box, stationery]
    perception: {order: 6, signs: [desk]}
    layout: [office storage, plants, desk clusters]
    layout_from: 40
    usual_areas: {open plan office: 200, open office: 200, call centre: 200, call center: 200}
    aisle: 1.1
    margin: 0.5
    heights: [[60, 3]]
    windows: 14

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
    names: [classroom, class room, lecture room, lecture hall, schoolroom, training room, computer lab,
            computer room]
    area: 32
    height: 3
    windows: 3
    floors: [wood, tile]
    contents: {whiteboard: 1, desk: [9, 12], chair: 12, lectern: 0.6, bookcase: [1, 2], cabinet: 1, trash can: 1,
               plant: 0.6, clock: 1, picture: [1, 3]}
    sizes: {desk: [0.55, 0.9, 0.73]}
    rows: {desk: [1.25, 0.6], table: [1.3, 0.7]}
    front: whiteboard
    clutter: {desk: [book, notepad, pen, pencil, stationery, stationery, tablet]}
    walls: [paint]
    layout: [school desks]
    layout_from: 50
    usual_areas: {lecture hall: 130}
    aisle: 0.8

  library:
    names: [library, reading room, archive]
    area: 20
    floors: [wood, carpet]
    contents: {bookcase: [4, 7], table: 1, chair: 4, armchair: [1, 2], floor lamp: 1, plant: 0.8, rug: 0.6,
               table lamp: 0.8}
    clutter: {table: [book, book, pen, mug]}
    layout: [wall bookcases, reading tables, book stacks]
    layout_from: 35
    aisle: 1.1
    heights: [[60, 3]]

  lab:
    names: [lab, laboratory, cleanroom]
    area: 26
    height: 2.9
    floors: [tile, concrete]
    meanings: {bench: workbench, sink: kitchen sink, fridge: refrigerator}
    contents: {fume hood: 1, workbench: [3, 4], stool: 3, shelf: [1, 2], cabinet: 1, refrigerator: 0.7,
               kitchen sink: 0.8, cart: 0.6, gas cylinder: 0.6, trash can: 1, whiteboard: 0.7, fire extinguisher: 1,
               microscope: [1, 2], lab instrument: [1, 2], centrifuge: 0.7, scale: 0.6}
    rows: {workbench: [1.5, 0.02]}
    clutter:
      workbench: [beaker, labware, labware, labware, labware, notepad, glove box]
      shelf: [beaker, labware, labware, labware, storage bin]
      cabinet: [beaker, labware, labware, labware, storage bin]
      cart: [beaker, labware, labware, labware, storage bin]
      refrigerator: [labware, vial, test tube rack]
    walls: [paint]
    layout: [fume hoods, lab storage, lab benches]
    layout_from: 40
    usual_areas: {lab: 65, laboratory: 65}
    margin: 0.55
    door_width: 1.1

  shop:
    names: [shop, store, boutique, pharmacy, bookstore, bookshop, showroom]
    area: 36
    circulation: true
    height: 3
    floors: [tile, concrete]
    meanings: {shelf: display shelf, shelves: display shelf, shelving: display shelf, counter: checkout counter,
               scanner: barcode scanner}
    contents: {display shelf: [6, 9], checkout counter: 1, plant: 0.6, trash can: 0.7, sign: 1, cash register: 1,
               shopping basket: 0.8}
    rows: {display shelf: [1.3, 0.02]}
    layout: [till, wall displays, gondolas]
    layout_from: 20
    usual_areas: {shop: 80, store: 110, pharmacy: 80}
    aisle: 1.3
    entrance: 1.6

  cafe:
    names: [cafe, coffee shop, cafeteria, deli, bakery, dining hall, food court, canteen]
    area: 30
    circulation: true
    height: 2.9
    windows: 3
    floors: [wood, tile]
    meanings: {table: round table, stool: bar stool}
    contents: {counter: 1, round table: [3, 5], chair: 10, shelf: 0.8, plant: [1, 3], trash can: 0.8, picture: [2, 3],
               coffee machine: 1}
    sizes: {round table: [0.8, 0.8, 0.75]}
    rows: {round table: [1.9, 1.9], table: [1.9, 1.7], dining table: [1.9, 1.7]}
    clutter: {shelf: [cup, mug, jar, bottle, glass], counter: [cup, croissant, muffin, doughnut, cake, napkin]}
    layout: [servery, cafe tables]
    layout_from: 50
    usual_areas: {cafeteria: 140, canteen: 120, dining hall: 160, food court: 200}
    aisle: 0.9
    margin: 0.1

  garage:
    names: [garage, repair shop, auto shop, car repair shop, carport]
    area: 20
    opens_off: [laundry, kitchen]
    windows: 1
    floors: [concrete]
    walls: [concrete, brick, plaster]
    meanings: {bench: workbench}
    contents: {workbench: 1, shelf: [2, 3], cabinet: 0.7, stool: 0.8, bicycle: 0.7, ladder: 0.8, barrel: 0.4,
               bucket: 0.7, crate: 0.7, trash can: 1, fire extinguisher: 0.6, toolbox: 1, tool cabinet: 0.7,
               tyre: [1, 2], pegboard: 0.8, jerry can: 0.5, wheelbarrow: 0.25}
    clutter:
      shelf: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]
      cabinet: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]

  storeroom:
    names: [storeroom, store room, storage room, stockroom, pantry room, utility room, walk in closet, basement, cellar, wine cellar,
            supply room, janitor closet, supply closet, broom closet, utility closet, storage closet]
    area: 7
    opens_off: [kitchen, bedroom, garage, lab, workshop]
    windows: 0
    floors: [concrete, tile]
    contents: {shelf: [2, 4], crate: 0.7, bucket: 0.6, ladder: 0.4, vacuum cleaner: 0.5}
    clutter: {shelf: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]}
    layout: [wall shelving, shelving]
    layout_from: 14
    aisle: 1.1

  laundry:
    names: [laundry room, laundry, laundromat, launderette]
    area: 6
    opens_off: [kitchen, garage]
    windows: 1
    floors: [tile]
    meanings: {sink: kitchen sink, machine: washing machine}
    contents: {washing machine: 1, dryer: 1, shelf: 1, basket: [1, 2], ironing board: 0.6, bucket: 0.6, wall shelf: 0.6,
               drying rack: 0.5}
    clutter: {shelf: [towel, towel, detergent, cleaning supply, basket], wall shelf: [detergent, cleaning supply]}

  warehouse:
    names: [warehouse, depot, loading bay, logistics centre, logistics center, distribution center, distribution centre, storage facility,
            fulfilment centre, fulfillment center, fulfilment center, fulfillment centre]
    area: 90
    circulation: true
    height: 5
    windows: 0
    floors: [concrete]
    walls: [concrete, brick]
    meanings: {rack: pallet rack, shelving: pallet rack, charger: charging dock, scanner: barcode scanner, bench: workbench}
    contents: {pallet rack: [4, 6], pallet: [2, 4], workbench: 0.8, pallet jack: 0.9, barrel: [1, 3], cart: 0.8,
               traffic cone: [1, 2], ladder: 0.5, fire extinguisher: 1, sign: 1, hand truck: 0.7, roll cage: 0.7,
               forklift: 0.6}
    sizes: {shelf: [0.6, 1.2, 2.1]}
    rows: {pallet rack: [2.2, 0.05], shelf: [1.3, 0.02]}
    clutter:
      shelf: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]
      workbench: [box, box, duct tape, utility knife, barcode scanner, clipboard]
    layout: [docks, charging, packing, staging, wall racking, racking]
    usual_areas: {warehouse: 600, depot: 600, storage facility: 400, loading bay: 250, distribution center: &large 2000,
                  distribution centre: *large, logistics centre: *large, logistics center: *large, fulfilment centre: *large,
                  fulfillment center: *large, fulfilment center: *large, fulfillment centre: *large}
    heights: [[400, 6.5], [1500, 8]]
    aisle: 2.4
    door_width: 1.1

  hallway:
    names: [hallway, corridor, entryway, entrance hall, foyer, entry, mudroom, passage]
    area: 8
    circulation: true
    aspect: [2.2, 3]
    windows: 0
    floors: [wood, tile]
    contents: {console table: 0.9, shoe rack: 0.9, coat rack: 0.8, bench: 0.4, plant: 0.6, mirror: 0.8, picture: [1, 3],
               rug: 0.7, umbrella stand: 0.4}
    sizes: {rug: [0.8, 2.2, 0.01]}

  lobby:
    names: [lobby, reception, reception area]
    area: 20
    circulation: true
    height: 2.9
    floors: [marble, tile, carpet]
    contents: {checkout counter: 0.8, sofa: 1, coffee table: 1, armchair: 2, plant: [2, 3], water dispenser: 0.7,
               picture: [1, 3], clock: 0.6}

  ward:
    names: [ward, hospital ward, hospital room, patient room, intensive care unit, icu, recovery room]
    area: 14
    floors: [tile]
    meanings: {bed: hospital bed, cart: medical cart, trolley: medical cart, monitor: patient monitor, sink: washbasin}
    contents: {hospital bed: 1, nightstand: 1, cabinet: 1, armchair: 0.9, washbasin: 0.9, trash can: 0.9, clock: 0.7,
               iv stand: 0.9, overbed table: 0.8, patient monitor: 0.6, medical cart: 0.6, wheelchair: 0.3}
    clutter:
      cabinet: [towel, medical supply, medical supply, medical supply, glove box]
      cart: [towel, medical supply, medical supply, medical supply, glove box]
      nightstand: [glass, pill bottle, tissue box, phone, eyeglasses, fruit]
    walls: [paint]
    layout: [bed bays]
    layout_from: 26
    usual_areas: {ward: 60, hospital ward: 60, intensive care unit: 55, icu: 55}
    aisle: 1.3
    door_width: 1.2

  gym:
    names: [gym, fitness room, exercise room, workout room]
    area: 18
    floors: [wood, concrete]
    contents: {treadmill: 1, exercise bike: 1, bench: 1, shelf: 1, water dispenser: 0.6, mirror: 1, clock: 0.7,
               dumbbell: [2, 4], weight bench: 0.7, yoga mat: 0.7}
    clutter: {shelf: [towel, towel, bottle, dumbbell]}

  patio:
    names: [patio, terrace, balcony, garden, backyard, yard, courtyard, deck, porch, veranda]
    area: 18
    opens_off: [living room, dining room, cafe, bar, studio, kitchen, bedroom]
    outdoor: true
    height: 6
    floors: [paving, paving, wood]
    meanings: {table: round table}
    contents: {round table: 1, chair: 4, grill: 0.8, sun lounger: [1, 2], bench: 0.5, parasol: 0.5, planter: [1, 3],
               plant: [1, 3], side table: 0.5}

  examination room:
    names: [examination room, exam room, treatment room, consulting room, doctors office, doctor office]
    area: 14
    floors: [tile]
    walls: [paint]
    meanings: {bed: examination table, cart: medical cart, trolley: medical cart}
    contents: {examination table: 1, desk: 1, office chair: 1, medical cart: 0.8, cabinet: 1, washbasin: 1,
               privacy screen: 0.5, trash can: 1, wall cabinet: 0.6, monitor: 1, stethoscope: 1}
    clutter:
      cabinet: [towel, medical supply, medical supply, medical supply, glove box]
      wall cabinet: [towel, medical supply, medical supply, medical supply, glove box]
      desk: [clipboard, pen, paper, medical supply, hand sanitiser]

  operating theatre:
    names: [operating theatre, operating theater, operating room, operation room, surgery room, surgical suite]
    area: 36
    height: 3
    aspect: [1, 1.2]
    windows: 0
    floors: [tile]
    walls: [tile, paint]
    meanings:
      table: operating table
      bed: operating table
      cart: medical cart
      trolley: medical cart
      monitor: patient monitor
      lamp: surgical light
    contents: {operating table: 1, anaesthesia machine: 1, patient monitor: 1, iv stand: 1, medical cart: [2, 3],
               cabinet: [1, 2], shelf: 0.8, stool: 1, trash can: 1, surgical light: 1, clock: 1}
    clutter:
      cabinet: [towel, medical supply, medical supply, medical supply, glove box]
      shelf: [towel, medical supply, medical supply, medical supply, glove box]
      medical cart: [scalpel, syringe, kidney dish, bandage, scissors, medical supply]

  nurses room:
    names: [nurses room, nurse room, nurses office, duty room]
    area: 22
    floors: [tile]
    walls: [paint]
    meanings: {chair: office chair, cart: medical cart, trolley: medical cart, counter: nurses station}
    contents: {nurses station: 1, medical cart: [1, 2], filing cabinet: 1, cabinet: 1, wheelchair: 0.7,
               water dispenser: 0.6, trash can: 1, whiteboard: 1, clock: 1}
    clutter: {cabinet: [towel, medical supply, medical supply, medical supply, glove box]}

  server room:
    names: [server room, data center, data centre, data hall, machine room, network room]
    area: 22
    height: 3
    windows: 0
    floors: [tile]
    walls: [paint]
    meanings: {rack: server rack, cabinet: server rack}
    contents: {server rack: [6, 10], cooling unit: 1, ups: 1, cart: 0.6, electrical panel: 1, fire extinguisher: 1}
    rows: {server rack: [1.3, 0.01]}
    clutter: {cart: [laptop, network switch, usb stick, screwdriver, flashlight]}
    layout: [cooling, backup power, server rows]
    layout_from: 35
    usual_areas: {data center: 220, data centre: 220, data hall: 220}
    heights: [[100, 3.6]]
    margin: 0.9
    door_width: 1.1

  supermarket:
    names: [supermarket, grocery store, grocery, grocery shop, minimarket, convenience store, hypermarket]
    area: 90
    circulation: true
    height: 3.4
    windows: 0
    floors: [tile]
    walls: [paint]
    meanings:
      shelf: display shelf
      shelves: display shelf
      shelving: display shelf
      counter: checkout counter
      cart: shopping cart
      trolley: shopping cart
      basket: shopping basket
      fridge: display fridge
    contents: {display shelf: [10, 14], display fridge: [2, 3], checkout counter: [1, 2], produce stand: 0.9,
               shopping cart: [1, 3], shopping basket: 1, kiosk: 0.5, wet floor sign: 0.3, sign: 1, cash register: 1}
    rows: {display shelf: [1.5, 0.02]}
    layout: [checkouts, till, trolleys, produce, chillers, wall displays, gondolas]
    usual_areas: {supermarket: 600, grocery store: 350, grocery: 200, grocery shop: 150, hypermarket: 2500,
                  convenience store: 120, minimarket: 120}
    heights: [[300, 4.2]]
    aisle: 1.6
    entrance: 2.0

  bar:
    names: [bar, pub, tavern, wine bar, cocktail bar]
    area: 34
    circulation: true
    height: 2.9
    floors: [wood]
    walls: [brick, wood, paint]
    meanings: {table: round table, stool: bar stool, counter: bar counter}
    contents: {bar counter: 1, bar stool: 4, round table: [2, 3], chair: 6, shelf: 1, wine rack: 0.7, dartboard: 0.6,
               picture: [1, 3]}
    sizes: {round table: [0.8, 0.8, 0.75]}
    clutter:
      shelf: [bottle, bottle, bottle, glass, wine glass]
      round table: [glass, wine glass, bottle, coaster, candle]

  workshop:
    names: [workshop, shed, maker space, makerspace, machine shop]
    area: 22
    windows: 1
    floors: [concrete]
    walls: [concrete, brick, plaster]
    meanings: {bench: workbench}
    contents: {workbench: [1, 2], tool cabinet: 1, shelf: [1, 2], drill press: 0.8, air compressor: 0.6, stool: 1,
               ladder: 0.4, trash can: 1, pegboard: 1, fire extinguisher: 0.8, toolbox: 1, drill: 1}
    clutter:
      shelf: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]
      cabinet: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]

  factory:
    names: [factory, factory floor, production hall, assembly line, production line, work cell, assembly cell,
            factory cell, manufacturing cell, production cell, robot cell, machining cell, welding cell,
            manufacturing plant, assembly plant, production plant, production floor, production facility,
            manufacturing facility]
    area: 90
    circulation: true
    height: 5
    windows: 0
    floors: [concrete]
    walls: [concrete, brick]
    meanings: {rack: pallet rack, bench: workbench, charger: charging dock, workstation: workbench}
    contents: {conveyor: [1, 2], machine: [2, 3], workbench: [2, 3], pallet rack: [1, 2], pallet: [1, 2],
               tool cabinet: 1, safety barrier: 0.7, cart: 0.8, electrical panel: 1, fire extinguisher: 1, robot arm: 1}
    clutter:
      workbench: [hardware, hardware, hardware, tool, storage bin]
      shelf: [box, box, paint can, spray can, storage bin, toolbox, tool, hardware, cleaning supply]
    layout: [docks, charging, parts racking, assembly benches, tool cabinets, assembly line, machine cells]
    usual_areas: {factory: 500, factory floor: 500, production hall: 700, manufacturing plant: 700, assembly line: 250,
                  production line: 250, assembly plant: 700, production plant: 700, production floor: 500,
                  production facility: 700, manufacturing facility: 700}
    heights: [[400, 6.5]]
    sizes: {robot arm: [0.9, 0.3, 1.0]}
    aisle: 1.8
    door_width: 1.1

  robotics lab:
    names: [robotics lab, robot lab, robotics laboratory, electronics lab]
    area: 32
    height: 2.9
    floors: [concrete, tile]
    meanings: {bench: workbench, chair: office chair}
    contents: {workbench: [2, 3], desk: 1, office chair: 2, shelf: 1, tool cabinet: 0.7, charging dock: 1,
               whiteboard: 1, trash can: 1, robot arm: 1, 3d printer: 0.8, oscilloscope: 0.8, monitor: 1}
    clutter:
      workbench: [circuit board, hardware, tool, tool, gadget, soldering iron, multimeter]
      shelf: [box, storage bin, hardware, gadget]

  playroom:
    names: [playroom, play room, play area, kindergarten, daycare]
    area: 14
    floors: [carpet, wood]
    meanings: {bin: storage bin, block: toy block}
    contents: {shelf: [1, 2], chest: 1, bean bag: [1, 2], easel: 0.6, rocking horse: 0.7, ball: 1, rug: 1,
               picture: [1, 3], dollhouse: 0.6, teddy bear: 1, toy: [2, 4]}
    sizes: {shelf: [0.38, 1.1, 0.95]}
    clutter: {shelf: [toy, toy, toy, toy, game, books, storage bin], chest: [toy, toy, game]}

  games room:
    names: [games room, game room, rec room, recreation room, arcade]
    area: 30
    floors: [wood, carpet]
    contents: {game table: 0.6, foosball table: 0.7, arcade machine: [1, 2], sofa: 1, coffee table: 0.8,
               bean bag: [1, 2], shelf: 1, dartboard: 1, picture: [1, 2]}
    clutter:
      shelf: [board game, board game, game, game, trophy]
      coffee table: [game, game controller, can, snack bag]

  hall:
    names: [hall, assembly hall, event hall, sports hall, exhibition hall, banquet hall, auditorium, ballroom]
    area: 60
    circulation: true
    height: 4.5
    windows: 4
    floors: [wood, wood, tile]
    contents: {clock: 0.7, fire extinguisher: 1, sign: 1}
    rows: {chair: [0.6, 0.05]}

  restaurant:
    names: [restaurant, bistro, diner, pizzeria, eatery]
    area: 36
    height: 3
    windows: 8
    circulation: true
    floors: [wood, wood, tile]
    walls: [paint, brick, wood]
    meanings: {table: dining table, stool: bar stool, counter: bar counter}
    contents: {dining table: [3, 4], chair: 12, bar counter: 0.7, sideboard: 0.8, wine rack: 0.5, plant: [2, 3],
               coat rack: 0.6, picture: [3, 5]}
    sizes: {round table: [0.8, 0.8, 0.75], dining table: [0.8, 1.55, 0.75]}
    rows: {dining table: [1.9, 1.3], round table: [1.9, 1.9], table: [1.9, 1.7]}
    layout: [bar, dining tables]
    usual_areas: {restaurant: 130, bistro: 70, diner: 90, pizzeria: 80, eatery: 80}
    aisle: 0.9
    margin: 0.1
    door_width: 1.0
    annexes: {commercial kitchen: 0.3, restroom: 0.07}
    clutter: {dining table: [candle, vase, salt shaker, menu, napkin holder], sideboard: [plate, glass, bottle, napkin]}

  commercial kitchen:
    names: [commercial kitchen, restaurant kitchen, industrial kitchen, professional kitchen]
    area: 20
    height: 3
    windows: 0
    opens_off: [restaurant, cafe, bar]
    floors: [tile]
    walls: [tile]
    meanings: {sink: kitchen sink, table: workbench, bench: workbench, cabinet: kitchen cabinet}
    contents: {stove: 2, oven: 1, fryer: 1, kitchen sink: 1, dishwasher: 1, refrigerator: [1, 2], workbench: 1, shelf: [1, 2],
               trash can: 1, range hood: 2, fire extinguisher: 1}
    layout: [prep tables]
    layout_from: 30
    aisle: 1.0
    margin: 0.7
    door_width: 1.0
    clutter:
      workbench: [pot, pan, cutting board, bowl, vegetable, vegetable, kitchen utensil, tray]
      shelf: [pot, pan, bowl, plate, jar, grocery, storage bin]

  break room:
    names: [break room, breakroom, staff room, staffroom, staff kitchen, tea room, lunch room]
    area: 18
    circulation: true
    floors: [tile]
    walls: [paint]
    sill: 1.15
    meanings: {sink: kitchen sink, cabinet: kitchen cabinet, cupboard: kitchen cabinet, stool: bar stool}
    contents: {refrigerator: 1, kitchen cabinet: 2, kitchen sink: 1, table: 1, chair: 4, vending machine: 0.6, trash can: 1,
               clock: 0.7, microwave: 1, coffee machine: 1}
    layout: [cafe tables]
    layout_from: 45
    margin: 0.7

  restroom:
    names: [restroom, toilet block, public toilet, public restroom]
    area: 7
    windows: 0
    opens_off: [restaurant, cafe, bar]
    floors: [tile]
    walls: [tile]
    meanings: {sink: washbasin}
    contents: {toilet: 1, washbasin: 1, trash can: 1, mirror: 1, hand dryer: 1, toilet paper holder: 1}
    layout: [basins, cubicles]
    layout_from: 13
    aisle: 1.0

  waiting room:
    names: [waiting room, waiting area]
    area: 20
    height: 2.9
    circulation: true
    floors: [tile, carpet]
    walls: [paint]
    meanings: {desk: checkout counter, counter: checkout counter}
    contents: {checkout counter: 1, bench: 2, side table: 1, plant: [1, 2], water dispenser: 0.8, picture: [1, 3], clock: 1}
    clutter: {checkout counter: [pen holder, notepad, clipboard, phone, hand sanitiser]}
    layout: [reception, waiting seats]
    layout_from: 30
    aisle: 1.0
