position:
  both: "vanaf {origin} ongeveer {inward} naar binnen en {across} naar {side}"
  straight: "vanaf {origin} ongeveer {inward} rechtdoor"
  along: "vanaf {origin} ongeveer {across} naar {side} als je binnenkomt, langs de muur"
  beside: "vlak bij {origin}"
  short:
    both: "ongeveer {inward} naar binnen, {across} {side}"
    straight: "ongeveer {inward} rechtdoor"
    along: "ongeveer {across} {side} van {origin}"
    beside: "vlak bij {origin}"
  with_height: "{position}, {height}"
  left: links
  right: rechts
  metres: ["{number} m", "{number} m"]
  feet: ["{number} voet", "{number} voet"]
  abbreviated: '(\d+(?:[.,]\d)?) m(?= (?:naar|rechtdoor|links|rechts)\b)'
  in_full: ["{number} meter", "{number} meter"]
  door: deur
  the_door: "{door:definite}"
  the_tag: "de markering van {door:definite}"
  numbered_door: "de deur met markering {number}"
  numbered_tag: "deurmarkering {number}"
  heights:
    floor: bij de vloer
    knee: op kniehoogte
    table: op tafelhoogte
    chest: op borsthoogte
    head: op hoofdhoogte
    high: boven hoofdhoogte
