# Medical supplies and labware. The keys are explained in docs/furniture.md.

designs:
  medical_supply/specimen_cup:
    size: [0.055, 0.055, 0.072]
    mass: 0.03
    materials: {main: red yellow}
    parts: |
      +lathe glassware 0 100 0 100 0 82 profile=0:0,80:0,92:100
      +disc main 0 100 0 100 82 100
  medical_supply/pulse_oximeter:
    size: [0.06, 0.034, 0.034]
    mass: 0.05
    materials: {main: blue}
    parts: |
      +box white 0 100 0 100 0 48 round=0.007
      +box - 0 100 0 100 48 100
      box main 0 100 0 100 48 98 round=0.007
      box screen 20 76 20 80 96 100
  medical_supply/saline_bag:
    size: [0.2, 0.1, 0.04]
    mass: 0.53
    materials: {main: glassware}
    parts: |
      +pillow main 0 88 0 100 0 100
      +disc blue 86 100 30 40 37 63 axis=x mirror=y
      disc white 28 58 28 72 70 100
  pill_bottle/amber:
    materials: {main: amber}
    parts: |
      +disc main 5 95 5 95 0 82
      +disc white 0 100 0 100 82 100
      lathe paper 5 95 5 95 20 62 profile=101:0,101:100
  pill_bottle/white:
    size: [0.052, 0.052, 0.095]
    mass: 0.09
    materials: {main: blue leaf}
    parts: |
      +lathe white 0 100 0 100 0 82 profile=0:0,94:0,100:6,100:82,66:100
      +disc main 13 87 13 87 82 100
      lathe main 0 100 0 100 22 50 profile=100.5:0,100.5:100
  pill_bottle/syrup:
    size: [0.05, 0.05, 0.13]
    mass: 0.24
    materials: {main: brown}
    parts: |
      +lathe main 0 100 0 100 0 84 profile=0:0,96:0,100:5,100:70,46:92,46:100
      +disc white 22 78 22 78 84 100
      lathe paper 0 100 0 100 14 50 profile=100.5:0,100.5:100
  pill_box/weekly:
    materials: {main: water}
    parts: |
      +box - 0 100 0 100 0 100
      box white 0 100 0 100 0 70 round=0.002
      box main 1 14 4 96 70 100 mirror=x
      box pink 15 28 4 96 70 100 mirror=x
      box lemon 29 42 4 96 70 100 mirror=x
      box lime 43.5 56.5 4 96 70 100
  syringe/capped:
    materials: {main: glassware}
    parts: |
      +box - 0 100 17 83 0 100
      +box white 24 26 0 100 5 95
      disc white 0 2 18 82 0 100 axis=x
      disc white 2 26 38 62 32 68 axis=x
      disc main 26 78 20 80 4 96 axis=x
      disc black 44 48 19 81 2 98 axis=x
      lathe orange 78 100 38 62 32 68 axis=x profile=100:0,60:100,0:100
  thermometer/digital:
    materials: {main: white}
    parts: |
      +box - 0 62 0 100 0 100
      box main 0 62 0 100 0 94 round=0.004
      box lining 18 44 22 78 92 100
      +lathe water 60 94 15 85 10 84 axis=x profile=100:0,36:100
      +disc steel 94 100 38 62 26 68 axis=x
  bandage/roll:
    materials: {main: linen}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=18:0,96:0,100:4,100:96,96:100,18:100,18:0
  inhaler/puffer:
    materials: {main: water}
    parts: |
      +box main 0 58 0 100 0 78 round=0.007
      +box blue 50 100 4 96 0 24 round=0.005
      +disc steel 6 52 12 88 76 100 square=2
  scalpel/steel:
    materials: {main: steel}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 72 10 90 0 100 round=0.001
      disc chrome 66 100 0 100 35 65
  stethoscope/coiled:
    materials: {main: black blue}
    parts: |
      +box - 0 100 0 100 0 100
      tube steel 3 38 30 10 12 30 30 16 30 44 50 30 radius=13 mirror=y
      tube main 44 50 30 70 44 30 90 20 30 98 46 30 88 78 30 76 82 30 radius=20
      puck steel 61 77 66 100 0 100
  kidney_dish/steel:
    materials: {main: steel}
    parts: |
      +lathe main 0 100 0 100 0 100 square=2.6 profile=0:0,78:0,94:92,100:100,92:100,76:8,0:8
  glove_box/nitrile:
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 80
      box main 0 99.5 0 100 0 80
      box blue 99 100 5 95 16 56
      +dome water 28 72 28 72 80 100 square=2 density=0.1
  hand_sanitiser/pump:
    materials: {main: glassware}
    parts: |
      +lathe main 0 100 0 100 0 72 square=3.5 profile=0:0,96:0,100:6,100:84,36:100
      +disc white 35 65 35 65 72 95
      +box white 34 100 40 60 94 100
      box blue 99 100 20 80 16 50
  first_aid_kit/case:
    materials: {main: leaf red}
    parts: |
      +box main 0 98 0 100 0 88 round=0.012
      +box black 40 60 32 68 88 100 round=0.004 density=0.2
      box white 98 100 45 55 22 66
      box white 98 100 34 66 37 51
  labware/reagent_bottle:
    size: [0.07, 0.07, 0.14]
    mass: 0.42
    materials: {main: glassware brown}
    parts: |
      +lathe main 0 100 0 100 0 84 profile=0:0,96:0,100:5,100:72,56:94,56:100
      +disc blue 16 84 16 84 84 100
      lathe paper 0 100 0 100 20 46 profile=100.5:0,100.5:100
  labware/wash_bottle:
    size: [0.064, 0.09, 0.21]
    mass: 0.3
    materials: {main: white}
    parts: |
      +lathe main 0 100 29 100 0 70 profile=0:0,96:0,100:5,100:80,44:100
      +box - 28 72 0 82 70 100 density=0.1
      disc red 28 72 49 80 70 78
      tube red 50 64 78 50 62 96 50 44 98 50 4 86 radius=4.5
  labware/funnel:
    size: [0.075, 0.075, 0.12]
    mass: 0.05
    materials: {main: glassware}
    parts: |
      +disc - 0 100 0 100 0 50
      +disc - 42 58 42 58 50 100
      lathe main 0 100 0 100 0 100 profile=100:0,14:50,10:100,0:100
  labware/mortar:
    recipe: vessels.vessel
    size: [0.08, 0.08, 0.05]
    mass: 0.3
    foot: 0.6
    belly: 0.8
    wall: 0.007
    materials: {main: porcelain}
  labware/tip_box:
    size: [0.12, 0.08, 0.06]
    mass: 0.12
    materials: {main: blue yellow}
    parts: |
      +box main 0 100 0 100 0 60 round=0.004
      +box glassware 0 100 0 100 60 100 round=0.004 density=0.3
  flask/conical:
    materials: {main: glassware}
    parts: |
      +disc - 0 100 0 100 0 50
      +disc - 19 81 19 81 50 100 density=0.5
      lathe main 0 100 0 100 26 100 profile=78:0,36:58,36:96,42:100,32:100,32:58
      lathe water 0 100 0 100 0 26 profile=0:0,92:0,100:20,78:100,0:100
  flask/volumetric:
    size: [0.064, 0.064, 0.18]
    mass: 0.08
    materials: {main: glassware}
    parts: |
      +lathe main 0 100 0 100 0 42 profile=0:0,66:0,100:34,80:70,24:100
      +disc main 38 62 38 62 42 92
      +puck blue 33 67 33 67 92 100
  test_tube/capped:
    materials: {main: red blue purple}
    parts: |
      +lathe glassware 0 86 7 93 0 86 axis=x profile=0:0,70:3,100:9,100:100
      +disc main 84 100 0 100 0 100 axis=x
  test_tube_rack/five:
    materials: {main: white plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 5
      box main 0 100 0 100 48 53
      box main 0 100 0 3 5 48 mirror=y
      disc glassware 37 63 10 20 5 92 mirror=y
      disc glassware 37 63 28 38 5 92 mirror=y
      disc glassware 37 63 45 55 5 92
      disc red 35 65 9 21 90 100 mirror=y
      disc blue 35 65 27 39 90 100 mirror=y
      disc yellow 35 65 44 56 90 100
  petri_dish/agar:
    materials: {main: red amber}
    parts: |
      +lathe glassware 0 100 0 100 0 100 profile=0:0,100:0,100:100,94:100,94:10,0:10
      disc main 3.5 96.5 3.5 96.5 10 50
  pipette/adjustable:
    materials: {main: white}
    parts: |
      +box - 0 56 0 100 0 100
      +box - 56 100 25 75 0 70 density=0.4
      disc blue 0 4 28 72 15 85 axis=x
      disc steel 4 12 43 57 38 62 axis=x
      box main 12 56 19 81 0 100 round=0.01
      box blue 13 19 60 100 25 75
      lathe grey 56 100 32 68 20 80 axis=x profile=100:0,60:56,14:100,0:100
  vial/crimped:
    materials: {main: glassware brown}
    parts: |
      +lathe main 0 100 0 100 0 86 profile=0:0,100:0,100:76,62:90,62:100
      +disc steel 10 90 10 90 86 100
  measuring_cylinder/glass:
    materials: {main: glassware}
    parts: |
      +disc blue 0 100 0 100 0 4 density=4
      +lathe main 27 73 27 73 4 100 profile=100:0,100:100,88:100,88:2 density=0.4
      lathe white 26.5 73.5 26.5 73.5 30 31 profile=100:0,100:100
      lathe white 26.5 73.5 26.5 73.5 55 56 profile=100:0,100:100
      lathe white 26.5 73.5 26.5 73.5 80 81 profile=100:0,100:100
  bunsen_burner/gas:
    materials: {main: blue}
    parts: |
      +lathe main 0 100 0 100 0 14 profile=0:0,100:0,96:40,24:100,0:100 density=3
      +disc steel 41.5 58.5 41.5 58.5 14 100
      disc brass 37.5 62.5 37.5 62.5 22 34
      +disc brass 56 98 44.5 55.5 14 20 axis=x
  well_plate/clear:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 0 25
      +box - 2 98 2 98 25 100
      box main 2 98 2 98 25 96
      panel keys 6 94 7 93 96 100 axis=z
