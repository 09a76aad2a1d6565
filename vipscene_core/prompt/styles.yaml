# Styles and states of a room. styles.py explains the keys. Colours are RGB in hexadecimal.

# What lies on the floor of a messy room, by its kind.
litter:
  room: [box, box, bag, book, bottle, storage bin]
  bedroom: [clothes, clothes, clothes, shoes, book, bag, bottle, pillow, towel]
  studio: [clothes, clothes, shoes, book, bag, bottle, box]
  nursery: [toy, toy, toy, ball, book, clothes]
  playroom: [toy, toy, toy, ball, book]
  living room: [book, pillow, toy, shoes, clothes, bag, bottle]
  kitchen: [bottle, can, carton, box, bag, towel]
  bathroom: [towel, towel, clothes, toilet paper, bottle]
  laundry: [clothes, clothes, towel, bottle]
  office: [binder, binder, book, box, bag]
  garage: [box, box, tool, tool, can, storage bin]

styles:
  scandinavian:
    names: [scandi, nordic, swedish, danish, hygge, ikea]
    walls: [paint, "f4f3f0"]
    floor: [wood, "e2cfae"]
    wood: "dfc8a2"
    fabrics: ["d8d6d0", "b4b8ba", "c5cdc4"]
    adds: [plant, rug]
  japandi:
    names: [japanese, zen, wabi sabi, asian]
    walls: [paint, "ebe3d2"]
    floor: [wood, "cfb184"]
    wood: "b8966a"
    fabrics: ["d9cfba", "8f9278", "57534c"]
    sparse: true
    adds: [plant]
  minimalist:
    names: [minimal, minimalistic, minimalism, austere]
    walls: [paint, "f3f3f1"]
    fabrics: ["dddbd6", "9c9ea1"]
    sparse: true
    clutter: none
  modern:
    names: [contemporary, sleek, stylish, chic, urban, high tech, futuristic, trendy, modernist]
    walls: [paint, "ecedee"]
    wood: "8c7b6b"
    fabrics: ["6b6f75", "c9c9c7", "33363b"]
  mid-century:
    names: [mid century, midcentury, mid century modern, retro, fifties, sixties, seventies, 1950s, 1960s, 1970s, 50s, 60s, 70s]
    walls: [paint, "efe6d2"]
    floor: [wood, "b0804f"]
    wood: "8a5530"
    fabrics: ["c7952c", "2c6f70", "b9562d"]
  industrial:
    names: [loft style, brutalist]
    walls: [brick, null]
    floor: [concrete, null]
    wood: "5e4634"
    fabrics: ["6e4428", "44464a", "2c2c2e"]
  rustic:
    names: [farmhouse, country, cottagecore, cottage style, cabin style, alpine]
    walls: [plaster, "f0e6d0"]
    floor: [wood, "96704c"]
    wood: "8b623c"
    fabrics: ["c8b896", "8c4a36", "6f7a58"]
    adds: [basket]
  bohemian:
    names: [boho, eclectic, maximalist, moroccan, artsy]
    walls: [plaster, "ecd3b4"]
    wood: "b07f4c"
    fabrics: ["b8532f", "d2a03a", "2f7470", "8a3a58"]
    clutter: dense
    adds: [plant, plant, plant, rug, ottoman, picture]
  traditional:
    names: [classic, classical, victorian, vintage, antique, old fashioned, colonial, edwardian, georgian, baroque]
    walls: [wallpaper, "dccfb2"]
    floor: [wood, "7d5636"]
    wood: "55301e"
    fabrics: ["6d2430", "2f4a38", "c6b183"]
    adds: [picture, rug]
  luxurious:
    names: [luxury, elegant, glam, glamorous, opulent, upscale, high end, art deco, sophisticated, fancy, lavish]
    walls: [paint, "e9e1d3"]
    floor: [marble, null]
    wood: "45291b"
    fabrics: ["14503c", "1c2a52", "e3d8c0"]
    adds: [picture]
  coastal:
    names: [nautical, beach, beachy, seaside, mediterranean]
    walls: [paint, "eef3f5"]
    floor: [wood, "e0d2b8"]
    wood: "e8e2d4"
    fabrics: ["6f9cc0", "e9e4d6", "27426b"]
  colourful:
    names: [colorful, vibrant, playful, cheerful, whimsical, lively]
    walls: [paint, "fbefc4"]
    fabrics: ["d9453a", "2f7fc4", "e8bd2f", "3fa060"]
  neutral:
    names: [calm, calming, serene, peaceful, tranquil, muted, soothing, relaxing, earthy, spa like]
    walls: [paint, "e9e3d8"]
    fabrics: ["cfc5b2", "b0a898", "ddd8cd"]
  monochrome:
    names: [monochromatic, black and white]
    walls: [paint, "f2f2f2"]
    wood: "2a2a2c"
    fabrics: ["1e1e20", "e8e8e8", "808082"]
  cosy:
    names: [cozy, snug, homely, homey, inviting, welcoming, warm, intimate]
    walls: [paint, "f0e0c6"]
    fabrics: ["b98a62", "a5573f", "d9c7a6"]
    adds: [rug, floor lamp]
  student:
    names: [students]
    room: bedroom
    adds: [desk, chair, bookcase]

  messy:
    names: [mess, untidy, chaotic, chaos, disorganised, disorganized, trashed, cluttered, clutter, disordered, disorderly, ransacked]
    clutter: dense
    litter: true
    opposite: tidy
  tidy:
    names: [neat, clean, uncluttered, organised, organized, well organised, well organized, orderly, spotless, immaculate, clutter free]
    clutter: none
    opposite: messy
  lived-in: {names: [lived in], clutter: dense}
  stocked: {names: [well stocked, fully stocked, well equipped, fully equipped, busy], clutter: dense}
  sparse:
    names: [sparsely furnished, barely furnished, lightly furnished, minimally furnished, mostly empty, almost empty, nearly empty, spartan,
            fairly empty, pretty empty, bare bones, barebones]
    sparse: true
    clutter: none
  cramped:
    names: [crowded, crammed, packed, tight, overcrowded, poky]
    scale: 0.6
    clutter: dense
  dark:
    names: [night, nighttime, night time, midnight, gloomy, unlit, darkness]
    brightness: 0.25
    opposite: bright
  dim:
    names: [dimly lit, poorly lit, badly lit, low light, low lighting, soft light, soft lighting, softly lit, moody, evening, dusk, candlelit]
    brightness: 0.5
  bright:
    names: [well lit, brightly lit, sunny, sunlit, airy, light filled, daylight, sunlight, natural light, natural lighting, daytime,
            good lighting]
    brightness: 1.3
    opposite: dim
