# Model-written. en/hearing.yaml explains each key.
thousands: '(?<=\d)\.(?=\d{3}\b)'
# Small words lose their accents, which typing leaves out. A verb that the rules need gets one form,
# whatever its person and tense: "puse", "dejé", "presté", "saqué", "está". Names keep their accents.
rewrites:
  - ['(viste|visto|vio|busca|buscando|busco|encuentro|encuentra) al', '\1 el']
  - ['¿+¡*(\w+)', '¿ \1']
  - ['[¡«]+(\w+)', '\1']
  - ['(\w+)»', '\1']
  - ['(sr|sra|dr|dra) ,(?= \w)', '\1']
  - ['([ap]) , m', '\1m']
  - ['(?:a|en |por )?d[oó]nde|a d[oó]nde|ónde|dnd', 'donde']
  - ['qué|q', 'que']
  - ['cuá(l|les|ndo|nt[oa]s?)', 'cua\1']
  - ['quié(n|nes)', 'quie\1']
  - ['(c|s)ó(mo|lo)', '\1o\2']
  - ['(s|m|aqu|ah|all|as|d|v)í', '\1i']
  - ['ac[aá]', 'aqui']
  - ['all[aá]|alli', 'ahi']
  - ['(m|dem|adem|jam)ás', '\1as']
  - ['(alg|ning|a)ún', '\1un']
  - ['(d?)é(st[aeo]s?|s[aeo]s?)', '\1e\2']
  - ['ú(ltim[oa]s?)', 'u\1']
  - ['(hab|ten|todav|podr|deber|quer|dec)í(a\w*)', '\1i\2']
  - ['tambi[eé]n', 'tambien']
  - ['manana', 'mañana']
  - ['miercoles', 'miércoles']
  - ['sabado', 'sábado']
  - ['(?:detras|atr[aá]s) (del?)', 'detrás \1']
  - ['(?<!de )(?:por )?arriba (del?)', 'encima \1']
  - ['(?<!de )(?:abajo|por debajo) (del?)', 'debajo \1']
  - ['(?:adentro|en el interior) (del?)', 'dentro \1']
  - ['(?:adelante) (del?)', 'delante \1']
  - ['(?:a un lado|al costado|a la par) (del?)', 'al lado \1']
  - ['en lo alto (del?)', 'encima \1']
  - ['en el fondo (del?)', 'al fondo \1']
  - ['sobre sobre', 'sobre en']
  - ['afuera', 'fuera']
  - ['adentro', 'dentro']
  - ['pa', 'para']
  - ['diecis[eé]is', '16']
  - ['veinti[uú]na?', '21']
  - ['veintidós', '22']
  - ['veintitrés', '23']
  - ['veintiséis', '26']
  - ['(ten|pod|quer)[eé]s', '\1es']
  - ['tenes', 'tienes']
  - ['podes|podrias?|pod[eé]is|puede(?= (?:usted )?\w+r(?:me|l[oa]s?)?\b)', 'puedes']
  - ['(donde|que|quien) (?:demonios|diablos|narices|rayos|coño|carajos?|leches|puñetas|cojones|caramba|diantres?|chingados|fregados|mierda|miércoles(?= (?:est|dej|pus))|exactamente|(?:es|fue|era|ser[aá]) que)', '\1']
  - ['(el|la|los|las|mis?) (?:dichos|maldit|bendit|puñeter|condenad|pinch|put|jodid)[oae]s?', '\1']
  - ['(?<!y )(?:yo|nosotr[oa]s|usted|vos|tú)(?: mism[oa])? (\w+)', '\1']
  - ['y ahora (donde|que|quien|cuant[oa]s?)', 'y \1']
  # Hedges and plans.
  - ['quiz[aá]s?|tal vez|a lo mejor|puede (?:ser )?que|(?:creo|me parece|supongo|pienso|juraría|diría|capaz|seguro) que|probablemente|seguramente|igual(?= (?:est|l[oa]s? ))', 'quiza']
  - ['(?:voy|vamos) a (?:poner|guardar|meter|dejar|colgar|colocar)', 'quiza puse']
  - ['(?:deben?(?: de)?|deberian?|tienen? que|suelen?|pueden?|podrian?) estar(?= (?:en|de|sobre|enc|junto|al))', 'quiza está']
  # Verbs.
  - ['(?:se queda|anda|va(?= siempre))(n?)(?= (?:(?:esta noche|hoy|siempre|ahora) )?(?:en|sobre|junto|(?:al lado|encima|debajo|dentro|detrás) del?) )(?: siempre)?', 'está\1']
  - ['(?<!donde )anda(n?) por(?= (?:el|la|mi) )', 'está\1 en']
  - ['ha(n?) ido a parar a(?= (?:la|mi) )', 'está\1 en']
  - ['ha(n?) ido a parar al', 'está\1 en el']
  - ['ahora mismo', 'ahora']
  - ['(armario|caj[oó]n|mueble|estante|balda|hueco) de (encima|debajo|detrás|al lado)(?= del? )', '\1 \2']
  - ['(?:hazme|me haces) el favor de decirme|l[eé]eme(?= (?:todo )?lo que hay en)|(?:hazme|dame) un resumen de', 'dime']
  - ['sigue(n?) teniendo', 'tiene\1']
  - ['sigue(n?) (prestad[oa]s?)', 'está\1 \2']
  - ['ya (están?) en casa$', '\1 de vuelta']
  - ['termin(?:[eé]|amos) de vaciar', 'vacié']
  # The present tells what is being done. Typed without its accent, "presto" may be another's loan.
  - ['^((?:a (?:\w+ ){1,3})?les?|(?:\w+ ){0,4}se l[oa]s?) presto', '\1 presté']
  - ['^(?:cojo|saco(?! de)|agarro|retiro(?! lo))(?= (?:el|la|los|las|mis?|un[oa]?s?|otr[oa]s?|\d+|dos|tres|cuatro|cinco|seis) )', 'saqué']
  - ['(?:vino|ha venido|pas[oó]|ha pasado) (?:a|para) devolver(?:me|nos)?|(?<=me )devuelve|(?<=nos )devuelve', 'devolvió']
  - ['^(?:vino|ha venido|pas[oó]|ha pasado) ((?:\w+ ){1,3})y (se (?:llev[oó]|ha llevado)|(?:me|nos) \w+)', '\1\2']
  - ['^(?:guardad|metid|puest|colgad|colocad)[oa]s?(?= (?:el|la|los|las|mis?) )', 'puse']
  - ['(colgad[oa]s?|colgando|atad[oa]s?|enganchad[oa]s?) (?:de(?= (?:la|los|las|mi) )|a(?= (?:la|mi) ))', '\1 en']
  - ['(colgad[oa]s?|colgando|atad[oa]s?|enganchad[oa]s?) (?:del|al(?! (?:lado|fondo)))', '\1 en el']
  - ['cuelga(n?) de(?= (?:la|mi) )', 'está\1 en']
  - ['cuelga(n?) del', 'está\1 en el']
  - ['(?<!se )(?<!nos )(?<!me )(?:ha (?:acabado|terminado)|acabó|terminó)(?= (?:en|sobre|encima|debajo|dentro|detrás) )', 'está']
  - ['(?<!se )(?<!nos )(?<!me )(?:han (?:acabado|terminado)|acabaron|terminaron)(?= (?:en|sobre|encima|debajo|dentro|detrás) )', 'están']
  - ['(?:no )?(?:habr[aá]s|hab[eé]is) visto|no has visto(?= (?:mis?|el|la|los|las) )', 'has visto']
  - ['^(del?(?: \w+){1,4}?) (?:ya )?(?:te puedes olvidar|puedes olvidarte|olv[ií]date)$', 'olvídate \1']
  - ['(?:ya )?te puedes olvidar', 'olvídate']
  # These are verbs of putting only where a place follows, and not of a spill or an injury.
  - - |-
      (?<!\b[ms]e )(?<!nos )(?:(?:he|hemos|ha|han) (?:(?:tir|solt|avent|bot|enchuf|peg|congel|apil|amonton|orden|enganch|encaj|embal|empaquet|arrim|arrincon|at|enroll|dobl|reserv|apart|reubic|recoloc)ado|
      (?:tend|extend|recog|introduc|reun)ido|repuesto)|(?:tir|solt|avent|bot|enchuf|congel|apil|amonton|orden|enganch|encaj|embal|empaquet|arrim|arrincon|enroll|dobl|apart)(?:[eéó]|amos|aron)|
      pegu[eé]|at[eé]|reubiqu[eé]|recoloqu[eé]|tend[ií]|extend[ií]|introduje|repuse|conservo|conservamos)
      (?=(?: (?:el|la|los|las|mis?|\d+|dos|tres|cuatro|cinco|seis|ocho|diez|doce)(?: (?!(?:y|basura|agua|caf[eé]|leche|vino|sopa|gritos?|tiros?|oreja|cabeza|pizza|comida) )[^ ,]+){1,5})? (?:en|sobre|encima|debajo|dentro|detrás) (?!la basura|(?:el|la) (?:cubo|papelera|contenedor|tacho|bote de|tienda|lavadora)))
    - 'puse'
  - ['acab(?:o|amos|a|an) de (?:poner|guardar|meter|colgar|colocar|esconder|aparcar|estacionar|acomodar)(l[oa]s?)', 'lo puse']
  - ['acab(?:o|amos|a|an) de (?:poner|guardar|meter|colgar|colocar|esconder|aparcar|estacionar|acomodar)', 'puse']
  - ['acab(?:o|amos) de (\w+)ar(?:le)?', 'he \1ado']
  - ['acaban? de (\w+)ar(?:me|nos)?', 'ha \1ado']
  - ['acab(o|a) de devolver(?:me|nos)?', 'ha devuelto']
  - ['acabo de ver(?= (?:el|la|los|las|mis?) )', 'he visto']
  - ['acabo de (\w+)[ei]r', 'he \1ido']
  - ['(?:he|hemos|ha|han) vuelto a (?:poner|guardar|meter|dejar|colgar|colocar)|volv(?:[ií]|imos|i[oó]) a (?:poner|guardar|meter|dejar|colgar|colocar)', 'puse']
  - ['(?<!\bl[oa] )(?<!\bl[oa]s )(?:he|hemos|habia) (?:aparcado|estacionado|parqueado)(?= (?:en|aqui|al|junto|de\w+ del?)\b|$)|(?<!\bl[oa] )(?<!\bl[oa]s )(?:aparqu|estacion|parque)[eé](?= (?:en|aqui|al|junto|de\w+ del?)\b|$)', 'puse el coche']
  - - |-
      (?:h?e|has?|hemos|han|habia\w*|habr[eéaá]n?|est(?:oy|amos)) (?:puesto|poniendo|(?:met|escond)(?:ido|iendo)|
      (?:guard|coloc|colg|aparc|estacion|parque|apoy|acomod|almacen|archiv|deposit|ubic|empac|ech|pos)(?:ado|ando))|
      pus(?:e|o|iste|imos|ieron)|pongo|ponemos|(?:met|escond)(?:[ií]|i[oó]|imos|ieron|iste|o|emos)|cuelgo|
      (?:guard|acomod|almacen|parque)(?:[eéoó]|amos|aron|aste)|(?:coloqu|colgu|aparqu|ubiqu|empaqu)[eé]|
      (?:coloc|colg|aparc|ubic|empac)(?:[oó]|amos|aron|aste)|(?:estacion|apoy|archiv|deposit|ech)(?:[eéó]|amos|aron)
    - 'puse'
  - ['(?:he|hemos) (?:dejado prestad[oa]s?|prestado)|prest(?:[eé]|amos)|dej[eé] prestad[oa]s?|estoy prestando', 'presté']
  - ['han? prestado|prest(?:[oó]|aron)', 'prestó']
  - ['(?:h?e|has?|hemos|han|habia\w*|habr[eéaá]n?|est(?:oy|amos)) deja(?:do|ndo)|(?<!^)deje|^deje(?! de )|dej(?:[éoó]|amos|aron|aste)', 'dejé']
  - ['(?:he|hemos|ha|han) (?:sacado|quitado|retirado|cogido|agarrado|recogido)|saqu[eé]|(?:sac|quit|retir|agarr)(?:ó|amos|aron)|(?:quit|retir|agarr)é|agarre|quite(?= .* del? )|(?:re)?cog(?:[ií]|i[oó]|imos)', 'saqué']
  - ['han? devuelto|devolvi(?:[oó]|eron)|han? regresado(?= (?:el|la|los|las|mis?) )|(?:(?<=me )|(?<=nos )|(?<=l[oa] )|(?<=l[oa]s ))regres(?:[oó]|aron)', 'devolvió']
  - ['(?:he|hemos) tomado|tom[eé]', 'tomé']
  - ['(?:se me |se nos |me )?(?:han? olvidado|he olvidado|olvid(?:é|ó|aron)|(?<=me )olvido)(?= (?!lo |donde|si |que )[^,]* en )|(?:me )?olvide(?= (?:el|la|los|las|mis?) [^,]* en )', 'dejé']
  - ['olv[ií]d(?:a|á|ar|ad|ate|ese|arte|en)(?: de(?= ))?|^olvide(?! donde| si )', 'olvida']
  - ['(olv[ií]d|b[oó]rr|elim[ií]n)[ae]l[oa]s?', '\1a eso']
  - ['olvída', 'olvida']
  - ['(?:quita|saca) (.+ de (?:tu|la) memoria)', 'borra \1']
  - ['(olvida|borra|bórra) eso todo', '\1 todo']
  - ['bórra', 'borra']
  - ['olvida del(?! todo)', 'olvida el']
  - ['b[oó]rr(?:a|á|e|ar|ad|ame)|elim[ií]n(?:a|á|e|ar)|suprim(?:e|a|ir)', 'borra']
  - ['((?:olvida|borra|olvides)(?: [^ ,]+){0,4}? (?:lo|todo|sabes|sabe|sepas|recuerdas|dije|dicho|acerca)) del', '\1 de el']
  - ['(?:me )?(?:l[eé]e|le[eé]r?|l[eé]a|leé)(?:me|nos)|(?:^|(?<=¿ ))(?:leé|lea|leer|me lees?)|(?<=puedes )leer|(?<=que )(?:me )?leas|(?<=favor )(?:lea|leer)', 'lee']
  - ['l[eé]e(?:me)?l[oa]|le[eé]r(?:me)?l[oa]', 'lee esto']
  - ['(?<=que )me digas|d[ií]game|dec[ií]me|decirme|dinos|me (?:dices|dice|dec[ií]s|recuerdas)(?= )|me puedes (?:decir|recordar)|(?:recu[eé]rdame|recordarme|recordame)(?= (?:donde|cuant|cual|a quien|quien|que (?:hay|tengo|tenemos) en))', 'dime']
  - ['(?<=donde )(?:se (?:encuentra|halla|qued[oó]|ha quedado|ha metido|puse|habr[aá] metido|fue)|anda(?:r[aá])?|qued[oó]|ha (?:ido a parar|quedado|acabado|terminado)|acab[oó]|termin[oó]|fue a (?:parar|dar)|estar[aá]|(?:puede|podria|puedes) estar|esta)', 'está']
  - ['(?<=donde )(?:se (?:encuentran|hallan|quedaron|han quedado|fueron)|anda(?:r[aá])?n|quedaron|han (?:ido a parar|quedado|acabado|terminado)|acabaron|terminaron|fueron a (?:parar|dar)|estar[aá]n|(?:pueden|podrian) estar)', 'están']
  - ['qued(?:[oó]|aron) (?:guardad|puest|colgad)[oa]s?(?= (?:el|la|los|las|mis?) )', 'puse']
  - ['vuelve(n?) a estar', 'está\1']
  - ['(guarda|meti|colga|escondi|dobla)dit([oa]s?)', '\1d\2']
  - ['(?:estan|siguen(?: estando)?|se encuentran|(?:se (?:me )?)?(?:quedaron|han quedado)(?= (?:en|junto|al lado|entre|bajo|sobre|enc|de\w+ del?|\w+d[oa]s))|se (?:quedan|guardan))', 'están']
  - - |-
      (?<!en )(?<!de )esta(?=$| (?:,|en|a|al|el|la|lo|mi|tu|su|con|sobre|bajo|junto|encima|debajo|dentro|detrás|delante|cerca|entre|
      arriba|abajo|fuera|aqui|ahi|ahora|ya|todavia|tambien|bien|mal|muy|vac[ií][oa]|puest[oa]|llen[oa]|\w+(?:ado|ido|ando|iendo)|\w{3,}(?<!entr)(?<!almoh)[ai]da)(?![^ ]))|
      (?<=\w )sigue(?: estando)?(?= (?:en|ahi|el|la|mi|sobre|enc|de\w+ del?)\b)|(?<=¿ )sigue(?= \w)|^sigue(?= (?:el|la|mi|ahi|en)\b)|se encuentra(?= (?:en|sobre|el|la|mi) )|
      (?:se (?:me )?)?(?:qued[oó]|ha quedado)(?= (?:en|junto|al lado|entre|bajo|sobre|enc|de\w+ del?|\w+d[oa]))|se (?:queda|guarda)(?= en)
    - 'está'
  - ['se (están?) (cargando|secando)', '\1 \2']
  # Adverbs that change nothing.
  - ['(están?|puse|dejé|tengo) (?:por ahi|a buen recaudo|a salvo|a mano) (en|sobre|encima|debajo|dentro|detrás)', '\1 \2']
  - ['(presté .+) est[ae] (?:semana|mes|verano|finde)$', '\1']
  - ['van? quedando', 'quedan']
  - ['segu[ií]a(n?)(?= (?:en|ahi|sobre)\b)', 'estaba\1']
  - ['tambien (.+) ahi(?: dentro| mismo)?$', '\1 ahi tambien']
  - ['(?:(?<!ahi )tambien|ya(?! no\b| est[aá]$| voy| basta)|(?<!y )(?<!por )(?<!de )ahora(?: mismo)?(?! no$)|ahorita|todavia|aun|justo|reci[eé]n|finalmente|por fin|al final(?! del?\b)|actualmente|de momento|por ahora|bien(?= (?:guardad|escondid|doblad))) (\w+)', '\1']
  - ['(\w+)(?<!ahi)(?<!\by) (?:tambien|ya|ahora(?: mismo)?|ahorita|todavia|aun|por ahora|de momento)(?= ,|$)', '\1']
  - ['(están?|estaban?|puse|dejé|tengo|tenemos|hay|quedan?) (?:(?:guardad|metid|colgad|puest|colocad|escondid|aparcad|estacionad|apoyad|tirad|doblad|almacenad|archivad|acomodad|olvidad|apilad|enrollad|ubicad|tendid|extendid|atad|enganchad|amontonad|congelad(?=\w+ en )|ordenad(?=\w+ en )|pegad(?!\w+ al?\b)|enchufad(?=\w+ (?:en|junto|al) ))[oa]s?|cargando(?:se)?|cargándose|secando|sec[aá]ndose|colgando)', '\1']
  - ['(?:(?:guardad|metid|colgad|puest|colocad|escondid|aparcad|estacionad|apoyad|tirad|doblad|olvidad|enchufad)[oa]s?|cargando|cargándose|a cargar|a secar|colgando|ahi|de vuelta|(?<!hay )de nuevo|otra vez) (en|sobre|encima|debajo|dentro|detrás|junto|al lado)(?= (?!su (?:sitio|lugar))\w)', '\1']
  # An object's pronoun is always "lo", as the others are articles too.
  - - |-
      (?:(?:se|me|te|nos) )?l[oa]s?(?= (?:puse|dejé|presté|prestó|saqué|devolvió|tomé|he|has|ha|hemos|han|habia|tengo|tenemos|tiene[ns]?|tenia|
      vi|viste|veo|ves|di|encuentro|guardan?|llevo|necesito|\w{3,}(?<!beb)(?<!carn)(?<!bur)(?<!esqu)[éíó]|\w+(?<!\br)(?<!tr)(?<!prést)amos|
      movi|pase|lleve|cambie|subi|baje|perdi|encontre|tire|use|llevo)(?![^ ]))
    - 'lo'
  - ['(?:me|te|les?|nos|se) (puse|dejé|presté|saqué|tomé|di|he dado)', '\1']
  - ['(?:me|nos) (devolvió|quedan?)', '\1']
  - ['((?:presté|dejé|di|dado|prestad[oa]s?)(?: [^ ,]+){0,6}) al(?= (?!lado|fondo|final)\w)', '\1 a el']
  - ['((?:puse|dejé|están?) (?:[^ ,]+ ){0,8}(?:en|de)) una(?= (?:caja|bolsa|cesta|carpeta|maleta|mochila|lata|funda|balda|repisa|estanter[ií]a|silla|percha|cajita|canasta|gaveta)\b)', '\1 la']
  - ['((?:puse|dejé|están?) (?:[^ ,]+ ){0,8}en) un(?= (?:caj[oó]n|sobre|bote|tarro|frasco|t[aá]per|estante|armario|bolsillo|cesto|gancho|estuche|cubo|vaso|plato)\b)', '\1 el']
  - ['(\w+)(?<!\blo)(?<!cosas)(?<!dime)(?<!\by)(?<!recuerda)(?<!anota)(?<!apunta)(?<!oye) que (?:presté|dejé)(?: a (?:mi |la |el )?\w+)?$', '\1']
  - ['(?:ya )?no (están?) (?:en|sobre|ahi)\b[^,]*?(?: ,| sino(?: que)?| , sino)? (?:están?|(?<=sino )(?=en ))(?: ?\b)(en|sobre|encima|debajo|dentro|detrás)', '\1 \2']
  - ['(?:ya )?no están? (?:en|sobre|ahi)\b[^,]* , (lo (?:puse|dejé))', '\1']
  - ['^(?:¿ )?y ((?:en|debajo del?|encima del?|dentro del?) [^ ,]+(?: (?!está|puse|dejé|hay|tengo|tenemos|queda|lo |que|cuant)[^ ,]+){0,4})$(?<!\bmañana)(?<!tarde)(?<!noche)', 'que hay \1']
  # "Su" is the subject's own, and not the speaker's.
  - ['donde (?:tiene|guarda|puse|dejé) ((?:mi )?\w+) sus ((?:\w+ ){0,3}\w+)$', 'donde están los \2 de \1']
  - ['donde (?:tiene|guarda|puse|dejé) ((?:mi )?\w+) su ((?:\w+ ){0,3}\w+)$', 'donde está el \2 de \1']
  # What only says which place it is, or that it was not long ago.
  - ['((?:puse|dejé|están?)(?: [^ ,]+){0,6} en(?: [^ ,]+){2,4}?)(?: ,)? que (?:está|hay|tengo|tenemos) (en|debajo|encima|detrás|junto|sobre)', '\1 \2']
  - ['(en (?:el|la) \w+) donde (?:puse|están|tengo|van?) (la|los|las|mis?)', '\1 de \2']
  - ['^(?!.*\b(?:donde|que|cuando|olvida|borra)\b)(?=.*\b(?:puse|dejé|presté)\b)(?:(.*\w) )?hace (?:un rat(?:it)?o|poco|rato)(?: (.+))?$', '\1 \2']
  - ['(caja|caj[oó]n|estante|balda|carpeta) (\w+) (a la|al|y la|y el) (\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez)(?= ,|$| al? | en | están)', '\1 \2 \3 \1 \4']
  - ['(mis?|el|la|los|las) (\w+)((?: de \w+)?) y (el|la|los|las) (del?)', '\1 \2\3 y \4 \2 \5']
  # The second of two tellings may leave its verb out.
  - ['(están? (?:en|sobre|\w+ del?)(?: (?!y )[^ ,]+){1,6}(?: ,)? y (?:el|la|los|las|mis?)(?: (?!está|lo |puse|dejé|en |que )[^ ,]+){1,4}?) (en|sobre|encima|debajo|dentro|detrás)', '\1 está \2']
  # Counts.
  - ['(quedan?|hay|tengo|tenemos) (?:solo|solamente|nada mas|nomás|como|un[oa]s(?= \d| (?:dos|tres|cuatro|cinco|seis|siete|ocho|diez|doce|quince|veinte)\b))', '\1']
  - ['(?:solo|solamente|nomás) (queda|quedan|hay|tengo|tenemos)', '\1']
  - ['(queda) un[oa]?(?: sol[oa])?(?! poco| par| docena)', '\1 1']
  - ['un par de', '2']
  - ['un[oa]?((?: [^ ,]+){1,3}?) mas(?= (?:,|en|al?|del?)\b|$)', 'otra\1']
  - ['(\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte) ((?:[^ ,]+ ){1,4}?)mas (en|al?|del?)', 'otras \1 \2\3']
  - ['(\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte)((?: [^ ,]+){1,4}?) mas$', 'otras \1\2']
  # "De" joins names too, so that which says where a thing came from becomes "desde".
  - - |-
      ((?:saqué|tomé|(?:mov|sub)(?:[ií]|i[oó]|imos|ieron|ido)|(?:pas|llev|cambi|traslad|gast)(?:[eéaoó]|ado|amos|aron)|baj[eéó]|bajado|us[eé]|usado)(?: [^ ,]+){0,7}?)(?<! dentro)(?<! encima)(?<! debajo)(?<! detrás)(?<! lado)(?<! al cajón)
       (?:de (?:dentro|encima|debajo|detrás) )?de(?:(l)|(?= (?:la|mi) ))(?= (?:la |mi )?(?:caj[oó]n|caja|armario|estante|estanter[ií]a|balda|repisa|bolsa|bolso|bolsillo|mochila|maleta|nevera|
      refri|refrigerador|heladera|frigor[ií]fico|congelador|gaveta|alacena|cl[oó]set|ropero|placard|guantera|maletero|cajuela|botiqu[ií]n|cesta|c[oó]moda|mesa|mesilla|mesita|despensa|ba[uú]l|carpeta)\b)(?<! desde)
    - '\1 desde e\2'
  - ['desde e (la|mi)', 'desde \1']
  # A question may have a statement's order. "Acaso" marks one whose verb could store something.
  - ['^(?!¿ )([^¿]+?) , (?:¿ )?(?:verdad|cierto|no es asi)$|^(?:¿ )?([^¿]+?)(?: , ¿| ,? ?o) no$', '¿ \1\2']
  - ['^(?:¿ )?(?:te acuerdas|recuerdas|sabes|dime|recu[eé]rdame) (?:d|de )?((?:el|la) (?:c[oó]digo|clave|contraseña|n[uú]mero|pin|combinaci[oó]n|talla|tel[eé]fono(?= del?)))', 'cual es \1']
  - ['(?:¿ )?(?:(?:puedes )?dime|sab[eé]s?|recuerdas?|te acuerdas(?: de)?|mira|comprueba|f[ií]jate|no (?:se|sé|recuerdo|me acuerdo(?: de)?)) si|^(?:¿ )?verdad que', '¿ acaso']
  - - |-
      ¿ (?:y |oye |pero )?(?!(?:y |a |en |de |con |desde |hace |por |para )?(?:donde|que|cual|cuales|cuando|cuant[oa]s?|quien|quienes|como|acaso|puedes|me puedes|dime|sab[eé]s?|recuerdas?|te acuerdas|tienes idea)\b)
      (?![^,]* donde\b)(?=[^,]*\b(?:puse|dejé|presté|saqué|devolvió|llev[oó]|llevado|están?|estaban?|estar[aá]n?|hay|quedan?|tiene[ns]?|tengo|tenemos|acab\w+|agot\w+|qued\w+ sin)\b)(\w+)
    - 'acaso \1'
  - ['¿ (\w+)', '\1']

question_mark: acaso
hesitations: 'e+h+m*|e+m+|(?<!\d )m+m+|a+h+|h+m+|u+m+|este+(?= ,)|o sea|pues(?= ,)'
pleasantries: |-
  (?:(?:oye|oiga|hola|ok|hey|ey|che) (?:, )?)?(?:loci|loki|losi|lochi|loqui|jarvis|nabu|^(?:alexa|siri|google))|
  por ?favor|porfa|porfis|(?:muchas |mil |much[ií]simas )?gracias|si (?:puedes|no te importa|eres tan amable)(?= ,|$)|
  (?<=\w )te digo que(?= están?\b)|por cierto|por casualidad|de casualidad|a partir de ahora|por dios|(?<=, )(?:cariño|cielo|mi amor|guap[oa]|[mh]ij[oa]|maj[oa]|anda|hombre|che)(?= ,|$)
closers: |-
  vale|ok|okay|eh|pues|dale|entendido|de acuerdo|(?:para|por) que (?!hora)[^,]+|por si (?:acaso|[^,]+)|para no \w+[^,]*|
  para (?:luego|despu[eé]s|mañana|(?:el|la) (?:viaje|cena|comida|fiesta|fin de semana|finde|mudanza)|cenar|comer|desayunar|el (?:invierno|verano)|cargar\w*|secar\w*)|para el (?:lunes|martes|miércoles|jueves|viernes|sábado|domingo)|como siempre|menos mal|(?<=, )que no l[oa]s? (?:vean?|encuentren?)|(?<=, )(?:recu[eé]rdalo|acu[eé]rdate|ap[uú]ntalo|an[oó]talo|no lo olvides)
openers: |-
  (?:al|(?:despu[eé]s|antes) de) \w+r(?:me)?(?: (?:a|de|del|al) (?:la )?\w+)?(?= (?:, )?(?:lo )?(?:puse|dejé))|
  (?:cuando \w+[éí](?: (?:a|de|del|al) (?:la )?\w+)?|como (?:no )?(?:me )?\w+an?|luego|despu[eé]s|antes)(?= (?:, )?(?:puse|dejé) (?:el|la|los|las|mis?) )|
  (?:nada (?:, )?|dejé dicho )?que(?= (?:(?:puse|dejé|presté) )?(?:el|la|los|las|mis?) (?!otro|semana|fin|mes|lunes|martes|miércoles|jueves|viernes|sábado|domingo|ultima))|
  (?:recuerd|apunt|anot)a(?= (?:el|la|los|las|mis?) [^,]* (?:están?|lo puse|lo dejé) (?:en|sobre|\w+ del?) )|ahi(?= (?:puse|dejé) .* en )|
  que no se (?:me|te|nos) olvide(?: que|(?= ,))|nada(?= , (?:el|la|los|las|mis?) )|(?:ya|listo|este)(?= ,)|(?:nada|(?:ya )?est[aá]|hecho|arreglado|tranquil[oa])(?= (?:, )?(?:lo (?:puse|dejé|he|tengo)|puse|dejé|están? (?:en|sobre|\w+ del?))\b)|se puede saber|resulta que|si(?= , \w)|ay|uy|uf|oh|vaya|bueno|pues|vale|ok(?:ay)?|oye|oiga|o[ií]me|hola|hey|che|mir[aáe](?= ,| (?:te|una|que|donde|puse|dejé|el|la|los|las|mis?)\b)|escucha|a ver|venga|y|e|pero|entonces|asi que|ademas|
  buen[oa]s (?:d[ií]as|tardes|noches)|(?:perd[oó]n|perdon[ae])(?! (?:, )?(?:era )?(?:en|sobre|encima|debajo|dentro|detrás) (?!que\b|cual\b)(?!.* (?:hay|puse|dejé|están?|tengo|que)\b))|disculp[aáe]|(?:te (?:digo|cuento) )?una (?:pregunta|cosa)|para que (?:lo )?sepas|que sepas que|te (?:aviso|cuento|digo|informo)(?: de)? que|
  (?:me )?puedes(?! (?:ver|mirar|hacer|o[ií]r))|(?:quiero|necesito) que|
  (?:recuerd[ae]s?|record(?:ar|á|a)|acu[eé]rd[ae][ts]e(?: de)?|acordate(?: de)?|(?:apunt|anot|guard|registr)(?:a|á|e|es|ar)|ap[uú]ntate|ten en cuenta|no (?:te )?olvides(?: de)?|toma nota de)(?: ,)? que|
  (?:apunt|anot|recuerd)[aáe](?= ,)|
  (?:dime|sab[eé]s?|sabr[ií]as(?: dime)?|recuerdas|te acuerdas(?: de)?|tienes idea de|(?:quiero|necesito|quisiera|me gustar[ií]a) saber)(?= (?:en |a |de )?(?:donde|que|cual|cuales|cuando|cuant[oa]s?|quien|acaso)\b)

restart: ['((?:mis?|el|la|los|las) \w+) , (?:e+h+m*|e+m+) , (?=(?:mis?|el|la|los|las) \w)', '\1 , perdón , ']
corrections: |-
  (?:(?:no|perd[oó]n|espera|ay|uy) (?:, )?(?:que )?)*(?:quiero decir|quise decir|queria decir|mejor dicho|me equivoqu[eé]|me he equivocado|(?<!lo )(?<!te )digo)|
  no (?:, )?(?:espera|perd[oó]n|perdona)|(?:espera|perd[oó]n|perdona|ay|uy) (?:, )?no(?= ,| (?:en|el|la)\b)|
  (?<=, )(?:no|perd[oó]n|perdona|espera)(?= ,)|(?<=\w )(?:perd[oó]n|perdona)(?= (?:en|el|la|los|las|mis?|a)\b)

noise: |-
  |adi[oó]s|por ver(?: el v[ií]deo)?|.*\bsuscr[ií]b\w+.*|subt[ií]tulos (?:por|realizados|creados).*|m[uú]sica|aplausos|risas|silencio|inaudible|ruido

never_by_sound: '\w{4}(?:ina|ol|pril|art[aá]n|pam|lam|ida|ona|ato|feno)\b'
exact: "\\d+|\\ba{2,}\\b|(?<= )[a-z]$|\\w+'s"
# Vowels are kept, as "bolso" is no "bolsa".
sounds:
  - ["ch", "C"]
  - ["h", ""]
  - ["ll", "y"]
  - ["c(?=[ei])|z", "s"]
  - ["g(?=[ei])", "j"]
  - ["gu(?=[ei])", "g"]
  - ["qu|c", "k"]
  - ["x", "ks"]
  - ["v", "b"]
  - ["y$", "i"]
  - ["(.)\\1+", "\\1"]
