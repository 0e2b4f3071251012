position:
  both: "a cosa de {inward} hacia dentro y {across} a tu {side} desde {origin}"
  straight: "a cosa de {inward} en línea recta desde {origin}"
  along: "a cosa de {across} a tu {side} al entrar, siguiendo la pared desde {origin}"
  beside: "cerca de {origin}"
  short:
    both: "{inward} hacia dentro, {across} a la {side}"
    straight: "a {inward} en línea recta"
    along: "{across} a la {side} de {origin}"
    beside: "cerca de {origin}"
  with_height: "{position}, {height}"
  left: izquierda
  right: derecha
  metres: ["{number} m", "{number} m"]
  feet: ["{number} pie", "{number} pies"]
  abbreviated: '(\d+(?:[.,]\d)?) m(?= hacia dentro\b| en línea recta\b| a (?:tu|la) (?:izquierda|derecha)\b)'
  in_full: ["{number} metro", "{number} metros"]
  door: puerta
  the_door: "la {door}"
  the_tag: "la etiqueta de la {door}"
  numbered_door: "la puerta con la etiqueta {number}"
  numbered_tag: "la etiqueta de puerta {number}"
  heights:
    floor: cerca del suelo
    knee: a la altura de la rodilla
    table: a la altura de una mesa
    chest: a la altura del pecho
    head: a la altura de la cabeza
    high: por encima de la cabeza
