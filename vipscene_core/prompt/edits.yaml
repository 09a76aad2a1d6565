# How edits are phrased, as regular expressions on lower-case text. <name> stands for the words of that name.

# The first form that matches a whole clause holds. A mention changes nothing, but says what a later "it" means.
forms:
  - [remove, '(?:clear|empty|clean)(?: off| out)? (?!everything|away|all\b)(?P<owner>.+?)(?: off)?']
  - [mention, '(?:take|lift|get|pick up|grab) (?P<subject><known>)(?<!away)(?<!ther)(?<! out)(?: (?:off|from) (?!.* (?:to|onto) ).+)']
  - [remove, '<wish> (?P<subject>.+) (?:gone|removed|out)']
  - [move, '(?:swap|switch|exchange|trade) (?:the (?:positions?|places?) of )?(?P<subject><known>) (?P<rest>(?:and|with) <known>)(?: (?:over|around|round))?']
  - [replace, '<replace> (?:out )?(?P<subject>.+?) (?:out )?(?:with|for|by) (?P<target>.+?)(?: instead)?']
  - [replace, '(?:change|turn|make|convert|upgrade|switch) (?P<subject><known>) (?:to|into|for) (?P<target><indefinite> .+)']
  - [replace, '(?:<add> |<put> |<wish> |use |make it |have )?(?P<target>.+?) (?:instead of|in place of|rather than|to replace) (?P<subject>.+)']
  - [replace, '(?:instead of|in place of) (?P<subject>.+?) and (?:<add>|<wish>|use) (?P<target>.+)']
  - [replace, '(?:make )?(?P<subject><known>)(?: <should>)? (?P<target>an? .+?)(?: instead)']
  - [recolour, '(?:change|set|make|switch) (?:the )?colou?r of (?P<subject>.+?) (?:to )?(?P<target><colour>)']
  - [recolour, '(?:<paint>|make|turn|change|have|<wish>) (?P<subject>.+?)(?:''s?)?(?: colou?r)?(?: (?:to be|to|into|in|be|painted))* (?P<target><colour>)(?: instead| colou?r| one)?']
  - [recolour, '(?P<subject>.+?)(?: <should>(?: painted| in)?| ?-+>) (?P<target><colour>)(?: instead)?']
  - [recolour, '<paint> (?P<subject>.+) (?P<target>\S+)']
  - [remove, '<remove> (?P<subject>.+?)(?: (?:entirely|completely|altogether|too|any ?more|from (?:the|this) (?:room|scene|world)))*']
  - [remove, '(?:take|get|throw|clear|toss|chuck) (?P<subject>.+?) (?:out|away)(?: of (?:here|there|the room))?']
  - [remove, '(?P<subject>.+?) (?:(?:can|should|must|has to|have to|needs? to) (?:go|be (?:removed|deleted))|(?:is not|isn''t|are not|aren''t) needed)']
  - [open, '(?:open|pull out|slide open|pull open|swing open)(?: up)? (?!<room_word>)(?P<subject>.+?)(?: up| wide)?']
  - [open, '(?:(?:leave|keep|have|pull|swing|slide|make|<wish>) )?(?P<subject><known>)(?: <should>)?(?: left)? (?:wide )?(?:open|opened|ajar)']
  - [close, '(?:close|shut)(?: up)? (?!to )(?P<subject>.+)']
  - [close, '(?:(?:leave|keep|have|push|swing|make|<wish>) )?(?P<subject><known>)(?: <should>)? (?:closed|shut)']
  - [turn, '(?:make|have|let|<wish>) (?P<subject><known>) (?P<rest>(?:to )?(?:face|facing|look at|point at) .+)']
  - [turn, '(?P<subject>.+?)(?: <should>)+ (?P<rest>(?:face|facing) .+)']
  - [turn, '(?P<subject>.+?)(?: <should>)+ (?:turned|rotated) (?P<rest>.+)']
  - [turn, 'give (?P<subject><known>) (?P<rest><angle>.*)']
  - [turn, '<turn> (?!(?:on|off)\b)(?P<subject>.+?)(?<! on)(?<! off)']
  - [add, '(?:<add>|<put>|<wish>) (?P<subject><indefinite> .+)']
  - [move, '(?:<move>|<put>) (?P<subject>.+)']
  - [move, '<wish> (?P<subject><definite>\b.*)']
  - [add, '(?P<subject><indefinite> .+?) (?:<should>|goes|go)(?: added| put| go)? (?P<rest><relation> .+)']
  - [move, '(?P<subject>.+?) (?:<should>|goes|go|belongs)(?: moved| go| stand| sit)? (?P<rest><relation> .+)']
  - [move, '(?P<subject>.+?) ?-+> (?P<rest><relation> .+)']
  - [add, '(?P<subject>(?:another|(?:<indefinite>|a few|a couple) (?:more|extra|additional|second)) .+)']
  - [add, 'give (?P<owner><known>) (?P<subject><indefinite> .+)']
  - [add, '<add> (?P<subject>.+)']
  - [turn, '(?:can|could) (?P<subject><known>) (?P<rest>face .+)']
  - [recolour, '(?:(?:can|could) )?(?!<indefinite>\b)(?P<subject>(?:\S+ ){0,3}?\S+) (?:be |in |to )?(?P<target><colour>)']
  - [open, '(?!<indefinite>\b)(?P<subject>(?:\S+ ){0,2}?\S+) open']
  - [close, '(?!<indefinite>\b)(?P<subject>(?:\S+ ){0,2}?\S+) (?:closed|shut)']
  - [replace, 'make (?P<subject><known>) (?P<target>an? .+)']
  - [mention, '(?P<subject><known>)(?:''s| is| are| looks?| feels?| blocks?| keeps?) .+']
  - [mention, '(?:i|we) (?:don''t like|do not like|hate|never use|keep \w+ (?:into|over)) (?P<subject><known>)']
  # Any other verb: a new thing with a place is added, and a known one moved.
  - [add, '(?!<definite>\b|<indefinite>\b)\w+(?: in| up| down| me| us)? (?P<subject><indefinite> .+ <relation> .+)']
  - [move, '(?!<definite>\b|<indefinite>\b)\w+ (?P<subject><known> <relation> .+)']

words:
  verb: '<remove>|<add>|<put>|<move>|<turn>|<paint>|<replace>|open|close|shut|make'
  add: 'add(?: in)?|insert|include|install|spawn|throw in|bring in|put in|put up|set up|give me|give it|there should be'
  put: 'put|place|set|stick|hang|lay|leave|stand|position|park|pop|drop|mount'
  wish: '(?:i|we)(?: would|''d)? (?:also |just |really )?(?:want|need|like|prefer|love|rather have)(?: to (?:have|see))?|(?:can|could) (?:i|we) (?:have|get)|how about|let''s have|(?:the room|it) (?:needs|could use)|needs?'
  remove: 'remove|delete|get rid of|take (?:out|away|down)|throw (?:out|away)|clear(?: away)?|bin(?= the)|trash(?= the)|toss|chuck|dump|minus|lose|ditch|scrap|eliminate|erase|drop(?= the (?!.* <relation> ))|no more|(?:i|we) (?:don''t|do not|no longer) (?:need|want)'
  move: 'move|shift|slide|push|pull|drag|relocate|reposition|bring|scoot|nudge|shove|take|cent(?:re|er)|tuck|roll'
  turn: 'turn|rotate|spin|angle|swivel|flip|pivot|orient|point|face|aim'
  paint: 'paint|repaint|re-?colou?r|colou?r|dye|stain|reupholster'
  replace: 'replace|swap|switch|exchange|trade|substitute'
  should: 'should(?: be)?|must(?: be)?|(?:needs?|has|have|ought) to(?: be)?|would (?:be|look) (?:better|nicer)|to be'
  definite: 'the|that|this|those|these|both|all|each|every|my|our|(?:one|two|three|four|\d+) of|it|them|\w+_\d+'
  known: '<definite>\b.*?'
  indefinite: 'an?|another|some|several|(?:\d+x?|<number>)(?! of\b)'
  number: 'one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty'
  colour: '(?:an? )?(?:(?:nice|light|dark|pale|deep|bright|pastel|navy|sky|forest|royal|matte?) )*(?:red|crimson|burgundy|maroon|pink|orange|yellow|mustard|gold(?:en)?|green|olive|sage|mint|emerald|teal|turquoise|blue|navy|purple|violet|lavender|brown|tan|beige|cream|ivory|white|gr[ae]y|silver|charcoal|black)'
  room_word: 'plan|space|concept|area|shelv|office\b|kitchen(?! \w*(?:door|cab|cup|draw))|living|floor|layout|loft'
  distance: '(?:about |roughly |around )?(?:(?:half an?|an?|\d*\.?\d+|<number>) ?(?:metres?|meters?|m|centimetres?|centimeters?|cm|mm|feet|foot|ft|inch(?:es)?)|a (?:little )?bit|a little|slightly)'
  angle: '(?:about |roughly )?(?:-?\d*\.?\d+|ninety|thirty) ?(?:degrees?|degs?|°)|180|(?:a )?(?:quarter|half)(?: of a)?[- ]turn|(?:all the way )?a?round(?! (?:so|to)\b| \d)|(?:so (?:that )?(?:it|they) faces? |to face )?the (?:other|opposite) (?:way|direction)|a (?:little )?bit|a little|slightly'
  rotation: '(?:to (?:the|its) )?(?:(?:counter|anti)[- ]?clockwise|clockwise|left|right|c?cw)'
  direction: '(?:over )?(?:to (?:the|its) )?(?:left|right|forwards?|backwards?|back|north|south|east|west)'
  linking: 'over|back|right|just|up|out|a?round|so|that|it|they|is|are|it''s|they''re|sits|stands|somewhere|directly'
  motion: 'to|onto|into|over to|towards?|closer to|nearer(?: to)?'
  pairing: 'between|swap|switch|exchange|^instead of|^in place of'
  conjunction: '\s*,\s*(?:and |then |but )*|\s(?:and then|and|then|but|plus|&|\+)\s'
  purpose: ',? \b(?:so (?!(?:that )?(?:it|they)(?:''s|''re| is| are)? (?:fac|look|point|sit|stand|<relation>))|because|since|to make (?:room|space|it)|in order to|to free up)'
  opening: 'please|pls|plz|hi|hey|hello|ok(?:ay)?|also|now|then|next(?! to)|first|finally|lastly|and|oh|actually|just|maybe|(?:can|could|would|will) (?:you|we(?! have| get))|let''s(?! have)|go ahead|try to|i think|i''d like (?:you )?to(?! have| see)|i (?:want|need) (?:you )?to(?! have| see)|while you''re at it|after that'
  courtesy: 'please|pls|plz|thanks(?: a lot)?|thank you|thx|for me|as well|if (?:you can|possible)'
  remark: '(?:it|they|that|this|the room)(?:''s|''re| is| are| looks?| feels?| keeps?| blocks?) .*|(?:leave|keep) (?:everything|all|the rest|the others?)\b.*|(?:everything|all|nothing) else\b.*|the rest .*|(?:i|we) (?:don''t|do not|never) (?:need|use|want|like) (?:it|them)\b.*|(?:nobody|no one) .*'

# Longer phrases stand before those that they contain.
relations:
  flanks: 'on (?:either|each|both) sides? of'
  left_of: '(?:to|on) the left(?: side)? of|left of'
  right_of: '(?:to|on) the right(?: side)? of|right of'
  closer_to: '(?:closer|nearer) to|nearer|towards?'
  away_from: '(?:(?:a bit |much )?(?:further|farther) )?away from|(?:further|farther|out) from|off(?= the wall)'
  facing: '(?:to )?(?:faces?|facing|looks? at|points? at)(?: towards?)?|opposite(?! wall| corner| side)|across from'
  in_front_of: '(?:in|to the) front of|(?:at|to) the (?:foot|end) of'
  beside: 'next to|beside|alongside|adjacent to|(?:at|to) the side of|by'
  near: 'close to|near(?: to)?'
  against: 'against|along'
  under: 'under(?:neath)?|beneath|below'
  above: 'above|over(?! to| by| next| near| against| in)'
  behind: 'behind'
  between: '(?:in )?between'
  around: 'a?round'
  inside: 'inside(?: of)?|into|in'
  'on': 'on top of|onto|on to|on'
  at: 'at'
  to: 'over to|across to|to'
  with: 'with(?= <definite>)|and'

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12,
          twenty: 20, thirty: 30, ninety: 90}
units: {'m|metres?|meters?': 1, 'cm|centimetres?|centimeters?': 0.01, mm: 0.001, 'feet|foot|ft': 0.3048, 'inch|inches': 0.0254}
