# Model-written. en/requests/notes.yaml explains each key.
notes:
  no_statement: |-
    ^(?:d[oó]nde|cu[aá]ndo|qué|qui[eé]n|c[oó]mo|cu[aá]l|si)\b|^(?:yo )?(?:tengo que|tenemos que|hay que|debo|voy a|necesito)\b|
    \b(?:cita|reuni[oó]n|(?<!la )(?<!cada )mañana|esta noche)\b
  errands: '(?:comprar|llamar|recoger|recu[eé]rdame|una? (?:cita|evento|reuni[oó]n|recordatorio))\b|(?:eso|esto|lo)[.!?]*$'
  lists: '\b(?:a|en) (?:mi|la|nuestra) (?:lista|agenda)\b|\b(?:al|en el|en mi) calendario\b'
  message: '\b(?:deja|d[eé]jale|escribe|manda|env[ií]a) una nota (?:a|para|de voz)\b'
  clause: '\bque\W*$'
  two_names: '^\S+ .*(?<! en)(?<! de)(?<! a)(?<! sobre) (?:el|la|los|las|mis?|lo|se|que)\b'
  polite: '^<lead_in>(?:me )?(?:puedes|podr[ií]as?|pod[eé]s|puede)\b'
  sign_off: '(?:\s*[,.]\s*(?:por favor|gracias))+[.!?]*$'
  question: |-
    (?:^|(?<=[.;,!])\s+(?:y |pero )?| (?:y|pero) )
    (?:(?:para )?la pr[oó]xima(?: vez)?,? (?:hay que |tengo que |debo )?(?=<find_out>\b)|(?:pregunta|duda) pendiente[:,]? )
  before_code: '^(?:la )?(?:pegatina |etiqueta )?$'

  shown: '(?:esto|este|esta|estos|estas)(?: cosa| pegatina| de aqui| aparato)*'
  spoken_of: '(?:eso|ello|ella|él|ellos|ellas|ese|esa|lo)'
  here: 'aqui|(?:en )?(?:esta (?:habitaci[oó]n|sala)|este (?:cuarto|sitio|lugar))'
  verbs: |-
    es son era eran fue está están estaba tiene tienen ha han hay puede pueden debe deben solo se no me le hace hacen
    lleva llevan usa usan utiliza necesita necesitan requiere funciona funcionan va van pierde gotea abre cierra arranca
    enciende apaga caduca caducan vence vencen cuesta costó viene gusta pesa mide dura salta suena chirría falla contiene admite
    carga controla significa toma toman tomo come pasa pasan sirve nunca siempre suele queda quedan calza prefiere cumple viene vienen
    consume gasta tarda puse marca toca llama cobra cabe caben pita huele
    calienta enfría enfria congela lava centrifuga imprime pinta echa da dan sale salen entra entran sube gira
    vibra parpadea chirria cruje rechina atasca empieza termina acaba deja lee conecta pide exige acepta
    incluye cubre llega llegan vale valen cambia dice indica muestra avisa trabaja atiende vive duerme bebe
    odia quiere recibe paga aguanta alcanza responde sigue siguen tenia habia sera será fueron hizo tuvo
  times: hoy ayer anoche cada mañana tarde noche semana mes año vez
  attributes: código codigo contraseña clave pin número numero serie modelo talla tamaño medida combinación combinacion marca color
  components: |-
    filtro pila pilas batería bateria bombilla bombillas foco fusible correa cuchilla pintura rueda ruedas neumáticos llantas
    aceite cartucho tinta válvula manguera junta manual revisión garantía presión presion dosis tipo nombre
  attribute_of: '(?:de|del|para)'
  fixtures: |-
    caldera calentador calefacción termo boiler calefón termostato radiador aire bomba contador router módem wifi impresora lavadora
    secadora lavavajillas lavarropas horno estufa vitrocerámica congelador descalcificador generador cortacésped aspiradora alarma
    detector luz lámpara ventilador persiana ventana grifo canilla ducha portón verja riego piscina
  answer: '^(?P<no>(?:no|quiero decir|me refiero a) )*(?:(?:la nota )?(?:es|era) )?(?:sobre |de |para |acerca de )?(?P<about>.+)$'
  answer_nothing: '^(?:(?:de|sobre) )?(?:nada|ningun[oa]|no (?:lo )?s[eé])(?: en (?:concreto|particular|especial))?$'
  answer_both: '^(?:amb[oa]s|l[oa]s dos|tod[oa]s|cualquiera)$'
  answer_fillers: el la los las mi mis de del en con que pegatina

  questions: '^(?:(?:de|a|en|con|para|cada|por|hasta) )?(?:que|cual|cuales|como|cuando|quien|cuant[oa]s?)\b'
  dose_questions: '\bdosis\b|^(?:cada )?cuant[oa]s?\b.*\btom(?:o|a|ar|arme)\b'
  light_words: |-
    lleva llevan usa usan uso utiliza necesita necesitan requiere tipo clase talla tamano medida color marca cada toma tomo tomar
    debo debe hora dia numero presion dijimos dije dijiste dicho apunte anote apuntamos anotamos quedamos recuerdas acuerdas exactamente
  telling_words: arriba abajo dentro fuera
  endings: '(?<=\w{3})(?:ado|ido|ando|iendo|aron|amos|ar|er|ir|an|en|[aeio])$'
  house_state: |-
    \b(?:dice|decia|pone|pon[ií]a|escrito|tiempo hace|clima|temporizador\w*|listas?|recordatorios?|calendario|hora es|suena|sonando|estado)\b|
    ^(?!.*\bdebe).*\b(?:temperatura|humedad|nivel|brillo|volumen)\b|\b(?:encendid|apagad|prendid|abiert|cerrad)[oa]s?\b
