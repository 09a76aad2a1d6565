# Seats, tables, beds and shelves. The keys are explained in docs/furniture.md.

designs:
  object/box:
    materials: {main: concrete}
    least: [0.001, 0.001, 0.001]
    parts: +box main 0 100 0 100 0 100

  chair/slatted: {recipe: seating.chair, back: slats, materials: &wooden {main: wood, frame: wood}}
  chair/ladder_back: {recipe: seating.chair, back: rails, padded: true, materials: &padded {main: fabric, frame: wood}}
  chair/upholstered: {recipe: seating.chair, back: pad, padded: true, turned: true, materials: *padded}
  office_chair/armless: {recipe: seating.office_chair, arms: false, materials: {main: fabric, frame: black}}
  office_chair/with_arms: {recipe: seating.office_chair, arms: true, materials: {main: fabric leather, frame: chrome}}
  stool/square: {recipe: seating.stool, materials: *wooden}
  stool/round: {recipe: seating.stool, round_seat: true, materials: *wooden}
  bar_stool/square: {recipe: seating.stool, materials: &steel_legs {main: wood, frame: black}}
  bar_stool/round: {recipe: seating.stool, round_seat: true, padded: true, materials: {main: leather, frame: metal}}
  bench/plain: {recipe: tables.table, materials: *wooden}
  bench/padded: {recipe: seating.stool, padded: true, materials: *padded}
  bench/with_back: {recipe: seating.chair, back: rails, size: [0.55, 1.4, 0.88], least: [0.3, 0.5, 0.65], materials: *wooden}
  sofa/block: {recipe: seating.sofa, arm: 0.2, feet: 0.05, materials: *padded}
  sofa/on_legs: {recipe: seating.sofa, arm: 0.11, feet: 0.16, materials: *padded}
  sofa/leather: {recipe: seating.sofa, arm: 0.25, feet: 0.08, scatter: false, materials: {main: leather, frame: dark_wood}}
  corner_sofa/chaise_left: {recipe: seating.sofa, arm: 0.18, feet: 0.06, chaise: -1, materials: *padded}
  corner_sofa/chaise_right: {recipe: seating.sofa, arm: 0.18, feet: 0.06, chaise: 0, materials: *padded}
  armchair/club: {recipe: seating.sofa, arm: 0.17, feet: 0.05, scatter: false, materials: {main: fabric leather, frame: wood}}
  armchair/on_legs: {recipe: seating.sofa, arm: 0.09, feet: 0.17, scatter: false, materials: *padded}

  table/plain: {recipe: tables.table, materials: *wooden}
  table/tapered: {recipe: tables.table, turned: true, materials: {main: wood paint, frame: wood}}
  table/steel: {recipe: tables.table, leg: 0.035, apron: 0.03, materials: *steel_legs}
  dining_table/plain: {recipe: tables.table, leg: 0.07, top: 0.035, apron: 0.04, materials: *wooden}
  dining_table/tapered: {recipe: tables.table, turned: true, leg: 0.06, materials: {main: wood stone, frame: wood}}
  round_table/pedestal: {recipe: tables.round_table, pedestal: true, materials: {main: wood stone, frame: metal}}
  round_table/legs: {recipe: tables.round_table, pedestal: false, materials: *wooden}
  coffee_table/plain: {recipe: tables.table, turned: true, materials: *wooden}
  coffee_table/with_shelf: {recipe: tables.table, leg: 0.03, shelf: 0.3, materials: *steel_legs}
  coffee_table/oval: {recipe: tables.round_table, pedestal: false, materials: *wooden}
  side_table/square: {recipe: tables.table, leg: 0.035, shelf: 0.3, materials: *wooden}
  side_table/round: {recipe: tables.round_table, pedestal: true, materials: {main: wood stone, frame: metal}}
  console_table/plain: {recipe: tables.table, turned: true, materials: *wooden}
  console_table/with_shelf: {recipe: tables.table, leg: 0.028, shelf: 0.2, materials: *steel_legs}
  conference_table/steel: {recipe: tables.table, leg: 0.06, apron: 0.03, materials: {main: wood, frame: steel}}
  conference_table/panels: {recipe: tables.slab_table, set_in: 0.16, materials: {main: wood, frame: grey}}
  desk/plain: {recipe: tables.table, leg: 0.04, apron: 0.03, materials: {main: wood white, frame: metal}}
  desk/with_drawers:
    {recipe: tables.slab_table, drawers: 3, joints: 3, least: [0.3, 0.5, 0.45], materials: {<<: *wooden, handle: metal}}
  workbench/steel: {recipe: tables.table, top: 0.045, shelf: 0.22, materials: {main: pine, frame: sheet_metal}}
  workbench/open: {recipe: tables.table, top: 0.04, materials: {main: white, frame: sheet_metal}}

  bed/panel: {recipe: beds.bed, head: panel, materials: &bed {main: bedding, frame: wood}}
  bed/slatted: {recipe: beds.bed, head: slats, materials: *bed}
  bed/upholstered: {recipe: beds.bed, head: padded, materials: {main: bedding, frame: fabric}}
  bunk_bed/wooden: {recipe: beds.bunk_bed, materials: *bed}
  crib/slatted: {recipe: beds.crib, materials: &boards {main: wood white}}

  bookcase/plain: {recipe: shelving.bookcase, least: &shelves [0.1, 0.2, 0.2], materials: *boards}
  bookcase/cubes: {recipe: shelving.bookcase, pitch: 0.38, bay_width: 0.4, plinth: 0, back: false, least: *shelves, materials: *boards}
  shelf/open: {recipe: shelving.rack, pitch: 0.38, post: 0.028, board: 0.024, bay_width: 1.2, least: *shelves, materials: *steel_legs}
  shelf/steel:
    {recipe: shelving.rack, pitch: 0.45, post: 0.035, board: 0.03, bay_width: 1.1, least: *shelves, materials: {main: sheet_metal, frame: sheet_metal}}
  wall_shelf/brackets: {recipe: shelving.wall_shelf, materials: {main: wood white, frame: black}}
  shoe_rack/open: {recipe: shelving.rack, pitch: 0.24, post: 0.025, board: 0.016, bay_width: 1.3, materials: *wooden}
  display_shelf/gondola: {recipe: shelving.gondola, materials: {main: white}}
  pallet_rack/steel:
    {recipe: shelving.rack, pitch: 1.3, post: 0.08, board: 0.11, bay_width: 2.8, braced: true, least: [0.4, 0.6, 0.8], materials: {main: orange, frame: blue}}
