time:
  clock: {other: "{hour}:{minute:02} Uhr"}
  # The clock has 24 hours. These words get their capitals back when a period is repeated.
  halves:
    [Vormittag, Nachmittag, Morgen, Mittag, Abend, Nacht, Mitternacht, Uhr, Woche, Wochen, Wochenende,
     Tag, Tage, Tagen, Stunde, Stunden, Minute, Minuten, Monat, Monaten, Frühstück, Mittagessen, Abendessen]
  day: {other: "{number}."}

  ago:
    moments: gerade eben
    minutes: [vor einer Minute, "vor {count} Minuten"]
    hours: [vor einer Stunde, "vor {count} Stunden"]
    yesterday: gestern
    this_week: "am {weekday}"
    days: [vor einem Tag, "vor {count} Tagen"]
    weeks: [vor einer Woche, "vor {count} Wochen"]
    months: [vor einem Monat, "vor {count} Monaten"]
    years: [vor einem Jahr, "vor {count} Jahren"]
  since:
    moments: seit eben
    minutes: [seit einer Minute, "seit {count} Minuten"]
    hours: [seit einer Stunde, "seit {count} Stunden"]
    yesterday: seit gestern
    this_week: "seit {weekday}"
    days: "seit dem {day} {month}"
    weeks: "seit dem {day} {month}"
    months: "seit {month} {year}"
    years: "seit {month} {year}"
    this_year: "seit dem {day} {month}"
    other_year: "seit dem {day} {month} {year}"
    by_age: "Stand {age}"
    unsure: seit einer Zeit, die ich nicht sicher weiß

  today: "um {clock}"
  yesterday: "gestern um {clock}"
  this_week: "am {weekday} um {clock}"
  this_year: "am {day} {month} um {clock}"
  other_year: "am {day} {month} {year} um {clock}"
  with_age: "{age} {moment}"
  unsure: zu einer unsicheren Zeit
  date: "{day} {month} {year}"

  dated: "dem {day} {month} um {clock}"
  dated_with_year: "dem {day} {month} {year} um {clock}"
  between: "zwischen {earliest} und {latest}"
  before: "vor {latest}"
  sometime: "irgendwann {span}"
