# Model-written. docs/design/languages.md explains each part.
classes: [de, het, pl]
plural_classes: {de: pl, het: pl}
articles:
  definite: [de, het, de]
  indefinite: [een, een, ""]
  your: [je, je, je]
  my: [mijn, mijn, mijn]
  negative: [geen, geen, geen]
  mass: ["", "", ""]
  owned: ["", "", ""]
adjective_endings:
  bare: [e, "", e]
  definite: &always [e, e, e]
  your: *always
  my: *always
  owned: *always
adjectives: >-
  rood/rod blauw groen geel/gel zwart wit/witt grijs/grijz bruin paars groot/grot klein oud nieuw goed
  lang kort dik/dikk dun/dunn breed/bred smal/small rond hoog/hog laag/lag leeg/leg vol/voll warm
  belangrijk zwaar/zwar lief/liev mooi vies/viez schoon/schon elektrisch digitaal/digital
  mobiel draadloos/draadloz scherp zacht hard
determiners: ["m'n", mn, onze, ons, jouw, uw, "'t", wat, een paar, die, dat, deze, dit]
turned_round: {mijn: je, "m'n": je, mn: je, onze: jullie, ons: jullie}

# "Foto's van de vakantie" are not a foto's.
owned: "(?P<owner>(?![^\\sA-Z']*[aiouy]'|[Ff]oto'|[Aa]uto')[^\\s']+(?: [^\\s']+)??)(?:'s|(?<=s)') (?P<rest>.+)"
owners:
  - "(?P<owner>\\S+(?: \\S+)??) (?:haar|zijn|z'n|d'r) (?P<rest>.+)"
  - "(?P<owner>\\S+(?: \\S+)??)'?s (?P<rest>.+)"
  - "(?P<rest>.+) van (?P<owner>\\S+(?: \\S+)?)"
owners_by_capital:
  - "(?P<owner>[^\\W\\d_]+) (?:haar|zijn|z'n|d'r) (?P<rest>.+)"
  - "(?P<rest>.+) van (?P<owner>[^\\W\\d_]+)"
relations: mama papa mam pap oma opa bomma bompa moeder vader
says_owner:
  - ["[sxz]$", "{owner}' {name}"]
  - ["[aiouy]$", "{owner}'s {name}"]
  - ["", "{owner}s {name}"]

head: last
after_the_head: [van, voor, met, in, op, aan, bij, onder, achter, naast, boven, beneden, uit, links, rechts]
compound_links: [s, en, e, "n"]
signs: {"&": en}
before_a_number: [nummer, nr, "#"]
stand_in: "(?!)"

# For nouns that are not listed. The library would take a "kastje" for a "kast".
singular:
  - ["'s$", ""]
  - ["(?<=je)s$", ""]
may_be_plural: "(?:en|ën|s)$"
plural:
  - ["(?<=[aiouy])$", "'s"]
  - ["(?<=el|er|en|em)(?<![eo]e.)(?<!ie.)$|(?<=e)$", "s"]
  - ["([aeou])\\1s$", "\\1zen"]
  - ["([aeou])\\1f$", "\\1ven"]
  - ["([aeou])\\1([^aeiou])$", "\\1\\2en"]
  - ["(?<![aeiou])([aeiou])([bdfgklmnprst])$", "\\1\\2\\2en"]
  - ["$", "en"]
gender_endings:
  - ["(?:je|ment|um|sel)$", het]

# What is said, and the English one that is stored. The first for each is what LOCI says.
prepositions:
  {
    in: in, op: "on", aan: at, onder: under, achter: behind, naast: next to, voor: in front of,
    boven: above, tussen: between, bij: near, bovenop: on top of, boven op: on top of,
    achter in: at the back of, achterin: at the back of, vlak bij: near, vlakbij: near,
    onderin: in, onder in: in, bovenin: in,
    tegen: against, over: "on", achterop: "on", voorin: in, binnenin: in, achteraan in: at the back of,
  }
vague_for_rooms: [in, "on"]
nesting: " (in|op|onder|achter|aan|naast) (?=(?:de|het|mijn|m'n|onze|ons) |\\w+ \\d+\\b|zolder$)"
whole_of: ".+? van (?=(?:de|het|mijn|m'n|onze|ons) )"
places:
  - {stored: in, say: op, article: false, heads: [zolder]}
  - {stored: at, say: op, article: false, heads: [school, kot]}
  - stored: "on"
    say: op
    heads:
      [tafel, bureau, plank, bank, stoel, bed, vloer, grond, kleed, trap, overloop, balkon, terras, dak,
       aanrecht, nachtkastje, dressoir, oprit, vliering, werk, tafeltje, vensterbank, schap, mat, schouw,
       schoorsteenmantel, werkbank, commode, prikbord, piano, verdieping, tapijt, kruk]
  - {stored: at, say: aan, heads: [haak, haakje, kapstok, muur]}
  - {stored: near, say: bij, heads: [deur, ingang, hek, raam]}
  - {stored: "", say: "", article: false, heads: [boven, beneden, buiten, binnen, thuis]}
measure_words:
  [blik, blikken, blikje, blikjes, doosje, doosjes, fles, flessen, flesje, flesjes, kilo, krat, kratten, liter,
   paar, pak, pakken, pakje, pakjes, pot, potten, potje, potjes, reep, repen, rol, rollen, strip, strips,
   tube, tubes, zak, zakken, zakje, zakjes, doos, dozen, bus, bussen]
