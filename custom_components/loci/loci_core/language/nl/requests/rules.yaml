# Model-written. docs/design/languages.md explains the slots and the keys of a rule.
parts:
  i: '(?:ik|we)'
  can_you: '(?:(?:kun|kan|kunt|wil|wilt|zou) je (?:me |mij )?|je (?:mag|kunt|kan|moet) (?:wel |nu )?)?'
  wonder: '(?:(?:weet je(?: nog| misschien| soms)?|<can_you>(?:kunnen |willen )?(?:zeggen|vertellen)|(?:zeg|vertel|kijk|check|tel)(?: me| mij)?|enig idee|ik (?:weet niet(?: meer)?|ben vergeten|vraag me af|wil weten)) )?'
  lies: '(?:ligt|liggen|staat|staan|zit|zitten|hangt|hangen|steekt|steken)'
  lay: '(?:lag|lagen|stond|stonden|zat|zaten|hing|hingen|was|waren)'
  is: '(?:is|zijn|<lies>)'
  # Verbs that are said of little but things and their places.
  placed: |-
    (?:(?:neer|weg|terug|op|bij|klaar|in)?ge(?:legd|zet|hangen|stopt|stoken|borgen|plaatst|stald|parkeerd)|opgeruimd|opgeslagen|
    verstopt|verborgen|bewaard|(?:achter)?gelaten|laten (?:liggen|staan|hangen|zitten|slingeren))
  thrown: 'ge(?:gooid|schoven|propt|dropt|smeten|mikt|dumpt|deponeerd|klemd|stapeld)'
  put: |-
    (?:<placed>|<thrown>|ge(?:daan|plakt|kieperd|flikkerd)|ingepakt|ingeruimd|ingevroren|
    (?:terug)?gevonden|teruggedaan|ge(?:prikt|spijkerd|schroefd|bonden|knoopt|sorteerd|archiveerd|stouwd|frommeld|kwakt|pleurd|plempt)|opgestapeld|weggewerkt|ondergebracht|opgerold|
    bijgekomen|ruim(?=.* op\b)|opgevouwen|beland|terechtgekomen|leg|legt|legde|leggen|zet|zette|zetten|hang|stop|stopt|stopte|steek|stak|doe|deed|berg|borg|
    gooi|gooide|bewaar|bewaart|bewaren|parkeer|parkeerde|verstop|plaats|liet|laat(?=.* (?:liggen|staan|hangen)$))
  moved: '(?:verplaatst|verhuisd|(?:terug|over)?gebracht|verzet|verlegd|overge(?:zet|daan|heveld|laden)|gedragen|gesjouwd|gegaan|gaat|gaan|(?:mee)?genomen|neem(?=.* mee naar)|verplaats|breng|bracht)'
  took: '(?:(?:weg|mee|af|uit)?ge(?:haald|pakt|nomen)|verwijderd|haal|haalde|pak(?= (?:de|het|mijn|een|er)\b| <number>)|pakte|neem|nam)'
  used: '(?:gebruikt|verbruikt|opgebruikt|opgemaakt|(?:op)?gegeten|(?:op)?gedronken|gebroken|open(?:gemaakt|getrokken)|aangebroken|soldaat gemaakt|opgestookt|opgebrand|gebruikte|verwerkt)'
  lent: '(?:uitgeleend|geleend|leen|leent|lenen|leende|te leen(?: gegeven)?|in bruikleen)'
  out_of: '(?:uit|vanuit|vanaf)'
  all_in: '(?:alles|(?:alle|de) spullen|de (?:hele )?inhoud)(?: wat)? (?:<out_of>|van|in)'
  # A question or an order begins with its verb. "Heb de sleutels…" has only lost its "ik".
  asking: |-
    (?:^(?:is|zijn|<lies>|<lay>|heeft|hebben|heb (?:ik|je)|had|kan(?! je onthouden)|kun(?! je onthouden)|wil(?! je onthouden)|zou|mag|moet|
    weet je|leg|zet|doe|hang|stop|haal|pak|breng|gooi|laat|verplaats|leen|bewaar|plaats)\b|\b(?:waar(?!schijnlijk|de)\w*|wanneer|welke?|wie|hoe(?:veel|lang|zo)?|of)\b|^wat (?:<is>|heb|heeft))
  switched: '\b(?:aan|uit|open|dicht|op slot|hoger|lager)(?: (?:gezet|gedaan|gelaten|laten \w+|<is>))?(?:$| (?:in|op) )'
  person: '<short>(?: van (?:hiernaast|de overkant|het werk|nummer \w+))?'
  subject: '(?P<subject><person>)'
  # Whoever did it, where that is not the speaker.
  by: '(?:<subject>[ ], )?'
  known: '(?P<known><things>)'
  led: '(?=<the> |een |<number>|\w+''s |\w+_|\w+ \d+\b|(?:hem|ze|het|die|dat)\b)'
  ends: '(?= ,|$| en | maar | want | voor | om | zoals | op$| weg$)'
  fill: '(?:(?:er|nog|nu|al|allemaal|zoal|ook|verder|meer|zo|nou|te vinden|weer|in totaal|precies|steeds|dan|toch|wel|ergens|misschien|in huis|thuis|op voorraad|over|liggen|staan) )*'
  stock: '(?: (?:er|het|dan|nog|nu|al|in totaal|in huis|thuis|op voorraad|over|ergens|liggen|staan|hebben|heb|zijn))*(?: <place>)?(?: (?:liggen|staan|zitten|over|zijn))?$'
  have: '(?:(?:hebben|hadden|houden|zitten) we|(?:heb|had|houd?) ik|we|ik|<is>|<lay>|er|resteren|resteert|blijven|blijft|zouden)'
  erase: '(?:vergeet|wis|verwijder|schrap|delete)'
  erased: '(?:vergeten|wissen|verwijderen|schrappen|weggooien)'
  seen: '(?: (?:wat|dat) (?:je|ik)(?: je)?(?: (?:hebt|heb|gezien|zag|weet|verteld|gezegd|onthouden|gelezen|opgeslagen))+)?'
  changed: '(?:veranderd|verandering\w*|gewijzigd|verplaatst|verschoven|anders|verdwenen|bijgekomen|weggehaald|nieuws?|verzet)'
  medicine: '(?:(?!vaatwas|afwas)\w*(?:pil|pillen|pilletjes?|tabletten|tabletjes?|druppels)|medicijn\w*|medicatie|medicament\w*|insuline|dosis|puffer|pufjes?|vitamines?|antibiotica|capsules?|pijnstillers?|bloedverdunners?|<drug>e?)'
  swallow: '(?:(?:in)?genomen|geslikt|gespoten|gehad|gebruikt|gepakt|vergeten|overgeslagen)'
  stolen: '(?:gestolen|gejat|gepikt|ontvreemd|steelt|stelen)'
  sheet: '(?:\w*(?:etiket|label|briefje|brief|bord|bordje|verpakking|bijsluiter|bonnetje|bon|envelop|kaart|kaartje|pagina|bladzijde|papier|papiertje|formulier|poster|scherm|rekening|factuur|recept|doosje|flesje|potje|pakje|blikje)|fles|pot|pak|blik)'
  pendant: '(?:(?:de|mijn|je|alle|beide|\w+s|\w+_\S+) )?(?:hangers?)(?: (?:van|voor) (?:mijn )?\w+)?'
  working: '(?:aan|uit|verbonden|online|offline|gepauzeerd|opgeladen|actief|wakker|aan het (?:kijken|filmen|opnemen))'
  for_now: '(?: (?:nu|maar|weer|voorlopig|(?:voor )?(?:een|\d+|\w+) (?:minuten|minuut|uur|uurtje|tijdje|kwartier|momentje)))*'
  speak: '(?:<can_you>(?:praat |spreek |zeg (?:het|dat) |het |dat )?|(?:kan|mag) (?:het|dat) )(?:(?:wat|iets|een beetje|veel|nog|maar) )*'
  spoken: '(?: (?:praten|spreken|zeggen|mag wel|mag ook))?(?:$|[ ], (?:ik|je|want|dat|het) )'
  is_not: '(?:nee |maar )*(?:dat|dit|het) (?:is|zijn|was|waren) (?:helemaal |echt )?'
  oops: '(?:(?:nee|wacht|sorry|oeps|herstel|ik bedoel|ik bedoelde|ik zei|toch|eigenlijk) )'
  and_about: '(?:nee )?(?:ik bedoel |hoe zit het met |waar <is> )?'
  it: '(?:hij|hem|het|ze|die|dat)'
  # Modal particles, which change nothing in a short command or answer.
  so: '(?:(?:maar|toch|weer|dus|echt|ook|nu|nou|wel|dan|helemaal|gewoon|mooi|nog|al|net|hoor|zo) )*'
  gap: '[\s,.:;!…–—]+'
  lead_in: '(?:(?:hey|hé|hoi|ok|oké|oke|eh+m*|uh+m*|dus|en|oh|nou|zeg|even|alsjeblieft|loci|loki|(?:kun|kan|kunt|wil|zou) (?:je|u)|ik wil)<gap>){0,6}'
  note: '(?:notitie|aantekening|nota|memo)'
  notes: '(?:notities|aantekeningen|nota''s|memo''s)'
  make: |-
    (?:(?:maak|schrijf|bewaar|voeg|neem)(?: even| eens)? (?:een |nog een )?(?:nieuwe |korte )?<note>(?: toe)?|(?:een )?<note> maken|(?:nieuwe )?<note>|
    leg(?: even| eens)? vast|vastleggen|noteer|noteren|schrijf(?: even| dit| eens)? op|opschrijven)(?: even| eens| maar)?
  target: '(?:over|bij|voor) (?P<about>[^,.:;–—]{1,80}?)'
  then: '(?:\s*[,.:;–—]+\s*|\s+-\s+| dat |[.!?]*$)'
  find_out: '(?:kijken|nakijken|controleren|checken|uitzoeken|vragen|testen|meten|proberen|nagaan)'
  about: '(?: (?:over|bij|van|voor|op) (?P<about>.+?))'
  sticker: '(?:sticker(?:code)?|code)'

rules:
  - kind: sticker
    verbatim: true
    patterns:
      - '^<lead_in>(?:wat is|waar zit|wat weet je over) (?:de )?(?P<said><sticker> )?(?P<code>.+?)(?: op)?$'
      - '^<lead_in>(?P<shown>deze sticker) (?:is|zit|hoort)(?: op| voor| bij| van)? (?P<about>.+)$'
      - '^<lead_in>(?:de )?(?P<said>sticker )?(?P<code>.+?),? (?:is|zit op|hoort bij)(?: voor)? (?P<about>(?:de|het|mijn|onze) .+|(?:doos|bak|krat|la|plank) \S+)$'
      - '^<lead_in>ik heb (?:(?P<shown>deze sticker)|(?P<said>sticker )(?P<code>.+?)) op (?P<about>.+) ge(?:plakt|daan)$'
  - kind: note
    verbatim: true
    unless: '^<lead_in><note> (?:over|van|bij) [^,:]* (?:<erased>|voorlezen)\W*$'
    patterns:
      - '^<lead_in>(?:zet|schrijf)(?: even)? (?:in|bij) (?:de|mijn|je) <notes><gap>(?:dat<gap>)?(?P<words>.+)$'
      - '^<lead_in><make> <target><then>(?P<words>.*)$'
      - '^<lead_in><make>(?:$|<gap>(?:dat<gap>(?!(?:is|was)\b))?)(?P<words>.*)$'
      - '^<lead_in>(?P<words>.+?)\s*[,.;]\s*<lead_in>(?:noteer dat|schrijf dat(?: even| maar)? op|maak daar een <note> van)(?: even| maar)?[.!?]*$'
      - '^<lead_in>(?P<words>(?:de )?volgende keer\b[^.?]{0,60}? <find_out> (?:of|waarom|wat|welke|hoe)\b.+)$'
      - '^<lead_in>(?:laat een vraag open|open vraag)(?: <target>)?\s*[,:]\s*(?P<question>.+)$'
  - kind: note
    verbatim: true
    needs: [statement]
    patterns:
      - '^<lead_in>(?:onthoud?|onthouden|vergeet niet(?= dat|:)|niet vergeten(?=[:,]| dat))(?: even| goed| maar| dit(?=[:,]))?<gap>(?:dat<gap>)?(?P<words>.+)$'
      - '^<lead_in>(?P<words>.+?)\s*[,.;]\s*<lead_in>onthoud? dat(?: even| maar| goed)?[.!]*$'
  - kind: read_notes
    loosely: true
    patterns:
      - '^wat weet je (?:allemaal |nog |zoal )?(?:over|van) (?P<about>.+)$'
      # The name is the whole of the question, so no other word could pick a note.
      - '^wat (?:is|was) (?P<about>(?:de|het|mijn|onze|ons) [\w-]{3,}(?:code|wachtwoord|paswoord|nummer|maat))$'
      - '^(?:weet|ken|heb) je (?:nog )?(?P<about>(?:de|het|mijn|onze|ons) [\w-]{3,}(?:code|wachtwoord|paswoord|nummer|maat))(?: nog)?$'
      - '^vertel (?:me |mij )?(?:iets |wat )?over (?P<about>(?:de|het|mijn|onze) .+)$'
  - kind: delete_note
    which: open_questions
    patterns:
      - '^(?:sluit|<erase>) (?:de|die|mijn) (?:open )?vraag<about>?$'
      - '^(?:de|die|mijn) (?:open )?vraag<about>? is (?:beantwoord|opgelost)$'
  - kind: delete_note
    which: all
    patterns:
      - '^<erase> (?:maar )?(?:al |alle )?(?:mijn |onze |de |die )?<notes><about>?(?: maar)?$'
      - '^<can_you>(?:al |alle )?(?:mijn |onze |de |die )?<notes><about>? (?:<erased>|mogen weg)$'
  - kind: delete_note
    which: newest
    patterns:
      - '^<erase> (?:mijn|de|die) (?:laatste|nieuwste) <note><about>?$'
      - '^<can_you>(?:mijn|de|die) (?:laatste|nieuwste) <note><about>? <erased>$'
  - kind: delete_note
    patterns:
      - '^(?:<erase>|(?:gooi|haal)(?=.* weg$)) (?:maar )?(?:mijn|de|die|deze) <note><about>?(?: maar)?(?: weg)?$'
      - '^<can_you>(?:mijn |de |die |deze )?<note><about>? (?:<erased>|(?:mag|kan) weg)$'
  - kind: read_notes
    which: newest
    patterns: ['^(?:lees|wat (?:is|was)) (?:mijn|de) (?:laatste|nieuwste) <note><about>?(?: voor)?$']
  - kind: read_notes
    which: open_questions
    patterns:
      - '^wat (?:moest|wilde|zou|moet) ik (?:nog |de volgende keer )*<find_out><about>?$'
      - '^(?:(?:zijn|staan) er |welke |wat (?:is|was|zijn) (?:de|mijn) )(?:nog )?(?:open vra(?:ag|gen)|vragen (?:staan (?:er )?)?(?:nog )?open)(?: zijn er)?<about>?$'
  - kind: read_notes
    patterns:
      - '^wat (?:heb|had|hebben|hadden|is|staat) (?:ik|we|je|er)(?: allemaal)?<about>? (?:genoteerd|opgeschreven)$'
      - '^wat (?:heb|had|hebben|hadden|is|staat) (?:ik|we|je|er)(?: allemaal)? (?:genoteerd|opgeschreven)<about>$'
      - '^wat (?:weet ik|weten we|heb ik (?:je )?(?:verteld|gezegd)) (?:al )?over (?P<about>.+)$'
      - '^(?:(?:staat|is) er|heb (?:ik|je)|hebben we|had ik) (?:nog |ooit |al )*(?:iets|wat)(?: (?:genoteerd|opgeschreven|vastgelegd)<about>?)$'
      - '^(?:(?:staat|is) er|heb (?:ik|je)|hebben we|had ik) (?:nog |ooit |al )*(?:iets|wat)<about> (?:genoteerd|opgeschreven|vastgelegd)$'
      - '^(?:<can_you>|(?:lees|toon|geef|noem|laat)(?: me| mij)? |wat (?:zijn|is|was|zeggen|zegt|(?:staat|stond) (?:er )?in) |(?:heb (?:ik|je)|hebben we|zijn er|is er) (?:nog |ook )?|welke )(?:al |alle )?(?:mijn |onze |de |een )?(?:<notes>|<note>)(?: voor| (?:heb (?:ik|je)|hebben we|zijn er)(?: allemaal)?)?<about>?(?: (?:voor|voorlezen|op|zien|horen|gemaakt))?$'
  - kind: sticker
    patterns: ['^(?:wat is|waar hoort) (?P<about>deze sticker)(?: bij)?$']

  - kind: help
    patterns: ['^(?:help )?wat kan ik (?:(?:je|jou|allemaal|zoal|tegen je|aan je) )*(?:zeggen|vragen)$']
  - kind: help
    bare: true
    patterns:
      - '^(?:wat (?:kun|kan|kunt|doe) je(?: allemaal| zoal)?(?: doen)?|(?:welke|wat voor) (?:opdrachten|commando''s|vragen|dingen) (?:ken|kun|kan|snap|begrijp|zijn) \w+(?: \w+)?|waar(?:mee)? (?:kun|kan) je (?:me |mij )?(?:mee )?helpen|wie ben je|hoe (?:werk je|werkt (?:dit|het)(?: ding)?|gebruik ik (?:je|dit))|uitleg|hallo|wat (?:is dit|hangt er) om mijn nek|waar (?:is|dient) (?:deze knop|dit ding) voor)$'
  - kind: "yes"
    whole: true
    or_more: true
    patterns: ['^(?:ga (?:maar )?(?:door|verder)|lees (?:maar )?verder)$']
  - kind: "yes"
    whole: true
    patterns:
      - '^(?:oké )?(?:ja|jawel|jazeker|jaja|jep|yep|jup|joa|yes|zeker|tuurlijk|uiteraard|correct|helemaal (?:goed|juist)|natuurlijk|inderdaad|(?:dat )?klopt|precies|juist|doe (?:dat |het )?maar|graag|bevestig|absoluut)(?: (?:ja|hoor|graag|zeker|alsjeblieft|alstublieft|(?:dat )?klopt|doe (?:dat |het )?maar|dat is goed|is goed|dat mag|inderdaad|natuurlijk|<erase> (?:het |dat |ze |die |alles )?maar|<erase> (?:het|dat|ze|die)|ik weet het zeker|zeker weten|ga (?:maar )?door|lees maar voor|dank je|bedankt|helemaal|precies|zo|echt|goed|prima|is prima|die|dat|joh|dat wil ik|weg ermee|(?:gooi|haal) (?:<it> )?maar weg|(?:onthoud?|noteer) (?:<it> )?maar))*$'
  - kind: "yes"
    whole: true
    weak: true
    patterns: ['^(?:oké|goed|(?:dat )?is goed|prima|akkoord|(?:ik ben )?klaar|ik denk het(?: wel)?)(?: dan| hoor)?$']
  - kind: "no"
    whole: true
    patterns:
      - '^(?:nee|nope|annuleer|annuleren|stop|niet doen|laat (?:maar|staan)|liever niet|toch (?:maar )?niet|(?:dat )?hoeft niet|doe maar niet|beter (?:van )?niet|(?:absoluut|zeker|natuurlijk) niet)(?: (?:nee|hoor|laat staan|joh|zo|toch|maar|houden|bewaren|(?:bewaar|houd?|laat) <it>|niet (?:<erased>|opslaan|nodig)|ik heb me bedacht|dat wil ik niet|niet doen|laat maar|zitten|staan|liever niet|toch (?:maar )?niet|dank je(?: wel)?|bedankt|(?:dat )?hoeft niet|doe maar niet|wacht))*$'
  - kind: undo
    patterns:
      - '^<oops>*<can_you>(?:maak (?:dat|het|dit|de laatste|dat laatste) (?:maar |weer )?ongedaan|(?:(?:dat|het|dat laatste) )?(?:ongedaan maken|terugdraaien)|ongedaan|maak ongedaan|(?:draai|neem) (?:dat|het|dat laatste) (?:maar )?terug|undo)$'
      - '^<oops>*(?:(?:dat|het) (?:is|was|klopt) (?:fout|verkeerd|niet(?: goed)?) )?<can_you>(?:(?:maak|draai) )?(?:(?:dat|dit|het|de) )?(?:laatste )?<so>(?:ongedaan(?: maken)?|terugdraaien|(?<=draai[ ])terug)$'
      - '^<oops>*(?:herstel dat|draai (?:dat|dit|het)(?: laatste)? <so>terug)$'
  - kind: undo
    about_last: true
    patterns:
      - '^<oops>*(?:(?:dat|het) (?:klopt niet|(?:is|was) (?:fout|verkeerd|niet (?:goed|juist|waar)|een vergissing))|(?:schrap|vergeet|annuleer|wis) dat(?: laatste)?(?: maar)?(?: weer)?|ik (?:vergiste? me|heb me vergist|neem dat terug)|dat (?:bedoelde|zei) ik niet|foutje|vergeet (?:het )?maar|(?:dat heb je|je hebt (?:me|het|dat)) verkeerd (?:verstaan|begrepen)|vergeet wat ik (?:je )?(?:net |zojuist )?(?:zei|(?:heb )?(?:gezegd|verteld)(?: heb)?))(?: maak (?:dat|het) ongedaan)?$'
      - '^<oops>*(?:(?:dat|het) (?:is|was|klopt) (?:fout|verkeerd|niet(?: goed)?) (?:haal|streep) (?:<it> )?|(?:haal|streep) (?:dat|(?:dat|het) laatste) )<so>(?:weg|door)$'
      - '^<oops>*(?:verkeerd|fout|ik (?:zei (?:het|dat) (?:verkeerd|fout)|heb (?:het|dat) (?:verkeerd|fout) gezegd)|dat had ik niet moeten zeggen|<erase> (?:het|dat) laatste(?: maar)?|dat klopt <so>niet)$'
  - kind: not_ours
    whole: true
    fallback: hushed
    patterns:
      - '^(?:(?:wees )?stil(?: maar)?|ss+t|houd? (?:je mond|op)|stop met (?:praten|lezen)|genoeg|dat (?:is|was) (?:genoeg|alles)|niets|niet nu)$'
      - '^(?:(?:oh|ah|ja|fijn|mooi|top|oké) )*(?:(?:ik heb (?:hem|het|ze) )?gevonden|ik heb (?:hem|het|ze)(?: al)?|hebbes|daar (?:is|zijn) (?:hij|het|ze)|bedankt|dank ?je(?: ?wel)?|merci)(?: bedankt| dank je| hoor)?$'
  - kind: not_ours
    fallback: no_obstacles
    patterns: ['^(?:is (?:de|het|mijn) (?:weg|pad) vrij|(?:kan ik veilig|is het veilig om)\b.*\b(?:lopen|oversteken|over te steken)|(?:staat|ligt|is) er iets in de weg|(?:is|zijn) er (?:een )?(?:obstakels?|treden|opstapje).*)$']
  - kind: slower
    patterns: ['^<speak>(?:langzamer|trager|rustiger|langzaam|rustig aan|minder (?:snel|vlug))<spoken>', '^(?:(?:je (?:praat|spreekt|gaat)(?: me| mij)?|dat (?:is|was|gaat|ging)) )?(?:veel )?(?:te|niet zo) (?:snel|vlug|rap)<spoken>']
  - kind: faster
    patterns: ['^<speak>(?:sneller|vlugger|rapper)<spoken>', '^(?:(?:je (?:praat|spreekt)|dat (?:is|gaat)) )?(?:veel )?(?:te|niet zo) (?:langzaam|traag)<spoken>']
  - kind: louder
    patterns: ['^(?:ik (?:kan|hoor|versta) je (?:niet|slecht)(?: goed)?(?: horen| verstaan)? )?<speak>(?:harder|luider)<spoken>', '^(?:(?:(?:je (?:praat|spreekt|bent)|dat is) )?te (?:zacht|stil)|ik (?:kan|hoor|versta) je (?:bijna |haast )?(?:niet|slecht|amper|nauwelijks)(?: goed)?(?: horen| verstaan)?)$']
  - kind: quieter
    patterns:
      - '^<speak>(?:zachter|stiller|minder (?:hard|luid))<spoken>'
      - '^(?:(?:je (?:praat|spreekt|bent)|dat is) )?(?:veel )?(?:te|niet zo) (?:hard|luid)<spoken>'
      - '^(?:(?:praat|spreek) niet zo (?:hard|luid)|(?:je hoeft )?niet zo (?:te )?(?:schreeuwen|roepen)|schreeuw niet zo)$'
  - kind: repeat
    whole: true
    patterns:
      - '^(?:sorry )?<can_you>(?:herhaal(?: dat| het)?(?: nog)?(?: maar)?|hè wat|hoe zei je|(?:dat |het )?(?:even |nog eens |nog een keer )?herhalen|(?:zeg )?(?:dat |het )?(?:nog (?:eens|een keer|een keertje|1 keer)|opnieuw|nogmaals)(?: zeggen)?|wat (?:zei|zeg|zegt) je(?: net| daar)?|pardon|wablieft?|wat|waar zei je|(?:dat (?:heb|verstond) ik|ik (?:heb|verstond) (?:het|dat|je)) niet(?: goed)?(?: verstaan| gehoord)?)(?: eens| even| nog eens| nog een keer)?(?: alsjeblieft| alstublieft| graag)?$'
  - kind: not_there
    unless: &says_where '[ ], (?:hij|ze|het|die) <is> (?:in|op|onder)\b'
    patterns:
      - '^(?:nee )?<so>(?:(?:ik )?heb <so>(?:gekeken|gezocht) (?:maar |en )?)?(?:(?:daar|hier) (?:<is>|<lay>) <it>|(?:<it> )?(?:<lies>|<lay>) (?:daar|er|hier)|<it> (?:is|zijn) (?:daar|er|hier)) <so>niet\b(?! (?:iets|wat|een|nog)\b)'
      - '^(?:nee )?<so>(?:niet (?:gevonden|te vinden)(?: daar)?|ik (?:zie|vind) <it> (?:daar |er |hier )?<so>niet|ik kan <it> (?:daar|er|hier) <so>niet vinden|daar (?:zie|vind) ik <it> <so>niet|daar <is> <so>niets(?: te vinden)?|daar heb ik <so>(?:gekeken|gezocht)|<it> (?:is|zijn) (?:weg daar|daar weg)|waar (?:kan|kunnen|zou|zouden) <it> (?:verder|anders) <so>(?:kunnen )?(?:zijn|liggen|staan))$'
      - '^(?:nee )?<so><prep> <name> <lies> <it> <so>niet(?: meer)?$'
      - '^(?:nee )?(?:daar (?:ook )?niet|niet daar|daar heb ik al (?:gekeken|gezocht)|ik heb daar al (?:gekeken|gezocht)|daar <is> niets|ik (?:zie|vind) (?:hem|het|ze) (?:daar|er) niet|waar (?:anders|nog meer)|ergens anders|waar (?:kan|kunnen|zou|zouden) (?:hij|het|ze|die) (?:anders |nog |dan |meer |kunnen )*(?:zijn|liggen|staan)|waar <lay> (?:hij|het|ze|die) (?:daarvoor|eerder|eerst)|waar <is> (?:hij|het|ze|die) (?:meestal|normaal)|waar)$'
  - kind: not_there
    needs: [thing]
    unless: *says_where
    patterns: ['^(?:nee )?(?!dat |dit )<thing> <is> (?:(?:daar|er) <so>niet(?: meer)?|<so>niet (?:meer )?<place>)$']
  - kind: not_that
    not_mine: true
    patterns:
      - '^(?:nee )?(?:dat|dit|die|het) (?:is|zijn|was|waren) niet (?:van mij|de mijne|het mijne)\b'
      - '^<is_not>niet (?=mijn |onze )<thing>$'
      - '^<is_not>(?=mijn |onze )<thing> niet$'
  - kind: not_that
    needs: [thing]
    patterns: ['^<is_not>geen <thing>(?: (?:maar|dat is|het is) .*)?$']
  - kind: not_that
    indirect: true
    needs: [thing]
    patterns: ['^(?:nee )?(?:ik heb|we hebben) helemaal geen <thing>$']
  - kind: pause
    bare: true
    patterns:
      - '^<can_you>(?:pauze|pauzeer(?: jezelf)?|pauzeren|zet jezelf<for_now> (?:uit|op pauze)|(?:doe|houd?) je ogen<for_now> dicht|(?:neem|houd?) (?:maar )?(?:een )?pauze|ga (?:maar )?(?:slapen|op pauze|in pauze)|(?:stop|stoppen)<for_now> met (?:kijken|filmen|opnemen|meekijken|luisteren)|slaapstand|(?:niet (?:meer )?(?:kijken|meekijken|filmen|(?:mee)?luisteren))|(?:kijk|luister)<for_now> (?:niet(?: meer| mee)?|weg)|privacy ?(?:modus|stand)(?: aan)?|(?:(?:zet|doe) )?(?:de |je )?camera<for_now> uit|ik wil (?:wat )?privacy)<for_now>(?:$|[ ], ik (?:ga|moet|wil) )'
  - kind: pause
    patterns: ['^<can_you>(?:(?:pauzeer|stop) <pendant>|(?:zet |doe |schakel )?<pendant><for_now> (?:uit|op pauze|pauzeren|uitzetten))<for_now>$']
  - kind: resume
    bare: true
    patterns:
      - '^<can_you>(?:hervat|hervatten|zet jezelf<for_now> aan|doe je ogen<for_now> open|(?:verder|doorgaan) met kijken|(?:ga|begin|start)<for_now> (?:verder |door )?(?:met )?(?:kijken|filmen|opnemen)|(?:maar )?weer (?:kijken|meekijken|luisteren|filmen|verder|aan|beginnen)|(?:luister|begin|start) (?:maar )?weer|kijk (?:maar )?weer(?: mee)?|ga (?:maar )?weer (?:verder|door|aan)|word (?:maar )?(?:weer )?wakker|(?:einde|stop de) pauze|(?:de )?pauze (?:is )?(?:voorbij|uit|opheffen)|privacy ?(?:modus|stand) uit|(?:(?:zet|doe) )?(?:de |je )?camera<for_now> aan)<for_now>$'
  - kind: resume
    patterns: ['^<can_you>(?:(?:hervat|start) <pendant>|(?:zet |doe |schakel )?<pendant><for_now> (?:aan|hervatten|aanzetten))<for_now>$']
  - kind: battery
    patterns:
      - '^(?:(?:hoe (?:vol|leeg) (?:is|zit)|hoe (?:is|staat|zit|gaat) het met|hoe (?:is|staat)|wat is|hoeveel(?: procent)?(?: heeft| is| zit er(?: nog)? in)?|hoe ?lang gaat|is|controleer) )?(?:de |je |het |mijn )?(?:batterij|accu)(?:[ -]?(?:niveau|stand|status|percentage|check))?(?: van <pendant>)?(?: (?:heb (?:je|ik)|heeft <pendant>|is er|nog|over|bijna|al|leeg|vol|mee|goed|ervoor))*$'
      - '^moet (?:je|ik je|<pendant>) (?:al )?(?:opgeladen worden|opladen|aan de (?:op)?lader|worden opgeladen)$'
      - '^(?:hoe ?lang (?:kun|kan|ga|houd?) je (?:het )?nog(?: mee| vol)?|hoeveel (?:stroom|procent|lading) heb je(?: nog| over)*|heb je (?:nog |wel )*(?:genoeg |voldoende )?(?:accu|stroom|batterij)(?: over| genoeg)?|ben je (?:al |bijna )+leeg)$'
  - kind: status
    bare: true
    patterns: ['^(?:(?:ben|sta) je (?:er )?(?:nog |nu |wel )?(?:er|nog|<working>)|(?:werk|kijk|film|luister) je(?: nog| nu| mee| wel)*|doe je het(?: nog)?|(?:kun|kan) je (?:me|mij|iets) (?:zien|horen)|hoor je (?:me|mij)|(?:wat is (?:je|de) )?status|staat (?:de|je) camera (?:aan|uit))$']
  - kind: status
    patterns:
      - '^(?:(?:is|staat) <pendant> (?:nog |nu |wel )?<working>|werkt <pendant>(?: nog)?|(?:wat is de )?status van <pendant>|hoe (?:gaat|is|staat) het met <pendant>)$'
      - '^(?:draagt|heeft|wanneer (?:is|heeft)) .*\bhanger(?: (?:nog|wel|al|om|voor het laatst|gedragen))*$'
  - kind: which_room
    patterns: ['^<wonder>(?:(?:in )?welke (?:kamer|ruimte) (?:is dit|(?:ben|sta|zit) ik|zijn we|ik ben|dit is)|waar (?:ben ik|ik ben|zijn we))(?: nu| hier)*$']
  - kind: more
    patterns:
      - '^<can_you>(?:(?:vertel|zeg|geef)(?: me| mij)? )?(?:(?:er|daar|wat|iets|nog) )*(?:meer(?: details| informatie| info| uitleg)?|details)(?: (?:over|daarover|erover|vertellen|zeggen|geven))*$'
      - '^(?:de rest|wat nog(?: meer)?|wat weet je (?:er )?nog meer(?: over| van)?|(?:wat )?weet je (?:daar |er |nog |verder )*meer(?: over| van)?|(?:kan|kun|mag) (?:het|dat|je) (?:wat |iets )?(?:preciezer|specifieker|duidelijker)(?: zijn)?|preciezer|waar precies|nog iets|verder nog iets|ik wil meer weten|vertel verder)$'
      - '^(?:verder|leg (?:dat |het )?uit|wat weet je (?:er |nog |verder |meer )+(?:over|van|nog|verder)|waar (?:dan |daar )precies|(?:heb je|is er|zijn er) (?:nog )?meer(?: details| informatie| info)?|(?:(?:kan|mag) (?:het|dat) )?(?:wat |iets )?(?:preciezer|uitgebreider|nauwkeuriger))$'
  - kind: whats_in
    refers_back: true
    patterns: ['^wat (?:<lies>|<lay>) (?:(?:er|daar) <fill>(?:in|op)|<fill>(?:erin|erop|daarin|daarop)|daar)(?: (?:nog|meer|allemaal|verder))*$']
  - kind: which_one
    patterns: ['^welke(?: (?:bedoel je|was (?:dat|het)|is (?:dat|het)))?$']
  - kind: choice
    asks_if_sure: true
    patterns: ['^(?:weet je (?:dat|het) (?:wel |heel )?zeker|ben je (?:daar )?zeker(?: van)?|zeker weten|hoe weet je dat|wie (?:zei dat|zegt dat|heeft dat (?:gezegd|verteld))|<is> (?:hij|het|ze|die) (?:er|daar) nog(?: steeds)?)$']
  - kind: choice
    patterns: ['^(?:(?:sinds )?wanneer|hoe ?lang geleden|hoe laat(?= was))(?: was (?:dat|het))?$']
  - kind: choice
    other: true
    patterns: ['^<and_about>(?:de|het|die|mijn|een) (?:andere|volgende)$']
  - kind: where_is
    unnamed: true
    patterns: ['^(?:waar (?:<is>|heb ik)|ik zoek)(?: (?:mijn|de))?(?: (?:dinges|(?:dat )?ding|hoe heet het))?$']
  - kind: where_is
    in_view: true
    needs: [thing]
    patterns:
      - '^zie je <thing>(?: (?:hier|nu))*$'
      - '^(?:kun|kan) je <thing>(?: (?:hier|nu))* zien$'
      - '^<is> <thing> (?:hier|in beeld|in de buurt)$'
      - '^(?:leid|breng|wijs) (?:me|mij) naar (?=mijn )<thing>$'
  - kind: choice
    in_view: true
    patterns: ['^(?:(?:kom|ben) ik (?:al )?(?:dichterbij|dichtbij|in de buurt|warm)|kijk (?:nog eens|opnieuw|nog een keer)|nu)$']
  - kind: whats_in
    in_view: true
    patterns:
      - '^wat <is> er (?:recht )?(?=voor me)<place>$'
      - '^wat (?:zie je(?: nu| hier| allemaal)*|is dit(?: voor (?:iets|ding))?|(?:heb|houd?) ik (?:hier )?(?:vast|in mijn hand))$'
  - kind: not_ours
    fallback: cannot_call
    patterns: ['^(?:bel(?: naar)? \w+(?: \w+)?(?: op)?|(?:ik wil|kun je|kan je|wil je) \w+(?: \w+)? (?:op)?bellen)$']
  - kind: not_ours
    fallback: time_now
    patterns: ['^<wonder>(?:hoe laat (?:is het|het is)|(?:welke|wat voor) (?:dag|datum) (?:is het|het is|zijn we)|de hoeveelste is het|wat is de datum)(?: nu)?$']
  # Commands to the house, and plans.
  - kind: not_ours
    patterns:
      - '^<is> .* (?:op slot|open|dicht|aan|uit)$'
      - '^(?:zet|doe|schakel|dim|speel|open|sluit|start|stop|voeg|stuur|bestel|koop|stel|verander|verhoog|verlaag|activeer|vergrendel|ontgrendel|herinner|vertaal|navigeer|draai|vink|streep)\b(?!.*\b(?:waar|kwijt)\b)'
      - '^(?!waar ).*\b(?:boodschappen|taken|to-?do|winkel|afspeel)-? ?lijst\w*\b(?!.*\b(?:<lies>|<placed>)\b)|\bwaar (?:kan|kun|moet|zal) (?:ik|je|we)\b.*\b(?:kopen|halen|krijgen|bestellen|eten|parkeren|kijken)$|^vergeet niet (?!dat)|^(?!.*\b(?:onthoud\w*|bewaar)\b).* (?:zetten|doen)$|\btimers?\b(?! (?:ligt|zit|hangt))'

  - kind: medicine
    asks: advice
    unless: '\bwaar\b'
    patterns:
      - '^(?:moet|mag|kan|zal) (?:ik|\w+)\b.*\b<medicine>\b.*\b(?:(?:in)?nemen|slikken|spuiten)$'
      - '^is het (?:al )?tijd voor .*\b<medicine>\b'
  - kind: medicine
    asks: directions
    unless: '\b(?:hiervan|deze|dit)\b'
    patterns: ['^(?:hoeveel|hoe vaak|hoe laat|wanneer|welke|wat)\b(?=.*\b(?:(?:moet|mag) .*(?:nemen|slikken|spuiten)|neem|slik)\b).*\b<medicine>\b']
  - kind: medicine
    unless: '\b(?:waar|iemand|wie|uit|vanaf|hoeveel)\b|^(?:ik heb|we hebben) .*\b(?:<number>|een|laatste)\b'
    patterns:
      - '(?:^(?:heb|heeft|ben|zijn|is|wanneer|hoe laat|ik heb)|\bof)\b.*\b<medicine>\b.*\b<swallow>\b'
      - '^(?:nam|slikte) ik\b.*\b<medicine>\b'
  - kind: medicine
    asks: whether_it_was_taken
    patterns: ['^heb ik (?:ze|hem|die|het) (?:al |wel )*(?:ingenomen|genomen|geslikt)$']
  - kind: who
    patterns:
      - '^wie (?:was|is|waren|kwam) (?:er|hier|daar|dat)(?: (?:hier|langs|geweest|langsgeweest|op bezoek|aan de deur|binnen))*$'
      - '^(?:is|was) er iemand (?:hier |langs |binnen |in (?:de|mijn) \w+ )?(?:geweest|langsgeweest)$|^wie heb (?:je|ik) gezien$'

  - kind: forget
    just_seen: true
    patterns:
      - '^<erase> (?:maar )?(?:alles )?wat je (?:net|zojuist|zonet|daarnet) (?:zag|(?:hebt )?(?:gezien|gelezen)(?: hebt)?)$'
      - '^(?:dat heb je niet gezien|doe alsof je dat niet (?:zag|hebt gezien))$'
  - kind: forget
    unless: &not_forgetting '\b(?:niet|nooit|\w*wekker|timers?|alarm|herinnering|\w*lijst\w*)\b|^(?:wis|verwijder|schrap|delete) alles$'
    patterns:
      - '<start><erase> (?:maar )?(?:alles|je (?:hele )?geheugen|wat je weet|alle (?:gegevens|herinneringen|informatie))(?: maar)?<seen>(?: (?:over|van) <thing>)?(?: <place>)?(?: maar)?<end>'
      - '<start><erase> (?:maar )?(?:alles )?wat je (?:over|van) <thing> (?:weet|hebt onthouden)<end>'
      - '<start><erase> (?:maar )?(?:alles )?wat (?:je|er|ik je) (?:<place> )?(?:<is>|zag|(?:hebt |heb )?(?:gezien|verteld)(?: hebt| heb)?)<end>'
      - '<start><erase> (?:maar )?alles wat ik (?:je )?over <thing> (?:heb )?(?:verteld|gezegd)(?: heb)?<end>'
      - '<start><erase> (?:maar )?alles (?:uit|vanaf) <name:place><end>'
      - '<start>vergeet (?:maar )?<thing>(?: <place>)?(?: maar| helemaal| nu| weer)*(?:<end>|(?= (?:want )?(?:die|dat|hij|ze|het) (?:is|zijn|heb|hebben) ))'
      - '<start>(?:<erase>|haal) <thing> (?:maar )?uit (?:je|het) geheugen<end>'
      - '^(?:(?:kun|kan|wil) je|je (?:mag|kunt|kan)) (?:alles(?: (?:over|van) <thing>)?(?: <place>)?) (?:wel |nu )?vergeten$'
      - '^(?:(?:kun|kan|wil) je|je (?:mag|kunt|kan)) <thing> (?:wel |nu )?(?:vergeten|uit je geheugen (?:<erased>|halen))$'
      - '^<thing> (?:mag|mogen|kan|kunnen) <so>uit je geheugen$'
      - '^<thing> (?:mag|kun|kan) je (?:wel |nu |ook )*(?:vergeten|wissen|schrappen)<end>'
      - '^<erase> (?:maar )?waar <thing> (?:<is>|<lay>)$'
  - kind: forget
    needs: [known]
    unless: *not_forgetting
    patterns: ['^(?:wis|verwijder|schrap) (?:de (?:plek|locatie|plaats) van )?<thing>(?: maar)?$', '^je (?:mag|kunt|kan) <thing> (?:wel )?(?:wissen|schrappen)$']
  - kind: forget
    indirect: true
    any_name: true
    patterns:
      - '^je hoeft (?:niet meer te onthouden waar <thing> <is>)$'
      - '^<thing> hoef je niet (?:meer|langer) (?:te onthouden|bij te houden)$'
      - '^je hoeft <thing> niet (?:meer|langer) (?:te onthouden|bij te houden)$'
      - '^<can_you>(?:vergeten waar|<erase> waar ik) <thing> (?:<is>|(?:heb )?<placed>(?: heb)?)$'
  - kind: forget
    needs: [period]
    patterns: ['^<erase>(?: maar| alles)*(?: <place>)?$', '^<can_you>(?:alles )?(?:vergeten|wissen)$']

  - kind: teach
    patterns:
      - '^(?:deze (?:kamer|ruimte|plek)(?: hier)? (?:is|heet)|(?:onthoud?|leer|noem) deze (?:kamer|ruimte|plek)(?: als| dit is)?) <name:place>$'
      - '^(?:we zijn|je bent|we staan) (?:nu |hier )*in (?=de |het |mijn )<name:place>$'
  - kind: teach
    needs: [thing]
    unless: '\b(?:waar|staat|lees)\b'
    patterns:
      - '^(?:kijk |onthoud? |leer )?(?:dit )?(?:dit|deze|dat|hier)(?: hier| ding)? (?:is|zijn|heet) <led><thing>(?= ,|$)'
      - '^(?:onthoud?|leer|bewaar|herken) (?:dit|deze)(?: voorwerp| ding)? als <thing>$'
      - '^(?:leer|onthoud?) (?:hoe <thing> er ?uit ?zie[tn])$'
      - '^leer <thing> (?:kennen|herkennen)$'
      - '^ik (?:laat je|houd?) <thing> (?:zien|omhoog)$'

  - kind: read_text
    finds: [text]
    unless: '\b(?:agenda|nieuws|mail|e-mail|berichten|verhaal\w*|tv|televisie|programma|planning)\b'
    patterns:
      - '^wat (?:is|was) (?:het|mijn|ons) (?P<words>wifi[ -]?wachtwoord)$'
      - '^lees\b|^(?:kun|kan|kunt|wil|wilt|zou) je\b(?=.*\b(?:voor|op)?lezen\b)|^voorlezen$'
      - '\bwat (?:(?:staat|stond) (?:er|hier|daar)(?: hier| nu| precies)?(?: ?op| ?in)?(?: geschreven)?|er ?(?:hier )?(?:op )?staat|hier ?(?:op )?staat)$'
      - '\bwat (?:(?:staat|stond)(?: er)?(?: hier| nu| precies| allemaal)*|er(?=.* (?:staat|stond)$)) (?=op (?:dit|deze) |(?:op|in) (?:<the> )(?:\w+ )?<sheet>\b(?! \d))|\bwat stond er (?=op <the> (?!\w*(?:plank|tafel|kast|aanrecht|bureau|zolder)))'
      - '\bwat (?:zegt|zei) (?=<the> (?:\w+ )?<sheet>\b|dit\b)|\bwat (?:heb je(?: net)?(?: voor het laatst)? gelezen|las je)'
      - '\b(?:wat|welke?) (?:is |was )?(?:de |het )?(?:\w*datum|houdbaarheid|dosering|prijs|bedrag|titel|ingrediënten)(?:$| (?:staat|stond)\b| (?:op|van) (?:dit|deze)\b)|\bwat (?:is|was) de (?:houdbaarheids|verval)datum\b'
      - '\b(?:tot wanneer|hoe ?lang)\b(?=.*\b(?:houdbaar|goed)$)|^is (?:dit|deze)\b(?=.* (?:houdbaar|over de datum)$)|\bvan wie is (?=(?:deze|dit) <sheet>)|\bwelke? (?:medicijn\w*|pillen|wijn) (?:is|zijn) dit$|\bhoeveel (?:moet|mag) ik hiervan'

  - kind: what_changed
    finds: [place]
    unless: '\b(?:wereld|versie|update|(?<!iets[ ])(?<!wat[ ])nieuws|wet|prijs|wie)\b|nieuws$|^wat is er nieuw$'
    patterns:
      - '^<wonder>(?:wat|(?:is|zijn|of|heeft) (?:er |hier |iemand )*(?:<place> )?(?:nog )?(?:iets|wat|dingen|spullen)|(?:nog )?iets)\b(?=.*\b<changed>\b)(?! (?:is|zijn) (?:mijn|de|het) )'
      - '^(?:zijn er|welke|wat zijn de|nog)\b.*\b(?:veranderingen|wijzigingen)\b|^<is> alles\b(?=.*\b(?:hetzelfde|zelfde|plek|plaats)\b)|^wat (?:mist|ontbreekt) er\b|^wat is er weg\b|^wat is er (?=gebeurd in |in .* gebeurd$)'

  - kind: how_many
    refers_back: true
    patterns: ['^<wonder>hoeveel (?:daarvan |ervan )?<have><stock>', '^hoeveel nog$']
  - kind: how_many
    any_name: true
    needs: [familiar|home]
    unless: '<switched>'
    patterns: ['^<wonder>(?:met )?hoeveel (?:van )?<thing>(?: <have>)?<stock>']
  - kind: how_many
    any_name: true
    unless: '<switched>'
    patterns: ['^<wonder>hoeveel <thing> (?:hebben we|<lies> er|(?:heb ik|zijn er|is er)(?= nog))<stock>']
  - kind: how_many
    any_name: true
    needs: [known]
    unless: '<switched>|\b(?:kost\w*|weeg\w*|wegen|moet\w*|mag|nodig|verbruik\w*|gebruik\w*)\b'
    patterns:
      - '^(?:wat is |hoe (?:staat|zit) het met |hoe groot is )?(?:de |het |onze |mijn )?(?:voorraad|aantal)(?: van| aan)? <thing><stock>'
      - '^(?:tel|hoe staan we ervoor met) <thing>$'
      - '^<thing> hoeveel(?: <have>)?<stock>'
      - '\bhoeveel <thing> (?:\w+ ){0,4}(?:nog|over|voorraad|in huis)\b'
  - kind: how_many
    any_at_all: true
    any_name: true
    needs: [familiar]
    unless: '<switched>'
    patterns:
      - '^(?:<wonder>of (?:we|ik|er)|hebben we|heb ik|<is> er) <fill>(?:genoeg |wat |een )?(?!<the> )<thing><stock>'
      - '^(?:is|zijn) <thing> (?:al )?op$'
  - kind: how_many
    any_at_all: true
    any_name: true
    patterns: ['^hebben we nog (?:genoeg |wat )?(?!<the> )<thing><stock>']
  - kind: whats_in
    of_a_kind: true
    any_name: true
    needs: [familiar|home]
    unless: '\b(?:spullen|dingen|voorwerpen|kleur|maat|soort|lampen|lichten|deuren|ramen)\b|<switched>'
    patterns:
      - '^(?:welke|wat voor) <thing> (?:<is>|hebben we|heb ik)<stock>'
      - '^(?:noem|toon|geef) (?:me )?(?=alle )<thing>(?: <place>)?(?: op)?$'
  - kind: whats_in
    needs: [container]
    patterns: ['^is (?P<place><short>) (?:al |nu )?leeg$']

  - kind: loans
    patterns:
      - '^<wonder>(?:wat|welke (?:spullen|dingen)) (?:(?:heb|hebben|had|hadden|is|zijn|staat|ik|we|er|nog|allemaal|nu|ook|zoal) )+(?:aan (?:wie|(?P<borrower><person>)) )?(?:uit)?geleend(?: is| heb| hebben)?$'
      - '^<wonder>wat (?:(?:heb|hebben|is|ik|we|er|nog|allemaal) )+(?:uit)?geleend aan (?P<borrower><person>)$'
      - '^wat (?:heeft|hebben) <subject>(?: (?:nog|allemaal|van (?:mij|me|ons)|geleend|te leen))+$'
      - '^(?:wat|welke (?:spullen|dingen)) (?:moeten|moet|krijgen|krijg) (?:we|ik) (?:nog |allemaal )*terug(?:krijgen| krijgen)?(?: van <subject>)?$'
      - '^wat <is> (?:er )?(?:nog )?bij <subject>$'
      - '^(?:(?:heb ik|hebben we|is er|zijn er) <fill>(?:iets|wat|spullen|dingen) uitgeleend|wie heeft <fill>(?:wat|iets|spullen|dingen)(?: van (?:mij|me|ons)| geleend)+|aan wie heb ik (?:wat|iets) uitgeleend)$'
      - '^(?:wat|welke (?:spullen|dingen)) (?:<is> )<fill>(?:niet (?:terug|teruggebracht|teruggegeven)|de deur uit|bij anderen)$|^wat staat er nog uit$'
      - '\buitgeleende (?:spullen|dingen)\b|^welke? \w+ (?:is|zijn|heb ik|hebben we) <fill>uitgeleend$|\b(?:overzicht|lijst\w*) van wat .*uitgeleend'
      - '^(?:heeft iemand <fill>(?:iets|wat|spullen) (?:van (?:mij|me|ons)|geleend|te leen)|wie moet <fill>(?:iets|wat) terug ?(?:brengen|geven))(?: geleend)?$'
      - '^heeft <subject> <fill>(?:iets|wat|spullen)(?: van (?:mij|me|ons)| geleend| te leen)+$'
      - '^wat (?:moet|moeten) <subject> <fill>terug ?(?:brengen|geven)$'
  - kind: where_is
    patterns:
      - '^<wonder>(?:wie (?:heeft|had)(?!.* ge(?!leend)\w+$)(?: er| nu| ook)*|aan wie (?:heeft|had)(?: \w+(?= <the> ))?|bij wie (?:<is>|<lay>)|heeft iemand(?=.* geleend)|(?:aan )?wie (?:heb ik|hebben we|had ik|hadden we|is|zijn|was)(?=.*geleend)|wie leent) <thing>(?: (?:nu|nog|ook|weer|geleend|uitgeleend|te leen|meegenomen))*$'
      - '^(?:is|zijn|heb ik) <thing> (?:nog |al )?(?:uitgeleend|terug)$'
  - kind: where_is
    needs: [familiar]
    patterns:
      - '^heeft (?!iemand)<person> (?=<the> )<thing>(?: (?:nog|al|steeds|terug\w*|geleend))*$'
      - '^<is> <thing> <fill>bij <subject>$'
      - '^waar moet ik (?:zijn|wezen) voor <thing>$'
  - kind: returned
    cues: ['terug(?:gebracht|gegeven|gekregen|bezorgd|gehad|gekomen)|terug|ingeleverd|weer (?:thuis|in huis)|(?:bracht|gaf|kreeg)(?=.* terug)']
    needs: [familiar|own|pronoun|count]
    unless: '<asking>|\b<put>\b'
    patterns:
      - '^<subject>[ ], (?:me |mij |ons )?<things>$'
      - '^(?:hij|zij|ze)[ ], <things>$'
      - '^<things>[ ], (?:van|door) <subject>$'
      - '^van <subject>[ ], <things>$'
      - '^<things>[ ], <subject>$'
      - '^<things>$'
  - kind: returned
    needs: [familiar]
    patterns: ['^<things> (?:hebben we|heb ik) weer$']
  - kind: returned
    patterns: ['^<subject> heeft alles (?:weer )?terug(?:gebracht|gegeven)$']
  # It is back, and has a place.
  - kind: put
    needs: [familiar|own, home]
    cues: ['terug(?:gebracht|gegeven|gekregen)?', '<lies>|<placed>']
    unless: '<asking>'
    patterns: ['^(?:<subject>[ ], )?<things>[ ], (?:van <person> )?(?:en )?(?:<it> )?<place>$']
  - kind: lend
    cues: ['<lent>|meegegeven|geef(?=.* mee\b)|mag(?=.* lenen)']
    unless: '<asking>|^(?:ik heb|we hebben|ik leen)\b(?!.*\b(?:aan|uit\w*)\b).*\bvan\b'
    patterns:
      - '^<things> (?:uit |mee )?(?:aan|door) (?P<borrower><name>)(?: uit| mee)?(?: tot .*)?$'
      - '^aan (?P<borrower><person>) <things>$'
      - '^<subject> (?:van (?:me|mij|ons) )?<led><things>(?: uit)?$'
      - '^<subject>[ ], <things>$'
      - '^<subject>[ ], <things>[ ], (?:hij|ze|zij)[ ], (?:hem|ze|het|die) (?:mee\w*|opgehaald)$'
      - '^<things>[ ], <subject>$'
  - kind: lend
    needs: [familiar|own]
    unless: '<asking>|\b(?:<medicine>|hond|kat|cadeau\w*)\b'
    patterns:
      - '^<things> (?:is|zijn|ligt|liggen|staat|staan) <fill>bij <subject>(?: thuis)?(?: (?:die|hij|zij|ze) (?:heeft|hebben) <it> (?:geleend|te leen))?$'
      - '^<things> (?:is|zijn) <fill>met <subject> mee(?:gegaan)?$'
      - '^<subject> (?:heeft|hebben) <fill>(?=<the> )<things>(?: (?:nog|nu|mee|meegenomen|meegekregen|opgehaald))*$'
      - '^(?:ik heb|we hebben) <fill><things> aan <subject> gegeven$'

  - kind: put
    everything: true
    cues: ['<moved>|<put>|<lies>']
    unless: &asked '<asking>'
    patterns:
      - '^<all_in> <name:origin> naar <spot:place>$'
      - '^<all_in> <name:origin> (?:gehaald en )?<place>$'
  - kind: emptied
    needs: [home]
    cues: ['leeg(?:gemaakt|gehaald|geruimd|gegooid)|uitgepakt|uitgeruimd|uitgeladen|geleegd|ontruimd']
    unless: *asked
    patterns: ['^<spot:place>$']
  - kind: emptied
    needs: [container]
    cues: ['leeg']
    unless: '<asking>|^maak |\b(?:huis|accu|batterij)\b'
    patterns: ['^<spot:place>$']
  - kind: emptied
    needs: [home]
    patterns:
      - '^(?:(?:ik heb|we hebben|heb) )?<fill><all_in> <spot:place> <took>$'
      - '^alles is <fill>uit <spot:place>(?: <took>)?$'
      - '^ik (?:maak|haal|ruim) <spot:place> <fill>leeg$'
      - '^er <lies> (?:nu )?niets meer <place>$'
      - '^<place> <lies> (?:nu )?niets meer$'

  - kind: when_seen
    how_long: true
    needs: [thing]
    finds: [thing, place]
    unless: '<switched>'
    patterns: ['\b(?:hoe ?lang|sinds wanneer) (?:al )?<is>\b']
  - kind: when_seen
    needs: [thing]
    finds: [thing, place]
    unless: '\bwaar\b|<switched>'
    patterns: ['\b(?:wanneer|hoe laat|hoe ?lang geleden|welke dag)\b(?=.*\b(?:gezien|zag|<placed>|gedaan|gehad|gebruikt|verplaatst|uitgeleend|lag|lagen|stond|legde)\b)']

  - kind: when_seen
    needs: [known]
    finds: [thing]
    unless: '<switched>|\b(?:moet\w*|mag|kan|komt|krijg\w*|gaat|verloopt|gekocht|vervangen|nagekeken|gekeurd|garantie)\b'
    patterns:
      - '^<wonder>(?:(?:sinds )?wanneer|hoe ?lang(?: geleden)?|op welke dag) (?:heb|heeft|hebben|had|hadden|is|zijn|was|waren)\b(?=.*\b(?:\w*geleend|terug\w*|<put>|<moved>|<took>|verteld|gezegd|laatst|al|er nog)\b)'
      - '^sinds wanneer (?:heeft|hebben)\b'
  - kind: taken
    none_left: true
    refers_back: true
    patterns: ['^(?:(?:ik heb|we hebben) (?:net |nu )?de laatste (?:<used>|<took>)|(?:ze|die) zijn <fill>op|er (?:is|zijn) er geen meer)$']
  - kind: taken
    none_left: true
    any_name: true
    needs: [familiar]
    unless: '<asking>|\b(?:batterij|accu|bijna|helft)\b|^(?:er (?:is|zijn) )?(?:nog |weer )?(?:een|<number>) '
    patterns:
      - '^(?:(?:de|het) laatste )?<things> (?:is|zijn) <fill>(?:helemaal )?(?:op|opgebruikt|opgegeten|opgemaakt)$'
      - '^(?:ik heb|we hebben|er <is>) <fill>geen <thing> meer(?: in huis| over)?(?: <place>)?$'
      - '^(?:ik heb|we hebben) (?:net |nu |zojuist )?(?:de|het|mijn) laatste <thing>(?: <out_of> <spot:place>)? (?:<used>|<took>)$'
      - '^(?:ik heb|we hebben) (?:net |nu )?(?=<the> )<thing> (?:helemaal )?op(?:gemaakt|gebruikt|gegeten|gedronken)$'
      - '^(?:we zitten|ik zit) <fill>zonder <thing>$'
      - '^geen <thing> meer(?: in huis| over)?$'
      - '^(?:we zijn|ik ben) <fill>door <thing> heen$'
  - kind: put
    needs: [thing, place]
    unless: *asked
    cues: ['(?!opgevouwen|gevonden|gesorteerd)(?:<put>|<moved>)', '<took>|opgevouwen|gevonden|meegebracht|gedroogd|afgewassen|gevuld|gelezen|getekend|geslepen|gesorteerd|gekocht|gekregen|gewassen|gebruikt|opgehaald|schoongemaakt|gestreken|gerepareerd|opgeladen']
    patterns:
      - '^<by><things>(?: <out_of> <spot:origin>)? en (?:(?:hem|ze|het|die) )?<place>$'
      - '^<by><things>(?: <out_of> <spot:origin>)? en (?:(?:hem|ze|het|die) )?naar <spot:place>$'
  # "Eén rol is op" leaves the others.
  - kind: taken
    any_name: true
    unless: '<asking>|\bbijna\b'
    patterns: ['^(?:er (?:is|zijn) )?(?:nog |weer )?(?=een |<number>)<known> (?:(?:is|zijn) )?<fill>(?:op|af|minder|opgegaan|opgebruikt|opgemaakt)$']
  - kind: taken
    needs: [count, familiar|pronoun]
    cues: ['<used>|<took>']
    unless: *asked
    patterns: ['^<by><things>(?: <out_of> <spot:place>)?(?: (?:naar|voor) <name>)?$']
  - kind: taken
    needs: [count]
    patterns: ['^(?:ik heb|we hebben) er (?:net |nog |weer )?(?P<things><number>) (?:van )?(?:<used>|<took>)$']
  - kind: taken
    any_name: true
    cues: ['<used>|gepakt']
    unless: '<asking>|\b(?:<medicine>|hamer|\w*boor|ladder|\w*draaier|zaag|mes|pen|\w*lader|kopje|glas|bord|pan)\b'
    patterns: ['^<by>(?=een (?!paar))<known>$']
  - kind: taken
    perhaps_some: true
    needs: [thing]
    patterns: ['^ik heb (?=(?:mijn|de) <medicine> )<thing> <out_of> <name:place> <took>$']
  - kind: taken
    needs: [thing]
    cues: ['<took>']
    unless: *asked
    patterns:
      - '^<by><things> <out_of> <spot:place>(?: af| weg)?$'
      - '^<out_of> <spot:place>[ ], <things>$'
      - '^<things> (?:eruit|uit|eraf)$'
  - kind: taken
    needs: [known]
    unless: *asked
    patterns:
      - '^<things> (?:is|zijn) <fill>uit <spot:place>$'
      - '^(?:ik heb|we hebben) <things> <fill>uitgehaald$'
      - '^(?:ik neem|we nemen) <things> <fill>mee$'
  - kind: taken
    needs: [familiar|own|pronoun]
    cues: ['weggegooid|weggedaan|weggegeven|weggehaald|weggebracht|verkocht|meegenomen|uitgeleend|bij (?:me|mij)|in mijn hand(?:en)?|naar de (?:kringloop\w*|stort|milieustraat)(?: gebracht)?']
    unless: *asked
    patterns: ['^<things>$']

  - kind: put
    same_place: true
    needs: [thing]
    cues: ['<put>|<lies>', '(?:er|daar) ?(?:ook )?(?:nog )?(?:bij|in|op)(?! (?:de|het|mijn|een|zolder|tafel|\w+ \d))(?: ook)?|(?:daar|er) ook|ook (?:daar|erin|erbij)']
    unless: *asked
    patterns: ['^<things>$']
  - kind: put
    back: true
    cues: ['terug(?:gelegd|gezet|gehangen|gedaan|gestopt)']
    unless: *asked
    patterns: ['^<things>$']
  - kind: put
    back: true
    cues: ['<put>|<lies>', 'op (?:z''n|hun|haar|de) (?:vaste )?(?:plek|plaats)']
    unless: *asked
    patterns: ['^<things>$']
  - kind: put
    needs: [thing, place]
    cues: ['<moved>|<put>']
    unless: *asked
    patterns:
      - '^<by><things>(?: <out_of> <spot:origin>)? naar <spot:place><ends>'
      - '^<by><things> <out_of> <name:origin> <place>$'
      - '^<things>[ ], van <spot:origin> naar <spot:place>$'
  - kind: put
    needs: [familiar, home]
    unless: *asked
    patterns: ['^<things> (?:is|zijn) <fill>naar <spot:place>$']
  - kind: put
    any_thing: true
    needs: [home]
    cues: ['<put>|verplaatst|verhuisd']
    unless: &no_telling '<asking>|<switched>|\b(?:fout|foutje|naam|handtekening|hoofd|probleem|in de (?:file|familie|war|problemen|weg|knoop)|op (?:facebook|instagram|netflix|marktplaats|internet))\b|\b(?:afwas|boodschappen|werk|dutje|oefeningen|best)\b.* gedaan|^(?:het|dat|dit|die|deze) (?:<is>|<lay>|gaat) (?!<fill>(?:<prep>|boven|beneden|buiten|hier|terug|gewoon|waarschijnlijk|altijd|meestal)\b)|\b(?:kwijt|niet (?:meer )?vinden|op de (?:grond|vloer) (?:gegooid|gesmeten))\b'
    patterns:
      - '^<by><led><things> <place><ends>'
      - '^<things> <place>$'
      - '^<by><things> <place>$'
      - '^<things>[ ], <subject> <place>$'
      - '^<place:outer>[ ], <things> <place>$'
      - '^<place> <things>$'
  # A count with a posture verb is of all that are there.
  - kind: put
    in_all: true
    any_thing: true
    needs: [home, led|familiar|count|label|pronoun]
    cues: ['(?:<lies>|lag|lagen|stond|stonden|hing|leunt|leunen|slingert|slingeren|bevindt zich|bevinden zich|vindt? je|je vindt|hoort|horen)(?: <placed>)?']
    unless: *no_telling
    patterns: &lying
      - '^<things>[ ], <place><ends>'
      - '^<things> <place>$'
      - '^<place:outer> <things> <place>$'
      - '^<place> <things>$'
  # A name that LOCI does not know, with no article. "Els zit in de tuin" may be a person.
  - kind: put
    in_all: true
    any_name: true
    needs: [home]
    cues: ['<lies>']
    unless: '^er |<asking>|<switched>|^(?:het|dat|dit|die|deze|ik|we) |^(?!<prep> ).* (?:ligt|staat|zit|zitten|hangt) '
    patterns: ['^<things>[ ], <place>$', '^<place>[ ], <things>$']
  - kind: put
    doubtful: true
    any_name: true
    needs: [home]
    unless: *no_telling
    patterns: ['^er (?:ligt|staat|hangt) <fill>(?=een )<things> <place>$']
  # These verbs are said of much besides things.
  - kind: put
    in_all: true
    needs: [home, own|familiar|label|pronoun]
    cues: ['is|zijn|was|waren|gaat|gaan|woont']
    unless: *no_telling
    patterns: *lying
  - kind: put
    needs: [container, led]
    cues: ['is|zijn|gaat|gaan']
    unless: *no_telling
    patterns: ['^<things>[ ], <place>$']
  - kind: put
    in_all: true
    any_name: true
    needs: [home, familiar|count]
    unless: *no_telling
    patterns:
      - '^(?:ik heb|we hebben) <fill><things> <fill><place>$'
      - '^de (?:nieuwe|vaste) (?:plek|plaats) (?:van|voor) <things> is <fill><spot:place>$'
      - '^<spot:place> (?:bevat|zit vol(?: met)?) <things>$'
      - '^<place> (?:heb ik|hebben we) <fill><things>$'
  - kind: put
    any_thing: true
    needs: [home, led]
    unless: *no_telling
    patterns:
      - '^(?:ik heb|we hebben) <open> <place> <placed>$'
      - '^(?:ik heb|we hebben) <open> <open:place> <placed>$'
      - '^(?=<the> )<open> <lies> <fill><place>$'
  # The place is not one that LOCI knows, but it has an article.
  - kind: put
    needs: [led|familiar|pronoun]
    cues: ['<placed>|<lies>|slingert|slingeren|leunt|leunen|bewaar|bewaren']
    unless: *no_telling
    patterns: ['^<by><things> <place>$', '^<place>[ ], <things>$']
  - kind: put
    needs: [familiar]
    cues: ['<thrown>']
    unless: *no_telling
    patterns: ['^<by><things> <place>$']
  - kind: put
    doubtful: true
    needs: [led]
    cues: ['<thrown>']
    unless: *no_telling
    patterns: ['^<by><things> <place>$']
  - kind: put
    in_all: true
    any_name: true
    needs: [count]
    patterns: ['^(?:er <is>|we hebben|ik heb) (?:nu )?nog (?:maar )?<known>(?: over)?$']
  - kind: put
    also: true
    any_name: true
    needs: [count]
    patterns: ['^(?:ik heb|we hebben) <fill><known> (?:bij)?gekocht$']
  - kind: put
    any_place: true
    needs: [thing, place]
    cues: ['geparkeerd|gestald']
    unless: *asked
    patterns: ['^<thing> (?:staat )?<place>$']
  # With no verb, or with one that LOCI does not know.
  - kind: put
    needs: [familiar, container]
    unless: '<asking>|\b(?:lamp\w*|licht\w*|ventilator|stofzuiger|tv|muziek|radio)\b'
    patterns: ['^(?:onthoud? )?<things> (?:nu |ook |weer )?<place>(?: ook)?$']
  - kind: put
    verbless: true
    any_name: true
    needs: [home, familiar]
    unless: &of_the_house '<asking>|<switched>|\b(?:\w*lamp\w*|licht\w*|\w*verlichting|ventilator\w*|\w*stofzuiger|tv|televisie|muziek|radio|gordijn\w*|rolluik\w*|verwarming|koffie|thee|speaker|raam|ramen|deur\w*)\b.* (?:in|op) '
    patterns: ['^(?!<the> )<things> (?:nu |ook |weer )?(?=op (?:de )?(?:zolder|vliering)|in de (?:kelder|schuur|garage|berging))<place>$']
  - kind: put
    verbless: true
    any_name: true
    needs: [container, familiar]
    unless: *of_the_house
    patterns:
      - '^(?=\w+ \d+ ,)<name:place>[ ], <things>$'
      - '^(?P<things><name>)[ ], <spot:place>$'
  # An order that only a person could carry out.
  - kind: put
    doubtful: true
    needs: [familiar, container]
    patterns: ['^(?:leg|hang|berg) <things> <fill><place>(?: op| neer)?$', '^<things> (?:moet|moeten) <fill><place> (?:liggen|staan|zitten|hangen)$']
  - kind: put
    doubtful: true
    needs: [familiar, home]
    cues: ['(?:neer|weg|op|terug|in)?ge\w{2,}(?:d|t|en)(?<!gezien)(?<!gezocht)(?<!gekocht)(?<!gemaakt)(?<!gebruikt)(?<!gelezen)(?<!gegeten)(?<!gedronken)|rust|prijkt|bungelt']
    unless: *no_telling
    patterns: ['^<things> <place>$']
  - kind: put
    any_thing: true
    any_place: true
    doubtful: true
    needs: [led]
    cues: ['<placed>']
    unless: *no_telling
    patterns: ['^<things> <place>$', '^<open> <open:place>$']

  - kind: whats_in
    needs: [place]
    finds: [place]
    unless: '\b(?:temperatuur|weer voor|luchtvochtigheid|speelt|te doen|aan de hand|mis)\b|<switched>'
    patterns:
      - '\b(?:wat|(?:welke|wat voor) (?:spullen|dingen|voorwerpen)) (?:<is>|<lay>|bevindt zich|hoort|horen) <fill><place>'
      - '\b(?:wat|(?:welke|wat voor) (?:spullen|dingen)) (?:er|ik|we) <fill><place> (?:<is>|heb|hebben|bewaar|<placed>)'
      - '\b(?:wat|(?:welke|wat voor) (?:spullen|dingen)) (?:heb|hebben|had|hadden|bewaar|bewaren|zag|vind) (?:ik|we|je)\b'
      - '^wat heeft <person> <fill><place> (?:<put>|liggen|staan)$'
      - '^<is> er <fill>(?:iets|wat|spullen) <place>'
      - '\b(?:inhoud|overzicht|inventaris)(?: van)? <name:place>|^(?:noem|toon|geef|som)\b.*\b(?:alles|spullen|wat)\b'
      - '^wat bevat <name:place>$'

  - kind: where_is
    needs: [known|led|pronoun]
    finds: [thing, place]
    unless: &advice '\bwaar\b.*\b(?:over|voor|vandaan|van gemaakt|kopen|koop)$|\bhoe (?:kan|moet|vind)\b|\b(?:online|internet|google)\b|^zoek .* op$|\bwaar blij(?:ft|ven)\b|\bwaarom\b|\b(?:is|niet) waar$'
    patterns:
      - '\b(?:waar|waarin|waarop|locatie van|plek van)\b|\bwelke? (?:\w*kamer|ruimte|la|lade|\w*kast\w*|\w*doos|bak|plank|tas|plek|vak)\b'
      - '\b(?:kwijt\w*|zoek|zoeken|zoekt|zoekgeraakt|gezocht|verloren|verdwenen|onvindbaar|foetsie|spoorloos|nergens|vind|vinden|mis|<stolen>)\b|\b(?:is|zijn) (?:weer )?weg\b'
      - '^(?:heb|heeft|hebt|hebben|zag|zie) (?:je|iemand|jullie)\b.*\b(?:gezien|tegengekomen|gevonden|ergens|liggen)\b|\bgezien$|^weet je .* te (?:liggen|staan)$'
      - '^(?:wie heeft|heeft iemand|iemand heeft)\b.*\b(?:<took>|verplaatst|<placed>)$|^wat (?:heb ik|is er) met\b.*\b(?:gedaan|gebeurd)$|^ik heb .* nodig$'
  - kind: where_is
    needs: [thing]
    unless: *advice
    patterns:
      - '<start><wonder>(?:waar|(?:in|op) welke? \w+) (?:<is>|<lay>|(?:heb|had|hebben|bewaar|bewaren|vind|kan) (?:ik|we)) <fill>(?:een |wat )?<thing>'
      - '<start><wonder>waar <thing> <is>\b'
      - '^ik zoek (?:een )?<thing>$'
  - kind: where_is
    any_name: true
    patterns: ['^(?:hebben we|heb ik|<lies> er) (?:nog |hier )*ergens (?:nog )?(?:een )?<thing>(?: (?:liggen|staan|hangen))?$']
  - kind: where_is
    needs: [familiar|own|pronoun, place]
    unless: '<switched>'
    patterns:
      - '^(?:<is>|<lay>|heb ik|hebben we) (?:er )?(?:een )?<thing> <fill>(?:soms |niet )?<place>'
      - '\bof (?:ik )?<thing> <fill><place> (?:<is>|heb|<placed>)'
  - kind: where_is
    unless: *advice
    patterns: ['^<wonder>waar <is> (?=<the> )<open>$', '^waar heb ik (?=<the> )<open> <placed>$']
  - kind: who
    suspicion: true
    patterns: ['\bik (?:ben|word) (?:bestolen|beroofd)|\b(?:iemand|ze) .*\b<stolen>\b|\ber is een dief\b|\biemand heeft (?:aan|in) mijn \w+ gezeten']

  - kind: not_stored
    unless: '<asking>|<switched>|\b(?:kinderen|baby|wekker|timer|alarm|koffie|thee|verwarming|thermostaat|muziek)\b'
    patterns: ['^(?:ik heb|we hebben) (?=.*\b(?:<the>|een|hem|ze|alles)\b).*\b(?:<placed>|verplaatst|uitgeleend|geleend)\b']
  - kind: not_stored
    needs: [known]
    unless: '<asking>|<switched>'
    patterns: ['^<things> <lies> .*\b(?:<prep>|ergens) \w']

  - kind: put
    amends: true
    refers_back: true
    needs: [place]
    patterns: ['^<oops>+(?:hij|ze|het|die|dat) <is> (?:toch )?<place>$']
  - kind: put
    amends: true
    any_place: true
    needs: [place]
    patterns:
      - '^<oops>+(?:(?:hij|ze|het|die|dat) (?:<is>|was) )?(?:toch )?(?:niet <prep> <name> maar )?<place>(?: bedoel ik)?$'
      - '^<oops>+(?:het (?:is|was) )?(?=de |het |mijn )<name:place>(?: bedoel ik)?$'
  - kind: put
    amends: true
    needs: [label]
    patterns: ['^<oops>+(?:het (?:is|was) )?<name:place>$']

  # These continue the last question, and mean nothing without one.
  - kind: where_is
    needs: [known]
    patterns: ['^hoe zit het met <thing>$']
  - kind: choice
    mine: true
    patterns: ['^<and_about>(?:(?:de|het) mijne|(?:die|dat) van mij)$']
  - kind: choice
    patterns: ['^<and_about>(?:(?:die|dat) )van (?P<whose>(?!de$|het$)\w+)$']
  - {kind: choice, index: 0, patterns: ['^(?:de |het )?eerste$']}
  - {kind: choice, index: 1, patterns: ['^(?:de |het )?tweede$']}
  - {kind: choice, index: 2, patterns: ['^(?:de |het )?derde$']}
  - {kind: choice, index: -1, patterns: ['^(?:de |het )?laatste$']}
  - kind: choice
    needs: [period]
    patterns: ['^(?:waar <lay> (?:hij|het|ze|die))?$']
  - kind: not_ours
    fallback: only_things
    patterns: ['^waar (?:is|zijn|ligt) \w+']
  - kind: choice
    needs: [place]
    patterns: ['^(?:nee )?(?:die|dat) <place>$']
  - kind: choice
    patterns: ['^<and_about>(?:<the> )?(?P<words>[\w'' -]{1,60}?)$']
