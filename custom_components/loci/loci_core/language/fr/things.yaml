# Model-written. docs/design/languages.md explains each part.
labels:
  backpack: {say: sac à dos}
  book: {say: livre}
  bottle: {say: bouteille}
  cell phone: {say: téléphone, same: [portable]}
  cup: {say: tasse}
  remote: {say: télécommande}
  suitcase: {say: valise}
synonyms:
  - [clé, clef]
place_synonyms:
  bathroom: [salle de bain, salle de bains]
  bedroom: [chambre]
  cellar: [cave, sous-sol]
  kitchen: [cuisine]
  living room: [salon, séjour]
  loft: [grenier]
people: [personne, homme, femme, enfant, maman, papa, mère, père, mamie, papi, fils, fille, mari]
titles: [monsieur, madame, tante, oncle, mamie, papi]
everyday: clés écharpe lunettes manteau marteau piles
qualities: rouge bleu bleue vert verte jaune noir noire blanc blanche grand grande petit petite
rooms: cave chambre couloir cuisine entrée garage grenier jardin salle salon
spots: armoire boîte bureau canapé carton commode étagère lit placard poche sac table tiroir voiture
containers: boîte caisse carton panier sac valise voiture
packs: bouteille paquet pot
pack_of: de|d'
fixtures: banc meuble
parts: étagère poche porte tiroir
parts_of_things: poche
upper_floors: en haut
lower_floors: en bas

nouns:
  m: >-
    banc bureau canapé carton couloir garage grenier jardin lit livre manteau marteau meuble panier paquet
    placard portable pot riz/- sac salon tapis téléphone tiroir
  f: >-
    armoire boîte bouteille caisse cave chambre clé clef commode cuisine écharpe entrée étagère farine/-
    huile/- pile poche porte salle table tasse télécommande valise vis voiture
  mpl: ciseaux
  fpl: lunettes
