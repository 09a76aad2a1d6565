# The catalogue: every stage reads it. Metres and kilograms; a size is depth, width, height.
#
# number         The class number in every format. It is never changed or reused; 0 is no class and 1 the shell.
# size           A typical one. min_size and max_size bound what is believed of footage, and how far repair shrinks.
# mass           At the typical size.
# supports       What may hold it, the most usual first: floor, surface (of another object), wall, ceiling.
# offers         Where it holds other things: top, shelves, seat, inside.
# like           The kind that stands in when the library has none of this one.
# friction       Coulomb coefficient; 0.6 if not given.
# stretch        How much more one side of a mesh may be scaled than another; 1.3 if not given.
# backs_to_wall  It usually has its back against a wall.
# has_front      False where no side is the front.
# collides       False for what is only a visual.

object:
  number: 2
  size: [0.5, 0.5, 0.5]
  min_size: [0.01, 0.01, 0.002]
  max_size: [6, 6, 4]
  mass: 10
  supports: [floor, surface]
  offers: [top]
  synonyms: [obstacle, thing]
  has_front: false

bed:
  number: 3
  size: [2.05, 1.6, 0.95]
  min_size: [1.5, 0.7, 0.3]
  max_size: [2.4, 2.25, 1.6]
  mass: 65
  supports: [floor]
  offers: [top]
  synonyms: [double bed, single bed, twin bed, queen bed, king bed, daybed, mattress]
  friction: 0.9
  backs_to_wall: true

bunk bed:
  number: 4
  size: [2.05, 1, 1.7]
  min_size: [1.8, 0.8, 1.3]
  max_size: [2.3, 1.6, 2.1]
  mass: 75
  supports: [floor]
  offers: [top]
  synonyms: [loft bed]
  like: bed
  backs_to_wall: true

crib:
  number: 5
  size: [0.7, 1.3, 0.95]
  min_size: [0.45, 0.8, 0.6]
  max_size: [0.9, 1.5, 1.3]
  mass: 22
  supports: [floor]
  synonyms: [cot, baby bed, cradle]
  like: bed
  backs_to_wall: true

sofa:
  number: 6
  size: [0.9, 2, 0.85]
  min_size: [0.65, 1.2, 0.55]
  max_size: [1.3, 3.4, 1.2]
  mass: 50
  supports: [floor]
  offers: [seat]
  synonyms: [couch, loveseat, settee, futon, sofa bed]
  friction: 0.9
  backs_to_wall: true

corner sofa:
  number: 7
  size: [1.7, 2.5, 0.85]
  min_size: [1.3, 1.6, 0.55]
  max_size: [3.2, 3.8, 1.2]
  mass: 85
  supports: [floor]
  offers: [seat]
  synonyms: [sectional, sectional sofa, l-shaped sofa]
  like: sofa
  friction: 0.9
  backs_to_wall: true

armchair:
  number: 8
  size: [0.85, 0.85, 0.88]
  min_size: [0.55, 0.55, 0.6]
  max_size: [1.2, 1.2, 1.25]
  mass: 22
  supports: [floor]
  offers: [seat]
  synonyms: [easy chair, recliner, lounge chair, accent chair, rocking chair]
  like: chair
  friction: 0.9

chair:
  number: 9
  size: [0.5, 0.46, 0.88]
  min_size: [0.36, 0.35, 0.65]
  max_size: [0.75, 0.7, 1.2]
  mass: 5.5
  supports: [floor]
  offers: [seat]
  synonyms: [dining chair, kitchen chair, folding chair, garden chair, seat]

office chair:
  number: 10
  size: [0.62, 0.62, 1.05]
  min_size: [0.48, 0.48, 0.75]
  max_size: [0.8, 0.8, 1.4]
  mass: 13
  supports: [floor]
  offers: [seat]
  synonyms: [desk chair, swivel chair, gaming chair]
  like: chair

stool:
  number: 11
  size: [0.38, 0.38, 0.46]
  min_size: [0.26, 0.26, 0.25]
  max_size: [0.55, 0.55, 0.7]
  mass: 3.5
  supports: [floor]
  offers: [top]
  synonyms: [step stool, chair stool]
  has_front: false

bar stool:
  number: 12
  size: [0.4, 0.4, 0.76]
  min_size: [0.3, 0.3, 0.6]
  max_size: [0.6, 0.6, 1.2]
  mass: 6
  supports: [floor]
  offers: [top]
  synonyms: [counter stool]
  like: stool
  has_front: false

bench:
  number: 13
  size: [0.42, 1.3, 0.46]
  min_size: [0.28, 0.7, 0.35]
  max_size: [0.8, 2.6, 1.1]
  mass: 16
  supports: [floor]
  offers: [top]
  synonyms: [garden bench, park bench]
  like: stool
  stretch: 1.5

ottoman:
  number: 14
  size: [0.55, 0.55, 0.42]
  min_size: [0.3, 0.3, 0.22]
  max_size: [1, 1.3, 0.55]
  mass: 8
  supports: [floor]
  offers: [top]
  synonyms: [pouf, pouffe, footstool, footrest, bean bag]
  like: stool
  friction: 0.9
  has_front: false

table:
  number: 15
  size: [0.8, 1.3, 0.75]
  min_size: [0.4, 0.45, 0.35]
  max_size: [1.6, 3.2, 1.1]
  mass: 24
  supports: [floor]
  offers: [top]
  stretch: 1.5
  has_front: false

dining table:
  number: 16
  size: [0.92, 1.7, 0.75]
  min_size: [0.65, 0.7, 0.68]
  max_size: [1.5, 3.6, 0.85]
  mass: 34
  supports: [floor]
  offers: [top]
  synonyms: [kitchen table, garden table, picnic table]
  like: table
  stretch: 1.5
  has_front: false

round table:
  number: 17
  size: [1.05, 1.05, 0.75]
  min_size: [0.4, 0.4, 0.4]
  max_size: [1.8, 1.8, 1.1]
  mass: 22
  supports: [floor]
  offers: [top]
  synonyms: [bistro table, cafe table, bar table]
  like: table
  has_front: false

coffee table:
  number: 18
  size: [0.6, 1.1, 0.42]
  min_size: [0.4, 0.45, 0.2]
  max_size: [1.3, 1.7, 0.58]
  mass: 15
  supports: [floor]
  offers: [top, shelves]
  synonyms: [low table, cocktail table]
  like: table
  stretch: 1.5
  has_front: false

side table:
  number: 19
  size: [0.45, 0.45, 0.55]
  min_size: [0.28, 0.28, 0.35]
  max_size: [0.75, 0.8, 0.8]
  mass: 6
  supports: [floor]
  offers: [top, shelves]
  synonyms: [end table, accent table, plant stand]
  like: table
  has_front: false

console table:
  number: 20
  size: [0.36, 1.15, 0.8]
  min_size: [0.22, 0.6, 0.65]
  max_size: [0.55, 2, 1]
  mass: 14
  supports: [floor]
  offers: [top, shelves]
  synonyms: [hall table, dressing table, vanity table]
  like: table
  stretch: 1.5
  backs_to_wall: true

conference table:
  number: 21
  size: [1.2, 2.8, 0.75]
  min_size: [0.9, 1.6, 0.7]
  max_size: [2, 6, 0.8]
  mass: 75
  supports: [floor]
  offers: [top]
  synonyms: [meeting table]
  like: dining table
  stretch: 1.5
  has_front: false

desk:
  number: 22
  size: [0.68, 1.35, 0.75]
  min_size: [0.4, 0.7, 0.62]
  max_size: [1.1, 2.4, 0.95]
  mass: 28
  supports: [floor]
  offers: [top, shelves]
  synonyms: [writing desk, computer desk, office desk, school desk, workstation]
  like: table
  stretch: 1.5
  backs_to_wall: true

workbench:
  number: 23
  size: [0.72, 1.6, 0.9]
  min_size: [0.5, 0.9, 0.75]
  max_size: [1.1, 3, 1.1]
  mass: 55
  supports: [floor]
  offers: [top, shelves]
  synonyms: [work table, lab bench, packing table]
  like: desk
  backs_to_wall: true

nightstand:
  number: 24
  size: [0.42, 0.48, 0.55]
  min_size: [0.26, 0.28, 0.35]
  max_size: [0.62, 0.8, 0.8]
  mass: 13
  supports: [floor]
  offers: [top, inside]
  synonyms: [bedside table, bedside cabinet, night table]
  like: cabinet
  backs_to_wall: true

wardrobe:
  number: 25
  size: [0.6, 1.2, 2.05]
  min_size: [0.4, 0.6, 1.5]
  max_size: [0.8, 3.2, 2.6]
  mass: 80
  supports: [floor]
  offers: [top, inside]
  synonyms: [closet, armoire]
  like: cabinet
  backs_to_wall: true

dresser:
  number: 26
  size: [0.48, 1.1, 0.85]
  min_size: [0.3, 0.4, 0.55]
  max_size: [0.65, 2, 1.5]
  mass: 42
  supports: [floor]
  offers: [top, inside]
  synonyms: [chest of drawers, drawers, drawer unit, commode, bureau]
  like: cabinet
  backs_to_wall: true

cabinet:
  number: 27
  size: [0.45, 0.85, 0.9]
  min_size: [0.25, 0.3, 0.4]
  max_size: [0.75, 2.4, 2.3]
  mass: 34
  supports: [floor, wall]
  offers: [top, inside]
  synonyms: [cupboard, storage cabinet, display cabinet, hutch, pantry]
  backs_to_wall: true

sideboard:
  number: 28
  size: [0.45, 1.6, 0.8]
  min_size: [0.32, 0.9, 0.55]
  max_size: [0.6, 2.6, 1.1]
  mass: 52
  supports: [floor]
  offers: [top, inside]
  synonyms: [credenza, buffet]
  like: cabinet
  backs_to_wall: true

tv stand:
  number: 29
  size: [0.42, 1.5, 0.48]
  min_size: [0.28, 0.7, 0.25]
  max_size: [0.7, 3, 0.8]
  mass: 28
  supports: [floor, wall]
  offers: [top, shelves, inside]
  synonyms: [tv unit, tv cabinet, media console, tv bench, entertainment center]
  like: cabinet
  backs_to_wall: true

filing cabinet:
  number: 30
  size: [0.58, 0.44, 1]
  min_size: [0.38, 0.34, 0.5]
  max_size: [0.75, 1, 1.5]
  mass: 32
  supports: [floor]
  offers: [top, inside]
  synonyms: [file cabinet]
  like: dresser
  backs_to_wall: true

locker:
  number: 31
  size: [0.5, 0.4, 1.8]
  min_size: [0.3, 0.28, 0.9]
  max_size: [0.6, 1.8, 2.1]
  mass: 30
  supports: [floor]
  offers: [top, inside]
  like: wardrobe
  backs_to_wall: true

bookcase:
  number: 32
  size: [0.32, 0.85, 1.9]
  min_size: [0.16, 0.35, 0.7]
  max_size: [0.5, 3, 2.6]
  mass: 36
  supports: [floor]
  offers: [top, shelves]
  synonyms: [bookshelf]
  like: shelf
  stretch: 1.5
  backs_to_wall: true

shelf:
  number: 33
  size: [0.38, 0.9, 1.5]
  min_size: [0.18, 0.35, 0.45]
  max_size: [0.7, 3, 2.5]
  mass: 22
  supports: [floor, wall]
  offers: [top, shelves]
  synonyms: [shelving, shelving unit, shelf unit, storage rack, rack]
  like: bookcase
  stretch: 1.5
  backs_to_wall: true

wall shelf:
  number: 34
  size: [0.24, 0.8, 0.16]
  min_size: [0.1, 0.25, 0.02]
  max_size: [0.42, 2.2, 1]
  mass: 3
  supports: [wall]
  offers: [top, shelves]
  synonyms: [floating shelf]
  like: shelf
  stretch: 1.5
  backs_to_wall: true

shoe rack:
  number: 35
  size: [0.3, 0.8, 0.55]
  min_size: [0.2, 0.4, 0.25]
  max_size: [0.42, 1.3, 1.2]
  mass: 6
  supports: [floor]
  offers: [top, shelves]
  synonyms: [shoe cabinet]
  like: shelf
  backs_to_wall: true

coat rack:
  number: 36
  size: [0.45, 0.45, 1.75]
  min_size: [0.25, 0.25, 1.3]
  max_size: [0.7, 1.6, 2]
  mass: 6
  supports: [floor]
  synonyms: [coat stand, hat stand, clothes rack]
  has_front: false

chest:
  number: 37
  size: [0.48, 0.9, 0.5]
  min_size: [0.3, 0.45, 0.28]
  max_size: [0.7, 1.4, 0.8]
  mass: 18
  supports: [floor]
  offers: [top]
  synonyms: [trunk, toy box, blanket box]
  like: crate

tv:
  number: 38
  size: [0.2, 1.15, 0.73]
  min_size: [0.03, 0.5, 0.33]
  max_size: [0.55, 2, 1.25]
  mass: 12
  supports: [surface, wall, floor]
  synonyms: [television, tv set, flat screen]
  like: monitor

monitor:
  number: 39
  size: [0.19, 0.56, 0.45]
  min_size: [0.04, 0.33, 0.28]
  max_size: [0.42, 1.2, 0.65]
  mass: 4.5
  supports: [surface, wall]
  synonyms: [computer monitor, screen, display]
  like: tv

floor lamp:
  number: 40
  size: [0.38, 0.38, 1.6]
  min_size: [0.2, 0.2, 1.05]
  max_size: [0.9, 0.9, 2.15]
  mass: 6
  supports: [floor]
  synonyms: [standing lamp, standard lamp]
  like: table lamp
  has_front: false

table lamp:
  number: 41
  size: [0.26, 0.26, 0.48]
  min_size: [0.1, 0.1, 0.2]
  max_size: [0.55, 0.55, 0.85]
  mass: 1.8
  supports: [surface, floor]
  synonyms: [lamp, desk lamp, bedside lamp, reading lamp]
  like: floor lamp
  has_front: false

ceiling lamp:
  number: 42
  size: [0.42, 0.42, 0.45]
  min_size: [0.08, 0.08, 0.03]
  max_size: [1.3, 1.5, 1.3]
  mass: 2.5
  supports: [ceiling]
  synonyms: [pendant lamp, pendant light, chandelier, ceiling light, hanging lamp]
  has_front: false

wall lamp:
  number: 43
  size: [0.16, 0.2, 0.26]
  min_size: [0.05, 0.06, 0.06]
  max_size: [0.5, 0.7, 0.6]
  mass: 1
  supports: [wall]
  synonyms: [sconce, wall light]
  backs_to_wall: true

ceiling fan:
  number: 44
  size: [1.1, 1.1, 0.38]
  min_size: [0.7, 0.7, 0.2]
  max_size: [1.6, 1.6, 0.7]
  mass: 7
  supports: [ceiling]
  like: ceiling lamp
  stretch: 1.12
  has_front: false

plant:
  number: 45
  size: [0.5, 0.5, 1]
  min_size: [0.1, 0.1, 0.12]
  max_size: [1.4, 1.4, 2.6]
  mass: 8
  supports: [floor, surface]
  synonyms: [potted plant, houseplant, pot plant, indoor plant, cactus, flowers, flower]
  has_front: false

vase:
  number: 46
  size: [0.16, 0.16, 0.32]
  min_size: [0.06, 0.06, 0.1]
  max_size: [0.55, 0.55, 1.1]
  mass: 1.2
  supports: [surface, floor]
  synonyms: [urn, flower vase]
  friction: 0.5
  has_front: false

rug:
  number: 47
  size: [1.6, 2.3, 0.01]
  min_size: [0.35, 0.5, 0.002]
  max_size: [5, 6, 0.04]
  mass: 7
  supports: [floor]
  synonyms: [carpet, mat, doormat, bath mat, area rug]
  friction: 0.9
  stretch: 3
  has_front: false
  collides: false

fireplace:
  number: 48
  size: [0.42, 1.35, 1.12]
  min_size: [0.2, 0.6, 0.55]
  max_size: [0.9, 2.3, 2.6]
  mass: 120
  supports: [floor]
  offers: [top]
  synonyms: [hearth, wood stove, mantelpiece]
  backs_to_wall: true

radiator:
  number: 49
  size: [0.1, 0.8, 0.58]
  min_size: [0.05, 0.3, 0.25]
  max_size: [0.28, 2.2, 1.9]
  mass: 18
  supports: [wall, floor]
  offers: [top]
  synonyms: [heater, towel radiator]
  stretch: 1.5
  backs_to_wall: true

mirror:
  number: 50
  size: [0.03, 0.6, 0.9]
  min_size: [0.002, 0.2, 0.25]
  max_size: [0.5, 2.2, 2.2]
  mass: 6
  supports: [wall, floor]
  synonyms: [wall mirror]
  like: picture
  stretch: 3
  backs_to_wall: true

picture:
  number: 51
  size: [0.03, 0.7, 0.55]
  min_size: [0.002, 0.15, 0.15]
  max_size: [0.1, 2.4, 1.8]
  mass: 2
  supports: [wall]
  synonyms: [painting, poster, artwork, wall art, print, canvas]
  stretch: 3
  backs_to_wall: true

photo frame:
  number: 52
  size: [0.08, 0.16, 0.2]
  min_size: [0.03, 0.08, 0.08]
  max_size: [0.2, 0.35, 0.4]
  mass: 0.35
  supports: [surface]
  synonyms: [picture frame, photo, standing picture frame]

clock:
  number: 53
  size: [0.05, 0.32, 0.32]
  min_size: [0.02, 0.12, 0.12]
  max_size: [0.4, 0.9, 2.2]
  mass: 0.9
  supports: [wall, surface, floor]
  synonyms: [wall clock]
  stretch: 1.12
  backs_to_wall: true

alarm clock:
  number: 54
  size: [0.07, 0.12, 0.11]
  min_size: [0.04, 0.06, 0.04]
  max_size: [0.15, 0.25, 0.22]
  mass: 0.25
  supports: [surface]
  like: clock

curtain:
  number: 55
  size: [0.12, 1.4, 2.1]
  min_size: [0.02, 0.3, 0.5]
  max_size: [0.3, 5, 3.2]
  mass: 3
  supports: [wall]
  synonyms: [drapes, blind]
  stretch: 3
  backs_to_wall: true

whiteboard:
  number: 56
  size: [0.04, 1.6, 1.05]
  min_size: [0.01, 0.5, 0.4]
  max_size: [0.7, 4, 2.1]
  mass: 10
  supports: [wall, floor]
  synonyms: [blackboard, chalkboard, notice board, bulletin board]
  like: picture
  stretch: 3
  backs_to_wall: true

piano:
  number: 57
  size: [0.55, 1.45, 1.15]
  min_size: [0.3, 1.1, 0.7]
  max_size: [2.3, 1.65, 1.9]
  mass: 150
  supports: [floor]
  offers: [top]
  synonyms: [upright piano, grand piano, digital piano]
  backs_to_wall: true

kitchen cabinet:
  number: 58
  size: [0.6, 0.6, 0.9]
  min_size: [0.35, 0.25, 0.7]
  max_size: [0.9, 1.3, 1.25]
  mass: 32
  supports: [floor]
  offers: [top, inside]
  synonyms: [base cabinet, kitchen unit, base unit, lower cabinet]
  like: cabinet
  backs_to_wall: true

wall cabinet:
  number: 59
  size: [0.34, 0.6, 0.72]
  min_size: [0.15, 0.25, 0.3]
  max_size: [0.55, 2.6, 1.1]
  mass: 17
  supports: [wall]
  offers: [top, inside]
  synonyms: [upper cabinet, wall unit, medicine cabinet, wall cupboard]
  like: cabinet
  backs_to_wall: true

counter:
  number: 60
  size: [0.62, 2.4, 0.9]
  min_size: [0.4, 0.6, 0.75]
  max_size: [0.9, 6, 1.2]
  mass: 115
  supports: [floor]
  offers: [top, inside]
  synonyms: [kitchen counter, countertop, worktop]
  like: kitchen cabinet
  stretch: 1.5
  backs_to_wall: true

kitchen island:
  number: 61
  size: [0.95, 1.7, 0.92]
  min_size: [0.6, 0.8, 0.8]
  max_size: [1.4, 3.4, 1.15]
  mass: 110
  supports: [floor]
  offers: [top, inside]
  synonyms: [island, breakfast bar]
  like: counter

kitchen sink:
  number: 62
  size: [0.62, 1, 1.1]
  min_size: [0.45, 0.45, 0.8]
  max_size: [0.8, 1.8, 1.35]
  mass: 42
  supports: [floor]
  offers: [top, inside]
  synonyms: [sink cabinet, sink unit]
  like: kitchen cabinet
  backs_to_wall: true

stove:
  number: 63
  size: [0.62, 0.6, 0.9]
  min_size: [0.5, 0.45, 0.8]
  max_size: [0.8, 1.25, 1.25]
  mass: 52
  supports: [floor]
  offers: [top, inside]
  synonyms: [cooker, range, kitchen stove]
  like: oven
  backs_to_wall: true

cooktop:
  number: 64
  size: [0.51, 0.58, 0.04]
  min_size: [0.28, 0.28, 0.005]
  max_size: [0.62, 0.95, 0.14]
  mass: 9
  supports: [surface]
  synonyms: [hob, hot plate]

oven:
  number: 65
  size: [0.58, 0.6, 0.6]
  min_size: [0.35, 0.42, 0.3]
  max_size: [0.72, 0.92, 1.5]
  mass: 34
  supports: [floor, surface]
  offers: [top, inside]
  synonyms: [built-in oven]
  like: stove
  backs_to_wall: true

range hood:
  number: 66
  size: [0.48, 0.6, 0.6]
  min_size: [0.28, 0.48, 0.08]
  max_size: [0.65, 1.25, 1.3]
  mass: 12
  supports: [wall, ceiling]
  synonyms: [extractor hood, cooker hood, hood]
  backs_to_wall: true

refrigerator:
  number: 67
  size: [0.68, 0.65, 1.8]
  min_size: [0.45, 0.45, 0.5]
  max_size: [0.92, 1.25, 2.15]
  mass: 70
  supports: [floor]
  offers: [top, inside]
  synonyms: [fridge, freezer, fridge freezer]
  backs_to_wall: true

dishwasher:
  number: 68
  size: [0.6, 0.6, 0.85]
  min_size: [0.52, 0.44, 0.78]
  max_size: [0.68, 0.65, 0.92]
  mass: 42
  supports: [floor]
  offers: [top, inside]
  backs_to_wall: true

washing machine:
  number: 69
  size: [0.6, 0.6, 0.85]
  min_size: [0.42, 0.4, 0.65]
  max_size: [0.8, 0.75, 1.1]
  mass: 66
  supports: [floor, surface]
  offers: [top]
  synonyms: [washer]
  backs_to_wall: true

dryer:
  number: 70
  size: [0.6, 0.6, 0.85]
  min_size: [0.48, 0.5, 0.65]
  max_size: [0.8, 0.75, 1.1]
  mass: 38
  supports: [floor, surface]
  offers: [top]
  synonyms: [tumble dryer, clothes dryer]
  like: washing machine
  backs_to_wall: true

microwave:
  number: 71
  size: [0.38, 0.5, 0.29]
  min_size: [0.28, 0.4, 0.22]
  max_size: [0.55, 0.8, 0.45]
  mass: 12
  supports: [surface, wall]
  offers: [top, inside]
  synonyms: [microwave oven]

toilet:
  number: 72
  size: [0.68, 0.38, 0.78]
  min_size: [0.45, 0.32, 0.36]
  max_size: [0.85, 0.55, 1.05]
  mass: 34
  supports: [floor, wall]
  synonyms: [wc, lavatory]
  friction: 0.5
  backs_to_wall: true

bidet:
  number: 73
  size: [0.55, 0.37, 0.42]
  min_size: [0.45, 0.3, 0.25]
  max_size: [0.7, 0.45, 0.6]
  mass: 22
  supports: [floor, wall]
  like: toilet
  backs_to_wall: true

urinal:
  number: 74
  size: [0.34, 0.38, 0.62]
  min_size: [0.25, 0.28, 0.4]
  max_size: [0.5, 0.55, 1.2]
  mass: 16
  supports: [wall]
  backs_to_wall: true

bathtub:
  number: 75
  size: [0.75, 1.7, 0.58]
  min_size: [0.62, 1.15, 0.4]
  max_size: [1.6, 2.1, 0.9]
  mass: 48
  supports: [floor]
  synonyms: [bath, tub]
  friction: 0.5
  backs_to_wall: true

shower:
  number: 76
  size: [0.9, 0.9, 2.05]
  min_size: [0.7, 0.7, 1.8]
  max_size: [1.3, 1.8, 2.4]
  mass: 55
  supports: [floor]
  synonyms: [shower cabin, shower stall, shower enclosure]
  backs_to_wall: true

washbasin:
  number: 77
  size: [0.45, 0.56, 0.95]
  min_size: [0.25, 0.32, 0.12]
  max_size: [0.65, 1.3, 1.15]
  mass: 22
  supports: [floor, wall, surface]
  synonyms: [sink, basin, bathroom sink, pedestal sink]
  like: vanity
  friction: 0.5
  backs_to_wall: true

vanity:
  number: 78
  size: [0.48, 0.8, 0.97]
  min_size: [0.35, 0.4, 0.7]
  max_size: [0.68, 1.9, 1.15]
  mass: 38
  supports: [floor, wall]
  offers: [top, inside]
  synonyms: [bathroom vanity, vanity unit, bathroom cabinet]
  like: washbasin
  backs_to_wall: true

towel rack:
  number: 79
  size: [0.1, 0.6, 0.45]
  min_size: [0.04, 0.2, 0.03]
  max_size: [0.45, 1.1, 1.3]
  mass: 1.5
  supports: [wall, floor]
  synonyms: [towel rail, towel bar, towel holder]
  backs_to_wall: true

towel:
  number: 80
  size: [0.22, 0.32, 0.06]
  min_size: [0.02, 0.14, 0.02]
  max_size: [0.5, 0.8, 1.2]
  mass: 0.4
  supports: [surface, wall]
  synonyms: [hand towel, bath towel]
  friction: 0.9
  has_front: false

toilet paper:
  number: 81
  size: [0.11, 0.11, 0.1]
  min_size: [0.08, 0.08, 0.08]
  max_size: [0.2, 0.25, 0.3]
  mass: 0.15
  supports: [surface, floor, wall]
  synonyms: [toilet roll, paper towel]
  has_front: false

soap dispenser:
  number: 82
  size: [0.07, 0.07, 0.17]
  min_size: [0.04, 0.04, 0.08]
  max_size: [0.14, 0.14, 0.3]
  mass: 0.3
  supports: [surface, wall]
  synonyms: [soap]
  like: bottle
  has_front: false

trash can:
  number: 83
  size: [0.3, 0.3, 0.42]
  min_size: [0.16, 0.16, 0.2]
  max_size: [0.85, 0.8, 1.2]
  mass: 2
  supports: [floor]
  synonyms: [bin, trash bin, waste bin, wastebasket, garbage can, dustbin, recycling bin, trash, garbage]
  has_front: false

basket:
  number: 84
  size: [0.36, 0.46, 0.34]
  min_size: [0.12, 0.12, 0.06]
  max_size: [0.65, 0.8, 0.85]
  mass: 1.2
  supports: [floor, surface]
  offers: [inside]
  synonyms: [laundry basket, hamper]
  like: storage bin
  has_front: false

door:
  number: 85
  size: [0.06, 0.9, 2.05]
  min_size: [0.03, 0.55, 1.7]
  max_size: [0.35, 2, 2.6]
  mass: 24
  supports: [wall]
  synonyms: [room door]
  backs_to_wall: true

room divider:
  number: 86
  size: [0.3, 1.6, 1.75]
  min_size: [0.03, 0.6, 1]
  max_size: [0.8, 3, 2.2]
  mass: 14
  supports: [floor]
  synonyms: [partition, folding screen]

air conditioner:
  number: 87
  size: [0.22, 0.85, 0.3]
  min_size: [0.15, 0.3, 0.2]
  max_size: [0.5, 1.3, 1]
  mass: 11
  supports: [wall, floor]
  backs_to_wall: true

fan:
  number: 88
  size: [0.32, 0.4, 1.1]
  min_size: [0.12, 0.15, 0.2]
  max_size: [0.55, 0.6, 1.5]
  mass: 4
  supports: [floor, surface]
  stretch: 1.12

aquarium:
  number: 89
  size: [0.36, 0.8, 0.48]
  min_size: [0.18, 0.25, 0.18]
  max_size: [0.7, 2, 1.6]
  mass: 60
  supports: [surface, floor]
  synonyms: [fish tank]
  backs_to_wall: true

speaker:
  number: 90
  size: [0.24, 0.21, 0.38]
  min_size: [0.06, 0.06, 0.06]
  max_size: [0.55, 0.6, 1.3]
  mass: 5
  supports: [surface, floor, wall]
  synonyms: [loudspeaker, subwoofer]

radio:
  number: 91
  size: [0.16, 0.32, 0.18]
  min_size: [0.06, 0.12, 0.05]
  max_size: [0.45, 0.7, 0.45]
  mass: 2
  supports: [surface]
  synonyms: [stereo, hi-fi, amplifier, record player]

game console:
  number: 92
  size: [0.26, 0.3, 0.07]
  min_size: [0.1, 0.1, 0.03]
  max_size: [0.4, 0.45, 0.42]
  mass: 2.6
  supports: [surface]
  synonyms: [dvd player, set-top box, router]

computer:
  number: 93
  size: [0.44, 0.2, 0.44]
  min_size: [0.12, 0.08, 0.04]
  max_size: [0.62, 0.6, 0.65]
  mass: 8
  supports: [floor, surface]
  synonyms: [pc, desktop computer, computer tower]

laptop:
  number: 94
  size: [0.25, 0.34, 0.23]
  min_size: [0.16, 0.24, 0.012]
  max_size: [0.42, 0.45, 0.33]
  mass: 1.6
  supports: [surface]
  synonyms: [notebook computer]

keyboard:
  number: 95
  size: [0.14, 0.43, 0.03]
  min_size: [0.09, 0.25, 0.008]
  max_size: [0.26, 0.55, 0.07]
  mass: 0.7
  supports: [surface]
  synonyms: [computer keyboard]

mouse:
  number: 96
  size: [0.11, 0.062, 0.038]
  min_size: [0.07, 0.04, 0.02]
  max_size: [0.14, 0.09, 0.06]
  mass: 0.1
  supports: [surface]
  synonyms: [computer mouse]

tablet:
  number: 97
  size: [0.17, 0.25, 0.008]
  min_size: [0.11, 0.17, 0.005]
  max_size: [0.24, 0.33, 0.2]
  mass: 0.5
  supports: [surface]
  has_front: false

phone:
  number: 98
  size: [0.15, 0.072, 0.009]
  min_size: [0.04, 0.04, 0.006]
  max_size: [0.26, 0.28, 0.22]
  mass: 0.2
  supports: [surface]
  synonyms: [cell phone, mobile phone, smartphone, telephone]
  has_front: false

remote control:
  number: 99
  size: [0.17, 0.046, 0.02]
  min_size: [0.03, 0.03, 0.008]
  max_size: [0.26, 0.2, 0.07]
  mass: 0.12
  supports: [surface]
  synonyms: [remote, game controller]
  has_front: false

camera:
  number: 100
  size: [0.1, 0.13, 0.09]
  min_size: [0.03, 0.05, 0.04]
  max_size: [0.3, 0.25, 0.25]
  mass: 0.6
  supports: [surface]
  synonyms: [webcam]

printer:
  number: 101
  size: [0.4, 0.45, 0.27]
  min_size: [0.22, 0.3, 0.1]
  max_size: [0.85, 1.2, 1.3]
  mass: 9
  supports: [surface, floor]
  offers: [top]
  synonyms: [copier, scanner, photocopier]

projector:
  number: 102
  size: [0.26, 0.32, 0.11]
  min_size: [0.12, 0.12, 0.05]
  max_size: [0.5, 0.55, 0.4]
  mass: 3
  supports: [surface, ceiling]

water dispenser:
  number: 103
  size: [0.34, 0.32, 1.25]
  min_size: [0.25, 0.24, 0.4]
  max_size: [0.5, 0.5, 1.6]
  mass: 26
  supports: [floor]
  synonyms: [water cooler]
  backs_to_wall: true

vending machine:
  number: 104
  size: [0.82, 0.95, 1.83]
  min_size: [0.5, 0.55, 1.4]
  max_size: [1.05, 1.4, 2.1]
  mass: 280
  supports: [floor]
  backs_to_wall: true

server rack:
  number: 105
  size: [0.95, 0.6, 1.95]
  min_size: [0.45, 0.5, 0.55]
  max_size: [1.25, 0.85, 2.3]
  mass: 140
  supports: [floor]
  like: locker
  backs_to_wall: true

safe:
  number: 106
  size: [0.42, 0.45, 0.55]
  min_size: [0.2, 0.25, 0.18]
  max_size: [0.8, 0.9, 1.7]
  mass: 55
  supports: [floor, surface]
  offers: [top]
  backs_to_wall: true

book:
  number: 107
  size: [0.15, 0.22, 0.03]
  min_size: [0.02, 0.015, 0.006]
  max_size: [0.35, 0.35, 0.35]
  mass: 0.5
  supports: [surface]
  synonyms: [notebook, magazine, textbook]
  stretch: 3
  has_front: false

books:
  number: 108
  size: [0.17, 0.35, 0.23]
  min_size: [0.1, 0.08, 0.06]
  max_size: [0.35, 1, 0.38]
  mass: 5
  supports: [surface]
  synonyms: [row of books, stack of books, book set]
  like: book

binder:
  number: 109
  size: [0.28, 0.07, 0.32]
  min_size: [0.2, 0.025, 0.02]
  max_size: [0.34, 0.34, 0.36]
  mass: 0.9
  supports: [surface]
  synonyms: [folder, ring binder]
  like: book

pen:
  number: 110
  size: [0.14, 0.012, 0.012]
  min_size: [0.008, 0.008, 0.006]
  max_size: [0.2, 0.2, 0.2]
  mass: 0.015
  supports: [surface]
  synonyms: [pencil, marker]
  has_front: false

pen holder:
  number: 111
  size: [0.08, 0.08, 0.13]
  min_size: [0.05, 0.05, 0.07]
  max_size: [0.16, 0.22, 0.24]
  mass: 0.2
  supports: [surface]
  synonyms: [pencil cup, desk organizer]
  like: cup
  has_front: false

stapler:
  number: 112
  size: [0.15, 0.04, 0.06]
  min_size: [0.03, 0.025, 0.03]
  max_size: [0.22, 0.2, 0.12]
  mass: 0.25
  supports: [surface]
  synonyms: [hole punch]
  has_front: false

mug:
  number: 113
  size: [0.085, 0.115, 0.095]
  min_size: [0.06, 0.06, 0.06]
  max_size: [0.15, 0.16, 0.15]
  mass: 0.33
  supports: [surface]
  synonyms: [coffee mug]
  like: cup
  friction: 0.5
  stretch: 1.12
  has_front: false

cup:
  number: 114
  size: [0.08, 0.08, 0.085]
  min_size: [0.05, 0.05, 0.04]
  max_size: [0.17, 0.17, 0.16]
  mass: 0.18
  supports: [surface]
  synonyms: [teacup, coffee cup]
  like: mug
  friction: 0.5
  stretch: 1.12
  has_front: false

glass:
  number: 115
  size: [0.07, 0.07, 0.13]
  min_size: [0.04, 0.04, 0.05]
  max_size: [0.12, 0.12, 0.26]
  mass: 0.22
  supports: [surface]
  synonyms: [wine glass, tumbler, drinking glass]
  like: cup
  friction: 0.5
  has_front: false

bottle:
  number: 116
  size: [0.075, 0.075, 0.28]
  min_size: [0.03, 0.03, 0.08]
  max_size: [0.16, 0.16, 0.42]
  mass: 0.8
  supports: [surface, floor]
  synonyms: [wine bottle, water bottle, shampoo]
  friction: 0.5
  has_front: false

can:
  number: 117
  size: [0.066, 0.066, 0.12]
  min_size: [0.045, 0.045, 0.03]
  max_size: [0.18, 0.18, 0.22]
  mass: 0.36
  supports: [surface]
  synonyms: [tin, soda can, tin can]
  like: jar
  friction: 0.5
  has_front: false

jar:
  number: 118
  size: [0.09, 0.09, 0.14]
  min_size: [0.04, 0.04, 0.04]
  max_size: [0.22, 0.22, 0.32]
  mass: 0.5
  supports: [surface]
  synonyms: [canister, salt shaker]
  like: can
  friction: 0.5
  has_front: false

plate:
  number: 119
  size: [0.25, 0.25, 0.022]
  min_size: [0.13, 0.13, 0.008]
  max_size: [0.4, 0.4, 0.06]
  mass: 0.5
  supports: [surface]
  offers: [top]
  synonyms: [dish, saucer]
  friction: 0.5
  stretch: 1.12
  has_front: false

bowl:
  number: 120
  size: [0.17, 0.17, 0.075]
  min_size: [0.08, 0.08, 0.035]
  max_size: [0.42, 0.42, 0.22]
  mass: 0.4
  supports: [surface]
  synonyms: [fruit bowl, salad bowl]
  friction: 0.5
  stretch: 1.12
  has_front: false

cutlery:
  number: 121
  size: [0.19, 0.028, 0.012]
  min_size: [0.012, 0.012, 0.003]
  max_size: [0.36, 0.36, 0.05]
  mass: 0.05
  supports: [surface]
  synonyms: [fork, knife, spoon, utensil]
  friction: 0.5
  has_front: false

pot:
  number: 122
  size: [0.23, 0.3, 0.15]
  min_size: [0.12, 0.12, 0.07]
  max_size: [0.45, 0.5, 0.35]
  mass: 1.6
  supports: [surface]
  synonyms: [saucepan, cooking pot, casserole]
  friction: 0.5
  has_front: false

pan:
  number: 123
  size: [0.27, 0.45, 0.055]
  min_size: [0.16, 0.16, 0.025]
  max_size: [0.55, 0.55, 0.16]
  mass: 1.1
  supports: [surface]
  synonyms: [frying pan, skillet, wok]
  like: pot
  friction: 0.5
  has_front: false

kettle:
  number: 124
  size: [0.16, 0.22, 0.23]
  min_size: [0.12, 0.12, 0.11]
  max_size: [0.3, 0.3, 0.33]
  mass: 1.1
  supports: [surface]
  synonyms: [teapot, jug, pitcher, coffee pot]
  has_front: false

toaster:
  number: 125
  size: [0.18, 0.29, 0.19]
  min_size: [0.12, 0.14, 0.13]
  max_size: [0.36, 0.45, 0.28]
  mass: 1.7
  supports: [surface]

coffee machine:
  number: 126
  size: [0.32, 0.22, 0.35]
  min_size: [0.15, 0.12, 0.2]
  max_size: [0.55, 0.75, 0.6]
  mass: 4.5
  supports: [surface]
  synonyms: [coffee maker, espresso machine]

blender:
  number: 127
  size: [0.18, 0.18, 0.39]
  min_size: [0.1, 0.1, 0.2]
  max_size: [0.4, 0.4, 0.52]
  mass: 2.8
  supports: [surface]
  synonyms: [mixer, food processor]

cutting board:
  number: 128
  size: [0.25, 0.37, 0.02]
  min_size: [0.14, 0.18, 0.006]
  max_size: [0.42, 0.6, 0.05]
  mass: 0.9
  supports: [surface]
  offers: [top]
  synonyms: [chopping board]
  like: tray
  has_front: false

tray:
  number: 129
  size: [0.3, 0.42, 0.04]
  min_size: [0.14, 0.2, 0.012]
  max_size: [0.48, 0.65, 0.12]
  mass: 0.5
  supports: [surface]
  offers: [top]
  like: cutting board
  has_front: false

fruit:
  number: 130
  size: [0.08, 0.08, 0.08]
  min_size: [0.03, 0.03, 0.025]
  max_size: [0.32, 0.32, 0.32]
  mass: 0.17
  supports: [surface]
  synonyms: [apple, orange, banana, pear, lemon, vegetable, tomato]
  stretch: 1.12
  has_front: false

food:
  number: 131
  size: [0.16, 0.2, 0.08]
  min_size: [0.03, 0.03, 0.015]
  max_size: [0.5, 0.6, 0.35]
  mass: 0.4
  supports: [surface]
  synonyms: [bread, cake, pizza, cheese, sandwich]
  has_front: false

carton:
  number: 132
  size: [0.07, 0.19, 0.28]
  min_size: [0.03, 0.05, 0.06]
  max_size: [0.16, 0.32, 0.4]
  mass: 0.5
  supports: [surface]
  synonyms: [cereal box, milk carton, juice carton]
  like: box

candle:
  number: 133
  size: [0.07, 0.07, 0.16]
  min_size: [0.02, 0.02, 0.03]
  max_size: [0.35, 0.45, 0.65]
  mass: 0.3
  supports: [surface]
  synonyms: [candlestick, candle holder, lantern]
  has_front: false

sculpture:
  number: 134
  size: [0.18, 0.18, 0.34]
  min_size: [0.04, 0.04, 0.05]
  max_size: [1, 1, 2.2]
  mass: 2.2
  supports: [surface, floor]
  synonyms: [statue, figurine, ornament, bust, trophy, globe]
  stretch: 1.12

pillow:
  number: 135
  size: [0.4, 0.55, 0.14]
  min_size: [0.1, 0.25, 0.06]
  max_size: [0.7, 0.9, 0.6]
  mass: 0.7
  supports: [surface, floor]
  synonyms: [cushion, throw pillow]
  friction: 0.9
  has_front: false

toy:
  number: 136
  size: [0.18, 0.2, 0.2]
  min_size: [0.03, 0.03, 0.02]
  max_size: [1, 1.1, 1]
  mass: 0.35
  supports: [surface, floor]
  synonyms: [teddy bear, doll, toy car, stuffed animal, board game]
  stretch: 1.12

ball:
  number: 137
  size: [0.22, 0.22, 0.22]
  min_size: [0.035, 0.035, 0.035]
  max_size: [0.75, 0.75, 0.75]
  mass: 0.42
  supports: [floor, surface]
  synonyms: [football, basketball]
  friction: 0.9
  stretch: 1.12
  has_front: false

shoes:
  number: 138
  size: [0.28, 0.21, 0.11]
  min_size: [0.14, 0.07, 0.04]
  max_size: [0.38, 0.36, 0.48]
  mass: 0.8
  supports: [floor, surface]
  synonyms: [shoe, boots, slippers, sneakers]
  friction: 0.9

clothes:
  number: 139
  size: [0.28, 0.34, 0.08]
  min_size: [0.03, 0.12, 0.02]
  max_size: [0.65, 0.8, 1.5]
  mass: 0.6
  supports: [surface, floor, wall]
  synonyms: [shirt, jacket, hat, blanket]
  friction: 0.9
  has_front: false

bag:
  number: 140
  size: [0.2, 0.34, 0.42]
  min_size: [0.07, 0.14, 0.12]
  max_size: [0.5, 0.75, 0.7]
  mass: 1.6
  supports: [floor, surface]
  synonyms: [backpack, handbag, briefcase]
  friction: 0.9

suitcase:
  number: 141
  size: [0.26, 0.45, 0.68]
  min_size: [0.14, 0.28, 0.16]
  max_size: [0.6, 0.85, 1.1]
  mass: 5
  supports: [floor, surface]
  synonyms: [luggage]

guitar:
  number: 142
  size: [0.3, 0.38, 1.02]
  min_size: [0.05, 0.18, 0.5]
  max_size: [0.55, 0.55, 1.3]
  mass: 3.2
  supports: [floor, wall]
  synonyms: [violin, cello]
  stretch: 1.12

drum:
  number: 143
  size: [0.5, 0.5, 0.6]
  min_size: [0.2, 0.2, 0.12]
  max_size: [1.8, 2.2, 1.5]
  mass: 6
  supports: [floor]
  synonyms: [drum kit]

vacuum cleaner:
  number: 144
  size: [0.34, 0.3, 1.05]
  min_size: [0.2, 0.2, 0.07]
  max_size: [0.9, 0.7, 1.3]
  mass: 5.5
  supports: [floor]
  synonyms: [hoover]

ironing board:
  number: 145
  size: [0.38, 1.3, 0.88]
  min_size: [0.3, 0.9, 0.7]
  max_size: [0.55, 1.65, 1.1]
  mass: 5.5
  supports: [floor]
  offers: [top]
  synonyms: [drying rack]
  has_front: false

iron:
  number: 146
  size: [0.26, 0.12, 0.15]
  min_size: [0.1, 0.09, 0.1]
  max_size: [0.33, 0.3, 0.3]
  mass: 1.2
  supports: [surface]

bucket:
  number: 147
  size: [0.29, 0.29, 0.28]
  min_size: [0.15, 0.15, 0.14]
  max_size: [0.6, 0.6, 0.5]
  mass: 0.7
  supports: [floor, surface]
  synonyms: [pail, watering can]
  like: trash can
  has_front: false

broom:
  number: 148
  size: [0.1, 0.3, 1.3]
  min_size: [0.04, 0.1, 0.8]
  max_size: [0.4, 0.6, 1.7]
  mass: 0.7
  supports: [wall, floor]
  synonyms: [mop, rake, shovel]

treadmill:
  number: 149
  size: [1.75, 0.8, 1.35]
  min_size: [1.2, 0.55, 1]
  max_size: [2.3, 1.05, 1.75]
  mass: 80
  supports: [floor]

exercise bike:
  number: 150
  size: [1.1, 0.54, 1.2]
  min_size: [0.75, 0.4, 0.9]
  max_size: [2.3, 0.85, 1.8]
  mass: 36
  supports: [floor]
  synonyms: [rowing machine, gym machine, weight bench]

dumbbell:
  number: 151
  size: [0.12, 0.32, 0.12]
  min_size: [0.05, 0.14, 0.05]
  max_size: [0.5, 2.2, 0.5]
  mass: 8
  supports: [floor, surface]
  synonyms: [barbell, kettlebell]
  has_front: false

game table:
  number: 152
  size: [1.3, 2.3, 0.82]
  min_size: [0.6, 1, 0.65]
  max_size: [1.9, 3.7, 1.1]
  mass: 110
  supports: [floor]
  offers: [top]
  synonyms: [pool table, billiard table, foosball table, ping pong table]
  like: table
  has_front: false

bicycle:
  number: 153
  size: [1.72, 0.58, 1.02]
  min_size: [0.7, 0.3, 0.5]
  max_size: [2, 0.8, 1.25]
  mass: 13
  supports: [floor]
  synonyms: [bike, scooter, tricycle]
  stretch: 1.12

box:
  number: 154
  size: [0.32, 0.42, 0.3]
  min_size: [0.04, 0.04, 0.025]
  max_size: [1.2, 1.2, 1.2]
  mass: 3
  supports: [floor, surface]
  offers: [top]
  synonyms: [cardboard box, parcel, package]
  stretch: 3
  has_front: false

crate:
  number: 155
  size: [0.4, 0.6, 0.32]
  min_size: [0.18, 0.22, 0.12]
  max_size: [1.25, 1.4, 1.25]
  mass: 4
  supports: [floor, surface]
  offers: [top, inside]
  synonyms: [wooden crate]
  like: box
  has_front: false

storage bin:
  number: 156
  size: [0.3, 0.4, 0.22]
  min_size: [0.09, 0.09, 0.06]
  max_size: [0.8, 1.2, 0.8]
  mass: 1.1
  supports: [surface, floor]
  offers: [inside]
  synonyms: [tote, storage box, parts bin, container]
  like: crate
  has_front: false

pallet:
  number: 157
  size: [0.8, 1.2, 0.144]
  min_size: [0.55, 0.58, 0.1]
  max_size: [1.25, 1.3, 0.18]
  mass: 24
  supports: [floor, surface]
  offers: [top]
  has_front: false

pallet rack:
  number: 158
  size: [1.1, 2.8, 3.6]
  min_size: [0.7, 1.3, 1.8]
  max_size: [1.4, 4, 9]
  mass: 190
  supports: [floor]
  offers: [top, shelves]
  synonyms: [racking, warehouse rack]
  like: shelf
  backs_to_wall: true

pallet jack:
  number: 159
  size: [1.55, 0.55, 1.2]
  min_size: [1.1, 0.4, 0.9]
  max_size: [2, 0.75, 1.4]
  mass: 70
  supports: [floor]
  synonyms: [pallet truck]

cart:
  number: 160
  size: [0.85, 0.52, 0.95]
  min_size: [0.35, 0.35, 0.55]
  max_size: [1.4, 0.95, 1.8]
  mass: 16
  supports: [floor]
  offers: [top, shelves]
  synonyms: [trolley, utility cart, shopping cart, hand truck, wheelbarrow]

barrel:
  number: 161
  size: [0.58, 0.58, 0.88]
  min_size: [0.28, 0.28, 0.35]
  max_size: [0.9, 0.9, 1.25]
  mass: 22
  supports: [floor, surface]
  offers: [top]
  synonyms: [oil drum, keg]
  stretch: 1.12
  has_front: false

gas cylinder:
  number: 162
  size: [0.24, 0.24, 1.2]
  min_size: [0.12, 0.12, 0.3]
  max_size: [0.42, 0.42, 1.7]
  mass: 35
  supports: [floor]
  synonyms: [gas bottle]
  has_front: false

ladder:
  number: 163
  size: [0.85, 0.5, 1.6]
  min_size: [0.06, 0.33, 0.55]
  max_size: [1.7, 0.85, 4]
  mass: 8
  supports: [floor]
  synonyms: [stepladder]

toolbox:
  number: 164
  size: [0.22, 0.46, 0.22]
  min_size: [0.12, 0.24, 0.08]
  max_size: [0.6, 1.1, 1.1]
  mass: 4.5
  supports: [surface, floor]
  offers: [top]
  synonyms: [tool chest]
  like: box

tool:
  number: 165
  size: [0.26, 0.09, 0.035]
  min_size: [0.015, 0.015, 0.008]
  max_size: [0.7, 0.7, 0.35]
  mass: 0.6
  supports: [surface, wall]
  synonyms: [hammer, screwdriver, wrench, drill, pliers, saw, scissors]
  has_front: false

fire extinguisher:
  number: 166
  size: [0.16, 0.17, 0.52]
  min_size: [0.08, 0.08, 0.28]
  max_size: [0.32, 0.35, 0.85]
  mass: 8
  supports: [wall, floor]

traffic cone:
  number: 167
  size: [0.32, 0.32, 0.55]
  min_size: [0.18, 0.18, 0.28]
  max_size: [0.5, 0.5, 1]
  mass: 2
  supports: [floor]
  synonyms: [cone, safety cone, bollard]
  friction: 0.9
  has_front: false

sign:
  number: 168
  size: [0.03, 0.4, 0.3]
  min_size: [0.003, 0.1, 0.08]
  max_size: [0.6, 1.6, 2.6]
  mass: 1
  supports: [wall, floor]
  synonyms: [exit sign]
  like: picture
  stretch: 3
  backs_to_wall: true

checkout counter:
  number: 169
  size: [0.75, 1.8, 0.95]
  min_size: [0.5, 0.9, 0.8]
  max_size: [1.6, 3.5, 1.25]
  mass: 90
  supports: [floor]
  offers: [top, shelves]
  synonyms: [reception desk, shop counter, cash desk]
  like: counter

cash register:
  number: 170
  size: [0.4, 0.38, 0.3]
  min_size: [0.2, 0.2, 0.12]
  max_size: [0.52, 0.52, 0.55]
  mass: 7
  supports: [surface]
  synonyms: [till]

display shelf:
  number: 171
  size: [0.5, 1.2, 1.7]
  min_size: [0.3, 0.6, 0.9]
  max_size: [1.2, 3, 2.4]
  mass: 55
  supports: [floor]
  offers: [top, shelves]
  synonyms: [shop shelf, store shelf, gondola]
  like: shelf
  backs_to_wall: true

mannequin:
  number: 172
  size: [0.36, 0.48, 1.78]
  min_size: [0.22, 0.3, 0.7]
  max_size: [0.7, 0.8, 2]
  mass: 11
  supports: [floor]
  stretch: 1.12

lectern:
  number: 173
  size: [0.48, 0.6, 1.15]
  min_size: [0.3, 0.4, 0.95]
  max_size: [0.7, 0.9, 1.35]
  mass: 18
  supports: [floor]
  synonyms: [podium]

fume hood:
  number: 174
  size: [0.82, 1.5, 2.3]
  min_size: [0.6, 0.9, 1.9]
  max_size: [1, 2.4, 2.7]
  mass: 220
  supports: [floor]
  offers: [top, shelves]
  synonyms: [fume cupboard]
  backs_to_wall: true

microscope:
  number: 175
  size: [0.27, 0.19, 0.4]
  min_size: [0.14, 0.1, 0.22]
  max_size: [0.5, 0.4, 0.6]
  mass: 4.5
  supports: [surface]

beaker:
  number: 176
  size: [0.08, 0.08, 0.115]
  min_size: [0.03, 0.03, 0.045]
  max_size: [0.2, 0.2, 0.32]
  mass: 0.13
  supports: [surface]
  synonyms: [flask, test tube]
  like: glass
  friction: 0.5
  has_front: false

lab instrument:
  number: 177
  size: [0.36, 0.34, 0.26]
  min_size: [0.12, 0.12, 0.06]
  max_size: [0.8, 0.9, 0.8]
  mass: 11
  supports: [surface]
  offers: [top]
  synonyms: [centrifuge, oscilloscope, scale, balance]

hospital bed:
  number: 178
  size: [2.15, 1, 0.95]
  min_size: [1.8, 0.7, 0.55]
  max_size: [2.4, 1.2, 1.5]
  mass: 120
  supports: [floor]
  offers: [top]
  synonyms: [examination table]
  like: bed
  backs_to_wall: true

wheelchair:
  number: 179
  size: [1.05, 0.65, 0.92]
  min_size: [0.7, 0.5, 0.75]
  max_size: [1.25, 0.8, 1.3]
  mass: 16
  supports: [floor]

sun lounger:
  number: 180
  size: [1.9, 0.66, 0.6]
  min_size: [1, 0.5, 0.25]
  max_size: [2.2, 1, 1.1]
  mass: 13
  supports: [floor]
  offers: [seat]
  synonyms: [deck chair, chaise longue, hammock]
  like: bench

parasol:
  number: 181
  size: [2.4, 2.4, 2.35]
  min_size: [1.3, 1.3, 1.7]
  max_size: [4, 4, 3.1]
  mass: 26
  supports: [floor]
  synonyms: [patio umbrella, umbrella, sunshade]
  has_front: false

grill:
  number: 182
  size: [0.58, 1.1, 1.1]
  min_size: [0.35, 0.35, 0.4]
  max_size: [0.9, 1.8, 2.3]
  mass: 32
  supports: [floor]
  synonyms: [barbecue, bbq]

planter:
  number: 183
  size: [0.38, 0.8, 0.4]
  min_size: [0.12, 0.12, 0.1]
  max_size: [1.3, 2.4, 1.1]
  mass: 22
  supports: [floor, surface]
  synonyms: [flower pot, flower box, raised bed]
  like: plant
  has_front: false

tree:
  number: 184
  size: [2.4, 2.4, 3.8]
  min_size: [0.6, 0.6, 1.2]
  max_size: [9, 9, 14]
  mass: 260
  supports: [floor]
  synonyms: [palm tree]
  like: plant
  has_front: false

bush:
  number: 185
  size: [0.95, 0.95, 0.95]
  min_size: [0.25, 0.25, 0.2]
  max_size: [2.6, 4, 2.6]
  mass: 26
  supports: [floor]
  synonyms: [shrub, hedge]
  like: plant
  has_front: false

fence:
  number: 186
  size: [0.08, 1.8, 1.1]
  min_size: [0.02, 0.4, 0.3]
  max_size: [0.35, 6, 2.4]
  mass: 24
  supports: [floor]
  synonyms: [gate, railing, trellis]
  stretch: 1.5

street lamp:
  number: 187
  size: [0.4, 0.4, 3]
  min_size: [0.08, 0.08, 0.35]
  max_size: [1.6, 1.6, 7]
  mass: 45
  supports: [floor]
  synonyms: [lamp post, garden light]
  like: floor lamp
  has_front: false

swing:
  number: 188
  size: [1.7, 2.2, 2.1]
  min_size: [0.8, 0.9, 1.2]
  max_size: [3.6, 4.5, 3.2]
  mass: 55
  supports: [floor]
  synonyms: [swing set]

fountain:
  number: 189
  size: [1.2, 1.2, 1.3]
  min_size: [0.35, 0.35, 0.4]
  max_size: [4, 4, 3.2]
  mass: 240
  supports: [floor]
  synonyms: [bird bath]
  has_front: false

pet bed:
  number: 190
  size: [0.55, 0.7, 0.2]
  min_size: [0.3, 0.35, 0.08]
  max_size: [1.3, 1.4, 1.7]
  mass: 2.2
  supports: [floor]
  synonyms: [dog bed, cat bed, kennel, cat tree]

toilet paper holder:
  number: 191
  size: [0.13, 0.18, 0.16]
  min_size: [0.06, 0.1, 0.08]
  max_size: [0.22, 0.3, 0.3]
  mass: 0.4
  supports: [wall]
  synonyms: [toilet roll holder, toilet paper dispenser]

toilet brush:
  number: 192
  size: [0.12, 0.11, 0.39]
  min_size: [0.07, 0.07, 0.28]
  max_size: [0.18, 0.18, 0.55]
  mass: 0.5
  supports: [floor]
  has_front: false

toiletry:
  number: 193
  size: [0.05, 0.12, 0.04]
  min_size: [0.015, 0.015, 0.003]
  max_size: [0.25, 0.25, 0.2]
  mass: 0.06
  supports: [surface]
  synonyms: [comb, hairbrush, toothbrush, lipstick, cosmetics]
  has_front: false

water heater:
  number: 194
  size: [0.46, 0.46, 0.9]
  min_size: [0.25, 0.3, 0.4]
  max_size: [0.8, 0.8, 1.9]
  mass: 35
  supports: [wall, floor]
  synonyms: [boiler]
  backs_to_wall: true

chest freezer:
  number: 195
  size: [0.62, 1, 0.8]
  min_size: [0.5, 0.5, 0.55]
  max_size: [0.85, 1.9, 1]
  mass: 40
  supports: [floor]
  offers: [top]
  like: refrigerator
  backs_to_wall: true

kitchen appliance:
  number: 196
  size: [0.3, 0.27, 0.22]
  min_size: [0.12, 0.12, 0.02]
  max_size: [0.6, 0.5, 0.45]
  mass: 2.5
  supports: [surface]
  synonyms: [rice cooker, deep fryer, air fryer, sandwich maker, kitchen scale]

knife block:
  number: 197
  size: [0.22, 0.11, 0.25]
  min_size: [0.08, 0.07, 0.15]
  max_size: [0.32, 0.25, 0.42]
  mass: 1.5
  supports: [surface]
  synonyms: [utensil holder, spice rack]

baby chair:
  number: 198
  size: [0.62, 0.56, 1]
  min_size: [0.4, 0.4, 0.7]
  max_size: [0.85, 0.7, 1.2]
  mass: 7
  supports: [floor]
  synonyms: [high chair]
  like: bar stool

stroller:
  number: 199
  size: [0.85, 0.52, 1]
  min_size: [0.6, 0.4, 0.8]
  max_size: [1.2, 0.8, 1.25]
  mass: 9
  supports: [floor]
  synonyms: [pram, pushchair]

coat hooks:
  number: 200
  size: [0.07, 0.5, 0.09]
  min_size: [0.03, 0.15, 0.04]
  max_size: [0.16, 1.2, 0.3]
  mass: 0.8
  supports: [wall]
  synonyms: [coat hook, wall hook]

headphones:
  number: 201
  size: [0.19, 0.18, 0.08]
  min_size: [0.12, 0.12, 0.04]
  max_size: [0.25, 0.25, 0.25]
  mass: 0.25
  supports: [surface]
  synonyms: [headset]
  has_front: false

eyeglasses:
  number: 202
  size: [0.14, 0.145, 0.04]
  min_size: [0.03, 0.11, 0.02]
  max_size: [0.18, 0.17, 0.06]
  mass: 0.03
  supports: [surface]
  synonyms: [sunglasses, spectacles]

watch:
  number: 203
  size: [0.2, 0.04, 0.015]
  min_size: [0.04, 0.03, 0.006]
  max_size: [0.27, 0.09, 0.09]
  mass: 0.07
  supports: [surface]
  synonyms: [wristwatch]
  has_front: false

keys:
  number: 204
  size: [0.09, 0.08, 0.02]
  min_size: [0.03, 0.02, 0.003]
  max_size: [0.15, 0.15, 0.04]
  mass: 0.06
  supports: [surface]
  synonyms: [key ring]
  has_front: false

racket:
  number: 205
  size: [0.6, 0.24, 0.03]
  min_size: [0.22, 0.13, 0.01]
  max_size: [0.74, 0.32, 0.06]
  mass: 0.3
  supports: [surface, floor]
  synonyms: [tennis racket, table tennis bat]
  has_front: false

dartboard:
  number: 206
  size: [0.06, 0.45, 0.45]
  min_size: [0.02, 0.3, 0.3]
  max_size: [0.18, 0.6, 0.6]
  mass: 4
  supports: [wall]
  stretch: 1.12

smoke detector:
  number: 207
  size: [0.03, 0.11, 0.11]
  min_size: [0.015, 0.08, 0.08]
  max_size: [0.06, 0.16, 0.16]
  mass: 0.15
  supports: [wall]
  synonyms: [smoke alarm]

intercom:
  number: 208
  size: [0.05, 0.14, 0.3]
  min_size: [0.015, 0.07, 0.12]
  max_size: [0.1, 0.3, 0.45]
  mass: 0.6
  supports: [wall]
  synonyms: [entry phone]

wall socket:
  number: 209
  size: [0.012, 0.085, 0.085]
  min_size: [0.005, 0.06, 0.06]
  max_size: [0.03, 0.25, 0.14]
  mass: 0.08
  supports: [wall]
  synonyms: [power outlet]

christmas tree:
  number: 210
  size: [1.15, 1.15, 1.9]
  min_size: [0.2, 0.2, 0.3]
  max_size: [2, 2, 3]
  mass: 12
  supports: [floor, surface]
  like: plant
  has_front: false

firewood:
  number: 211
  size: [0.5, 0.45, 0.32]
  min_size: [0.25, 0.25, 0.15]
  max_size: [1.2, 2, 1.5]
  mass: 18
  supports: [floor]
  synonyms: [logs]
  has_front: false

forklift:
  number: 212
  size: [3.3, 1.2, 2.15]
  min_size: [2, 0.8, 1.7]
  max_size: [4.5, 1.7, 3]
  mass: 3000
  supports: [floor]
  synonyms: [forklift truck]

motorcycle:
  number: 213
  size: [1.95, 0.78, 1.18]
  min_size: [1.5, 0.6, 0.9]
  max_size: [2.5, 1.1, 1.5]
  mass: 150
  supports: [floor]
  synonyms: [motorbike, moped]
  stretch: 1.12

lawn mower:
  number: 214
  size: [1.1, 0.52, 1]
  min_size: [0.7, 0.35, 0.7]
  max_size: [1.8, 0.8, 1.25]
  mass: 22
  supports: [floor]
  synonyms: [mower]

rock:
  number: 215
  size: [0.5, 0.62, 0.42]
  min_size: [0.1, 0.1, 0.08]
  max_size: [2.5, 2.5, 2]
  mass: 140
  supports: [floor]
  synonyms: [boulder]
  stretch: 1.5
  has_front: false

mailbox:
  number: 216
  size: [0.42, 0.2, 1]
  min_size: [0.1, 0.14, 0.25]
  max_size: [0.6, 0.55, 1.5]
  mass: 9
  supports: [floor]
  synonyms: [letterbox]

fire hydrant:
  number: 217
  size: [0.32, 0.38, 0.76]
  min_size: [0.2, 0.2, 0.5]
  max_size: [0.5, 0.55, 1.1]
  mass: 70
  supports: [floor]
  synonyms: [hydrant]

tent:
  number: 218
  size: [2.3, 2.4, 1.4]
  min_size: [1.2, 1.2, 0.9]
  max_size: [5, 6, 3.5]
  mass: 8
  supports: [floor]

shed:
  number: 219
  size: [1.9, 1.9, 2.1]
  min_size: [1, 1, 1.6]
  max_size: [4.5, 5, 3.2]
  mass: 220
  supports: [floor]
  synonyms: [garden shed, garden hut]

hot tub:
  number: 220
  size: [2.1, 2.1, 0.92]
  min_size: [1.4, 1.4, 0.6]
  max_size: [2.6, 2.6, 1.15]
  mass: 320
  supports: [floor]
  synonyms: [jacuzzi]
  has_front: false

trampoline:
  number: 221
  size: [3, 3, 0.6]
  min_size: [0.9, 0.9, 0.2]
  max_size: [4.9, 4.9, 2.9]
  mass: 45
  supports: [floor]
  has_front: false

playground:
  number: 222
  size: [2.4, 3.2, 2.2]
  min_size: [0.3, 0.4, 0.2]
  max_size: [6, 6, 4]
  mass: 160
  supports: [floor]
  synonyms: [slide, seesaw, climbing frame, sandpit]
