time:
  clock: {other: "{hour} h {minute:02}"}
  halves: [matin, après-midi]
  day: {1: 1er, other: "{number}"}

  ago:
    moments: à l'instant
    minutes: [il y a une minute, "il y a {count} minutes"]
    hours: [il y a une heure, "il y a {count} heures"]
    yesterday: hier
    this_week: "{weekday}"
    days: [il y a un jour, "il y a {count} jours"]
    weeks: [il y a une semaine, "il y a {count} semaines"]
    months: [il y a un mois, "il y a {count} mois"]
    years: [il y a un an, "il y a {count} ans"]
  since:
    moments: depuis un instant
    minutes: [depuis une minute, "depuis {count} minutes"]
    hours: [depuis une heure, "depuis {count} heures"]
    yesterday: depuis hier
    this_week: "depuis {weekday}"
    days: "depuis le {day} {month}"
    weeks: "depuis le {day} {month}"
    months: "depuis {month} {year}"
    years: "depuis {month} {year}"
    this_year: "depuis le {day} {month}"
    other_year: "depuis le {day} {month} {year}"
    by_age: "signalé {age}"
    unsure: depuis un moment dont je ne suis pas sûr

  today: "à {clock}"
  yesterday: "hier à {clock}"
  this_week: "{weekday} à {clock}"
  this_year: "le {day} {month} à {clock}"
  other_year: "le {day} {month} {year} à {clock}"
  with_age: "{age}, {moment}"
  unsure: à un moment dont je ne suis pas sûr
  date: "{day} {month} {year}"

  dated: "le {day} {month} à {clock}"
  dated_with_year: "le {day} {month} {year} à {clock}"
  between: "entre {earliest} et {latest}"
  before: "avant {latest}"
  sometime: "à un moment {span}"
