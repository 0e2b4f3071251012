# Model-written. ../../en/requests/words.yaml explains each part.
# "Zijn" is mostly a verb, so hearing.yaml finds the one that means "his".
determiners: mijn|onze|ons|de|het|die|dat|deze|dit|z'n|haar|d'r|hun|jouw|uw|alle
owned: mijn|onze|ons
mine: mijn
articles: een paar|een|wat|enkele
remainder: '^de rest van (?=(?:mijn|onze|de|het) )'
pronouns: het|hem|ze|hij|zij|die|dat|deze|dit
bare_places: boven(?! (?:de|het|mijn) )|beneden|buiten|op school
here: 'hier(?! (?:in|op) (?:de|het|mijn) )|in deze (?:kamer|ruimte)|deze kamer|om me heen|voor me|in de buurt'
and: en
between: tussen
after_a_list: zijn|liggen|staan|zitten|hangen|gezien|kwijt|gelaten|gelegd|niet
addressed: '(?!de |het |mijn )[^ ]*[^ sn]'
no_item: 'ge[a-z]{3,}[dt]'
before_no_item: [van, voor, met, en, ","]
floors: 'begane grond|gelijkvloers|(?:eerste|tweede|derde|bovenste|\d+e) (?:verdieping|etage)'
label: '(?<=\w)(?: nummer| nr)? (?:<number>|[a-z]|[a-z]\d+|\d+[a-z])$'
labels: '\b(?:de )?(?P<kind>\w+) (?P<labels>(?:(?:<number>|[a-z]) (?:, )?){1,9}en (?:<number>|[a-z]))(?=$| (?:,|zijn|staan|liggen|in|op|onder|naar|uit|\w*ge\w+)(?![^ ]))'
abbreviations: dhr|mevr|dr|st
before_numbers: nr|no
containers: doos bak krat kist box container rek plank
said_of_people: kleine grote oude jonge beste nieuwe lieve oudste jongste
nobody: 'niemand|iedereen|niets|geen|alles|mij|me|ons|je'
before_borrower: '^(?:aan|van|bij) '
counts:
  one: een
  some: een paar|een stel|een hoop|een beetje|wat|enkele|meer|veel
  more: extra|meer
  of: van
  # "Drie pakken melk" ends in a singular.
  needs_plural: false
  adds: '\b(?:extra|meer)\b'
  multiples: {dozijn: 12, half dozijn: 6}
  no_count: '19\d\d|20(?!00)\d\d|0\d+'
  measures: |-
    [mck]?m|m?l|[mk]?g|[kmgt]b|k?w|v|(?:milli|centi|kilo)?(?:meter|liter|gram)|kilo|inch|volt|watt|persoons|
    procent|graden|seconden?|minuut|minuten|uur|dag|dagen|week|weken|maand|maanden|jaar|euro|keer
also: '\book\b(?!,| al ?weer)|\b(?:er ?bij|bijge\w+)\b'
none: '\b(?:geen|niets)\b'
joiners: van|met|voor
light_words: |-
  ^(?:(?:kun|kan|wil) je )?(?:onthoud?|onthouden|noteer|noteren|vergeet niet|weet)(?: (?:maar|goed))?(?: dat)?|
  (?:ik )?(?:denk|geloof|vermoed)(?: ik)?(?: dat)?|volgens mij|misschien|waarschijnlijk|meestal|altijd|
  ik|we|heb|hebben|heeft|had|ben|is|zijn|er|daar|nu|nog|steeds|al|alvast|ook|weer|terug|net|zojuist|zonet|daarnet|juist|
  maar|gewoon|netjes|veilig|eindelijk|voortaan|voorlopig|tijdelijk|inmiddels|intussen|ondertussen|tegenwoordig|vanaf nu|
  allemaal|allebei|helemaal|ergens|wel|dus|toch|snel|zelf|neer|over(?! (?:de|het|mijn|een) )|zolang|zo lang|gelukkig|natuurlijk|eerst|vast|zo|blijven|erbij|klaar|in totaal|precies|meteen|zonet|bovendien|verder(?= ,)|samen|keurig|lekker|goed(?= (?:in|op|achter|onder) )|binnen(?= ,| (?:in|op) )|(?:op )?te (?:drogen|laden)|(?:liggen|staan|hangen)$|mee(?= naar)|op(?= (?:in|op|aan|achter|onder) )|weg(?= (?:in|op|achter|onder) )|
  (?:links|rechts|midden|hier|onderaan|bovenaan|achteraan|vooraan)(?= (?:in|op|onder|naast|achter|aan) )|
  voor (?:straks|later|morgen|de zekerheid)|voor de (?:winter|zomer|nacht)|te vinden|(?:voor )?een (?:week|weekje|dagje|tijdje|poosje|weekend|paar (?:dagen|weken))|(?:voor )?een_paar (?:dagen|weken)|(?:van|aan) (?:me|mij|ons)(?= ,|$)
name_follows: mijn|onze|de|een
stop_words: |-
  aan achter achterin achterop af al alle allebei allemaal alles als altijd alvast ander ben beneden bent bewaar
  bewaard bewaart bewaren bij bijna binnenin boven bovenin bovenop bracht breng buiten daar daarnet dan dat de
  deed denk deze die dit doe doen doet door dus d'r een eindelijk en er erbij ergens erin erop eruit eraf ga gaan gaat
  geborgen gebleven gebracht gebruikt gedaan gedeponeerd gedropt gegaan gegeven gegooid gehaald gehad gehangen
  gekocht gekregen gelaten geleend gelegd gelegen genomen gepakt geparkeerd geplaatst geschoven gestald gestoken
  gestolen gestopt gevonden geweest gewoon gezet gezien geen geloof had hadden haar hang hangen hangt heb hebben hebt
  heeft heen helemaal hem het hier hij hing hoe hoelang hoeveel hoort horen hun iemand iets ik in inmiddels is je jouw
  jullie kan kun kunnen kunt kwijt kwijtgeraakt laat laatst lag lagen laten leen leent leg legde leggen legt liet lig
  liggen ligt maar mag me mee meegegeven meegenomen meer meestal met mij mijn misschien moet moeten na naar naartoe
  naast neer neergelegd neergezet nergens net niemand niet niets nodig nog nooit nou nu of om omdat onder onderin ons
  onze ook op opgeborgen opgehangen opgeruimd opgeslagen over overal precies sinds staan staat steeds steekt steken
  stond stonden straks te tegen terug teruggebracht teruggegeven teruggekregen teruggelegd teruggezet toch toen tot
  tussen uit uitgeleend uw van vanaf vanuit verdwenen vergeet vergeten verhuisd verloren verplaatst verstopt vind vinden
  vindt vlakbij volgens voor voorin waar waarin waarom waarop waarschijnlijk wanneer want waren was wat we weer weet weg
  weggegooid weggehaald weggelegd weggezet wel welk welke wie wil wordt zag zal ze zeg zet zette zetten zie zien zij zijn
  zit zitten zat z'n zoek zoeken zojuist zonder zou zouden zich bevindt bevinden terechtgekomen achtergelaten leeg
  behalve zoekgeraakt onvindbaar gezocht voortaan momenteel verstoppen morgen later
  help even ja nee zolang zo lenen blijft blijven gelukkig natuurlijk meteen gewonnen zelf netjes veilig voorlopig tijdelijk
  opgedronken opgegeten opgemaakt opgebruikt gedronken gegeten verbruikt gebroken opengemaakt bijgekocht opgehaald
  meegekregen verkocht beland wissen verwijderen onthouden kennen herkennen omhoog
  hadden houden resteren resteert verder bijgekomen opengetrokken ingeleverd uitgeladen opgevouwen kwam kwamen maak
  veranderd gewijzigd gebeurd verschoven bijgezet worden werd hoef hoeft mogen geef schrappen zaten hingen ruim thuis uitgeleende
  alleen echt eerst soms vast zeker
verbs_too: [pak, kan, pas, stop, boor, zaag, bel, ring, kam]
verb_ending: '(?:neer|weg|op|terug|uit|in|mee|af)?ge[a-z]{2,}(?:d|t|en)'
may_begin: was|kan|net|weg|lag|leeg
compounds: [cd speler, wc papier, t shirt, usb stick, ov chipkaart, make up, een paar, half dozijn]
compound_shapes: []
never_in_a_name: |-
  ik|we|je|hij|zij|ze|hem|is|zijn|was|waren|heb|hebben|heeft|niet|geen|nooit|of|maar|als|omdat|dus|dan|toen|
  waar|wie|wat|welke|hoe|behalve|ergens|nergens|iets|niets|alles|er|ligt|liggen|staat|staan|zit|zitten|hangt|ook|nu|nog|weer
never_last: in|op|aan|uit|van|voor|met|en|bij|naar|terug|weg|neer|de|het|mijn|een|hier|daar|net|al

abstract_heads: |-
  account adres afspraak afslag alarm antwoord apotheek bericht bestelling bioscoop brug café dag dorp e-mail
  film geduld geluid helderheid hotel hoofdstad idee internet leven liedje lijst lijstje locatie luchtvochtigheid
  mail markt mening modus museum muziek naam nieuws nummer pijn plan podcast probleem programma restaurant route
  scène school stad station status moed stem straat strand supermarkt temperatuur tijd timer toren uitgang vakantie
  verjaardag verkeer verwarming vlucht volume vraag weer weg wereld wifi winkel woord ziekenhuis zin zon moeite
  vergadering wedstrijd vertrouwen hoop tel kluts hoofd hart afwas feest bushalte vliegveld herinnering stand snelheid
abstract_alone: lijst alarm programma muziek
fittings: licht lamp lichten verlichting ventilator gordijn rolluik raam deur thermostaat timer schakelaar sensor
capitals_are_proper: true
unreadable: bericht mail e-mail nieuws verhaal verhaaltje lijst lijstje agenda melding weer weerbericht thermostaat sensor timer horoscoop mop gedicht planning
abstract_words: dichtstbijzijnde dichtsbijzijnde goedkoopste beste hoogste langste
abstract_names: '\w*(?:boodschappen|taken|to-?do)-? ?lijst\w*|niets|geen .*|draad|\w*(?:temperatuur|vochtigheid)'
abstract_places: '(?:(?:op|in|aan) )?(?:(?:de|het|mijn) )?(?:menu|tv|televisie|radio|telefoon|aanbieding|war|orde|gang(?<=aan de gang)|hand|handen|hoofd|\w*lijst(?:je)?|agenda|planning|wolken|slot|stil|pauze)'

attributes: |-
  naam nummer datum wachtwoord code dosis dosering instructie gebruiksaanwijzing ingrediënt prijs totaal titel adres
  tekst woord maat merk model bedrag regel achterkant voorkant zijkant bovenkant onderkant rest houdbaarheidsdatum
  vervaldatum houdbaarheid afzender telefoonnummer lettertjes
sides: achterkant|voorkant|zijkant|bovenkant|onderkant
doubts: |-
  denk|dacht|geloof|vermoed|volgens|misschien|waarschijnlijk|mogelijk|wellicht|(?<!voor )als|of|tenzij|(?<!vergeet )niet|nooit|geen|
  zou|zouden|moet|moeten|zal|ga|straks|meestal|altijd|normaal|vroeger|hoort|horen|hopelijk|blijkbaar|zegt|zei|lag|lagen|stond|stonden|zat|zaten|hing|(?<!de )was|waren
asks: '^(?:wie|wiens|welke?|waarom|hoe\w*|zal ik|wat(?= (?:is|zit|ligt|staat|heb|als)\b))\b(?!.* , (?:ik|we|vergeet) )'
excepts: '\b(?:behalve|uitgezonderd|met uitzondering van|maar niet(?! zeker))\b|\balles\b.* (?:op .* na|zonder)\b'
polite: '\b(?:kun|kan|kunt|wil|zou) je\b|\boké$'
put_ends: |-
  (?: (?:, )?(?:nu|weer|(?:onthoud?|noteer|vergeet)(?: je)?(?: dat| het)?(?: maar| niet| goed)?|zoals (?:altijd|gewoonlijk)|
  om (?:op )?te (?:laden|drogen)|voor (?:de )?(?:winter|zomer|nacht)|tot \w+|op|weg))*
purpose: ' voor (?:\S+ ){0,2}\S+(?= (?:op)?ge\S+$| ver\S+$)'
another_telling: ' (?:,|en|maar) '
not_own: z'n|haar|d'r|hun
harmless: '(?:dat (?:is|was) priv[ée]|oeps|uit je geheugen|helemaal|nu|maar|dan|(?:die|dat) (?:heb ik|hebben we) (?:niet meer|weggegooid|verkocht)|(?:want )?(?:die|dat|hij|ze|het) (?:is|zijn) (?:verkocht|weggegooid|weg|kapot)|,| )*'
text_shown: '\b(?:dit|deze|hier\w*|in mijn hand|vasthoud)\b'
text_past: '^(?!.*\b(?:dit|deze|hier\w*)\b).*\b(?:stond|stonden|was|waren|gelezen|las|zei)\b'
text_itself: '(?!)'
text_holders: '(?:doosje|fles|flesje|pak|pakje|blik|potje|tube) (?:met|van) (?:de |mijn )?(?=\w)|(?:etiket|label|bijsluiter|verpakking) (?:op|van) (?=(?:de|het|mijn) )|(?<=lees )(?:dit|dat|het|deze) (?=voor|hardop)'
pendant_owner: '\bhanger van (?:mijn )?(\w+)|\b(?!mijn\b)(\w+?)(?:''?s| zijn| haar| z''n) hanger|\b(?:draagt|heeft) (?:mijn )?(?!ik\b|de\b|hij\b|ze\b)(\w+) (?:de|zijn|haar|z''n) hanger'
own_pendant: '\b(?:mijn|m''n) hanger'
pendant_for: '\bhanger voor (?:mijn |de )?(\w+)'
every_pendant: '\bhangers\b'
for_a_time: '\b(?:seconden?|minuut|minuten|kwartier\w*|uur\w*|uren|dag|dagen)\b'
about_now: is|zijn|ligt|liggen|staat|staan|nu|vinden|kwijt|zoek|weg|nodig
