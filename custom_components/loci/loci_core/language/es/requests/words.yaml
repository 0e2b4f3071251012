# Model-written. en/requests/words.yaml explains each key. Words are as ../hearing.yaml leaves them.
determiners: mis|mi|el|la|los|las|nuestros|nuestras|nuestro|nuestra|estos|estas|este|esta|esos|esas|ese|esa|aquel|aquella|sus|su|tus|tu
owned: mis|mi|nuestros|nuestras|nuestro|nuestra
mine: mis?
articles: un|una|unos|unas
remainder: '^el resto de (?=(?:mis?|la|los|las) )'
pronouns: lo|eso|esto|ellos|ellas
bare_places: arriba|abajo|fuera
here: '(?:por )?aqui(?: dentro| mismo| cerca)?|(?:en )?(?:esta (?:habitaci[oó]n|sala|pieza)|este cuarto)|a mi alrededor|(?:delante|enfrente|cerca) de mi(?! \w)|frente a mi(?! \w)'
and: y
between: entre
after_a_list: están|lo|puse|dejé
addressed: '(?!(?:el|la|los|las|mis?) )[^ ]*[^ s]'
no_item: '\w{2,}[éó](?<!café)'
before_no_item: [de, para, y, a]
floors: '(?:planta|piso) (?:baja|alta|de arriba|de abajo)|(?:primer|segund|tercer)[oa]? (?:planta|piso)'
label: '(?<=\w)(?: n[uú]mero)? (?:<number>(?: y <number>)?|[a-z]|[a-z]\d+|\d+[a-z])$'
labels: '\b(?:l[oa]s )?(?P<kind>\w+) (?P<labels>(?:(?:<number>|[a-z]) (?:, )?){1,9}y (?:<number>|[a-z]))(?=$| (?:,|están|lo|en|a|al|sobre|debajo|desde|arriba|abajo)(?![^ ]))'
abbreviations: sr|sra|dr|dra
before_numbers: no|núm|num|vol
containers: contenedor arcón taquilla casillero
said_of_people: pequeño pequeña mayor menor mejor viejo vieja nuevo nueva pobre querido querida
nobody: 'nadie|alguien|tod[oa]s?|ningun[oa]|nada|cada .*|no|quien|que'
before_borrower: '^(?:a|de) '
counts:
  one: un|una|otro|otra|otros|otras
  some: unos|unas|algunos|algunas|varios|varias|mas|(?:un poco|un mont[oó]n|algo) de
  more: mas
  # Only straight after a number. Between names it is a joiner, which a rule can take back.
  of: '^de|de(?= ell[oa]s\b)'
  needs_plural: true
  adds: '\b(?:mas|otr[oa]s?)\b'
  multiples: {docena: 12, docenas: 12, media docena: 6, decena: 10}
  no_count: '19\d\d|20(?!00)\d\d|0\d+'
  measures: |-
    [mck]?m|m?l|[mk]?g|[kmgt]b|k?w|v|m?ah|x|(?:mil[ií]|cent[ií]|kil[oó])?(?:metro|litro|gramo)|kilo|pulgada|
    voltio|vatio|amperio|grado|segundo|minuto|hora|d[ií]a|semana|mes|año|euro|peso|d[oó]lar|vez|vece
also: '\btambi[eé]n\b(?!,| (?:tiene|contiene|hay)\b)'
none: '\bno\b'
joiners: de|del|para
light_words: |-
  lo|me|se|le|les|nos|he|ha|han|hemos|habia|fue|fueron|sido|siempre|quiza|de nuevo|otra vez|ahi|dentro(?! del?\b)|tambien|luego|despu[eé]s
name_follows: mis?|el|la|los|las|una?|sus?|tus?
stop_words: |-
  a al abajo acaso ahi ahí ahora algo alguien algun alguna alguno algunos algunas antes aquel aquella aqui aquí arriba aunque
  bajo bien borra busca buscar buscando busco cerca como cómo con contiene contienen contra cual cuál cuales cuando cuándo cuanta cuantas
  cuántas cuanto cuantos cuántos de debajo decia dejé del delante dentro desde despues después detrás devolvió di dice dicen dime donde dónde
  durante el ella ellas ellos en encima encontrar encuentra encuentro enfrente entre era eran es esa esas ese eso esos esta está
  estaba estaban estamos están estar estará estarán estas este esto estos estoy excepto frente fue fueron fuera ha habia hace hacia
  han has hasta hay he hemos junto la las le lee les lo los luego mas más me menos mi mia mias mio mios mía mías mío míos mis mucho muy nada nadie
  necesito ni ningun ninguna no nos nuestra nuestras nuestro nuestros nunca o olvida para pero pone ponia ponía por porque presté
  prestó prestado prestada prestados prestadas puede puedes puedo puse que qué queda quedan quien quién quiero quiza sabes salvo saqué se sé si sí siempre sin
  sobre son su sus tambien también tampoco te tenemos tengo tenia teniamos tiene tienen tienes todo toda todos todas tomé tras tu tus un una unas unos
  va van vive viven volvió volvieron sino ve veo ves vi viste visto vuelve y ya yo él aparece aparecen apareció desapareció desaparecieron lleva llevan guarda guardan
  mientras habrá habrán crees quedaba quedaban sobra sobran
  caduca caducan vence vencen anda andan falta faltan mañana ultima vez
verbs_too: [cocina, plancha, sierra, regla, lima, cuenta, vela, traje]
verb_ending: '\w{2,}(?:ando|iendo|aron|ieron|ó)'
may_begin: sobre|bajo|ultima
compounds: [mando a distancia, 'olla a presi[oó]n', 'pilas? (?:doble|triple) a', media docena, 'caf[eé] en grano', leche en polvo]
compound_shapes:
  - '(?:caja|caj[oó]n|estante|balda|armario|bolsa|carpeta|contenedor|vitamina) a(?=$| (?:,|está|tiene|contiene|hay|en|al?|y|lo|desde)(?![^ ]))'
  - '\w+ de (?:mas )?(?:arriba|abajo|en medio|atr[aá]s|delante|adelante|fuera|dentro|la (?:derecha|izquierda))'
  - '(?<!\bel )(?<!\bla )(?<!\blo )\w{4,}(?<!habla) mas (?:grande|pequeñ[oa]|chic[oa]|viej[oa]|nuev[oa])s?'
  - '\w{4,} (?:mas (?:alt|baj)[oa]|sin (?:gluten|lactosa|az[uú]car|cable|sal))(?= (?:en|del?|está|están)\b)'
  - '(?:treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa) y (?:uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)'
never_in_a_name: |-
  lo|me|te|se|le|les|nos|es|son|está|están|era|fue|he|ha|han|hay|no|nunca|o|pero|si|porque|cuando|donde|quien|que|como|excepto|salvo|algo|nada|
  puse|dejé|acaso|algun|alguna|ningun|ninguna|todo|eso|esto
never_last: en|a|al|de|del|para|por|con|y|sobre|el|la|los|las|mi|mis|un|una|ahi|aqui|dentro|encima|debajo|detrás

abstract_heads: |-
  aeropuerto alarma aplicación asunto atención automatización ayuntamiento brillo calefacción calendario calle calma canal canción
  capital capítulo carretera castillo catedral centro cine cita ciudad clase clima concierto conexión corazón correo cosa cuenta cumpleaños
  culpa dato desierto día dirección dolor duda email empeño episodio error escena esperanza estación estadio evento farmacia fe fecha fiesta gana
  gasolinera hambre historia hora horario hospital hotel humedad idea iglesia impuesto información internet lago lista luna mar
  marcha memoria mensaje mente mercado miedo modo montaña mundo museo música netflix nivel nombre noticia notificación número
  océano opinión paciencia país parada parque partido paso película peso pedido pirámide plan playa playlist podcast pregunta prisa problema
  programa pueblo puente punto razón recordatorio restaurante reunión río ruta rutina salida señal sol spotify sueño sueldo supermercado taxi
  temperatura temporizador tema tiempo tienda torre tráfico turno ubicación universo velocidad vida volumen voz vuelo wifi año cabeza pata
  frío calor sed fiebre tos miedo suerte fuga gotera ruido
abstract_alone: lista alarma cosa programa calendario nivel tienda memoria correo
fittings: luz lámpara ventilador persiana cortina ventana puerta termostato temporizador aspiradora robot roomba interruptor sensor cerradura
capitals_are_proper: true
unreadable: |-
  mensaje email correo noticia titular historia lista horario notificación recordatorio tiempo pronóstico termostato
  sensor temporizador cita pregunta horóscopo audiolibro capítulo poema chiste cuento calendario
abstract_words: cercano cercana próximo próxima mejor barato barata eiffel internacional
abstract_names: 'lista de (?:la compra|compras|tareas|\w+)|nada(?: \w+)?|sitio|lugar|espacio|aire(?: acondicionado)?'
abstract_places: '(?:(?:en|a|al) )?(?:(?:el|la|mi|su) )?(?:men[uú]|radio|cielo|marcha|camino|oferta|venta|sitio|lugar|silencio|pausa|m[aá]ximo|m[ií]nimo)|en la (?:tele|televisi[oó]n|tv)'

attributes: |-
  nombre número fecha contraseña clave código dosis instrucción ingrediente precio total título dirección texto
  letra palabra caducidad vencimiento talla tamaño marca modelo importe cantidad línea parte lado pin autor plazo advertencia
sides: parte|lado
doubts: |-
  quiza|creo|parece|supongo|si|o|no|nunca|jamas|ojal[aá]|deberia|suelo(?= \w+r\b)|solia|normalmente|siempre|mañana|luego|dicen?|dijo|seg[uú]n|acaso
asks: '(?:^|, )(?:acaso|(?:a |de |en )?(?:quien|cual)|por que|como|que(?! \w+ (?:puse|está)| (?:ya|no|lo|se|me|acabo|aun) )) '
excepts: '\b(?:excepto|salvo|menos|aparte de|pero no)\b'
polite: '\bpuedes\b|\b(?:vale|ok|entendido|de acuerdo)$'
put_ends: |-
  (?: (?:, )?(?:otra vez|de nuevo|ahi|dentro|tambien|como siempre|en su (?:sitio|lugar)|hasta (?:el |la )?\w+|por (?:un rato|unos d[ií]as|si acaso)|
  (?:junto )?con (?:el|la|los|las|mis?) \w+(?: \w+){0,2}|a (?:cargar|secar|enfriar|descongelar)|cargando|cargándose|antes|
  (?:guardad|colgad|escondid|doblad|metid)[oa]s?|al (?:llegar|entrar|salir|volver)|
  (?:porque|mientras)(?: (?!en\b|pero\b|luego\b)\w+){1,6}$))*
purpose: ' para [^,]+$'
another_telling: ' (?:,|y|pero|luego) '
not_own: 'sus?(?! (?:estuche|funda|caja|cajita|sitio|lugar|base|soporte|gancho|percha)\b)'
harmless: '(?:no has visto nada|(?:eso )?(?:es|era) privado|que|porque|no lo (?:tengo|necesito)|lo (?:he |hemos )?(?:vend|tir|regal|don)\w+|de tu memoria|por completo|del todo|para siempre|ya|,| )*'
text_shown: '\b(?:esto|est[ae]s?|estos|aqui|en la mano|delante de mi)\b'
text_past: '^(?!.*\b(?:lee est\w+|(?:dice|pone) (?:aqui|esto))\b).*\b(?:decia|pon[ií]a|era|eran|estaba|habia|le[ií]ste|has le[ií]do|escrib[ií]|otra vez|de nuevo)\b'
text_itself: '\b(?:este|el) texto$'
text_holders: '(?:(?<=el )|(?<=la ))(?:caja|botella|bote|frasco|paquete|lata|tubo|envase) de (?!(?:el|la|los|las|mis?) )|(?:el|la) (?:caja|botella|bote|frasco|paquete|lata|tubo|envase|etiqueta|prospecto|fecha de \w+|fecha|dosis|precio|nombre|n[uú]mero|total) d(?:e (?=(?:la|los|las|mis?|est[ae]) )|(?=el ))'
pendant_owner: '\bcolgante del? (?:mi |la )?(\w+)|\b(?:lleva|ha llevado|llev[oó]) (?:puesto )?(?:mi |la |el )?(?!puesto|colgante|el\b|mi\b|su\b)(\w+)'
own_pendant: '\bmi colgante'
pendant_for: '\bcolgante (?:para|a) (?:mi |la |el )?(\w+)'
every_pendant: '\bcolgantes\b'
for_a_time: '\b(?:segundos?|minutos?|horas?|d[ií]as?|rato)\b'
about_now: está|están|encuentro|busco|buscando|necesito|perdido|perdí
