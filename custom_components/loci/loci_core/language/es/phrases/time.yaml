time:
  clock: {1: "la {hour}:{minute:02}", other: "las {hour}:{minute:02}"}
  halves: [a. m., p. m.]
  day: {other: "{number}"}

  ago:
    moments: hace un momento
    minutes: [hace un minuto, "hace {count} minutos"]
    hours: [hace una hora, "hace {count} horas"]
    yesterday: ayer
    this_week: "el {weekday}"
    days: [hace un día, "hace {count} días"]
    weeks: [hace una semana, "hace {count} semanas"]
    months: [hace un mes, "hace {count} meses"]
    years: [hace un año, "hace {count} años"]
  since:
    moments: desde hace un momento
    minutes: [desde hace un minuto, "desde hace {count} minutos"]
    hours: [desde hace una hora, "desde hace {count} horas"]
    yesterday: desde ayer
    this_week: "desde el {weekday}"
    days: "desde el {day} de {month}"
    weeks: "desde el {day} de {month}"
    months: "desde {month} de {year}"
    years: "desde {month} de {year}"
    this_year: "desde el {day} de {month}"
    other_year: "desde el {day} de {month} de {year}"
    by_age: "desde {age}"
    unsure: desde un momento que no sé precisar

  today: "a {clock}"
  yesterday: "ayer a {clock}"
  this_week: "el {weekday} a {clock}"
  this_year: "el {day} de {month} a {clock}"
  other_year: "el {day} de {month} de {year} a {clock}"
  with_age: "{age}, {moment}"
  unsure: en un momento que no sé precisar
  date: "{day} de {month} de {year}"

  dated: "{clock} del {day} de {month}"
  dated_with_year: "{clock} del {day} de {month} de {year}"
  between: "entre {earliest} y {latest}"
  before: "antes de {latest}"
  sometime: "en algún momento {span}"
