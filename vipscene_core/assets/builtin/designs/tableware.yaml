# Cutlery, utensils and tableware. The keys are explained in docs/furniture.md.

designs:
  fork/table:
    materials: {main: steel}
    parts: |
      +box - 0 68 28 72 0 60
      +box - 68 100 0 100 0 100
      box main 0 70 32 68 10 34 round=0.001
      box main 68 80 0 100 10 34
      tube main 80 8 22 99 8 84 radius=11 mirror=y
      tube main 80 36 22 99 36 84 radius=11 mirror=y
  knife/table:
    materials: {main: steel}
    parts: |
      +box main 0 50 0 70 0 100 round=0.003
      +box - 50 100 0 100 0 60
      box main 48 86 0 100 30 50
      disc main 72 100 0 100 30 50
  spoon/soup:
    materials: {main: steel}
    parts: |
      +box - 0 68 33 67 0 100
      +box - 68 100 0 100 0 100
      lathe main 0 72 35 65 60 85 axis=x profile=0:0,100:4,45:80,45:100
      lathe main 68 100 0 100 0 100 profile=0:0,66:30,100:100,62:50,0:22
  spoon/tea:
    size: [0.125, 0.027, 0.012]
    mass: 0.02
    materials: {main: steel}
    parts: |
      +box - 0 70 30 70 0 100
      +box - 70 100 0 100 0 100
      box main 0 74 37 63 55 80
      lathe main 70 100 0 100 0 100 profile=0:0,66:30,100:100,62:50,0:22
  chopsticks/pair:
    materials: {main: dark_wood red}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 0 100 0 34 0 100 axis=x profile=0:0,100:0,45:100,0:100 mirror=y
  kitchen_utensil/wooden_spoon:
    size: [0.3, 0.055, 0.016]
    mass: 0.04
    materials: {main: pine}
    parts: |
      +disc main 0 76 38 62 0 82 axis=x
      +box - 72 100 0 100 0 100
      lathe main 72 100 0 100 0 100 profile=0:0,70:20,100:100,70:70,0:50
  kitchen_utensil/tongs:
    size: [0.26, 0.06, 0.028]
    mass: 0.11
    materials: {main: steel}
    parts: |
      +box - 0 100 0 100 0 100
      tube main 2 50 50 84 12 50 radius=16 mirror=y
      box black 80 100 0 14 0 100 round=0.004 mirror=y
  kitchen_utensil/peeler:
    size: [0.125, 0.06, 0.014]
    mass: 0.03
    materials: {main: plastic}
    parts: |
      +box main 0 56 32 68 0 100 round=0.005
      +box - 56 100 0 100 0 100
      tube main 52 50 50 74 10 50 98 10 50 radius=36 mirror=y
      box steel 88 96 10 90 35 65
  kitchen_utensil/grater:
    size: [0.07, 0.1, 0.21]
    mass: 0.25
    materials: {main: steel}
    parts: |
      +lathe main 0 100 0 100 0 82 square=8 profile=0:0,100:0,66:100,0:100
      +box - 40 60 18 82 82 100 density=0.3
      tube black 50 24 82 50 24 96 50 76 96 50 76 82 radius=10
      box grey 90 100 25 75 12 68 lean=0.07
  kitchen_utensil/corkscrew:
    size: [0.12, 0.078, 0.02]
    mass: 0.06
    materials: {main: dark_wood}
    parts: |
      +disc main 0 18 0 100 0 100 axis=y
      +box - 18 100 40 60 0 80
      tube steel 16 50 50 46 50 50 54 56 50 62 44 50 70 56 50 78 44 50 86 56 50 99 50 50 radius=9
  spatula/slotted:
    materials: {main: black red}
    parts: |
      +box main 0 66 37 63 0 100 round=0.007
      +box - 66 100 0 100 0 30
      box main 66 72 0 100 0 14
      box main 95 100 0 100 0 14
      box main 66 100 0 16 0 14 mirror=y
      box main 66 100 28 44 0 14 mirror=y
  ladle/steel:
    materials: {main: steel}
    parts: |
      +box - 0 74 37 63 0 100 density=0.3
      +box - 73 100 0 100 0 100
      tube main 1 50 12 74 50 88 radius=10
      lathe main 73 100 0 100 0 100 profile=0:0,55:10,90:50,100:100,95:100,84:52,50:16,0:8
  whisk/balloon:
    materials: {main: steel}
    parts: |
      +box - 0 44 30 70 0 70
      +box - 44 100 0 100 0 100 density=0.3
      disc black 0 42 33 67 33 67 axis=x
      tube main 42 50 50 76 3 50 92 12 50 99 50 50 radius=2.2 mirror=y
      tube main 42 50 50 76 50 3 92 50 12 99 50 50 radius=2.2 mirror=z
      tube main 42 50 50 76 17 17 92 23 23 99 50 50 radius=2.2 mirror=yz
  rolling_pin/wooden:
    materials: {main: pine}
    parts: |
      +disc main 19 81 0 100 0 100 axis=x
      +ball wood 0 20 28 72 28 72 axis=x mirror=x
  kitchen_knife/chef:
    materials: {main: black}
    parts: |
      +box - 0 38 0 55 0 100
      box main 0 38 1 55 0 100 round=0.006
      +box - 38 100 0 100 0 60
      box steel 37 74 0 100 44 54
      disc steel 48 100 0 96 44 54
  wine_glass/stemmed:
    materials: {main: glassware}
    parts: |
      +disc main 5 95 5 95 0 2 density=6
      +disc main 44.5 55.5 44.5 55.5 2 46
      +lathe main 0 100 0 100 45 100 profile=0:0,60:10,100:42,82:100,78:100,95:43,56:14,0:6 density=0.1
  wine_glass/flute:
    size: [0.06, 0.06, 0.22]
    mass: 0.13
    materials: {main: glassware}
    parts: |
      +disc main 0 100 0 100 0 2 density=6
      +disc main 44 56 44 56 2 42
      +lathe main 7 93 7 93 41 100 profile=0:0,60:14,100:55,90:100,85:100,94:55,54:17,0:6 density=0.1
  glass/shot:
    recipe: vessels.vessel
    size: [0.045, 0.045, 0.06]
    mass: 0.08
    foot: 0.72
    wall: 0.004
    materials: {main: glassware}
  glass/pint:
    recipe: vessels.vessel
    size: [0.08, 0.08, 0.15]
    mass: 0.3
    foot: 0.76
    wall: 0.003
    materials: {main: glassware}
  cup/paper:
    size: [0.078, 0.078, 0.115]
    mass: 0.02
    materials: {main: paper}
    parts: |
      +lathe main 0 100 0 100 0 90 profile=0:0,66:0,94:100
      lathe cardboard 0 100 0 100 32 64 profile=78:0,88:100
      +lathe black 0 100 0 100 90 100 profile=100:0,100:35,88:40,82:100,0:90
  cup/espresso:
    recipe: vessels.vessel
    size: [0.056, 0.076, 0.055]
    mass: 0.1
    foot: 0.6
    belly: 0.8
    handles: 1
    materials: {main: porcelain, grip: black}
  cup/egg:
    size: [0.046, 0.046, 0.06]
    mass: 0.06
    materials: {main: ceramic}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,84:0,80:8,28:24,30:34,86:58,100:100,92:100,76:62,0:44
  mug/tall:
    recipe: vessels.vessel
    size: [0.074, 0.104, 0.125]
    mass: 0.36
    foot: 0.78
    handles: 1
    materials: {main: ceramic, grip: black}
  mug/rounded:
    recipe: vessels.vessel
    size: [0.08, 0.108, 0.08]
    mass: 0.28
    foot: 0.7
    belly: 1
    handles: 1
    materials: {main: ceramic, grip: black}
  thermos/steel:
    materials: {main: steel plastic}
    parts: |
      +lathe main 0 100 0 100 0 78 profile=0:0,96:0,100:3,100:94,88:100
      +puck black 3 97 3 97 78 100
  teapot/round:
    materials: {main: ceramic}
    parts: |
      +lathe main 0 100 20 80 0 88 profile=0:0,60:0,96:30,100:52,76:88,40:100,0:100
      +ball main 41 59 44.5 55.5 85 100
      +box - 40 60 0 100 22 80 density=0.2
      tube main 50 26 34 50 12 46 50 4 74 radius=7
      tube main 50 74 70 50 94 72 50 96 44 50 76 28 radius=4.5
  salt_shaker/glass:
    materials: {main: white}
    parts: |
      +lathe main 0 100 0 100 0 78 profile=0:0,100:0,100:12,72:100
      +dome steel 12 88 12 88 78 100
  pepper_mill/turned:
    materials: {main: dark_wood}
    parts: |
      +lathe main 0 100 0 100 0 96 profile=0:0,100:0,100:12,62:42,88:66,52:73,90:84,70:97,0:100
      +ball steel 40 60 40 60 94 100
  napkin/folded:
    materials: {main: linen accent}
    parts: |
      +box main 0 100 0 100 0 55 round=0.002
      +box main 2 100 0 88 50 100 round=0.002
  coaster/cork:
    materials: {main: crust}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,100:0,100:100,90:100,88:70,0:70
  dish_rack/wire:
    materials: {main: steel}
    parts: |
      +tub - 0 100 0 100 0 100 wall=0.008
      box white 0 100 0 100 0 10
      tube main 2 2 96 98 2 96 98 98 96 2 98 96 2 2 96 radius=3
      tube main 2 2 8 2 2 96 radius=3 mirror=xy
      tube main 2 26 8 2 26 96 radius=2 mirror=xy
      tube main 2 50 8 2 50 96 radius=2 mirror=x
      tube main 34 2 8 34 2 96 radius=2 mirror=xy
