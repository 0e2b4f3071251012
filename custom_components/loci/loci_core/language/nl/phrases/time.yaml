time:
  clock: {other: "{hour}:{minute:02} uur"}
  halves: ["", ""]
  day: {other: "{number}"}

  ago:
    moments: zojuist
    minutes: [een minuut geleden, "{count} minuten geleden"]
    hours: [een uur geleden, "{count} uur geleden"]
    yesterday: gisteren
    this_week: "op {weekday}"
    days: [een dag geleden, "{count} dagen geleden"]
    weeks: [een week geleden, "{count} weken geleden"]
    months: [een maand geleden, "{count} maanden geleden"]
    years: [een jaar geleden, "{count} jaar geleden"]
  since:
    moments: sinds daarnet
    minutes: [sinds een minuut, "sinds {count} minuten"]
    hours: [sinds een uur, "sinds {count} uur geleden"]
    yesterday: sinds gisteren
    this_week: "sinds {weekday}"
    days: "sinds {day} {month}"
    weeks: "sinds {day} {month}"
    months: "sinds {month} {year}"
    years: "sinds {month} {year}"
    this_year: "sinds {day} {month}"
    other_year: "sinds {day} {month} {year}"
    by_age: "sinds {age}"
    unsure: sinds een moment dat ik niet zeker weet

  today: "om {clock}"
  yesterday: "gisteren om {clock}"
  this_week: "op {weekday} om {clock}"
  this_year: "op {day} {month} om {clock}"
  other_year: "op {day} {month} {year} om {clock}"
  with_age: "{age}, {moment}"
  unsure: op een moment dat ik niet zeker weet
  date: "{day} {month} {year}"

  dated: "{day} {month} om {clock}"
  dated_with_year: "{day} {month} {year} om {clock}"
  between: "tussen {earliest} en {latest}"
  before: "vóór {latest}"
  sometime: "ergens {span}"
