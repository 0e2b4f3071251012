# Any phrase here may use {clock}, {weekday}, {day}, {month} and {year}. The names of weekdays and
# months come from babel. A pair is the form for a {count} of one, and the form for any other.
time:
  # By the hour from 0 to 23, as in {1: "la {hour}:{minute:02}", other: "las {hour}:{minute:02}"}.
  # {hour12} and {half} make a 12-hour clock. `time_now` may be such a table too.
  clock: {other: "{hour12}:{minute:02} {half}"}
  halves: [AM, PM]
  # By the day of the month, as in {1: 1er, other: "{number}"}.
  day: {other: "{number}"}

  # How long ago something was, as in "seen 2 hours ago".
  ago:
    moments: just now
    minutes: [a minute ago, "{count} minutes ago"]
    hours: [an hour ago, "{count} hours ago"]
    yesterday: yesterday
    # From two to six days ago. {count} is the days.
    this_week: "on {weekday}"
    days: [a day ago, "{count} days ago"]
    weeks: [a week ago, "{count} weeks ago"]
    months: [a month ago, "{count} months ago"]
    years: [a year ago, "{count} years ago"]
  # From when something has held, as in "In the drawer, since Tuesday". Each may use {count}.
  since:
    moments: as of just now
    minutes: [as of a minute ago, "as of {count} minutes ago"]
    hours: [as of an hour ago, "as of {count} hours ago"]
    yesterday: since yesterday
    this_week: "since {weekday}"
    days: "since {day} {month}"
    weeks: "since {day} {month}"
    months: "since {month} {year}"
    years: "since {month} {year}"
    # These have no {count}: they are heard days later, or the clock is in doubt.
    this_year: "since {day} {month}"
    other_year: "since {day} {month} {year}"
    # Only its {age}, from `ago`, is known; or not even that.
    by_age: "as of {age}"
    unsure: since a time that I am not sure of

  # The very moment.
  today: "at {clock}"
  yesterday: "yesterday at {clock}"
  this_week: "on {weekday} at {clock}"
  this_year: "on {day} {month} at {clock}"
  other_year: "on {day} {month} {year} at {clock}"
  # {age} is from `ago`, and {moment} is one of the five above.
  with_age: "{age}, {moment}"
  unsure: at a time that I am not sure of
  date: "{day} {month} {year}"

  # A stretch of time. {earliest} and {latest} are `dated`, and {span} is `between` or `before`.
  dated: "{clock} on {day} {month}"
  dated_with_year: "{clock} on {day} {month} {year}"
  between: "between {earliest} and {latest}"
  before: "before {latest}"
  sometime: "sometime {span}"
