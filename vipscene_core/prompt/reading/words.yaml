# The English that the prompt reader knows, beside the catalogue's names. Hyphens count as spaces.

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000,
  dozen: 12, half a dozen: 6, half dozen: 6, pair of: 2, couple of: 2, couple: 2, trio of: 3, both: 2}
vague: {some: 2, few: 3, several: 3, multiple: 3, various: 3, assorted: 3, number of: 3, variety of: 3, assortment of: 3,
  collection of: 4, stack of: 3, pile of: 3, stacks of: 5, piles of: 5, row of: 3, rows of: 6, set of: 2, group of: 3, bunch of: 3,
  many: 5, numerous: 5, lots of: 6, lot of: 6, plenty of: 5, dozens of: 24}
bounds: {at least: [at least, 0], minimum of: [at least, 0], no fewer than: [at least, 0], no less than: [at least, 0],
  more than: [at least, 1], at most: [at most, 0], up to: [at most, 0], no more than: [at most, 0], not more than: [at most, 0],
  maximum of: [at most, 0], fewer than: [at most, -1], less than: [at most, -1], exactly: [exactly, 0]}

roles:
  A: [a, an]
  THE: [the, this, these, those, its, their, my, our, said]
  ANOTHER: [another, additional, extra, second, third, fourth, more, further, separate]
  OTHER: [other, remaining, first]
  EACH: [each, every, per, each of, all of, all, both of, each one, apiece]
  "NO": ["no", without, not, never, neither, avoid, exclude, excluding, lacks, lacking, free of, except, zero, devoid of, omit, instead of,
    leave out, skip, remove, get rid of, minus]
  OR: [or, nor]
  AND: [and, plus, as well as, along with, together with, "&"]
  BREAK: [but, while, whereas, where, then, so, there, however, although, because]
  WHICH: [which, that]
  IT: [it, them, they]
  SELF: [each other, one another]
  OF: [of]
  UNIT: [roll of, rolls of, piece of, pieces of, pairs of, sets of, loaves of, sheets of]
  FOR: [for, as, like]
  ONLY: [only, nothing but, nothing else, just, solely, empty, bare, unfurnished]
  WITH: [with, has, have, having, features, featuring, feature, contains, containing, contain, includes, including, include,
    equipped with, furnished with, paired with, accompanied by, complemented by, consisting of, consists of, comprising, comprises, needs, offers]
  HOLDS: [holds, holding, hold, topped with, topped by, supports, supporting, displays, displaying, carries, carrying, stores, storing, houses,
    stocked with, filled with, full of, loaded with, stacked with, set with, adorned with, decorated with, covered with, covered in,
    lined with, showcasing, piled with]
  HUNG: [hangs, hang, hanging, hung, mounted, wall mounted, wall hung, suspended, floating]
  VERB: [is, are, be, was, were, been, being, sits, sit, sitting, stands, standing, lies, lie, lying, rests, rest, resting, placed, place,
    positioned, located, situated, arranged, set, put, add, create, make, made, generate, design, build, give, want, need, like, show,
    should, must, can, will, would, do, does, please, i, we, you, me, also, pushed, tucked, leaning, leans, found, see, find, to, from,
    goes, go, provides, provide, adds, keep, kept, laid, spread, scattered, stacked, lined up, parked, installed, fitted, runs, completes,
    complete, dominates, anchors, occupies, fills, takes up, serves, used, any, anywhere, directly, right, neatly, very, up, out, here,
    about, approximately, roughly, measuring, measures, sized, total, too, well, all over, throughout, into, through, work, works]

relations:
  "on": ["on", upon, atop, on top of, on top, onto]
  inside: [in, inside, inside of, within]
  under: [under, underneath, beneath, below]
  above: [above, over, overhead]
  beside: [beside, next to, alongside, adjacent to, by the side of, at the side of, to the side of, on the side of, on one side of,
    to one side of, on one side, on the other side of, on the other side, at the end of, at one end of, adjoining, touching, attached to]
  left_of: [left of, to the left of, on the left of, on the left side of, to the left side of, on the left, to the left, on its left,
    to its left, on the left side, on its left side]
  right_of: [right of, to the right of, on the right of, on the right side of, to the right side of, on the right, to the right,
    on its right, to its right, on the right side, on its right side]
  flanks: [on either side of, on each side of, on both sides of, at either side of, at each side of, either side of, to either side of,
    on either side, on each side, on both sides, at either end of, at each end of, on each end of, on either end of, at both ends of, flanking, flank, flanks,
    on each long side of, on the left and right of, to the left and right of, on the left and right sides of, at each end, at either end]
  near: [near, near to, nearby, close to, by, close by]
  in_front_of: [in front of, in front, before, at the foot of, at the foot, at its foot, at the front of]
  behind: [behind, at the back of]
  facing: [facing, faces, face, opposite, opposite to, across from, looking at, pointing at, toward, towards, overlooking, turned to]
  around: [around, surrounding, surround, surrounds, encircling]
  at: [at, pulled up to]
  between: [between, in between]
  against: [against, along, up against, lining, line, lines]
  away_from: [away from, far from]
  covers: [covering, covers, framing]
reversed: {separated by: between, surrounded by: around, flanked by: flanks, framed by: flanks, encircled by: around}
mutual: {side by side: beside, in a row: beside, in a line: beside, face to face: facing}

places:
  wall: [wall, walls]
  corner: [corner, corners]
  middle: [middle, centre, center, centrepiece, centerpiece]
  floor: [floor, floors, ground, flooring]
  ceiling: [ceiling, ceilings]
  window: [window, windows]
  door: [door, doors, doorway, entrance]
central: [centered, centred, central, centrally]

colours: {red: [0.66, 0.11, 0.11], crimson: [0.6, 0.07, 0.15], burgundy: [0.42, 0.08, 0.15], maroon: [0.4, 0.08, 0.1], pink: [0.9, 0.58, 0.66],
  orange: [0.88, 0.45, 0.12], yellow: [0.9, 0.76, 0.18], mustard: [0.76, 0.58, 0.14], gold: [0.8, 0.64, 0.24], golden: [0.8, 0.64, 0.24],
  green: [0.2, 0.48, 0.26], olive: [0.4, 0.43, 0.2], sage: [0.58, 0.66, 0.54], mint: [0.62, 0.84, 0.72], emerald: [0.06, 0.46, 0.3],
  teal: [0.1, 0.46, 0.48], turquoise: [0.2, 0.7, 0.7], blue: [0.17, 0.32, 0.66], navy: [0.09, 0.14, 0.34], navy blue: [0.09, 0.14, 0.34],
  purple: [0.42, 0.2, 0.56], violet: [0.5, 0.3, 0.68], lavender: [0.7, 0.64, 0.84], brown: [0.4, 0.25, 0.14], tan: [0.74, 0.58, 0.4],
  beige: [0.83, 0.76, 0.64], cream: [0.93, 0.89, 0.78], ivory: [0.94, 0.92, 0.85], white: [0.94, 0.94, 0.93], grey: [0.52, 0.53, 0.54],
  gray: [0.52, 0.53, 0.54], silver: [0.74, 0.75, 0.77], charcoal: [0.2, 0.21, 0.22], black: [0.07, 0.07, 0.08],
  oak: [0.72, 0.55, 0.35], pine: [0.82, 0.68, 0.45], walnut: [0.36, 0.23, 0.14], mahogany: [0.38, 0.16, 0.1]}
shades: {light: 0.45, pale: 0.55, pastel: 0.55, dark: -0.45, deep: -0.3}
scales: {tiny: 0.7, small: 0.82, little: 0.82, compact: 0.82, mini: 0.7, cramped: 0.7, large: 1.2, big: 1.2, spacious: 1.25, huge: 1.35,
  oversized: 1.3, giant: 1.35, grand: 1.25, vast: 1.4}
stretches: {tall: [1, 1, 1.25], low: [1, 1, 0.75], short: [1, 1, 0.8], long: [1, 1.3, 1], wide: [1, 1.25, 1], narrow: [1, 0.72, 1]}
materials: {wood: wood, wooden: wood, hardwood: wood, parquet: wood, oak: wood, laminate: wood, panelled: wood, paneled: wood, tile: tile,
  tiled: tile, tiles: tile, ceramic: tile, carpeted: carpet, concrete: concrete, marble: marble, brick: brick, grass: grass, gravel: gravel,
  paved: paving, stone: paving, wallpapered: wallpaper, plaster: plaster}
clutter: {cluttered: dense, messy: dense, untidy: dense, chaotic: dense, crammed: dense, uncluttered: none}

# Words that name a part or a property of the thing just named, and no object: "a desk with three drawers".
parts: [drawers, drawer, door, shelf, tier, leg, arm, armrest, back, backrest, headboard, footboard, top, handle, knob, wheel, frame, seat, seater,
  mattress, sheet, duvet, bedding, linen, comforter, quilt, cover, upholstery, finish, shade, lampshade, base, lid, tap, faucet, burner,
  compartment, level, surface, edge, side, end, front, foot, head, row, aisle, storage, mantel, showerhead, sink, basin, countertop, freezer]
# After a thing's name these change nothing: "a shelving unit".
transparent: [unit, set, system, piece, suite, combo, area, setup, arrangement]
# Nouns that ask for no object.
abstract: [atmosphere, ambience, ambiance, feel, feeling, vibe, mood, style, design, look, theme, aesthetic, decor, touch, accent, tone, colour,
  color, palette, scheme, light, lighting, sunlight, daylight, view, comfort, warmth, charm, character, layout, plan, concept, furniture,
  furnishing, item, object, thing, stuff, clutter, mess, essential, amenity, appliance, fixture, equipment, supply, accessory, detail, element,
  pattern, texture, material, size, shape, height, width, length, use, purpose, time, day, night, morning, evening, people, person, guest,
  family, couple, child, children, kid, teenager, student, adult, robot, work, reading, relaxation, way, path, walkway, access, distance, spot,
  position, part, rest, one, ones, everything, anything, nothing, something, lot, kind, type, world, environment, simulation, city, metre, meter,
  feet, total, front, back, left, right, top, bottom, nook, point, appeal, function, functionality, convenience, elegance, luxury, else,
  skylight, moonlight, sophistication, coziness, cosiness, serenity, simplicity, personality, privacy, feature, focus, focal point, interest]
# Parts on or in which things are put: "a book in the drawer".
holding parts: [top, surface, shelf, tier, level, drawer, mantel, seat]
# Names that are things of their own, except as part of these.
having:
  shelf: [bookcase, shelf, display shelf, cabinet, wardrobe, pallet rack, tv stand, nightstand, coffee table, side table, console table, cart, refrigerator, sideboard]
  drawers: &with_drawers [desk, nightstand, dresser, wardrobe, cabinet, sideboard, tv stand, filing cabinet, kitchen cabinet, counter,
    kitchen island, vanity, bed, console table, workbench, coffee table, side table, table]
  mattress: [bed, bunk bed, crib, hospital bed]
  sink: [vanity]
  basin: [vanity]
  countertop: [vanity, kitchen island, kitchen cabinet, counter, kitchen sink]
  freezer: [refrigerator]
  seat: [chair, armchair, sofa, corner sofa, bench, stool, bar stool, toilet, office chair]
also verbs: [stand, lean, frame]
levels: [top, bottom, upper, lower, middle]
plural verbs: [are, were, sit, lie, rest]
# Relations that need no target after them.
standing alone: [on top, inside, underneath, beneath, below, above, overhead, alongside, nearby, close by, in front, behind, opposite, around,
  at the foot, at its foot, in between, on one side, on the other side, on either side, on each side, on both sides, at each end, at either end, on the left,
  to the left, on its left, to its left, on the left side, on its left side, on the right, to the right, on its right, to its right,
  on the right side, on its right side]
# Adjectives that hold a word of another class.
adjectives: [walk in, built in, pull out, fold out, floor to ceiling, wall to wall, state of the art, open plan, well lit, full length,
  king size, queen size, king sized, queen sized, l shaped, free standing, lived in, high end, stainless steel]
