position:
  both: "à environ {inward} devant vous et {across} à votre {side} depuis {origin}"
  straight: "à environ {inward} tout droit depuis {origin}"
  along: "à environ {across} à votre {side} en entrant, le long du mur depuis {origin}"
  beside: "près de {origin}"
  short:
    both: "environ {inward} devant, {across} à {side}"
    straight: "environ {inward} tout droit"
    along: "environ {across} à {side} de {origin}"
    beside: "près de {origin}"
  with_height: "{position}, {height}"
  left: gauche
  right: droite
  metres: ["{number} m", "{number} m"]
  feet: ["{number} pied", "{number} pieds"]
  abbreviated: '(\d+(?:[.,]\d)?) m(?= devant\b| tout droit\b| à (?:votre|gauche|droite)\b)'
  in_full: ["{number} mètre", "{number} mètres"]
  # A door's own name has no known gender, so it follows "la porte".
  door: d'entrée
  the_door: "la porte {door}"
  the_tag: "la balise de la porte {door}"
  numbered_door: "la porte à la balise {number}"
  numbered_tag: "la balise de porte {number}"
  heights:
    floor: près du sol
    knee: à hauteur de genou
    table: à hauteur de table
    chest: à hauteur de poitrine
    head: à hauteur de tête
    high: au-dessus de la tête
