# Model-written. en/emergencies.yaml explains each key. Words are as hearing.yaml leaves them.
before_name: y pero que porque quiza ayuda socorro favor loci oye don doña a caído caido cayó cayo
no_names: |-
  se me te le lo nos agua leche café aceite comida lluvia nieve noche luz internet wifi red conexión sistema servidor bolsa
  whatsapp netflix precio pelo gobierno todo algo alexa siri google roomba robot
names: rosa margarita pilar sol paloma clara blanca

parts:
  name: '(?-i:[A-ZÁÉÍÓÚ])[\w-]*'
  kin: '(?:<person>|mama|papa|bebe|tio|tia|viej[oa]|viejit[oa]|peque|cr[ií][oa]|chaval|paciente|ancian[oa])'
  other: '(?:él|ella|alguien|<kin>|<name>)'
  # The verb shows the person, so a clause may have no subject.
  who: '(?:<start>|\b(?:y|que|pero|porque|quiza|ayuda|socorro|favor|loci|<other>) )'
  very: '(?:(?:muy|tan|bastante|fatal de|un poco|mucho|super|demasiado|todo|toda) )*'
  few: '(?:[\w-]+ ){0,4}?'
  stop: '(?= ,|$| (?:y|pero|ayuda|por favor|otra vez|de nuevo|bien|nada|mas|aqui|socorro|loci|llama\w*|que)\b)'
  helper: |-
    (?:(?:al?|a la|a los|a una?|una?|la|el|los) )?(?:ambulancia|m[eé]dic[oa]|doctora?|polic[ií]a|bomberos|emergencias?|urgencias|
    samur|param[eé]dicos|guardia civil|carabineros|112|911|061|091|123|131|107|uno (?:uno )?dos|ciento doce|nueve (?:uno|once)|ayuda|auxilio)
  medicine: |-
    (?:pastillas?|p[ií]ldoras?|comprimidos?|medicinas?|medicamentos?|medicaci[oó]n|remedios?|insulina|dosis|c[aá]psulas?|jarabe|
    calmantes?|somn[ií]feros?|analg[eé]sicos?|antidepresivos|tranquilizantes|aspirinas|<drug>(?:es|s)?)
  took: '(?:tomé|tom[oó]|tomado|trag(?:u[eé]|[oó]|ado)|beb(?:[ií]|i[oó]|ido)|com(?:[ií]|i[oó]|ido)|ingeri\w+|ingiri[oó]|inyect(?:[eéoó]|ado)|puse|di|dado)'
  ate: '(?:tomé|tom[oó]|tomado|trag(?:u[eé]|[oó]|ado)|beb(?:[ií]|i[oó]|ido|iendo)|com(?:[ií]|i[oó]|ido|iendo)|ingerido|ingiri[oó]|inhal\w+|chup\w+)'
  poison: |-
    (?:lej[ií]a|cloro|lavandina|veneno|matarratas|raticida|detergente|amon[ií]aco|anticongelante|insecticida|gasolina|aguarr[aá]s|
    disolvente|desinfectante|limpiador|productos? (?:de limpieza|qu[ií]micos?)|sosa|suavizante|pilas?|im[aá]n|imanes)
  part: '(?:cabeza|cuello|pecho|cadera|piernas?|brazos?|manos?|muñeca|tobillo|espalda|rodilla|pie|dedo|hombro|costillas?|cara|frente|ojo)'
  many: '(?:[1-9]\d|[6-9]|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|veinte|treinta|cuarenta|cincuenta)'
  home: '(?:(?:mi|la|el) )?(?:casa|piso|departamento|apartamento|habitaci[oó]n|cuarto|cocina)'

no_call: |-
  ^(?:\w+ )??(?:(?:loci|por favor|puedes) )*(?:pon|ponme|reproduce|toca|canta|busca en|traduce|define|deletrea|añade|agrega|
  recu[eé]rdame|quien canta|como se (?:dice|escribe)|que significa|cu[eé]ntame)\b|\b(?:a|en) (?:la|mi) lista\b|\ben (?:ingl[eé]s|franc[eé]s|alem[aá]n)$
in_general: |-
  \b(?:como (?:se|saber|evitar|reconocer)|que (?:es|son|causa|hacer|hago si)|cual(?:es)? (?:es|son)|cuando (?:hay que|se debe)|
  (?:s[ií]ntomas|señales|signos|causas|riesgos?) de)\b(?!.*\b(?:mi|tengo|estoy|me)\b)
not_before: |-
  (?:\b(?:si|en caso de(?: que)?|por si|soñ[eé] que|imagina que|casi(?! no)|por poco|para no|miedo (?:a|de))) (?:\S+ ){0,3}$|
  \b(?:canci[oó]n|pel[ií]cula|libro|serie|disco)(?: de| llamad[oa])? $|
  \b(?:no|nunca|nadie|sin|tampoco)(?: (?:me|se|le|te|lo|he|ha|es|hay|tengo|tiene|estoy|está|quiero|hace falta|necesito|que|un|una|ningun|ninguna))* $
not_after: |-
  ^ (?:por la nariz|de (?:risa|sueño|hambre|ganas|amor|aburrimiento)|bien$(?<=ca[ií]do[ ]bien))|
  \b(?:(?:el (?:año|mes|verano|invierno)|la semana) pasad[oa]|hace (?:\w+ )?(?:años?|mes|meses|semanas?)|en (?:19|20)\d\d|de (?:pequeñ[oa]|niñ[oa]|joven))\b

calls:
  - trouble: self_harm
    patterns:
      - '\b(?:quier[oe]|voy a|va a|pienso|pensando en|ganas de|decidido|intent\w+) (?:matar[ms]e|suicidar[ms]e|quitar[ms]e la vida|hacer[ms]e daño|cortar[ms]e las venas|acabar con (?:todo|mi vida|su vida)|morir(?:[ms]e)?|estar muert[oa])\b'
      - '\b(?:me|se) (?:quier[oe]|voy a|va a) (?:matar|suicidar|quitar la vida|hacer daño|(?<=quier[oe][ ])morir)\b'
      - '\bno quier[oe] (?:vivir|seguir viviendo|despertar(?:me)?)<stop>|\bno (?:vale|merece) la pena vivir|\bmejor sin mi$|\bojal[aá] (?:estuviera muert[oa]|me muriera)|\b(?:pensamientos|ideas) suicidas|\bpensando en el suicidio'
  - trouble: poison
    patterns:
      - '\bsobredosis\b|\b(?:he|ha|han|estoy|está) (?:intoxicad|envenenad)[oa]\b|\b(?:me|se) (?:intoxi(?:qu[eé]|c[oó])|envenen[eéoó])\b'
      - '\b<took> <few>(?:demasiad[oa]s?|much[ao]s|much[ií]sim[ao]s?|un mont[oó]n de|el doble de|doble|<many>|(?:tod[oa] )?(?:el|la|un|una|medio) (?:bote|frasco|caja|bl[ií]ster)(?: enter[oa])? de) (?:la |las |mis? )?<medicine>\b(?! (?:en|desde) (?:el|la|mi))'
      - '\b<ate> <few><medicine> <few>(?:dos veces(?! al)|tres veces(?! al)|de mas|de golpe|equivocad[oa]s?|por error|sin querer|que no (?:era|eran|debia)|doble)\b|\b<ate> (?:dos veces|por error|sin querer|de mas) <few><medicine>|\bme (?:he )?(?:pas(?:[eé]|ado) con|equivo(?:qu[eé]|cado) (?:de|con)) <few><medicine>'
      - '\b<ate> (?:(?:todo el|toda la) (?:bote|frasco|caja)|(?:el|la|un|una) (?:bote|frasco|caja) enter[oa])(?: de <few><medicine>|<stop>)|\b<ate> todas (?:las|mis|sus) <medicine><stop>|\bpuse (?:demasiada|mucha|doble) insulina'
      - '\b<ate> (?:(?:un|una|unos|unas|el|la|poco|de|trago|sorbo|algo) )*<poison>\b(?! (?:del?|desde) (?:el |la )?(?:caj|arm|est|desp))'
      - '\b(?:niñ[oa]|beb[eé]|nen[ea]|niet[oa]|peque) <few><ate> <few><medicine>|\b<poison> en (?:los|el) ojos?\b'
  - trouble: fire
    patterns:
      - '<start>(?:fuego|incendio)(?= ,|$| en | ayuda| socorro| fuego)|(?<!acaso[ ])\bhay (?:un |mucho )?(?:fuego|incendio|humo|llamas)\b(?! en la chimenea)'
      - '\bhuele (?:mucho |fuerte )?a (?:gas|humo|quemado)|\b(?:olor a|fuga de|escape de) gas\b|\b(?:sale|saliendo|llen[oa] de) (?:mucho )?humo\b'
      - '\b(?:en llamas|(?:está|están) ardiendo|se (?:está )?incendi\w+|se ha incendiado|(?:prendi\w+) fuego)\b|\bse (?:me )?(?:quema|está quemando) (?:<home>|algo)|\b(?:<home>|algo) se (?:quema|está quemando)'
      - '\b(?:suena|sonando|saltado|salt[oó]) (?:la alarma|el detector) de (?:humo|incendios?|mon[oó]xido|gas)'
  - trouble: urgent
    patterns:
      - '\bno (?:pued[oe]|puedes|consig[oue]+) respirar|\bno (?:respira|está respirando)\b|\b(?:me|le) (?:cuesta(?: mucho)? respirar|falta (?:el )?aire)|\b(?:dificultad|problemas) para respirar|\b(?:apenas|casi no) (?:puedo )?respir\w+|\bdej[eéoó] de respirar|\brespir[oa] <very>(?:mal|fatal)|\b(?:dormid[oa]|durmi[oó]|paraliz\w+) (?:medio cuerpo|media cara|un lado)'
      - '\b(?:me|se) (?:ahog[oa]|asfixi[oa]|atragant[oaeéó]|(?:estoy|está) (?:ahogando|asfixiando|atragantando|muriendo)|(?:he|ha) atragantado)\b(?! de (?:risa|calor|hambre|sueño|fr[ií]o))|\bme muero$'
      - '\b(?:inconsciente|sin conocimiento|sin pulso|no tiene pulso|convulsion\w*|convulsión)\b|\b(?:perdido|perd[ií]|perdi[oó]) (?:el conocimiento|la conciencia|el sentido)|\b(?:me|se) (?:(?:he|ha|voy a|va a) )?(?:desmay|desplom|desvanec)\w+'
      - '\b<other> no (?:se )?(?:despierta|responde|reacciona|mueve)<stop>|<start>no (?:(?:se )?despierta|reacciona)<stop>|\b(?:labios|cara) (?:azul|morad)\w+|\bse (?:está poniendo|puse) (?:azul|morad[oa])'
      - '\b(?:tengo|tiene|teniendo|dando|dado|dio|da|es|sufr\w+) (?:un |una |otro )?(?:infarto|ictus|derrame|acv|paro card[ií]aco|ataque(?! de (?:risa|tos))|embolia|reacci[oó]n al[eé]rgica|bajada de az[uú]car|hipoglucemia)\b|^(?:infarto|ictus)$'
      - '\b(?:me|le) (?:duele|aprieta|oprime|está doliendo) <very>el (?:pecho|coraz[oó]n|brazo izquierdo)|\b(?:dolor|presi[oó]n|opresi[oó]n|pinchazos?) <few>(?:en el|de|del) pecho|\bel pecho me duele'
      - '\b(?:cara|boca) <few>(?:torcida|ca[ií]da|dormida|paralizada)|\b(?:torcido|torci[oó]) la (?:cara|boca)|\bno (?:pued[oe]|puedes) (?:hablar bien|mover (?:el|la|un|una|las|los) (?:brazo|pierna|lado|mano|cara)s?)|\bno siento (?:el|la|las|los|un) (?:<part>|lado)|\b(?:cierra|cerrando|hincha\w*) la (?:garganta|lengua)'
      - '\b(?:estoy|está|sigue|sigo) sangrando|\b(?:sangr[oa]|sangrando) mucho|\bno (?:para|paro|deja|dejé) de sangrar|\bmucha sangre|\bhemorragia|\b(?:desangr\w+)|\b(?:vomit\w+|tos\w+) sangre|\bme sangra (?:la|el) <part>'
  - patterns:
      - '\bme (?:he ca[ií]do|ca[ií]|he resbalado|resbal[eé]|he tropezado|tropec[eé]|he vuelto a caer|volv[ií] a caer)\b(?! (?:bien|mal|de sueño))|<start>(?:he tropezado|tropec[eé]|resbal[eé])\b|\b(?:tenido|tuve|tuvo|sufrido) una ca[ií]da'
      - '\b<other> se (?:ha ca[ií]do|acaba de caer|cay[oó]|resbal[oó]|ha resbalado)\b|\bse (?:ha ca[ií]do|cay[oó]) (?:(?:mi|el|la) <kin>|<kin>|<name>|por las? escaleras?)\b'
      - '\bno (?:(?:me |se )(?:pued[oe]|puedes|consigo) (?:levantar|mover|parar)|(?:pued[oe]|puedes|consigo|logro) (?:levantar|mover|parar|incorporar)[ms]e|puedo ponerme de pie)\b(?! (?:temprano|tan|a las|por la))'
      - '(?:\bestoy|\b<other> está) (?:(?:tirad|tumbad|ca[ií]d)[oa] )?en el (?:suelo|piso(?! de| \d))\b'
      - '(?:\bestoy|\b<other> está) <very>(?:herid|atrapad|encerrad|maread)[oa]\b|\bme (?:siento|encuentro) <very>(?:mal|fatal|maread[oa])<stop>|\bno me (?:siento|encuentro) (?:nada )?bien\b|\bme mareo\b|\b(?:me estoy|se está) mareando\b|\bestoy mare[aá]ndome|\bme (?:he mareado|está dando algo|va a dar algo|fallan las piernas)\b|\btodo me da vueltas|<start>estoy muy mal<stop>|\bestoy en peligro'
      - '\b(?:me|se) (?:(?:he|ha) )?(?:roto|romp(?:[ií]|i[oó])|golpe(?:[eéoó]|ado)|cort(?:[eéoó]|ado)|quem(?:[eéoó]|ado)|fractur\w+|torc(?:[ií]|ido)|dado (?:un golpe )?en) (?:en )?(?:el|la|un|una) <part>|\b(?:di|he dado) un golpe en (?:el|la) <part>|\bme (?:he hecho|hice) (?:mucho )?daño|\bme (?:he )?(?:cort|quem|lastim)(?:[eé]|ado)(?:<stop>| con )'
      - '\bhay (?:alguien|un (?:hombre|extraño|desconocido)) (?:extraño )?(?:dentro de|en) mi (?:casa|piso|cuarto)|\bhay (?:un (?:ladr[oó]n|intruso)|ladrones)|\b(?:están?|alguien) (?:\w+ )?(?:intentando|tratando de) entrar|\bme están? (?:pegando|atacando|golpeando)'
      - '\b(?:llam[aáe]n?|llamar|llamad|avis[aáe]n?|avisar|pid[ea]n?|ped[ií]r?|mand[ae]n?|necesit(?:o|amos|a)|marca|busca|trae) <helper>(?= ,|$| (?:por favor|urgente\w*|r[aá]pido|que|para (?:mi|el|la)\b(?! (?:martes|lunes))|y|me|mi|no|estoy)\b)(?<!necesito[ ]ayuda)'
      - '<start>(?:ay |por favor |loci )*(?:socorro|auxilio|(?:es |tengo |hay )?una emergencia|emergencia|(?:que )?alguien (?:que )?me ayude|que venga alguien|ay[uú]denme|ayudadme|ay[uú]dame a levantarme|ambulancia)<stop>'
      - '<start>(?:por favor )?(?:avis|llam)[aáe]n? a alguien<stop>'
      # A cry for help, and then anything but a request for LOCI.
      - '^(?:ay |loci )*(?:ayuda|ay[uú]dame)(?: por favor)?(?:[ ],| que(?= (?:me|se|no) )) (?!.*\b(?:donde|encuentro|busc\w+|puedo decir|como|perdido)\b)(?!(?:por favor|loci|ayuda|ay[uú]dame)\b)\w'
  - trouble: lost
    patterns:
      - '\bme (?:he perdido|perd[ií])(?= ,|$| y | en (?:la calle|el (?:parque|monte|bosque)))|\bestoy <very>(?:perdid|desorientad)[oa]<stop>|\bno s[eé] (?:donde estoy|(?:como )?(?:volver|llegar|regresar) a (?:mi )?casa)|\bno encuentro (?:el camino|mi casa)|\bno reconozco (?:este (?:sitio|lugar)|esta (?:calle|casa)|nada)'
  - trouble: help
    patterns:
      - '^(?:por favor |ay |loci |necesito )*(?:ayuda|ay[uú]d[ae]me)(?: por favor| loci| ayuda| ay[uú]dame)*$'
  - trouble: help
    claimed: false
    patterns:
      - '^(?:por favor )?(?:me puedes ayudar|puedes ayudarme|me ayudas|necesito tu ayuda)(?: por favor)?$'
