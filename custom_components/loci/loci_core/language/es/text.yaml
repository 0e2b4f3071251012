# Model-written. en/text.yaml explains each key. Labels in a Spanish home may be in English too.
kinds:
  medicine:
    names: [medicine, medication, meds, pill, pills, tablets, capsules, prescription, drug, painkillers,
      antibiotics, pharmacy, dose, dosage, medicina, medicamento, medicación, pastilla, pastillas,
      comprimidos, cápsulas, receta, remedio, antibiótico, farmacia, dosis]
    strong: >-
      caplets? pharmacy pharmacist chemist rx prescription medicines? medication inhaler farmacia
      farmac[eé]utico medicamentos? comprimidos prospecto inhalador
    drugs: paracetamol ibuprofen aspirin acetaminophen insulin warfarin naproxen codeine morphine
      tramadol digoxin gabapentin sertraline \w{3,}(?:cillin|mycin|cycline|oxacin|statin|prazole|olol|pril|sartan|dipine|formin|azepam)
      \w{3,}(?:xaban|triptan|thyroxine|oxetine|semide|thiazide|nisolone|nisone) ibuprofeno aspirina
      insulina warfarina naproxeno code[ií]na morfina digoxina gabapentina sertralina sintrom acenocumarol
      nolotil metamizol \w{3,}(?:cilina|micina|ciclina|oxacino|statina|prazol|sartán|dipin[oa]|formina)
      \w{3,}(?:xabán|triptán|tiroxina|oxetina|semida|tiazida|nisolona|nisona)
    units: mg|mcg|[\u00b5\u03bc]g|milligrams?|micrograms?|miligramos?|microgramos?
    no_drugs: >-
      take taking give use contains containing each every then than about over under daily maximum
      total exceed with sodium salt cholesterol caffeine tome tomar toma cada contiene con de hasta
      máximo maximo diarios sodio sal cafeína
    warning: |-
      \b(?i:no tom\w+|no us\w+|no mezcl\w+|nunca|evit[ea]r?|al[eé]rgi\w+|en lugar de|sustituye|junto con|
      do not|don.?t|never|avoid|not to be|not with|allerg\w+|instead of|replaces|stop taking|
      if you|interacts?|(?:taken?|taking|used?|together) with)\b
      (?:(?:,|\b(?i:con|o|y|de|with|or|and|to|of|take|taking|other|avoid))\n|\n(?=[a-z])|\.\d|[^.!\n])*
    bare_name: \b((?:d[oó]nde (?:est[aá]n?|dej[eé]|puse)|busca|has visto|(?:caduca|vence)|lee) )(\w{4,})
    weak: >-
      mg mcg tablets? capsules? doses? dosage daily swallow oral doctor relief take ointment drops
      c[aá]psulas? dosis tabletas? v[ií]a tomar pomada gotas jarabe
    directions: one two three four five six half quarter once twice every each morning noon evening
      night bedtime days? weekly hours? meals? food needed required puffs? spoon\w* units? apply inject
      una? dos tres cuatro cinco seis medi[oa] vez veces cada mañana manana mediod[ií]a tarde noche
      acostarse d[ií]as? semana horas? comidas? desayuno cena ayunas cucharad\w+ unidades aplicar
      inyectar
  wine:
    names: [wine, red wine, white wine, champagne, prosecco, vino, vino tinto, vino blanco, cava,
      champán]
    usually_on: [bottle]
    strong: >-
      wines? winery vineyards? vino vinho chateau domaine bodegas? appellation cuvee merlot cabernet
      sauvignon chardonnay pinot shiraz syrah malbec rioja riesling chianti bordeaux bourgogne prosecco
      champagne zinfandel tempranillo grenache sancerre chablis barolo beaujolais crianza ribera albariño
      verdejo cava denominaci[oó]n
    weak: >-
      vin vintage reserva riserva reserve estate brut cru rouge blanc rosso sulphites sulfites vol
      cl tinto blanco rosado cosecha sulfitos
  beer:
    names: [beer, ale, lager, cerveza]
    usually_on: [bottle]
    strong: beer lager pilsner ipa brewery brewing brewed cerveza cervecer[ií]a
    weak: ale stout hops malt barley alc abv malta cebada l[uú]pulo
  receipt:
    names: [receipt, bill, invoice, recibo, factura, tíquet, boleta]
    strong: receipt invoice subtotal factura recibo
    weak: >-
      total vat tax cash change paid due amount balance qty iva importe efectivo cambio pagado cantidad
  wifi password:
    names:
      - wifi password
      - contraseña del wifi
      - clave del wifi
      - contraseña de la wifi
      - clave de la wifi
      - contraseña de wifi
      - clave de wifi
    weak: wifi|fi|wireless|wlan|ssid|wpa password|passphrase|passcode|key|pw|contraseña|contrasena|clave
only_if_read: [wifi password]
secrets:
  before: |-
    \b(?:cu[aá]l (?:es|era)|dime|dame|l[eé]e(?:me)?|d[ií]game|decime|recu[eé]rdame|deletrea|sabes|recuerdas|necesito|
    olvid[eé]|olvidado) (?=(?:el|la|mi|nuestr[oa]|su) )
  after: (?P<number> n[uú]mero\b)?(?:\W*$|,? (?:del?|para|en|que|otra vez|por favor)\b)
  needs_number: account|social security|national insurance|routing|cuenta|seguridad social
  wifi: \b(?:wi[ -]?fi|wlan|wireless|ssid|wpa\d?|network|internet|router|broadband|netzwerk|red|m[oó]dem)
  own: (?:mi|nuestr[oa])\b
  holder: (?:estimad[oa]|sra?|nombre|titular|paciente|dear|mrs?|ms|miss|mx|(?:sur|patient )?name|patient)\b
  idle: >-
    the my our that his her their a for of on to from in at is was again please number no details
    bank home house new current i we you it me saw read showed photographed sent took written wrote
    today yesterday earlier loci thanks one your el la los las mi nuestro nuestra su de del para en
    que es era otra vez por favor numero número banco casa nuevo nueva hoy ayer gracias
packs: >-
  label box packet pack package bottle jar tin can carton tube tub bag sachet container wrapper sticker
  tag leaflet etiqueta caja paquete botella frasco bote tarro lata tubo bolsa envase envoltorio pegatina
  prospecto
of: de
parts: >-
  text writing words print name number date expiry expire instructions directions ingredients price
  total title address code thing one back front photo picture texto letra palabras nombre número fecha
  caducidad vencimiento instrucciones ingredientes precio título dirección código cosa foto imagen
sheets: >-
  whiteboard blackboard chalkboard noticeboard board flipchart sign notice poster plaque note letter
  page paper card postcard envelope parcel menu slide flyer form document ticket list calendar recipe
  invitation receipt pizarra tablón cartel letrero aviso placa nota carta página hoja papel tarjeta
  postal sobre menú folleto formulario documento billete lista calendario invitación recibo
backdrops: [dining table, bed, couch, chair, bench, potted plant, sink, toilet]
