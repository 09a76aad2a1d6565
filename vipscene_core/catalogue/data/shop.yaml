# Shops and restaurants. docs/catalogue.md explains the keys.

categories:
  checkout counter:
    number: 169
    synonyms: [reception desk, shop counter, cash desk]
    prompt_synonyms: [checkout, front desk]
    like: counter
    size: [0.75, 1.8, 0.95]
    min_size: [0.5, 0.9, 0.8]
    max_size: [1.6, 3.5, 1.25]
    mass: 90
    supports: [floor]
    offers: [top, shelves]
    placement: {place: middle, clearance: 0.8, constraints: [{relation: near, targets: [door]}]}
    clutter: {top: [box, carton, pen holder]}

  cash register:
    number: 170
    synonyms: [till]
    size: [0.4, 0.38, 0.3]
    min_size: [0.2, 0.2, 0.12]
    max_size: [0.52, 0.52, 0.55]
    mass: 7
    supports: [surface]
    placement: {rests_on: [checkout counter, counter], spot: centre}

  display shelf:
    number: 171
    synonyms: [shop shelf, store shelf, gondola]
    like: shelf
    role: shelving
    size: [0.5, 1.2, 1.7]
    min_size: [0.3, 0.6, 0.9]
    max_size: [1.2, 3, 2.4]
    mass: 55
    supports: [floor]
    offers: [top, shelves]
    backs_to_wall: true
    placement: {clearance: 0.9}
    clutter: {shelves: [carton, carton, can, can, jar, bottle, box], density: 2}

  mannequin:
    number: 172
    size: [0.36, 0.48, 1.78]
    min_size: [0.22, 0.3, 0.7]
    max_size: [0.7, 0.8, 2]
    mass: 11
    stretch: 1.12
    supports: [floor]
