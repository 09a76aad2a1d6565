# What is looked for in footage. Each key under `objects` and each value under `coco` is a name in the catalogue.

# Words for the image-text model. Every phrase costs a seventh of a second once, and is then cached.
objects:
  bed: [a bed, a bed with a duvet and pillows]
  bunk bed: [a bunk bed]
  crib: [a baby crib]
  sofa: [a sofa]
  corner sofa: [an L-shaped sectional sofa]
  armchair: [an armchair]
  chair: [a chair]
  office chair: [an office chair]
  stool: [a stool]
  bar stool: [a bar stool]
  bench: [a bench]
  ottoman: [an ottoman pouf]
  dining table: [a dining table]
  coffee table: [a coffee table]
  side table: [a side table]
  desk: [a desk]
  nightstand: [a nightstand, a small bedside chest with drawers]
  wardrobe: [a wardrobe, a tall wooden closet, an armoire]
  dresser: [a chest of drawers]
  cabinet: [a storage cabinet]
  sideboard: [a sideboard]
  tv stand: [a low tv stand]
  bookcase: [a bookcase]
  shelf: [a shelving rack]
  wall shelf: [a floating wall shelf]
  tv: [a television]
  monitor: [a computer monitor]
  laptop: [a laptop]
  floor lamp: [a floor lamp, the shade of a standing lamp]
  table lamp: [a table lamp]
  ceiling lamp: [a ceiling lamp]
  plant: [a potted plant]
  vase: [a vase]
  rug: [a rug]
  fireplace: [a fireplace]
  radiator: [a radiator]
  mirror: [a mirror]
  picture: [a framed picture]
  clock: [a wall clock]
  piano: [a piano]
  counter: [a kitchen counter with cabinets]
  wall cabinet: [upper kitchen cabinets]
  stove: [a kitchen stove]
  refrigerator: [a refrigerator]
  washing machine: [a washing machine]
  microwave: [a microwave]
  coffee machine: [a coffee machine]
  toilet: [a toilet]
  bathtub: [a bathtub]
  washbasin: [a washbasin]
  trash can: [a trash can, a waste bin]
  basket: [a basket]
  box: [a box]
  suitcase: [a suitcase]
  console table: [a narrow console table]
  game table: [a foosball table, a pool table]
  filing cabinet: [a filing cabinet]
  shoe rack: [a shoe rack]
  coat rack: [a coat stand]
  kitchen island: [a kitchen island]
  kitchen sink: [a kitchen sink unit]
  dishwasher: [a dishwasher]
  range hood: [a range hood]
  vanity: [a bathroom vanity with a sink]
  shower: [a shower cabin]
  towel rack: [a towel on a rail]
  wall lamp: [a wall sconce]
  whiteboard: [a whiteboard]
  fan: [an electric fan]
  printer: [a printer]
  treadmill: [a treadmill]
  bicycle: [a bicycle]
  ladder: [a ladder]
  pallet rack: [a warehouse pallet rack]
  christmas tree: [a christmas tree]
  bag: [a backpack]
  books: [a stack of books]
  bottle: [a bottle]
  mug: [a cup]
  bowl: [a bowl]
  kettle: [a kettle]
  keyboard: [a computer keyboard]
  toy: [a stuffed toy]

# What is recognised so that it is not taken for furniture.
background:
  wall: [a plain wall, a corner of an empty room]
  floor: [a floor, wooden floorboards]
  ceiling: [a ceiling]
  window: [a window, a view of trees and sky outside]
  door: [a door, a door frame, an open doorway, a wooden room door with a handle]
  drape: [curtains]
  cushion: [a pillow]
  headboard: [the headboard of a bed]
  cloth: [a blanket]
  person: [a person]
  pet: [a pet]
  clutter: [small items, food, a plate, a wreath, a text logo, a blurry shadow]

# The detector's classes, and what each may be.
coco:
  bed: [bed, bunk bed]
  couch: [sofa, corner sofa, armchair]
  chair: [chair, armchair, office chair, stool, bar stool]
  bench: [bench]
  dining table: [dining table, coffee table, side table, desk, console table, game table, kitchen island]
  potted plant: [plant, christmas tree]
  tv: [tv, monitor]
  laptop: [laptop]
  refrigerator: [refrigerator]
  oven: [stove]
  microwave: [microwave]
  sink: [washbasin, kitchen sink, vanity]
  toilet: [toilet]
  vase: [vase]
  clock: [clock]
  suitcase: [suitcase]
  bicycle: [bicycle]
  backpack: [bag]
  bottle: [bottle]
  cup: [mug]
  bowl: [bowl]
  keyboard: [keyboard]
  teddy bear: [toy]
  person: [person]
  cat: [pet]
  dog: [pet]

# The detector rarely misses these, so its silence counts against them.
expected: [bed, bunk bed, sofa, corner sofa, armchair, chair, office chair, plant, tv, monitor, laptop, refrigerator,
           microwave, toilet, vase, clock, suitcase, bicycle, bottle, mug, bowl, keyboard, toy]

# Most of their box is air: other furniture may stand in it, and only their top may have been seen.
hollow: [dining table, coffee table, side table, desk, console table, game table, corner sofa, bench, floor lamp]

# Their back rises above their front.
high_backed: [bed, sofa, corner sofa, armchair, chair, office chair, toilet, piano]

# Masks inside the detector's box that belong to it, although the segmenter cuts them out.
parts:
  bed: [bed, cushion, cloth, headboard]
  sofa: [sofa, corner sofa, cushion, cloth]

# Metres above the floor between which a piece of background has its top, where that says anything.
tops:
  floor: [0.01, 0.3]
  ceiling: [2.0, 10]
  door: [1.85, 2.3]
  cushion: [0.01, 1.4]
  cloth: [0.01, 1.4]
  headboard: [0.6, 1.6]

# Background whose width and height are standard enough to know it by, and to give the scale.
landmarks:
  door: [0.82, 2.04]

# Fitted along walls, so that one mask may run round a corner.
fitted: [counter, wall cabinet, cabinet]

# What is built into a kitchen's run, and the units that the first and a second of its looks become.
appliances: {stove: [stove, dishwasher], kitchen sink: [kitchen sink], dishwasher: [dishwasher]}

# What stands at a kitchen's wall, and is none of its units.
unfitted: [refrigerator, washing machine, dining table, chair, bar stool, stool, bench, armchair, sofa, bed, plant,
           trash can, bookcase, tv, picture, clock, ceiling lamp, rug]

# By their height in metres: tops that are made to nearly the same one everywhere.
standard: {0.9: [counter, stove, kitchen sink, kitchen island], 0.76: [dining table, desk]}

# What a thing is taken for, when nothing in the picture shows its size.
mistaken: {trash can: [mug, bowl]}

# Broad and level on top, but no table.
upholstered: [bed, bunk bed, sofa, corner sofa]

# Seats with no back, which are as level as a table.
flat_seats: [bench, ottoman]

# They stand on a thin stem.
lamps: [floor lamp, table lamp]

# So full of small things that a point on them gives only one of those. They are sought as regions of the picture.
busy: [bookcase, counter, fireplace]

# Background that has no thickness, so that something deep is not it.
flat: [door, window]

# Background that lies in a wall, so that what stands off the wall is not it.
walled: [wall, window]

# Background that is cut out of all other masks.
living: [person, pet]

# Background that passes by or gives way, and so is no obstacle.
passing: [person, pet, drape]

# Background that is not kept as a plain shape, whatever its depth says.
no_obstacle: [window, floor, ceiling, headboard, drape, person, pet]

# A room seldom has two, so a second must be beyond doubt.
single: [fireplace, christmas tree, toilet, bathtub, shower, stove, refrigerator, tv stand, coffee table, dining table,
         piano, bed, sofa]

# What may lie on a bed or a seat.
soft: [toy, bag, laptop, books, basket, box, suitcase]

# Seats that face a table beside them, and the tables that have such seats.
seats: [chair, office chair]
sat_at: [dining table, desk, kitchen island]

# Kinds of room, in the order in which they are tried: the `signs` that name one, and what it `keeps` to itself.
rooms:
  bathroom: {signs: [toilet, bathtub, shower], keeps: [toilet, bathtub, shower, vanity, washbasin, towel rack]}
  bedroom: {signs: [bed, bunk bed, crib], keeps: [nightstand]}
  living room: {signs: [sofa, corner sofa], keeps: []}
  kitchen:
    signs: [stove, kitchen sink, counter]
    keeps: [stove, refrigerator, dishwasher, kitchen sink, kitchen island, range hood, counter, microwave, kettle, coffee machine]
  dining room: {signs: [dining table], keeps: []}
  office: {signs: [desk], keeps: []}

# What is usually beside, over or under a thing.
neighbours:
  tv: [tv stand]
  tv stand: [tv]
  monitor: [desk]
  desk: [monitor, office chair, keyboard]
  office chair: [desk]
  chair: [dining table]
  dining table: [chair]
  nightstand: [bed]
  side table: [sofa, table lamp]
  counter: [stove, kitchen sink, refrigerator, wall cabinet, dishwasher]
  wall cabinet: [counter, stove, kitchen sink, refrigerator, range hood]
  range hood: [stove]
  mirror: [vanity, washbasin]

# What goes by another name beside the back of a certain neighbour.
renamed:
  side table: [bed, nightstand]

# Seldom in a room, so that a mere likeness does not suffice.
rare: [ladder, treadmill, pallet rack, bicycle, piano, christmas tree, game table, whiteboard, fan, shoe rack, coat rack,
       bunk bed, crib, suitcase, box, basket, towel rack, wall lamp, kettle, dishwasher, kitchen island, console table, stool,
       mirror]

# As deep as they are wide, so that their outline in any view gives both.
round: [plant, christmas tree, vase, trash can, floor lamp, table lamp, ceiling lamp, stool, bar stool, bottle, mug, bowl]

# They may be the boards of something larger.
boards: {wall shelf: shelf}

# What a headboard or a backrest is taken for, when it is seen apart.
backs: [bed, crib, bunk bed, bench, sofa, radiator, dresser, sideboard, cabinet, console table]

# Solid furniture, which fits under no table.
bulky: [bed, sofa, nightstand, wardrobe, dresser, cabinet, sideboard, tv stand, counter, bookcase, vanity, stove, refrigerator]
