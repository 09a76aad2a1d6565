# Hand tools and hardware. The keys are explained in docs/furniture.md.

designs:
  tool/chisel:
    size: [0.24, 0.028, 0.028]
    mass: 0.16
    materials: {main: amber}
    parts: |
      +lathe main 0 48 0 100 0 100 axis=x profile=0:0,80:2,100:30,76:84,90:100,0:100
      +box steel 48 100 15 85 40 60
  tool/mallet:
    size: [0.3, 0.1, 0.056]
    mass: 0.5
    materials: {main: black}
    parts: |
      +box pine 0 82 37 63 0 60 round=0.009
      +puck main 81 100 0 100 0 100 axis=y
  tool/hex_key:
    size: [0.11, 0.038, 0.006]
    mass: 0.025
    materials: {main: black}
    parts: |
      +box main 0 100 0 16 0 100
      +box main 0 5.5 0 100 0 100
  tool/trowel:
    size: [0.28, 0.072, 0.035]
    mass: 0.17
    materials: {main: leaf}
    parts: |
      +puck main 0 42 28 72 0 90 axis=x
      +box - 42 100 0 100 0 100 density=0.3
      tube steel 42 50 45 54 50 20 radius=11
      lathe steel 50 100 0 100 0 100 profile=0:0,66:24,100:100,62:34,0:10
  hammer/claw:
    materials: {main: black red}
    parts: |
      +box main 0 44 36.5 63.5 0 100 round=0.011 density=0.4
      +box steel 44 92 42 58 22 78
      +box - 89 100 0 100 0 100 density=2
      box steel 90 100 30 66 8 92 round=0.003
      disc steel 90 100 66 100 0 100 axis=y
      tube steel 96 32 30 90 3 30 radius=15 mirror=z
  screwdriver/flat:
    materials: {main: red yellow}
    parts: |
      +lathe main 0 48 0 100 0 100 axis=x profile=0:0,80:3,100:20,100:66,66:82,90:94,50:100
      +disc steel 48 94 39 61 39 61 axis=x
      box steel 92 100 36 64 46 54
      +box - 92 100 36 64 39 61
  screwdriver/stubby:
    size: [0.095, 0.032, 0.032]
    mass: 0.05
    materials: {main: blue}
    parts: |
      +ball main 0 62 0 100 0 100 axis=x square=2.4
      +lathe steel 58 100 40 60 40 60 axis=x profile=100:0,100:80,0:100
  wrench/combination:
    materials: {main: chrome}
    parts: |
      +box main 14 84 30 70 0 80 round=0.002
      +box - 0 17 8 92 0 100
      +box - 82 100 0 100 0 100
      hoop main 0 17 8 92 0 100
      box main 82 90 0 100 0 100 round=0.003
      box main 86 100 0 27 0 100 round=0.003 mirror=y
  wrench/adjustable:
    size: [0.25, 0.062, 0.016]
    mass: 0.38
    materials: {main: steel}
    parts: |
      +box - 0 66 30 70 0 100
      box red 0 66 31 69 0 100 round=0.006
      +box - 66 100 0 100 0 100
      box main 64 80 30 70 15 85
      box main 76 89 0 100 0 100 round=0.006
      box main 86 100 0 32 0 100 round=0.004
      box main 86 97 66 96 0 100 round=0.004
  pliers/combination:
    materials: {main: red blue}
    parts: |
      +box - 0 62 0 100 0 100
      +box - 62 100 26 74 0 100 density=2
      tube main 3 16 50 32 14 50 60 40 50 radius=46 mirror=y
      disc grey 58 76 25 75 10 90
      lathe grey 70 100 30 70 15 85 axis=x square=4 profile=100:0,40:100,0:100
  drill/cordless:
    materials: {main: teal yellow}
    parts: |
      +box black 6 66 0 100 0 22 round=0.008 density=2
      +box main 16 42 23 77 20 72 round=0.014
      +box main 0 66 10 90 70 100 round=0.024
      +puck black 66 86 22 78 75 95 axis=x
      +disc steel 86 100 46 54 84 87 axis=x
      box red 42 46 40 60 58 68
  saw/hand:
    materials: {main: wood}
    parts: |
      +lathe main 0 26 0 100 0 100 square=3 profile=52:0,100:0,100:100,52:100,52:0
      +box - 24 100 0 100 0 56 density=0.5
      lathe steel 22 100 0 100 46 54 axis=x square=14 profile=0:0,100:0,40:100,0:100
  tape_measure/steel:
    materials: {main: yellow}
    parts: |
      +box - 0 90 0 100 0 100
      box main 0 90 1 99 0 100 round=0.016
      disc black 20 70 0 100 22 78 axis=y
      +box steel 88 100 25 75 0 12
  spirit_level/short:
    materials: {main: yellow}
    parts: |
      +box - 2 98 4 96 0 100
      box main 2 98 4 96 0 99
      +box black 0 3 0 100 0 100 mirror=x
      box lime 43 57 0 100 60 84
      disc lime 14 24 0 100 22 78 axis=y mirror=x
  paintbrush/flat:
    materials: {main: pine red}
    parts: |
      +box main 0 56 31 69 10 90 round=0.005
      +box steel 54 74 0 100 0 100 round=0.003
      +box soil 74 100 2 98 10 90 density=0.4
  utility_knife/snap_off:
    materials: {main: yellow orange}
    parts: |
      +box main 0 84 0 100 0 86 round=0.006
      +box black 40 54 30 70 86 100
      +box steel 84 100 20 74 36 50
  clamp/g:
    materials: {main: red blue}
    parts: |
      +box main 0 66 0 20 0 100
      +box main 0 11 20 96 0 100
      +box main 55 66 20 96 0 100
      +disc steel 26 96 72 86 25 75 axis=x
      +disc steel 95 99 56 100 36 64 axis=y
  multimeter/digital:
    materials: {main: yellow red}
    parts: |
      +box main 0 100 0 100 0 80 round=0.009
      box seam 5 95 9 91 80 83
      box lining 9 30 15 85 83 86
      +puck black 44 70 23 77 80 100 square=2
      disc red 82 89 22 36 83 88
  soldering_iron/pencil:
    materials: {main: blue}
    parts: |
      +lathe main 0 58 0 100 0 100 axis=x profile=0:0,50:0,80:20,76:88,100:94,100:100,0:100
      +lathe steel 58 100 34 66 34 66 axis=x profile=100:0,100:66,50:70,0:100
  hardware/angle_bracket:
    size: [0.06, 0.04, 0.06]
    mass: 0.07
    materials: {main: steel}
    parts: |
      +box main 0 100 0 100 0 7
      +box main 0 7 0 100 7 100
      disc black 56 72 38 62 7 8
      disc black 7 8 38 62 56 72 axis=x
  hardware/pipe_elbow:
    size: [0.07, 0.07, 0.034]
    mass: 0.13
    materials: {main: brass white}
    parts: |
      +disc main 20 100 0 48 0 100 axis=x
      +disc main 0 48 20 100 0 100 axis=y
      ball main 0 48 0 48 0 100
  hardware/pipe_tee:
    size: [0.09, 0.06, 0.032]
    mass: 0.16
    materials: {main: grey brass}
    parts: |
      +disc main 0 100 0 53 0 100 axis=x
      +disc main 32 68 30 100 0 100 axis=y
  hardware/flange:
    size: [0.078, 0.078, 0.035]
    mass: 0.4
    materials: {main: steel}
    parts: |
      +disc main 0 100 0 100 0 26
      +lathe main 25 75 25 75 26 100 profile=100:0,100:100,64:100,64:0
      disc black 19 29 19 29 26 27 mirror=xy
  hardware/shaft:
    size: [0.14, 0.03, 0.03]
    mass: 0.5
    materials: {main: chrome}
    parts: |
      +disc main 26 66 0 100 0 100 axis=x
      +disc main 0 100 19 81 19 81 axis=x
  hardware/wire_spool:
    size: [0.066, 0.066, 0.05]
    mass: 0.2
    materials: {main: red amber}
    parts: |
      +disc black 0 100 0 100 0 8 mirror=z
      +disc main 9 91 9 91 8 92
  hardware/caster:
    size: [0.06, 0.046, 0.072]
    mass: 0.16
    materials: {main: black}
    parts: |
      +box steel 0 100 0 100 0 6 density=3
      +box steel 22 70 10 18 6 68 mirror=y
      +puck main 10 94 22 78 30 100 axis=y density=0.4
  bolt/hex:
    materials: {main: steel}
    parts: |
      +disc main 0 15 0 100 0 100 axis=x square=3
      +box - 15 100 23 77 0 77
      lathe main 15 100 23 77 23 77 axis=x profile=100:0,100:40,84:46,100:52,84:58,100:64,84:70,100:76,84:82,100:88,84:100,0:100
  nut/square:
    materials: {main: steel}
    parts: |
      +lathe main 0 100 0 100 0 100 square=5 profile=52:0,92:0,100:14,100:86,92:100,52:100,52:0
  gear/spur:
    materials: {main: steel brass}
    parts: |
      +disc - 0 100 0 100 0 100
      lathe main 10 90 10 90 0 60 profile=24:0,100:0,100:100,24:100
      lathe main 30 70 30 70 0 100 profile=48:0,100:0,100:100,48:100,48:0
      box main 0 14 43 57 0 60 mirror=x
      box main 43 57 0 14 0 60 mirror=y
      tube main 26 26 30 16 16 30 radius=28 mirror=xy
  bearing/sealed:
    materials: {main: chrome}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=46:0,100:0,100:100,84:100,84:84,62:84,62:100,46:100,46:0
      lathe black 0 100 0 100 84 90 profile=84:100,62:100
  padlock/brass:
    materials: {main: brass}
    parts: |
      +box main 0 54 0 100 0 100 round=0.004 density=2
      +box - 54 100 10 90 30 70
      tube steel 52 20 50 82 20 50 95 36 50 95 50 50 radius=17 mirror=y
  duct_tape/roll:
    materials: {main: steel tape}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=74:0,100:0,100:100,74:100,74:0
  duct_tape/insulating:
    size: [0.062, 0.062, 0.019]
    mass: 0.04
    materials: {main: black red blue}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=58:0,100:0,100:100,58:100,58:0
  circuit_board/single_board:
    materials: {main: leaf}
    parts: |
      +box main 0 100 0 100 0 14
      +box steel 78 100 6 94 14 100
      +box - 0 78 0 100 14 56 density=0.2
      box black 30 48 36 64 14 26
      box black 8 66 88 97 14 56
  paint_can/lidded:
    materials: {main: plastic}
    parts: |
      +lathe steel 0 100 0 100 0 100 profile=0:0,100:0,98:3,98:97,100:100,90:100,90:98,0:98
      lathe main 0 100 0 100 14 82 profile=100:0,100:100
  spray_can/paint:
    materials: {main: plastic}
    parts: |
      +lathe steel 0 100 0 100 0 90 profile=0:0,98:0,98:86,70:96,30:100,0:100
      lathe main 0 100 0 100 6 74 profile=100:0,100:100
      +disc white 39 61 39 61 90 100
