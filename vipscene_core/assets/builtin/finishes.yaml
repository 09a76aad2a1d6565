# Materials. The seed picks one of the colours (RGB in hexadecimal), one of the patterns (see textures.py) and one of
# its `variants`. A pattern repeats every `tile` metres. Things built with one seed share their wood, paint and fabric.
# `friction` is the coefficient of sliding friction, 0.6 if left out.

finishes:
  wood: {colours: "c9a06c b5834f 8a5d3b dcc097 6b4832 a8703f", patterns: [wood], tile: 0.7, friction: 0.55, roughness: 0.55}
  pine: {colours: "dcbf8e d2b07c c9a978", patterns: [wood], tile: 0.6, friction: 0.55}
  dark_wood: {colours: "5a3d2b 47332a 6b4630", patterns: [wood], tile: 0.7, friction: 0.55, roughness: 0.55}
  paint: {colours: "ecebe6 e6e0d2 ecebe6 a9b8ab 8d9eae 56616b", friction: 0.5, roughness: 0.55}
  lining: {colours: "ddd8cc"}
  fabric: {colours: "8d949c 5f7488 b9ad99 6f8471 a56a55 54585f c9c2b4 44607a", patterns: [fabric], tile: 0.35, friction: 0.9, roughness: 1}
  accent: {colours: "d9a441 b9573f 3f7480 e6dcc6 7d9468 c98f86", patterns: [fabric, stripes, plaid], tile: 0.3, friction: 0.9, roughness: 1}
  bedding: {colours: "9fb4c7 d9d2c3 a9b9a2 c7a9a0 7f8fa6 e3e1da", patterns: [fabric, stripes, plaid], tile: 0.5, friction: 0.9, roughness: 1}
  linen: {colours: "faf8f2", patterns: [fabric], tile: 0.3, friction: 0.9, roughness: 1}
  leather: {colours: "8a5433 5c3a28 35302e a9713f", patterns: [plaster], tile: 0.3, friction: 0.8, roughness: 0.55}
  wicker: {colours: "cfab72 b48c58", patterns: [wicker], tile: 0.25, friction: 0.7, relief: 0.01}
  rug: {colours: "d8ccb6 a9574a 6d87a3 9a9a98 8fa087 c9a468", patterns: [rug], variants: 12, friction: 1, roughness: 1}
  picture: {colours: "ffffff", patterns: [picture], variants: 16}
  shade: {colours: "fff4d9 fdf7ea f5e3bd", emission: 0.1}
  steel: {colours: "b9bdc2", friction: 0.4, roughness: 0.4, metalness: 1}
  chrome: {colours: "c9ced4", friction: 0.4, roughness: 0.2, metalness: 1}
  metal: {colours: "33353a a9adb3 b39659 33353a", friction: 0.4, roughness: 0.4, metalness: 1}
  sheet_metal: {colours: "a6abb0 7c8894 d8d9d6 55708f", friction: 0.45, roughness: 0.45, metalness: 0.3}
  appliance: {colours: "ecedee c4c8cc ecedee", friction: 0.45, roughness: 0.35}
  white: {colours: "efefec", roughness: 0.55}
  black: {colours: "232427", roughness: 0.55}
  seam: {colours: "4a4640"}
  grey: {colours: "66696e"}
  red: {colours: "c0302a"}
  orange: {colours: "e8731f"}
  blue: {colours: "2b5ca3"}
  yellow: {colours: "e6b92e"}
  lemon: {colours: "f3d934"}
  lime: {colours: "9cc43f"}
  dark_green: {colours: "2c5230"}
  teal: {colours: "2f8c8c"}
  purple: {colours: "5b3470"}
  pink: {colours: "ee9ab4"}
  peach: {colours: "f2b184"}
  amber: {colours: "cf8a2b"}
  brown: {colours: "6e4326"}
  cream: {colours: "efdfbb"}
  brass: {colours: "c4a24d", friction: 0.4, roughness: 0.4, metalness: 1}
  fur: {colours: "a9743f 7d5433 d8b88a", patterns: [speckle], tile: 0.2, friction: 0.8, roughness: 1}
  chequer: {colours: "ecdcb8", patterns: [chequer]}
  plastic: {colours: "3470b5 c8443a 4c9160 e3b33a 70757c e8e8e4", friction: 0.45, roughness: 0.55}
  porcelain: {colours: "f1f2f2", friction: 0.45, roughness: 0.2}
  ceramic: {colours: "efece4 4d7a96 b5583f 7f9c82 d9b458 3d4249", friction: 0.45, roughness: 0.35}
  terracotta: {colours: "b96b47 e3ded4 55585c", friction: 0.7}
  stone: {colours: "efede8 d6d0c4 5a5b5f", patterns: [marble, speckle], tile: 0.9, friction: 0.5, roughness: 0.35}
  cardboard: {colours: "c49a66 b88e5c", patterns: [plaster], tile: 0.4, friction: 0.7}
  tape: {colours: "dcc193"}
  paper: {colours: "f4efe0", friction: 0.5}
  cover: {colours: "8f2f2b 2b4a73 35604a c9973b 33343a d9d2c0 b5613a 5c8a99 6b4a73", friction: 0.5}
  fruit: {colours: "c4302b 8db53c f08c1a e8cf3a", roughness: 0.55}
  crust: {colours: "c98f4a b87a3a", patterns: [concrete], tile: 0.2}
  leaf: {colours: "3f7a3c 4f8a45 35683f"}
  foliage: {colours: "4f8a45 5f9448 437a45", patterns: [speckle], tile: 1.5}
  soil: {colours: "3d2e24"}
  water: {colours: "7fb6cc", roughness: 0.2}
  glass: {colours: "cfe3e8", opacity: 0.25, friction: 0.4, roughness: 0.2}
  glassware: {colours: "bfd8de", opacity: 0.6, friction: 0.4, roughness: 0.2}
  bottle_glass: {colours: "2f5d3a 6b4423 9cc7d6", opacity: 0.9, friction: 0.4, roughness: 0.2}
  mirror: {colours: "dcebf2", patterns: [sheen], friction: 0.4, roughness: 0.2, metalness: 1}
  screen: {colours: "1f242c", patterns: [sheen], friction: 0.4, roughness: 0.2}
  keys: {colours: "55585e d9dadc", patterns: [keys]}
  piano_keys: {colours: "faf7ee", patterns: [piano keys]}
  dial: {colours: "efefec", patterns: [dial]}

  # Floors and walls.
  planks: {colours: "c9a576 b58a5a d9c09a 96704c", patterns: [planks], variants: 2, tile: 4.4, friction: 0.7, roughness: 0.55, relief: 0.008}
  tile: {colours: "dedbd3 c4c7c9 d6c8b0", patterns: [tile], tile: 2.8, roughness: 0.35, relief: 0.015}
  wall_tile: {colours: "fbfdfc e3f1f4 f7f1e3", patterns: [tile], tile: 1.6, roughness: 0.35, relief: 0.015}
  marble: {colours: "ecebe6 dcd5c8", patterns: [marble], tile: 2, friction: 0.5, roughness: 0.35}
  carpet: {colours: "b9b0a0 8d939c a39a8f", patterns: [speckle], tile: 0.8, friction: 1, roughness: 1}
  concrete: {colours: "b0afab a3a5a6", patterns: [concrete], tile: 2.5, friction: 0.9}
  paving: {colours: "b9b3a6 a6a6a3", patterns: [paving], tile: 4, friction: 0.9}
  grass: {colours: "6f9a4f 7fa358", patterns: [speckle], tile: 2, roughness: 1}
  gravel: {colours: "b5ad9c", patterns: [speckle], tile: 2.5, friction: 0.7}
  plaster: {colours: "fffbf2 fcf4e2 eef6f1 fbfbf9 eef3fb fdf0e2", patterns: [plaster], tile: 1.5}
  wallpaper: {colours: "e6dcc8 d3dcd3 d5dce6", patterns: [stripes], tile: 0.6}
  brick: {colours: "d69079 c98a70", patterns: [brick], tile: 1.8, friction: 0.9, relief: -0.015}
  wall_top: {colours: "8f8c86"}
  ceiling: {colours: "f4f3ef", roughness: 1, emission: 0.2}  # for the light that the floor gives back
  luminaire: {colours: "fffdf6", roughness: 1, emission: 0.55}

  # Outside, where the emission stands for the light of the sky.
  lawn: {colours: "7aa356 86a85e", patterns: [speckle], tile: 4, roughness: 1, emission: 0.2}
  hedge: {colours: "4f7f45 5a8548", patterns: [speckle], tile: 5, roughness: 1, emission: 0.4}
  crown: {colours: "5f9448 6a9a4c 56894d", patterns: [speckle], tile: 8, roughness: 1, emission: 0.4}
  render: {colours: "e3dccb d9d9d4 dccbb0 c9cdd1", patterns: [plaster], tile: 1.5}
  house: {colours: "e8dcc3 c9917a dfe2e4 d9c08f b5bfc7 b07a66", patterns: [windows], tile: 3, emission: 0.35}
