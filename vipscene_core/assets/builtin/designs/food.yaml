# Food and groceries. The keys are explained in docs/furniture.md.

designs:
  fruit/peach:
    size: [0.07, 0.07, 0.066]
    mass: 0.14
    materials: {main: peach}
    parts: |
      +ball main 0 100 0 100 0 96
      +puck leaf 45 80 43 57 92 100 square=2
  fruit/plum:
    size: [0.045, 0.045, 0.052]
    mass: 0.06
    materials: {main: purple}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,55:6,95:32,100:55,80:85,30:100,0:96
  fruit/kiwi:
    size: [0.068, 0.05, 0.048]
    mass: 0.08
    materials: {main: brown}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,55:4,92:22,100:50,92:78,55:96,0:100
  apple/round:
    materials: {main: red lime}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:5,30:0,66:8,92:34,100:58,88:82,58:93,26:92,0:84
      tube brown 50 50 82 54 50 99 radius=2.2
      dome leaf 54 80 44 56 92 99
  banana/ripe:
    materials: {main: yellow}
    parts: |
      tube main 12 26 50 28 56 50 50 72 50 72 60 50 86 34 50 radius=49
      ball main 19 38 32 80 1 99
      ball main 41 59 48 96 1 99
      ball main 63 81 36 84 1 99
      ball main 4 21 4 50 2 98
      ball main 78 94 12 58 2 98
      tube brown 88 28 50 97 8 50 radius=14
      +box - 0 24 0 62 0 100
      +box - 24 76 34 98 0 100
      +box - 76 100 0 66 0 100
  orange/navel:
    materials: {main: orange}
    parts: |
      +ball main 0 100 0 100 0 99
      +disc leaf 45 55 45 55 97 100
  pear/green:
    materials: {main: lime}
    parts: |
      +disc - 0 100 0 100 0 58
      +disc - 22 78 22 78 58 100
      lathe main 0 100 0 100 0 90 profile=0:2,50:0,90:14,100:32,84:54,52:72,40:90,20:99,0:100
      tube brown 50 50 88 56 50 99 radius=2.5
  lemon/whole:
    materials: {main: lemon}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,18:2,30:8,76:20,100:45,96:62,70:82,28:93,16:99,0:100
  strawberry/ripe:
    materials: {main: red}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 8 100 0 100 0 100 axis=x profile=0:0,80:4,100:24,84:56,42:90,0:100
      lathe leaf 0 12 10 90 10 90 axis=x profile=0:0,15:0,20:60,100:100,0:100
  avocado/whole:
    materials: {main: dark_green}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,60:6,98:26,100:42,74:68,54:88,28:98,0:100
  grapes/bunch:
    materials: {main: purple lime}
    parts: |
      +box - 0 62 0 100 0 100
      +box - 62 100 18 82 0 55
      ball main 8 27 0 34 0 46 mirror=y
      ball main 8 27 33 67 0 46
      ball main 26 45 2 36 0 46 mirror=y
      ball main 44 63 10 44 0 46 mirror=y
      ball main 62 81 18 52 0 46 mirror=y
      ball main 81 100 33 67 0 46
      ball main 14 33 17 51 36 82 mirror=y
      ball main 32 51 17 51 36 82 mirror=y
      ball main 50 69 33 67 30 76
      ball main 23 42 33 67 54 100
      tube brown 1 50 60 16 50 50 radius=4
  vegetable/turnip:
    materials: {main: paper}
    parts: |
      +lathe main 0 100 0 100 0 84 profile=0:0,50:3,92:28,100:55,100:56
      lathe purple 0 100 0 100 46 84 profile=100:0,84:55,40:95,0:100
      +disc leaf 40 60 40 60 82 100
  vegetable/broccoli:
    size: [0.12, 0.078, 0.07]
    mass: 0.2
    materials: {main: foliage}
    parts: |
      +lathe lime 0 60 30 70 0 50 axis=x profile=0:0,80:0,70:60,100:100
      +box - 48 100 0 100 0 100
      ball main 50 88 0 56 0 62 mirror=y
      ball main 52 90 20 80 40 100
      ball main 66 100 20 80 10 72
  vegetable/garlic:
    size: [0.05, 0.05, 0.05]
    mass: 0.05
    materials: {main: paper}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,60:2,100:28,88:52,34:72,14:84,10:100,0:100
  tomato/round:
    materials: {main: red}
    parts: |
      +lathe main 0 100 0 100 0 94 profile=0:0,55:3,92:25,100:55,84:86,45:100,0:92
      box leaf 25 75 46 54 90 96
      box leaf 46 54 25 75 90 96
      +disc leaf 46 54 46 54 92 100
  carrot/whole:
    materials: {main: orange}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 14 100 0 100 0 100 axis=x profile=0:0,84:1,100:8,76:55,30:96,0:100
      tube leaf 15 50 50 1 24 60 radius=11 mirror=y
  potato/whole:
    materials: {main: crust}
    parts: |
      +ball main 0 100 0 100 0 100 axis=x square=2.3
      ball main 50 98 14 96 6 90
  onion/brown:
    materials: {main: amber purple}
    parts: |
      +disc - 0 100 0 100 0 80
      +disc - 35 65 35 65 80 100
      lathe main 0 100 0 100 0 100 profile=0:0,48:2,90:20,100:42,84:64,36:82,12:90,8:100,0:100
  cucumber/whole:
    materials: {main: dark_green}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,60:2,95:9,100:50,92:90,55:98,0:100
  bell_pepper/whole:
    materials: {main: red yellow leaf}
    parts: |
      +box - 0 100 0 100 0 86
      lathe main 0 62 0 62 0 86 profile=0:0,55:3,84:30,100:70,78:96,0:100 mirror=xy
      +disc dark_green 43 57 43 57 74 100
  aubergine/whole:
    materials: {main: purple}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 0 88 0 100 0 100 axis=x profile=0:0,62:5,100:24,92:50,62:84,50:100
      lathe leaf 78 100 18 82 18 82 axis=x profile=100:0,80:40,22:55,18:100,0:100
  mushroom/button:
    materials: {main: paper}
    parts: |
      +dome main 0 100 0 100 48 100
      +lathe cream 25 75 25 75 0 50 profile=0:0,100:0,80:100 density=3
  food/bagel:
    size: [0.1, 0.1, 0.032]
    mass: 0.09
    materials: {main: crust}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=30:50,45:5,80:0,100:45,85:92,55:100,30:50
  food/sausage:
    size: [0.15, 0.028, 0.028]
    mass: 0.08
    materials: {main: brown}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,70:2,100:8,100:92,70:98,0:100
  food/cake_slice:
    size: [0.1, 0.06, 0.06]
    mass: 0.11
    materials: {main: brown cream}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 0 100 0 100 0 36 axis=x square=12 profile=0:0,100:0,100:100,0:100
      box white 0 100 0 100 36 46
      box main 0 100 0 100 46 72
      box pink 0 100 0 100 72 80
      ball red 20 40 33 67 76 100
  bread/tin_loaf:
    materials: {main: crust}
    parts: |
      +box main 0 100 4 96 0 70 round=0.012
      +box main 0 100 0 100 50 100 round=0.026
  bread/baguette:
    size: [0.34, 0.062, 0.05]
    mass: 0.2
    materials: {main: crust}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,60:2,100:12,100:88,60:98,0:100
      tube cream 18 34 88 32 66 88 radius=9
      tube cream 43 34 88 57 66 88 radius=9
      tube cream 68 34 88 82 66 88 radius=9
  croissant/butter:
    materials: {main: crust}
    parts: |
      +box - 0 70 18 82 0 100
      +box - 35 100 0 20 0 60 mirror=y
      ball main 0 64 32 68 0 100
      ball main 10 70 16 42 0 80 mirror=y
      ball main 34 84 4 26 0 58 mirror=y
      ball main 62 100 0 16 0 38 mirror=y
  doughnut/iced:
    materials: {main: pink brown}
    parts: |
      +disc - 0 100 0 100 0 100
      lathe crust 0 100 0 100 0 90 profile=28:50,44:4,80:0,100:45,85:92,52:100,28:50
      lathe main 2 98 2 98 55 100 profile=100:0,88:75,68:100,44:80,30:0
  muffin/in_case:
    materials: {main: crust brown}
    parts: |
      +lathe paper 6 94 6 94 0 55 profile=0:0,76:0,100:100
      +dome main 0 100 0 100 52 100 density=0.6
  sandwich/cheese:
    materials: {main: cream}
    parts: |
      +box - 0 100 0 100 0 100
      box main 2 98 2 98 0 32 round=0.005 mirror=z
      box leaf 0 100 0 100 32 44
      box red 4 96 4 96 44 56
      box yellow 1 99 1 99 56 68
  cheese/wedge:
    materials: {main: lemon}
    parts: |
      +box - 0 100 0 100 0 100
      lathe main 0 100 0 100 0 99 axis=x square=14 profile=0:0,100:0,30:100,0:100
      disc amber 3 12 30 46 80 100
      disc amber 6 13 60 72 80 100
  egg/hen:
    materials: {main: cream white}
    parts: |
      +lathe main 0 100 0 100 0 100 axis=x profile=0:0,52:5,88:20,100:42,88:70,52:92,0:100
  cookie/chocolate_chip:
    materials: {main: crust}
    parts: |
      +disc - 0 100 0 100 0 100
      puck main 0 100 0 100 0 88
      dome soil 24 38 30 44 70 100 mirror=x
      dome soil 43 57 62 76 70 100
  burger/cheese:
    materials: {main: crust}
    parts: |
      +disc - 0 100 0 100 0 100
      puck main 2 98 2 98 0 22
      puck soil 0 100 0 100 22 42
      box yellow 12 88 12 88 42 46
      disc leaf 0 100 0 100 46 53
      dome main 2 98 2 98 53 100
  cake/iced:
    materials: {main: pink cream brown}
    parts: |
      +disc white 0 100 0 100 0 5
      +puck main 5 95 5 95 5 84
      +disc - 15 85 15 85 84 100 density=0.1
      ball red 24 32 24 32 82 100 mirror=xy
      ball red 46 54 46 54 82 100
  pizza/salami:
    materials: {main: crust}
    parts: |
      +lathe main 0 100 0 100 0 100 profile=0:0,96:0,100:50,96:100,88:90,86:50,0:50
      disc lemon 7 93 7 93 50 62
      disc red 22 36 28 42 62 70 mirror=xy
      disc red 43 57 14 28 62 70 mirror=y
      disc red 43 57 43 57 62 70
  pizza_box/closed:
    materials: {main: cardboard white}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 0 97
      disc red 22 78 22 78 97 99
      disc lemon 28 72 28 72 99 100
      box leaf 84 92 15 85 97 99
  grocery/pasta_box:
    size: [0.045, 0.12, 0.19]
    mass: 0.52
    materials: {main: blue}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 97 0 100 0 100
      box lemon 97 100 20 80 14 50
      box red 97 100 15 85 66 84 round=0.001
  grocery/tea_box:
    size: [0.065, 0.13, 0.075]
    mass: 0.08
    materials: {main: cover}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 98 1 99 0 98
      box main 0 100 0 100 78 100
      disc paper 98 100 32 68 12 72 axis=x
  grocery/flour_bag:
    size: [0.075, 0.11, 0.17]
    mass: 1
    materials: {main: paper}
    parts: |
      +box - 0 100 0 100 0 86
      box main 0 99 0 100 0 86 round=0.014
      +box main 38 62 3 97 84 100
      box blue 98 100 18 82 26 60
  grocery/coffee_pouch:
    size: [0.06, 0.1, 0.19]
    mass: 0.27
    materials: {main: brown black}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 98 0 100 0 60 round=0.004
      box main 0 55 1 99 59 94 lean=-0.35
      box main 43 98 1 99 59 94 lean=0.35
      box main 44 56 0 100 92 100
      box brass 97 100 22 78 18 46
  grocery/butter:
    size: [0.1, 0.064, 0.036]
    mass: 0.25
    materials: {main: brass}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 1 99 0 98 round=0.004
      box blue 32 68 0 100 1 100
  grocery/crisps_tube:
    size: [0.076, 0.076, 0.23]
    mass: 0.2
    materials: {main: red leaf}
    parts: |
      +disc main 0 100 0 100 0 96
      +disc white 0 100 0 100 96 100
      lathe yellow 0 100 0 100 40 62 profile=100.5:0,100.5:100
  tuna_can/ring_pull:
    materials: {main: blue}
    parts: |
      +lathe steel 0 100 0 100 0 100 profile=0:0,100:0,98:8,98:92,100:100,94:100,94:90,0:90
      lathe main 0 100 0 100 12 86 profile=100:0,100:100
      hoop steel 56 84 38 62 90 97
  soup_can/labelled:
    materials: {main: red leaf}
    parts: |
      +lathe steel 0 100 0 100 0 100 profile=0:0,100:0,97:3,97:97,100:100,93:100,93:97,0:97
      lathe paper 0 100 0 100 4 50 profile=100:0,100:100
      lathe main 0 100 0 100 50 96 profile=100:0,100:100
  sauce_bottle/ketchup:
    materials: {main: red}
    parts: |
      +lathe main 0 100 0 100 0 86 square=2.6 profile=0:0,90:0,100:8,100:55,48:100
      +disc white 18 82 29 71 86 100
      box paper 97 100 25 75 18 50
  sauce_bottle/mustard:
    size: [0.056, 0.09, 0.18]
    mass: 0.42
    materials: {main: yellow}
    parts: |
      +lathe main 0 100 0 100 0 78 square=3 profile=0:0,92:0,100:10,88:50,100:80,40:100
      +lathe main 25 75 34 66 78 100 profile=100:0,100:35,40:40,18:100,0:100
      box red 93 97 28 72 24 52
  sauce_bottle/soy:
    size: [0.06, 0.06, 0.14]
    mass: 0.28
    materials: {main: soil}
    parts: |
      +lathe main 0 100 0 100 0 82 profile=0:0,90:0,100:14,78:50,44:84,44:100
      +puck red 22 78 22 78 82 100
  milk_carton/gable_top:
    materials: {main: blue orange}
    parts: |
      +box - 0 100 0 100 0 82
      box white 1 99 1 99 0 82
      +box - 0 100 0 100 82 100 density=0.1
      box main 0 100 0 100 24 52 round=0.0005
      box white 0 62 0 100 82 95 lean=-0.6
      box white 38 100 0 100 82 95 lean=0.6
      box main 47 53 0 100 94 100
      ball main 66 94 36 64 84 93
  juice_box/with_straw:
    materials: {main: orange lime}
    parts: |
      +box main 0 100 0 100 0 80
      +box - 35 65 20 80 80 100 density=0.05
      tube white 50 28 80 50 28 94 50 72 98 radius=6
      ball red 94 100 22 78 26 50
  snack_bag/crisps:
    size: [0.22, 0.15, 0.055]
    mass: 0.16
    materials: {main: yellow red blue}
    parts: |
      +box - 0 100 0 100 0 100
      pillow main 0 100 0 100 0 98
      box main 0 5 2 98 46 54 mirror=x
      disc paper 37 63 30 70 60 100
  snack_bag/upright:
    materials: {main: orange leaf}
    parts: |
      +box - 0 100 0 100 0 100
      pillow main 0 98 0 100 0 100 axis=x
      box main 14 84 6 94 0 22 round=0.012
      disc paper 60 100 28 72 36 66 axis=x
  chocolate_bar/wrapped:
    materials: {main: purple red}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 66 0 100 0 100
      box steel 66 72 2 98 5 92
      box soil 72 85 4 48 5 90 mirror=y
      box soil 87 100 4 48 5 90 mirror=y
  yoghurt/pot:
    materials: {main: pink water}
    parts: |
      +lathe white 0 100 0 100 0 97 profile=0:0,70:0,90:96,100:96,100:100
      +disc main 0 100 0 100 97 100
      lathe main 0 100 0 100 30 70 profile=77:0,85:100
  egg_carton/six:
    materials: {main: cardboard}
    parts: |
      +box - 0 100 0 100 0 100
      box main 0 100 0 100 45 56
      box main 3 97 4 96 54 98.5 round=0.01
      lathe main 2 33 3 49 0 46 profile=0:0,55:0,100:100 mirror=xy
      lathe main 34.5 65.5 3 49 0 46 profile=0:0,55:0,100:100 mirror=y
      box leaf 22 78 22 78 98 100
  spice_jar/glass:
    materials: {main: amber leaf red}
    parts: |
      +disc main 0 100 0 100 0 78
      +disc black 4 96 4 96 78 100
      lathe paper 0 100 0 100 26 56 profile=100.5:0,100.5:100
  bottle/beer:
    size: [0.06, 0.06, 0.23]
    mass: 0.6
    materials: {main: brown dark_green}
    parts: |
      +disc - 0 100 0 100 0 68
      +disc - 25 75 25 75 68 100
      lathe main 1 99 1 99 0 98 profile=0:0,94:0,100:3,100:56,52:72,40:100
      lathe paper 0 100 0 100 16 44 profile=100:0,100:100
      disc brass 27 73 27 73 97 100
  bottle/oil:
    size: [0.06, 0.06, 0.27]
    mass: 0.85
    materials: {main: lime}
    parts: |
      +lathe main 0 100 0 100 0 76 square=6 profile=0:0,100:0,100:90,40:100
      +disc main 30 70 30 70 76 92
      +disc brass 27 73 27 73 92 100
      box paper 99 100 15 85 18 52
  bottle/soda:
    size: [0.066, 0.066, 0.225]
    mass: 0.54
    materials: {main: soil orange}
    parts: |
      +disc - 0 100 0 100 0 80
      +disc - 20 80 20 80 80 94
      +disc red 28 72 28 72 94 100
      lathe main 0 100 0 100 0 94 profile=0:0,80:0,100:8,84:28,98:46,98:66,40:94,40:100
      lathe red 0 100 0 100 44 62 profile=100:0,100:100
  bottle/sports:
    size: [0.074, 0.074, 0.24]
    mass: 0.75
    materials: {main: plastic}
    parts: |
      +lathe main 0 100 0 100 0 84 profile=0:0,94:0,100:4,100:58,84:68,100:80,80:100
      +puck black 10 90 10 90 84 93
      +disc white 37 63 37 63 93 100
  jar/honey:
    size: [0.074, 0.074, 0.105]
    mass: 0.52
    materials: {main: amber}
    parts: |
      +lathe main 0 100 0 100 0 86 profile=0:0,70:0,100:30,100:62,74:100
      +disc brass 10 90 10 90 86 100
  jar/preserving:
    size: [0.08, 0.08, 0.17]
    mass: 0.7
    materials: {main: fruit}
    parts: |
      +lathe main 0 100 0 100 0 86 square=4 profile=0:0,92:0,100:6,100:86,80:100
      +disc orange 7 93 7 93 86 89
      +puck glassware 8 92 8 92 89 100
  jar/jam:
    size: [0.068, 0.068, 0.08]
    mass: 0.36
    materials: {main: red purple}
    parts: |
      +lathe main 0 100 0 100 0 82 profile=0:0,82:0,96:70,92:100
      +disc white 0 100 0 100 82 100
      lathe paper 0 100 0 100 22 56 profile=89:0,98:100
  can/slim:
    size: [0.053, 0.053, 0.135]
    mass: 0.27
    materials: {main: plastic}
    parts: |
      +lathe steel 0 100 0 100 0 100 profile=0:0,84:0,97:4,97:94,88:100,82:100,82:98,0:98
      lathe main 0 100 0 100 5 93 profile=100:0,100:100
      lathe white 0 100 0 100 44 58 profile=100.5:0,100.5:100
