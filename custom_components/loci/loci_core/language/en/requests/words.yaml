# The small words that show where a name begins and ends, and how sure a sentence is. Each is a
# regular expression over plain words, or a list parted by spaces.
determiners: my|our|the|that|those|this|these|his|her|their|your
owned: my|our
mine: my
articles: a|an
# "The rest of the cake" is treated as "the cake".
remainder: '^the rest of (?=(?:my|our|the) )'
pronouns: it|them|they|that|those|this|these
# Places that need no preposition, and words for wherever the speaker is.
bare_places: upstairs|downstairs|outside|at work|at school
here: '(?:in |around |round )?here|(?:in )?this room|around me|in front of me|near me|nearby'
and: and
# Two bare words with it between them may be one name, as in "snakes and ladders".
joins_names: true
between: between
after_a_list: are|were|have
# No list begins with "Sam, the", or ends with "and walked".
addressed: '[^ ]*[^ s]'
no_item: '[a-z]{3,}ed'
before_no_item: [of, to, for, and]
floors: '(?:ground|first|second|third|top|upper|lower|main|\d\w\w) floor'
# What tells one box from the others.
label: '(?<=\w)(?: number| no)? (?:<number>(?:[ -]<number>)*|[a-z]|[a-z]\d+|\d+[a-z])$'
# "Boxes 2 and 3" are box 2 and box 3, but in "boxes 2 and 3 cups" the 3 is a count.
labels: '\b(?:the )?(?P<kind>\w+) (?P<labels>(?:(?:<number>|[a-z]) (?:, )?){1,9}and (?:<number>|[a-z]))(?=$| (?:,|are|were|have|went|in|into|on|onto|under|to|from|out|back|away|upstairs|downstairs)(?![^ ]))'
# The full stop after one of these is part of a name.
abbreviations: mr|mrs|ms|dr|st|prof
# Likewise before a number.
before_numbers: no|nr|vol|pt|mk|ch|fig
containers: pouch cubby caddy wallet sleeve trolley unit stand box crate tote tub carton container chest locker bay rack shelf
# With one of these before it, a word for a person still means one.
said_of_people: little big old young best new poor dear eldest youngest older younger step half prime
nobody: 'no ?(?:body|one)|every(?:body|one)|none|nothing|neither|each|(?:.* )?(?:never|almost|nearly|hardly|barely)'
before_borrower: '^(?:to|from) '
counts:
  one: a|an|another
  some: some|any|several|more|a few|a couple|(?:a lot|a bit|a load|lots|loads|plenty)(?= of)
  more: more
  of: of
  # A number counts only a plural, so a "3 tier stand" is one thing.
  needs_plural: true
  adds: '\b(?:more|another)\b'
  multiples: {dozen: 12, half a dozen: 6, half dozen: 6, hundred: 100, thousand: 1000}
  # A year, or a code.
  no_count: '19\d\d|20(?!00)\d\d|0\d+'
  # A number before one of these says which kind, and not how many.
  measures: |-
    [mck]?m|m?l|[mk]?g|[kmgt]b|k?w|v|m?ah|oz|lb|ft|x|(?:milli|centi|kilo)?(?:metre|meter|litre|liter|gram)|
    kilo|inch|foot|mile|ounce|pound|pint|quart|gallon|volt|watt|amp|ohm|gauge|grit|ply|way|pin|gang|
    port|pack|piece|person|man|tier|ring|speed|percent|degree|second(?! class| hand)|minute|hour|day|week|month|year|cent|p
# In a telling, these leave the thing's other places as they are. "Also, ..." only goes on talking.
also: '\balso\b(?!,| (?:has|holds|contains)\b)|\b(?:as well|too)(?:\W|\bplease|\bthanks|\bnow)*$'
none: '\b(?:no|not)\b'
joiners: of|(?:(?<=key )|(?<=keys ))(?:to|for)|(?:(?<=charger )|(?<=remote )|(?<=case )|(?<=lid ))for
# Words that a rule with `cues` passes over, unless they come straight after one of the next.
light_words: |-
  i|we|have|has|had|am|is|are|was|were|be|been|being|now|still|currently|already|finally|also|all|
  safely|neatly|away|back|down|up|over|right|again|there|at last|for (?:him|her|them|you|now|later|
  a (?:while|bit)|safe ?keeping|(?:the|a|a few|a couple of) (?:week|weekend|day|night|month|summer|winter|holiday)s?)|
  until \w+|as well|too|both|just|then|actually|only|temporarily|to (?:use|borrow|try)|at last|please
name_follows: my|our|the|a|an|your|his|her|their|top|bottom|\w+'s
# A name ends at one of these.
stop_words: |-
  a about above across after again ago all already also always am an and any anybody anymore anyone
  anything anywhere are around as at away back be because been before behind being below beneath
  beside between both but by came can cannot changed come could currently did different disappeared
  do does doing done down during earlier either else ended even ever everything everywhere exactly for
  forget found from get gets getting go goes going gone got gotten had has have he her here hers hid
  hidden hiding him his how i if in inside instead into is it its just keep kept know last left like
  live lives located look looked looking looks lost lying may maybe me might mine missing moved must
  my near need next no not now of off on once onto or our out outside over parked perhaps put putting
  quick quickly read reads really remember right said sat saw say says see seem seems seen she should
  since sitting so somebody someone something somewhere spotted stand still stored than that the their
  them then there these they this those though through to too took turned under underneath until up
  upstairs downstairs us used usually vanished wandered want was we went were what whatever when where
  whereabouts whether which while who why will with without would written yet you your arrive arrived
  shifted belong belongs end hanging stay stayed waiting called showed show mention anyway altogether
  completely entirely wherever stashed tucked run ran find locate tell help think appear
  happened sighting idea clue whatever
  tomorrow change laid later soon supposed meant whose except besides against closest nearby
# Names that need "my" or "the", being verbs as well.
verbs_too: [watch, ring, pass, note, post, file, iron, drill, brush, stick, lead, measure, book, tie]
# A word with a verb's ending is a stop word too, if it follows a name that is complete without it.
verb_ending: '[a-z]{3,}(?:ing|ed)'
# Stop words that can begin a name ("my left shoe"), and names with one inside.
may_begin: left|right|back|can|saw|will|outside|upstairs|downstairs|inside|hanging|sitting|waiting|end
compounds:
  [
    watering can, trash can, garbage can, petrol can, gas can, double a, triple a, use by, sell by, best before, tv stand, coat stand,
    umbrella stand, hall stand, washing up bowl, washing up liquid, carry on bag, make up bag,
    make up, walk in closet, walk in wardrobe, to do list, sat nav, back pack, hand saw, pull out,
    can of, thank you cards?, top left, top right, bottom left, bottom right, half a dozen,
  ]
# The same by their shape: "shelf A", "No 2 pencils", "tree stand".
compound_shapes:
  - '(?!(?:in|on|of|for|to|and|is|was|have|has|got|me|not) )\w+ a(?=$| (?:,|is|has|holds|contains|and|in|into|on|onto|under|at|to|from|too|now|as|out|back|away|empty|upstairs|downstairs)(?![^ ]))'
  - '(?<=\w )no \d+(?= \w)'
  - '(?<=the )(?<!does the )(?<!did the )\w+ stand(?=$| (?:,|is|and|in|into|on|under|to|from)(?![^ ]))'
  - '\w+ in law'
  - 'hundred and'
# An <open> name may have stop words, but none of these, and does not end in one of the next.
never_in_a_name: |-
  i|we|you|he|she|they|it|them|him|is|are|was|were|am|be|been|has|have|had|do|does|did|not|never|or|but|
  if|because|so|then|when|where|while|which|who|what|why|how|except|somewhere|anywhere|something|nothing
never_last: in|on|off|at|to|for|of|with|and|from|by|away|back|down|up|out|over|there|here|the|my|a|an

# Hints that a name which LOCI does not know is no thing in a home. A question about one is left to
# another agent. They never stop a telling in a clear frame, though it may be confirmed first.
abstract_heads: |-
  account address agenda airport alarm answer appointment area bank beach birthday
  bridge brightness broadcast building bulletin cafe calendar call canyon capital castle channel
  chapter cinema city class command concert connection country data day delivery desert email episode
  equator event exit flight forecast headline heating hospital hotel humidity inbox
  internet itinerary job joke lake level life list location market match meeting message
  mind moon mountain movie museum music name netflix news notification ocean one order park party
  patience pharmacy place plan playlist podcast poem point problem program programme question
  queue recipe reminder restaurant ride river route routine schedule score sea
  setting shop show signal song speed state station store story street sun supermarket taxi temper
  temperature text thing time tower town track traffic uber universe voice venue
  voicemail volume wall war way weather weight wifi wi-fi word world year olympics pyramid stadium
  pain ache fault idea turn question opinion business spot train automation scene mode number date
  info information transaction payment refund paycheck salary income tax interest reservation booking
# Those heads that are ordinary with another word before them ("packing list").
abstract_alone: list alarm wall thing one program programme calendar recipe music bank level
# What a house has built in, so that "the kitchen light is on" is no telling.
fittings: light lamp fan blind window door thermostat timer vacuum robot roomba mower
# Capitals show a proper name, as in "the Louvre".
capitals_are_proper: true
# What LOCI could not have seen in writing.
unreadable: |-
  message text email news headline story list schedule agenda notification reminder weather
  forecast thermostat sensor timer account income tax appointment question horoscope audiobook chapter poem joke kindle bible score
abstract_words: |-
  nearest closest cheapest tallest biggest largest highest longest local todo
  great statue eiffel international
abstract_names: '(?:\w+ )?(?:shopping|grocery|to ?-?do) list|nothing(?: \w+)?|none|space|way .*'
# Not places, when someone asks what is on or in them.
abstract_places: '(?:(?:on|in) )?(?:(?:the|my) )?(?:menu|tv|telly|television|radio|cards|way|phone|sky|oven timer|sale)'

# Words that say which part of some text is wanted, so the thing is the next name.
attributes: |-
  name number date password code dose dosage instruction direction ingredient price total title
  address text writing word print expiry size brand model amount time line bit part reading
  back front side top bottom rest combination pin author email website phone message text deadline strength make warning calorie
# Those of them that can be a place: "the back of the drawer".
sides: back|front|side|top|bottom|line
# A telling with one of these is confirmed before it is stored.
doubts: |-
  think|thought|maybe|perhaps|probably|possibly|might|may|guess|suppose|reckon|believe|if|or|unless|
  not(?! (?:let me )?forget)|never|no|sure|wish|should|used to|usually|always|normally|belongs?|will(?! (?:find|not))(?<!the will)(?<!my will)|going to|later|
  hope|hopefully|expect|apparently|supposedly|really|say|said|says|found .* (?:it was|they were) not
# A question stores nothing.
asks: '^(?:whose|which|who|whom|why|how|shall|what(?! an? ))\b(?!.* , (?:i|we|forget) )'
# Nor does a sentence with an exception, which would be lost.
excepts: |-
  \b(?:except(?:ing)?|excluding|(?:apart|aside) from|other than|but not(?! sure| certain))\b|(?<=\w )besides\b|\bbesides (?!,|i |we )|
  \b(?:everything|all|contents|empty|emptied|tipped|unpacked)\b.* (?:but|not|without|minus) (?:for )?(?:the |my |our |an? |\w+'s |\w+ \d)
# A telling or a request to forget that ends in a question mark is doubtful, unless it is put like
# this.
polite: '\b(?:can|could|would|will) you\b|\b(?:got that|ok|okay|alright)$'
# What may follow the place in a telling.
put_ends: |-
  (?: (?:, )?(?:now|again|there|for (?:now|later|safe ?keeping|tonight|the (?:night|winter|summer|time being))|
  where (?:it|they) (?:belongs?|goes|go)|(?:so )?(?:remember|note|do not forget)(?: that| it| this| it is there)?|
  (?:so|in case) i (?:do not |will not |can )?(?:lose|forget|find|remember|know)(?: it| them| that)?|
  (?:ready )?for (?!a second)[^,]+|(?:along )?with (?:the|my|our|all|his|her) [^,]+|until [^,]+|
  (?:safe and sound|safely|somewhere safe|at the (?:back|front|top|bottom)|this time|instead|again|these days|nowadays)|
  to (?:charge|dry|soak|cool|defrost|air|keep [^,]+)|as (?:usual|always|well)|too|also|just so you know|if i ask|make a note(?: of that)?))*
# What a thing was used for, which does not change how many were.
purpose: ' (?:for|to) (?!me\b|you\b)[^,]+$'
# A telling is followed by another if its place is followed by this, and then by another place.
another_telling: ' (?:,|and|but|then) '
# Somebody else's thing must not be taken for the speaker's without asking.
not_own: his|her|their
# What may stand beside a request to forget without making it doubtful.
harmless: '(?:you did not see (?:that|anything|this)|that (?:was|is) private|oops|i (?:do not (?:need|have|own)|have (?:sold|binned|got rid of)) (?:it|them)(?: anymore| any more)?|from your memory|completely|now|then|,| )*'
# A request to read with one of these is about what is held up now, or what was seen before.
text_shown: '\b(?:this|these|here|holding|in my hands?|in front of me)\b'
text_past: '^(?!.*\b(?:(?:this|these) says?|read (?:this|these))\b).*\b(?:did|was|were|said|had|wrote|again|back to me|read back|remember|remind|you (?:just )?read$)'
text_itself: '\b(?:this|the) text$'
# The word to go by is what these hold or are on: "the label on the aspirin", "the box of tablets".
text_holders: '(?:box|bottle|packet|pack|tin|can|jar|tube|tub|carton|bag) of (?:the |my )?(?=\w)|(?:label|sticker|tag|leaflet) (?:on|of|for|from) (?:the|my|that) (?!(?:fridge|door|table|shelf|desk)\b)| expire$'
# Whose pendant a sentence is about.
pendant_owner: '\b(?!t?his\b)(\w+?)(?:''s|s''?) pendant|\b(?:is|has|did) (?:my )?(?!i\b|s?he\b|it\b|pendant)(\w+) (?:been |last )?(?:wearing|worn|wear|got|put on)\b'
own_pendant: '\bmy pendant'
# "For Dad" names a pendant, and "for dinner" none.
pendant_for: '\bpendant for (?:my |the )?(\w+)'
every_pendant: '\bpendants\b'
for_a_time: '\b(?:seconds?|minutes?|hours?|days?)\b'
# With one of these, a time phrase is only background: the question is about now.
about_now: is|are|now|find|lost|missing|gone|looking|need
