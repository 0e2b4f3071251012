# Model-written. ../en/periods.yaml explains each part.
numbers: {een half: 0.5, half: 0.5, anderhalf: 1.5, anderhalve: 1.5, een paar: 3, paar: 3, enkele: 3}
hours: {}
weekdays: {}
months: {}
units:
  {
    seconde: 1, seconden: 1, minuut: 60, minuten: 60, minuutjes: 60, kwartier: 900, kwartiertje: 900,
    halfuur: 1800, uur: 3600, uren: 3600, uurtje: 3600, dag: 86400, dagen: 86400, week: 604800,
    weken: 604800, maand: 2592000, maanden: 2592000,
  }
offsets: {half: -30, kwart over: 15, kwart na: 15, kwart voor: -15}
days: {vandaag: 0, gisteren: 1, gister: 1, eergisteren: 2, eergister: 2}
weeks:
  deze week: [0, 0, 7]
  van de week: [0, 0, 7]
  vorige week: [1, 0, 7]
  verleden week: [1, 0, 7]
  dit weekend: [null, 5, 2]
  het weekend: [null, 5, 2]
  afgelopen weekend: [null, 5, 2]
  vorig weekend: [1, 5, 2]
parts:
  ochtend: [4, 12]
  morgen: [4, 12]
  voormiddag: [8, 12]
  middag: [12, 18]
  namiddag: [12, 18]
  avond: [17, 24]
  nacht: [17, 30]
  ontbijt: [6, 10.5]
  lunch: [11.5, 14.5]
  middageten: [11.5, 14.5]
  avondeten: [17, 21]
  middernacht: [23.5, 24.5]
nights: {vannacht: 1, afgelopen nacht: 1}
night: nacht
marks: {"'s ochtends": 0, "'s morgens": 0, "'s middags": 12, "'s avonds": 12}

before: "(?:(?P<since>sinds|sedert|vanaf)|(?P<after>na)|(?P<until>vóór|tot)|van|tijdens|gedurende|in|op|om|rond|omstreeks|ongeveer) "
patterns:
  - "(?:de |het )?(?:afgelopen|laatste|voorbije) (?:(?P<count>\\d{1,4}|<numbers>) )?(?P<span><units>)"
  - "(?P<count>\\d{1,4}|<numbers>) (?P<ago><units>) (?:geleden|terug)"
  - "(?P<date>\\d{1,2}) (?P<months><months>)"
  - "(?P<nights><nights>)"
  - "(?:eerder )?(?P<days><days>)(?: ?(?P<parts><parts>))?"
  - "(?:eerder )?(?P<weeks><weeks>)"
  - "(?<!de )(?:afgelopen |vorige )?(?P<weekdays><weekdays>)(?: ?(?P<parts><parts>))?"
  - "(?:van|deze )(?P<parts>ochtend|morgen|middag|avond|voormiddag|namiddag)"
  - "(?:(?<=na )|(?<=sinds )|(?<=tijdens )|(?<=rond ))(?:de |het )?(?P<parts><parts>)"
  - "tussen (?P<hour>\\d{1,2}|<hours>)(?: uur)? en (?P<last_hour>\\d{1,2}|<hours>) uur"
  - "(?P<offsets><offsets>) (?P<hour>\\d{1,2}|<hours>)(?: (?P<mark>'s (?:ochtends|morgens|middags|avonds)))?"
  - "(?P<hour>[01]?\\d|2[0-3]):(?P<minute>[0-5]\\d)(?: uur)?"
  - "(?:(?<=om )|(?<=rond )|(?<=sinds )|(?<=na )|(?<=vanaf )|(?<=tot ))(?P<hour>[01]?\\d|2[0-3]|<hours>)(?:\\.(?P<minute>[0-5]\\d))? uur(?: (?P<mark>'s (?:ochtends|morgens|middags|avonds)))?"
  - "op dit moment|momenteel"
  - "(?P<vague>onlangs|(?<!het )(?<!voor )laatst|recent|de laatste tijd|een (?:tijdje|tijd|poosje) (?:geleden|terug)|\\w+ jaar geleden|(?:vorige|deze) (?:maand|zomer|winter)|(?:vorig|dit) jaar)"
  - "(?:(?<=in )|(?<=sinds ))(?P<vague><months>)"
  - "(?P<vague>(?<!^)(?:sinds|terwijl|toen|nadat) (?:ik|we) (?:\\w+ ){0,3}(?:was|waren|ben|zijn|ging|vertrok|sliep))"
