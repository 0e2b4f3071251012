# Model-written. en/text.yaml explains each part. A label may be in English, so its words are kept.
kinds:
  medicine:
    names:
      [
        medicine, medication, meds, pill, pills, tablets, capsules, prescription, drug,
        painkillers, antibiotics, pharmacy, dosage, Medikament, Medikamente, Medizin, Arznei,
        Tablette, Tabletten, Pillen, Kapseln, Tropfen, Schmerzmittel, Antibiotikum, Dosis, Dosierung,
        Beipackzettel, Tablettenschachtel, Tablettenpackung, Medikamentenschachtel,
      ]
    strong: caplets? pharmacy pharmacist chemist rx prescription medicines? medication inhaler
      apotheke\w* arzneimittel\w* \w+tabletten packungsbeilage verschreibungspflichtig wirkstoff
    drugs: >-
      paracetamol ibuprofen aspirin acetaminophen insulin warfarin naproxen codeine morphine
      tramadol digoxin gabapentin sertraline
      marcumar diclofenac metamizol novalgin voltaren \w{3,}(?:prazol|dipin|thyroxin|semid|thiazid|nisolon)
      \w{3,}(?:cillin|mycin|cycline|oxacin|statin|prazole|olol|pril|sartan|dipine|formin|azepam)
      \w{3,}(?:xaban|triptan|thyroxine|oxetine|semide|thiazide|nisolone|nisone)
    units: mg|mcg|[\u00b5\u03bc]g|milligrams?|micrograms?|milligramm|mikrogramm
    no_drugs: >-
      take taking give use contains containing each every then than about over under daily maximum
      total exceed with sodium salt cholesterol caffeine
      enthält enthalten täglich maximal höchstens jeweils nehmen einnehmen natrium salz koffein morgens abends
    warning: |-
      \b(?i:do not|don.?t|never|avoid|not to be|not with|allerg\w+|instead of|replaces|stop taking|
      nicht (?:zusammen |gleichzeitig )?mit|nicht (?:ein)?nehmen|statt|anstelle|ersetzt|zusammen mit|
      if you|interacts?|(?:taken?|taking|used?|together) with)\b
      (?:(?:,|\b(?i:with|or|and|to|of|take|taking|other|avoid|mit|oder|und))\n|\n(?=[a-z])|\.\d|[^.!\n])*
    bare_name: |-
      \b((?:where(?: is| are|.s)|find|seen|(?:did|does)(?= .*\b(?:say|expire)\b)|read|
      (?:is|was|label|date|written) on|(?:dose|dosage|date) (?:of|for)|did i (?:put|leave)) )(\w{4,})
    weak: mg mcg tablets? capsules? doses? dosage daily swallow oral doctor relief take ointment drops
      tabletten? kapseln? dosis dosierung t[äa]glich einnehmen einnahme arzt salbe tropfen
    directions: >-
      one two three four five six half quarter once twice every each morning noon evening night
      bedtime days? weekly hours? meals? food needed required puffs? spoon\w* units? apply inject
      eine?n? zwei drei vier halbe einmal zweimal dreimal morgens mittags abends nachts t[äa]glich
      w[öo]chentlich stunden? mahlzeit\w* essen bedarf einheiten
  wine:
    names: [Wein, Rotwein, Weißwein, Sekt, Weinflasche, wine, champagne, prosecco]
    usually_on: [bottle]
    strong: >-
      wines? winery vineyards? vino vinho chateau domaine bodegas? appellation cuvee merlot cabernet
      sauvignon chardonnay pinot shiraz syrah malbec rioja riesling chianti bordeaux bourgogne
      prosecco champagne zinfandel tempranillo grenache sancerre chablis barolo beaujolais
      \w*wein weingut winzer\w* \w+burgunder silvaner veltliner zweigelt sp[äa]tlese
    weak: vin vintage reserva riserva reserve estate brut cru rouge blanc rosso sulphites sulfites vol cl
      trocken halbtrocken jahrgang sulfite
  beer:
    names: [Bier, Pils, beer]
    usually_on: [bottle]
    strong: beer lager pilsner ipa brewery brewing brewed bier brauerei pils reinheitsgebot
    weak: ale stout hops malt barley alc abv hopfen gerstenmalz
  receipt:
    names: [Kassenbon, Kassenzettel, Bon, Quittung, Rechnung, Beleg, receipt]
    strong: receipt invoice subtotal rechnung quittung kassenbon zwischensumme
    weak: total vat tax cash change paid due amount balance qty summe mwst betrag gesamt netto brutto
  wifi password:
    names: [WLAN-Passwort, wifi password]
    weak: wifi|fi|wireless|wlan|ssid|wpa password|passphrase|passcode|key|pw|passwort|kennwort|\w*schl[üu]ssel
only_if_read: [wifi password]

secrets:
  before: |-
    \b(?:what(?:'?s| is| was| are| were)|(?:tell|give|read|remind|show) (?:me|us)(?: of| what| out)?|read(?: out)?|say|spell|
    (?:wie|was) (?:ist|war|lautete?)(?: nochmal| noch mal| denn| gleich)*|(?:sag|nenn|lies|gib|zeig)e?(?: mir| uns)?(?: bitte| mal)*|kennst du|wei(?:ß|ss)t du|brauche|
    know(?: what)?|remember(?: what)?|need|forgot(?:ten)?)
     (?=(?:der|die|das|den|mein\w*|unser\w*|the|my|our|that|his|her|their|\w+'s) )
  after: |-
    (?P<number> (?:nummer|number|no|details)\b)?(?:\W*$|,? (?:für|fürs|vo[nm]|de[rs]|auf|zu[mr]?|vor|nochmal|bitte|for|of|on|to|from|in|at|is|was|again|please|that)\b)
  needs_number: account|social security|national insurance|routing
  wifi: \b(?:wi[ -]?fi|wlan|wireless|ssid|wpa\d?|network|internet|router|broadband|netzwerk)
  own: (?:mein\w*|unser\w*|my|our)\b
  holder: (?:herrn?|frau|sehr geehrter?|liebe[r]?|dear|mrs?|ms|miss|mx|(?:sur|patient )?name|patient)\b
  idle: >-
    the my our that his her their a for of on to from in at is was again please number no details
    bank home house new current i we you it me saw read showed photographed sent took written wrote
    today yesterday earlier loci thanks one your
    der die das den dem des mein meine meinen meiner meinem unser unsere für fürs von vom auf zu zum zur im
    ist war nochmal bitte nummer heute gestern ich wir du mir vor

packs: >-
  label box packet pack package bottle jar tin can carton tube tub bag sachet container wrapper
  sticker tag leaflet Etikett Schachtel Packung Verpackung Flasche Glas Dose Tube Tüte Beutel Aufkleber
of: von
parts: >-
  text writing words print name number date expiry expire instructions directions ingredients price
  total title address code thing one back front photo picture
  Schrift Wörter Nummer Datum Ablaufdatum Haltbarkeitsdatum Zutaten Preis Summe Betrag Titel Adresse
  Rückseite Vorderseite Foto Bild
sheets: >-
  whiteboard blackboard chalkboard noticeboard board flipchart sign notice poster plaque note letter
  page paper card postcard envelope parcel menu slide flyer form document ticket list calendar recipe
  invitation receipt Tafel Schild Aushang Plakat Zettel Brief Seite Blatt Papier Karte Postkarte
  Umschlag Paket Speisekarte Formular Dokument Liste Kalender Rezept Einladung Quittung Rechnung
backdrops: [dining table, bed, couch, chair, bench, potted plant, sink, toilet]
