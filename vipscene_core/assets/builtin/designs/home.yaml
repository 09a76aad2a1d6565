# Further furniture and household things. The keys are explained in docs/furniture.md.

designs:
  changing_table/open:
    materials: {main: white wood}
    parts: |
      +box main 0 7 0 5 0 88 mirror=xy
      +box main 2 98 2 98 14 17
      +box main 2 98 2 98 48 51
      +tub main 0 100 0 100 86 100 wall=0.02
      box water 4 96 3 97 88 89
  dressing_table/with_mirror:
    materials: {main: white wood}
    parts: |
      +box main 2 12 2 6.5 0 42 mirror=xy
      +box main 0 98 0 100 42 52 round=0.006
      ball brass 97 100 24 27 46 48 mirror=y
      +box - 0 7 18 82 52 100 density=0.4
      disc main 0 6 18 82 52 100 axis=x
      disc mirror 6 7 21 79 54 98 axis=x
  umbrella_stand/round:
    materials: {main: metal}
    parts: |
      +lathe main 0 100 0 100 0 58 profile=0:0,100:0,100:100,94:100,94:4,0:4 density=2
      +box - 20 80 20 84 58 100 density=0.05
      lathe cover 24 50 26 52 6 80 profile=10:0,100:80,20:100
      tube black 37 39 78 37 39 96 37 50 99 37 60 95 radius=3.4
      lathe red 52 76 52 76 6 72 profile=10:0,100:80,20:100
      tube wood 64 64 70 64 64 88 radius=4
  drying_rack/folding:
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      tube main 2 2 1 90 2 98 radius=1.5 mirror=xy
      tube main 10 2 98 90 2 98 radius=1.3 mirror=y
      tube main 10 2 98 10 98 98 radius=1 mirror=x
      tube main 36 2 98 36 98 98 radius=0.7 mirror=x
      tube main 2 2 1 2 98 1 radius=1.5 mirror=x
      box bedding 88 92 12 50 56 100
      box accent 62 66 46 88 62 100
  hammock/on_stand:
    materials: {main: accent}
    parts: |
      +box dark_wood 0 100 24 27 0 6 mirror=y density=3
      +box dark_wood 46 54 20 80 2 9
      +box - 45 55 0 24 6 100 mirror=y density=0.1
      tube dark_wood 50 22 6 50 1.5 97 radius=3.6 mirror=y
      +lathe main 5 95 12 88 36 66 square=2 profile=0:0,60:25,100:100,58:32,0:8 density=0.05
      tube linen 50 13 65 50 2 94 radius=1 mirror=y
  projector_screen/pull_down:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 93 100 round=0.03
      +box black 0 30 2 98 0 93 density=0.2
      box main 30 32 4 96 4 90
  sewing_machine/electric:
    materials: {main: white}
    parts: |
      +box main 0 100 0 96 0 24 round=0.012
      +box main 8 92 64 96 22 90 round=0.02
      +box main 14 86 6 94 62 92 round=0.025
      +box steel 46 54 14 18 24 62
      +puck grey 28 72 96 100 58 86 axis=y
      +disc red 43 57 68 74.5 92 100 square=2
      puck water 92 96 73 87 44 63 axis=x
  desk/standing:
    size: [0.72, 1.4, 1.08]
    materials: {main: wood white}
    parts: |
      +box main 0 100 0 100 97 100 round=0.005 density=0.6
      +box metal 44 56 10 15 3 97 mirror=y
      +box metal 2 98 9 16 0 3 round=0.008 mirror=y density=3
      +box metal 46 54 15 85 92 97
  mirror/round:
    size: [0.03, 0.7, 0.7]
    materials: {main: metal}
    parts: |
      +box - 0 100 0 100 0 100
      disc main 0 90 0 100 0 100 axis=x
      disc mirror 90 100 3 97 3 97 axis=x
  broom/hanging:
    materials: {main: red blue}
    parts: |
      +disc pine 0 28 45.5 54.5 14 100 square=2
      +box main 0 60 0 100 9 14 round=0.01
      +box cream 0 100 0 100 0 9 density=0.3
  dartboard/bristle:
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      disc main 0 80 0 100 0 100 axis=x
      disc red 80 84 11 89 11 89 axis=x
      disc cream 84 88 14 86 14 86 axis=x
      disc leaf 88 92 26 74 26 74 axis=x
      disc main 92 96 29 71 29 71 axis=x
      disc red 96 100 46 54 46 54 axis=x
  racket/tennis:
    materials: {main: plastic}
    parts: |
      +box black 0 32 43 57 0 100 round=0.01
      +box - 32 100 0 100 0 80 density=0.2
      tube main 30 50 50 50 26 50 radius=24 mirror=y
      hoop main 44 100 0 100 20 80
      disc linen 46 98 4 96 47 53
  kitchen_appliance/rice_cooker:
    materials: {main: white steel}
    parts: |
      +box main 0 98 0 100 0 72 round=0.05
      +dome grey 4 94 4 96 70 96 square=3
      +box black 36 62 44 56 94 100 round=0.004
      box screen 98 100 32 68 30 56
