# Time phrases, as regular expressions over plain words. <name> stands for a table's keys.
numbers:
  {
    a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
    ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, twenty four: 24, twenty-four: 24,
    twenty five: 25, thirty: 30, forty: 40, forty five: 45, forty-five: 45, fifty: 50, sixty: 60,
    ninety: 90, half an: 0.5, half: 0.5, a half: 0.5, quarter of an: 0.25, a couple of: 2,
    couple of: 2, a couple: 2, couple: 2, a few: 3, few: 3,
  }
# In seconds.
units: {second: 1, sec: 1, minute: 60, min: 60, hour: 3600, day: 86400, week: 604800, fortnight: 1209600, month: 2592000}
weekdays: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6}
months:
  {
    january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9,
    october: 10, november: 11, december: 12,
  }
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
night: night
# The hours that AM and PM add.
marks: {am: 0, pm: 12}

before: "(?:(?P<since>since)|(?P<after>after)|(?P<until>before|until|up to)|from|for|during|in|on|at|over|within|around|(?<!what )(?<!how )about) "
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
  - "between (?P<hour>\\d{1,2}|<numbers>)(?: ?[ap]m)? and (?P<last_hour>\\d{1,2}|<numbers>)(?: ?(?P<mark>am|pm|o'clock))?"
  - "(?P<hour>\\d{1,2}|<numbers>)(?:[: ](?P<minute>[0-5]\\d))? ?(?P<mark>am|pm|o'clock)"
  - "(?P<hour>\\d{1,2}):(?P<minute>[0-5]\\d)"
  - "(?:(?<=at )|(?<=since )|(?<=after )|(?<=before ))(?P<hour>\\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?= *(?:$|,|\\0))"
  - "right now|at the moment|this time"
  # These say nothing that can be looked up.
  - "(?P<vague>(?<!how )recently|lately|earlier(?: on)?|the other (?:day|night|week)|(?:a (?:little |long )?(?:while|time)|ages|\\w+ years?|years|months|weeks|days) (?:ago|back)|all day|(?:last|this) (?:month|year|summer|winter|spring|autumn|fall|christmas))"
  - "(?:(?<=in )|(?<=since )|(?<=from )|(?<=before ))(?P<vague><months>)"
  - "(?P<vague>(?:since|while|(?<!^)(?<!think )(?<!know )(?<!me )(?<!remember )when|whilst|after|before) (?:i|we) (?:was|were|have been|had been|went|left|got|came|last)\\b[^,]*)"
