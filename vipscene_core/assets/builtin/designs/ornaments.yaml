# Ornaments and bulbs. The keys are explained in docs/furniture.md.

designs:
  candle/taper:
    size: [0.07, 0.07, 0.26]
    mass: 0.3
    materials: {main: paper red}
    parts: |
      +lathe brass 0 100 0 100 0 32 profile=0:0,100:0,90:10,22:22,34:50,20:76,46:100,0:100 density=4
      +disc main 36 64 36 64 32 93
      +lathe yellow 43 57 43 57 93 100 profile=20:0,100:35,0:100
  candle/jar:
    size: [0.078, 0.078, 0.085]
    mass: 0.35
    materials: {main: ceramic}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,94:0,100:6,100:100,90:100,90:72,0:72
      disc cream 6 94 6 94 70 74
      tube black 50 50 74 50 50 88 radius=1.5
  sculpture/cat:
    size: [0.07, 0.075, 0.17]
    mass: 0.4
    materials: {main: black porcelain}
    parts: |
      +lathe main 0 100 0 100 0 68 square=2 profile=0:0,92:0,100:22,70:66,44:100
      +box - 20 96 12 88 62 100 density=0.5
      ball main 22 94 14 86 60 90
      lathe main 44 70 16 42 84 100 profile=100:0,0:100 mirror=y
  sculpture/bird:
    size: [0.12, 0.055, 0.09]
    mass: 0.22
    materials: {main: ceramic wood}
    parts: |
      +box - 0 100 0 100 0 100
      disc dark_wood 28 74 0 100 0 12
      ball main 18 82 0 100 10 70
      ball main 60 92 17 83 56 100
      tube main 30 50 48 4 50 74 radius=13
      lathe orange 90 100 42 58 72 82 axis=x profile=100:0,0:100
  sculpture/obelisk:
    size: [0.06, 0.06, 0.22]
    mass: 0.9
    materials: {main: stone}
    parts: |
      +box main 0 100 0 100 0 12
      +lathe main 12 88 12 88 12 100 square=14 profile=100:0,62:86,0:100
  vase/bud:
    size: [0.07, 0.07, 0.16]
    mass: 0.22
    materials: {main: ceramic}
    parts: |
      +disc - 0 100 0 100 0 55
      +disc - 28 72 28 72 55 100
      lathe main 0 100 0 100 0 100 profile=0:0,60:0,100:20,88:40,28:60,24:90,40:100,30:100,18:88
  trophy/cup:
    materials: {main: brass}
    parts: |
      +box black 0 100 19 81 0 20 density=3
      +box - 0 100 0 100 20 100 density=0.3
      lathe main 0 100 19 81 20 100 profile=60:0,16:12,16:36,80:56,100:100,92:100,70:60,0:48
      tube main 50 22 92 50 4 88 50 8 70 50 30 62 radius=3.5 mirror=y
  hourglass/wooden:
    materials: {main: dark_wood}
    parts: |
      +disc main 0 100 0 100 0 7 mirror=z
      +disc - 0 100 0 100 7 93 density=0.2
      lathe glassware 14 86 14 86 7 93 profile=70:0,100:18,12:50,100:82,70:100
      tube main 20 20 7 20 20 93 radius=3.5 mirror=xy
  globe/desk:
    materials: {main: water}
    parts: |
      +lathe dark_wood 20 80 20 80 0 30 profile=0:0,100:0,90:16,16:30,14:100 density=8
      +ball main 0 100 0 100 30 100 density=0.2
      ball leaf 38 96 6 62 54 94
      ball leaf 44 99 36 90 40 78
      ball leaf 2 60 26 88 48 92
  lantern/metal:
    materials: {main: black}
    parts: |
      +box main 0 100 0 100 0 6 density=3
      +box - 0 100 0 100 6 100 density=0.2
      box main 0 7 0 7 6 70 mirror=xy
      lathe main 0 100 0 100 70 88 square=14 profile=0:0,100:0,24:100,0:100
      hoop main 47 53 36 64 86 100 axis=x
      disc shade 30 70 30 70 6 42
  flowers/in_vase:
    materials: {main: red pink yellow}
    parts: |
      +lathe porcelain 26 74 26 74 0 44 profile=0:0,84:0,100:40,62:86,72:100,60:100,0:80 density=8
      +disc - 0 100 0 100 44 100 density=0.05
      tube leaf 50 50 40 24 24 80 radius=1.3 mirror=xy
      tube leaf 50 50 40 50 50 90 radius=1.3
      ball main 10 38 10 38 76 88 mirror=xy
      ball main 35 65 35 65 87 100
      ball leaf 2 46 44 56 58 64 mirror=x
      ball leaf 44 56 2 46 62 68 mirror=y
  succulent/cactus:
    materials: {main: leaf}
    parts: |
      +lathe terracotta 0 100 0 100 0 50 profile=0:0,72:0,94:80,100:80,100:100,88:100,88:90,0:90 density=3
      +ball main 19 81 19 81 40 96
      +ball pink 41 59 41 59 92 100
  light_bulb/pear:
    materials: {main: shade}
    parts: |
      +box - 0 34 25 75 25 75
      +lathe main 24 100 0 100 0 100 axis=x profile=44:0,56:20,96:52,100:68,70:92,0:100
      lathe steel 0 25 27 73 27 73 axis=x profile=0:0,50:4,100:24,90:40,100:56,90:72,100:100
  bare_bulb/on_cord:
    materials: {main: shade}
    parts: |
      +disc white 0 100 0 100 95 100
      +disc black 45 55 45 55 34 95
      +disc black 27 73 27 73 23 35
      +lathe main 10 90 10 90 0 24 profile=0:0,70:8,100:32,96:48,56:80,44:100
