# Hospital furniture and equipment. The keys are explained in docs/furniture.md.

designs:
  hospital_bed/plain:
    materials: {main: water bedding}
    parts: |
      +disc black 10 16 10 15 0 13 axis=y mirror=xy
      +box grey 8 92 9 91 13 21 round=0.02 density=3
      +box steel 22 30 35 65 21 44 mirror=x
      +box white 2 98 3 97 44 52 round=0.02
      +box - 3 97 5 95 52 68 density=0.3
      box linen 3 97 6 94 52 66 round=0.04
      box main 34 97 5 95 55 68 round=0.04
      +pillow linen 5 23 22 78 65 78 density=0.1
      +box white 0 3 2 98 40 100 round=0.03 density=0.3
      +box white 97 100 2 98 40 86 round=0.03 density=0.3
      box teal 3 3.3 22 78 80 94
      +box - 8 46 0 4 50 88 mirror=y density=0.1
      tube chrome 9 2 50 9 2 86 45 2 86 45 2 50 radius=1.5 mirror=y
      tube chrome 9 2 74 45 2 74 radius=1.2 mirror=y
  medical_equipment/on_castors:
    materials: {main: white}
    parts: |
      +box grey 0 100 0 100 5 10 round=0.02 density=6
      +ball black 2 14 2 14 0 5 square=2 mirror=xy
      +box steel 42 58 42 58 10 50
      +box main 10 90 10 90 50 74 round=0.03
      +box main 30 46 12 88 74 100 round=0.015 density=0.5
      panel screen 46 47 17 83 78 97
      puck blue 90 92 26 38 60 65 axis=x mirror=y
  walker/frame:
    materials: {main: steel}
    parts: |
      +box - 0 6 0 5 0 96 mirror=xy
      tube main 3 2.5 1 3 2.5 97 radius=2.4 mirror=xy
      +box grey 0 100 0 5 96 100 round=0.012 mirror=y
      +tube main 3 2.5 45 97 2.5 45 radius=2 mirror=y
      +tube main 97 2.5 80 97 97.5 80 radius=2
      +tube main 97 2.5 55 97 97.5 55 radius=2
      disc black 0 6 0 5 0 5 mirror=xy
  iv_stand/with_bag:
    materials: {main: chrome}
    parts: |
      +box grey 0 100 45.5 54.5 2 4 density=12
      +box grey 45.5 54.5 0 100 2 4 density=12
      +ball black 0 9 45.5 54.5 0 2.5 square=2 mirror=x
      +ball black 45.5 54.5 0 9 0 2.5 square=2 mirror=y
      +disc main 47.5 52.5 47.5 52.5 4 100
      +tube main 50 22 99 50 78 99 radius=1
      +pillow water 45.5 54.5 14 38 84 98 axis=x density=0.1
      +box white 52 76 37 63 56 65 round=0.012 density=0.2
      panel screen 76 76.5 41 59 60 64
  nurses_station/counter:
    materials: {main: teal wood}
    parts: |
      +box white 0 82 2 98 63 66
      +box main 82 94 0 100 0 96
      +box main 0 82 0 2 0 96 mirror=y
      +box white 66 100 0 100 96 100 round=0.008
      +box white 4 80 3 20 0 63 mirror=y
      box white 94 95 0 100 56 64
      box steel 94 95 0 100 0 9
      box red 94 95 48.5 51.5 70 90
      box red 94 95 45.7 54.3 76.5 83.5
  operating_table/pedestal:
    materials: {main: teal black}
    parts: |
      +box steel 24 76 5 95 0 13 round=0.03 density=4
      +box chrome 42 58 27 73 13 84 round=0.02
      +box - 0 100 0 100 84 100 density=0.5
      box steel 2 98 0 100 84 90
      box main 0 13 20 80 90 100 round=0.025
      box main 14 62 4 96 90 100 round=0.025
      box main 63 100 4 48 90 100 round=0.025 mirror=y
  examination_table/padded:
    materials: {main: teal blue}
    parts: |
      +box white 8 88 6 94 0 70
      +box main 24 100 0 100 70 84 round=0.03
      +box main 0 25 0 100 70 100 round=0.04
      box paper 26 99 18 82 84 84.5
      box steel 16 44 5 6 46 50 mirror=y
      box steel 52 80 5 6 46 50 mirror=y
  stretcher/wheeled:
    materials: {main: blue orange}
    parts: |
      +disc black 12 19 8 15 0 15 axis=y mirror=xy
      +box grey 10 90 7 93 15 22 density=3
      +box steel 26 34 37 63 22 68 mirror=x
      +box white 0 100 0 100 68 74 round=0.02
      +box main 2 98 6 94 74 85 round=0.035 density=0.3
      +box - 26 74 0 4 74 100 mirror=y density=0.1
      tube chrome 27 2 74 27 2 98 73 2 98 73 2 74 radius=1.8 mirror=y
      tube chrome 27 2 87 73 2 87 radius=1.4 mirror=y
  surgical_light/twin:
    materials: {main: white}
    parts: |
      +disc main 38 62 43.5 56.5 60 100
      +box main 45.5 54.5 20 80 56 64 round=0.02
      +box main 46 54 20 24.5 26 58 mirror=y
      +dome main 0 100 0 46 3 28 square=2 mirror=y
      +disc shade 7 93 3 43 0 3 square=2 mirror=y
  patient_monitor/on_stand:
    materials: {main: white}
    parts: |
      +puck grey 0 100 0 100 0 6 density=8
      +disc chrome 45.5 54.5 45.5 54.5 6 80
      +box steel 54 90 25 75 50 58 density=0.2
      +box main 32 66 10 90 79 100 round=0.02 density=0.4
      panel screen 66 67 16 84 82 98
      tube lime 67 20 92 67 38 92 67 42 96 67 47 88 67 51 92 67 78 92 radius=0.6
      box water 67 68 21 79 85 85.6
  anaesthesia_machine/workstation:
    materials: {main: white}
    parts: |
      +ball black 2 14 2 13 0 7 square=2 mirror=xy
      +box grey 0 100 0 100 7 12 density=4
      +box main 4 88 8 92 12 55 round=0.015
      +box steel 0 100 4 96 55 58
      +box main 4 46 8 92 58 100 round=0.02 density=0.6
      panel screen 46 47 14 60 78 97
      disc yellow 44 47 66 74 64 76
      disc purple 44 47 78 86 64 76
      box water 88 89 14 86 16 27
      box water 88 89 14 86 29 40
      box water 88 89 14 86 42 52
  medical_cart/drawers:
    materials: {main: red blue}
    parts: |
      +ball black 3 19 3 15 0 9 square=2 mirror=xy
      +box white 0 96 0 100 9 96 round=0.012
      +box steel 0 100 0 100 96 100 round=0.006
      box main 96 98 6 94 13 38
      box main 96 98 6 94 40 58
      box main 96 98 6 94 60 76
      box main 96 98 6 94 78 92
      box steel 96 97.8 3 97 11 94
  overbed_table/cantilever:
    materials: {main: pine}
    parts: |
      +box grey 0 100 2 9 0 6 density=10 mirror=y
      +box grey 43 57 9 91 2 6 density=10
      +box steel 43 57 3 9 6 97
      +box main 0 100 0 100 97 100 round=0.008 density=0.5
  privacy_screen/wheeled:
    materials: {main: water linen}
    parts: |
      +box steel 0 100 1 4 0 3 mirror=y density=10
      +box - 46 54 0 100 3 100 density=0.2
      tube steel 50 2.5 3 50 2.5 99 50 97.5 99 50 97.5 3 radius=2.8
      box main 48.5 51.5 4 34 16 96 mirror=y
      box main 48.5 51.5 35.5 64.5 16 96
  ct_scanner/gantry:
    materials: {main: white}
    parts: |
      +box - 0 30 0 100 0 100
      lathe main 0 30 0 100 0 100 axis=x profile=38:0,94:0,100:14,100:86,94:100,50:100,38:80,38:0
      box main 1 29 8 92 0 24 round=0.04
      lathe water 29 30.2 20 80 20 80 axis=x profile=100:100,86:100
      +box main 44 92 38 62 0 36 round=0.04
      +box blue 30 100 37 63 36 43 round=0.03
  wheelchair/manual:
    materials: {main: black blue}
    parts: |
      +box - 0 58 0 9 0 66 mirror=y
      hoop black 0 58 2 7 0 66 axis=y mirror=y
      hoop chrome 4 54 0 2 5 61 axis=y mirror=y
      tube steel 29 4 3 29 4 63 radius=0.7 mirror=y
      tube steel 2 4 33 56 4 33 radius=0.7 mirror=y
      tube steel 10 4 12 48 4 54 radius=0.7 mirror=y
      tube steel 48 4 12 10 4 54 radius=0.7 mirror=y
      +box main 24 68 10 90 50 55 round=0.015 density=2
      +box main 20 25 10 90 55 94 round=0.012
      +tube chrome 8 12 99 22 12 99 22 12 34 radius=1.9 mirror=y
      +box black 24 60 8 16 72 76 round=0.012 mirror=y
      +box - 58 86 9 16 0 72 mirror=y density=0.4
      tube chrome 59 12 72 60 12 52 70 12 50 85 12 13 radius=1.9 mirror=y
      tube chrome 68 12 50 68 12 12 radius=1.7 mirror=y
      disc black 61 75 10 15 0 16 axis=y mirror=y
      +box grey 84 100 11 89 9 12
