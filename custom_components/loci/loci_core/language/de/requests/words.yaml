# Model-written. en/requests/words.yaml explains each part.
determiners: de[mnr]|die|das|(?:mein|unser|sein|ihr|dein)(?:e[mnr]?)?|diese[mnrs]?
owned: (?:mein|unser)(?:e[mnr]?)?
mine: mein(?:e[mnr]?)?
articles: ein(?:e[mnr]?|s)?
remainder: '^de[nr] rest (?:vom|von de[mnr]|des) '
pronouns: es|ihn|sie|er|das|ihnen|dies|diese[nrs]?
bare_places: oben|unten|draußen
here: 'hier(?: drin| im raum| im zimmer)?|in diesem (?:raum|zimmer)|um mich herum|vor mir|in meiner nähe'
and: und
between: zwischen
after_a_list: sind|liegen|stehen|hängen|waren|habe|haben|gesehen|hin|hingelegt
addressed: '(?!)'
before_no_item: [von, für, mit, zu, und, gegen, über]
floors: '(?:erst|zweit|dritt|ober|unter)e[nr]? (?:stock|etage)|(?:erd|ober|unter|dach)geschoss'
label: '(?<=\w)(?: nummer| nr)? (?:<number>|[a-z]|[a-z]\d+|\d+[a-z])$'
labels: '\b(?:(?:die|den) )?(?P<kind>\w+) (?P<labels>(?:(?:<number>|[a-z]) (?:, )?){1,9}und (?:<number>|[a-z]))(?=$| (?:,|sind|stehen|liegen|in|im|ins|auf|unter|oben|unten)(?![^ ]))'
abbreviations: dr|prof|st
before_numbers: nr|bd
containers: tonne eimer korb dose tasche beutel sack kübel wanne kanne tüte koffer kasten schachtel mappe schrank lade schale bottich fass kassette etui box kiste karton behälter container truhe fach regal ordner
said_of_people: klein kleine kleiner kleinen groß große großer großen alte alter beste bester besten
nobody: 'niemand\w*|keine[rm]?|jede[rm]?|alle|nichts|jemand\w*|man|wer|wem'
before_borrower: '^(?:an|von) '
counts:
  one: '(?:noch )?ein(?:e[nr]?|s)?(?: weitere[nrs]?)?'
  some: ein paar|einige|mehrere|etwas|ein bisschen|viele|weitere|mehr|jede menge
  more: weitere[nrs]?|mehr|stück
  # Only after a number, as any other "von" may say where a thing came from.
  of: '(?:^|(?<=\d )|(?<=eine )|(?<=einen )|(?<=eins )|(?<=zwei )|(?<=drei )|(?<=vier )|(?<=fünf )|(?<=sechs ))von'
  needs_plural: false
  adds: '\b(?:weitere[nrs]?|mehr|noch)\b'
  multiples: {dutzend: 12, halbes dutzend: 6}
  no_count: '19\d\d|20(?!00)\d\d|0\d+'
  measures: '[mck]?m|m?l|[mk]?g|[kmgt]b|k?w|v|m?ah|x|er|(?:milli|zenti|kilo)?(?:meter|gramm)|milliliter|pfund|zoll|volt|watt|ampere|prozent|grad|sekunden?|minuten?|stunden?|tagen?|wochen?|monaten?|jahren?|euro|franken|uhr'
also: |-
  \b(?:auch|ebenfalls|zusätzlich|dazu(?:ge\w+)?)\b|
  \bnoch (?:ein\w*|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|zwölf|\d+) .*\b(?:\w*ge(?:legt|stellt|packt|räumt)|getan)\b
none: '\b(?:kein\w*|nicht)\b'
joiners: |-
  von|vom|des|mit|für|fürs|gegen|voll|voller|(?:(?<=buch )|(?<=bücher )|(?<=unterlagen ))über|(?:(?<=schlüssel )|(?<=anleitung )|(?<=unterlagen ))(?:zum|zur)|
  (?:(?<=lade )|(?<=fach )|(?<=tür )|(?<=ecke )|(?<=seite )|(?<=tasche )|(?<=boden )|(?<=regal ))(?:der|meiner|meines|unserer|unseres)
light_words: |-
  ich|wir|mir|uns|sich|habe|haben|hast|hat|hatte|hatten|ist|sind|wurde|wurden|worden|wird|werden|du|ihr(?= (?:i[nm]|auf|unter) )|man|jetzt|nun|gerade|schon|bereits|
  (?<!immer )noch(?! ein(?:e[nr]?|s)? (?!paar))|immer(?: noch)?|wieder|auch|ebenfalls|zusätzlich|dazu|außerdem|dann|alle|beide|sicher|gut|schnell|kurz|gleich|
  inzwischen|mittlerweile|weiterhin|zuletzt|drin|drauf|rein|rum|herum|bereit|griffbereit|rüber|runter|rauf|hoch|hin|zurück|weg|da|dort|übrig|insgesamt|komplett|
  vielleicht|wahrscheinlich|vermutlich|wohl|bestimmt|eventuell|normalerweise|meistens|glaube|denke|dass|
  (?:links|rechts|vorne?|mitten)(?= (?:i[nm]|ins|auf|neben|unter|hinter|a[nm]) )|hinten(?= (?:auf|unter|a[nm]|ins) )|
  \w{3,}(?:lich|ig|halber|weise)(?<!honig)(?<!essig)(?<!teig)(?<!käfig)(?<!zweig)(?<!könig)(?<!ausweise)(?<!nachweise)(?<!hinweise)(?<!zig)(?<!dreißig)|
  verpackt|eingewickelt|hochkant|quer|flach|lose|separat|getrennt|drüben|zusammenge\w+t|kalt(?= gestellt)|mit (?:einem|einer) (?:magneten?|klammer|reißzwecke)|zum (?:überwintern|abkühlen|lüften|einweichen|reifen|mitnehmen)|dir|euch|für (?:dich|euch)|(?:auf|ab|ein)(?=$| ,)|zum (?:laden|aufladen|trocknen|auftauen|aufbewahren)|zur (?:sicherheit|aufbewahrung)|
  (?:für|über) (?:später|den winter|den sommer|ein paar tage|eine woche|eine weile)|fürs erste|wie (?:immer|üblich)|^merke? dir(?: das)?|merke? dir das$
name_follows: de[mnr]|die|(?<!dir )das|(?:mein|unser|ein)(?:e[mnr]?)?|im|ins|am|vom|zum|zur
stop_words: |-
  ab aber alle allem alles als also am an ans auch auf aufm aufs aus außer außerdem bei beim beide bereits
  bestimmt bevor bin bis bist da dabei dafür damit danach dann daran das dass davor dazu dein deine deinem
  deinen deiner dem den denn der des dich die dies diese diesem diesen dieser dieses dir doch dort dorthin dran drauf
  draußen drin du durch ebenfalls ein eine einem einen einer eines eins er es etwas eventuell falls für fürs
  gegen gerade gleich hier hierher hin hinten hinter hinterm hinters hoch ich ihm ihn ihnen ihr ihre ihrem ihren ihrer
  im immer in ins insgesamt inzwischen irgendwo irgendwohin ja jemand jemandem jetzt kein keine keinem keinen keiner
  keins komplett lange man mein meine meinem meinen meiner meines meins meistens mich mir mit mittlerweile morgen nach neben nein
  nicht nichts nie niemand nirgends nirgendwo noch nochmal normalerweise nun ob oben oder ohne raus rein rauf
  rüber runter schon sein seine seinem seinen seiner seit sich sicher sie so sondern sonst später statt über überall überm übers
  übrig um und uns unser unsere unserem unseren unserer unseres unten unter unterhalb unterm unters vermutlich vielleicht vom von vor
  vorher vorm vors wahrscheinlich wann warum was weg weil weiterhin welche welchem welchen welcher welches wem wen wenn
  wer wessen wie wieder wieso wir wo woher wohin wohl worin zu zuletzt zum zur zurück zusätzlich zwischen mehr viel
  ist sind war waren wäre gewesen habe haben hast hat hatte hatten gehabt wird werde werden wurde wurden worden
  kann kannst können könnte könnten konnte muss müssen müsste müssten soll sollen sollte sollten darf will wollte möchte
  liegt liegen lag lagen gelegen steht stehen stand standen gestanden hängt hängen hing steckt stecken befindet befinden
  lagert lagern gehört gehören kommt kommen kam gekommen bleibt bleiben geblieben gibt gab geht enthält
  lege legte stellte packe packte tue hänge stecke räume bewahre lasse bringe nehme nahm
  gelegt hingelegt abgelegt reingelegt zurückgelegt weggelegt gestellt hingestellt abgestellt reingestellt zurückgestellt
  getan hingetan reingetan gepackt hingepackt eingepackt gesteckt hingesteckt gehängt hingehängt aufgehängt geräumt hingeräumt
  weggeräumt aufgeräumt verräumt eingeräumt umgeräumt ausgeräumt verstaut versteckt verlegt verloren gelassen liegengelassen
  deponiert aufbewahrt aufgehoben gelagert versorgt geparkt gebracht geworfen genommen rausgenommen mitgenommen weggenommen geholt
  gegeben geliehen verliehen ausgeliehen geborgt ausgeborgt verborgt zurückgegeben zurückgebracht zurückbekommen
  gekauft benutzt verwendet verbraucht aufgebraucht gegessen getrunken gesehen gefunden gesucht gemacht gesagt gelesen
  geändert verändert bewegt verschoben gestohlen geklaut verschwunden abgeblieben hingekommen gelandet passiert vergessen getragen
  finde finden findest findet suche suchen sucht brauche brauchen braucht sehe sehen siehst sieht aussieht weiß weißt wissen
  vermisse fehlt fehlen sag sage sagen sagt zeig zeige lies lesen vorlesen vergiss merk merke merken lösche löschen
  hilf helfen glaube denke heißt leer läuft vorrätig daheim zuhause gekriegt entdeckt
  rum herum fertig bereit griffbereit offen kaputt verpasst erfunden bestellt änderungen veränderungen bräuchte gehangen hingegeben legen stellen räumen packen tun bringen geben nehmen holen lassen findet trocknen trocknet gewandert besorgt gefallen umgezogen wegen
verbs_too: []
verb_ending: '(?:\w{2,6})?ge\w{2,}t|\w{0,6}(?:ge|ver|er|be)\w{1,4}(?:und|omm|og|ob|oss|och|orf|ang|alt|ieb|ahr|itt)en|(?:ver|be|ent)\w{3,}t|\w{3,}iert'
may_begin: stand|weiß
compounds: [von oben, von unten, von links, von rechts, ein paar, ein bisschen, halbes dutzend, erste hilfe]
compound_shapes:
  - '\w*(?:lade|regal|fach|schrank|bad|flur) (?:oben|unten|hinten)(?! (?:i[nm]|ins|auf|unter|a[nm]|drin|drauf)\b)'
never_in_a_name: |-
  und|lieg(?:t|en)|steh(?:t|en)|häng(?:t|en)|ich|wir|du|er|sie|es|ihn|mir|mich|uns|sich|ist|sind|war|waren|habe|haben|hat|hatte|nicht|nie|kein\w*|oder|aber|wenn|weil|dass|ob|
  wo|wie|was|wer|wann|warum|außer|irgendwo\w*|etwas|nichts|alles|soll\w*|will|wollte|muss|morgen|später|fast|beinahe
never_last: hin|her|in|im|auf|an|am|zu|für|von|vom|mit|und|aus|bei|de[mnr]|die|das|mein\w*|ein\w*

abstract_heads: |-
  adresse antwort apotheke arbeit bahn bahnhof bäckerei berg besprechung bestellung brücke bushaltestelle dom
  einstellung ende ergebnis erinnerung fehler film flug flughafen fluss frage geburtstag geduld gefühl geschäft geschichte
  grund haltestelle hauptstadt heizung helligkeit hotel hunger idee insel internet job kanal kino kirche klinik konto
  konzert krankenhaus land lautstärke leben lied lieferung liste lösung luftfeuchtigkeit lust markt meer meinung mond museum musik
  nachricht nachrichten name nummer ort park party platz playlist podcast problem programm punkt rathaus restaurant route ruhe
  schmerz schule see sender sendung sinn song sonne stadion stadt standort stau stelle stimme strand straße supermarkt szene
  tankstelle taxi temperatur termin text timer turm unterschied urlaub verbindung verkehr wecker weg welt wetter witz wlan wort zeit licht
  stimmung laune preise daten passwort kennwort code kombination größe strom verstand faden überblick eiffelturm zugspitze ding dings dingsbums
abstract_alone: ''
fittings: licht lampe ventilator rollladen rollo jalousie fenster tür thermostat timer heizung saugroboter mähroboter
capitals_are_proper: false
unreadable: |-
  nachricht nachrichten mail sms schlagzeile geschichte liste einkaufsliste kalender termin erinnerung wetter wetterbericht thermostat
  sensor timer konto horoskop hörbuch kapitel gedicht witz programm
abstract_words: nächste nächsten nächster beste billigste höchste größte längste
abstract_names: '\w*(?:einkaufs|todo|to-do|aufgaben)liste|nichts|platz'
abstract_places: '(?:(?:auf|in|im|am) )?(?:(?:de[mnr]|die|meine[rm]?) )?(?:fernsehen|tv|radio|kino|programm|angebot|internet|urlaub|weg|himmel|\w*liste|speisekarte|ordnung)'

attributes: |-
  name nummer datum passwort code dosis dosierung anweisung zutaten preis summe betrag titel adresse text
  schrift wort größe marke modell zeile rest rückseite vorderseite seite absender haltbarkeit
sides: seite|rückseite|vorderseite
doubts: |-
  glaube|glaub|denke|dachte|vielleicht|wahrscheinlich|vermutlich|wohl|bestimmt|eventuell|möglicherweise|angeblich|hoffentlich|unmöglich|womöglich|gelegentlich|häufig|ursprünglich|künftig|zukünftig|\w+erweise|
  wenn|falls|oder|nicht(?! vergessen)(?<!vergiss nicht)|nie|kein\w*|sollte\w*|müsste\w*|könnte\w*|normalerweise|meistens|gehör(?:t|en)|werde|wollte|später|morgen|
  war|waren|lag|lagen|hatte|hatten|fast|beinahe
asks: '^(?:wessen|welche\w*|wer|wen|wem|warum|wieso|wie|was|wo|wohin|wann|soll|ob)\b(?!.* , (?:ich|wir|vergiss) )'
excepts: '\b(?:außer|ausgenommen|abgesehen von|bis auf|mit ausnahme|aber nicht)\b|\b(?:alles|inhalt|leer|ausgeräumt)\b.* (?:ohne|nicht) (?:de[mnr]|die|das|mein\w*) '
polite: '\b(?:kannst|könntest|würdest) du\b|\b(?:ok|okay|ja|gell)$'
put_ends: '(?: (?:, )?(?:jetzt|wieder|drin|merke? dir das|nicht vergessen|vergiss das nicht|wie immer|\w*ge\w+t|getan|verstaut))*'
purpose: ' (?:fürs?|zum) (?:\S+ ){0,2}\S+(?= \S+$)'
another_telling: ' (?:,|und|aber|dann) '
not_own: (?:sein|ihr)(?:e[mnr]?)|ihr(?= \w+ (?:ist|liegt))|^sein
harmless: '(?:(?:es|er|sie) (?:ist|sind) (?:verschenkt|verkauft|entsorgt|weg|kaputt)|das (?:war|ist) privat|ich (?:brauche|habe) (?:es|ihn|sie) nicht mehr|aus deinem (?:gedächtnis|speicher)|komplett|jetzt|wieder|,| )*'
text_shown: '\b(?:dies\w*|hier|da|drauf|halte|in (?:der|meiner) hand|vor mir)\b|\bdas(?: vor(?:lesen)?| lesen)?$'
text_past: '\b(?:stand|standen|war|waren|hieß|nochmal|gelesen|lautete)\b'
text_itself: '\b(?:de[nr]|diese[nr]) text(?= vor$|$)'
text_holders: '(?:etikett|aufkleber|beipackzettel|packung|schachtel) (?:auf|von) (?=(?:de[mnr]|meine[mnr]) )'
pendant_owner: '\b(?!des\b|das\b|meines\b|dieses\b)(\w+?)s anhänger|\banhänger von (\w+)|\b(?:trägt|hat) (?!ich\b|er\b|sie\b|der\b|mein\b)(\w+) (?:den|ihren|seinen) anhänger'
own_pendant: '\bmein(?:e[nm])? anhänger'
pendant_for: '\banhänger für (?:mein\w* |de[nr] |die )?(\w+)'
every_pendant: '\b(?:alle|die|beide) anhänger\b'
for_a_time: '\b(?:sekunden?|minuten?|\w*stunden?|tage?)\b'
about_now: ist|sind|liegt|liegen|jetzt|finde|verloren|weg|suche|brauche
