position:
  both: "{origin:von} aus etwa {inward} geradeaus und {across} nach {side}"
  straight: "{origin:von} aus etwa {inward} geradeaus"
  along: "beim Hereinkommen etwa {across} nach {side}, {origin:von} aus an der Wand entlang"
  beside: "nahe {origin:bei}"
  short:
    both: "etwa {inward} geradeaus, {across} {side}"
    straight: "etwa {inward} geradeaus"
    along: "etwa {across} {side} {origin:von}"
    beside: "nahe {origin:bei}"
  with_height: "{position}, {height}"
  left: links
  right: rechts
  metres: ["{number} m", "{number} m"]
  feet: ["{number} Fuß", "{number} Fuß"]
  abbreviated: '(\d+(?:[.,]\d)?) m(?= geradeaus\b| nach | links\b| rechts\b)'
  in_full: ["{number} Meter", "{number} Meter"]
  door: Tür
  # An origin always follows "von" or "bei".
  the_door: "{door:definite dat}"
  the_tag: "der Marke {door:an definite}"
  numbered_door: "der Tür mit der Marke {number}"
  numbered_tag: "der Türmarke {number}"
  heights:
    floor: in Bodennähe
    knee: auf Kniehöhe
    table: auf Tischhöhe
    chest: auf Brusthöhe
    head: auf Kopfhöhe
    high: über Kopfhöhe
