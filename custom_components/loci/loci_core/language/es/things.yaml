# Model-written. docs/design/languages.md explains each part.
labels:
  airplane: {say: avión}
  apple: {say: manzana}
  backpack: {say: mochila, same: [morral]}
  banana: {say: plátano, same: [banana, banano]}
  baseball bat: {say: bate, same: [bate de béisbol]}
  baseball glove: {say: guante de béisbol}
  bear: {say: oso}
  bed: {say: cama}
  bench: {say: banco}
  bicycle: {say: bicicleta, same: [bici], varieties: [bici de montaña]}
  bird: {say: pájaro}
  boat: {say: barco}
  book: {say: libro, varieties: [novela, libro de la biblioteca, libro de cocina]}
  bottle: {say: botella, varieties: [botella de agua, botella de vino]}
  bowl: {say: cuenco, same: [bol, tazón], varieties: [frutero, ensaladera]}
  broccoli: {say: brócoli}
  bus: {say: autobús}
  cake: {say: tarta, same: [pastel]}
  car: {say: coche, same: [auto, carro, automóvil]}
  carrot: {say: zanahoria}
  cat: {say: gato, varieties: [gata, gatito]}
  cell phone: {say: móvil, same: [teléfono, celular, teléfono móvil, teléfono celular, celu, cel, smartphone], varieties: [iphone]}
  chair: {say: silla, varieties: [sillón, butaca]}
  clock: {say: reloj de pared, varieties: [despertador]}
  couch: {say: sofá}
  cow: {say: vaca}
  cup: {say: taza}
  dining table: {say: mesa de comedor}
  dog: {say: perro, varieties: [perra, cachorro]}
  donut: {say: dónut, same: [dona]}
  elephant: {say: elefante}
  fire hydrant: {say: boca de incendios, same: [hidrante]}
  fork: {say: tenedor}
  frisbee: {say: frisbi}
  giraffe: {say: jirafa}
  hair drier: {say: secador, same: [secador de pelo, secadora de pelo]}
  handbag: {say: bolso}
  horse: {say: caballo}
  hot dog: {say: perrito caliente}
  keyboard: {say: teclado}
  kite: {say: cometa, same: [papalote, barrilete]}
  knife: {say: cuchillo}
  laptop: {say: portátil, same: [ordenador portátil, computadora portátil, laptop], varieties: [macbook]}
  microwave: {say: microondas}
  motorcycle: {say: moto, same: [motocicleta]}
  mouse: {say: ratón}
  orange: {say: naranja}
  oven: {say: horno}
  parking meter: {say: parquímetro}
  pizza: {say: pizza}
  potted plant: {say: planta}
  refrigerator: {say: nevera, same: [frigorífico, refrigerador, heladera, refri, frigo]}
  remote: {say: mando, same: [mando a distancia, control remoto, control], varieties: [mando de la tele, control de la tele]}
  sandwich: {say: sándwich, same: [bocadillo]}
  scissors: {say: tijeras, same: [tijera], varieties: [tijeras de cocina]}
  sheep: {say: oveja}
  sink: {say: fregadero}
  skateboard: {say: monopatín, same: [patineta]}
  skis: {say: esquís}
  snowboard: {say: tabla de snowboard}
  spoon: {say: cuchara, varieties: [cucharilla, cucharita]}
  sports ball: {say: pelota, same: [balón], varieties: [pelota de tenis, balón de fútbol]}
  stop sign: {say: señal de stop}
  suitcase: {say: maleta, same: [valija]}
  surfboard: {say: tabla de surf}
  teddy bear: {say: osito de peluche, same: [oso de peluche, osito]}
  tennis racket: {say: raqueta de tenis, same: [raqueta]}
  tie: {say: corbata}
  toaster: {say: tostadora, same: [tostador]}
  toilet: {say: inodoro, same: [váter, retrete]}
  toothbrush: {say: cepillo de dientes}
  traffic light: {say: semáforo}
  train: {say: tren}
  truck: {say: camión}
  tv: {say: tele, same: [televisión, televisor]}
  umbrella: {say: paraguas}
  vase: {say: jarrón, same: [florero]}
  wine glass: {say: copa, same: [copa de vino]}
  zebra: {say: cebra}
synonyms:
  - [gafas, lentes, anteojos]
  - [gafas de sol, lentes de sol, anteojos de sol]
  - [gafas de leer, gafas de lectura, lentes de leer, lentes de lectura, anteojos de leer]
  - [pastillas, píldoras, comprimidos]
  - [medicinas, medicamentos, medicación]
  - [cartera, billetera]
  - [auriculares, cascos de música]
  - [bolígrafo, boli]
  - [ordenador, computadora, compu]
  - [mechero, encendedor]
  - [destornillador, desarmador]
  - [jersey, suéter]
  - [llaves del coche, llaves del auto, llaves del carro]
  - [llaves de casa, llaves de la casa]
  - [cargador del móvil, cargador del celular, cargador del teléfono]
place_synonyms:
  drawer: [cajón, gaveta]
  balcony: [balcón]
  freezer: [congelador]
  workshop: [taller]
  office: [oficina]
  bathroom: [baño, cuarto de baño]
  bedroom: [dormitorio, recámara, alcoba]
  boot: [maletero, cajuela]
  cellar: [sótano]
  dining room: [comedor]
  garage: [garaje, cochera]
  garden: [jardín]
  hall: [recibidor, entrada, vestíbulo]
  kitchen: [cocina]
  laundry: [lavadero, lavandería]
  living room: [salón, sala, sala de estar, cuarto de estar, living]
  loft: [desván, buhardilla, ático]
  nightstand: [mesilla, mesita de noche, mesilla de noche, mesa de noche]
  pantry: [despensa]
  shed: [cobertizo, caseta, galpón]
  study: [despacho, estudio]
  wardrobe: [ropero, clóset, placard]
  worktop: [encimera, mesada]
people:
  [
    persona, gente, hombre, mujer, niño, niña, chico, chica, nene, nena, bebé, mamá, papá, mami,
    papi, madre, padre, abuela, abuelo, abuelita, abuelito, yaya, hijo, hija, marido, esposo,
    esposa, pareja, novio, novia, hermano, hermana, nieto, nieta, tío, tía, primo, prima, sobrino,
    sobrina, suegro, suegra, cuñado, cuñada, yerno, nuera, amigo, amiga, vecino, vecina, compañero,
    compañera, compadre, comadre, cuidador, cuidadora, enfermero, enfermera, médico, médica, doctor,
    doctora, fontanero, plomero, electricista, portero, cartero, jefe, jefa, niñera, asistenta, empleada, invitado,
    familia, presidente, señor, señora,
  ]
titles: [señor, señora, don, doña, tía, tío, abuela, abuelo, doctor, doctora]
everyday: >-
  abanico abono abrebotellas abrelatas abrigo aceite aceituna acordeón acuarela adaptador adorno
  agenda agua aguja ajedrez alargador albornoz alcancía alcayata aleta alfiler alforja algodón
  alianza alicate almohada almohadón alpargata altavoz alubia amoladora andadera andador anillo
  anorak antena anteojos antibiótico aparato arandela archivador arena arete armónica arnés aro
  arroz aspiradora aspirina atornillador atún audífono auricular azada azulejo azúcar babero balde
  balón bandeja bandera baraja barniz barra barreño bastoncillo bastón bata batidor batidora bañador
  belén bermuda biberón biblia bici bicicleta bidón bikini billete billetera binoculares bloc blusa
  boina bol boleto boli bolsa bolsita bolso bolígrafo bomba bombilla bombillo bombona bombín bombón
  bota bote botella botiquín botón bozal brazalete brida brik broca brocha broche brújula bufanda
  báscula caballete cabestrillo cable cacao cacerola cadena cafetera café calcetín calculadora caldo
  calefactor calendario calzador calzoncillo camisa camiseta camisón campera candado candelabro
  cantimplora carboncillo cargador carne carnet carné carpeta carretilla carrito carta cartera
  cartilla cartucho cartón casco catálogo cava cazadora cazo cazuela caña cd cebolla celo cemento
  cepillo cereal cerilla certificado cerveza chal chaleco chamarra champú chancla chaqueta chaquetón
  cheque chequera chincheta chocolate chompa chorizo chubasquero chupete chándal cincel cinta
  cinturón clarinete clavo clip cobija cochecito cojín colador colcha colchoneta colchón colirio
  collar collarín colonia comba comedero comida compresa comprimido computadora compás conserva
  consola contrato copia corbata correa cortacésped cortaúñas costal costurero credencial crema
  cromo cuaderno cuadro cubo cucharón cuchilla cuenco cuerda curita cámara cápsula cédula cómic
  cúter dedal delantal dentadura desarmador desbrozadora desodorante destornillador detergente
  diadema diario diccionario dinero diploma disco disfraz dni documento dominó dron dvd edredón
  efectivo embutido encendedor enchufe engrapadora ensaladera escalera escoba escritura escuadra
  esmalte especia espejo esponja espátula esquís esterilla estuche estufa expediente exprimidor
  extensión extintor factura faja falda fiambrera fideo filtro flauta flexo flexómetro flotador
  folio formulario foto fotografía frasco frazada fregona freidora frijol fruta fular funda fusible
  férula fósforo gafas galleta garantía garbanzo garrafa gasa gel gemelo glucómetro goma gorra gorro
  gotas grapa grapadora guante guirnalda guitarra guía hacha hamaca harina herramienta hervidor
  hidrolimpiadora hilo hucha huevo humidificador huso ibuprofeno identificación impermeable
  impresora imán inflador informe infusión inhalador insulina inyección ipad jabón jamón jarabe
  jarra jarrón jeringa jersey joya juego jugo juguete kindle kit labial lana lapicera lata
  lavavajillas leche lego legumbre lejía lente lenteja lentilla leotardo libreta libro licencia
  licor licuadora lienzo lija lijadora lima limón linterna llave llavero lona lonchera lupa lápiz
  maceta maletín mancuerna mando manguera manta mantel mantequilla manual manzanilla mapa maquillaje
  maquinilla marcador martillo mascarilla masilla mate mazo mechero medalla media medicación
  medicamento medicina mermelada micrófono miel molde moneda monedero mono monopatín mosquitera
  motosierra muleta multa muñeca muñeco máquina móvil nacimiento naipe navaja nebulizador neopreno
  novela nómina olla ordenador ovillo oxímetro paellera pajarita pala pan pandereta pantalón
  pantufla papel paquete paracetamol paraguas parche parchís parlante partida partitura pasaporte
  pasta pastilla pastillero patata patinete patín pañal pañuelo pegamento pegatina peine pelota
  peluca peluche pendiente pendrive percha perfume periódico permiso pesa pescado pienso pijama pila
  pimiento pincel pintalabios pintura pinza pipa pistola plancha plantilla plato pluma plumero
  podadora pollera pollo pomada portafolio portátil postal prenda prismáticos protector proyector
  prótesis pulsera pulverizador puzle puzzle píldora póliza queso radio radiocasete rallador raqueta
  rascador rastrillo receta recibo recipiente recogedor refresco regadera regalo regla reloj remedio
  remera repelente resguardo revista rodillera rodillo rollo rompecabezas ropa rotulador router
  rueda sacacorchos sacapuntas saco sal salsa sandalia sandwichera sandía sartén sello semilla
  serrucho servilleta servilletero sierra silicona sillita sobre soldador sombrero sombrilla
  sonajero sopa soplador sortija suavizante sudadera sujetador suéter sábana tabla tablero tablet
  tableta taco tacón taladro talonario talón tampón tapa tapete tapón tarjeta tarjetera tebeo tela
  telescopio tenazas tendedero tensiómetro termo termómetro testamento tetera ticket tijeras tinta
  tinte tirita tiza toalla toallera toallita tocadiscos tomate tornillo tortilla tostadora traje
  transportín trapo triciclo trineo trompeta trona trípode tubo tuerca tupper turrón táper té tíquet
  título ukelele uniforme usb vajilla vaqueros vaso vela venda verdura vestido vinagre vinilo vino
  violín vitamina víveres yogur zapatilla zapato zumo álbum árbol óleo
qualities: >-
  rojo roja azul verde negro negra blanco blanca gris marrón rosa morado morada amarillo amarilla
  dorado dorada plateado plateada grande pequeño pequeña chico chica viejo vieja nuevo nueva bueno
  buena favorito favorita
rooms: >-
  alcoba aseo ático azotea balcón baño bodega buhardilla caseta cobertizo cochera cocina comedor
  corredor cuarto despacho despensa desván dormitorio entrada estudio galería galpón garaje
  habitación invernadero jardín lavadero lavandería living oficina pasillo patio pieza porche
  recámara recibidor rellano sala salita salón sótano taller terraza trastero vestíbulo vestidor
  zaguán
spots: >-
  alacena alfombra alféizar alhajero altillo aparador archivador arcón armario asiento auto balda
  bandeja banqueta bañera baúl bolsa bolsillo bolso botellero botiquín buró butaca buzón cabecero
  caja cajita cajonera cajuela cajón cama camioneta canapé canasta canasto carpeta carro casa
  cenicero cesta cesto chifonier clóset coche cofre colgador congelador consola costurero cubertero
  cuna cómoda encimera escalera escritorio estante estantería freezer fregadero frigo frigorífico
  frutero furgoneta gabinete gancho gaveta guantera heladera isla joyero lavabo lavadora librero
  librería litera maleta maletero maletín mesa mesada mesilla mesita mochila mostrador mueble
  neceser nevera panera paragüero perchero piso placard puerta refri refrigerador remolque repisa
  revistero ropero salpicadero silla sillón sinfonier sofá suelo taburete taquilla tendedero tocador
  trastienda trinchador valija velador ventana vitrina zapatero
containers: >-
  archivador auto baúl bolsa bolso botiquín caja cajita camioneta canasta canasto carpeta carro
  cesta cesto coche cofre contenedor costurero cubo estuche furgoneta joyero lata maleta maletín
  mochila neceser táper valija
packs: >-
  barra bote botella brik cartón frasco garrafa kilo lata litro pack paquete rollo saco sobre
  tableta tarro tubo
pack_of: de
fixtures: banco chimenea mueble radiador
parts: asiento balda bolsillo cajón cajuela compartimento estante gaveta guantera maletero puerta repisa
parts_of_things: bolsillo compartimento
upper_floors: arriba
lower_floors: abajo

nouns:
  m: >-
    abanico abrebotellas abrecartas abrelatas abrigo aceite/- acordeón adaptador adorno aire
    alargador alfiler algodón/- alicate almacén almohadón altavoz altillo andador anillo anorak
    antibiótico aparador aparato apartamento archivador arete armario arnés aro arroz/- ascensor
    aseo asiento atún/- audífono auricular auto autobús avión azúcar/- babero balcón balde balón
    banco barreño bastón batidor bañador baño baúl belén biberón bidón bikini billete bloc bol
    boleto boli bolsillo bolso bolígrafo bombillo bombón bote botellero botiquín botón brazalete
    brik/briks broche buró buzón cable cacao/- café/- cajoncito cajón calcetín calefactor calendario
    calentador calzador calzoncillo camisón camión canasto candado capazo cargador carnet/carnets
    carné carrito carro cartucho cartón casco catálogo cazo celu celular cepillo cereal certificado
    cesto chaleco champú/champús chaquetón cheque chocolate chubasquero chupete chándal/chándales
    cincel cinturón clavo clip/clips closet/closets clóset/clósets cobertizo coche cochecito cofre
    cojín colador colchón colegio colgador colirio collar color comedor compartimento comprimido
    congelador contador contenedor contrato control corredor cortacésped cortaúñas costal costurero
    cuaderno cuadro cuarto cubo cubrecama cucharón cuchillo cuenco cuento código cúter/cúteres dado
    dedal delantal departamento desarmador desodorante despacho destornillador desván detergente/-
    diario diccionario dinero/- disco disfraz dni/dni documento dormitorio dron día edredón
    efectivo/- encendedor enchufe escalón escritorio esmalte espejo estante estuche estudio
    expediente extintor fideo filtro flexo foco folio fondo formulario frasco freezer/freezers
    fregadero frigo frijol fusible fósforo gabinete galpón gancho garaje garbanzo gato gel gemelo
    gimnasio glucómetro gorro grifo guante hilo horno hueco huevo humidificador huso ibuprofeno/-
    impermeable imán inflador informe inhalador invernadero ipad/ipads jabón jamón jarabe jardín
    jarrón jersey/jerséis joyero juego jugo juguete kindle kit/kits labial ladrón lavabo lavadero
    lavavajillas lego lente librero libro limpiaparabrisas limón living/livings llavero lápiz
    maletero maletín mantel manual mapa maquillaje/- marcador marco martillo mate mazo mechero
    medicamento metro microondas micrófono modelo molde monedero mostrador motor mueble muñeco móvil
    naipe nebulizador neceser nivel número ordenador ovillo oxímetro pan pantalón papel paquete
    paracetamol/- paraguas paragüero parche parlante pasaporte pasillo pastel pastillero patinete
    patio patín pañal pañuelo pegamento/- peine peluche pendiente pendrive perchero perfume
    periódico permiso perro pescado pie pienso/- pijama pimiento pincel pintalabios piso
    placard/placares plano plato plumero plátano pollo porche portafolio portarretratos portátil
    problema protector proyector pulverizador puzle puzzle queso radiador rallador rascador
    rastrillo ratón recibidor recibo recipiente recogedor refri regalo rellano reloj remedio
    repelente resguardo riego rincón rodillo rollo rompecabezas ropero rosario rotulador
    router/routers sacacorchos sacapuntas saco salón secador sello serrucho sillón sistema sobre
    sofá sombrero sonajero soplador suavizante/- suelo sujetador suéter sándwich sótano tablero
    taburete taco taladro taller talonario tamaño tanque tapete tapón tarro techo televisor teléfono
    tendedero tenedor tensiómetro termo termostato termómetro testamento ticket/tickets timbre tinte
    tocador tomate tornillo trabajo traje trapo trastero tren triciclo trineo trípode tubo
    tupper/tuppers táper/táperes té/tés tíquet/tíquets título uniforme usb/usb vaso velador
    ventilador vestido vestidor vestíbulo vinagre/- vino violín wifi/wifis yogur zaguán zapatero
    zapato zumo álbum árbol ático
  f: >-
    aceituna agenda agua/- aguja alacena alarma alcancía alfombra alfombrilla alianza almohada
    antena armónica aspiradora aspirina azada azotea balda bandeja bandera baraja barra basura bata
    batería batidora bañera biblia biblioteca bici bicicleta billetera blusa bodega boina bolsa
    bolsita bomba bombilla bombona bota botella broca brocha brújula bufanda buhardilla butaca
    báscula cacerola cadena cafetera caja cajita cajonera cajuela calculadora caldera calefacción
    cama camioneta camisa camiseta campera canasta cantimplora carne carpeta carretilla carta
    cartera cartilla casa caseta cazadora cazuela caña cebolla cerilla cerveza cesta chamarra
    chancla chaqueta chequera chimenea chompa cinta clave cobija cochera cocina colcha colonia
    comida compu computadora conserva consola contraseña copa copia corbata correa cortina
    credencial crema cubeta cuchara cuerda cuna curita cámara cápsula cédula cómoda dentadura
    despensa diadema dosis ducha encimera engrapadora entrada escalera escoba escritura especia
    esponja estantería esterilla estufa etiqueta extensión factura falda fecha fiambrera flauta foto
    fotografía frazada fregona fruta funda furgoneta férula galería galleta garantía garrafa gasa
    gaveta goma gorra grapadora guantera guirnalda guitarra guía habitación hacha hamaca harina/-
    heladera herramienta hucha identificación impresora insulina/- inyección jarra jeringa joya lana
    lapicera laptop/laptops lata lavadora lavandería leche/- lejía/- lenteja lentilla libreta
    licencia licuadora lija lima linterna llanta llave lona lonchera lupa luz lámpara maceta maleta
    manguera mano manta mantequilla/- manzana manzanilla maquinilla mascarilla medalla media
    medicación medicina memoria mermelada mesa mesada mesilla mesita miel/- mochila moneda moto
    muleta multa muñeca máquina naranja navaja nevera nota oficina olla pala pantufla papelera pared
    parte partitura pasta pastilla patata pegatina pelota peluca percha persiana pieza pila pintura
    pinza pipa piscina pistola plancha planta plantilla pluma pollera pomada postal prenda presión
    prótesis puerta pulsera píldora póliza radio raqueta receta recámara red regadera regla remera
    repisa revista ropa/- rueda sal/- sala salita salsa sandalia sandía sartén secadora servilleta
    sierra silla sombrilla sopa sortija sudadera sábana tabla tablet/tablets tableta talla tapa
    taquilla tarjeta tarjetera taza tela tele televisión terraza tetera tienda tinta tirita tiza
    toalla toallera toallita tostadora tuerca vajilla valija vela venda ventana verdura vitamina
    vitrina zapatilla
  mpl: >-
    anteojos binoculares esquís prismáticos vaqueros víveres
  fpl: >-
    gafas gotas tenazas tijeras
