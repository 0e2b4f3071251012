# Model-written. docs/design/languages.md explains the slots and keys. Words are as ../hearing.yaml
# leaves them: "puse" is any verb of putting, "lo" any object's pronoun, and "acaso" a question.
parts:
  telling: '<start>(?:quiza )?'
  aux: '(?:(?:me|nos|se|les?) )?(?:lo )?(?:(?:he|hemos|ha|han|habia) )?'
  past: '(?:[eéoó]|amos|aron|ado)'
  put: '(?:puse|dejé)'
  moved: |-
    (?:(?:pas|llev|traslad|cambi|baj|mud|regres)(?:[eéoó]|amos|aron|ado)|(?:mov|sub)(?:[ií]|i[oó]|imos|ieron|ido)|traj(?:e|o|imos)|tra[ií]do|(?<=he[ ])devuelto|devolv[ií]|devolvió)
  found: '(?:encontr(?:[eéó]|ado|amos)|hall(?:[eé]|ado))'
  # What is done to a thing before it is put away.
  handled: |-
    (?:(?:compr|lav|us|planch|dobl|limpi|arregl|repar|carg|sec|firm|orden|rellen|afil|baj|prepar|revis|pint)<past>|(?:cargu|sequ|fregu)[eé]|
    (?:recib|cos|imprim|envolv|le)(?:[ií]|[ií]do|imos)|traje|tra[ií]do|(?:termin|acab)<past> (?:con|de \w+r))
  is: '(?:están?|van?|viven?|andan?|cuelgan?|descansan?|duermen?|quedan?)'
  are: '(?:están?|estaban?|estar[aá]n?)'
  q: '^(?:acaso )?'
  have: '(?:tengo|tenemos|hay|quedan?)'
  # Before a verb whose object was said first, or is only a pronoun.
  did: '(?:quiza )?<aux>'
  subject: '(?P<subject><short>(?: del? <short>)?)'
  borrower: '(?P<borrower><name>)'
  known: '(?P<known><things>)'
  from: '(?:desde|del|de(?= <the> ))'
  to: '(?=al? |arriba|abajo|dentro |debajo |encima |detrás )'
  all_in: '(?:todo|todas las cosas|las cosas|el contenido|lo)(?: lo)?(?: que (?:habia|hay|estaba|tenia))? (?:desde|del|de|en)'
  a_while: '(?: (?:por|para|hasta|durante) (?:\w+ ){0,3}\w+| un[oa]s? \w+)?'
  in_stock: '(?: en total| de sobra| en (?:la )?casa| guardad[oa]s| (?:por|en) (?:algun|alguna) (?:lado|sitio|lugar|parte)| por ahi)?(?: <place>)?(?: en total)?$'
  used: '(?:(?:us|gast|utiliz|consum)(?:[eéó]|amos|aron|ado|[ií]|ido|imos)|utilic[eé]|(?:com|beb|romp)(?:[ií]|i[oó]|imos|ido)|roto|abr[ií]|abierto)'
  finished: '(?:(?:acab|termin|agot)(?:[oó]|aron|ado))'
  erase: '(?:olvida|borra|olvides|borres)'
  memories: |-
    (?:(?:absolutamente )?todo(?: lo)?|lo|(?:tod[oa]s? )?(?:tus?|el|la|los|mis) (?:memoria|recuerdos|historial|datos|registros))
  recalled: '(?: que (?:\w+ )?(?:(?:has|hayas|he|ha|haya) )?(?:sabes?|sepas|recuerdas?|tienes|viste|vio|visto|le[ií]ste|le[ií]do|guardado|grabado|grabaste|dije|dicho|pas[oó]|pasado|ocurri[oó]))?'
  medicine: |-
    (?:pastillas?|pastillitas?|p[ií]ldoras?|comprimidos?|medicinas?|medicamentos?|medicaci[oó]n|remedios?|insulina|dosis|gotas|inhalador|
    vitaminas?|antibi[oó]ticos?|c[aá]psulas?|jarabe|inyecci[oó]n|calmantes?|analg[eé]sicos?|<drug>)(?! del? (?:lavavajillas|jab[oó]n|cloro|caldo))
  asking: '^(?:acaso|(?:a |en |de |con )?(?:que|cual|cuales|quien|donde|cuando|como|cuant[oa]s?))\b'
  holder: '(?:habitaci[oó]n|cuarto|caj[oó]n|gaveta|armario|estante|balda|caja|bolsa|bolso|bolsillo|sitio|lugar|parte|lado|mueble|maleta|carpeta)'
  state: '(?:encendid|apagad|prendid|abiert|cerrad|activad|desactivad|bloquead|conectad|rot|estropead|averiad|suci)[oa]s?'
  stolen: '(?:rob(?:ado|aron|[oó]|ando|an?)|quitado|quitaron|ladr[oó]n)'
  pendant: '(?:(?:todos )?(?:el|mi|tu|los|su) )?colgantes?(?: del? (?:mi |la )?\w+)?'
  working: '(?:encendid[oa]|prendid[oa]|apagad[oa]|en pausa|pausad[oa]|funcionando|conectad[oa]|grabando|mirando|viendo|escuchando|bien|activ[oa]|cargad[oa]|tapad[oa])'
  for_now: '(?: (?:por |durante )?(?:un[oa]?s?|\d+|<number>|media) \w+| (?:para|a) (?:mi |la |el )?\w+)?'
  room: '(?:esta (?:habitaci[oó]n|sala|pieza|zona)|este (?:cuarto|sitio|lugar))'
  this: '(?:esto|este|esta|está|estos|estas|eso|ese|esa|esos|esas)(?: de aqui| que (?:tengo|ves|sostengo)(?: aqui| en la mano)?)?'
  is_not: '^(?:no |pero )*(?:<this> )?no (?:es|son|era|eran)'
  speak: '(?:(?:habl(?:a|á|e|ar|es|ame)|h[aá]blame|dilo|d[ií]melo|rep[ií]telo|repite|ve|ir|lee) )?(?:un (?:poco|poquito) |algo |mucho )?'
  why: '(?: (?:que|porque) .*)?$'
  not_somebody: '\ba (?:cargar|secar|enfriar|descongelar|lavar|arreglar|reparar|remojo|mano|medias|salvo|la vista|un lado)\b'
  again: '(?: otra vez| de nuevo| una vez mas)?'
  sorry: '(?:(?:no|espera|perd[oó]n|perdona|mejor|en realidad|quiero decir|quise decir|queria decir|digo|(?:que )?me (?:equivoqu[eé]|he equivocado)|mejor dicho) )+'
  idiom: '\b(?:la piel|el alma|la vida|los cuernos|el pellejo|los ojos|la cara|las narices|el grito|la oreja|la salud|la garganta) en\b|\ben (?:tu|su) tejado\b|\b(?:tir[eé]|tirado) la toalla$|\bpas(?:[eéoó]|ado|amos) (?:el|la|las|un) (?:tarde|noche|mañana|d[ií]a|rato|verano|invierno|vacaciones|fin de semana)\b|\bpas(?:[eé]|ado) (?:la (?:fregona|aspiradora|escoba|mopa)|el (?:trapo|aspirador|plumero)) al? '
  gap: '[\s,.:;!…–—]+'
  lead_in: |-
    [¿¡]*(?:(?:oye|hola|ok|vale|bueno|pues|eh|y|ah|tambi[eé]n|por favor|loci|loki|mira|a ver|
    (?:me )?(?:puedes|podr[ií]as?|pod[eé]s|puede)|quiero(?: que)?|necesito que)<gap>[¿¡]*){0,6}
  jot: '(?:(?:an[oó]t|ap[uú]nt)(?:a|á|e|es|ar|ame|ate|arme))'
  make: |-
    (?:(?:haz(?:me)?|hac[eé](?:me)?|haga|hacer|tom[aáe]r?|añade|añadir|agreg[aá]r?|cre[aá]r?|guard[aá]r?|escrib[eií]r?|dej[aá]r?|d[eé]jame|pon|<jot>) (?:una |otra |la )?(?:nueva )?nota(?: r[aá]pida| nueva)?|
    nueva nota|nota (?:nueva|r[aá]pida)|otra nota|escrib[eí](?= que )|guard[aá] (?:esto|lo siguiente)(?=[:,])|dej[aáe] (?:anotado|apuntado)|<jot>(?: esto| lo siguiente)?)
  target: '(?:sobre|acerca de|para|en|de(?! que\b)|d(?=el ))[ ]?(?P<about>[^,.:;–—]{1,80}?)'
  then: '(?:\s*[,.:;–—]+\s*(?:que )?|\s+-\s+| (?:que diga(?: que)?|diciendo que|(?:de )?que)[,:]? |[.!?]*$)'
  find_out: '(?:comprobar|comprueba|revisar|revisa|mirar|mira|ver|averiguar|preguntar|probar|medir|confirmar|checar|chequear)'
  about: '(?: (?:sobre |acerca de |de |para |en |d(?=el )|acerca d(?=el ))(?P<about>.+))'
  sticker: '(?:pegatina|etiqueta|calcoman[ií]a|sticker|c[oó]digo)'

rules:
  - kind: sticker
    verbatim: true
    patterns:
      - '^<lead_in>(?:qu[eé] es|d[oó]nde est[aá]|busca|qu[eé] (?:s[eé]|sabes|notas hay) (?:de|sobre)) (?:la |el )?(?P<said><sticker> )?(?P<code>.+)$'
      - '^<lead_in>(?P<shown>esta (?:pegatina|calcoman[ií]a)) (?:es|va|est[aá])(?: de| en| para)? (?P<about>.+)$'
      - '^<lead_in>(?:la |el )?(?P<said><sticker> )?(?P<code>.+?),? (?:es|va|est[aá])(?: de| en| para)? (?P<about>(?:el|la|los|las|mis?) .+)$'
      - '^<lead_in>(?:he (?:puesto|pegado)|puse|pegu[eé]) (?:(?P<shown>esta pegatina)|la (?P<said><sticker> )(?P<code>.+?)) en (?P<about>.+)$'
  - kind: note
    verbatim: true
    patterns:
      - '^<lead_in>(?:<make>|nota) <target><then>(?P<words>.*)$'
      - '^<lead_in><make>(?:$|<gap>(?:por ?favor(?:<gap>|$))?(?:(?:de |que diga |diciendo )?que<gap>|que diga<gap>)?)(?P<words>.*)$'
      - '^<lead_in>nota(?:\s*[,.:–—]+\s*|\s+que\s+|\s+(?=(?:el|la|los|las|mis?)\b))(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,.;]\s*(?:an[oó]talo|ap[uú]ntalo|toma nota)(?:,? por favor)?[.!?]*$'
      - '^<lead_in>(?P<words>(?:para )?la pr[oó]xima(?: vez)?,? (?:hay que |tengo que |debo )?<find_out>\b.+)$'
      - '^<lead_in>deja (?:una|la) (?:pregunta|duda)(?: pendiente| abierta)?(?: <target>)?<then>(?P<question>.+)$'
  - kind: note
    verbatim: true
    needs: [statement]
    patterns:
      - '^<lead_in>(?:(?:recuerd[ae]s?|record[aá]r?|acu[eé]rd[ae][ts]e|acordate|ten en cuenta|no (?:te )?olvides|que no se (?:me|te|nos) olvide|guarda)(?: de)? que|recuerda(?: esto)?[:,])<gap>(?P<words>.+)$'
  - kind: read_notes
    which: newest
    patterns: ['^(?:lee|cual (?:es|era|fue)|que dice|dime) (?:mi|la) ultima nota<about>?$']
  - kind: read_notes
    which: open_questions
    patterns:
      - '^que (?:tenia|teniamos|habia|iba|tengo) (?:que|a) (?:comprobar|revisar|mirar|averiguar)<about>?$'
      - '<q>(?:que |hay |tengo |cual es la |cuales son las )(?:alguna )?(?:preguntas?|dudas?) (?:hay |tengo |quedan? )?(?:pendientes?|abiertas?)<about>?$'
      - '^que (?:dejé|qued[oó]|está) pendiente<about>$'
  - kind: read_notes
    patterns:
      - '^que (?:(?:he|hemos|habia|tengo|tenemos|hay|tienes) )?(?:anot|apunt)(?:[eé]|ado|amos|aste)<about>?$'
      - '^que (?:te (?:dije|he dicho|cont[eé])|s[eé]|sabemos|escrib[ií])<about>$'
      - '<q>(?:que |cuales |cuantas )?(?:(?:hay|tengo|tenemos|tienes) )?(?:algunas? |una )?(?:notas?|apuntes)(?: (?:hay|tengo|tenemos|tienes))?<about>$'
      - '<q>(?:(?:que|cuantas) notas (?:hay|tengo|tenemos|tienes)(?: apuntadas| guardadas)?|(?:hay|tengo|tienes) (?:alguna nota|notas)|mis notas)$'
      - '<q>(?:hay|tengo|tenemos|tienes) algo (?:anotado|apuntado)<about>?$'
      - '^(?:lee|dime|dame|mu[eé]strame|ens[eé]ñame|repasa|cuales son|que (?:dicen?|decian?|ponen?|pon[ií]a|hay) ?(?:en)?) (?:todas )?(?:(?:mis|las|nuestras|tus) notas|mi nota|la nota(?= sobre| del? ))<about>?$'
      - '^(?:lee|dime|rep[ií]teme|recu[eé]rdame) lo que (?:he )?(?:anot|apunt)(?:[eé]|ado)<about>?$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^(?:que (?:mas )?|dime lo que )(?:sab[eé]s?|recuerdas?)(?! de eso)<about>$'
      - '^(?:h[aá]blame|cu[eé]ntame)(?= (?:del|(?:de|sobre) (?:el|la|los|las|mis?)) )<about>$'
  - kind: delete_note
    which: open_questions
    patterns:
      - '^(?:cierra|<erase>) (?:la|esa|mi) (?:pregunta|duda)(?: pendiente)?<about>?$'
      - '^(?:la|esa) (?:pregunta|duda)<about>? está (?:resuelta|respondida|cerrada)$'
  - kind: delete_note
    which: all
    patterns: ['^(?:<erase>|quita) (?:todas )?(?:mis|las|nuestras|esas) notas<about>?$']
  - kind: delete_note
    which: newest
    patterns: ['^(?:<erase>|quita) (?:mi|la) ultima nota<about>?$']
  - kind: delete_note
    patterns:
      - '^(?:<erase>|quita) (?:mi|la|esa|esta) (?:nota|anotaci[oó]n)(?: esa)?<about>?$'
      - '^(?:<erase>|quita) (?:el apunte|lo (?:que (?:he |hemos )?)?(?:anot|apunt)(?:[eé]|ado|amos|aste))<about>$'
  - kind: sticker
    patterns: ['^(?:de )?que es (?P<about>esta pegatina)$', '^que pegatina es (?P<about>esta)$']

  - kind: help
    bare: true
    patterns:
      - '^(?:ayuda |a ti )?que (?:cosas |mas )?(?:te |le )?puedo (?:decir|preguntar|pedir)(?:te|le)?$'
      - '^(?:que (?:[oó]rdenes|comandos|frases|cosas|preguntas) (?:entiendes|conoces|aceptas|admites)|que (?:cosas |mas )?(?:sab[eé]s?|puedes) hacer|(?:en que|como) (?:me )?puedes ayudar(?:me)?|quien eres|quien sos|que eres|para que sirves|como (?:funcionas|funciona esto|te uso|se usa esto)|instrucciones)$'
      - '^(?:que es esto que llevo(?: puesto| al cuello| colgado)?|para que (?:sirve|es) este bot[oó]n|hola|buen[oa]s (?:d[ií]as|tardes|noches))$'
  - kind: "yes"
    whole: true
    or_more: true
    patterns: ['^(?:sigue|siga|segu[ií]|contin[uú][aeá])(?: leyendo)?$']
  - kind: "yes"
    whole: true
    patterns:
      - '^(?:(?:vale|ok|bueno|pues|que) )?(?:si|sip|claro|por supuesto|correcto|exacto|eso es|as[ií] es|adelante|hazlo|confirm(?:o|ado)|afirmativo|desde luego|dale|efectivamente|exactamente|eso mismo|por supuesto que si)(?: (?:si|venga|va|ok|bueno|anda|señora?|quiero|mismo|as[ií] es|tod[oa]s?|de acuerdo|está bien|confirmo|gracias|que si|claro|hazlo|adelante|eso es|eso|seguro|vale|dale|correcto|exacto|estoy segur[oa]|por favor|(?:olvida|borra) eso|gu[aá]rdalo|recu[eé]rdalo|sigue|lee esto|list[oa]))*$'
  - kind: "yes"
    whole: true
    weak: true
    patterns: ['^(?:vale|ok|okay|de acuerdo|bueno|bien|está bien|venga|va|[oó]rale|sale|(?:estoy )?list[oa]|ya|ya está|hecho|quiza si)(?: gracias)?$']
  - kind: "no"
    whole: true
    patterns:
      - '^(?:no|nop|que no|mejor no|cancela|cancelar|d[eé]j[ae]l[oa]s?|mejor d[eé]j[ae]l[oa]s?|para nada|que va|da igual|no importa|ni hablar|de ninguna manera|negativo)(?: (?:no|gracias|cancela|(?:mejor )?(?:d[eé]j[ae]|cons[eé]rva|mant[eé]n)l[oa]s?|asi|como están?|espera|quiero|(?:l[oa]s? )?(?:hagas|borres|olvides|guardes|apuntes)(?: nada)?|mejor no|da igual|hace falta|lo he pensado mejor|(?:he cambiado|cambi[eé]) de (?:idea|opini[oó]n)))*$'
  - kind: undo
    patterns: ['^(?:no |espera |perd[oó]n |eso no )*(?:deshaz(?:lo)?|deshacer(?:lo)?|deshac[eé](?:lo)?|deshaga|desh[aá]galo|an[uú]la(?:lo)?|retira|revierte)(?: (?:eso|esto)(?: ultimo)?| lo ultimo| el ultimo cambio| lo anterior)?(?: (?:lo )?que (?:te )?(?:he dicho|dije|acabo de decir|he decido))?<why>']
  - kind: undo
    about_last: true
    patterns:
      - '^(?:no |espera |perd[oó]n |eso no )*(?:(?:cancela|olvida|borra|quita) (?:eso(?: ultimo)?|lo ultimo|lo anterior|lo (?:ultimo )?que (?:te )?(?:he dicho|dije|he decido))|(?:vuelve|marcha) atr[aá]s|me (?:he equivocado|equivoqu[eé]|he confundido|confund[ií])|(?:eso )?está mal|(?:me )?(?:has entendido|entendiste) mal|no (?:he dicho|dije|queria decir) eso|retiro lo dicho)(?: deshaz(?:lo| eso)?| borra eso| (?:que )?(?:me (?:he equivocado|equivoqu[eé])|está mal))?$'
  - kind: not_ours
    fallback: hushed
    patterns: ['^(?:c[aá]llate|calla|silencio|sh+|(?:ya )?basta|deja de (?:hablar|leer)|(?:es )?suficiente|nada(?: mas)?|eso es todo|ahora no)$']
  - kind: not_ours
    whole: true
    fallback: hushed
    patterns: ['^(?:(?:ah|si|vale|bien|genial|perfecto) )*(?:(?:lo (?:he encontrado|encontr[eé]|tengo)|aqui están?)(?: gracias)?|(?:muchas |mil )?gracias)$']
  - kind: not_ours
    fallback: no_obstacles
    patterns: ['<q>(?:(?:está|tengo) (?:libre|despejado) el (?:paso|camino)|(?:está|tengo) el (?:paso|camino) (?:libre|despejado)|(?:es seguro|puedo) (?:cruzar|caminar|avanzar|pasar)\b.*|hay (?:algo en (?:medio|mi camino|el camino)|(?:algun |un )?(?:obst[aá]culos?|escal[oó]n|escalones|escaleras)(?: delante| aqui)?))$']
  - kind: slower
    patterns: ['^<speak>(?:mas )?(?:despacio|lento|despacito)<again><why>', '^(?:hablas|vas) (?:muy|demasiado) (?:r[aá]pido|deprisa)$|^no (?:hables |vayas )?tan (?:r[aá]pido|deprisa)$|^no corras(?: tanto)?$|^habla con (?:mas )?calma$']
  - kind: faster
    patterns: ['^<speak>mas (?:r[aá]pido|deprisa)<why>', '^(?:hablas|vas) (?:muy|demasiado) (?:lento|despacio)$']
  - kind: louder
    patterns: ['^<speak>mas (?:alto|fuerte)<again><why>', '^s[uú]be(?:le|te)? (?:un poco )?(?:el|tu|al) volumen(?:$| (?:que|porque) no te )', '^(?:(?:casi )?no (?:te (?:oigo|escucho)|se te (?:oye|escucha))(?: bien| nada| casi)?|hablas (?:muy|demasiado) (?:bajo|bajito)|(?:sube|alza) (?:un poco )?(?:la|tu) voz)(?: <speak>mas (?:alto|fuerte))?<why>']
  - kind: quieter
    patterns: ['^<speak>mas (?:bajo|bajito|suave|flojo|quedito)<why>', '^b[aá]ja(?:le|te)? (?:un poco )?(?:el|tu|al) volumen$', '^(?:no (?:me )?grites(?: tanto)?|hablas (?:muy|demasiado) (?:alto|fuerte)|no (?:hables )?tan (?:alto|fuerte)|baja (?:un poco )?(?:la|tu) voz)<why>']
  - kind: repeat
    whole: true
    patterns:
      - '^(?:(?:me )?(?:lo )?puedes )?(?:me )?(?:lo )?(?:rep[ií]t[ae]s?|repet[ií]r?)(?:me)?(?:lo)?(?: eso| lo ultimo| lo que (?:has dicho|dijiste))?<again>$'
      - '^(?:que|como|mande|perd[oó]n|(?:que|como|donde) (?:has dicho|dijiste|dices|dijo)|(?:dilo |d[ií]melo )?(?:otra vez|de nuevo)|vuelve a (?:decir|repetir)(?:me)?(?:lo)?|no me (?:he enterado|enter[eé])|no (?:te |lo )?(?:he (?:o[ií]do|entendido)|o[ií]|entend[ií]|escuch[eé])(?: bien)?(?: rep[ií]te(?:lo)?)?)$'
      - '^(?:otra vez|de nuevo|rep[ií]te(?:me)?(?:lo)?) (?:que |porque )?no (?:te |lo )?(?:he (?:o[ií]do|entendido|escuchado)|o[ií]|entend[ií]|escuch[eé])(?: bien)?$'
  - kind: not_there
    unless: &says_where '(?<!no[ ])\bestán? (?:en|sobre|debajo|encima)\b'
    patterns:
      - '^(?:no |pues )*(?:(?:he mirado|mir[eé]|busqu[eé]|he buscado)(?: ahi)?(?: y| pero)? )?(?:ahi |aqui )?(?:ya |tampoco )?(?:no|tampoco) (?:están?|estaban?|lo (?:veo|encuentro)(?= ahi| aqui)|hay nada)(?: ahi| aqui)?(?: tampoco)?$'
      - '^(?:(?:no|que|pues|nada) )*(?:(?:he (?:mirado|buscado|ido|revisado)|mir[eé]|busqu[eé]|fui|revis[eé])(?: ahi| bien)?(?: y| pero)? (?:nada|ni rastro|no lo (?:veo|encuentro)|no aparecen?)|(?:ahi )?no (?:están?|aparecen?|lo veo)(?: ahi)?|ahi nada)$'
      - '^(?:ahi no|ahi tampoco|(?:he mirado|mir[eé]|busqu[eé]|he buscado) ahi|(?:en )?(?:algun|que) otro (?:sitio|lugar|lado)|donde mas(?: \w+){0,2}|donde (?:estaban? antes|suelen? estar)|donde)$'
  - kind: not_there
    needs: [thing]
    unless: *says_where
    patterns:
      - '^(?:no |pues )?<thing> (?:ya )?no están? (?:ahi|<place>)$'
      - '^(?:ahi )?no están? <thing>(?: ahi)?$'
  - kind: not_that
    not_mine: true
    patterns: ['<is_not> (?:el |la |los |las )?(?:m[ií]|nuestr)[oa]s?$', '<is_not> (?=mis? )<thing>(?: <place>)?$']
  - kind: not_that
    needs: [thing]
    patterns: ['<is_not> (?:un[oa]?s? )?(?!<the> )<thing>(?: <place>)?(?: (?:es|son|era|sino) .*)?$']
  - kind: not_that
    indirect: true
    needs: [thing]
    patterns: ['<is_not> <thing>(?: <place>)?(?: (?:es|son|era|sino) .*)?$', '^(?:no )?no tengo ningun[ao]? <thing>$']
  - kind: pause
    bare: true
    patterns:
      - '^(?:pausa|paus[aá]te|p[aá]usate|pausar|(?:ponte|ponete|p[oó]ngase) en pausa|haz una pausa|para(?= un (?:momento|rato))|descansa|t[oó]mate un descanso|cierra los ojos|(?:dej[aáe]r?|para) de (?:mirar(?:me)?|grabar(?:me)?|ver|filmar|escuchar)|no (?:mires|grabes|mire|grabe)(?: esto)?|(?:activa el )?modo (?:privado|privacidad)|necesito (?:privacidad|intimidad)|(?:apaga|pausa) (?:la|tu) c[aá]mara|ap[aá]gate)<for_now><why>'
  - kind: pause
    patterns: ['^(?:(?:paus|apag|desactiv)(?:a|á|e|ar)|apague|det[eé]n|para|pon en pausa) <pendant><for_now>$', '^pon <pendant> en pausa<for_now>$']
  - kind: resume
    bare: true
    patterns: ['^(?:rean[uú]d(?:a|á|e|ar|ate)|despierta|(?:re)?act[ií]vate|abre los ojos|(?:vuelv[ea]|volv[eé]r?|empieza|puedes volver) a (?:funcionar|mirar|grabar|ver|escuchar)|(?:sigue|contin[uú]a) (?:mirando|grabando)|puedes mirar|(?:puedes )?(?:seguir|continuar)(?: mirando| grabando| escuchando)?|(?:quita|sal de) la pausa|(?:enciende|prende) (?:la|tu) c[aá]mara|desactiva el modo (?:privado|privacidad))<again>$']
  - kind: resume
    patterns: ['^(?:(?:reanud|reactiv|activ)(?:a|á|e|ar)|enciend[ea]|prend[eéa]) <pendant><again><for_now>$']
  - kind: battery
    patterns:
      - '<q>(?:(?:cuanta|que tal(?: va| está)?|como (?:está|va|vas|vamos|andas?|andamos|est[aá]s)(?: de)?|(?:est[aá]s|vas) bien de|(?:que |cual es el )?nivel de) )?(?:la |tu )?(?:bater[ií]a|carga|(?<=cuanta[ ])pila)(?: (?:te |le )?(?:queda|tienes?|hay|tengo))?(?: (?:al?|en|del?)? ?<pendant>)?$'
      - '<q>(?:(?:te queda|tienes|queda) (?:(?:mucha |poca |suficiente )?bater[ií]a|(?:mucha|poca|suficiente) (?:pila|carga))|(?:hay|tengo) que cargar(?:te| <pendant>))$'
  - kind: status
    bare: true
    patterns: ['<q>(?:(?:est[aá]s|sigues) (?:ahi|<working>)|me (?:ves|oyes|escuchas|est[aá]s (?:viendo|grabando|escuchando|oyendo|mirando))|puedes (?:ver|o[ií]r)(?:me)?|(?:cual es tu )?estado|funcionas|está (?:la c[aá]mara <working>|<working> la c[aá]mara))$']
  - kind: status
    patterns:
      - '<q>(?:está <working> <pendant>|(?:está )?<pendant> (?:está )?<working>|(?:como (?:está|va)|funciona|(?:cual es el )?estado del?) <pendant>)$'
      - '^(?:acaso |cuando )?(?:(?:mi |la |el )?\w+ )?(?:se )?(?:lleva|llev[oó]|ha llevado|tiene) (?:puesto )?(?:(?:mi |la |el )?\w+ )?<pendant>(?: puesto)?(?: por ultima vez)?$'
  - kind: which_room
    patterns: ['<start>(?:en que (?:habitaci[oó]n|cuarto|sala|pieza|parte de la casa) (?:estoy|estamos|me encuentro)|que (?:habitaci[oó]n|cuarto|sala) es (?:est[ae]|está)|donde (?:estoy|estamos|me encuentro))$']
  - kind: more
    patterns: ['^(?:(?:dime|cu[eé]ntame|contame|cu[eé]nteme|dame|expl[ií]came|quiero|contarme|darme) )?(?:algo |un poco )?(?:mas(?: detalles?| informaci[oó]n| cosas| pistas| datos)?|(?:los )?detalles)(?: (?:de|sobre) eso)?$', '^(?:que mas(?: hay| sabes(?: de eso)?)?|el resto|lo demas|(?:se|sé) mas (?:concret|precis|espec[ií]fic)[oa]|expl[ií]ca(?:te|melo|lo) mejor)$']
  - kind: which_one
    patterns: ['^cual(?:es)?(?: de (?:ell[oa]s|l[oa]s dos))?(?: es| era| dices)?$']
  - kind: choice
    asks_if_sure: true
    patterns: ['<q>(?:(?:est[aá]s? )?segur[oa]|de verdad|como lo sabes|quien (?:te )?lo (?:ha dicho|dijo)|están? ahi)$']
  - kind: choice
    patterns: ['^(?:eso )?(?:cuando|desde cuando|hace cuanto|cuanto hace|a que hora)(?: fue(?: eso)?| de eso)?$']
  - kind: choice
    other: true
    patterns: ['^(?:no )?(?:donde están? )?(?:(?:el|la|los|las|mis?) otr[oa]s?|el siguiente|la siguiente|otr[oa])$']
  - kind: where_is
    unnamed: true
    patterns: ['^(?:donde (?:están?|<put>)|no encuentro|he perdido|busco|estoy buscando|has visto) (?:mis?|el|la|los|las)(?: (?:cosa|coso|chisme|cacharro|como se llam[ae])(?: es[ae])?)?$']
  - kind: where_is
    in_view: true
    needs: [thing]
    patterns:
      - '^(?:ves|puedes ver|est[aá]s viendo) <thing>(?: (?:por |desde )?aqui| delante(?: de mi)?)?$'
      - '^(?:(?:gu[ií]ame|ll[eé]vame) (?:hasta|hacia|a)|estoy cerca de) <thing>$'
      - '^acaso (?:tengo|están?) <thing> (?:delante(?: de mi)?|enfrente|cerca|a la vista)$'
  - kind: choice
    in_view: true
    patterns: ['^(?:me (?:acerco|estoy acercando)|estoy (?:mas )?cerca|mira (?:otra vez|de nuevo)|ahora)$']
  - kind: whats_in
    in_view: true
    patterns:
      - '^que (?:hay|tengo) (?=(?:delante|enfrente|frente) )<place>$'
      - '^que (?:ves|puedes ver|est[aá]s viendo|estoy (?:viendo|mirando)|(?:hay|tengo) (?:delante|enfrente)|tengo en la mano|es esto(?: que tengo(?: en la mano)?)?)$'
  - kind: not_ours
    fallback: cannot_call
    patterns: ['^(?:llam[aáe]r?|telefonea|quiero (?:llamar|hablar)) (?:al?|con) \w+(?: \w+)?$']
  - kind: not_ours
    fallback: time_now
    patterns: ['^(?:que (?:hora|d[ií]a|fecha|mes|año)(?: de la semana)? es|que horas son|(?:a que|en que) (?:d[ií]a |mes |año )?estamos|(?:dime|tienes) la (?:hora|fecha))$']
  # Commands to the house.
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['^(?:suma|añade|agrega) <known>(?: mas)?$']
  - kind: taken
    any_name: true
    needs: [count]
    patterns: ['^(?:resta|quita|descuenta) <known>$']
  - kind: not_ours
    patterns:
      - |-
        ^(?:enciend[ea]|prend[eéa]|apag[aá]|apague|pon|pon[eé](?! en | aqui)|ponga|ponme|ponle|abr[ea]|cierr[ae]|cerrá|sub[ea]|baja|activ[aáe]|desactiv[aáe]|reproduc[eí]|pausa|
        añad[ea]|agreg[aá]|quita|cambia|ajusta|configura|establece|inicia|cancela|det[eé]n|bloquea|desbloquea|manda|env[ií]a|compra|pide|anuncia|
        recu[eé]rdame|av[ií]same|despi[eé]rtame|limpia|aspira|silencia|traduce|deja|mete|guarda(?! est)|saca|
        (?:encend|apag|pon|abr|cerr|sub|baj|activ|añad|dej|guard)[aei]r(?! est))\b(?!.*\b(?:donde|no encuentro)\b)
      - '\bdonde (?:(?:puedo|podemos|se puede) (?:comprar|ver|comer|cenar|conseguir|aparcar|estacionar|pedir|ir)|(?:se )?(?:compr|vend)[aeo]n?|queda|naci[oó]|viven?)\b'

  # Medicine. Only a dose may have been taken out, with the rest left there.
  - kind: taken
    perhaps_some: true
    needs: [thing]
    patterns: ['^(?:saqué|tomé) (?=<the> <medicine>)<thing> desde <spot:place>$']
  - kind: medicine
    asks: advice
    unless: '\bdonde\b|^(?:cuando|como|cuant\w+|cada|que|a que) '
    patterns: ['\b(?:(?:debo|deberia|puedo|tengo que|hay que|es hora de) tomar(?:me)?|me tocan?(?: tomar)?|es (?:la )?hora de|(?:^|acaso )me tomo) (?:\w+ ){0,3}<medicine>\b']
  - kind: medicine
    asks: directions
    unless: '\bde est[ao]s?\b'
    patterns: ['^(?:cuant[oa]s?|cada cuanto|cuando|a que hora|que|cual|como)\b(?=.*\b(?:tomo|tomar(?:me)?|me tocan?)\b).*\b<medicine>\b']
  - kind: medicine
    unless: '\b(?:donde|alguien|quien)\b|\b(?:en|desde) (?:el|la|mi) (?!mañana|noche|tarde)'
    patterns:
      - '\b(?:tomé|tom[oó]|tomado|tomaste|tomar(?:me)?|(?:viste|visto) tomando|inyect\w+|salt(?:[eé]|ado)) (?:\w+ ){0,4}<medicine>\b|\btomé las? del? (?:la )?(?:tensi[oó]n|presi[oó]n|az[uú]car|coraz[oó]n|colesterol|tiroides|dormir)'
      - '\b<medicine> (?:\w+ ){0,4}(?:tomé|tomado|tom[oó])\b|\bpuse (?:la insulina|las gotas|la inyecci[oó]n)$'
  - kind: medicine
    asks: whether_it_was_taken
    patterns: ['<q>lo tomé$']
  - kind: who
    patterns:
      - '^quien (?:vino|ha venido|estuvo|ha estado|estaba|entr[oó]|ha entrado|me visit[oó])(?: (?:aqui|conmigo|a casa|en casa|a verme|en (?:el|la|mi) \w+))*$'
      - '<q>(?:vino|ha venido|ha entrado|entr[oó]|estuvo|ha estado) alguien\b'

  - kind: forget
    just_seen: true
    patterns:
      - '<start>(?:<erase>|no (?:guardes|recuerdes)) (?:todo )?(?:lo que acabas? de (?:ver|grabar|leer)|lo ultimo que (?:has visto|viste))(?: <place>)?<end>'
      - '<start>haz como (?:que|si) no (?:lo )?(?:has|hubieras) visto(?: eso| nada)?<end>'
  - kind: forget
    unless: &not_forgetting '\b(?:alarmas?|temporizador(?:es)?|recordatorios?|lista)\b|^borra todo$|^olvida (?:eso|lo)$'
    patterns:
      - '<start><erase> <memories><recalled>(?: (?:sobre |acerca de |de |relativo a |relacionado con )<thing>)?(?: <place>)?(?: de tu memoria)?<end>'
      - '<start><erase> <memories><recalled> (?:sobre|de) <name:place>$'
      - '<start><erase> (?:todo )?lo que (?:hay|habia|puse|dejé|tengo) <place><end>'
      - '<start>no (?:recuerdes|guardes) nada(?: de lo)?<recalled>(?: <place>)?<end>'
      - '<start><erase> (?P<thing>.+) de (?:tu|la) memoria<end>'
      - '<start>olvida (?:lo de |que (?:viste|has visto) )?<thing>(?: <place>)?(?: por completo| del todo| para siempre)?(?:<end>|(?= (?:que|porque) (?:ya )?(?:no )?(?:lo|se) ))'
  - kind: forget
    needs: [known]
    unless: *not_forgetting
    patterns: ['^borra (?:la ubicaci[oó]n de )?<thing>$']
  - kind: forget
    indirect: true
    unless: *not_forgetting
    patterns:
      - '<start>(?:deja de (?:recordar|seguir)|(?:ya )?no (?:hace falta que |necesito que |quiero que )?(?:recuerdes|te acuerdes del?)) (?:donde están? )?<thing>'
      - '<start>(?:ya )?no (?:hace falta|necesito|quiero) que te acuerdes d(?P<thing>el <short>)'
      - '<start><erase> donde (?:están?|<put>|estaban?) <thing>'
  - kind: forget
    needs: [period]
    patterns: ['<start><erase>(?: todo| lo| el d[ií]a)?(?: <place>)?(?: de tu memoria)?<end>']

  - kind: teach
    patterns:
      - '<start>(?:<room> (?:es|se llama)|(?:aprend[eéa]|recuerda|guarda|llama a) <room>(?: como| es)?|aqui es) <name:place><end>'
      - '<start>(?:estamos|est[aá]s) en (?=<the> )<name:place>$'
      - '<start>estoy en <name:place> (?:apr[eé]ndel[oa]|recu[eé]rdal[oa]|aprende <room>)$'
  - kind: teach
    needs: [thing]
    unless: '\b(?:donde|dice|pone|lee|acaso)\b'
    patterns:
      - '<start><this> (?:es|son|se llama) (?=<the> )<thing>$'
      - '\b(?:aprend[eéa][rs]?|recuerd(?:a|es)|guarda|memoriza|reconoce|registra) <this>(?: objeto| cosa)? (?:como|es|son) <thing>$'
      - '<start>(?:te (?:enseño|muestro|presento)|(?:te voy a|voy a|quiero) (?:enseñar|mostrar)(?:te)?|(?:aprend[eéa]r?|apr[eé]ndete)(?: a reconocer| como (?:es|son))?|memoriza|(?:recuerda|mira) como (?:es|son)|lo que tengo en la mano (?:es|son)|aqui tienes) <thing>$'

  - kind: read_text
    finds: [text]
    unless: '\b(?:mi calendario|la gente|google)\b|\bque (?:se|te) dice\b|\bcomo se dice\b'
    patterns:
      - '^cual (?:es|era) la (?P<words>(?:contraseña|clave) del? (?:la )?wi[ -]?fi)$'
      - '<start>lee(?! (?:un|una|algo)\b)\b'
      - '\blee esto$|^no (?:veo|distingo|puedo leer) (?:bien )?(?:la letra|las letras|el texto|esto)$'
      - '\b(?:que|lo que) (?:dicen?|decian?|pone|pon[ií]a|(?:hay|está|habia|estaba) escrito|le[ií]ste|has le[ií]do)\b'
      - '\bhay (?:algo escrito|(?:algun )?texto)\b|^(?:de|para) quien es est[ae] (?:carta|sobre|paquete)\b'
      - '^(?:cuando|que d[ií]a) (?:caducan?|vencen?|expiran?|caducaba)\b|\bfecha de (?:caducidad|vencimiento)\b'
      - '^(?:cual|cuales|que|cuanto) (?:es|era|son|eran|fue) (?:el|la|los|las) (?:dosis|precio|total|importe|ingredientes|instrucciones|n[uú]mero|fecha|nombre|marca) (?:de (?:est|es)[aeo]s?\b|del? (?:la )?(?:etiqueta|caja|recibo|factura|ticket|t[ií]quet|carta|frasco|bote))'
      - '^que (?:<medicine>|vino) (?:es|son) (?:est[aeo]s?|está)$|^cuant[oa]s? de est[ao]s? .*\btom(?:o|ar)\b'
      - '^(?:que|como se llamaba el|cual era el) (?P<words>vino) (?:era|tomamos|bebimos|de|que)\b'

  - kind: what_changed
    finds: [place]
    unless: '\b(?:noticias|mundo|versi[oó]n|netflix|ley|precio)\b|^que hay de nuevo$'
    patterns:
      - '(?:^(?:dime )?(?:lo )?que(?: cosas)?|\balgo) (?:se )?(?:(?:ha|han|hay|está|es|ves|notas) )?(?:de )?(?:cambi(?:ado|[oó]|aron)|movi(?:do|[oó]|eron)|distinto|diferente|nuevo|faltan?(?! que| por)|desapareci(?:do|[oó])|apareci(?:do|[oó])|fuera de (?:su )?(?:sitio|lugar))\b'
      - '\b(?:cambi(?:ado|[oó])|movi(?:do|[oó]|eron)|toc(?:ado|[oó]|aron)|falta|desapareci(?:do|[oó])) (?:alguien )?(?:algo|alguna cosa|mis cosas)\b'
      - '\b(?:que|algun|hay|hubo|habido|los) cambios?\b'
      - '\bnovedad(?:es)? (?=en |por )'
      - '<q>(?:está|sigue) todo (?:igual|como|en su (?:sitio|lugar))\b|^acaso todo (?:está|sigue) (?:igual|como|en su (?:sitio|lugar))\b'

  - kind: how_many
    refers_back: true
    patterns: ['^cuant[oa]s? (?:<have>|son)<in_stock>']
  - kind: how_many
    refers_back: true
    any_at_all: true
    patterns: ['^acaso (?:quedan?|<have> (?:algun[oa]s?|mas))<in_stock>']
  - kind: how_many
    any_name: true
    unless: '\b(?:<state>|cosas|objetos|tiempo|bater[ií]a)\b'
    patterns: ['^cuant[oa]s? <thing> (?:tenemos|quedan?)<in_stock>']
  - kind: how_many
    any_name: true
    needs: [familiar|home]
    unless: '\b(?:<state>|cosas|objetos|luces|personas)\b'
    patterns:
      - '^cuant[oa]s? <thing> (?:<have>|habia|tiene(?= en))<in_stock>'
      - '^cuant[oa]s? <thing> <place>$'
      - '^cuant[oa]s? <thing> (?:tiene|contiene) <spot:place>$'
      - '^(?:de )?<thing> cuant[oa]s? <have><in_stock>'
  - kind: how_many
    any_at_all: true
    any_name: true
    needs: [familiar]
    unless: '\b<state>\b'
    patterns:
      - '^acaso <have> (?:algun[oa]?s? |mas |suficientes? |un[oa]?s? )?(?!<the> )<thing><in_stock>'
      - '^<have> (?:algun[oa]?s? )?(?!<the> |<number>|otr|much|poc)<thing>(?: en casa| por ahi| por casa| en algun (?:lado|sitio))?$'
      - '^acaso (?:(?:se )?(?:nos )?(?:han? )?<finished>|nos (?:hemos quedado|quedamos) sin) <thing>$'
  - kind: how_many
    any_at_all: true
    any_name: true
    patterns: ['^acaso (?:tenemos|quedan?) (?:algun[oa]?s? |mas )?(?!<the> )<thing><in_stock>']
  - kind: how_many
    any_name: true
    needs: [known]
    unless: '\b(?:<state>|cuestan?|valen?|miden?|pesan?|duran?|necesit\w+|usan?|llevan?|compr\w+|cosas|luces)\b'
    patterns:
      - '^(?:cuant[oa]s?|que (?:cantidad|n[uú]mero) de) <thing>(?: (?:crees que|dices que|me|nos|se supone que))?(?: (?:<have>|habr[aá]n?|queda[br][aá]n?|teniamos|sobran?|<put>))?<in_stock>'
      - '^(?:como|que tal) (?:vamos|andamos|estamos|voy|ando) de <thing>$'
      - '^<thing> cuant[oa]s?(?: <have>)?$'
      - '^cuant[oa]s? <thing> <have> cuant[oa]s?\b'
      - '<q>(?:<have> (?:suficientes?|bastantes?)|cuenta|cuantas son) <thing><in_stock>'
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar]
    unless: '\b(?:cosas?|objetos?|notas|<state>)\b'
    patterns:
      - '^(?:que|cuales) <thing> (?:hay|tengo|tenemos|están|conoces)(?: <place>)?$'
      - '^(?:lista|enumera|dime|mu[eé]strame|cuales son) (?:tod[oa]s )?(?=(?:l[oa]|mi)s )<thing>(?: que (?:hay|tengo|tenemos))?(?: <place>)?$'
  - kind: whats_in
    needs: [container]
    patterns: ['<q>está vac[ií][oa] <spot:place>$', '^acaso (?:está )?<spot:place> (?:está )?vac[ií][oa]$']

  - kind: loans
    patterns:
      - '^(?:que(?: cosas)?|a quien(?:es)?) (?:presté|(?:tengo|tenemos|hay|están?) (?:prestad[oa]s?|en pr[eé]stamo))(?: (?:cosas|algo))?(?: a <borrower>| y a quien)?$'
      - '^que(?: cosas)? (?:(?:m[ií]|nuestr)[oa]s? )?(?:tiene|se llev[oó]|se ha llevado|me debe|(?:me |nos )?(?:tiene que|debe|falta por) devolver) (?:prestad[oa]s? |(?:m[ií]|nuestr)[oa]s? )?<subject>(?: (?:prestad|m[ií]|nuestr)[oa]s?)?$'
      - '^que(?: cosas)? (?:dejé|di) a <subject>$'
      - '<q>(?:presté algo|<have> (?:algo|cosas|alguna cosa) prestad[oa]s?|(?:tiene alguien|alguien tiene) (?:algo|cosas) (?:m[ií]|nuestr|prestad)[oa]s?)(?: a (?:alguien|<borrower>))?$'
      - '^(?:quien tiene (?:cosas|algo) (?:m[ií]|nuestr|prestad)[oa]s?|quien tiene mis cosas|quien (?:me|nos) (?:debe|tiene que devolver) (?:algo|cosas)|(?:lista de |mis |los |que )?pr[eé]stamos(?: hay| tengo)?|que (?:me |nos )?(?:falta (?:por|que (?:me|nos))|tienen que) dev\w+)$'
  - kind: loans
    needs: [nameless]
    unless: '\b(?:banco|hipoteca|inter[eé]s|dinero|euros|significa|lo (?:presté|devolvió))\b'
    patterns:
      - '^(?:acaso|que|cuales|cuant[oa]s|quien|hay|dime|lista|repasa|lee|mu[eé]strame|recu[eé]rdame|cosas)\b(?: (?:que|lo|los|mis|las|todo|todas|de|son|cosas?|algo|alguna|hay|tengo|tenemos|están?|quedan?|faltan?|me|nos|no|sin|por|pendientes?|tienen|deben))* (?:prestad[oa]s?|pr[eé]stamos?|presté|devolver|devolvió|recuperar)(?: (?:de lo prestado|por ahi|fuera|tengo|tenemos|hay|pendientes?|activos?|a (?:la gente|alguien|otros)|y a quien))*$'
      - '<q>(?:quien tiene que|(?:me|nos) deben algo)$'
  - kind: where_is
    patterns:
      - '^(?:quien (?:tiene|tenia|se (?:qued[oó]|ha quedado)(?: con)?|anda con|se llev[oó]|se ha llevado|me pidi[oó])|a quien (?:presté|dejé|di|he dado|les? prestó)(?: <short>(?= <the> ))?|(?:con|en casa de) quien están?) (?:prestad[oa]s? )?<thing>(?: prestad[oa]s?)?$'
      - '^<thing> (?:quien lo tiene|a quien lo (?:presté|dejé))$'
      - '^acaso (?:presté|están? prestad[oa]s?) <thing>(?: a <name>)?$'
      - '<q>(?:tiene alguien|se (?:llev[oó]|ha llevado) alguien) (?:prestad[oa]s? )?(?=<the> )<thing>$'
      - '^acaso alguien tiene (?:prestad[oa]s? )?(?=<the> )<thing>$'
  - kind: where_is
    refers_back: true
    patterns: ['^(?:quien lo tiene|a quien lo (?:presté|dejé|di)|donde (?:están?|lo <put>|lo (?:viste|has visto|tengo)))$']
  - kind: where_is
    needs: [familiar]
    patterns: ['^acaso (?:<short> )?(?:tiene|devolvió) (?:<short> )??(?=<the> )<thing>(?: <short>)?$', '^acaso <thing> (?:lo (?:tiene|devolvió|presté a) <short>|están? prestad[oa]s?)$']
  - kind: lend
    unless: '\b(?:atenci[oó]n|una mano|ayuda)\b'
    patterns:
      - '<telling>presté <things> a <borrower><a_while>'
      - '<telling>(?:presté a (?P<borrower><short>(?: del? <short>)?)) (?=<the> |un[oa]?s? |<number>)<things><a_while>'
      - '<telling>a (?P<borrower><short>) presté <things><a_while>'
      - '^prestad[oa]s? <things> a <borrower><a_while>$'
      - '^<things> prestad[oa]s? a <borrower><a_while>$'
      - '^<subject> (?:me |nos )?(?:pidi[oó]|ha pedido|necesitaba) <things> y lo (?:presté|dejé|di|he dado)$'
      - '<telling>(?:<things> )?lo presté a <borrower><a_while>'
      - '<telling><things> (?:están?|lo (?:tengo|dejé)) (?:prestad[oa]s?|en pr[eé]stamo) (?:a|con) <borrower>'
      - '<telling><subject> <aux>(?:pidi[oó]|pedido|llev[oó]|llevado|tom[oó]|tomado|tiene|saqué) prestad[oa]s? <things><a_while>'
      - '<telling><subject> <aux>(?:pidi[oó]|pedido|llev[oó]|llevado|tom[oó]|tomado|tiene) <things> prestad[oa]s?<a_while>'
      - '<telling><things> lo (?:llev[oó]|ha llevado|pidi[oó]|ha pedido) (?:prestad[oa]s? )?<subject>(?: prestad[oa]s?)?$'
      - '^(?:vino|ha venido|pas[oó]) <subject> y presté <things><a_while>$'
      - '<telling><subject> les? prestó <things> a <borrower>'
  - kind: lend
    refers_back: true
    unless: '<not_somebody>'
    patterns: ['^lo presté a <borrower><a_while>', '^lo (?:dejé|di|he dado) a <subject>$', '^lo (?:tiene|llev[oó]|ha llevado) <subject>$']
  - kind: lend
    needs: [led|familiar]
    unless: '\b(?:<medicine>|perro|gato|regalo|comida|cena)\b|<not_somebody>'
    patterns:
      - '<telling>(?:dejé|di|he dado|les? (?:pas[eé]|entregu[eé])) <things> a <subject><a_while>$'
      - '^(?!<the> )\w+ dejé (?=<the> )<things> a <subject><a_while>$'
      - '<telling>(?:dejé|di|he dado) a <subject> (?=<the> |un[oa]?s? |<number>)<things><a_while>$'
      - '<telling><things> (?:se )?lo (?:dejé a|di a|he dado a|queda|qued[oó]|ha quedado|tienen?|llev[oó]|ha llevado) <subject><a_while>$'
      - '<telling>a <subject> (?:dejé|di|he dado) <things><a_while>$'
  - kind: lend
    needs: [familiar|own]
    unless: '\b(?:<medicine>|perro|gato|regalo)\b'
    patterns:
      - '<telling><subject> (?:tiene|se (?:llev[oóa]|ha llevado)|se (?:qued[oóa]|ha quedado)(?: con)?) (?=<the> )<things>(?: (?:a su casa|un[oa]s? \w+|hasta (?:el |la )?\w+))?$'
      - '<telling>(?:tiene|se (?:llev[oó]|ha llevado)) <subject> (?=<the> )<things>$'
      - '<telling><things> están? con <subject>$'
  - kind: put
    needs: [thing, place]
    patterns: ['<telling>(?:<subject> )?devolvió <things> y <did><put> <place>']
  - kind: returned
    patterns:
      - '^está aqui <things> lo devolvió(?: <subject>)?$'
      - '<telling>(?:<subject> )?(?:lo )?devolvió (?:todo|todas (?:mis|las) cosas)$'
      - '<telling>(?:<subject> )?(?:devolvió|(?:me |nos )?(?:trajo|ha tra[ií]do) de vuelta) (?=<the> |un[oa]?s? |<number>)<things>(?= ,|$| y )'
      - '<telling>devolvió <subject> (?=<the> )<things>$'
      - '<telling>devolvió (?P<things><short>(?: del? <short>)?) <subject>$'
      - '<telling><things> lo devolvió(?: <subject>)?$'
      - '<telling>(?:<subject> )?(?:me |nos )?(?:trajo|ha tra[ií]do) <things> de vuelta$'
  - kind: returned
    refers_back: true
    patterns: ['^(?:<subject> )?lo devolvió$', '^lo (?:he recuperado|recuper[eé])$']
  - kind: returned
    needs: [known]
    patterns:
      - '<telling>(?:(?:he|hemos) recuperado|recuper(?:[eé]|amos)|(?:tengo|tenemos) de vuelta) <things>$'
      - '<telling>(?:tengo|tenemos) <things> (?:de vuelta|otra vez|de nuevo)$'
      - '<telling><things> (?:están? de vuelta|(?:están? )?(?:devuelt|recuperad)[oa]s?|han? vuelto|volvi(?:[oó]|eron))(?: a casa| en casa)?$'
      - '^(?:devuelt|recuperad)[oa]s? <things>$'
      - '<telling><subject> (?:me |nos )?(?:trajo|ha tra[ií]do) (?=<the> )<things>$'
      - '<telling>(?:me |nos )?(?:trajo|ha tra[ií]do) <subject> (?=<the> )<things>$'
      - '<telling><things> (?:(?:me|nos) l[oa]s?|lo) (?:trajo|ha tra[ií]do) <subject>$'

  - kind: put
    everything: true
    patterns:
      - '<telling><aux>(?:(?:<moved>|<put>) <all_in>|vaci<past>) (?P<origin><name>) <place>'
      - '<telling>(?:todo )?lo (?:que (?:habia|estaba) en|del?) (?P<origin><name>) (?:está|<did>(?:<put>|<moved>)) <place>'
      - '<telling><aux>(?:saqué <all_in>|vaci<past>) (?P<origin><name>) y <did>(?:<put>|<moved>) (?:todo )?<place>'
  - kind: emptied
    needs: [home]
    patterns: ['<telling><aux>(?:vaci<past>|desocup<past>|desembal<past>|desempacado|desempaqu[eé]|deshice|deshecho|dejé vac[ií][oa]|saqué <all_in>) (?:del todo |por completo |enter[oa] |tod[oa] )?<spot:place>']
  - kind: emptied
    needs: [container]
    unless: '\bcasa\b'
    patterns:
      - '<telling><spot:place> (?:(?:están?|qued[oó]|ha quedado) (?:completamente |totalmente )?vac[ií][oa]s?|<aux>vaci<past>|(?:ya )?no tiene nada)'
      - '<telling>(?:ya )?no (?:hay|queda) nada <place>$'
      - '^(?P<place>(?:la |el )?\w+ <number>) vac[ií][oa]$'

  - kind: when_seen
    how_long: true
    needs: [thing]
    finds: [thing, place]
    unless: '\b<state>\b'
    patterns: ['^(?:desde cuando|(?:desde )?(?:hace )?cuanto(?: tiempo)?(?: hace)?(?: que)?|cuantos d[ií]as) (?:están?|llevan?|tiene)\b']
  - kind: when_seen
    how_long: true
    refers_back: true
    patterns: ['^(?:desde cuando|(?:hace )?cuanto(?: tiempo)?(?: hace)?(?: que)?) (?:están?|llevan?)(?: ahi)?$']
  - kind: when_seen
    needs: [thing|pronoun]
    finds: [thing, place]
    unless: '\bdonde\b|\b<state>\b'
    patterns:
      - '\b(?:cuando|a que hora|que d[ií]a|hace cuanto|cuanto(?: tiempo)? hace|ultima vez)\b.*\b(?:viste|visto|vio|vi|ves|<put>|presté|us[eé]|usado|tuve|estuvo|estaban?|moví)\b'
  - kind: when_seen
    needs: [known]
    finds: [thing, place]
    unless: '\bdonde\b|\b<state>\b'
    patterns:
      - '^(?:acaso )?(?:cuando|a que hora|que d[ií]a|hace cuanto|cuanto(?: tiempo)? hace|hace mucho)\b.*\b(?:saqué|<moved>|toqu[eé]|tocado|devolvió|prestó|están?|apareci[oó]|<found>)\b(?!.* , )'

  - kind: taken
    none_left: true
    refers_back: true
    patterns: ['^(?:ya )?no quedan?(?: ningun[oa]| mas)?$', '^se (?:me |nos )?(?:han? )?<finished>$', '^<aux><used> (?:el|la) ultim[oa]$']
  - kind: taken
    none_left: true
    any_name: true
    needs: [familiar]
    patterns:
      - '<telling>(?:ya )?no (?:quedan?|(?:hay|tengo|tenemos)(?= mas)|(?<=ya[ ]no[ ])(?:hay|tengo|tenemos)) (?:mas |ningun[oa]? |nada de |ni una? )?(?!<the> )<thing>(?: <place>)?$'
      - '<telling>se (?:me |nos )?(?:han? )?<finished> (?:tod[oa]s? )?<thing>$'
      - '<telling><thing> se (?:me |nos )?(?:han? )?<finished>$'
      - '<telling>(?:me|nos) (?:(?:he|hemos) )?(?:termin|acab)(?:[eé]|ado|amos) <thing>$'
      - '<telling>(?:me|nos) (?:(?:he|hemos) quedado|qued[eé]|quedamos) sin <thing>$'
      - '<telling><aux>(?:<used>|saqué|(?:termin|acab)(?:[eé]|ado|amos)) (?:(?:el|la|los|las) ultim[oa]s?|tod[oa]s?) <thing>$'
  - kind: taken
    needs: [count]
    unless: '\b<medicine>$'
    patterns:
      - '<telling><aux>(?:<used>|saqué|tomé) <things> (?:desde|(?=del )d|de(?= <the> )) ?(?P<place>(?:el|la|mi) <name>)$'
      - '<telling><aux>(?:(?:us|gast)<past>|saqué|(?<=me[ ])llev[eéo]|(?<=me[ ]he[ ])llevado) <things>$'
  - kind: taken
    any_name: true
    needs: [known]
    unless: '\b<medicine>\b'
    patterns: ['<telling>(?:<subject> )??<aux>(?:<used>|saqué) (?=(?:una?|otr[oa]) (?:lata|bote|botella|paquete|brik|rollo|saco|tarro|bolsa) de )<things>$']
  - kind: taken
    any_name: true
    unless: |-
      \b<medicine>\b|\b(?:taza|vaso|plato|copa)s? de\b|\bus\w+ .*\b(?:martillo|taladro|escalera|destornillador|sierra|cuchillo|
      linterna|cepillo|bol[ií]grafo|cargador|cable|llave|taza|vaso|plato|sart[eé]n|tenedor|cuchara)s?$
    patterns: ['<telling>(?:<subject> )??<aux>(?:<used>|saqué|fundi(?:[oó]|do|eron)) (?=una? |otr[oa]s? |<number>)<known>$']
  - kind: put
    needs: [thing, place]
    patterns:
      - '<telling>(?:saqué|tomé) <things> desde <spot:origin> y <did>(?:<put>|<moved>) <place>'
      - '<telling>(?:saqué|tomé) <things> <from> (?P<origin><name>) y <did>(?:<put>|<moved>) <place>'
      - '<telling><aux>(?:saqué|tomé|<found>|<handled>) <things> y <did>(?:<put>|<moved>) <place>'
      - '<telling><aux>(?:<found>|<handled>) <things>(?: y|[ ],) (?:están?|lo <put>) <place>'
      - '<telling><things> <did>(?:<moved>|<put>) desde (?P<origin><name>) <place>'
      - '<telling><things> lo (?:(?:he|hemos) )?(?:\w{2,}[éí]|\w+[aií]do|roto|envuelto) y (?:están?|<did><put>) <place>'
      - '<telling>(?:(?:he|hemos) \w+[aií]do|\w{2,}[éí]) (?=<the> )<things> y lo <put> <place>'
      - '<telling><things> lo saqué <from> (?P<origin><name>) y <did>(?:<put>|<moved>) <place>'
      - '<telling>(?:<subject> )??<aux>(?:<moved>|<put>) <things> desde (?P<origin><name>) <place>'
  # "Las llaves del coche" were not in the car.
  - kind: taken
    patterns: ['<telling>saqué (?=<the> \w+ del? )<known>$']
  - kind: put
    patterns: ['<telling>(?:<subject> )??<aux><moved> (?=<the> \w+ del? )<known> <to><place>']
  - kind: put
    needs: [known, home]
    patterns: ['<telling>(?:<subject> )??<aux><moved> <things> <from> (?P<origin><name>) <to><place>']
  - kind: taken
    needs: [thing, home]
    patterns:
      - '<telling>(?:<subject> )??(?:saqué|tomé|<aux>llev<past>) <things> desde <spot:place>$'
      - '<telling>(?:<subject> )??(?:saqué|tomé|me (?:llev[eé]|he llevado)) <things> <from> <spot:place>$'
      - '<telling><things> lo saqué <from> <spot:place>$'
      - '<telling>(?:saqué|tomé) <from> (?P<place><name>) (?=<the> |un[oa]?s? )<things>$'
      - '^(?:del|de(?= <the> )) <name:place> (?:saqué|tomé) <things>$'
  - kind: taken
    needs: [familiar]
    unless: '<idiom>|\b(?:basura|perro|foto|fotos)$(?<!a[ ]la[ ]basura)'
    patterns:
      - '<telling>(?:saqué|me (?:llevo|llev[eé]|he llevado)) (?=<the> )<things>(?: conmigo)?$'
      - '<telling><aux>(?:(?:tir|bot|regal|don)<past>|vend(?:[ií]|ido|imos)|deshice de) <things>(?: a la basura| a <name>)?$'
      - '<telling><things> lo (?:(?:he|hemos) )?(?:(?:tir|bot|regal|don)<past>|vend(?:[ií]|ido))(?: a la basura)?$'
      - '^ya no tengo (?=<the> )<things>$'
      - '^(?:tengo|llevo) <thing> (?:en la mano|encima|conmigo)$'
  - kind: taken
    refers_back: true
    patterns: ['^lo (?:saqué|(?:he )?tir(?:[eé]|ado)|tengo en la mano)(?: de ahi| a la basura)?$', '^lo saqué <from> <spot:place>$']
  - kind: put
    same_place: true
    needs: [thing]
    patterns: ['^(?:<put> )?<things>(?: están?| lo <put>)? (?:ahi tambien|en el mismo (?:sitio|lugar))$']
  - kind: put
    back: true
    patterns: ['<telling>(?:<put>|<aux>devuelto|devolv[ií]|regres[eé]) <things> (?:de vuelta |otra vez |de nuevo )?(?:(?:en|a) su (?:sitio|lugar)|donde estaban?)$']

  # Tellings, in each order of subject, object, verb and place.
  - kind: put
    any_thing: true
    needs: [home]
    unless: &no_telling '<idiom>|\b(?:donde|acaso|no encuentro|<state>)\b|\bpuse (?:el |la |una? )?(?:m[uú]sica|calefacci[oó]n|aire|alarma|luz|pel[ií]cula|canci[oó]n|temporizador|temperatura|orden|pata|mano|atenci[oó]n|empeño)(?! de)\b|^(?:la cena|la comida|el desayuno|el almuerzo) está en la mesa$|\b(?:no|nunca|nadie|tampoco) (?:lo )?(?:<put>|están?)'
    patterns: &tellings
      - '<telling>(?:<subject> )??(?:siempre |luego |al final )?<put> <things> <place>'
      - '<telling><things> (?:siempre )?<did><put> (?:<subject> )??<place>'
      - '<telling><things> <subject> lo <put> <place>'
      - '<telling>(?=<the> )<short> <put> (?=<the> )<things> <place>'
      - '<telling><put> <place> (?=<the> |un[oa]?s? |<number>)<things>$'
      - '<telling><put> (?P<place><prep> <short>(?: del? <short>)?) (?=<number> (?!<number>|<the> |un))<things>$'
      - '^<place> <put> <things>$'
      - '<telling><put> <subject> (?=<the> )<things> <place>'
      - '<telling><put> a <short> (?=<the> )<things> <place>'
      - '<telling><put> <things> a <short> (?=en )<place>'
  - kind: put
    needs: [thing, place]
    unless: *no_telling
    patterns: *tellings
  - kind: put
    refers_back: true
    needs: [place]
    unless: *no_telling
    patterns:
      - '^(?:quiza )?(?:<subject> )??lo (?:<put>|tengo|(?:he |ha )?(?:<moved>(?! en )|<found>)) <place>'
      - '^(?:quiza )?están? <place>$'
      - '^(?:lo (?:he )?<found>|aparecieron|apareci[oó]|han? aparecido) (?:estaban?|están?) <place>$'
  - kind: put
    needs: [thing, place]
    unless: *no_telling
    patterns:
      - '<telling>(?=<the> )<things> (?:quiza |siempre |normalmente )?(?:están?|lo (?:tengo|tenemos|tienes)) <place>'
      - '<telling><aux><moved> <things> de (?:sitio|lugar)(?: y)? (?:están?|lo <put>) <place>'
      - '<telling><things> (?:<did><found>|aparecieron|apareci[oó]) (?:estaban?|están?) <place>'
      - '<telling>(?:aparecieron|apareci[oó]) <things> estaban? <place>'
      - '<telling><aux><found> <things> (?:(?:estaban?|están?) )?<place>'
      - '<telling>(?:tengo|tenemos) (?=<the> )<things> <place>'
      - '<telling><aux><moved> de (?:sitio|lugar) <things>(?: y)? (?:están?|lo <put>) <place>'
  - kind: put
    needs: [thing, home]
    unless: *no_telling
    patterns:
      - '^(?:tienes|ten[eé]is) (?=<the> )<things> <place>$'
      - '^<place> (?:tienes|ten[eé]is) (?=<the> )<things>$'
      - '^el (?:nuevo )?(?:sitio|lugar) de (?=<the> )<things> es <spot:place>$'
  - kind: put
    needs: [familiar|own, home]
    unless: *no_telling
    patterns:
      - '<telling>(?:<subject> )??<aux><moved> <things> (?:de (?:sitio|lugar) )?<to><place>'
      - '<telling><things> <did><moved> (?:<subject> )??<to><place>'
      - '<telling><aux><moved> <to><place> (?=<the> |un[oa]?s? )<things>$'
      - '^<to><place> <aux><moved> <things>$'
      - '<telling><things> (?:<is>|(?:se )?(?:han? ido|fue|fueron)(?= al? )|lo tiene <short>|<did><found>|han? vuelto|volvi[oó]|volvieron|lo guardan?(?: <subject>)?|aparecieron|apareci[oó]|se (?:me )?(?:cay[oó]|cayeron|han? ca[ií]do)) <place>'
      - '<telling>(?:<subject> (?:guardan?|tienen?|deja)|se (?:me )?(?:cay[oó]|cayeron|han? ca[ií]do)|aparecieron|apareci[oó]) (?=<the> )<things> <place>'
      - '<telling>(?:he visto|vi) (?=<the> (?!tele|tv|foto|v[ií]deo))<things> (?!al? )<place>$'
      - '<telling>llevo (?=<the> )<things> (?=en )<place>$'
      - '<telling><things> lo llevo (?=en )<place>$'
      - '^(?:subo|bajo|muevo|traslado) (?=<the> )<things> <to><place>$'
      - '^(?:mueve|pasa|traslada) <things> (?:desde (?P<origin><name>) )?(?=al? )<place>$'
  # Whatever has "the" and is carried to a room is a thing.
  - kind: put
    needs: [led, home]
    unless: '<idiom>|\b(?:donde|acaso|no|nunca|precio|perr[oa]s?|gat[oa]s?|luz|luces|m[uú]sica|llamada|sonido|audio|volumen|temperatura)\b'
    patterns:
      - '<telling>(?:<subject> )??<aux><moved> <things> (?:de (?:sitio|lugar) )?<to><place>$'
      - '<telling><things> <did><moved> (?:<subject> )??<to><place>$'
      - '<telling><things> (?:van?(?= en )|lo guardan?|<did><found>|apareci(?:[oó]|eron)|se (?:me )?(?:cay[oó]|cayeron|han? ca[ií]do)(?= (?:de|ent)\w+ )) <place>$'
      - '<telling><subject> guarda (?=<the> )<things> <place>$'
  - kind: put
    any_thing: true
    needs: [container]
    unless: *no_telling
    patterns:
      - '<telling><aux><moved> <things> <to><place>$'
      - '<telling><things> están? <place>$'
      - '<telling>(?=<the> )<open> (?:están?|lo <put>) <place>$'
  - kind: put
    any_thing: true
    needs: [home]
    unless: *no_telling
    patterns: &open_tellings
      - '<telling><put> <open> (?=<prep> <the> )<place>$'
      - '<telling><put> <open> <place>$'
      - '<telling><put> <open> (?!a )<open:place>$'
  - kind: put
    needs: [led]
    unless: *no_telling
    patterns: *open_tellings
  - kind: put
    in_all: true
    needs: [home, familiar|count|label]
    unless: *no_telling
    patterns:
      - '<telling><have> <things> <place>'
      - '<telling><have> <place> (?=<the> |un[oa]?s? |<number>)<things>$'
      - '^(?:quiza )?<place> (?:<have>|<is>) <things>(?= ,|$)'
      - '^(?:quiza )?<spot:place> (?:tiene|lleva) <things>(?: dentro)?$'
  - kind: put
    in_all: true
    any_name: true
    needs: [container]
    unless: *no_telling
    patterns:
      - '<telling><spot:place> (?:contiene|está llen[oa] de) <things>'
      - '^<place> (?:hay|tengo|tenemos|están?) <things>$'
  - kind: put
    also: true
    needs: [container]
    patterns: ['<telling><aux>(?:añad(?:[ií]|ido|imos)|agregu[eé]|agregado|agregamos) <things> <place>']
  # These name no place, so it is the one where the thing is kept.
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns: ['<telling><have> <known>(?: en total)?$']
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['<telling><aux>compr<past> <known>$']
  - kind: put
    any_place: true
    needs: [thing, place]
    unless: *no_telling
    patterns: ['<telling><put> (?=(?:el|la|mi) (?:coche|auto|carro|moto|bici|camioneta|furgoneta) )<thing> <place>$']
  # With no verb at all.
  - kind: put
    needs: [familiar|label, container]
    unless: *no_telling
    patterns: ['^(?!\w+[aeéií]r? (?:<the>|una?) )<things> (?!al? )<place>$']
  - kind: put
    needs: [home]
    unless: *no_telling
    patterns: ['^(?=<the> )<things>[ ], (?!al? )<place>$']
  - kind: put
    any_name: true
    needs: [label, container]
    unless: *no_telling
    patterns: ['^(?:en )?(?P<place>(?:la |el )?\w+ (?:<number>|[b-z]))[ ], <things>$']
  - kind: put
    in_all: true
    any_name: true
    verbless: true
    needs: [home, count, familiar]
    unless: *no_telling
    patterns: ['^(?=<number>)<things> (?!al? )<place>$']
  - kind: put
    any_name: true
    verbless: true
    needs: [container, familiar]
    unless: *no_telling
    patterns: ['^(?P<things><name>(?: y <name>)?)[ ], (?!<the> )<name:place>$', '^(?=<the> )<things> (?=al? )<place>$']
  # Any other verb in the past, or any participle.
  - kind: put
    doubtful: true
    needs: [familiar, home]
    unless: '<asking>|<idiom>|\b(?:no|donde|<state>|vi|visto|viste|busqu\w+|buscado|perd\w+|mir\w+|encend\w+|(?:pas|cambi|limpi|arregl|us|compr)(?:é|ado)|apag\w+|abr\w+|cerr\w+)\b'
    patterns:
      - '^(?:quiza )?<aux>(?:\w{2,}[éí]|(?<=he[ ])\w+(?:[ai]do|puesto)) <things> (?!al? )<place>$'
      - '^(?:quiza )?<things> (?:están? \w+(?:[ai]d[oa]s?|ndo(?:se)?)|lo (?:\w{2,}[éí]|he \w+[ai]do)) <place>$'
  # After words that may change what it means.
  - kind: put
    doubtful: true
    needs: [familiar, home]
    unless: '<asking>|\b(?:no|nunca|si|donde|acaso|mañana|<state>)\b|^<the> <name> que '
    patterns:
      - '(?<=\w[ ])(?<!\bde[ ])(?=<the> )<things> (?:están?|lo <put>) <place>$'
      - '(?<=\w[ ])<put> (?=<the> )<things> <place>$'
  - kind: put
    any_thing: true
    any_place: true
    doubtful: true
    needs: [led]
    unless: *no_telling
    patterns: ['<telling><put> <open> (?!al? )<place>$', '<telling><put> <open> (?!al? )<open:place>$']

  - kind: whats_in
    needs: [place]
    finds: [place]
    unless: '\b(?:temperatura|tiempo|humedad|sonando|<state>)\b|\ben (?:mi|la) agenda\b'
    patterns:
      - '\bque(?: (?:cosas(?: de <short>)?|objetos|mas|otras cosas|es lo que))? (?:hay|llevo|llevamos|van?|encuentro|tienes|teniamos|habia|tengo|tenemos|tenia|<put>|quedan?|están?|viste|has visto|ves|guardas?|(?:tiene|guarda|<put>) <short>) <place>'
      - '^que(?: cosas| mas)? (?:contienen?|tiene|lleva|hay dentro del?) (?:dentro )?<spot:place>(?: dentro)?$'
      - '\b(?:contenido|inventario) del? <spot:place>$'
      - '<q>(?:hay|queda|tengo|dejé|puse) (?:algo|alguna cosa) <place>'
      - '^<place> que(?: cosas)? (?:hay|tengo|tenemos|<put>)$'
      - '^<spot:place> que (?:tiene|contiene|lleva)(?: dentro)?$'
      - '^(?:lista|enumera|dime|mu[eé]strame) (?:todo|todas las cosas|las cosas|lo) (?:lo )?del? <spot:place>$'
  - kind: whats_in
    needs: [container]
    patterns: ['^(?:rep[aá]sa(?:me)?|de que es) <spot:place>$']
  - kind: whats_in
    refers_back: true
    patterns: ['^que(?: mas| cosas| otras cosas)? (?:(?:hay|tengo|tenemos|tiene|<put>) (?:ahi(?: dentro)?|dentro)|contiene)$']

  - kind: where_is
    needs: [known|led|pronoun]
    finds: [thing, place]
    unless: &advice '<idiom>|\b(?:<state>|en internet|en google|en spotify|en youtube|como (?:se|puedo))\b|\bbusca(?:me|r)? (?:un|una|informaci[oó]n)\b'
    patterns:
      - '\bdonde\b|\b(?:en )?(?:que|cual) <holder>\b'
      - '\b(?:ubicaci[oó]n|paradero) de <thing>'
      - '\b(?:encuentr[oa]|encontrar|encu[eé]ntrame|encontramos|hallo|ubico|ubica|localizas?|localizar|localizo|busc[oaá]|buscas|buscar|b[uú]scame|busque|buscando|perd[ií]|perdido|perdi[oó]|perdieron|extravi\w+|traspapel\w+)\b'
      - '\b(?:has visto|viste|ha visto|vio|hab[eé]is visto|han visto|no veo(?! (?:bien )?(?:la letra|las letras|el texto|lo que))|no lo (?:veo|encuentro)$|no doy con|no aparecen?|desapareci\w+|ni rastro de|alguna (?:idea|pista) del?|localizad[oa]s?|me (?:hacen? )?faltan?)\b'
      - '\bque (?:hice|he hecho|habr[eé] hecho|pas[oó]|ha pasado) con\b|\bque (?:fue|ha sido) de\b|\bque se hi(?:zo|cieron)\b'
      - '\b(?:<stolen>|(?:alguien|quien) (?:\w+ ){0,3}(?:saqué|movi\w+|llev\w+|puse))\b'
      - '<start>(?:necesito (?=<the> )|quiero (?=mis? ))<name>$'
  - kind: where_is
    needs: [thing]
    unless: *advice
    patterns: ['<start>donde (?:están?|<put>|hay|tengo|tenemos|encuentro) (?:un[oa]?s? )?<thing>', '^<thing> donde (?:están?|lo <put>)$']
  - kind: where_is
    needs: [familiar|led, place]
    unless: *advice
    patterns:
      - '^(?:acaso (?:no )?)?(?:<are>|<put>|tengo) <thing> <place>(?: o .*)?$'
      - '^(?:acaso (?:no )?)?(?:<are>|<put>) <place> (?=<the> )<thing>$'
      - '^acaso <thing> (?:no )?(?:<are>|lo <put>|lo tengo) <place>(?: o .*)?$'
  - kind: where_is
    refers_back: true
    needs: [place]
    patterns: ['^acaso (?:no )?(?:<are>|lo <put>) <place>$']
  - kind: where_is
    unless: *advice
    patterns: ['^(?:donde (?:están?|<put>)|has visto|no encuentro) (?=<the> (?!m[ií][oa]s?$))<open>$']
  - kind: who
    suspicion: true
    patterns: ['\b(?:me|nos) (?:han |están |está )?<stolen>\b|\balguien (?:ha entrado|entr[oó]|ha estado|anda) en mis?\b']

  - kind: not_stored
    unless: '<idiom>|\b(?:no|nunca|si|donde|<state>|calefacci[oó]n|m[uú]sica|alarma)\b'
    patterns:
      - '\b(?:lo <put>|<put> (?:<the>|una?) .*)(?: |\b)(?:en|sobre|(?:debajo|detrás|dentro|encima) del?) (?:<the>|algun|alguna|un|una)\b'
  - kind: not_stored
    needs: [familiar]
    unless: '<idiom>|\b(?:no|nunca|donde|<state>)\b|^puse (?:la (?:lavadora|secadora|tele|radio|mesa)|el (?:lavavajillas|horno))$'
    patterns:
      - '<telling>(?:<put>|presté|<aux><moved>(?=.* al? )) <things>'
      - '<telling><things> que .* (?:están?|lo <put>) <prep> '

  - kind: put
    amends: true
    refers_back: true
    needs: [place]
    patterns: ['^<sorry>están? <place>$']
  - kind: put
    amends: true
    any_place: true
    needs: [place]
    patterns: ['^<sorry>(?:(?:están?|lo <put>|era|es|fue) )?(?!al? \w+$)<place>$']
  - kind: put
    amends: true
    needs: [home]
    patterns: ['^<sorry>(?:era |es )?<name:place>$']

  # These continue the last question, and mean nothing without one.
  - kind: where_is
    needs: [known]
    # "El negro" picks one of several.
    unless: '^\w+ (?:(?:negr|blanc|roj|amarill|morad|pequeñ|chic|viej|nuev|larg|cort|otr|derech|izquierd)[oa]s?|(?:azul|gris|marr[oó]n)(?:es)?|(?:verde|rosa|grande)s?)$'
    patterns: ['^(?:que hay de |que tal )?(?=<the> )<thing>$']
  - kind: choice
    mine: true
    patterns: ['^(?:donde están? )?(?:el|la|los|las) m[ií][oa]s?$']
  - kind: choice
    patterns: ['^(?:donde están? )?(?:el|la|los|las) de (?P<whose>(?!arriba|abajo)[^\W_]+)$']
  - kind: choice
    index: 0
    patterns: ['^(?:el |la |los |las )?primer[oa]s?$']
  - kind: choice
    index: 1
    patterns: ['^(?:el |la |los |las )?segund[oa]s?$']
  - kind: choice
    index: 2
    patterns: ['^(?:el |la |los |las )?tercer[oa]s?$']
  - kind: choice
    index: -1
    patterns: ['^(?:el |la |los |las )?ultim[oa]s?$']
  - kind: choice
    needs: [period]
    patterns: ['^(?:donde estaban?)?$']
  - kind: not_ours
    fallback: only_things
    patterns: ['^donde están? \w+']
  - kind: choice
    needs: [place]
    patterns: ['^(?:no )?(?:el|la|los|las) que están? <place>$']
  - kind: choice
    patterns:
      - '^(?:no )?(?:me refiero al? |quiero decir )?(?:(?:el|la|los|las|mis?) )?(?:del? (?:la )?)?(?P<words>[\w'' -]{1,60}?)$'
