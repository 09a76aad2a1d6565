# The patterns that a room's `layout` may name. docs/workplaces.md explains the keys.

arrangements:
  # Warehouses and factories
  docks:
    pattern: docks
    category: loading dock
    per: 330
    zone: dock
    names: [loading, unloading, dock, docking, shipping, receiving, inbound, outbound]
  staging:
    pattern: rows
    category: loaded pallet
    instead: [pallet]
    per: 55
    least_area: 300
    chance: 0.75
    gap: 0.15
    behind: 0.2
    band: [3.2, 6.2]
    zone: staging
    names: [staging, marshalling, buffer, dispatch, pallet, drop off]
  charging:
    pattern: wall
    category: charging dock
    per: 350
    gap: 0.7
    wall: front
    zone: charging
    names: [charging, recharging, charger, charge]
  packing:
    pattern: wall
    category: workbench
    size: [0.8, 2.0, 0.9]
    per: 600
    gap: 0.5
    wall: front
    zone: packing
    names: [packing, packaging, sorting, inspection]
  wall racking: {pattern: wall, category: pallet rack, instead: [shelf]}
  racking:
    pattern: rows
    category: pallet rack
    instead: [shelf]
    size: [1.1, 2.8, 7.2]
    longer_every: 2200
    behind: 0.2
    run: 9
    zone: storage
    names: [racking, picking, pick]
  wall shelving: {pattern: wall, category: shelf}
  shelving: {pattern: rows, category: shelf, instead: [pallet rack], size: [0.5, 1.2, 2.0], behind: 0.04, run: 8}
  parts racking: {pattern: wall, category: pallet rack, size: [1.1, 2.8, 3.6], per: 90, wall: others, zone: storage}
  tool cabinets: {pattern: wall, category: tool cabinet, per: 120, spread: true}
  assembly line:
    pattern: rows
    category: conveyor
    size: [0.7, 3.0, 0.85]
    per: 75
    run: 5
    least_area: 150
    band: [5.0, 7.5]
    zone: assembly
    names: [assembly]
  machine cells:
    pattern: rows
    category: machine
    size: [1.3, 2.0, 1.9]
    companions: {robot arm: 1, cart: 1}
    gap: 0.7
    behind: 0.8
    run: 3
    zone: production
    names: [production, machining]
  assembly benches: {pattern: wall, category: workbench, companions: {stool: 1}, per: 70, gap: 0.4}

  # Shops
  checkouts:
    pattern: rows
    category: checkout counter
    size: [0.8, 2.4, 0.9]
    companions: {cash register: 1}
    per: 130
    least_area: 200
    run: 1
    band: [2.0, 4.6]
    zone: checkout
    names: [checkout, till, payment]
  trolleys: {pattern: wall, category: shopping cart, per: 130, gap: 0.1, wall: front, zone: trolleys}
  produce:
    pattern: rows
    category: produce stand
    per: 70
    behind: 0.04
    run: 2
    least_area: 200
    band: [2.0, 9.8]
    zone: produce
    names: [produce, fruit and veg, fruit and vegetable, veg, fruit, vegetable, fresh food]
  chillers:
    pattern: wall
    category: display fridge
    size: [0.75, 1.9, 2.0]
    per: 45
    wall: others
    zone: chilled
    names: [chilled, dairy, frozen, frozen food, freezer, refrigerated]
  till: {pattern: wall, category: checkout counter, companions: {cash register: 1}, per: 90, behind: 0.8, gap: 1.6,
         wall: front, zone: checkout}
  wall displays: {pattern: wall, category: display shelf, instead: [shelf, bookcase, clothes rack], wall: others}
  gondolas:
    pattern: rows
    category: display shelf
    instead: [shelf, bookcase, clothes rack]
    size: [0.5, 1.25, 1.8]
    longer_every: 900
    behind: 0.01
    run: 9

  # Offices, schools and labs
  desk clusters:
    pattern: rows
    category: desk
    size: [0.75, 1.5, 0.74]
    companions: {office chair: 1, monitor: 1}
    behind: 0.04
    run: 3
  office storage: {pattern: wall, category: cabinet, size: [0.45, 1.0, 1.1], per: 45, spread: true}
  plants: {pattern: wall, category: plant, per: 55, spread: true}
  school desks:
    pattern: rows
    category: desk
    size: [0.55, 0.75, 0.73]
    companions: {chair: 1}
    between: 0.35
    run: 3
  wall bookcases: {pattern: wall, category: bookcase, wall: others}
  reading tables: {pattern: rows, category: table, companions: {chair: 4}, per: 45, least_area: 50, run: 1, band: [1.4, 4.2]}
  book stacks: {pattern: rows, category: bookcase, size: [0.32, 1.2, 1.9], behind: 0.01, run: 5}
  fume hoods: {pattern: wall, category: fume hood, per: 55, wall: others, zone: fume hoods}
  lab storage: {pattern: wall, category: cabinet, size: [0.5, 1.0, 1.9], per: 30}
  lab benches:
    pattern: rows
    category: workbench
    size: [0.75, 1.8, 0.9]
    companions: {stool: 1, lab instrument: 1}
    behind: 0.04
    run: 3

  # Data centres
  cooling: {pattern: wall, category: cooling unit, per: 45, wall: others, spread: true}
  backup power: {pattern: wall, category: ups, size: [0.8, 0.5, 1.4], per: 50, wall: front, zone: power}
  server rows: {pattern: rows, category: server rack, size: [1.1, 0.6, 2.0], gap: 0.01, behind: 1.0, run: 14}

  # Restaurants
  bar: {pattern: wall, category: bar counter, size: [0.65, 3.2, 1.1], per: 170, behind: 0.9, gap: 1.8}
  servery: {pattern: wall, category: counter, per: 40, wall: front, zone: servery}
  cafe tables:
    pattern: rows
    category: round table
    instead: [table, dining table]
    size: [0.8, 0.8, 0.75]
    companions: {chair: 3}
    run: 1
  dining tables:
    pattern: rows
    category: dining table
    instead: [round table, table]
    size: [0.8, 1.55, 0.75]
    companions: {chair: 4}
    run: 1
  prep tables: {pattern: rows, category: workbench, size: [0.7, 1.8, 0.9], behind: 0.02, run: 2}

  # Care
  bed bays:
    pattern: wall
    category: hospital bed
    companions: {nightstand: 1, iv stand: 1}
    per: 9
    gap: 0.7
  reception: {pattern: wall, category: checkout counter, per: 60, behind: 0.8, gap: 1.6, wall: others}
  waiting seats: {pattern: rows, category: chair, gap: 0.08, behind: 0.1, run: 6, per: 3.2}
  cubicles: {pattern: wall, category: toilet, per: 7, gap: 0.7, wall: others}
  basins: {pattern: wall, category: washbasin, per: 8, gap: 0.2, wall: front}
