# A category, its design and a kind of room. Copy this file to $VIPSCENE_HOME/catalogue/, and then:
#   vipscene generate "a robot bay with three charging docks" --out bay

categories:
  charging dock:
    synonyms: [docking station]
    size: [0.3, 0.4, 0.25]
    mass: 3
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 1}

designs:
  charging dock/plain:
    materials: {main: black grey}
    parts: |
      +box main 0 35 0 100 0 100 round=0.015
      +box main 35 100 10 90 0 6
      box steel 60 85 30 42 6 7 mirror=y

rooms:
  robot bay:
    names: [robot bay, robot room]
    area: 16
    floors: [concrete]
    contents: {charging dock: [1, 2], workbench: 1, shelf: 1}
