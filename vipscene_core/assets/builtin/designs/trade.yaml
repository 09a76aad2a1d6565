# Shops and bars. The keys are explained in docs/furniture.md.

designs:
  shopping_cart/wire:
    materials: {main: chrome}
    parts: |
      +disc black 8 20 6 12 0 11 axis=y mirror=xy density=3
      +box - 8 92 6 94 11 15 density=2
      tube main 10 9 13 90 9 13 90 91 13 10 91 13 radius=2
      +tube main 12 9 13 12 9 50 radius=2.2 mirror=y
      +tub - 10 100 0 100 48 90 wall=0.02 density=0.3
      box steel 11 99 2 98 48 49
      tube main 11 2 89 99 2 89 99 98 89 11 98 89 11 2 89 radius=1.4
      tube main 11 2 75 99 2 75 99 98 75 11 98 75 11 2 75 radius=0.7
      tube main 11 2 62 99 2 62 99 98 62 11 98 62 11 2 62 radius=0.7
      tube main 11 2 49 11 2 89 radius=1 mirror=y
      tube main 33 2 49 33 2 89 radius=0.7 mirror=y
      tube main 55 2 49 55 2 89 radius=0.7 mirror=y
      tube main 77 2 49 77 2 89 radius=0.7 mirror=y
      tube main 99 2 49 99 2 89 radius=1 mirror=y
      tube main 99 34 49 99 34 89 radius=0.7 mirror=y
      +box - 0 12 0 100 89 100 density=0.05
      tube main 11 3 89 2 3 98 radius=1.6 mirror=y
      disc red 0 4 0 100 96 100 axis=y
  shopping_basket/plastic:
    materials: {main: red blue}
    parts: |
      +tub main 0 99.4 0 100 0 94 wall=0.006
      +box black 0 3 15 85 94 100 mirror=x
      box black 99 100 15 85 56 66
      box black 99 100 15 85 30 40
  display_fridge/open_front:
    materials: {main: white}
    parts: |
      +box grey 0 100 0 100 0 20 density=2
      +box main 0 12 0 100 20 100
      +box main 12 100 0 3 20 100 mirror=y density=0.4
      +box blue 12 100 3 97 90 100 density=0.4
      +box steel 12 80 3 97 38 39.5
      +box steel 12 76 3 97 55 56.5
      +box steel 12 72 3 97 72 73.5
  produce_stand/wooden:
    materials: {main: pine}
    parts: |
      +box dark_wood 4 96 3 97 0 84
      +tub main 0 100 0 100 84 100 wall=0.025
  clothes_rack/with_clothes:
    materials: {main: accent}
    parts: |
      +box chrome 0 100 0 3 0 3 mirror=y density=20
      +tube chrome 50 1.5 3 50 1.5 99.2 50 98.5 99.2 50 98.5 3 radius=3
      +box - 6 94 8 92 36 98 density=0.05
      box main 7 93 9 17 44 93 round=0.03 mirror=y
      box cover#1 7 93 20 28 36 93 round=0.03
      box cover#2 7 93 31 39 50 93 round=0.03 mirror=y
      box linen 7 93 42 49 46 93 round=0.03
      box cover#3 7 93 51 58 38 93 round=0.03
      box fabric 7 93 72 80 40 93 round=0.03
      box chrome 49 51 10 90 93 98
  kiosk/touch_screen:
    materials: {main: white blue}
    parts: |
      +box grey 0 100 0 100 0 3 density=8
      +box main 8 62 15 85 3 60 round=0.02
      +box main 8 66 0 100 58 100 round=0.025 density=0.5
      panel screen 66 67 8 92 68 96
      +box grey 66 92 10 90 58 61
      box black 62 63 30 70 46 48
  booth/padded:
    materials: {main: red leather teal}
    parts: |
      +box dark_wood 0 90 0 100 0 30
      +box main 18 100 0 100 30 42 round=0.04
      +box dark_wood 0 8 0 100 30 100
      +box main 8 26 1 99 42 98 round=0.045 density=0.4
  bar_counter/panelled:
    materials: {main: dark_wood}
    parts: |
      +box main 0 66 1 99 0 95
      +box wood 0 100 0 100 95 100 round=0.012
      box wood 66 67 4 32 16 86 mirror=y
      box wood 66 67 36 64 16 86
      box brass 66 67.4 1 99 4 9
  wine_rack/filled:
    materials: {main: wood}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 4 0 100 mirror=y
      box main 0 100 4 96 97 100
      box main 0 100 4 96 2 5
      box main 0 100 4 96 33 36 mirror=z
      lathe bottle_glass 2 100 10 25 5 14 axis=x profile=0:0,100:0,100:62,36:78,36:100,0:100 mirror=y
      lathe bottle_glass 2 100 42.5 57.5 36 45 axis=x profile=0:0,100:0,100:62,36:78,36:100,0:100
      lathe bottle_glass 2 100 10 25 36 45 axis=x profile=0:0,100:0,100:62,36:78,36:100,0:100 mirror=y
      lathe bottle_glass 2 100 24 39 67 76 axis=x profile=0:0,100:0,100:62,36:78,36:100,0:100 mirror=y
