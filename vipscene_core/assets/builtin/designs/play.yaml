# Games, sport and hobbies. The keys are explained in docs/furniture.md.

designs:
  bean_bag/slouched:
    materials: {main: accent fabric}
    parts: |
      +lathe main 0 100 0 100 0 62 profile=0:0,80:0,100:40,90:80,60:100,0:80
      +ball main 0 56 10 90 25 100 square=2.3 density=0.4
  arcade_machine/upright:
    materials: {main: purple blue red}
    parts: |
      +box - 0 76 0 100 0 54 density=2
      box main 1 76 1 99 0 54
      +box black 0 100 0 100 50 56 round=0.01
      +box - 0 54 4 96 56 90
      box black 1 54 4 96 56 90
      +box main 0 72 0 4 56 90 mirror=y
      +box main 0 80 0 100 88 100
      panel picture 54 55 10 90 61 85
      box lemon 80 81 6 94 90 98
      +box - 80 92 20 80 56 60
      ball red 82 88 26 33 57 60
      puck yellow 82 88 56 63 56 57.4
      puck water 82 88 68 75 56 57.4
      box black 76 77 33 67 20 40
  foosball_table/wooden:
    materials: {main: wood}
    parts: |
      +box black 17 25 3 10 0 66 mirror=xy
      +tub main 16 84 0 100 66 100 wall=0.03
      box leaf 19 81 2 98 69 71
      +box - 0 100 12 88 89 95 density=0.05
      +box - 19 81 2 98 69 89 density=0.02
      tube chrome 1 16 92 99 16 92 radius=0.9 mirror=y
      tube chrome 1 39 92 99 39 92 radius=0.9 mirror=y
      disc black 0 10 14.5 17.5 90 94 axis=x mirror=xy
      disc black 0 10 37.5 40.5 90 94 axis=x mirror=xy
      box red 32 35 15 17 78 95 mirror=x
      box blue 32 35 83 85 78 95 mirror=x
      box blue 30 33 38 40 78 95 mirror=x
      box red 30 33 60 62 78 95 mirror=x
      box blue 48.5 51.5 38 40 78 95
      box red 48.5 51.5 60 62 78 95
  ping_pong_table/with_net:
    materials: {main: blue dark_green}
    parts: |
      +box main 0 100 0 100 80 83.4
      +box black 10 13 12 14 0 80 mirror=xy
      +box - 0 100 49.85 50.15 83.4 100 density=0.1
      box linen 0.65 100 49.85 50.15 83.4 100
      box white 0 1.3 0 100 83.4 83.6 mirror=x
      box white 0 100 0 0.7 83.4 83.6 mirror=y
      box white 49.75 50.25 0 100 83.4 83.6
  rocking_horse/wooden:
    materials: {main: pine white}
    parts: |
      +box - 0 100 0 100 0 16 density=2
      tube red 1 8 14 22 8 3 78 8 3 99 8 14 radius=6 mirror=y
      +box - 18 78 0 100 16 46 density=0.2
      tube main 22 10 5 32 40 50 radius=6 mirror=xy
      +box main 20 76 28 72 44 64 round=0.05
      +box main 64 80 37 63 58 94 round=0.03
      +box main 68 96 37 63 80 96 round=0.03
      +box brown 60 72 45 55 66 100
      box red 38 56 26 74 56 65 round=0.015
      +tube brown 21 50 58 10 50 40 radius=6
  dollhouse/two_storeys:
    materials: {main: pink cream}
    parts: |
      +box main 3 95 4 96 0 68
      +lathe red 0 100 0 100 68 100 square=14 profile=0:0,100:0,30:100,0:100 density=0.4
      box water 95 96 14 32 42 60 mirror=y
      box water 95 96 14 32 10 28 mirror=y
      box water 95 96 42 58 42 60
      box white 95 96 41 59 0 28
  easel/with_canvas:
    materials: {main: pine}
    parts: |
      +box - 0 100 0 100 0 40 density=0.5
      +box - 24 86 0 100 40 100 density=0.2
      tube main 96 6 1 58 42 99 radius=2.6 mirror=y
      tube main 3 50 1 56 50 94 radius=2.6
      box main 76 87 0 100 40 42
      box linen 66 84 6 94 42 84 lean=0.135
      ball water 74 79 24 60 58 74
      ball yellow 72 77 60 76 70 78
  yoga_mat/unrolled:
    materials: {main: purple teal}
    parts: |
      +box main 0 100 0 100 0 100 round=0.002
  weight_bench/with_barbell:
    materials: {main: black red}
    parts: |
      +box main 8 100 40.5 59.5 34 41 round=0.025
      +box steel 86 91 37 63 0 34
      +box steel 0 34 28 32 0 4 mirror=y density=3
      +box steel 14 19 28 32 4 88 mirror=y
      +box steel 14 19 32 68 29 34
      +disc chrome 19 21.4 0 100 84.6 87.4 axis=y
      +puck black 8 32.6 8 14 72 100 axis=y mirror=y density=0.5
  exercise_bike/upright:
    materials: {main: grey red}
    parts: |
      +box black 0 8 0 100 0 5 round=0.02 mirror=x density=4
      +box main 8 92 43 57 2 9
      +puck main 44 92 38 62 8 52 axis=y
      +box - 22 44 40 60 9 76 density=0.3
      tube steel 42 50 9 28 50 76 radius=4.6
      +box black 16 40 29 71 76 82 round=0.03
      +tube steel 76 50 48 82 50 92 radius=4.4
      +box black 78 83 5 95 89 93 round=0.02
      +box black 82 88 33 67 90 100 round=0.01
      +box black 48 58 18 82 22 25
  music_stand/folding:
    materials: {main: black}
    parts: |
      +box - 0 100 5 95 0 18 density=0.5
      tube main 50 50 17 2 50 1 radius=1.6
      tube main 50 50 17 94 8 1 radius=1.6 mirror=y
      +disc chrome 48 52 48 52 16 80 square=2
      +box - 38 68 0 100 74 100 density=0.05
      box main 38 62 0 100 75 100 lean=0.3
      box main 56 68 0 100 74 75.5
      box white 43 63 15 85 76 97 lean=0.3
