# Time phrases, as regular expressions over plain words. <name> stands for a table's keys.
# <numbers> (to 100), <hours> (to 24), <weekdays> and <months> come from libraries. Their tables
# here hold only what those lack, such as an article that means one, or {sonnabend: 5}.
numbers:
  {
    a: 1, an: 1, half an: 0.5, half: 0.5, a half: 0.5, quarter of an: 0.25, a couple of: 2,
    couple of: 2, a couple: 2, couple: 2, a few: 3, few: 3,
  }
hours: {}
# Monday is 0, and January is 1.
weekdays: {}
months: {}
# In seconds. A plural is another key, or an ending in the patterns.
units: {second: 1, sec: 1, minute: 60, min: 60, hour: 3600, day: 86400, week: 604800, fortnight: 1209600, month: 2592000}
# The minutes that words add to an hour. "Halb drei" needs {halb: -30}.
offsets: {half past: 30, quarter past: 15, a quarter past: 15, quarter to: -15, a quarter to: -15}
# Days back from today.
days: {today: 0, yesterday: 1, the day before yesterday: 2}
# Weeks back from this one, which begins on Monday; or null for the latest that has begun;
# then the first day and the number of days.
weeks:
  this week: [0, 0, 7]
  last week: [1, 0, 7]
  this weekend: [null, 5, 2]
  the weekend: [null, 5, 2]
  last weekend: [1, 5, 2]
# From and to, in hours. One that has not begun yet today is yesterday's.
parts:
  morning: [4, 12]
  afternoon: [12, 18]
  evening: [17, 24]
  night: [17, 30]
  breakfast: [6, 10.5]
  lunch: [11.5, 14.5]
  lunchtime: [11.5, 14.5]
  noon: [11.5, 12.5]
  midday: [11.5, 12.5]
  midnight: [23.5, 24.5]
  teatime: [16, 19]
  tea: [16, 19]
  dinner: [17, 22]
  dinnertime: [17, 22]
  supper: [17.5, 22.5]
  bedtime: [21, 25]
# Words for a day and a part at once.
nights: {tonight: 0, last night: 1, overnight: 1}
# The part of the day that those mean.
night: night
# The hours that AM and PM add.
marks: {am: 0, pm: 12}

# What may stand before any pattern. The groups `since`, `after` and `until` open a period's end.
before: "(?:(?P<since>since)|(?P<after>after)|(?P<until>before|until|up to)|from|for|during|in|on|at|over|within|around|(?<!what )(?<!how )about) "
# Each is tried once, in order. Its named groups, in any order, give its meaning:
#   span, ago      a unit: "the last two hours", "two hours ago". With `count`, or else one
#   just           a moment ago
#   date, months   a day of a month
#   hour           with `minute`, `offsets`, `mark`, or the `last_hour` of a range
#   vague          a time that cannot be looked up
# and days, weeks, weekdays, parts and nights, each a key of its table. A number is digits or words.
patterns:
  - "the (?:last|past) (?:(?P<count>\\d{1,4}|<numbers>) )?(?P<span><units>)s?(?: or so)?"
  - "(?:last|past) (?P<count>\\d{1,4}|<numbers>) (?P<span><units>)s?"
  - "(?P<just>just now|a (?:moment|second|sec) ago)"
  - "(?P<count>\\d{1,4}|<numbers>) (?P<ago><units>)s? (?:ago|back)"
  - "(?:the )?(?P<date>\\d{1,2})(?:st|nd|rd|th)? (?:of )?(?P<months><months>)"
  - "(?P<months><months>) (?:the )?(?P<date>\\d{1,2})(?:st|nd|rd|th)?"
  - "(?P<nights><nights>)(?:'s)?"
  - "(?:earlier )?(?P<days><days>)(?:'s)?(?: (?P<parts><parts>))?"
  - "(?:earlier )?(?P<weeks><weeks>)"
  - "(?<!my )(?<!the )(?:last |this past )?(?P<weekdays><weekdays>)(?:'s)?(?: (?P<parts><parts>))?"
  - "(?:earlier )?this (?P<parts>morning|afternoon|evening|lunchtime)(?:'s)?"
  - "(?:(?<=at )|(?<=since )|(?<=after )|(?<=before )|(?<=during )|(?<=around )|(?<=from ))(?P<parts><parts>)(?: time)?"
  - "(?:(?<=in )|(?<=during ))the (?P<parts>morning|afternoon|evening|night)(?! (?:stand|table|room))"
  - "between (?P<hour>\\d{1,2}|<hours>)(?: ?[ap]m)? and (?P<last_hour>\\d{1,2}|<hours>)(?: ?(?P<mark>am|pm|o'clock))?"
  - "(?P<offsets><offsets>) (?P<hour>\\d{1,2}|<hours>)(?: ?(?P<mark>am|pm))?"
  - "(?P<hour>\\d{1,2}|<hours>)(?:[: ](?P<minute>[0-5]\\d))? ?(?P<mark>am|pm|o'clock)"
  - "(?P<hour>\\d{1,2}):(?P<minute>[0-5]\\d)"
  - "(?:(?<=at )|(?<=since )|(?<=after )|(?<=before ))(?P<hour>\\d{1,2}|(?!one)<hours>)(?= *(?:$|,|\\0))"
  - "right now|at the moment|this time"
  # These say nothing that can be looked up.
  - "(?P<vague>(?<!how )recently|lately|earlier(?: on)?|the other (?:day|night|week)|(?:a (?:little |long )?(?:while|time)|ages|\\w+ years?|years|months|weeks|days) (?:ago|back)|all day|(?:last|this) (?:month|year|summer|winter|spring|autumn|fall|christmas))"
  - "(?:(?<=in )|(?<=since )|(?<=from )|(?<=before ))(?P<vague><months>)"
  - "(?P<vague>(?:since|while|(?<!^)(?<!think )(?<!know )(?<!me )(?<!remember )when|whilst|after|before) (?:i|we) (?:was|were|have been|had been|went|left|got|came|last)\\b[^,]*)"
