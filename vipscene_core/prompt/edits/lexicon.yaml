# The words of edits, as regular expressions on lower-case text. <name> stands for the words of that name.
# <number>, <hue> and <shade> are those of prompts, in ../syntax/words.yaml.

# At each place in a clause, the first of these that matches gives the tag. Words that none matches are a noun phrase's.
tags:
  instead: 'instead of|in place of|(?:rather )?than|to replace'
  angle: '(?:by )?(?:about |roughly )?(?:(?:-?<figure>|<number>) ?(?:degrees?|degs?|°)|45|90|180|270|(?:an? )?(?:quarter|half)(?: of a)?[- ]turn|(?:the )?(?:other|opposite) (?:way|direction))'
  distance: '(?:by )?(?:about |roughly |around )?(?:half an?|an?|<figure>|<number>) ?(?:met(?:re|er)s?|m|centimet(?:re|er)s?|cm|mm|feet|foot|ft|inch(?:es)?)'
  slightly: 'a (?:little )?(?:bit|tad|touch)|a little(?= (?:<relation>|$))|a little$|slightly'
  remove: 'remov\w+|delet\w+|(?:get(?:ting)? )?rid of|(?:tak|throw|toss|chuck|clear|get)\w* (?:out|away)(?! from)|take down|lose|ditch|scrap|eliminate|erase|minus|no more|gone|^(?:bin|trash|dump|drop|toss|chuck)(?= (?:the|that|those) (?!.* <relation> ))|(?:don''?t|do not|no longer|never) (?:need|want)|(?:not|n''t) needed|(?:can|should|must|has to|have to|needs? to|got to|gotta) go$|(?<!pull )(?:out|away)(?: of (?:here|there|the room))?$'
  clear: '^(?:clear|empty|clean)(?: off| out)?'
  rotation: '(?:counter|anti)[- ]?clockwise|clockwise|c?cw'
  relation: '<relation>'
  direction: '(?:to (?:the|its) )?(?:left|right|forwards?|backwards?|back|north|south|east|west)(?=$| by | <figure>| half| a | about)'
  replace: 'replac\w+|swap<ending>|switch<ending>|exchang\w+|trad(?:e|ing)|substitut\w+|upgrad\w+|convert<ending>'
  open: 'open(?:ed|ing)?(?![- ](?:plan|space|concept|shel))|ajar'
  close: 'clos(?:e|ed|ing)|shut(?:ting)?'
  turn: 'turn(?:ed|ing)?(?! o(?:n|ff)\b)|rotat\w+|spin(?:ning)?|angl(?:e|ed|ing)|swivel<ending>|flip<ending>|pivot<ending>|orient<ending>|^point|^face|^aim'
  paint: '(?:re)?paint(?:ed|ing(?= the))?|re-?colou?r\w*|colou?r(?:ed)?|dye|stain|reupholster'
  add: 'add(?:ed|ing)?|insert|include|install|spawn|(?:throw|bring|put|chuck) in(?! the| front)|set up|^give'
  move: 'mov(?:e|ed|ing)|shift<ending>|slid\w+|push<ending>|pull<ending>|drag<ending>|relocat\w+|reposition\w*|bring<ending>|scoot<ending>|nudg\w+|shov(?:e|ing)|tuck<ending>|^cent(?:re|er)|^roll'
  put: 'put(?:ting)?|plac(?:ing|ed)|hang(?:ing)?|^(?:place|set|stick|lay|stand|position|park|pop|drop|mount|throw|toss|chuck|plonk)|goes|go|belongs'
  wish: 'want\w*|needs?|(?<=''d )like|(?<=would )like|love|prefer|should|must|ought|has to|have to|how about|what about|could use|let''?s|(?:can|could|may) (?:i|we)|(?:be|look) (?:better|nicer|nice|good|great)|chang\w+|mak(?:e|ing)|^get|try(?:ing)?|^use|would be|^show|^leave|^keep|^have'
  copula: 'is|are|was|isn''t|aren''t|looks?|feels?|seems?|blocks?|stinks?|smells?|annoys?|bothers?|takes up|can''?t|cannot|doesn''t|don''?t|hate|(?:it|that|there|he|she|who)''s|(?:they|we)''re|i''m|i''ve|we''ve|keeps?|\w+''s(?= \w+ing)'
  colour: '(?:(?:<shade>|nice|navy|sky|forest|royal|matte?) )*<hue>(?: (?:red|yellow|green|blue|brown|pink|gr[ae]y|white)(?! \w))?'
  pronoun: '(?:both of |all of )?them|it|they|mine|ours|(?:that|this|those|these)(?=$| (?:<relation>|<colour>|can|should|has to)\b)|[a-z_]+_\d+'
  definite: '<definite>'
  indefinite: '<indefinite>'
  stop: 'i(?:''d)?|we(?:''d)?|you|me|us|there|here|would|could|can|will|do|does|did|be|been|being|have|has|had|get|got|see|mind|think|really|just|also|too|maybe|actually|now|then|and|with|for|if|so|up|down|out|over|off|from|round|around|back|right(?= (?:<relation>))|away|as|well|instead|rather|please|pls|plz|thanks|thank|thx|hi|hey|hello|ok|okay|oh|ahead|first|finally|any ?more|entirely|completely|altogether|somewhere|elsewhere|else|wide|fully|all the way|which|that|sits?|stands|its|their|shade of|tak(?:e|ing)|grab|lift|pick|rest|along|further|farther|only|kind of|sort of|kinda|very|quite|much|directly|possible'

words:
  ending: '(?:[gp]?(?:ed|ing))?'
  figure: '\d*\.?\d+'
  definite: '(?:(?:<number>|\d+|both|all|each) of |all |both )?(?:the|that|this|those|these|my|our)(?: (?:<number>|\d+)(?= \w))?|both|all|each|every|either'
  indefinite: 'a (?:couple|pair)(?: of)?|a few|an?|another|some|several|\d+x?|<number>'
  conjunction: '\s*[,\u2014]\s*(?:and |then |but )*|\s(?:and then|and|then|but|plus|&|\+|-)\s'
  pairing: 'between|(?:swap|switch|exchange)(?= the)|^instead of|^in place of'
  purpose: ',? \b(?:(?<! is )(?<!''s )(?<!are )(?<!ks )(?<!ls )so(?! (?:that )?(?:it|they)(?:''?s|''re| is| are| can)? (?:sits? |stands? )?<relation>)(?: that(?! can| should| has))?|because|cause|since|to make (?:room|space|it)|in order to|to free up|for (?:more|better|some|extra))\b'

# Longer phrases stand before those that they contain.
relations:
  flanks: 'on (?:either|each|both) sides? of'
  left_of: '(?:(?:to|on) the )?left(?: side)? of'
  right_of: '(?:(?:to|on) the )?right(?: side)? of'
  closer_to: '(?:closer|nearer) to|nearer|towards?'
  away_from: '(?:further |farther )?away from|(?:further|farther|out) from|off(?= the wall)'
  facing: '(?:to )?(?<!^)(?:faces?|facing|look(?:s|ing)? at|point(?:s|ing)? at)(?: towards?)?(?= \w)|(?<!the )opposite|across from'
  in_front_of: '(?:in|to the) front of|(?:at|to) the (?:foot|end) of'
  beside: 'next to|beside|alongside|adjacent to|(?:at|to) the side of|by(?= [a-z])'
  near: 'close to|near(?: to)?|(?:closest|nearest)(?: to)?'
  against: 'against|along(?! with)'
  under: 'under(?:neath)?|beneath|below'
  above: 'above|over(?= (?:the|each|my|it))'
  behind: 'behind'
  between: '(?:in )?between'
  around: 'a?round(?= (?:the|each|my|it))'
  inside: 'inside(?: of)?|into|in'
  'on': 'on top of|onto|on to|on'
  at: 'at'
  to: 'to(?! (?:the|its) (?:left|right)\b(?! \w{3,}))|-+>'

units: {'m|met(?:re|er)s?': 1, 'cm|centimet(?:re|er)s?': 0.01, mm: 0.001, 'feet|foot|ft': 0.3048, 'inch(?:es)?': 0.0254}
