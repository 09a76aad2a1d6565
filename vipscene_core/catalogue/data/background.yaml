# What is recognised in footage so that it is not taken for furniture. docs/catalogue.md explains the keys.

background:
  wall:
    phrases: [a plain wall, a corner of an empty room]
    traits: [in_wall]
    materials:
      paint: [a room with painted walls, a plain painted wall, a white wall, a wall with pictures]
      tile: [a room with tiled walls, a tiled wall]
      brick: [a room with brick walls, a brick wall]
      wood: [a room with wood panelled walls, wooden wall panelling]

  floor:
    phrases: [a floor, wooden floorboards]
    traits: [no_obstacle]
    top_range: [0.01, 0.3]
    materials:
      wood: [a room with a wooden floor, a wooden floor, a laminate floor, a parquet floor]
      tile: [a room with a tiled floor, a tiled floor, floor tiles]
      carpet: [a room with a carpeted floor, a carpeted floor, a carpet]
      concrete: [a room with a concrete floor, a concrete floor, a plain linoleum floor]

  ceiling:
    phrases: [a ceiling]
    traits: [no_obstacle]
    top_range: [2, 10]

  window:
    phrases: [a window, a view of trees and sky outside]
    traits: [flat, in_wall, no_obstacle]

  door:
    phrases: [a door, a door frame, an open doorway, a wooden room door with a handle]
    traits: [flat]
    top_range: [1.85, 2.3]
    standard_size: [0.82, 2.04]

  drape:
    phrases: [curtains]
    traits: [transient, no_obstacle]

  cushion:
    phrases: [a pillow]
    top_range: [0.01, 1.4]

  headboard:
    phrases: [the headboard of a bed]
    traits: [no_obstacle]
    top_range: [0.6, 1.6]

  cloth:
    phrases: [a blanket]
    top_range: [0.01, 1.4]

  person:
    phrases: [a person]
    detected_as: [person]
    traits: [living, transient, no_obstacle]

  pet:
    phrases: [a pet]
    detected_as: [cat, dog]
    traits: [living, transient, no_obstacle]

  clutter:
    phrases: [small items, food, a plate, a wreath, a text logo, a blurry shadow]
