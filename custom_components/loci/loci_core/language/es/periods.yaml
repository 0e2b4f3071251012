# Model-written. en/periods.yaml explains each key.
numbers: {un: 1, una: 1, media: 0.5, un cuarto de: 0.25, unos: 3, unas: 3, unos pocos: 3, unas pocas: 3, un par de: 2}
hours: {una: 1}
weekdays: {}
months: {setiembre: 9}
units:
  {
    segundo: 1, minuto: 60, hora: 3600, día: 86400, dia: 86400, semana: 604800, quincena: 1296000,
    mes: 2592000, meses: 2592000,
  }
offsets: {y media: 30, y cuarto: 15, menos cuarto: -15, menos diez: -10, menos veinte: -20, menos cinco: -5}
days: {hoy: 0, ayer: 1, anteayer: 2, antier: 2, antes de ayer: 2}
weeks:
  esta semana: [0, 0, 7]
  la semana pasada: [1, 0, 7]
  este fin de semana: [null, 5, 2]
  el fin de semana: [null, 5, 2]
  el finde: [null, 5, 2]
  el fin de semana pasado: [1, 5, 2]
parts:
  madrugada: [0, 6]
  mañana: [4, 13]
  mediodía: [11.5, 15]
  mediodia: [11.5, 15]
  tarde: [12, 21]
  noche: [19, 30]
  medianoche: [23.5, 24.5]
  desayuno: [6, 10.5]
  desayunar: [6, 10.5]
  almuerzo: [12, 15.5]
  almorzar: [12, 15.5]
  comer: [13, 16]
  comida: [13, 16]
  merienda: [16.5, 19]
  cena: [19, 23]
  cenar: [19, 23]
nights: {esta noche: 0, anoche: 1, la noche pasada: 1, anteanoche: 2, antenoche: 2}
night: noche
marks: {am: 0, pm: 12}

before: "(?:(?P<since>desde|a partir de)|(?P<after>despu[eé]s del?)|(?P<until>antes del?(?! ayer)|hasta)|de|durante|en|por|a eso de|sobre|hacia|a) "
patterns:
  - "(?:el|la|los|las|del|est[ae]s?|estos) (?:ultim[oa]s? (?:(?P<count>\\d{1,4}|<numbers>) )?)(?P<span><units>)s?"
  - "(?P<just>hace (?:un (?:momento|momentito|segundo|instante)|nada))"
  - "hace (?:un[oa]s |como )?(?P<count>\\d{1,4}|<numbers>) (?P<ago><units>)s?"
  - "(?:d?el )?(?:d[ií]a )?(?P<date>\\d{1,2}|<numbers>) de (?P<months><months>)"
  - "(?P<nights><nights>)"
  - "(?P<days><days>)(?: (?:(?:por|en|a|de) la|al?) (?P<parts><parts>))?"
  - "(?:d(?=el ))?(?P<weeks><weeks>)"
  - "(?:d?el|este) (?:pasado )?(?P<weekdays><weekdays>)(?: pasado)?(?: (?:por|en|a) la (?P<parts><parts>))?"
  - "entre las? (?P<hour>\\d{1,2}|<hours>) y las? (?P<last_hour>\\d{1,2}|<hours>)(?: de la (?P<parts><parts>))?"
  - "(?:(?<=a )|(?<=desde )|(?<=de )|(?<=sobre )|(?<=hacia )|(?<=hasta ))las? (?P<hour>\\d{1,2}|<hours>)(?::(?P<minute>[0-5]\\d)| (?P<offsets><offsets>)| en punto)?(?: ?(?P<mark>am|pm)| de la (?P<parts><parts>))?(?= *(?:$|,|\\0|en |de la |del |puse|dejé|lo ))"
  - "esta (?P<parts>mañana|tarde|madrugada)|este mediod[ií]a"
  - "(?:(?<=por )|(?<=en )|(?<=durante )|(?<=desde )|(?<=\\ba ))la (?P<parts>mañana|tarde|noche|madrugada|cena|merienda)"
  - "(?:al|a la hora del?(?: la)?|(?:(?<=durante )|(?<=desde )|(?<=en ))el|(?<=antes de )(?:la )?|(?<=despu[eé]s de )(?:la )?|(?<=antes del )|(?<=despu[eé]s del )) ?(?P<parts>mediod[ií]a|desayuno|desayunar|almuerzo|almorzar|comer|comida|cena|cenar)"
  - "en este momento|esta vez"
  - "(?P<vague>ultimamente|recientemente|el otro d[ií]a|la otra (?:noche|semana)|hace (?:un (?:buen )?(?:rato|ratito|tiempo)|rato|poco|mucho(?: tiempo)?|tiempo|(?:\\w+ )?años?|d[ií]as|semanas|meses)(?! que)|d?el (?:mes|año|verano|invierno) pasado|este (?:mes|año|verano|invierno))"
  - "(?:(?<=en )|(?<=desde ))(?P<vague><months>)"
  - "(?P<vague>(?:desde que|mientras|(?<=\\w )cuando) (?:no )?(?:me fui|nos fuimos|sal[ií]|salimos|estaba|estuve|estábamos|dorm[ií]a|llegu[eé])\\b[^,]*)"
