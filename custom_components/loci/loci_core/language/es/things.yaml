# Model-written. docs/design/languages.md explains each part.
labels:
  backpack: {say: mochila}
  book: {say: libro}
  bottle: {say: botella}
  cell phone: {say: móvil, same: [teléfono, celular]}
  cup: {say: taza}
  remote: {say: mando, same: [mando a distancia, control remoto]}
  suitcase: {say: maleta}
synonyms:
  - [gafas, lentes, anteojos]
place_synonyms:
  bathroom: [baño, cuarto de baño]
  bedroom: [dormitorio]
  cellar: [sótano]
  kitchen: [cocina]
  living room: [salón, sala de estar]
  loft: [desván]
people: [persona, hombre, mujer, niño, niña, mamá, papá, madre, padre, abuela, abuelo, hijo, hija]
titles: [señor, señora, don, doña, tía, tío]
everyday: abrigo bolso bufanda gafas llaves martillo pilas
qualities: rojo roja azul verde negro negra blanco blanca grande pequeño pequeña
rooms: baño cocina cuarto desván dormitorio garaje jardín pasillo sala salón sótano
spots: armario bolsillo bolso caja cajón cama coche cómoda escritorio estante mesa sofá
containers: bolsa bolso caja cesta coche maleta
packs: bote botella lata paquete
pack_of: de
fixtures: banco mueble
parts: bolsillo cajón estante puerta
parts_of_things: bolsillo
upper_floors: arriba
lower_floors: abajo

nouns:
  m: >-
    abrigo armario arroz/- baño bolsillo bolso cajón coche desván estante garaje jardín lápiz libro mando
    mapa martillo móvil paraguas salón sofá
  f: agua/- bolsa botella caja cama cocina foto leche/- llave maleta mesa mochila pila radio taza
  fpl: gafas tijeras
