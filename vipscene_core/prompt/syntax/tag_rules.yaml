# Contextual rules for words of two classes. The first that fits a token gives it the tag `becomes`.
# A rule may ask for the token's `word` or `tag`, and for the tag that comes `before` or `after` it, or does not.

sets:
  - &nominal [THING, ROOM, BUILDING, PLACE, PART, SCENE, FURNISHING, ANYTHING, PERSON, AGENT, COVER, AISLE, ZONE, ADJECTIVE, WORD]
  - &article [ARTICLE, DEFINITE, POSSESSIVE, QUANTIFIER, GROUP, ADJECTIVE]
  - &determiner [ARTICLE, DEFINITE, POSSESSIVE, NUMBER, QUANTIFIER, EACH, ALL, ANOTHER, OTHER]

rules:
  - {example: we store pallets, tag: [THING, ROOM], before: [SPEAKER, MODAL], is_bare_word: true, becomes: VERB}
  - {example: keep it safe, tag: [THING, ROOM], before: [PRONOUN], after: [STOP, COMMA, FOR, AND], is_bare_word: true, becomes: WORD}
  - {example: should stand by it, word: [stand], before: [MODAL, TO, SPEAKER, WHICH], becomes: VERB}
  - {example: she knits, tag: [WORD], before: [MODAL, SPEAKER], becomes: ACTION}
  - {example: 3 boxes/shelf, word: [/], follows_plural: true, joins_singular: true, after: [THING, ROOM], becomes: EACH, text: per}
  - {example: boxes as obstacles, word: [as], before: [THING], after: [THING, ARTICLE], becomes: PURPOSE}
  - {example: a phone charging, tag: [ZONE], word: [staging, charging], not_before: [WITH, AND, COMMA], becomes: WORD}
  - {example: with charging cables, tag: [ZONE], word: [staging, charging], not_after: [AND, COMMA, STOP], becomes: WORD}
  - {example: every place, word: [place], before: [EACH], becomes: COVER}
  - {example: a modern look, word: [place, design, look], before: *article, becomes: SCENE}
  - {example: chairs round the table, word: [round], after: [DEFINITE, PRONOUN, ARTICLE], becomes: RELATION, value: around}
  - {example: two lamps stand by it, word: [stand], before: [THING, WORD], follows_plural: true, becomes: PLURAL_VERB}
  - {example: by the bed stand two lamps, word: [stand], before: [RELATION, THING, PLACE, PRONOUN, ROOM], after: [NUMBER, QUANTIFIER],
     becomes: PLURAL_VERB}
  - {example: picture a study, word: [picture, model], before: [STOP, SPEAKER], after: [ARTICLE], becomes: REQUEST}
  - {example: hang a clock, word: [hang, mount, scatter], after: *determiner, not_before: [THING, PRONOUN], becomes: REQUEST}
  - {example: around 20 m2, word: [around, across], after: [NUMBER, SIZE, AREA, LENGTH], not_before: [THING, VERB], becomes: FILLER}
  - {example: scattered around, word: [around], before: [SCATTERED], not_after: *determiner, becomes: FILLER}
  - {example: "no rug, as it slips", word: [as], before: [COMMA], after: [DEFINITE, POSSESSIVE, SPEAKER, PRONOUN], becomes: PURPOSE}
  - {example: used as a desk, word: [as], before: [VERB], after: [ARTICLE], becomes: PURPOSE}
  - {example: 1 m from the wall, word: [from], before: [DISTANCE], becomes: RELATION, value: away_from}
  - {example: on the opposite wall, word: [opposite], before: [RELATION], after: [PLACE], becomes: ADJECTIVE}
  - {example: has been left on it, word: [left], before: [VERB, HAS, PERSON], after: [RELATION, ARTICLE, NUMBER], becomes: VERB}
  - {example: centred in the room, word: [centered, centred, centrally], after: [RELATION], after_word: [in], becomes: ADJECTIVE}
  - {example: centred on the wall, word: [centered, centred, centrally], after: [RELATION], becomes: WORD}
  - {example: make it cosy, tag: [CORRECTION], not_after: [NUMBER, NOT], becomes: BREAK}
  - {example: with over ten, word: [over], before: [WITH, HAS], after: [NUMBER], becomes: BOUND, value: [at least, 1]}
  - {example: the right wall, word: [right], after: [PLACE, THING, PART], becomes: ADJECTIVE}
  - {example: with just a bed, word: [just], before: [WITH, HAS, COLON], becomes: ONLY}
  - {example: empty except for a bed, word: [except, except for, apart from, other than], before: [ADJECTIVE, NOT, THING], follows_negation: true,
     becomes: WITH}
  - {example: on that table, word: [that], before: [RELATION, OF], after: *nominal, becomes: DEFINITE}
  - {example: next to that, word: [that], before: [RELATION, OF], becomes: PRONOUN}
  - {example: both a bath and a shower, word: [both], after: [ARTICLE], becomes: FILLER}
  - {example: takes the mug from the desk, word: [from], before: [THING], after: [DEFINITE], becomes: RELATION, value: "on"}
  - {example: this is, word: [this], not_after: *nominal, becomes: FILLER}
  - {example: with seating, word: [seating], not_after: [NUMBER, BOUND, COLON], becomes: THING, value: chair, is_plural: true}
  - {example: "seating: a sofa", tag: [SEATS], not_after: [NUMBER, BOUND], becomes: FURNISHING}
  - {example: a test room, tag: [TOPIC], before: [ARTICLE, DEFINITE, NUMBER, ADJECTIVE, STOP, COMMA, COLON], after: [THING, ROOM], becomes: FILLER}
  - {example: a hanging plant, tag: [VERB, HUNG, MUTUAL, RELATION, SCATTERED, REQUEST], after: *nominal, becomes: ADJECTIVE,
     before: [ARTICLE, DEFINITE, POSSESSIVE, QUANTIFIER, GROUP, ADJECTIVE, WITH], is_attributive: true}
