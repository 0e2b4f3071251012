time:
  clock: "{hour12}:{minute:02} {half}"
  halves: [AM, PM]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months:
    [January, February, March, April, May, June, July, August, September, October, November, December]
  today: "at {clock}"
  yesterday: "yesterday at {clock}"
  this_week: "on {weekday} at {clock}"
  this_year: "on {day} {month} at {clock}"
  other_year: "on {day} {month} {year} at {clock}"
  with_age: "{age}, {moment}"
  dated: "{clock} on {day} {month}"
  dated_with_year: "{clock} on {day} {month} {year}"
  date: "{day} {month} {year}"
  unsure: at a time that I am not sure of
  sometime: "sometime {span}"
  between: "between {earliest} and {latest}"
  before: "before {latest}"
  moments_ago: less than a minute ago
  minutes: [a minute ago, "{count} minutes ago"]
  hours: [an hour ago, "{count} hours ago"]
  days: [a day ago, "{count} days ago"]
  weeks: [a week ago, "{count} weeks ago"]
  months_ago: [a month ago, "{count} months ago"]
  years: [a year ago, "{count} years ago"]
