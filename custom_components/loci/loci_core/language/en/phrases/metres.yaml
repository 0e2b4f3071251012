# A measured position, for someone who stands in the doorway and faces in.
position:
  both: "about {inward} in and {across} to your {side} from {origin}"
  straight: "about {inward} straight in from {origin}"
  along: "about {across} to your {side} as you come in, along the wall from {origin}"
  beside: "close to {origin}"
  # For the short answer, in a room with one door. {inward} and {across} are lengths.
  short:
    both: "about {inward} in, {across} {side}"
    straight: "about {inward} straight in"
    along: "about {across} {side} of {origin}"
    beside: "close to {origin}"
  # {position} is any of those, and {height} one of `heights`.
  with_height: "{position}, {height}"
  left: left
  right: right
  metres: ["{number} m", "{number} m"]
  feet: ["{number} foot", "{number} feet"]
  # Finds the lengths above in an answer, so that they can be spoken `in_full`.
  abbreviated: '(\d+(?:\.\d)?) m(?= in and | in, | straight in\b| to your | left\b| right\b)'
  in_full: ["{number} metre", "{number} metres"]
  # The {origin}. {door} is its name, or else this word.
  door: door
  the_door: "the {door}"
  the_tag: "the {door} tag"
  numbered_door: "the door with tag {number}"
  numbered_tag: "door tag {number}"
  heights:
    floor: near the floor
    knee: at knee height
    table: at table height
    chest: at chest height
    head: at head height
    high: above head height
