# Model-written. en/objects.yaml explains each part.
fillers: >-
  der die das den dem des ein eine einen einem einer dies diese dieser dieses es ist sind war hat haben
  ich mein meine meinen unser unsere du wir mir was welche weiß sieht aussieht wie sehr ziemlich etwas
  auch da hier und oder aber als so nicht kein keine nur ding gegenstand teil art scheint sichtbar zeigt
  steht beschriftet bedruckt aufschrift text montiert befestigt eingebaut hängt liegt foto bild
  a an the this is it and
links: >-
  mit ohne in im auf an am bei beim für von vom aus zu zum zur unter über hinter neben zwischen vor und
  ist hat with without on at by for from of
asides: mit ohne hat bei beim neben with without near
owners: für von vom zum zur for from of
holders: in im auf an am unter über hinter zwischen on at under behind
states: 'ge\w{3,}te[mnrs]?'
rough: etwa ungefähr circa ca rund fast about
looks: >-
  klein kleine kleiner kleines groß große großer großes lang lange langer kurz kurze kurzer breit schmal
  dünn dick flach rund runde runder rundes eckig eckige eckiger oval alt alte alter altes neu neue neuer
  neues schmutzig sauber glänzend matt dunkel hell metall stahl edelstahl chrom messing plastik
  kunststoff holz keramik porzellan glas stoff papier pappe wand decke boden
colours:
  - weiß weiße weißer weißes weißen weiss weisse weisser weisses beige white
  - schwarz schwarze schwarzer schwarzes schwarzen anthrazit black
  - grau graue grauer graues grauen silbern silberne silberner silbernes anthrazit grey gray silver
  - rot rote roter rotes roten red
  - blau blaue blauer blaues blauen türkis blue
  - grün grüne grüner grünes grünen türkis green
  - gelb gelbe gelber gelbes gelben golden goldene goldener goldenes yellow
  - orange orangefarben
  - braun braune brauner braunes braunen beige brown
  - lila violett purple
  - rosa pink
contrasts:
  - [warm warme warmer warmes heiß, kalt kalte kalter kaltes]
  - [links linke linker linkes linken, rechts rechte rechter rechtes rechten]
  - [vorne vordere vorderer vorderes, hinten hintere hinterer hinteres]
  - [oben obere oberer oberes, unten untere unterer unteres]
  - [zulauf vorlauf, ablauf rücklauf]
  - [innen, außen]
  - [gas, wasser, öl]
  - [nord, süd, ost, west]
unlike:
  - [rund runde runder rundes oval, eckig eckige eckiger eckiges]
  - [klein kleine kleiner kleines, groß große großer großes]
  - [lang lange langer, kurz kurze kurzer]
  - [breit, schmal]
  - [dick, dünn]
  - [metall stahl edelstahl chrom messing, plastik kunststoff, holz, keramik porzellan, glas, stoff, papier pappe]
same:
  - wasserhahn hahn armatur
  - griff hebel
  - display anzeige bildschirm
  - drehknopf regler
  - rohr leitung
  - fahrrad rad velo
  - absperrhahn absperrventil haupthahn
same_places:
  - badezimmer bad
  - waschküche waschraum
roots: haus wohnung zuhause house home
place_fillers: der die das dem den mein meine unser unsere von im in the

letters:
  A: anton alpha alfa ah
  B: berta bravo be beh
  C: cäsar caesar charlie ce zeh
  D: dora delta de deh
  E: emil echo eh
  F: friedrich foxtrot ef eff
  G: gustav golf ge geh
  H: heinrich hotel ha
  J: julius juliett jot jott
  K: kaufmann konrad kilo ka
  M: martha marta mike em
  "N": nordpol november en
  P: paula papa pe peh
  Q: quelle quebec ku kuh
  R: richard romeo er
  S: samuel siegfried sierra es
  T: theodor tango te tee
  V: viktor victor vau
  W: wilhelm whiskey we weh
  X: xanthippe xaver xray ix
  "Y": ypsilon yankee
  Z: zacharias zeppelin zürich zulu zett
digits:
  "2": zwei zwo
  "3": drei
  "4": vier
  "5": fünf
  "6": sechs
  "7": sieben
  "8": acht
  "9": neun
# German says the units first, so a spoken ten spells nothing.
tens: {}
double: doppel
everyday: er es eh geh tee kuh weh zeh papa ah ha
