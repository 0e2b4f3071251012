# Model-written. en/periods.yaml explains each part.
numbers: {une: 1, quelques: 3, une demi: 0.5, deux ou trois: 3, une dizaine de: 10, vingt et une: 21}
hours: {une: 1}
weekdays: {}
months: {fevrier: 2, aout: 8, decembre: 12}
units:
  {
    seconde: 1, minute: 60, min: 60, quart d' heure: 900, demi-heure: 1800, demi heure: 1800,
    heure: 3600, jour: 86400, semaine: 604800, mois: 2592000,
  }
offsets: {et demie: 30, et quart: 15, moins le quart: -15, moins quart: -15, trente: 30, quinze: 15}
days: {aujourd'hui: 0, aujourd hui: 0, aujourdhui: 0, hier: 1, avant-hier: 2}
weeks:
  cette semaine: [0, 0, 7]
  la semaine dernière: [1, 0, 7]
  la semaine derniere: [1, 0, 7]
  la semaine passée: [1, 0, 7]
  ce week-end: [null, 5, 2]
  ce weekend: [null, 5, 2]
  le week-end dernier: [1, 5, 2]
  le week-end passé: [1, 5, 2]
# "Dîner" is at noon in Belgium, Switzerland and Canada. France's meaning is taken.
parts:
  matin: [4, 12]
  matinée: [4, 12]
  après-midi: [12, 18]
  apres-midi: [12, 18]
  aprèm: [12, 18]
  soir: [17, 24]
  soirée: [17, 24]
  nuit: [17, 30]
  petit déjeuner: [6, 10.5]
  petit-déjeuner: [6, 10.5]
  déjeuner: [11.5, 14.5]
  midi: [11.5, 14]
  minuit: [23.5, 24.5]
  goûter: [15.5, 17.5]
  dîner: [18, 22]
  diner: [18, 22]
  souper: [17, 22]
nights: {cette nuit: 1, la nuit dernière: 1, la nuit derniere: 1, la nuit passée: 1}
night: nuit
marks: {du matin: 0, du soir: 12, de l' après-midi: 12}

before: '(?:(?P<since>depuis)|(?P<after>apr[èe]s)|(?P<until>avant|jusqu''à)|pendant|durant|vers|dans(?= l'' | la (?:matin[ée]e|soir[ée]e|nuit|semaine)| les (?:\S+ )?derni)|de|d''|à) '
patterns:
  - '(?:les|ces|des) (?:(?P<count>\d{1,4}|<numbers>) )?derni(?:er|[èe]re)s (?P<span><units>)s?'
  - '(?:les|ces|des) derni(?:er|[èe]re)s (?P<count>\d{1,4}|<numbers>) (?P<span><units>)s?'
  - '(?:la|le|cette|ce) derni(?:er|[èe]re) (?P<span><units>)'
  - '(?P<just>à l'' instant|il y a un instant)'
  - '(?:il y a|ça fait) (?:environ |à peu pr[èe]s )?(?P<count>\d{1,4}|<numbers>) (?P<ago><units>)s?'
  - 'depuis (?P<count>\d{1,4}|<numbers>) (?P<span><units>)s?'
  - '(?:le |du )(?P<date>\d{1,2})(?:er)? (?P<months><months>)'
  - '(?P<nights><nights>)'
  - '(?:la (?:journ[ée]e|matin[ée]e) d'' )?(?P<days><days>)(?: (?:au |à |dans la |dans l'' )?(?P<parts><parts>))?'
  - '(?P<weeks><weeks>)'
  - '(?<!le )(?<!du )(?<!les )(?P<weekdays><weekdays>)(?: dernier| pass[ée])?(?: (?P<parts><parts>))?'
  - '(?:ce|cet|cette) (?P<parts><parts>)'
  - 'entre (?P<hour>\d{1,2}|<hours>)(?: ?h| heures?)? et (?P<last_hour>\d{1,2}|<hours>)(?: ?h| heures?)'
  - '(?:(?<=à )|(?<=vers )|(?<=depuis )|(?<=apr[èe]s )|(?<=avant ))(?P<hour>\d{1,2}|<hours>)(?: ?h| heures?|:)(?: ?(?P<minute>[0-5]\d)| (?P<offsets><offsets>))?(?: (?P<mark>du matin|du soir|de l'' après-midi))?'
  - '(?:(?<=à )|(?<=vers )|(?<=depuis )|(?<=apr[èe]s )|(?<=avant ))(?P<parts>midi|minuit)'
  - '(?:(?<=pendant )|(?<=depuis )|(?<=apr[èe]s )|(?<=avant )|(?<=dans ))(?:le|la|l'') (?P<parts><parts>)'
  - 'en ce moment|pour (?:le moment|l'' instant)|cette fois'
  - '(?P<vague>r[ée]cemment|derni[èe]rement|tout à l'' heure|tant[ôo]t|plus t[ôo]t|l'' autre (?:jour|soir|fois)|il y a (?:longtemps|un moment|\w+ ans?)|toute la journ[ée]e|(?:le mois|l'' an|l'' ann[ée]e|l'' [ée]t[ée]|l'' hiver) (?:derni(?:er|[èe]re)|pass[ée]e?))'
  - '(?:(?<=depuis )|(?<=avant ))(?P<vague><months>)'
  - '(?P<vague>(?:depuis|pendant) (?:que (?:je|on|nous)\b[^,]*|mon (?:d[ée]part|absence|dernier passage))|en mon absence)'
