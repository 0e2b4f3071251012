# Model-written. en/periods.yaml explains each part.
numbers:
  {
    einer: 1, einem: 1, eine: 1, ein: 1, einer halben: 0.5, halben: 0.5, halbe: 0.5, anderthalb: 1.5,
    eineinhalb: 1.5, ein paar: 3, paar: 3, einigen: 3, wenigen: 3, beiden: 2, fünf: 5, zwölf: 12,
    fünfzehn: 15, dreißig: 30, fünfundvierzig: 45, fünfzig: 50,
  }
hours: {ein: 1, fünf: 5, zwölf: 12, fünfzehn: 15}
weekdays: {sonnabend: 5}
months: {jänner: 1}
units:
  {
    sekunde: 1, minute: 60, viertelstunde: 900, stunde: 3600, tag: 86400, woche: 604800,
    monat: 2592000,
  }
offsets: {halb: -30, viertel nach: 15, viertel vor: -15, dreiviertel: -15}
days: {heute: 0, heut: 0, gestern: 1, vorgestern: 2}
weeks:
  diese woche: [0, 0, 7]
  dieser woche: [0, 0, 7]
  letzte woche: [1, 0, 7]
  letzter woche: [1, 0, 7]
  letzten woche: [1, 0, 7]
  vorige woche: [1, 0, 7]
  vergangene woche: [1, 0, 7]
  wochenende: [null, 5, 2]
  dieses wochenende: [null, 5, 2]
  letztes wochenende: [1, 5, 2]
  letzten wochenende: [1, 5, 2]
parts:
  morgen: [4, 12]
  früh: [4, 12]
  vormittag: [8, 12.5]
  mittag: [11.5, 14.5]
  nachmittag: [12, 18]
  abend: [17, 24]
  nacht: [17, 30]
  frühstück: [6, 10.5]
  mittagessen: [11.5, 14.5]
  abendessen: [17, 22]
  abendbrot: [17, 22]
  mitternacht: [23.5, 24.5]
nights: {heute nacht: 1, letzte nacht: 1, letzter nacht: 1, vergangene nacht: 1, über nacht: 1}
night: nacht
marks: {morgens: 0, früh: 0, vormittags: 0, nachmittags: 12, abends: 12}

before: "(?:(?P<since>seit|ab)|(?P<after>nach)|(?P<until>bis|vor(?= (?:dem|heute|gestern|\\d+ uhr|\\w+tag\\b)))|von|vom|aus|während|in|im|am|um|gegen|beim|zum|innerhalb|dem|der) "
patterns:
  - "(?:(?:die|der|den|das|dem) )?(?:letzten?|vergangenen?) (?P<count>\\d{1,4}|<numbers>) (?P<span><units>)(?:e?n|e)?"
  - "(?:die|der) (?:letzten?|vergangenen?) (?P<span>stunde|minute|viertelstunde)"
  - "seit (?P<count>\\d{1,4}|<numbers>) (?P<span><units>)(?:e?n)?"
  - "(?P<just>vor einem (?:moment|augenblick))"
  - "vor (?:etwa |ungefähr )?(?P<count>\\d{1,4}|<numbers>) (?P<ago><units>)(?:e?n)?"
  - "(?P<date>\\d{1,2}) (?P<months><months>)"
  - "(?P<nights><nights>)"
  - "(?P<days><days>)(?: (?:am |in der |zu )?(?P<parts><parts>))?"
  - "(?P<weeks><weeks>)"
  - "(?<!für )(?:letzten |letztem |vergangenen |vorigen )?(?P<weekdays><weekdays>)(?: ?(?P<parts><parts>))?"
  - "(?:(?<=am )|(?<=seit )|(?<=beim )|(?<=zum )|(?<=nach dem )|(?<=vor dem )|(?<=seit dem )|(?<=in der )|(?<=gegen )|(?<=um ))(?P<parts><parts>)"
  - "zwischen (?P<hour>\\d{1,2}|<hours>)(?: uhr)? und (?P<last_hour>\\d{1,2}|<hours>)(?: uhr)?"
  - "(?P<offsets><offsets>) (?P<hour>\\d{1,2}|<hours>)(?: uhr)?(?: (?P<mark>morgens|früh|vormittags|nachmittags|abends))?"
  - "(?P<hour>\\d{1,2}):(?P<minute>[0-5]\\d)(?: uhr)?"
  - "(?<!ein )(?P<hour>\\d{1,2}|<hours>) uhr(?: (?P<minute>[0-5]\\d))?(?: (?P<mark>morgens|früh|vormittags|nachmittags|abends))?"
  - "(?:(?<=um )|(?<=seit )|(?<=gegen ))(?P<hour>\\d{1,2}|(?!ein\\b)<hours>)(?= *(?:$|,|\\0|ge\\w+))"
  - "im (?:moment|augenblick)|zurzeit|zur zeit|momentan|aktuell|derzeit|diesmal"
  - "(?P<vague>neulich|vorhin|letztens|kürzlich|damals|vor kurzem|in letzter zeit|den letzten tagen|die letzten tage|vor (?:einer weile|langer zeit|\\w+ jahren?|jahren|monaten|wochen|tagen)|seit (?:tagen|wochen|stunden|langem)|(?:letzte[nsm]|diese[nsm]|vorige[nsm]) (?:monat|jahr|sommer|winter|frühling|herbst))"
  - "(?:(?<=im )|(?<=seit ))(?P<vague><months>)"
  - "(?P<vague>(?:seit(?:dem)?|während|bevor|nachdem|als) (?:ich|wir) [^,]*)"
