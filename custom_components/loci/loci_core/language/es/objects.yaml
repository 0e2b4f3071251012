# Model-written. en/objects.yaml explains each key. An assistant may describe an object in English.
fillers: >-
  un una unos unas el la los las este esta esto ese esa eso es son está están era tiene hay mi mis
  tu su muy bastante algo poco también aquí ahí o pero como no solo cosa objeto tipo parece visible
  dice pone marcado escrito texto hecho montado instalado colgado color forma foto imagen a an the
  this that these those it its is are was were be been has have had i im am my our your we you me
  what which do does know tell looking look looks see seen like some any one very quite fairly slightly
  somewhat bit little also there here and or but as so not just thing object item piece kind sort
  type appears seems shows showing says saying reads reading marked printed labelled labeled stamped
  written text made mounted attached fixed installed sitting standing hanging located set held coloured
  colored shaped style again same photo picture image close up
links: >-
  con sin en de del para por desde a al sobre bajo debajo encima detrás junto cerca entre contra que
  y with without in on at by for from to into onto inside under over above below behind beside near
  next between against along across around about that which whose and is has of
asides: con sin tiene junto cerca with without has have by beside near next
owners: para de del for from of to
holders: >-
  en dentro sobre bajo debajo encima detrás entre contra que in inside into on at under over above
  below behind between against that which
states: \w{3,}[^e]ed
rough: >-
  unos unas aproximadamente casi quizá about around roughly approximately approx maybe nearly
looks: >-
  pequeño pequeña grande alto alta largo larga corto corta ancho ancha estrecho estrecha fino fina
  grueso gruesa plano plana redondo redonda cuadrado cuadrada viejo vieja nuevo nueva sucio sucia
  brillante oscuro oscura claro clara metálico metálica acero plástico madera cerámica vidrio cristal
  tela papel cartón small large big tall short long wide narrow thin thick flat round square rectangular
  oval circular cylindrical curved old new worn dirty dusty clean shiny glossy matte matt dark light
  pale plain metal metallic steel stainless chrome brass bronze plastic wood wooden ceramic porcelain
  glass fabric paper cardboard wall ceiling floor standard typical ordinary built freestanding portable
colours:
  - white cream ivory beige blanco blanca crema
  - black charcoal negro negra
  - grey gray silver charcoal gris plateado plateada
  - red maroon crimson rojo roja granate
  - blue navy teal turquoise azul turquesa
  - green olive teal verde
  - yellow gold amarillo amarilla dorado dorada
  - orange naranja
  - brown tan beige marrón café
  - purple violet morado morada violeta
  - pink rosa rosado rosada
contrasts:
  - [hot caliente, cold fría frío]
  - - left izquierda izquierdo
    - right derecha derecho
  - - front delantero delantera
    - rear trasero trasera
  - [upper superior, lower inferior]
  - - inlet intake entrada
    - outlet salida
  - [indoor interior, outdoor exterior]
  - [gas, water agua, oil aceite]
  - [smoke humo, monoxide monóxido]
  - [north norte, south sur, east, west oeste]
unlike:
  - - round circular cylindrical oval
    - square rectangular
  - [small, large big]
  - [tall long, short]
  - [wide, narrow]
  - [thick, thin]
  - - metal metallic steel stainless chrome brass bronze
    - plastic
    - wood wooden
    - ceramic porcelain
    - glass
    - fabric
    - paper cardboard
same:
  - tap faucet spigot
  - grey gray
  - bar rail rod
  - lever handle
  - detector alarm
  - screen display lcd
  - dial knob
  - pipe line tubing
  - round circular
  - wood wooden
  - bicycle bike
  - refrigerator fridge
  - socket receptacle
  - shutoff stopcock isolation
  - grifo canilla
  - nevera frigorífico refrigerador heladera
  - bicicleta bici
same_places: [bathroom bath, laundry utility]
roots: house home casa hogar
place_fillers: the my our a of in room el la los las mi de del en
letters:
  A: alfa alpha
  B: bravo be
  C: charlie ce
  D: delta de
  E: eco echo
  F: foxtrot efe
  G: golf ge
  H: hotel hache
  J: juliet jota
  K: kilo ka
  M: mike eme
  N: november ene
  P: papa papá pe
  Q: quebec cu
  R: romeo erre ere
  S: sierra ese
  T: tango te
  V: víctor victor uve ve
  W: whisky whiskey
  X: equis xray
  Y: yanqui yankee ye
  Z: zulú zulu zeta
digits:
  '2': dos
  '3': tres
  '4': cuatro
  '5': cinco
  '6': seis
  '7': siete
  '8': ocho
  '9': nueve
tens: {}
double: doble
everyday: a de e ese te ve y
