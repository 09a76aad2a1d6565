# Lamps, decoration, plumbing and large appliances. The keys are explained in docs/furniture.md.

designs:
  tv/flat: &screen {recipe: decor.framed, bar: 0.012, stand: 0.1, materials: {frame: black, face: screen}}
  monitor/flat: {<<: *screen, stand: 0.24}
  picture/framed: {recipe: decor.framed, bar: 0.035, materials: {frame: wood black white, face: picture}}
  mirror/framed: {recipe: decor.framed, bar: 0.025, stand: 0.03, materials: {frame: wood metal, face: mirror}}
  whiteboard/framed: {recipe: decor.framed, bar: 0.025, stand: 0.4, materials: {frame: steel, face: porcelain}}
  rug/patterned: {recipe: decor.rug, materials: {main: rug}}
  curtain/drapes: {recipe: decor.curtain, materials: {main: bedding}}
  radiator/columns: {recipe: decor.radiator, materials: {main: white}}
  plant/broad_leaved: {recipe: decor.plant, leaves: 22, breadth: 0.24, droop: 0.3, materials: &plant {main: leaf, pot: terracotta}}
  plant/palm: {recipe: decor.plant, leaves: 40, breadth: 0.08, droop: 0.7, materials: *plant}
  bathtub/plain: {recipe: vessels.bathtub, materials: &china {main: porcelain}}
  washbasin/pedestal: {recipe: vessels.washbasin, materials: *china}
  shower/screened: {recipe: vessels.shower, materials: *china}
  trash_can/round: {recipe: vessels.vessel, foot: 0.84, materials: {main: steel grey plastic}}
  fence/picket: {recipe: decor.fence, materials: {main: pine white}}

  floor_lamp/shaded:
    materials: &lamp {main: shade, frame: metal, body: ceramic}
    parts: |
      +puck frame 10 90 10 90 0 2 density=20
      +disc frame 47 53 47 53 2 80
      +lathe main 0 100 0 100 80 100 profile=100:0,76:100,74:100,98:0 density=0.05
      ball white 40 60 40 60 84 91
      tube frame 50 50 78 50 50 86 radius=3
  table_lamp/urn:
    materials: *lamp
    parts: |
      +lathe body 20 80 20 80 0 55 profile=0:0,60:0,92:18,100:38,80:62,30:84,16:90,16:100 density=8
      +lathe main 0 100 0 100 55 100 profile=100:0,68:100,66:100,98:0 density=0.2
      lathe white 38 62 38 62 55 80 profile=40:0,40:40,100:70,70:92,0:100
  table_lamp/stem:
    materials: *lamp
    parts: |
      +puck frame 18 82 18 82 0 5 density=20
      +disc frame 46 54 46 54 5 60
      +lathe main 0 100 0 100 60 100 profile=100:0,100:100,98:100,98:0 density=0.1
      lathe white 38 62 38 62 60 85 profile=30:0,30:40,100:70,70:92,0:100
  ceiling_lamp/pendant:
    materials: *lamp
    parts: |
      +disc frame 36 64 36 64 94 100
      +disc black 48.5 51.5 48.5 51.5 48 94
      +lathe main 0 100 0 100 0 48 profile=0:92,45:76,82:42,97:0,100:0,86:46,50:82,10:100,0:100 density=0.1
      ball white 39 61 39 61 8 34
  wall_lamp/shaded:
    materials: *lamp
    parts: |
      +box frame 0 10 30 70 0 55 round=0.005
      tube frame 8 50 15 56 50 15 56 50 55 radius=4
      +lathe main 12 100 0 100 38 100 profile=100:0,70:100,67:100,97:0 density=0.2
  ceiling_fan/four_blades:
    materials: {main: wood, frame: metal}
    parts: |
      +disc frame 45 55 45 55 88 100
      +disc frame 48.5 51.5 48.5 51.5 55 88
      +puck frame 41 59 41 59 22 55
      +lathe shade 42 58 42 58 0 22 profile=0:0,60:20,92:60,100:100
      +box main 0 100 44 56 37 41 round=0.005
      +box main 44 56 0 100 37 41 round=0.005
  street_lamp/lantern:
    materials: {main: black}
    parts: |
      +lathe main 0 100 0 100 0 12 profile=0:0,100:0,100:15,50:30,36:100,0:100 density=20
      +disc main 38 62 38 62 12 86
      +lathe shade 10 90 10 90 86 96 profile=0:0,60:0,100:100 density=0.1
      +lathe main 0 100 0 100 96 100 profile=0:0,100:0,0:100 density=0.1
  vase/bellied:
    materials: &ceramic {main: ceramic}
    parts: +lathe main 0 100 0 100 0 100 profile=0:0,58:0,88:14,100:32,94:50,62:70,40:84,42:93,54:100,48:100,34:84,0:70
  vase/tall:
    materials: *ceramic
    parts: +lathe main 0 100 0 100 0 100 profile=0:0,68:0,86:30,100:64,92:82,66:95,64:100,56:100,80:70,0:60
  ottoman/round:
    materials: &soft {main: fabric leather}
    parts: +lathe main 0 100 0 100 0 100 profile=0:0,88:0,97:8,100:25,100:75,97:92,88:100,0:100
  ottoman/square:
    materials: *soft
    parts: |
      +box - 0 100 0 100 0 100
      box main 1 99 1 99 14 68 round=0.02
      box main 0 100 0 100 64 100 round=0.05
      lathe wood 6 16 6 16 0 16 profile=0:0,60:0,100:100 mirror=xy
  chest/wooden:
    materials: {main: wood}
    parts: |
      +box - 0 100 0 100 0 100
      box main 3 96 2 98 0 82
      box main 0 98 0 100 83 100 round=0.012
      box black 2 97 15 20 0 83 mirror=y
      box metal 96 100 46 54 70 90
  coat_rack/pole:
    materials: {main: wood black}
    parts: |
      +puck main 0 100 0 100 0 2.5 density=6
      +disc main 45 55 45 55 2.5 100
      +disc - 10 90 10 90 76 96 density=0.01
      tube main 50 50 86 18 50 92 13 50 96 radius=2.4 mirror=x
      tube main 50 50 76 50 18 82 50 13 86 radius=2.4 mirror=y
  fireplace/mantel:
    materials: {main: brick white marble}
    parts: |
      +box stone 0 100 0 100 0 5
      +box main 0 78 4 24 5 93 mirror=y
      +box main 0 78 24 76 66 93
      +box black 0 12 24 76 5 66
      box black 12 72 24 25 5 66 mirror=y
      box black 12 72 25 75 5 6
      +box wood 0 92 0 100 93 100 round=0.008
      disc dark_wood 22 44 34 66 6 14 axis=y
      disc dark_wood 45 67 36 64 6 14 axis=y
      lathe orange 34 54 40 52 12 40 profile=60:0,100:25,50:62,0:100
      lathe yellow 40 58 49 59 12 32 profile=60:0,100:25,50:62,0:100
  piano/upright:
    materials: {main: black dark_wood}
    parts: |
      +box main 0 55 1 99 0 97 round=0.006 density=2
      +box main 0 58 0 100 97 100 round=0.006
      +box - 55 100 1 99 55 64
      box main 55 100 1 99 55 61
      box main 55 100 1 5 61 65 round=0.008 mirror=y
      box main 55 68 5 95 61 68 round=0.01
      panel piano_keys 68 98 5 95 61 62.5 axis=z
      +box main 86 97 1 5 4 55 mirror=y
      +box main 55 100 1 5 0 4 mirror=y
      box paper 55 62 38 62 69 88 lean=0.12
      box yellow 55 72 44 46 2 4 mirror=y
  clock/round:
    materials: &clock {main: black wood red}
    parts: &dial |
      +box - 0 100 0 100 0 100
      disc main 0 60 1 99 1 99 axis=x
      lathe main 0 100 0 100 0 100 axis=x profile=100:0,100:100,90:100,90:60
      disc white 60 70 4 96 4 96 axis=x
      panel dial 70 76 18 82 18 82
  alarm_clock/round: {materials: *clock, parts: *dial}
  photo_frame/standing:
    materials: {main: wood black white}
    parts: |
      +box main 0 100 15 85 0 5 density=4
      +box main 40 60 0 100 5 100
      panel picture 60 62 10 90 14 91
  room_divider/panels:
    materials: {main: paper}
    parts: |
      +box wood 0 100 4 8 0 3 mirror=y density=10
      +box - 44 56 0 100 3 100
      box main 48 52 1 99 6 99
      box wood 44 56 0 3 3 100 mirror=y
      box wood 44 56 32 35 3 100 mirror=y
      box wood 45 55 3 97 97 100
      box wood 45 55 3 97 4 9
  toilet/cistern:
    materials: *china
    parts: |
      +box main 0 27 2 98 46 95 round=0.03 density=0.6
      +box main 0 29 0 100 95 100 round=0.012
      +box main 2 78 22 78 0 48 round=0.05
      +lathe main 26 100 2 98 16 52 profile=0:0,50:0,76:28,94:66,100:100,0:100 square=2.4 density=0.5
      puck white 28 100 0 100 52 57 square=2.4
      box chrome 29 32 15 35 86 89
  bidet/plain:
    materials: *china
    parts: |
      +box main 0 78 20 80 0 48 round=0.04
      +tub - 20 100 0 100 48 82 wall=0.025
      lathe main 14 100 0 100 36 82 profile=0:0,55:0,90:50,100:100,84:100,66:50,0:36 square=2.6
      +box main 0 22 12 88 46 81 round=0.015
      +disc chrome 6 13 45 55 81 100
      tube chrome 10 50 95 28 50 92 radius=3
  urinal/plain:
    materials: *china
    parts: |
      +box main 0 30 0 100 0 92 round=0.04
      +lathe main 8 100 3 97 4 48 profile=0:0,45:4,88:50,100:100,86:100,66:50,0:30 square=2.6
      +disc chrome 8 22 44 56 92 100
  towel_rack/rail:
    materials: {main: bedding}
    parts: |
      +box - 0 100 0 100 0 100
      tube chrome 0 4 94 60 4 94 60 96 94 0 96 94 radius=10
      box main 35 88 15 60 0 99 round=0.02
  washing_machine/front_loader: &washer
    materials: {main: appliance, rim: steel}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 94 0 100 2 100 round=0.012
      box grey 3 90 3 97 0 2
      puck rim 94 99 15 85 20 70 axis=x
      dome screen 96 100 24 76 26.5 63.5 axis=x
      box grey 94 94.3 1 99 83 83.6
      box screen 94 94.5 66 92 88 95
      puck rim 94 98 44 56 87 95.5 axis=x
      box rim 94 95 6 32 88 95
  dryer/front_loader: {<<: *washer, materials: {main: white, rim: grey}}
  range_hood/chimney:
    materials: {main: steel}
    parts: |
      +box main 0 100 0 100 0 10 round=0.004
      lathe main 0 100 0 100 10 34 profile=100:0,42:100,0:100 square=30
      +box main 0 70 29 71 10 100
      box black 8 92 8 92 0 0.2
  cooktop/electric:
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 85 round=0.004
      disc grey 10 42 12 41 85 100 mirror=xy
  air_conditioner/wall:
    materials: &white {main: white}
    parts: |
      +box main 0 98 0 100 0 100 round=0.035
      box grey 80 99 6 94 10 20
      box screen 98 99 84 92 50 60
  fan/pedestal:
    materials: *white
    parts: |
      +puck main 0 100 10 90 0 4 density=20
      +disc main 40 52 45 55 4 70
      +box - 20 80 0 100 64 100 density=0.05
      puck main 20 62 38 62 77.5 86.5 axis=x
      lathe main 55 80 0 100 64 100 axis=x profile=94:0,100:50,94:100,94:0
      ball plastic 64 70 5 50 77 87 mirror=y
      ball plastic 64 70 37 63 66 82
      ball plastic 64 70 37 63 82 98
  aquarium/tank:
    materials: {main: water}
    parts: |
      +box - 0 100 0 100 0 100
      box black 0 100 0 100 0 8 mirror=z
      box gravel 1 99 0.5 99.5 8 18
      box main 1 99 0.5 99.5 18 92
      ball orange 98 100 30 40 52 60
      ball yellow 98 100 62 70 66 72
      ball leaf 98 100 12 17 16 62 mirror=y
  water_dispenser/bottled:
    materials: *white
    parts: |
      +box main 0 96 0 100 0 70 round=0.02
      +lathe water 8 88 8 92 70 100 profile=25:0,25:10,100:26,100:92,85:100,0:100 density=0.7
      box grey 96 97 18 82 42 62
      box blue 97 100 32 40 54 59 mirror=y
  vending_machine/snacks:
    materials: {main: red blue black}
    parts: |
      +box main 0 98 0 100 0 100 round=0.015
      panel screen 98 98.5 6 70 26 95
      box yellow 98.5 99 10 66 34 39
      box orange 98.5 99 10 66 49 54
      box leaf 98.5 99 10 66 64 69
      box paper 98.5 99 10 66 79 84
      box black 98 100 10 66 8 18
      box steel 98 100 77 93 50 78
  server_rack/closed:
    materials: {main: black}
    parts: |
      +box main 0 98 0 100 0 100 round=0.008
      panel keys 98 99 10 90 6 48
      panel keys 98 99 10 90 52 94
  safe/steel:
    materials: {main: grey}
    parts: |
      +box main 0 90 0 100 0 100 round=0.015
      box black 90 93 9 91 8 92 round=0.005
      puck steel 93 100 40 60 50 67 axis=x
      box steel 93 100 76 80 32 62
  pet_bed/round:
    materials: {main: fabric}
    parts: |
      +disc - 0 100 0 100 0 35
      +ring - 0 100 0 100 35 100 wall=0.05
      lathe main 0 100 0 100 0 100 profile=0:0,90:0,100:35,98:75,88:100,76:85,70:38,0:35
  planter/trough:
    materials: {main: terracotta}
    parts: |
      +box main 0 100 0 100 0 62 round=0.01
      box soil 6 94 3 97 62 63
      +box - 5 95 3 97 62 100 density=0.03
      ball foliage 5 95 3 38 50 96 mirror=y
      ball foliage 5 95 30 70 50 100
  bush/round:
    materials: &green {main: foliage}
    parts: |
      +disc - 0 100 0 100 0 100
      ball main 12 88 12 88 20 100
      ball main 0 62 2 64 0 68 mirror=xy
  tree/round:
    materials: *green
    parts: |
      +disc soil 32 68 32 68 0 2 density=60
      +lathe dark_wood 44 56 44 56 2 50 profile=100:0,70:15,55:100
      +disc - 0 100 0 100 50 100 density=0.005
      ball main 16 84 16 84 58 100
      ball main 0 58 3 61 46 82 mirror=xy
  parasol/round:
    materials: {main: accent}
    parts: |
      +puck concrete 38 62 38 62 0 4 density=30
      +disc wood 49 51 49 51 4 82
      +lathe main 0 100 0 100 82 100 profile=0:96,99:0,100:0,100:10,55:66,0:100 density=0.005
  sun_lounger/padded:
    materials: {main: bedding}
    parts: |
      +box wood 0 100 0 100 36 45
      +box wood 4 8 0 10 0 36 mirror=xy
      +box main 30 99 4 96 45 56 round=0.03 density=0.2
      +box - 0 30 4 96 45 100 density=0.05
      box main 0 38 4 96 46 100 round=0.03 lean=1
  grill/gas:
    materials: {main: black}
    parts: |
      +box main 0 94 22 78 0 76 round=0.01
      +box steel 0 90 22 78 76 100 round=0.09 density=0.3
      +box steel 5 90 0 22 72 76 mirror=y
      tube black 96 30 84 96 70 84 radius=2
      puck steel 94 99 32 36 66 70 axis=x mirror=y
  fountain/tiered:
    materials: {main: concrete}
    parts: |
      +lathe main 0 100 0 100 0 28 profile=0:0,96:0,96:80,100:84,100:100,88:100,88:60,0:60
      disc water 6 94 6 94 17 23
      +lathe main 25 75 25 75 28 76 profile=30:0,18:20,18:68,100:92,100:100,88:100,0:92 density=0.3
      lathe main 42 58 42 58 17 28 profile=100:0,100:100
      +lathe main 43 57 43 57 72 100 profile=60:0,40:50,100:76,0:100
  chest_freezer/plain:
    materials: *white
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 95 0 100 0 90 round=0.015
      box main 0 96 0 100 91 100 round=0.015
      box grey 1 94 1 99 90 91
      box grey 96 100 36 64 93 97
  water_heater/tank:
    materials: *white
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,94:0,100:3,100:93,86:98,50:100,0:100
      box grey 90 100 40 60 12 24
  smoke_detector/round:
    materials: *white
    parts: +lathe main 0 100 0 100 0 100 axis=x profile=0:0,100:0,100:50,76:65,70:100,0:100
  wall_socket/plain:
    materials: *white
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 90 0 100 0 100 round=0.003
      disc black 90 100 34 42 46 54 axis=x mirror=y
  intercom/plain:
    materials: *white
    parts: |
      +box main 0 94 0 100 0 100 round=0.006
      panel screen 94 96 14 86 50 88
      puck grey 94 100 38 62 16 32 axis=x
  coat_hooks/rail:
    materials: {main: wood}
    parts: |
      +box main 0 25 0 100 0 100 round=0.004
      +box metal 25 100 11 14 35 55 mirror=y
      +box metal 25 100 36 39 35 55 mirror=y
  toilet_brush/in_holder:
    materials: {main: steel white}
    parts: |
      +lathe main 0 100 0 100 0 42 profile=0:0,100:0,90:100,0:100
      +disc main 42 58 42 58 42 100
  toilet_paper_holder/wall:
    materials: {main: chrome}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 6 0 100 40 100
      box main 6 58 0 5 44 56 mirror=y
      lathe linen 10 100 8 92 0 96 axis=y profile=30:0,100:0,100:100,30:100,30:0
  christmas_tree/fir:
    materials: {main: leaf}
    parts: |
      +disc red 28 72 28 72 0 12 density=20
      +lathe main 0 100 0 100 12 100 profile=0:0,100:0,48:32,74:30,28:60,50:58,0:95 density=0.1
      ball yellow 46 54 46 54 94 100
      ball red 74 81 26 33 24 28 mirror=xy
      ball yellow 72 79 46 53 46 50 mirror=x
