# A category, its design and a kind of room. Copy this file to $VIPSCENE_HOME/catalogue/, and then:
#   vipscene generate "a robot bay with three signal beacons" --out bay

categories:
  signal beacon:
    synonyms: [radio beacon]
    size: [0.3, 0.3, 0.6]
    mass: 3
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 1}

designs:
  signal beacon/plain:
    materials: {main: black grey}
    parts: |
      +box main 0 100 0 100 0 20 round=0.015 density=5
      +disc steel 45 55 45 55 20 80
      +puck orange 30 70 30 70 80 100

rooms:
  robot bay:
    names: [robot bay, robot room]
    area: 16
    floors: [concrete]
    contents: {signal beacon: [1, 2], workbench: 1, shelf: 1}
