# Warehouses, server rooms and garages. The keys are explained in docs/furniture.md.

designs:
  conveyor/belt:
    materials: {main: blue leaf}
    parts: |
      +box - 0 100 0 100 84 100
      box main 0 6 0 100 84 100 mirror=x
      box black 6 94 0 100 88 100 round=0.04
      +box steel 0 7 6 8 0 84 mirror=xy
      +box steel 0 7 49 51 0 84 mirror=x
      +box steel 7 93 6 8 22 27 mirror=y
      +box grey 20 70 9 18 58 84 round=0.03
  hand_truck/steel:
    materials: {main: red blue}
    parts: |
      +box steel 42 100 14 86 0 1.5 density=12
      +puck black 0 46 0 12 0 19 axis=y mirror=y
      +box - 36 46 14 86 1.5 100 density=0.1
      tube main 41 17 1 41 17 92 41 30 99 41 50 99 radius=2.6 mirror=y
      box main 39 43 17 83 30 33
      box main 39 43 17 83 52 55
      box main 39 43 17 83 74 77
      +tube steel 23 10 9.5 23 90 9.5 radius=2
      +tube main 23 17 9.5 41 17 22 radius=2 mirror=y
  roll_cage/mesh:
    materials: {main: steel}
    parts: |
      +disc black 4 18 6 12 0 7 axis=y mirror=xy
      +box blue 0 100 0 100 7 10 density=4
      +box - 0 100 0 3 10 100 mirror=y density=0.2
      +box - 0 3 3 97 10 100 density=0.2
      tube main 98 1.5 10 98 1.5 99 2 1.5 99 2 1.5 10 radius=1.5 mirror=y
      tube main 34 1.5 10 34 1.5 99 radius=0.6 mirror=xy
      tube main 1.5 34 10 1.5 34 99 radius=0.6 mirror=y
      tube main 98 1.5 32 1.5 1.5 32 1.5 98.5 32 98 98.5 32 radius=0.6
      tube main 98 1.5 55 1.5 1.5 55 1.5 98.5 55 98 98.5 55 radius=0.6
      tube main 98 1.5 78 1.5 1.5 78 1.5 98.5 78 98 98.5 78 radius=0.6
      tube main 1.5 1.5 99 1.5 98.5 99 radius=1.4
  bollard/striped:
    materials: {main: yellow}
    parts: |
      +disc grey 0 100 0 100 0 2 density=10
      +lathe main 15 85 15 85 2 100 profile=100:0,100:95,70:99,0:100
      lathe black 14.5 85.5 14.5 85.5 60 70 profile=100:0,100:100
      lathe black 14.5 85.5 14.5 85.5 80 88 profile=100:0,100:100
  safety_barrier/rail:
    materials: {main: yellow}
    parts: |
      +box black 0 100 0 8 0 2 mirror=y density=10
      +box main 33 67 1.5 6.5 2 100 round=0.012 mirror=y
      +box - 38 62 6.5 93.5 86 95
      box main 38 62 6.5 93.5 86 94 round=0.012
      +box main 38 62 6.5 93.5 42 51 round=0.012
      box black 37.5 62.5 22 32 86 95 mirror=y
      box black 37.5 62.5 45 55 86 95
  wet_floor_sign/folding:
    materials: {main: yellow}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 54 0 100 0 100 lean=-0.23
      box main 46 100 0 100 0 100 lean=0.23
      box black 68 84 44 56 40 66 lean=0.23
      box black 85 91 44 56 27 33 lean=0.23
  charging_dock/floor:
    materials: {main: black grey}
    parts: |
      +box main 0 38 0 100 0 100 round=0.02
      +box main 38 100 8 92 0 4
      box brass 38 40 30 42 22 34 mirror=y
      box lime 38 39 35 65 82 86
      box white 38 39 41 59 46 72
      box black 38.5 39.5 46 54 53 65
  mobile_robot/platform:
    materials: {main: orange white}
    parts: |
      +disc black 38 62 0 8 0 52 axis=y mirror=y
      +ball black 6 16 43 57 0 14 square=2 mirror=x
      +box - 0 100 2 98 10 62
      box main 0 99.5 2 98 10 62 round=0.05
      +box black 3 97 5 95 62 78 round=0.02
      +box grey 0 100 2 98 78 100 round=0.03
      box water 99 100 25 75 36 42
  forklift/counterbalance:
    materials: {main: yellow orange}
    parts: |
      +box main 0 58 4 96 8 48 round=0.1 density=3
      +puck black 5 21 0 18 0 25 axis=y mirror=y
      +puck black 41 60 0 20 0 29 axis=y mirror=y
      +box - 14 56 6 94 48 97 density=0.02
      tube black 16 10 48 16 10 95 48 10 95 55 10 48 radius=2.6 mirror=y
      box black 14 50 7 93 94 97
      box black 20 25 29 71 48 72 round=0.04
      box black 22 36 29 71 48 54 round=0.04
      tube black 52 50 48 45 50 64 radius=2
      hoop black 40 50 36 64 63 65
      +box black 60 64 22 31 2 100 mirror=y
      +box black 60 64 31 69 94 98
      +box grey 64 66 12 88 4 42
      +box grey 66 100 24 34 1 3.5 mirror=y
  ups/tower:
    materials: {main: black}
    parts: |
      +box main 0 99 0 100 0 100 round=0.012
      box water 99 100 28 72 80 90
      panel keys 99 100 10 90 8 68
      box lime 99 100 45 55 73 75
  cooling_unit/cabinet:
    materials: {main: white}
    parts: |
      +box main 0 99 0 100 0 100 round=0.012
      box seam 99 100 49.6 50.4 3 97
      panel keys 99 100 6 45 6 46 mirror=y
      box screen 99 100 62 86 72 82
      box blue 99 100 0 100 92 95
  server_rack/open:
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 96 0 100 0 100
      box steel 96 99 8 92 5 14
      box grey 96 99 8 92 16 25
      box steel 96 99 8 92 27 36
      box grey 96 99 8 92 38 43
      box steel 96 99 8 92 50 59
      box grey 96 99 8 92 61 70
      panel keys 96 99 8 92 78 83
      panel keys 96 99 8 92 85 90
      box lime 99 100 80 84 9 10
      box lime 99 100 80 84 31 32
      box lime 99 100 80 84 54 55
      box water 99 100 80 84 65 66
      tube blue 99 20 87 99.4 12 82 99 30 80 radius=0.8
      box main 96 100 0 6 0 100 mirror=y
  electrical_panel/steel:
    materials: {main: sheet_metal}
    parts: |
      +box main 0 94 0 100 0 100 round=0.006
      box seam 94 95 4 96 3 97
      box main 94 97 5 95 4 96
      lathe yellow 97 98 38 62 62 80 axis=x square=1 profile=0:0,100:0,100:100,0:100
      box black 97 100 84 89 43 57
  car/hatchback:
    materials: {main: plastic}
    parts: |
      +box - 0 100 1 99 14 60 density=2
      box main 0.75 99.5 1 99 14 60 round=0.16
      +puck black 12 27 0.4 13 0 44 axis=y mirror=xy
      disc steel 15.5 23.5 0 1 10 34 axis=y mirror=xy
      +box - 5 76 3 97 60 100 density=0.2
      lathe screen 5 76 5 95 58 96 square=7 profile=100:0,76:100
      box main 13 68 15 85 94 100 round=0.04
      tube main 40 6 60 40 15 95 radius=3 mirror=y
      box shade 98.5 100 10 28 42 50 round=0.02 mirror=y
      box red 0 1.5 10 26 44 52 round=0.02 mirror=y
      box black 99 100 32 68 28 44
  tyre/car:
    materials: {main: black}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=62:14,72:0,92:0,100:18,100:82,92:100,72:100,62:86,62:14
      lathe steel 18.5 81.5 18.5 81.5 20 80 profile=0:0,100:0,100:100,84:70,24:80,0:80
  tool_cabinet/drawers:
    recipe: casework.casework
    bays: [drawer drawer drawer drawer]
    plinth: 0.1
    joints: 4
    materials: {main: red blue, frame: black, handle: chrome}
  pegboard/with_tools:
    materials: {main: cardboard}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 30 0 100 0 100
      box pine 30 80 11 13.5 40 82
      box grey 30 100 7 17.5 80 87
      box red 30 90 26 28.5 66 86 round=0.01
      box steel 45 65 26.8 27.7 46 66
      box yellow 30 90 34 36.5 68 86 round=0.01
      box steel 45 65 34.8 35.7 52 68
      box chrome 30 55 46 48 48 84
      hoop chrome 30 55 44.5 49.5 82 90 axis=x
      box chrome 30 55 55 57 56 84
      hoop chrome 30 55 53.8 58.2 82 89 axis=x
      box steel 30 40 68 90 68 82
      box wood 30 80 88 96 66 85 round=0.012
      box yellow 30 80 10 56 20 26
      hoop blue 30 100 72 84 16 34 axis=x
  drill_press/floor:
    materials: {main: teal grey}
    parts: |
      +box main 0 100 0 100 0 4 round=0.015 density=8
      +disc chrome 14 28 40 60 4 82
      +box grey 28 88 10 90 52 55
      +box main 0 84 22 78 80 100 round=0.04 density=0.6
      +disc steel 62 70 44.5 55.5 66 80
      +tube black 56 80 86 72 94 76 radius=2.4
  air_compressor/tank:
    materials: {main: red blue}
    parts: |
      +lathe main 6 94 0 100 12 62 axis=y profile=0:0,70:3,100:14,100:86,70:97,0:100
      +puck black 0 12 14 34 0 24 axis=x mirror=x
      +box black 20 80 78 84 0 16
      +box black 22 78 22 62 62 100 round=0.03
      +disc white 50 58 68 78 64 76 axis=x
  wheelbarrow/steel:
    materials: {main: leaf steel}
    parts: |
      +puck black 73 100 43 57 0 60 axis=y
      +lathe main 26 88 0 100 48 100 square=4 profile=0:0,60:0,100:100,96:100,58:6,0:6 density=0.3
      +box - 0 30 8 21 54 88 mirror=y density=0.3
      +box - 26 74 14 86 0 48 density=0.1
      tube grey 1 12 84 30 18 56 86 44 30 radius=2.6 mirror=y
      tube grey 30 18 56 34 18 2 48 24 46 radius=2.2 mirror=y
  jerry_can/steel:
    materials: {main: dark_green red}
    parts: |
      +box main 0 100 0 100 0 86 round=0.025
      +box main 40 60 28 86 94 100 round=0.008
      +box main 40 60 28 34 84 96
      +box main 40 60 80 86 84 96
      +disc black 33 67 6 22 84 96 square=2
      tube seam 99 22 20 99 78 66 radius=2.5 mirror=y
  bicycle/on_stand:
    materials: {main: plastic}
    parts: |
      +box - 0 100 43 57 0 68 density=0.3
      +box steel 14 24 15 85 0 2 density=10
      hoop black 0 39 46.5 53.5 1 67 axis=y mirror=x
      tube steel 19.5 50 4 19.5 50 64 radius=0.4 mirror=x
      tube steel 2 50 34 37 50 34 radius=0.4 mirror=x
      tube main 19.5 50 34 44 50 30 36 50 74 19.5 50 34 radius=2.4
      tube main 44 50 30 71 50 72 36 50 74 radius=3
      tube main 80.5 50 34 69 50 97 radius=2.6
      +box - 28 74 39 61 66 96 density=0.1
      tube steel 36 50 74 34 50 88 radius=2
      box black 28 42 39 61 87 92 round=0.02
      +box black 68 70.5 0 100 96 100 round=0.012 density=0.3
      disc grey 39 49 54 56 21 39 axis=y
