# Model-written. ../en/objects.yaml explains each part. An assistant may describe an object in
# English, so its commonest words are here too.
fillers: >-
  de het een dit dat deze die is zijn was heeft ik mijn onze je wat welke er hier daar en of maar ook niet
  heel vrij beetje ding voorwerp soort lijkt staat hangt ligt zit gemonteerd opschrift tekst gemaakt foto
  a an the this that it are my and or thing object item marked labelled mounted
links: >-
  met zonder in op aan bij voor van uit onder boven achter naast tussen tegen langs rond die dat en is heeft
  with without on at by for from under above behind beside near and has
asides: met zonder heeft bij naast with without has by beside near
owners: voor van for from
holders: in op aan onder boven achter tussen tegen die dat on at under above behind
states: 'ge\w{3,}(?:de?|te)|\w{3,}[^e]ed'
rough: ongeveer circa zowat misschien about around roughly
looks: >-
  klein kleine groot grote hoog hoge laag lage lang lange kort korte breed brede smal smalle dun dunne dik
  dikke plat platte rond ronde vierkant vierkante rechthoekig rechthoekige oud oude nieuw nieuwe vies vieze
  donker donkere licht lichte metalen stalen plastic kunststof houten glazen stenen kartonnen small large
  big round square old new metal wooden
colours:
  - wit witte beige white
  - zwart zwarte black
  - grijs grijze zilveren grey gray silver
  - rood rode red
  - blauw blauwe blue
  - groen groene green
  - geel gele gouden yellow
  - oranje orange
  - bruin bruine beige brown
  - paars paarse purple
  - roze pink
contrasts:
  - [warm warme hot, koud koude cold]
  - [links linker left, rechts rechter right]
  - [voorste front, achterste rear]
  - [bovenste upper, onderste lower]
  - [aanvoer, afvoer]
  - [gas, water, olie]
  - [noord, zuid, oost, west]
unlike:
  - [rond ronde round, vierkant vierkante rechthoekig rechthoekige square]
  - [klein kleine small, groot grote large big]
  - [lang lange, kort korte]
  - [breed brede, smal smalle]
  - [dik dikke, dun dunne]
  - [metalen stalen metal, plastic kunststof, houten wooden, glazen, kartonnen]
same:
  - koelkast frigo ijskast
  - hendel handvat
  - scherm display
  - leiding buis pijp
same_places:
  - wasruimte washok wasplaats
roots: huis thuis house home
place_fillers: de het mijn onze ons een van in op the

letters:
  A: anton aa alfa alpha
  B: bernard bee bravo
  C: cornelis cee see charlie
  D: dirk dee delta
  E: eduard ee echo
  F: ferdinand ef foxtrot
  G: gerard gee golf
  H: hendrik ha haa hotel
  J: johan jee juliet
  K: karel ka kaa kilo
  M: maria em mike
  "N": nico en november
  P: pieter pee papa
  Q: quotiënt ku kuu quebec
  R: rudolf er romeo
  S: simon es sierra
  T: theodoor tee thee tango
  V: victor vee
  W: willem wee whisky
  X: xantippe iks ix xray
  "Y": ypsilon ij yankee
  Z: zaandam zet zulu
digits:
  "2": twee
  "3": drie
  "4": vier
  "5": vijf
  "6": zes
  "7": zeven
  "8": acht
  "9": negen
# Dutch says the units before the tens, in one word.
tens: {}
double: dubbel
everyday: en er zet thee vee wee papa kilo ha
