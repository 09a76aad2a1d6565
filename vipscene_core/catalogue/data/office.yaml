# Electronics and office things. docs/catalogue.md explains the keys.

categories:
  tv:
    number: 38
    synonyms: [television, tv set, flat screen]
    prompt_synonyms: [flat screen tv, telly, smart tv]
    like: monitor
    size: [0.2, 1.15, 0.73]
    min_size: [0.03, 0.5, 0.33]
    max_size: [0.55, 2, 1.25]
    mass: 12
    supports: [surface, wall, floor]
    placement:
      place: centred
      clearance: 0
      mount_height: 1.4
      constraints: [{relation: above, targets: [tv stand, sideboard, fireplace]}]
      rests_on: [tv stand, sideboard, dresser, console table]
      spot: back
    perception:
      order: 26
      phrases: [a television]
      detected_as: [tv]
      traits: [reliably_detected, freestanding, one_per_room]
      neighbours: [tv stand]

  monitor:
    number: 39
    synonyms: [computer monitor, screen, display]
    prompt_synonyms: [computer screen]
    like: tv
    role: screen
    size: [0.19, 0.56, 0.45]
    min_size: [0.04, 0.33, 0.28]
    max_size: [0.42, 1.2, 0.65]
    mass: 4.5
    supports: [surface, wall]
    placement: {rests_on: [desk, workbench, table], spot: back}
    perception:
      order: 27
      phrases: [a computer monitor]
      detected_as: [tv]
      traits: [reliably_detected]
      neighbours: [desk]

  speaker:
    number: 254
    synonyms: [loudspeaker, subwoofer, smart speaker]
    prompt_synonyms: [soundbar, sound bar, sound system, amp, studio monitor]
    size: [0.24, 0.21, 0.38]
    min_size: [0.06, 0.06, 0.06]
    max_size: [0.55, 0.6, 1.3]
    mass: 5
    supports: [surface, floor, wall]
    placement:
      gap: 0.06
      constraints: [{relation: flanks, targets: [tv stand], per_target: 2}]
      rests_on: [desk, sideboard, tv stand, bookcase]
      spot: back

  radio:
    number: 91
    synonyms: [stereo, hi-fi, amplifier]
    prompt_synonyms: [boombox, gramophone, hifi]
    size: [0.16, 0.32, 0.18]
    min_size: [0.06, 0.12, 0.05]
    max_size: [0.45, 0.7, 0.45]
    mass: 2
    supports: [surface]

  game console:
    number: 92
    synonyms: [dvd player, set-top box]
    prompt_synonyms: [gaming console, playstation, xbox]
    size: [0.26, 0.3, 0.07]
    min_size: [0.1, 0.1, 0.03]
    max_size: [0.4, 0.45, 0.42]
    mass: 2.6
    supports: [surface]

  computer:
    number: 93
    synonyms: [pc, desktop computer, computer tower]
    prompt_synonyms: [desktop, imac, mac, gaming pc]
    size: [0.44, 0.2, 0.44]
    min_size: [0.12, 0.08, 0.04]
    max_size: [0.62, 0.6, 0.65]
    mass: 8
    supports: [floor, surface]
    placement: {gap: 0.05, constraints: [{relation: beside, targets: [desk]}]}

  laptop:
    number: 94
    synonyms: [notebook computer]
    prompt_synonyms: [macbook, chromebook]
    role: screen
    size: [0.25, 0.34, 0.23]
    min_size: [0.16, 0.24, 0.012]
    max_size: [0.42, 0.45, 0.33]
    mass: 1.6
    supports: [surface]
    placement: {rests_on: [desk, table, conference table, dining table, coffee table], spot: front}
    perception: {order: 28, phrases: [a laptop], detected_as: [laptop], traits: [reliably_detected, lies_on_seats]}

  keyboard:
    number: 95
    synonyms: [computer keyboard]
    size: [0.14, 0.43, 0.03]
    min_size: [0.09, 0.25, 0.008]
    max_size: [0.26, 0.55, 0.07]
    mass: 0.7
    supports: [surface]
    placement: {rests_on: [desk, workbench, table], spot: front}
    perception: {order: 82, phrases: [a computer keyboard], detected_as: [keyboard], traits: [reliably_detected]}

  mouse:
    number: 96
    synonyms: [computer mouse]
    size: [0.11, 0.062, 0.038]
    min_size: [0.07, 0.04, 0.02]
    max_size: [0.14, 0.09, 0.06]
    mass: 0.1
    supports: [surface]
    placement: {rests_on: [desk, workbench, table], spot: front}

  tablet:
    number: 97
    prompt_synonyms: [ipad, kindle, e reader]
    size: [0.17, 0.25, 0.008]
    min_size: [0.11, 0.17, 0.005]
    max_size: [0.24, 0.33, 0.2]
    mass: 0.5
    supports: [surface]
    has_front: false

  phone:
    number: 98
    synonyms: [cell phone, mobile phone, smartphone, telephone]
    prompt_synonyms: [iphone, landline, conference phone]
    size: [0.15, 0.072, 0.009]
    min_size: [0.04, 0.04, 0.006]
    max_size: [0.26, 0.28, 0.22]
    mass: 0.2
    supports: [surface, floor]
    has_front: false

  remote control:
    number: 99
    synonyms: [remote]
    prompt_synonyms: [tv remote]
    size: [0.17, 0.046, 0.02]
    min_size: [0.03, 0.03, 0.008]
    max_size: [0.26, 0.2, 0.07]
    mass: 0.12
    supports: [surface, floor]
    has_front: false

  camera:
    number: 100
    synonyms: [webcam, security camera, cctv camera]
    size: [0.1, 0.13, 0.09]
    min_size: [0.03, 0.05, 0.04]
    max_size: [0.3, 0.25, 0.25]
    mass: 0.6
    supports: [surface]

  printer:
    number: 101
    synonyms: [copier, scanner, photocopier, label printer, laser printer]
    prompt_synonyms: [copy machine]
    size: [0.4, 0.45, 0.27]
    min_size: [0.22, 0.3, 0.1]
    max_size: [0.85, 1.2, 1.3]
    mass: 9
    supports: [surface, floor]
    offers: [top]
    placement: {rests_on: [filing cabinet, cabinet, sideboard, desk, table], spot: back}
    perception: {order: 70, phrases: [a printer]}

  projector:
    number: 102
    size: [0.26, 0.32, 0.11]
    min_size: [0.12, 0.12, 0.05]
    max_size: [0.5, 0.55, 0.4]
    mass: 3
    supports: [surface, ceiling]
    placement: {rests_on: [conference table, table, desk], spot: centre}

  water dispenser:
    number: 103
    synonyms: [water cooler]
    size: [0.34, 0.32, 1.25]
    min_size: [0.25, 0.24, 0.4]
    max_size: [0.5, 0.5, 1.6]
    mass: 26
    supports: [floor]
    backs_to_wall: true

  vending machine:
    number: 104
    size: [0.82, 0.95, 1.83]
    min_size: [0.5, 0.55, 1.4]
    max_size: [1.05, 1.4, 2.1]
    mass: 280
    supports: [floor]
    backs_to_wall: true

  server rack:
    number: 105
    prompt_synonyms: [server, server cabinet]
    like: locker
    size: [0.95, 0.6, 1.95]
    min_size: [0.45, 0.5, 0.55]
    max_size: [1.25, 0.85, 2.3]
    mass: 140
    supports: [floor]
    backs_to_wall: true
    placement: {clearance: 1.1, run: racks}

  safe:
    number: 106
    size: [0.42, 0.45, 0.55]
    min_size: [0.2, 0.25, 0.18]
    max_size: [0.8, 0.9, 1.7]
    mass: 55
    supports: [floor, surface]
    offers: [top]
    backs_to_wall: true

  book:
    number: 107
    synonyms: [magazine, textbook]
    prompt_synonyms: [novel, paperback, hardback, cookbook, comic, journal, dictionary, album]
    role: book
    size: [0.15, 0.22, 0.03]
    min_size: [0.02, 0.015, 0.006]
    max_size: [0.35, 0.35, 0.35]
    mass: 0.5
    stretch: 3
    supports: [surface, floor]
    has_front: false
    placement: {rests_on: [bookcase, shelf, desk, coffee table, nightstand, wall shelf], stacks: 3}

  books:
    number: 108
    synonyms: [row of books, stack of books, book set]
    like: book
    role: book
    size: [0.17, 0.35, 0.23]
    min_size: [0.1, 0.08, 0.06]
    max_size: [0.35, 1, 0.38]
    mass: 5
    supports: [surface]
    placement: {rests_on: [bookcase, shelf, wall shelf, desk], spot: back}
    perception: {order: 77, phrases: [a stack of books], traits: [lies_on_seats]}

  binder:
    number: 109
    synonyms: [folder, ring binder]
    prompt_synonyms: [file folder]
    like: book
    size: [0.28, 0.07, 0.32]
    min_size: [0.2, 0.025, 0.02]
    max_size: [0.34, 0.34, 0.36]
    mass: 0.9
    supports: [surface]

  pen:
    number: 110
    size: [0.14, 0.012, 0.012]
    min_size: [0.008, 0.008, 0.006]
    max_size: [0.2, 0.2, 0.2]
    mass: 0.015
    supports: [surface, floor]
    has_front: false

  pen holder:
    number: 111
    synonyms: [pencil cup, desk organizer]
    like: cup
    size: [0.08, 0.08, 0.13]
    min_size: [0.05, 0.05, 0.07]
    max_size: [0.16, 0.22, 0.24]
    mass: 0.2
    supports: [surface]
    has_front: false

  stapler:
    number: 112
    synonyms: [hole punch]
    size: [0.15, 0.04, 0.06]
    min_size: [0.03, 0.025, 0.03]
    max_size: [0.22, 0.2, 0.12]
    mass: 0.25
    supports: [surface]
    has_front: false

  lectern:
    number: 173
    synonyms: [podium]
    prompt_synonyms: [pulpit, rostrum, host stand, hostess stand]
    size: [0.48, 0.6, 1.15]
    min_size: [0.3, 0.4, 0.95]
    max_size: [0.7, 0.9, 1.35]
    mass: 18
    supports: [floor]
    placement: {place: wall, constraints: [{relation: near, targets: [whiteboard]}]}

  headphones:
    number: 201
    synonyms: [headset]
    size: [0.19, 0.18, 0.08]
    min_size: [0.12, 0.12, 0.04]
    max_size: [0.25, 0.25, 0.25]
    mass: 0.25
    supports: [surface]
    has_front: false

  stationery:
    number: 227
    synonyms: [office supply]
    size: [0.1, 0.04, 0.03]
    min_size: [0.025, 0.01, 0.0075]
    max_size: [0.4, 0.16, 0.12]
    mass: 0.05
    supports: [surface, floor]
    placement: {rests_on: [desk, table, conference table, workbench]}

  pencil:
    number: 338
    synonyms: [crayon]
    kind_of: stationery
    size: [0.175, 0.008, 0.008]
    min_size: [0.087, 0.004, 0.004]
    max_size: [0.35, 0.024, 0.024]
    mass: 0.01
    supports: [surface, floor]

  marker:
    number: 339
    synonyms: [highlighter, felt tip]
    kind_of: stationery
    size: [0.135, 0.019, 0.019]
    min_size: [0.068, 0.0095, 0.0095]
    max_size: [0.27, 0.057, 0.057]
    mass: 0.018
    supports: [surface, floor]

  eraser:
    number: 340
    kind_of: stationery
    size: [0.058, 0.022, 0.012]
    min_size: [0.029, 0.011, 0.006]
    max_size: [0.12, 0.044, 0.036]
    mass: 0.02
    friction: 1
    supports: [surface, floor]

  ruler:
    number: 341
    kind_of: stationery
    size: [0.31, 0.032, 0.004]
    min_size: [0.15, 0.016, 0.002]
    max_size: [0.62, 0.096, 0.012]
    mass: 0.025
    supports: [surface, floor]

  scissors:
    number: 342
    kind_of: stationery
    size: [0.2, 0.075, 0.011]
    min_size: [0.1, 0.037, 0.0055]
    max_size: [0.4, 0.15, 0.033]
    mass: 0.07
    supports: [surface, floor]

  tape dispenser:
    number: 343
    synonyms: [sticky tape]
    kind_of: stationery
    size: [0.14, 0.055, 0.07]
    min_size: [0.07, 0.028, 0.035]
    max_size: [0.28, 0.11, 0.14]
    mass: 0.4
    supports: [surface, floor]

  glue stick:
    number: 344
    synonyms: [glue]
    kind_of: stationery
    size: [0.025, 0.025, 0.095]
    min_size: [0.013, 0.013, 0.048]
    max_size: [0.075, 0.075, 0.19]
    mass: 0.035
    supports: [surface, floor]
    has_front: false

  sticky notes:
    number: 345
    synonyms: [post it]
    kind_of: stationery
    size: [0.076, 0.076, 0.014]
    min_size: [0.038, 0.038, 0.007]
    max_size: [0.15, 0.15, 0.042]
    mass: 0.05
    supports: [surface, floor]

  calculator:
    number: 346
    kind_of: stationery
    size: [0.145, 0.078, 0.014]
    min_size: [0.072, 0.039, 0.007]
    max_size: [0.29, 0.16, 0.042]
    mass: 0.1
    supports: [surface, floor]

  notepad:
    number: 347
    synonyms: [notebook]
    kind_of: stationery
    size: [0.13, 0.08, 0.012]
    min_size: [0.065, 0.04, 0.006]
    max_size: [0.26, 0.16, 0.036]
    mass: 0.07
    supports: [surface, floor]
    placement: {stacks: 3}

  clipboard:
    number: 348
    kind_of: stationery
    size: [0.32, 0.23, 0.016]
    min_size: [0.16, 0.12, 0.008]
    max_size: [0.64, 0.46, 0.048]
    mass: 0.28
    supports: [surface, floor]

  paper:
    number: 349
    synonyms: [papers, document, paperwork, sheet of paper, stack of paper, newspaper, envelope, letter, sheet music,
               brochure, leaflet, flyer, mail]
    segmented_as: book
    size: [0.297, 0.21, 0.008]
    min_size: [0.15, 0.1, 0.004]
    max_size: [0.59, 0.42, 0.024]
    mass: 0.2
    supports: [surface, floor]
    placement: {stacks: 3, rests_on: [desk, conference table, table, coffee table]}

  gadget:
    number: 228
    synonyms: [electronic device]
    size: [0.09, 0.06, 0.025]
    min_size: [0.022, 0.015, 0.0063]
    max_size: [0.36, 0.24, 0.1]
    mass: 0.12
    supports: [surface, floor]
    placement: {rests_on: [desk, workbench, table, tv stand, nightstand]}

  usb stick:
    number: 350
    synonyms: [flash drive, memory stick]
    kind_of: gadget
    size: [0.058, 0.019, 0.009]
    min_size: [0.029, 0.0095, 0.0045]
    max_size: [0.12, 0.038, 0.027]
    mass: 0.01
    supports: [surface, floor]

  battery:
    number: 351
    kind_of: gadget
    size: [0.033, 0.033, 0.061]
    min_size: [0.017, 0.017, 0.03]
    max_size: [0.066, 0.066, 0.12]
    mass: 0.14
    supports: [surface, floor]

  charger:
    number: 352
    synonyms: [phone charger, power adapter]
    kind_of: gadget
    size: [0.07, 0.04, 0.028]
    min_size: [0.035, 0.02, 0.014]
    max_size: [0.14, 0.08, 0.056]
    mass: 0.06
    supports: [surface, floor]

  flashlight:
    number: 353
    synonyms: [torch]
    kind_of: gadget
    size: [0.16, 0.042, 0.042]
    min_size: [0.08, 0.021, 0.021]
    max_size: [0.32, 0.13, 0.13]
    mass: 0.17
    supports: [surface, floor]

  game controller:
    number: 354
    synonyms: [gamepad, joystick]
    kind_of: gadget
    prompt_synonyms: [controller]
    size: [0.1, 0.15, 0.05]
    min_size: [0.05, 0.075, 0.025]
    max_size: [0.2, 0.3, 0.1]
    mass: 0.24
    supports: [surface, floor]
    placement: {rests_on: [coffee table, tv stand, desk]}

  walkie talkie:
    number: 355
    synonyms: [two way radio]
    kind_of: gadget
    size: [0.036, 0.058, 0.19]
    min_size: [0.018, 0.029, 0.095]
    max_size: [0.11, 0.12, 0.38]
    mass: 0.2
    supports: [surface, floor]

  barcode scanner:
    number: 356
    kind_of: gadget
    size: [0.11, 0.068, 0.16]
    min_size: [0.055, 0.034, 0.08]
    max_size: [0.22, 0.14, 0.32]
    mass: 0.2
    supports: [surface, floor]
    placement: {rests_on: [checkout counter, workbench, cart]}

  router:
    number: 357
    synonyms: [modem, wifi router]
    segmented_as: game console
    size: [0.15, 0.22, 0.15]
    min_size: [0.075, 0.11, 0.075]
    max_size: [0.3, 0.44, 0.3]
    mass: 0.4
    supports: [surface, floor]
    placement: {rests_on: [tv stand, desk, shelf, sideboard], spot: back}

  network switch:
    number: 358
    synonyms: [rack server, patch panel]
    segmented_as: game console
    size: [0.25, 0.44, 0.044]
    min_size: [0.12, 0.22, 0.022]
    max_size: [0.5, 0.88, 0.13]
    mass: 3
    supports: [surface, floor]
    offers: [top]
    placement: {stacks: 4, rests_on: [shelf, workbench, desk]}

  microphone:
    number: 359
    synonyms: [mic]
    kind_of: gadget
    size: [0.1, 0.1, 0.26]
    min_size: [0.05, 0.05, 0.13]
    max_size: [0.2, 0.2, 0.52]
    mass: 0.6
    supports: [surface, floor]

  shredder:
    number: 504
    synonyms: [paper shredder]
    segmented_as: trash can
    size: [0.28, 0.38, 0.56]
    min_size: [0.2, 0.27, 0.39]
    max_size: [0.39, 0.53, 0.78]
    mass: 8
    supports: [floor]

  power strip:
    number: 505
    synonyms: [extension lead, extension cord, surge protector]
    segmented_as: phone
    size: [0.06, 0.32, 0.04]
    min_size: [0.042, 0.22, 0.028]
    max_size: [0.084, 0.45, 0.056]
    mass: 0.3
    supports: [surface, floor]
    has_front: false

  tripod:
    number: 506
    synonyms: [camera tripod]
    segmented_as: coat rack
    size: [0.5, 0.5, 1.4]
    min_size: [0.35, 0.35, 0.98]
    max_size: [0.7, 0.7, 2]
    mass: 2
    supports: [floor]
    has_front: false

  calendar:
    number: 551
    synonyms: [wall calendar]
    segmented_as: picture
    size: [0.01, 0.3, 0.45]
    min_size: [0.007, 0.21, 0.32]
    max_size: [0.014, 0.42, 0.63]
    mass: 0.2
    supports: [wall]

  mouse pad:
    number: 552
    synonyms: [mousepad, mouse mat, desk mat, desk pad]
    segmented_as: paper
    size: [0.21, 0.25, 0.005]
    min_size: [0.15, 0.17, 0.0035]
    max_size: [0.29, 0.35, 0.007]
    mass: 0.08
    supports: [surface]

  bookend:
    number: 553
    segmented_as: sculpture
    size: [0.12, 0.1, 0.16]
    min_size: [0.084, 0.07, 0.11]
    max_size: [0.17, 0.14, 0.22]
    mass: 0.6
    supports: [surface]
    has_front: false
