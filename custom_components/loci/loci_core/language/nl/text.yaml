# Model-written. ../en/text.yaml explains each part. Labels in a Dutch home are often in English,
# so its words are here too.
kinds:
  medicine:
    names:
      [
        medicine, medication, meds, pill, pills, tablets, capsules, prescription, drug,
        painkillers, antibiotics, pharmacy, dose, dosage, medicijn, medicijnen, medicatie, medicament,
        geneesmiddel, pil, pillen, tabletten, pijnstillers, antibiotica, dosis, dosering,
      ]
    strong: caplets? pharmacy pharmacist chemist rx prescription medicines? medication inhaler apothee?k\w* geneesmiddel\w* medicijn\w* bijsluiter inhalator
    drugs: >-
      paracetamol ibuprofen aspirin acetaminophen insulin warfarin naproxen codeine morphine
      tramadol digoxin gabapentin sertraline aspirine insuline morfine codeïne diclofenac acenocoumarol
      \w{3,}(?:cilline|mycine|oxacine|statine|prazol|formine|thyroxine|nisolon|nison)
      \w{3,}(?:cillin|mycin|cycline|oxacin|statin|prazole|olol|pril|sartan|dipine|formin|azepam)
      \w{3,}(?:xaban|triptan|thyroxine|oxetine|semide|thiazide|nisolone|nisone)
    units: mg|mcg|[\u00b5\u03bc]g|milligrams?|micrograms?
    no_drugs: >-
      take taking give use contains containing each every then than about over under daily maximum
      total exceed with sodium salt cholesterol caffeine neem bevat elke per maximaal dagelijks met van natrium zout totaal
    warning: |-
      \b(?i:do not|don.?t|never|avoid|not to be|not with|allerg\w+|instead of|replaces|stop taking|
      niet (?:samen|gebruiken|innemen|combineren)|nooit|vermijd|in plaats van|vervangt|samen met|als u|
      if you|interacts?|(?:taken?|taking|used?|together) with)\b
      (?:(?:,|\b(?i:with|or|and|to|of|take|taking|other|avoid))\n|\n(?=[a-z])|\.\d|[^.!\n])*
    bare_name: |-
      \b((?:where(?: is| are|.s)|find|seen|(?:did|does)(?= .*\b(?:say|expire)\b)|read|
      (?:is|was|label|date|written) on|(?:dose|dosage|date) (?:of|for)|did i (?:put|leave)|
      waar (?:is|zijn|ligt|liggen|staat)|(?:staat|stond) er op|(?:dosis|dosering) van) )(\w{4,})
    weak: mg mcg tablets? capsules? doses? dosage daily swallow oral doctor relief take ointment drops tabletten dosis dosering daags innemen oraal arts zalf druppels
    directions: >-
      one two three four five six half quarter once twice every each morning noon evening night
      bedtime days? weekly hours? meals? food needed required puffs? spoon\w* units? apply inject
      een één twee drie vier vijf zes halve maal keer daags elke ochtends? morgens middags? avonds? nacht
      slapen dag dagen week uur maaltijd eten nodig pufjes? eenheden smeren
  wine:
    names: [wine, red wine, white wine, champagne, prosecco, wijn, rode wijn, witte wijn]
    usually_on: [bottle]
    strong: >-
      wijn wijnhuis wines? winery vineyards? vino vinho chateau domaine bodegas? appellation cuvee merlot cabernet
      sauvignon chardonnay pinot shiraz syrah malbec rioja riesling chianti bordeaux bourgogne
      prosecco champagne zinfandel tempranillo grenache sancerre chablis barolo beaujolais
    weak: vin vintage reserva riserva reserve estate brut cru rouge blanc rosso sulphites sulfites sulfieten vol cl
  beer:
    names: [bier, ale, lager, pils]
    usually_on: [bottle]
    strong: bier pils brouwerij gebrouwen beer lager pilsner ipa brewery brewing brewed
    weak: ale stout hops malt barley alc abv hop mout gerst tripel
  receipt:
    names: [receipt, bill, invoice, bon, bonnetje, kassabon, kasticket, rekening, factuur]
    strong: receipt invoice subtotal kassabon kasticket factuur subtotaal
    weak: total vat tax cash change paid due amount balance qty totaal btw contant betaald bedrag aantal
  wifi password:
    names: [wifi password, wifiwachtwoord, wifi-wachtwoord, wifi wachtwoord]
    weak: wifi|fi|wireless|wlan|ssid|wpa|netwerk wachtwoord|paswoord|password|passphrase|passcode|key|pw
only_if_read: [wifi password]

secrets:
  before: |-
    \b(?:what(?:'?s| is| was| are| were)|(?:tell|give|read|remind|show) (?:me|us)(?: of| what| out)?|read(?: out)?|say|spell|
    know(?: what)?|remember(?: what)?|need|forgot(?:ten)?|wat (?:is|was)|(?:geef|vertel|zeg|lees|noem)(?: me| mij)?|weet je)
     (?=(?:de|het|mijn|onze|ons|the|my|our|that|his|her|their|\w+'s) )
  after: |-
    (?P<number> (?:number|no|details)\b)?(?:\W*$|,? (?:for|of|on|to|from|in|at|is|was|again|please|that|van|voor|op|ook|nog|alsjeblieft)\b)
  needs_number: account|social security|national insurance|routing
  wifi: \b(?:wi[ -]?fi|wlan|wireless|ssid|wpa\d?|network|internet|router|broadband|netzwerk|netwerk)
  own: (?:my|our|mijn|onze|ons)\b
  holder: (?:geachte|beste|dhr|mevr|naam|dear|mrs?|ms|miss|mx|(?:sur|patient )?name|patient)\b
  idle: >-
    the my our that his her their a for of on to from in at is was again please number no details
    bank home house new current i we you it me saw read showed photographed sent took written wrote
    today yesterday earlier loci thanks one your
    de het mijn onze ons een van voor op ook alweer nog nummer ik je alsjeblieft

packs: >-
  label box packet pack package bottle jar tin can carton tube tub bag sachet container wrapper
  sticker tag leaflet etiket doos doosje verpakking pak pakje fles flesje pot potje blik blikje zak zakje bijsluiter
of: van
parts: >-
  text writing words print name number date expiry expire instructions directions ingredients price
  total title address code thing one back front photo picture tekst woorden naam nummer datum houdbaarheidsdatum
  vervaldatum gebruiksaanwijzing ingrediënten prijs totaal titel adres achterkant voorkant foto
sheets: >-
  whiteboard blackboard chalkboard noticeboard board flipchart sign notice poster plaque note letter
  page paper card postcard envelope parcel menu slide flyer form document ticket list calendar recipe
  invitation receipt bord bordje prikbord brief briefje pagina bladzijde papier kaart kaartje envelop
  pakket folder formulier lijst kalender recept uitnodiging bon bonnetje
backdrops: [dining table, bed, couch, chair, bench, potted plant, sink, toilet]
