# Stored keys, owners and prepositions follow this file in every language.
classes: [one, several]
plural_classes: {one: several}
articles:
  definite: [the, the]
  indefinite: [a, some]
  mass: [some, some]
  your: [your, your]
  my: [my, my]
  negative: ["no", "no"]
  owned: ["", ""]
before:
  - ["^(?!uni|use|usb)[aeiou]", {a: an}]
determiners: [my, our, your, the, a, an, some]
# "Dad's keys" takes no "your", and "Anna's room" no "the".
possessive: "\\w's\\b|s' "
owned: "(?P<owner>[^\\s']+(?: [^\\s']+)??)(?:'s|(?<=s)') (?P<rest>.+)"
owning: "{owner}'s {name}"
# Signs that are read as a word, and words that may stand before a box's number.
signs: {"&": and}
before_a_number: [number, "no", nr, "#"]
# What tells one box or shelf from the next.
designator: '#?[a-z]?\d+[a-z]?|[a-z]'
# What parts "box 2 in the garage" into two places. Without its article, only "box 2" could be one.
nesting: ' (in|inside|on|under|behind|at) (?=(?:the|my|our|\w+''s) |\w+ \S+$|\w+ \S+ (?:in|on) )'
whole_of: '.+? of (?=(?:the|my|our) )'
# What the speaker calls "my" is "your" in an answer.
turned_round: {my: your, our: your}

# Endings, tried in order. They only have to give singular and plural the same stem.
stem:
  - ["ie$|ies$", "y"]
  - ["(ch|sh|ss|x|z)es$", "\\1"]
  - ["(?<=\\w\\w)(?<!s)s$", ""]
plural:
  - ["(?<![aeiou])y$", "ies"]
  - ["(ch|sh|s|x|z)$", "\\1es"]
  - ["$", "s"]
plural_ending: "(?<![sui'])s$"
irregular_plurals:
  {
    knife: knives, mouse: mice, shelf: shelves, scarf: scarves, loaf: loaves, sheep: sheep,
    person: people, man: men, woman: women, child: children, tooth: teeth, tomato: tomatoes,
    potato: potatoes, bus: buses, lens: lenses, atlas: atlases, canvas: canvases,
    thermos: thermoses, ski: skis,
  }
# Plurals that are another thing than their singular. German "Eis" is not several of "Ei".
own_plurals: [glasses, sunglasses, eyeglasses, tablets, shorts, shades, contacts, papers, irons, eis]
mass_nouns: >-
  bedding bleach bread broccoli butter cash clothing coffee cutlery detergent equipment firewood flour
  foil food furniture garlic honey ice insulin jam jewellery jewelry laundry luggage mail milk money
  oil paperwork pasta petrol rice cereal salt sand sellotape shampoo soap spaghetti sugar sunscreen tea
  toothpaste vinegar water wool yeast

# A place that is given with one keeps it.
prepositions:
  [
    on top of, in front of, at the back of, next to, underneath, under, beneath, behind, beside,
    inside, between, above, below, against, near, by, into, onto, in, "on", at,
  ]
# "The bottom one" stands for the head of the name that it corrects.
stand_in: '\bones?$'
beside: [next to, beside, near, by]
inside: [in, inside]
said_as: {into: in, onto: "on"}
# What another language says for one that it has no word of its own for.
means:
  {
    underneath: under, beneath: under, below: under, beside: next to, by: near, inside: in,
    on top of: "on", at the back of: in,
  }
# In "box of photos" and "drawer by the bed", the word before one of these is the head.
after_the_head: [of, for, with, in, "on", at, by, under, behind, beside, next, near, to, from]
# Any other place is said with "in".
places:
  - stored: "on"
    say: "on"
    heads:
      [
        table, desk, shelf, bookshelf, counter, countertop, worktop, nightstand, mantelpiece,
        windowsill, sill, hook, rack, floor, rug, bed, couch, sofa, settee, bench, workbench, chair,
        stairs, landing, porch, patio, balcony, terrace, deck, veranda, roof, drive, driveway, lawn,
        doorstep, wall, tray, top, side, whiteboard, board, noticeboard, blackboard,
      ]
  - {stored: at, say: at, heads: [door, gate, entrance]}
  - {stored: at, say: at, article: false, heads: [home, work, school]}
  - {stored: "", say: "", article: false, heads: [upstairs, downstairs, outside, outdoors, indoors]}
