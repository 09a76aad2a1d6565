# Where each kind of thing usually is, when a prompt does not say. Metres.
#
# place     centred (on a wall, near its middle), wall, corner, middle, or edge (near a wall). If not given: wall where
#           the category backs to a wall, otherwise edge.
# ties      The first of these whose target is in the room holds: [relation, targets, how many one target takes].
# attached  It is added by default only where one of its ties holds.
# clear     The depth kept free in front of it; 0.55 where it backs to a wall, otherwise 0.
# aside     The width kept free on both sides of a wide one.
# gap       Its distance from what it stands at or beside; negative where it is pushed under.
# seat      People sit on it, so it turns to what it is at, around or near.
# run       It joins the others of its run side to side, at one depth and height.
# level     The height of its middle when it hangs.
# size      Its usual size in a made-up room, where that is not the catalogue's. sizes: those that a word asks for.
# rests_on  What a small thing is put on, the best first. spot: where on it (back, centre or front).
# stacks    How many of it may lie on each other.
# top, shelves, inside   The clutter that gathers there. What is listed twice is twice as likely.
# fill      How much more of it gathers there than on other furniture.
# setting   What is laid before each seat: [category, metres in from the edge, metres to the sitter's right].

bed: &bed
  place: centred
  clear: 0.55
  aside: 0.45
  sizes: {single: [2, 0.95, 0.85], twin: [2, 0.95, 0.85], small: [2, 0.95, 0.85], double: [2.05, 1.45, 0.95],
          queen: [2.1, 1.6, 1.05], king: [2.1, 1.95, 1.15], daybed: [2, 0.95, 0.75]}
bunk bed: {place: corner, clear: 0.5}
hospital bed: {place: centred}
crib: {place: wall}
sofa: &sofa
  place: centred
  seat: true
  clear: 0.38
  ties: [[facing, [tv stand, tv, fireplace], 1], [around, [coffee table], 3]]
  sizes: {loveseat: [0.88, 1.45, 0.85], two: [0.88, 1.55, 0.85], three: [0.92, 2.15, 0.85]}
  top: [pillow]
corner sofa: {<<: *sofa, sizes: {}}
armchair: {place: corner, seat: true, clear: 0.38, gap: 0.45, ties: [[around, [coffee table], 2], [facing, [fireplace], 2]]}
chair: &chair
  place: wall
  seat: true
  attached: true
  gap: -0.1
  ties: [[around, [dining table, round table, conference table, table], 14], [at, [desk, workbench, console table], 1]]
office chair: {<<: *chair, gap: -0.04, ties: [[at, [desk, workbench], 1], [around, [conference table, table, dining table, round table], 20]]}
baby chair: {<<: *chair, gap: 0.03}
stool: {<<: *chair, gap: 0.03, ties: [[at, [piano, console table], 1], [at, [workbench], 2], [at, [kitchen island], 4], [around, [table, round table, dining table], 8]]}
bar stool: {<<: *chair, gap: 0.03, ties: [[at, [kitchen island, counter, checkout counter], 4], [at, [workbench], 2], [around, [round table, table], 4]]}
bench: {place: wall, gap: 0.05, ties: [[in_front_of, [bed], 1]]}
ottoman: {gap: 0.2, ties: [[in_front_of, [armchair], 1], [around, [coffee table], 2]]}
sun lounger: {place: wall, clear: 0.3}

table: &table
  place: middle
  top: [vase, bowl, fruit, fruit, candle, bottle, mug, jar, book]
dining table: &dining
  <<: *table
  setting: [[plate, 0.16, 0], [glass, 0.3, 0.19], [cutlery, 0.14, 0.18]]
round table: *dining
conference table: {place: middle, top: [laptop, mug, mug, glass, bottle, book, pen, binder, phone]}
game table: {place: middle}
coffee table: {place: middle, gap: 0.42, ties: [[in_front_of, [sofa, corner sofa], 1]],
               top: [book, book, mug, remote control, candle, bowl, vase, glass, phone, fruit], shelves: [book, book, box]}
side table: {gap: 0.05, ties: [[beside, [sofa, corner sofa], 2], [beside, [armchair, bed, sun lounger], 1]],
             top: [book, mug, candle, photo frame, glass, vase], shelves: [book]}
console table: {top: [vase, bowl, photo frame, candle, book, sculpture, keys], shelves: [basket, box, book]}
desk: {clear: 0.8, top: [book, book, mug, pen holder, pen, stapler, binder, phone, photo frame, glass], inside: [pen, book, stapler, phone]}
workbench: {clear: 0.8, top: [tool, tool, tool, toolbox, can, box, storage bin, jar], shelves: [box, toolbox, can, storage bin]}

nightstand: {attached: true, gap: 0.04, clear: 0.4, ties: [[flanks, [bed], 2], [beside, [bunk bed, hospital bed], 1]],
             top: [book, book, alarm clock, glass, phone, photo frame, candle], shelves: [book], inside: [book, phone, pen, toiletry]}
wardrobe: {place: corner, clear: 0.7, inside: [clothes, clothes, towel, box, shoes]}
dresser: {clear: 0.6, top: [photo frame, vase, book, candle, bowl, bottle, sculpture, toiletry], inside: [towel, clothes, book]}
cabinet: &cabinet {clear: 0.6, top: [vase, photo frame, book, bowl, candle], inside: [book, box, bowl, jar, binder]}
sideboard: {place: centred, clear: 0.6, top: [vase, bowl, bottle, candle, photo frame, glass, sculpture], inside: [plate, bowl, glass, cup, bottle]}
tv stand: {level: 0.5, place: centred, clear: 0.6, top: [remote control, photo frame, candle, book], shelves: [game console, book, book], inside: [book, remote control]}
filing cabinet: {clear: 0.6, ties: [[beside, [desk], 1]], top: [binder, book, box], inside: [book, binder]}
locker: {run: lockers, clear: 0.6, inside: [bag, book, bottle, shoes]}
bookcase: {shelves: [books, books, books, books, book, book, vase, photo frame, sculpture, box, candle]}
shelf: {shelves: [box, books, book, basket, jar, vase, storage bin, bowl], top: [box, book]}
wall shelf: {level: 1.45, top: [book, photo frame, candle, jar, vase], shelves: [book, photo frame, candle, jar]}
display shelf: {clear: 0.9, fill: 2, shelves: [carton, carton, can, can, jar, bottle, box]}
pallet rack: {clear: 1.8, fill: 1.7, shelves: [box, box, box, box, crate, crate]}
shoe rack: {ties: [[near, [door], 1]], clear: 0.4, shelves: [shoes], top: [shoes, bowl]}
coat rack: {place: corner, ties: [[near, [door], 1]]}
chest: {place: wall, gap: 0.05, ties: [[in_front_of, [bed], 1]], top: [book, towel, toy]}
fireplace: {place: centred, clear: 0.9, top: [candle, candle, photo frame, vase, sculpture]}
piano: {clear: 0.8, top: [photo frame, vase, book]}

refrigerator: {place: corner, run: kitchen, clear: 0.9, inside: [bottle, carton, jar, can, fruit, food, bowl]}
kitchen cabinet: &unit
  run: kitchen
  clear: 0.85
  size: [0.6, 0.6, 0.9]
  top: [jar, jar, bowl, bottle, fruit, cutting board, mug, knife block, carton, can, pot]
  inside: [pot, plate, bowl, can, jar, carton, cutlery]
counter: {<<: *unit, size: [0.6, 1.5, 0.9]}
kitchen sink: {run: kitchen, clear: 0.85, size: [0.6, 0.9, 1.1], top: [soap dispenser, cup], inside: [bottle, bottle, can]}
dishwasher: {run: kitchen, clear: 0.85, size: [0.6, 0.6, 0.9], top: [jar, bowl, mug, bottle], inside: [plate, bowl, cup]}
stove: {run: kitchen, clear: 0.85, size: [0.6, 0.6, 0.9], top: [pot, pan]}
oven: {run: kitchen, clear: 0.85, size: [0.6, 0.6, 0.9]}
kitchen island: {place: middle, clear: 0.7, top: [bowl, fruit, fruit, cutting board, bottle, glass, vase, plate], inside: [pot, bowl, plate, jar]}
wall cabinet: {attached: true, level: 1.85, clear: 0.5, size: [0.34, 0.6, 0.72],
               ties: [[above, [kitchen cabinet, dishwasher, counter, washing machine, toilet], 1]], inside: [plate, bowl, cup, mug, glass, jar, can, carton]}
range hood: {attached: true, level: 1.9, ties: [[above, [stove, oven], 1]]}
washing machine: {run: laundry, clear: 0.7, top: [bottle, towel, basket]}
dryer: {run: laundry, clear: 0.7, top: [towel, basket]}

toilet: {level: 0.5, clear: 0.6}
bidet: {level: 0.35, gap: 0.25, ties: [[beside, [toilet], 1]]}
urinal: {level: 0.85}
bathtub: {place: corner, clear: 0.6}
shower: {place: corner, clear: 0.6}
washbasin: {level: 0.55, clear: 0.6}
vanity: {level: 0.65, clear: 0.65, top: [soap dispenser, cup, toiletry, bottle, candle], inside: [towel, toilet paper, bottle, toiletry, jar]}
towel rack: {level: 1.15, clear: 0, ties: [[near, [shower, bathtub, vanity, washbasin], 1]]}
toilet paper holder: {attached: true, level: 0.7, gap: 0.15, clear: 0, ties: [[beside, [toilet], 1]]}
toilet brush: {attached: true, gap: 0.06, ties: [[beside, [toilet], 1]]}

tv: {place: centred, level: 1.4, clear: 0, ties: [[above, [tv stand, sideboard, fireplace], 1]],
     rests_on: [tv stand, sideboard, dresser, console table], spot: back}
mirror: {level: 1.55, clear: 0, size: [0.03, 0.6, 0.8], sizes: {length: [0.03, 0.55, 1.6]}, ties: [[above, [vanity, washbasin, dresser, console table, fireplace], 1]]}
picture: {level: 1.6, clear: 0, ties: [[above, [bed, sofa, corner sofa, sideboard, fireplace, console table], 1]]}
clock: {level: 1.95, clear: 0}
whiteboard: {place: centred, level: 1.45, clear: 0}
sign: {level: 1.9, clear: 0}
curtain: {level: 1.3, clear: 0, size: [0.1, 1.7, 2.1], ties: [[covers, [window], 1]]}
radiator: {level: 0.42, clear: 0, ties: [[under, [window], 1]]}
wall lamp: {level: 1.7, clear: 0, gap: 0.2, ties: [[flanks, [bed, mirror], 2]]}
air conditioner: {level: 2.2, clear: 0}
coat hooks: {level: 1.7, clear: 0, ties: [[near, [door], 1]]}
fire extinguisher: {level: 0.95, clear: 0, ties: [[near, [door], 1]]}
ceiling lamp: {place: middle, ties: [[above, [dining table, round table, table, kitchen island, conference table], 3]]}
ceiling fan: {place: middle}
rug: {place: middle, ties: [[under, [coffee table, bed, dining table, round table], 1], [in_front_of, [bathtub, shower, vanity, sofa], 1]],
      sizes: {mat: [0.5, 0.8, 0.01], doormat: [0.5, 0.8, 0.01], runner: [0.7, 2.2, 0.01]}}

floor lamp: {place: corner, gap: 0.08, ties: [[beside, [armchair, sofa, corner sofa], 1]]}
plant: {place: corner, rests_on: [side table, sideboard, console table, dresser, desk, cabinet]}
trash can: {place: corner, gap: 0.06, ties: [[beside, [desk, vanity, washbasin, workbench], 1]]}
speaker: {gap: 0.06, ties: [[flanks, [tv stand], 2]], rests_on: [desk, sideboard, tv stand, bookcase], spot: back}
computer: {gap: 0.05, ties: [[beside, [desk], 1]]}
parasol: {place: corner}
tree: {place: corner, size: [1.5, 1.5, 2.4]}
checkout counter: {place: middle, clear: 0.8, ties: [[near, [door], 1]], top: [box, carton, pen holder]}
pallet: {top: [box, box, crate]}
cart: {top: [box, tool, storage bin], shelves: [box, storage bin]}
lectern: {place: wall, ties: [[near, [whiteboard], 1]]}
forklift: {place: middle}
fountain: {place: middle}
treadmill: {place: wall, clear: 0.6}
exercise bike: {place: wall}
fume hood: {clear: 0.9, top: [beaker, bottle], shelves: [beaker, beaker, bottle]}

table lamp: {rests_on: [nightstand, side table, desk, console table, sideboard, dresser], spot: back}
monitor: {rests_on: [desk, workbench, table], spot: back}
laptop: {rests_on: [desk, table, conference table, dining table, coffee table], spot: front}
keyboard: {rests_on: [desk, workbench, table], spot: front}
mouse: {rests_on: [desk, workbench, table], spot: front}
printer: {rests_on: [filing cabinet, cabinet, sideboard, desk, table], spot: back}
projector: {rests_on: [conference table, table, desk], spot: centre}
alarm clock: {rests_on: [nightstand, dresser]}
photo frame: {rests_on: [dresser, sideboard, console table, nightstand, desk, fireplace], spot: back}
vase: {rests_on: [dining table, round table, coffee table, console table, sideboard, dresser, table], spot: centre}
aquarium: {rests_on: [sideboard, cabinet, console table], spot: centre}
pillow: {rests_on: [sofa, corner sofa, bed, armchair, bench], spot: back, size: [0.36, 0.38, 0.13]}
microwave: &appliance {rests_on: [counter, kitchen cabinet, kitchen island, dishwasher, sideboard, cabinet], spot: back}
toaster: *appliance
kettle: *appliance
coffee machine: *appliance
blender: *appliance
kitchen appliance: *appliance
knife block: *appliance
cooktop: {<<: *appliance, spot: centre, size: [0.48, 0.54, 0.03]}
pot: {rests_on: [stove, counter, kitchen cabinet, kitchen island]}
pan: {rests_on: [stove, counter, kitchen cabinet, kitchen island]}
plate: {rests_on: [dining table, round table, table, kitchen island, counter, kitchen cabinet], stacks: 4}
soap dispenser: {rests_on: [vanity, kitchen sink, shelf], spot: back}
towel: {rests_on: [shelf, vanity, cabinet, washing machine, bench, stool], level: 1.1, stacks: 3}
book: {rests_on: [bookcase, shelf, desk, coffee table, nightstand, wall shelf], stacks: 3}
books: {rests_on: [bookcase, shelf, wall shelf, desk], spot: back}
box: {stacks: 2, rests_on: [pallet rack, pallet, shelf]}
tool: {rests_on: [workbench, shelf]}
toolbox: {rests_on: [workbench, shelf]}
cash register: {rests_on: [checkout counter, counter], spot: centre}
microscope: &instrument {rests_on: [workbench, desk, table], spot: centre}
lab instrument: {<<: *instrument, spot: back}
beaker: {rests_on: [workbench, fume hood, shelf]}
