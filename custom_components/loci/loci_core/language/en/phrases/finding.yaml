# A pair is the form for one and the form for several.
yours: "your {name}"
indefinite: ["a {name}", "some {name}"]
indefinite_an: "an {name}"
definite: "the {name}"
several: ["{count} {plural}", "{count} sets of {name}"]

seen: ["{subject} was last seen {where}.", "{subject} were last seen {where}."]
maybe_seen: "I'm not sure, but I may have seen {subject} {where}."
lookalike: "I saw something that looks like {subject} {where}."
could_be: "It could also have been {others}."
in_hand: "perhaps being carried"
put: ["{subject} was put {where}.", "{subject} were put {where}."]
no_place: "I don't know which room that was."
seen_when: "That was {when}."
told_when: "I was told that {when}."
from_photo: "That is from a photo."
before_restart: "That was before I restarted."
saw_several: "I saw {several} there."
also_seen: "I also saw {subject} {where} {when}."
also_maybe_seen: "I may also have seen {subject} {where} {when}."
also_lookalike: "I also saw something that looks like {subject} {where} {when}."
also_put: ["I was also told, {when}, that {subject} was {where}.", "I was also told, {when}, that {subject} were {where}."]
somewhere: "in a room that I could not name,"
more_places: ["I know of one more place as well.", "I know of {count} more places as well."]

out_of_date: ["I no longer know where {subject} is. The last place that I have is out of date.", "I no longer know where {subject} are. The last place that I have is out of date."]
never_seen: "I have not seen {subject}."
unknown_thing:
  - "I cannot recognise {subject}, and I have not been told where it is."
  - "I cannot recognise {subject}, and I have not been told where they are."
ambiguous: "I know of more than one: {names}. Which one?"
which_variety: ["I cannot tell whether that was {subject}.", "I cannot tell whether those were {subject}."]
taken_as: "I heard {heard}, and I think you mean {meant}."
no_people: "I don't remember people."
not_by_name: "I know nothing of {subject} by that name."
what_lost: "What are you looking for?"
not_understood: "I did not understand that. You can ask, for example: where is my cup?"
not_heard: "I didn't hear a question."
list_and: "{first} and {last}"
list_or: "{first} or {last}"

# One place and time, when that is what was asked for.
then_seen: "I saw {subject} {where} {when}."
then_maybe_seen: "I may have seen {subject} {where} {when}."
then_lookalike: &lookalike "I saw something that looks like {subject} {where} {when}."
then_put: ["I was told, {when}, that {subject} was {where}.", "I was told, {when}, that {subject} were {where}."]
first_seen: "I first saw {subject} {where} {when}."
gaps: "I cannot tell whether it stayed there all that time."
nothing_there: "I have no memory of {subject} {where}."
looked_and_absent: "I looked {where} {period}, and did not see {subject} there."
did_not_look: "I did not look {where} {period}."
not_seen_then: "I did not see {subject} {period}."

# What is in a place.
last_look: "I last looked {where} {when}. I saw {things}."
saw_during: "I saw {things} {where} {period}."
saw_before: "Before that I saw {things} there."
maybe_there: "I may have seen {things} {where}, most recently {when}."
also_told: "I was also told of {things} there."
and_more: "{count} more"
nothing_known: "I don't know of anything {where}."
looked_at_nothing: "I looked {where} {period}, and no longer know what I saw."
name_a_place: "I don't know which room this is. Ask me about a room by its name."

# "It's not there."
before_seen: "Before that, I saw {subject} {where} {when}."
before_maybe_seen: "I may have seen {subject} {where} {when}."
before_lookalike: *lookalike
before_put: ["I was told, {when}, that {subject} was {where}.", "I was told, {when}, that {subject} were {where}."]
usually: "The usual place is {where}."
nowhere_else: "I don't know of any other place for {subject}."
only_then: ["I only know where it was, and cannot tell whether it is still there.", "I only know where they were, and cannot tell whether they are still there."]
no_other: "I have no other place to give you."
which_thing: "Which thing do you mean? Ask me about it by name."

# In front of a pendant now. It is no guide to what is in the way, so it never says "nothing".
ahead:
  seen: "I can see {things}."
  at: "{subject} {way}"
  maybe: "what may be {subject}"
  across: ["ahead and to your left", "straight ahead", "ahead and to your right"]
  low: "{way}, low down"
  high: "{way}, high up"
  next: "; "
  none: "I cannot pick out anything that I know."
  text: "There is writing. To hear it, say: read this."
  absent: "I cannot pick out {subject} from here."
  unknown: "I don't know {subject} by sight."
  private: "I have been set not to look for things in this room."
  maybe_private: "My room sensor cannot rule out a private room, so I am not looking for things."

# Away from home, by the position of the wearer's phone.
away: away from home
in_zone: "at {zone}"
way: "about {distance} {direction}"
of_home: "{way} of home"
of_you: "That is {way} of you."
close_to_you: "That is close to where you are."
compass: [north, north-east, east, south-east, south, south-west, west, north-west]
far:
  metres: ["{number} metre", "{number} metres"]
  km: ["{number} kilometre", "{number} kilometres"]
  feet: ["{number} foot", "{number} feet"]
  miles: ["{number} mile", "{number} miles"]

surface: "on the {name}"
side:
  left: "to the left of {landmark}"
  right: "to the right of {landmark}"
  near: "near {landmark}"
# Thirds of the view: rows from the top, each from the left.
in_view:
  - [at the top left of the view, at the top of the view, at the top right of the view]
  - [on the left of the view, in the middle of the view, on the right of the view]
  - [at the bottom left of the view, at the bottom of the view, at the bottom right of the view]

# Owners, boxes, counts and loans.
none_of_yours: ["I know of none that is yours.", "I know of none that are yours."]
known_at: ["I was told that {subject} is {where}.", "I was told that {subject} are {where}."]
box_gone: ["But {subject} was no longer {where} {when}.", "But {subject} were no longer {where} {when}."]
of_a_kind: "I know of {count}: {things}."
none_of_a_kind: "I don't know of any {name}."
exactly: "{count}"
at_least: "at least {count}"
count: "{count} {name}"
count_of: "{count} of {subject}"
count_there: ["There was {count}.", "There were {count}."]
stock: "You have {things}, {where}."
stock_split: "You have {things}: {places}."
stock_at: "{count} {where}"
stock_uncounted: some
more_stock: "more in {count} other places"
stock_back: ["One more is back from a loan.", "{count} more are back from a loan."]
stock_yes: "Yes."
stock_none: "There are no {name} left. I was told that {when}."
stock_unknown: "I have not been told how many."
gone_used: "I was told, {when}, that there were none left."
with_borrower: "with {borrower}"
lent: ["{subject} was lent to {borrower}.", "{subject} were lent to {borrower}."]
gone_back: ["I was told, {when}, that it had come back, but not where it was put.", "I was told, {when}, that they had come back, but not where they were put."]
loan: "{subject}: lent to {borrower} {when}."
more_loans: ["There is one more loan.", "There are {count} more loans."]
no_loans: "I don't know of anything that is lent out."
