# Model-written. en/recall.yaml explains each key.
digest_title: Semana del {monday}
stop_words: >-
  a al algo algún algun alguna ante como cómo con cual cuál cuando cuándo cuanto cuánto cuántos cuántas cuantos cuantas
  de del dije dime donde dónde el él ella ellos en era es esa ese eso esta está están estan este esto favor
  fue ha han hay he la las le les lo los me mi mis nos nota notas nuestra nuestro o para pero por
  que qué quien quién recuerdas sabes se sé si sobre son su sus te tengo tiene tu tus un una unas
  unos y ya yo
also_names: [sobre]
spelled_out:
  el: ''
  la: ''
  los: ''
  las: ''
  '&': y
  cero: '0'
  uno: '1'
  dos: '2'
  tres: '3'
  cuatro: '4'
  cinco: '5'
  seis: '6'
  siete: '7'
  ocho: '8'
  nueve: '9'
  diez: '10'
  once: '11'
  doce: '12'
alike:
  - [lleva, usa, utiliza]
  - [llevan, usan, utilizan]
  - [necesita, requiere]
  - [nevera, frigorífico, refrigerador]
  - [coche, auto, carro]
  - [móvil, celular]
  - [favorito, preferido]
  - ['', guardado, guardada, también, actualmente]
# Without accents, as a note's words are compared.
topics:
  endings: (?<=\w{3})(?:ado|ido|ando|iendo|aron|amos|ar|er|ir|an|en|es|os|as|[aeio])$
  changes: >-
    ahora ya cambiado cambio cambie cambiaron sustituido sustituir actualizado correccion corrijo
    mal realidad reducido bajado bajo subido subio aumentado duplicado suspendido cancelado distinto
    diferente dejado dejo
  dose_changes: no nunca dejar parar quitar quitado retirado bajar subir pausa saltar reanudar
  supplies: >-
    pedir pedido entrega comprar comprado recoger renovar farmacia guardar guardado nevera armario
    cajon bolso caduca caducidad vence
  replacing: cambiado cambio sustituye sustituido lugar
  renewing: nuevo nueva nuevos nuevas
  fillers: >-
    toma tomo tomar toman lleva llevan usa usan uso necesita requiere quiere da dar va van pone poner
    hace dice dijo solo tambien todavia siempre cada todos todas mas menos despues antes hasta
    desde porque muy hoy ayer vez veces tipo clase debe puede suele proximo ultimo actual medico medica
    doctor doctora enfermera farmaceutico hospital ml unidad unidades
  aspects:
    - dosis pastilla comprimido capsula tableta mg mcg miligramo medicina medicamento medicacion
    - codigo combinacion pin
    - contrasena clave
    - numero telefono movil celular
    - talla tamano medida
    - filtro
    - pila bateria
    - bombilla foco
    - color pintura
    - presion
    - dia recogida
    - revision
    - aceite
    - correa
    - modelo
    - serie
    - direccion
    - precio cuesta
    - cita
    - cumpleanos
  same: [basura cubo, wifi wi fi, mama madre, papa padre, caldera calentador, coche auto carro]
  values:
    size: \d+(?:x\d+)+
    code: '[a-z]+\d\w*|(?=.*\d)\w{4,}(?<!mg)(?<!mcg)(?<!ml)'
    hour: mananas?|tardes?|noches?|mediodia|desayuno|almuerzo|comida|cena|acostar[ms]e
    number: \d.*|cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta|cuarenta|cincuenta|cien|medi[oa]
    weekday: lunes|martes|miercoles|jueves|viernes|sabados?|domingos?
    month: enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
    colour: roj[oa]|azul|verde|negr[oa]|blanc[oa]|marron|gris|rosa|amarill[oa]|morad[oa]|naranja
  ignored: \b(?:(?:al|por|cada|este|esta|otro) (?:dia|semana|mes|ano)|(?:en|desde) (?:19|20)\d\d|\w+
    (?:dice|dijo|ha dicho))\b
  links: de del para
  articles: el la los las mi mis su sus nuestro nuestra
  dosing: \btom(?:o|a|an|ar)\b|\brecet|\bmis? (?:pastillas?|comprimidos?|capsulas?|medic\w+)\b
