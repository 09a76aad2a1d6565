# Toys, games and plain shapes. The keys are explained in docs/furniture.md.

designs:
  toy/spinning_top:
    size: [0.06, 0.06, 0.06]
    mass: 0.05
    materials: {main: plastic}
    parts: |
      +disc - 0 100 0 100 0 100
      lathe main 0 100 0 100 0 64 profile=0:0,30:4,100:60,96:76,16:100
      disc pine 43 57 43 57 60 100
      lathe yellow 0 100 0 100 38 48 profile=100:0,98:100
  toy/rattle:
    size: [0.14, 0.055, 0.055]
    mass: 0.04
    materials: {main: pink water}
    parts: |
      +box - 0 62 15 85 0 70 density=0.3
      +ball main 60 100 0 100 0 100 axis=x
      tube yellow 24 50 36 64 50 50 radius=10
      hoop leaf 0 27 15 85 26 46
  toy/boat:
    size: [0.15, 0.065, 0.09]
    mass: 0.09
    materials: {main: red blue}
    parts: |
      +lathe main 0 100 0 100 0 40 square=2.4 profile=0:0,66:0,100:100,0:100 density=2
      +box white 24 62 22 78 40 72 round=0.004
      +disc yellow 34 48 34 66 72 100
  toy/rocket:
    size: [0.06, 0.06, 0.16]
    mass: 0.08
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 17 83 17 83 10 76 profile=0:0,70:0,100:40,84:100
      lathe red 22 78 22 78 76 100 profile=100:0,60:56,0:100
      box red 0 100 47 53 0 26
      box red 47 53 0 100 0 26
      ball water 72 88 36 64 52 62
  teddy_bear/sitting:
    materials: {main: fur}
    parts: |
      +box - 0 100 8 92 0 26 density=2
      +box - 0 80 0 100 26 100
      ball main 0 72 21 79 0 62
      ball main 6 72 25 75 54 94
      ball main 26 44 22 38 86 100 mirror=y
      ball cream 60 82 40 60 63 75
      ball black 79 85 47 53 69 73
      ball black 64 71 39 43 77 81 mirror=y
      ball main 36 100 10 36 0 22 mirror=y
      ball main 26 74 0 26 32 54 mirror=y
  toy_car/saloon:
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 62
      box main 0 100 6 94 18 62 round=0.005
      +box water 22 68 12 88 60 94 round=0.004
      +box main 25 64 11 89 92 100
      disc black 11 29 0 14 0 46 axis=y mirror=xy
  toy_car/truck:
    size: [0.15, 0.066, 0.07]
    mass: 0.13
    materials: {main: yellow red}
    parts: |
      +box - 0 100 0 100 0 100
      box black 0 100 15 85 16 30
      box main 0 62 3 97 30 82
      box blue 66 99 5 95 30 100 round=0.006
      box water 99 100 15 85 62 90
      disc black 10 30 0 16 0 42 axis=y mirror=xy
  toy_block/letter:
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box pine 2 98 2 98 0 98 round=0.003
      box main 0 100 18 82 18 82
      box main 18 82 0 100 18 82
      box main 18 82 18 82 50 100
  toy_block/studded:
    size: [0.064, 0.032, 0.024]
    mass: 0.013
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 80
      disc main 5 20 10 40 80 100 mirror=xy
      disc main 30 45 10 40 80 100 mirror=xy
  toy_block/arch:
    size: [0.03, 0.09, 0.045]
    mass: 0.05
    materials: {main: plastic}
    parts: |
      +box main 0 100 0 26 0 56 mirror=y
      +box main 0 100 0 100 56 100
  toy_block/roof:
    size: [0.04, 0.06, 0.04]
    mass: 0.03
    materials: {main: plastic}
    parts: |
      +lathe main 0 100 0 100 0 100 square=14 profile=0:0,100:0,0:100
  rubber_duck/yellow:
    materials: {main: lemon}
    parts: |
      +box - 0 100 0 100 0 56
      +box - 38 100 18 82 56 100 density=0.5
      lathe main 4 88 0 100 0 58 profile=0:0,76:0,100:42,74:86,0:100
      ball main 40 86 20 80 48 100
      ball orange 78 100 34 66 64 76
      ball main 0 26 32 68 36 62
      ball black 74 81 30 38 80 88 mirror=y
  doll/rag:
    materials: {main: pink water}
    parts: |
      +box - 0 100 0 100 0 100
      ball brown 0 22 22 78 0 100
      ball peach 5 26 26 74 14 100
      lathe main 24 70 12 88 0 84 axis=x profile=0:0,50:0,56:36,100:100,0:100
      tube peach 30 32 40 52 7 30 radius=14 mirror=y
      tube peach 68 38 36 96 36 30 radius=16 mirror=y
      ball black 92 100 27 45 6 66 mirror=y
  toy_robot/tin:
    materials: {main: steel plastic}
    parts: |
      +box red 0 100 22 46 0 9 mirror=y density=3
      +box main 22 78 26 44 9 36 mirror=y
      +box main 8 92 21 79 36 72 round=0.004
      +box red 28 72 0 19 40 70 round=0.004 mirror=y
      +box main 15 85 30 70 73 94 round=0.003
      +disc red 43 57 46 54 94 100 square=2
      disc lemon 84 88 36 46 82 88 axis=x mirror=y
      box blue 92 94 33 67 46 64
  toy_train/wooden:
    materials: {main: plastic}
    parts: |
      +box - 0 100 0 100 0 100
      box pine 0 100 12 88 14 30
      box main 0 36 8 92 30 90
      box black 0 40 2 98 90 100
      disc red 36 96 14 86 28 76 axis=x
      disc black 72 86 33 67 72 98
      disc black 8 30 0 12 0 40 axis=y mirror=xy
  toy_plane/propeller:
    materials: {main: plastic}
    parts: |
      +lathe main 0 100 39 61 0 70 axis=x profile=0:0,36:2,100:60,90:90,0:100
      +box yellow 52 76 0 100 30 40 round=0.002
      +box yellow 0 13 29 71 34 42
      +box yellow 0 14 48.5 51.5 42 100
      box black 97 99 32 68 31 39
  toy_dinosaur/long_neck:
    materials: {main: leaf orange}
    parts: |
      +box - 0 72 0 100 0 60
      +box - 62 100 25 75 50 100 density=0.3
      ball main 24 72 0 100 20 62
      disc main 30 40 6 42 0 36 mirror=y
      disc main 56 66 6 42 0 36 mirror=y
      tube main 64 50 48 84 50 90 radius=19
      ball main 80 100 26 74 83 100
      lathe main 0 34 22 78 28 54 axis=x profile=0:0,100:100
  game/puzzle_cube:
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 1 99 1 99 0 99
      box red 99 100 4 96 4 96
      box orange 0 1 4 96 4 96
      box blue 4 96 0 1 4 96
      box leaf 4 96 99 100 4 96
      box white 4 96 4 96 99 99.6
      box main 32 35 0 100 0 100 mirror=x
      box main 0 100 32 35 0 100 mirror=y
      box main 0 100 0 100 32 35 mirror=z
  game/domino:
    size: [0.048, 0.024, 0.008]
    mass: 0.012
    materials: {main: white}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 92 round=0.001
      box black 49 51 10 90 92 100
      disc black 20 30 40 60 92 100
      disc black 60 70 16 36 92 100
      disc black 80 90 64 84 92 100
  game/skittle:
    size: [0.05, 0.05, 0.17]
    mass: 0.09
    materials: {main: white}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,60:0,100:28,84:48,38:70,58:88,40:98,0:100
      lathe red 0 100 0 100 66 73 profile=48:0,43:100
  dice/six_sided:
    materials: {main: white red}
    parts: |
      +box - 0 100 0 100 0 100
      box main 1 99 1 99 0 99 round=0.002
      disc black 18 36 18 36 98 100 mirror=xy
      disc black 41 59 41 59 98 100
      disc black 98 100 40 60 40 60 axis=x
      disc black 18 36 0 2 18 36 axis=y mirror=xz
  playing_cards/deck:
    materials: {main: red blue}
    parts: |
      +box - 0 100 0 100 0 100
      box white 0 100 0 100 0 96 round=0.002
      box main 6 94 8 92 96 98
      disc white 35 65 29 71 98 100
  chess_piece/king:
    size: [0.038, 0.038, 0.095]
    mass: 0.045
    materials: {main: cream black}
    parts: |
      +lathe main 0 100 0 100 0 86 profile=0:0,100:0,96:12,50:24,32:66,66:72,38:78,62:98,0:100
      +box main 44 56 44 56 86 100
      box main 44 56 30 70 91 95
  chess_piece/pawn:
    size: [0.028, 0.028, 0.048]
    mass: 0.016
    materials: {main: cream black}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,100:0,94:14,48:28,30:56,62:62,30:68,56:82,40:96,0:100
  chess_piece/rook:
    size: [0.033, 0.033, 0.056]
    mass: 0.028
    materials: {main: cream black}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,100:0,96:14,64:26,54:70,80:76,80:100,56:100,56:88,0:88
  board_game/boxed:
    materials: {main: cover}
    parts: |
      +box - 0 100 0 100 0 100
      box paper 1 99 1 99 0 30
      box main 0 100 0 100 22 98
      panel picture 10 90 10 90 98 100 axis=z
  chessboard/wooden:
    materials: {main: dark_wood}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 96 round=0.002
      panel chequer 6 94 6 94 96 100 axis=z
  ball/tennis:
    size: [0.067, 0.067, 0.067]
    mass: 0.058
    materials: {main: lime}
    parts: |
      +sphere main 0 100 0 100 0 100
      lathe white 0 100 0 100 47 53 profile=100:0,100:100
  ball/billiard:
    size: [0.057, 0.057, 0.057]
    mass: 0.17
    friction: 0.2
    materials: {main: plastic}
    parts: |
      +sphere main 0 100 0 100 0 100
      disc white 90 100 32 68 32 68 axis=x
  cube/plain:
    materials: {main: plastic}
    parts: |
      +box main 0 100 0 100 0 100
  cylinder/plain:
    materials: {main: plastic}
    parts: |
      +disc main 0 100 0 100 0 100
