# Warehouses, shops, labs and hobbies. The keys are explained in docs/furniture.md.

designs:
  pallet/wooden: {recipe: decor.pallet, materials: &pine {main: pine}}
  crate/slatted: {recipe: decor.crate, materials: *pine}
  box/cardboard:
    materials: {main: cardboard}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 99.7 0.3 99.7 0 99.6
      box tape 42 58 0 100 72 100
      panel paper 99.7 100 60 88 18 42
  storage_bin/open:
    materials: &plastic {main: plastic}
    parts: |
      +tub - 0 100 0 100 0 100 wall=0.005
      lathe main 0 100 0 100 0 100 square=14 profile=0:0,90:0,96:90,100:90,100:100,94:100,88:3,0:3
  barrel/steel:
    materials: {main: blue red sheet_metal}
    parts: >-
      +lathe main 0 100 0 100 0 100
      profile=0:0,100:0,100:2,96:2,96:31,100:33,96:35,96:65,100:67,96:69,96:98,100:98,100:100,94:100,94:99,0:99
  cart/two_shelves:
    materials: {main: sheet_metal}
    parts: |
      +box main 0 100 0 100 13 17
      +box main 0 100 0 100 78 82
      +box - 1 7 2 10 0 78 mirror=xy density=0.3
      tube steel 4 6 9 4 6 79 radius=2.4 mirror=xy
      disc black 0 11 3 9 0 10 axis=y mirror=xy
      +box - 0 5 3 97 82 100 density=0.05
      tube steel 3 6 82 3 6 98 3 94 98 3 94 82 radius=2.4
  pallet_jack/manual:
    materials: {main: yellow red}
    parts: |
      +box main 20 100 0 30 0 7 round=0.015 mirror=y
      +box main 12 24 0 100 0 28 round=0.03
      +disc black 0 12 30 70 0 15 axis=y
      +box - 5 10 22 78 15 100 density=0.03
      tube black 7 50 12 7 50 84 7 26 88 7 26 98 7 74 98 7 74 88 7 50 84 radius=3
  gas_cylinder/steel:
    materials: {main: sheet_metal}
    parts: |
      +lathe main 0 100 0 100 0 92 profile=0:0,100:0,100:88,86:94,52:98,22:100,0:100
      +disc metal 38 62 38 62 92 100
  fire_extinguisher/red:
    materials: {main: red}
    parts: |
      +lathe main 0 100 0 100 0 84 profile=0:0,98:0,98:82,80:93,26:100,0:100
      lathe paper 0 100 0 100 30 52 profile=100:0,100:100
      +disc black 38 62 38 62 84 100
      box black 45 55 40 96 94 98
  traffic_cone/striped:
    materials: {main: orange}
    parts: |
      +box main 0 100 0 100 0 6 round=0.01 density=4
      +lathe main 16 84 16 84 6 100 profile=100:0,16:100,0:100 density=0.3
      lathe white 28 72 28 72 48 66 profile=100:0,74:100
  sign/plate:
    materials: {main: blue leaf yellow}
    parts: |
      +box main 0 90 0 100 0 100
      box white 90 100 14 86 58 70
      box white 90 100 14 62 32 44
  ladder/step:
    materials: {main: steel}
    parts: |
      +box main 38 62 4 96 96 100
      +box - 0 100 0 10 0 20 mirror=y density=0.3
      +box - 22 78 0 100 20 96 density=0.02
      tube main 4 6 1 44 10 97 radius=3.6 mirror=xy
      box main 81 94 7 93 20 22
      box main 73 86 8 92 39 41
      box main 65 78 9 91 58 60
      box main 57 70 10 90 77 79
  checkout_counter/plain:
    materials: {main: paint}
    parts: |
      +box grey 4 92 1 99 0 9
      +box main 2 96 0.5 99.5 9 96
      +box stone 0 100 0 100 96 100 round=0.004
  lectern/wooden:
    materials: &wood {main: wood}
    parts: |
      +box main 0 100 5 95 0 4 density=4
      +box main 25 75 20 80 4 93 density=0.3
      +box main 0 100 0 100 93 97 round=0.006
      +box main 92 100 0 100 97 100
  fume_hood/plain:
    materials: {main: white}
    parts: |
      +box main 0 96 0 100 0 38
      box grey 96 97 49.7 50.3 4 37
      box steel 96 100 44 45 24 33 mirror=y
      +box black 0 100 0 100 38 40
      +box main 0 8 0 100 40 78
      +box main 8 96 0 6 40 78 mirror=y
      +box main 0 98 0 100 78 100 density=0.2
      +box glassware 92 94 6 94 60 78
  mannequin/torso:
    materials: {main: accent}
    parts: |
      +puck black 0 100 12 88 0 2 density=30
      +disc steel 45 55 46 54 2 46
      +lathe main 14 86 0 100 46 85 profile=0:0,78:0,80:16,60:42,80:70,100:88,70:96,0:100 density=0.3
      disc white 38 62 41 59 84 89
      +ball white 24 76 33 67 87 100 density=0.3
  game_table/billiards:
    materials: {main: leaf}
    parts: |
      +box main 2 98 1 99 78 95
      +box dark_wood 0 8 0 100 77 100 round=0.015 mirror=x
      +box dark_wood 8 92 0 4.5 77 100 mirror=y
      +box dark_wood 8 19 6 12 0 78 mirror=xy
  ironing_board/plain:
    materials: {main: bedding}
    parts: |
      +disc main 0 100 0 100 96 100 square=5
      +box steel 0 100 16 19 0 3 mirror=y density=4
      +box - 42 58 19 81 3 96 density=0.02
      tube steel 50 18 2 50 76 95 radius=3.5 mirror=y
  vacuum_cleaner/upright:
    materials: *plastic
    parts: |
      +box grey 0 100 0 100 0 9 round=0.03 density=4
      +puck main 10 60 22 78 9 62
      +disc black 28 40 43 57 62 100
  treadmill/plain:
    materials: {main: grey}
    parts: |
      +box main 0 100 4 96 0 12 round=0.03
      box black 14 98 15 85 12 12.5
      +box main 4 9 0 7 8 84 round=0.012 mirror=y
      +box black 9 40 0 7 72 76 round=0.015 mirror=y
      +box black 1 12 0 100 82 100 round=0.02 density=0.3
      panel screen 12 12.3 30 70 85 97
  guitar/on_stand:
    materials: *wood
    parts: |
      +box black 0 100 15 85 0 3 density=6
      +box - 32 68 0 100 3 50 density=0.2
      disc main 32 68 0 100 3 35 axis=x
      disc main 33 67 13 87 26 50 axis=x
      disc black 67 69 38 62 30 39 axis=x
      +box dark_wood 60 70 43 57 40 100
  drum/floor_tom:
    materials: {main: red blue}
    parts: |
      +disc - 0 100 0 100 0 100
      disc main 6 94 6 94 30 98
      puck paper 4 96 4 96 96 100
      tube steel 14 14 1 19 19 80 radius=1.5 mirror=xy
