# Model-written. docs/design/languages.md explains each part.
labels:
  backpack: {say: rugzak}
  book: {say: boek}
  bottle: {say: fles}
  cell phone: {say: telefoon, same: [mobiel, mobieltje, gsm]}
  cup: {say: kopje, same: [mok, beker]}
  remote: {say: afstandsbediening}
  suitcase: {say: koffer}
synonyms:
  - [portemonnee, portefeuille]
place_synonyms:
  bathroom: [badkamer]
  bedroom: [slaapkamer]
  cellar: [kelder]
  kitchen: [keuken]
  living room: [woonkamer, huiskamer]
  loft: [zolder]
people: [persoon, man, vrouw, kind, mama, papa, moeder, vader, oma, opa, zoon, dochter]
titles: [meneer, mevrouw, tante, oom, oma, opa]
everyday: batterijen bril hamer jas sjaal sleutels
qualities: rood blauw groen geel zwart wit groot klein oud nieuw
rooms: gang garage hal kamer kelder keuken schuur tuin zolder
spots: auto bank bed bureau doos kast kastje la lade plank tafel tas zak
containers: auto bak doos koffer mand tas
packs: blik fles pak pot
pack_of: met
fixtures: rek
parts: deur la lade plank vak zak
parts_of_things: vak zak
upper_floors: boven
lower_floors: beneden

nouns:
  de: >-
    auto bak bank batterij bril deur doos fles gang garage hal hamer handschoen jas kamer kast kelder
    keuken koelkast koffer la lade/laden mand plank rijst/- schoen schuur sjaal/sjaals sleutel tafel tas
    telefoon/telefoons tuin zak zolder
  het: bed blik boek bureau/bureaus glas/glazen kastje kopje kussen pak paspoort rek vak
  pl: papieren
not_compounds: handschoen koelkast
