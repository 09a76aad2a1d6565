# Shelves with their stock, which arrangements use. The keys are explained in docs/furniture.md.

designs:
  pallet_rack/stocked_a: &rack
    recipe: shelving.rack
    pitch: 1.3
    post: 0.08
    board: 0.11
    bay_width: 2.8
    braced: true
    materials: {main: orange, frame: blue}
    stock: &loads {goods: cardboard, item: [2, 0.42, 0.45], lot: 0.85, pallet: pine, tiers: 2, full: 0.85}
  pallet_rack/stocked_b: {<<: *rack, stock: {<<: *loads, seed: 1}}
  pallet_rack/stocked_c: {<<: *rack, stock: {<<: *loads, goods: cardboard white, seed: 2}}
  shelf/stocked_a: &shelf
    recipe: shelving.rack
    pitch: 0.45
    post: 0.035
    board: 0.03
    bay_width: 1.3
    materials: {main: sheet_metal, frame: sheet_metal}
    stock: &cartons {goods: cardboard cardboard blue, item: [1, 0.27, 0.26], lot: 0.55, label: paper, full: 0.9}
  shelf/stocked_b: {<<: *shelf, stock: {<<: *cartons, seed: 1}}
  display_shelf/stocked_a: &gondola
    recipe: shelving.gondola
    materials: {main: white}
    stock: &groceries {goods: red yellow blue lime orange, item: [0.18, 0.11, 0.22], lot: 0.38, label: white}
  display_shelf/stocked_b: {<<: *gondola, stock: {<<: *groceries, goods: teal cream brown red purple, seed: 1}}
  display_shelf/stocked_c: {<<: *gondola, stock: {<<: *groceries, goods: dark_green amber pink blue lemon, seed: 2}}
  bookcase/stocked_a: &bookcase
    recipe: shelving.bookcase
    bay_width: 1.3
    materials: {main: wood}
    stock: &books {goods: "cover#1 cover#2 cover#3 cover#4 cream", item: [1, 0.05, 0.24], lot: 0.15, full: 0.92}
  bookcase/stocked_b: {<<: *bookcase, stock: {<<: *books, seed: 1}}
  display_fridge/stocked:
    materials: {main: white}
    stock: {goods: cream blue lemon lime red, item: [1, 0.13, 0.2], lot: 0.45, label: white}
    parts: |
      +box grey 12 100 0 100 0 20
      box main 0 12 0 100 0 100
      box main 12 100 0 3 20 100 mirror=y
      +box blue 12 100 3 97 90 100
      +box steel 12 80 3 97 38 39.5
      +box steel 12 76 3 97 55 56.5
      +box steel 12 72 3 97 72 73.5
  produce_stand/stocked_a: &produce
    materials: {main: pine}
    stock: &fruit {goods: red orange lime lemon dark_green, item: [0.14, 0.13, 0.13], lot: 0.4}
    parts: |
      box dark_wood 4 96 3 97 0 80
      +box main 0 100 0 100 80 86
      box main 0 3 0 100 86 93 mirror=x
      box main 3 97 0 2 86 93 mirror=y
  produce_stand/stocked_b: {<<: *produce, stock: {<<: *fruit, seed: 3}}
  loaded_pallet/cartons:
    materials: {main: cardboard}
    stock: {goods: main, item: [0.4, 0.4, 0.6], lot: 2, tiers: 3, label: paper}
    parts: |
      box pine 0 100 0 9 0 9 mirror=y
      box pine 0 100 45 55 0 9
      +box pine 0 100 0 100 9 12
  loading_dock/roller_shutter:
    materials: {main: sheet_metal}
    parts: |
      +box main 0 98 0 100 14 100 round=0.03
      +box yellow 0 30 2 98 0 14
      panel white 98 100 45 55 30 84
