# What LOCI knows of the things that carry text. The detector recognises hardly any of them.

# Text is taken to be of a kind if it has one `strong` word or two `weak` ones. Answers say so.
#   names:  how it is asked for, alone or before one of the `packs`
#   usually_on: labels of what it is found on, for text that has none of the words
kinds:
  medicine:
    names:
      [
        medicine, medication, meds, pill, pills, tablets, capsules, prescription, drug,
        painkillers, antibiotics, pharmacy, dose, dosage,
      ]
    strong: caplets? pharmacy pharmacist chemist rx prescription medicines? medication inhaler
    # These are strong words too.
    drugs: >-
      paracetamol ibuprofen aspirin acetaminophen insulin warfarin naproxen codeine morphine
      tramadol digoxin gabapentin sertraline
      \w{3,}(?:cillin|mycin|cycline|oxacin|statin|prazole|olol|pril|sartan|dipine|formin|azepam)
      \w{3,}(?:xaban|triptan|thyroxine|oxetine|semide|thiazide|nisolone|nisone)
    # Any other word before a number of these units is taken for a drug, but for `no_drugs`.
    units: mg|mcg|[\u00b5\u03bc]g|milligrams?|micrograms?
    no_drugs: >-
      take taking give use contains containing each every then than about over under daily maximum
      total exceed with sodium salt cholesterol caffeine
    # A name in a warning is another medicine's. A warning ends with its sentence or its line.
    warning: |-
      \b(?i:do not|don.?t|never|avoid|not to be|not with|allerg\w+|instead of|replaces|stop taking|
      if you|interacts?|(?:taken?|taking|used?|together) with)\b
      (?:(?:,|\b(?i:with|or|and|to|of|take|taking|other|avoid))\n|\n(?=[a-z])|\.\d|[^.!\n])*
    # Where a drug's name may stand in a question without "the".
    bare_name: |-
      \b((?:where(?: is| are|.s)|find|seen|(?:did|does)(?= .*\b(?:say|expire)\b)|read|
      (?:is|was|label|date|written) on|(?:dose|dosage|date) (?:of|for)|did i (?:put|leave)) )(\w{4,})
    weak: mg mcg tablets? capsules? doses? dosage daily swallow oral doctor relief take ointment drops
    # These words also mark a line that may say how much to take, or when.
    directions: >-
      one two three four five six half quarter once twice every each morning noon evening night
      bedtime days? weekly hours? meals? food needed required puffs? spoon\w* units? apply inject
  wine:
    names: [wine, red wine, white wine, champagne, prosecco]
    usually_on: [bottle]
    strong: >-
      wines? winery vineyards? vino vinho chateau domaine bodegas? appellation cuvee merlot cabernet
      sauvignon chardonnay pinot shiraz syrah malbec rioja riesling chianti bordeaux bourgogne
      prosecco champagne zinfandel tempranillo grenache sancerre chablis barolo beaujolais
    weak: vin vintage reserva riserva reserve estate brut cru rouge blanc rosso sulphites sulfites vol cl
  beer:
    names: [beer, ale, lager]
    usually_on: [bottle]
    strong: beer lager pilsner ipa brewery brewing brewed
    weak: ale stout hops malt barley alc abv
  receipt:
    names: [receipt, bill, invoice]
    strong: receipt invoice subtotal
    weak: total vat tax cash change paid due amount balance qty
  wifi password:
    names: [wifi password]
    weak: wifi|fi|wireless|wlan|ssid|wpa password|passphrase|passcode|key|pw
# Unless such text was read, the question is left to another agent.
only_if_read: [wifi password]

# A question for a secret has one of its labels between `before` and `after`.
secrets:
  before: |-
    \b(?:what(?:'?s| is| was| are| were)|(?:tell|give|read|remind|show) (?:me|us)(?: of| what| out)?|read(?: out)?|say|spell|
    know(?: what)?|remember(?: what)?|need|forgot(?:ten)?)
     (?=(?:the|my|our|that|his|her|their|\w+'s) )
  after: |-
    (?P<number> (?:number|no|details)\b)?(?:\W*$|,? (?:for|of|on|to|from|in|at|is|was|again|please|that)\b)
  # Without "number", these ask for something else.
  needs_number: account|social security|national insurance|routing
  wifi: \b(?:wi[ -]?fi|wlan|wireless|ssid|wpa\d?|network|internet|router|broadband|netzwerk)
  own: (?:my|our)\b
  # A line that says whose a document is.
  holder: (?:dear|mrs?|ms|miss|mx|(?:sur|patient )?name|patient)\b
  # These do not say which secret is meant.
  idle: >-
    the my our that his her their a for of on to from in at is was again please number no details
    bank home house new current i we you it me saw read showed photographed sent took written wrote
    today yesterday earlier loci thanks one your

# Any text may be on one of these, so "what did the label say" means the latest.
packs: >-
  label box packet pack package bottle jar tin can carton tube tub bag sachet container wrapper
  sticker tag leaflet
of: of
# Words for the text itself.
parts: >-
  text writing words print name number date expiry expire instructions directions ingredients price
  total title address code thing one back front photo picture
# These are written on, and are no label of a product.
sheets: >-
  whiteboard blackboard chalkboard noticeboard board flipchart sign notice poster plaque note letter
  page paper card postcard envelope parcel menu slide flyer form document ticket list calendar recipe
  invitation receipt
# Text that seems to lie on one of these is on something in front of it.
backdrops: [dining table, bed, couch, chair, bench, potted plant, sink, toilet]
