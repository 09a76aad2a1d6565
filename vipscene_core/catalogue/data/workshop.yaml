# Warehouses, workshops and garages. docs/catalogue.md explains the keys.

categories:
  box:
    number: 154
    synonyms: [cardboard box, parcel, package]
    size: [0.32, 0.42, 0.3]
    min_size: [0.04, 0.04, 0.025]
    max_size: [1.2, 1.2, 1.2]
    mass: 3
    stretch: 3
    supports: [floor, surface]
    offers: [top]
    has_front: false
    placement: {rests_on: [pallet rack, pallet, shelf], stacks: 2}
    perception: {order: 53, phrases: [a box], traits: [lies_on_seats, rare]}

  crate:
    number: 155
    synonyms: [wooden crate]
    like: box
    size: [0.4, 0.6, 0.32]
    min_size: [0.18, 0.22, 0.12]
    max_size: [1.25, 1.4, 1.25]
    mass: 4
    supports: [floor, surface]
    offers: [top, inside]
    has_front: false

  storage bin:
    number: 156
    synonyms: [tote, storage box, parts bin, container]
    like: crate
    size: [0.3, 0.4, 0.22]
    min_size: [0.09, 0.09, 0.06]
    max_size: [0.8, 1.2, 0.8]
    mass: 1.1
    supports: [surface, floor]
    offers: [inside]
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
    clutter: {top: [box, box, crate]}

  pallet rack:
    number: 158
    synonyms: [racking, warehouse rack]
    like: shelf
    size: [1.1, 2.8, 3.6]
    min_size: [0.7, 1.3, 1.8]
    max_size: [1.4, 4, 9]
    mass: 190
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 1.8}
    clutter: {shelves: [box, box, box, box, crate, crate], density: 1.7}
    perception: {order: 74, phrases: [a warehouse pallet rack], traits: [rare]}

  pallet jack:
    number: 159
    synonyms: [pallet truck]
    size: [1.55, 0.55, 1.2]
    min_size: [1.1, 0.4, 0.9]
    max_size: [2, 0.75, 1.4]
    mass: 70
    supports: [floor]

  cart:
    number: 160
    synonyms: [trolley, utility cart, shopping cart, hand truck, wheelbarrow]
    size: [0.85, 0.52, 0.95]
    min_size: [0.35, 0.35, 0.55]
    max_size: [1.4, 0.95, 1.8]
    mass: 16
    supports: [floor]
    offers: [top, shelves]
    clutter: {top: [box, tool, storage bin], shelves: [box, storage bin]}

  barrel:
    number: 161
    synonyms: [oil drum, keg]
    size: [0.58, 0.58, 0.88]
    min_size: [0.28, 0.28, 0.35]
    max_size: [0.9, 0.9, 1.25]
    mass: 22
    stretch: 1.12
    supports: [floor, surface]
    offers: [top]
    has_front: false

  gas cylinder:
    number: 162
    synonyms: [gas bottle]
    size: [0.24, 0.24, 1.2]
    min_size: [0.12, 0.12, 0.3]
    max_size: [0.42, 0.42, 1.7]
    mass: 35
    supports: [floor]
    has_front: false

  ladder:
    number: 163
    synonyms: [stepladder]
    size: [0.85, 0.5, 1.6]
    min_size: [0.06, 0.33, 0.55]
    max_size: [1.7, 0.85, 4]
    mass: 8
    supports: [floor]
    perception: {order: 73, phrases: [a ladder], traits: [rare]}

  toolbox:
    number: 164
    synonyms: [tool chest]
    like: box
    size: [0.22, 0.46, 0.22]
    min_size: [0.12, 0.24, 0.08]
    max_size: [0.6, 1.1, 1.1]
    mass: 4.5
    supports: [surface, floor]
    offers: [top]
    placement: {rests_on: [workbench, shelf]}

  tool:
    number: 165
    synonyms: [hammer, screwdriver, wrench, drill, pliers, saw, scissors]
    size: [0.26, 0.09, 0.035]
    min_size: [0.015, 0.015, 0.008]
    max_size: [0.7, 0.7, 0.35]
    mass: 0.6
    supports: [surface, wall]
    has_front: false
    placement: {rests_on: [workbench, shelf]}

  fire extinguisher:
    number: 166
    size: [0.16, 0.17, 0.52]
    min_size: [0.08, 0.08, 0.28]
    max_size: [0.32, 0.35, 0.85]
    mass: 8
    supports: [wall, floor]
    placement: {clearance: 0, mount_height: 0.95, constraints: [{relation: near, targets: [door]}]}

  traffic cone:
    number: 167
    synonyms: [cone, safety cone, bollard]
    size: [0.32, 0.32, 0.55]
    min_size: [0.18, 0.18, 0.28]
    max_size: [0.5, 0.5, 1]
    mass: 2
    friction: 0.9
    supports: [floor]
    has_front: false

  sign:
    number: 168
    synonyms: [exit sign]
    like: picture
    size: [0.03, 0.4, 0.3]
    min_size: [0.003, 0.1, 0.08]
    max_size: [0.6, 1.6, 2.6]
    mass: 1
    stretch: 3
    supports: [wall, floor]
    backs_to_wall: true
    placement: {clearance: 0, mount_height: 1.9}

  forklift:
    number: 212
    synonyms: [forklift truck]
    size: [3.3, 1.2, 2.15]
    min_size: [2, 0.8, 1.7]
    max_size: [4.5, 1.7, 3]
    mass: 3000
    supports: [floor]
    placement: {place: middle}

  motorcycle:
    number: 213
    synonyms: [motorbike, moped]
    size: [1.95, 0.78, 1.18]
    min_size: [1.5, 0.6, 0.9]
    max_size: [2.5, 1.1, 1.5]
    mass: 150
    stretch: 1.12
    supports: [floor]
