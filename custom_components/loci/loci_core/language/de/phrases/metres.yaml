position:
  both: "von {origin} aus etwa {inward} geradeaus und {across} nach {side}"
  straight: "von {origin} aus etwa {inward} geradeaus"
  along: "beim Hereinkommen etwa {across} nach {side}, von {origin} aus an der Wand entlang"
  beside: "nahe bei {origin}"
  short:
    both: "etwa {inward} geradeaus, {across} {side}"
    straight: "etwa {inward} geradeaus"
    along: "etwa {across} {side} von {origin}"
    beside: "nahe bei {origin}"
  with_height: "{position}, {height}"
  left: links
  right: rechts
  metres: ["{number} m", "{number} m"]
  feet: ["{number} Fuß", "{number} Fuß"]
  abbreviated: '(\d+(?:[.,]\d)?) m(?= geradeaus\b| nach | links\b| rechts\b)'
  in_full: ["{number} Meter", "{number} Meter"]
  door: Tür
  # An origin always follows "von" or "bei".
  the_door: "der {door}"
  the_tag: "der Marke an der {door}"
  numbered_door: "der Tür mit der Marke {number}"
  numbered_tag: "der Türmarke {number}"
  heights:
    floor: in Bodennähe
    knee: auf Kniehöhe
    table: auf Tischhöhe
    chest: auf Brusthöhe
    head: auf Kopfhöhe
    high: über Kopfhöhe
