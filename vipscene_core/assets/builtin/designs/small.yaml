# What a robot picks up. The keys are explained in docs/furniture.md.

designs:
  mug/plain: {recipe: vessels.vessel, handles: 1, materials: &ceramic {main: ceramic, grip: black}}
  cup/plain: {recipe: vessels.vessel, foot: 0.72, materials: *ceramic}
  glass/tumbler: {recipe: vessels.vessel, foot: 0.82, wall: 0.003, materials: &glass {main: glassware}}
  beaker/plain: {recipe: vessels.vessel, wall: 0.003, materials: *glass}
  bowl/plain: {recipe: vessels.vessel, foot: 0.45, belly: 1, wall: 0.005, materials: *ceramic}
  pot/two_handled: {recipe: vessels.vessel, handles: 2, materials: {main: steel, grip: black}}
  pan/frying: {recipe: vessels.vessel, foot: 0.85, handles: 1, materials: {main: grey, grip: black}}
  bucket/plain: {recipe: vessels.vessel, foot: 0.76, materials: &plastic {main: plastic}}
  pen_holder/round: {recipe: vessels.vessel, materials: {main: metal}}
  basket/wicker: {recipe: vessels.vessel, foot: 0.82, wall: 0.01, materials: {main: wicker}}
  books/row: {recipe: decor.books}

  book/hardback:
    materials: {main: cover}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 10 mirror=z
      box main 0 3 0 100 10 90
      box paper 3 97 2 98 10 90
  binder/lever_arch:
    materials: *plastic
    parts: |
      +box main 0 99 0 100 0 100 round=0.002
      box paper 99 100 18 82 42 88
      disc black 99 100 32 68 14 22 axis=x
  plate/plain:
    materials: {main: porcelain ceramic}
    parts: +lathe main 0 100 0 100 0 100 profile=0:0,60:0,100:85,100:100,96:100,62:35,0:35
  bottle/wine:
    materials: {main: bottle_glass}
    parts: |
      +disc - 0 100 0 100 0 68
      +disc - 31 69 31 69 68 100
      lathe main 1 99 1 99 0 95 profile=0:0,92:0,100:3,100:60,86:68,42:78,34:100
      lathe paper 0 100 0 100 18 46 profile=100:0,100:100
      disc cover 31 69 31 69 88 100
  bottle/water:
    materials: {main: water}
    parts: |
      +disc - 0 100 0 100 0 86
      +disc plastic 28 72 28 72 92 100
      +disc - 32 68 32 68 86 92
      lathe main 1 99 1 99 0 92 profile=0:0,86:0,100:4,100:76,84:88,38:98,38:100
      lathe plastic 0 100 0 100 42 64 profile=100:0,100:100
  can/drink:
    materials: *plastic
    parts: |
      +lathe steel 0 100 0 100 0 100 profile=0:0,80:0,97:6,97:91,82:98,84:100,76:100,76:97,0:97
      lathe main 0 100 0 100 7 90 profile=100:0,100:100
  jar/lidded:
    materials: {main: fruit}
    parts: |
      +disc - 0 100 0 100 0 100
      lathe main 1 99 1 99 0 88 profile=0:0,90:0,100:6,100:84,82:100
      lathe paper 0 100 0 100 22 58 profile=100:0,100:100
      puck metal 6 94 6 94 86 100
  carton/cereal:
    materials: *plastic
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 99 0 100 0 100
      panel picture 99 100 10 90 8 62
      box paper 99 100 14 86 72 88
  fruit/apple:
    materials: {main: fruit}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:6,35:0,70:10,94:36,100:58,88:82,58:95,28:95,0:86
      tube soil 50 50 84 53 50 98 radius=2
  food/loaf:
    materials: {main: crust}
    parts: +lathe main 0 100 0 100 0 100 profile=0:0,90:0,100:22,92:60,60:90,0:100 square=2.8
  cutlery/spoon:
    materials: {main: steel}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 74 34 66 20 55
      lathe main 70 100 0 100 0 100 profile=0:0,70:35,100:100,66:55,0:25
  cutting_board/wooden:
    materials: &wood {main: wood}
    parts: +box main 0 100 0 100 0 100 round=0.006
  tray/wooden:
    materials: *wood
    parts: +tub main 0 100 0 100 0 100 wall=0.005
  kettle/electric:
    materials: {main: steel white}
    parts: |
      +disc - 0 100 8 80 0 100
      disc black 0 100 8 80 0 7
      lathe main 0 100 8 80 7 94 profile=100:0,94:45,74:92,50:100,0:100
      puck black 40 60 37 51 93 100
      tube black 50 70 84 50 94 80 50 95 40 50 78 22 radius=5.5
      tube main 50 20 62 50 6 84 radius=8
      +box - 44 56 80 100 22 88 density=0.3
  toaster/two_slot:
    materials: {main: steel ceramic}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 95 4 99 round=0.03
      box black 4 96 3 92 0 6
      box black 24 41 16 80 98 100 mirror=x
      box black 38 62 95 100 62 70
  coffee_machine/filter:
    materials: {main: black ceramic}
    parts: |
      +box main 0 100 0 100 0 9 round=0.01
      +box main 0 42 0 100 6 80 round=0.012
      +box main 0 96 0 100 70 100 round=0.02 density=0.5
      +lathe bottle_glass 46 96 14 86 9 52 profile=0:0,90:0,100:35,70:90,72:100,0:100 density=0.3
      disc steel 58 84 31 69 58 70
  blender/jug:
    materials: {main: black steel}
    parts: |
      +lathe main 0 100 0 100 0 36 profile=0:0,100:0,96:50,72:100,0:100 square=4 density=3
      +lathe glassware 8 92 8 92 36 94 profile=0:0,62:0,100:100
      +puck black 7 93 7 93 94 100
      puck steel 94 100 38 62 10 21 axis=x
  candle/pillar:
    materials: {main: paper ceramic}
    parts: |
      +disc - 0 100 0 100 0 100
      disc main 0 100 0 100 0 84
      lathe yellow 42 58 42 58 84 100 profile=20:0,100:35,0:100
  sculpture/abstract:
    materials: {main: stone metal}
    parts: |
      +box black 0 100 0 100 0 14 density=3
      +lathe main 12 88 12 88 14 100 profile=20:0,100:18,70:34,20:44,72:58,50:72,14:80,42:90,0:100
  pillow/plain:
    materials: {main: accent}
    parts: +pillow main 0 100 0 100 0 100
  towel/folded: &folded
    materials: {main: bedding}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 52 round=0.018
      box main 1 99 1 99 48 100 round=0.018
  clothes/folded: {<<: *folded, materials: {main: accent}}
  toilet_paper/roll:
    materials: {main: linen}
    parts: +lathe main 0 100 0 100 0 100 profile=36:0,100:0,100:100,36:100,36:0
  soap_dispenser/pump:
    materials: *ceramic
    parts: |
      +lathe main 0 100 0 100 0 72 profile=0:0,94:0,100:6,100:84,40:100,0:100
      +disc chrome 40 60 40 60 72 100
      box chrome 42 96 43 57 93 99
  laptop/open:
    materials: {main: steel grey}
    parts: |
      +box main 0 100 0 100 0 7 round=0.004 density=3
      +box main 0 4 0 100 7 100 round=0.003
      panel screen 4 4.4 3 97 12 96
      panel keys 14 60 6 94 7 7.4 axis=z
      box grey 67 93 35 65 7 7.3
  keyboard/plain:
    materials: &black {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 96 round=0.004
      panel keys 6 94 2 98 96 100 axis=z
  mouse/plain:
    materials: *black
    parts: +dome main 0 100 0 100 0 100 square=2.5
  tablet/plain: &slate
    materials: {main: steel black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 94 round=0.003
      panel screen 3 97 4 96 94 100 axis=z
  phone/plain: *slate
  remote_control/plain:
    materials: *black
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 88 round=0.006
      disc red 6 13 18 44 88 100
      disc grey 20 38 18 82 88 100
      box grey 48 86 20 40 88 100 mirror=y
  camera/compact:
    materials: *black
    parts: |
      +box main 0 48 0 100 0 82 round=0.008 density=2
      +box main 6 44 34 66 82 100 round=0.004
      +disc grey 48 98 24 76 0 75 axis=x
      dome screen 96 100 30 70 9 66 axis=x
  speaker/bookshelf:
    materials: {main: black wood}
    parts: |
      +box main 0 96 0 100 0 100 round=0.006
      puck grey 96 100 14 86 12 52 axis=x
      puck grey 96 100 33 67 66 85 axis=x
  radio/table:
    materials: *wood
    parts: |
      +box main 0 92 0 100 0 100 round=0.015
      box wicker 92 94 7 60 14 86
      box screen 92 94 66 93 60 84
      puck steel 92 100 73 86 20 43 axis=x
  game_console/plain:
    materials: {main: black white}
    parts: |
      +box main 0 99 0 100 0 100 round=0.008
      box blue 99 100 8 92 46 52
  computer/tower:
    materials: *black
    parts: |
      +box main 0 99 0 100 0 100 round=0.008
      box grey 99 100 12 88 80 92
      box grey 99 100 12 88 8 45
      disc blue 99 100 44 56 62 68 axis=x
  printer/office:
    materials: &white {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 90 0 100 0 86 round=0.015
      box grey 0 90 0 100 86 100 round=0.01
      box black 90 91 16 84 30 56
      box paper 88 100 24 76 30 33
      box screen 90 91 68 92 64 80
  projector/plain:
    materials: *white
    parts: |
      +box main 0 92 0 100 0 100 round=0.015
      puck black 92 100 60 85 14 86 axis=x
  pen/plain:
    materials: *plastic
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 0 100 0 100 0 100 axis=x profile=0:0,100:0,100:86,0:100
  stapler/plain:
    materials: *plastic
    parts: |
      +box - 0 100 0 100 0 100
      box black 0 100 0 100 0 22 round=0.004
      box steel 3 24 10 90 22 60
      box main 0 96 4 96 55 100 round=0.01
  toy/stacking_rings:
    materials: *plastic
    parts: |
      +puck main 0 100 0 100 0 26
      +puck yellow 12 88 12 88 26 50
      +puck leaf 23 77 23 77 50 72
      +ball red 34 66 34 66 70 100
  ball/plain:
    materials: *plastic
    parts: +sphere main 0 100 0 100 0 100
  shoes/pair:
    materials: {main: leather fabric}
    parts: |
      +box - 0 100 0 100 0 100
      disc white 0 100 0 46 0 16 square=3 mirror=y
      dome main 10 99 1 45 16 66 square=2.6 mirror=y
      lathe main 1 50 3 43 16 100 profile=100:0,88:100,74:100,0:50 mirror=y
  bag/backpack:
    materials: {main: fabric}
    parts: |
      +box main 0 78 0 100 0 100 round=0.06
      +box main 60 100 14 86 0 55 round=0.03 density=0.5
      box black 98 100 26 74 42 44
  suitcase/upright:
    materials: *plastic
    parts: |
      +box - 0 100 0 100 0 92
      +box black 42 58 32 68 96 100 round=0.008
      box black 44 56 32 36 91 97 mirror=y
      box main 0 100 0 100 6 92 round=0.04
      disc black 8 28 8 15 0 8 axis=y mirror=xy
  iron/steam:
    materials: *plastic
    parts: |
      +box - 0 100 0 100 0 100
      disc steel 0 100 0 100 0 8 square=2.4
      dome main 0 100 0 100 8 58 square=2.4
      tube white 12 50 30 12 50 88 62 50 88 76 50 36 radius=12
  dumbbell/plain:
    materials: *black
    parts: |
      +box main 0 100 0 26 0 100 round=0.018 mirror=y
      +disc steel 37 63 26 74 37 63 axis=y
  tool/hammer:
    materials: {main: pine}
    parts: |
      +box main 0 88 36 64 0 80 round=0.008
      +box grey 86 100 0 100 0 100 round=0.004
  toolbox/steel:
    materials: {main: red blue}
    parts: |
      +box main 0 98 0 100 0 86 round=0.01
      +box black 43 57 30 70 93 100 round=0.005
      box black 44 56 30 34 86 95 mirror=y
      box black 0 99 0 100 60 62
      box steel 98 100 18 26 48 72 mirror=y
  microscope/plain:
    materials: *white
    parts: |
      +box main 0 100 0 100 0 12 round=0.012 density=3
      +box main 4 30 32 68 10 76 round=0.015
      +box black 30 90 14 86 34 38
      +box main 10 76 30 70 62 80 round=0.015
      disc steel 55 65 43 57 44 62
      +disc black 54 68 28 46 80 100 mirror=y
  lab_instrument/benchtop:
    materials: *white
    parts: |
      +box main 0 96 0 100 0 100 round=0.015
      panel screen 96 97 10 58 45 85
      puck blue 96 100 70 86 55 76 axis=x
      box grey 96 97 10 90 14 28
  cash_register/plain:
    materials: {main: grey}
    parts: |
      +box main 0 100 0 100 0 34 round=0.008
      panel keys 48 92 10 90 34 35 axis=z
      +box black 20 28 44 56 34 55
      +box black 20 32 12 88 52 100 round=0.005
      panel screen 32 33 15 85 56 96
  knife_block/wooden:
    materials: *wood
    parts: |
      +box main 0 100 0 100 0 64 round=0.006
      +box - 20 80 14 86 64 100 density=0.2
      box black 20 38 16 30 64 100 round=0.004 mirror=y
      box black 62 80 16 30 64 90 round=0.004 mirror=y
  toiletry/tube:
    materials: *ceramic
    parts: |
      +box main 0 100 0 86 0 100 round=0.018
      +disc white 22 78 86 100 22 78 axis=y
