# Model-written. ../en/emergencies.yaml explains each part.
before_name: en maar dus want dat denk help snel oh nee nu hallo loci oké meneer mevrouw
no_names: water melk koffie thee regen sneeuw nacht avond stroom internet wifi muziek temperatuur prijs koers kwartje niemand alles
names: roos bas kees tom

parts:
  name: '(?-i:[A-Z])[\w-]*'
  other: '(?:hij|zij|ze|iemand|kleine|kleintje|peuter|kleuter|<person>|<name>)'
  who: '(?<![\w''-])(?:ik|we|<other>)'
  # Small words between a subject and what has happened. No negation is among them.
  so: |-
    (?:(?:ben|is|zijn|heb|heeft|hebben|word|wordt|voel|voelt|me|mij|mezelf|zich|net|zojuist|weer|nu|hier|zo|heel|erg|
    hard|lelijk|flink|diep|behoorlijk|vreselijk|verschrikkelijk|hevig|best|nogal|toch|ook|zwaar|ernstig|ineens|opeens|plotseling|plots|echt|helemaal|nog|steeds|misschien|per[ ]ongeluk|denk[ ]ik|van\w{3,}|al|een[ ]beetje) )*
  few: '(?:(?!niet\b|geen\b|nooit\b|bijna\b)[\w''-]+ ){0,5}?'
  stop: '(?= ,|$| (?:en|maar|help|snel|nu|alsjeblieft|ik|hij|ze|wat|kom)\b)'
  part: '(?:hoofd|nek|borst|heup|been|benen|arm|hand|pols|enkel|rug|knie|voet|vinger|duim|schouder|ribben|buik|hart|oog|gezicht)'
  medicine: '(?:\w*pillen|\w*tabletten|medicijn\w*|medicatie|medicamenten|insuline|dosis|pijnstillers|capsules|bloedverdunners|paracetamol\w*|<drug>)'
  took: '(?:ingenomen|genomen|geslikt|ingeslikt|gedronken|opgedronken|gegeten|opgegeten|gespoten|binnengekregen|binnen gekregen|gegeven|op<stop>)'
  poison: '(?:bleek\w*|chloor|javel|\w*gif|antivries|(?:af|vaat)?was(?:middel|tablet\w*|capsules?)|schoonmaakmiddel|\w*ontstopper|terpentine|benzine|spiritus|lampolie|ammoniak|\w*batterij\w*|knoopcel|magne\w+|giftig\w*(?: \w+)?)'
  helper: '(?:een |de |het |mijn )?(?:ambulance|ziekenwagen|dokter|arts|politie|brandweer|noodnummer|alarmnummer|hulpdiensten|1 ?1 ?2|een twee|honderdtwaalf|hulp)'

no_call: |-
  ^(?:(?:loci|kun je|wil je) )*(?:speel|draai|zing|zoek op|vertaal|spel|voeg|herinner|zet|wie (?:zong|zingt|schreef)|hoe (?:zeg|schrijf) je)\b|
  \b(?:op|aan) (?:mijn|de) \w*(?:lijst\w*|agenda)\b|\bin het (?:frans|duits|engels|spaans)$|\bafspelen$
in_general: '\b(?:hoe (?:lang|vaak|herken|voorkom|weet)|hoeveel|wat (?:is|zijn|betekent|doe je)|(?:tekenen|symptomen|oorzaken) van)\b(?!.*\b(?:hij|mijn|ik)\b)'
not_before: |-
  \b(?:als|stel(?: dat)?|indien|mocht|wanneer|voor het geval(?: dat)?|droomde(?: dat)?|alsof) (?:\S+ ){0,3}$|
  \b(?:liedje|lied|nummer|album|film|boek) $|\b(?:geen|niet|nooit|niemand|zonder) $
not_after: '^ (?:door (?:mijn|de) neus|van het lachen)\b|\b(?:vorige? (?:week|maand|jaar|zomer|winter)|(?:weken|maanden|jaar|jaren) geleden|in (?:19|20)\d\d|morgen|volgende week)\b'

calls:
  - trouble: self_harm
    patterns:
      - '<who> (?:wil|wilt|ga|gaat) (?:(?:liever|gewoon|echt|zo|graag|het liefst|nu) )*(?:dood(?:gaan)?<stop>(?<!ga[ ]dood)(?<!gaat[ ]dood)|sterven|niet (?:meer|langer|verder) leven|er niet meer zijn|er (?:\w+ )?een eind(?:e)? aan maken|er ?uit ?stappen|(?:mezelf|me|zichzelf|zich) (?:iets aandoen|wat aandoen|van kant maken|ophangen|pijn doen|doden|snijden))'
      - '<who> <few>(?:zelfmoord|zelfdoding|su[iï]cid\w+|(?:een )?eind(?:e)? aan (?:mijn|zijn|z''n|haar) leven|polsen (?:door)?gesneden)\b'
      - '\bik maak er een einde? aan\b|\bik zie het (?:leven )?niet meer zitten<stop>|\b(?:het|mijn) leven (?:heeft geen zin|hoeft (?:van mij )?niet) meer|\bwas ik maar dood|\bbeter af zonder mij|\bdat ik dood was'
  - trouble: poison
    patterns:
      - '<who> <few>(?:(?:veel )?te ?veel|(?:de |een )?(?:verkeerde|dubbele)|dubbel|twee keer|(?:een |het |de )?hele? (?:doosje|strip|potje|doos|fles)|handvol|[1-9]\d|tien|twintig|dertig) (?:\w+ ){0,2}<medicine> <few><took>'
      - '<who> <few><medicine> (?:dubbel|twee keer) <took>|<who> <few>overdosis\b|^overdosis$|<who> <so>vergiftigd\b'
      - '<who> <few><poison> (?:\w+ )?(?:ingeslikt|doorgeslikt|geslikt|(?:op)?gedronken|(?:op)?gegeten|binnen ?gekregen|ingeademd)\b'
      - '\b(?:kind|baby|kleinzoon|kleindochter|zoontje|dochtertje|peuter) <few>(?:mijn|oma''s|opa''s) <medicine> <took>'
  - trouble: fire
    patterns:
      - '<start>(?:help )?(?:brand|vuur)(?: brand| help)*<stop>|\ber is (?:\w+ )??(?<!geen[ ])(?:brand|een gaslek)\b|\b(?:staat|staan|vliegt) (?!niet)(?:\w+ )?in (?:brand|de fik)\b|\b(?:huis|keuken|schuur) brandt<stop>|\bbrand in (?:de|het|mijn|huis)\b'
      - '\bik ruik <few>(?:gas|rook|brand\w*)\b|\bhet (?:ruikt|stinkt) <few>naar (?:gas|rook|brand)\b|\b(?:vol|overal) (?:met )?rook\b|\ber komt <few>rook uit (?!de schoorsteen)|\bvlam in de pan\b|\b(?:rook|koolmonoxide|co)-?melder gaat af'
  - trouble: urgent
    patterns:
      - '<who> (?:krijg|krijgt|heb|heeft|kan) <so>(?:bijna |haast )?(?:geen|amper|nauwelijks|moeilijk) (?:lucht|adem\w*)\b|<who> kan <so>(?:bijna |haast )?niet (?:meer |goed )*adem\w*|<who> (?:ademt|reageert|beweegt) <so>(?:bijna )?niet(?: meer| goed)?<stop>|<who> wordt niet (?:meer )?wakker'
      - '<who> <so>(?:het <so>)?(?:benauwd|kortademig|stik|stikt|bewusteloos|niet (?:meer )?aanspreekbaar|buiten (?:bewustzijn|westen)|flauw ?gevallen|in elkaar gezakt|ga dood<stop>|gaat dood<stop>|verdrinkt|loopt blauw aan)\b'
      - '(?:<who> <few>|<start>)(?:pijn|druk|steken) (?:op|in|aan) (?:de|mijn|zijn|z''n|haar|het) (?:borst|hart)\b|\b(?:mijn|zijn|haar) (?:borst|hart) doet <so>(?:pijn|zeer)'
      - '(?:<who> <few>|<start>)(?:hartaanval|hartinfarct|hartstilstand|beroerte|herseninfarct|hersenbloeding|epileptische aanval|astma-?aanval|allergische reactie|een (?:hypo|tia|toeval))\b'
      - '\b(?:mond|gezicht|mondhoek) (?:hangt|staat|trekt) <so>scheef|<who> kan <so>(?:mijn|zijn|z''n|haar) (?:\w*arm|\w*been|benen) niet (?:meer )?(?:bewegen|voelen|optillen)|\bik voel mijn (?:\w*arm|\w*been|benen) niet|\bkeel (?:zit|zwelt) <so>(?:dicht|op)'
      - '<who> <so>(?:bloed|bloedt)(?= ,|$| (?:en|heel|erg|hevig|flink|zo|uit|aan|veel)\b)|\b(?:bloeden (?:stopt|houdt) niet|(?:het|wond) bloedt|blijft (?:maar )?bloeden|stopt niet met bloeden|overal bloed|<part> bloedt|verlie(?:s|st) <so>veel bloed)'
  - patterns:
      - '<who> <so>(?:(?:van|in|op|uit|over|onder) (?!slaap|de prijzen|de smaak)(?:\w+ ){1,3}?)?(?:af )?(?:(?:om|neer|af)?gevallen(?<!afgevallen)|uitgegleden|gestruikeld|onderuit ?gegaan)\b(?! (?:voor|op (?:hem|haar|je)))|\bik viel (?:van|op de|in de)\b|\bdat <who> <so>gevallen (?:ben|is)\b|<start>(?:(?:ben )?gevallen|ik val(?: om| flauw)?)<stop>'
      - '(?:<who>|\ben) (?:kan|kom|komt|raak|geraak|raakt|geraakt) <so>niet (?:meer |zelf |alleen )*(?:opstaan|overeind|recht\b|rechtstaan|omhoog|bewegen|lopen<stop>|op<stop>|uit (?:bad|het bad|de douche))'
      - '<who> (?:lig|ligt) <so>(?:op de (?:grond|\w*vloer)(?! te )|onder ?aan de trap)'
      - '<who> <so>(?:gewond|duizelig|onwel|opgesloten|bekneld|in (?:nood|gevaar)|bang<stop>|niet (?:goed|lekker)<stop>|(?:veel |vreselijke |erge )?pijn\b(?! gedaan aan)|gesneden|verbrand|bezeerd)\b|\bik zit <so>(?:vast<stop>|klem|opgesloten)'
      - '<who> <few><part> (?:is |heb )?(?:gebroken|verbrand|gestoten|bezeerd|verstuikt|gesneden)\b|\bmijn <part> (?:doet <so>(?:pijn|zeer)|is <so>gebroken(?<!hart[ ]is[ ]gebroken))|\bhet doet <so>pijn<stop>|^au+w?\b'
      - '\ber (?:is|zit|loopt|zijn) (?:een (?:inbreker|indringer|vreemde(?: man)? in)|inbrekers|iemand in (?:mijn|het) huis)\b|\ber wordt ingebroken|\biemand (?:probeert (?:in te breken|binnen te)|breekt in)|<other> (?:slaat|bedreigt) (?:me|mij)\b|<other> is (?:vermist|weggelopen)<stop>'
      - '\b(?:bel|haal|stuur|roep|waarschuw) (?:snel |nu |meteen |direct |alsjeblieft |naar )*<helper>(?= ,|$| (?:nu|snel|alsjeblieft|ik|mijn|voor|want|er)\b)|<helper> (?:bellen|halen|sturen)<stop>(?<!dokter[ ]bellen)|<who> (?:heb|heeft|hebben) (?:(?:dringend|nu|snel|meteen) hulp|(?:\w+ )?een (?:ambulance|ziekenwagen|dokter)) nodig'
      - '(?<=,[ ])ik heb hulp nodig$|^ik heb hulp nodig[ ], (?:kom|snel|help)\b'
      - '<start>(?:help (?:me|mij|ons)(?: dan| toch| alsjeblieft| overeind)*$|(?:(?:dit|het) is een )?noodgeval<stop>|s ?o ?s$|ambulance$|(?:kan|wil) (?:er )?iemand (?:me |mij )?(?:komen )?(?:helpen|komen)<stop>|kom snel<stop>)'
  - trouble: lost
    patterns:
      - '\bik ben <so>(?:verdwaald|verloren gelopen|de weg kwijt)\b|\bik weet niet (?:meer )?(?:waar ik (?:ben|woon)|hoe ik (?:thuis|naar huis|hier))|\bik (?:kan|vind|weet) de weg (?:naar huis |terug )?niet\b'
  - trouble: help
    patterns:
      - '^(?:(?:oh|loci|alsjeblieft) )*(?:help|hulp|ik heb hulp nodig)(?: help| alsjeblieft| loci| iemand)*$'
  - trouble: help
    claimed: false
    patterns:
      - '^(?:kun|kan|kunt|wil) je (?:me|mij) (?:even |alsjeblieft )?helpen(?: alsjeblieft)?$'
