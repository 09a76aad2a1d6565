# Furniture and appliances that open. The keys are explained in docs/furniture.md.

designs:
  cabinet/plain: &cabinet
    recipe: casework.casework
    least: [0.15, 0.2, 0.2]
    bays: [door]
    joints: 2
    materials: {main: wood, frame: wood, handle: metal}
  cabinet/framed: &painted
    <<: *cabinet
    look: framed
    bays: ["drawer:1 door:4"]
    top: slab
    joints: 3
    materials: {main: paint, frame: paint, top: wood, handle: metal}
  nightstand/drawers: {<<: *cabinet, bays: [drawer drawer], plinth: 0.05, joints: 2}
  nightstand/on_legs: {<<: *cabinet, bays: ["drawer:1 open:1.2"], legs: true, plinth: 0.15, joints: 1}
  nightstand/door: {<<: *painted, bays: ["drawer:1 door:2.2"], plinth: 0.05, joints: 2}
  dresser/plain: {<<: *cabinet, bays: [drawers], joints: 3}
  dresser/on_legs: {<<: *cabinet, bays: [drawers], bay_width: 0.6, legs: true, plinth: 0.14, joints: 6}
  dresser/framed: {<<: *painted, bays: [drawers], joints: 3}
  wardrobe/plain: {<<: *cabinet, bays: ["door"], bay_width: 1, shelf_pitch: 0.6, joints: 2}
  wardrobe/with_drawers: {<<: *painted, bays: ["door:7 drawer:1 drawer:1"], bay_width: 1, shelf_pitch: 0.6, top: board, joints: 4}
  sideboard/on_legs: {<<: *cabinet, bays: [door, drawers], bay_width: 0.52, legs: true, plinth: 0.16, joints: 5}
  sideboard/framed: {<<: *painted, bay_width: 0.8, joints: 6}
  tv_stand/open_middle: {<<: *cabinet, bays: [door, open], bay_width: 0.5, legs: true, plinth: 0.1, shelf_pitch: 0.2, joints: 2}
  tv_stand/drawers: {<<: *painted, look: flat, bays: [open drawer], bay_width: 0.75, plinth: 0.04, joints: 2}
  filing_cabinet/steel: &steel
    <<: *cabinet
    bays: [drawer drawer drawer]
    plinth: 0.04
    joints: 3
    materials: {main: sheet_metal, frame: grey, handle: chrome}
  locker/steel: {<<: *steel, bays: [door], bay_width: 0.38, look: vented, shelf_pitch: 0.6, joints: 1}

  kitchen_cabinet/door: &kitchen
    <<: *cabinet
    bays: ["drawer:1 door:3.6"]
    bay_width: 0.6
    plinth: 0.1
    top: slab
    joints: 2
    materials: {main: paint, frame: grey, top: stone, handle: metal}
  kitchen_cabinet/drawers: {<<: *kitchen, bays: [drawers], joints: 3}
  wall_cabinet/plain: {<<: *kitchen, bays: [door], bay_width: 0.8, plinth: 0, top: board, hand: 0, shelf_pitch: 0.3, joints: 1}
  wall_cabinet/framed:
    {<<: *kitchen, bays: [door], bay_width: 0.8, plinth: 0, top: board, hand: 0, shelf_pitch: 0.3, look: framed, widest_door: 0.5, joints: 2}
  counter/plain: {<<: *kitchen, bays: [door, drawers, "drawer:1 door:3.6", door], joints: 7}
  counter/framed: {<<: *kitchen, look: framed, joints: 8}
  kitchen_island/plain: {<<: *kitchen, bays: [door, drawers], joints: 5}
  kitchen_sink/cabinet: {<<: *kitchen, bays: ["panel:1 door:3.6"], bay_width: 1.1, top: sink, shelf_pitch: 1, least: &basin [0.28, 0.3, 0.45], joints: 2}
  vanity/doors: &vanity
    <<: *kitchen
    bays: ["panel:1 door:3.2"]
    bay_width: 1.1
    top: basin
    shelf_pitch: 1
    least: *basin
    materials: {main: wood paint, frame: grey, top: porcelain, handle: chrome}

  refrigerator/freezer_below: &appliance
    <<: *cabinet
    bays: ["door:1.9 door:1"]
    bay_width: 30
    plinth: 0.05
    thickness: 0.05
    widest_door: 0.85
    shelf_pitch: 0.33
    least: [0.25, 0.3, 0.3]
    joints: 2
    materials: {main: appliance, frame: grey, top: stone, handle: grey}
  refrigerator/freezer_above: {<<: *appliance, bays: ["door:1 door:2.4"]}
  stove/electric: &stove {<<: *appliance, bays: ["controls:1 flap:5"], top: hob, look: window, thickness: 0.035, plinth: 0.1, joints: 1}
  oven/built_in: {<<: *stove, top: board, plinth: 0.04, bays: ["controls:1 flap:4"], shelf_pitch: 0.24}
  dishwasher/plain: {<<: *stove, top: slab, look: flat, bays: ["controls:1 flap:6"]}
  microwave/plain: {recipe: casework.microwave, least: [0.18, 0.25, 0.15], joints: 1, materials: {main: appliance, handle: grey}}

  door/hinged_left: &door
    {recipe: doors.door, side: 1, least: [0.055, 0.28, 0.2], joints: 1, materials: {main: white wood, frame: white, handle: metal}}
  door/hinged_right: {<<: *door, side: -1}
