# Model-written. en/text.yaml explains each part. Labels in English are common, so its words stay.
kinds:
  medicine:
    names:
      [
        medicine, medication, meds, pill, pills, tablets, capsules, prescription, drug,
        painkillers, antibiotics, pharmacy, dose, dosage, médicament, médicaments, médocs, comprimés,
        cachets, pilules, gélules, ordonnance, antibiotiques, posologie, traitement,
      ]
    strong: >-
      caplets? pharmacy pharmacist chemist rx prescription medicines? medication inhaler pharmacie
      pharmacien ordonnance m[ée]dicaments? posologie inhalateur
    drugs: >-
      paracetamol ibuprofen aspirin acetaminophen insulin warfarin naproxen codeine morphine
      tramadol digoxin gabapentin sertraline paracétamol ibuprof[èe]ne aspirine insuline warfarine
      codéine doliprane dafalgan efferalgan advil tylenol spasfon kard[ée]gic l[ée]vothyrox pr[ée]viscan
      coumadine eliquis xarelto lexomil xanax ventoline
      \w{3,}(?:cilline|mycine|oxacine|statine|formine|azépam|sémide|oxétine)
      \w{3,}(?:cillin|mycin|cycline|oxacin|statin|prazole|olol|pril|sartan|dipine|formin|azepam)
      \w{3,}(?:xaban|triptan|thyroxine|oxetine|semide|thiazide|nisolone|nisone)
    units: mg|mcg|[\u00b5\u03bc]g|milligrams?|micrograms?|milligrammes?|microgrammes?
    no_drugs: >-
      take taking give use contains containing each every then than about over under daily maximum
      total exceed with sodium salt cholesterol caffeine prendre prenez contient chaque puis soit
      avec dans sans pour jour comprime comprimes gelule gelules maximale cafeine
    warning: |-
      \b(?i:do not|don.?t|never|avoid|not to be|not with|allerg\w+|instead of|replaces|stop taking|
      if you|ne pas|jamais|[ée]vite[rz]|au lieu de|remplace|si vous|associ\w+ (?:à|avec)|interacts?|(?:taken?|taking|used?|together) with)\b
      (?:(?:,|\b(?i:with|or|and|to|of|take|taking|other|avoid))\n|\n(?=[a-z])|\.\d|[^.!\n])*
    bare_name: |-
      \b((?:where(?: is| are|.s)|find|seen|(?:did|does)(?= .*\b(?:say|expire)\b)|read|
      (?:is|was|label|date|written) on|(?:dose|dosage|date) (?:of|for)|did i (?:put|leave)|où est|je cherche) )(\w{4,})
    weak: >-
      mg mcg tablets? capsules? doses? dosage daily swallow oral doctor relief take ointment drops
      comprim[ée]s? g[ée]lules? avaler orale m[ée]decin prendre pommade gouttes
    directions: >-
      one two three four five six half quarter once twice every each morning noon evening night
      bedtime days? weekly hours? meals? food needed required puffs? spoon\w* units? apply inject
      un une deux trois quatre cinq demi fois chaque matin midi soir coucher jours? semaine heures? repas
      jeun besoin bouff[ée]es? cuill\w* unit[ée]s? appliquer injecter
  wine:
    names: [wine, red wine, white wine, champagne, prosecco, vin, vin rouge, vin blanc]
    usually_on: [bottle]
    strong: >-
      wines? winery vineyards? vino vinho chateau domaine bodegas? appellation cuvee merlot cabernet
      sauvignon chardonnay pinot shiraz syrah malbec rioja riesling chianti bordeaux bourgogne
      prosecco champagne zinfandel tempranillo grenache sancerre chablis barolo beaujolais
    weak: vin vintage reserva riserva reserve estate brut cru rouge blanc rosso sulphites sulfites vol cl
  beer:
    names: [beer, ale, lager, bière]
    usually_on: [bottle]
    strong: beer lager pilsner ipa brewery brewing brewed bi[èe]re brasserie brass[ée]e
    weak: ale stout hops malt barley alc abv houblon orge blonde
  receipt:
    names: [receipt, bill, invoice, ticket de caisse, reçu, facture]
    strong: receipt invoice subtotal facture
    weak: total vat tax cash change paid due amount balance qty tva ttc montant esp[èe]ces tps tvq
  wifi password:
    names: [wifi password, mot de passe wifi, mot de passe du wifi, code wifi, code du wifi]
    weak: wifi|fi|wireless|wlan|ssid|wpa password|passphrase|passcode|key|pw|passe|cl[ée]
only_if_read: [wifi password]

secrets:
  before: |-
    \b(?:what(?:'?s| is| was| are| were)|(?:tell|give|read|remind|show) (?:me|us)(?: of| what| out)?|read(?: out)?|say|spell|
    know(?: what)?|remember(?: what)?|need|forgot(?:ten)?|
    quel(?:le)? (?:est|était)|c'est quoi|(?:dis|dites|donne|donnez|lis|lisez|rappelle|rappelez)[ -]moi|me (?:dire|donner|lire|rappeler)|oublié)
     (?=(?:the|my|our|that|his|her|their|\w+'s|les?|la|mon|ma|mes|notre|nos) |l')
  after: |-
    (?P<number> (?:number|no|details)\b)?(?:\W*$|,? (?:for|of|on|to|from|in|at|is|was|again|please|that|de|du|des|pour|sur|déjà|wi-?fi)\b| d'| s'il)
  needs_number: account|social security|national insurance|routing
  wifi: \b(?:wi[ -]?fi|wlan|wireless|ssid|wpa\d?|network|internet|router|broadband|netzwerk|réseau|box)
  own: (?:my|our|mon|ma|mes|notre|nos)\b
  holder: (?:dear|mrs?|ms|miss|mx|(?:sur|patient )?name|patient|cher|chère|monsieur|madame|mme|nom|titulaire)\b
  idle: >-
    the my our that his her their a for of on to from in at is was again please number no details
    bank home house new current i we you it me saw read showed photographed sent took written wrote
    today yesterday earlier loci thanks one your le la les l mon ma mes notre nos de du des d pour
    sur déjà deja numéro numero banque maison nouveau s il sil te vous plaît plait merci

packs: >-
  label box packet pack package bottle jar tin can carton tube tub bag sachet container wrapper
  sticker tag leaflet étiquette boîte paquet emballage bouteille flacon pot conserve autocollant notice
of: de
parts: >-
  text writing words print name number date expiry expire instructions directions ingredients price
  total title address code thing one back front photo picture texte mots nom numéro péremption
  posologie ingrédients prix titre adresse dos image
sheets: >-
  whiteboard blackboard chalkboard noticeboard board flipchart sign notice poster plaque note letter
  page paper card postcard envelope parcel menu slide flyer form document ticket list calendar recipe
  invitation receipt tableau panneau affiche lettre courrier papier feuille carte enveloppe colis
  formulaire liste calendrier recette reçu facture
backdrops: [dining table, bed, couch, chair, bench, potted plant, sink, toilet]
