# Instruments and machines. The keys are explained in docs/furniture.md.

designs:
  centrifuge/benchtop:
    materials: {main: white}
    parts: |
      +box main 0 98 0 100 0 84 round=0.03
      +puck water 6 76 9 91 84 100 square=2
      panel screen 98 99 14 56 36 66
      puck grey 98 100 68 84 38 60 axis=x
  scale/digital:
    materials: {main: white}
    parts: |
      +box main 0 100 0 100 0 76 round=0.012
      +disc steel 4 70 7 93 76 100 square=2
      box lining 78 94 25 75 76 78
  oscilloscope/digital:
    materials: {main: lining}
    parts: |
      +box main 0 94 0 100 0 100 round=0.01
      panel screen 94 95 5 60 16 90
      tube lemon 96 8 50 96 18 76 96 30 30 96 42 76 96 56 40 radius=0.8
      puck grey 94 100 68 76 62 78 axis=x
      puck grey 94 100 84 92 62 78 axis=x
      disc steel 94 100 68 73 16 26 axis=x
      disc steel 94 100 84 89 16 26 axis=x
  machine/enclosed:
    materials: {main: white}
    parts: |
      +box grey 0 94 0 100 0 36
      +box main 0 94 0 100 36 92 round=0.03 density=0.4
      +disc orange 10 18 6 11 92 100 square=2
      box screen 94 95 8 66 46 84
      box blue 94 95 0 100 36 41
      +box - 94 100 74 96 50 84
      box black 94 99.95 74 96 50 84 round=0.008
      panel keys 99.9 100 76 94 52 66
  robot_arm/six_axis:
    materials: {main: white orange}
    parts: |
      +box grey 0 44 0 100 0 4 density=30
      +disc main 11 33 16 84 4 26 density=3
      +puck water 11 33 8 92 20 40 axis=y
      +box main 15 29 28 72 36 86 round=0.035
      +puck water 12 32 12 88 82 100 axis=y density=0.5
      +disc main 30 86 32 68 86 96.5 axis=x density=0.3
      +puck water 82 97 22 78 84 98 axis=y density=0.3
      +disc main 84 95 33 67 68 85 square=2 density=0.2
      +box black 79 100 37 63 62 68 density=0.2
      +box steel 80 83 43 57 53 62 density=0.2
      +box steel 96 99 43 57 53 62 density=0.2
  3d_printer/open_frame:
    materials: {main: black}
    parts: |
      +box - 0 100 0 100 0 14 density=2
      box main 0 99.5 0 100 0 14 round=0.008
      +box steel 17 83 19 81 14 20
      +box main 36 46 2 9 14 100 mirror=y
      +box main 36 46 9 91 94 100
      +box steel 39 43 9 91 56 61
      +box orange 43 58 42 58 48 66 round=0.005
      +disc lime 42 58 42 58 20 36 square=2
      box water 99 100 66 92 3 11
