# Stationery and gadgets. The keys are explained in docs/furniture.md.

designs:
  stationery/sharpener:
    size: [0.028, 0.018, 0.013]
    mass: 0.01
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 88 round=0.002
      box steel 8 92 20 60 88 100
  stationery/stamp:
    size: [0.04, 0.06, 0.075]
    mass: 0.06
    materials: {main: wood}
    parts: |
      +box red 0 100 0 100 0 8
      +box main 0 100 0 100 8 30
      +lathe main 12 88 25 75 30 100 square=2 profile=60:0,40:36,100:70,70:96,0:100 density=0.5
  stationery/hole_punch:
    size: [0.075, 0.11, 0.055]
    mass: 0.25
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box black 0 100 0 100 0 20 round=0.003
      box steel 4 36 10 26 20 70 mirror=y
      box main 0 100 2 98 68 100 round=0.007
  pencil/yellow:
    materials: {main: yellow}
    parts: |
      +box - 0 100 0 100 0 100
      disc pink 0 5 0 100 0 100 axis=x
      disc steel 5 10 0 100 0 100 axis=x
      disc main 10 88 0 100 0 100 axis=x
      lathe pine 88 100 0 100 0 100 axis=x profile=100:0,0:100
  marker/whiteboard:
    materials: {main: plastic}
    parts: |
      +disc white 0 68 5 95 0 90 axis=x
      +puck main 66 100 0 100 0 100 axis=x
  eraser/two_tone:
    materials: {main: pink}
    parts: |
      +box - 0 62 0 100 0 100
      box main 0 62 1 99 0 99 round=0.002
      +box blue 60 100 0 100 0 100 round=0.002
  ruler/wooden:
    materials: {main: pine}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 90
      box black 3 3.5 0 45 90 100 mirror=x
      box black 18.7 19.2 0 45 90 100 mirror=x
      box black 34.4 34.9 0 45 90 100 mirror=x
      box black 49.75 50.25 0 45 90 100
  scissors/office:
    materials: {main: orange black}
    parts: |
      +box - 0 40 0 100 0 100
      +box - 40 100 32 68 0 100
      hoop main 0 34 0 46 0 100 mirror=y
      tube steel 32 34 50 99 58 50 radius=30 mirror=y
  tape_dispenser/desk:
    materials: {main: black}
    parts: |
      +box main 0 100 0 100 0 48 round=0.008 density=2
      +lathe tape 12 56 30 70 14 100 axis=y profile=55:0,100:0,100:100,55:100,55:0
      +box main 84 98 15 85 46 74
  glue_stick/capped:
    materials: {main: yellow red}
    parts: |
      +disc black 0 100 0 100 0 12
      +disc main 0 100 0 100 12 68
      +puck white 0 100 0 100 66 100
  sticky_notes/pad:
    materials: {main: lemon pink lime}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 92
      box main 0 96 0 100 92 100
  calculator/pocket:
    materials: {main: grey}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 90 round=0.004
      box lining 7 26 10 90 90 96
      panel keys 34 95 8 92 90 100 axis=z
  notepad/spiral:
    materials: {main: cover}
    parts: |
      +box - 0 100 0 100 0 100
      box paper 3 100 0 100 0 70
      box main 3 100 0 100 70 82
      hoop steel 0 9 10 13 0 100 axis=y mirror=y
      hoop steel 0 9 26 29 0 100 axis=y mirror=y
      hoop steel 0 9 42 45 0 100 axis=y mirror=y
  clipboard/with_paper:
    materials: {main: cardboard}
    parts: |
      +box main 0 100 0 100 0 25
      +box white 8 96 6 94 25 40
      +box steel 2 14 30 70 25 100 round=0.003
  paper/stack:
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 98 2 100 0 50
      box main 2 100 0 98 50 94
      box grey 12 15 14 62 94 100
      box steel 24 26 14 84 94 100
      box steel 34 36 14 84 94 100
      box steel 44 46 14 70 94 100
  gadget/earbud_case:
    size: [0.046, 0.058, 0.024]
    mass: 0.05
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 99 round=0.011
      box grey 30 32 20 80 90 100
  gadget/hard_drive:
    size: [0.115, 0.078, 0.016]
    mass: 0.16
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 96 round=0.005
      disc steel 10 62 12 88 96 100
      box blue 86 90 10 20 96 100
  gadget/smart_speaker:
    size: [0.078, 0.078, 0.1]
    mass: 0.35
    materials: {main: fabric}
    parts: |
      +lathe main 0 100 0 100 0 97 profile=0:0,84:0,100:16,100:84,84:100,0:100
      +disc black 11 89 11 89 96 100
  usb_stick/plain:
    materials: {main: plastic}
    parts: |
      +box main 0 76 0 100 0 100 round=0.003
      +box steel 76 100 18 82 25 75
  battery/d_cell:
    materials: {main: black}
    parts: |
      +disc main 0 100 0 100 0 64
      +disc amber 0 100 0 100 64 96
      +disc steel 35 65 35 65 96 100
  battery/nine_volt:
    size: [0.017, 0.026, 0.048]
    mass: 0.045
    materials: {main: blue}
    parts: |
      +box main 0 100 0 100 0 92 round=0.002
      +disc steel 30 70 14 40 92 100 square=2 mirror=y
  charger/plug:
    materials: {main: white}
    parts: |
      +box main 0 72 0 100 0 100 round=0.005
      +disc steel 72 100 22 32 42 58 axis=x mirror=y
  flashlight/metal:
    materials: {main: black red}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,66:0,66:66,100:80,100:100,88:100,88:98
      disc shade 97 99 6 94 6 94 axis=x
      ball orange 50 60 37 63 76 92
  game_controller/two_sticks:
    materials: {main: black white}
    parts: |
      +box main 0 58 8 92 0 74 round=0.016
      +ball main 20 100 0 28 0 72 square=2.4 mirror=y
      +puck grey 34 52 32 44 74 100 mirror=y
      ball red 12 22 74 81 68 84
      ball blue 24 34 80 87 68 84
      box grey 14 32 18 24 72 80
  walkie_talkie/handheld:
    materials: {main: black yellow}
    parts: |
      +box - 0 100 0 100 0 62 density=2
      box main 0 99 0 100 0 62 round=0.007
      +disc black 35 65 12 31 62 100 square=2
      +disc grey 30 70 62 86 62 68 square=2
      box lining 98 100 17 83 42 55
      box seam 98 100 17 83 10 34
  barcode_scanner/on_foot:
    materials: {main: grey}
    parts: |
      +puck black 0 74 0 100 0 10 square=2.5 density=5
      +box main 14 50 25 75 8 76 round=0.012
      +box main 4 98 0 100 70 100 round=0.014 density=0.5
      box red 98 100 15 85 78 92
      box yellow 50 58 38 62 54 68
  router/two_aerials:
    materials: {main: black white}
    parts: |
      +box - 0 100 0 100 0 22
      box main 0 99.5 0 100 0 22 round=0.008
      +box main 2 9 12 17 22 100 round=0.004 mirror=y density=0.3
      box lime 99 100 30 70 9 13
  network_switch/rack_unit:
    materials: {main: sheet_metal}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 99 0 100 0 100
      panel keys 99 100 6 76 18 82
      box lime 99 100 84 94 42 58
  microphone/desk:
    materials: {main: black}
    parts: |
      +puck main 0 100 0 100 0 7 density=6
      +disc steel 44 56 44 56 7 48
      +lathe main 28 72 28 72 46 76 profile=0:0,70:0,100:100
      +ball steel 23 77 23 77 72 100 density=0.4
