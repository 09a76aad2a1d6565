# Toiletries, cleaning supplies and personal things. The keys are explained in docs/furniture.md.

designs:
  toiletry/cream_jar:
    size: [0.062, 0.062, 0.048]
    mass: 0.12
    materials: {main: white}
    parts: |
      +puck main 0 100 0 100 0 66
      +puck ceramic 0 100 0 100 62 100
  toiletry/nail_polish:
    size: [0.028, 0.028, 0.075]
    mass: 0.045
    materials: {main: red pink}
    parts: |
      +lathe main 0 100 0 100 0 52 square=4 profile=0:0,90:0,100:20,90:88,40:100
      +lathe black 25 75 25 75 52 100 profile=100:0,76:100,0:100
  toiletry/lotion:
    size: [0.05, 0.05, 0.18]
    mass: 0.29
    materials: {main: cream}
    parts: |
      +lathe main 0 100 0 100 0 78 profile=0:0,96:0,100:4,100:88,40:100
      +disc white 33 67 33 67 78 96
      +box white 36 96 40 60 95 100
  toothbrush/manual:
    materials: {main: plastic}
    parts: |
      +box main 0 60 0 100 0 60 round=0.004
      +box main 58 100 20 80 0 34 round=0.002
      +box white 85 99 15 85 34 100
  toothbrush/electric:
    size: [0.03, 0.03, 0.22]
    mass: 0.12
    materials: {main: white}
    parts: |
      +lathe main 0 100 0 100 0 66 profile=0:0,100:0,100:70,66:100,0:100
      +disc main 35 65 35 65 66 100
      disc water 62 96 28 72 93 99 axis=x
      ball blue 86 100 35 65 42 50
  toothpaste/tube:
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      pillow main 0 60 0 100 14 86
      lathe main 30 86 11 89 0 100 axis=x profile=60:0,100:45,100:90,40:100
      lathe red 56 76 10 90 0 100 axis=x profile=100:0,100:100
      disc blue 86 100 25 75 13 87 axis=x
  hairbrush/paddle:
    materials: {main: wood black}
    parts: |
      +box main 0 52 30 70 0 42 round=0.007
      +disc main 48 100 0 100 0 42 square=2.6
      +puck seam 53 96 9 91 42 100 square=2.6 density=0.2
  comb/plain:
    materials: {main: black amber}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 34 0 100
      box main 0 4 0 100 0 100 mirror=x
      box main 9 12 0 100 0 100 mirror=x
      box main 17 20 0 100 0 100 mirror=x
      box main 25 28 0 100 0 100 mirror=x
      box main 33 36 0 100 0 100 mirror=x
      box main 41 44 0 100 0 100 mirror=x
      box main 48.5 51.5 0 100 0 100
  lipstick/open:
    materials: {main: red pink}
    parts: |
      +disc black 0 100 0 100 0 46 density=2
      +disc brass 8 92 8 92 46 70
      +lathe main 18 82 18 82 70 100 profile=100:0,100:55,0:100
  razor/safety:
    materials: {main: blue}
    parts: |
      +box main 0 88 34 66 0 70 round=0.005
      +box grey 86 100 0 100 0 100 round=0.002
  deodorant/spray:
    materials: {main: plastic}
    parts: |
      +disc main 0 100 0 100 0 72
      +lathe black 0 100 0 100 72 100 profile=100:0,96:70,70:100,0:100
  deodorant/stick:
    size: [0.03, 0.062, 0.115]
    mass: 0.09
    materials: {main: water}
    parts: |
      +disc main 0 100 0 100 0 62 square=2.6
      +puck white 0 100 0 100 60 100 square=2.6
  shampoo/flip_top:
    materials: {main: plastic}
    parts: |
      +lathe main 0 100 0 100 0 86 square=2.8 profile=0:0,80:0,100:40,96:80,70:100
      +puck white 13 87 15 85 86 100 square=2.8
      box paper 97 100 28 72 28 62
  perfume/square:
    materials: {main: amber pink}
    parts: |
      +box main 0 100 0 100 0 68 round=0.006
      +disc brass 28 72 38 62 68 78
      +box black 17 83 30 70 78 100 round=0.003
  soap/bar:
    materials: {main: cream pink water}
    parts: |
      +box main 0 100 0 100 0 100 round=0.012
  tissue_box/flat:
    materials: {main: bedding}
    parts: |
      +box main 0 100 0 100 0 62 round=0.003
      disc seam 33 67 22 78 62 63
      +pillow white 39 61 32 68 56 100 axis=x density=0.1
  cleaning_supply/dish_soap:
    size: [0.045, 0.075, 0.21]
    mass: 0.5
    materials: {main: lime lemon}
    parts: |
      +lathe main 0 100 0 100 0 88 square=2.6 profile=0:0,90:0,100:20,72:52,84:74,34:100
      +lathe red 25 75 35 65 88 100 profile=100:0,100:50,45:55,40:100,0:100
      box paper 96 100 27 73 12 34
  cleaning_supply/scouring_powder:
    size: [0.076, 0.076, 0.19]
    mass: 0.55
    materials: {main: leaf}
    parts: |
      +disc main 0 100 0 100 0 96
      +disc steel 0 100 0 100 96 100
      lathe yellow 0 100 0 100 36 70 profile=100.5:0,100.5:100
  sponge/scouring:
    materials: {main: lemon pink}
    parts: |
      +box main 0 100 0 100 0 74 round=0.004
      +box dark_green 0 100 0 100 74 100 round=0.002
  spray_bottle/trigger:
    materials: {main: water lime}
    parts: |
      +lathe main 0 100 6 94 0 76 square=3 profile=0:0,96:0,100:8,96:52,36:84,30:100
      +disc white 27 73 36 64 76 86
      +box white 28 72 0 80 86 100 round=0.006 density=0.3
      +box - 40 60 10 30 76 86 density=0.1
      tube red 50 26 87 50 14 76 radius=7
      box paper 98 100 23 77 12 38
  scrub_brush/wooden:
    materials: {main: pine}
    parts: |
      +box cream 3 97 5 95 0 52 density=0.3
      +box main 0 100 0 100 52 100 round=0.011
  detergent/jug:
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 56
      box main 0 99.5 0 100 0 56 round=0.022
      +box main 4 96 0 58 45 88 round=0.022
      +disc white 17 83 12 45 88 100
      +box - 35 65 58 100 56 86 density=0.2
      tube main 50 54 80 50 90 76 50 90 50 radius=14
      box paper 99 100 18 82 14 44
  wallet/leather:
    materials: {main: leather}
    parts: |
      +box main 0 100 0 100 0 48 round=0.004
      +box - 0 100 0 100 48 100
      box main 0 100 0 100 48 96 round=0.004
      box seam 40 60 60 100 90 100
  keys/ring:
    size: [0.09, 0.05, 0.008]
    mass: 0.05
    materials: {main: steel}
    parts: |
      +box - 0 100 0 100 0 100
      hoop main 0 32 21 79 30 60
      disc brass 26 50 4 48 20 50
      box brass 48 92 18 34 20 50
      box brass 66 88 10 20 20 50
      disc black 26 54 50 98 0 100
      box main 52 100 66 82 35 65
  watch/wrist:
    size: [0.2, 0.04, 0.012]
    mass: 0.07
    materials: {main: leather}
    parts: |
      +box main 0 100 25 75 0 30
      +box - 40 60 0 100 0 100
      disc steel 40 60 0 100 0 92
      panel dial 43 57 15 85 92 96 axis=z
  eyeglasses/folded:
    size: [0.04, 0.14, 0.04]
    mass: 0.03
    materials: {main: black brown}
    parts: |
      +box - 0 100 0 100 0 100
      hoop main 88 100 2 46 0 100 axis=x mirror=y
      disc water 92 96 4 44 6 94 axis=x mirror=y
      tube main 94 44 70 94 56 70 radius=5
      tube main 92 2 74 40 4 70 6 70 20 radius=5 mirror=y
  headphones/over_ear:
    size: [0.19, 0.17, 0.075]
    mass: 0.25
    materials: {main: black white}
    parts: |
      +box - 0 60 0 100 32 68 density=0.2
      +puck main 52 100 2 28 0 100 axis=y mirror=y
      tube main 60 6 50 28 8 50 10 24 50 4 50 50 radius=10 mirror=y
  hat/brimmed:
    materials: {main: fabric}
    parts: |
      +disc main 0 100 0 100 0 6 square=2
      +lathe main 19 81 19 81 6 100 square=2 profile=100:0,92:80,66:100,0:92
      lathe black 18.5 81.5 18.5 81.5 8 28 profile=100:0,99:100
  blanket/folded:
    materials: {main: accent}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 36 round=0.016
      box main 1 99 0 100 32 68 round=0.016
      box main 2 98 1 99 64 100 round=0.016
  umbrella/folded:
    materials: {main: cover}
    parts: |
      +lathe main 0 80 0 100 0 100 axis=x profile=0:0,50:2,100:30,92:90,40:100
      +puck black 80 100 17 83 17 83 axis=x
      lathe black 46 52 0 100 0 100 axis=x profile=100:0,100:100
