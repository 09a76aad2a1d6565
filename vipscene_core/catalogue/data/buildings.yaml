# Kinds of building. docs/catalogue.md and docs/workplaces.md explain the keys.

buildings:
  home:
    names: [flat, apartment, house, home, condo, bungalow, cottage, penthouse, suite, floor plan, building, villa, ranch,
            townhouse, chalet, dwelling, residence]
    rooms: [living room, kitchen, bedroom, bathroom]
    optional_rooms: {bathroom: 0.3, storeroom: 0.25, laundry: 0.15, dining room: 0.15, patio: 0.2}

  office:
    names: [office floor, office suite, office building, open plan office floor, open office floor, coworking space,
            co working space, headquarters]
    rooms: [office, meeting room, break room, restroom, lobby, storeroom]
    area: 360
    counts: {meeting room: 2, restroom: 0.7, lobby: 0.4, storeroom: 0.4}
    areas: {office: 250, meeting room: 22}
    holds: [desk, 32]
    meanings: {room: office, kitchen: break room, bathroom: restroom}
    corridor: {width: 1.8, floors: [carpet], contents: {plant: [1, 3], water dispenser: 0.7, picture: [2, 4], fire extinguisher: 1}}
    height: 2.8

  hospital:
    names: [hospital, hospital floor, ward floor, hospital ward floor, hospital wing, nursing home, care home]
    rooms: [ward, nurses room, examination room, storeroom, restroom]
    area: 400
    counts: {ward: 12, nurses room: 0.7, examination room: 0.6, storeroom: 0.6, restroom: 0.7}
    areas: {ward: 17, storeroom: 10}
    holds: [hospital bed, 2]
    meanings: {room: ward, bedroom: ward, kitchen: break room, lobby: waiting room}
    corridor: &hospital_corridor
      width: 2.4
      floors: [tile]
      contents: {medical cart: [1, 2], wheelchair: [1, 2], bench: 0.8, fire extinguisher: 1, sign: [2, 4], clock: 1}
    door_width: 1.2
    height: 2.8

  clinic:
    names: [clinic, medical centre, medical center, health centre, health center, medical practice, gp practice, gp surgery]
    rooms: [examination room, waiting room, office, restroom, storeroom]
    area: 190
    counts: {examination room: 4, waiting room: 0.6, office: 0.7, restroom: 0.6, storeroom: 0.5}
    areas: {waiting room: 42}
    holds: [examination table, 1]
    meanings: {room: examination room, bathroom: restroom, kitchen: break room, lobby: waiting room}
    corridor: {<<: *hospital_corridor, width: 1.8}
    door_width: 1.0
    height: 2.7

  school:
    names: [school, school floor, school building, school wing]
    rooms: [classroom, office, library, restroom, storeroom]
    area: 560
    counts: {classroom: 6, office: 0.8, library: 0.55, restroom: 1.1, storeroom: 0.5}
    areas: {classroom: 60, library: 65, office: 16, restroom: 16}
    holds: [desk, 20]
    meanings: {room: classroom, bathroom: restroom}
    corridor: {width: 2.4, floors: [tile], contents: {locker: [6, 10], bench: [1, 2], trash can: 1, picture: [2, 4], fire extinguisher: 1}}
    door_width: 1.0
    height: 3

  hotel:
    names: [hotel, hotel floor]
    rooms: [bedroom, lobby, bathroom, storeroom]
    area: 200
    counts: {bedroom: 6, lobby: 0.55, storeroom: 0.4}
    areas: {bedroom: 16}
    holds: [bed, 1]
    meanings: {room: bedroom}
    corridor: {width: 1.6, floors: [carpet], contents: {plant: [1, 2], cart: 0.6, picture: [2, 5], fire extinguisher: 1}}
