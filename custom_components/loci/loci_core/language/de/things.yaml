# Model-written. docs/design/languages.md explains each part.
labels:
  backpack: {say: Rucksack}
  book: {say: Buch}
  bottle: {say: Flasche, varieties: [Wasserflasche]}
  cell phone: {say: Handy, same: [Mobiltelefon, Telefon]}
  couch: {say: Sofa, same: [Couch]}
  cup: {say: Tasse, same: [Becher], varieties: [Teetasse]}
  remote: {say: Fernbedienung}
  suitcase: {say: Koffer}
synonyms:
  - [Geldbeutel, Portemonnaie, Geldbörse]
place_synonyms:
  bathroom: [Badezimmer, Bad]
  bedroom: [Schlafzimmer]
  cellar: [Keller]
  kitchen: [Küche]
  living room: [Wohnzimmer]
  loft: [Dachboden, Speicher]
people: [Person, Mann, Frau, Kind, Mama, Papa, Mutter, Vater, Oma, Opa, Sohn, Tochter]
titles: [Herr, Frau, Tante, Onkel, Oma, Opa]
everyday: Batterien Brille Hammer Jacke Schal Schlüssel
qualities: rot blau grün gelb schwarz weiß groß klein alt neu
rooms: Bad Dachboden Flur Garage Garten Keller Küche Zimmer
spots: Auto Bett Fach Karton Kiste Kommode Regal Schrank Schublade Sofa Tasche Tisch
containers: Auto Box Karton Kiste Koffer Korb Tasche
packs: Dose Flasche Glas Packung
pack_of: mit|voll
fixtures: Bank Brett
parts: Fach Schublade Tür
parts_of_things: Fach
upper_floors: oben
lower_floors: unten

nouns:
  m: >-
    Boden/Böden Dachboden/Dachböden Flur Garten/Gärten Haken Hammer/Hämmer Handschuh Karton/Kartons
    Keller Koffer Korb/Körbe Kuchen Kühlschrank/Kühlschränke Becher Reis/- Rucksack/Rucksäcke
    Schal/Schals Schlüssel Schrank/Schränke Schuh Tisch Zucker/-
  f: >-
    Bank/Bänke Batterie Box/Boxen Brille Couch/Couches Dose Fernbedienung Flasche Garage Jacke Kiste
    Kommode Küche Milch/- Packung Schale Schublade Tasche Tasse Tür/Türen
  "n": >-
    Auto Bad/Bäder Bett/Betten Brett/Bretter Buch/Bücher Ei/Eier Eis/- Fach/Fächer Glas/Gläser Handy
    Kabel Mehl/- Regal Sofa Telefon Zimmer
  pl: Papiere Unterlagen
not_compounds: Dachboden Handschuh Kühlschrank
