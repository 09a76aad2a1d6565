# The English that the prompt reader knows, beside the catalogue's names and styles.yaml. Hyphens count as spaces.
# lexicon.py explains the tags. A word that is in no list is reported to the user.

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000,
  dozen: 12, half a dozen: 6, half dozen: 6, couple of: 2, couple: 2, trio of: 3, both: 2}
# The least number that each asks for.
quantifiers: {some: 2, few: 3, several: 3, multiple: 3, various: 3, assorted: 3, number of: 3, variety of: 3, assortment of: 3, handful of: 3,
  selection of: 3, range of: 3, array of: 3, mix of: 3, series of: 3, many: 5, numerous: 5, lots of: 6, lot of: 6, loads of: 6, tons of: 8, plenty of: 5,
  dozens of: 24, hundreds of: 200}
# Nouns that count by the group ("three rows of four desks"): the size of a group if it is not given, and its arrangement.
groups: {pair: [2, exact], set: [2, null], group: [3, null], cluster: [3, null], bunch: [3, null], collection: [4, null], bank: [3, null],
  pod: [3, null], stack: [3, stack], pile: [3, stack], tower: [3, stack], heap: [3, null], row: [3, row], line: [3, row], aisle: [3, row],
  grid: [4, grid], roll: [1, exact], piece: [1, exact], loaf: [1, exact], sheet: [1, exact], slice: [1, exact], item: [1, exact]}
bounds: {at least: [at least, 0], minimum of: [at least, 0], minimum: [at least, 0], min: [at least, 0], no fewer than: [at least, 0],
  no less than: [at least, 0], more than: [at least, 1], at most: [at most, 0], up to: [at most, 0], no more than: [at most, 0],
  not more than: [at most, 0], maximum of: [at most, 0], max: [at most, 0], fewer than: [at most, -1], less than: [at most, -1],
  exactly: [exactly, 0], precisely: [exactly, 0]}

tags:
  ARTICLE: [a, an, its own, their own, her own, his own]
  DEFINITE: [the, this, these, those, its, their, said, the same]
  POSSESSIVE: [my, our, your, her, his]
  ANOTHER: [another, additional, extra, second, third, fourth, fifth, more, further, separate, 2nd, 3rd, 4th]
  OTHER: [other, others, remaining, first, last, 1st, the rest]
  EACH: [each, every, per, each of, each one, each one of, every one of, every single, apiece, each of which, each of them, each of those, each of these, ea]
  ALL: [all, all of, both of, all of them, both of them]
  NOT: [hate, hates, dislike, dislikes, allergic to, removed, got rid of, took out, take out, neither of, none of, "no", nothing, without, not, never, neither, avoid, exclude, excluding, lacks, lacking, free of, except, except for, apart from, other than, devoid of, omit,
    instead of, rather than, leave out, skip, remove, get rid of, minus, dont, doesnt, isnt, arent, shouldnt, sans, no need for, forget, forget about,
    used to have, no longer has, no longer have, anything but, no room for, no space for, i sold, we sold, gave away, threw out, threw away]
  # Said before or after a thing, they leave it out.
  ABSENT: [missing, gone, absent, banned, forbidden, unnecessary, unwanted, excluded, omitted, left out, not allowed, not needed, not wanted,
    not required, not necessary, not included, not fit]
  OR: [or, nor]
  AND: [and, plus, as well as, along with, together with, in addition to, followed by, n]
  BREAK: [but, while, whilst, whereas, where, then, there, theres, however, although, though, additionally, finally, lastly, meanwhile,
    furthermore, moreover, in addition, when, if, otherwise, apart from that, other than that, besides]
  WHICH: [which, that, who]
  PRONOUN: [it, them, they]
  RECIPROCAL: [each other, one another]
  OF: [of]
  FOR: [for]
  COLON: [such as, namely, specifically, eg, ie, for example, for instance, as follows]
  ONLY: [only, nothing but, nothing except, nothing except for, nothing other than, nothing apart from, solely]
  NOTHING_ELSE: [nothing else, nothing more, no other furniture, no other objects, no other items, no furniture, otherwise empty,
    anything else, that is all, that is it, thats it, thats all]
  WITH: [with, equipped with, furnished with, fitted with, paired with, accompanied by, complemented by, complete with, consisting of,
    made up of, composed of, comprised of, outfitted with, served by, lit by, illuminated by, dominated by, anchored by, accented with, accented by,
    whose, centered around, centred around, built around, arranged about, featuring, containing, including, comprising, having, incorporating, boasting]
  HAS: [centers on, centres on, has, have, features, feature, contains, contain, includes, include, consists of, consist of, comprises, comprise, offers, boasts,
    gets, got, owns, incorporates, comes with, needs]
  HOLDS: [holds, holding, hold, topped with, topped by, supports, supporting, displays, displaying, carries, carrying, stores, storing,
    houses, housing, stocked with, filled with, full of, loaded with, stacked with, set with, laid with, adorned with, decorated with,
    covered with, covered in, lined with, showcasing, showcases, piled with, packed with, cluttered with, crammed with]
  HUNG: [hangs, hang, hanging, hung, mounted, mount, wall mounted, wall hung, suspended, floating, ceiling mounted]
  SCATTERED: [scattered, scatter, strewn, everywhere, littered, dotted, lying around, lying about, spread out, all over the place,
    here and there, randomly, at random, dumped]
  SEATS: [for a family of, for a party of, for a team of, for a class of, for a group of, seats, seating for, seating, to seat, seats for, can seat, big enough for, large enough for, accommodates, accommodating, sleeps]
  LAID: [laid for, set for, settings for, place settings for, set up for]
  PLURAL_VERB: [are, were, sit, lie, rest]
  MODAL: [should, must, can, could, will, would, may, might, shall, cannot]
  REQUEST: [put in, add in, bring in, describe, want, wants, wanted, need, needed, like, love, require, requires, create, generate, give, build, make, made, design, produce,
    put, place, add, position, arrange, set up, looking for, look for, imagine, imagining, picturing, thinking, thinking of, prefer,
    keep, keeps, install, furnish, decorate, throw in, stick, drop, leave, get, show, recreate, simulate, hoping for, let, lets, use, try]
  # They open a clause that says why, and asks for nothing.
  PURPOSE: [so, so that, because, since, in order to, creating, creates, providing, provides, adding, adds, making, makes, allowing, allows,
    offering, ensuring, ensures, giving, gives, enhancing, enhances, leaving, bringing, brings, lending, lends, evoking, inviting you,
    perfect for, ideal for, suitable for, great for, meant for, designed for, intended for, used for, ready for, whether, see if, see how,
    serving as, serves as, acts as, acting as, doubles as, doubling as, thanks, thank you]
  # Who the user is and what they are doing.
  TOPIC: [studying, studies, learning, planning, opening, wondering, renovating, moving into, mapping, localization, localisation, fan of, test, tests, testing, tested, train, training, working on, work on, work at, work in, work for, evaluate, evaluating, evaluation,
    benchmark, benchmarking, debug, debugging, developing, research, researching, researcher, project, thesis, phd, demo, experiment,
    experiments, dataset, policy, algorithm, planner, navigation, navigate, manipulation, grasping, slam, lidar, perception, deadline,
    startup, team, company, supervisor, course, assignment, task, tasks, study on, practice, practise, teaching, trying]
  AGENT: [drone, quadruped, humanoid, roomba, gripper, bot, agent]
  SPEAKER: [i, we, you, me, us, im, ive, id, she, he, him]
  # Connectives and adverbs that change nothing in a room.
  FILLER: [as possible, not only, not just, yet, at the moment, also, nothing much, bother with, worry about, next door, ours, mine, related, relevant, almost, wherever, you know, of them, of which, please, pls, plz, kindly, hi, hey, hello, hiya, dear, ok, okay, oh, um, yeah, "yes", sorry, cheers, thx, good morning, anyway,
    basically, actually, really, quite, rather, very, fairly, pretty, somewhat, slightly, super, just, simply, maybe, perhaps, probably,
    possibly, ideally, preferably, definitely, obviously, of course, honestly, absolutely, completely, totally, entirely, fully, mostly,
    usually, always, currently, still, even, already, again, now, right now, here, too, as well, well, either, etc, and so on, or so, ish,
    about, approximately, approx, roughly, circa, in total, total, altogether, in all, overall, total of, a total of, exact, directly, right,
    closely, immediately, squarely, neatly, nicely, carefully, gently, proudly, prominently, elegantly, beautifully, perfectly, conveniently,
    comfortably, strategically, thoughtfully, tastefully, snugly, casually, gracefully, firmly, flat against, flush, up, out, down, "off",
    away, together, somewhere, anywhere, throughout, any, sure, make sure, ensure, be sure, a bit, a bit of, bit of, a little bit, kind of, sort of,
    type of, some kind of, some sort of, a touch of, a sense of, if possible, if you can, if you could, as usual, in it all, at all, much,
    nothing fancy, nothing special, is fine, are fine, fine, whatever, something, how, what, as, from, than, own, such, able, enough,
    important, importantly, mainly, especially, at home, next, nice, good, great, lovely, beautiful, wonderful, awesome, amazing, perfect,
    gorgeous, charming, attractive, simple, plain, basic, typical, normal, ordinary, regular, standard, usual, generic, common, average,
    realistic, believable, proper, real, decent, practical, functional, comfortable, comfy, sturdy, new, matching, identical, same, main,
    medium, medium sized, mid sized, sized, average sized, furnished, fully furnished, indoor, shared, dedicated, everyday, household,
    residential, domestic, commercial, potted, framed, decorative, 3d, virtual, simulated, random, whole,
    entire, following, below is, ample, necessary, essential, appropriate, suitable, different, certain, personal, private, favourite, favorite]
  TO: [to]
  CORRECTION: [make that, make it, scratch that, i mean, change that to, no wait, wait no, or rather, on second thought, on second thoughts,
    actually just, actually only]
  # Verbs of being somewhere, in the forms in which they are used.
  VERB: [got around to, got round to, buy, buying, bought, afford, share, shares, sleep, wait, eat, squeezed, wedged, slotted, shoved, sited, stationed, standing up, is, am, be, was, been, being, do, does, did, had, sits, sitting, sat, stands, standing, stood, lies, lying, laying, lays, lay, laid, rests,
    resting, placed, placing, positioned, located, situated, arranged, set, kept, pushed, push, tucked, tuck, leaning, leans, leaned, propped,
    found, find, see, seen, goes, go, going, parked, installed, fitted, fit, fits, runs, run, running, completes, complete, completing,
    dominates, dominating, anchors, anchoring, occupies, occupying, fills, takes, taking, takes up, taking up, used, uses, measuring, measures, nestled, perched,
    pulled, drawn, spread, stored, displayed, adorns, adorn, graces, grace, decorates, stretches, spans, spanning, waits, stay, stays, live,
    lives, living, looks, look, looking, feels, seems, belongs, added, included, provided, present, available, required, designed, decorated,
    done, painted, coloured, colored, finished, upholstered in, made of, made from, built, building, setting up, laid out, organized in, aligned,
    angled, oriented, turned, grouped, gathered, distributed, spaced, mind, help, helps, appreciate, appreciated, hope, guess, think, say,
    wraps, draped, folded, extends, extend, extending, emerges, appears, appear, resides, reside, nestles, hugs, hugging, sat down, serve, serves, centering,
    affixed, fixed, secured, anchored, pinned, organized, organised, presented, showcased, featured, know, mean, work, works, matter, matters, care, start, starts, begin, come, comes, feel free]
  # Nouns for the whole scene or its look. Their adjectives describe the room.
  SCENE: [touch, idea, scene, world, environment, simulation, sim, layout, setup, arrangement, version, interior, atmosphere, ambience, ambiance, feel,
    feeling, vibe, mood, style, theme, themed, aesthetic, palette, scheme, colour scheme, color scheme, colour palette, color palette, tone,
    colour, color, lighting, size, dimension, footprint, gazebo world, type, plan, shape, condition, state, list, content]
  # What any furnished room has.
  FURNISHING: [furniture, furnishing, appliance, fixture, essentials, basics, amenity, decor, storage, equipment, accessory, supply]
  # Small things of any kind.
  ANYTHING: [object, item, thing, stuff, odds and ends, junk, belongings, bits and pieces, goods, product, merchandise]
  PERSON: [client, of us, person, people, human, man, men, woman, women, child, children, kid, boy, girl, baby, toddler, teen, teenager, adult, guest,
    family, student, pupil, worker, employee, staff, colleague, customer, shopper, visitor, patient, nurse, doctor, diner, attendee, user,
    resident, pedestrian, grandmother, grandma, grandfather, grandpa, granny, mother, mum, mom, father, dad, parent, son, daughter, wife,
    husband, partner, friend, roommate, flatmate, twins, manager, professor, artist, musician, gamer, chef, writer, dentist, engineer, owner, boss, teacher, someone, somebody, everyone, everybody, nobody,
    pharmacist, receptionist, cashier, barista, waiter, technician, scientist, operator, mechanic, librarian, coworker, player]
  AISLE: [aisle, walkway, gangway, lane, hot and cold aisle, hot cold aisle]
  COVER: [place setting, table setting, setting]

relations:
  "on": ["on", upon, atop, on top of, on top, onto, ontop, ontop of, draped over, draped across, thrown over, all over, across]
  inside: [in, inside, inside of, within, into]
  under: [under, underneath, beneath, below]
  above: [above, over, overhead]
  beside: [beside, next to, alongside, adjacent to, by the side of, at the side of, to the side of, on the side of, on one side of,
    to one side of, on one side, to one side, to the side, at its side, by its side, on the other side of, on the other side, at the end of,
    at one end of, at the other end of, at one end, at the other end, at the other, adjoining, touching, attached to, connected to,
    joined by, connected by, linked by, connects, connecting, leading to, leads to, opens onto, opening onto, next door to, at the head of, nxt to,
    adjoins, leads into, leading into, opens into, opening into, opens off, open off, opening off, flows into, through to, backs onto,
    accessed from, reached from, entered from, connects to, shares a wall with, sharing a wall with]
  left_of: [left of, to the left of, on the left of, on the left side of, to the left side of, on the left, to the left, on its left,
    to its left, on the left side, on its left side, at the left of, on the left hand side of]
  right_of: [right of, to the right of, on the right of, on the right side of, to the right side of, on the right, to the right,
    on its right, to its right, on the right side, on its right side, at the right of, on the right hand side of]
  flanks: [on either side of, on each side of, on both sides of, at either side of, at each side of, either side of, to either side of,
    on either side, on each side, on both sides, either side, each side, each side of, both sides, both sides of, at either end of,
    at each end of, on each end of, on either end of, at both ends of, flanking, flank, flanks, on each long side of, on opposite sides of,
    on the left and right of, to the left and right of, on the left and right sides of, at each end, at either end, per side,
    each end, either end, both ends, at both ends, on both ends, on each end, on either end]
  near: [in close proximity to, near, near to, nearby, close to, by, close by, within reach of, not far from]
  in_front_of: [in front of, in front, infront of, before, at the foot of, at the foot, at its foot, at the front of, at foot of]
  behind: [behind, at the back of]
  facing: [facing, faces, face, opposite, opposite to, across from, directly across, looking at, pointing at, pointed at, aimed at, toward,
    towards, facing towards, facing toward, overlooking, turned to, looking out of, looking out]
  around: [around, surrounding, surround, surrounds, encircling, all around]
  at: [at, pulled up to, drawn up to]
  between: [between, in between, inbetween, separating]
  against: [against, along, up against, lining, line, lines, backed against, with its back to, with their backs to]
  away_from: [away from, far from, far away from, as far from, as far away from, nowhere near, clear of]
  covers: [covering, covers, framing]
# The subject follows these.
reversed: {separated by: between, surrounded by: around, flanked by: flanks, framed by: flanks, encircled by: around}
# Said of things among themselves.
mutual: {side by side: beside, in a row: beside, in a line: beside, in one row: beside, lined up: beside, face to face: facing, back to back: behind, stacked: "on",
  stacked up: "on", piled: "on", piled up: "on", in a stack: "on", in a pile: "on"}
# Relations that need no target after them.
standing alone: [on top, atop, inside, underneath, beneath, below, under, above, overhead, alongside, nearby, close by, in front, behind, opposite, around,
  all around, at the foot, at its foot, in between, between, beside, on one side, to one side, to the side, at its side, by its side,
  on the other side, on either side, on each side, on both sides, either side, each side, both sides, per side, each end, either end, both ends,
  at both ends, on both ends, on each end, on either end, at each end, at either end,
  at one end, at the other end, at the other, on the left, to the left, on its left, to its left, on the left side, on its left side, on the right,
  to the right, on its right, to its right, on the right side, on its right side, directly across, facing]

places:
  wall: [wall, perimeter]
  corner: [corner]
  middle: [middle, centre, center, centrepiece, centerpiece, midst, midpoint, heart, centre stage, center stage, focal point]
  floor: [floor, ground, flooring, floorboard]
  ceiling: [ceiling]
  window: [window]
  door: [door, doorway, entrance, exit, entry door]
  side: [side of the room, end of the room, half of the room]
# The door is in the south wall.
sides: {north: north, northern: north, back: north, far: north, rear: north, top: north, upper: north, south: south, southern: south,
  front: south, bottom: south, lower: south, west: west, western: west, left: west, east: east, eastern: east, right: east,
  ne: north east, nw: north west, se: south east, sw: south west, northeast: north east, northwest: north west, southeast: south east, southwest: south west}
central: [centered, centred, central, centrally, center, centre]

colours: {red: [0.66, 0.11, 0.11], crimson: [0.6, 0.07, 0.15], burgundy: [0.42, 0.08, 0.15], maroon: [0.4, 0.08, 0.1], pink: [0.9, 0.58, 0.66],
  orange: [0.88, 0.45, 0.12], yellow: [0.9, 0.76, 0.18], mustard: [0.76, 0.58, 0.14], gold: [0.8, 0.64, 0.24], golden: [0.8, 0.64, 0.24],
  green: [0.2, 0.48, 0.26], olive: [0.4, 0.43, 0.2], sage: [0.58, 0.66, 0.54], mint: [0.62, 0.84, 0.72], emerald: [0.06, 0.46, 0.3],
  teal: [0.1, 0.46, 0.48], turquoise: [0.2, 0.7, 0.7], cyan: [0.15, 0.72, 0.8], blue: [0.17, 0.32, 0.66], navy: [0.09, 0.14, 0.34],
  purple: [0.42, 0.2, 0.56], violet: [0.5, 0.3, 0.68], lavender: [0.7, 0.64, 0.84], magenta: [0.75, 0.15, 0.55], coral: [0.93, 0.5, 0.42],
  terracotta: [0.73, 0.42, 0.28], brown: [0.4, 0.25, 0.14], tan: [0.74, 0.58, 0.4], taupe: [0.55, 0.5, 0.45], beige: [0.83, 0.76, 0.64],
  cream: [0.93, 0.89, 0.78], ivory: [0.94, 0.92, 0.85], white: [0.94, 0.94, 0.93], off white: [0.93, 0.92, 0.88], grey: [0.52, 0.53, 0.54],
  gray: [0.52, 0.53, 0.54], silver: [0.74, 0.75, 0.77], charcoal: [0.2, 0.21, 0.22], black: [0.07, 0.07, 0.08]}
woods: {oak: [0.72, 0.55, 0.35], pine: [0.82, 0.68, 0.45], birch: [0.87, 0.77, 0.6], maple: [0.85, 0.72, 0.52], beech: [0.8, 0.63, 0.44],
  teak: [0.6, 0.4, 0.22], walnut: [0.36, 0.23, 0.14], mahogany: [0.38, 0.16, 0.1], wood: [0.66, 0.48, 0.3], wooden: [0.66, 0.48, 0.3]}
# How far each moves a colour towards white, or black.
shades: {light: 0.45, pale: 0.55, pastel: 0.55, soft: 0.3, bright: 0.05, dark: -0.45, deep: -0.3}
scales: {tiny: 0.7, small: 0.82, smaller: 0.82, smallish: 0.88, little: 0.82, compact: 0.82, modest: 0.9, mini: 0.7, large: 1.2, larger: 1.2,
  big: 1.2, bigger: 1.2, spacious: 1.25, roomy: 1.25, generous: 1.2, huge: 1.35, massive: 1.35, enormous: 1.4, oversized: 1.3, giant: 1.35,
  grand: 1.25, vast: 1.4, expansive: 1.3}
stretches: {tall: [1, 1, 1.25], high: [1, 1, 1.25], low: [1, 1, 0.75], short: [1, 1, 0.8], long: [1, 1.3, 1], wide: [1, 1.25, 1],
  narrow: [1, 0.72, 1], slim: [1, 0.72, 1]}
shapes: {like an l: L, letter l: L, form of an l: L, shape of an l: L, like a u: U, letter u: U, shape of a u: U, squarish: square, skinny: narrow,
  u shaped: U, u shape: U, horseshoe shaped: U, l shaped: L, l shape: L, rectangular: rectangle, rectangle: rectangle, square: square, narrow: narrow, long: narrow, galley: narrow}
# Of floors and walls.
materials: {wood: wood, wooden: wood, hardwood: wood, parquet: wood, oak: wood, pine: wood, walnut: wood, timber: wood, laminate: wood,
  panelled: wood, paneled: wood, tile: tile, tiled: tile, tiles: tile, ceramic: tile, carpeted: carpet, carpet: carpet, concrete: concrete,
  cement: concrete, marble: marble, brick: brick, exposed brick: brick, grass: grass, gravel: gravel, paved: paving, stone: paving,
  wallpaper: wallpaper, wallpapered: wallpaper, plaster: plaster}
# Each undoes a later word of NOT, such as "forget" or "without".
plain negations: [not, "no", never, nothing, neither, neither of, none of, cannot, dont, doesnt, isnt, arent, shouldnt]
# Things that, before another noun, say what that is made of.
substances: [glass, iron, paper, toy]
bare: [clear, empty, bare, unfurnished, blank]
open plan: [open plan, open concept, open, combined]
# A building that lists the first of these kinds, and none of its usual rooms but these, has the others too.
sizing a building: [bedroom, bathroom]
# Between two rooms: how they are joined. Relations such as "next to" say that they share a wall.
links:
  beside: [adjoins, adjoin, adjacent, borders, neighbours, neighbouring, shares a wall, share a wall, sharing a wall, abuts]
  door: ["off", connected, connect, connects, connecting, joined, linked, attached, adjoining, leads, leading, lead, door, doors, opens, opening,
    accessible, accessed, reached, entered, access, into, through]
  open: [open to, opens onto, opening onto, open onto, opens into, opening into, opens to, flows into, flowing into]
  en suite: [en suite, ensuite, own, private]
# Kinds of room that "open-plan" makes one.
combining: [living room, kitchen, dining room]
# Before a kind of room, these only tell one from another.
room labels: [distribution, logistics, e commerce, ecommerce, outpatient, inpatient, chemistry, biology, cnc, young, adult, master, guest, spare, primary, family, home, single, double, twin, elderly, hotel, hospital, school, university, college,
  corporate, public, communal, grown up]
# And before a thing.
thing labels: [stocked, fully stocked, well stocked, inbound, outbound, single, guest, spare, family, home]
# Nouns for a part of a room.
zones: [area, space, nook, zone, corner, section, kitchenette]
# And those that name a workplace's zone after one of its arrangement's names: "a charging area".
zone nouns: [area, zone, section, corner, space, lane]
# Those names that need no such noun.
bare zones: [staging, charging]
# Aisles that every layout has.
aisle labels: [cross, hot, cold, picking, parallel, straight, long]
# Words for a room that, inside one, mean a thing.
fixtures: {loading bay: loading dock, bar: bar counter, reception: reception desk, shed: garden shed, grocery: packaged food, cubicle: desk, laundry: clothes}
# Nouns that are several things, unless they have an article or a number.
mass nouns: [racking, shelving, machinery, fencing]
# Things that, in the plural and in a list of rooms, are rooms.
rooms if plural: {toilet: restroom}
# Things that, named first, are the room.
also rooms: {storage: storeroom, dining: dining room, pantry: storeroom, bath: bathroom, lavatory: bathroom, wc: bathroom}
rooms in a list: {storage: storeroom, store: storeroom, pantry: storeroom, dining: dining room, living: living room, salon: living room,
  bath: bathroom, wc: bathroom, lavatory: bathroom, loo: bathroom, toilet: restroom, utility: laundry}
# Words for a room that, inside a building, mean another kind.
in a building: {hall: hallway, utility room: laundry}
# Categories that may be the user's own robot, and those that are all of a room's light.
robots: [mobile robot, robot arm]
light sources: [bare bulb]
# General words, and the catalogue's word for them.
aliases: {light: lamp}

pairs: {twins: 2}
anybody: [someone, somebody]
# People who do this are asked for, and the words that may follow it.
walking: [walk, walking, wander, wandering, stroll, strolling, move, moving, roam, roaming, mill, milling, pace, pacing, browse, browsing,
  passing, crossing, circulating]
whither: [about, around, round, through, throughout, between, among, along, across, in, inside, by, past, up, down, randomly, freely]
crowds: [crowd, group, team]
not walking: [baby, toddler, of us]
# After people, these verbs tell whose room it is.
dwelling: [share, live, work, use, sleep, wait, eat]
# Verbs that go with the first noun of "a desk with a lamp ...".
finite verbs: [is, sits, stands, rests, lies, leans, goes, faces, runs, hangs]

# Parts of a thing. One that is also a thing of its own may list the categories of which it is a part.
parts:
  drawer: []
  door: []
  top: []
  surface: []
  tier: []
  level: []
  leg: []
  arm: []
  armrest: []
  backrest: []
  headboard: []
  handle: []
  wheel: []
  burner: []
  compartment: []
  edge: []
  side: []
  end: []
  front: []
  back: []
  foot: []
  head: []
  mantel: []
  tabletop: []
  bedding: []
  duvet: []
  base: []
  frame: []
  lampshade: []
  trim: []
  knob: []
  caster: []
  upholstery: []
  hardware: [nightstand, dresser, wardrobe, cabinet, sideboard, desk, kitchen cabinet, vanity, tv stand]
  drawers: [desk, nightstand, dresser, wardrobe, cabinet, sideboard, tv stand, filing cabinet, kitchen cabinet, counter, kitchen island,
    vanity, bed, console table, workbench, coffee table, side table, table]
  shelf: [bookcase, shelf, display shelf, cabinet, wardrobe, pallet rack, tv stand, nightstand, coffee table, side table, console table, cart,
    refrigerator, sideboard]
  mattress: [bed, bunk bed, crib, hospital bed]
  sink: [vanity]
  basin: [vanity]
  countertop: [vanity, kitchen island, kitchen cabinet, counter, kitchen sink]
  freezer: [refrigerator]
  seat: [chair, armchair, sofa, corner sofa, bench, stool, bar stool, toilet, office chair]
# Parts that a thing has unless it is asked to have a number of them.
usual parts: [base, frame, lampshade, upholstery, top, surface, leg, backrest, back, headboard, handle, bedding, duvet, mattress, sink, basin, countertop, seat, shelf, tabletop, mantel]
room parts: [front, back, end, side, edge]
levels: [top, bottom, upper, lower, middle, highest, lowest]
# Parts on or in which things are put: "a book in the drawer".
holding parts: [top, surface, shelf, tier, level, drawer, drawers, mantel, seat, tabletop, edge, end, side]
# Containers, and the broad categories whose kinds come in one.
packaging: [bottle, carton, can, tin, jar, tube, packet, pack, tub, jug, box]
sold packaged: [grocery, toiletry, cleaning supply, medical supply]
# After a thing's name these change nothing: "a shelving unit".
transparent: [lighting, area, top, surface, edge, fixture, unit, set, system, piece, combo, frame]
# Adjectives that hold a word of another class.
adjectives: [free standing, grown up, eat in, walk in, built in, pull out, fold out, floor to ceiling, wall to wall, state of the art, full length, stainless steel, flat screen,
  u shaped, windowless, heavy duty, wheelchair accessible]
# Frequent words of other languages that an English dictionary also lists.
foreign: [un, une, una, uno, um, uma, le, la, les, el, los, las, il, de, del, des, du, et, y, e, con, com, avec, mit, und, ein, eine, der, die,
  das, en, een, met, och, med, di, dos, sur, dans, sin, z, na]
# Shorthand, and slips that happen to be words.
misspellings: {w: with, cab: cabinet, cabs: cabinets, shelfs: shelves, opp: opposite, nr: near, btw: between, bw: between, mtg: meeting, liv: living, bth: bath, lrg: large, sml: small,
  dinning: dining, draws: drawers, rm: room, bdrm: bedroom, tbl: table, lg: large, sm: small, btwn: between, ppl: people,
  apt: apartment, conf: conference, ctr: center, wit: with, nad: and, teh: the, pls: please}
# The finishes of built-in assets that an adjective of material means.
finishes: {wood: &wood [wood, pine, dark_wood], wooden: *wood, timber: *wood, hardwood: *wood, oak: *wood, pine: *wood, birch: *wood,
  maple: *wood, beech: *wood, teak: *wood, walnut: *wood, mahogany: *wood, metal: &metal [metal, steel, chrome, sheet_metal], metallic: *metal,
  steel: *metal, stainless steel: [steel, chrome], chrome: [chrome], leather: [leather], fabric: &fabric [fabric, accent, bedding, linen],
  cloth: *fabric, upholstered: &padded [fabric, leather], padded: *padded, cushioned: *padded, plush: *fabric, soft: *fabric,
  glass: [glass, glassware, bottle_glass], marble: [stone], stone: [stone], ceramic: [ceramic, porcelain], porcelain: [porcelain],
  plastic: [plastic], wicker: [wicker], rattan: [wicker], woven: [wicker], cardboard: [cardboard], paper: [paper]}
# The joints by which a part opens.
joints: {drawer: prismatic, door: revolute}
rounded: [round, circular, oval]
