# Machines, fittings and odd things that prompts ask for. The keys are explained in docs/furniture.md.

designs:
  lathe/plain:
    materials: {main: teal grey}
    parts: |
      +box main 0 100 0 24 0 62
      +box main 0 100 76 100 0 62
      +box grey 10 90 0 100 62 72
      +box main 10 90 0 28 72 100 round=0.02
      +puck steel 30 70 28 36 76 98 axis=y
      +box main 30 70 82 96 72 92
      +box black 20 96 50 62 72 82
  band_saw/plain:
    materials: {main: teal grey}
    parts: |
      +box main 0 90 0 90 0 48 density=3
      +box steel 10 100 20 100 48 52
      +box main 25 70 0 22 52 76
      +box main 25 70 0 90 76 100 round=0.05
      +box chrome 46 49 70 73 52 76
  table_saw/plain:
    materials: {main: red grey}
    parts: |
      +box main 12 88 12 88 0 84
      +box steel 0 100 0 100 84 90
      +puck chrome 32 68 49 51 78 100 axis=y
      +box yellow 0 100 74 80 90 96
  welder/plain:
    materials: {main: red blue}
    parts: |
      +box main 0 98 0 100 0 88 round=0.02
      +box black 20 80 42 58 88 100
      panel screen 98 100 20 80 50 80
  generator/plain:
    materials: {main: yellow red}
    parts: |
      +box black 0 100 0 100 0 10
      +box grey 8 92 8 92 10 68
      +box main 0 100 0 100 68 94 round=0.03
      +disc black 42 58 44 56 94 100
  vise/plain:
    materials: {main: blue grey}
    parts: |
      +box main 0 70 10 90 0 55
      +box main 38 56 0 100 55 100
      +box main 66 84 0 100 45 100
      +box steel 56 100 38 62 28 48
  jack/plain:
    materials: {main: red}
    parts: |
      +box main 0 100 0 100 0 50 round=0.01
      +box main 30 90 30 70 50 82
      +disc black 72 94 24 76 82 100
  sawhorse/plain:
    materials: {main: pine}
    parts: |
      +box main 0 12 6 14 0 88 mirror=xy
      +box main 0 100 6 14 78 88 mirror=y
      +box main 40 60 0 100 88 100
  plank/plain:
    materials: {main: pine}
    parts: |
      +box main 0 100 0 100 0 100
  helmet/plain:
    materials: {main: yellow white}
    parts: |
      +disc main 0 100 0 100 0 10
      +dome main 4 86 5 95 10 100
  cable_reel/plain:
    materials: {main: pine}
    parts: |
      +disc main 0 100 0 100 0 10
      +disc black 14 86 14 86 10 90
      +disc main 0 100 0 100 90 100
  stretch_wrap/plain:
    materials: {main: white}
    parts: |
      +disc main 0 100 0 100 0 94
      +disc cardboard 22 78 22 78 94 100
  pillar/plain:
    materials: {main: concrete}
    parts: |
      +box main 0 100 0 100 0 4
      +box main 8 92 8 92 4 96
      +box main 0 100 0 100 96 100
  stanchion/plain:
    materials: {main: chrome}
    parts: |
      +disc main 0 100 0 100 0 4 density=10
      +disc main 40 60 40 60 4 90
      +disc black 34 66 34 66 90 100
  card_reader/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 0 100 0 96 round=0.008
      +box screen 6 40 12 88 96 100
      panel keys 48 94 12 88 96 99 axis=z
  beer_tap/plain:
    materials: {main: chrome brass}
    parts: |
      +disc main 0 75 0 100 0 6 density=10
      +disc main 18 58 24 76 6 72
      +box main 50 100 40 60 56 64
      +disc black 70 90 37 63 64 100
  jukebox/plain:
    materials: {main: dark_wood}
    parts: |
      +box main 0 98 0 100 0 100 round=0.15
      panel amber 98 100 16 84 56 84
      panel seam 98 100 22 78 10 46
  ice_machine/plain:
    materials: {main: steel}
    parts: |
      +box main 0 97 0 100 0 100 round=0.01
      panel black 97 99 6 94 54 90
      box chrome 97 100 20 80 84 87
  fryer/plain:
    materials: {main: steel}
    parts: |
      +box main 0 100 0 100 0 84
      +box main 0 14 0 100 84 100
      panel amber 22 88 10 90 84 85 axis=z
      +box black 70 100 24 32 84 88 mirror=y
  incubator/plain:
    materials: {main: white}
    parts: |
      +box main 0 97 0 100 0 100 round=0.015
      panel water 97 99 14 80 16 72
      panel screen 97 99 30 70 82 93
      box chrome 97 100 88 92 30 60
  autoclave/plain:
    materials: {main: white}
    parts: |
      +box main 0 92 0 100 0 100 round=0.02
      +puck steel 92 100 8 72 14 86 axis=x
      panel screen 92 93 78 96 56 86
  sharps_bin/plain:
    materials: {main: yellow}
    parts: |
      +box main 0 100 2 98 0 86 round=0.01
      +box red 0 100 0 100 86 100 round=0.01
  defibrillator/plain:
    materials: {main: yellow red}
    parts: |
      +box main 0 96 0 100 0 88 round=0.02
      +box black 30 66 24 76 88 100
      panel screen 96 100 22 78 42 76
  x_ray_machine/plain:
    materials: {main: white}
    parts: |
      +box main 0 80 0 100 0 42 round=0.04 density=4
      +box grey 6 22 38 62 42 100
      +box main 22 80 42 58 86 93
      +box main 72 100 26 74 76 96 round=0.03
  dental_chair/plain:
    materials: {main: teal blue}
    parts: |
      +box white 26 70 14 86 0 42 round=0.04 density=4
      +box main 28 100 0 100 42 54 round=0.04
      +box main 12 32 0 100 46 84 round=0.04
      +box main 0 16 28 72 80 100 round=0.03
  grab_bar/plain:
    materials: {main: chrome}
    parts: |
      +puck main 0 20 0 13 0 100 axis=x mirror=y
      +box main 20 62 4 9 32 68 mirror=y
      +box main 62 100 4 96 30 70 round=0.012
  eyewash_station/plain:
    materials: {main: dark_green}
    parts: |
      +box main 0 14 10 90 0 100
      +disc steel 14 100 0 100 14 48
      +disc yellow 48 62 30 42 48 66 mirror=y
  hand_dryer/plain:
    materials: {main: white steel}
    parts: |
      +box main 0 100 0 100 8 100 round=0.04
      +box black 20 80 30 70 0 8
  towel_dispenser/plain:
    materials: {main: white steel}
    parts: |
      +box main 0 100 0 100 14 100 round=0.02
      +box paper 40 50 14 86 0 14
  thermostat/plain:
    materials: {main: white}
    parts: |
      +box main 0 90 0 100 0 100 round=0.006
      panel screen 90 100 20 80 35 80
  light_switch/plain:
    materials: {main: white}
    parts: |
      +box main 0 65 0 100 0 100
      box lining 65 100 30 70 22 78
  shredder/plain:
    materials: {main: black grey}
    parts: |
      +box main 3 97 3 97 0 78 round=0.015
      +box steel 0 100 0 100 78 99 round=0.015
      +box black 44 54 14 86 99 100
  power_strip/plain:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 0 96 round=0.006
      +disc grey 18 82 8 20 96 100 mirror=y
      disc grey 18 82 32 44 96 100 mirror=y
  tripod/plain:
    materials: {main: black}
    parts: |
      +box main 0 8 0 8 0 2 mirror=y density=30
      +box main 92 100 46 54 0 2 density=60
      +tube main 4 4 2 26 26 36 48 48 70 radius=2.4 mirror=y
      +tube main 96 50 2 74 50 36 52 50 70 radius=2.4
      +disc main 45 55 45 55 68 93
      +box main 38 62 38 62 93 100
  telescope/plain:
    materials: {main: white}
    parts: |
      +disc black 20 80 0 100 0 2 density=30
      +disc black 47 53 45 55 2 88
      +puck main 0 100 38 62 88 100 axis=x density=0.3
  luggage_rack/plain:
    materials: {main: wood}
    parts: |
      +box main 0 8 0 6 0 92 mirror=xy
      +box main 0 100 0 100 92 100
  guitar_stand/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 0 10 0 5 mirror=y density=4
      +box main 0 10 0 100 0 5 density=4
      +box main 0 8 45 55 5 96
      +box main 0 34 32 68 96 100
  microphone_stand/plain:
    materials: {main: black}
    parts: |
      +disc main 0 100 0 100 0 2 density=20
      +disc main 46 54 46 54 2 92
      +ball steel 40 60 40 60 92 100
  synthesizer/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 0 100 0 78
      +box main 0 44 0 100 78 100
      panel piano_keys 48 98 4 96 78 82 axis=z
  metronome/plain:
    materials: {main: dark_wood}
    parts: |
      +box main 0 100 0 100 0 30
      +box main 14 86 14 86 30 66
      +box main 28 72 28 72 66 100
      box brass 86 90 47 53 30 66
  punching_bag/plain:
    materials: {main: red black}
    parts: |
      +disc black 0 100 0 100 0 22 density=8
      +disc grey 42 58 42 58 22 36
      +puck main 18 82 18 82 36 100 density=0.3
  squat_rack/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 0 6 0 3 mirror=y
      +box main 8 14 0 6 3 97 mirror=xy
      +box main 0 100 0 6 97 100 mirror=y
      +box main 8 14 6 94 97 100
      +box chrome 92 95 0 100 64 65.5
  skateboard/plain:
    materials: {main: plastic}
    parts: |
      +box white 6 26 14 22 0 55 mirror=xy round=0.01
      +box steel 10 90 15 21 55 82 mirror=y
      +box main 0 100 0 100 82 100 round=0.008
  playpen/plain:
    materials: {main: pine}
    parts: |
      +box linen 0 100 0 100 0 10
      +box main 0 5 0 5 10 94 mirror=xy
      +box glassware 2 3 5 95 10 94 mirror=x density=0.2
      +box glassware 5 95 2 3 10 94 mirror=y density=0.2
      +box main 0 100 0 5 94 100 mirror=y
      +box main 0 5 5 95 94 100 mirror=x
  litter_box/plain:
    materials: {main: plastic}
    parts: |
      +tub main 0 100 0 100 0 100 wall=0.01
      box gravel 3 97 3 97 4 12
  birdcage/plain:
    materials: {main: brass}
    parts: |
      +disc main 0 100 0 100 0 8 density=6
      +disc - 4 96 4 96 8 76 density=0.1
      box main 5 7 49 51 8 76 mirror=x
      box main 49 51 5 7 8 76 mirror=y
      box main 18 20 18 20 8 76 mirror=xy
      box main 8 10 32 34 8 76 mirror=xy
      box main 32 34 8 10 8 76 mirror=xy
      +dome main 4 96 4 96 76 100
  air_purifier/plain:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 0 97 round=0.04
      +disc grey 14 86 14 86 97 100
  hair_dryer/plain:
    materials: {main: black pink}
    parts: |
      +puck main 0 36 0 100 0 100 axis=y
      +box main 30 100 14 34 0 60 round=0.012
  plunger/plain:
    materials: {main: red}
    parts: |
      +dome main 0 100 0 100 0 18 density=6
      +disc pine 42 58 42 58 16 100
  dustpan/plain:
    materials: {main: plastic}
    parts: |
      +box main 36 100 0 100 0 12
      +box main 36 40 0 100 12 100
      +box main 40 92 0 4 12 70 mirror=y
      +box main 0 36 42 58 66 100 density=0.3
  placemat/plain:
    materials: {main: accent}
    parts: |
      +box main 0 100 0 100 0 100
  menu/plain:
    materials: {main: cover}
    parts: |
      +box main 0 100 0 100 0 90
      +box paper 12 30 20 80 90 100
  napkin_holder/plain:
    materials: {main: steel}
    parts: |
      +box main 0 96 0 100 0 100 round=0.008
      panel paper 96 100 18 82 18 82
  bread_box/plain:
    materials: {main: wood steel}
    parts: |
      +box main 0 96 0 100 0 100 round=0.05
      box black 96 100 38 62 38 48
  watermelon/plain:
    materials: {main: dark_green}
    parts: |
      +ball main 0 100 0 100 0 100
  peach/plain:
    materials: {main: peach}
    parts: |
      +ball main 0 100 0 100 0 100
  pineapple/plain:
    materials: {main: amber}
    parts: |
      +puck main 0 100 0 100 0 62
      +lathe leaf 22 78 22 78 62 100 profile=0:0,40:0,100:50,0:100 density=0.2
  cabbage/plain:
    materials: {main: lime}
    parts: |
      +ball main 0 100 0 100 0 100
  fire_pit/plain:
    materials: {main: grey}
    parts: |
      +disc main 0 100 0 100 0 96
      +disc soil 12 88 12 88 96 100
  bike_rack/plain:
    materials: {main: steel}
    parts: |
      +box main 0 100 0 5 0 6 mirror=y
      +box main 45 55 0 5 6 93 mirror=y
      +box main 45 55 32 36 0 93 mirror=y
      +box main 45 55 0 100 93 100
  open_box/plain:
    materials: {main: cardboard}
    parts: |
      +tub main 0 100 0 100 0 100 wall=0.005
  violin/plain:
    materials: {main: dark_wood}
    parts: |
      +puck main 0 100 0 34 0 70
      +puck main 10 90 28 60 0 70
      +box black 42 58 30 100 70 100 density=0.5
  cello/plain:
    materials: {main: dark_wood}
    parts: |
      +box main 0 90 0 100 0 34 round=0.08
      +box main 0 90 12 88 34 60 round=0.07
      +box black 60 100 44 56 25 100 density=0.2
  record_player/plain:
    materials: {main: wood}
    parts: |
      +box main 0 100 0 100 0 75 round=0.005
      +disc black 8 92 5 72 75 88
      +box steel 15 75 82 86 75 100
  rowing_machine/plain:
    materials: {main: black}
    parts: |
      +box main 0 4 0 100 0 45
      +box main 84 100 0 100 0 12
      +box steel 0 84 42 58 45 56
      +box main 25 39 22 78 56 66 round=0.02
      +box main 76 100 32 68 12 100 round=0.1
  kettlebell/plain:
    materials: {main: black}
    parts: |
      +puck main 0 100 0 100 0 64
      +box main 42 58 10 24 60 92 mirror=y
      +box main 42 58 10 90 88 100 round=0.01
  basketball_hoop/plain:
    materials: {main: black}
    parts: |
      +box main 0 70 18 82 0 8 round=0.03 density=6
      +box steel 46 53 46 54 8 80
      +box white 53 57 0 100 70 100 density=0.3
      +box - 57 100 29 71 75 76.5 density=0.1
      hoop orange 57 100 29 71 75 76.5
  surfboard/plain:
    materials: {main: plastic}
    parts: |
      +box black 0 100 10 90 0 4 density=20
      +box main 25 75 0 100 4 100 round=0.028
  pottery_wheel/plain:
    materials: {main: sheet_metal}
    parts: |
      +box main 0 100 0 100 0 78 round=0.03
      +disc grey 10 90 3 97 78 92
      +disc steel 27 73 23 77 92 100
  kiln/plain:
    materials: {main: steel}
    parts: |
      +box black 5 90 5 95 0 15
      +disc main 0 94 3 97 15 92
      +disc grey 0 94 0 100 92 100
      +box red 90 100 38 62 40 75
  anvil/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 12 72 0 20
      +box main 25 75 28 56 20 62
      +box main 10 90 0 72 62 100
      +box main 32 68 72 100 78 100 round=0.02
  bicycle_pump/plain:
    materials: {main: red}
    parts: |
      +box black 0 100 0 100 0 4 density=8
      +disc main 36 64 41 59 4 88
      +disc steel 46 54 47 53 88 95
      +box black 40 60 4 96 95 100 round=0.01
  watering_can/plain:
    materials: {main: dark_green}
    parts: |
      +disc main 0 100 14 56 0 82
      +box main 44 56 0 14 30 36
      +box main 44 56 0 4 36 100
      +box main 44 56 4 40 94 100
      +box main 44 56 55 92 62 70 density=0.3
      +box main 34 66 92 100 56 78 density=0.3
  hose_reel/plain:
    materials: {main: dark_green}
    parts: |
      +box grey 0 100 0 8 0 100 mirror=y round=0.015
      +box - 8 92 8 92 15 92
      disc main 8 92 8 92 15 92 axis=y
  cat_tree/plain:
    materials: {main: fabric}
    parts: |
      +box main 0 100 0 100 0 4 density=4
      +disc wicker 40 60 40 60 4 95
      +box main 0 100 0 70 48 52
      +disc main 10 90 10 90 95 100
  pet_carrier/plain:
    materials: {main: plastic}
    parts: |
      +box main 0 98 0 100 0 92 round=0.04
      box black 98 100 18 82 16 76
      +box grey 35 65 45 55 92 100
  grandfather_clock/plain:
    materials: {main: dark_wood}
    parts: |
      +box main 0 100 0 100 0 20 density=3
      +box main 0 86 12 88 20 76
      +box main 0 98 0 100 76 100
      panel dial 98 100 14 86 79 97
      box brass 86 88 47 53 35 74
  calendar/plain:
    materials: {main: paper}
    parts: |
      +box main 0 90 0 100 0 100
      panel picture 90 100 4 96 50 97
  mouse_pad/plain:
    materials: {main: black}
    parts: |
      +box main 0 100 0 100 0 100
  bookend/plain:
    materials: {main: metal}
    parts: |
      +box main 0 100 0 100 0 8 density=3
      +box main 0 100 0 12 8 100
  service_bell/plain:
    materials: {main: brass}
    parts: |
      +disc black 0 100 0 100 0 20
      +dome main 6 94 6 94 20 84
      +disc main 44 56 44 56 84 100
  barber_chair/plain:
    materials: {main: leather}
    parts: |
      +disc chrome 8 92 5 95 0 4 density=8
      +disc chrome 42 58 42 58 4 38
      +box main 0 100 10 90 38 50 round=0.04
      +box main 0 16 10 90 50 100 round=0.04
      +box main 10 85 0 10 42 68 mirror=y round=0.025
  pedestal/plain:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 0 100
